/* A draft's terrain and troops in the board's own art, for the board and for the tools. */
#pragma once

#include "app/scenario/bench.h"
#include "draw/board/counters.h"
#include "draw/board/stacks.h"

/* Each look can be a stamp's data. Each painter draws round the origin, in board units. */

typedef struct {
    BvBrush brush;
    gboolean skirmish;
    gboolean dark;
} BvSwatch;

/* One hex of what the brush paints. */
void bv_paint_swatch(cairo_t *cr, const void *data);
GtkWidget *bv_swatch_picture(const BvBench *self, BvBrush brush, int size);

/* What stands in one place. */
typedef struct {
    const BvTheatre *theatre; /* NULL in a skirmish */
    BvBlock unit;             /* each has a strength of 0 if there is none */
    BvBlock leader;
    BvStackLook stack;
    gboolean lone_gun;
} BvTroopsLook;

/* The bytes of a look that can be its key, as its end is padded. */
#define BV_TROOPS_LOOK_SIZE (offsetof(BvTroopsLook, lone_gun) + sizeof(gboolean))

BvTroopsLook bv_look_of_hex(const BvBench *self, int hex);
/* One piece of an entry, or of a type. */
BvTroopsLook bv_look_of_entry(const BvBench *self, BvLineupEntry entry);
BvTroopsLook bv_look_of_type(const BvBench *self, int side, int type);

void bv_paint_troops(cairo_t *cr, const void *data);
GtkWidget *bv_troops_picture(const BvTroopsLook *look, int size);

/* A toggle with an entry's picture and count, and a number that changes whenever that would. */
GtkWidget *bv_entry_button(const BvBench *self, BvLineupEntry entry);
guint bv_entry_shape(const BvBench *self, BvLineupEntry entry);

/* `look` is an int: the owner's colour, or BV_NONE in a skirmish. */
void bv_paint_objective(cairo_t *cr, const void *look);
