/* Measures the campaign's upper levels against `recruit`, with recruits in every fight.
 * Usage: bench-campaigns [GAMES [LEVEL [OPTION]]] */
#include <time.h>

#include "ai/campaign/ponder.h"
#include "ai/campaign/recruit.h"
#include "catalog/catalog.h"

#define GAMES 200

/* Processor time. The games are played on one thread, and no two turns in a row share a number. */
static struct {
    double all;
    double this_turn;
    double longest_turn;
    int turn;
} spent;

static BvAction timed_ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    if (bv_campaign(view)->turn != spent.turn)
        spent.this_turn = 0;
    spent.turn = bv_campaign(view)->turn;
    const clock_t start = clock();
    const BvAction action = bv_campaign_ponder(view, side, thinking);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    spent.all += seconds;
    spent.this_turn += seconds;
    spent.longest_turn = MAX(spent.longest_turn, spent.this_turn);
    return action;
}

static const BvMind *timed_mind(const BvGame *game)
{
    static const BvMind timed = {bv_campaign_recruit, timed_ponder};
    return game == &bv_campaign_game ? &timed : &bv_catalog_entry(game)->mind;
}

static void print_match(BvSeat level, const char *option, int games)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), NULL, &error);
    if (rules == NULL || !bv_rules_set_option(rules, option, &error))
        g_error("%s", error->message);
    BvSimulation simulation = {
        .players = {{level, BV_SEAT_RECRUIT}, {BV_SEAT_RECRUIT, BV_SEAT_RECRUIT}},
        .games = games,
        .swap = TRUE,
        .seed = 1,
        .jobs = 1,
    };
    bv_catalog_stage(&simulation, rules);
    simulation.mind_for = timed_mind;
    spent.all = spent.this_turn = spent.longest_turn = 0;
    BvResults results;
    if (!bv_simulate(&simulation, NULL, &results, &error))
        g_error("%s", error->message);

    const BvRecord all = bv_results_record(&results, 0, BV_NONE);
    g_print("%-8s %-15s %5.1f +-%4.1f", bv_words_id(&bv_seat_words, NULL, (int)level), option,
            100 * bv_record_score(&all),
            100 * bv_share_margin(all.wins + all.draws / 2, all.games));
    for (int side = 0; side < 2; side++) {
        const BvRecord record = bv_results_record(&results, 0, side);
        g_print("   %5d %5d %6d", (int)record.wins, (int)record.draws,
                (int)bv_record_losses(&record));
    }
    g_print("   %7.1f %7.0f\n", 1000 * spent.all / (double)results.turns,
            1000 * spent.longest_turn);
}

int main(int argc, char **argv)
{
    guint64 games = GAMES;
    if (argc > 1 && !g_ascii_string_to_unsigned(argv[1], 10, 1, G_MAXINT / 2, &games, NULL)) {
        g_printerr("Usage: bench-campaigns [GAMES [LEVEL [OPTION]]]\n");
        return 2;
    }
    const char *const editions[] = {"rules=blocks", "rules=figures", NULL};
    const char *const *options = argc > 3 ? (const char *const *)argv + 3 : editions;
    g_print("Against recruit in %d swapped campaigns; the score in per cent, with its 95%% margin\n"
            "%40s%-21s%-22s%s\n",
            (int)games, "", " as French", " as British", "ms a turn");
    g_print("level    option                 score    wins draws losses    wins draws losses"
            "      mean longest\n");
    for (BvSeat level = BV_SEAT_RECRUIT; level <= BV_SEAT_MARSHAL; level++)
        if (argc <= 2 || g_str_equal(argv[2], bv_words_id(&bv_seat_words, NULL, (int)level)))
            for (const char *const *option = options; *option != NULL; option++)
                print_match(level, *option, (int)games);
    return 0;
}
