#include "draw/skirmish/plate.h"

#include "draw/board/marks.h"
#include "draw/board/terrain.h"
#include "draw/skirmish/look.h"
#include "draw/skirmish/tokens.h"
#include "games/skirmish/report.h"
#include "games/skirmish/text.h"
#include "kit/battle-text.h"

#define BAND 30 /* along a side's edge of the board */
#define GAP 6
#define BANNER 40
#define TRAY 74 /* the depth of a row of blocks off the board */
#define TRAY_LABEL 150
#define PITCH 136
#define PORCH 104 /* where stacks wait behind the west edge */

static int colour_of(const BvPosition *view, int side)
{
    return view->rules->sides[side].colour;
}

static gboolean faces_left(const BvPosition *view, int side)
{
    return bv_skirmish_faces_left(bv_skirmish(view), side, BV_SOUTH);
}

static void draw_blocks(cairo_t *cr, const BvPosition *view, int side, BvBlocks blocks)
{
    if (blocks == 0)
        return;
    const BvStackLook look = bv_skirmish_look(view, blocks, faces_left(view, side));
    bv_draw_stack(cr, &look);
}

static void place_token(int hex, const BvToken *token, void *cr)
{
    const BvPoint centre = bv_hex_centre(hex, BV_SOUTH);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    bv_draw_token(cr, token);
    cairo_restore(cr);
}

static void draw_board(cairo_t *cr, const BvPosition *view)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const int attacker = bv_fight_briefing(view->rules)->attacker;
    bv_draw_map(cr, &skirmish->map, &(BvMapLook){BV_SOUTH, BV_MAP_DAY, TRUE});
    if (skirmish->activation.stack != 0) {
        const BvPoint centre = bv_hex_centre(skirmish->activation.hex, BV_SOUTH);
        cairo_save(cr);
        cairo_translate(cr, centre.x, centre.y);
        bv_draw_glow(cr, BV_GLOW_PICKED, FALSE);
        cairo_restore(cr);
    }
    bv_skirmish_each_token(view, BV_SOUTH, FALSE, place_token, cr);
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const BvPoint centre = bv_hex_centre(hex, BV_SOUTH);
        cairo_save(cr);
        cairo_translate(cr, centre.x, centre.y);
        draw_blocks(cr, view, bv_skirmish_owner(skirmish, hex), bv_stack_in(skirmish, hex));
        cairo_translate(cr, -centre.x - PORCH / 2.0, 0);
        if (bv_hexes_has(skirmish->board.awaited, hex))
            draw_blocks(cr, view, attacker,
                        bv_blocks_at(skirmish, attacker, BV_SK_BEHIND + bv_grid.row[hex]));
        cairo_restore(cr);
    }
    bv_skirmish_each_token(view, BV_SOUTH, TRUE, place_token, cr);
}

/* A side's name on its colour. */
static void draw_tab(cairo_t *cr, const BvPosition *view, int side, double size, const BvBox *box)
{
    bv_rounded_box(cr, box, 5);
    bv_ink(cr, colour_of(view, side), 1);
    cairo_fill(cr);
    bv_ink(cr, bv_legible_on(colour_of(view, side)), 1);
    bv_letter(cr, &(BvFont){BV_SERIF, size, BV_BOLD}, bv_side_name(view->rules, side),
              &(BvBox){box->x + 8, box->y, box->width - 16, box->height}, 0.5);
}

static double porch_width(const BvPosition *view)
{
    return bv_skirmish(view)->board.awaited != 0 ? PORCH : 0;
}

/* The room for a band along a short edge. */
static double band_width(const BvPosition *view, BvEdge edge)
{
    const int west = bv_skirmish(view)->west;
    return west != BV_NONE && bv_skirmish_has_edge(view, edge == BV_WEST_EDGE ? west : !west)
               ? BAND + GAP
               : 0;
}

static void draw_bands(cairo_t *cr, const BvPosition *view, int side)
{
    const gboolean west = side == bv_skirmish(view)->west;
    const double out = GAP + BAND / 2.0;
    if (bv_skirmish_part(view, side) == BV_SK_RAIDER) {
        draw_tab(cr, view, side, 20, &(BvBox){0, -GAP - BAND, BV_BOARD_WIDTH, BAND});
        draw_tab(cr, view, side, 20, &(BvBox){0, BV_BOARD_HEIGHT + GAP, BV_BOARD_WIDTH, BAND});
    } else if (bv_skirmish_has_edge(view, side)) {
        cairo_save(cr);
        cairo_translate(cr, west ? -out - porch_width(view) : BV_BOARD_WIDTH + out,
                        BV_BOARD_HEIGHT / 2);
        cairo_rotate(cr, west ? -G_PI_2 : G_PI_2);
        draw_tab(cr, view, side, 20,
                 &(BvBox){-BV_BOARD_HEIGHT / 2, -BAND / 2.0, BV_BOARD_HEIGHT, BAND});
        cairo_restore(cr);
    }
}

/* One block of each type, with its count. Many types shrink to fit. */
static void draw_tray(cairo_t *cr, const BvPosition *view, int side, double width)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    BvBlocks heaps[BV_MAX_BLOCKS];
    const int count = bv_skirmish_sort_by_type(skirmish, skirmish->board.off[side], heaps);
    const double scale = MIN(1, (width - TRAY_LABEL) / (count * PITCH));
    bv_ink(cr, BV_INK, 0.8);
    bv_letter(cr, &(BvFont){BV_SERIF, 19, BV_ITALIC}, _("Off the board"),
              &(BvBox){8, 0, TRAY_LABEL - 16, TRAY}, 0);
    for (int i = 0; i < count; i++) {
        g_autofree char *times = g_strdup_printf("× %d", bv_hexes_count(heaps[i]));
        cairo_save(cr);
        cairo_translate(cr, TRAY_LABEL + (i * PITCH + 32) * scale, TRAY / 2.0);
        cairo_scale(cr, scale, scale);
        bv_draw_single_block(cr, colour_of(view, side),
                             skirmish->blocks[bv_hexes_first(heaps[i])].type & ~BV_CREW,
                             faces_left(view, side));
        bv_ink(cr, BV_INK, 1);
        bv_letter(cr, &(BvFont){BV_SERIF, 23, BV_BOLD}, times, &(BvBox){38, -20, 58, 40}, 0);
        cairo_restore(cr);
    }
}

static double rear_depth(const BvPosition *view, int side)
{
    return BANNER + (bv_skirmish(view)->board.off[side] != 0 ? TRAY : 0);
}

/* Draws from the origin, and moves it on down. */
static void draw_rear(cairo_t *cr, const BvPosition *view, int side, double width)
{
    const BvBox whole = {0, 3, width, BANNER - 6};
    const BvBox tab = {0, whole.y, 210, whole.height};
    g_autofree char *facts = bv_skirmish_side_text(view, side);
    bv_rounded_box(cr, &whole, 5);
    bv_ink(cr, colour_of(view, side), 0.1);
    cairo_fill(cr);
    draw_tab(cr, view, side, 23, &tab);
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 19, BV_ROMAN}, facts,
              &(BvBox){tab.width + 16, tab.y, width - tab.width - 32, tab.height}, 0);
    cairo_translate(cr, 0, BANNER);
    if (bv_skirmish(view)->board.off[side] != 0)
        draw_tray(cr, view, side, width);
    cairo_translate(cr, 0, rear_depth(view, side) - BANNER);
}

static char *caption_text(const BvPosition *view)
{
    const BvSkirmishTurn *turn = &bv_skirmish(view)->turn;
    g_autofree char *heading = bv_skirmish_heading_text(view);
    GString *text = g_string_new(heading);
    if (bv_skirmish_is_under_way(view) && turn->card != BV_NONE)
        bv_text_add(text, " · ", _("%s: %s"), bv_side_name(view->rules, turn->side),
                    bv_card_name(turn->card));
    if (bv_skirmish_step(view) == BV_SK_AT_MAP)
        bv_text_add(text, " · ", "%s", _("The map is yet to be drawn"));
    return bv_text_finish(text);
}

/* North is at the top for every viewer, since neither side has a long edge. */
gboolean bv_plate_skirmish(const BvPosition *view, int viewer, BvPlate *plate)
{
    const double left = band_width(view, BV_WEST_EDGE) + porch_width(view);
    const double width = left + BV_BOARD_WIDTH + band_width(view, BV_EAST_EDGE);
    const double top = bv_skirmish_scenario(view) == BV_SCENARIO_CONVOY ? BAND + GAP : 0;
    const double height = BV_BOARD_HEIGHT + 2 * top + 2 * GAP;
    const int west = MAX(bv_skirmish(view)->west, 0);
    g_autofree char *caption = caption_text(view);
    cairo_t *cr = bv_plate_begin(plate, bv_translate(view->rules->title), caption, width,
                                 height + rear_depth(view, 0) + rear_depth(view, 1));
    cairo_translate(cr, left, top);
    draw_board(cr, view);
    draw_bands(cr, view, 0);
    draw_bands(cr, view, 1);
    cairo_translate(cr, -left, height - top);
    draw_rear(cr, view, west, width);
    draw_rear(cr, view, bv_enemy(west), width);
    return TRUE;
}
