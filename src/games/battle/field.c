/* The field: its map, the baselines and the objectives (C6.2-C6.5). */
#include "games/battle/steps.h"
#include "kit/map-draw.h"
#include "kit/objectives.h"

static void begin_shifts(BvPosition *position, int side)
{
    bv_step_go(position, BV_AT_SHIFT, side, bv_fight_briefing(position->rules)->sides[side].shifts);
}

gboolean bv_battle_lacks_objectives(const BvPosition *position, int side)
{
    return bv_battle_has_objectives(position->rules, side) &&
           bv_hexes_count(battle_of(position)->sides[side].objectives) < BV_OBJECTIVES &&
           bv_battle_objective_sites(position, side) != 0;
}

static void next_objective(BvPosition *position)
{
    const gboolean lacks[2] = {bv_battle_lacks_objectives(position, 0),
                               bv_battle_lacks_objectives(position, 1)};
    if (lacks[0] && lacks[1])
        bv_step_go(position, BV_AT_OBJECTIVE_ROLL, BV_NONE, 0);
    else if (lacks[0] || lacks[1])
        bv_step_go(position, BV_AT_OBJECTIVE, lacks[1], 0);
    else
        begin_shifts(position, leading_side(position));
}

/* C6.9. `chooser` chose the baseline. */
static void settle_baselines(BvPosition *position, int chooser)
{
    const int first = bv_battle_rules(position->rules)->first;
    const int attacker = bv_fight_briefing(position->rules)->attacker;
    const int usual = attacker != BV_NONE ? attacker : bv_enemy(chooser);
    battle_of(position)->first = (gint8)(first != BV_NONE ? first : usual);
    next_objective(position);
}

static void begin_baselines(BvPosition *position)
{
    const int bought = bv_fight_briefing(position->rules)->chooses_baseline;
    if (battle_of(position)->south != BV_NONE)
        settle_baselines(position, battle_of(position)->south);
    else
        bv_step_go(position, bought != BV_NONE ? BV_AT_BASELINE : BV_AT_BASELINE_ROLL, bought, 0);
}

void bv_battle_begin_field(BvPosition *position)
{
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    if (briefing->terrain_most > 0 || briefing->river != BV_RIVER_NO)
        bv_step_go(position, BV_AT_MAP, BV_NONE, 0);
    else
        begin_baselines(position);
}

static void ask_map(const BvPosition *position, BvQuestion *question)
{
    bv_map_draw_ask(question, BV_ACT_MAP, BV_BOTH_SIDES);
}

static void apply_map(BvPosition *position, const BvAction *action)
{
    bv_map_generate(&battle_of(position)->map, bv_fight_briefing(position->rules), action->args[0]);
    bv_board_derive(position);
    begin_baselines(position);
}

const BvStepKind bv_at_map = BV_MAP_DRAW_STEP(ask_map, apply_map);

void bv_battle_ask_scouting(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_d6, 2);
    question->sides = BV_BOTH_SIDES;
}

int bv_battle_scout(BvPosition *position, const BvAction *roll)
{
    const int scout = battle_of(position)->scout;
    const int lead = roll->args[0] + (scout == 0) - roll->args[1] - (scout == 1);
    const int winner = lead == 0 ? BV_NONE : lead < 0;
    BV_EMIT(position, BV_NEWS_SCOUTED, roll->args[0], roll->args[1], scout, winner);
    return winner;
}

static char *prompt_baseline_roll(const BvPosition *position)
{
    return g_strdup_printf(_("Scouting for the baseline: a die for %s, then one for %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

static void apply_baseline_roll(BvPosition *position, const BvAction *roll)
{
    const int winner = bv_battle_scout(position, roll);
    if (winner != BV_NONE)
        bv_step_go(position, BV_AT_BASELINE, winner, 0);
}

const BvStepKind bv_at_baseline_roll = {
    .id = "baseline-roll",
    .ask = bv_battle_ask_scouting,
    .prompt = prompt_baseline_roll,
    .apply = apply_baseline_roll,
};

static char *prompt_baseline(const BvPosition *position)
{
    return g_strdup_printf(_("%s to choose their baseline"), acting_name(position));
}

static void offer_baseline(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_BASELINE, BV_SOUTH));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_BASELINE, BV_NORTH));
}

static void apply_baseline(BvPosition *position, const BvAction *action)
{
    battle_of(position)->south =
        (gint8)(action->args[0] == BV_SOUTH ? action->side : bv_enemy(action->side));
    BV_EMIT(position, BV_NEWS_BASELINE, action->side, action->args[0]);
    settle_baselines(position, action->side);
}

const BvStepKind bv_at_baseline = {
    .id = "baseline",
    .verbs = VERB(BASELINE),
    .prompt = prompt_baseline,
    .offer = offer_baseline,
    .apply = apply_baseline,
};

static char *prompt_objective_roll(const BvPosition *position)
{
    return g_strdup_printf(_("Scouting for the next objective: a die for %s, then one for %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

static void apply_objective_roll(BvPosition *position, const BvAction *roll)
{
    const int winner = bv_battle_scout(position, roll);
    if (winner != BV_NONE)
        bv_step_go(position, BV_AT_OBJECTIVE, bv_enemy(winner), 0);
}

const BvStepKind bv_at_objective_roll = {
    .id = "objective-roll",
    .ask = bv_battle_ask_scouting,
    .prompt = prompt_objective_roll,
    .apply = apply_objective_roll,
};

BvHexes bv_battle_objective_sites(const BvPosition *position, int side)
{
    const BvBattle *battle = battle_of(position);
    return bv_objective_sites(&battle->map, bv_battle_baseline(battle, side),
                              battle->sides[side].objectives,
                              bv_fight_briefing(position->rules)->kind == BV_FIGHT_STANDARD) &
           ~battle->sides[bv_enemy(side)].objectives;
}

static char *prompt_objective(const BvPosition *position)
{
    const int placed = bv_hexes_count(battle_of(position)->sides[acting(position)].objectives);
    return g_strdup_printf(_("%s to place objective %d of 3"), acting_name(position), placed + 1);
}

static BvVerdict judge_objective(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBattle *battle = battle_of(position);
    const BvBaseline baseline = bv_battle_baseline(battle, action->side);
    const BvHexes placed = battle->sides[action->side].objectives;
    const int hex = action->args[0];
    const guint sections = bv_hex_sections(hex, baseline);
    const BvHexes section = bv_section_interior(g_bit_nth_lsf(sections, -1), baseline);
    const BvHexes sites = bv_battle_objective_sites(position, action->side);
    const BvHexes features = bv_map_covered(&battle->map) | battle->board.fortified;
    if (bv_hexes_has(sites, hex))
        return BV_ALLOWED;
    if (!bv_hexes_has(bv_rows(baseline, 2, 4) & ~bv_grid.edge, hex))
        return BV_REFUSE(why, "C6.4",
                         _("An objective stands in its owner’s rows 2 to 4, and not on an edge."));
    if (!bv_hexes_has(section, hex) || (placed & section) != 0)
        return BV_REFUSE(why, "C6.4", _("One objective lies wholly inside each section."));
    if (bv_hexes_has(bv_objective_barred(&battle->map), hex))
        return BV_REFUSE(why, "C6.4", _("No objective stands on marsh, rugged hill or river."));
    if (bv_fight_briefing(position->rules)->kind == BV_FIGHT_STANDARD &&
        (placed & bv_grid.rows[bv_grid.row[hex]]) != 0)
        return BV_REFUSE(why, "C6.4", _("No two objectives stand in one row."));
    if (!bv_hexes_has(features, hex) && (sites & section & features) != 0)
        return BV_REFUSE(why, "C6.4", _("This section has terrain that the objective must go on."));
    return BV_REFUSE(why, "C6.4", _("That would leave a later objective no legal hex."));
}

static void offer_objective(const BvPosition *position, int side, BvOffers *offers)
{
    BV_EACH_HEX (hex, bv_battle_objective_sites(position, side))
        bv_offers_add(offers, &BV_ACTION(side, BV_ACT_OBJECTIVE, hex));
}

static void apply_objective(BvPosition *position, const BvAction *action)
{
    battle_of(position)->sides[action->side].objectives |= bv_hex_bit(action->args[0]);
    BV_EMIT(position, BV_NEWS_OBJECTIVE, action->side, action->args[0]);
    next_objective(position);
}

const BvStepKind bv_at_objective = {
    .id = "objective",
    .verbs = VERB(OBJECTIVE),
    .prompt = prompt_objective,
    .judge = judge_objective,
    .offer = offer_objective,
    .apply = apply_objective,
};

static BvHexes all_objectives(const BvBattle *battle)
{
    return battle->sides[0].objectives | battle->sides[1].objectives;
}

BvHexes bv_battle_objective_shifts(const BvPosition *position, int hex)
{
    const BvBattle *battle = battle_of(position);
    const int owner = bv_hexes_has(battle->sides[1].objectives, hex);
    return bv_hexes_has(all_objectives(battle), hex)
               ? bv_objective_shifts(&battle->map, bv_battle_baseline(battle, owner), hex,
                                     all_objectives(battle))
               : 0;
}

static gboolean run_shift(BvPosition *position)
{
    BV_EACH_HEX (hex, bv_step(position)->count > 0 ? all_objectives(battle_of(position)) : 0)
        if (bv_battle_objective_shifts(position, hex) != 0)
            return FALSE;
    if (acting(position) == leading_side(position))
        begin_shifts(position, bv_enemy(acting(position)));
    else
        bv_battle_begin_set_up(position);
    return TRUE;
}

static char *prompt_shift(const BvPosition *position)
{
    return g_strdup_printf(_("%s may shift an objective by one hex"), acting_name(position));
}

static BvVerdict judge_shift(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_ACT_DONE ||
        bv_hexes_has(bv_battle_objective_shifts(position, action->args[0]), action->args[1]))
        return BV_ALLOWED;
    if (!bv_hexes_has(all_objectives(battle_of(position)), action->args[0]))
        return BV_REFUSE(why, NULL, _("There is no objective in %s."),
                         bv_hex_name(action->args[0]));
    return BV_REFUSE(why, "C6.5",
                     _("It shifts one hex, stays wholly in its section and off marsh, rugged hill "
                       "and river, and does not cross the middle row."));
}

static void offer_shift(const BvPosition *position, int side, BvOffers *offers)
{
    BV_EACH_HEX (from, all_objectives(battle_of(position)))
        BV_EACH_HEX (to, bv_battle_objective_shifts(position, from))
            bv_offers_add(offers, &BV_ACTION(side, BV_ACT_SHIFT, from, to));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_DONE));
}

static void apply_shift(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    if (action->verb == BV_ACT_DONE) {
        bv_step(position)->count = 0;
        return;
    }
    const int owner = bv_hexes_has(battle->sides[1].objectives, action->args[0]);
    battle->sides[owner].objectives ^= bv_hex_bit(action->args[0]) | bv_hex_bit(action->args[1]);
    BV_EMIT(position, BV_NEWS_SHIFTED, action->side, action->args[0], action->args[1]);
    bv_step(position)->count--;
}

const BvStepKind bv_at_shift = {
    .id = "shift",
    .verbs = VERB(SHIFT) | VERB(DONE),
    .run = run_shift,
    .prompt = prompt_shift,
    .judge = judge_shift,
    .offer = offer_shift,
    .apply = apply_shift,
};
