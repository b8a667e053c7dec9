/* Where everything lies on the card table. One side sits at the near edge with its hand, and the
 * others face it. */
#pragma once

#include "draw/fort-or-fodder/cards.h"
#include "games/fort-or-fodder/fort.h"

typedef enum { BV_FORT_IN_HAND, BV_FORT_IN_WALLS, BV_FORT_IN_TROOPS } BvFortZone;

/* One card. It is the same card in another layout if all but its box is the same. */
typedef struct {
    BvFortZone zone;
    int side;
    int pile;
    int card; /* or BV_FORT_BACK */
    int copy; /* from 0, at the bottom */
    BvBox box;
} BvFortSprite;

/* A box with no width is not on the table. */
typedef struct {
    double width;
    double height;
    double unit; /* for lettering: 1 on the smallest table */
    int near;
    BvBox plates[BV_MAX_SIDES];
    BvBox fields[BV_MAX_SIDES];
    BvBox piles[BV_MAX_SIDES][BV_FORT_MAX_PILES + 1]; /* the last is the place for a new one */
    BvBox hand[BV_FORT_N_CARDS];
    BvBox tray; /* that the near hand lies in */
    BvBox news;
    BvBox draw_pile;
    BvBox discards;
    int n_sprites;
    BvFortSprite sprites[BV_FORT_MOST_CARDS]; /* back to front */
} BvFortLayout;

/* The near hand lies face up if it is the viewer's. */
void bv_fort_lay_out(const BvPosition *view, int viewer, int near, double width, double height,
                     BvFortLayout *layout);

/* The top card of a pile's walls or troops, or NULL. */
const BvFortSprite *bv_fort_top_card(const BvFortLayout *layout, int side, int pile,
                                     BvFortZone zone);
/* The one that an attack would meet. */
const BvFortSprite *bv_fort_front_card(const BvFortLayout *layout, int side, int pile);
