/* Turning picks into numbered units, and the briefing for the fight (C1.2, C6.1, C6.2). */
#include <string.h>

#include "games/campaign/steps.h"

static int count_added(const BvEncounter *encounter, int side)
{
    int count = 0;
    for (int i = 0; i < encounter->n_added; i++)
        count += encounter->added[i].side == side;
    return count;
}

int bv_campaign_units(const BvPosition *position, int side)
{
    return totals_of(position, side, BV_IN_PICKS).sp + count_added(encounter_of(position), side);
}

typedef struct {
    const BvTheatre *theatre;
    BvBriefing *briefing;
    int side;
    int room[2]; /* for units, and for leaders */
} Roster;

static void enlist(Roster *roster, int troop, int name, BvOrigin origin, int count)
{
    const BvTroop *type = &roster->theatre->troops[troop];
    int *room = &roster->room[type->arm == BV_ARM_LEADER];
    for (; count > 0 && *room > 0; count--, (*room)--) {
        roster->briefing->units[roster->briefing->n_units++] = (BvUnit){
            .side = (gint8)roster->side,
            .troop = (gint8)troop,
            .strength = type->values[roster->theatre->edition].strength,
            .origin = (gint8)origin,
            .name = (gint16)name,
        };
    }
}

static int compare_units(const BvTheatre *theatre, const BvUnit *a, const BvUnit *b)
{
    if (bv_unit_arm(theatre, a) != bv_unit_arm(theatre, b))
        return (int)bv_unit_arm(theatre, a) - (int)bv_unit_arm(theatre, b);
    if (a->troop != b->troop)
        return a->troop - b->troop;
    return a->origin != b->origin ? a->origin - b->origin : a->name - b->name;
}

static void list_units(const BvPosition *position, int side, BvBriefing *briefing)
{
    const BvCampaignRules *rules = rules_of(position);
    const BvEncounter *encounter = encounter_of(position);
    const BvPool *pool = pool_of(position, side);
    Roster roster = {&rules->theatre, briefing, side, {BV_MAX_SIDE_UNITS, BV_MAX_SIDE_LEADERS}};
    const int first = briefing->n_units;

    for (int horse = 0; horse < 2; horse++) {
        const int guns = bv_theatre_artillery(&rules->theatre, rules->armies[side].nation, horse);
        if (guns != BV_NONE)
            enlist(&roster, guns, BV_NONE, BV_ORIGIN_ARTILLERY,
                   horse ? encounter->sides[side].horse : encounter->sides[side].foot);
    }
    for (const BvUnit *unit = encounter->added; unit < encounter->added + encounter->n_added;
         unit++)
        enlist(&roster, unit->troop, BV_NONE, unit->origin, unit->side == side);
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        enlist(&roster, bv_chit_troop(stack->chit), bv_chit_name(stack->chit), BV_ORIGIN_POOL,
               stack->count[BV_IN_PICKS] * MAX(bv_chit_sp(stack->chit), 1));

    /* An insertion sort: the lists are short, and it needs no memory. */
    BvUnit *units = briefing->units;
    for (int i = first + 1; i < briefing->n_units; i++) {
        const BvUnit unit = units[i];
        int at = i;
        for (; at > first && compare_units(&rules->theatre, &units[at - 1], &unit) > 0; at--)
            units[at] = units[at - 1];
        units[at] = unit;
    }
}

/* The last pick of this size (0 for a leader), infantry if there is a choice; or BV_NONE. */
static BvChit spare_pick(const BvPosition *position, int side, int sp)
{
    const BvPool *pool = pool_of(position, side);
    BvChit spare = BV_NONE;
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        if (stack->count[BV_IN_PICKS] > 0 && bv_chit_sp(stack->chit) == sp &&
            (spare == BV_NONE ||
             bv_chit_arm(position->rules, stack->chit) <= bv_chit_arm(position->rules, spare)))
            spare = stack->chit;
    return spare;
}

static void send_back(BvPosition *position, int side, int sp, int count)
{
    for (; count > 0; count--) {
        const BvChit chit = spare_pick(position, side, sp);
        bv_pool_move(pool_of(position, side), chit, BV_IN_PICKS, BV_IN_POOL);
        BV_EMIT(position, BV_EV_NO_ROOM, side, chit, BV_MAX_SIDE_UNITS, BV_MAX_SIDE_LEADERS);
    }
}

/* As little as possible stays behind. */
static void send_back_excess(BvPosition *position, int side)
{
    const BvEncounterSide *own = &encounter_of(position)->sides[side];
    const BvPool *pool = pool_of(position, side);
    BvShape picks = {0};
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        picks.of[bv_chit_sp(stack->chit)] += stack->count[BV_IN_PICKS];
    send_back(position, side, 0, picks.of[0] - BV_MAX_SIDE_LEADERS);

    const int units = bv_campaign_units(position, side) + own->foot + own->horse;
    int excess = bv_shape_cover(&picks, MAX(units - BV_MAX_SIDE_UNITS, 0));
    for (int sp = 4; sp >= 1; sp /= 2) {
        const int count = MIN(picks.of[sp], excess / sp);
        send_back(position, side, sp, count);
        excess -= count * sp;
    }
}

/* When the armies form up anew, a unit that the umpire weakened stays so. `place` is its place
 * among the units just like it. */
static void keep_strength(const BvTheatre *theatre, const BvUnit *old, int place,
                          BvBriefing *briefing)
{
    for (BvUnit *unit = briefing->units; unit < briefing->units + briefing->n_units; unit++)
        if (unit->side == old->side && compare_units(theatre, unit, old) == 0 && place-- == 0)
            unit->strength = old->strength;
}

void bv_campaign_form_up(BvPosition *position)
{
    const BvTheatre *theatre = bv_theatre(position->rules);
    BvEncounter *encounter = encounter_of(position);
    send_back_excess(position, 0);
    send_back_excess(position, 1);
    const int n_old = encounter->n_units;
    encounter->n_units = 0;

    BvBriefing briefing;
    bv_campaign_brief(position, &briefing);
    for (int i = 0, place = 0; i < n_old; i++) {
        const BvUnit *old = &encounter->units[i].unit;
        const BvUnit *previous = &encounter->units[MAX(i - 1, 0)].unit;
        const gboolean twin =
            i > 0 && previous->side == old->side && compare_units(theatre, previous, old) == 0;
        place = twin ? place + 1 : 0;
        keep_strength(theatre, old, place, &briefing);
    }
    memset(encounter->units, 0, sizeof encounter->units);
    for (; encounter->n_units < briefing.n_units; encounter->n_units++)
        encounter->units[encounter->n_units].unit = briefing.units[encounter->n_units];
    BV_EMIT(position, BV_EV_FORMED_UP, 0, bv_battle_units(theatre, &briefing, 0), 1,
            bv_battle_units(theatre, &briefing, 1), briefing.length);
}

static BvGround ground_of(const BvCell *cell)
{
    if (cell->result == BV_RESULT_MEETING)
        return BV_GROUND_MEETING;
    if (cell->advantage == BV_NONE)
        return BV_GROUND_NO_ADVANTAGE;
    return cell->advantage == cell->attacker ? BV_GROUND_ATTACKER_ADVANTAGE
                                             : BV_GROUND_DEFENDER_ADVANTAGE;
}

static void brief_field(const BvPosition *position, BvBriefing *briefing)
{
    const BvEncounter *encounter = encounter_of(position);
    const BvTerrainCount *terrain = &rules_of(position)->terrain[ground_of(&encounter->cell)];
    briefing->terrain_least = (gint16)MAX(terrain->hexes - terrain->spread, 0);
    briefing->terrain_most = (gint16)(terrain->hexes + terrain->spread);
    briefing->river = briefing->kind == BV_FIGHT_MEETING ? BV_RIVER_ONE_IN_SIX : BV_RIVER_NO;
    briefing->n_maps = encounter->n_maps;
    briefing->maps[0] = encounter->maps[0];

    const gint8 holder = encounter->cell.advantage;
    if (holder == BV_NONE)
        return;
    if (encounter->bought & 1 << BV_PURCHASE_RIVER)
        briefing->river = BV_RIVER_YES;
    if (encounter->bought & 1 << BV_PURCHASE_BASELINE)
        briefing->chooses_baseline = holder;
    if (encounter->bought & 1 << BV_PURCHASE_SET_UP)
        briefing->sets_up_first = (gint8)bv_enemy(holder);
}

void bv_campaign_brief(const BvPosition *position, BvBriefing *briefing)
{
    const BvCampaignRules *rules = rules_of(position);
    const BvEncounter *encounter = encounter_of(position);
    memset(briefing, 0, sizeof *briefing);
    bv_fields_init(bv_briefing_fields, briefing);
    briefing->attacker = encounter->cell.attacker;
    briefing->mix = bv_campaign_area(position)->mix;
    if (!bv_encounter_is_battle(encounter)) {
        briefing->kind = BV_FIGHT_SKIRMISH;
        briefing->scenario = encounter->scenario;
        return;
    }

    briefing->kind =
        encounter->cell.result == BV_RESULT_STANDARD ? BV_FIGHT_STANDARD : BV_FIGHT_MEETING;
    brief_field(position, briefing);
    for (const BvEventRolled *rolled = encounter->events;
         rolled < encounter->events + encounter->n_events; rolled++) {
        const BvEffect effect = bv_campaign_table_event(rules, rolled->side, rolled->roll)->effect;
        if (effect == BV_EFFECT_COURIER)
            briefing->sides[bv_enemy(rolled->side)].couriers++;
        else if (effect == BV_EFFECT_RECONNAISSANCE)
            briefing->sides[rolled->side].shifts++;
    }

    for (; briefing->n_units < encounter->n_units; briefing->n_units++)
        briefing->units[briefing->n_units] = encounter->units[briefing->n_units].unit;
    for (int side = 0; side < 2 && encounter->n_units == 0; side++)
        list_units(position, side, briefing);
    const int units = bv_battle_units(&rules->theatre, briefing, 0) +
                      bv_battle_units(&rules->theatre, briefing, 1);
    briefing->length = (gint16)(MAX(units, rules->numbers.least_length) + encounter->extra_length);
}
