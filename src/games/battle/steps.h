/* What the battle's steps share among themselves. */
#pragma once

#include "games/battle/battle.h"
#include "games/battle/board.h"
#include "games/battle/events.h"

extern const BvStepKind bv_at_picks_roll, bv_at_picks_draw;
extern const BvStepKind bv_at_map, bv_at_baseline_roll, bv_at_baseline, bv_at_objective_roll,
    bv_at_objective, bv_at_shift;
extern const BvStepKind bv_at_set_up_roll, bv_at_call, bv_at_place;
extern const BvStepKind bv_at_deal, bv_at_draw, bv_at_keep, bv_at_replace;
extern const BvStepKind bv_at_play, bv_at_command_roll, bv_at_rally;
extern const BvStepKind bv_at_orders, bv_at_order, bv_at_advance;
extern const BvStepKind bv_at_mass_move, bv_at_regroup, bv_at_regroup_roll;
extern const BvStepKind bv_at_rout_roll, bv_at_over;
extern const BvStepKind bv_at_combat, bv_at_strike;
extern const BvStepKind bv_at_react, bv_at_task_check;
extern const BvStepKind bv_at_leader_roll, bv_at_flight, bv_at_gauntlet;
extern const BvStepKind bv_at_ignore, bv_at_retreat, bv_at_retire;
extern const BvStepKind bv_battle_corrections;

#define VERB(name) BV_VERB_BIT(BV_ACT_##name)
#define HANDFUL 12 /* more dice than this are rolled in parts */

static inline BvBattle *battle_of(const BvPosition *position)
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

/* The side that acts first where both do (C5). */
static inline int leading_side(const BvPosition *position)
{
    return MAX(bv_fight_briefing(position->rules)->attacker, 0);
}

/* In a step on top of the combat. */
static inline BvParty *party_of(const BvPosition *position)
{
    return &battle_of(position)->combat.parties[bv_step(position)->count];
}

/* Emits an event that ends with the faces of a roll. */
void bv_battle_emit_roll(BvPosition *position, BvEvent event, const BvAction *roll);
/* "French line infantry (3)", for a prompt. */
char *bv_battle_piece_label(const BvPosition *position, int piece);

/* Each begins a stretch of the game. */
void bv_battle_start(BvPosition *position);
void bv_battle_begin_field(BvPosition *position);
void bv_battle_begin_set_up(BvPosition *position);
void bv_battle_begin_turn(BvPosition *position, int side);
void bv_battle_begin_combat(BvPosition *position, BvCombatKind kind, int target, BvHexes guns);
void bv_battle_end_order(BvPosition *position);
void bv_battle_end_turn(BvPosition *position);
void bv_battle_end(BvPosition *position);
/* C7.2: ends the battle, and gives TRUE, if a side has no units left. */
gboolean bv_battle_check_armies(BvPosition *position);
void bv_battle_concede(BvPosition *position, int side);

/* C6.4: it has an objective still to place, and room for it. */
gboolean bv_battle_lacks_objectives(const BvPosition *position, int side);
/* C6.3: asks for a die a side; gives the winner of that roll, or BV_NONE. */
void bv_battle_ask_scouting(const BvPosition *position, BvQuestion *question);
int bv_battle_scout(BvPosition *position, const BvAction *roll);

void bv_battle_discard(BvPosition *position, int side, BvBattleCard card);
/* How many of a Scout's two cards the side has drawn, and has yet to choose between. */
int bv_battle_count_scouted(const BvPosition *position, int side);
/* A question of the side's own turn is secret while it has pieces face down. */
void bv_battle_ask_orders(const BvPosition *position, BvQuestion *question);

/* Marks a piece as ordered, and the leader with it. */
void bv_battle_mark_ordered(BvPosition *position, int piece);
/* The same, and the card pays for it. */
void bv_battle_give_order(BvPosition *position, int piece);
/* Moves the order's piece, and gives whether it may still battle. */
gboolean bv_battle_march(BvPosition *position, BvOrder *order, int to);
BvVerdict bv_battle_judge_move(const BvPosition *position, const BvOrder *order, int to,
                               GString *why);

/* B3. With no list to add to, `offer` only says whether the unit has a special order. */
gboolean bv_battle_offer_special(const BvPosition *position, int piece, BvOffers *offers);
BvVerdict bv_battle_judge_special(const BvPosition *position, const BvAction *action, GString *why);
void bv_battle_apply_special(BvPosition *position, const BvAction *action);

/* Stages of a combat. Each may push a step. */
void bv_battle_ask_reaction(BvPosition *position);
void bv_battle_risk_leader(BvPosition *position, int party);
void bv_battle_kill_leader(BvPosition *position, int hex);
void bv_battle_drive(BvPosition *position, int party);
/* Takes the loss from the party's unit, and tells of it. */
void bv_battle_wound(BvPosition *position, BvParty *party, int loss);
gboolean bv_battle_combat_is_sound(const BvPosition *position);

gboolean bv_battle_check(const BvPosition *position, GError **error);
void bv_battle_conceal(BvPosition *position, int viewer);
void bv_battle_imagine(BvPosition *position, int viewer, BvRng *rng);
