#include "kit/house.h"

#include "base/error.h"
#include "kit/measure.h"

const BvWords bv_grade_words = {
    .noun = N_("grade"),
    .list = (const BvWord[]){{"inferior", N_("inferior")},
                             {"regular", N_("regular")},
                             {"superior", N_("superior")},
                             {0}},
};

const BvWords bv_weapon_words = {
    .noun = N_("weapon"),
    .list =
        (const BvWord[]){
            {"muskets", N_("Musket")}, {"rifles", N_("Rifle")}, {"guns", N_("Gun")}, {0}},
};

const BvWords bv_house_row_words = {
    .noun = N_("formation"),
    .list = (const BvWord[]){{"line", N_("Line")},
                             {"attack-column", N_("Attack column")},
                             {"column-of-divisions", N_("Column of divisions")},
                             {"square", N_("Square")},
                             {"grande-bande", N_("Grande bande")},
                             {"skirmish", N_("Skirmish battalion")},
                             {"heavy-cavalry", N_("Heavy cavalry")},
                             {"light-cavalry", N_("Light cavalry")},
                             {"foot-battery", N_("Foot battery")},
                             {"horse-battery", N_("Horse battery")},
                             {0}},
};

#define LENGTH(id, type, member) BV_WORD(id, type, member, &bv_length_words)
#define DISTANCE(id, member) BV_WORD(id, BvHouse, member, &bv_inch_words)
#define DIE(id, member) BV_NUMBER(id, BvHouse, member, 2, 6)

static const BvField row_fields[] = {
    {LENGTH("move", BvRowNumbers, move), .label = N_("Move")},
    {BV_NUMBER("fire", BvRowNumbers, fire, 0, BV_MOST_BASE_DICE), .label = N_("Fire dice")},
    {BV_NUMBER("combat", BvRowNumbers, combat, 1, BV_MOST_BASE_DICE), .label = N_("Combat dice")},
    {BV_NUMBER("charge", BvRowNumbers, charge, 1, BV_MOST_BASE_DICE), .label = N_("Charging")},
    {LENGTH("width", BvRowNumbers, width), .label = N_("Width")},
    {LENGTH("depth", BvRowNumbers, depth), .label = N_("Depth")},
    {0},
};

static const BvField grade_fields[] = {
    {BV_NUMBER("weakened", BvGradeNumbers, weakened, 2, 20), .label = N_("Weakened at")},
    {BV_NUMBER("routed", BvGradeNumbers, routed, 2, 20), .label = N_("Routed at")},
    {0},
};

static const BvField weapon_fields[] = {
    {LENGTH("short", BvWeaponNumbers, short_range), .label = N_("Short range")},
    {LENGTH("long", BvWeaponNumbers, long_range), .label = N_("Long range")},
    {0},
};

const BvField bv_house_fields[] = {
    {DIE("hit-combat", hit_combat), .label = N_("A die hits in combat on")},
    {DIE("hit-short", hit_short), .label = N_("A die hits at short range on")},
    {DIE("hit-long", hit_long), .label = N_("A die hits at long range on")},
    {BV_NUMBER("arc", BvHouse, arc, 10, 80), .label = N_("Degrees of arc on either side")},
    {BV_NUMBER("size-step", BvHouse, size_step, 0, 50),
     .label = N_("Per cent narrower if small, or wider if large")},
    {BV_NUMBER("sidestep", BvHouse, sidestep, 100, 400),
     .label = N_("Per cent cost of moving sideways or back")},
    {DISTANCE("keep-off", keep_off), .label = N_("Only a charge comes nearer the enemy than")},
    {LENGTH("bridge", BvHouse, bridge), .label = N_("Width of a crossing at a bridge")},
    {LENGTH("village", BvHouse, village), .label = N_("Width of a village")},
    {DISTANCE("command", command), .label = N_("A general commands within")},
    {DISTANCE("general-move", general_move), .label = N_("A general moves")},
    {DISTANCE("attached", attached), .label = N_("A grand tactical move takes units within")},
    {DISTANCE("rout-reach", rout_reach), .label = N_("A rout gives a hit to friends within")},
    {BV_NUMBER("initiative", BvHouse, initiative, 0, 3),
     .label = N_("An inspiring army general adds, and an inept one takes")},
    {DIE("counter-charge", counter_charge), .label = N_("Cavalry counter-charges on")},
    {BV_NUMBER("rounds", BvHouse, rounds, 1, 6), .label = N_("Most rounds of a close combat")},
    {DIE("cavalry-pursuit", cavalry_pursuit), .label = N_("Cavalry pursues on")},
    {DIE("infantry-pursuit", infantry_pursuit), .label = N_("Infantry pursues on")},
    {DIE("rally", rally), .label = N_("A unit sheds a hit on")},
    {DISTANCE("rally-distance", rally_distance),
     .label = N_("To rally without a general, no enemy within")},
    {BV_NUMBER("lasting-hits", BvHouse, lasting_hits, 0, 20),
     .label = N_("Hits that are never shed")},
    {BV_NUMBER("general-falls", BvHouse, general_falls, 3, 13),
     .label = N_("A general falls, with two dice, on")},
    {BV_NUMBER("break-point", BvHouse, break_point, 10, 100),
     .label = N_("Per cent of its units at which an army breaks")},
    {BV_TABLE("formation", BvHouse, rows, row_fields, "id", &bv_house_row_words),
     .label = N_("Formations")},
    {BV_TABLE("grade", BvHouse, grades, grade_fields, "id", &bv_grade_words), .label = N_("Hits")},
    {BV_TABLE("weapon", BvHouse, weapons, weapon_fields, "id", &bv_weapon_words),
     .label = N_("Ranges")},
    {0},
};

int bv_house_source_fire(BvHouseRow row)
{
    static const int given[BV_N_HOUSE_ROWS] = {
        [BV_HOUSE_GRANDE_BANDE] = 3, [BV_HOUSE_SKIRMISH] = 2};
    return given[row];
}

gboolean bv_house_check(const BvHouse *house, const void **at_fault, GError **error)
{
    for (const BvGradeNumbers *at = house->grades; at < house->grades + BV_N_GRADES; at++) {
        if (at->weakened < at->routed)
            continue;
        *at_fault = &at->weakened;
        return BV_FAIL(error, BV_ERROR_FILE,
                       _("A unit must be weakened by fewer hits than rout it."));
    }
    for (const BvWeaponNumbers *at = house->weapons; at < house->weapons + BV_N_WEAPONS; at++) {
        if (at->short_range <= at->long_range)
            continue;
        *at_fault = &at->short_range;
        return BV_FAIL(error, BV_ERROR_FILE, _("A short range cannot be more than the long one."));
    }
    return TRUE;
}
