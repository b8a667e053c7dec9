/* The size of a save, and the time to write and read it, as a campaign grows. */
#include <glib/gstdio.h>
#include <stdlib.h>

#include "catalog/catalog.h"
#include "games/campaign/campaign.h"
#include "games/table/battle.h"
#include "games/table/skirmish.h"
#include "store/save.h"

#define RUNS 21

static void act(BvMatch *match, const BvAction *action)
{
    g_autoptr(GError) error = NULL;
    if (!bv_match_act(match, action, BV_BY_PERSON, &error))
        g_error("%s", error->message);
}

/* Every unit is reported on, and the battle is drawn, so that the campaign goes on. */
static void report_battle(BvMatch *match)
{
    const BvBriefing *briefing = bv_fight_briefing(bv_match_position(match)->rules);
    for (int i = 0; i < briefing->n_units; i++)
        act(match, &BV_ACTION(briefing->units[i].side, BV_REPORT_CASUALTIES, i + 1,
                              i % 6 == 0 && briefing->units[i].strength > 1));
    if (briefing->attacker != BV_NONE)
        act(match, &BV_ACTION(briefing->attacker, BV_REPORT_CAPTURED, 1));
    act(match, &BV_ACTION(0, BV_REPORT_CONFIRM));
}

static void play_turns(BvMatch *match, int turns)
{
    while (bv_campaign(bv_match_game(match))->turn <= turns) {
        const BvQuestion question = bv_match_ask(match);
        if (question.kind == BV_ASK_DECISION) {
            const BvAction action =
                bv_catalog_choose(match, g_bit_nth_lsf(question.sides, -1), BV_SEAT_RECRUIT);
            act(match, &action);
        } else if (question.kind == BV_ASK_FIGHT) {
            act(match, &BV_ACTION(0, BV_DO_FIGHT, BV_WAY_TABLE));
        } else if (bv_match_position(match)->rules->game == &bv_table_battle_game) {
            report_battle(match);
        } else {
            act(match, &BV_ACTION(0, BV_TALLY_CONFIRM));
        }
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

static void measure(const BvMatch *match, const char *path, int turns)
{
    gint64 saving[RUNS];
    gint64 loading[RUNS];
    for (int run = 0; run < RUNS; run++) {
        g_autoptr(GError) error = NULL;
        const gint64 start = g_get_monotonic_time();
        const gboolean written = bv_save_write(match, path, &error);
        saving[run] = g_get_monotonic_time() - start;
        g_autoptr(BvMatch) again = written ? bv_save_read(&bv_catalog_lookup, path, &error) : NULL;
        loading[run] = g_get_monotonic_time() - start - saving[run];
        if (again == NULL)
            g_error("%s", error->message);
    }
    g_autoptr(GBytes) bytes = bv_save_to_bytes(match);
    g_print("%3d turns: %5u entries, %5zu kB, save %6.1f ms, load %6.1f ms\n", turns,
            match->history.entries->len, g_bytes_get_size(bytes) / 1000, median_ms(saving),
            median_ms(loading));
}

int main(void)
{
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), NULL, NULL);
    ((BvCampaignRules *)rules)->areas[0].turn_limit = 500;
    g_autoptr(BvMatch) match = bv_match_new(&bv_catalog_lookup, 1, BV_DICE_PROGRAM);
    g_autofree char *folder = g_dir_make_tmp("bivouac-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "game" BV_SAVE_SUFFIX, NULL);
    bv_match_start(match, rules);
    for (int turns = 12; turns <= 120; turns *= 10) {
        play_turns(match, turns);
        measure(match, path, turns);
    }
    return g_unlink(path) == 0 && g_rmdir(folder) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
