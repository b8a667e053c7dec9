/* The log on screen, with its dice drawn. It never shows a side's secrets. */
#pragma once

#include "app/widgets/widgets.h"
#include "match/log.h"

/* An array of BvLogLine. A fight that is a whole game, with a replay of its own, is left out. */
GArray *bv_public_log(const BvMatch *match);

/* A run of equal lines is shown once, with its count. */
void bv_add_log_lines(GtkWidget *column, const BvLogLine *lines, guint count);
