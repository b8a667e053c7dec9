#include "ai/troops.h"

int bv_troop_worth(const BvTroop *troop)
{
    if (troop->arm == BV_ARM_LEADER)
        return BV_PLAIN_UNIT;
    /* The block values rank the types well enough for either edition. */
    const int strength = troop->values[BV_EDITION_BLOCKS].strength;
    const int fire = bv_troop_fire_dice(troop, BV_EDITION_BLOCKS, strength, 2, FALSE);
    return strength + bv_troop_melee_dice(troop, BV_EDITION_BLOCKS, strength) +
           (fire > 0 ? fire : troop->move + 1) + troop->flags_ignored - 2 * (troop->retreat - 1);
}
