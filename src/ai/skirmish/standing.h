/* What it is worth for one stack to end its activation in a hex. */
#pragma once

#include "ai/skirmish/outlook.h"

/* An aim, as one stack sees it. */
typedef struct {
    const BvSkAim *aim;
    float worth;
    float most; /* that it draws with anywhere within a good march */
    int least;  /* the MP from it that are near enough */
} BvSkLure;

/* A stack of the outlook's side that might move. */
typedef struct {
    BvSkOutlook *outlook;
    BvSkBand band; /* its hex is where it began, or BV_NONE off the board */
    float worth;   /* of its blocks */
    int hands;     /* that are free for a prize */
    gboolean wagon;
    float melee_hit; /* the chance that one die hits it */
    float fire_hit;
    BvHexes unscreened; /* S12: the hexes from which a wagon can be attacked, but for this stack */
    BvHexes costly;     /* to retreat into */
    int n_lures;
    BvSkLure lures[BV_SK_MOST_AIMS]; /* the strongest first */
} BvSkMover;

void bv_sk_mover_init(BvSkMover *self, BvSkOutlook *outlook, BvBlocks stack, int hex);

/* The part of a standing that comes from the aims alone. */
float bv_sk_draw(const BvSkMover *self, int hex);
/* `fetched` are the prizes that it has picked up on the way. */
float bv_sk_standing(const BvSkMover *self, int hex, int fetched);
/* The same for leaving the board. */
float bv_sk_exit_worth(const BvSkMover *self, int fetched);
/* What a gun there would command. */
float bv_sk_field_of_fire(const BvSkOutlook *outlook, int hex);
/* The prizes that it would pick up in a hex. */
int bv_sk_fetched_in(const BvSkMover *self, int hex);
/* About the most that it can expect from a march: the aims' draw, with all danger left behind. */
float bv_sk_march_promise(const BvSkMover *self);
