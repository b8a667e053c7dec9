/* The hex battle (docs/battle-rules.md): its verbs and steps, and what may be asked of it. */
#pragma once

#include "games/battle/state.h"

typedef enum {
    BV_ACT_ROLL,
    BV_ACT_DRAW,
    BV_ACT_PICK,
    BV_ACT_MAP,
    BV_ACT_BASELINE,
    BV_ACT_OBJECTIVE,
    BV_ACT_SHIFT,
    BV_ACT_CALL,
    BV_ACT_PLACE,
    BV_ACT_KEEP,
    BV_ACT_PLAY,
    BV_ACT_RALLY,
    BV_ACT_MOVE,
    BV_ACT_FIRE,
    BV_ACT_MELEE,
    BV_ACT_COMBINE,
    BV_ACT_LEAVE_SQUARE,
    BV_ACT_SWAP,
    BV_ACT_MASS_MOVE,
    BV_ACT_REGROUP,
    BV_ACT_HOLD,
    BV_ACT_STAND, /* and the other reactions, in the order of BvReaction */
    BV_ACT_FIRST_STRIKE,
    BV_ACT_SQUARE,
    BV_ACT_RETIRE,
    BV_ACT_COUNTER_CHARGE,
    BV_ACT_IGNORE,
    BV_ACT_RETREAT,
    BV_ACT_ADVANCE,
    BV_ACT_DONE,
    BV_ACT_CONCEDE,
    BV_MEND_STRENGTH,
    BV_MEND_RELOCATE,
    BV_MEND_SQUARE,
    BV_MEND_CARDS,
    BV_N_BATTLE_VERBS,
} BvBattleVerb;

typedef enum {
    BV_AT_PICKS_ROLL,
    BV_AT_PICKS_DRAW,
    BV_AT_MAP,
    BV_AT_BASELINE_ROLL,
    BV_AT_BASELINE,
    BV_AT_OBJECTIVE_ROLL,
    BV_AT_OBJECTIVE,
    BV_AT_SHIFT,
    BV_AT_SET_UP_ROLL,
    BV_AT_CALL,
    BV_AT_PLACE,
    BV_AT_DEAL,
    BV_AT_DRAW,
    BV_AT_KEEP,
    BV_AT_PLAY,
    BV_AT_COMMAND_ROLL,
    BV_AT_RALLY,
    BV_AT_ORDERS,
    BV_AT_ORDER,
    BV_AT_MASS_MOVE,
    BV_AT_REGROUP,
    BV_AT_REGROUP_ROLL,
    BV_AT_ADVANCE,
    BV_AT_ROUT_ROLL,
    BV_AT_OVER,
    BV_AT_COMBAT, /* the steps after it stand on top of it; their count is the party concerned */
    BV_AT_REACT,
    BV_AT_REPLACE,
    BV_AT_TASK_CHECK,
    BV_AT_STRIKE,
    BV_AT_LEADER_ROLL,
    BV_AT_FLIGHT,
    BV_AT_GAUNTLET,
    BV_AT_IGNORE,
    BV_AT_RETREAT,
    BV_AT_RETIRE,
    BV_N_BATTLE_STEPS,
} BvBattleStep;

extern const BvGame bv_battle_game;

static inline BvBattleStep bv_battle_step(const BvPosition *position)
{
    return bv_step(position)->kind;
}

static inline gboolean bv_battle_has_begun(const BvPosition *position)
{
    return bv_battle(position)->turn.number > 0;
}

/* The rules' briefing, with the armies that are really in the field. */
void bv_battle_brief(const BvPosition *position, BvBriefing *briefing);
void bv_battle_outcome(const BvPosition *position, BvOutcome *outcome);

/* C6.4: where the side may put its next objective. */
BvHexes bv_battle_objective_sites(const BvPosition *position, int side);
/* C6.5: where the objective in this hex may go. */
BvHexes bv_battle_objective_shifts(const BvPosition *position, int hex);
/* C6.6: the hexes where a piece may be set up, and whether it may wait off the board. */
BvHexes bv_battle_set_up_sites(const BvPosition *position, int piece);
gboolean bv_battle_may_wait(const BvPosition *position, int piece);

/* The order that a piece would act on now: the one in hand, or a new one. */
BvOrder bv_battle_order_for(const BvPosition *position, int piece);
/* Whether the reaction is open to the defender of the melee in hand. First Strike needs the card.
 */
BvVerdict bv_battle_judge_reaction(const BvPosition *position, BvReaction reaction, GString *why);
/* By what both sides know, the side might hold a First Strike. */
gboolean bv_battle_might_strike_first(const BvPosition *position, int side);
