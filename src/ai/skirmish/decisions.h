/* Recruit's candidates at each step of a skirmish. */
#pragma once

#include "ai/search/candidates.h"
#include "ai/skirmish/outlook.h"

typedef void BvSkDecision(BvSkOutlook *outlook, BvCandidates *candidates);

BvSkDecision bv_sk_weigh_objectives, bv_sk_weigh_edges, bv_sk_weigh_places;
BvSkDecision bv_sk_weigh_activations, bv_sk_weigh_doorsteps;
BvSkDecision bv_sk_weigh_orders, bv_sk_weigh_taking;
BvSkDecision bv_sk_weigh_reactions, bv_sk_weigh_losses, bv_sk_weigh_ignoring, bv_sk_weigh_retreats;
