#include "ai/campaign/stock.h"

#include <math.h>

#define PICKS_FROM_DICE 3.75F /* on average */
#define MOST_LEADERS 5        /* more in one draw count as this many */
#define LEAST_LEFT 0.2F       /* of a worn stock */

void bv_stock_add(BvStock *stock, const BvTheatre *theatre, BvChit chit, int count)
{
    if (bv_chit_is_leader(chit)) {
        stock->leaders += count;
    } else if (count != 0) {
        stock->chits += (float)count;
        bv_host_add(&stock->troops, theatre, bv_chit_troop(chit),
                    (float)(count * bv_chit_sp(chit)));
    }
}

static BvStock stock_of(const BvPosition *view, int side, gboolean with_picks)
{
    const BvPool *pool = bv_campaign_pool(view, side);
    BvStock stock = {0};
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        bv_stock_add(&stock, bv_theatre(view->rules), stack->chit,
                     stack->count[BV_IN_POOL] + (with_picks ? stack->count[BV_IN_PICKS] : 0));
    return stock;
}

BvStock bv_stock_living(const BvPosition *view, int side)
{
    return stock_of(view, side, TRUE);
}

BvStock bv_stock_unpicked(const BvPosition *view, int side)
{
    return stock_of(view, side, FALSE);
}

BvStock bv_stock_worn(const BvStock *stock, float sp)
{
    const float left = MAX(1 - sp / MAX(stock->troops.units, 1), LEAST_LEFT);
    BvStock worn = {.chits = stock->chits * left, .leaders = stock->leaders};
    bv_host_join(&worn.troops, &stock->troops, left);
    return worn;
}

static float picks_from(const BvCampaignRules *rules, const BvStock *stock, gboolean attacks)
{
    const int fixed = rules->numbers.picks + (attacks ? rules->numbers.attacker_picks : 0);
    return MIN((float)fixed + PICKS_FROM_DICE, stock->chits + (float)stock->leaders);
}

/* The chance of each number of leaders among the picks. */
static void leader_odds(const BvStock *stock, float picks, float odds[MOST_LEADERS + 1])
{
    odds[0] = 1;
    for (int seen = 0; seen < stock->leaders; seen++) {
        const float unseen = stock->chits + (float)(stock->leaders - seen);
        for (int drawn = MOST_LEADERS - 1; drawn >= 0; drawn--) {
            const float one_more = odds[drawn] * CLAMP((picks - (float)drawn) / unseen, 0, 1);
            odds[drawn + 1] += one_more;
            odds[drawn] -= one_more;
        }
    }
}

static BvHost mean_host(const BvCampaignRules *rules, int side, const BvStock *stock, float picks,
                        int leaders)
{
    const BvTheatre *theatre = &rules->theatre;
    BvHost host = {.leaders = leaders, .hand = MAX(theatre->battle.hand + leaders, 1)};
    const float chits = MAX(picks - (float)leaders, 1);
    bv_host_join(&host, &stock->troops, chits / MAX(stock->chits, chits));

    const float spare =
        host.qualities[BV_QUALITY_CAVALRY] + 0.5F - (float)rules->numbers.horse_escort;
    const float batteries[2] = {(float)MIN(leaders, rules->numbers.foot_batteries),
                                1 / (1 + expf(-1.5F * spare))};
    for (int horse = 0; horse < 2; horse++) {
        const int guns = bv_theatre_artillery(theatre, rules->armies[side].nation, horse);
        if (guns != BV_NONE)
            bv_host_add(&host, theatre, guns, batteries[horse]);
    }
    return host;
}

static void add_battles(const BvCampaignRules *rules, const BvStock stocks[2], int side,
                        int attacker, BvEstimate *sum)
{
    const int enemy = bv_enemy(side);
    const BvStock *theirs = &stocks[enemy];
    const float their_picks = picks_from(rules, theirs, attacker == enemy);
    const float their_leaders =
        their_picks * (float)theirs->leaders / MAX(theirs->chits + (float)theirs->leaders, 1);
    BvMatchup matchup = {rules->theatre.edition, attacker,
                         .terrain = rules->terrain[BV_GROUND_NO_ADVANTAGE].hexes};
    matchup.hosts[enemy] =
        mean_host(rules, enemy, theirs, their_picks, (int)lroundf(their_leaders));

    const float picks = picks_from(rules, &stocks[side], attacker == side);
    float odds[MOST_LEADERS + 1] = {0};
    leader_odds(&stocks[side], picks, odds);
    for (int leaders = 0; leaders <= MIN(stocks[side].leaders, MOST_LEADERS); leaders++) {
        matchup.hosts[side] = mean_host(rules, side, &stocks[side], picks, leaders);
        matchup.length =
            MAX(matchup.hosts[0].units + matchup.hosts[1].units, rules->numbers.least_length);
        const BvEstimate estimate = bv_estimate(&matchup);
        bv_estimate_add(sum, &estimate, odds[leaders] / 2);
    }
}

BvEstimate bv_stock_battle(const BvCampaignRules *rules, const BvStock stocks[2], int side)
{
    BvEstimate mean = {0};
    for (int attacker = 0; attacker < 2; attacker++)
        add_battles(rules, stocks, side, attacker, &mean);
    return mean;
}
