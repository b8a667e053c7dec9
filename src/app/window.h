/* The one window. It shows the Start screen, a new game's choices, or an open game. */
#pragma once

#include <adwaita.h>

#define BV_TYPE_WINDOW (bv_window_get_type())
G_DECLARE_FINAL_TYPE(BvWindow, bv_window, BV, WINDOW, AdwApplicationWindow)

/* A saved game, or a campaign file to start from. A bad file leaves everything as it was. */
void bv_window_open(BvWindow *self, GFile *file);
