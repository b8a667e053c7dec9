/* Edits to a campaign's tables that touch several values, and keep them sound. None commits. */
#pragma once

#include "games/campaign/rules.h"

/* The standard data with two sides and one area, and no chits yet. */
BvRules *bv_campaign_blank(void);

/* After an edit: only a standard battle has an attacker, and only an advantage a level. */
void bv_cell_tidy(BvCell *cell);
/* Makes the cell for the two cards exchanged give the same, with the sides exchanged. */
void bv_matrix_mirror(BvCampaignRules *rules, BvCard a, BvCard b);
gboolean bv_matrix_is_mirrored(const BvCampaignRules *rules);

/* A skirmish table roll by roll. BV_NONE is for nothing, which holds for every second die. */
int bv_skirmish_table_get(const BvSkirmishTable *table, int first, int second);
void bv_skirmish_table_set(BvSkirmishTable *table, int first, int second, int scenario);

/* After an edit: an event has a troop type if it brings troops, and otherwise none. */
void bv_event_tidy(const BvCampaignRules *rules, const BvEventTable *table, BvTableEvent *event);

/* Each of these gives the new entry, or BV_NONE if its list is full. An area goes after the one
 * given, and is like it but for its reinforcements. */
int bv_campaign_add_area(BvCampaignRules *rules, int after);
int bv_campaign_add_event_table(BvCampaignRules *rules, int model);

/* The fault that preparing found at this address, in an editor's terms; NULL if the rules' own
 * message will do. */
char *bv_campaign_explain(const BvRules *draft, const void *at);
/* Where that fault is mended: an empty army is blamed on its nation. */
const void *bv_campaign_find_cure(const BvRules *draft, const void *at);
/* The first large chit of a type that is out of shape (C1.3), or NULL. */
const void *bv_campaign_find_caution(const BvRules *draft);
