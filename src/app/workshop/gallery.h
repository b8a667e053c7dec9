/* Pictures to pick from, such as chits or cards. Tab stops once in a gallery, and the arrow keys
 * move within it. Only pictures that have changed, and are in sight, are drawn anew, and a long
 * gallery is filled a part at a time. */
#pragma once

#include "app/workshop/form.h"

typedef struct {
    BvPictureSize size;
    BvPaint paint;
    gsize look_size; /* of what `paint` is given */
    int (*count)(BvForm *form, void *data);
    /* Fills in a look, which starts as zeros, and gives the picture's name. */
    char *(*describe)(BvForm *form, void *data, int index, void *look);
    /* On a click. What it changes is committed. */
    void (*choose)(BvForm *form, void *data, int index);
    /* For a gallery that has a selection, which the arrow keys then move: it, or BV_NONE. */
    int (*chosen)(BvForm *form, void *data);
    /* Optional: another key. TRUE if it was of use; what it changes is committed. */
    gboolean (*key)(BvForm *form, GtkWidget *gallery, void *data, int index, guint key);
    /* With a number here the gallery is a GtkGrid, whose row 0 and column 0 are left for headings.
     * Without, it wraps; or is one column, if its pictures stretch. */
    int columns;
} BvGalleryKind;

GtkWidget *bv_gallery_new(BvForm *form, const BvGalleryKind *kind, void *data, const char *name);
