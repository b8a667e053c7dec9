/* A battle in words, the same in the window and on the command line. */
#pragma once

#include "games/battle/battle.h"

/* Who won and why, in a sentence with no full stop. */
char *bv_battle_verdict_text(const BvPosition *view);
/* How it stands, in a few words. */
char *bv_battle_standing_text(const BvPosition *view);
/* What the side must do to win. */
char *bv_battle_aim_text(const BvPosition *view, int side);

/* Whether the viewer (a side, BV_ONLOOKER or BV_ALL_SEEING) knows which piece this is. */
static inline gboolean bv_piece_is_known(const BvPiece *piece, int viewer)
{
    return viewer == BV_ALL_SEEING || piece->unit.side == viewer ||
           !bv_piece_is(piece, BV_MARK_FACE_DOWN);
}

/* "French line infantry (3)". */
char *bv_battle_piece_name(const BvPosition *view, int piece);
/* All that the viewer can see in a hex: its terrain, an objective, and the pieces. */
char *bv_battle_hex_text(const BvPosition *view, int viewer, int hex);
/* A side's losses in one arm; leaders count one each. */
int bv_battle_losses(const BvPosition *view, int side, BvArm arm);
