/* The log on screen, with its dice drawn. It never shows a side's secrets. */
#pragma once

#include "app/widgets.h"
#include "match/log.h"

/* An array of BvLogLine. */
GArray *bv_public_log(const BvMatch *match);

GtkWidget *bv_log_line_widget(const BvLogLine *line);
