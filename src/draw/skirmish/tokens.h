/* What lies on a skirmish's board besides its stacks, the same on screen and in a picture. */
#pragma once

#include <cairo.h>

#include "games/skirmish/state.h"

typedef enum {
    BV_TOKEN_GATE,
    BV_TOKEN_EXIT,
    BV_TOKEN_CONTROL,
    BV_TOKEN_CHARGES,
    BV_TOKEN_PRIZES,
    BV_TOKEN_LONE_GUN, /* the only kind that goes over a stack */
} BvTokenKind;

/* Its bytes can be an image's key. The numbers are those of its function in board/stacks.h. */
typedef struct {
    BvTokenKind kind;
    int first;
    int second;
} BvToken;

typedef void (*BvTokenPlacer)(int hex, const BvToken *token, void *data);

/* Calls `place` for each token that lies under the stacks, or for each that lies over them. */
void bv_skirmish_each_token(const BvPosition *view, BvBaseline near, gboolean over,
                            BvTokenPlacer place, void *data);
/* Round the origin. */
void bv_draw_token(cairo_t *cr, const BvToken *token);
