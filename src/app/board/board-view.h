/* A hex board on screen: its map, zoom and pan, the pointer and the keyboard. Each hex is also a
 * button, for screen readers. What stands on the board is its owner's business. */
#pragma once

#include <adwaita.h>

#include "app/board/camera.h"
#include "app/board/scene.h"
#include "kit/map.h"

#define BV_TYPE_BOARD_VIEW (bv_board_view_get_type())
G_DECLARE_FINAL_TYPE(BvBoardView, bv_board_view, BV, BOARD_VIEW, GtkWidget)

#define BV_APRON 60.0 /* the depth of the strip behind each baseline, in board units */

typedef enum {
    BV_STROKE_HOVER,
    BV_STROKE_PRESS,
    BV_STROKE_OTHER_PRESS, /* of the secondary button */
    BV_STROKE_DRAG,
    BV_STROKE_RELEASE,
} BvStrokePhase;

typedef struct {
    void (*compose)(BvScene *scene, void *data);
    /* The hex is BV_NONE for a click beside the board. */
    void (*chosen)(int hex, BvPoint point, void *data);
    void (*pointed)(int hex, void *data);
    void (*cancelled)(void *data);
    /* With this, the pointer neither chooses nor cancels, and only its middle button pans. */
    void (*stroke)(BvStrokePhase phase, BvPoint point, void *data);
} BvBoardHandlers;

/* All but `compose` may be NULL. Setting no handlers at all parts the board from its owner. */
BvBoardView *bv_board_view_new(void);
void bv_board_view_set_handlers(BvBoardView *self, const BvBoardHandlers *handlers, void *data);

void bv_board_view_set_map(BvBoardView *self, const BvMap *map);
/* The same without a wait: the last map stays on show until a worker has drawn this one. */
void bv_board_view_retouch_map(BvBoardView *self, const BvMap *map);
const BvMap *bv_board_view_shown_map(BvBoardView *self);
/* The baseline at the foot of the screen, unless the user has turned the board round. */
void bv_board_view_face(BvBoardView *self, BvBaseline near);
BvBaseline bv_board_view_near(BvBoardView *self);
void bv_board_view_turn(BvBoardView *self);
void bv_board_view_show_names(BvBoardView *self, gboolean names);
void bv_board_view_show_aprons(BvBoardView *self, gboolean aprons);
BvCamera *bv_board_view_camera(BvBoardView *self);
/* Pans, if the hex is out of view. */
void bv_board_view_reveal(BvBoardView *self, int hex);

/* The hex under the pointer or the keyboard's cursor, or BV_NONE. */
int bv_board_view_pointed(BvBoardView *self);
/* Points at a hex, as the keyboard does. */
void bv_board_view_point(BvBoardView *self, int hex);
/* Puts the keyboard's cursor on a hex. Gives its button, which takes the focus for the board. */
GtkWidget *bv_board_view_set_cursor(BvBoardView *self, int hex);
int bv_board_view_cursor(BvBoardView *self);
/* Moves the cursor, if the key is an arrow. */
gboolean bv_board_view_steer(BvBoardView *self, guint key);
void bv_board_view_describe(BvBoardView *self, int hex, const char *contents, const char *effect);
