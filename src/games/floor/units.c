#include "games/floor/units.h"

int bv_floor_team_size(const BvRules *rules)
{
    const gint8 *units = bv_floor_rules(rules)->units;
    return units[BV_FLOOR_INFANTRY] + units[BV_FLOOR_CAVALRY] + units[BV_FLOOR_BATTERY];
}

int bv_floor_home(const BvRules *rules, int unit)
{
    return unit >= bv_floor_team_size(rules);
}

BvFloorArm bv_floor_arm(const BvRules *rules, int unit)
{
    const gint8 *units = bv_floor_rules(rules)->units;
    const int place = unit - bv_floor_home(rules, unit) * bv_floor_team_size(rules);
    if (place < units[BV_FLOOR_INFANTRY])
        return BV_FLOOR_INFANTRY;
    return place < units[BV_FLOOR_INFANTRY] + units[BV_FLOOR_CAVALRY] ? BV_FLOOR_CAVALRY
                                                                      : BV_FLOOR_BATTERY;
}

int bv_floor_full_strength(const BvRules *rules, int unit)
{
    const BvFloorRules *own = bv_floor_rules(rules);
    const int troops[] = {own->infantry_troops, own->cavalry_troops, BV_FLOOR_CREW};
    return troops[bv_floor_arm(rules, unit)];
}

gboolean bv_floor_is_regiment(const BvRules *rules, int piece)
{
    return !bv_floor_is_general(piece) && bv_floor_arm(rules, piece) != BV_FLOOR_BATTERY;
}

int bv_floor_side(const BvPosition *position, int piece)
{
    return bv_floor_is_general(piece) ? piece - BV_FLOOR_GENERAL
                                      : bv_floor_unit(position, piece)->side;
}

gboolean bv_floor_is_present(const BvPosition *position, int piece)
{
    if (bv_floor_is_general(piece))
        return TRUE;
    return piece < bv_floor(position)->n_units && (bv_floor_unit(position, piece)->troops > 0 ||
                                                   !bv_floor_is_regiment(position->rules, piece));
}

static int troopers(const BvFloorUnit *unit)
{
    return unit->troops - unit->officer - unit->flag;
}

int bv_floor_figures(const BvPosition *position, int piece)
{
    if (bv_floor_is_general(piece))
        return BV_FIGURE_BIT(BV_FLOOR_TROOPER);
    const BvFloorUnit *unit = bv_floor_unit(position, piece);
    return unit->flag << BV_FLOOR_BEARER | unit->officer << BV_FLOOR_OFFICER |
           (BV_FIGURE_BIT(troopers(unit)) - 1) << BV_FLOOR_TROOPER;
}

int bv_floor_fallen(const BvPosition *position, int piece)
{
    if (bv_floor_is_general(piece))
        return bv_floor(position)->teams[piece - BV_FLOOR_GENERAL].general_down << BV_FLOOR_TROOPER;
    return bv_floor_unit(position, piece)->fallen;
}

void bv_floor_set_fallen(BvPosition *position, int piece, int figures)
{
    if (bv_floor_is_general(piece))
        bv_floor(position)->teams[piece - BV_FLOOR_GENERAL].general_down = (gint8)(figures != 0);
    else
        bv_floor_unit(position, piece)->fallen = figures;
}

int bv_floor_troops(const BvPosition *position, int side)
{
    int troops = 0;
    for (int unit = 0; unit < bv_floor(position)->n_units; unit++)
        if (bv_floor_side(position, unit) == side)
            troops += bv_floor_unit(position, unit)->troops;
    return troops;
}

int bv_floor_reach(const BvRules *rules, int unit)
{
    return bv_floor_arm(rules, unit) == BV_FLOOR_CAVALRY ? 2 * BV_BATON : BV_BATON;
}

int bv_floor_balls_for(const BvRules *rules, int unit, int troops)
{
    return bv_floor_is_regiment(rules, unit) ? (bv_floor_rows(troops) + 1) / 2 : troops;
}

int bv_floor_balls(const BvPosition *position, int unit)
{
    return bv_floor_balls_for(position->rules, unit, bv_floor_unit(position, unit)->troops);
}

int bv_floor_dice(const BvRules *rules, int unit, int troops)
{
    return bv_floor_is_regiment(rules, unit) ? bv_floor_rows(troops) : 1;
}

int bv_floor_bonus(const BvPosition *position, int roller, int against)
{
    return bv_floor_arm(position->rules, roller) == BV_FLOOR_CAVALRY &&
           bv_floor_unit(position, roller)->charged == against;
}

BvFloorTotals bv_floor_totals(void)
{
    BvFloorTotals totals = {{{1}}};
    for (int dice = 1; dice <= BV_FLOOR_MOST_DICE; dice++)
        for (int total = dice - 1; total <= 6 * (dice - 1); total++)
            for (int face = 1; face <= 6; face++)
                totals.of[dice][total + face] += totals.of[dice - 1][total] / 6;
    return totals;
}

double bv_floor_odds(const BvPosition *position, int unit, int foe)
{
    const BvRules *rules = position->rules;
    const BvFloorTotals totals = bv_floor_totals();
    const int own = bv_floor_dice(rules, unit, bv_floor_unit(position, unit)->troops);
    const int other = bv_floor_dice(rules, foe, bv_floor_unit(position, foe)->troops);
    const int bonus = bv_floor_arm(rules, unit) == BV_FLOOR_CAVALRY &&
                      bv_floor_unit(position, foe)->charged != unit;
    const int edge = own * bonus - other * bv_floor_bonus(position, foe, unit);
    double chance = 0;
    for (int a = own; a <= 6 * own; a++)
        for (int b = other; b <= 6 * other && b < a + edge; b++)
            chance += totals.of[own][a] * totals.of[other][b];
    return chance;
}

guint bv_floor_foes(const BvPosition *position, int unit)
{
    const BvFloor *floor = bv_floor(position);
    guint foes = 0;
    for (int other = 0; other < floor->n_units; other++)
        if (floor->units[other].charged == unit || floor->units[unit].charged == other)
            foes |= 1U << other;
    return foes;
}

int bv_floor_spare_crew(const BvPosition *position, int unit, int cannon)
{
    const BvFloorUnit *own = bv_floor_unit(position, unit);
    const int spare = MIN(troopers(own), own->troops - 1);
    return MIN(spare, BV_FLOOR_CREW - bv_floor_unit(position, cannon)->troops);
}

gboolean bv_floor_is_fresh(const BvPosition *position, int unit)
{
    return bv_floor_unit(position, unit)->troops > 0 && !bv_floor_unit(position, unit)->marked;
}

gboolean bv_floor_has_fresh(const BvPosition *position, int side)
{
    for (int unit = 0; unit < bv_floor(position)->n_units; unit++)
        if (bv_floor_side(position, unit) == side && bv_floor_is_fresh(position, unit))
            return TRUE;
    return FALSE;
}

int bv_floor_deed_points(BvFloorDeed deed)
{
    static const int points[BV_FLOOR_N_DEEDS] = {1, 1, 1, 2, 5};
    return points[deed];
}

int bv_floor_points(const BvPosition *position, int side)
{
    const BvFloorTeam *team = &bv_floor(position)->teams[side];
    int points = team->extra;
    for (BvFloorDeed deed = 0; deed < BV_FLOOR_N_DEEDS; deed++)
        points += team->deeds[deed] * bv_floor_deed_points(deed);
    return points;
}

int bv_floor_leader(const BvPosition *position)
{
    const int lead = bv_floor_points(position, 0) - bv_floor_points(position, 1);
    return lead == 0 ? BV_NONE : lead < 0;
}
