#include "games/battle/steps.h"

#define NUMBER (&bv_number_words)
#define PIECE (&bv_piece_words)
#define HEX (&bv_hex_words)
#define CARD (&bv_battle_card_words)

static const BvVerb verbs[BV_N_BATTLE_VERBS + 1] = {
    [BV_ACT_ROLL] = {"roll", BV_VERB_CHANCE, {{&bv_face_words}, TRUE}},
    [BV_ACT_DRAW] = {"draw", BV_VERB_CHANCE, {{CARD}}},
    [BV_ACT_PICK] = {"pick", BV_VERB_CHANCE, {{&bv_chit_words}}},
    [BV_ACT_MAP] = {"map", BV_VERB_CHANCE, {{NUMBER}}, .automatic = TRUE},
    [BV_ACT_BASELINE] = {"baseline", BV_VERB_MOVE, {{&bv_baseline_words}}},
    [BV_ACT_OBJECTIVE] = {"objective", BV_VERB_MOVE, {{HEX}}},
    [BV_ACT_SHIFT] = {"shift", BV_VERB_MOVE, {{HEX, HEX}}},
    [BV_ACT_CALL] = {"call", BV_VERB_MOVE, {{&bv_side_words}}},
    [BV_ACT_PLACE] = {"place", BV_VERB_MOVE, {{PIECE, &bv_where_words}}},
    [BV_ACT_KEEP] = {"keep", BV_VERB_MOVE, {{CARD}}},
    [BV_ACT_PLAY] = {"play", BV_VERB_MOVE, {{CARD}}},
    [BV_ACT_RALLY] = {"rally", BV_VERB_MOVE, {{PIECE}}},
    [BV_ACT_MOVE] = {"move", BV_VERB_MOVE, {{PIECE, HEX}}},
    [BV_ACT_FIRE] = {"fire", BV_VERB_MOVE, {{PIECE, HEX}}},
    [BV_ACT_MELEE] = {"melee", BV_VERB_MOVE, {{PIECE, HEX}}},
    [BV_ACT_COMBINE] = {"combine", BV_VERB_MOVE, {{PIECE, HEX, PIECE}, TRUE}},
    [BV_ACT_LEAVE_SQUARE] = {"leave-square", BV_VERB_MOVE, {{PIECE}}},
    [BV_ACT_SWAP] = {"swap", BV_VERB_MOVE, {{PIECE, PIECE}}},
    [BV_ACT_MASS_MOVE] = {"mass-move", BV_VERB_MOVE, {{PIECE, PIECE}, TRUE}},
    [BV_ACT_REGROUP] = {"regroup", BV_VERB_MOVE, {{PIECE, PIECE}}},
    [BV_ACT_HOLD] = {"hold", BV_VERB_MOVE},
    [BV_ACT_STAND] = {"stand", BV_VERB_MOVE},
    [BV_ACT_FIRST_STRIKE] = {"first-strike", BV_VERB_MOVE},
    [BV_ACT_SQUARE] = {"square", BV_VERB_MOVE},
    [BV_ACT_RETIRE] = {"retire", BV_VERB_MOVE},
    [BV_ACT_COUNTER_CHARGE] = {"counter-charge", BV_VERB_MOVE},
    [BV_ACT_IGNORE] = {"ignore", BV_VERB_MOVE, {{NUMBER}}},
    [BV_ACT_RETREAT] = {"retreat", BV_VERB_MOVE, {{&bv_where_words}}},
    [BV_ACT_ADVANCE] = {"advance", BV_VERB_MOVE},
    [BV_ACT_DONE] = {"done", BV_VERB_CONCESSION},
    [BV_ACT_CONCEDE] = {"concede", BV_VERB_CONCESSION},
    [BV_MEND_STRENGTH] = {"strength", BV_VERB_CORRECTION, {{PIECE, NUMBER}}},
    [BV_MEND_RELOCATE] = {"relocate", BV_VERB_CORRECTION, {{PIECE, &bv_where_words}}},
    [BV_MEND_SQUARE] = {"square", BV_VERB_CORRECTION, {{PIECE, &bv_yes_no_words}}},
    [BV_MEND_CARDS] = {"cards", BV_VERB_CORRECTION, {{NUMBER}}},
};

static const BvStepKind *const steps[BV_N_BATTLE_STEPS + 1] = {
    [BV_AT_PICKS_ROLL] = &bv_at_picks_roll,
    [BV_AT_PICKS_DRAW] = &bv_at_picks_draw,
    [BV_AT_MAP] = &bv_at_map,
    [BV_AT_BASELINE_ROLL] = &bv_at_baseline_roll,
    [BV_AT_BASELINE] = &bv_at_baseline,
    [BV_AT_OBJECTIVE_ROLL] = &bv_at_objective_roll,
    [BV_AT_OBJECTIVE] = &bv_at_objective,
    [BV_AT_SHIFT] = &bv_at_shift,
    [BV_AT_SET_UP_ROLL] = &bv_at_set_up_roll,
    [BV_AT_CALL] = &bv_at_call,
    [BV_AT_PLACE] = &bv_at_place,
    [BV_AT_DEAL] = &bv_at_deal,
    [BV_AT_DRAW] = &bv_at_draw,
    [BV_AT_KEEP] = &bv_at_keep,
    [BV_AT_PLAY] = &bv_at_play,
    [BV_AT_COMMAND_ROLL] = &bv_at_command_roll,
    [BV_AT_RALLY] = &bv_at_rally,
    [BV_AT_ORDERS] = &bv_at_orders,
    [BV_AT_ORDER] = &bv_at_order,
    [BV_AT_MASS_MOVE] = &bv_at_mass_move,
    [BV_AT_REGROUP] = &bv_at_regroup,
    [BV_AT_REGROUP_ROLL] = &bv_at_regroup_roll,
    [BV_AT_ADVANCE] = &bv_at_advance,
    [BV_AT_ROUT_ROLL] = &bv_at_rout_roll,
    [BV_AT_OVER] = &bv_at_over,
    [BV_AT_COMBAT] = &bv_at_combat,
    [BV_AT_REACT] = &bv_at_react,
    [BV_AT_REPLACE] = &bv_at_replace,
    [BV_AT_TASK_CHECK] = &bv_at_task_check,
    [BV_AT_STRIKE] = &bv_at_strike,
    [BV_AT_LEADER_ROLL] = &bv_at_leader_roll,
    [BV_AT_FLIGHT] = &bv_at_flight,
    [BV_AT_GAUNTLET] = &bv_at_gauntlet,
    [BV_AT_IGNORE] = &bv_at_ignore,
    [BV_AT_RETREAT] = &bv_at_retreat,
    [BV_AT_RETIRE] = &bv_at_retire,
};

void bv_battle_emit_roll(BvPosition *position, BvEvent event, const BvAction *roll)
{
    for (int i = 0; i < roll->n_args && event.n_args < BV_MAX_ARGS; i++)
        event.args[event.n_args++] = roll->args[i];
    bv_emit(position, &event);
}

char *bv_battle_piece_label(const BvPosition *position, int piece)
{
    GString *label = g_string_new(NULL);
    bv_words_describe(&bv_tag_words, position->rules, bv_piece_tag(position, piece), label);
    return bv_text_finish(label);
}

void bv_battle_brief(const BvPosition *position, BvBriefing *briefing)
{
    const BvBattle *battle = bv_battle(position);
    *briefing = *bv_fight_briefing(position->rules);
    briefing->n_units = battle->n_pieces;
    for (int i = 0; i < battle->n_pieces; i++)
        briefing->units[i] = battle->pieces[i].unit;
}

const BvGame bv_battle_game = {
    .id = "battle",
    .name = N_("Battle"),
    .rules_size = sizeof(BvBattleRules),
    .rules_fields = bv_battle_rules_fields,
    .options = bv_battle_option_fields,
    .prepare = bv_battle_prepare,
    .state_size = sizeof(BvBattle),
    .state_fields = bv_battle_fields,
    .verbs = verbs,
    .events = bv_battle_events,
    .steps = steps,
    .corrections = &bv_battle_corrections,
    .start = bv_battle_start,
    .derive = bv_board_derive,
    .check = bv_battle_check,
    .conceal = bv_battle_conceal,
    .imagine = bv_battle_imagine,
    .adopt = bv_battle_adopt,
    .outcome = bv_battle_outcome,
};
