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
