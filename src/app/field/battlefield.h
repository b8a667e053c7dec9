/* A fight on hexes as it is shown: the board, how the two sides stand, and the log. It plays a
 * replay's frames one by one. A game's screen and its replay are both built round one. */
#pragma once

#include "app/board/view-tools.h"
#include "app/play/reel.h"
#include "draw/board/marks.h"

#define BV_MAX_PATH BV_MAX_ARGS /* hexes */
#define BV_MAX_TRAILS 24
#define BV_MAX_NOTES 12
#define BV_MAX_PLAN 32
#define BV_NOTE_BAD 0xa8261d
#define BV_NOTE_GOOD 0x2c6e46

/* One step of a hint. With one hex it is only a number, and with none it is not drawn. */
typedef struct {
    int from;
    int to;
    gboolean attack;
} BvPlanMark;

/* What its owner wants lit. */
typedef struct {
    BvHexes glows[BV_N_GLOWS];
    BvHexes shown;                /* by the coach's arrow */
    gboolean ready[BV_MAX_UNITS]; /* for the game's own drawing: what is lit off the board */
    int picked;                   /* the same: what is picked, or BV_NONE */
    int n_route;                  /* an arrow */
    int route[BV_MAX_PATH];
    gboolean aims; /* the arrow is an attack's */
    gboolean trails;
    int n_plan;
    BvPlanMark plan[BV_MAX_PLAN];
    int n_notes;
    struct {
        int hex;
        char text[48];
    } notes[BV_MAX_NOTES];
} BvLights;

/* A straight arrow. */
void bv_lights_set_route(BvLights *lights, int from, int to, gboolean aims);
void bv_lights_add_note(BvLights *lights, int hex, const char *text);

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
    int hexes[BV_MAX_PATH];
    gint64 load[2]; /* the game's own record of what slides or falls */
    int card;
    int colour;
    char text[128]; /* four bytes a letter */
} BvBeat;

typedef struct {
    int n_hexes;
    int hexes[BV_MAX_PATH];
    int side;
} BvTrail;

typedef struct BvBattlefield BvBattlefield;

/* What a game tells a battlefield. Those marked "optional" may be NULL. */
typedef struct {
    const BvMap *(*map)(const BvPosition *view);
    int (*turn)(const BvPosition *view); /* its number; 0 while setting up */
    char *(*hex_text)(const BvPosition *view, int viewer, int hex);
    void (*show_status)(BvBattlefield *self);       /* see status.h */
    void (*adjust)(BvPosition *shown);              /* optional: changes each view as it is taken */
    gboolean (*has_aprons)(const BvPosition *view); /* optional: strips along the long edges */

    /* Events; see beats.h. */
    /* Sets the beat, if the event has one, and changes `shown` as far as its start needs. `dwell`
     * is FALSE for a person's own choice. */
    void (*begin_beat)(BvBattlefield *self, const BvEvent *event, gboolean dwell);
    void (*end_beat)(BvBattlefield *self);                    /* puts down what slid */
    void (*trace)(BvBattlefield *self, const BvEvent *event); /* keeps the trails */

    /* Drawing, from the ground up; see compose.h. */
    BvHexes (*zone)(const BvPosition *view, int side);
    /* What is in sight from the hex pointed at, which may be BV_NONE. BV_ALL_HEXES shades none. */
    BvHexes (*sight)(const BvBattlefield *self, int pointed);
    void (*draw_ground)(const BvBattlefield *self, BvScene *scene);
    BvHexes (*occupied)(const BvPosition *view);
    void (*draw_standing)(const BvBattlefield *self, BvScene *scene, int hex, BvPoint at,
                          double opacity);
    void (*draw_lifted)(const BvBattlefield *self, BvScene *scene, BvPoint at, double opacity);
    void (*draw_above)(const BvBattlefield *self,
                       BvScene *scene); /* what lies over the pieces, or beside the board */
    /* The other hex of the combat, which dice that lie by this one keep clear of; or BV_NONE. */
    int (*opponent)(const BvPosition *view, int hex);
} BvBattlefieldHooks;

struct BvBattlefield {
    const BvBattlefieldHooks *hooks;
    GtkWidget *root;
    BvBoardView *board;
    GtkWidget *overlay; /* holds the board */
    GtkWidget *tray;    /* under the board */
    GtkWidget *status;
    GtkWidget *detail; /* beside the board, above the log */
    BvOverlays overlays;
    BvLights lights;

    BvReel reel;
    int viewer;
    BvPosition *shown;  /* the viewer's; in mid-frame it is only fit to be drawn */
    BvPosition *lifted; /* the same, before the beat's load was picked up */
    BvBeat beat;

    int n_dice; /* the last roll, which lies by this hex */
    int dice[BV_MAX_ARGS];
    int dice_hex;
    int n_trails; /* the moves of the last turn */
    BvTrail trails[BV_MAX_TRAILS];
    int trail_side;

    BvBoardHandlers input; /* its owner's; `compose` is not used */
    void *data;
};

/* It lasts as long as its root widget. */
BvBattlefield *bv_battlefield_new(const BvBattlefieldHooks *hooks);

void bv_battlefield_set_viewer(BvBattlefield *self, int viewer);

static inline gboolean bv_battlefield_is_playing(const BvBattlefield *self)
{
    return bv_reel_is_playing(&self->reel);
}

/* Brings the hexes' spoken descriptions up to date with the position and the lights. */
void bv_battlefield_describe(BvBattlefield *self);
