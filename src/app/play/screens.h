/* The widgets that show each game. */
#pragma once

#include "app/play/stage.h"
#include "app/widgets/dialogs.h"

/* The New Game page's words and defaults. The texts are translated when shown. */
typedef struct {
    const char *title;
    const char *use_file;
    const char *unreadable;
    const char *start;
    BvChooseFile file;
    BvSeat opponent;
    /* Optional: the option that says where it is played, or by how many, which is shown before all
     * else. */
    const char *venue;
    /* Optional: a button's label, and the window that it opens on the set-up's numbers. */
    const char *numbers;
    void (*show_numbers)(GtkWidget *parent, const BvRules *rules);
} BvStarting;

typedef struct {
    const BvGame *game;
    gboolean wide;       /* it takes the whole width of any window */
    gboolean has_ending; /* beside a real table, it stays to show how its fight came out */
    /* One screen lasts as long as one game or fight. It is refreshed before it is first shown. */
    GtkWidget *(*build)(BvSession *session);
    void (*refresh)(GtkWidget *screen, BvStage *stage);
    /* For a game that can be started alone. */
    BvStarting starting;
    GtkWidget *(*emblem)(int size); /* optional: its own picture for the Start screen */
    GtkWidget *(*chronicle)(BvSession *session);
    void (*umpire)(GtkWidget *parent, BvSession *session);
    /* For a game that can be played back. */
    GtkWidget *(*replay)(BvSession *session, const BvPlay *play, gboolean playing);
} BvScreen;

extern const BvScreen bv_campaign_screen;
extern const BvScreen bv_battle_screen;
extern const BvScreen bv_skirmish_screen;
extern const BvScreen bv_fort_screen;
extern const BvScreen bv_miniatures_screen;
extern const BvScreen bv_umpire_screen;
extern const BvScreen bv_battle_form_screen;
extern const BvScreen bv_skirmish_form_screen;
extern const BvScreen bv_floor_screen;
extern const BvScreen bv_floor_keeper_screen;

const BvScreen *bv_screen_for_game(const BvGame *game);
/* The rules choose, since a game may be played both on screen and beside a real table. */
const BvScreen *bv_screen_for(const BvPosition *view);
