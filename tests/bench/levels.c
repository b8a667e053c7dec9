/* Plays `veteran` or `marshal` against `recruit` over swapped games, and times its turns.
 * Usage: bench-levels LEVEL GAMES [GAME SETUP [OPTION]] */
#include <math.h>
#include <time.h>

#include "ai/battle/search.h"
#include "ai/skirmish/search.h"
#include "catalog/catalog.h"

#define FIRST_SEED 1000001 /* none that the efforts were chosen on */

static const char *const cases[][3] = {
    {"battle", "standard"},
    {"battle", "meeting"},
    {"battle", "standard", "rules=figures"},
    {"battle", "meeting", "rules=figures"},
    {"battle", "rolica"},
    {"battle", "talavera"},
    {"battle", "barrosa"},
    {"skirmish", "forage"},
    {"skirmish", "patrols"},
    {"skirmish", "supply-line"},
    {"skirmish", "convoy"},
    {"skirmish", "bridge"},
    {"skirmish", "farm"},
};

static struct {
    BvMind mind; /* the game's own */
    const BvSearchable *searchable;
    GMutex lock;
    double seconds;
    double worst;
} timed;

static double thread_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static BvAction ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    static _Thread_local int last_turn;
    static _Thread_local double in_turn;
    const double start = thread_seconds();
    const BvAction action = timed.mind.ponder(view, side, thinking);
    const double seconds = thread_seconds() - start;
    int mover = 0;
    const int turn = timed.searchable->turn(view, &mover);
    in_turn = seconds + (turn == last_turn && turn > 0 ? in_turn : 0);
    last_turn = turn;
    g_mutex_lock(&timed.lock);
    timed.seconds += seconds;
    timed.worst = MAX(timed.worst, in_turn);
    g_mutex_unlock(&timed.lock);
    return action;
}

static const BvMind *mind_for(const BvGame *game)
{
    static _Thread_local BvMind mind;
    mind = (BvMind){timed.mind.recruit, ponder};
    return &mind;
}

static BvResults play(const BvRules *rules, BvSeat level, int games)
{
    BvSimulation simulation = {.players = {{level, level}, {BV_SEAT_RECRUIT, BV_SEAT_RECRUIT}},
                               .games = games,
                               .swap = TRUE,
                               .seed = FIRST_SEED};
    BvResults results;
    bv_catalog_stage(&simulation, rules);
    simulation.mind_for = mind_for;
    bv_simulate(&simulation, NULL, &results, NULL);
    return results;
}

/* Of the score, at 95%. It takes the games to be independent; swapped ones vary a little less. */
static double margin_of(const BvRecord *record)
{
    const double games = (double)record->games;
    const double score = bv_record_score(record);
    return 1.96 *
           sqrt((((double)record->wins + (double)record->draws / 4) / games - score * score) /
                games);
}

static void print_case(const char *const *words, BvSeat level, int games)
{
    g_autoptr(GError) error = NULL;
    const BvCatalogEntry *entry = bv_catalog_find(words[0], &error);
    g_autoptr(BvRules) rules =
        entry != NULL ? bv_catalog_load_setup(entry, words[1], &error) : NULL;
    if (rules == NULL || (words[2] != NULL && !bv_rules_set_option(rules, words[2], &error)))
        g_error("%s", error->message);
    timed.mind = entry->mind;
    timed.searchable =
        g_str_equal(words[0], "battle") ? &bv_battle_searchable : &bv_skirmish_searchable;
    timed.seconds = timed.worst = 0;
    const BvResults results = play(rules, level, games);
    const BvResults usual = play(rules, BV_SEAT_RECRUIT, games);
    const BvRecord all = bv_results_record(&results, 0, BV_NONE);
    g_print("%-11s %-13s %5d  %4.1f +- %4.1f", words[1], words[2] != NULL ? words[2] : "", games,
            100 * bv_record_score(&all), 100 * margin_of(&all));
    for (int side = 0; side < 2; side++) {
        const BvRecord own = bv_results_record(&results, 0, side);
        const BvRecord recruit = bv_results_record(&usual, 0, side);
        g_print("   %-7s %3d %3d %3d %5.1f (%4.1f)", rules->sides[side].id, (int)own.wins,
                (int)own.draws, (int)bv_record_losses(&own), 100 * bv_record_score(&own),
                100 * bv_record_score(&recruit));
    }
    g_print("  %6.1f %6.0f\n", 2000 * timed.seconds / (double)results.turns, 1000 * timed.worst);
}

int main(int argc, char **argv)
{
    const BvWords levels = bv_level_words();
    int level = BV_NONE;
    guint64 games = 0;
    if (argc < 3 || argc == 4 || argc > 6 ||
        !bv_words_parse(&levels, NULL, argv[1], &level, NULL) || level < BV_SEAT_VETERAN ||
        !g_ascii_string_to_unsigned(argv[2], 10, 2, G_MAXINT, &games, NULL)) {
        g_printerr("Usage: bench-levels veteran|marshal GAMES [GAME SETUP [OPTION]]\n");
        return 2;
    }
    g_print("set-up, games, score; for each side won, drawn, lost and score (recruit's own); "
            "ms a turn, mean and worst\n");
    if (argc > 3)
        print_case((const char *const *)argv + 3, level, (int)games);
    for (gsize i = 0; argc == 3 && i < G_N_ELEMENTS(cases); i++)
        print_case(cases[i], level, (int)games);
    return 0;
}
