/* A drawing as a widget. It keeps its proportions, and can shrink. */
#pragma once

#include <adwaita.h>

#include "draw/pieces.h"

#define BV_TYPE_PICTURE (bv_picture_get_type())
G_DECLARE_FINAL_TYPE(BvPicture, bv_picture, BV, PICTURE, GtkWidget)

typedef struct {
    double width;
    double height;
    gboolean dark;
    int ink; /* for lines and text on the window's own ground */
} BvCanvas;

typedef void (*BvPaint)(cairo_t *cr, const BvCanvas *canvas, const void *data);

typedef struct {
    int width;
    int height;
    int least_width;    /* if set, it may shrink to this, and its height follows */
    gboolean stretches; /* it fills whatever width it is given, at the same height */
} BvPictureSize;

/* The data is copied. With no name it is an ornament, which a screen reader skips. */
GtkWidget *bv_picture_new(const char *name, BvPictureSize size, BvPaint paint, const void *data,
                          gsize data_size);
void bv_picture_set_data(GtkWidget *picture, const void *data, gsize data_size);

GtkWidget *bv_die_picture(int face, int size);
GtkWidget *bv_block_picture(int colour, BvFigure figure, int size);
/* In the window's ink, if the colour is BV_NONE. */
GtkWidget *bv_figure_picture(BvFigure figure, int colour, int size);

/* A side's colour, made to show on the window's ground. */
int bv_canvas_colour(const BvCanvas *canvas, int colour);
