/* A turn: its card, and who controls what at its end (S1.1, S1.2). */
#include "games/skirmish/steps.h"

static int deck_size(const BvSkirmish *skirmish)
{
    int size = 0;
    for (gsize card = 0; card < G_N_ELEMENTS(skirmish->deck); card++)
        size += skirmish->deck[card].count;
    return size;
}

/* Rule data with no section card at all plays with one of each. */
static void shuffle(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    for (int least = 0; deck_size(skirmish) == 0; least++)
        for (gsize card = 0; card < G_N_ELEMENTS(skirmish->deck); card++)
            skirmish->deck[card].count =
                (gint8)MAX(bv_theatre(position->rules)->cards[card].copies, least);
}

void bv_skirmish_begin_turn(BvPosition *position, int side)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int waiting = bv_skirmish_part(position, side) == BV_SK_STORMER
                            ? bv_hexes_count(skirmish->board.awaited)
                            : 0;
    if (skirmish->turn.number == 0)
        shuffle(position);
    if (skirmish->cards == 0 && waiting == 0) {
        bv_skirmish_end(position);
        return;
    }
    skirmish->turn =
        (BvSkirmishTurn){.number = (gint16)MIN(skirmish->turn.number + 1, BV_SK_MOST_TURNS),
                         .side = (gint8)side,
                         .card = BV_NONE};
    BV_EMIT(position, BV_SK_EV_TURN, skirmish->turn.number, side, skirmish->cards);
    if (waiting == 0 && deck_size(skirmish) == 0) {
        shuffle(position);
        BV_EMIT(position, BV_SK_EV_RESHUFFLED);
    }
    skirmish->turn.given[BV_SK_ANY].count = (gint8)waiting; /* S13: they need no card */
    bv_step_go(position, waiting > 0 ? BV_SK_AT_ACTIVATE : BV_SK_AT_CARD, side, 0);
}

void bv_skirmish_end_turn(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int side = skirmish->turn.side;
    const BvHexes taken =
        bv_skirmish_part(position, side) == BV_SK_EQUAL
            ? skirmish->objectives & skirmish->board.occupied[side] & ~skirmish->sides[side].held
            : 0;
    BV_EACH_HEX (hex, taken)
        BV_EMIT(position, BV_SK_EV_CONTROL, side, hex);
    skirmish->sides[side].held |= taken;
    skirmish->sides[bv_enemy(side)].held &= ~taken;
    if (bv_skirmish_is_settled(position))
        bv_skirmish_end(position);
    else
        bv_skirmish_begin_turn(position, bv_enemy(side));
}

static void ask_card(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_DRAW;
    question->verb = BV_SK_DRAW;
    question->count = deck_size(skirmish_of(position));
}

static char *prompt_card(const BvPosition *position)
{
    return g_strdup_printf(_("%s to turn up a card"), acting_name(position));
}

static BvVerdict judge_card(const BvPosition *position, const BvAction *action, GString *why)
{
    if (!bv_card_is_section(action->args[0]))
        return BV_REFUSE(why, "S1.1", _("A skirmish uses only the section cards."));
    return skirmish_of(position)->deck[action->args[0]].count > 0
               ? BV_ALLOWED
               : BV_REFUSE(why, "S1.1", _("No such card is left in the deck."));
}

static void offer_card(const BvPosition *position, int side, BvOffers *offers)
{
    for (BvBattleCard card = 0; bv_card_is_section(card); card++)
        bv_offer(position, offers, &BV_ACTION(BV_CHANCE, BV_SK_DRAW, card));
}

static int card_at(const BvPosition *position, int index)
{
    int card = 0;
    for (; index >= skirmish_of(position)->deck[card].count; card++)
        index -= skirmish_of(position)->deck[card].count;
    return card;
}

static void apply_card(BvPosition *position, const BvAction *action)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvSkirmishTurn *turn = &skirmish->turn;
    const BvCardRules *card = &bv_theatre(position->rules)->cards[action->args[0]];
    turn->card = (gint8)action->args[0];
    skirmish->deck[turn->card].count--;
    skirmish->cards = (gint16)MAX(skirmish->cards - 1, 0);
    if (card->by_command) {
        BV_EMIT(position, BV_SK_EV_ASSAULT_CARD, turn->side, turn->card);
        bv_step_go(position, BV_SK_AT_ASSAULT, turn->side, 0);
        return;
    }
    int total = 0;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        total += card->sections[section];
        if (bv_skirmish_part(position, turn->side) == BV_SK_GARRISON)
            turn->figures[section].count = card->sections[section];
    }
    turn->given[BV_SK_ANY].count = (gint8)total;
    BV_EMIT(position, BV_SK_EV_CARD, turn->side, turn->card, total);
    bv_step_go(position, BV_SK_AT_ACTIVATE, turn->side, 0);
}

const BvStepKind bv_sk_card = {
    .id = "card",
    .ask = ask_card,
    .prompt = prompt_card,
    .judge = judge_card,
    .offer = offer_card,
    .pile_item = card_at,
    .apply = apply_card,
};

static void ask_assault(const BvPosition *position, BvQuestion *question)
{
    ask_battle_dice(question, bv_skirmish_numbers(position)->assault_dice);
}

static char *prompt_assault(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for the stacks of their Assault card"),
                           acting_name(position));
}

static void apply_assault(BvPosition *position, const BvAction *roll)
{
    static const BvFace faces[] = {BV_FACE_INFANTRY, BV_FACE_CAVALRY, BV_FACE_ARTILLERY,
                                   BV_FACE_SABRE};
    for (int arm = 0; arm <= BV_SK_ANY; arm++)
        skirmish_of(position)->turn.given[arm].count = (gint8)bv_roll_count(roll, faces[arm]);
    EMIT_ROLL(position, roll, BV_SK_EV_ASSAULT, acting(position));
    bv_step_go(position, BV_SK_AT_ACTIVATE, acting(position), 0);
}

const BvStepKind bv_sk_assault = {
    .id = "assault-dice",
    .ask = ask_assault,
    .prompt = prompt_assault,
    .apply = apply_assault,
};
