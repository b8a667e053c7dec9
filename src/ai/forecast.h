/* The odds of a fight, from playing it many times with `recruit` on both sides. */
#pragma once

#include "ai/trials.h"
#include "kit/troops.h"

/* What the window and the command line use unless told otherwise. */
#define BV_FORECAST_GAMES 1000
#define BV_FORECAST_SEED 1

/* Sums over the trials. bv_share() makes a chance or a mean of each. */
typedef struct {
    gint64 wins;
    gint64 lost[BV_N_ARMS]; /* blocks or figures, and leaders */
    gint64 sp[BV_N_ARMS];   /* that a campaign's battle costs */
    gint64 supply;          /* that a skirmish brings, or takes if negative */
    gint64 keeps_card;      /* skirmishes after which it does (C4.4) */
} BvForecastSide;

typedef struct {
    gboolean skirmish;
    gboolean in_campaign;
    gboolean in_units; /* the losses are whole units, and the scale says nothing */
    BvEdition scale;
    gint64 games;   /* the wins and the draws */
    gint64 cut_off; /* further trials, which passed BV_MOST_ACTIONS */
    gint64 draws;
    BvForecastSide sides[2];
} BvForecast;

/* For a computer player: a fight that a campaign might brief, played on the caller's thread. With
 * no position to ask, the SP are those of C8.2 for the losses on the field, without a pursuit or
 * the rounding up to whole chits, and a raider always finds supply to take. */
BvForecast bv_forecast_briefing(const BvRules *campaign, const BvBriefing *briefing,
                                const BvLookup *lookup, BvMindFinder mind_for, int games,
                                guint64 seed);

/* The fight in hand, as one viewer sees it. It may go to another thread. */
typedef struct {
    BvPosition *campaign; /* NULL for a single battle or skirmish */
    BvPosition *fight;    /* NULL until it has begun on the board */
    int viewer;
} BvProspect;

/* Whether a campaign has a fight in hand whose forces are known. */
gboolean bv_campaign_has_prospect(const BvPosition *campaign);
/* Fails, and says why, if no such fight is in hand. */
BvProspect *bv_prospect_new(const BvMatch *match, int viewer, GError **error);
void bv_prospect_free(BvProspect *prospect);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvProspect, bv_prospect_free)

typedef struct {
    const BvProspect *prospect;
    const BvLookup *lookup;
    BvMindFinder mind_for;
    int games;
    guint64 seed;
    int jobs; /* 0 for one a processor */

    /* Optional. It is called after each trial, from one thread at a time, which may be any. */
    void (*progress)(const BvForecast *so_far, void *data);
    void *data;
} BvForecasting;

/* In a campaign a trial plays what is left of the muster, where nobody declines, then the fight,
 * the pursuit and the losses. Fails only when cancelled, and then gives the trials so far. The
 * result is the same for any number of jobs. */
gboolean bv_forecast(const BvForecasting *forecasting, GCancellable *cancellable,
                     BvForecast *forecast, GError **error);

/* The side's wins and half the draws, over the trials. */
static inline double bv_forecast_score(const BvForecast *forecast, int side)
{
    return bv_share(2 * forecast->sides[side].wins + forecast->draws, 2 * forecast->games);
}

static inline BvSplit bv_forecast_split(const BvForecast *forecast)
{
    return (BvSplit){{forecast->sides[0].wins, forecast->sides[1].wins}, forecast->draws};
}

/* The widest of the three chances' margins. */
double bv_forecast_margin(const BvForecast *forecast);
