/* A battle for the command line and for paper. The view must be the viewer's. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/game.h"

/* Whether the view tells the truth about where this piece is. While any piece of a side is face
 * down, the enemy cannot tell which of the others are unplaced either. */
gboolean bv_battle_place_is_known(const BvPosition *view, int piece, int viewer);

gboolean bv_battle_sees_hand(int viewer, int side);
/* A side's pieces in one place that the viewer cannot tell apart. */
int bv_battle_count_hidden(const BvPosition *view, int viewer, int side, int where);
gboolean bv_battle_card_is_in_play(const BvPosition *view);
/* The piece whose order is under way, or BV_NONE. */
int bv_battle_piece_in_hand(const BvPosition *view, int viewer);

/* The kind of battle, and how it stands. */
char *bv_battle_heading_text(const BvPosition *view);
/* What everyone knows of a side: its baseline, units, losses, objectives and count of cards. */
char *bv_battle_side_text(const BvPosition *view, int side);

/* What looks like a slip in a scenario that can still be played; a line each. */
char *bv_battle_cautions_text(const BvRules *rules);

void bv_battle_report_text(const BvPosition *view, int viewer, GString *out);
void bv_battle_report_json(const BvPosition *view, int viewer, JsonObject *root);
