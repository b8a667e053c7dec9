#include "draw/campaign/material.h"

#include "draw/map-marks.h"
#include "kit/names.h"

#define ENEMY 0x857b6b
#define SEPIA 0x6b5233

BvCounter bv_counter_of_chit(const BvRules *rules, BvChit chit, int copies)
{
    const BvTheatre *theatre = bv_theatre(rules);
    const int name = bv_chit_name(chit);
    return (BvCounter){
        .colour = bv_troop_colour(theatre, bv_chit_troop(chit)),
        .figure = bv_figure_of_arm(bv_chit_arm(rules, chit)),
        .strength = bv_chit_sp(chit),
        .caption = name != BV_NONE ? bv_translate_name(theatre->names[name].text)
                                   : bv_troop_short_name(theatre, bv_chit_troop(chit)),
        .copies = copies,
    };
}

/* Each diagram is a small map, in a card of 100 by 140, with the own army at the bottom. */

static void draw_line_of_troops(cairo_t *cr, int colour, double y)
{
    for (int i = 0; i < 3; i++)
        bv_mark_troops(cr, colour, 26 + 24 * i, y, 19, 0);
}

static void draw_observe(cairo_t *cr, int colour)
{
    bv_mark_hill(cr, SEPIA, &(BvBox){14, 84, 72, 50}, 4);
    bv_outline(cr, "M50 104 L16 56 C36 40 64 40 84 56 Z");
    bv_ink(cr, colour, 0.13);
    cairo_fill(cr);
    bv_outline(cr, "M16 56 L50 104 L84 56");
    bv_ink(cr, colour, 0.8);
    cairo_set_line_width(cr, 0.9);
    cairo_set_dash(cr, (const double[]){2.5, 2}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    bv_mark_troops(cr, ENEMY, 38, 58, 17, -12);
    bv_mark_troops(cr, ENEMY, 62, 58, 17, 12);
    bv_ink(cr, colour, 1);
    bv_draw_figure(cr, BV_FIGURE_HORSEMAN, 34, 88, 32);
}

static void draw_attack(cairo_t *cr, int colour)
{
    draw_line_of_troops(cr, ENEMY, 48);
    draw_line_of_troops(cr, colour, 118);
    bv_mark_arrow(cr, colour, (const double[]){50, 110, 50, 100, 50, 80, 50, 70}, 7, FALSE);
    bv_mark_arrow(cr, colour, (const double[]){26, 110, 24, 98, 25, 84, 28, 72}, 3.5, FALSE);
    bv_mark_arrow(cr, colour, (const double[]){74, 110, 76, 98, 75, 84, 72, 72}, 3.5, FALSE);
}

static void draw_defend(cairo_t *cr, int colour)
{
    bv_mark_hill(cr, SEPIA, &(BvBox){6, 84, 88, 52}, 7);
    bv_mark_arrow(cr, ENEMY, (const double[]){32, 44, 32, 50, 34, 58, 36, 66}, 3, FALSE);
    bv_mark_arrow(cr, ENEMY, (const double[]){68, 44, 68, 50, 66, 58, 64, 66}, 3, FALSE);
    bv_outline(cr, "M13 98 L19 86 L30 92 L39 88 L50 77 L61 88 L70 92 L81 86 L87 98");
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    bv_mark_troops(cr, colour, 27, 106, 19, -14);
    bv_mark_troops(cr, colour, 50, 101, 19, 0);
    bv_mark_troops(cr, colour, 73, 106, 19, 14);
}

static void draw_flank(cairo_t *cr, int colour)
{
    bv_mark_wood(cr, SEPIA, &(BvBox){44, 72, 28, 28}, 3.4, 3);
    bv_mark_troops(cr, ENEMY, 22, 56, 19, 0);
    bv_mark_troops(cr, ENEMY, 44, 56, 19, 0);
    bv_mark_troops(cr, colour, 25, 104, 19, 0);
    bv_mark_troops(cr, colour, 52, 119, 19, 40);
    bv_mark_arrow(cr, colour, (const double[]){60, 113, 92, 96, 92, 54, 68, 55}, 5, FALSE);
}

static void draw_probe(cairo_t *cr, int colour)
{
    bv_mark_wood(cr, SEPIA, &(BvBox){11, 64, 26, 26}, 3.4, 6);
    bv_mark_troops(cr, ENEMY, 30, 48, 19, 0);
    bv_mark_troops(cr, ENEMY, 72, 50, 19, 8);
    draw_line_of_troops(cr, colour, 120);
    bv_mark_troops(cr, colour, 50, 94, 11, 0);
    bv_mark_troops(cr, colour, 73, 100, 11, 10);
    bv_mark_arrow(cr, colour, (const double[]){50, 89, 46, 78, 52, 68, 51, 58}, 2, TRUE);
    bv_mark_arrow(cr, colour, (const double[]){74, 95, 78, 88, 78, 78, 76, 70}, 2, TRUE);
}

static void draw_rest(cairo_t *cr, int colour)
{
    bv_outline(cr, "M76 42 C66 44 64 60 78 62 C70 68 58 62 59 52 C60 44 68 40 76 42 Z");
    bv_ink(cr, BV_GOLD, 1);
    cairo_fill(cr);
    bv_ink(cr, bv_mix(colour, BV_PAPER, 0.45), 1);
    bv_draw_figure(cr, BV_FIGURE_TENT, 56, 68, 32);
    bv_ink(cr, colour, 1);
    bv_draw_figure(cr, BV_FIGURE_TENT, 11, 56, 56);
    bv_outline(cr, "M66 122 C59 116 65 112 67 104 C70 109 72 110 72 107 C78 114 77 119 72 122 Z");
    bv_ink(cr, 0xd9772b, 1);
    cairo_fill(cr);
    bv_outline(cr, "M60 126 L78 121 M60 121 L78 126");
    bv_ink(cr, SEPIA, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    bv_draw_figure(cr, BV_FIGURE_BARREL, 17, 112, 15);
    bv_draw_figure(cr, BV_FIGURE_BARREL, 29, 112, 15);
}

static void draw_back(cairo_t *cr, int colour)
{
    const int ink = bv_legible_on(colour);
    bv_rounded_box(cr, &(BvBox){6, 6, 88, 126}, 3);
    bv_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    for (int line = -14; line < 10; line++) {
        cairo_move_to(cr, line * 10, 0);
        cairo_rel_line_to(cr, 140, 140);
        cairo_move_to(cr, 100 - line * 10, 0);
        cairo_rel_line_to(cr, -140, 140);
    }
    bv_ink(cr, ink, 0.2);
    cairo_set_line_width(cr, 0.7);
    cairo_stroke(cr);
    cairo_arc(cr, 50, 69, 33, 0, 2 * G_PI);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
    bv_ink(cr, ink, 1);
    bv_draw_figure(cr, BV_FIGURE_LAUREL, 19, 38, 62);
    bv_draw_figure(cr, BV_FIGURE_TENT, 36, 51, 28);
}

static void (*const diagrams[BV_N_CARDS])(cairo_t *, int) = {
    [BV_CARD_OBSERVE] = draw_observe, [BV_CARD_ATTACK] = draw_attack,
    [BV_CARD_DEFEND] = draw_defend,   [BV_CARD_FLANK] = draw_flank,
    [BV_CARD_PROBE] = draw_probe,     [BV_CARD_REST] = draw_rest,
};

/* A long translation begins smaller, so that it is not cut short. */
static void letter_title(cairo_t *cr, BvCard card, double size, const BvBox *box)
{
    const char *title = bv_words_label(&bv_card_words, NULL, card);
    const double fitting = MIN(size, 2.4 * box->width / (double)g_utf8_strlen(title, -1));
    bv_letter(cr, &(BvFont){BV_SERIF, fitting, BV_BOLD}, title, box, 0.5);
}

void bv_draw_maneuver_card(cairo_t *cr, int card, int colour, double width)
{
    cairo_save(cr);
    cairo_scale(cr, width / 100, width / 100);
    bv_rounded_box(cr, &(BvBox){1.5, 3, 98, 137}, 7);
    bv_ink(cr, 0x000000, 0.22);
    cairo_fill(cr);
    bv_rounded_box(cr, &(BvBox){1, 1, 98, 136}, 7);
    bv_ink(cr, 0xfcf6e6, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, SEPIA, 0.6);
    cairo_set_line_width(cr, 0.8);
    cairo_stroke(cr);

    if (card == BV_NONE) {
        draw_back(cr, colour);
    } else {
        bv_rounded_box(cr, &(BvBox){6, 6, 88, 126}, 3);
        bv_ink(cr, colour, 1);
        cairo_stroke_preserve(cr);
        cairo_clip(cr);
        cairo_rectangle(cr, 6, 6, 88, 27);
        cairo_fill(cr);
        bv_ink(cr, bv_legible_on(colour), 1);
        letter_title(cr, card, 20, &(BvBox){9, 7, 82, 27});
        diagrams[card](cr, bv_strong(colour));
    }
    cairo_restore(cr);
}

void bv_draw_printed_card(cairo_t *cr, BvCard card, int colour, double width, double diagram)
{
    const double band = diagram < 1 && diagram > 0 ? 20 : 27;
    const int ink = bv_strong(colour);
    cairo_save(cr);
    cairo_scale(cr, width / 100, width / 100);
    bv_rounded_box(cr, &(BvBox){5, 5, 90, 130}, 3);
    bv_ink(cr, ink, 1);
    cairo_set_line_width(cr, MAX(0.8, 50 / width));
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    cairo_rectangle(cr, 0, 0, 100, 5 + band);
    bv_ink(cr, colour, diagram > 0 ? 0.13 : 0);
    cairo_fill_preserve(cr);
    bv_ink(cr, ink, 1);
    cairo_stroke(cr);
    letter_title(cr, card, band * 0.78, &(BvBox){8, 6, 84, band});
    if (diagram > 0) {
        cairo_translate(cr, 50, 6 + band);
        cairo_scale(cr, diagram, diagram);
        cairo_translate(cr, -50, -33);
        diagrams[card](cr, ink);
    }
    cairo_restore(cr);
}
