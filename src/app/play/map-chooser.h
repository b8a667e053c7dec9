/* Choosing a saved map for the campaign's battle in hand, from pictures of them or from a file. */
#pragma once

#include "app/play/session.h"
#include "app/widgets/widgets.h"
#include "kit/map.h"

GtkWidget *bv_saved_map_button(BvSession *session, const char *label);

/* A small picture of a map, which is drawn once for each style. */
GtkWidget *bv_map_thumbnail(const char *name, const BvMap *map, int width);
