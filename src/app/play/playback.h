/* The controls that play a reel back, step by step. */
#pragma once

#include "app/play/reel.h"

typedef struct {
    int turn_event;     /* the kind of event that begins a turn */
    const char *slider; /* its name, translated when shown: "Place in the battle" */
    char *(*standing_text)(const BvPosition *view);
    int (*turn)(const BvPosition *view); /* 0 while setting up */
    /* Optional. Is called as play sets off, at each beat, and when it comes to rest. */
    void (*changed)(void *data, gboolean resting);
    void *data;
    gboolean nested; /* the fight is part of another game */
} BvPlayback;

/* The reel must be loaded, and last as long as the controls. They start at the first turn. */
GtkWidget *bv_playback_controls(const BvPlayback *playback, BvReel *reel, gboolean playing);
