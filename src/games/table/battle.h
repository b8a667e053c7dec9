/* A battle fought on a real table: the form that records its result (C7, C8, C8.5). */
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
    BV_N_REPORT_VERBS,
} BvBattleReportVerb;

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
    BvSteps steps;
    gint8 system;  /* BvSystem */
    gint8 pursuit; /* BvPursuit */
    gint8 named;   /* under other rules: the winner, or a draw, has been named */
    gint8 winner;
    BvSideReport sides[2];
    int n_units;
    BvUnitReport units[BV_MAX_UNITS];
} BvBattleReport;

extern const BvGame bv_table_battle_game;
extern const BvWords bv_condition_words;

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
