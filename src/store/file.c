#include "store/file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

static gboolean fail(const char *path, int code, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("Could not write %s: %s."),
                name, g_strerror(code));
    return FALSE;
}

gboolean bv_file_replace(const char *path, GBytes *contents, GError **error)
{
    /* The new file is renamed over the old, so follow a link, and respect the old one's mode. */
    g_autofree char *real = realpath(path, NULL);
    GStatBuf old = {.st_mode = 0666};
    if (real != NULL && (g_stat(real, &old) != 0 || g_access(real, W_OK) != 0))
        return fail(path, errno, error);
    if (real != NULL && !S_ISREG(old.st_mode))
        return fail(path, S_ISDIR(old.st_mode) ? EISDIR : EINVAL, error);

    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents_full(real != NULL ? real : path, data, (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 (int)(old.st_mode & 0777), &cause))
        return TRUE;

    /* GLib's message names the temporary file. Its end is the system's reason. */
    const char *reason = g_strrstr(cause->message, ": ");
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, cause->domain, cause->code, _("Could not write %s: %s."), name,
                reason != NULL ? reason + 2 : cause->message);
    return FALSE;
}
