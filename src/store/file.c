/* The new file is written beside the old, and renamed over it. GLib can do that much, but it
 * cannot check the old file under a lock, nor clear up after a program that was killed. */
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/text.h"
#include "store/text-file.h"

#define TEMPORARY ".bivouac-writing-"
#define LOCK_PAUSE_US 2000
#define LOCK_TRIES 5000 /* ten seconds */
#define CHANGED (-1)    /* beside the values of errno */

typedef struct {
    GBytes *contents;
    gboolean guarded;
    GBytes *expected;
    gboolean spare;
} Job;

/* Every Bivouac holds this lock while it writes in the folder. A lock on the file itself would be
 * lost in the renaming. Gives 0, or the reason. */
static int lock_folder(int folder)
{
    for (int try = 0; try < LOCK_TRIES; try++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0)
            return 0;
        if (errno != EWOULDBLOCK)
            return errno;
        g_usleep(LOCK_PAUSE_US);
    }
    return EBUSY;
}

/* Under the lock, a temporary file can only be one that a killed program left. */
static void sweep(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (!g_str_has_prefix(name, TEMPORARY))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
}

static int write_all(int file, GBytes *contents)
{
    gsize left = 0;
    const char *data = g_bytes_get_data(contents, &left);
    while (left > 0) {
        const gssize written = write(file, data, left);
        if (written < 0 && errno != EINTR)
            return errno;
        data += MAX(written, 0);
        left -= (gsize)MAX(written, 0);
    }
    return 0;
}

/* `old` is NULL for a new file. */
static int fill(int file, const GStatBuf *old, const Job *job)
{
    /* A club's shared file stays shared. Not every disk has groups and modes, so these may fail. */
    if (old != NULL) {
        G_GNUC_UNUSED const int grouped = fchown(file, (uid_t)-1, old->st_gid);
        (void)fchmod(file, old->st_mode & 0777);
    }
    int code = write_all(file, job->contents);
    if (code == 0 && !job->spare && fsync(file) != 0 && errno != EINVAL)
        code = errno;
    if (close(file) != 0 && code == 0)
        code = errno;
    return code;
}

/* By content, since times are coarse on some disks, and copying a file back changes nothing. */
static gboolean holds(const char *path, GBytes *expected)
{
    g_autoptr(GBytes) now =
        expected != NULL ? bv_file_read(path, g_bytes_get_size(expected), NULL) : NULL;
    return now != NULL && g_bytes_equal(now, expected);
}

static int swap_in(const char *path, const char *folder, const Job *job)
{
    GStatBuf old;
    const gboolean exists = g_stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
    if (exists && g_access(path, W_OK) != 0)
        return errno;

    g_autofree char *temporary = g_build_filename(folder, TEMPORARY "XXXXXX", NULL);
    const int file =
        g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists || job->spare ? 0600 : 0666);
    if (file < 0)
        return errno;
    int code = fill(file, exists ? &old : NULL, job);
    /* Last of all, for the sake of other programs, which know nothing of the lock. */
    if (code == 0 && job->guarded && exists && !holds(path, job->expected))
        code = CHANGED;
    if (code == 0 && g_rename(temporary, path) != 0)
        code = errno;
    if (code != 0)
        g_unlink(temporary);
    return code;
}

static int write_under_lock(const char *path, const Job *job)
{
    g_autofree char *folder_path = g_path_get_dirname(path);
    /* Some folders can be written but not opened, and some disks have no locks. */
    const int folder = open(folder_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const int locking = folder >= 0 ? lock_folder(folder) : errno;
    if (locking == 0)
        sweep(folder_path);
    const int code = locking == EBUSY ? EBUSY : swap_in(path, folder_path, job);
    if (folder >= 0 && code == 0 && !job->spare)
        (void)fsync(folder); /* so that the renaming outlasts a power cut */
    if (folder >= 0)
        (void)close(folder);
    return code;
}

static gboolean run(const char *path, const Job *job, GError **error)
{
    g_autofree char *real = realpath(path, NULL); /* a link stays a link */
    const int code = write_under_lock(real != NULL ? real : path, job);
    if (code == 0)
        return TRUE;
    g_autofree char *name = g_filename_display_name(path);
    if (code == CHANGED)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                    _("Another window or program has changed %s, so it was left as it is."), name);
    else
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code),
                    _("Could not write %s: %s."), name, g_strerror(code));
    return FALSE;
}

gboolean bv_file_replace(const char *path, GBytes *contents, GError **error)
{
    return run(path, &(Job){contents}, error);
}

gboolean bv_file_update(const char *path, GBytes *expected, GBytes *contents, GError **error)
{
    return run(path, &(Job){contents, TRUE, expected}, error);
}

gboolean bv_file_write_spare(const char *path, GBytes *contents, GError **error)
{
    return run(path, &(Job){contents, .spare = TRUE}, error);
}

gboolean bv_file_is_same(const char *first, const char *second)
{
    g_autofree char *a = realpath(first, NULL);
    g_autofree char *b = realpath(second, NULL);
    return a != NULL && g_strcmp0(a, b) == 0;
}

char *bv_file_time_text(gint64 seconds)
{
    g_autoptr(GDateTime) when = g_date_time_new_from_unix_local(seconds);
    /* Translators: a date and a time, for g_date_time_format(). */
    return when != NULL ? g_date_time_format(when, _("%-d %b %Y, %H:%M")) : g_strdup("");
}
