/* What a game's screen is given when it is brought up to date, and how it acts on the game. */
#pragma once

#include "app/play/session.h"
#include "app/widgets/widgets.h"

typedef struct {
    BvSession *session;
    GtkWidget *buttons;    /* beside the prompt; empty to begin with */
    GtkWidget *focus;      /* set by the screen: where the keyboard starts */
    char *prompt;          /* the game's own; the screen may replace it */
    GtkLabel *label;       /* that shows it, for a screen that tells a story between updates */
    gboolean takes_focus;  /* set by the screen: even from one of its own widgets */
    gboolean telling;      /* set by the screen: it is still showing what has happened */
    AdwWindowTitle *title; /* whose subtitle is then the screen's to keep up to date */
} BvStage;

/* Puts a reason in the prompt's place, until it is restored or the screen is refreshed. */
void bv_prompt_refuse(GtkLabel *prompt, const char *reason);
void bv_prompt_restore(GtkLabel *prompt);
/* For a screen that is `telling`. A campaign's standing waits until its fight has been shown. */
void bv_stage_show_standing(AdwWindowTitle *title, BvSession *session, const BvPosition *shown);

/* Does an action: after asking, if the rules warn of it; or else says why it is refused. */
void bv_request(GtkWidget *widget, BvSession *session, const BvAction *action);

/* Makes the button request the action. If that is refused, it is greyed, with the reason as its
 * tooltip. */
GtkWidget *bv_bind_action(GtkWidget *button, BvSession *session, const BvAction *action);

/* The same, but never greyed, where that would give a secret away. */
GtkWidget *bv_bind_request(GtkWidget *button, BvSession *session, const BvAction *action);

/* Each adds a button beside the prompt. The main one, the obvious next step, is added last. */
GtkWidget *bv_stage_add(BvStage *stage, GtkWidget *button);
GtkWidget *bv_stage_add_main(BvStage *stage, GtkWidget *button);

/* The button beside the prompt that requests this action, or NULL. */
GtkWidget *bv_stage_find(const BvStage *stage, const BvAction *action);

/* A button for one of the window's named actions, such as "game.print". */
GtkWidget *bv_command_button(const char *action, const char *label);

/* The hand-over curtain, for as long as it is down. */
GtkWidget *bv_curtain_new(BvStage *stage, GtkWidget *picture);

/* Asks for real dice. */
GtkWidget *bv_dice_entry_new(BvStage *stage);
