/* The campaign's `recruit`: sound choices by rule of thumb, with no search. */
#pragma once

#include "ai/player.h"
#include "games/campaign/campaign.h"

BvAction bv_campaign_recruit(const BvPosition *view, int side, BvOffers *offers, BvRng *rng);

/* A mixed choice of maneuver card, so that it cannot be read. */
BvCard bv_campaign_recruit_card(const BvPosition *view, int side, BvRng *rng);
/* The weight that it gives each card. Returns their sum. */
int bv_campaign_recruit_mix(const BvPosition *view, int side, int weights[BV_N_CARDS]);

/* What one unit is worth on the field. A plain unit of four blocks is 12. */
int bv_campaign_unit_worth(const BvPosition *view, int troop);
