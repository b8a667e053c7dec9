#include "games/skirmish/steps.h"

#define NUMBER (&bv_number_words)
#define SIDE (&bv_side_words)
#define HEX (&bv_hex_words)
#define TYPE (&bv_block_type_words)
#define WHERE (&bv_skirmish_where_words)

static const BvVerb verbs[BV_SK_N_VERBS + 1] = {
    [BV_SK_ROLL] = {"roll", BV_VERB_CHANCE, {{&bv_face_words}, TRUE}},
    [BV_SK_DRAW] = {"draw", BV_VERB_CHANCE, {{&bv_battle_card_words}}},
    [BV_SK_MAP] = {"map", BV_VERB_CHANCE, {{NUMBER}}, .automatic = TRUE},
    [BV_SK_OBJECTIVE] = {"objective", BV_VERB_MOVE, {{HEX}}},
    [BV_SK_EDGE] = {"edge", BV_VERB_MOVE, {{&bv_edge_words}}},
    [BV_SK_PLACE] = {"place", BV_VERB_MOVE, {{HEX, TYPE}, TRUE}},
    [BV_SK_ENTER] = {"enter", BV_VERB_MOVE, {{HEX, TYPE}, TRUE}},
    [BV_SK_ACTIVATE] = {"activate", BV_VERB_MOVE, {{HEX, TYPE}, TRUE, .optional = TRUE}},
    [BV_SK_WAKE] = {"wake", BV_VERB_MOVE, {{HEX, NUMBER}}},
    [BV_SK_STEP_OUT] = {"step-out", BV_VERB_MOVE, {{HEX}}},
    [BV_SK_LAY_CHARGES] = {"lay-charges", BV_VERB_MOVE},
    [BV_SK_REINFORCE] = {"reinforce", BV_VERB_MOVE},
    [BV_SK_MOVE] = {"move", BV_VERB_MOVE, {{HEX}}},
    [BV_SK_FIRE] = {"fire", BV_VERB_MOVE, {{HEX}}},
    [BV_SK_MELEE] = {"melee", BV_VERB_MOVE, {{HEX}}},
    [BV_SK_LEAVE] = {"leave", BV_VERB_MOVE, {{TYPE}, TRUE}},
    [BV_SK_MAN] = {"man", BV_VERB_MOVE},
    [BV_SK_UNMAN] = {"unman", BV_VERB_MOVE},
    [BV_SK_SPIKE] = {"spike", BV_VERB_MOVE},
    [BV_SK_EXIT] = {"exit", BV_VERB_MOVE},
    [BV_SK_TRADE] = {"trade", BV_VERB_CONCESSION, {{NUMBER, NUMBER}}},
    [BV_SK_HOLD] = {"hold", BV_VERB_MOVE},
    [BV_SK_STAND] = {"stand", BV_VERB_MOVE},
    [BV_SK_FALL_BACK] = {"fall-back", BV_VERB_MOVE},
    [BV_SK_HIT] = {"hit", BV_VERB_MOVE, {{TYPE}}},
    [BV_SK_IGNORE] = {"ignore", BV_VERB_MOVE, {{NUMBER}}},
    [BV_SK_RETREAT] = {"retreat", BV_VERB_MOVE, {{HEX}}},
    [BV_SK_TAKE] = {"take", BV_VERB_MOVE, {{TYPE}, TRUE, .optional = TRUE}},
    [BV_SK_DONE] = {"done", BV_VERB_CONCESSION},
    [BV_SK_MEND_ADD] = {"add-block", BV_VERB_CORRECTION, {{SIDE, TYPE, WHERE}}},
    [BV_SK_MEND_REMOVE] = {"remove-block", BV_VERB_CORRECTION, {{SIDE, TYPE, WHERE}}},
    [BV_SK_MEND_CONTROL] = {"control", BV_VERB_CORRECTION, {{HEX, &bv_side_or_none_words}}},
    [BV_SK_MEND_COUNT] = {"count", BV_VERB_CORRECTION, {{SIDE, NUMBER}}},
    [BV_SK_MEND_CARDS] = {"cards", BV_VERB_CORRECTION, {{NUMBER}}},
};

static const BvStepKind *const steps[BV_SK_N_STEPS + 1] = {
    [BV_SK_AT_MAP] = &bv_sk_map,
    [BV_SK_AT_FORCES] = &bv_sk_forces,
    [BV_SK_AT_OBJECTIVE_ROLL] = &bv_sk_objective_roll,
    [BV_SK_AT_OBJECTIVE] = &bv_sk_objective,
    [BV_SK_AT_EDGE_ROLL] = &bv_sk_edge_roll,
    [BV_SK_AT_EDGE] = &bv_sk_edge,
    [BV_SK_AT_PLACE] = &bv_sk_place,
    [BV_SK_AT_CARD] = &bv_sk_card,
    [BV_SK_AT_ASSAULT] = &bv_sk_assault,
    [BV_SK_AT_ACTIVATE] = &bv_sk_activate,
    [BV_SK_AT_WAKE_ROLL] = &bv_sk_wake_roll,
    [BV_SK_AT_STEP_OUT] = &bv_sk_step_out,
    [BV_SK_AT_CHARGE_ROLL] = &bv_sk_charge_roll,
    [BV_SK_AT_REINFORCE_ROLL] = &bv_sk_reinforce_roll,
    [BV_SK_AT_CLOSING_ROLL] = &bv_sk_closing_roll,
    [BV_SK_AT_OVER] = &bv_sk_over,
    [BV_SK_AT_ORDER_DICE] = &bv_sk_order_dice,
    [BV_SK_AT_ORDERS] = &bv_sk_orders,
    [BV_SK_AT_TAKE] = &bv_sk_take,
    [BV_SK_AT_COMBAT] = &bv_sk_combat,
    [BV_SK_AT_REACT] = &bv_sk_react,
    [BV_SK_AT_TASK_CHECK] = &bv_sk_task_check,
    [BV_SK_AT_STRIKE] = &bv_sk_strike,
    [BV_SK_AT_CASUALTY] = &bv_sk_casualty,
    [BV_SK_AT_TOLL] = &bv_sk_toll,
    [BV_SK_AT_CREW_ROLL] = &bv_sk_crew_roll,
    [BV_SK_AT_LEADER_ROLL] = &bv_sk_leader_roll,
    [BV_SK_AT_IGNORE] = &bv_sk_ignore,
    [BV_SK_AT_RETREAT] = &bv_sk_retreat,
};

void bv_skirmish_emit_roll(BvPosition *position, BvEvent event, const BvAction *roll)
{
    for (int i = 0; i < roll->n_args && event.n_args < BV_MAX_ARGS; i++)
        event.args[event.n_args++] = roll->args[i];
    bv_emit(position, &event);
}

int bv_roll_count(const BvAction *roll, BvFace face)
{
    int count = 0;
    for (int i = 0; i < roll->n_args; i++)
        count += roll->args[i] == (int)face;
    return count;
}

const BvGame bv_skirmish_game = {
    .id = "skirmish",
    .name = N_("Skirmish"),
    .rules_size = sizeof(BvSkirmishRules),
    .rules_fields = bv_skirmish_rules_fields,
    .options = (const BvField[]){{0}},
    .prepare = bv_skirmish_prepare,
    .state_size = sizeof(BvSkirmish),
    .state_fields = bv_skirmish_fields,
    .verbs = verbs,
    .events = bv_skirmish_events,
    .steps = steps,
    .corrections = &bv_skirmish_corrections,
    .start = bv_skirmish_start,
    .derive = bv_skirmish_derive,
    .check = bv_skirmish_check,
    .adopt = bv_skirmish_adopt,
    .outcome = bv_skirmish_outcome,
};
