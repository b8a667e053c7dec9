#include "catalog/trials.h"

#include "catalog/catalog.h"

BvForecasting bv_catalog_forecasting(const BvProspect *prospect)
{
    const BvThinking thinking = bv_catalog_thinking(BV_SEAT_RECRUIT, NULL);
    return (BvForecasting){prospect, thinking.lookup, thinking.mind_for, BV_FORECAST_GAMES,
                           BV_FORECAST_SEED};
}

BvBalancing bv_catalog_balancing(const BvRules *rules)
{
    const BvThinking thinking = bv_catalog_thinking(BV_SEAT_RECRUIT, NULL);
    const BvContestant recruit = {BV_SEAT_RECRUIT, BV_SEAT_RECRUIT};
    return (BvBalancing){rules,   thinking.lookup,  thinking.mind_for,
                         recruit, BV_BALANCE_GAMES, BV_BALANCE_SEED};
}
