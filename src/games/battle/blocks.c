/* The dice of the blocks edition (B4, B6, B7, B8.1). */
#include "games/battle/dice.h"

#define BLOCKS BV_EDITION_BLOCKS

static void count_fire(const BvPosition *position, const BvClash *clash, BvCount *count)
{
    const BvTroop *troop = bv_piece_troop(position, clash->roller);
    const BvTroop *target = bv_piece_troop(position, clash->target);
    const int range = bv_hex_distance(clash->from, clash->at);
    const int strength = clash->roller->strength;
    const int standing = bv_troop_fire_dice(troop, BLOCKS, strength, range, FALSE);
    const int own =
        clash->moved ? bv_troop_fire_dice(troop, BLOCKS, strength, range, TRUE) : standing;
    bv_count_add(count, BV_ITEM_OWN, standing);
    bv_count_add(count, BV_ITEM_MOVED, own - standing);
    /* No card extends a range. */
    if (standing == 0 || (own == 0 && troop->arm == BV_ARM_ARTILLERY))
        return;
    bv_count_add(count, BV_ITEM_CARD, clash->card_dice);
    if (bv_piece_is(clash->roller, BV_MARK_SQUARE)) /* B6.1 */
        bv_count_limit(count, 1);
    bv_count_terrain(position, clash, count);

    if (troop->arm == BV_ARM_INFANTRY) {
        count->throw.sabres =
            (gint8)(!clash->moved && bv_troop_has(troop, BLOCKS, BV_TRAIT_STANDING_SABRE));
        count->throw.armour = (gint8)bv_troop_has(target, BLOCKS, BV_TRAIT_ARMOURED);
    } else if (target->arm == BV_ARM_CAVALRY || bv_piece_is(clash->target, BV_MARK_SQUARE)) {
        count->throw.sabres = BV_ALL_SABRES; /* B6.4 */
    }
}

static void count_melee(const BvPosition *position, const BvClash *clash, BvCount *count)
{
    const BvTroop *troop = bv_piece_troop(position, clash->roller);
    const BvTroop *target = bv_piece_troop(position, clash->target);
    bv_count_add(count, BV_ITEM_OWN, bv_troop_melee_dice(troop, BLOCKS, clash->roller->strength));
    if (clash->moved && bv_troop_has(troop, BLOCKS, BV_TRAIT_UNSTEADY))
        bv_count_add(count, BV_ITEM_MOVED, -1);
    bv_count_add(count, BV_ITEM_CARD, clash->card_dice);
    if (bv_piece_is(clash->roller, BV_MARK_SQUARE) || /* B7.1 */
        (troop->arm == BV_ARM_CAVALRY && bv_piece_is(clash->target, BV_MARK_SQUARE)))
        bv_count_limit(count, 1);
    bv_count_terrain(position, clash, count);

    count->throw.sabres = bv_troop_has(troop, BLOCKS, BV_TRAIT_SABRES_MISS) ? 0 : BV_ALL_SABRES;
    count->throw.flag_hits =
        (gint8)(target->arm == BV_ARM_INFANTRY && bv_troop_has(troop, BLOCKS, BV_TRAIT_FLAG_HITS));
    count->throw.lances =
        (gint8)(clash->attacking && bv_troop_has(troop, BLOCKS, BV_TRAIT_LANCES) &&
                !bv_troop_has(target, BLOCKS, BV_TRAIT_ARMOURED));
}

static BvTaskDice task(const BvPosition *position, const BvPiece *piece, gboolean led,
                       BvReaction reaction)
{
    const int value = bv_troop_melee_dice(bv_piece_troop(position, piece), BLOCKS, piece->strength);
    return (BvTaskDice){&bv_d6, reaction != BV_RETIRE, value + led};
}

const BvEditionRules bv_blocks_rules = {count_fire, count_melee, task, .regroups = TRUE};
