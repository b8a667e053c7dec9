/* The figures that stand for each arm. */
#pragma once

#include "draw/ink.h"
#include "kit/skirmish.h"
#include "kit/troops.h"

/* The first four are also the BvArm values. */
typedef enum {
    BV_FIGURE_SOLDIER,
    BV_FIGURE_HORSEMAN,
    BV_FIGURE_GUN,
    BV_FIGURE_GENERAL,
    BV_FIGURE_FLAG,
    BV_FIGURE_SABRES,
    BV_FIGURE_WAGON,
    BV_FIGURE_TENT,
    BV_FIGURE_LAUREL,
    BV_FIGURE_BARREL,
    BV_FIGURE_SKIRMISHER,
    BV_FIGURE_GRENADIER,
    BV_FIGURE_LANCER,
    BV_FIGURE_DRAGOON,
    BV_FIGURE_HORSE_GUN,
    BV_N_FIGURES,
} BvFigure;

static inline BvFigure bv_figure_of_arm(BvArm arm)
{
    return (BvFigure)arm;
}

BvFigure bv_figure_of_block(BvBlockKind block);
/* Finer than the arm: light, heavy and élite troops each have their own. */
BvFigure bv_figure_of_troop(const BvTroop *troop);

/* In the present source colour, within the square of this size at x, y. */
void bv_draw_figure(cairo_t *cr, BvFigure figure, double x, double y, double size);
