/* Plays random battles with every position checked, and measures recruit's strength.
 * Usage: bench-battles [CHECKED GAMES OF EACH EDITION] */
#include "../unit/checked-play.h"

#define CHECKED_GAMES 100000
#define MATCH_GAMES 1000
#define COLUMNS "    wins draws losses captures"

static const char *const setups[] = {"standard", "meeting"};
static const char *const editions[] = {"blocks", "figures"};

static BvRules *rules_for(int setup, int edition)
{
    g_autofree char *option = g_strconcat("rules=", editions[edition], NULL);
    return battle_rules_with(setups[setup], option);
}

/* The games go in turn to each set-up, and to each way of turning pieces up. */
static void check_random_battles(int edition, int games)
{
    gint64 turns = 0;
    for (int kind = 0; kind < 4; kind++) {
        g_autoptr(BvRules) rules = rules_for(kind % 2, edition);
        if (!bv_rules_set_option(rules, kind < 2 ? "reveal=start" : "reveal=when-seen", NULL))
            g_error("There is no such option.");
        for (int seed = kind; seed < games; seed += 4)
            turns += play_checked(rules, (guint64)seed, BV_SEAT_RANDOM, BV_SEAT_RANDOM);
    }
    g_print("%s: %d random battles ended soundly, in a mean of %.1f turns\n", editions[edition],
            games, (double)turns / games);
}

static void print_match(int setup, int edition, BvSeat enemy)
{
    g_autoptr(BvRules) rules = rules_for(setup, edition);
    const BvResults results = swapped_games(rules, MATCH_GAMES, BV_SEAT_RECRUIT, enemy);
    const BvRecord all = bv_results_record(&results, 0, BV_NONE);
    g_print("%-8s %-8s %-8s %5.1f", bv_words_id(&bv_seat_words, NULL, (int)enemy), setups[setup],
            editions[edition], 100 * bv_record_score(&all));
    for (int side = 0; side < 2; side++) {
        const BvRecord record = bv_results_record(&results, 0, side);
        g_print("   %5d %5d %6d %8.1f", (int)record.wins, (int)record.draws,
                (int)bv_record_losses(&record),
                100 * (double)record.with_capture / (double)record.games);
    }
    g_print("\n");
}

int main(int argc, char **argv)
{
    guint64 games = CHECKED_GAMES;
    if (argc > 1 && !g_ascii_string_to_unsigned(argv[1], 10, 1, G_MAXINT / 2, &games, NULL)) {
        g_printerr("Usage: bench-battles [GAMES]\n");
        return 2;
    }
    g_print("Recruit in %d swapped games; the score and the games with a capture in per cent\n",
            MATCH_GAMES);
    g_print("%35s%-30s%s\n", "", "as the first side", "as the second");
    g_print("against  set-up   rules    score%s%s\n", COLUMNS, COLUMNS);
    for (BvSeat enemy = BV_SEAT_RANDOM; enemy <= BV_SEAT_RECRUIT; enemy++)
        for (int kind = 0; kind < 4; kind++)
            print_match(kind / 2, kind % 2, enemy);
    for (int edition = 0; edition < 2; edition++)
        check_random_battles(edition, (int)games);
    return 0;
}
