/* Choosing a maneuver card. Scores are in hundredths of a victory. */
#include "ai/campaign/recruit.h"

#define ADVANTAGE_LEVEL 22
#define DEFENDING 8
#define EXTRA_PICK 3
#define CARD_IN_HAND 3
#define REPLACEMENT 7
#define PICKS_ON_AVERAGE 8
/* Cards within this of the best are played too, the nearer the oftener. */
#define MIXING 24

static int cards_in(const BvCards *cards)
{
    int count = 0;
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        count += cards->of[card];
    return count;
}

static int expected_army(const BvPosition *view, int side)
{
    const BvPool *pool = bv_campaign_pool(view, side);
    int worth = 0;
    int chits = 0;
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        chits += stack->count[BV_IN_POOL];
        worth += stack->count[BV_IN_POOL] * MAX(bv_chit_sp(stack->chit), 1) *
                 bv_campaign_unit_worth(view, bv_chit_troop(stack->chit));
    }
    return chits > 0 ? worth * MIN(chits, PICKS_ON_AVERAGE) / chits : 0;
}

static int rest_worth(const BvPosition *view, int side)
{
    const BvNumbers *numbers = &bv_campaign_rules(view->rules)->numbers;
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const BvPoolTotals dead = bv_pool_totals(view->rules, &own->pool, BV_IN_DEAD);
    const int cost = MAX(numbers->replacement_cost, 1);
    const int wanted = MAX(dead.sp + dead.leaders - own->supply / cost, 0);
    return CARD_IN_HAND * cards_in(&own->spent) +
           REPLACEMENT * MIN(wanted, numbers->rest_supply / cost);
}

/* The payoff of each pair of cards to the side, its own card first. */
static void fill_payoffs(const BvPosition *view, int side, int payoffs[BV_N_CARDS][BV_N_CARDS])
{
    const BvCampaignRules *rules = bv_campaign_rules(view->rules);
    const int own = expected_army(view, side);
    const int enemy = expected_army(view, bv_enemy(side));
    const int odds = 200 * (own - enemy) / MAX(own + enemy, 1);
    const int rests[2] = {rest_worth(view, side), rest_worth(view, bv_enemy(side))};
    for (BvCard mine = 0; mine < BV_N_CARDS; mine++) {
        for (BvCard theirs = 0; theirs < BV_N_CARDS; theirs++) {
            const BvCell *cell = bv_campaign_cell(rules, side, mine, theirs);
            int score = (mine == BV_CARD_REST) * rests[0] - (theirs == BV_CARD_REST) * rests[1];
            if (cell->result == BV_RESULT_STANDARD || cell->result == BV_RESULT_MEETING)
                score += odds;
            if (cell->attacker != BV_NONE)
                score += (cell->attacker == side ? 1 : -1) *
                         (EXTRA_PICK * rules->numbers.attacker_picks - DEFENDING);
            score += (cell->advantage == side ? 1 : -1) * ADVANTAGE_LEVEL * cell->level;
            payoffs[mine][theirs] = score;
        }
    }
}

/* Turns scores into weights, for the cards held. Returns their sum. */
static int mix(const BvCards *hand, const int scores[BV_N_CARDS], int weights[BV_N_CARDS])
{
    int best = G_MININT;
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        if (hand->of[card] > 0)
            best = MAX(best, scores[card]);
    int total = 0;
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        const int nearness = hand->of[card] > 0 ? MAX(scores[card] - best + MIXING, 0) : 0;
        weights[card] = nearness * nearness;
        total += weights[card];
    }
    return total;
}

int bv_campaign_recruit_mix(const BvPosition *view, int side, int weights[BV_N_CARDS])
{
    const BvCards *hand = &bv_campaign(view)->sides[side].hand;
    const BvCards *enemy_hand = &bv_campaign(view)->sides[bv_enemy(side)].hand;
    int payoffs[BV_N_CARDS][BV_N_CARDS];
    fill_payoffs(view, side, payoffs);

    /* The enemy is taken to be half shrewd, and half careless. */
    int enemy_scores[BV_N_CARDS] = {0};
    for (BvCard theirs = 0; theirs < BV_N_CARDS; theirs++) {
        for (BvCard mine = 0; mine < BV_N_CARDS; mine++)
            enemy_scores[theirs] -= hand->of[mine] * payoffs[mine][theirs];
        enemy_scores[theirs] /= MAX(cards_in(hand), 1);
    }
    int shrewd[BV_N_CARDS];
    const int shrewd_total = MAX(mix(enemy_hand, enemy_scores, shrewd), 1);

    int scores[BV_N_CARDS] = {0};
    for (BvCard mine = 0; mine < BV_N_CARDS; mine++) {
        for (BvCard theirs = 0; theirs < BV_N_CARDS; theirs++) {
            const int percent = 50 * shrewd[theirs] / shrewd_total +
                                50 * enemy_hand->of[theirs] / MAX(cards_in(enemy_hand), 1);
            scores[mine] += percent * payoffs[mine][theirs];
        }
        scores[mine] /= 100;
    }
    return mix(hand, scores, weights);
}

BvCard bv_campaign_recruit_card(const BvPosition *view, int side, BvRng *rng)
{
    int weights[BV_N_CARDS];
    int pick = bv_rng_below(rng, bv_campaign_recruit_mix(view, side, weights));
    BvCard card = 0;
    for (; card < BV_CARD_REST && pick >= weights[card]; card++)
        pick -= weights[card];
    return card;
}
