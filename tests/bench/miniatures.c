/* Measures the miniatures game's players: bench-miniatures [SET-UP GAMES [LEVEL LEVEL [SEED]]].
 * The set-up can also be `campaign`, and a level `standing`, which fights but never moves. Two
 * different levels change sides on each seed. */
#include <math.h>
#include <stdlib.h>

#include "../unit/miniatures-play.h"
#include "games/miniatures/miniatures.h"

static void print_record(const MiniRecord *record, const char *const names[2])
{
    const double games = MAX(record->games, 1);
    for (int side = 0; side < 2; side++)
        g_print(
            "  side %d, %-8s wins %3d at sunset and %3d by breaking; loses %4.1f units; %4.1f%% "
            "in command; %.1f ms a turn, at most %.0f\n",
            side + 1, names[side], record->wins[side][0], record->wins[side][1],
            record->halves[side] / 2.0 / games,
            100.0 * record->near_general[side] / MAX(record->unit_turns[side], 1),
            1000 * record->seconds[side] / MAX(record->turns, 1),
            1000 * record->slowest_turn[side]);
    g_print("  %d draws; %.1f turns; at most %d decisions in a step; in a game:", record->draws,
            record->turns / games, record->most_in_a_step);
    for (int verb = 0; verb < BV_MINI_N_VERBS; verb++)
        if (record->verbs[verb] > 0)
            g_print(" %s %.1f", bv_miniatures_game.verbs[verb].id, record->verbs[verb] / games);
    g_print("\n");
}

static MiniPlayer player_named(const char *name)
{
    if (g_str_equal(name, "standing"))
        return (MiniPlayer){BV_SEAT_RECRUIT, .stands = TRUE};
    const BvWords words = bv_level_words();
    g_autoptr(GError) error = NULL;
    int level = 0;
    if (!bv_words_parse(&words, NULL, name, &level, &error))
        g_error("%s", error->message);
    return (MiniPlayer){(BvSeat)level};
}

static void print_roles(int attacks, const int results[3])
{
    g_print("  in %d standard battles the attacker wins %d and the defender %d, with %d draws\n",
            attacks, results[0], results[1], results[2]);
}

static void measure(const char *setup, int games, const char *first, const char *second, int seed)
{
    const gboolean swap = !g_str_equal(first, second);
    const char *const names[3] = {first, second, first};
    const MiniPlayer players[3] = {player_named(first), player_named(second), player_named(first)};
    MiniRecord records[2] = {0};
    int roles[3] = {0};
    double pair = 0;
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < games; game++) {
        const int side = swap ? game % 2 : 0;
        const guint64 own = (guint64)seed + (guint64)(swap ? game / 2 : game);
        g_autoptr(BvRules) rules = mini_rules(setup, own);
        const int winner = mini_play(rules, players + side, own, &records[side]);
        const BvBriefing *briefing = bv_fight_briefing(rules);
        if (bv_mini_rules(rules)->in_campaign && briefing->kind == BV_FIGHT_STANDARD)
            roles[winner == BV_NONE ? 2 : winner != briefing->attacker]++;
        pair = (side == 0 ? 0 : pair) + (winner == BV_NONE ? 0.25 : winner == side ? 0.5 : 0);
        sum += side * pair;
        squares += side * pair * pair;
    }
    g_print("%s, %s against %s, %d games\n", setup, first, second, games);
    for (int side = 0; side <= swap; side++)
        print_record(&records[side], names + side);
    if (roles[0] + roles[1] + roles[2] > 0)
        print_roles(roles[0] + roles[1] + roles[2], roles);
    const int pairs = games / 2;
    if (swap && pairs > 1)
        g_print("  %s scores %.1f%% ± %.1f\n", first, 100 * sum / pairs,
                196 * sqrt(MAX(squares - sum * sum / pairs, 0) / (pairs - 1) / pairs));
}

int main(int argc, char **argv)
{
    static const char *const setups[] = {"valmy", "ridge", "campaign"};
    if (argc > 2) {
        measure(argv[1], (int)strtol(argv[2], NULL, 10), argc > 4 ? argv[3] : "recruit",
                argc > 4 ? argv[4] : "recruit", argc > 5 ? (int)strtol(argv[5], NULL, 10) : 1);
        return 0;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(setups); i++) {
        const int games = g_str_equal(setups[i], "ridge") ? 400 : 200;
        measure(setups[i], games, "recruit", "recruit", 1);
        measure(setups[i], 400, "recruit", "random", 1);
        measure(setups[i], games, "veteran", "recruit", 1);
    }
    measure("valmy", 40, "recruit", "standing", 1);
    measure("ridge", 200, "marshal", "recruit", 1);
    return 0;
}
