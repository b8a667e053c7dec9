/* A battle fought on a real table: its map, the panel that helps to play it (B2, C6), and the form
 * that records its result (C7, C8, C8.5). */
#pragma once

#include "kit/theatre.h"

typedef enum {
    BV_REPORT_CONFIRM,
    BV_REPORT_CASUALTIES,
    BV_REPORT_RESERVE,
    BV_REPORT_CAPTURED,
    BV_REPORT_ROUTED,
    BV_REPORT_PURSUIT,
    BV_REPORT_RULES,
    BV_REPORT_CONDITION,
    BV_REPORT_WON,
    BV_REPORT_DREW,
    BV_REPORT_NEW_MAP, /* the first of the panel's */
    BV_REPORT_SAVED_MAP,
    BV_REPORT_SCOUT,
    BV_REPORT_PLACE,
    BV_REPORT_DRAW_CARD,
    BV_REPORT_RETURN_CARD,
    BV_REPORT_TAKE_OBJECTIVE,
    BV_REPORT_MAP, /* the first that is left to chance */
    BV_REPORT_ROLL,
    BV_N_REPORT_VERBS,
} BvBattleReportVerb;

/* What a scouting roll is for. */
typedef enum {
    BV_SCOUTING_BASELINE,
    BV_SCOUTING_OBJECTIVES,
    BV_SCOUTING_SET_UP,
    BV_N_SCOUTINGS,
} BvScouting;

typedef enum { BV_SYSTEM_OURS, BV_SYSTEM_OTHER } BvSystem;
typedef enum { BV_CONDITION_INTACT, BV_CONDITION_HALVED, BV_CONDITION_DESTROYED } BvCondition;

/* Both ways of counting are kept, so that changing the system loses nothing. */
typedef struct {
    gint8 lost;
    gint8 condition; /* BvCondition */
    gint8 in_reserve;
} BvUnitReport;

typedef struct {
    gint8 captured;
    gint8 routed;
} BvSideReport;

typedef struct {
    gint16 cards_drawn;
    gint8 baseline;      /* the side that won the choice */
    gint8 objectives[2]; /* placed, in a meeting */
    gint8 placed[2];     /* pieces */
    gint8 placed_last;
    gint8 nominator; /* the side that has yet to say who places `to_place` pieces (C6.7) */
    gint8 to_place;
} BvTablePanel;

typedef struct {
    BvSteps steps;
    gint8 system;  /* BvSystem */
    gint8 pursuit; /* BvPursuit */
    gint8 named;   /* under other rules: the winner, or a draw, has been named */
    gint8 winner;
    BvSideReport sides[2];
    int n_units;
    BvUnitReport units[BV_MAX_UNITS];
    BvTablePanel panel;
    BvMap map; /* blank if none has been drawn */
} BvBattleReport;

extern const BvGame bv_table_battle_game;
extern const BvWords bv_condition_words;
extern const BvWords bv_scouting_words;

static inline const BvBattleReport *bv_battle_report(const BvPosition *position)
{
    return position->state;
}

/* What the form says so far, confirmed or not. */
void bv_battle_report_outcome(const BvPosition *position, BvOutcome *outcome);

/* Refuses a form that describes an impossible battle. */
BvVerdict bv_battle_report_judge(const BvPosition *position, GString *why);

/* Who won and why, in a sentence. */
char *bv_battle_report_verdict(const BvPosition *position);

int bv_table_cards_left(const BvPosition *position);
/* Less the leaders that the form says were killed. */
int bv_table_hand_limit(const BvPosition *position, int side);
/* A side's units and leaders. */
int bv_table_pieces(const BvPosition *position, int side);
/* C7.2: the least roll that routs at this capture, counted from 1; 0 if there is no roll. */
int bv_table_rout_number(const BvPosition *position, int capture);
/* Whether a scouting roll has been settled, or a card drawn. */
gboolean bv_table_panel_is_used(const BvPosition *position);
/* How that part of the set-up stands, in a sentence or two. */
char *bv_table_scouting_text(const BvPosition *position, BvScouting purpose);
