/* The good orders that a turn allows, each with what it would gain. `recruit` gives the best one; a
 * search can build whole turns from them. All are for the turn that the outlook's board has. */
#pragma once

#include "ai/battle/outlook.h"

typedef struct {
    float gain;
    BvBattleVerb verb; /* of its first action; BV_ACT_HOLD for nothing worth doing */
    int piece;
    int to;      /* where the piece ends its move, or BV_NONE */
    int target;  /* the hex that it then attacks, or BV_NONE */
    int with[2]; /* the other units of a special order, or BV_NONE */
} BvPlan;

#define BV_MAX_PLANS (3 * BV_MAX_ENTRIES)

typedef struct {
    int count;
    BvPlan of[BV_MAX_PLANS]; /* the best first */
} BvPlans;

typedef enum { BV_PLAN_ANYTHING, BV_PLAN_NO_BATTLE } BvPlanScope;

/* Sets the trial board at the giving of this turn's orders. */
void bv_plans_suppose(BvOutlook *outlook, const BvTurn *turn);

/* The best that a piece on the board can do with what is left of an order. */
BvPlan bv_plan_order(BvOutlook *outlook, const BvOrder *order, BvPlanScope scope);
/* The best plan of each piece that the turn reaches, and the special orders worth giving. */
void bv_plans_list(BvOutlook *outlook, BvPlanScope scope, BvPlans *plans);

/* The gain of giving the best of the plans that this turn can pay for. `spared` is a piece that is
 * to have no order, or BV_NONE. */
float bv_plans_worth(const BvOutlook *outlook, const BvPlans *plans, BvTurn turn, int spared);

BvAction bv_plan_action(const BvPlan *plan, int side);
