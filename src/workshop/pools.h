/* The chits of a campaign being edited. None of these edits commits. */
#pragma once

#include "games/campaign/rules.h"

/* One side's chits that arrive together. Each entry of the file is a stack. */
typedef struct {
    int side;
    int area; /* whose reinforcements they are; BV_NONE for the army as it starts */
} BvLevy;

typedef struct {
    BvPoolTotals totals;
    int out_of_shape; /* the first troop type that breaks C1.3, or BV_NONE */
    int n_out_of_shape;
} BvLevySummary;

int bv_levy_size(const BvCampaignRules *rules, BvLevy levy);
/* NULL if there are not so many. */
BvChitEntry *bv_levy_stack(const BvCampaignRules *rules, BvLevy levy, int index);
BvLevySummary bv_levy_summary(const BvCampaignRules *rules, BvLevy levy);

/* The levy that holds this address, if one does, and the stack there or BV_NONE. */
gboolean bv_levy_find(const BvCampaignRules *rules, const void *at, BvLevy *levy, int *index);

/* Adds one chit, to a nameless stack of its kind if there is one. A leader always gets a stack of
 * his own, to be named. Gives the stack, or BV_NONE past a limit. */
int bv_levy_add(BvCampaignRules *rules, BvLevy levy, int troop, int sp, GError **error);
/* Changes a stack's count. It goes when none is left. */
gboolean bv_levy_add_copies(BvCampaignRules *rules, BvLevy levy, int index, int copies,
                            GError **error);
/* Moves one chit of a stack of several to a new stack after it. */
gboolean bv_levy_split(BvCampaignRules *rules, BvLevy levy, int index, GError **error);

/* After an edit: a leader has one SP, and only a name has an id. */
void bv_stack_tidy(const BvCampaignRules *rules, BvChitEntry *stack);
