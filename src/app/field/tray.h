/* What lies under the board. */
#pragma once

#include "app/field/screen.h"

/* A command card, or with BV_NONE its back in the side's colour. The name may be NULL. */
GtkWidget *bv_fight_card_picture(const BvFightScreen *self, const char *name, int card, int side);
/* Adds a few words that name what follows in the row, and gives the row. */
GtkWidget *bv_tray_add_group(GtkWidget *row, const char *caption);
/* Adds a place for the card in play at the tray's end, so that the rest stays where it is. */
GtkWidget *bv_fight_add_card_place(BvFightScreen *self);

/* Not for the game: lays the tray anew, with the closing summary or what the game puts there. */
void bv_fight_fill_tray(BvFightScreen *self, BvStage *stage);
