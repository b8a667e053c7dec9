#include "ai/campaign/maneuver.h"

#include <string.h>

#include "ai/campaign/muster.h"
#include "ai/campaign/trial.h"

G_STATIC_ASSERT(BV_N_CARDS <= BV_MAX_CHOICES);

#define MOST_TURNS 8 /* that it looks ahead */
/* A card in hand where the look ahead ends, in victories. */
#define CARD_IN_HAND 0.02
/* A side's chance of keeping its card in a skirmish. */
#define KEEPS_CARD 0.35
#define VARIANTS 64
#define DOUBT 0.08 /* of a card's worth, in victories */
#define MOST_CARELESS 0.8

typedef struct {
    int musters; /* tried for each kind of battle */
    int steps;   /* card games solved */
} Budget;

/* All that changes as it looks ahead. It has no padding, and is compared as bytes. */
typedef struct {
    BvCards hands[2];
    gint8 needs[2];
    gint8 turn;  /* from 0, which is this one */
    gint8 depth; /* turns still to look at */
} Situation;

typedef struct {
    Situation situation;
    double worth;
} Known;

typedef struct {
    const BvStakes *stakes;
    GCancellable *cancellable;
    BvEstimate battles[BV_N_CARDS][BV_N_CARDS]; /* by side A's card, then side B's */
    GHashTable *known;
    int steps_left;
} Search;

static gboolean is_battle(const BvCell *cell)
{
    return cell->result == BV_RESULT_STANDARD || cell->result == BV_RESULT_MEETING;
}

static BvEstimate mean_battle(const BvPosition *view, BvCard a, BvCard b, guint64 seed, int musters,
                              const BvThinking *thinking)
{
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    BvEstimate mean = {0};
    for (int i = 0; i < musters && !g_cancellable_is_cancelled(thinking->cancellable); i++) {
        bv_position_view_into(view, BV_ALL_SEEING, trial);
        bv_trial_reveal(trial, a, b);
        bv_trial_play_on(trial, seed + (guint64)i, thinking->scratch);
        const BvMatchup matchup = bv_muster_matchup(trial);
        const BvEstimate estimate = bv_estimate(&matchup);
        bv_estimate_add(&mean, &estimate, 1 / (float)musters);
    }
    return mean;
}

static const BvCell *nth_cell(const BvCampaignRules *rules, int index)
{
    return bv_campaign_cell(rules, 0, index / BV_N_CARDS, index % BV_N_CARDS);
}

static void estimate_battles(Search *search, const BvPosition *view, int musters,
                             const BvThinking *thinking)
{
    const BvCampaignRules *rules = search->stakes->rules;
    const guint64 seed = bv_rng_next(thinking->rng);
    g_autoptr(BvPosition) start = bv_position_copy(view);
    bv_trial_make_ready(start, bv_enemy(search->stakes->side), thinking->scratch);
    for (int index = 0; index < BV_N_CARDS * BV_N_CARDS; index++) {
        const BvCell *cell = nth_cell(rules, index);
        if (!is_battle(cell))
            continue;
        int twin = 0;
        while (memcmp(nth_cell(rules, twin), cell, sizeof *cell) != 0)
            twin++;
        const BvCard a = index / BV_N_CARDS;
        const BvCard b = index % BV_N_CARDS;
        search->battles[a][b] = twin < index ? search->battles[twin / BV_N_CARDS][twin % BV_N_CARDS]
                                             : mean_battle(start, a, b, seed, musters, thinking);
    }
}

static double worth_of(Search *search, Situation situation);

static double after_battle(Search *search, const Situation *next, const BvEstimate *estimate)
{
    BvEndings endings = {.draw = worth_of(search, *next)};
    for (int winner = 0; winner < 2; winner++) {
        Situation won = *next;
        won.needs[winner]--;
        endings.wins[winner] = worth_of(search, won);
    }
    return bv_stakes_battle(search->stakes, &endings, estimate);
}

static double skirmish_chance(const BvCampaignRules *rules, const BvCell *cell)
{
    const BvSkirmishTable *table = &rules->skirmish_tables[cell->result == BV_RESULT_SKIRMISH_2];
    int faces = 0;
    for (int i = 0; i < table->n_firsts; i++)
        if (table->firsts[i].n_seconds > 0)
            faces += table->firsts[i].up_to - (i > 0 ? table->firsts[i - 1].up_to : 0);
    return faces / 6.0;
}

/* Its supply is taken to fall evenly, so only the cards count. */
static double after_skirmish(Search *search, const Situation *next, const BvCard cards[2],
                             const BvCell *cell)
{
    const double keeps = KEEPS_CARD * skirmish_chance(search->stakes->rules, cell);
    const double both_spent = worth_of(search, *next);
    double worth = both_spent;
    for (int side = 0; side < 2; side++) {
        if (cards[side] == BV_CARD_REST)
            continue;
        Situation kept = *next;
        kept.hands[side].of[cards[side]]++;
        worth += keeps * (worth_of(search, kept) - both_spent);
    }
    return worth;
}

static double payoff(Search *search, Situation next, const BvCard cards[2])
{
    const BvStakes *stakes = search->stakes;
    double supply = 0;
    next.turn++;
    next.depth--;
    for (int side = 0; side < 2; side++) {
        if (cards[side] == BV_CARD_REST) {
            next.hands[side] = *bv_campaign_full_hand(stakes->rules, side);
            supply += stakes->rest[side];
        } else {
            next.hands[side].of[cards[side]]--;
        }
    }
    const BvCell *cell = bv_campaign_cell(stakes->rules, 0, cards[0], cards[1]);
    return supply + (is_battle(cell)
                         ? after_battle(search, &next, &search->battles[cards[0]][cards[1]])
                         : after_skirmish(search, &next, cards, cell));
}

static int list_cards(const BvCards *hand, BvCard cards[BV_MAX_CHOICES])
{
    int count = 0;
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        if (hand->of[card] > 0)
            cards[count++] = card;
    return count;
}

static BvZeroSum card_game(Search *search, const Situation *situation)
{
    const int side = search->stakes->side;
    BvCard own[BV_MAX_CHOICES];
    BvCard theirs[BV_MAX_CHOICES];
    BvZeroSum game = {list_cards(&situation->hands[side], own),
                      list_cards(&situation->hands[bv_enemy(side)], theirs)};
    for (int row = 0; row < game.rows; row++) {
        for (int column = 0; column < game.columns; column++) {
            BvCard cards[2];
            cards[side] = own[row];
            cards[bv_enemy(side)] = theirs[column];
            game.payoffs[row][column] = payoff(search, *situation, cards);
        }
    }
    return game;
}

static double cards_ahead(const BvStakes *stakes, const Situation *situation)
{
    int lead = 0;
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        lead += situation->hands[stakes->side].of[card] -
                situation->hands[bv_enemy(stakes->side)].of[card];
    return CARD_IN_HAND * stakes->victory * lead;
}

static double *recall(const Search *search, const Situation *situation)
{
    Known *known = g_hash_table_lookup(search->known, situation);
    return known != NULL ? &known->worth : NULL;
}

static double remember(Search *search, const Situation *situation, double worth)
{
    const Known known = {*situation, worth};
    g_hash_table_add(search->known, g_memdup2(&known, sizeof known));
    return worth;
}

static int turns_left(const Search *search, const Situation *situation)
{
    return search->stakes->turns_left + 1 - situation->turn;
}

static double race_of(Search *search, const Situation *situation)
{
    const Situation race = {.needs = {situation->needs[0], situation->needs[1]}, situation->turn};
    const double *known = recall(search, &race);
    const int needs[2] = {race.needs[0], race.needs[1]};
    return known != NULL
               ? *known
               : remember(search, &race,
                          bv_stakes_race(search->stakes, needs, turns_left(search, &race)));
}

/* Once the steps have run out, the answer means nothing. */
static double worth_of(Search *search, Situation situation)
{
    if (situation.needs[0] == 0 || situation.needs[1] == 0 || turns_left(search, &situation) == 0)
        return race_of(search, &situation);
    if (situation.depth == 0)
        return race_of(search, &situation) + cards_ahead(search->stakes, &situation);
    const double *known = recall(search, &situation);
    if (known != NULL)
        return *known;
    if (search->steps_left <= 0 || g_cancellable_is_cancelled(search->cancellable)) {
        search->steps_left = -1;
        return 0;
    }
    search->steps_left--;
    const BvZeroSum game = card_game(search, &situation);
    return remember(search, &situation, bv_zero_sum_solve(&game).value);
}

static guint hash_situation(const void *situation)
{
    guint64 words[2];
    G_STATIC_ASSERT(sizeof words == sizeof(Situation));
    memcpy(words, situation, sizeof words);
    BvRng mixer = {words[0] * 1000003 + words[1] * 31 + (words[1] >> 29)};
    return (guint)bv_rng_next(&mixer);
}

static gboolean same_situation(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Situation)) == 0;
}

/* Looks one turn further each time, for as long as the steps last. */
static BvZeroSum look_ahead(Search *search, const BvPosition *view)
{
    Situation now = {.depth = 1};
    for (int side = 0; side < 2; side++) {
        now.hands[side] = bv_campaign(view)->sides[side].hand;
        now.needs[side] = (gint8)search->stakes->needs[side];
    }
    BvZeroSum game = card_game(search, &now);
    while (now.depth++ < MIN(MOST_TURNS, turns_left(search, &now))) {
        const BvZeroSum deeper = card_game(search, &now);
        if (search->steps_left < 0)
            break;
        game = deeper;
    }
    return game;
}

/* What each of the side's cards gains from an enemy who goes by rule of thumb. */
static void careless_gains(const BvPosition *view, int side, const BvZeroSum *game,
                           double gains[BV_MAX_CHOICES])
{
    int weights[BV_N_CARDS];
    const int total = bv_campaign_recruit_mix(view, bv_enemy(side), weights);
    BvCard theirs[BV_MAX_CHOICES];
    const int columns = list_cards(&bv_campaign(view)->sides[bv_enemy(side)].hand, theirs);
    for (int row = 0; row < game->rows; row++)
        for (int column = 0; column < columns; column++)
            gains[row] += game->payoffs[row][column] * weights[theirs[column]] / total;
}

static double fraction(BvRng *rng)
{
    return (bv_rng_below(rng, G_MAXINT) + 0.5) / G_MAXINT;
}

/* The game as it might really be: each card's worth is in doubt, and so is the enemy's care. */
static BvZeroSum variant_of(const BvZeroSum *game, const double gains[BV_MAX_CHOICES],
                            double victory, BvRng *rng)
{
    const double careless = MOST_CARELESS * fraction(rng);
    BvZeroSum variant = *game;
    for (int row = 0; row < game->rows; row++) {
        const double error = DOUBT * victory * (2 * fraction(rng) - 1);
        for (int column = 0; column < game->columns; column++)
            variant.payoffs[row][column] +=
                error + careless * (gains[row] - game->payoffs[row][column]);
    }
    return variant;
}

/* Moves from the equilibrium towards the mean solution of many variants, as far as the risk
 * allows. */
static void find_mix(BvManeuver *maneuver, const double gains[BV_MAX_CHOICES], double victory,
                     BvRng *rng)
{
    const BvZeroSum *game = &maneuver->game;
    double bold[BV_MAX_CHOICES] = {0};
    for (int i = 0; i < VARIANTS; i++) {
        const BvZeroSum variant = variant_of(game, gains, victory, rng);
        const BvEquilibrium found = bv_zero_sum_solve(&variant);
        for (int row = 0; row < game->rows; row++)
            bold[row] += found.rows[row] / VARIANTS;
    }
    const BvEquilibrium safe = bv_zero_sum_solve(game);
    const double risk = safe.value - bv_zero_sum_floor(game, bold);
    const double allowed = BV_MANEUVER_RISK * victory;
    const double boldness = risk > allowed && risk > 0 ? allowed / risk : 1;
    for (int row = 0; row < game->rows; row++)
        maneuver->mix[row] = safe.rows[row] + boldness * (bold[row] - safe.rows[row]);
}

BvManeuver bv_maneuver_plan(const BvPosition *view, const BvStakes *stakes,
                            const BvThinking *thinking)
{
    const Budget budget =
        thinking->level == BV_SEAT_MARSHAL ? (Budget){500, 12000} : (Budget){80, 1500};
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(hash_situation, same_situation, g_free, NULL);
    Search search = {stakes, thinking->cancellable, .known = known, .steps_left = budget.steps};
    estimate_battles(&search, view, budget.musters, thinking);

    BvManeuver maneuver = {look_ahead(&search, view)};
    list_cards(&bv_campaign(view)->sides[stakes->side].hand, maneuver.cards);
    double gains[BV_MAX_CHOICES] = {0};
    careless_gains(view, stakes->side, &maneuver.game, gains);
    find_mix(&maneuver, gains, stakes->victory, thinking->rng);
    return maneuver;
}

BvCard bv_maneuver_draw(const BvManeuver *maneuver, BvRng *rng)
{
    double pick = fraction(rng);
    int row = 0;
    for (; row < maneuver->game.rows - 1 && pick >= maneuver->mix[row]; row++)
        pick -= maneuver->mix[row];
    return maneuver->cards[row];
}
