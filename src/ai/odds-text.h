/* A forecast and a balance test in words, the same in the window and on the command line. */
#pragma once

#include "ai/balance.h"
#include "ai/forecast.h"

/* "43%". Only none is "0%", and only all is "100%". */
char *bv_share_text(gint64 count, gint64 trials);
/* "43% ± 3". */
char *bv_estimate_text(gint64 count, gint64 trials);

/* "1000 trials, margin of error ± 3 points". */
char *bv_forecast_trials_text(const BvForecast *forecast);
/* "Expected losses, in blocks". */
const char *bv_forecast_unit_text(const BvForecast *forecast);
/* The mean loss of one arm. */
char *bv_forecast_loss_text(const BvForecast *forecast, int side, BvArm arm);
/* What those losses cost in a campaign, or what a skirmish brings; empty for a single battle. */
char *bv_forecast_stakes_text(const BvForecast *forecast, int side);

/* Accounts for every trial. Those unplayed are still to come, or else were cancelled. */
char *bv_balance_account_text(const BvBalance *balance, gboolean running);
char *bv_balance_verdict_text(const BvBalance *balance, const BvRules *rules);
char *bv_balance_length_text(const BvBalance *balance);
/* How many battles or skirmishes the campaigns had. */
char *bv_balance_fights_text(const BvBalance *balance, BvContest contest);
/* Of one ending among so many contests: "30 (6%), won by French 20, British 10". */
char *bv_end_text(const BvRules *rules, const BvSplit *split, gint64 contests);
