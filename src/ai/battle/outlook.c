#include "ai/battle/outlook.h"

#include <string.h>

#include "ai/troops.h"
#include "games/battle/board.h"
#include "games/battle/dice.h"
#include "games/battle/movement.h"

#define LONG_ENOUGH 24 /* turns; a longer battle is played in the same way */

/* The turns that will follow the one in hand, if no more leaders fall. */
static int turns_to_come(const BvBattle *battle)
{
    if (battle->turn.number == 0)
        return LONG_ENOUGH;
    const BvBattleStep step = battle->steps.stack[0].kind;
    int held[2] = {battle->sides[0].held, battle->sides[1].held};
    int side = battle->turn.side;
    held[side] -= (step == BV_AT_PLAY) + 2 * (step == BV_AT_KEEP);
    int turns = 0;
    for (int live = battle->live; turns < LONG_ENOUGH; turns++) {
        side = bv_enemy(side);
        if (held[side] >= bv_side_hand_limit(battle, side))
            held[side]--;
        else if (live-- == 0)
            break;
    }
    return turns;
}

/* 0 if no enemy unit can get there in time. */
static float alarm_at(const BvOutlook *outlook, int hex)
{
    const BvBattle *battle = &outlook->battle;
    const BvHexes foes = battle->board.units[outlook->enemy];
    if (bv_hexes_has(foes, hex))
        return battle->turn.side == outlook->side || !outlook->last_turn ? 1 : 0;
    int soonest = battle->board.waiting[outlook->enemy] > 0 || foes == 0 ? 4 : BV_FAR;
    BV_EACH_HEX (from, foes) {
        const BvTroop *troop =
            bv_piece_troop(&outlook->trial, &battle->pieces[bv_unit_at(battle, from)]);
        const int pace = MAX(MAX(troop->march, troop->move), 1);
        soonest = MIN(soonest, (bv_hex_distance(from, hex) + pace - 1) / pace);
    }
    /* A card may speed it by a turn. */
    if (outlook->turns[outlook->enemy] == 0 || soonest > outlook->turns[outlook->enemy] + 1)
        return 0;
    return 1 / (1 + BV_W_CALM * (float)(soonest - 1));
}

static void add_goal(BvOutlook *outlook, int hex, gboolean own)
{
    const BvBattle *battle = &outlook->battle;
    const int captured = battle->sides[own ? outlook->enemy : outlook->side].captured;
    const float alarm = own ? alarm_at(outlook, hex) : 0;
    const gboolean entered = battle->turn.side == outlook->enemy &&
                             bv_hexes_has(battle->board.units[outlook->side], hex);
    if (own ? alarm == 0 : outlook->turns[outlook->side] == 0 && !entered)
        return;
    BvGoal *goal = &outlook->goals[outlook->n_goals++];
    goal->hex = hex;
    goal->own = own;
    goal->stake = captured == 0 || captured == BV_OBJECTIVES - 1 ? 1 : BV_W_LATER_CAPTURE;
    goal->alarm = alarm;
    goal->foes =
        bv_hexes_count(battle->board.units[outlook->enemy] & bv_grid.within[hex][own ? 4 : 2]);
    goal->mapped[BV_ON_FOOT] = goal->mapped[BV_ON_HORSE] = BV_NONE;
    outlook->goal_at[hex] = (guint8)outlook->n_goals;
}

void bv_outlook_init(BvOutlook *outlook, const BvPosition *view, int side)
{
    const BvBattle *battle = &outlook->battle;
    outlook->battle = *bv_battle(view);
    outlook->trial = (BvPosition){view->rules, &outlook->battle};
    outlook->side = side;
    outlook->enemy = bv_enemy(side);
    outlook->surveyed = FALSE;
    memset(outlook->goal_at, 0, sizeof outlook->goal_at);
    memset(outlook->block_worth, 0, sizeof outlook->block_worth);

    const int to_come = turns_to_come(battle);
    const int mover = MAX(battle->turn.side, 0);
    outlook->turns[mover] = (to_come + 1) / 2;
    outlook->turns[bv_enemy(mover)] = to_come / 2;
    outlook->last_turn = to_come == 0;
    outlook->n_goals = 0;
    for (int owner = 0; owner < 2; owner++)
        BV_EACH_HEX (hex, battle->sides[owner].objectives)
            if (outlook->n_goals < (int)G_N_ELEMENTS(outlook->goals))
                add_goal(outlook, hex, owner == side);
}

BvTurn bv_outlook_open_turn(const BvOutlook *outlook, int side)
{
    const gint8 plenty = BV_MAX_SIDE_UNITS / 2;
    return (BvTurn){outlook->battle.turn.number, (gint8)side, BV_FORWARD, {plenty, plenty, plenty}};
}

static BvMenace menace_of(const BvOutlook *outlook, const BvTurn *turn, int hex)
{
    const BvPosition *trial = &outlook->trial;
    const BvEditionRules *edition = bv_edition_rules(trial);
    const int index = bv_unit_at(&outlook->battle, hex);
    const BvPiece *piece = &outlook->battle.pieces[index];
    const BvTroop *troop = bv_piece_troop(trial, piece);
    BvMenace menace = {bv_hex_bit(hex), bv_grid.around[hex]};
    if (troop->arm == BV_ARM_CAVALRY || (troop->arm == BV_ARM_INFANTRY && !edition->limits_melee)) {
        const BvOrder order = bv_order_begin(trial, index);
        BvAllowance allowed = bv_order_allowance(trial, turn, &order);
        BvReach reach;
        allowed.march = allowed.move;
        bv_movement_reach(trial, &order, &allowed, &reach);
        menace.posts |= reach.fighting;
        menace.melee = bv_hexes_around(menace.posts);
    } else if (troop->arm == BV_ARM_ARTILLERY && edition->limits_melee) {
        menace.melee = 0;
    }
    const int range = bv_troop_range(troop, bv_battle_edition(trial), piece->strength);
    menace.fire = bv_grid.within[hex][range] & ~bv_grid.within[hex][!edition->fires_adjacent];
    return menace;
}

void bv_outlook_survey(BvOutlook *outlook)
{
    if (outlook->surveyed)
        return;
    const BvTurn turn = bv_outlook_open_turn(outlook, outlook->enemy);
    outlook->surveyed = TRUE;
    outlook->menaced = 0;
    memset(outlook->memo.keys, 0, sizeof outlook->memo.keys);
    BV_EACH_HEX (hex, outlook->battle.board.units[outlook->enemy]) {
        outlook->menaces[hex] = menace_of(outlook, &turn, hex);
        outlook->menaced |= outlook->menaces[hex].melee | outlook->menaces[hex].fire;
    }
}

void bv_goal_map(const BvOutlook *outlook, BvGoal *goal, BvGait gait, int steps)
{
    const BvBoard *board = &outlook->battle.board;
    const BvHexes slow = board->units[outlook->enemy] |
                         (gait == BV_ON_HORSE ? board->stops | board->zoc[outlook->enemy] : 0);
    BvHexes *within = goal->within[gait];
    within[0] = bv_hex_bit(goal->hex);
    within[1] = bv_grid.within[goal->hex][1] & ~board->impassable;
    for (int step = MAX(goal->mapped[gait] + 1, 2); step <= steps; step++) {
        const BvHexes onward = (within[step - 1] & ~slow) | within[step - 2];
        within[step] = within[step - 1] | (bv_hexes_around(onward) & ~board->impassable);
    }
    within[BV_FAR] = BV_ALL_HEXES;
    goal->mapped[gait] = steps;
}

void bv_outlook_try_move(BvOutlook *outlook, int piece, int hex, BvFootprint *footprint)
{
    const BvBattle *battle = &outlook->battle;
    footprint->board = battle->board;
    footprint->moved[0] = piece;
    footprint->moved[1] = bv_leader_at(battle, battle->pieces[piece].where);
    footprint->moved[2] = bv_leader_at(battle, hex);
    for (int i = 0; i < 3; i++)
        if (footprint->moved[i] != BV_NONE)
            footprint->pieces[i] = battle->pieces[footprint->moved[i]];
    bv_board_carry(&outlook->trial, piece, hex);
}

void bv_outlook_put_back(BvOutlook *outlook, const BvFootprint *footprint)
{
    outlook->battle.board = footprint->board;
    for (int i = 0; i < 3; i++)
        if (footprint->moved[i] != BV_NONE)
            outlook->battle.pieces[footprint->moved[i]] = footprint->pieces[i];
}

float bv_outlook_block(BvOutlook *outlook, const BvPiece *piece)
{
    float *worth = &outlook->block_worth[piece->unit.troop];
    if (*worth == 0) {
        const BvTroop *troop = bv_piece_troop(&outlook->trial, piece);
        const int full = MAX(troop->values[bv_battle_edition(&outlook->trial)].strength, 1);
        *worth = troop->arm == BV_ARM_LEADER
                     ? BV_W_LEADER
                     : 4.0F * (float)MAX(bv_troop_worth(troop), 1) / (float)(BV_PLAIN_UNIT * full);
    }
    return *worth;
}
