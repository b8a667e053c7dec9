/* What the skirmish's steps share among themselves. */
#pragma once

#include "games/skirmish/events.h"
#include "games/skirmish/skirmish.h"

extern const BvStepKind bv_sk_map, bv_sk_forces;
extern const BvStepKind bv_sk_objective_roll, bv_sk_objective, bv_sk_edge_roll, bv_sk_edge;
extern const BvStepKind bv_sk_place;
extern const BvStepKind bv_sk_card, bv_sk_assault, bv_sk_activate;
extern const BvStepKind bv_sk_wake_roll, bv_sk_step_out, bv_sk_charge_roll, bv_sk_reinforce_roll;
extern const BvStepKind bv_sk_closing_roll, bv_sk_over;
extern const BvStepKind bv_sk_order_dice, bv_sk_orders;
extern const BvStepKind bv_sk_combat, bv_sk_react, bv_sk_task_check, bv_sk_strike, bv_sk_take;
extern const BvStepKind bv_sk_casualty, bv_sk_toll, bv_sk_crew_roll, bv_sk_leader_roll;
extern const BvStepKind bv_sk_ignore, bv_sk_retreat;
extern const BvStepKind bv_skirmish_corrections;

#define VERB(name) BV_VERB_BIT(BV_SK_##name)
#define BV_SK_MOST_TURNS 9999
#define BV_SK_MOST_COUNTED 1000000

static inline BvSkirmish *skirmish_of(const BvPosition *position)
{
    return position->state;
}

static inline int acting(const BvPosition *position)
{
    return bv_step(position)->side;
}

static inline const char *acting_name(const BvPosition *position)
{
    return bv_side_name(position->rules, acting(position));
}

static inline int side_in_role(const BvPosition *position, BvSkirmishRole role)
{
    const int attacker = skirmish_of(position)->turn.side;
    return role == BV_SK_ATTACKER ? attacker : bv_enemy(attacker);
}

/* For a step above a combat. */
static inline BvCombatant *party_at_stake(const BvPosition *position)
{
    return &skirmish_of(position)->combat.parties[bv_step(position)->count];
}

static inline void add_up(gint32 *total, int more)
{
    *total = MIN(*total + more, BV_SK_MOST_COUNTED);
}

static inline void ask_battle_dice(BvQuestion *question, int count)
{
    bv_ask_roll(question, BV_SK_ROLL, &bv_battle_die, count);
}

/* Emits the event with the roll's faces added. */
void bv_skirmish_emit_roll(BvPosition *position, BvEvent event, const BvAction *roll);
#define EMIT_ROLL(position, roll, what, ...) \
    ((position)->events != NULL \
         ? bv_skirmish_emit_roll((position), BV_EVENT(what, BV_NONE, __VA_ARGS__), (roll)) \
         : (void)0)

int bv_roll_count(const BvAction *roll, BvFace face);

void bv_skirmish_start(BvPosition *position);
void bv_skirmish_begin_field(BvPosition *position);
void bv_skirmish_begin_placing(BvPosition *position);
void bv_skirmish_begin_turn(BvPosition *position, int side);
void bv_skirmish_end_turn(BvPosition *position);
void bv_skirmish_end(BvPosition *position);
void bv_skirmish_outcome(const BvPosition *position, BvOutcome *outcome);
gboolean bv_skirmish_check(const BvPosition *position, GError **error);

/* Counts one activation of these blocks against the card. */
void bv_skirmish_spend_activation(BvPosition *position, BvBlocks stack, guint arms);
void bv_skirmish_begin_wake(BvPosition *position, int hex, int figure);
void bv_skirmish_end_activation(BvPosition *position);
void bv_skirmish_begin_combat(BvPosition *position, int target, BvCombatKind kind);
int bv_skirmish_count_phases(const BvSkirmishCombat *combat);
/* Whether that step can be the one in hand, when so many of the combat's phases have begun. */
gboolean bv_skirmish_is_phase(const BvSkirmishCombat *combat, int begun, const BvStep *step);

/* S10. */
void bv_skirmish_pick_up(BvPosition *position, BvBlocks stack, int hex);
void bv_skirmish_drop(BvPosition *position, BvBlocks stack, int hex);
