/* A skirmish for the command line and for paper. It has no secrets, so the viewer is not read. */
#pragma once

#include <json-glib/json-glib.h>

#include "games/skirmish/trades.h"

/* The objectives, or the bridge to blow; never a prize. */
BvHexes bv_skirmish_objectives(const BvPosition *view);
/* The prizes on the ground in a hex, while they are being placed too. */
int bv_skirmish_lying_prizes(const BvPosition *view, int hex);
BvHexes bv_skirmish_prize_hexes(const BvPosition *view);
/* The unmanned guns in a hex. */
BvBlocks bv_skirmish_idle_guns(const BvSkirmish *skirmish, int hex);
/* Whether the side has a short edge yet. A convoy's raider never has. */
gboolean bv_skirmish_has_edge(const BvPosition *view, int side);

/* What a block is all through a skirmish, as against what it is doing. */
#define BV_LASTING_BITS (BV_KIND_BITS | BV_ELITE | BV_SPECIALIST)

/* Parts the blocks into heaps that are alike in those bits, by kind. Gives their number. */
int bv_skirmish_sort_by_type(const BvSkirmish *skirmish, BvBlocks blocks,
                             BvBlocks heaps[BV_MAX_BLOCKS]);

/* From the first turn's start to the last one's end. */
gboolean bv_skirmish_is_under_way(const BvPosition *view);
/* Whether the turn's activations are known: its card is up, and an Assault has been rolled for. */
gboolean bv_skirmish_has_activations(const BvPosition *view);
/* The order dice of the stack in hand, as faces. Gives their number, which is 0 before the roll. */
int bv_skirmish_dice_in_hand(const BvPosition *view, int faces[BV_MAX_ORDER_DICE]);
/* The trades that it can still use; none unless it awaits orders. */
void bv_skirmish_open_trades(const BvPosition *view, BvTrades *trades);

/* The scenario, unless that is the title, and how it stands. */
char *bv_skirmish_heading_text(const BvPosition *view);
/* A side's role, edge, blocks, losses and count. */
char *bv_skirmish_side_text(const BvPosition *view, int side);

/* The board in characters, with its key. */
void bv_skirmish_report_map(const BvPosition *view, GString *out);
void bv_skirmish_report_text(const BvPosition *view, int viewer, GString *out);
void bv_skirmish_report_json(const BvPosition *view, int viewer, JsonObject *root);
