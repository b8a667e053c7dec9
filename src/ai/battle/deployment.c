/* Setting up the army. The enemy's pieces lie face down, so only their places count. */
#include "ai/battle/decisions.h"
#include "games/battle/board.h"

#define GARRISON 100 /* outweighs all else */

typedef struct {
    BvOutlook *outlook;
    const BvPiece *piece;
    BvArm arm;
    BvBaseline baseline;
    BvHexes units;
    BvHexes guns;
    gboolean defends;
    float appeal[2 * BV_OBJECTIVES]; /* of each goal */
} Placing;

/* It is better to have seen where the enemy stands. */
BvAction bv_recruit_call(BvOutlook *outlook, BvRng *rng)
{
    return BV_ACTION(outlook->side, BV_ACT_CALL, outlook->enemy);
}

/* A defender places its garrisons, and then its guns before anything can mask them. An attacker's
 * infantry has farthest to go, and takes the front row. In a meeting the cavalry must find room. */
static int next_piece(BvOutlook *outlook, gboolean defends)
{
    static const int garrisoning[BV_N_ARMS] = {3, 2, 1};
    static const int defending[BV_N_ARMS] = {2, 1, 3};
    static const int attacking[BV_N_ARMS] = {3, 1, 2};
    static const int meeting[BV_N_ARMS] = {2, 3, 1};
    const BvBattle *battle = &outlook->battle;
    const BvHexes bare =
        battle->sides[outlook->side].objectives & ~battle->board.units[outlook->side];
    const int *rank = bare != 0 ? garrisoning : defending;
    if (!defends)
        rank = bv_battle_has_objectives(outlook->trial.rules, outlook->side) ? meeting : attacking;
    int best = BV_NONE;
    float best_worth = -1;
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        if (piece->unit.side != outlook->side || piece->where != BV_UNPLACED)
            continue;
        const float worth = 100 * (float)rank[bv_piece_arm(&outlook->trial, piece)] +
                            bv_outlook_block(outlook, piece) * (float)piece->strength;
        if (worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

/* Of the goals that the army sets up by, the one that the hex faces. */
static int goal_faced(const Placing *placing, int hex)
{
    const BvOutlook *outlook = placing->outlook;
    int best = BV_NONE;
    int least = G_MAXINT;
    for (int i = 0; i < outlook->n_goals; i++) {
        const int across = ABS(bv_grid.x[hex] - bv_grid.x[outlook->goals[i].hex]);
        if (outlook->goals[i].own == placing->defends && across < least) {
            best = i;
            least = across;
        }
    }
    return best;
}

/* The defender goes where the enemy gathers, and the attacker where it does not. */
static void weigh_goals(Placing *placing)
{
    const BvOutlook *outlook = placing->outlook;
    const BvHexes foes = bv_side_hexes(&outlook->battle, outlook->enemy);
    for (int i = 0; i < outlook->n_goals; i++) {
        const int cover = bv_outlook_cover(outlook, outlook->goals[i].hex, BV_ARM_INFANTRY);
        placing->appeal[i] = -BV_W_AVOID_COVER * (float)cover;
    }
    BV_EACH_HEX (hex, foes | placing->units) {
        const int goal = goal_faced(placing, hex);
        if (goal == BV_NONE)
            continue;
        if (bv_hexes_has(placing->units, hex))
            placing->appeal[goal] -= placing->defends ? BV_W_SPREAD_DEFENCE : BV_W_SPREAD_ATTACK;
        else
            placing->appeal[goal] += placing->defends ? BV_W_MEET_FOES : -BV_W_AVOID_FOES;
    }
}

/* The hexes ahead that guns would see, the nearer counting for more. */
static float field_of_fire(const Placing *placing, int hex)
{
    const BvOutlook *outlook = placing->outlook;
    const int rank = bv_hex_rank(hex, placing->baseline);
    const BvHexes ahead = bv_rows(placing->baseline, rank + 1, MIN(rank + 3, BV_N_ROWS)) &
                          bv_grid.within[hex][3] & ~bv_grid.around[hex];
    const BvHexes absent = bv_board_overlooked(&outlook->trial, placing->piece, hex);
    int seen = 0;
    BV_EACH_HEX (to, ahead)
        seen += !bv_line_is_cut(&bv_grid.lines[hex][to],
                                bv_board_obstacles(&outlook->battle, hex, to, absent));
    return BV_W_SIGHT * (float)seen;
}

static float place_by_goal(const Placing *placing, int hex)
{
    BvOutlook *outlook = placing->outlook;
    const int index = goal_faced(placing, hex);
    if (index == BV_NONE)
        return 0;
    BvGoal *goal = &outlook->goals[index];
    const BvGait gait = placing->arm == BV_ARM_CAVALRY && !goal->own ? BV_ON_HORSE : BV_ON_FOOT;
    const int steps = bv_goal_steps(outlook, goal, gait, hex);
    if (!goal->own)
        return placing->appeal[index] - (float)steps;
    if (steps == 0)
        return placing->arm == BV_ARM_ARTILLERY ? 0 : GARRISON;
    /* Foot and guns stand level with the objective or just before it, and cavalry behind. */
    const int ahead =
        bv_hex_rank(hex, placing->baseline) - bv_hex_rank(goal->hex, placing->baseline);
    const float depth = placing->arm == BV_ARM_CAVALRY ? -0.3F * (float)MAX(ahead, 0)
                                                       : BV_W_SET_BACK * (float)MIN(ahead, 0);
    return placing->appeal[index] - (float)steps + depth;
}

static float unit_place_worth(const Placing *placing, int hex)
{
    const BvOutlook *outlook = placing->outlook;
    const BvHexes behind = bv_grid.behind[placing->baseline][hex];
    const BvHexes objectives = outlook->battle.sides[outlook->side].objectives;
    const BvHexes ahead = bv_grid.around[hex] & ~behind & ~bv_grid.rows[bv_grid.row[hex]];
    float worth =
        place_by_goal(placing, hex) +
        BV_W_IN_LINE * (float)bv_up_to_two(bv_grid.around[hex] & placing->units & ~behind & ~ahead);
    /* It should neither mask guns nor stand in the way of a retreat. */
    worth -= (behind & placing->guns) != 0 ? 1 : 0;
    if (placing->defends)
        worth -=
            BV_W_IN_FILE * (float)bv_up_to_two((behind | ahead) & (placing->units | objectives));
    if (placing->arm == BV_ARM_ARTILLERY)
        return worth + field_of_fire(placing, hex);
    if (placing->arm == BV_ARM_CAVALRY)
        return worth - (bv_hexes_has(outlook->battle.board.stops, hex) ? 0.5F : 0);
    return worth + (placing->defends
                        ? BV_W_SET_IN_COVER * (float)bv_outlook_cover(outlook, hex, BV_ARM_INFANTRY)
                        : 0);
}

/* The defender's leaders stiffen its garrisons; the attacker's lead infantry in mass moves. */
static float leader_place_worth(const Placing *placing, int hex)
{
    BvOutlook *outlook = placing->outlook;
    const BvBattle *battle = &outlook->battle;
    if (!bv_hexes_has(placing->units, hex))
        return -10;
    const BvPiece *host = &battle->pieces[bv_unit_at(battle, hex)];
    const BvHexes leaders = battle->board.leaders[outlook->side];
    const BvHexes followers =
        placing->units & ~placing->guns & ~bv_hexes_around(leaders) & ~leaders;
    return (bv_outlook_goal_at(outlook, hex) != NULL ? 5.0F : 0) +
           (bv_piece_arm(&outlook->trial, host) == BV_ARM_INFANTRY ? 2.0F : 0) +
           (float)bv_up_to_two(bv_grid.around[hex] & followers) -
           0.5F * (float)bv_outlook_cover(outlook, hex, BV_ARM_INFANTRY) +
           0.3F * (float)bv_hex_rank(hex, placing->baseline);
}

/* The section that has fewest waiting, and for choice the centre, which has most cards. */
static int quietest_reserve(const BvOutlook *outlook)
{
    const BvBattle *battle = &outlook->battle;
    int waiting[BV_N_SECTIONS] = {0};
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces; piece++)
        if (piece->unit.side == outlook->side && bv_is_reserve(piece->where))
            waiting[piece->where - BV_RESERVE]++;
    const BvSection wing = waiting[BV_LEFT] <= waiting[BV_RIGHT] ? BV_LEFT : BV_RIGHT;
    return BV_RESERVE + (int)(waiting[BV_CENTRE] <= waiting[wing] ? BV_CENTRE : wing);
}

BvAction bv_recruit_place(BvOutlook *outlook, BvRng *rng)
{
    const BvBattle *battle = &outlook->battle;
    const int side = outlook->side;
    const gboolean defends = !bv_battle_has_objectives(outlook->trial.rules, outlook->enemy);
    const int piece = next_piece(outlook, defends);
    Placing placing = {
        .outlook = outlook,
        .piece = &battle->pieces[piece],
        .arm = bv_piece_arm(&outlook->trial, &battle->pieces[piece]),
        .baseline = bv_battle_baseline(battle, side),
        .units = battle->board.units[side],
        .defends = defends,
    };
    BV_EACH_HEX (hex, placing.units)
        if (bv_piece_arm(&outlook->trial, &battle->pieces[bv_unit_at(battle, hex)]) ==
            BV_ARM_ARTILLERY)
            placing.guns |= bv_hex_bit(hex);
    weigh_goals(&placing);

    const BvHexes sites = bv_battle_set_up_sites(&outlook->trial, piece);
    if (sites == 0)
        return BV_ACTION(side, BV_ACT_PLACE, piece, quietest_reserve(outlook));
    BvBest best = BV_NO_BEST;
    BV_EACH_HEX (hex, sites)
        BV_CONSIDER(best,
                    (placing.arm == BV_ARM_LEADER ? leader_place_worth(&placing, hex)
                                                  : unit_place_worth(&placing, hex)) +
                        bv_whim(rng, 0.2F),
                    side, BV_ACT_PLACE, piece, hex);
    return best.action;
}
