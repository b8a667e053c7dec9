/* Whose turn comes next, the end game (K8) and the end (K9). */
#include "games/fort-or-fodder/steps.h"
#include "games/fort-or-fodder/text.h"

static void finish(BvPosition *position, BvFortEnding ending)
{
    BvFort *fort = bv_fort(position);
    int most = 0;
    fort->ending = (gint8)ending;
    fort->winner = (gint8)bv_fort_leader(position, &most);
    /* The last one in the game wins even before it has placed a wall. */
    for (int side = 0; side < fort->n_sides && ending == BV_FORT_LAST_STANDING; side++)
        if (!fort->sides[side].out)
            fort->winner = (gint8)side;
    BV_EMIT(position, BV_FORT_EV_OVER, fort->winner, ending, most);
    bv_step_go(position, BV_FORT_AT_OVER, BV_NONE, 0);
}

static gboolean has_ended(BvPosition *position)
{
    const BvFort *fort = bv_fort(position);
    const int left = bv_fort_sides_left(position);
    int armed = 0;
    for (int side = 0; side < fort->n_sides && fort->end_game; side++)
        armed += bv_fort_troops(position, side) > 0;
    if (left < 2)
        finish(position, left == 1 ? BV_FORT_LAST_STANDING : BV_FORT_NO_WALLS);
    else if (fort->end_game && fort->skips >= armed)
        finish(position, armed == 0 ? BV_FORT_NO_MOVES : BV_FORT_ALL_SKIPPED);
    return fort->ending != BV_FORT_PLAYING;
}

static void discard_hand(BvFort *fort, int side)
{
    BvFortCards *hand = &fort->sides[side].hand;
    if (hand->count > 0)
        fort->last_discard = (gint8)bv_fort_card_at(hand, hand->count - 1);
    bv_fort_move_all(hand, &fort->discards);
}

void bv_fort_put_out(BvPosition *position, int side, BvFortEvent why)
{
    bv_fort(position)->sides[side].out = TRUE;
    discard_hand(bv_fort(position), side);
    BV_EMIT(position, why, side);
}

static void begin_end_game(BvPosition *position, int first)
{
    BvFort *fort = bv_fort(position);
    fort->end_game = TRUE;
    BV_EMIT(position, BV_FORT_EV_END_GAME, first);
    for (int side = 0; side < fort->n_sides; side++) {
        discard_hand(fort, side);
        if (!fort->sides[side].out && fort->sides[side].n_piles == 0)
            bv_fort_put_out(position, side, BV_FORT_EV_NO_WALL);
    }
}

/* In the end game, a side with no troops has no choice, and is passed over. */
static gboolean takes_turns(const BvPosition *position, int side)
{
    const BvFort *fort = bv_fort(position);
    return fort->end_game ? bv_fort_troops(position, side) > 0 : !fort->sides[side].out;
}

static int next_side(BvPosition *position, int side)
{
    BvFort *fort = bv_fort(position);
    do {
        side = side + 1 < fort->n_sides ? side + 1 : 0;
        if (side == fort->first) {
            fort->round = MIN(fort->round + 1, BV_FORT_MOST_TURNS);
            BV_EMIT(position, BV_FORT_EV_ROUND, fort->round);
        }
    } while (!takes_turns(position, side));
    return side;
}

void bv_fort_begin_turn(BvPosition *position, int side)
{
    BvFort *fort = bv_fort(position);
    if (!fort->end_game && fort->draw_pile.count == 0) {
        begin_end_game(position, side);
        if (has_ended(position))
            return;
        if (!takes_turns(position, side))
            side = next_side(position, side);
    }
    fort->turn = MIN(fort->turn + 1, BV_FORT_MOST_TURNS);
    bv_step_go(position, fort->end_game ? BV_FORT_AT_PLAY : BV_FORT_AT_DRAW, side, 0);
}

void bv_fort_end_turn(BvPosition *position)
{
    if (!has_ended(position))
        bv_fort_begin_turn(position, next_side(position, bv_step(position)->side));
}

static void ask_nothing(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_NOTHING;
    question->winner = bv_fort(position)->winner;
}

const BvStepKind bv_fort_at_over = {"over", .ask = ask_nothing, .prompt = bv_fort_verdict_text};
