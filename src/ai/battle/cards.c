/* Keeping and playing cards, by what their orders would gain now. */
#include "ai/battle/decisions.h"
#include "ai/battle/plans.h"

#define TACTIC_PROMISE \
    4 /* a tactic card is worth keeping like a section card of so many orders \
       */

/* The plans for all section cards are the same, so they are listed once. */
typedef struct {
    BvOutlook *outlook;
    gboolean listed;
    BvPlans plain;
} Hand;

/* Orders without limit, wherever a card in hand has any. */
static BvTurn every_section_held(const BvOutlook *outlook)
{
    const BvTurn open = bv_outlook_open_turn(outlook, outlook->side);
    BvTurn held = {open.number, open.side, open.card};
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++) {
        if (outlook->battle.sides[outlook->side].hand.of[card] == 0)
            continue;
        const BvTurn turn = bv_command_turn(&outlook->trial, outlook->side, card);
        for (BvSection section = 0; section < BV_N_SECTIONS; section++)
            if (bv_turn_is_by_section(&turn) && turn.orders[section] > 0)
                held.orders[section] = open.orders[section];
    }
    return held;
}

static const BvPlans *plain_plans(Hand *hand)
{
    if (!hand->listed) {
        const BvTurn open = every_section_held(hand->outlook);
        bv_plans_suppose(hand->outlook, &open);
        bv_plans_list(hand->outlook, BV_PLAN_ANYTHING, &hand->plain);
        hand->listed = TRUE;
    }
    return &hand->plain;
}

static float turn_worth(BvOutlook *outlook, const BvTurn *turn, BvPlanScope scope)
{
    BvPlans plans;
    bv_plans_suppose(outlook, turn);
    bv_plans_list(outlook, scope, &plans);
    return bv_plans_worth(outlook, &plans, *turn, BV_NONE);
}

static float rally_gain(BvOutlook *outlook, const BvPiece *piece)
{
    const float block = bv_outlook_block(outlook, piece);
    return block * (bv_outlook_goal_at(outlook, piece->where) != NULL ? BV_W_KEY_TARGET : 1);
}

/* The dice of Élan or Rally that can be expected to show this arm. */
static float share_of(const BvOutlook *outlook, BvBattleCard card, BvArm arm)
{
    const int held = outlook->battle.sides[outlook->side].held - 1;
    int sides = 0;
    for (int i = 0; i < bv_battle_die.n_sides; i++)
        sides += bv_battle_die.faces[i] == (int)(BV_FACE_INFANTRY + arm);
    return (float)(bv_command_dice(&outlook->trial, card, held) * sides) / 6;
}

static float rally_worth(BvOutlook *outlook)
{
    const BvBattle *battle = &outlook->battle;
    float worth = 0;
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++) {
        float dice = share_of(outlook, BV_RALLY, arm);
        BV_EACH_HEX (hex, battle->board.units[outlook->side]) {
            const BvPiece *piece = &battle->pieces[bv_unit_at(battle, hex)];
            if (bv_piece_arm(&outlook->trial, piece) != arm)
                continue;
            const float missing = (float)(bv_piece_full(&outlook->trial, piece) - piece->strength);
            const float restored = MIN(dice, missing);
            dice -= restored;
            worth += 1.5F * restored * rally_gain(outlook, piece); /* and the unit is ordered */
        }
    }
    return worth;
}

/* Each arm's best plans, as far as its dice can be expected to go; the flags go to the best. */
static float elan_worth(BvOutlook *outlook, BvTurn turn)
{
    BvPlans plans;
    float dice[BV_N_ARMS] = {0};
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++)
        dice[arm] = share_of(outlook, BV_ELAN, arm);
    float flags = dice[BV_ARM_CAVALRY];
    float worth = 0;
    turn.orders[BV_ANY_ARM] = 1;
    bv_plans_suppose(outlook, &turn);
    bv_plans_list(outlook, BV_PLAN_ANYTHING, &plans);
    for (const BvPlan *plan = plans.of; plan < plans.of + plans.count; plan++) {
        float *own = &dice[bv_piece_arm(&outlook->trial, &outlook->battle.pieces[plan->piece])];
        const float chance = (*own + flags) / (0.5F + *own + flags);
        const float paid = MIN(*own, chance);
        *own -= paid;
        flags = MAX(flags - (chance - paid), 0);
        worth += chance * plan->gain;
    }
    return worth;
}

static float cold_steel_worth(BvOutlook *outlook, const BvTurn *turn)
{
    BvBattle *battle = &outlook->battle;
    const BvHexes units = battle->board.units[outlook->side];
    BV_EACH_HEX (hex, units) {
        BvPiece *piece = &battle->pieces[bv_unit_at(battle, hex)];
        if (bv_command_names(&outlook->trial, BV_COLD_STEEL, piece))
            piece->marks |= BV_MARK_CHOSEN;
    }
    const float worth = turn_worth(outlook, turn, BV_PLAN_ANYTHING);
    BV_EACH_HEX (hex, units)
        battle->pieces[bv_unit_at(battle, hex)].marks &= ~BV_MARK_CHOSEN;
    return worth;
}

static float worth_now(Hand *hand, BvBattleCard card)
{
    BvOutlook *outlook = hand->outlook;
    const BvTurn turn = bv_command_turn(&outlook->trial, outlook->side, card);
    if (bv_turn_is_by_section(&turn))
        return bv_plans_worth(outlook, plain_plans(hand), turn, BV_NONE) +
               (bv_card_is_scout(turn.card) ? BV_W_SCOUTING : 0);
    switch (turn.card) {
    case BV_FIRST_STRIKE:
        return 0;
    case BV_RALLY:
        return rally_worth(outlook);
    case BV_ELAN:
        return elan_worth(outlook, turn);
    case BV_COLD_STEEL:
        return cold_steel_worth(outlook, &turn);
    case BV_GRANDE_MANOEUVRE:
        return turn_worth(outlook, &turn, BV_PLAN_NO_BATTLE);
    default:
        return turn_worth(outlook, &turn, BV_PLAN_ANYTHING);
    }
}

/* What the card may do if it is kept, which is nothing in the last turns. */
static float promise(const BvOutlook *outlook, BvBattleCard card)
{
    const BvTurn turn = bv_command_turn(&outlook->trial, outlook->side, card);
    int orders = TACTIC_PROMISE;
    if (bv_card_is_section(card))
        orders = bv_command_orders_left(&turn);
    else if (card == BV_FIRST_STRIKE)
        orders = 2 * TACTIC_PROMISE;
    else if (turn.card == BV_NONE && (card == BV_BOMBARD || card == BV_CAVALRY_CHARGE))
        orders = 1; /* it has no such troops */
    return BV_W_SPARE_ORDER * (float)(orders * MIN(outlook->turns[outlook->side], 3)) / 3;
}

BvAction bv_recruit_keep(BvOutlook *outlook, BvRng *rng)
{
    BvBattleSide *own = &outlook->battle.sides[outlook->side];
    Hand hand;
    hand.outlook = outlook;
    hand.listed = FALSE;
    own->held--; /* Command will not count the other card */
    BvBest best = BV_NO_BEST;
    for (int i = 0; i < 2; i++) {
        const BvBattleCard card = own->scouted[i];
        if (own->scouted[i] != BV_NONE)
            BV_CONSIDER(best, worth_now(&hand, card) + 2 * promise(outlook, card), outlook->side,
                        BV_ACT_KEEP, card);
    }
    return best.action;
}

BvAction bv_recruit_play(BvOutlook *outlook, BvRng *rng)
{
    const BvPile *cards = &outlook->battle.sides[outlook->side].hand;
    Hand hand;
    hand.outlook = outlook;
    hand.listed = FALSE;
    /* First Strike orders nothing, so it is played only for want of another card. */
    BvBest best = {-G_MAXFLOAT, BV_ACTION(outlook->side, BV_ACT_PLAY, BV_FIRST_STRIKE)};
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        if (cards->of[card] > 0 && card != BV_FIRST_STRIKE)
            BV_CONSIDER(best, worth_now(&hand, card) - promise(outlook, card), outlook->side,
                        BV_ACT_PLAY, card);
    return best.action;
}

/* Garrisons come first, then units in danger, and one not yet restored, which gains an order. */
BvAction bv_recruit_rally(BvOutlook *outlook, BvRng *rng)
{
    const BvBattle *battle = &outlook->battle;
    BvBest best = {0, BV_ACTION(outlook->side, BV_ACT_DONE)};
    bv_outlook_survey(outlook);
    BV_EACH_HEX (hex, battle->board.units[outlook->side]) {
        const int index = bv_unit_at(battle, hex);
        const BvPiece *piece = &battle->pieces[index];
        if (bv_position_judge(&outlook->trial, &BV_ACTION(outlook->side, BV_ACT_RALLY, index),
                              NULL) == BV_REFUSED)
            continue;
        const float peril = bv_hexes_has(outlook->menaced, hex) ? 1 / (float)piece->strength : 0;
        BV_CONSIDER(best,
                    rally_gain(outlook, piece) + peril +
                        (bv_piece_is(piece, BV_MARK_CHOSEN) ? 0 : 0.4F),
                    outlook->side, BV_ACT_RALLY, index);
    }
    return best.action;
}
