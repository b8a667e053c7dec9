/* Copies of a campaign, played on by the rules to see what might come. */
#pragma once

#include "ai/campaign/recruit.h"

/* A side that has yet to choose its card buys and merges as `recruit` would. */
void bv_trial_make_ready(BvPosition *trial, int side, BvOffers *scratch);

/* Both sides play these cards, whether or not they hold them. They must be choosing cards. */
void bv_trial_reveal(BvPosition *trial, BvCard a, BvCard b);

/* Plays on with `recruit` deciding, until a fight, the next turn or the end. Each side has dice of
 * its own for each step, so trials with one seed have much the same luck. */
void bv_trial_play_on(BvPosition *trial, guint64 seed, BvOffers *scratch);
