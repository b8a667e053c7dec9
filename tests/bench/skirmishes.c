/* Measures recruit's strength in each skirmish, and how the roles fare between recruits. */
#include <string.h>

#include "catalog/catalog.h"
#include "games/skirmish/skirmish.h"

#define MATCH_GAMES 400
#define ROLE_GAMES 1000

static const char *const setups[] = {"forage", "patrols", "supply-line", "convoy", "bridge"};

/* Sums over the games. The first role is the attacker's, or else that of who moves first. */
static struct {
    int wins[2];
    int counts[2];
    int supply[2];
    int lost[2];
} sums;

static void tally_roles(const BvPosition *end, BvGameTally *tally)
{
    const BvSkirmish *skirmish = bv_skirmish(end);
    const BvBriefing briefing = *bv_fight_briefing(end->rules);
    const int first =
        bv_scenario_has_defender(briefing.scenario) ? briefing.attacker : skirmish->first;
    BvOutcome outcome;
    bv_skirmish_game.outcome(end, &outcome);
    bv_catalog_entry(&bv_skirmish_game)->tally(end, tally);
    for (int side = 0; side < 2; side++) {
        const int role = side != first;
        sums.wins[role] += bv_skirmish_winner(end) == side;
        sums.counts[role] += bv_skirmish_count(end, side);
        sums.supply[role] += outcome.sides[side].supply + outcome.sides[side].plunder;
        sums.lost[role] += tally->lost[side];
    }
}

static BvResults simulate(const char *setup, BvSimulation simulation, BvTallier tally)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_skirmish_game), setup, &error);
    BvResults results;
    if (rules == NULL)
        g_error("%s", error->message);
    bv_catalog_stage(&simulation, rules);
    simulation.seed = 1;
    simulation.tally = tally != NULL ? tally : simulation.tally;
    if (!bv_simulate(&simulation, NULL, &results, &error))
        g_error("%s", error->message);
    return results;
}

static void print_match(const char *setup)
{
    const BvSimulation simulation = {
        .players = {{BV_SEAT_RECRUIT}, {BV_SEAT_RANDOM}}, .games = MATCH_GAMES, .swap = TRUE};
    const BvResults results = simulate(setup, simulation, NULL);
    const BvRecord all = bv_results_record(&results, 0, BV_NONE);
    g_print("%-12s %5.1f", setup, 100 * bv_record_score(&all));
    for (int side = 0; side < 2; side++) {
        const BvRecord record = bv_results_record(&results, 0, side);
        g_print("   %4d %4d %4d", (int)record.wins, (int)record.draws,
                (int)bv_record_losses(&record));
    }
    g_print("\n");
}

static void print_means(const int sum[2])
{
    g_print("   %5.2f %5.2f", (double)sum[0] / ROLE_GAMES, (double)sum[1] / ROLE_GAMES);
}

static void print_roles(const char *setup)
{
    const BvSimulation simulation = {
        .players = {{BV_SEAT_RECRUIT}, {BV_SEAT_RECRUIT}}, .games = ROLE_GAMES, .jobs = 1};
    memset(&sums, 0, sizeof sums);
    const BvResults results = simulate(setup, simulation, tally_roles);
    g_print("%-12s %4d %5d %4d", setup, sums.wins[0], (int)results.draws, sums.wins[1]);
    print_means(sums.counts);
    print_means(sums.supply);
    print_means(sums.lost);
    g_print("   %5.1f\n", (double)results.turns / ROLE_GAMES);
}

int main(void)
{
    g_print("Recruit against random in %d swapped games: its score, then its games won, drawn and "
            "lost as each side\n",
            MATCH_GAMES);
    for (gsize i = 0; i < G_N_ELEMENTS(setups); i++)
        print_match(setups[i]);
    g_print("Recruit against itself in %d games; the attacker, or who moves first, comes first\n",
            ROLE_GAMES);
    g_print("set-up       wins draws wins        counts        supply   blocks lost   turns\n");
    for (gsize i = 0; i < G_N_ELEMENTS(setups); i++)
        print_roles(setups[i]);
    return 0;
}
