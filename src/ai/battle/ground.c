/* Choosing the ground: the baseline, and where objectives stand. */
#include "ai/battle/decisions.h"
#include "kit/objectives.h"

/* To its owner, an objective is best in cover, far from the enemy, and with room to fall back. */
static float site_worth(const BvOutlook *outlook, BvBaseline owner, int hex)
{
    const BvBoard *board = &outlook->battle.board;
    const int rank = bv_hex_rank(hex, owner);
    const int refuges = bv_up_to_two(bv_grid.behind[owner][hex] & ~board->impassable);
    return (float)bv_outlook_cover(outlook, hex, BV_ARM_INFANTRY) +
           0.3F * (float)bv_outlook_cover(outlook, hex, BV_ARM_CAVALRY) -
           BV_W_SITE_DEPTH * (float)rank + 0.5F * (float)refuges;
}

/* The best site of each section, for the side that has this baseline. */
static float half_worth(const BvOutlook *outlook, int side, BvBaseline baseline)
{
    if (!bv_battle_has_objectives(outlook->trial.rules, side))
        return 0;
    const BvHexes sites = bv_objective_sites(&outlook->battle.map, baseline, 0, FALSE);
    float worth = 0;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        float best = -BV_N_ROWS;
        BV_EACH_HEX (hex, sites & bv_grid.sections[baseline][section])
            best = MAX(best, site_worth(outlook, baseline, hex));
        worth += best;
    }
    return worth;
}

BvAction bv_recruit_baseline(BvOutlook *outlook, BvRng *rng)
{
    BvBest best = BV_NO_BEST;
    for (BvBaseline own = BV_SOUTH; own <= BV_NORTH; own++)
        BV_CONSIDER(best,
                    half_worth(outlook, outlook->side, own) -
                        half_worth(outlook, outlook->enemy, own == BV_SOUTH ? BV_NORTH : BV_SOUTH),
                    outlook->side, BV_ACT_BASELINE, own);
    return best.action;
}

/* Objectives near the middle can help each other. */
BvAction bv_recruit_objective(BvOutlook *outlook, BvRng *rng)
{
    const BvBaseline baseline = bv_battle_baseline(&outlook->battle, outlook->side);
    BvBest best = BV_NO_BEST;
    BV_EACH_HEX (hex, bv_battle_objective_sites(&outlook->trial, outlook->side))
        BV_CONSIDER(best,
                    site_worth(outlook, baseline, hex) -
                        0.03F * (float)ABS(bv_grid.x[hex] - BV_LAST_X / 2) + bv_whim(rng, 0.1F),
                    outlook->side, BV_ACT_OBJECTIVE, hex);
    return best.action;
}

BvAction bv_recruit_shift(BvOutlook *outlook, BvRng *rng)
{
    BvBest best = {0, BV_ACTION(outlook->side, BV_ACT_DONE)};
    for (int owner = 0; owner < 2; owner++) {
        const BvBaseline baseline = bv_battle_baseline(&outlook->battle, owner);
        BV_EACH_HEX (from, outlook->battle.sides[owner].objectives) {
            BV_EACH_HEX (to, bv_battle_objective_shifts(&outlook->trial, from)) {
                const float gain =
                    site_worth(outlook, baseline, to) - site_worth(outlook, baseline, from);
                BV_CONSIDER(best, owner == outlook->side ? gain : -gain, outlook->side,
                            BV_ACT_SHIFT, from, to);
            }
        }
    }
    return best.action;
}
