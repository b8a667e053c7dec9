/* No game is lost: not to a kill, to another program, nor to its own length. With -m slow, the
 * saving program is killed 1,000 times. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "home.h"
#include "random-play.h"
#include "store/backups.h"
#include "store/save-file.h"
#include "support.h"

#define NOON (G_GINT64_CONSTANT(1800014400) * G_USEC_PER_SEC)

static char *game_path(const char *name)
{
    return g_build_filename(g_get_home_dir(), name, NULL);
}

static BvMatch *from_bytes(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, &error);
    g_assert_no_error(error);
    BvMatch *match = bv_save_from_document(&bv_catalog_lookup, document, &error);
    g_assert_no_error(error);
    return match;
}

static void assert_same_save(const BvMatch *match, GBytes *bytes)
{
    g_autoptr(GBytes) whole = bv_save_to_bytes(match);
    g_assert_true(g_bytes_equal(whole, bytes));
}

static void test_a_writer_follows_play_and_undo(void)
{
    g_autoptr(BvRules) rules =
        custom_rules("4*french-line french-lancers", "4*british-line british-lancers", "", NULL);
    for (guint64 seed = 0; seed < 4; seed++) {
        g_autoptr(BvSaveWriter) writer = bv_save_writer_new(G_MAXSIZE);
        RandomPlay random = random_play_start(rules, seed);
        g_autoptr(BvMatch) match = random.match;
        BvAction action;
        while (random.actions < 300 && random_play_next(&random, &action)) {
            must_act(match, &action);
            while (bv_rng_below(&random.rng, 4) == 0)
                bv_match_undo(match, BV_UNDO_ANY_DECISION);
            if (bv_rng_below(&random.rng, 5) != 0)
                continue;
            g_autoptr(BvMatch) copy = bv_match_copy(match);
            g_autoptr(GBytes) bytes = bv_save_writer_write(writer, copy, NULL);
            assert_same_save(match, bytes);
        }
    }
}

static guint count_fights(const BvMatch *match)
{
    return match->history.n_plays - 1;
}

static BvMatch *with_fights(guint fights)
{
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), NULL, NULL);
    BvMatch *match = start_match(rules, 1, BV_DICE_PROGRAM);
    while (count_fights(match) < fights) {
        const BvQuestion question = bv_match_ask(match);
        const BvAction action =
            question.kind == BV_ASK_FIGHT
                ? BV_ACTION(0, BV_DO_FIGHT, BV_WAY_COMPUTER)
                : bv_catalog_choose(match, g_bit_nth_lsf(question.sides, -1), BV_SEAT_RECRUIT);
        must_act(match, &action);
    }
    return match;
}

static void assert_same_campaign(const BvMatch *a, const BvMatch *b)
{
    g_assert_cmpmem(state_of(a), sizeof(BvCampaign), state_of(b), sizeof(BvCampaign));
}

static void test_the_oldest_fights_give_way_to_the_limit(void)
{
    g_autoptr(BvMatch) match = with_fights(5);
    g_autoptr(GBytes) whole = bv_save_to_bytes(match);
    g_autoptr(BvSaveWriter) exact = bv_save_writer_new(g_bytes_get_size(whole));
    g_autoptr(GBytes) same = bv_save_writer_write(exact, match, NULL);
    g_assert_true(g_bytes_equal(same, whole));

    g_autoptr(BvSaveWriter) writer = bv_save_writer_new(g_bytes_get_size(whole) - 1);
    g_autoptr(GBytes) bytes = bv_save_writer_write(writer, match, NULL);
    g_assert_cmpuint(g_bytes_get_size(bytes), <, g_bytes_get_size(whole));
    g_autoptr(BvMatch) loaded = from_bytes(bytes);
    g_assert_cmpuint(count_fights(loaded), ==, 5);
    g_assert_cmpuint(loaded->history.entries->len, >, match->history.entries->len / 4);
    do {
        assert_same_campaign(loaded, match);
        bv_match_undo(loaded, BV_UNDO_ANY_DECISION);
    } while (bv_match_undo(match, BV_UNDO_ANY_DECISION) != BV_UNDO_NOTHING);

    g_autoptr(GBytes) undone = bv_save_writer_write(writer, match, NULL);
    assert_same_save(match, undone);
}

static void test_what_could_not_be_read_is_not_written(void)
{
    g_autoptr(BvMatch) match = with_fights(2);
    g_autoptr(BvSaveWriter) writer = bv_save_writer_new(1000);
    g_autoptr(GError) error = NULL;
    g_assert_null(bv_save_writer_write(writer, match, &error));
    assert_contains(error->message, "outgrown the limit");
}

static void test_two_programs_on_one_file(void)
{
    g_autofree char *path = game_path("game.bivouac");
    g_autoptr(BvMatch) first = peninsular();
    g_autoptr(BvMatch) second = NULL;
    g_autoptr(BvSaveFile) first_file = bv_save_file_new(path);
    g_autoptr(BvSaveFile) latecomer = bv_save_file_new(path);
    g_assert_true(bv_save_file_write(first_file, first, NULL));
    g_assert_false(bv_save_file_write(latecomer, first, NULL));

    /* The two saves are of one size, and may have one time. */
    g_autoptr(BvSaveFile) second_file = bv_save_file_open(&bv_catalog_lookup, path, &second, NULL);
    play(first, "umpire supply french 5");
    play(second, "umpire supply french 6");
    g_assert_true(bv_save_file_write(second_file, second, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(bv_save_file_write(first_file, first, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_autoptr(BvMatch) kept = bv_save_read(&bv_catalog_lookup, path, NULL);
    g_assert_cmpint(state_of(kept)->sides[FRENCH].supply, ==, 6);

    g_assert_cmpint(g_unlink(path), ==, 0);
    g_assert_true(bv_save_file_write(first_file, first, NULL));
}

static void back_up(const char *path, const char *text, gint64 time)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    bv_backups_add(path, bytes, time);
}

static char *backups_of(const char *path)
{
    g_auto(GStrv) paths = bv_backups_list(path);
    GString *texts = g_string_new(NULL);
    for (int i = 0; paths[i] != NULL; i++) {
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(paths[i], &text, NULL, NULL));
        bv_text_add(texts, " ", "%s", text);
    }
    return bv_text_finish(texts);
}

static void test_backups_thin_out_with_age(void)
{
    g_autofree char *path = game_path("game.bivouac");
    for (int week = 1; week <= 7; week++) {
        for (int minute = 0; minute < 44; minute += 4) {
            g_autofree char *text = g_strdup_printf("%d:%02d", week, minute);
            back_up(path, text, NOON + G_TIME_SPAN_DAY * 7 * week + G_TIME_SPAN_MINUTE * minute);
        }
    }
    g_autofree char *kept = backups_of(path);
    g_assert_cmpstr(kept, ==, "7:40 7:36 7:28 6:40 5:40 4:40 3:40");

    back_up(path, "clock-put-back", NOON);
    g_autofree char *later = backups_of(path);
    g_assert_cmpstr(later, ==, "clock-put-back 7:40 7:36 7:28 6:40 5:40 4:40 3:40");
}

static void test_only_lost_games_lose_their_backups(void)
{
    g_autofree char *club = game_path("club.bivouac");
    g_assert_true(g_file_set_contents(club, "", 0, NULL));
    back_up(club, "club", NOON);
    g_autoptr(GPtrArray) lost = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < 23; i++) {
        g_ptr_array_add(lost, g_strdup_printf("%s-%u", club, i));
        back_up(lost->pdata[i], "lost", NOON + 1 + i);
    }
    g_autofree char *kept = backups_of(club);
    g_assert_cmpstr(kept, ==, "club");
    for (guint i = 0; i < lost->len; i++) {
        g_autofree char *left = backups_of(lost->pdata[i]);
        g_assert_cmpstr(left, ==, i < 2 ? "" : "lost");
    }
}

/* Does nothing but save. After each save it reports the number of take-backs, which counts them. */
G_GNUC_NORETURN static void save_for_ever(const char *path, int report)
{
    BvMatch *match = NULL;
    BvSaveFile *file = bv_save_file_open(&bv_catalog_lookup, path, &match, NULL);
    int *count = &bv_history_entry(&match->history, match->history.entries->len - 1)->take_backs;
    do
        ++*count;
    while (bv_save_file_write(file, match, NULL) && write(report, count, sizeof *count) > 0);
    _exit(1);
}

static int saves_in(const BvMatch *match)
{
    return bv_history_entry(&match->history, match->history.entries->len - 1)->take_backs;
}

/* Gives the last save that was reported. */
static int kill_while_saving(const char *path, BvRng *rng)
{
    int ends[2];
    g_assert_cmpint(pipe(ends), ==, 0);
    const pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0)
        save_for_ever(path, ends[1]);
    close(ends[1]);
    int reported = 0;
    g_assert_cmpint(read(ends[0], &reported, sizeof reported), ==, sizeof reported);
    g_usleep((gulong)bv_rng_below(rng, 8000));
    int status = 0;
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status));
    while (read(ends[0], &reported, sizeof reported) > 0)
        continue;
    close(ends[0]);
    return reported;
}

static int count_files(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (g_dir_read_name(listing) != NULL)
        count++;
    return count;
}

static void test_kills_lose_nothing(void)
{
    const int kills = g_test_slow() ? 1000 : 40;
    g_autofree char *path = game_path("game.bivouac");
    g_autoptr(BvMatch) match = with_fights(1);
    g_autoptr(BvSaveFile) file = bv_save_file_new(path);
    g_assert_true(bv_save_file_write(file, match, NULL));
    BvRng rng = {1};
    int half_written = 0;
    for (int i = 0; i < kills; i++) {
        const int reported = kill_while_saving(path, &rng);
        g_autoptr(GError) error = NULL;
        g_autoptr(BvMatch) left = bv_save_read(&bv_catalog_lookup, path, &error);
        g_assert_no_error(error);
        assert_same_campaign(left, match);
        g_assert_true(saves_in(left) == reported || saves_in(left) == reported + 1);
        g_autofree char *when = NULL;
        g_autoptr(BvMatch) backup = bv_backups_read(&bv_catalog_lookup, path, &when);
        g_assert_cmpint(saves_in(backup), >=, reported);
        g_assert_cmpint(count_files(g_get_home_dir()), <=, 2);
        half_written += count_files(g_get_home_dir()) - 1;
    }
    g_test_message("%d kills, of which %d left a new file unfinished", kills, half_written);
    g_assert_true(bv_save_file_overwrite(file, match, NULL));
    g_assert_cmpint(count_files(g_get_home_dir()), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_at_home("/saving/writer-follows-play-and-undo", test_a_writer_follows_play_and_undo);
    add_test_at_home("/saving/oldest-fights-give-way",
                     test_the_oldest_fights_give_way_to_the_limit);
    add_test_at_home("/saving/past-the-limit", test_what_could_not_be_read_is_not_written);
    add_test_at_home("/saving/two-programs", test_two_programs_on_one_file);
    add_test_at_home("/saving/backups-thin-out", test_backups_thin_out_with_age);
    add_test_at_home("/saving/backups-of-lost-games", test_only_lost_games_lose_their_backups);
    add_test_at_home("/saving/kills", test_kills_lose_nothing);
    return g_test_run();
}
