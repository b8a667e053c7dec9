#include "ai/campaign/stakes.h"

#define DECISIVE_TURNS 0.35  /* the share of turns that bring a victory */
#define DECISIVE_BATTLES 0.6 /* and of battles */
#define MOST_BATTLES 12.0    /* that it provides for */
#define UNREPLACED 0.7F      /* the share of losses */
/* No race is taken to be surer than this, since the pools will change. */
#define MOST_FAVOUR 0.75
/* Keeps a victory worth having when the race is all but settled. */
#define VICTORY_ITSELF 0.005

/* The side's chance when at most this many more battles are won. */
static double run_race(double favour, int own_need, int enemy_need, int battles)
{
    double reached[BV_MAX_VICTORIES + 1] = {1}; /* by the side's wins so far */
    double won = 0;
    for (int fought = 1; fought <= battles; fought++) {
        for (int wins = MIN(fought, own_need); wins > 0; wins--)
            reached[wins] = reached[wins] * (1 - favour) + reached[wins - 1] * favour;
        reached[0] *= 1 - favour;
        won += reached[own_need];
        reached[own_need] = 0;
        if (fought >= enemy_need)
            reached[fought - enemy_need] = 0;
    }
    for (int wins = 0; wins < own_need; wins++) {
        const int lead = enemy_need - (battles - wins) - (own_need - wins);
        won += reached[wins] * (lead > 0 ? 1 : lead == 0 ? 0.5 : 0);
    }
    return won;
}

double bv_stakes_race(const BvStakes *stakes, const int needs[2], int turns)
{
    const int own = MIN(needs[stakes->side], BV_MAX_VICTORIES);
    const int enemy = MIN(needs[bv_enemy(stakes->side)], BV_MAX_VICTORIES);
    if (own <= 0 || enemy <= 0)
        return own <= 0 ? 1 + VICTORY_ITSELF * enemy : -VICTORY_ITSELF * own;
    const double battles = MIN(turns * DECISIVE_TURNS, own + enemy - 1);
    const int whole = (int)battles;
    double chance = run_race(stakes->favour, own, enemy, whole);
    if (battles > whole)
        chance += (battles - whole) * (run_race(stakes->favour, own, enemy, whole + 1) - chance);
    return chance + VICTORY_ITSELF * (enemy - own);
}

static BvEndings endings_of(const BvStakes *stakes)
{
    BvEndings endings = {.draw = bv_stakes_race(stakes, stakes->needs, stakes->turns_left)};
    for (int winner = 0; winner < 2; winner++) {
        int needs[2] = {stakes->needs[0], stakes->needs[1]};
        needs[winner]--;
        endings.wins[winner] = bv_stakes_race(stakes, needs, stakes->turns_left);
    }
    return endings;
}

/* The victories that one side can expect to gain on the other, as the two stocks wear down. */
static double lead_to_come(const BvStakes *stakes, int side, const BvStock *stock)
{
    /* Shares of the battles to come. The last stands for a campaign that drags on. */
    static const double stages[] = {0, 0.3, 0.7, 1.4};
    const gsize n_stages = G_N_ELEMENTS(stages);
    const int enemy = bv_enemy(side);
    double lead = 0;
    for (gsize i = 0; i < n_stages; i++) {
        const float fought = (float)(stages[i] * (stakes->battles - 1));
        BvStock worn[2];
        worn[side] = bv_stock_worn(stock, fought * stakes->wear[side]);
        worn[enemy] = bv_stock_worn(&stakes->stocks[enemy], fought * stakes->wear[enemy]);
        const BvEstimate battle = bv_stock_battle(stakes->rules, worn, side);
        lead += battle.wins[side] - battle.wins[enemy];
    }
    return lead * stakes->battles / (double)n_stages;
}

double bv_stakes_stock(const BvStakes *stakes, const BvStock *stock)
{
    return stakes->victory * lead_to_come(stakes, stakes->side, stock);
}

static double battles_to_come(const BvPosition *view, const BvStakes *stakes)
{
    const int least = MIN(stakes->needs[0], stakes->needs[1]);
    const int most = MAX(stakes->needs[0], stakes->needs[1]);
    double victories = MIN(least + (most - 1) / 2.0, (stakes->turns_left + 1) * DECISIVE_TURNS);
    for (int area = bv_campaign(view)->area; area < stakes->rules->n_areas; area++)
        victories += stakes->rules->areas[area].victories;
    return CLAMP(victories / DECISIVE_BATTLES, 1, MOST_BATTLES);
}

/* The SP that a rest's supply will buy back, beyond those that the side can pay for already. */
static double rest_replacements(const BvPosition *view, const BvStakes *stakes, int side)
{
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const BvPoolTotals dead = bv_pool_totals(view->rules, &own->pool, BV_IN_DEAD);
    const double cost = MAX(stakes->rules->numbers.replacement_cost, 1);
    const double bought = stakes->rules->numbers.rest_supply / cost;
    const double now = dead.sp + dead.leaders - own->supply / cost;
    const double later = now + stakes->wear[side] * stakes->battles / 2;
    /* Supply for losses yet to come counts half, since later rests may bring it too. */
    return (CLAMP(now, 0, bought) + CLAMP(later, 0, bought)) / 2;
}

static void price_troops(const BvPosition *view, BvStakes *stakes, int side)
{
    const BvStock less = bv_stock_worn(&stakes->stocks[side], 1);
    const double lead =
        lead_to_come(stakes, side, &stakes->stocks[side]) - lead_to_come(stakes, side, &less);
    stakes->sp[side] = (side == stakes->side ? 1 : -1) * stakes->victory * MAX(lead, 0);
    stakes->rest[side] = stakes->sp[side] * rest_replacements(view, stakes, side);
}

BvStakes bv_stakes(const BvPosition *view, int side)
{
    const BvCampaign *campaign = bv_campaign(view);
    const BvArea *area = bv_campaign_area(view);
    BvStakes stakes = {bv_campaign_rules(view->rules), side};
    stakes.turns_left = MAX(area->turn_limit - campaign->area_turn, 0);
    for (int each = 0; each < 2; each++) {
        stakes.needs[each] = MAX(area->victories - campaign->sides[each].victories, 1);
        stakes.stocks[each] = bv_stock_living(view, each);
    }
    stakes.battles = battles_to_come(view, &stakes);

    BvEstimate mean = {0};
    for (int each = 0; each < 2; each++) {
        const BvEstimate battle = bv_stock_battle(stakes.rules, stakes.stocks, each);
        bv_estimate_add(&mean, &battle, 0.5F);
    }
    const double favour = mean.wins[side] / (mean.wins[0] + mean.wins[1]);
    stakes.favour = CLAMP(favour, 1 - MOST_FAVOUR, MOST_FAVOUR);
    stakes.endings = endings_of(&stakes);
    stakes.victory = (stakes.endings.wins[side] - stakes.endings.wins[bv_enemy(side)]) / 2;
    for (int each = 0; each < 2; each++)
        stakes.wear[each] = UNREPLACED * mean.lost[each];
    for (int each = 0; each < 2; each++)
        price_troops(view, &stakes, each);
    return stakes;
}

double bv_stakes_battle(const BvStakes *stakes, const BvEndings *endings,
                        const BvEstimate *estimate)
{
    double worth = endings->draw;
    for (int side = 0; side < 2; side++)
        worth += estimate->wins[side] * (endings->wins[side] - endings->draw) -
                 estimate->lost[side] * stakes->sp[side];
    return worth;
}
