/* The course of a shot or a melee, and taking the hex (S4, S5). */
#include "games/skirmish/odds.h"
#include "games/skirmish/retreat.h"
#include "games/skirmish/steps.h"
#include "games/skirmish/targets.h"
#include "games/skirmish/trades.h"

/* A step to take, and whose stack is at stake in it. */
typedef struct {
    BvSkirmishStep step;
    BvSkirmishRole role;
} Phase;

#define DEFENDER(step) \
    { \
        BV_SK_AT_##step, BV_SK_DEFENDER \
    }
#define ATTACKER(step) \
    { \
        BV_SK_AT_##step, BV_SK_ATTACKER \
    }

static const Phase in_turn[] = {
    DEFENDER(REACT),       DEFENDER(STRIKE),  DEFENDER(CASUALTY), DEFENDER(LEADER_ROLL),
    DEFENDER(IGNORE),      DEFENDER(RETREAT), ATTACKER(STRIKE),   ATTACKER(CASUALTY),
    ATTACKER(LEADER_ROLL), ATTACKER(RETREAT),
};

/* S5.3 */
static const Phase together[] = {
    DEFENDER(REACT),       DEFENDER(STRIKE),      ATTACKER(STRIKE),
    DEFENDER(CASUALTY),    DEFENDER(LEADER_ROLL), ATTACKER(CASUALTY),
    ATTACKER(LEADER_ROLL), DEFENDER(RETREAT),     ATTACKER(RETREAT),
};

int bv_skirmish_count_phases(const BvSkirmishCombat *combat)
{
    return combat->together ? G_N_ELEMENTS(together) : G_N_ELEMENTS(in_turn);
}

static const Phase *phase_at(const BvSkirmishCombat *combat, int index)
{
    return combat->together ? &together[index] : &in_turn[index];
}

gboolean bv_skirmish_is_phase(const BvSkirmishCombat *combat, int begun, const BvStep *step)
{
    const int phases = bv_skirmish_count_phases(combat);
    if (begun < 1 || begun > phases)
        return FALSE;
    /* Cavalry that falls back skips the rest. */
    if (begun == phases && step->kind == BV_SK_AT_RETREAT)
        return TRUE;
    const Phase *phase = phase_at(combat, begun - 1);
    const int kind = step->kind == BV_SK_AT_TASK_CHECK ? BV_SK_AT_REACT : step->kind;
    return kind == (int)phase->step && step->count == (int)phase->role;
}

static void set_blow(BvPosition *position, BvCombatant *party, const BvSkirmishCount *count)
{
    party->blow = count->blow;
    if (position->events == NULL)
        return;
    BvEvent event = BV_EVENT(BV_SK_EV_DICE, BV_NONE, count->blow.dice, count->blow.flags_only);
    for (int i = 0; i < count->n_items; i++)
        event.args[event.n_args++] = count->items[i];
    bv_emit(position, &event);
}

void bv_skirmish_begin_combat(BvPosition *position, int target, BvCombatKind kind)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    BvSkirmishCombat *combat = &skirmish->combat;
    const BvBlocks there = bv_stack_in(skirmish, target);
    if (kind == BV_MELEE)
        *activation = bv_skirmish_charge(position, activation, target);
    activation->trailer = BV_NONE;
    *combat = (BvSkirmishCombat){.target = (gint8)target, .melee = (gint8)(kind == BV_MELEE)};
    combat->parties[BV_SK_DEFENDER].stack =
        there & ~bv_stack_of_kind(skirmish, there, BV_BLOCK_GUN);
    combat->parties[BV_SK_DEFENDER].hex = (gint8)target;
    combat->parties[BV_SK_ATTACKER].stack = kind == BV_MELEE ? activation->stack : 0;
    combat->parties[BV_SK_ATTACKER].hex = activation->hex;
    add_up(&skirmish->combats, 1);
    BV_EMIT(position, kind == BV_MELEE ? BV_SK_EV_ATTACKED : BV_SK_EV_FIRED, acting(position),
            bv_stack_roster(skirmish, activation->stack), activation->hex, target);
    if (kind == BV_FIRE) {
        BvSkirmishCount count;
        bv_skirmish_count_fire(position, activation, target, &count);
        set_blow(position, &combat->parties[BV_SK_DEFENDER], &count);
        skirmish->turn.fired |= bv_hex_bit(activation->hex);
    }
    bv_step_go(position, BV_SK_AT_COMBAT, acting(position), 0);
}

/* Counts a melee's blow at that party, if there is to be one. */
static gboolean prepare_blow(BvPosition *position, BvSkirmishRole role)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvCombatant *target = &skirmish->combat.parties[role];
    const BvCombatant *striker = &skirmish->combat.parties[!role];
    BvSkirmishCount count;
    if (!skirmish->combat.melee)
        return role == BV_SK_DEFENDER && target->stack != 0;
    if (target->stack == 0 || striker->driven || bv_stack_troops(skirmish, striker->stack) == 0)
        return FALSE;
    if (role == BV_SK_ATTACKER)
        BV_EMIT(position, BV_SK_EV_STRUCK_BACK, side_in_role(position, BV_SK_DEFENDER),
                bv_stack_roster(skirmish, striker->stack), striker->hex, target->hex);
    bv_skirmish_count_melee(position, striker, target, &count);
    set_blow(position, target, &count);
    return TRUE;
}

/* Wagons ignore flags. A leader that a melee leaves alone gives way. */
static gboolean prepare_retreat(const BvSkirmish *skirmish, BvCombatant *party, BvSkirmishRole role)
{
    if (bv_stack_of_kind(skirmish, party->stack, BV_BLOCK_WAGON) != 0)
        party->blow.flags = 0;
    else if (skirmish->combat.melee && role == BV_SK_DEFENDER &&
             bv_stack_troops(skirmish, party->stack) == 0)
        party->blow.flags = MAX(party->blow.flags, 1);
    return party->stack != 0 && party->blow.flags > 0;
}

static gboolean is_due(BvPosition *position, const Phase *phase)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvCombatant *party = &skirmish->combat.parties[phase->role];
    switch (phase->step) {
    case BV_SK_AT_REACT:
        return skirmish->combat.melee &&
               bv_skirmish_may_react(skirmish, party->stack, skirmish->activation.stack);
    case BV_SK_AT_STRIKE:
        return prepare_blow(position, phase->role);
    case BV_SK_AT_IGNORE:
        return party->blow.may_ignore && party->stack != 0 &&
               bv_stack_of_kind(skirmish, party->stack, BV_BLOCK_WAGON) == 0;
    case BV_SK_AT_RETREAT:
        return prepare_retreat(skirmish, party, phase->role);
    default:
        return TRUE;
    }
}

static void end_combat(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const BvCombatant *attackers = &skirmish->combat.parties[BV_SK_ATTACKER];
    const gboolean won = bv_skirmish_owner(skirmish, skirmish->combat.target) == BV_NONE &&
                         !attackers->driven && bv_stack_troops(skirmish, attackers->stack) != 0;
    const int target = skirmish->combat.target;
    skirmish->activation.stack = attackers->stack;
    skirmish->combat = BV_NO_SKIRMISH_COMBAT;
    if (won && !bv_skirmish_is_settled(position)) {
        skirmish->combat.target = (gint8)target;
        bv_step_go(position, BV_SK_AT_TAKE, skirmish->turn.side, 0);
    } else {
        bv_skirmish_end_activation(position);
    }
}

static gboolean run_combat(BvPosition *position)
{
    const BvSkirmishCombat *combat = &skirmish_of(position)->combat;
    if (bv_step(position)->count >= bv_skirmish_count_phases(combat)) {
        end_combat(position);
        return TRUE;
    }
    const Phase *phase = phase_at(combat, bv_step(position)->count++);
    /* The enemy rolls at a stack, and picks its losses (S6). */
    const gboolean own = phase->step == BV_SK_AT_REACT || phase->step >= BV_SK_AT_IGNORE;
    if (is_due(position, phase))
        bv_step_push(position, (int)phase->step,
                     side_in_role(position, own ? phase->role : !phase->role), (int)phase->role);
    return TRUE;
}

const BvStepKind bv_sk_combat = {.id = "combat", .run = run_combat};

static char *prompt_react(const BvPosition *position)
{
    return g_strdup_printf(_("%s cavalry in %s to stand, or try to fall back"),
                           acting_name(position), bv_hex_name(party_at_stake(position)->hex));
}

static BvVerdict judge_react(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvCombatant *party = party_at_stake(position);
    const int blocks = bv_hexes_count(bv_stack_troops(skirmish_of(position), party->stack));
    const int toll = action->verb == BV_SK_FALL_BACK
                         ? bv_skirmish_retreat_toll(position, action->side, party->hex, blocks,
                                                    bv_skirmish_numbers(position)->fall_back)
                         : 0;
    return toll == 0
               ? BV_ALLOWED
               : BV_WARN(why, "S7",
                         ngettext("It has no clear way back: falling back would cost %d block.",
                                  "It has no clear way back: falling back would cost %d blocks.",
                                  (gulong)toll),
                         toll);
}

static void offer_react(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_STAND));
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_FALL_BACK));
}

static void apply_react(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_SK_FALL_BACK) {
        bv_step_go(position, BV_SK_AT_TASK_CHECK, action->side, BV_SK_DEFENDER);
        return;
    }
    skirmish_of(position)->combat.together = TRUE;
    BV_EMIT(position, BV_SK_EV_TOGETHER, action->side, party_at_stake(position)->hex);
    bv_step_pop(position);
}

const BvStepKind bv_sk_react = {
    .id = "react",
    .verbs = VERB(STAND) | VERB(FALL_BACK),
    .prompt = prompt_react,
    .judge = judge_react,
    .offer = offer_react,
    .apply = apply_react,
};

static void ask_task_check(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_SK_ROLL, &bv_d6, 1);
}

static char *prompt_task_check(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll %d or more to fall back"), acting_name(position),
                           bv_skirmish_task_number(position));
}

static void apply_task_check(BvPosition *position, const BvAction *roll)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int number = bv_skirmish_task_number(position);
    BV_EMIT(position, BV_SK_EV_TASK_CHECK, acting(position), party_at_stake(position)->hex, number,
            roll->args[0] >= number, roll->args[0]);
    if (roll->args[0] < number) {
        bv_step_pop(position);
        return;
    }
    party_at_stake(position)->blow.flags = bv_skirmish_numbers(position)->fall_back;
    skirmish->steps.stack[0].count = (gint16)bv_skirmish_count_phases(&skirmish->combat);
    bv_step_go(position, BV_SK_AT_RETREAT, acting(position), BV_SK_DEFENDER);
}

const BvStepKind bv_sk_task_check = {
    .id = "task-check",
    .ask = ask_task_check,
    .prompt = prompt_task_check,
    .apply = apply_task_check,
};

static void ask_strike(const BvPosition *position, BvQuestion *question)
{
    ask_battle_dice(question, party_at_stake(position)->blow.dice);
}

static char *prompt_strike(const BvPosition *position)
{
    const BvCombatant *party = party_at_stake(position);
    return g_strdup_printf(ngettext("%s to roll %d die against %s", "%s to roll %d dice against %s",
                                    (gulong)party->blow.dice),
                           acting_name(position), party->blow.dice, bv_hex_name(party->hex));
}

static void apply_strike(BvPosition *position, const BvAction *roll)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvCombatant *party = party_at_stake(position);
    BvBlow *blow = &party->blow;
    BvSkirmishSide *own = &skirmish->sides[acting(position)];
    int faces[BV_N_SYMBOLS];
    for (int i = 0; i < BV_N_SYMBOLS; i++)
        faces[i] = bv_roll_count(roll, BV_FACE_INFANTRY + i);
    bv_blow_score(skirmish, blow, party->stack, faces);
    const int rolled = blow->infantry + blow->cavalry + blow->sabres;
    add_up(&own->dice, roll->n_args);
    add_up(&own->hits, rolled);
    add_up(&own->expected, roll->n_args * bv_blow_sides(skirmish, blow, party->stack));
    if (blow->hits > 0)
        party->leaders_at_risk =
            bv_stack_of_kind(skirmish, bv_blocks_in(skirmish, party->hex), BV_BLOCK_LEADER);
    EMIT_ROLL(position, roll, BV_SK_EV_ROLLED, acting(position), party->hex);
    BV_EMIT(position, BV_SK_EV_SCORED, party->hex, blow->hits, blow->flags, rolled > blow->hits);
    bv_step_pop(position);
}

const BvStepKind bv_sk_strike = {
    .id = "strike",
    .ask = ask_strike,
    .prompt = prompt_strike,
    .apply = apply_strike,
};

static char *prompt_take(const BvPosition *position)
{
    return g_strdup_printf(_("%s may take %s"), acting_name(position),
                           bv_hex_name(skirmish_of(position)->combat.target));
}

static BvBlocks takers(const BvPosition *position, const BvAction *action)
{
    return bv_stack_named(skirmish_of(position), skirmish_of(position)->activation.stack, action,
                          0);
}

static BvVerdict judge_take(const BvPosition *position, const BvAction *action, GString *why)
{
    return takers(position, action) != 0
               ? BV_ALLOWED
               : BV_REFUSE(why, "S5.4", _("Those blocks are not in the winning stack."));
}

static void offer_take(const BvPosition *position, int side, BvOffers *offers)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    BvBlocks choices[BV_MAX_CHOICES];
    const int count = bv_stack_choices(skirmish, skirmish->activation.stack, choices);
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_TAKE));
    for (int i = 0; i < count; i++) {
        const BvAction some = bv_stack_action(skirmish, BV_ACTION(side, BV_SK_TAKE), choices[i]);
        if (choices[i] != skirmish->activation.stack)
            bv_offers_add(offers, &some);
    }
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_HOLD));
}

static gboolean earns_advance(const BvSkirmish *skirmish, BvBlocks stack, int hex)
{
    const BvHexes features = bv_map_covered(&skirmish->map) | bv_map_fortified(&skirmish->map);
    return bv_stack_of_kind(skirmish, stack, BV_BLOCK_LEADER) != 0 ||
           (bv_stack_cavalry(skirmish, stack) == stack && !bv_hexes_has(features, hex));
}

static void apply_take(BvPosition *position, const BvAction *action)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvActivation *activation = &skirmish->activation;
    const int hex = skirmish->combat.target;
    const BvBlocks stack = takers(position, action);
    skirmish->combat = BV_NO_SKIRMISH_COMBAT;
    if (action->verb == BV_SK_HOLD) {
        bv_skirmish_end_activation(position);
        return;
    }
    BV_EMIT(position, BV_SK_EV_TOOK, action->side, bv_stack_roster(skirmish, stack),
            activation->hex, hex);
    bv_activation_leave(position, activation, activation->stack & ~stack);
    activation->hex = (gint8)hex;
    activation->phase = BV_SK_WON;
    activation->stopped = TRUE;
    activation->advances = (gint8)earns_advance(skirmish, stack, hex);
    bv_skirmish_put(skirmish, stack, hex);
    bv_skirmish_pick_up(position, stack, hex);
    bv_step_go(position, BV_SK_AT_ORDERS, action->side, 0);
}

const BvStepKind bv_sk_take = {
    .id = "take",
    .verbs = VERB(TAKE) | VERB(HOLD),
    .prompt = prompt_take,
    .judge = judge_take,
    .offer = offer_take,
    .apply = apply_take,
};
