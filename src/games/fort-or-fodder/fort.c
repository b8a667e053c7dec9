#include "games/fort-or-fodder/steps.h"

#define CARD (&bv_fort_card_words)
#define PILE (&bv_fort_pile_words)

static const BvVerb verbs[BV_FORT_N_VERBS + 1] = {
    [BV_FORT_DO_PLACE] = {"place", BV_VERB_MOVE, {{CARD, &bv_number_words, PILE}}},
    [BV_FORT_DO_ATTACK] = {"attack", BV_VERB_MOVE, {{PILE, &bv_side_words, PILE}}},
    [BV_FORT_DO_SKIP] = {"skip", BV_VERB_CONCESSION},
    [BV_FORT_DO_REDRAW] = {"redraw", BV_VERB_MOVE},
    [BV_FORT_DO_DRAW] = {"draw", BV_VERB_CHANCE, {{CARD}}},
    [BV_FORT_DO_LOT] = {"lot", BV_VERB_CHANCE, {{&bv_side_words}}},
};

static const BvStepKind *const steps[BV_FORT_N_STEPS + 1] = {
    [BV_FORT_AT_DEAL] = &bv_fort_at_deal,         [BV_FORT_AT_LOT] = &bv_fort_at_lot,
    [BV_FORT_AT_DRAW] = &bv_fort_at_draw,         [BV_FORT_AT_PLAY] = &bv_fort_at_play,
    [BV_FORT_AT_NEW_HAND] = &bv_fort_at_new_hand, [BV_FORT_AT_OVER] = &bv_fort_at_over,
};

const BvGame bv_fort_game = {
    .id = "fort-or-fodder",
    .name = N_("Fort or Fodder"),
    .rules_size = sizeof(BvFortRules),
    .rules_fields = bv_fort_rules_fields,
    .options = bv_fort_option_fields,
    .prepare = bv_fort_prepare,
    .check_options = bv_fort_check_options,
    .state_size = sizeof(BvFort),
    .state_fields = bv_fort_fields,
    .verbs = verbs,
    .events = bv_fort_events,
    .steps = steps,
    .start = bv_fort_start,
    .check = bv_fort_check,
    .conceal = bv_fort_conceal,
    .imagine = bv_fort_imagine,
};
