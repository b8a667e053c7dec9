/* A campaign's battle under these rules: its picks become an order of battle, and the outcome goes
 * back through C8.5. A save holds only the briefing, so what it gives here must not change. */
#include <string.h>

#include "games/miniatures/steps.h"

#define TABLE_WIDTH (72 * BV_INCH)
#define TABLE_DEPTH (48 * BV_INCH)
#define DEPLOYMENT (12 * BV_INCH)
#define BRIGADE_UNITS 4
#define MOST_BRIGADES (BV_MINI_MAX_BRIGADES / 2)
#define BRIGADES_ABREAST 5
#define BRIGADE_FRONT (13 * BV_INCH)

static BvMiniKind kind_of(const BvTroop *troop)
{
    if (troop->arm == BV_ARM_CAVALRY)
        return bv_troop_is(troop, BV_CLASS_LIGHT) ? BV_MINI_LIGHT_CAVALRY : BV_MINI_HEAVY_CAVALRY;
    if (troop->arm == BV_ARM_ARTILLERY)
        return bv_troop_is(troop, BV_CLASS_HORSE) ? BV_MINI_HORSE_BATTERY : BV_MINI_FOOT_BATTERY;
    return BV_MINI_INFANTRY;
}

static BvGrade grade_of(const BvTroop *troop)
{
    if (bv_troop_is(troop, BV_CLASS_GUARD) || troop->flags_ignored > 0)
        return BV_GRADE_SUPERIOR;
    return troop->retreat > 1 ? BV_GRADE_INFERIOR : BV_GRADE_REGULAR;
}

static int traits_of(const BvTroop *troop)
{
    if (troop->arm != BV_ARM_INFANTRY)
        return 0;
    const gboolean rifles = troop->values[BV_EDITION_BLOCKS].range > 2;
    return (bv_troop_is(troop, BV_CLASS_LIGHT) ? 1 << BV_MINI_LIGHT : 0) |
           (rifles ? 1 << BV_MINI_RIFLED : 0) |
           (grade_of(troop) != BV_GRADE_INFERIOR ? 1 << BV_MINI_SCREENED : 0);
}

static void list_types(BvMiniRules *rules)
{
    const BvTheatre *theatre = &rules->fight.theatre;
    rules->n_types = theatre->n_troops;
    for (int i = 0; i < theatre->n_troops; i++) {
        const BvTroop *troop = &theatre->troops[i];
        rules->types[i] =
            (BvMiniType){troop->id,     troop->name,           troop->short_name, NULL,
                         troop->nation, (gint8)kind_of(troop), BV_MINI_MEDIUM,    traits_of(troop)};
    }
}

static const char *own_name(const BvTheatre *theatre, const BvUnit *unit)
{
    return unit->name != BV_NONE ? theatre->names[unit->name].text : NULL;
}

static void list_units(BvMiniRules *rules, int side, int counts[BV_N_ARMS])
{
    const BvTheatre *theatre = &rules->fight.theatre;
    const BvBriefing *briefing = &rules->fight.briefing;
    const int first = rules->n_units;
    for (int i = 0; i < briefing->n_units && rules->n_units - first < BV_MAX_SIDE_UNITS; i++) {
        const BvUnit *unit = &briefing->units[i];
        const BvTroop *troop = &theatre->troops[unit->troop];
        if (unit->side != side || troop->arm == BV_ARM_LEADER)
            continue;
        const gboolean whole = unit->strength >= troop->values[theatre->edition].strength;
        rules->units[rules->n_units++] = (BvMiniEntry){
            .name = own_name(theatre, unit),
            .type = unit->troop,
            .grade = (gint8)grade_of(troop),
            .formation = BV_NONE,
            .side = (gint8)side,
            .size = whole ? BV_MINI_MEDIUM : BV_MINI_SMALL,
            .number = (gint16)(i + 1),
        };
        counts[troop->arm]++;
    }
}

/* From the middle outwards, and then in a second and a third line. */
static BvPose brigade_place(int side, int index, int count)
{
    const int file = index % BRIGADES_ABREAST;
    const int abreast = MIN(count - index + file, BRIGADES_ABREAST);
    const int out = (file + 1) / 2 * (file % 2 == 1 ? 1 : -1);
    const double steps = out - (abreast % 2 == 0 ? 0.5 : 0);
    const double in = index < BRIGADES_ABREAST ? DEPLOYMENT - 4 * BV_INCH : BV_INCH;
    const BvPose pose = bv_pose_at((BvXY){TABLE_WIDTH / 2.0 + steps * BRIGADE_FRONT, in}, 0);
    return bv_pose_swing(pose, (BvXY){TABLE_WIDTH / 2.0, TABLE_DEPTH / 2.0}, 180 * side);
}

/* Leaders are inspiring. They take the brigades in order, and one left over takes the army. */
static void give_commands(BvMiniRules *rules, int side, int first)
{
    const BvTheatre *theatre = &rules->fight.theatre;
    const BvBriefing *briefing = &rules->fight.briefing;
    int next = first;
    for (int i = 0; i < briefing->n_units && next <= rules->n_generals; i++) {
        const BvUnit *unit = &briefing->units[i];
        if (unit->side != side || bv_unit_arm(theatre, unit) != BV_ARM_LEADER)
            continue;
        BvMiniCommander *general = &rules->generals[next < rules->n_generals ? next : side];
        general->name =
            unit->name != BV_NONE ? own_name(theatre, unit) : bv_troop_name(theatre, unit->troop);
        general->rating = 4;
        general->leader = (gint16)(i + 1);
        next++;
    }
}

static void list_army(BvMiniRules *rules, int side)
{
    int counts[BV_N_ARMS] = {0};
    const int first_unit = rules->n_units;
    const int first = rules->n_generals;
    list_units(rules, side, counts);
    const int size = MAX(BRIGADE_UNITS, (rules->n_units - first_unit) / (MOST_BRIGADES - 2) + 1);
    const int foot = (counts[BV_ARM_INFANTRY] + size - 1) / size;
    const int horse = (counts[BV_ARM_CAVALRY] + size - 1) / size;
    const int total = MAX(foot + horse, 1);
    for (int i = 0; i < total; i++)
        bv_mini_list_general(rules, (BvMiniCommander){.letter = (char)('A' + first - 2 + i),
                                                      .side = (gint8)side,
                                                      .rating = 3,
                                                      .pose = brigade_place(side, i, total)});
    int seen[BV_N_ARMS] = {0};
    for (BvMiniEntry *at = rules->units + first_unit; at < rules->units + rules->n_units; at++) {
        const BvArm arm = bv_mini_type_arm(&rules->types[at->type]);
        const int nth = seen[arm]++;
        int brigade = nth % (foot > 0 ? foot : total);
        if (arm != BV_ARM_ARTILLERY && counts[arm] > 0)
            brigade = arm == BV_ARM_INFANTRY ? nth * foot / counts[arm]
                                             : foot + nth * horse / counts[arm];
        at->general = (gint8)(first + brigade);
    }
    give_commands(rules, side, first);
}

void bv_mini_adopt(BvRules *base, const BvRules *parent, const BvBriefing *briefing)
{
    BvMiniRules *rules = (BvMiniRules *)base;
    bv_fight_adopt(base, parent, briefing);
    rules->in_campaign = TRUE;
    rules->on_table = (gint8)(base->game == &bv_table_miniatures_game);
    rules->turns = 12;
    rules->first_hour = 12;
    rules->turn_minutes = 30;
    rules->deployment = DEPLOYMENT;
    rules->ground.width = TABLE_WIDTH;
    rules->ground.depth = TABLE_DEPTH;
    for (int side = 0; side < 2; side++) {
        rules->armies[side].rating = 3;
        rules->armies[side].pose =
            bv_pose_step(brigade_place(side, 0, 1), 180 * side, -6 * BV_INCH);
    }
    list_types(rules);
    bv_mini_list_armies(rules);
    list_army(rules, 0);
    list_army(rules, 1);
}

void bv_mini_outcome(const BvPosition *position, BvOutcome *outcome)
{
    const BvMiniatures *mini = bv_mini(position);
    const BvTheatre *theatre = bv_theatre(position->rules);
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    int halves[BV_MAX_UNITS] = {0};
    for (int unit = 0; unit < mini->n_units; unit++)
        halves[bv_mini_number(position, unit) - 1] =
            mini->units[unit].where == BV_MINI_GONE ? 2 : bv_mini_is_weakened(position, unit);
    for (int general = 0; general < mini->n_generals; general++) {
        const int leader = bv_mini_commander(position, general)->leader;
        if (leader > 0 && mini->generals[general].fallen > 0)
            halves[leader - 1] = 2;
    }

    const gboolean rout = mini->ending == BV_MINI_BY_BREAKING && mini->winner != BV_NONE;
    memset(outcome, 0, sizeof *outcome);
    outcome->winner = mini->winner;
    outcome->scale = BV_EDITION_FIGURES;
    outcome->ending = rout ? BV_ENDING_ROUT : BV_ENDING_NAMED;
    outcome->pursuit = rout ? BV_PURSUIT_ROLL : BV_PURSUIT_NONE;
    for (int hill = 0; hill < mini->n_hills; hill++) {
        const int holder = mini->hills[hill].holder;
        if (holder != BV_NONE && holder != bv_mini_ground(position)->hills[hill].holder)
            outcome->sides[holder].captured++;
    }
    for (int i = 0; i < briefing->n_units; i++)
        outcome->fates[i] = bv_unit_fate_by_halves(theatre, &briefing->units[i], halves[i]);
}
