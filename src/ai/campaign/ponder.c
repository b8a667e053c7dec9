#include "ai/campaign/ponder.h"

#include "ai/campaign/maneuver.h"
#include "ai/campaign/muster.h"
#include "ai/campaign/upkeep.h"

static BvAction give_orders(const BvPosition *view, const BvStakes *stakes,
                            const BvThinking *thinking)
{
    const BvAction *upkeep =
        bv_upkeep_administer(view, stakes, thinking->scratch, thinking->cancellable);
    if (upkeep != NULL)
        return *upkeep;
    const BvManeuver maneuver = bv_maneuver_plan(view, stakes, thinking);
    return BV_ACTION(stakes->side, BV_DO_PLAY, bv_maneuver_draw(&maneuver, thinking->rng));
}

BvAction bv_campaign_ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    const BvOffers *offers = thinking->scratch;
    bv_position_offer(view, side, thinking->scratch);
    if (offers->count == 1)
        return offers->actions[0];
    const BvStakes stakes = bv_stakes(view, side);
    switch (bv_campaign_step(view)) {
    case BV_STEP_ORDERS:
        return give_orders(view, &stakes, thinking);
    case BV_STEP_PURSUIT_HITS:
    case BV_STEP_PURSUIT_SABRES:
        return bv_upkeep_remove(view, &stakes, offers);
    case BV_STEP_LOSS_CHITS:
        return bv_upkeep_lose(&stakes, offers);
    default:
        return bv_muster_choose(view, &stakes, offers, thinking);
    }
}
