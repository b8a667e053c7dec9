#include "games/miniatures/steps.h"

#define NUMBER (&bv_number_words)
#define YES_NO (&bv_yes_no_words)
#define UNIT (&bv_mini_unit_words)
#define GENERAL (&bv_mini_general_words)
#define FORMATION (&bv_mini_formation_words)
#define FACT (&bv_mini_fact_words)
#define INCHES (&bv_inch_words)
#define FACING (&bv_facing_words)
#define HOLDER (&bv_side_or_none_words)
#define AND_FACTS .repeats = TRUE, .optional = TRUE

static const BvWords order_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"first", N_("first")}, {"second", N_("second")}, {0}},
};

static const BvVerb verbs[BV_MINI_N_VERBS + 1] = {
    [BV_MINI_DO_DONE] = {"done", BV_VERB_CONCESSION},
    [BV_MINI_DO_SKIP] = {"skip", BV_VERB_CONCESSION},
    [BV_MINI_DO_GO] = {"go", BV_VERB_MOVE, {{&order_words}}},
    [BV_MINI_DO_TEST] = {"test", BV_VERB_MOVE, {{UNIT}, TRUE}},
    [BV_MINI_DO_CHARGE] = {"charge", BV_VERB_MOVE, {{UNIT, UNIT, FACT}, AND_FACTS}},
    [BV_MINI_DO_EVADE] = {"evade", BV_VERB_MOVE, {{UNIT}}},
    [BV_MINI_DO_COUNTER] = {"counter-charge", BV_VERB_MOVE, {{UNIT}}},
    [BV_MINI_DO_SUPPORT] = {"support", BV_VERB_MOVE, {{UNIT, UNIT, FACT}, AND_FACTS}},
    [BV_MINI_DO_SQUARE] = {"square", BV_VERB_MOVE, {{UNIT}}},
    [BV_MINI_DO_FACE] = {"face", BV_VERB_MOVE, {{UNIT}}},
    [BV_MINI_DO_MOVE] = {"move", BV_VERB_MOVE, {{UNIT, INCHES, INCHES, FACING}}},
    [BV_MINI_DO_FORM] = {"form", BV_VERB_MOVE, {{UNIT, FORMATION}}},
    [BV_MINI_DO_TURN] = {"turn", BV_VERB_MOVE, {{UNIT, &bv_aspect_words}}},
    [BV_MINI_DO_SPREAD] = {"spread", BV_VERB_MOVE, {{UNIT, INCHES}}},
    [BV_MINI_DO_GENERAL] = {"ride", BV_VERB_MOVE, {{GENERAL, INCHES, INCHES}}},
    [BV_MINI_DO_FIRE] = {"fire", BV_VERB_MOVE, {{UNIT, UNIT, FACT}, AND_FACTS}},
    [BV_MINI_DO_FIGHT] = {"fight", BV_VERB_MOVE, {{UNIT}}},
    [BV_MINI_DO_ATTACH] = {"attach", BV_VERB_MOVE, {{GENERAL, UNIT}}},
    [BV_MINI_DO_DETACH] = {"detach", BV_VERB_MOVE, {{GENERAL}}},
    [BV_MINI_DO_GRAND] = {"grand-move", BV_VERB_MOVE, {{UNIT}}},
    [BV_MINI_DO_ADVANCE] = {"advance", BV_VERB_MOVE, {{INCHES}}},
    [BV_MINI_DO_FORM_ALL] = {"form-all", BV_VERB_MOVE, {{FORMATION}}},
    [BV_MINI_DO_DRESS] = {"dress", BV_VERB_MOVE, {{UNIT}}},
    [BV_MINI_DO_PIVOT] = {"pivot", BV_VERB_MOVE, {{INCHES, INCHES, FACING}}},
    [BV_MINI_DO_ALIGN] = {"align", BV_VERB_MOVE, {{UNIT, INCHES, INCHES}}},
    [BV_MINI_DO_ALIGN_ALL] = {"align-columns", BV_VERB_MOVE},
    [BV_MINI_DO_SET_DOWN] = {"set-down", BV_VERB_MOVE, {{UNIT, INCHES, INCHES}}},
    [BV_MINI_DO_TACTICAL] = {"tactical", BV_VERB_MOVE},
    [BV_MINI_DO_NEAR] = {"near", BV_VERB_MOVE, {{UNIT}, TRUE}},
    [BV_MINI_DO_CONTACT] = {"contact", BV_VERB_MOVE, {{UNIT, FACT}, AND_FACTS}},
    [BV_MINI_DO_RALLY] = {"rally", BV_VERB_MOVE, {{UNIT}, TRUE}},
    [BV_MINI_DO_HILL] = {"hill", BV_VERB_CONCESSION, {{NUMBER, HOLDER}}},
    [BV_MINI_DO_STRAY] = {"stray", BV_VERB_CONCESSION, {{UNIT, YES_NO}}},
    [BV_MINI_DO_SCREEN] = {"screen", BV_VERB_CONCESSION, {{UNIT, YES_NO}}},
    [BV_MINI_DO_ROLL] = {"roll", BV_VERB_CHANCE, {{&bv_face_words}, TRUE}},
    [BV_MINI_DO_MAP] = {"map", BV_VERB_CHANCE, {{NUMBER}}, .automatic = TRUE},
    [BV_MINI_FIX_HITS] = {"hits", BV_VERB_CORRECTION, {{UNIT, NUMBER}}},
    [BV_MINI_FIX_FORMATION] = {"formation", BV_VERB_CORRECTION, {{UNIT, FORMATION}}},
    [BV_MINI_FIX_FIRED] = {"fired", BV_VERB_CORRECTION, {{UNIT, YES_NO}}},
    [BV_MINI_FIX_COMMAND] = {"command", BV_VERB_CORRECTION, {{UNIT, &bv_mini_command_words}}},
    [BV_MINI_FIX_PART] = {"part", BV_VERB_CORRECTION, {{UNIT}}},
    [BV_MINI_FIX_PLACE] = {"place", BV_VERB_CORRECTION, {{UNIT, INCHES, INCHES, FACING}}},
    [BV_MINI_FIX_RATING] = {"rating", BV_VERB_CORRECTION, {{GENERAL, NUMBER}}},
    [BV_MINI_FIX_HOLDER] = {"holder", BV_VERB_CORRECTION, {{NUMBER, HOLDER}}},
    [BV_MINI_FIX_TURN] = {"clock", BV_VERB_CORRECTION, {{NUMBER}}},
};

static const BvStepKind *const steps[BV_MINI_N_STEPS + 1] = {
    [BV_MINI_AT_MAP] = &bv_mini_at_map,
    [BV_MINI_AT_DEPLOY] = &bv_mini_at_deploy,
    [BV_MINI_AT_TURN] = &bv_mini_at_turn,
    [BV_MINI_AT_INITIATIVE] = &bv_mini_at_initiative,
    [BV_MINI_AT_SIDES] = &bv_mini_at_sides,
    [BV_MINI_AT_MOVEMENT] = &bv_mini_at_movement,
    [BV_MINI_AT_COMMAND] = &bv_mini_at_command,
    [BV_MINI_AT_DECLARE] = &bv_mini_at_declare,
    [BV_MINI_AT_EVADE] = &bv_mini_at_evade,
    [BV_MINI_AT_COUNTER] = &bv_mini_at_counter,
    [BV_MINI_AT_CHARGERS] = &bv_mini_at_chargers,
    [BV_MINI_AT_SUPPORT] = &bv_mini_at_support,
    [BV_MINI_AT_EMERGENCY] = &bv_mini_at_emergency,
    [BV_MINI_AT_CHARGE_FIRE] = &bv_mini_at_charge_fire,
    [BV_MINI_AT_RESOLVE] = &bv_mini_at_resolve,
    [BV_MINI_AT_MOVE] = &bv_mini_at_move,
    [BV_MINI_AT_OPPORTUNITY] = &bv_mini_at_opportunity,
    [BV_MINI_AT_GENERALS] = &bv_mini_at_generals,
    [BV_MINI_AT_FIRING] = &bv_mini_at_firing,
    [BV_MINI_AT_FIRED] = &bv_mini_at_fired,
    [BV_MINI_AT_COMBATS] = &bv_mini_at_combats,
    [BV_MINI_AT_ATTACH] = &bv_mini_at_attach,
    [BV_MINI_AT_RALLY] = &bv_mini_at_rally,
    [BV_MINI_AT_TURN_END] = &bv_mini_at_turn_end,
    [BV_MINI_AT_SUNSET] = &bv_mini_at_sunset,
    [BV_MINI_AT_OVER] = &bv_mini_at_over,
    [BV_MINI_AT_TESTS] = &bv_mini_at_tests,
    [BV_MINI_AT_COUNTER_ROLL] = &bv_mini_at_counter_roll,
    [BV_MINI_AT_SQUARE_ROLL] = &bv_mini_at_square_roll,
    [BV_MINI_AT_FACE_ROLL] = &bv_mini_at_face_roll,
    [BV_MINI_AT_SHOT] = &bv_mini_at_shot,
    [BV_MINI_AT_GRAND_ROLL] = &bv_mini_at_grand_roll,
    [BV_MINI_AT_GRAND] = &bv_mini_at_grand,
    [BV_MINI_AT_ROUND] = &bv_mini_at_round,
    [BV_MINI_AT_ROUTS] = &bv_mini_at_routs,
    [BV_MINI_AT_NEAR] = &bv_mini_at_near,
    [BV_MINI_AT_FALL_BACK] = &bv_mini_at_fall_back,
    [BV_MINI_AT_PURSUIT] = &bv_mini_at_pursuit,
    [BV_MINI_AT_PURSUIT_DISTANCE] = &bv_mini_at_pursuit_distance,
    [BV_MINI_AT_CONTACT] = &bv_mini_at_contact,
    [BV_MINI_AT_GENERAL_CHECK] = &bv_mini_at_general_check,
    [BV_MINI_AT_RALLY_ROLL] = &bv_mini_at_rally_roll,
};

static gboolean is_on_table(const BvRules *rules)
{
    return bv_mini_rules(rules)->on_table;
}

#define EITHER_WAY \
    .rules_size = sizeof(BvMiniRules), .state_size = sizeof(BvMiniatures), \
    .state_fields = bv_miniatures_fields, .verbs = verbs, .events = bv_mini_events, \
    .steps = steps, .corrections = &bv_mini_corrections, .start = bv_mini_start, \
    .derive = bv_mini_derive, .check = bv_mini_check, .is_on_table = is_on_table, \
    .adopt = bv_mini_adopt, .outcome = bv_mini_outcome

const BvGame bv_miniatures_game = {
    .id = "miniatures",
    .name = N_("Miniatures"),
    .rules_fields = bv_mini_rules_fields,
    .options = bv_mini_option_fields,
    .prepare = bv_mini_prepare,
    EITHER_WAY,
};

const BvGame bv_table_miniatures_game = {
    .id = "table-miniatures",
    .name = N_("Miniatures on a real table"),
    EITHER_WAY,
};
