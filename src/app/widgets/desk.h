/* The middle of a screen: the present step, and under it the log, which takes the room that is
 * left. The step scrolls only when the log is down to a few lines. */
#pragma once

#include "app/widgets/widgets.h"
#include "match/match.h"

#define BV_TYPE_DESK (bv_desk_get_type())
G_DECLARE_FINAL_TYPE(BvDesk, bv_desk, BV, DESK, GtkWidget)

GtkWidget *bv_desk_new(GtkWidget *step);
/* The column that holds the log, for an owner that writes it line by line. */
GtkWidget *bv_desk_lines(GtkWidget *desk);

/* Shows the log's last so many chapters, such as turns, and then the closing widget if there is
 * one. */
void bv_desk_show_log(GtkWidget *desk, const BvMatch *match, int chapters, GtkWidget *closing);
