/* A roster (docs/rosters.md): a spreadsheet's rows, read as the chits of one or two armies. */
#pragma once

#include "games/campaign/rules.h"
#include "roster/cells.h"
#include "roster/lexicon.h"

/* A meaning that has not been found or chosen. BV_NONE is the choice to leave a thing out. */
#define BV_UNSETTLED (-2)

typedef enum {
    BV_REMARK_NOTE,  /* something was passed over, and no troops with it */
    BV_REMARK_FAULT, /* a row cannot be read */
    BV_REMARK_FATAL, /* the roster cannot be used as it is */
} BvRemarkKind;

typedef struct {
    BvRemarkKind kind;
    int line; /* 0 for the whole file */
    char *text;
} BvRemark;

typedef struct {
    const BvCellRow *source;
    int side;
    int troop; /* among the roster's `types`; BV_NONE for a row that is not read */
    int sp;    /* 1 for a leader, as in a campaign file */
    int count;
    const char *name; /* or NULL */
    int remark;       /* why it is not read, or BV_NONE */
} BvRosterRow;

typedef struct {
    const char *name;
    BvPoolTotals totals;
} BvRosterSide;

/* A nation or a troop type that was not recognised. */
typedef struct {
    BvColumn column;
    const char *text;
    int nation; /* of a type's rows, or BV_NONE */
    int n_rows; /* 0 if another answer has done away with the question */
    int answer; /* a nation or a troop of `types`, or BV_UNSETTLED */
} BvStrangeWord;

typedef struct {
    BvRules *types; /* only its nations and troops count */
    BvLexicon *lexicon;
    BvCells *table;
    char *title;
    int header; /* the row of headings, or BV_NONE */
    int n_columns;

    /* The user may change these, and then call bv_roster_read(). */
    int roles[BV_CELLS_COLUMNS]; /* a BvColumn, BV_NONE or BV_UNSETTLED */
    GArray *strange;             /* BvStrangeWord; it only grows */
    int first_army;              /* the campaign's side that the roster's first side replaces */

    GArray *rows;    /* BvRosterRow: every one below the headings */
    GArray *remarks; /* BvRemark */
    int n_sides;
    BvRosterSide sides[2];
} BvRosterFile;

/* It knows the troop types of the campaign, which need not be prepared, or with NULL the standard
 * ones; and those of the built-in campaigns' other nations. It fails only for a file that holds no
 * table at all: what is wrong inside one is in the remarks. */
BvRosterFile *bv_roster_open(const char *path, const BvRules *campaign, GError **error);
BvRosterFile *bv_roster_parse(GBytes *bytes, const BvRules *campaign, GError **error);
void bv_roster_free(BvRosterFile *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvRosterFile, bv_roster_free)

/* Makes the rows, the remarks and the sides anew. */
void bv_roster_read(BvRosterFile *roster);

int bv_roster_count_remarks(const BvRosterFile *roster, BvRemarkKind kind);
/* "Line 7: …" */
char *bv_remark_text(const BvRemark *remark);

/* "26 SP, 4 leaders, 110 points" */
char *bv_roster_totals_text(const BvRosterSide *side);

/* A column's heading, or else its letter. */
char *bv_roster_heading(const BvRosterFile *roster, int column);
/* The first column with this role, or BV_NONE. */
int bv_roster_column(const BvRosterFile *roster, BvColumn role);
/* The first thing below a column's heading; empty if there is nothing. */
const char *bv_roster_example(const BvRosterFile *roster, int column);

/* Whether the file's name ends as a roster's does. */
gboolean bv_roster_has_suffix(const char *path);
