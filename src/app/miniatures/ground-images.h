/* The table's ground, kept as images that a worker thread draws: the whole of it, and the part in
 * view while zoomed in. Until one is ready, the last is stretched. */
#pragma once

#include "app/board/scene.h"
#include "draw/miniatures/table.h"

typedef struct BvGroundImages BvGroundImages;

BvGroundImages *bv_ground_images_new(GtkWidget *widget);
void bv_ground_images_free(BvGroundImages *self);

/* The scene's units are the widget's. `zoom` is 1 when the lens takes in the whole table. The
 * ground must be the same each time. */
void bv_ground_images_show(BvGroundImages *self, BvScene *scene, const BvMiniLens *lens,
                           double zoom, const BvPosition *view);
