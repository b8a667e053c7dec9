/* A pool in sum, and the battles that can be expected of it. */
#pragma once

#include "ai/campaign/estimate.h"
#include "games/campaign/campaign.h"

typedef struct {
    BvHost troops;
    float chits; /* of troops */
    int leaders;
} BvStock;

/* The force pool, with the picks or without. */
BvStock bv_stock_living(const BvPosition *view, int side);
BvStock bv_stock_unpicked(const BvPosition *view, int side);
/* A negative count takes them away. */
void bv_stock_add(BvStock *stock, const BvTheatre *theatre, BvChit chit, int count);
/* What is left after it has lost this many SP. */
BvStock bv_stock_worn(const BvStock *stock, float sp);

/* The mean standard battle between the stocks, which attack by turns. It follows the luck of this
 * side's draw of leaders, and gives the enemy its mean army. */
BvEstimate bv_stock_battle(const BvCampaignRules *rules, const BvStock stocks[2], int side);
