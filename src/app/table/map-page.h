/* The map of a fight on a real table, and the list of terrain to lay out. */
#pragma once

#include "app/play/stage.h"
#include "kit/map.h"

/* `new_map` is the game's verb that draws another. The note heads the list, and may be NULL. */
GtkWidget *bv_map_page_new(BvSession *session, const BvMap *map, int new_map, const char *note);
void bv_map_page_show(GtkWidget *page, const BvMap *map);
