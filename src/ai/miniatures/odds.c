#include "ai/miniatures/odds.h"

#include <string.h>

#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

#define MOST_DICE (BV_MOST_BASE_DICE + 1)
#define MOST_TAKEN 12 /* hits in one combat that are told apart */
#define NEGLIGIBLE 1e-4
#define MEMO_SIZE 4096
#define FLANKS (BV_MINI_FACT(FLANK) | BV_MINI_FACT(REAR))

/* A weakened unit counts half towards breaking its army, and a rout shakes its friends. */
static double loss_at(int hits, int weakened, int routed)
{
    if (hits >= routed)
        return 1.2;
    if (hits < weakened)
        return 0.4 * hits / weakened;
    return 0.55 + 0.35 * (hits - weakened) / (routed - weakened);
}

static double value_of(const BvPosition *position, int unit)
{
    return bv_mini_arm(position, unit) == BV_ARM_ARTILLERY ? 1.25 : 1;
}

double bv_mini_loss(const BvPosition *position, int unit, int hits)
{
    return value_of(position, unit) * loss_at(hits, bv_mini_weakened_at(position->rules, unit),
                                              bv_mini_routed_at(position->rules, unit));
}

typedef struct {
    gint8 dice;
    gint8 need;
} Dice;

static Dice dice_of(BvMiniThrow count)
{
    return (Dice){(gint8)MIN(count.dice, MOST_DICE), (gint8)count.need};
}

/* The chance of each number of hits. */
static void spread(Dice dice, double chances[MOST_DICE + 1])
{
    const double hit = bv_mini_chance_of(dice.need);
    chances[0] = 1;
    for (int die = 1; die <= dice.dice; die++) {
        chances[die] = chances[die - 1] * hit;
        for (int hits = die - 1; hits > 0; hits--)
            chances[hits] = chances[hits] * (1 - hit) + chances[hits - 1] * hit;
        chances[0] *= 1 - hit;
    }
}

double bv_mini_throw_worth(const BvPosition *position, const BvMiniThrow *count, int target)
{
    const int had = bv_mini_unit(position, target)->hits + bv_mini_unit(position, target)->held;
    const int weakened = bv_mini_weakened_at(position->rules, target);
    const int routed = bv_mini_routed_at(position->rules, target);
    const Dice dice = dice_of(*count);
    double chances[MOST_DICE + 1];
    spread(dice, chances);
    double mean = -loss_at(had, weakened, routed);
    for (int hits = 0; hits <= dice.dice; hits++)
        mean += chances[hits] * loss_at(had + hits, weakened, routed);
    return mean * value_of(position, target);
}

typedef struct {
    Dice fire, first, later;
    gint8 hits, weakened, routed;
} Fighter;

/* All that a charge's odds depend on, with no padding. The attacker is first. */
typedef struct {
    Fighter of[2];
    gint8 rounds;
} Clash;

typedef struct {
    double losses[2];
    double wins;
} Ends;

static gboolean gives_way(const Fighter *fighter, int hits)
{
    return hits >= fighter->routed ||
           (hits >= fighter->weakened && fighter->hits < fighter->weakened);
}

static void add_end(const Clash *clash, const int hits[2], gboolean won, double chance, Ends *ends)
{
    for (int i = 0; i < 2; i++) {
        const Fighter *own = &clash->of[i];
        ends->losses[i] += chance * (loss_at(hits[i], own->weakened, own->routed) -
                                     loss_at(own->hits, own->weakened, own->routed));
    }
    ends->wins += won ? chance : 0;
}

/* The chance of each pair of hits taken so far, in a combat that goes on. */
typedef struct {
    double of[MOST_TAKEN + 1][MOST_TAKEN + 1];
} Standing;

static void fight_round(const Clash *clash, int round, const int before[2], Standing *standing,
                        Ends *ends)
{
    const Dice dice[2] = {round == 1 ? clash->of[0].first : clash->of[0].later,
                          round == 1 ? clash->of[1].first : clash->of[1].later};
    double chances[2][MOST_DICE + 1];
    spread(dice[0], chances[0]);
    spread(dice[1], chances[1]);
    Standing next = {0};
    for (int cell = 0; cell < (MOST_TAKEN + 1) * (MOST_TAKEN + 1); cell++) {
        const int had[2] = {cell / (MOST_TAKEN + 1), cell % (MOST_TAKEN + 1)};
        const double reached = standing->of[had[0]][had[1]];
        for (int dealt = 0; reached > NEGLIGIBLE && dealt <= dice[0].dice; dealt++) {
            for (int back = 0; back <= dice[1].dice; back++) {
                const int taken[2] = {MIN(had[0] + back, MOST_TAKEN),
                                      MIN(had[1] + dealt, MOST_TAKEN)};
                const int hits[2] = {before[0] + taken[0], before[1] + taken[1]};
                const double chance = reached * chances[0][dealt] * chances[1][back];
                if (round < clash->rounds && !gives_way(&clash->of[0], hits[0]) &&
                    !gives_way(&clash->of[1], hits[1]))
                    next.of[taken[0]][taken[1]] += chance;
                else
                    add_end(clash, hits, taken[1] > taken[0] || hits[1] >= clash->of[1].routed,
                            chance, ends);
            }
        }
    }
    *standing = next;
}

static Ends work_out(const Clash *clash)
{
    Ends ends = {0};
    double chances[2][MOST_DICE + 1];
    spread(clash->of[0].fire, chances[0]);
    spread(clash->of[1].fire, chances[1]);
    for (int dealt = 0; dealt <= clash->of[0].fire.dice; dealt++) {
        for (int back = 0; back <= clash->of[1].fire.dice; back++) {
            const int hits[2] = {clash->of[0].hits + back, clash->of[1].hits + dealt};
            const double chance = chances[0][dealt] * chances[1][back];
            const gboolean breaks = gives_way(&clash->of[1], hits[1]);
            if (breaks || gives_way(&clash->of[0], hits[0])) {
                add_end(clash, hits, breaks, chance, &ends);
                continue;
            }
            Standing standing = {.of = {{chance}}};
            for (int round = 1; round <= clash->rounds; round++)
                fight_round(clash, round, hits, &standing, &ends);
        }
    }
    return ends;
}

/* Each thread remembers the answers, which changes no choice. */
static Ends ends_of(const Clash *clash)
{
    static _Thread_local struct {
        Clash clash;
        Ends ends;
    } memo[MEMO_SIZE];
    guint32 hash = 0;
    for (gsize i = 0; i < sizeof *clash; i++)
        hash = (hash ^ ((const guint8 *)clash)[i]) * 16777619U;
    const guint32 slot = (hash >> 8) % MEMO_SIZE;
    if (memcmp(&memo[slot].clash, clash, sizeof *clash) != 0) {
        memo[slot].clash = *clash;
        memo[slot].ends = work_out(clash);
    }
    return memo[slot].ends;
}

static Fighter fighter_of(const BvPosition *trial, int unit)
{
    return (Fighter){.hits = bv_mini_unit(trial, unit)->hits,
                     .weakened = (gint8)bv_mini_weakened_at(trial->rules, unit),
                     .routed = (gint8)bv_mini_routed_at(trial->rules, unit)};
}

static Dice volley(const BvPosition *trial, int firer, int mark, int facts, gboolean fresh)
{
    if (bv_mini_fire_dice(trial, firer) == 0 || (!fresh && bv_mini_unit(trial, firer)->fired != 0))
        return (Dice){0};
    return dice_of(bv_mini_count_fire(trial, firer, mark, facts));
}

static void declare(BvPosition *trial, int unit, int target, int facts)
{
    const BvAspect face = facts & BV_MINI_FACT(REAR)    ? BV_ASPECT_REAR
                          : facts & BV_MINI_FACT(FLANK) ? BV_ASPECT_RIGHT
                                                        : BV_ASPECT_FRONT;
    bv_mini_edit_unit(trial, unit)->stance = bv_mini_on_the_move(trial, unit);
    bv_mini_set_role(trial, unit, BV_MINI_DECLARED, target, facts, face);
    bv_mini_mark(trial, unit, BV_MINI_CHARGING, TRUE);
}

BvMiniOdds bv_mini_answered_odds(BvPosition *trial, int unit, int target, int facts,
                                 BvMiniAnswer answer, gboolean fresh)
{
    const BvMiniUnit kept[2] = {*bv_mini_unit(trial, unit), *bv_mini_unit(trial, target)};
    facts &= answer == BV_MINI_FACES ? ~FLANKS : ~0;
    declare(trial, unit, target, facts);
    if (answer == BV_MINI_SQUARES)
        bv_mini_edit_unit(trial, target)->stance = bv_mini_reformed(trial, target, BV_MINI_SQUARE);
    if (answer == BV_MINI_COUNTERS)
        bv_mini_mark(trial, target, BV_MINI_CHARGING, TRUE);

    Clash clash = {{fighter_of(trial, unit), fighter_of(trial, target)},
                   bv_mini_house(trial)->rounds};
    const gboolean opposed = bv_mini_opponent(trial, target) == unit;
    if (!bv_mini_is_engaged(trial, target))
        clash.of[0].fire = volley(trial, unit, target, facts, fresh);
    if (opposed && (!(facts & FLANKS) || bv_mini_formation(trial, target) == BV_MINI_SQUARE))
        clash.of[1].fire = volley(trial, target, unit, bv_mini_facts_reversed(facts), fresh);
    clash.of[0].first = dice_of(bv_mini_count_combat(trial, unit));
    clash.of[1].first = opposed ? dice_of(bv_mini_count_combat(trial, target)) : (Dice){0};
    bv_mini_mark(trial, unit, BV_MINI_CHARGING, FALSE);
    bv_mini_mark(trial, target, BV_MINI_CHARGING, FALSE);
    clash.of[0].later = dice_of(bv_mini_count_combat(trial, unit));
    clash.of[1].later = opposed ? dice_of(bv_mini_count_combat(trial, target)) : (Dice){0};
    *bv_mini_edit_unit(trial, unit) = kept[0];
    *bv_mini_edit_unit(trial, target) = kept[1];

    const Ends ends = ends_of(&clash);
    return (BvMiniOdds){ends.losses[1] * value_of(trial, target) -
                            ends.losses[0] * value_of(trial, unit),
                        ends.wins};
}

static gboolean may(const BvPosition *trial, const BvMiniOrder *order, BvMiniVerb verb, int unit)
{
    return order->judge(trial, &BV_ACTION(bv_mini_side(trial, unit), verb, unit), NULL) ==
           BV_ALLOWED;
}

BvMiniOdds bv_mini_charge_odds(BvPosition *trial, int unit, int target, int facts, gboolean fresh)
{
    const BvMiniUnit kept = *bv_mini_unit(trial, unit);
    declare(trial, unit, target, facts);
    const gboolean free = bv_mini_judge_reaction(trial, target, NULL) == BV_ALLOWED;
    const gboolean evades = free && may(trial, &bv_mini_order_evade, BV_MINI_DO_EVADE, target);
    const gboolean counters =
        free && may(trial, &bv_mini_order_counter, BV_MINI_DO_COUNTER, target);
    *bv_mini_edit_unit(trial, unit) = kept;

    const double passes = free ? bv_mini_chance_of(bv_mini_test_number(trial, target)) : 0;
    const gboolean squares =
        (bv_mini_arm(trial, unit) == BV_ARM_CAVALRY || (facts & FLANKS)) &&
        bv_mini_judge_formation(trial, target, BV_MINI_SQUARE, NULL) == BV_ALLOWED;
    const double chances[BV_MINI_N_ANSWERS] = {
        [BV_MINI_COUNTERS] = counters ? bv_mini_chance_of(bv_mini_house(trial)->counter_charge) : 0,
        [BV_MINI_SQUARES] = squares ? passes : 0,
        [BV_MINI_FACES] = facts & FLANKS ? passes : 0,
    };
    const BvMiniOdds plain =
        bv_mini_answered_odds(trial, unit, target, facts, BV_MINI_STANDS, fresh);
    BvMiniOdds worst = plain;
    for (BvMiniAnswer answer = BV_MINI_COUNTERS; answer < BV_MINI_N_ANSWERS; answer++) {
        if (chances[answer] == 0)
            continue;
        const BvMiniOdds met = bv_mini_answered_odds(trial, unit, target, facts, answer, fresh);
        const double gain = plain.gain + chances[answer] * (met.gain - plain.gain);
        if (gain < worst.gain)
            worst = (BvMiniOdds){gain, plain.wins + chances[answer] * (met.wins - plain.wins)};
    }
    return evades && worst.gain > 0 ? (BvMiniOdds){0, 1} : worst;
}
