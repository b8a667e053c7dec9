/* A skirmish played on a real table: its map is drawn, its forces are rolled, and its result
 * recorded (S9-S13). */
#pragma once

#include "kit/theatre.h"

typedef enum {
    BV_TALLY_ROLL,
    BV_TALLY_CONFIRM,
    BV_TALLY_HELD,
    BV_TALLY_PRIZES,
    BV_TALLY_DELIVERED,
    BV_TALLY_DESTROYED,
    BV_TALLY_CHARGES,
    BV_TALLY_NEW_MAP,
    BV_TALLY_MAP,
    BV_N_TALLY_VERBS,
} BvSkirmishReportVerb;

typedef struct {
    gint8 side;
    gint8 block; /* BvBlockKind */
    gint8 count;
} BvRolledForce;

typedef struct {
    BvSteps steps;
    int n_forces;
    BvRolledForce forces[2 * BV_MAX_FORCES];
    BvTally tally;
    BvMap map; /* blank if none has been drawn */
} BvSkirmishReport;

extern const BvGame bv_table_skirmish_game;

static inline const BvSkirmishReport *bv_skirmish_report(const BvPosition *position)
{
    return position->state;
}

gboolean bv_skirmish_report_has_forces(const BvPosition *position);

/* The verb with which a side gives its count, or BV_NONE if it has none to give. */
int bv_skirmish_report_verb(const BvPosition *position, int side);

/* "14 infantry, 4 light cavalry, 1 gun", as far as they have been rolled. */
char *bv_skirmish_report_forces(const BvPosition *position, int side);
