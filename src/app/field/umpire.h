/* The window in which the umpire corrects a fight. A game's own struct begins with this one. */
#pragma once

#include "app/play/stage.h"

typedef struct BvUmpireForm BvUmpireForm;
struct BvUmpireForm {
    BvSession *session;
    GtkWidget *parent;
    const BvGame *game;
    GtkWidget *column;
    GtkLabel *result; /* why a correction was refused */
    gboolean (*apply)(BvUmpireForm *self);
};

/* `size` is that of the game's struct, and the note goes above its rows. `apply` is called only
 * while the fight is in hand, and gives FALSE to keep the window open. */
BvUmpireForm *bv_umpire_form_new(gsize size, GtkWidget *parent, BvSession *session,
                                 const char *note, gboolean (*apply)(BvUmpireForm *self));
/* Gives the control. */
void *bv_umpire_form_add_row(BvUmpireForm *self, const char *name, GtkWidget *control);
/* Adds the buttons and shows the window, which then owns the form. */
void bv_umpire_form_present(BvUmpireForm *self);

/* The true position, secrets and all. */
const BvPosition *bv_umpire_form_position(const BvUmpireForm *self);
/* Makes a correction, or else shows why not and gives FALSE. */
gboolean bv_umpire_form_correct(BvUmpireForm *self, BvAction action);
