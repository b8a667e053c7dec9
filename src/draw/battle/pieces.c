#include "draw/battle/pieces.h"

#include "draw/board/counters.h"
#include "games/battle/text.h"

static BvBlock block_of(const BvPosition *view, int index)
{
    const BvPiece *piece = &bv_battle(view)->pieces[index];
    return (BvBlock){
        .number = index + 1,
        .troop = piece->unit.troop,
        .strength = piece->strength,
        .full = MAX(piece->unit.strength, piece->strength),
        .square = bv_piece_is(piece, BV_MARK_SQUARE),
        .ordered = bv_piece_is(piece, BV_MARK_ORDERED),
        .unseen = bv_piece_is(piece, BV_MARK_FACE_DOWN),
    };
}

void bv_draw_battle_piece(cairo_t *cr, const BvPosition *view, int viewer, int piece)
{
    const BvPiece *own = &bv_battle(view)->pieces[piece];
    const BvBlock block = block_of(view, piece);
    if (!bv_piece_is_known(own, viewer))
        bv_draw_face_down(cr, view->rules->sides[own->unit.side].colour);
    else if (bv_piece_arm(view, own) == BV_ARM_LEADER)
        bv_draw_leader(cr, bv_theatre(view->rules), &block, FALSE);
    else
        bv_draw_block(cr, bv_theatre(view->rules), &block, own->unit.side == 1);
}

void bv_draw_battle_stack(cairo_t *cr, const BvPosition *view, int viewer, int hex)
{
    const BvBattle *battle = bv_battle(view);
    const int piece = bv_piece_at(battle, hex);
    const int leader = bv_leader_at(battle, hex);
    if (piece == BV_NONE)
        return;
    bv_draw_battle_piece(cr, view, viewer, piece);
    if (leader == BV_NONE || leader == piece)
        return;
    const BvBlock block = block_of(view, leader);
    cairo_save(cr);
    if (bv_piece_is_known(&battle->pieces[leader], viewer)) {
        bv_draw_leader(cr, bv_theatre(view->rules), &block, TRUE);
    } else {
        cairo_translate(cr, 27, -26);
        cairo_scale(cr, 0.42, 0.42);
        bv_draw_battle_piece(cr, view, viewer, leader);
    }
    cairo_restore(cr);
}
