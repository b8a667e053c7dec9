/* What the files of the table battle share among themselves. */
#pragma once

#include "games/table/battle.h"
#include "kit/saved-map.h"

/* The form comes first, because a save's history leaves out a step of kind 0. */
enum { STEP_FORM, STEP_DONE, STEP_MAP, STEP_SCOUTING_ROLL, STEP_ROUT_ROLL };

enum {
    EV_CAPTURED,
    EV_PURSUIT_COUNTED,
    EV_OTHER_RULES,
    EV_NEW_MAP,
    EV_SAVED_MAP,
    EV_SCOUTED,
    EV_BASELINE,
    EV_OBJECTIVES,
    EV_NOMINATES,
    EV_PLACES,
    EV_OBJECTIVE_TAKEN,
    EV_ROUT_ROLL,
    N_EVENTS,
};

extern const BvField bv_table_panel_fields[];
extern const BvMapTaker bv_table_map_taker;
extern const BvStepKind bv_table_map_step;
extern const BvStepKind bv_table_scouting_step;
extern const BvStepKind bv_table_rout_step;

/* The panel's moves, which are made at the form's step. */
BvVerdict bv_table_panel_judge(const BvPosition *position, const BvAction *action, GString *why);
void bv_table_panel_offer(const BvPosition *position, int side, BvOffers *offers);
void bv_table_panel_apply(BvPosition *position, const BvAction *action);
gboolean bv_table_panel_is_sound(const BvPosition *position);

BvVerdict bv_table_judge_captures(const BvPosition *position, int side, int count, GString *why);

void bv_table_tell_scouting(const BvRules *rules, const BvEvent *event, GString *out);
void bv_table_tell_capture(const BvRules *rules, const BvEvent *event, GString *out);
void bv_table_tell_rout_roll(const BvRules *rules, const BvEvent *event, GString *out);
