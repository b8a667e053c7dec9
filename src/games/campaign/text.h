/* A campaign's facts in words, the same in the log, in the window and on paper. */
#pragma once

#include "games/campaign/state.h"

/* "Standard battle: French attacking, advantage British". */
char *bv_cell_text(const BvRules *rules, const BvCell *cell);

/* "the enemy’s hand limit is one lower". */
char *bv_event_effect_text(const BvRules *rules, const BvTableEvent *event);
/* "Courier captured: the enemy’s hand limit is one lower." */
char *bv_table_event_text(const BvRules *rules, int side, int roll);

/* "2 foot batteries and 1 horse battery". */
char *bv_batteries_text(int foot, int horse);

/* "Turn 3", with the area where there are several. */
char *bv_campaign_turn_text(const BvPosition *position);

/* One line for a list of games: "Turn 3 · French 1, British 2". */
char *bv_campaign_standing_text(const BvPosition *position);

/* The same, but where there are several areas it counts those won. */
char *bv_campaign_score_text(const BvPosition *position);

/* "Attack, Defend × 2"; empty if there are none. */
char *bv_cards_text(const BvCards *cards);

/* "26 SP, 4 leaders, 110 points". */
char *bv_totals_text(const BvPoolTotals *totals);

/* What the advantage bought and the events brought, a sentence each. */
GStrv bv_campaign_fortunes_text(const BvPosition *position);

/* A sentence for each troop type with which an army starts out of shape (C1.3); empty if none. */
char *bv_campaign_cautions_text(const BvRules *rules);
