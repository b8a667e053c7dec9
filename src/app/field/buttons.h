/* The buttons of a fight's screen. */
#pragma once

#include "app/field/screen.h"

/* Makes the button call the function, unless the screen is behind the game. */
typedef void (*BvFightCommand)(BvFightScreen *self, int value);
GtkWidget *bv_fight_command(GtkWidget *button, BvFightScreen *self, BvFightCommand command,
                            int value);

/* A lesser button beside the prompt, for the caller to bind. */
GtkWidget *bv_stage_add_special(BvStage *stage, const char *label, gunichar key);
void bv_fight_add_cancel(BvFightScreen *self, BvStage *stage);

typedef enum {
    BV_HINT_OFFERED,
    BV_HINT_BARRED, /* it would tell a secret */
} BvHinting;

/* The For Me menu, the hint and Set Up for Me. A game adds them before its step's own buttons. */
void bv_fight_add_help(BvFightScreen *self, BvStage *stage, BvHinting hinting);

/* Not for the game: asks what came out of a real deck, or a real bag of chits. */
GtkWidget *bv_fight_draw_entry(BvFightScreen *self, BvStage *stage);
