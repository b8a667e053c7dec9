/* What must hold in a battle for it to be safe to play on. */
#include "base/error.h"
#include "games/battle/combat.h"
#include "games/battle/steps.h"

#define WRONG(error, ...) BV_FAIL(error, BV_ERROR_FILE, __VA_ARGS__)

static gboolean piece_is_sound(const BvPosition *position, int index)
{
    const BvBattle *battle = battle_of(position);
    const BvPiece *piece = &battle->pieces[index];
    const gboolean leader = bv_piece_arm(position, piece) == BV_ARM_LEADER;
    if ((piece->strength > 0) != (piece->where <= BV_WITHDRAWN) ||
        piece->strength + piece->lost > BV_MAX_STRENGTH ||
        (piece->where == BV_UNPLACED && bv_battle_step(position) > BV_AT_PLACE))
        return FALSE;
    if ((bv_piece_is(piece, BV_MARK_SQUARE) && bv_piece_arm(position, piece) != BV_ARM_INFANTRY) ||
        (bv_piece_is(piece, BV_MARK_FACE_DOWN) && piece->where >= BV_UNPLACED))
        return FALSE;
    if (!bv_is_hex(piece->where))
        return TRUE;
    const int other =
        leader ? bv_unit_at(battle, piece->where) : bv_leader_at(battle, piece->where);
    return (leader ? bv_leader_at(battle, piece->where) : bv_unit_at(battle, piece->where)) ==
               index &&
           (other == BV_NONE ||
            (battle->pieces[other].unit.side == piece->unit.side &&
             ((battle->pieces[other].marks ^ piece->marks) & BV_MARK_FACE_DOWN) == 0));
}

static gboolean check_pieces(const BvPosition *position, GError **error)
{
    const BvBattle *battle = battle_of(position);
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    int counts[2][2] = {{0}};
    if (briefing->n_units > 0 && briefing->n_units != battle->n_pieces)
        return WRONG(error, _("The pieces do not fit the armies."));
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        const gboolean leader = bv_piece_arm(position, piece) == BV_ARM_LEADER;
        if (!piece_is_sound(position, i) ||
            ++counts[piece->unit.side][leader] > (leader ? BV_MAX_SIDE_LEADERS : BV_MAX_SIDE_UNITS))
            return WRONG(error, _("Unit %d cannot be where it is, or have that strength."), i + 1);
    }
    return TRUE;
}

/* A Scout's cards are noted only from their draw until one is kept. */
static gboolean scouting_is_sound(const BvPosition *position, int side)
{
    const BvBattleSide *own = &battle_of(position)->sides[side];
    const int count = bv_battle_count_scouted(position, side);
    for (int i = 0; i < 2; i++) {
        const int card = own->scouted[i];
        if ((card != BV_NONE) != (i < count) ||
            (card != BV_NONE && own->hand.of[card] <= (own->scouted[!i] == card)))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_cards(const BvPosition *position, GError **error)
{
    const BvBattle *battle = battle_of(position);
    gboolean sound = TRUE;
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        sound &= battle->deck.of[card] + battle->discards.of[card] +
                     battle->sides[0].hand.of[card] + battle->sides[1].hand.of[card] ==
                 bv_theatre(position->rules)->cards[card].copies;
    for (int side = 0; side < 2; side++) {
        const BvBattleSide *own = &battle->sides[side];
        sound &= bv_pile_size(&own->hand) == own->held &&
                 (own->held == 0 || bv_battle_step(position) > BV_AT_PLACE) &&
                 scouting_is_sound(position, side);
    }
    return (sound &&
            (bv_battle_step(position) > BV_AT_PLACE || bv_pile_size(&battle->discards) == 0)) ||
           WRONG(error, _("The cards in the deck, the hands and the discards do not add up."));
}

static gboolean picks_are_sound(const BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvScenarioArmy *army = &bv_battle_rules(position->rules)->armies[acting(position)];
    gboolean sound = battle->n_picks == army->n_chits;
    for (int i = 0; sound && i < battle->n_picks; i++)
        sound = battle->picks[i].drawn <= army->chits[i].count;
    return sound;
}

static int count_unplaced(const BvBattle *battle, int side)
{
    int count = 0;
    for (int i = 0; i < battle->n_pieces; i++)
        count += battle->pieces[i].where == BV_UNPLACED && battle->pieces[i].unit.side == side;
    return count;
}

static gboolean order_is_sound(const BvBattle *battle)
{
    const BvOrder *order = &battle->order;
    return order->piece < battle->n_pieces && order->hex != BV_NONE && order->began != BV_NONE &&
           battle->pieces[order->piece].unit.side == battle->turn.side;
}

static gboolean order_is_in_hand(const BvBattle *battle)
{
    return order_is_sound(battle) && bv_piece_at(battle, battle->order.hex) == battle->order.piece;
}

static gboolean gauntlet_is_sound(const BvBattle *battle, int side)
{
    const BvCombat *combat = &battle->combat;
    const BvHexes enemies = battle->board.units[bv_enemy(side)];
    return combat->gauntlet[0] != BV_NONE && bv_hexes_has(enemies, combat->gauntlet[0]) &&
           (combat->gauntlet[1] == BV_NONE || bv_hexes_has(enemies, combat->gauntlet[1])) &&
           (combat->refuge == BV_WITHDRAWN ||
            (bv_is_hex(combat->refuge) &&
             !bv_hexes_has(bv_side_hexes(battle, bv_enemy(side)) | battle->board.leaders[side],
                           combat->refuge)));
}

static gboolean combat_step_is_sound(const BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvStep *step = bv_step(position);
    if (battle->steps.depth != 2 || battle->steps.stack[0].kind != BV_AT_COMBAT ||
        step->count > 1 || !order_is_sound(battle) || !bv_battle_combat_is_sound(position))
        return FALSE;
    const int side = battle->pieces[party_of(position)->piece].unit.side;
    const gboolean rolled_against = step->kind == BV_AT_STRIKE || step->kind == BV_AT_LEADER_ROLL ||
                                    step->kind == BV_AT_GAUNTLET;
    if (step->side != (rolled_against ? bv_enemy(side) : side))
        return FALSE;
    if (step->kind == BV_AT_TASK_CHECK &&
        bv_battle_judge_reaction(position, battle->combat.reaction, NULL) != BV_ALLOWED)
        return FALSE;
    if (step->kind < BV_AT_LEADER_ROLL || step->kind > BV_AT_GAUNTLET)
        return bv_combat_holds(battle, step->count) &&
               (step->kind > BV_AT_TASK_CHECK || step->count == BV_DEFENDER) &&
               (step->kind == BV_AT_STRIKE ||
                bv_unit_at(battle, party_of(position)->hex) != BV_NONE);
    return battle->combat.leader != BV_NONE &&
           bv_hexes_has(battle->board.leaders[side], battle->combat.leader) &&
           (step->kind != BV_AT_GAUNTLET || gauntlet_is_sound(battle, side));
}

static gboolean turn_step_is_sound(const BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvStep *step = bv_step(position);
    const BvBattleSide *own = &battle->sides[step->side];
    if (step->side != battle->turn.side)
        return FALSE;
    switch (step->kind) {
    case BV_AT_DRAW:
        return step->count >= 1 && step->count <= 1 + own->scouting;
    case BV_AT_KEEP:
        return own->scouting;
    case BV_AT_COMMAND_ROLL:
        return battle->turn.card == BV_ELAN || battle->turn.card == BV_RALLY;
    case BV_AT_RALLY:
        return battle->turn.card == BV_RALLY;
    case BV_AT_ORDER:
    case BV_AT_REGROUP:
        return order_is_in_hand(battle);
    case BV_AT_REGROUP_ROLL:
        return order_is_in_hand(battle) && step->count < battle->n_pieces &&
               step->count != battle->order.piece && bv_is_hex(battle->pieces[step->count].where) &&
               battle->pieces[step->count].strength +
                       battle->pieces[battle->order.piece].strength <=
                   BV_MAX_STRENGTH;
    case BV_AT_ADVANCE:
        return order_is_in_hand(battle) && bv_is_hex(step->count) &&
               bv_piece_at(battle, step->count) == BV_NONE;
    default:
        return TRUE;
    }
}

static gboolean orders_are_sound(const BvPosition *position)
{
    const BvTurn *turn = &battle_of(position)->turn;
    const int orders =
        turn->orders[0] + turn->orders[1] + turn->orders[2] + turn->orders[BV_ANY_ARM];
    const int dice = bv_battle_step(position) == BV_AT_COMMAND_ROLL ? bv_step(position)->count : 0;
    return orders + dice <= BV_MOST_ORDERS &&
           turn->shared[0] + turn->shared[1] <= (bv_turn_is_by_section(turn) ? orders : 0);
}

static gboolean step_is_sound(const BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvStep *step = bv_step(position);
    const gboolean sideless = step->kind == BV_AT_MAP || step->kind == BV_AT_BASELINE_ROLL ||
                              step->kind == BV_AT_OBJECTIVE_ROLL ||
                              step->kind == BV_AT_SET_UP_ROLL || step->kind == BV_AT_OVER;
    if (sideless != (step->side == BV_NONE) || !orders_are_sound(position) ||
        (step->kind > BV_AT_BASELINE && (battle->south == BV_NONE || battle->first == BV_NONE)))
        return FALSE;
    if (step->kind > BV_AT_COMBAT)
        return battle->turn.side != BV_NONE && combat_step_is_sound(position);
    if (battle->steps.depth != 1)
        return FALSE;
    if (step->kind <= BV_AT_PICKS_DRAW)
        return picks_are_sound(position);
    if (step->kind == BV_AT_OBJECTIVE)
        return bv_battle_lacks_objectives(position, step->side);
    if (step->kind == BV_AT_OBJECTIVE_ROLL)
        return bv_battle_lacks_objectives(position, 0) && bv_battle_lacks_objectives(position, 1);
    if (step->kind == BV_AT_PLACE)
        return step->count >= 1 && step->count <= count_unplaced(battle, step->side);
    return step->kind <= BV_AT_DEAL || step->kind == BV_AT_OVER || turn_step_is_sound(position);
}

gboolean bv_battle_check(const BvPosition *position, GError **error)
{
    const BvBattle *battle = battle_of(position);
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    if (briefing->kind == BV_FIGHT_SKIRMISH)
        return WRONG(error, _("A skirmish cannot be fought as a battle."));
    if ((briefing->n_units > 0 &&
         !bv_briefing_check(bv_theatre(position->rules), briefing, error)) ||
        !bv_map_check(&battle->map, error) || !check_pieces(position, error) ||
        !check_cards(position, error))
        return FALSE;
    for (int side = 0; side < 2; side++)
        if (bv_hexes_count(battle->sides[side].objectives) +
                battle->sides[bv_enemy(side)].captured >
            BV_OBJECTIVES)
            return WRONG(error, _("A side has more than three objectives."));
    if (bv_battle_step(position) <= BV_AT_PLACE &&
        battle->sides[0].captured + battle->sides[1].captured > 0)
        return WRONG(error, _("An objective is captured before the battle has begun."));
    return step_is_sound(position) ||
           WRONG(error, _("The step “%s” does not fit the rest of the battle."),
                 position->rules->game->steps[bv_battle_step(position)]->id);
}
