/* The choices that say what a roster's columns hold, and what its unknown words mean. */
#pragma once

#include <adwaita.h>

#include "roster/roster.h"

/* It changes the roster, which must outlive it, and then calls `changed`. */
GtkWidget *bv_meanings_new(BvRosterFile *roster, void (*changed)(void *data), void *data);
/* Once the roster has been read again. */
void bv_meanings_show(GtkWidget *widget);
