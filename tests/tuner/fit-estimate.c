/* Fits the campaign players' estimate of a battle (src/ai/campaign/estimate.h).
 *
 *   fit-estimate play FIRST COUNT > RESULTS      plays the battles with these numbers
 *   fit-estimate fit < RESULTS > src/ai/campaign/estimate-weights.c
 *
 * A battle's number is its seed. One in ten is kept out of the fit, to test it. */
#include <math.h>
#include <stdio.h>

#include "ai/campaign/estimate.h"
#include "ai/campaign/trial.h"
#include "catalog/catalog.h"

#define N BV_N_FEATURES
#define RIDGE 1.0
#define NEWTON_STEPS 6
#define HELD_OUT 10

typedef struct {
    BvRules *rules[BV_N_EDITIONS];
    BvPlayout *playout;
    BvOffers scratch;
} Bench;

typedef struct {
    float features[N];
    float targets[BV_N_REGRESSIONS];
    gboolean held_out;
} Sample;

static gboolean one_in(BvRng *rng, int n)
{
    return bv_rng_below(rng, n) == 0;
}

static int any_troop(const BvTheatre *theatre, BvArm arm, BvRng *rng)
{
    for (;;) {
        const int troop = bv_rng_below(rng, theatre->n_troops);
        if (theatre->troops[troop].arm == (gint8)arm)
            return troop;
    }
}

static void add_chits(BvPool *pool, int troop, int sp, int count)
{
    for (; count > 0; count--)
        bv_pool_move(pool, bv_chit(troop, sp, BV_NONE), BV_IN_BOX, BV_IN_POOL);
}

static void invent_pool(const BvTheatre *theatre, BvPool *pool, BvRng *rng)
{
    pool->n_stacks = 0;
    add_chits(pool, any_troop(theatre, BV_ARM_LEADER, rng), 0, bv_rng_below(rng, 6));
    for (int types = 2 + bv_rng_below(rng, 3); types > 0; types--) {
        const int troop =
            any_troop(theatre, one_in(rng, 3) ? BV_ARM_CAVALRY : BV_ARM_INFANTRY, rng);
        add_chits(pool, troop, 1, 1 + bv_rng_below(rng, 6));
        add_chits(pool, troop, 2, bv_rng_below(rng, 4));
        add_chits(pool, troop, 4, one_in(rng, 4));
    }
}

static void wear_down(BvPool *pool, int chits, BvRng *rng)
{
    for (; chits > 0; chits--) {
        BvStack *stack = &pool->stacks[bv_rng_below(rng, pool->n_stacks)];
        if (stack->count[BV_IN_POOL] > (stack == pool->stacks))
            bv_pool_move(pool, stack->chit, BV_IN_POOL, BV_IN_BOX);
    }
}

/* Purchases and events are rare in play, so they are dealt out freely here. */
static void vary_terms(BvBriefing *briefing, BvRng *rng)
{
    if (one_in(rng, 4))
        briefing->river = BV_RIVER_YES;
    if (one_in(rng, 2))
        briefing->chooses_baseline = (gint8)bv_rng_below(rng, 2);
    if (one_in(rng, 2))
        briefing->sets_up_first = (gint8)bv_rng_below(rng, 2);
    if (one_in(rng, 2))
        briefing->length = (gint16)(briefing->length + 2 * (bv_rng_below(rng, 10) - 2));
    for (int side = 0; side < 2; side++) {
        briefing->sides[side].couriers = (gint8)(one_in(rng, 5) + one_in(rng, 10));
        briefing->sides[side].shifts = (gint8)one_in(rng, 4);
    }
}

/* Half the battles are of the Peninsular War's pools, worn down, and half of invented ones. */
static BvPosition *muster(Bench *bench, guint64 number, BvBriefing *briefing)
{
    static const BvCard cards[][2] = {
        {BV_CARD_ATTACK, BV_CARD_OBSERVE}, {BV_CARD_OBSERVE, BV_CARD_ATTACK},
        {BV_CARD_ATTACK, BV_CARD_DEFEND},  {BV_CARD_DEFEND, BV_CARD_ATTACK},
        {BV_CARD_ATTACK, BV_CARD_PROBE},   {BV_CARD_PROBE, BV_CARD_ATTACK},
        {BV_CARD_ATTACK, BV_CARD_ATTACK},  {BV_CARD_FLANK, BV_CARD_FLANK},
        {BV_CARD_PROBE, BV_CARD_PROBE},
    };
    BvRng rng = bv_rng_for(number, 100, 0);
    BvPosition *campaign = bv_position_new(bench->rules[bv_rng_below(&rng, BV_N_EDITIONS)]);
    bv_position_start(campaign);
    const gboolean invented = one_in(&rng, 2);
    for (int side = 0; side < 2; side++) {
        BvPool *pool = &((BvCampaign *)campaign->state)->sides[side].pool;
        if (invented)
            invent_pool(bv_theatre(campaign->rules), pool, &rng);
        else
            wear_down(pool, one_in(&rng, 2) ? bv_rng_below(&rng, 60) : 0, &rng);
    }
    const BvCard *pair = cards[bv_rng_below(&rng, G_N_ELEMENTS(cards))];
    bv_trial_reveal(campaign, pair[0], pair[1]);
    bv_trial_play_on(campaign, bv_rng_next(&rng), &bench->scratch);
    bv_campaign_brief(campaign, briefing);
    vary_terms(briefing, &rng);
    return campaign;
}

static void fight(Bench *bench, const BvRules *parent, const BvBriefing *briefing, guint64 number,
                  BvOutcome *outcome)
{
    const BvContestant recruit = {BV_SEAT_RECRUIT, BV_SEAT_RECRUIT};
    bv_playout_seat(bench->playout, number, recruit, recruit);
    BvPosition *battle = bv_playout_start_fight(bench->playout, parent, briefing);
    if (!bv_playout_finish(bench->playout, battle))
        g_error("Battle %" G_GUINT64_FORMAT " does not end.", number);
    battle->rules->game->outcome(battle, outcome);
}

/* Prints its number, its winner and the SP that each side lost. */
static void play(Bench *bench, int number)
{
    BvBriefing briefing;
    BvOutcome outcome;
    g_autoptr(BvPosition) campaign = muster(bench, (guint64)number, &briefing);
    fight(bench, campaign->rules, &briefing, (guint64)number, &outcome);
    bv_position_apply(campaign, &BV_ACTION(0, BV_DO_FIGHT, BV_WAY_COMPUTER));
    bv_position_debrief(campaign, &outcome);
    bv_trial_play_on(campaign, ~(guint64)number, &bench->scratch);
    g_print("%d %d", number, outcome.winner);
    for (int side = 0; side < 2; side++)
        g_print(" %d",
                bv_pool_totals(campaign->rules, bv_campaign_pool(campaign, side), BV_IN_DEAD).sp);
    g_print("\n");
}

static void read_sample(Bench *bench, char *line, GArray *samples[BV_N_EDITIONS][2])
{
    const guint64 number = g_ascii_strtoull(line, &line, 10);
    const gint64 winner = g_ascii_strtoll(line, &line, 10);
    BvBriefing briefing;
    g_autoptr(BvPosition) campaign = muster(bench, number, &briefing);
    const BvMatchup matchup = bv_matchup(bv_theatre(campaign->rules), &briefing);
    const int first = bv_matchup_first(&matchup);
    Sample sample = {.held_out = number % HELD_OUT == 0};
    bv_matchup_features(&matchup, sample.features);
    for (int side = 0; side < 2; side++) {
        const float lost = (float)g_ascii_strtoll(line, &line, 10);
        sample.targets[side == first ? BV_FIRST_WINS : BV_SECOND_WINS] = winner == side ? 1 : 0;
        sample.targets[side == first ? BV_FIRST_LOSES : BV_SECOND_LOSES] =
            lost / bv_host_sp(&matchup.hosts[side]);
    }
    g_array_append_val(samples[matchup.edition][matchup.attacker == BV_NONE], sample);
}

static gboolean bears_on(const Sample *sample, BvRegression regression)
{
    return regression != BV_SECOND_WINS || sample->targets[BV_FIRST_WINS] == 0;
}

static double predict(const double weights[N], const Sample *sample)
{
    double sum = 0;
    for (int i = 0; i < N; i++)
        sum += weights[i] * sample->features[i];
    return 1 / (1 + exp(-sum));
}

/* Gauss-Jordan, for a positive definite matrix whose last column becomes the answer. */
static void eliminate(double system[N][N + 1])
{
    for (int pivot = 0; pivot < N; pivot++) {
        for (int row = 0; row < N; row++) {
            const double factor = system[row][pivot] / system[pivot][pivot];
            for (int column = pivot; column <= N && row != pivot; column++)
                system[row][column] -= factor * system[pivot][column];
        }
    }
    for (int row = 0; row < N; row++)
        system[row][N] /= system[row][row];
}

static void newton_step(const GArray *samples, BvRegression regression, double weights[N])
{
    double system[N][N + 1] = {0};
    for (int i = 0; i < N; i++) {
        system[i][i] = RIDGE;
        system[i][N] = -RIDGE * weights[i];
    }
    for (guint at = 0; at < samples->len; at++) {
        const Sample *sample = &g_array_index(samples, Sample, at);
        if (sample->held_out || !bears_on(sample, regression))
            continue;
        const double chance = predict(weights, sample);
        for (int i = 0; i < N; i++) {
            const double curve = chance * (1 - chance) * sample->features[i];
            system[i][N] += (sample->targets[regression] - chance) * sample->features[i];
            for (int k = 0; k < N && curve != 0; k++)
                system[i][k] += curve * sample->features[k];
        }
    }
    eliminate(system);
    for (int i = 0; i < N; i++)
        weights[i] += system[i][N];
}

/* Of the battles held out: the share of the variance explained, and how far the mean result lies
 * from the mean estimate, over ten bands of the estimate. */
static void print_test(const GArray *samples, BvRegression regression, const double weights[N])
{
    double count = 0;
    double sum = 0;
    double squares = 0;
    double errors = 0;
    double bands[10] = {0};
    for (guint at = 0; at < samples->len; at++) {
        const Sample *sample = &g_array_index(samples, Sample, at);
        if (!sample->held_out || !bears_on(sample, regression))
            continue;
        const double target = sample->targets[regression];
        const double chance = predict(weights, sample);
        count++;
        sum += target;
        squares += target * target;
        errors += (target - chance) * (target - chance);
        bands[MIN((int)(10 * chance), 9)] += target - chance;
    }
    double bias = 0;
    for (int band = 0; band < 10; band++)
        bias += fabs(bands[band]);
    g_printerr("  regression %d: %.0f held out, mean %.3f, explained %.2f, off by %.3f\n",
               regression, count, sum / count, 1 - errors / (squares - sum * sum / count),
               bias / count);
}

static void print_fit(const GArray *samples, BvRegression regression)
{
    double weights[N] = {0};
    for (int step = 0; step < NEWTON_STEPS; step++)
        newton_step(samples, regression, weights);
    print_test(samples, regression, weights);
    g_print("        {");
    for (int i = 0; i < N; i++)
        g_print("%s%.3fF,", i % 10 == 0 ? "\n            " : " ", weights[i]);
    g_print("\n        },\n");
}

static void fit(Bench *bench)
{
    GArray *samples[BV_N_EDITIONS][2];
    for (int kind = 0; kind < 2 * BV_N_EDITIONS; kind++)
        samples[kind / 2][kind % 2] = g_array_new(FALSE, FALSE, sizeof(Sample));
    int battles = 0;
    for (char line[80]; fgets(line, sizeof line, stdin) != NULL; battles++)
        read_sample(bench, line, samples);

    g_print("/* Written by tests/tuner/fit-estimate.c, from %d battles. */\n"
            "#include \"ai/campaign/estimate.h\"\n\n/* clang-format off */\n"
            "const float bv_estimate_weights[BV_N_EDITIONS][2][BV_N_REGRESSIONS][BV_N_FEATURES] = "
            "{\n",
            battles);
    for (int kind = 0; kind < 2 * BV_N_EDITIONS; kind++) {
        g_autoptr(GArray) own = samples[kind / 2][kind % 2];
        g_autofree char *title =
            g_strdup_printf("%s, %s", bv_words_id(&bv_edition_words, NULL, kind / 2),
                            bv_words_id(&bv_fight_words, NULL, kind % 2));
        g_printerr("%s: %u battles\n", title, own->len);
        g_print("    [%d][%d] = { /* %s */\n", kind / 2, kind % 2, title);
        for (BvRegression regression = 0; regression < BV_N_REGRESSIONS; regression++)
            print_fit(own, regression);
        g_print("    },\n");
    }
    g_print("};\n/* clang-format on */\n");
}

static BvRules *peninsular(const char *option)
{
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), NULL, &error);
    if (rules == NULL || !bv_rules_set_option(rules, option, &error))
        g_error("%s", error->message);
    return rules;
}

int main(int argc, char **argv)
{
    static Bench bench;
    g_autoptr(BvRules) blocks = bench.rules[BV_EDITION_BLOCKS] = peninsular("rules=blocks");
    g_autoptr(BvRules) figures = bench.rules[BV_EDITION_FIGURES] = peninsular("rules=figures");
    g_autoptr(BvPlayout) playout = bench.playout = bv_playout_new(
        &bv_catalog_lookup, bv_catalog_thinking(BV_SEAT_RECRUIT, NULL).mind_for, NULL);
    guint64 first = 0;
    guint64 count = 0;
    if (argc == 2 && g_str_equal(argv[1], "fit")) {
        fit(&bench);
    } else if (argc == 4 && g_str_equal(argv[1], "play") &&
               g_ascii_string_to_unsigned(argv[2], 10, 0, G_MAXINT / 2, &first, NULL) &&
               g_ascii_string_to_unsigned(argv[3], 10, 1, G_MAXINT / 2, &count, NULL)) {
        for (guint64 number = first; number < first + count; number++)
            play(&bench, (int)number);
    } else {
        g_printerr("Usage: fit-estimate play FIRST COUNT, or fit-estimate fit\n");
        return 2;
    }
    return 0;
}
