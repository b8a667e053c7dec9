/* What the floor game's steps share. */
#pragma once

#include "games/floor/events.h"
#include "games/floor/ground.h"
#include "games/floor/text.h"
#include "kit/dice.h"

extern const BvField bv_floor_option_fields[];
extern const BvField bv_floor_rules_fields[];

extern const BvStepKind bv_floor_at_set_up, bv_floor_at_first, bv_floor_at_turn, bv_floor_at_throw,
    bv_floor_at_flight, bv_floor_at_fallen, bv_floor_at_attack, bv_floor_at_defence,
    bv_floor_at_stop, bv_floor_at_over, bv_floor_corrections;

gboolean bv_floor_check_options(const BvRules *rules, GError **error);
gboolean bv_floor_prepare(BvRules *rules, GError **error);
void bv_floor_start(BvPosition *position);
gboolean bv_floor_check(const BvPosition *position, GError **error);

/* The step's side decides: on a real floor, by saying what it did there. */
void bv_floor_ask(const BvPosition *position, BvQuestion *question);
/* Refuses what belongs to the other way of playing. */
BvVerdict bv_floor_judge_venue(const BvPosition *position, gboolean real, GString *why);

/* The x, y and facing that follow an action's first argument. */
static inline BvPose bv_floor_action_pose(const BvAction *action)
{
    return (BvPose){(gint16)action->args[1], (gint16)action->args[2], (gint16)action->args[3]};
}

void bv_floor_begin_fight(BvPosition *position, int foe);
void bv_floor_score(BvPosition *position, int side, BvFloorDeed deed, int piece);
/* Takes figures away, closes the unit up and scores for its enemy. */
void bv_floor_lose(BvPosition *position, int unit, int figures);
/* Marks the active unit. The game ends if a team has no troops left. */
void bv_floor_end_turn(BvPosition *position);
void bv_floor_end_game(BvPosition *position, BvFloorEnding ending);
