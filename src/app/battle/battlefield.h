/* A battle as it is shown: the board, how the two sides stand, and the log. It plays a replay's
 * frames one by one. The Battle screen and the Chronicle's replay are both built round one. */
#pragma once

#include "app/board/view-tools.h"
#include "draw/board/marks.h"
#include "games/battle/text.h"
#include "match/replay.h"

#define BV_MAX_TRAILS 24
#define BV_MAX_NOTES 12

/* What its owner wants lit. */
typedef struct {
    BvHexes glows[BV_N_GLOWS];
    gboolean ready[BV_MAX_UNITS]; /* for pieces in reserve */
    int picked;                   /* a piece, or BV_NONE */
    int n_route;                  /* an arrow */
    int route[8];
    gboolean aims; /* the arrow is an attack's */
    gboolean trails;
    int n_notes;
    struct {
        int hex;
        char text[48];
    } notes[BV_MAX_NOTES];
} BvLights;

typedef enum {
    BV_BEAT_NONE,
    BV_BEAT_PAUSE,
    BV_BEAT_SLIDE,
    BV_BEAT_ARRIVE,
    BV_BEAT_SWAP,
    BV_BEAT_SHOT,
    BV_BEAT_CLASH,
    BV_BEAT_DICE,
    BV_BEAT_NOTE,
    BV_BEAT_FALL,
    BV_BEAT_CARD,
} BvBeatKind;

/* The showing of one event. */
typedef struct {
    BvBeatKind kind;
    double seconds;
    double time; /* from 0 to 1 */
    int n_hexes;
    int hexes[BV_MAX_ARGS];
    int piece;  /* that slides or falls, as `lifted` has it */
    int leader; /* who goes with it, or BV_NONE */
    int card;
    int colour;
    char text[64];
} BvBeat;

typedef struct {
    int n_hexes;
    int hexes[8];
    int side;
} BvTrail;

typedef struct BvBattlefield BvBattlefield;
struct BvBattlefield {
    GtkWidget *root;
    BvBoardView *board;
    GtkWidget *overlay; /* holds the board */
    GtkWidget *tray;    /* under the board */
    GtkWidget *status;
    GtkWidget *detail; /* beside the board, above the log */
    GtkWidget *log;
    BvOverlays overlays;
    BvLights lights;

    BvReplay *replay;
    int viewer;
    BvPosition *shown;  /* the viewer's; in mid-frame it is only fit to be drawn */
    BvPosition *lifted; /* the same, before the moving piece was picked up */
    guint goal;         /* the frame to play up to */
    guint event;        /* the next of the frame in play */
    gboolean in_frame;
    gboolean live; /* a person's own choices need no dwelling on */
    BvBeat beat;
    gint64 began;
    guint frames_drawn;
    guint ticker;

    int n_dice; /* the last roll, which lies by this hex */
    int dice[BV_MAX_ARGS];
    int dice_hex;
    int n_trails; /* the moves of the last turn */
    BvTrail trails[BV_MAX_TRAILS];

    BvBoardHandlers input; /* its owner's; `compose` is not used */
    void (*told)(const char *text, void *data);
    void (*rested)(void *data);
    void *data;
};

/* It lasts as long as its root widget. */
BvBattlefield *bv_battlefield_new(void);

/* Takes the replay, and shows the position where that stands. */
void bv_battlefield_load(BvBattlefield *self, BvReplay *replay, int viewer);
/* Takes a longer replay of the same battle, and stays where it is. */
void bv_battlefield_extend(BvBattlefield *self, BvReplay *replay, int viewer);
void bv_battlefield_jump(BvBattlefield *self, guint frame);
/* Plays on to this frame. If that takes time, it gives TRUE and calls `rested` later. */
gboolean bv_battlefield_play(BvBattlefield *self, guint frame);

static inline gboolean bv_battlefield_is_playing(const BvBattlefield *self)
{
    return self->ticker != 0;
}

/* Brings the hexes' spoken descriptions up to date with the position and the lights. */
void bv_battlefield_describe(BvBattlefield *self);
/* The piece in reserve that is drawn at this point, or BV_NONE. */
int bv_battlefield_reserve_at(const BvBattlefield *self, BvPoint point);

/* For the battlefield's own parts. */
/* The strips behind the baselines name them until they are chosen, and hold any reserves. */
static inline gboolean bv_battlefield_has_aprons(const BvBattle *battle)
{
    return battle->south == BV_NONE || battle->board.waiting[0] + battle->board.waiting[1] > 0;
}

void bv_battlefield_compose(BvScene *scene, void *data);
void bv_battlefield_show_status(BvBattlefield *self);
/* Sets the beat for an event, and changes the shown position as far as its start needs. */
void bv_beat_begin(BvBattlefield *self, const BvEvent *event, gboolean dwell);
void bv_beat_end(BvBattlefield *self);
/* Keeps the trails up to date. */
void bv_beat_trace(BvBattlefield *self, const BvEvent *event);
