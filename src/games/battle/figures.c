/* The dice of the figures edition (F2-F4). */
#include "games/battle/dice.h"

#define FIGURES BV_EDITION_FIGURES

static void count_cover(const BvPosition *position, const BvClash *clash, BvCount *count)
{
    const BvTheatre *theatre = bv_theatre(position->rules);
    const BvTerrain terrain = bv_clash_terrain(bv_battle(position), clash->at, clash->from);
    const gboolean adjacent = bv_hex_distance(clash->from, clash->at) == 1;
    if (theatre->ground[terrain].cover == BV_COVER_SOFT)
        bv_count_add(count, BV_ITEM_SOFT_COVER, theatre->battle.soft_cover);
    else if (theatre->ground[terrain].cover == BV_COVER_HARD)
        bv_count_add(count, BV_ITEM_HARD_COVER,
                     adjacent ? theatre->battle.hard_cover_adjacent : theatre->battle.hard_cover);
}

static void count_fire(const BvPosition *position, const BvClash *clash, BvCount *count)
{
    const BvBattleTerms *terms = &bv_theatre(position->rules)->battle;
    const BvTroop *troop = bv_piece_troop(position, clash->roller);
    const gboolean guns = troop->arm == BV_ARM_ARTILLERY;
    const int range = bv_hex_distance(clash->from, clash->at);
    const int strength = clash->roller->strength;
    const int standing = bv_troop_fire_dice(troop, FIGURES, strength, range, FALSE);
    if (standing == 0 || (clash->moved && range > bv_troop_moved_range(troop, FIGURES, strength)))
        return;
    const int volley = !guns && bv_troop_has(troop, FIGURES, BV_TRAIT_VOLLEY);
    bv_count_add(count, BV_ITEM_OWN, standing - volley);
    if (clash->moved)
        bv_count_add(count, BV_ITEM_MOVED, -troop->values[FIGURES].moved_dice);
    else
        bv_count_add(count, BV_ITEM_VOLLEY, volley);
    bv_count_add(count, BV_ITEM_CARD, clash->card_dice);
    if (bv_piece_is(clash->target, BV_MARK_SQUARE))
        bv_count_add(count, BV_ITEM_AT_SQUARE, terms->fire_at_square);
    if (guns && bv_piece_arm(position, clash->target) == BV_ARM_CAVALRY)
        bv_count_add(count, BV_ITEM_AT_CAVALRY, terms->guns_at_cavalry);
    if (bv_piece_is(clash->roller, BV_MARK_SQUARE)) /* B6.1 */
        bv_count_limit(count, 1);
    count_cover(position, clash, count);
    if (bv_troop_has(troop, FIGURES, BV_TRAIT_MARKSMEN))
        count->throw.sabres = BV_ALL_SABRES;
}

static void count_melee(const BvPosition *position, const BvClash *clash, BvCount *count)
{
    const BvTroop *troop = bv_piece_troop(position, clash->roller);
    const BvArm enemy = bv_piece_arm(position, clash->target);
    const gboolean at_square = bv_piece_is(clash->target, BV_MARK_SQUARE);
    const gboolean in_square = bv_piece_is(clash->roller, BV_MARK_SQUARE);
    bv_count_add(count, BV_ITEM_OWN, bv_troop_melee_dice(troop, FIGURES, clash->roller->strength));
    if (clash->attacking && !in_square && bv_troop_has(troop, FIGURES, BV_TRAIT_COLUMN))
        bv_count_add(count, BV_ITEM_COLUMN, 1);
    if (enemy == BV_ARM_INFANTRY || enemy == BV_ARM_ARTILLERY)
        bv_count_add(count, BV_ITEM_CHARGE, troop->values[FIGURES].charge);
    bv_count_add(count, BV_ITEM_CARD, clash->card_dice);
    if (in_square)
        bv_count_limit(count, enemy == BV_ARM_CAVALRY ? 1 : MIN(clash->roller->strength, 2));
    else if (at_square && troop->arm == BV_ARM_CAVALRY)
        bv_count_limit(count, 1);
    bv_count_terrain(position, clash, count);
    if (bv_troop_has(troop, FIGURES, BV_TRAIT_SABRES_HIT) ||
        (!at_square && bv_troop_has(troop, FIGURES, BV_TRAIT_SABRES_HIT_LINE)))
        count->throw.sabres = BV_ALL_SABRES;
}

static BvTaskDice task(const BvPosition *position, const BvPiece *piece, gboolean led,
                       BvReaction reaction)
{
    static const guint passing[BV_N_REACTIONS] = {
        [BV_FORM_SQUARE] = 1U << BV_FACE_CAVALRY,
        [BV_RETIRE] = 1U << BV_FACE_INFANTRY,
        [BV_COUNTER_CHARGE] = 1U << BV_FACE_CAVALRY | 1U << BV_FACE_SABRE,
    };
    if (bv_theatre(position->rules)->task_check == BV_TASK_CHECK_SYMBOLS)
        return (BvTaskDice){&bv_battle_die, piece->strength + 2 * led, .faces = passing[reaction]};
    const int figures = piece->strength * (1 + (int)bv_piece_arm(position, piece));
    return (BvTaskDice){&bv_d6, 1, MIN(figures - 1 + led + 2 * (reaction == BV_RETIRE), 5)};
}

const BvEditionRules bv_figures_rules = {
    count_fire,
    count_melee,
    task,
    .fires_adjacent = TRUE,
    .limits_melee = TRUE,
    .retires_unharmed = TRUE,
};
