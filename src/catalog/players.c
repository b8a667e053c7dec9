/* Gives the computer players what they need to know of the games. */
#include "catalog/catalog.h"

static const BvMind *mind_for(const BvGame *game)
{
    return &bv_catalog_entry(game)->mind;
}

void bv_catalog_stage(BvSimulation *simulation, const BvRules *rules)
{
    simulation->rules = rules;
    simulation->lookup = &bv_catalog_lookup;
    simulation->mind_for = mind_for;
    simulation->tally = bv_catalog_entry(rules->game)->tally;
}

BvThinking bv_catalog_thinking(BvSeat level, BvRng *rng)
{
    return (BvThinking){level, rng, mind_for, &bv_catalog_lookup};
}

BvAction bv_catalog_choose(const BvMatch *match, int side, BvSeat level)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_position(match), side);
    BvRng rng = bv_match_player_rng(match);
    const BvThinking thinking = bv_catalog_thinking(level, &rng);
    return bv_player_decide(&thinking, view, side);
}
