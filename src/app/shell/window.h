/* The one window. It shows the Start screen, a new game's choices, an open game or the workshop. */
#pragma once

#include "app/workshop/draft-page.h"
#include "roster/roster.h"

#define BV_TYPE_WINDOW (bv_window_get_type())
G_DECLARE_FINAL_TYPE(BvWindow, bv_window, BV, WINDOW, AdwApplicationWindow)

/* A saved game, or a set-up or roster to start from. A bad file leaves everything as it was. */
void bv_window_open(BvWindow *self, GFile *file);
/* Waits until the open game or draft is on disk, or cannot be. */
void bv_window_finish_saving(BvWindow *self);

/* Each opens an editor in the widget's window. The first takes the file. */
void bv_window_edit(GtkWidget *widget, BvDraftFile *file);
void bv_window_edit_path(GtkWidget *widget, const char *path);
void bv_window_edit_roster(GtkWidget *widget, const BvRosterFile *roster);

/* Offers a new game with these rules, which it takes, and keeps the page to come back to. */
void bv_window_play_draft(BvDraftPage *page, BvRules *rules);
