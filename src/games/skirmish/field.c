/* The objectives and the edges (S9-S11). */
#include "games/skirmish/steps.h"

static gboolean has_prizes(const BvPosition *position)
{
    return bv_skirmish_scenario(position) == BV_SCENARIO_PATROLS;
}

/* Fewer than the scenario's, if the map has no room for them all. */
static int wanted(const BvPosition *position, BvHexes *sites)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const int placed = bv_hexes_count(skirmish->objectives);
    int count = bv_skirmish_terms(position)->goal;
    for (*sites = 0; count > placed; count--) {
        *sites = bv_skirmish_sites(&skirmish->map, bv_skirmish_scenario(position),
                                   skirmish->objectives, count);
        if (*sites != 0)
            break;
    }
    return count;
}

BvHexes bv_skirmish_objective_sites(const BvPosition *position)
{
    BvHexes sites = 0;
    wanted(position, &sites);
    return sites;
}

/* `lead` sets up first. */
static void settle_edges(BvPosition *position, int lead)
{
    const int first = bv_skirmish_rules(position->rules)->first;
    const gboolean equal = bv_skirmish_part(position, lead) == BV_SK_EQUAL;
    skirmish_of(position)->first = (gint8)(first != BV_NONE ? first
                                           : equal          ? bv_enemy(lead)
                                                            : lead);
    bv_skirmish_begin_placing(position);
}

static void begin_edges(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    if (has_prizes(position)) {
        BV_EACH_HEX (hex, skirmish->objectives)
            if (skirmish->n_prizes < BV_MAX_OBJECTIVES)
                skirmish->prizes[skirmish->n_prizes++].hex = (gint8)hex;
        skirmish->objectives = 0;
    }
    if (skirmish->west != BV_NONE)
        settle_edges(position, skirmish->west);
    else
        bv_step_go(position, BV_SK_AT_EDGE_ROLL, BV_NONE, 0);
}

void bv_skirmish_begin_field(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const BvScenarioId scenario = bv_skirmish_scenario(position);
    const BvHexes *terrain = skirmish->map.of;
    if (skirmish->objectives == 0 && scenario == BV_SCENARIO_SUPPLY_LINE)
        skirmish->objectives = terrain[BV_TERRAIN_BRIDGE] | terrain[BV_TERRAIN_FORD];
    else if (skirmish->objectives == 0 && scenario == BV_SCENARIO_BRIDGE)
        skirmish->objectives = terrain[BV_TERRAIN_BRIDGE];
    if (skirmish->objectives == 0 && scenario <= BV_SCENARIO_PATROLS &&
        bv_skirmish_objective_sites(position) != 0)
        bv_step_go(position, BV_SK_AT_OBJECTIVE_ROLL, BV_NONE, 0);
    else
        begin_edges(position);
}

static void ask_roll_off(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_SK_ROLL, &bv_d6, 2);
    question->sides = BV_BOTH_SIDES;
}

/* The higher goes on to the next step; a tie is rolled again. */
static void apply_roll_off(BvPosition *position, const BvAction *roll)
{
    const int winner = roll->args[0] == roll->args[1] ? BV_NONE : roll->args[1] > roll->args[0];
    BV_EMIT(position, BV_SK_EV_ROLLED_OFF, 0, roll->args[0], 1, roll->args[1], winner);
    if (winner != BV_NONE)
        bv_step_go(position, (int)bv_skirmish_step(position) + 1, winner, 0);
}

static char *prompt_objective_roll(const BvPosition *position)
{
    return g_strdup_printf(_("Who places first: a die for %s, then one for %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

const BvStepKind bv_sk_objective_roll = {
    .id = "objective-roll",
    .ask = ask_roll_off,
    .prompt = prompt_objective_roll,
    .apply = apply_roll_off,
};

static void apply_objective(BvPosition *position, const BvAction *action)
{
    skirmish_of(position)->objectives |= bv_hex_bit(action->args[0]);
    BV_EMIT(position, has_prizes(position) ? BV_SK_EV_PRIZE : BV_SK_EV_OBJECTIVE, action->side,
            action->args[0]);
    bv_step_go(position, BV_SK_AT_OBJECTIVE, bv_enemy(action->side), 0);
}

static gboolean run_objective(BvPosition *position)
{
    const BvHexes sites = bv_skirmish_objective_sites(position);
    if (sites == 0)
        begin_edges(position);
    else if (bv_hexes_count(sites) == 1)
        apply_objective(position,
                        &BV_ACTION(acting(position), BV_SK_OBJECTIVE, bv_hexes_first(sites)));
    return bv_hexes_count(sites) <= 1;
}

static char *prompt_objective(const BvPosition *position)
{
    BvHexes sites = 0;
    return g_strdup_printf(has_prizes(position) ? _("%s to place prize %d of %d")
                                                : _("%s to place objective %d of %d"),
                           acting_name(position),
                           bv_hexes_count(skirmish_of(position)->objectives) + 1,
                           wanted(position, &sites));
}

static BvVerdict judge_objective(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const char *rule = bv_scenario_rule(bv_skirmish_scenario(position));
    const BvHexes sites = bv_skirmish_objective_sites(position);
    const BvHexes features = bv_map_covered(&skirmish->map) | bv_map_fortified(&skirmish->map);
    const int hex = action->args[0];
    const int row = bv_grid.row[hex];
    const BvHexes section =
        bv_section_interior(g_bit_nth_lsf(bv_hex_sections(hex, BV_SOUTH), -1), BV_SOUTH);
    if (bv_hexes_has(sites, hex))
        return BV_ALLOWED;
    if (!bv_hexes_has(skirmish->board.passable, hex))
        return BV_REFUSE(why, rule, _("Nothing is placed on impassable terrain."));
    if (has_prizes(position) &&
        !bv_hexes_has(bv_section_interior(BV_CENTRE, BV_SOUTH) & bv_rows(BV_SOUTH, 2, 8), hex))
        return BV_REFUSE(why, rule,
                         _("A prize lies wholly in the middle section, and not on an edge."));
    if (!bv_hexes_has(section, hex))
        return BV_REFUSE(why, rule, _("No objective stands on a section line."));
    if ((skirmish->objectives & (bv_grid.rows[row] | bv_grid.around[hex])) != 0)
        return BV_REFUSE(why, rule, _("No two may share a row, or be adjacent."));
    if (!has_prizes(position) && bv_hexes_count(skirmish->objectives & section) >= 3)
        return BV_REFUSE(why, rule, _("A section holds at most three objectives."));
    if (!bv_hexes_has(features, hex) && (sites & features) != 0)
        return BV_REFUSE(why, rule,
                         _("It cannot go on open ground while a terrain hex is free for it."));
    return BV_REFUSE(why, rule, _("That would leave a later one no legal hex."));
}

static void offer_objective(const BvPosition *position, int side, BvOffers *offers)
{
    BV_EACH_HEX (hex, bv_skirmish_objective_sites(position))
        bv_offers_add(offers, &BV_ACTION(side, BV_SK_OBJECTIVE, hex));
}

const BvStepKind bv_sk_objective = {
    .id = "objective",
    .verbs = VERB(OBJECTIVE),
    .run = run_objective,
    .prompt = prompt_objective,
    .judge = judge_objective,
    .offer = offer_objective,
    .apply = apply_objective,
};

static char *prompt_edge_roll(const BvPosition *position)
{
    return g_strdup_printf(_("Who picks an edge: a die for %s, then one for %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

const BvStepKind bv_sk_edge_roll = {
    .id = "edge-roll",
    .ask = ask_roll_off,
    .prompt = prompt_edge_roll,
    .apply = apply_roll_off,
};

static char *prompt_edge(const BvPosition *position)
{
    return g_strdup_printf(_("%s to pick their edge"), acting_name(position));
}

static void offer_edge(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_EDGE, BV_WEST_EDGE));
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_EDGE, BV_EAST_EDGE));
}

static void apply_edge(BvPosition *position, const BvAction *action)
{
    skirmish_of(position)->west =
        (gint8)(action->args[0] == BV_WEST_EDGE ? action->side : bv_enemy(action->side));
    BV_EMIT(position, BV_SK_EV_EDGE, action->side, action->args[0]);
    settle_edges(position, action->side);
}

const BvStepKind bv_sk_edge = {
    .id = "edge",
    .verbs = VERB(EDGE),
    .prompt = prompt_edge,
    .offer = offer_edge,
    .apply = apply_edge,
};
