/* A fight played back from its history, step by step. */
#pragma once

#include "app/field/battlefield.h"
#include "app/play/session.h"

/* What a game tells the player. */
typedef struct {
    const BvBattlefieldHooks *field;
    int turn_event;     /* the kind of event that begins a turn */
    const char *slider; /* its name, translated when shown: "Place in the battle" */
    char *(*standing_text)(const BvPosition *view);
    /* These fill the panel beside the board, when a hex is pointed at and when none is. */
    void (*add_hex_card)(GtkWidget *column, const BvPosition *view, int viewer, int hex);
    void (*add_losses)(GtkWidget *column, const BvPosition *view);
    /* Optional: the edge that a side has at the foot of the screen. */
    BvBaseline (*near)(const BvPosition *view, int side);
} BvPlaybackHooks;

GtkWidget *bv_playback_new(const BvPlaybackHooks *hooks, BvSession *session, const BvPlay *play,
                           gboolean playing);
