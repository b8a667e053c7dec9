#include "draw/battle/plate.h"

#include "draw/battle/pieces.h"
#include "draw/board/counters.h"
#include "draw/board/terrain.h"
#include "games/battle/report.h"
#include "games/battle/text.h"

#define BANNER 40
#define SECTION_NAMES 26
#define TRAY 90 /* the depth of a row of pieces off the board */
#define PITCH 94
#define TAG 6 /* how far a piece's number hangs below its block */
#define SECTION_WIDTH (BV_BOARD_WIDTH / BV_N_SECTIONS)

typedef struct {
    cairo_t *cr;
    const BvPosition *view;
    int viewer;
} Artist;

static int count_pieces(const BvBattle *battle, int side, int first, int last)
{
    int count = 0;
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces; piece++)
        count += piece->unit.side == side && piece->where >= first && piece->where <= last;
    return count;
}

static double reserve_depth(const BvBattle *battle, int side)
{
    return count_pieces(battle, side, BV_RESERVE, BV_UNPLACED - 1) > 0 ? TRAY : 0;
}

static double unplaced_depth(const BvBattle *battle, int side)
{
    return count_pieces(battle, side, BV_UNPLACED, BV_UNPLACED) > 0 ? TRAY : 0;
}

static double rear_depth(const BvBattle *battle, int side)
{
    return SECTION_NAMES + reserve_depth(battle, side) + unplaced_depth(battle, side) + BANNER;
}

/* Many pieces shrink, and then take more rows, to stay inside the box. */
static void draw_tray(const Artist *artist, int side, int where, const BvBox *box)
{
    const BvBattle *battle = bv_battle(artist->view);
    const int count = count_pieces(battle, side, where, where);
    int rows = 1;
    while (count * box->height > 1.5 * rows * rows * box->width)
        rows++;
    const int across = MAX((count + rows - 1) / rows, 1);
    const double pitch = MIN(box->height / rows, box->width / across);
    for (int i = 0, shown = 0; i < battle->n_pieces; i++) {
        if (battle->pieces[i].unit.side != side || battle->pieces[i].where != where)
            continue;
        const int row = shown / across;
        const int column = shown++ % across;
        cairo_save(artist->cr);
        cairo_translate(artist->cr, box->x + box->width / 2 + (column - (across - 1) / 2.0) * pitch,
                        box->y + box->height / 2 + (row - (rows - 1) / 2.0) * pitch);
        cairo_scale(artist->cr, pitch / PITCH, pitch / PITCH);
        cairo_translate(artist->cr, 0, -TAG);
        if (bv_battle_place_is_known(artist->view, i, artist->viewer))
            bv_draw_battle_piece(artist->cr, artist->view, artist->viewer, i);
        else
            bv_draw_face_down(artist->cr, artist->view->rules->sides[side].colour);
        cairo_restore(artist->cr);
    }
}

static void draw_banner(const Artist *artist, int side, double y)
{
    cairo_t *cr = artist->cr;
    const int colour = artist->view->rules->sides[side].colour;
    const BvBox whole = {0, y + 3, BV_BOARD_WIDTH, BANNER - 6};
    const BvBox tab = {0, whole.y, 210, whole.height};
    bv_rounded_box(cr, &whole, 5);
    bv_ink(cr, colour, 0.1);
    cairo_fill(cr);
    bv_rounded_box(cr, &tab, 5);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
    bv_ink(cr, bv_legible_on(colour), 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 23, BV_BOLD}, bv_side_name(artist->view->rules, side),
              &(BvBox){8, tab.y, tab.width - 16, tab.height}, 0.5);
    g_autofree char *facts = bv_battle_side_text(artist->view, side);
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 19, BV_ROMAN}, facts,
              &(BvBox){tab.width + 16, tab.y, whole.width - tab.width - 32, tab.height}, 0);
}

/* The top of the next strip outwards from the board. */
static double next_strip(double *edge, gboolean near, double depth)
{
    *edge += near ? depth : -depth;
    return near ? *edge - depth : *edge;
}

static void draw_rear(const Artist *artist, int side, gboolean near)
{
    const BvBattle *battle = bv_battle(artist->view);
    double edge = near ? BV_BOARD_HEIGHT : 0;
    const double names = next_strip(&edge, near, SECTION_NAMES);
    const double reserves = next_strip(&edge, near, reserve_depth(battle, side));
    const double unplaced = next_strip(&edge, near, unplaced_depth(battle, side));
    for (int section = 0; section < BV_N_SECTIONS; section++) {
        const double x = SECTION_WIDTH * (near ? section : BV_RIGHT - section);
        const int where = BV_RESERVE + section;
        const char *name = bv_words_label(&bv_section_words, NULL, section);
        g_autofree char *label = count_pieces(battle, side, where, where) > 0
                                     ? g_strdup_printf(_("%s, with reserves"), name)
                                     : g_strdup(name);
        bv_ink(artist->cr, BV_INK, 0.8);
        if (battle->south != BV_NONE)
            bv_letter(artist->cr, &(BvFont){BV_SERIF, 17, BV_ITALIC}, label,
                      &(BvBox){x, names, SECTION_WIDTH, SECTION_NAMES}, 0.5);
        draw_tray(artist, side, where, &(BvBox){x + 12, reserves, SECTION_WIDTH - 24, TRAY});
    }
    if (unplaced_depth(battle, side) > 0) {
        bv_ink(artist->cr, BV_INK, 0.8);
        bv_letter(artist->cr, &(BvFont){BV_SERIF, 17, BV_ITALIC}, _("Not yet placed"),
                  &(BvBox){0, unplaced, 130, TRAY}, 0);
        draw_tray(artist, side, BV_UNPLACED, &(BvBox){140, unplaced, BV_BOARD_WIDTH - 140, TRAY});
    }
    draw_banner(artist, side, next_strip(&edge, near, BANNER));
}

static void draw_board(const Artist *artist, BvBaseline near)
{
    const BvBattle *battle = bv_battle(artist->view);
    bv_draw_map(artist->cr, &battle->map, &(BvMapLook){near, BV_MAP_DAY, TRUE});
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const BvPoint centre = bv_hex_centre(hex, near);
        cairo_save(artist->cr);
        cairo_translate(artist->cr, centre.x, centre.y);
        for (int side = 0; side < 2; side++)
            if (bv_hexes_has(battle->sides[side].objectives, hex))
                bv_draw_objective(artist->cr, artist->view->rules->sides[side].colour);
        bv_draw_battle_stack(artist->cr, artist->view, artist->viewer, hex);
        cairo_restore(artist->cr);
    }
}

gboolean bv_plate_battle(const BvPosition *view, int viewer, BvPlate *plate)
{
    const BvBattle *battle = bv_battle(view);
    const int near = viewer >= 0 ? viewer : MAX(battle->south, 0);
    const double above = rear_depth(battle, bv_enemy(near));
    g_autofree char *heading = bv_battle_heading_text(view);
    cairo_t *cr = bv_plate_begin(plate, bv_translate(view->rules->title), heading, BV_BOARD_WIDTH,
                                 above + BV_BOARD_HEIGHT + rear_depth(battle, near));
    const Artist artist = {cr, view, viewer};
    cairo_translate(cr, 0, above);
    draw_board(&artist, bv_battle_baseline(battle, near));
    draw_rear(&artist, near, TRUE);
    draw_rear(&artist, bv_enemy(near), FALSE);
    return TRUE;
}
