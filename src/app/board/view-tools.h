/* The buttons that change how a board is shown. */
#pragma once

#include "app/board/board-view.h"

typedef struct {
    gboolean sight;
    gboolean zones;
} BvOverlays;

/* The overlays must last as long as the buttons. */
GtkWidget *bv_view_tools_new(BvBoardView *board, BvOverlays *overlays);
/* Only the zoom and the hexes' names, in a row. */
GtkWidget *bv_map_tools_new(BvBoardView *board);

/* Their parts, for a board of another kind. The camera must last as long as its buttons. */
GtkWidget *bv_zoom_tools_new(BvCamera *camera, const char *whole);
GtkWidget *bv_pace_chooser_new(void);
GtkWidget *bv_add_view_toggle(GtkWidget *row, const char *label, const char *help, gunichar key);
