/* What the geometry says of a shot or a charge: the questions that an umpire would ask. */
#pragma once

#include "games/miniatures/dice.h"

typedef struct {
    int facts;
    int range;
    BvAspect face; /* of the firer */
    BvXY from;
    BvXY to;
} BvMiniAim;

typedef struct {
    int facts;
    int cost;
    BvAspect aspect;      /* the face that it strikes */
    BvMiniStance contact; /* of the charger */
} BvMiniCharge;

/* Its weapon's ranges; NULL if it has no fire dice as it stands. */
const BvWeaponNumbers *bv_mini_ranges(const BvPosition *position, int unit);
/* The facts among an action's arguments, from that one on. */
int bv_mini_facts_given(const BvAction *action, int first);

/* Whether the unit can fire at all now. */
BvVerdict bv_mini_judge_firer(const BvPosition *position, int unit, GString *why);
/* On screen: range, arc and sight alone. The aim is filled in if it is allowed. */
BvVerdict bv_mini_aim(const BvPosition *position, int unit, int target, BvMiniAim *aim,
                      GString *why);
/* All that decides a shot in either way of playing, but for the step. */
BvVerdict bv_mini_judge_shot(const BvPosition *position, int unit, int target, GString *why);

/* Whether the unit can charge at all now. */
BvVerdict bv_mini_judge_charger(const BvPosition *position, int unit, GString *why);
/* On screen: arc, sight, reach, a free face and a clear way. It is filled in if it is allowed. */
BvVerdict bv_mini_plan_charge(const BvPosition *position, int unit, int target,
                              BvMiniCharge *charge, GString *why);

/* The last three alone, against that face. */
BvVerdict bv_mini_reach_face(const BvPosition *position, int unit, int target, BvAspect face,
                             BvMiniCharge *charge, GString *why);
/* Whether the target has such an obstacle, or the unit needs none (V3). */
BvVerdict bv_mini_judge_obstacle(const BvPosition *position, int unit, int facts, GString *why);
/* The way in which a defender sees its attacker. */
int bv_mini_facts_reversed(int facts);
/* The nearest point of the target that is in the arc and in sight of that footprint, and within
 * `reach` of it. A unit that turns freely may be given an arc of 0, for all round. */
BvVerdict bv_mini_sight(const BvPosition *position, int unit, const BvRect *front, int arc,
                        int target, int reach, BvMiniAim *aim, GString *why);
/* The cover, obstacle, slope and flank of a target, from there. */
int bv_mini_target_facts(const BvPosition *position, BvXY from, int target, BvAspect face);

/* The fire as that charge closes: the charger's, then the target's. One that cannot has no dice. */
void bv_mini_count_charge_fire(const BvPosition *position, int mover, int defender,
                               const BvMiniCharge *charge, BvMiniThrow throws[2]);

/* M1.4: whether another unit than this holds that face of the target. */
gboolean bv_mini_face_is_taken(const BvPosition *position, int target, BvAspect face, int unit);
BvVerdict bv_mini_judge_face(const BvPosition *position, int target, BvAspect face, int unit,
                             GString *why);
/* Sets the unit square against that face, if there is room. */
gboolean bv_mini_seat(const BvPosition *position, int unit, int target, BvAspect face,
                      BvMiniStance *stance);
/* At a table: the face that the facts name, and of the two flanks a free one. */
BvAspect bv_mini_face_named(const BvPosition *position, int target, int facts, int unit);
