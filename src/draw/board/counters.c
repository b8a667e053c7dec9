#include "draw/board/counters.h"

#include "draw/board/woodwork.h"
#include "draw/silhouette.h"

static const BvBox face = {-35, -33, 70, 60};

/* The army that faces left has a pale label and a pale edge; the other has a dark label. */
static void draw_label(cairo_t *cr, const char *name, int colour, gboolean pale)
{
    const BvBox inside = bv_box_grown(&face, -1.5);
    cairo_save(cr);
    bv_rounded_box(cr, &face, BV_WOOD_CORNER);
    cairo_clip(cr);
    cairo_rectangle(cr, face.x + 0.5, 11.5, face.width - 1, 15);
    bv_ink(cr, pale ? BV_IVORY : bv_mix(colour, 0x000000, 0.6), 1);
    cairo_fill(cr);
    cairo_restore(cr);
    bv_rounded_box(cr, &inside, BV_WOOD_CORNER - 1);
    bv_ink(cr, BV_IVORY, pale ? 1 : bv_is_sombre(colour) ? 0.5 : 0.16);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    bv_ink(cr, pale ? BV_INK : BV_IVORY, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 14.5, BV_BOLD}, name, &(BvBox){-33.5, 11, 67, 15}, 0.5);
}

/* A pip for each block or figure, in rows under the number; a lost one leaves a dark socket. */
static void draw_strength(cairo_t *cr, const BvBlock *block, int colour, double x)
{
    const int ink = bv_legible_on(colour) == BV_INK ? BV_INK : BV_IVORY;
    const int places = MAX(block->full, block->strength);
    const int rows = places > 6 ? 2 : 1;
    const int across = (places + rows - 1) / rows;
    const double pitch = MIN(7.0, 29.0 / MAX(across, 1));
    const double height = rows == 1 ? 7 : 4.4;
    for (int pip = 0; pip < places; pip++) {
        const int row = pip / across;
        cairo_rectangle(cr, x + (pip % across - across / 2.0) * pitch + 0.8,
                        10 - (rows - row) * (height + 1.2), pitch - 1.6, height);
        bv_ink(cr, pip < block->strength ? ink : 0x000000, pip < block->strength ? 1 : 0.5);
        cairo_fill(cr);
    }
    g_autofree char *text = g_strdup_printf("%d", block->strength);
    bv_ink(cr, ink, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 31, BV_BOLD}, text, &(BvBox){x - 15, -28, 30, 28}, 0.5);
}

static void draw_troop(cairo_t *cr, const BvTroop *troop, int colour, gboolean facing_left)
{
    const gboolean guard = bv_troop_is(troop, BV_CLASS_GUARD);
    const int ink = bv_legible_on(colour) == BV_INK ? BV_INK : guard ? BV_BRASS : BV_IVORY;
    cairo_save(cr);
    cairo_translate(cr, -14, 0);
    cairo_scale(cr, facing_left ? -1 : 1, 1);
    bv_ink(cr, ink, 1);
    bv_draw_figure(cr, bv_figure_of_troop(troop), -18, -27.5, 36);
    cairo_restore(cr);
}

static void draw_number(cairo_t *cr, int number, double y)
{
    if (number == 0)
        return;
    g_autofree char *text = g_strdup_printf("%d", number);
    const double width = number < 10 ? 21 : number < 100 ? 27 : 35;
    const BvBox tag = {-width / 2, y, width, 17};
    bv_rounded_box(cr, &tag, 5);
    bv_fill_and_edge(cr, BV_IVORY, bv_mix(BV_WOOD, BV_INK, 0.7), 1.2);
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 17, BV_BOLD}, text, &tag, 0.5);
}

/* A hedge of bayonets on all four sides. */
static void draw_square(cairo_t *cr)
{
    const BvBox frame = {-38, -35.5, 76, 69};
    for (int side = 0; side < 4; side++) {
        const double reach = (side % 2 == 0 ? frame.height : frame.width) / 2;
        cairo_save(cr);
        cairo_translate(cr, 0, frame.y + frame.height / 2);
        cairo_rotate(cr, side * G_PI_2);
        /* Shorter in front, where an objective's flag must show. */
        const double length = side == 0 ? 6 : 9.5;
        for (int blade = -2; blade <= 2; blade++) {
            cairo_move_to(cr, blade * 13 - 5, -reach);
            cairo_rel_line_to(cr, 5, -length);
            cairo_rel_line_to(cr, 5, length);
        }
        cairo_restore(cr);
    }
    bv_fill_and_edge(cr, BV_IVORY, BV_INK, 1.6);
    cairo_rectangle(cr, frame.x, frame.y, frame.width, frame.height);
    bv_fill_and_edge(cr, BV_IVORY, BV_INK, 2.2);
}

/* An eye, struck through. */
static void draw_unseen(cairo_t *cr, double x, double y)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    bv_outline(cr, "O0 0 10");
    bv_fill_and_edge(cr, BV_INK, BV_IVORY, 1.8);
    bv_outline(cr, "M-8 0 C-4 -6.5 4 -6.5 8 0 C4 6.5 -4 6.5 -8 0 Z");
    cairo_fill(cr);
    bv_ink(cr, BV_INK, 1);
    bv_outline(cr, "O0 0 3");
    cairo_fill(cr);
    bv_outline(cr, "M-5.5 5.5 L5.5 -5.5");
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    bv_ink(cr, BV_IVORY, 1);
    cairo_set_line_width(cr, 1.6);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static int paint_of(const BvTheatre *theatre, const BvBlock *block)
{
    const int colour = bv_troop_colour(theatre, block->troop);
    return block->ordered ? bv_spent_paint(colour) : colour;
}

void bv_draw_block(cairo_t *cr, const BvTheatre *theatre, const BvBlock *block,
                   gboolean facing_left)
{
    const BvTroop *troop = &theatre->troops[block->troop];
    const int colour = paint_of(theatre, block);
    bv_begin_piece(cr);
    if (block->square)
        draw_square(cr);
    bv_draw_wood(cr, &face, colour);
    draw_label(cr, bv_troop_short_name(theatre, block->troop), colour, facing_left);
    draw_troop(cr, troop, colour, facing_left);
    draw_strength(cr, block, colour, 18);
    if (bv_troop_is(troop, BV_CLASS_GUARD))
        bv_draw_crown(cr);
    draw_number(cr, block->number, 28);
    if (block->ordered)
        bv_draw_tick(cr, 27, 36);
    if (block->unseen)
        draw_unseen(cr, -27, 36);
    cairo_restore(cr);
}

void bv_draw_leader(cairo_t *cr, const BvTheatre *theatre, const BvBlock *leader, gboolean attached)
{
    bv_begin_piece(cr);
    if (attached) {
        cairo_translate(cr, 30, -35);
        cairo_scale(cr, 0.48, 0.48);
    } else {
        cairo_translate(cr, 0, -3);
        cairo_scale(cr, 1.1, 1.1);
    }
    bv_draw_medal(cr, bv_troop_colour(theatre, leader->troop), paint_of(theatre, leader));
    if (!attached) {
        cairo_scale(cr, 1 / 1.1, 1 / 1.1);
        draw_number(cr, leader->number, 24);
        if (leader->ordered)
            bv_draw_tick(cr, 26, 22);
        if (leader->unseen)
            draw_unseen(cr, -26, 22);
    }
    cairo_restore(cr);
}

void bv_draw_face_down(cairo_t *cr, int colour)
{
    const int ink = bv_legible_on(colour);
    const BvBox panel = bv_box_grown(&face, -6);
    bv_begin_piece(cr);
    bv_draw_wood(cr, &face, colour);
    bv_rounded_box(cr, &panel, 2);
    bv_ink(cr, ink, bv_is_warm(colour) ? 0.95 : 0.4);
    cairo_set_line_width(cr, bv_is_warm(colour) ? 3 : 1.2);
    cairo_stroke(cr);
    bv_ink(cr, ink, 0.8);
    if (bv_is_warm(colour)) {
        bv_draw_figure(cr, BV_FIGURE_SABRES, -18, -21, 36);
    } else {
        bv_draw_figure(cr, BV_FIGURE_LAUREL, -21, -26, 42);
        bv_star(cr, 0, -6, 8);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

/* The flag flies above the upper edge of a block, which hides the rest. */
void bv_draw_objective(cairo_t *cr, int colour)
{
    bv_begin_piece(cr);
    bv_outline(cr, "O0 0 28");
    bv_ink(cr, BV_IVORY, 0.45);
    cairo_fill_preserve(cr);
    bv_ink(cr, BV_IVORY, 0.9);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    bv_ink(cr, bv_strong(colour), 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    bv_star(cr, 0, 0, 20);
    bv_fill_and_edge(cr, BV_BRASS, BV_INK, 1.6);

    bv_outline(cr, "M-28 0 L-31 -47");
    bv_ink(cr, BV_IVORY, 0.9);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    bv_outline(cr, bv_is_warm(colour) ? "M-30 -49 C-20 -57 -10 -52 4 -58 L-4 -47 L2 -37 "
                                        "C-12 -32 -22 -39 -30 -32 Z"
                                      : "M-30 -49 C-20 -57 -12 -52 0 -58 L-3 -37 "
                                        "C-14 -32 -22 -39 -30 -32 Z");
    bv_ink(cr, BV_IVORY, 1);
    cairo_set_line_width(cr, 3.6);
    cairo_stroke_preserve(cr);
    bv_fill_and_edge(cr, bv_is_warm(colour) ? BV_IVORY : colour, bv_mix(colour, BV_INK, 0.3), 1.6);
    bv_star(cr, -17, -43.5, 8.5);
    bv_ink(cr, bv_is_warm(colour) ? bv_strong(colour) : bv_legible_on(colour), 1);
    cairo_fill(cr);
    cairo_restore(cr);
}
