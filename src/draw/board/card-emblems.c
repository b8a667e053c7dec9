#include "draw/board/card-emblems.h"

#include "draw/map-marks.h"
#include "draw/silhouette.h"

#define ENEMY 0x9a8f7c
#define SMOKE 0xd9cfb8
#define FLAME 0xd9772b

static void figure(cairo_t *cr, int colour, BvFigure which, double x, double y, double size)
{
    bv_ink(cr, colour, 1);
    bv_draw_figure(cr, which, x, y, size);
}

static int distant(int colour)
{
    return bv_mix(colour, BV_PAPER, 0.58);
}

static void draw_bayonet_charge(cairo_t *cr, int colour)
{
    for (int i = 0; i < 3; i++) {
        cairo_save(cr);
        cairo_translate(cr, 3 + 13 * i, 44 + 5 * i);
        cairo_rotate(cr, -0.62);
        bv_fill_outline(cr, "M0 -2 L14 -1.5 L46 -1.6 L46 1.4 L18 2.4 L13 3 L1 7 Z", colour);
        bv_stroke_outline(cr, "O19 3.4 2", colour, 1);
        bv_fill_outline(cr, "M42 -1.6 L44 -5.5 L68 -4.2 L46 -2.4 L45 -1.6 Z", BV_GOLD);
        cairo_restore(cr);
    }
}

static void draw_bombard(cairo_t *cr, int colour)
{
    bv_fill_outline(cr, "O68 15 9 O77 11 9 O79 21 7 O70 23 6", SMOKE);
    bv_fill_outline(cr, "M58 13 L70 6 L67 12 L78 12 L68 16 L73 21 L59 18 Z", FLAME);
    figure(cr, colour, BV_FIGURE_GUN, 1, 2, 57);
    bv_fill_outline(cr, "O64 50 3.2 O71 50 3.2 O67.5 44.4 3.2", colour);
}

static void draw_cavalry_charge(cairo_t *cr, int colour)
{
    figure(cr, distant(colour), BV_FIGURE_DRAGOON, 2, 4, 42);
    figure(cr, colour, BV_FIGURE_DRAGOON, 30, 0, 55);
}

static void draw_counter_attack(cairo_t *cr, int colour)
{
    bv_mark_troops(cr, ENEMY, 24, 7, 22, 0);
    bv_mark_troops(cr, colour, 64, 50, 22, 0);
    bv_mark_arrow(cr, ENEMY, (const double[]){24, 14, 18, 22, 18, 32, 23, 41}, 5, FALSE);
    bv_mark_arrow(cr, colour, (const double[]){64, 43, 70, 34, 70, 25, 64, 16}, 6, FALSE);
    figure(cr, BV_GOLD, BV_FIGURE_SABRES, 33, 17, 22);
}

/* An eagle on its staff. */
static void draw_elan(cairo_t *cr, int colour)
{
    for (int wing = -1; wing <= 1; wing += 2) {
        cairo_save(cr);
        cairo_translate(cr, 44, 0);
        cairo_scale(cr, wing, 1);
        bv_fill_outline(
            cr,
            "M-1 15 C8 18 14 6 35 3 C34 8 31 10 27 12 L33 12 C31 17 27 18 23 19 L28 21 "
            "C25 25 21 25 17 25 L21 28 C16 31 10 29 6 27 L5 33 L9 41 L4 41 L2 37 L-1 43 Z",
            colour);
        cairo_restore(cr);
    }
    bv_fill_outline(cr, "M40 18 C39 10 41 4 46 4 C50 4 53 6 53 10 L48 10 L48 18 Z", colour);
    bv_fill_outline(cr, "M29 42 L59 42 L59 49 L46 49 L46 56 L42 56 L42 49 L29 49 Z", BV_GOLD);
}

static void draw_fire_and_hold(cairo_t *cr, int colour)
{
    bv_fill_outline(cr, "O74 21 7 O81 17 6 O81 25 5", SMOKE);
    bv_fill_outline(cr, "M68 20 L77 15 L75 19 L83 20 L75 22 L77 26 Z", FLAME);
    figure(cr, distant(colour), BV_FIGURE_SKIRMISHER, 1, 0, 44);
    figure(cr, colour, BV_FIGURE_SKIRMISHER, 16, 2, 52);
}

static void draw_first_strike(cairo_t *cr, int colour)
{
    figure(cr, ENEMY, BV_FIGURE_SABRES, 19, 3, 50);
    bv_outline(cr, "M48 0 L31 31 L42 31 L37 56 L58 21 L46 21 L55 0 Z");
    bv_ink(cr, BV_PAPER, 1);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
}

static void draw_force_march(cairo_t *cr, int colour)
{
    for (int i = 0; i < 4; i++)
        figure(cr, bv_mix(colour, BV_PAPER, 0.2 * (3 - i)), BV_FIGURE_SOLDIER, 19 * i - 6, 0, 44);
    bv_mark_arrow(cr, BV_GOLD, (const double[]){5, 50, 30, 50, 50, 50, 76, 50}, 3.4, FALSE);
}

static void draw_cold_steel(cairo_t *cr, int colour)
{
    figure(cr, colour, BV_FIGURE_SABRES, 16, 0, 56);
    bv_stroke_outline(cr, "M44 17 L44 5 M37 15 L34 9 M51 15 L54 9 M28 32 L18 32 M60 32 L70 32",
                      BV_GOLD, 2);
}

static void draw_grande_manoeuvre(cairo_t *cr, int colour)
{
    bv_mark_troops(cr, ENEMY, 16, 9, 19, 0);
    bv_mark_troops(cr, ENEMY, 38, 9, 19, 0);
    bv_mark_troops(cr, colour, 14, 34, 19, 20);
    bv_mark_troops(cr, colour, 20, 48, 19, 20);
    bv_mark_arrow(cr, distant(colour), (const double[]){27, 35, 44, 38, 54, 34, 55, 26}, 3, FALSE);
    bv_mark_arrow(cr, colour, (const double[]){33, 50, 84, 56, 92, 14, 64, 10}, 5, FALSE);
}

static void draw_leadership(cairo_t *cr, int colour)
{
    figure(cr, BV_GOLD, BV_FIGURE_LAUREL, 14, -3, 60);
    figure(cr, colour, BV_FIGURE_GENERAL, 27, 3, 34);
}

/* A drum under the colours. */
static void draw_rally(cairo_t *cr, int colour)
{
    figure(cr, distant(colour), BV_FIGURE_FLAG, 38, 0, 54);
    bv_fill_outline(cr, "M14 26 C14 18 50 18 50 26 L50 49 C50 57 14 57 14 49 Z", colour);
    bv_fill_outline(cr, "M16.5 26 C16.5 20.5 47.5 20.5 47.5 26 C47.5 31.5 16.5 31.5 16.5 26 Z",
                    BV_PAPER);
    bv_stroke_outline(cr, "M16 33 L20 49 L26 35 L32 51 L38 35 L44 49 L48 33", BV_PAPER, 1.2);
    bv_stroke_outline(cr, "M10 7 L29 24 M42 5 L34 23", BV_GOLD, 2.4);
}

void bv_draw_card_emblem(cairo_t *cr, BvBattleCard card, int colour)
{
    static void (*const emblems[BV_N_BATTLE_CARDS])(cairo_t *, int) = {
        [BV_BAYONET_CHARGE] = draw_bayonet_charge,
        [BV_BOMBARD] = draw_bombard,
        [BV_CAVALRY_CHARGE] = draw_cavalry_charge,
        [BV_COUNTER_ATTACK] = draw_counter_attack,
        [BV_ELAN] = draw_elan,
        [BV_FIRE_AND_HOLD] = draw_fire_and_hold,
        [BV_FIRST_STRIKE] = draw_first_strike,
        [BV_FORCE_MARCH] = draw_force_march,
        [BV_COLD_STEEL] = draw_cold_steel,
        [BV_GRANDE_MANOEUVRE] = draw_grande_manoeuvre,
        [BV_LEADERSHIP] = draw_leadership,
        [BV_RALLY] = draw_rally,
    };
    g_return_if_fail(!bv_card_is_section(card));
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    emblems[card](cr, colour);
    cairo_restore(cr);
}
