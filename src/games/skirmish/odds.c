#include "games/skirmish/odds.h"

#include "games/skirmish/board.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/retreat.h"
#include "games/skirmish/stack.h"
#include "games/skirmish/targets.h"

#define MOST_REMNANTS 8 /* the parts of three blocks */
#define UNKNOWN (-1)

/* One stack under one blow. */
typedef struct {
    const BvPosition *position;
    BvCombatant party;
    BvBlocks losable; /* its troops or its wagon */
    int blocks;
    gboolean routs_leader; /* it is a melee's defender, so a leader left alone gives way */
    BvRisk *risk;
    gint8 tolls[BV_HEX_ROOM + 1][BV_SK_MOST_DICE + 1];
    int n_remnants; /* what may still stand in the hex */
    BvBlocks remnants[MOST_REMNANTS];
    double chances[MOST_REMNANTS];
} Ordeal;

/* One thing that a blow can do. */
typedef struct {
    BvBlocks lost;
    int flags;
    double chance;
} Fate;

typedef struct {
    int count;
    Fate of[MOST_REMNANTS * (BV_SK_MOST_DICE + 1)];
} Fates;

int bv_skirmish_task_number(const BvPosition *position)
{
    return bv_skirmish_numbers(position)->task_check +
           bv_skirmish_rules(position->rules)->difficulty;
}

static void begin_ordeal(Ordeal *self, const BvPosition *position, const BvCombatant *party,
                         BvRisk *risk)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    *self = (Ordeal){position, *party, .risk = risk};
    self->losable = party->stack & ~bv_stack_of_kind(skirmish, party->stack, BV_BLOCK_LEADER);
    self->blocks = MIN(bv_hexes_count(self->losable), BV_HEX_ROOM);
    for (int blocks = 0; blocks <= BV_HEX_ROOM; blocks++)
        for (int flags = 0; flags <= BV_SK_MOST_DICE; flags++)
            self->tolls[blocks][flags] = flags > 0 ? UNKNOWN : 0;
}

static void add_remnant(Ordeal *self, BvBlocks stack, double chance)
{
    int i = 0;
    while (i < self->n_remnants && self->remnants[i] != stack)
        i++;
    if (i == MOST_REMNANTS)
        return;
    self->n_remnants = MAX(self->n_remnants, i + 1);
    self->remnants[i] = stack;
    self->chances[i] += chance;
}

static void suffer(Ordeal *self, BvBlocks lost, int flags, double chance)
{
    const BvSkirmish *skirmish = bv_skirmish(self->position);
    const int side = skirmish->blocks[bv_hexes_first(self->party.stack)].side;
    const int hex = self->party.hex;
    BvBlocks left = self->losable & ~lost;
    const int blocks = MIN(bv_hexes_count(left), BV_HEX_ROOM);
    if (bv_stack_of_kind(skirmish, left, BV_BLOCK_WAGON) != 0)
        flags = 0;
    else if (self->blocks == 0 && self->routs_leader)
        flags = MAX(flags, 1);
    gint8 *toll = &self->tolls[blocks][flags];
    if (*toll == UNKNOWN)
        *toll = (gint8)bv_skirmish_retreat_toll(self->position, side, hex, blocks, flags);
    const gboolean dead = self->blocks > 0 && blocks == *toll;
    const gboolean driven =
        !dead && flags > 0 && bv_skirmish_ways_back(self->position, side, hex) != 0;
    const int loss = self->blocks - blocks + *toll;
    self->risk->losses[loss] += chance;
    self->risk->mean_loss += loss * chance;
    self->risk->destroyed += dead ? chance : 0;
    self->risk->driven += driven ? chance : 0;
    for (int i = 0; i < *toll && !dead && !driven; i++)
        left &= ~bv_block_bit(bv_skirmish_dearest(skirmish, left));
    if (!dead && !driven)
        add_remnant(self, left, chance);
}

static void add_fate(Fates *fates, Fate fate)
{
    Fate *known = fates->of;
    while (known < fates->of + fates->count &&
           (known->lost != fate.lost || known->flags != fate.flags))
        known++;
    if (known < fates->of + fates->count)
        known->chance += fate.chance;
    else
        fates->of[fates->count++] = fate;
}

/* Goes through every count of the faces from `at` on. The last takes the dice that are left. */
static void roll_faces(const Ordeal *self, const BvBlow *blow, int faces[BV_N_SYMBOLS], int at,
                       int dice, double chance, Fates *fates)
{
    static const double sides[BV_N_SYMBOLS] = {2 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0};
    if (at == BV_N_SYMBOLS) {
        const BvSkirmish *skirmish = bv_skirmish(self->position);
        BvBlow scored = *blow;
        bv_blow_score(skirmish, &scored, self->party.stack, faces);
        add_fate(fates, (Fate){bv_blow_casualties(skirmish, scored, self->party.stack),
                               scored.flags - scored.may_ignore, chance});
        return;
    }
    for (int count = 0; count <= dice; count++) {
        faces[at] = count;
        if (at < BV_N_SYMBOLS - 1 || count == dice)
            roll_faces(self, blow, faces, at + 1, dice - count, chance, fates);
        chance *= sides[at] * (dice - count) / (count + 1);
    }
}

static void list_fates(const Ordeal *self, const BvBlow *blow, Fates *fates)
{
    int faces[BV_N_SYMBOLS] = {0};
    fates->count = 0;
    roll_faces(self, blow, faces, 0, blow->dice, 1, fates);
}

static void suffer_all(Ordeal *self, const Fates *fates, double chance)
{
    for (const Fate *fate = fates->of; fate < fates->of + fates->count; fate++)
        suffer(self, fate->lost, fate->flags, fate->chance * chance);
}

static void strike(Ordeal *self, const BvBlow *blow, double chance)
{
    Fates fates;
    list_fates(self, blow, &fates);
    suffer_all(self, &fates, chance);
}

/* The first of the cheapest, or BV_NONE. */
static int best_step(const BvPosition *position, int side, int hex, int blocks, int flags)
{
    int best = BV_NONE;
    int least = G_MAXINT;
    BV_EACH_HEX (next, bv_skirmish_ways_back(position, side, hex)) {
        const int cost = 2 * bv_skirmish_step_toll(position, side, next, blocks, flags) +
                         bv_skirmish_step_costs(bv_skirmish(position), side, blocks, next);
        best = cost < least ? next : best;
        least = MIN(least, cost);
    }
    return best;
}

/* Takes the party's losses off the trial board, and drives the rest back. */
static void play_out(BvPosition *trial, const BvCombatant *party, const Fate *fate)
{
    BvSkirmish *skirmish = trial->state;
    const int side = bv_skirmish_owner(skirmish, party->hex);
    BvBlocks stack = party->stack & ~fate->lost;
    int hex = (int)party->hex;
    int flags = MAX(fate->flags, bv_stack_troops(skirmish, stack) == 0);
    bv_skirmish_put(skirmish, fate->lost, BV_SK_LOST);
    while (flags > 0 && stack != 0) {
        const BvBlocks troops = bv_stack_troops(skirmish, stack);
        const int blocks = bv_hexes_count(troops);
        const int next = best_step(trial, side, hex, blocks, flags);
        const gboolean costs =
            next == BV_NONE || bv_skirmish_step_costs(skirmish, side, blocks, next);
        const BvBlocks toll = costs ? bv_blocks_first(troops != 0 ? troops : stack) : 0;
        flags -= next == BV_NONE || !costs;
        hex = next != BV_NONE ? next : hex;
        stack &= ~toll;
        bv_skirmish_put(skirmish, toll, BV_SK_LOST);
        bv_skirmish_put(skirmish, stack, hex);
    }
}

static void suffer_on(const BvPosition *trial, const Ordeal *self, const Fates *fates,
                      double chance)
{
    Ordeal there;
    begin_ordeal(&there, trial, &self->party, self->risk);
    there.routs_leader = self->routs_leader;
    suffer_all(&there, fates, chance);
}

/* S5.3: both lose their blocks, then the defenders retreat, then the attackers. So each one's way
 * back depends on what has become of the other. */
static void strike_together(Ordeal *defence, const Ordeal *attack, const BvSkirmishCount *counts)
{
    const BvSkirmish *skirmish = bv_skirmish(defence->position);
    BvSkirmish state = *skirmish;
    BvPosition trial = {defence->position->rules, &state, NULL};
    Fates defenders;
    Fates attackers;
    double wiped_out = 0;
    list_fates(defence, &counts[BV_SK_DEFENDER].blow, &defenders);
    list_fates(attack, &counts[BV_SK_ATTACKER].blow, &attackers);
    for (const Fate *fate = attackers.of; fate < attackers.of + attackers.count; fate++)
        wiped_out += fate->lost == attack->losable ? fate->chance : 0;
    suffer_all(defence, &defenders, 1 - wiped_out);
    bv_skirmish_put(&state, attack->losable, BV_SK_LOST);
    suffer_on(&trial, defence, &defenders, wiped_out);
    for (const Fate *fate = defenders.of; fate < defenders.of + defenders.count; fate++) {
        state = *skirmish;
        play_out(&trial, &defence->party, fate);
        suffer_on(&trial, attack, &attackers, fate->chance);
    }
}

static void strike_back(const Ordeal *defence, Ordeal *attack, BvBlocks stack, double chance)
{
    const BvCombatant striker = {stack, .hex = defence->party.hex};
    BvSkirmishCount count;
    if (bv_stack_troops(bv_skirmish(attack->position), stack) == 0)
        return;
    bv_skirmish_count_melee(attack->position, &striker, &attack->party, &count);
    strike(attack, &count.blow, chance);
}

static void forecast_melee(Ordeal *defence, Ordeal *attack, BvSkirmishAnswer answer,
                           BvSkirmishForecast *forecast)
{
    const BvPosition *position = defence->position;
    const double escapes =
        answer == BV_SK_FALLING_BACK ? CLAMP(7 - bv_skirmish_task_number(position), 0, 6) / 6.0 : 0;
    bv_skirmish_count_melee(position, &attack->party, &defence->party,
                            &forecast->counts[BV_SK_DEFENDER]);
    bv_skirmish_count_melee(position, &defence->party, &attack->party,
                            &forecast->counts[BV_SK_ATTACKER]);
    forecast->strikes_back = bv_stack_troops(bv_skirmish(position), defence->party.stack) != 0;
    defence->routs_leader = TRUE;
    if (answer == BV_SK_TOGETHER) {
        strike_together(defence, attack, forecast->counts);
        return;
    }
    strike(defence, &forecast->counts[BV_SK_DEFENDER].blow, 1 - escapes);
    for (int i = 0; i < defence->n_remnants; i++)
        strike_back(defence, attack, defence->remnants[i], defence->chances[i]);
    if (escapes > 0)
        suffer(defence, 0, bv_skirmish_numbers(position)->fall_back, escapes);
}

void bv_skirmish_forecast(const BvPosition *position, const BvActivation *activation, int target,
                          BvCombatKind kind, BvSkirmishAnswer answer, BvSkirmishForecast *forecast)
{
    BvSkirmish state = *bv_skirmish(position);
    const BvPosition trial = {position->rules, &state, NULL};
    if (state.blocks[bv_hexes_first(activation->stack)].where != activation->hex)
        bv_skirmish_put(&state, activation->stack, activation->hex);
    const BvBlocks there = bv_stack_in(&state, target);
    const BvCombatant defenders = {there & ~bv_stack_of_kind(&state, there, BV_BLOCK_GUN),
                                   .hex = (gint8)target};
    Ordeal defence;
    Ordeal attack;
    *forecast = (BvSkirmishForecast){0};
    begin_ordeal(&defence, &trial, &defenders, &forecast->risks[BV_SK_DEFENDER]);
    if (kind == BV_FIRE) {
        bv_skirmish_count_fire(&trial, activation, target, &forecast->counts[BV_SK_DEFENDER]);
        strike(&defence, &forecast->counts[BV_SK_DEFENDER].blow, 1);
    } else {
        const BvCombatant attackers = {bv_skirmish_charge(&trial, activation, target).stack,
                                       .hex = activation->hex};
        begin_ordeal(&attack, &trial, &attackers, &forecast->risks[BV_SK_ATTACKER]);
        forecast_melee(&defence, &attack, answer, forecast);
    }
    double *unharmed = forecast->risks[BV_SK_ATTACKER].losses;
    unharmed[0] = 1;
    for (int loss = 1; loss <= BV_HEX_ROOM; loss++)
        unharmed[0] -= unharmed[loss];
}

BvSkirmishAnswer bv_skirmish_best_answer(const BvPosition *position, const BvActivation *activation,
                                         int target)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    double costs[2];
    if (!bv_skirmish_may_react(skirmish, bv_stack_in(skirmish, target),
                               bv_skirmish_charge(position, activation, target).stack))
        return BV_SK_IN_TURN;
    for (int i = 0; i < 2; i++) {
        BvSkirmishForecast forecast;
        bv_skirmish_forecast(position, activation, target, BV_MELEE, BV_SK_TOGETHER + i, &forecast);
        costs[i] =
            forecast.risks[BV_SK_DEFENDER].mean_loss - forecast.risks[BV_SK_ATTACKER].mean_loss;
    }
    return costs[0] <= costs[1] ? BV_SK_TOGETHER : BV_SK_FALLING_BACK;
}
