/* Every save in tests/old-saves plays on to its end. tests/cli/test_old_saves.py checks what
 * they show. */
#include "random-play.h"
#include "store/save.h"

static void test_plays_on(const void *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvMatch) match = bv_save_read(&bv_catalog_lookup, path, &error);
    g_assert_no_error(error);
    RandomPlay play = {match, subject_for(bv_match_game(match)->rules->game), {1}};
    BvAction action;
    while (random_play_next(&play, &action))
        must_act(match, &action);
    g_assert_null(match->history.current->parent);
    g_assert_true(bv_position_check(bv_match_game(match), NULL));
}

static void add_folder(const char *root, const char *format)
{
    g_autofree char *folder = g_build_filename(root, format, NULL);
    g_autoptr(GDir) saves = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(saves);
    for (const char *name = NULL; (name = g_dir_read_name(saves)) != NULL;) {
        g_autofree char *test = g_strdup_printf("/old-saves/%s/%s", format, name);
        if (g_str_has_suffix(name, BV_SAVE_SUFFIX))
            g_test_add_data_func_full(test, g_build_filename(folder, name, NULL), test_plays_on,
                                      g_free);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *root = g_test_build_filename(G_TEST_DIST, "tests", "old-saves", NULL);
    for (int format = 1; format <= BV_SAVE_FORMAT; format++) {
        g_autofree char *name = g_strdup_printf("format-%d", format);
        add_folder(root, name);
    }
    return g_test_run();
}
