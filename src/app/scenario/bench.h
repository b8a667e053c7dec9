/* What the parts of the map and scenario editor share. One editor serves battles and skirmishes. */
#pragma once

#include "app/board/board-view.h"
#include "app/workshop/controls.h"
#include "workshop/brush.h"
#include "workshop/lineup.h"
#include "workshop/scenario.h"

typedef enum { BV_PAGE_GROUND, BV_PAGE_TROOPS, BV_PAGE_TERMS, BV_N_BENCH_PAGES } BvBenchPage;

/* A tool of the Troops page is one of these, a troop, or a BvBlockKind. */
enum { BV_TOOL_MOVE = -1, BV_TOOL_OBJECTIVE = -2 };

/* From a press of the pointer to its release. */
typedef struct {
    gboolean down;
    gboolean erases;
    gboolean along_sides; /* a fence follows the sides that the pointer passes */
    int hex;              /* the last that was painted, or BV_NONE */
    BvPoint start;
    BvLineupEntry entry; /* what was pressed on, and may be dragged */
    int objective;       /* the same: its hex, or BV_NONE */
    gboolean carrying;
} BvStroke;

/* The form's state. */
typedef struct {
    BvForm *form;
    BvRules *rules;
    gboolean skirmish;
    BvBoardView *board;
    int page;         /* BvBenchPage */
    BvPoint point;    /* of the pointer, or the middle of the keyboard's hex */
    char notice[512]; /* why the last edit was refused */
    BvStroke stroke;

    BvBrush brush;
    gint8 facing; /* BvDirection */
    gint8 river;  /* BvRiver, for a generated map */

    gint8 side;
    gint8 nation; /* whose troops are on offer */
    gint8 marks;  /* of the skirmish blocks to be placed */
    int tool;
    BvLineupEntry picked;
    gboolean alone;   /* one piece of it is meant, and not all that is in its hex */
    gboolean holding; /* the next click moves it */
    gint8 place;      /* of the picked entry, for its card */

    gint8 army_nations[2]; /* for the Terms page */
} BvBench;

static inline BvBench *bv_bench(BvForm *form)
{
    return bv_form_state(form, sizeof(BvBench));
}

/* bench.c */

void bv_bench_turn_to(BvBench *self, BvBenchPage page);
void bv_bench_pick(BvBench *self, BvLineupEntry entry, gboolean alone);
/* Shows why an edit was refused; NULL clears it. */
void bv_bench_notify(BvBench *self, const char *text);
/* Settles the terms, and commits. */
void bv_bench_commit(BvBench *self, const void *run);
/* What the Troops page's tool places. */
int bv_bench_type(const BvBench *self);

/* The field at this path in the rules' table. */
const BvField *bv_bench_field(const BvBench *self, const char *path);
/* The same field, in other words. */
BvField bv_field_reworded(const BvField *field, const BvWords *words);
/* Adds a row with a caption and its control, and gives the row. */
GtkWidget *bv_bench_row(GtkWidget *column, const char *caption, GtkWidget *control);
/* Adds a column under a heading, and gives it. */
GtkWidget *bv_bench_section(GtkWidget *column, const char *heading);
/* A button that is down while `*current` is `value`. A click sets that. */
GtkWidget *bv_bench_tool(BvBench *self, GtkWidget *child, const char *name, gunichar key,
                         int *current, int value);

/* strokes.c */

void bv_bench_listen(BvBench *self);
/* The side of the hex pointed at that works or a fence would take. */
BvDirection bv_bench_facing(const BvBench *self, int hex);

/* compose.c */

void bv_bench_compose(BvScene *scene, void *data);
/* The hex, or the reserve behind a battle's baseline, under a point; else BV_NONE. `side` gets a
 * reserve's owner. */
int bv_bench_place_under(const BvBench *self, BvPoint point, int *side);
BvLineupEntry bv_bench_entry_under(const BvBench *self, BvPoint point);

/* The panel's pages, and the card of the picked troops. */

GtkWidget *bv_ground_page(BvBench *self);
GtkWidget *bv_troops_page(BvBench *self);
GtkWidget *bv_troops_card(BvBench *self);
GtkWidget *bv_terms_page(BvBench *self);
GtkWidget *bv_army_terms(BvBench *self, int side);
