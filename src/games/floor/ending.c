/* P9 and P10: losses, the score and the end. */
#include "games/floor/steps.h"

void bv_floor_score(BvPosition *position, int side, BvFloorDeed deed, int piece)
{
    bv_floor(position)->teams[side].deeds[deed]++;
    BV_EMIT(position, BV_FLOOR_EV_SCORED, side, deed, piece, bv_floor_deed_points(deed));
}

void bv_floor_lose(BvPosition *position, int unit, int figures)
{
    BvFloor *floor = bv_floor(position);
    BvFloorUnit *own = &floor->units[unit];
    own->troops = (gint8)(own->troops - __builtin_popcount((guint)figures));
    own->fallen = 0;
    if (figures & BV_FIGURE_BIT(BV_FLOOR_BEARER))
        own->flag = FALSE;
    if (figures & BV_FIGURE_BIT(BV_FLOOR_OFFICER)) {
        own->officer = FALSE;
        bv_floor_score(position, bv_enemy(own->side), BV_FLOOR_OFFICER_KILLED, unit);
    }
    if (own->troops > 0)
        return;
    for (int other = 0; other < floor->n_units; other++)
        if (other == unit || floor->units[other].charged == unit)
            floor->units[other].charged = BV_NONE;
    if (!own->counted)
        bv_floor_score(position, bv_enemy(own->side), BV_FLOOR_DESTROYED, unit);
    own->counted = TRUE;
}

static void put_down_unit(BvFloor *floor)
{
    if (floor->active != BV_NONE)
        floor->units[floor->active].marked = TRUE;
    floor->active = floor->foe = BV_NONE;
    floor->moved = floor->total = 0;
}

void bv_floor_end_turn(BvPosition *position)
{
    const int side = bv_floor_side(position, bv_floor(position)->active);
    put_down_unit(bv_floor(position));
    if (bv_floor_troops(position, 0) == 0 || bv_floor_troops(position, 1) == 0)
        bv_floor_end_game(position, BV_FLOOR_BY_NO_TROOPS);
    else
        bv_step_go(position, BV_FLOOR_AT_TURN, bv_enemy(side), 0);
}

void bv_floor_end_game(BvPosition *position, BvFloorEnding ending)
{
    put_down_unit(bv_floor(position));
    bv_floor(position)->ending = (gint8)ending;
    BV_EMIT(position, BV_FLOOR_EV_ENDED, ending, bv_floor_leader(position),
            bv_floor_points(position, 0), bv_floor_points(position, 1));
    bv_step_go(position, BV_FLOOR_AT_OVER, BV_NONE, 0);
}

static char *prompt_stop(const BvPosition *position)
{
    return g_strdup_printf(_("%s: the other team would like to stop, so stop or play on"),
                           bv_side_name(position->rules, bv_step(position)->side));
}

static void offer_stop(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_FLOOR_DO_PLAY_ON));
    bv_offers_add(offers, &BV_ACTION(side, BV_FLOOR_DO_STOP));
}

static void apply_stop(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_FLOOR_DO_STOP) {
        bv_floor_end_game(position, BV_FLOOR_BY_AGREEMENT);
        return;
    }
    BV_EMIT(position, BV_FLOOR_EV_PLAYS_ON, action->side);
    bv_step_go(position, BV_FLOOR_AT_TURN, bv_enemy(action->side), 0);
}

const BvStepKind bv_floor_at_stop = {
    .id = "stop",
    .verbs = BV_VERB_BIT(BV_FLOOR_DO_STOP) | BV_VERB_BIT(BV_FLOOR_DO_PLAY_ON),
    .ask = bv_floor_ask,
    .prompt = prompt_stop,
    .offer = offer_stop,
    .apply = apply_stop,
};

static void ask_over(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_NOTHING;
    question->winner = bv_floor_leader(position);
}

const BvStepKind bv_floor_at_over = {
    .id = "over",
    .ask = ask_over,
    .prompt = bv_floor_standing_text,
};
