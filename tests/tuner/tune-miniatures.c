/* Tunes the miniatures player's weights by self-play: tune-miniatures ROUNDS [SEED]. Each round
 * nudges every weight up or down, plays that player against its opposite on both sides of one
 * battle, and moves towards the better. It prints the weights in the order of weights.h. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../unit/miniatures-play.h"

#define N_WEIGHTS (sizeof(BvMiniWeights) / sizeof(double))
#define NUDGE 0.4 /* of a weight's logarithm */
#define PACE 0.035
#define REPORTS 100 /* rounds between them */

static BvMiniWeights weights_at(const double logs[N_WEIGHTS], const double ways[N_WEIGHTS],
                                double nudge)
{
    double values[N_WEIGHTS];
    BvMiniWeights weights;
    memcpy(values, &bv_mini_weights, sizeof values);
    for (gsize i = 0; i < N_WEIGHTS; i++)
        values[i] *= exp(logs[i] + nudge * ways[i]);
    memcpy(&weights, values, sizeof weights);
    return weights;
}

/* From -1 to 1 for the first player. Losses count as well as the result, for they vary less. */
static double duel(const BvRules *rules, const BvMiniWeights weights[2], guint64 seed)
{
    const MiniPlayer players[3] = {{BV_SEAT_RECRUIT, &weights[0]},
                                   {BV_SEAT_RECRUIT, &weights[1]},
                                   {BV_SEAT_RECRUIT, &weights[0]}};
    double sum = 0;
    for (int side = 0; side < 2; side++) {
        MiniRecord record = {0};
        const int winner = mini_play(rules, players + side, seed, &record);
        const int lead = record.halves[!side] - record.halves[side];
        sum += (winner == BV_NONE ? 0
                : winner == side  ? 0.25
                                  : -0.25) +
               0.5 * lead / (record.halves[0] + record.halves[1] + 4);
    }
    return sum;
}

static void print_weights(const BvMiniWeights *weights)
{
    double values[N_WEIGHTS];
    memcpy(values, weights, sizeof values);
    for (gsize i = 0; i < N_WEIGHTS; i++)
        g_print("%.3g%c", values[i], i + 1 < N_WEIGHTS ? ' ' : '\n');
}

int main(int argc, char **argv)
{
    static const char *const setups[] = {"valmy", "campaign", "ridge", "valmy", "campaign"};
    const guint64 rounds = argc > 1 ? strtoull(argv[1], NULL, 10) : 1000;
    const guint64 first = argc > 2 ? strtoull(argv[2], NULL, 10) : 100000;
    double logs[N_WEIGHTS] = {0};
    for (guint64 round = 0; round < rounds; round++) {
        BvRng rng = bv_rng_for(first, 0, round);
        double ways[N_WEIGHTS];
        for (gsize i = 0; i < N_WEIGHTS; i++)
            ways[i] = 2 * bv_rng_below(&rng, 2) - 1;
        const BvMiniWeights pair[2] = {weights_at(logs, ways, NUDGE),
                                       weights_at(logs, ways, -NUDGE)};
        g_autoptr(BvRules) rules = mini_rules(setups[round % G_N_ELEMENTS(setups)], first + round);
        const double lead = duel(rules, pair, first + round);
        for (gsize i = 0; i < N_WEIGHTS; i++)
            logs[i] += PACE * lead * ways[i];
        const BvMiniWeights now = weights_at(logs, ways, 0);
        if ((round + 1) % REPORTS == 0)
            print_weights(&now);
    }
    return 0;
}
