/* The floor game on screen: what is in hand, and what a click would do with it. */
#pragma once

#include "app/floor/field.h"
#include "games/floor/ball.h"

/* What is in hand is a piece, or this plus the place of a piece of furniture. */
#define BV_HELD_FURNITURE BV_FLOOR_N_PIECES

typedef struct {
    BvSession *session;
    BvFloorField *field;
    GtkLabel *prompt;
    AdwWindowTitle *title;

    int actor;    /* the side that a person decides for now, or BV_NONE */
    int held;     /* or BV_NONE */
    int turn;     /* degrees added to its facing */
    BvXY cursor;  /* the pointer's place, or the keyboard's */
    BvXY pointer; /* in pixels */
    gboolean pointing;
    gboolean spent;     /* the press that is going on has had its effect */
    gboolean picked_up; /* by the press that is going on */
    gboolean measuring;
    BvXY ruler;
    gboolean has_card; /* over the floor, that asks for dice or gives the result */
    int n_furniture;   /* when it last looked */
    guint revision;
} BvFloorScreen;

typedef struct {
    gboolean acts; /* FALSE if a click would only pick something up, or do nothing */
    BvAction action;
    gboolean has_pose;
    BvPose pose; /* where what is in hand would stand */
} BvFloorPlan;

static inline const BvPosition *bv_floor_view(const BvFloorScreen *self)
{
    return self->field->shown;
}

gboolean bv_floor_is_asking(const BvFloorScreen *self);
/* Shows the rest of what is being played at once. FALSE if nothing is. */
gboolean bv_floor_skip(BvFloorScreen *self);
void bv_floor_hold(BvFloorScreen *self, int held);
/* Puts the cursor on the nearest enemy, for a throw. */
void bv_floor_aim_at_nearest(BvFloorScreen *self);

/* The piece or furniture at the cursor, or BV_NONE; and whether it can be picked up. */
int bv_floor_pointed(const BvFloorScreen *self);
gboolean bv_floor_can_hold(const BvFloorScreen *self, int thing);
BvRect bv_floor_rect_of(const BvPosition *view, int thing);
BvFloorPlan bv_floor_plan(const BvFloorScreen *self);
/* Carries the plan out, or says why not. */
void bv_floor_go(BvFloorScreen *self);
/* Turns what is in hand clockwise. */
void bv_floor_turn(BvFloorScreen *self, int degrees);
void bv_floor_connect_input(BvFloorScreen *self);

void bv_floor_draw_underlay(cairo_t *cr, const BvFloorLens *lens, void *screen);
void bv_floor_draw_marks(cairo_t *cr, const BvFloorLens *lens, void *screen);
void bv_floor_fill_tray(BvFloorScreen *self, BvStage *stage);
