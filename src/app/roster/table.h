/* The rows of a roster as they are read, with what cannot be read at the top. */
#pragma once

#include <adwaita.h>

#include "roster/roster.h"

/* The roster must outlive the table, and be shown again whenever it has been read again. */
GtkWidget *bv_roster_table_new(const BvRosterFile *roster);
void bv_roster_table_show(GtkWidget *widget);
