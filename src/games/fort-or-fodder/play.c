/* K3's one choice in a turn: place (K4), attack (K5, K6), skip, or first take new cards (K7). */
#include "games/fort-or-fodder/steps.h"
#include "games/fort-or-fodder/text.h"

static void ask(const BvPosition *position, BvQuestion *question)
{
    question->secret = !bv_fort(position)->end_game;
    question->lull = TRUE;
}

static char *prompt(const BvPosition *position)
{
    return g_strdup_printf(bv_fort(position)->end_game ? _("%s to attack or skip")
                                                       : _("%s to place, attack or skip"),
                           bv_side_name(position->rules, bv_step(position)->side));
}

static gboolean stands(const BvPosition *position, int side, int pile)
{
    return pile != BV_FORT_NEW_PILE && bv_fort_pile(position, side, pile)->walls > 0;
}

static BvVerdict refuse_pile(const BvPosition *position, int side, int pile, GString *why)
{
    return BV_REFUSE(why, NULL, _("%s have no pile “%s”."), bv_side_name(position->rules, side),
                     bv_words_id(&bv_fort_pile_words, NULL, pile));
}

static BvVerdict judge_place(const BvPosition *position, const BvAction *action, GString *why)
{
    const int card = action->args[0];
    const int count = action->args[1];
    const int pile = action->args[2];
    if (bv_fort(position)->end_game)
        return BV_REFUSE(why, "K8", _("In the end game there are no hands to place from."));
    if (count < 1)
        return BV_REFUSE(why, "K4", _("Place at least one card."));
    if (count > bv_fort(position)->sides[action->side].hand.of[card])
        return BV_REFUSE(why, "K4", _("You do not hold that many of those cards."));
    if (pile == BV_FORT_NEW_PILE)
        return card == BV_FORT_WALL ? BV_ALLOWED
                                    : BV_REFUSE(why, "K4", _("Troops go only in front of a wall."));
    if (!stands(position, action->side, pile))
        return refuse_pile(position, action->side, pile, why);
    const int number = bv_fort_pile(position, action->side, pile)->number;
    if (card != BV_FORT_WALL && number != 0 && number != card)
        return BV_REFUSE(why, "K4", _("Only more %ds can join the troops at this wall."), number);
    return BV_ALLOWED;
}

static BvVerdict judge_attack(const BvPosition *position, const BvAction *action, GString *why)
{
    const int enemy = action->args[1];
    if (!stands(position, action->side, action->args[0]))
        return refuse_pile(position, action->side, action->args[0], why);
    if (bv_fort_pile(position, action->side, action->args[0])->troops == 0)
        return BV_REFUSE(why, "K5", _("Walls cannot attack. Only troops can."));
    if (enemy == action->side)
        return BV_REFUSE(why, "K5", _("You cannot attack your own cards."));
    if (!stands(position, enemy, action->args[2]))
        return refuse_pile(position, enemy, action->args[2], why);
    return BV_ALLOWED;
}

static BvVerdict judge_redraw(const BvPosition *position, int side, GString *why)
{
    const BvFortSide *own = &bv_fort(position)->sides[side];
    if (bv_fort(position)->no_luck)
        return BV_ALLOWED;
    if (own->n_piles > 0 || own->hand.of[BV_FORT_WALL] > 0)
        return BV_REFUSE(why, "K7", _("New cards are only for a player with no wall at all."));
    return bv_fort_lacks_walls(position, side)
               ? BV_REFUSE(why, "K7", _("There is no wall left in the draw pile."))
               : BV_REFUSE(why, "K7", _("The draw pile has too few cards for a new hand."));
}

static BvVerdict judge(const BvPosition *position, const BvAction *action, GString *why)
{
    switch (action->verb) {
    case BV_FORT_DO_PLACE:
        return judge_place(position, action, why);
    case BV_FORT_DO_ATTACK:
        return judge_attack(position, action, why);
    case BV_FORT_DO_REDRAW:
        return judge_redraw(position, action->side, why);
    default:
        return BV_ALLOWED;
    }
}

static void offer_attacks(const BvFort *fort, int side, int from, BvOffers *offers)
{
    for (int enemy = 0; enemy < fort->n_sides; enemy++)
        for (int pile = 0; pile < fort->sides[enemy].n_piles && enemy != side; pile++)
            if (fort->sides[enemy].piles[pile].walls > 0)
                bv_offers_add(offers, &BV_ACTION(side, BV_FORT_DO_ATTACK, from, enemy, pile));
}

static void offer_places(const BvPosition *position, int side, int card, BvOffers *offers)
{
    const BvFortSide *own = &bv_fort(position)->sides[side];
    for (int count = own->hand.of[card]; count > 0; count--) {
        for (int pile = 0; pile <= own->n_piles; pile++) {
            const BvAction action = BV_ACTION(side, BV_FORT_DO_PLACE, card, count,
                                              pile < own->n_piles ? pile : BV_FORT_NEW_PILE);
            if (judge_place(position, &action, NULL) == BV_ALLOWED)
                bv_offers_add(offers, &action);
        }
    }
}

static void offer(const BvPosition *position, int side, BvOffers *offers)
{
    const BvFort *fort = bv_fort(position);
    if (fort->no_luck)
        bv_offers_add(offers, &BV_ACTION(side, BV_FORT_DO_REDRAW));
    for (int pile = 0; pile < fort->sides[side].n_piles; pile++)
        if (fort->sides[side].piles[pile].troops > 0)
            offer_attacks(fort, side, pile, offers);
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        offer_places(position, side, card, offers);
    bv_offers_add(offers, &BV_ACTION(side, BV_FORT_DO_SKIP));
}

static void place(BvPosition *position, int side, int card, int count, int index)
{
    BvFortSide *own = &bv_fort(position)->sides[side];
    if (index == BV_FORT_NEW_PILE)
        index = bv_fort_free_pile(position, side);
    BvFortPile *pile = &own->piles[index];
    own->n_piles = MAX(own->n_piles, index + 1);
    bv_fort_add(&own->hand, card, -count);
    if (card == BV_FORT_WALL)
        pile->walls = (gint8)(pile->walls + count);
    else
        *pile = (BvFortPile){pile->walls, (gint8)card, (gint8)(pile->troops + count)};
    BV_EMIT(position, BV_FORT_EV_PLACED, side, card, count, index);
}

/* The pile loses its foremost card: a troop, or else a wall. */
static void discard(BvFort *fort, int side, BvFortPile *pile)
{
    BvFortSide *own = &fort->sides[side];
    fort->last_discard = pile->number;
    bv_fort_add(&fort->discards, pile->number, 1);
    if (pile->troops == 0)
        pile->walls--;
    else if (--pile->troops == 0)
        pile->number = 0;
    while (own->n_piles > 0 && own->piles[own->n_piles - 1].walls == 0)
        own->n_piles--;
}

static void attack(BvPosition *position, int side, int from, int enemy, int to)
{
    BvFort *fort = bv_fort(position);
    BvFortPile *own = bv_fort_pile(position, side, from);
    BvFortPile *target = bv_fort_pile(position, enemy, to);
    const BvFortResult result = bv_fort_result(bv_fort_strength(own), target->number);
    BV_EMIT(position, BV_FORT_EV_ATTACKED, side, from, own->number, own->troops, enemy, to,
            target->number);
    fort->skips = 0;
    if (result != BV_FORT_WINS)
        discard(fort, side, own);
    if (result != BV_FORT_LOSES)
        discard(fort, enemy, target);
    if (fort->sides[enemy].n_piles == 0)
        bv_fort_put_out(position, enemy, BV_FORT_EV_FELL);
}

static void apply(BvPosition *position, const BvAction *action)
{
    BvFort *fort = bv_fort(position);
    const gint32 *args = action->args;
    fort->no_luck = FALSE;
    if (action->verb == BV_FORT_DO_REDRAW) {
        BV_EMIT(position, BV_FORT_EV_NO_LUCK, action->side, bv_fort_rules(position->rules)->hand);
        bv_fort_move_all(&fort->sides[action->side].hand, &fort->old_hand);
        bv_step_go(position, BV_FORT_AT_NEW_HAND, action->side, 0);
        return;
    }
    if (action->verb == BV_FORT_DO_PLACE) {
        place(position, action->side, args[0], args[1], args[2]);
    } else if (action->verb == BV_FORT_DO_ATTACK) {
        attack(position, action->side, args[0], args[1], args[2]);
    } else {
        fort->skips = (gint8)(fort->skips + fort->end_game);
        BV_EMIT(position, BV_FORT_EV_SKIPPED, action->side);
    }
    bv_fort_end_turn(position);
}

const BvStepKind bv_fort_at_play = {
    "play",
    BV_VERB_BIT(BV_FORT_DO_PLACE) | BV_VERB_BIT(BV_FORT_DO_ATTACK) | BV_VERB_BIT(BV_FORT_DO_SKIP) |
        BV_VERB_BIT(BV_FORT_DO_REDRAW),
    .can_be_passed = TRUE,
    .ask = ask,
    .prompt = prompt,
    .judge = judge,
    .offer = offer,
    .apply = apply,
};
