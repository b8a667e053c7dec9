/* Meeting an attack: reactions, flags, retreats and a leader's flight. */
#include "ai/battle/decisions.h"
#include "ai/battle/fights.h"
#include "ai/battle/standing.h"
#include "games/battle/combat.h"

BvAction bv_recruit_react(BvOutlook *outlook, BvRng *rng)
{
    BvBest best = BV_NO_BEST;
    for (BvReaction reaction = BV_STRIKE_FIRST; reaction < BV_N_REACTIONS; reaction++) {
        if (bv_battle_judge_reaction(&outlook->trial, reaction, NULL) != BV_ALLOWED)
            continue;
        const float cost = reaction == BV_STRIKE_FIRST ? BV_W_FIRST_STRIKE : 0;
        BV_CONSIDER(best, bv_fight_reaction_worth(outlook, reaction) - cost, outlook->side,
                    BV_ACT_STAND + reaction);
    }
    if (best.worth == -G_MAXFLOAT || best.worth <= bv_fight_reaction_worth(outlook, BV_STAND))
        return BV_ACTION(outlook->side, BV_ACT_STAND);
    return best.action;
}

static int party_of(const BvOutlook *outlook)
{
    return bv_step(&outlook->trial)->count;
}

static const BvParty *own_party(const BvOutlook *outlook)
{
    return &outlook->battle.combat.parties[party_of(outlook)];
}

static BvBest best_retreat(const BvStance *stance, int flags)
{
    const BvOutlook *outlook = stance->outlook;
    const BvFugitive unit = bv_combat_fugitive(&outlook->battle, party_of(outlook));
    BvRetreat retreat;
    BvBest best = BV_NO_BEST;
    bv_retreat_plan(&outlook->trial, &unit, flags, &retreat);
    /* A block is lost for good, and ground only for now. */
    BV_EACH_HEX (hex, retreat.ends)
        BV_CONSIDER(best, bv_standing(stance, hex) - 2 * stance->block * (float)retreat.loss[hex],
                    outlook->side, BV_ACT_RETREAT, hex);
    return best;
}

/* A defender that keeps its hex in a melee gets to roll. */
static float battle_back_worth(BvOutlook *outlook)
{
    const BvBattle *battle = &outlook->battle;
    if (party_of(outlook) != BV_DEFENDER || battle->combat.reaction != BV_STAND ||
        !bv_combat_is_struck(&outlook->trial, BV_ATTACKER))
        return 0;
    BvCount count;
    bv_combat_count(&outlook->trial, BV_ATTACKER, &count);
    return (float)bv_throw_mean_hits(&count.throw) *
           bv_outlook_block(outlook, &battle->pieces[battle->order.piece]);
}

BvAction bv_recruit_ignore(BvOutlook *outlook, BvRng *rng)
{
    const int flags = own_party(outlook)->flags;
    BvStance stance;
    BvBest best = BV_NO_BEST;
    bv_stance_init(&stance, outlook, own_party(outlook)->piece);
    for (int ignored = flags; ignored >= 0; ignored--) {
        const BvAction action = BV_ACTION(outlook->side, BV_ACT_IGNORE, ignored);
        if (bv_position_judge(&outlook->trial, &action, NULL) == BV_REFUSED)
            continue;
        const float worth = best_retreat(&stance, flags - ignored).worth +
                            (ignored == flags ? BV_W_GROUND + battle_back_worth(outlook) : 0);
        if (worth > best.worth || best.action.n_args == 0)
            best = (BvBest){worth, action};
    }
    return best.action;
}

BvAction bv_recruit_retreat(BvOutlook *outlook, BvRng *rng)
{
    BvStance stance;
    bv_stance_init(&stance, outlook, own_party(outlook)->piece);
    return best_retreat(&stance, own_party(outlook)->flags).action;
}

BvAction bv_recruit_retire(BvOutlook *outlook, BvRng *rng)
{
    const BvFugitive unit = bv_combat_fugitive(&outlook->battle, party_of(outlook));
    BvStance stance;
    BvBest best = BV_NO_BEST;
    bv_stance_init(&stance, outlook, own_party(outlook)->piece);
    BV_EACH_HEX (hex, bv_retreat_retirements(&outlook->trial, &unit))
        BV_CONSIDER(best, bv_standing(&stance, hex), outlook->side, BV_ACT_RETREAT, hex);
    return best.action;
}

BvAction bv_recruit_flight(BvOutlook *outlook, BvRng *rng)
{
    const int hex = outlook->battle.combat.leader;
    BvFlight flights[BV_MAX_FLIGHTS];
    const int count = bv_retreat_flights(&outlook->trial, hex, flights);
    BvStance stance;
    BvBest best = BV_NO_BEST;
    bv_stance_init(&stance, outlook, bv_leader_at(&outlook->battle, hex));
    for (const BvFlight *flight = flights; flight < flights + count; flight++) {
        const float falls = (float)bv_dice_chance_of_any(flight->dice, 1);
        /* Off the board he lives, but the hand loses his card (B10). */
        const float there =
            bv_is_hex(flight->to) ? bv_standing(&stance, flight->to) : -BV_W_LEADER / 2;
        BV_CONSIDER(best, (1 - falls) * there - falls * BV_W_LEADER, outlook->side, BV_ACT_RETREAT,
                    flight->to);
    }
    return best.action;
}
