/* The workshop's front page: a way into each editor, and the drafts. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *bv_hall_new(void);

/* The button that leads to it from the Start screen. */
GtkWidget *bv_hall_door(void);
