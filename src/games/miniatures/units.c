#include "games/miniatures/units.h"

static const BvRowNumbers *own_row(const BvPosition *position, int unit)
{
    const int kind = bv_mini_type_of(position->rules, unit)->kind;
    return &bv_mini_house(position)->rows[BV_HOUSE_HEAVY_CAVALRY + kind - BV_MINI_HEAVY_CAVALRY];
}

const BvRowNumbers *bv_mini_row(const BvPosition *position, int unit, BvMiniFormation formation)
{
    G_STATIC_ASSERT((int)BV_MINI_SKIRMISH == (int)BV_HOUSE_SKIRMISH);
    if (bv_mini_arm(position, unit) != BV_ARM_INFANTRY && formation != BV_MINI_DIVISIONS)
        return own_row(position, unit);
    return &bv_mini_house(position)->rows[formation];
}

/* Cavalry in column keeps its own pace, and gains no muskets. */
static const BvRowNumbers *arm_row(const BvPosition *position, int unit, BvMiniFormation formation)
{
    return bv_mini_arm(position, unit) == BV_ARM_INFANTRY ? bv_mini_row(position, unit, formation)
                                                          : own_row(position, unit);
}

int bv_mini_fire_dice(const BvPosition *position, int unit)
{
    return arm_row(position, unit, bv_mini_formation(position, unit))->fire;
}

int bv_mini_rate(const BvPosition *position, int unit, BvMiniFormation formation)
{
    return arm_row(position, unit, formation)->move;
}

static int sized(const BvPosition *position, int unit, int width)
{
    const int step = bv_mini_house(position)->size_step;
    return width * (100 + (bv_mini_entry(position, unit)->size - BV_MINI_MEDIUM) * step) / 100;
}

BvRect bv_mini_footprint_in(const BvPosition *position, int unit, const BvMiniStance *stance)
{
    const BvRowNumbers *row = bv_mini_row(position, unit, stance->formation);
    const double width = sized(position, unit, row->width);
    switch (stance->formation) {
    case BV_MINI_SKIRMISH:
        return bv_rect_at(stance->pose, stance->frontage, row->depth);
    case BV_MINI_GRANDE_BANDE: /* V4: any rectangle, of the same area */
        return bv_rect_at(stance->pose, stance->frontage, width * row->depth / stance->frontage);
    case BV_MINI_DEEP:
        return bv_rect_at(stance->pose, width / 2, row->depth * 2);
    default:
        return bv_rect_at(stance->pose, width, row->depth);
    }
}

BvRect bv_mini_footprint(const BvPosition *position, int unit)
{
    return bv_mini_footprint_in(position, unit, &bv_mini_unit(position, unit)->stance);
}

static void frontages_in(const BvPosition *position, int unit, BvMiniFormation formation,
                         int *least, int *most)
{
    const BvRowNumbers *row = bv_mini_row(position, unit, formation);
    const int width = MIN(sized(position, unit, row->width), BV_LONGEST);
    *least = formation == BV_MINI_SKIRMISH ? row->width : MIN(row->depth, width);
    *most = formation == BV_MINI_SKIRMISH ? MIN(2 * row->width, BV_LONGEST) : width;
}

void bv_mini_frontages(const BvPosition *position, int unit, int *least, int *most)
{
    frontages_in(position, unit, bv_mini_formation(position, unit), least, most);
}

BvMiniStance bv_mini_reformed(const BvPosition *position, int unit, BvMiniFormation formation)
{
    const BvRect before = bv_mini_footprint(position, unit);
    BvMiniStance stance = {bv_mini_pose(position, unit), 0, (gint16)formation};
    if (formation == BV_MINI_SKIRMISH || formation == BV_MINI_GRANDE_BANDE) {
        int least = 0;
        int most = 0;
        frontages_in(position, unit, formation, &least, &most);
        /* It grows no deeper than it was. */
        const double filled =
            most * bv_mini_row(position, unit, formation)->depth / (2 * before.half_depth);
        const int wanted =
            (int)MAX(2 * before.half_width, formation == BV_MINI_GRANDE_BANDE ? ceil(filled) : 0);
        stance.frontage = (gint16)CLAMP(wanted, least, most);
    }
    /* The front stays where it is. */
    const BvRect after = bv_mini_footprint_in(position, unit, &stance);
    stance.pose =
        bv_pose_step(stance.pose, stance.pose.facing, before.half_depth - after.half_depth);
    return stance;
}

gboolean bv_mini_is_weakened(const BvPosition *position, int unit)
{
    return bv_mini_unit(position, unit)->hits >= bv_mini_weakened_at(position->rules, unit);
}

gboolean bv_mini_is_formed(const BvPosition *position, int unit)
{
    const BvMiniFormation formation = bv_mini_formation(position, unit);
    return formation != BV_MINI_SKIRMISH && formation != BV_MINI_GRANDE_BANDE;
}

gboolean bv_mini_is_column(const BvPosition *position, int unit)
{
    const BvMiniFormation formation = bv_mini_formation(position, unit);
    return formation == BV_MINI_ATTACK_COLUMN || formation == BV_MINI_DIVISIONS ||
           formation == BV_MINI_DEEP;
}

gboolean bv_mini_is_independent(const BvPosition *position, int unit)
{
    return bv_mini_commander(position, bv_mini_entry(position, unit)->general)->rating == 0;
}

BvSet bv_mini_against(const BvPosition *position, int unit, BvMiniRole role)
{
    const BvMiniatures *mini = bv_mini(position);
    BvSet units = 0;
    for (int other = 0; other < mini->n_units; other++)
        if (mini->units[other].target == unit && mini->units[other].role == (gint8)role)
            units |= bv_mini_bit(other);
    return units;
}

gboolean bv_mini_is_engaged(const BvPosition *position, int unit)
{
    return bv_mini_unit(position, unit)->role == BV_MINI_ENGAGED ||
           bv_mini_against(position, unit, BV_MINI_ENGAGED) != 0;
}

BvSet bv_mini_combat_of(const BvPosition *position, int unit)
{
    BvSet units = bv_mini_bit(unit);
    for (BvSet before = 0; units != before;) {
        before = units;
        BV_MINI_EACH (other, position) {
            const BvMiniUnit *state = bv_mini_unit(position, other);
            if (state->role != BV_MINI_ENGAGED)
                continue;
            const BvSet pair = bv_mini_bit(other) | bv_mini_bit(state->target);
            units |= (units & pair) != 0 ? pair : 0;
        }
    }
    return units;
}

gboolean bv_mini_awaits_combat(const BvPosition *position, int unit)
{
    if (!bv_mini_is_engaged(position, unit))
        return FALSE;
    for (BvSet units = bv_mini_combat_of(position, unit); units != 0; units &= units - 1)
        if (bv_mini_is_marked(position, bv_mini_first(units), BV_MINI_FOUGHT))
            return FALSE;
    return TRUE;
}

int bv_mini_opponent(const BvPosition *position, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    if (state->role == BV_MINI_ENGAGED || state->role == BV_MINI_DECLARED)
        return state->target;
    const BvSet attackers = bv_mini_against(position, unit, BV_MINI_ENGAGED) |
                            bv_mini_against(position, unit, BV_MINI_DECLARED);
    for (BvSet units = attackers; units != 0; units &= units - 1)
        if (bv_mini_unit(position, bv_mini_first(units))->aspect == BV_ASPECT_FRONT)
            return bv_mini_first(units);
    return attackers != 0 ? bv_mini_first(attackers) : BV_NONE;
}

int bv_mini_general_with(const BvPosition *position, int unit)
{
    for (int general = bv_mini(position)->n_generals - 1; general >= 0; general--)
        if (bv_mini(position)->generals[general].attached == unit)
            return general;
    return BV_NONE;
}

int bv_mini_test_number(const BvPosition *position, int unit)
{
    return bv_mini_grade_test((BvGrade)bv_mini_entry(position, unit)->grade);
}

gboolean bv_mini_is_stray(const BvPosition *position, int unit)
{
    if (bv_mini_is_independent(position, unit))
        return FALSE;
    if (bv_mini_on_table(position))
        return bv_mini_is_marked(position, unit, BV_MINI_STRAY);
    const BvRect rect = bv_mini_footprint(position, unit);
    const BvPose general = bv_mini(position)->generals[bv_mini_entry(position, unit)->general].pose;
    return bv_rect_distance(&rect, bv_pose_xy(general)) > bv_mini_house(position)->command;
}

gboolean bv_mini_can_rally(const BvPosition *position, int unit)
{
    return bv_mini_unit(position, unit)->hits > bv_mini_house(position)->lasting_hits;
}

BvSet bv_mini_units_of(const BvPosition *position, int side)
{
    BvSet units = 0;
    BV_MINI_EACH_OF (unit, position, side)
        units |= bv_mini_bit(unit);
    return units;
}

BvSet bv_mini_units_under(const BvPosition *position, int general)
{
    BvSet units = 0;
    BV_MINI_EACH_UNDER (unit, position, general)
        units |= bv_mini_bit(unit);
    return units;
}

double bv_mini_enemy_gap(const BvPosition *position, int side, const BvRect *rect)
{
    const double radius = bv_rect_radius(rect);
    double least = G_MAXDOUBLE;
    BV_MINI_EACH_OF (enemy, position, bv_enemy(side)) {
        const BvRect other = bv_mini_footprint(position, enemy);
        if (bv_rect_distance(&other, rect->centre) - radius >= least)
            continue;
        const double gap = bv_rects_gap(rect, &other);
        least = MIN(least, gap);
    }
    return least;
}

BvMiniStrength bv_mini_strength(const BvPosition *position, int side)
{
    const BvMiniatures *mini = bv_mini(position);
    BvMiniStrength strength = {0};
    for (int unit = 0; unit < mini->n_units; unit++) {
        if (bv_mini_side(position, unit) != side)
            continue;
        strength.units++;
        if (mini->units[unit].where == BV_MINI_GONE)
            strength.routed++;
        else
            strength.weakened += bv_mini_is_weakened(position, unit);
    }
    strength.halves = 2 * strength.routed + strength.weakened;
    strength.break_point = (2 * strength.units * bv_mini_house(position)->break_point + 99) / 100;
    for (int hill = 0; hill < mini->n_hills; hill++)
        strength.hills += mini->hills[hill].holder == side;
    return strength;
}

int bv_mini_hills_to_win(const BvPosition *position)
{
    const int given = bv_mini_rules(position->rules)->hills_to_win;
    return given > 0 ? given : bv_mini_ground(position)->n_hills / 2 + 1;
}
