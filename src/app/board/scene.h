/* One frame of a board. Whatever is drawn again and again is a stamp, kept as an image, so that a
 * frame costs little. Places and sizes are in board units. */
#pragma once

#include <gtk/gtk.h>

#include "draw/board/geometry.h"
#include "draw/ink.h"

typedef struct {
    GtkWidget *widget;
    GtkSnapshot *snapshot;
    GHashTable *stamps;
    BvPoint offset;     /* of the board's origin, in the widget */
    double scale;       /* from board units to the widget's */
    double stamp_scale; /* from board units to the stamps' pixels */
    int device_scale;
    BvBaseline near;
    gboolean dark;
} BvScene;

typedef struct {
    void (*paint)(cairo_t *cr, const void *data); /* round the origin */
    const void *data;
    const void *key; /* stamps with the same painter and key look the same; `data` if NULL */
    gsize key_size;
    double reach;  /* from the origin, sideways; 62 if 0 */
    double height; /* the same, up and down; `reach` if 0 */
} BvStamp;

GHashTable *bv_stamps_new(void);

void bv_scene_stamp(BvScene *scene, const BvStamp *stamp, BvPoint at, double size, double opacity);
/* Draws an image over this part of the board. */
void bv_scene_image(BvScene *scene, GskRenderNode *image, const BvBox *box);
/* For a drawing that changes with each frame. It must stay in the box. */
cairo_t *bv_scene_sketch(BvScene *scene, const BvBox *box);

/* Paints this part of the board, with so many pixels to the unit. */
GskRenderNode *bv_image_new(GtkWidget *widget, const BvBox *box, double scale,
                            void (*paint)(cairo_t *cr, const void *data), const void *data);
/* The same in two steps. The first suits any thread, and the second takes its surface. */
cairo_surface_t *bv_image_paint(const BvBox *box, double scale,
                                void (*paint)(cairo_t *cr, const void *data), const void *data);
GskRenderNode *bv_image_of(GtkWidget *widget, cairo_surface_t *surface);
