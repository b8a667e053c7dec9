#include "home.h"

#include <glib/gstdio.h>

static char *scratch;

static void remove_all(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_all(inner);
    }
    g_assert_no_errno(g_remove(path));
}

static void run_at_home(const void *test)
{
    g_assert_true(g_str_has_prefix(g_get_home_dir(), scratch));
    g_assert_true(g_str_has_prefix(g_get_user_data_dir(), scratch));
    g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
    (*(const GTestFunc *)test)();
    remove_all(scratch);
}

void add_test_at_home(const char *path, GTestFunc test)
{
    if (scratch == NULL) {
        scratch = g_dir_make_tmp("bivouac-home-XXXXXX", NULL);
        g_assert_no_errno(g_rmdir(scratch));
        g_autofree char *user = g_build_filename(scratch, "user", NULL);
        g_autofree char *data = g_build_filename(scratch, "data", NULL);
        g_setenv("HOME", user, TRUE);
        g_setenv("XDG_DATA_HOME", data, TRUE);
    }
    g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_at_home, g_free);
}
