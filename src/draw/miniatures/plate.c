/* The table as one picture, with a key and a line for each army. */
#include "draw/miniatures/key.h"
#include "draw/miniatures/set-up.h"
#include "draw/miniatures/sheets.h"
#include "games/miniatures/text.h"

#define WIDTH 1100.0
#define KEY 76.0
#define BANNER 40.0
#define TAB 210.0

static void draw_banner(cairo_t *cr, const BvPosition *view, int side, double y)
{
    const int colour = view->rules->sides[side].colour;
    const BvBox whole = {0, y + 3, WIDTH, BANNER - 6};
    g_autofree char *facts = bv_mini_side_text(view, side);
    bv_rounded_box(cr, &whole, 5);
    bv_ink(cr, bv_strong(colour), 0.1);
    cairo_fill(cr);
    bv_rounded_box(cr, &(BvBox){0, whole.y, TAB, whole.height}, side == 0 ? 2 : 12);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
    bv_ink(cr, bv_legible_on(colour), 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 23, BV_BOLD}, bv_side_name(view->rules, side),
              &(BvBox){8, whole.y, TAB - 16, whole.height}, 0.5);
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 19, BV_ROMAN}, facts,
              &(BvBox){TAB + 16, whole.y, WIDTH - TAB - 32, whole.height}, 0);
}

static char *caption(const BvPosition *view)
{
    if (bv_mini_on_table(view))
        return g_strdup(_("The set-up: the battle itself is fought on a real table"));
    if (bv_mini_phase(view) == BV_MINI_PHASE_SET_UP)
        return g_strdup(_("The set-up"));
    return bv_mini_step(view) == BV_MINI_AT_OVER ? bv_mini_verdict(view) : bv_mini_turn_text(view);
}

gboolean bv_plate_miniatures(const BvPosition *view, int viewer, BvPlate *plate)
{
    if (!bv_mini_has_table(view))
        return FALSE;
    const BvMiniGround *ground = bv_mini_ground(view);
    g_autoptr(BvPosition) start = bv_mini_on_table(view) ? bv_mini_set_up(view) : NULL;
    const BvPosition *shown = start != NULL ? start : view;
    BvMiniLens lens = bv_lens_fitting(ground, &(BvBox){0, 0, WIDTH, WIDTH}, BV_MAP_DAY);
    const BvBox sheet = bv_lens_sheet(&lens, ground);
    lens.origin.y -= sheet.y;
    const BvMiniLens key = {.inch = 14, .style = BV_MAP_DAY};
    const double keys = start != NULL ? KEY : 2 * KEY;
    g_autofree char *subtitle = caption(view);
    cairo_t *cr = bv_plate_begin(plate, bv_translate(view->rules->title), subtitle, WIDTH,
                                 sheet.height + keys + 16 + 2 * BANNER);
    bv_draw_mini_ground(cr, &lens, shown);
    bv_draw_mini_forces(cr, &lens, shown);
    bv_draw_mini_key(cr, &key, shown, &(BvBox){0, sheet.height + 6, WIDTH, KEY});
    if (start == NULL)
        bv_draw_mini_marks_key(cr, &key, view, &(BvBox){0, sheet.height + 6 + KEY, WIDTH, KEY});
    for (int side = 0; side < 2; side++)
        draw_banner(cr, shown, side, sheet.height + keys + 16 + side * BANNER);
    return TRUE;
}
