#include "games/skirmish/text.h"

#include "engine/position.h"

char *bv_skirmish_standing_text(const BvPosition *view)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    if (bv_skirmish_step(view) == BV_SK_AT_OVER)
        return bv_position_prompt(view);
    if (!bv_skirmish_has_begun(view))
        return g_strdup(_("Setting up"));
    return g_strdup_printf(
        ngettext("Turn %d, %d card left", "Turn %d, %d cards left", (gulong)skirmish->cards),
        skirmish->turn.number, skirmish->cards);
}

char *bv_skirmish_aim_text(const BvPosition *view, int side)
{
    const BvPart part = bv_skirmish_part(view, side);
    const int goal = bv_skirmish_terms(view)->goal;
    switch (bv_skirmish_scenario(view)) {
    case BV_SCENARIO_FORAGE:
        return g_strdup(_("End a turn on an objective to take it. Each one held at the end is "
                          "worth supply, and twice the enemy’s number is a sure win."));
    case BV_SCENARIO_PATROLS:
        return g_strdup(_("Ride through a prize to pick it up, and carry it off the board by the "
                          "hexes that you enter by."));
    case BV_SCENARIO_SUPPLY_LINE:
        return g_strdup(_("End a turn on an objective to take it, and hold more of them than the "
                          "enemy when the cards run out."));
    case BV_SCENARIO_CONVOY:
        return g_strdup(
            part == BV_SK_ESCORT
                ? _("Drive the wagons off the far end of the road.")
                : _("Destroy the wagons before they leave by the far end of the road."));
    default:
        return part == BV_SK_GARRISON
                   ? g_strdup(
                         _("Wake your men, and keep the enemy from laying charges on the bridge."))
                   : g_strdup_printf(
                         ngettext("Begin a turn on the bridge, and lay %d charge to blow it.",
                                  "Begin your turns on the bridge, and lay %d charges to blow it.",
                                  (gulong)goal),
                         goal);
    }
}

char *bv_skirmish_score_text(const BvPosition *view, int side)
{
    const int count = bv_skirmish_count(view, side);
    const gulong n = (gulong)count;
    switch (bv_skirmish_part(view, side)) {
    case BV_SK_ESCORT:
        return g_strdup_printf(ngettext("%d wagon delivered", "%d wagons delivered", n), count);
    case BV_SK_RAIDER:
        return g_strdup_printf(ngettext("%d wagon destroyed", "%d wagons destroyed", n), count);
    case BV_SK_STORMER:
        return g_strdup_printf(_("%d of %d charges"), count, bv_skirmish_terms(view)->goal);
    case BV_SK_GARRISON:
        return NULL;
    default:
        return g_strdup_printf(bv_skirmish_scenario(view) == BV_SCENARIO_PATROLS
                                   ? ngettext("%d prize home", "%d prizes home", n)
                                   : ngettext("%d objective", "%d objectives", n),
                               count);
    }
}

char *bv_skirmish_result_text(const BvPosition *view, int side)
{
    BvOutcome outcome;
    bv_skirmish_game.outcome(view, &outcome);
    const BvOutcomeSide *own = &outcome.sides[side];
    GString *text = g_string_new(NULL);
    if (own->supply != 0)
        bv_text_add(text, " ", own->supply > 0 ? _("Gains %d supply.") : _("Loses %d supply."),
                    ABS(own->supply));
    if (own->plunder > 0)
        bv_text_add(text, " ", _("Takes up to %d supply from the enemy."), own->plunder);
    bv_text_add(text, " ", "%s",
                own->keeps_card ? _("Keeps its card.") : _("Its card stays spent."));
    return bv_text_finish(text);
}

char *bv_skirmish_tokens_text(const BvPosition *view, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const gboolean marked = bv_hexes_has(skirmish->objectives, hex);
    const gboolean unplaced = marked && bv_skirmish_scenario(view) == BV_SCENARIO_PATROLS;
    const int prizes = bv_skirmish_prizes_in(skirmish, hex) + unplaced;
    const int holder = bv_hexes_has(skirmish->sides[1].held, hex);
    GString *text = g_string_new(NULL);
    if (marked && bv_skirmish_scenario(view) == BV_SCENARIO_BRIDGE)
        g_string_printf(text, _("The bridge to blow: %d of %d charges."),
                        bv_skirmish_count(view, bv_fight_briefing(view->rules)->attacker),
                        bv_skirmish_terms(view)->goal);
    else if (bv_hexes_has(skirmish->sides[holder].held, hex))
        g_string_printf(text, _("An objective, held by %s."), bv_side_name(view->rules, holder));
    else if (marked && !unplaced)
        g_string_assign(text, _("An objective that nobody holds."));
    if (prizes > 0)
        bv_text_add(text, " ",
                    ngettext("%d prize lies here.", "%d prizes lie here.", (gulong)prizes), prizes);
    BV_EACH_BLOCK (gun, bv_blocks_in(skirmish, hex) & ~bv_stack_in(skirmish, hex))
        bv_text_add(text, " ", _("An unmanned %s gun."),
                    bv_side_name(view->rules, skirmish->blocks[gun].side));
    return bv_text_finish(text);
}

char *bv_skirmish_hex_text(const BvPosition *view, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const gboolean awaited = bv_hexes_has(skirmish->board.awaited, hex);
    const int side =
        awaited ? bv_fight_briefing(view->rules)->attacker : bv_skirmish_owner(skirmish, hex);
    const BvBlocks stack = awaited ? bv_blocks_at(skirmish, side, BV_SK_BEHIND + bv_grid.row[hex])
                                   : bv_stack_in(skirmish, hex);
    g_autofree char *ground = bv_map_describe(&skirmish->map, hex);
    g_autofree char *blocks = bv_stack_text(skirmish, stack);
    g_autofree char *tokens = bv_skirmish_tokens_text(view, hex);
    GString *text = g_string_new(NULL);
    if (side != BV_NONE)
        g_string_printf(text, awaited ? _("%s: %s, waiting to enter.") : _("%s: %s."),
                        bv_side_name(view->rules, side), blocks);
    if (*tokens != '\0')
        bv_text_add(text, " ", "%s", tokens);
    bv_text_add(text, " ", "%s", ground);
    return bv_text_finish(text);
}

char *bv_trade_text(const BvTrade *trade)
{
    if (trade->fp == 0)
        return g_strdup_printf(_("%d MP"), trade->mp);
    return trade->mp == 0 ? g_strdup_printf(_("%d FP"), trade->fp)
                          : g_strdup_printf(_("%d MP and %d FP"), trade->mp, trade->fp);
}

char *bv_activations_text(const BvPosition *view)
{
    const BvSkirmishTurn *turn = &bv_skirmish(view)->turn;
    const int left = bv_activations_left(turn);
    GString *text = g_string_new(NULL);
    for (int arm = 0; arm <= BV_SK_ANY && bv_activations_of(turn, BV_SK_ANY) < left; arm++)
        if (bv_activations_of(turn, arm) > 0)
            bv_text_add(text, ", ", "%s %d",
                        arm == BV_SK_ANY ? _("any") : bv_words_label(&bv_arm_words, NULL, arm),
                        bv_activations_of(turn, arm));
    if (text->len == 0)
        g_string_printf(text, ngettext("%d stack", "%d stacks", (gulong)left), left);
    g_autoptr(GString) figures = g_string_new(NULL);
    for (BvSection section = 0; section < BV_N_SECTIONS; section++)
        if (bv_skirmish_sleepers(view, turn->figures[section].count) != 0)
            bv_text_add(figures, ", ", "%d", turn->figures[section].count);
    if (figures->len > 0)
        g_string_append_printf(text, _("; to wake with: %s"), figures->str);
    return bv_text_finish(text);
}
