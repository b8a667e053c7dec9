/* The campaign (docs/campaign-rules.md): its verbs, and what others may ask about a position. */
#pragma once

#include "games/campaign/losses.h"
#include "games/campaign/state.h"

typedef enum {
    BV_DO_ROLL,
    BV_DO_DRAW,
    BV_DO_PLAY,
    BV_DO_BUY,
    BV_DO_MERGE,
    BV_DO_SPLIT,
    BV_DO_SWAP,
    BV_DO_PURCHASE,
    BV_DO_TRADE,
    BV_DO_DONE,
    BV_DO_ADD_ONE,
    BV_DO_LEAVE_OUT,
    BV_DO_ACCEPT,
    BV_DO_DECLINE,
    BV_DO_ARTILLERY,
    BV_DO_FIGHT,
    BV_DO_REMOVE,
    BV_DO_LOSE,
    BV_FIX_SUPPLY,
    BV_FIX_VICTORIES,
    BV_FIX_CHIT,
    BV_FIX_CARD,
    BV_FIX_POINTS,
    BV_FIX_STRENGTH,
    BV_FIX_SAVED_MAP,
    BV_FIX_DRAWN_MAP,
    BV_N_CAMPAIGN_VERBS,
} BvCampaignVerb;

typedef enum { BV_PILE_HAND, BV_PILE_SPENT } BvCardPile;

extern const BvGame bv_campaign_game;

/* The reinforcements of the areas still to come. */
BvPoolTotals bv_campaign_awaited(const BvPosition *position, int side);

/* C9: the replacements, or the merges and splits, that are legal now. */
void bv_campaign_offer_replacements(const BvPosition *position, int side, BvOffers *offers);
void bv_campaign_offer_reshaping(const BvPosition *position, int side, BvOffers *offers);

/* C4: the band of the turn's skirmish table that holds this first die. */
const BvFirstBand *bv_campaign_first_band(const BvPosition *position, int roll);

/* C5.2: whether it can be bought again; and what a d6 adds to a battle's length. */
gboolean bv_purchase_repeats(BvPurchase purchase);
int bv_campaign_extra_cards(int roll);
/* C5.2: what the next swap costs. */
int bv_campaign_swap_cost(const BvPosition *position);
const BvTableEvent *bv_campaign_last_event(const BvPosition *position);
/* C5.6: the batteries that a side may take. */
int bv_campaign_foot_batteries(const BvPosition *position, int side);
int bv_campaign_horse_batteries(const BvPosition *position, int side);

/* The units that a side's picks and events give it so far, artillery and leaders aside. */
int bv_campaign_units(const BvPosition *position, int side);

/* The fight in hand. While the armies are being raised, it gives them as they stand. */
void bv_campaign_brief(const BvPosition *position, BvBriefing *briefing);

/* C8.2 for one side and arm, were the battle in hand to end with this outcome. */
BvLossCase bv_campaign_loss_case(const BvPosition *position, const BvOutcome *outcome, int side,
                                 BvArm arm);
/* C8.3: the SP that go to the dead pool for such a loss. */
int bv_campaign_cover(const BvPosition *position, int side, BvArm arm, int loss);
/* C8.3: the next chit of the suggested set. */
BvChit bv_campaign_suggest_loss(const BvPosition *position);

/* C4.4: each side's supply after a skirmish with this outcome. */
void bv_campaign_supply_after(const BvPosition *position, const BvOutcome *outcome, int supply[2]);
