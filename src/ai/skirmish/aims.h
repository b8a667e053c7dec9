/* The places that each scenario makes worth going to, and which stack goes to which. */
#pragma once

#include "ai/skirmish/outlook.h"

/* Fills in the outlook's aims, its wagons and its way home, from its bands. */
void bv_sk_list_aims(BvSkOutlook *self);

/* What a unit of bv_skirmish_count() is worth in this scenario. */
float bv_sk_count_worth(const BvSkOutlook *outlook);

/* The share of an aim's worth that is left for this band, if so many blocks are there before it. */
float bv_sk_aim_share(const BvSkOutlook *outlook, const BvSkAim *aim, const BvSkBand *band,
                      int before);
