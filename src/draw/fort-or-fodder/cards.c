#include "draw/fort-or-fodder/cards.h"

#include "games/fort-or-fodder/text.h"

#define FACE 0xfffcf4
#define NAVY 0x2c3f66

void bv_fort_emblem(cairo_t *cr, int side, double x, double y, double radius)
{
    static const char *const outlines[BV_MAX_SIDES] = {
        "M 0 9 C -16 -2 -6 -14 0 -5 C 6 -14 16 -2 0 9 Z",
        "M 0 -10 L 8 0 L 0 10 L -8 0 Z",
        "O 0 -4.5 4.5 O -4.8 2 4.5 O 4.8 2 4.5 M 0 -2 L 3 10 L -3 10 Z",
    };
    if (outlines[side] == NULL) {
        bv_star(cr, x, y, radius * 1.1);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, radius / 10, radius / 10);
    bv_outline(cr, outlines[side]);
    cairo_restore(cr);
}

static void draw_back(cairo_t *cr)
{
    cairo_save(cr);
    bv_rounded_box(cr, &(BvBox){6, 6, 88, 128}, 5);
    bv_ink(cr, bv_mix(NAVY, FACE, 0.84), 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, NAVY, 1);
    cairo_set_line_width(cr, 2.4);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    for (int row = 0; row < 12; row++)
        for (int brick = 0; brick < 5; brick++)
            cairo_rectangle(cr, 6 + 22 * brick - 11 * (row % 2), 4 + 11 * row, 22, 11);
    cairo_set_line_width(cr, 0.9);
    cairo_stroke(cr);
    cairo_restore(cr);
    bv_outline(cr, "O 50 70 26");
    bv_ink(cr, NAVY, 1);
    cairo_fill(cr);
    bv_outline(cr,
               "M 36 55 L 42 55 L 42 60 L 47 60 L 47 55 L 53 55 L 53 60 L 58 60 L 58 55 L 64 55 "
               "L 64 65 L 61 68 L 62 85 L 54 85 L 54 77 C 54 72 46 72 46 77 L 46 85 L 38 85 L 39 "
               "68 L 36 65 Z");
    bv_ink(cr, 0xf2c14e, 1);
    cairo_fill(cr);
}

static void draw_scenery(cairo_t *cr, int colour)
{
    cairo_save(cr);
    bv_rounded_box(cr, &(BvBox){4, 4, 92, 132}, 6);
    cairo_clip(cr);
    bv_ink(cr, bv_mix(colour, FACE, 0.88), 1);
    cairo_rectangle(cr, 0, 0, 100, 121);
    cairo_fill(cr);
    bv_outline(cr, "M 0 108 C 30 98 70 102 100 110 L 100 121 L 0 121 Z");
    bv_ink(cr, 0xbfdc9a, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_face(cairo_t *cr, const BvRules *rules, int card, int side)
{
    static const int own_colours[BV_FORT_N_CARDS] = {0xa8552e, 0xd9722b, 0x2e8247, 0x2d62b5,
                                                     0x7d8a2e, 0xc23b32, 0x7a4aa8, 0x1f8a8a,
                                                     0xc2458a, 0x56657a, 0x24408e};
    const int colour = side != BV_NONE ? rules->sides[side].colour : own_colours[card];
    draw_scenery(cr, colour);
    bv_fort_draw_picture(cr, card, colour);
    bv_rounded_box(cr, &(BvBox){4, 4, 92, 132}, 6);
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    if (side != BV_NONE) {
        bv_fort_emblem(cr, side, 85, 15, 6.5);
        cairo_fill(cr);
    }
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 12, BV_BOLD}, bv_fort_card_name(rules, card),
              &(BvBox){8, 121, 84, 14}, 0.5);
    if (card == BV_FORT_WALL)
        return;
    /* In the corner, where it shows in a fanned hand. */
    bv_letter(cr, &(BvFont){BV_SANS, 33, BV_BOLD}, bv_words_id(&bv_fort_card_words, NULL, card),
              &(BvBox){6, 5, card < 10 ? 25 : 32, 33}, 0.5);
}

void bv_fort_draw_card(cairo_t *cr, const BvRules *rules, int card, int side, const BvBox *box)
{
    cairo_save(cr);
    cairo_translate(cr, box->x, box->y);
    cairo_scale(cr, box->width / 100, box->width / 100);
    bv_rounded_box(cr, &(BvBox){0.5, 0.5, 99, 139}, 9);
    bv_ink(cr, FACE, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, BV_INK, 0.55);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    if (card == BV_FORT_BACK)
        draw_back(cr);
    else
        draw_face(cr, rules, card, side);
    cairo_restore(cr);
}
