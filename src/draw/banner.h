/* The picture on the Start screen: two armies encamped on a staff map. */
#pragma once

#include "draw/ink.h"

void bv_draw_banner(cairo_t *cr, double width, double height, gboolean dark);
