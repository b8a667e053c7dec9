/* One picture on warm paper under a title, made as a PNG, an SVG or a PDF. */
#pragma once

#include "base/words.h"
#include "draw/ink.h"

typedef enum { BV_PLATE_PNG, BV_PLATE_SVG, BV_PLATE_PDF } BvPlateFormat;

extern const BvWords bv_plate_format_words;

typedef struct BvPlate BvPlate;

BvPlate *bv_plate_new(BvPlateFormat format);
void bv_plate_free(BvPlate *plate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvPlate, bv_plate_free)

/* Call it once. The picture is then drawn from the origin, on a context that the plate owns. */
cairo_t *bv_plate_begin(BvPlate *plate, const char *title, const char *subtitle, double width,
                        double height);
/* The whole file. */
GBytes *bv_plate_finish(BvPlate *plate, GError **error);
