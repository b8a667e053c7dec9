/* The size of a save, and the time to write and read it, in a campaign of the usual length and of
 * ten times that. If LONG_SAVE names a file, it leaves the long one there. */
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "catalog/catalog.h"
#include "games/campaign/campaign.h"
#include "store/file.h"
#include "store/save-file.h"

#define RUNS 11
#define USUAL_FIGHTS 11

/* The umpire wipes out victories and raises the dead, so that the campaign goes on. */
static void prolong(BvMatch *match)
{
    const BvCampaign *campaign = bv_campaign(bv_match_game(match));
    for (int side = 0; side < 2; side++) {
        const BvPool *pool = &campaign->sides[side].pool;
        if (campaign->sides[side].victories > 0)
            bv_match_act(match, &BV_ACTION(BV_UMPIRE, BV_FIX_VICTORIES, side, 0), BV_BY_PERSON,
                         NULL);
        for (int i = 0; i < pool->n_stacks; i++)
            for (int dead = pool->stacks[i].count[BV_IN_DEAD]; dead > 0; dead--)
                bv_match_act(match,
                             &BV_ACTION(BV_UMPIRE, BV_FIX_CHIT, side, pool->stacks[i].chit,
                                        BV_IN_DEAD, BV_IN_POOL),
                             BV_BY_PERSON, NULL);
    }
}

static void play_fights(BvMatch *match, guint fights)
{
    while (match->history.n_plays <= fights) {
        if (bv_campaign_step(bv_match_game(match)) == BV_STEP_ORDERS)
            prolong(match);
        const BvQuestion question = bv_match_ask(match);
        const BvAction action =
            question.kind == BV_ASK_FIGHT
                ? BV_ACTION(0, BV_DO_FIGHT, BV_WAY_COMPUTER)
                : bv_catalog_choose(match, g_bit_nth_lsf(question.sides, -1), BV_SEAT_RECRUIT);
        g_autoptr(GError) error = NULL;
        if (!bv_match_act(match, &action, BV_BY_PERSON, &error))
            g_error("%s", error->message);
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static double median_ms(gint64 times[RUNS])
{
    qsort(times, RUNS, sizeof times[0], compare_times);
    const int middle = RUNS / 2;
    return (double)times[middle] / 1000;
}

/* The time since the last call. */
static gint64 lap(void)
{
    static gint64 last;
    const gint64 before = last;
    last = g_get_monotonic_time();
    return last - before;
}

static void measure(const BvMatch *match, const char *path, guint fights)
{
    enum { LOAD, FIRST_SAVE, COPY, NEXT_SAVE, N_TIMES };
    gint64 times[N_TIMES][RUNS];
    g_autoptr(GError) error = NULL;
    g_autoptr(BvSaveFile) first = bv_save_file_new(path);
    bv_save_file_overwrite(first, match, &error);
    for (int run = 0; run < RUNS && error == NULL; run++) {
        g_autoptr(BvMatch) loaded = NULL;
        lap();
        g_autoptr(BvSaveFile) file = bv_save_file_open(&bv_catalog_lookup, path, &loaded, &error);
        times[LOAD][run] = lap();
        if (file == NULL || !bv_save_file_write(file, loaded, &error))
            break;
        times[FIRST_SAVE][run] = lap();
        bv_match_undo(loaded, BV_UNDO_ANY_DECISION);
        play_fights(loaded, fights);
        lap();
        g_autoptr(BvMatch) copy = bv_match_copy(loaded);
        times[COPY][run] = lap();
        bv_save_file_write(file, copy, &error);
        times[NEXT_SAVE][run] = lap();
    }
    if (error != NULL)
        g_error("%s", error->message);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print(
        "%3u fights: %5u entries, %5zu kB; load %.0f ms, first save %.0f ms, next save %.1f ms, "
        "of which the window waits %.1f ms; peak %ld MB\n",
        fights, match->history.entries->len, g_bytes_get_size(first->on_disk) / 1000,
        median_ms(times[LOAD]), median_ms(times[FIRST_SAVE]),
        median_ms(times[NEXT_SAVE]) + median_ms(times[COPY]), median_ms(times[COPY]),
        usage.ru_maxrss / 1000);
}

static void run(void)
{
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), NULL, NULL);
    ((BvCampaignRules *)rules)->areas[0].turn_limit = 500;
    g_autoptr(BvMatch) match = bv_match_new(&bv_catalog_lookup, 1, BV_DICE_PROGRAM);
    g_autofree char *path = g_build_filename(g_get_home_dir(), "game" BV_SAVE_SUFFIX, NULL);
    bv_match_start(match, rules);
    for (guint fights = USUAL_FIGHTS; fights <= 10 * USUAL_FIGHTS; fights *= 10) {
        play_fights(match, fights);
        measure(match, path, fights);
    }
    g_autoptr(GBytes) bytes = bv_save_to_bytes(match);
    if (g_getenv("LONG_SAVE") != NULL)
        bv_file_replace(g_getenv("LONG_SAVE"), bytes, NULL);
}

/* It runs as a test for the sake of a scratch home, where the backups go. */
int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/saves", run);
    return g_test_run();
}
