#include "games/miniatures/dice.h"

#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

#define MOD(name) (1 << BV_MINI_MOD_##name)
#define SCREEN_DEPTH (BV_INCH / 2.0)
#define SCREEN_AHEAD (BV_INCH / 4.0)

BvRect bv_mini_screen_place(const BvPosition *position, int unit)
{
    BvRect rect = bv_mini_footprint(position, unit);
    rect.centre = bv_rect_point(&rect, 0, rect.half_depth + SCREEN_AHEAD + SCREEN_DEPTH / 2.0);
    rect.half_depth = SCREEN_DEPTH / 2.0;
    return rect;
}

gboolean bv_mini_screen_is_out(const BvPosition *position, int unit)
{
    if (!bv_mini_has(position, unit, BV_MINI_SCREENED) || !bv_mini_is_formed(position, unit) ||
        bv_mini_formation(position, unit) == BV_MINI_SQUARE ||
        bv_mini_opponent(position, unit) != BV_NONE)
        return FALSE;
    if (bv_mini_on_table(position))
        return !bv_mini_is_marked(position, unit, BV_MINI_SCREEN_IN);
    const BvRect place = bv_mini_screen_place(position, unit);
    BV_MINI_EACH (other, position) {
        const BvRect rect = bv_mini_footprint(position, other);
        if (bv_rects_overlap(&place, &rect))
            return FALSE;
    }
    return bv_mini_on_ground(bv_mini_ground(position), &place) &&
           !bv_mini_in_river(bv_mini_ground(position), bv_mini_house(position), &place);
}

/* A square has no flank. */
static gboolean is_flank(const BvPosition *position, int target, int facts)
{
    return (facts & (BV_MINI_FACT(FLANK) | BV_MINI_FACT(REAR))) != 0 &&
           bv_mini_formation(position, target) != BV_MINI_SQUARE;
}

/* M1.5: what fire and combat share. */
static BvMiniThrow finish(const BvPosition *position, int unit, int target, int facts,
                          BvMiniThrow count)
{
    count.modifiers |= (facts & BV_MINI_FACT(COVER) ? MOD(COVER) : 0) |
                       (facts & BV_MINI_FACT(UPHILL) ? MOD(UPHILL) : 0) |
                       (bv_mini_is_weakened(position, unit) ? MOD(WEAKENED) : 0) |
                       (is_flank(position, target, facts) ? MOD(FLANK) : 0);
    count.dice = count.base + ((count.modifiers & MOD(SCREEN)) != 0);
    if (count.modifiers & (MOD(COLUMN) | MOD(FLANKED) | MOD(SQUARE) | MOD(HORSE)))
        count.dice = bv_mini_half_dice(count.dice);
    const int worse = count.modifiers & (MOD(COVER) | MOD(UPHILL) | MOD(WEAKENED));
    const int better = count.modifiers & (MOD(CHARGING) | MOD(FLANK));
    count.need += __builtin_popcount((guint)worse) - __builtin_popcount((guint)better);
    count.need = CLAMP(count.need, 2, 6);
    return count;
}

BvMiniThrow bv_mini_count_fire(const BvPosition *position, int unit, int target, int facts)
{
    const BvHouse *house = bv_mini_house(position);
    const gboolean far = (facts & BV_MINI_FACT(LONG)) != 0;
    return finish(position, unit, target, facts,
                  (BvMiniThrow){
                      .base = bv_mini_fire_dice(position, unit),
                      .need = far ? house->hit_long : house->hit_short,
                      .modifiers = (far ? MOD(LONG) : 0) |
                                   (bv_mini_screen_is_out(position, unit) ? MOD(SCREEN) : 0),
                  });
}

typedef struct {
    int unit;
    BvMiniFormation formation;
    gboolean charging;
    gboolean flanked;
} Fighter;

static Fighter fighter(const BvPosition *position, int unit)
{
    Fighter own = {unit, bv_mini_formation(position, unit),
                   bv_mini_is_marked(position, unit, BV_MINI_CHARGING)};
    for (BvSet others = bv_mini_against(position, unit, BV_MINI_ENGAGED) |
                        bv_mini_against(position, unit, BV_MINI_DECLARED);
         others != 0; others &= others - 1)
        own.flanked |=
            is_flank(position, unit, bv_mini_unit(position, bv_mini_first(others))->facts);
    return own;
}

static BvMiniThrow strike(const BvPosition *position, const Fighter *own, const Fighter *other,
                          int facts)
{
    const BvRowNumbers *row = bv_mini_row(position, own->unit, own->formation);
    const BvArm arm = bv_mini_arm(position, own->unit);
    const BvArm enemy_arm = bv_mini_arm(position, other->unit);
    BvMiniThrow count = {.base = row->combat, .need = bv_mini_house(position)->hit_combat};
    if (own->charging) {
        count.base = row->charge;
        count.modifiers = MOD(CHARGING) | (row->charge != row->combat ? MOD(IMPETUS) : 0);
    }
    /* M1.3 and M1.5; the first that applies is named. */
    if (arm == BV_ARM_INFANTRY && own->formation == BV_MINI_LINE && enemy_arm == BV_ARM_INFANTRY &&
        (other->formation == BV_MINI_ATTACK_COLUMN || other->formation == BV_MINI_DIVISIONS))
        count.modifiers |= MOD(COLUMN);
    else if (own->flanked)
        count.modifiers |= MOD(FLANKED);
    else if (arm == BV_ARM_CAVALRY && other->formation == BV_MINI_SQUARE)
        count.modifiers |= MOD(SQUARE);
    else if (arm == BV_ARM_INFANTRY && own->formation != BV_MINI_SQUARE &&
             enemy_arm == BV_ARM_CAVALRY && other->charging)
        count.modifiers |= MOD(HORSE);
    return finish(position, own->unit, other->unit, facts, count);
}

BvMiniThrow bv_mini_count_combat(const BvPosition *position, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    const Fighter own = fighter(position, unit);
    const Fighter other = fighter(position, bv_mini_opponent(position, unit));
    return strike(position, &own, &other,
                  state->target == other.unit
                      ? state->facts
                      : bv_mini_facts_reversed(bv_mini_unit(position, other.unit)->facts));
}

void bv_mini_count_charge(const BvPosition *position, int unit, int target, int facts,
                          BvMiniThrow throws[2])
{
    const Fighter own = {unit, bv_mini_on_the_move(position, unit).formation, TRUE};
    Fighter other = fighter(position, target);
    other.flanked |= is_flank(position, target, facts);
    throws[0] = strike(position, &own, &other, facts);
    throws[1] = strike(position, &other, &own, bv_mini_facts_reversed(facts));
}

BvMiniThrow bv_mini_throw_in_hand(const BvPosition *position)
{
    const BvMiniatures *mini = bv_mini(position);
    if (bv_mini_step(position) == BV_MINI_AT_ROUND)
        return bv_mini_count_combat(position, bv_mini_in_hand(position));
    return bv_mini_count_fire(position, bv_mini_in_hand(position), mini->shot.target,
                              mini->shot.facts);
}
