/* A board's map, kept as images: the whole of it, and the part in view while zoomed in. */
#pragma once

#include "app/board/scene.h"
#include "draw/board/terrain.h"

typedef struct BvMapImages BvMapImages;

BvMapImages *bv_map_images_new(GtkWidget *board);
void bv_map_images_free(BvMapImages *self);

/* Drops the images, until they are next sharpened. */
void bv_map_images_reset(BvMapImages *self, const BvMap *map, const BvMapLook *look);
/* Keeps them on show while a worker thread draws this map, and then redraws the board. */
void bv_map_images_retouch(BvMapImages *self, const BvMap *map);
/* The map that they show, or will once they are sharpened. */
const BvMap *bv_map_images_shown(const BvMapImages *self);

gboolean bv_map_images_exist(const BvMapImages *self);
gboolean bv_map_images_cover(const BvMapImages *self, const BvBox *window);
/* `scale` is in pixels to the unit, with the zoom counted in. */
void bv_map_images_sharpen(BvMapImages *self, double scale, double zoom, const BvBox *window);
/* While the camera is `moving`, the whole map shows round the part that was in view. */
void bv_map_images_show(const BvMapImages *self, BvScene *scene, gboolean moving);
