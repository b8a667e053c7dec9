/* The open table on screen: its ground, zoom and pan, the pointer and the keyboard. Each piece is
 * also a button, for screen readers. What stands on the table is its owner's business. */
#pragma once

#include <adwaita.h>

#include "app/board/camera.h"
#include "app/board/scene.h"
#include "draw/miniatures/table.h"

#define BV_TYPE_TABLE_VIEW (bv_table_view_get_type())
G_DECLARE_FINAL_TYPE(BvTableView, bv_table_view, BV, TABLE_VIEW, GtkWidget)

/* A piece is a unit's index, or this much more than a general's. */
#define BV_FIRST_GENERAL BV_MINI_MAX_UNITS
#define BV_MINI_MAX_PIECES (BV_FIRST_GENERAL + BV_MINI_MAX_GENERALS)

/* A press of the main button, and where the pointer has gone since. */
typedef struct {
    BvXY from;
    BvXY to;
    GdkModifierType held;
    gboolean twice; /* the second of a double click */
} BvTouch;

typedef struct {
    const BvPosition *(*view)(void *data);
    void (*compose)(BvScene *scene, const BvMiniLens *lens, void *data);
    void (*hover)(const BvXY *place, void *data); /* NULL when the pointer leaves */
    void (*click)(const BvTouch *touch, void *data);
    gboolean (*grab)(const BvTouch *touch, void *data); /* if FALSE, the drag pans */
    void (*drag)(const BvTouch *touch, gboolean dropped, void *data);
    void (*twist)(int notches, void *data); /* the mouse wheel, in mid-drag */
    void (*cancel)(void *data);
    void (*activate)(int piece, void *data);
    gboolean (*key)(guint key, GdkModifierType held, void *data);
} BvTableHandlers;

BvTableView *bv_table_view_new(void);
/* Setting none parts the table from its owner. */
void bv_table_view_set_handlers(BvTableView *self, const BvTableHandlers *handlers, void *data);

BvCamera *bv_table_view_camera(BvTableView *self);
BvMiniLens bv_table_view_lens(BvTableView *self);
/* Pans, if the place is out of view. */
void bv_table_view_reveal(BvTableView *self, BvXY place);
/* Where zooming in by key or button leads; NULL for the middle. */
void bv_table_view_set_subject(BvTableView *self, const BvXY *place);
/* Gives up the drag in hand, so that its release does nothing. */
void bv_table_view_let_go(BvTableView *self);

/* With no name, the piece is not on the table. */
void bv_table_view_describe(BvTableView *self, int piece, const char *name, const char *effect);
/* Gives the widget that takes the focus for the table: that piece's button, or with BV_NONE the
 * last one's. */
GtkWidget *bv_table_view_set_cursor(BvTableView *self, int piece);
