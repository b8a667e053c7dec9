/* The campaign's chits, cards and units as widgets. */
#pragma once

#include "app/play/stage.h"
#include "games/campaign/campaign.h"

GtkWidget *bv_chit_picture(const BvRules *rules, BvChit chit, int copies, gboolean dead, int size);
/* Named "PURPOSE: CHIT". The type is GTK_TYPE_BUTTON or GTK_TYPE_TOGGLE_BUTTON. */
GtkWidget *bv_chit_button(GType type, const BvRules *rules, BvChit chit, int copies,
                          const char *purpose);

/* BV_NONE shows the card's back. */
GtkWidget *bv_card_picture(const BvRules *rules, int side, int card, int width, int least_width);

/* A row that begins with the unit's number, block and name. */
GtkWidget *bv_unit_row(const BvTheatre *theatre, const BvUnit *unit, int number);

/* Both revealed cards, and what they brought. */
GtkWidget *bv_encounter_heading(const BvPosition *view);
/* The same without the cards, for a step that needs the room. */
GtkWidget *bv_encounter_line(const BvPosition *view);
