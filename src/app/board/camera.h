/* Zoom and pan over a plane, of which a widget shows a part. */
#pragma once

#include <gtk/gtk.h>

#include "draw/board/geometry.h"
#include "draw/ink.h"

typedef struct {
    GtkWidget *widget;
    BvBox extent;  /* of the plane; at a zoom of 1 it just fits */
    double border; /* round it, in the widget's units at any zoom */
    double most_zoom;
    double zoom;
    BvPoint middle; /* the point of the plane at the middle of the widget */
    gboolean has_subject;
    BvPoint subject; /* that zooming in without an anchor closes on */
} BvCamera;

/* From the plane's units to the widget's. */
double bv_camera_scale(const BvCamera *self);
/* The part of the plane that the widget shows. */
BvBox bv_camera_window(const BvCamera *self);
/* The point of the plane under one of the widget. */
BvPoint bv_camera_point(const BvCamera *self, BvPoint point);
/* For when the widget's size has changed. */
void bv_camera_keep_in_view(BvCamera *self);

/* The rest also have the widget laid out and drawn anew. */

void bv_camera_look_at(BvCamera *self, BvPoint middle);
/* What is under `anchor`, a point of the widget, stays there. A factor of 0 shows everything. */
void bv_camera_zoom_about(BvCamera *self, double factor, BvPoint anchor);
void bv_camera_zoom(BvCamera *self, double factor);
/* Pans, if the point is not in view with that much room round it. */
void bv_camera_reveal(BvCamera *self, BvPoint point, double room);
