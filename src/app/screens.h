/* The widgets that show each game. */
#pragma once

#include "app/stage.h"

typedef struct {
    const BvGame *game;
    /* One screen lasts as long as one game or fight. It is refreshed before it is first shown. */
    GtkWidget *(*build)(BvSession *session);
    void (*refresh)(GtkWidget *screen, BvStage *stage);
    /* For a game that can be started alone. */
    GtkWidget *(*chronicle)(BvSession *session);
    void (*umpire)(GtkWidget *parent, BvSession *session);
} BvScreen;

extern const BvScreen bv_campaign_screen;
extern const BvScreen bv_battle_form_screen;
extern const BvScreen bv_skirmish_form_screen;

const BvScreen *bv_screen_for(const BvPosition *view);
