/* One army beside a real table: its losses, and a line for each general and unit. The lines grow
 * with the room, and take further columns if that lets them grow more. */
#pragma once

#include "app/widgets/widgets.h"
#include "engine/game.h"

#define BV_TYPE_MINI_ROSTER (bv_mini_roster_get_type())
G_DECLARE_FINAL_TYPE(BvMiniRoster, bv_mini_roster, BV, MINI_ROSTER, GtkWidget)

typedef struct {
    BvChosen unit; /* each gets the index of what was clicked */
    BvChosen general;
    void *data;
} BvRosterClicks;

/* Gives the pane that holds it, which the other two take. */
GtkWidget *bv_mini_roster_pane_new(const BvPosition *view, int side, BvRosterClicks clicks);
void bv_mini_roster_show(GtkWidget *pane, const BvPosition *view);
/* The last unit to have been named is brought into view. */
void bv_mini_roster_light(GtkWidget *pane, BvSet named, BvSet invited);
