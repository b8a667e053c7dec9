#include "games/battle/board.h"

#include <string.h>

#include "games/battle/events.h"

static void derive_terrain(const BvTheatre *theatre, const BvMap *map, BvBoard *board)
{
    for (BvTerrain terrain = 0; terrain < BV_N_HEX_TERRAINS; terrain++) {
        const BvTerrainRules *ground = &theatre->ground[terrain];
        const BvHexes hexes =
            terrain == BV_TERRAIN_OPEN ? BV_ALL_HEXES & ~bv_map_covered(map) : map->of[terrain];
        board->impassable |= ground->entering == BV_ENTERING_NEVER ? hexes : 0;
        board->stops |= ground->entering == BV_ENTERING_STOP ? hexes : 0;
        board->no_guns |= !ground->guns ? hexes : 0;
        board->no_battle[FALSE] |= ground->battle != BV_BATTLE_ALL ? hexes : 0;
        board->no_battle[TRUE] |= ground->battle == BV_BATTLE_NOBODY ? hexes : 0;
        if (ground->blocks_sight)
            *(terrain == BV_TERRAIN_HILL ? &board->heights : &board->screens) |= hexes;
        BV_EACH_HEX (hex, map->of[terrain])
            board->terrain[hex] = (gint8)terrain;
    }
    board->fortified = bv_map_fortified(map);
}

/* Counts a piece in or out of the place where it is. */
static void enrol(const BvPosition *position, BvBattle *battle, int index, int change)
{
    BvBoard *board = &battle->board;
    const BvPiece *piece = &battle->pieces[index];
    const int side = piece->unit.side;
    const gboolean leader = bv_piece_arm(position, piece) == BV_ARM_LEADER;
    if (piece->where <= BV_UNPLACED) {
        gint8 *living = leader ? &board->n_leaders[side] : &board->n_units[side];
        *living = (gint8)(*living + change);
    }
    if (bv_is_reserve(piece->where))
        board->waiting[side] = (gint8)(board->waiting[side] + change);
    if (!bv_is_hex(piece->where))
        return;
    const BvHexes bit = bv_hex_bit(piece->where);
    *(leader ? &board->leaders[side] : &board->units[side]) ^= bit;
    (leader ? board->leader_at : board->unit_at)[piece->where] =
        change > 0 ? (guint8)(index + 1) : 0;
    if (!bv_piece_is(piece, BV_MARK_FACE_DOWN))
        return;
    if (change > 0)
        board->face_down |= bit;
    else if (!bv_hexes_has(bv_side_hexes(battle, side), piece->where))
        board->face_down &= ~bit;
}

/* B5.1. A leader who is face down must pass for a unit. */
static void derive_zoc(BvBoard *board, int side)
{
    board->zoc[side] =
        bv_hexes_around(board->units[side] | (board->leaders[side] & board->face_down));
}

void bv_board_derive(BvPosition *position)
{
    BvBattle *battle = position->state;
    memset(&battle->board, 0, sizeof battle->board);
    derive_terrain(bv_theatre(position->rules), &battle->map, &battle->board);
    for (int i = 0; i < battle->n_pieces; i++)
        enrol(position, battle, i, 1);
    derive_zoc(&battle->board, 0);
    derive_zoc(&battle->board, 1);
}

static void turn_up_piece(BvPosition *position, int index)
{
    BvPiece *piece = &((BvBattle *)position->state)->pieces[index];
    if (!bv_piece_is(piece, BV_MARK_FACE_DOWN))
        return;
    piece->marks &= ~BV_MARK_FACE_DOWN;
    BV_EMIT(position, BV_NEWS_TURNED_UP, bv_piece_tag(position, index), piece->where);
}

void bv_board_turn_up(BvPosition *position, BvHexes hexes)
{
    BvBattle *battle = position->state;
    hexes &= battle->board.face_down;
    if (hexes == 0)
        return;
    BV_EACH_HEX (hex, hexes) {
        if (bv_unit_at(battle, hex) != BV_NONE)
            turn_up_piece(position, bv_unit_at(battle, hex));
        if (bv_leader_at(battle, hex) != BV_NONE)
            turn_up_piece(position, bv_leader_at(battle, hex));
    }
    battle->board.face_down &= ~hexes;
    derive_zoc(&battle->board, 0);
    derive_zoc(&battle->board, 1);
}

void bv_board_put(BvPosition *position, int piece, int where)
{
    BvBattle *battle = position->state;
    enrol(position, battle, piece, -1);
    battle->pieces[piece].where = (gint8)where;
    enrol(position, battle, piece, 1);
    derive_zoc(&battle->board, battle->pieces[piece].unit.side);
    if (!bv_is_hex(where) || !bv_hexes_has(battle->board.face_down, where))
        return;
    /* The pieces of a hex lie the same way up. */
    const int unit = bv_unit_at(battle, where);
    const int leader = bv_leader_at(battle, where);
    if (unit != BV_NONE && leader != BV_NONE &&
        ((battle->pieces[unit].marks ^ battle->pieces[leader].marks) & BV_MARK_FACE_DOWN) != 0)
        bv_board_turn_up(position, bv_hex_bit(where));
}

void bv_board_carry(BvPosition *position, int piece, int hex)
{
    const BvBattle *battle = position->state;
    const int from = battle->pieces[piece].where;
    const int leader = bv_is_hex(from) ? bv_leader_at(battle, from) : BV_NONE;
    bv_board_put(position, piece, hex);
    if (leader != BV_NONE && leader != piece)
        bv_board_put(position, leader, hex);
}

int bv_board_wound(BvPosition *position, int piece, int loss)
{
    BvPiece *victim = &((BvBattle *)position->state)->pieces[piece];
    loss = MIN(loss, victim->strength);
    victim->strength = (gint8)(victim->strength - loss);
    victim->lost = (gint8)(victim->lost + loss);
    if (victim->strength == 0) {
        bv_board_put(position, piece, BV_FALLEN);
        victim->marks = 0;
    }
    return loss;
}

BvHexes bv_board_obstacles(const BvBattle *battle, int from, int to, BvHexes absent)
{
    const BvHexes hills = battle->map.of[BV_TERRAIN_HILL];
    const gboolean aloft = bv_hexes_has(hills, from) && bv_hexes_has(hills, to);
    return ((bv_side_hexes(battle, 0) | bv_side_hexes(battle, 1)) & ~absent) |
           battle->board.screens | (aloft ? 0 : battle->board.heights);
}

BvHexes bv_board_overlooked(const BvPosition *position, const BvPiece *piece, int hex)
{
    const BvBattle *battle = bv_battle(position);
    const BvHexes hills = battle->map.of[BV_TERRAIN_HILL];
    if (bv_piece_arm(position, piece) != BV_ARM_ARTILLERY || !bv_hexes_has(hills, hex))
        return 0;
    return bv_grid.around[hex] & bv_side_hexes(battle, piece->unit.side) & ~hills;
}

static BvHexes seen_among(const BvPosition *position, const BvPiece *piece, int from, BvHexes hexes)
{
    const BvHexes absent = bv_board_overlooked(position, piece, from) |
                           (bv_is_hex(piece->where) ? bv_hex_bit(piece->where) : 0);
    BvHexes seen = 0;
    BV_EACH_HEX (to, hexes)
        if (!bv_line_is_cut(&bv_grid.lines[from][to],
                            bv_board_obstacles(bv_battle(position), from, to, absent)))
            seen |= bv_hex_bit(to);
    return seen;
}

BvHexes bv_board_view(const BvPosition *position, const BvPiece *piece, int hex)
{
    return seen_among(position, piece, hex, BV_ALL_HEXES & ~bv_hex_bit(hex));
}

void bv_board_look(BvPosition *position)
{
    const BvBattle *battle = position->state;
    BvHexes seen = 0;
    for (int side = 0; side < 2 && battle->board.face_down != 0; side++) {
        const BvHexes hidden = battle->board.face_down & bv_side_hexes(battle, bv_enemy(side));
        BV_EACH_HEX (hex, hidden != 0 ? battle->board.units[side] : 0)
            seen |=
                seen_among(position, &battle->pieces[bv_unit_at(battle, hex)], hex, hidden & ~seen);
    }
    bv_board_turn_up(position, seen);
}
