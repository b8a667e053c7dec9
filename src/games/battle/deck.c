/* Drawing cards: the deal, the live pile, scouting, and the card that replaces a First Strike
 * (B2.1, B2.2). */
#include "games/battle/steps.h"

void bv_battle_discard(BvPosition *position, int side, BvBattleCard card)
{
    BvBattle *battle = battle_of(position);
    battle->sides[side].hand.of[card]--;
    battle->sides[side].held--;
    battle->discards.of[card]++;
}

/* FALSE only with a deck so small that the hands hold all of it. */
static gboolean can_draw(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        if (battle->deck.of[card] > 0)
            return TRUE;
    if (bv_pile_size(&battle->discards) == 0)
        return FALSE;
    battle->deck = battle->discards;
    battle->discards = (BvPile){0};
    BV_EMIT(position, BV_NEWS_RESHUFFLED);
    return TRUE;
}

static void ask_card(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_DRAW;
    question->verb = BV_ACT_DRAW;
    question->count = bv_pile_size(&battle_of(position)->deck);
    question->secret = TRUE;
}

static char *prompt_card(const BvPosition *position)
{
    return g_strdup_printf(_("%s to draw a card"), acting_name(position));
}

static BvVerdict judge_card(const BvPosition *position, const BvAction *action, GString *why)
{
    return battle_of(position)->deck.of[action->args[0]] > 0
               ? BV_ALLOWED
               : BV_REFUSE(why, "B2.5", _("No such card is left in the deck."));
}

static void offer_card(const BvPosition *position, int side, BvOffers *offers)
{
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        if (battle_of(position)->deck.of[card] > 0)
            bv_offers_add(offers, &BV_ACTION(BV_CHANCE, BV_ACT_DRAW, card));
}

static int card_at(const BvPosition *position, int index)
{
    return (int)bv_pile_card(&battle_of(position)->deck, index);
}

static void take_card(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    const int side = acting(position);
    battle->deck.of[action->args[0]]--;
    battle->sides[side].hand.of[action->args[0]]++;
    battle->sides[side].held++;
    BV_EMIT_TO(position, side, BV_NEWS_DREW, side, action->args[0]);
}

#define DRAWS_A_CARD \
    .ask = ask_card, .prompt = prompt_card, .judge = judge_card, .offer = offer_card, \
    .pile_item = card_at

static gboolean run_deal(BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const int side = acting(position);
    if (battle->sides[side].held < bv_side_hand_limit(battle, side) && can_draw(position))
        return FALSE;
    if (side == 0)
        bv_step_go(position, BV_AT_DEAL, 1, 0);
    else
        bv_battle_begin_turn(position, battle->first);
    return TRUE;
}

const BvStepKind bv_at_deal = {.id = "deal", DRAWS_A_CARD, .run = run_deal, .apply = take_card};

void bv_battle_begin_turn(BvPosition *position, int side)
{
    BvBattle *battle = battle_of(position);
    const gboolean draws = battle->sides[side].held < bv_side_hand_limit(battle, side);
    if (draws && battle->live == 0) {
        BV_EMIT(position, BV_NEWS_NIGHTFALL);
        bv_battle_end(position);
        return;
    }
    battle->live = (gint16)(battle->live - draws);
    battle->turn =
        (BvTurn){(gint16)MIN(battle->turn.number + 1, BV_MOST_TURNS), (gint8)side, BV_NONE};
    BV_EMIT(position, BV_NEWS_TURN, battle->turn.number, side, battle->live);
    if (draws)
        bv_step_go(position, BV_AT_DRAW, side, battle->sides[side].scouting ? 2 : 1);
    else
        bv_step_go(position, BV_AT_PLAY, side, 0);
}

int bv_battle_count_scouted(const BvPosition *position, int side)
{
    if (acting(position) != side || !battle_of(position)->sides[side].scouting)
        return 0;
    if (bv_battle_step(position) == BV_AT_DRAW)
        return 2 - bv_step(position)->count;
    return bv_battle_step(position) == BV_AT_KEEP ? 2 : 0;
}

static void forget_scouting(BvBattleSide *own)
{
    own->scouting = FALSE;
    own->scouted[0] = own->scouted[1] = BV_NONE;
}

static gboolean run_draw(BvPosition *position)
{
    BvBattleSide *own = &battle_of(position)->sides[acting(position)];
    if (bv_step(position)->count > 0 && can_draw(position))
        return FALSE;
    const gboolean chooses = own->scouting && bv_step(position)->count == 0;
    if (!chooses)
        forget_scouting(own);
    bv_step_go(position, chooses ? BV_AT_KEEP : BV_AT_PLAY, acting(position), 0);
    return TRUE;
}

static void apply_draw(BvPosition *position, const BvAction *action)
{
    BvBattleSide *own = &battle_of(position)->sides[acting(position)];
    take_card(position, action);
    if (own->scouting)
        own->scouted[bv_step(position)->count == 1] = (gint8)action->args[0];
    bv_step(position)->count--;
}

const BvStepKind bv_at_draw = {.id = "draw", DRAWS_A_CARD, .run = run_draw, .apply = apply_draw};

static void ask_keep(const BvPosition *position, BvQuestion *question)
{
    question->secret = TRUE;
}

static char *prompt_keep(const BvPosition *position)
{
    return g_strdup_printf(_("%s to keep one of two cards"), acting_name(position));
}

static BvVerdict judge_keep(const BvPosition *position, const BvAction *action, GString *why)
{
    const gint8 *scouted = battle_of(position)->sides[action->side].scouted;
    return action->args[0] == scouted[0] || action->args[0] == scouted[1]
               ? BV_ALLOWED
               : BV_REFUSE(why, "B2.5", _("Keep one of the two cards just drawn."));
}

static void offer_keep(const BvPosition *position, int side, BvOffers *offers)
{
    const gint8 *scouted = battle_of(position)->sides[side].scouted;
    for (int i = 0; i < 2; i++)
        if (scouted[i] != BV_NONE && (i == 0 || scouted[1] != scouted[0]))
            bv_offers_add(offers, &BV_ACTION(side, BV_ACT_KEEP, scouted[i]));
}

static void apply_keep(BvPosition *position, const BvAction *action)
{
    BvBattleSide *own = &battle_of(position)->sides[action->side];
    const int other = own->scouted[action->args[0] == own->scouted[0]];
    bv_battle_discard(position, action->side, other);
    forget_scouting(own);
    BV_EMIT(position, BV_NEWS_DISCARDED, action->side, other);
    bv_step_go(position, BV_AT_PLAY, action->side, 0);
}

const BvStepKind bv_at_keep = {
    .id = "keep",
    .verbs = VERB(KEEP),
    .ask = ask_keep,
    .prompt = prompt_keep,
    .judge = judge_keep,
    .offer = offer_keep,
    .apply = apply_keep,
};

static gboolean run_replace(BvPosition *position)
{
    if (can_draw(position))
        return FALSE;
    bv_step_pop(position);
    return TRUE;
}

static void apply_replace(BvPosition *position, const BvAction *action)
{
    take_card(position, action);
    bv_step_pop(position);
}

const BvStepKind bv_at_replace = {
    .id = "replace",
    DRAWS_A_CARD,
    .run = run_replace,
    .apply = apply_replace,
};
