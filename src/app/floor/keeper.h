/* The score keeper for a real floor: a row of cards for each team, and the choices between them. */
#pragma once

#include "app/floor/panels.h"

typedef enum { BV_KEEPER_CHOOSING, BV_KEEPER_CHARGING, BV_KEEPER_CREWING } BvKeeperMode;

typedef struct {
    BvSession *session;
    GtkWidget *teams[2];
    GtkWidget *middle;
    int held; /* the unit chosen, or BV_NONE */
    BvKeeperMode mode;
    guint revision;
    /* While figures are being tapped, they stay in place. */
    int tapping; /* the turn that they are for, or BV_NONE */
    GtkWidget *figures[BV_FLOOR_N_PIECES][BV_FLOOR_N_FIGURES];
} BvKeeper;

/* Builds a team's row, and gives the first card that can be pressed, or NULL. */
GtkWidget *bv_keeper_fill_team(BvKeeper *self, int side);
void bv_keeper_update_figures(BvKeeper *self);
