/* What the parts of the card table share. It shows a view of one frame of the game's replay, and
 * so may be behind the game. */
#pragma once

#include "app/play/stage.h"
#include "draw/fort-or-fodder/table.h"
#include "match/replay.h"

/* A spot is what can be picked: the equal cards in the hand, by their card, and then each pile. */
#define BV_FORT_SIDE_SPOTS (BV_FORT_MAX_PILES + 1)
#define BV_FORT_N_SPOTS (BV_FORT_N_CARDS + BV_MAX_SIDES * BV_FORT_SIDE_SPOTS)

static inline int bv_fort_spot(int side, int pile)
{
    return BV_FORT_N_CARDS + side * BV_FORT_SIDE_SPOTS + pile;
}

static inline gboolean bv_fort_spot_is_pile(int spot)
{
    return spot >= BV_FORT_N_CARDS;
}

static inline int bv_fort_spot_side(int spot)
{
    return (spot - BV_FORT_N_CARDS) / BV_FORT_SIDE_SPOTS;
}

static inline int bv_fort_spot_pile(int spot)
{
    return (spot - BV_FORT_N_CARDS) % BV_FORT_SIDE_SPOTS;
}

/* The parts of a frame, in their order. */
typedef enum { BV_FORT_STRIKE, BV_FORT_SLIDE, BV_FORT_HOLD, BV_FORT_AT_REST } BvFortBeat;

typedef struct {
    BvSession *session;
    GtkWidget *felt;
    GtkWidget *news;
    GtkWidget *panel;
    GtkWidget *spots[BV_FORT_N_SPOTS];
    GtkLabel *prompt;
    AdwWindowTitle *title;
    GtkWidget *counter; /* beside the prompt, for how many cards to place; a weak pointer */
    GHashTable *images;

    BvReplay *replay;
    int viewer;
    int near;
    BvPosition *view;
    BvPosition *next; /* that the cards are on their way to, or NULL */
    BvFortLayout layout;
    BvFortLayout next_layout;
    char *notes[BV_MAX_SIDES];

    BvFortBeat beat;
    double seconds[BV_FORT_AT_REST];
    double time; /* from 0 to 1 */
    gint64 ticked;
    guint ticker;
    int strikes; /* the spots of the frame's attack */
    int struck;

    int actor; /* who may pick now, or BV_NONE */
    int picked;
    int count; /* of the cards picked from the hand */
    int pointed;
    int pressed;
    gboolean dragging;
    gboolean dropped; /* the last move's cards are already where they were sent */
    graphene_point_t drag;
    graphene_point_t pointer;
} BvFortScreen;

/* felt.c: the widget, which owns the screen. */
BvFortScreen *bv_fort_felt_new(BvSession *session);
const BvBox *bv_fort_spot_box(const BvFortScreen *self, int spot);
/* Lays out the views, and names the spots. */
void bv_fort_felt_update(BvFortScreen *self);

/* paint.c */
void bv_fort_paint(BvFortScreen *self, cairo_t *cr);

/* playing.c. Catches up with the game; FALSE once there is nothing more to show. */
gboolean bv_fort_follow(BvFortScreen *self);
void bv_fort_hurry(BvFortScreen *self);
void bv_fort_seat(BvFortScreen *self, int near);
/* Of the frame in play, or NULL. */
char *bv_fort_story(const BvFortScreen *self);

/* picking.c */
gboolean bv_fort_can_pick(const BvFortScreen *self, int spot);
/* Whether what is picked can be sent there. */
gboolean bv_fort_is_target(const BvFortScreen *self, int spot);
/* Of sending the troops at one spot against another. */
BvFortResult bv_fort_outcome(const BvFortScreen *self, int from, int to);
void bv_fort_pick(BvFortScreen *self, int spot, int count);
void bv_fort_point(BvFortScreen *self, int spot);
void bv_fort_click(BvFortScreen *self, int spot);
void bv_fort_drop(BvFortScreen *self, int spot);
void bv_fort_hint(BvFortScreen *self);
/* The first spot that a keyboard should go to, or NULL. */
GtkWidget *bv_fort_first_spot(const BvFortScreen *self);
/* What sending the picked cards there would do, or NULL. */
char *bv_fort_effect_text(const BvFortScreen *self, int spot);
char *bv_fort_invitation(const BvFortScreen *self);

/* panels.c: what lies over the table. */
GtkWidget *bv_fort_curtain(BvStage *stage);
GtkWidget *bv_fort_draw_entry(BvStage *stage);
GtkWidget *bv_fort_ending(BvStage *stage);
GtkWidget *bv_fort_chronicle(BvSession *session);
