/* A miniatures battle as it is shown: the table, how the armies stand, and the log. The screen and
 * the replay are both built round one. */
#pragma once

#include "app/miniatures/marks.h"
#include "app/miniatures/table-view.h"
#include "app/play/reel.h"
#include "games/miniatures/units.h"

/* What its owner wants lit. Every index may be BV_NONE. */
typedef struct {
    BvSet ready;
    BvSet picked;
    BvSet targets;
    guint32 ready_generals;
    int general; /* that is picked */
    int ranges;  /* the unit whose weapons' reach is shown */
    int reach;   /* and the one whose charge's is */
    int command; /* the general whose radius is */
    int halt;    /* the side that must halt short of the enemy (V5.5) */
    int zone;    /* the side that is setting up */
    int rooms;   /* the side whose attack columns show their room */

    const BvPosition *trial; /* whatever stands otherwise in it has a ghost */
    gboolean refused;        /* and is crossed by this outline */
    BvRect refused_place;
    gboolean has_knob;
    BvXY knob[2]; /* its foot, and itself */
    gboolean has_arrow;
    gboolean is_shot;
    BvXY arrow[2];
    gboolean has_tape;
    BvXY tape[2];
    gboolean has_box;
    BvXY box[2];
    BvXY note_place;
    char note[128];
} BvMiniLights;

#define BV_MINI_NO_LIGHTS \
    ((BvMiniLights){.general = BV_NONE, \
                    .ranges = BV_NONE, \
                    .reach = BV_NONE, \
                    .command = BV_NONE, \
                    .halt = BV_NONE, \
                    .zone = BV_NONE, \
                    .rooms = BV_NONE})

typedef enum {
    BV_MINI_BEAT_PAUSE,
    BV_MINI_BEAT_SHOT,
    BV_MINI_BEAT_CLASH,
    BV_MINI_BEAT_NOTE,
    BV_MINI_BEAT_ROUT,
} BvMiniBeatKind;

/* The showing of one event. */
typedef struct {
    BvMiniBeatKind kind;
    double time; /* from 0 to 1 */
    int piece;
    int target;
    int colour;
    char text[128];
} BvMiniBeat;

/* Pieces glide from where they were last drawn to where they now stand. It holds nothing up. */
typedef struct {
    BvPose from[BV_MINI_MAX_PIECES];
    double time; /* from 0 to 1 */
    gint64 began;
    guint frames_drawn;
    guint ticker;
} BvMiniSlide;

/* What the field's owner does with the pointer and the keyboard. Each may be NULL. */
typedef struct {
    void (*pointed)(void *data);
    void (*choose)(int piece, const BvTouch *touch, void *data); /* NULL for the keyboard */
    gboolean (*grab)(const BvTouch *touch, void *data);
    void (*drag)(const BvTouch *touch, gboolean dropped, void *data);
    void (*twist)(int notches, void *data);
    void (*cancel)(void *data);
    gboolean (*key)(guint key, GdkModifierType held, void *data);
} BvMiniInput;

typedef struct {
    GtkWidget *root;
    BvTableView *table;
    GtkWidget *overlay; /* holds the table */
    GtkWidget *tray;    /* under it */
    GtkWidget *status;
    GtkWidget *card;   /* beside it; it may hold buttons */
    GtkWidget *detail; /* under the card; it follows the pointer, so it may not */

    BvReel reel;
    BvPosition *shown; /* in mid-frame it is only fit to be drawn */
    BvMiniBeat beat;
    BvMiniSlide slide;
    int marchers;       /* whose moves have yet to be waited for */
    BvEvent last_throw; /* it has no arguments if there was none this turn */
    BvMiniLights lights;
    int pointed; /* piece */

    GtkToggleButton *ruler;
    gboolean measured;
    BvXY measure[2];

    BvMiniInput input;
    void *data;
} BvMiniField;

/* field.c. It lasts as long as its root widget. */
BvMiniField *bv_mini_field_new(void);
/* The piece there, or BV_NONE. */
int bv_mini_field_piece_at(const BvMiniField *self, BvXY place);
/* So many of the widget's units, on the table. */
double bv_mini_field_span(const BvMiniField *self, double pixels);
/* Points at a piece, or with BV_NONE at none, as the pointer does. */
void bv_mini_field_hover(BvMiniField *self, int piece);
/* Points at a piece, as the keyboard does, and brings it into view. */
void bv_mini_field_point(BvMiniField *self, int piece);
/* Puts the ruler away; FALSE if it was not out. */
gboolean bv_mini_field_drop_ruler(BvMiniField *self);
/* Brings the pieces' spoken descriptions up to date with the position and the lights. */
void bv_mini_field_describe(BvMiniField *self);

static inline BvPose bv_piece_pose(const BvPosition *view, int piece)
{
    return piece < BV_FIRST_GENERAL ? bv_mini_pose(view, piece)
                                    : bv_mini(view)->generals[piece - BV_FIRST_GENERAL].pose;
}

static inline gboolean bv_piece_is_unit(int piece)
{
    return piece != BV_NONE && piece < BV_FIRST_GENERAL;
}

static inline gboolean bv_piece_is_present(const BvPosition *view, int piece)
{
    const BvMiniatures *state = bv_mini(view);
    if (piece < BV_FIRST_GENERAL)
        return piece != BV_NONE && piece < state->n_units && bv_mini_is_present(view, piece);
    return piece - BV_FIRST_GENERAL < state->n_generals &&
           state->generals[piece - BV_FIRST_GENERAL].where == BV_MINI_PRESENT;
}

/* beats.c */
extern const BvReelHooks bv_mini_reel_hooks;
/* Where a piece is drawn now. */
BvPose bv_mini_field_pose(const BvMiniField *self, int piece);
void bv_mini_field_stop_slide(BvMiniField *self);

/* compose.c and overlays.c */
void bv_mini_compose(BvScene *scene, const BvMiniLens *lens, void *field);
void bv_mini_draw_under(const BvMiniField *self, const BvPen *pen);
void bv_mini_draw_over(const BvMiniField *self, const BvPen *pen);

/* status.c */
void bv_mini_show_status(BvMiniField *self);

/* cards.c. Each adds to a column. */
void bv_mini_add_piece_card(GtkWidget *column, const BvPosition *view, int piece);
/* Its dice and their items; with none, and nothing else on show, how the battle is won. */
void bv_mini_add_last_throw(GtkWidget *column, const BvMiniField *field);
