/* Playing a card, and the dice of Élan and Rally (B2.2, B2.6, F6). */
#include "games/battle/command.h"
#include "games/battle/steps.h"

static gboolean run_play(BvPosition *position)
{
    if (battle_of(position)->sides[acting(position)].held > 0)
        return FALSE;
    bv_battle_end_turn(position);
    return TRUE;
}

static void ask_play(const BvPosition *position, BvQuestion *question)
{
    question->secret = TRUE;
}

static char *prompt_play(const BvPosition *position)
{
    return g_strdup_printf(_("%s to play a card"), acting_name(position));
}

static BvVerdict judge_play(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_ACT_CONCEDE)
        return BV_WARN(why, "C7.2", _("Giving up the field counts as a rout."));
    if (battle_of(position)->sides[action->side].hand.of[action->args[0]] == 0)
        return BV_REFUSE(why, "B2.2", _("That card is not in the hand."));
    if (action->args[0] == BV_FIRST_STRIKE)
        return BV_WARN(why, "B2.6",
                       _("First Strike is for the defender of a melee. Played now, it orders "
                         "nothing."));
    return BV_ALLOWED;
}

static void offer_play(const BvPosition *position, int side, BvOffers *offers)
{
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        if (battle_of(position)->sides[side].hand.of[card] > 0)
            bv_offers_add(offers, &BV_ACTION(side, BV_ACT_PLAY, card));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_CONCEDE));
}

static void choose_engaged(BvPosition *position, int side)
{
    BvBattle *battle = battle_of(position);
    BV_EACH_HEX (hex, battle->board.units[side]) {
        BvPiece *piece = &battle->pieces[bv_unit_at(battle, hex)];
        if (bv_command_names(position, BV_COLD_STEEL, piece))
            piece->marks |= BV_MARK_CHOSEN;
    }
}

static void apply_play(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    const int side = action->side;
    BvBattleSide *own = &battle->sides[side];
    if (action->verb == BV_ACT_CONCEDE) {
        bv_battle_concede(position, side);
        return;
    }
    const BvBattleCard card = action->args[0];
    battle->turn = bv_command_turn(position, side, card);
    const int effect = battle->turn.card;
    bv_battle_discard(position, side, card);
    own->last_card = (gint8)(effect != BV_NONE ? effect : (int)card);
    BV_EMIT(position, BV_NEWS_PLAYED, side, card);
    if (effect == BV_NONE)
        BV_EMIT(position, BV_NEWS_ANY_UNIT);
    else if (card == BV_COUNTER_ATTACK)
        BV_EMIT(position, BV_NEWS_COPIED, effect);

    if (effect != BV_NONE && bv_card_is_scout(effect))
        own->scouting = TRUE;
    if (effect == BV_COLD_STEEL)
        choose_engaged(position, side);
    if (effect == BV_ELAN || effect == BV_RALLY)
        bv_step_go(position, BV_AT_COMMAND_ROLL, side,
                   bv_command_dice(position, effect, own->held));
    else
        bv_step_go(position, BV_AT_ORDERS, side, 0);
}

const BvStepKind bv_at_play = {
    .id = "play",
    .verbs = VERB(PLAY) | VERB(CONCEDE),
    .run = run_play,
    .ask = ask_play,
    .prompt = prompt_play,
    .judge = judge_play,
    .offer = offer_play,
    .apply = apply_play,
};

static void ask_command_roll(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_battle_die, MIN(bv_step(position)->count, HANDFUL));
}

static char *prompt_command_roll(const BvPosition *position)
{
    return g_strdup_printf(battle_of(position)->turn.card == BV_ELAN ? _("%s to roll for Élan")
                                                                     : _("%s to roll for Rally"),
                           acting_name(position));
}

static void apply_command_roll(BvPosition *position, const BvAction *roll)
{
    BvTurn *turn = &battle_of(position)->turn;
    const gboolean figures = bv_battle_edition(position) == BV_EDITION_FIGURES;
    const int rally_wild = figures ? BV_FACE_SABRE : BV_NONE; /* F6 */
    const int wild = turn->card == BV_ELAN ? BV_FACE_FLAG : rally_wild;
    for (int i = 0; i < roll->n_args; i++) {
        if (roll->args[i] == wild)
            turn->orders[BV_ANY_ARM]++;
        else if (roll->args[i] < BV_FACE_FLAG)
            turn->orders[roll->args[i] - BV_FACE_INFANTRY]++;
    }
    bv_battle_emit_roll(position, BV_EVENT(BV_NEWS_COMMAND_DICE, BV_NONE, turn->side), roll);
    bv_step(position)->count = (gint16)(bv_step(position)->count - roll->n_args);
    if (bv_step(position)->count == 0)
        bv_step_go(position, turn->card == BV_ELAN ? BV_AT_ORDERS : BV_AT_RALLY, turn->side, 0);
}

const BvStepKind bv_at_command_roll = {
    .id = "command-roll",
    .ask = ask_command_roll,
    .prompt = prompt_command_roll,
    .apply = apply_command_roll,
};

static gboolean can_rally(const BvPosition *position, const BvPiece *piece)
{
    const BvTurn *turn = &battle_of(position)->turn;
    return piece->unit.side == turn->side && bv_command_names(position, BV_RALLY, piece) &&
           (turn->orders[bv_piece_arm(position, piece)] > 0 || turn->orders[BV_ANY_ARM] > 0);
}

static void rally(BvPosition *position, int index)
{
    BvBattle *battle = battle_of(position);
    BvPiece *piece = &battle->pieces[index];
    const BvArm arm = bv_piece_arm(position, piece);
    battle->turn.orders[battle->turn.orders[arm] > 0 ? arm : BV_ANY_ARM]--;
    bv_board_turn_up(position, bv_hex_bit(piece->where));
    piece->strength++;
    piece->lost = (gint8)MAX(piece->lost - 1, 0);
    piece->marks |= BV_MARK_CHOSEN;
    BV_EMIT(position, BV_NEWS_RALLIED, bv_piece_tag(position, index), piece->where,
            piece->strength);
}

static void end_rally(BvPosition *position)
{
    BvTurn *turn = &battle_of(position)->turn;
    *turn = (BvTurn){turn->number, turn->side, turn->card};
    bv_step_go(position, BV_AT_ORDERS, turn->side, 0);
}

static gboolean run_rally(BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    int count = 0;
    int last = 0;
    for (int i = 0; i < battle->n_pieces; i++) {
        if (can_rally(position, &battle->pieces[i])) {
            count++;
            last = i;
        }
    }
    if (count == 0)
        end_rally(position);
    else if (count == 1 && !bv_piece_is(&battle->pieces[last], BV_MARK_FACE_DOWN))
        rally(position, last);
    else
        return FALSE;
    return TRUE;
}

static char *prompt_rally(const BvPosition *position)
{
    return g_strdup_printf(_("%s to choose a unit to rally"), acting_name(position));
}

static BvVerdict judge_rally(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBattle *battle = battle_of(position);
    if (action->verb == BV_ACT_DONE || (action->args[0] < battle->n_pieces &&
                                        can_rally(position, &battle->pieces[action->args[0]])))
        return BV_ALLOWED;
    return BV_REFUSE(why, "B2.6",
                     _("Rally restores one of the side’s units that is on the board and under "
                       "strength, for a die that shows its arm."));
}

static void offer_rally(const BvPosition *position, int side, BvOffers *offers)
{
    for (int i = 0; i < battle_of(position)->n_pieces; i++)
        bv_offer(position, offers, &BV_ACTION(side, BV_ACT_RALLY, i));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_DONE));
}

static void apply_rally(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_ACT_DONE)
        end_rally(position);
    else
        rally(position, action->args[0]);
}

const BvStepKind bv_at_rally = {
    .id = "rally",
    .verbs = VERB(RALLY) | VERB(DONE),
    .run = run_rally,
    .ask = bv_battle_ask_orders,
    .prompt = prompt_rally,
    .judge = judge_rally,
    .offer = offer_rally,
    .apply = apply_rally,
};
