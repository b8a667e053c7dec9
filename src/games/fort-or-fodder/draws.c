/* The steps at which chance answers: the deal, the lot, a turn's draw and K7's new hand. */
#include "games/fort-or-fodder/steps.h"

static int side_of(const BvPosition *position)
{
    return bv_step(position)->side;
}

static BvFortCards *hand_of(const BvPosition *position)
{
    return &bv_fort(position)->sides[side_of(position)].hand;
}

static int cards_wanted(const BvPosition *position)
{
    return bv_fort_rules(position->rules)->hand - hand_of(position)->count;
}

static void ask_card(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_DRAW;
    question->verb = BV_FORT_DO_DRAW;
    question->count = bv_fort(position)->draw_pile.count;
    question->secret = TRUE;
}

static BvVerdict judge_card(const BvPosition *position, const BvAction *action, GString *why)
{
    if (bv_fort(position)->draw_pile.of[action->args[0]] == 0)
        return BV_REFUSE(why, "K1", _("There is no %s left in the draw pile."),
                         bv_words_label(&bv_fort_card_words, NULL, action->args[0]));
    return BV_ALLOWED;
}

static void offer_cards(const BvPosition *position, int side, BvOffers *offers)
{
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        bv_offer(position, offers, &BV_ACTION(BV_CHANCE, BV_FORT_DO_DRAW, card));
}

static int card_in_pile(const BvPosition *position, int index)
{
    return bv_fort_card_at(&bv_fort(position)->draw_pile, index);
}

static void take(BvPosition *position, int card)
{
    bv_fort_add(&bv_fort(position)->draw_pile, card, -1);
    bv_fort_add(hand_of(position), card, 1);
    BV_EMIT_TO(position, side_of(position), BV_FORT_EV_GOT, side_of(position), card);
}

#define DRAWS_A_CARD \
    .ask = ask_card, .judge = judge_card, .offer = offer_cards, .pile_item = card_in_pile

void bv_fort_start(BvPosition *position)
{
    BvFort *fort = bv_fort(position);
    fort->n_sides = position->rules->n_sides;
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        bv_fort_add(&fort->draw_pile, card, bv_fort_rules(position->rules)->deck[card].count);
    bv_step_push(position, BV_FORT_AT_DEAL, 0, 0);
}

static char *prompt_hand(const BvPosition *position)
{
    const int wanted = cards_wanted(position);
    return g_strdup_printf(ngettext("%s to draw %d card", "%s to draw %d cards", (gulong)wanted),
                           bv_side_name(position->rules, side_of(position)), wanted);
}

/* A whole hand at a time, so that people who type their cards change places only once. */
static void deal(BvPosition *position, const BvAction *action)
{
    take(position, action->args[0]);
    if (cards_wanted(position) > 0)
        return;
    if (side_of(position) + 1 < position->rules->n_sides) {
        bv_step(position)->side++;
        return;
    }
    BV_EMIT(position, BV_FORT_EV_DEALT, bv_fort_rules(position->rules)->hand);
    bv_step_go(position, BV_FORT_AT_LOT, 0, 0);
}

const BvStepKind bv_fort_at_deal = {"deal", .prompt = prompt_hand, .apply = deal, DRAWS_A_CARD};

static void ask_lot(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_DRAW;
    question->verb = BV_FORT_DO_LOT;
    question->count = position->rules->n_sides;
}

static char *prompt_lot(const BvPosition *position)
{
    return g_strdup(_("Draw lots for who starts"));
}

static void offer_lots(const BvPosition *position, int asked, BvOffers *offers)
{
    for (int side = 0; side < position->rules->n_sides; side++)
        bv_offers_add(offers, &BV_ACTION(BV_CHANCE, BV_FORT_DO_LOT, side));
}

static int side_in_hat(const BvPosition *position, int index)
{
    return index;
}

static void draw_lot(BvPosition *position, const BvAction *action)
{
    BvFort *fort = bv_fort(position);
    fort->first = (gint8)action->args[0];
    fort->round = 1;
    BV_EMIT(position, BV_FORT_EV_LOT, fort->first);
    BV_EMIT(position, BV_FORT_EV_ROUND, fort->round);
    bv_fort_begin_turn(position, fort->first);
}

const BvStepKind bv_fort_at_lot = {
    "lot",
    .ask = ask_lot,
    .prompt = prompt_lot,
    .offer = offer_lots,
    .pile_item = side_in_hat,
    .apply = draw_lot,
};

gboolean bv_fort_lacks_walls(const BvPosition *position, int side)
{
    const BvFort *fort = bv_fort(position);
    return fort->sides[side].n_piles == 0 && fort->sides[side].hand.of[BV_FORT_WALL] == 0 &&
           fort->draw_pile.count >= bv_fort_rules(position->rules)->hand;
}

gboolean bv_fort_has_no_luck(const BvPosition *position, int side)
{
    return bv_fort_lacks_walls(position, side) && bv_fort(position)->draw_pile.of[BV_FORT_WALL] > 0;
}

static void go_to_play(BvPosition *position)
{
    bv_fort(position)->no_luck = (gint8)bv_fort_has_no_luck(position, side_of(position));
    bv_step_go(position, BV_FORT_AT_PLAY, side_of(position), 0);
}

static char *prompt_draw(const BvPosition *position)
{
    return g_strdup_printf(_("%s to draw a card"),
                           bv_side_name(position->rules, side_of(position)));
}

static void draw(BvPosition *position, const BvAction *action)
{
    BV_EMIT(position, BV_FORT_EV_DREW, side_of(position));
    take(position, action->args[0]);
    go_to_play(position);
}

const BvStepKind bv_fort_at_draw = {"draw", .prompt = prompt_draw, .apply = draw, DRAWS_A_CARD};

/* K7: the old hand goes back only after the new one is drawn. */
static void draw_anew(BvPosition *position, const BvAction *action)
{
    take(position, action->args[0]);
    if (cards_wanted(position) > 0)
        return;
    bv_fort_move_all(&bv_fort(position)->old_hand, &bv_fort(position)->draw_pile);
    go_to_play(position);
}

const BvStepKind bv_fort_at_new_hand = {"new-hand", .prompt = prompt_hand, .apply = draw_anew,
                                        DRAWS_A_CARD};
