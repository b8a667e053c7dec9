/* The floor on screen, with the score, a close-up and the log beside it. It shows a replay's
 * frames, for a game in play and for one played back. */
#pragma once

#include "app/floor/panels.h"
#include "app/play/reel.h"

typedef struct {
    BvEvent event;
    gboolean playing;
    double time;                    /* from 0 to 1 */
    BvPose from;                    /* of a unit that moves */
    int falling[BV_FLOOR_N_PIECES]; /* figures */
    gboolean in_suspense;           /* the ball is still going, so what it did is not yet told */
} BvFloorBeat;

typedef struct {
    GtkWidget *root;
    GtkWidget *overlay;
    GtkWidget *board;
    GtkWidget *close_up;
    GtkWidget *scores;
    GtkWidget *tray;  /* in the side pane, for its owner to fill */
    GtkWidget *below; /* the same, under the floor */
    GtkWidget *card;  /* over the floor: a fight's dice, or the result */

    BvReel reel;
    BvPosition *shown; /* before the frame in play, with as much of it as has been seen */
    BvFloorBeat beat;
    BvFloorTilts tilts;
    BvFloorFight fight;
    BvXY focus; /* of the close-up */
    GHashTable *images;

    /* Optional. They draw below and above the figures while nothing is being played. */
    void (*underlay)(cairo_t *cr, const BvFloorLens *lens, void *data);
    void (*marks)(cairo_t *cr, const BvFloorLens *lens, void *data);
    void *data;
} BvFloorField;

/* It lasts as long as its root. */
BvFloorField *bv_floor_field_new(void);
BvFloorLens bv_floor_field_lens(const BvFloorField *self);
void bv_floor_field_redraw(BvFloorField *self);
void bv_floor_field_show_scores(BvFloorField *self);
/* Takes the widget, which may be NULL. */
void bv_floor_field_set_card(BvFloorField *self, GtkWidget *card, GtkAlign where);

extern const BvReelHooks bv_floor_beats;
void bv_floor_draw_beat(cairo_t *cr, const BvFloorLens *lens, const BvFloorField *self);

/* Words in a bubble above a point, kept within the picture. */
void bv_floor_draw_tag(cairo_t *cr, BvXY at, const char *text, int colour);
void bv_floor_draw_ring(cairo_t *cr, const BvFloorLens *lens, const BvRect *rect, int colour,
                        double width);

GtkWidget *bv_floor_replay(BvSession *session, const BvPlay *play, gboolean playing);
