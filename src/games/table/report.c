#include "games/table/report.h"

#include "games/table/battle.h"
#include "games/table/skirmish.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"
#include "kit/skirmish-map.h"
#include "kit/skirmish-text.h"

static void add_map_text(const BvMap *map, GString *out)
{
    if (bv_map_is_blank(map))
        return;
    g_autofree char *summary = bv_map_summary(map);
    g_autoptr(GArray) legend = bv_map_legend(map);
    g_string_append_printf(out, _("\n%s: %s\n"), _("Map"), summary);
    for (guint i = 0; i < legend->len; i++) {
        const BvLegendEntry *entry = &g_array_index(legend, BvLegendEntry, i);
        g_string_append_printf(out, _("  %3d  %s: %s\n"), entry->count, entry->label, entry->hexes);
    }
}

static void add_panel_text(const BvPosition *view, GString *out)
{
    g_string_append_printf(out, "\n%s\n", _("Table"));
    for (BvScouting purpose = 0; purpose < BV_N_SCOUTINGS; purpose++) {
        g_autofree char *standing = bv_table_scouting_text(view, purpose);
        g_string_append_printf(out, "  %s. %s\n", bv_words_label(&bv_scouting_words, NULL, purpose),
                               standing);
    }
    g_autofree char *cards =
        g_strdup_printf(_("Cards left: %d. Hand limits: %s %d, %s %d."), bv_table_cards_left(view),
                        bv_side_name(view->rules, 0), bv_table_hand_limit(view, 0),
                        bv_side_name(view->rules, 1), bv_table_hand_limit(view, 1));
    g_string_append_printf(out, "  %s\n", cards);
}

void bv_table_battle_text(const BvPosition *view, int viewer, GString *out)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    BvOutcome outcome;
    bv_battle_report_outcome(view, &outcome);
    add_map_text(&bv_battle_report(view)->map, out);
    add_panel_text(view, out);
    g_string_append_printf(out, "\n%s\n", _("Result form"));
    for (int i = 0; i < briefing->n_units; i++) {
        const BvFate *fate = &outcome.fates[i];
        if (fate->lost == 0 && !fate->in_reserve)
            continue;
        g_autofree char *name = bv_unit_name(bv_theatre(view->rules), &briefing->units[i]);
        g_autofree char *loss = fate->in_reserve ? g_strdup(_("stayed off the board"))
                                                 : g_strdup_printf(_("lost %d of %d"), fate->lost,
                                                                   fate->lost + fate->left);
        g_string_append_printf(out, _("  %3d  %s: %s\n"), i + 1, name, loss);
    }
    for (int side = 0; side < 2; side++) {
        if (outcome.sides[side].captured == 0)
            continue;
        g_string_append(out, "  ");
        g_string_append_printf(out, _("Objectives captured by %s: %d"),
                               bv_side_name(view->rules, side), outcome.sides[side].captured);
        g_string_append_c(out, '\n');
    }
    g_autoptr(GString) why = g_string_new(NULL);
    g_autofree char *verdict = bv_battle_report_verdict(view);
    g_string_append_printf(out, "  %s\n",
                           bv_battle_report_judge(view, why) == BV_REFUSED ? why->str : verdict);
    if (outcome.pursuit != BV_PURSUIT_NONE)
        g_string_append_printf(out, "  %s\n",
                               bv_words_label(&bv_pursuit_words, NULL, outcome.pursuit));
}

static const char *side_id(const BvRules *rules, int side)
{
    return side != BV_NONE ? rules->sides[side].id : NULL;
}

static void set_pair(JsonObject *object, const char *key, const BvRules *rules, int a, int b)
{
    JsonObject *pair = json_object_new();
    json_object_set_int_member(pair, side_id(rules, 0), a);
    json_object_set_int_member(pair, side_id(rules, 1), b);
    json_object_set_object_member(object, key, pair);
}

static void set_map(JsonObject *root, const BvMap *map)
{
    json_object_set_object_member(root, "map", bv_map_is_blank(map) ? NULL : bv_map_json(map));
}

static JsonObject *panel_json(const BvPosition *view)
{
    const BvRules *rules = view->rules;
    const BvTablePanel *panel = &bv_battle_report(view)->panel;
    const int bought = bv_fight_briefing(rules)->chooses_baseline;
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "cards_left", bv_table_cards_left(view));
    set_pair(object, "hand_limits", rules, bv_table_hand_limit(view, 0),
             bv_table_hand_limit(view, 1));
    json_object_set_string_member(object, "baseline",
                                  side_id(rules, bought != BV_NONE ? bought : panel->baseline));
    set_pair(object, "objectives_placed", rules, panel->objectives[0], panel->objectives[1]);
    set_pair(object, "pieces_placed", rules, panel->placed[0], panel->placed[1]);
    json_object_set_string_member(object, "nominator", side_id(rules, panel->nominator));
    json_object_set_int_member(object, "to_place", panel->to_place);
    return object;
}

void bv_table_battle_json(const BvPosition *view, int viewer, JsonObject *root)
{
    BvOutcome outcome;
    bv_battle_report_outcome(view, &outcome);
    JsonObject *form = json_object_new();
    JsonObject *captured = json_object_new();
    JsonObject *lost = json_object_new();
    for (int side = 0; side < 2; side++)
        json_object_set_int_member(captured, view->rules->sides[side].id,
                                   outcome.sides[side].captured);
    for (int i = 0; i < bv_battle_report(view)->n_units; i++) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        json_object_set_int_member(lost, number, outcome.fates[i].lost);
    }
    json_object_set_string_member(form, "winner", side_id(view->rules, outcome.winner));
    json_object_set_string_member(form, "pursuit",
                                  bv_words_id(&bv_pursuit_words, NULL, outcome.pursuit));
    json_object_set_object_member(form, "captured", captured);
    json_object_set_object_member(form, "casualties", lost);
    json_object_set_object_member(root, "form", form);
    json_object_set_object_member(root, "table", panel_json(view));
    set_map(root, &bv_battle_report(view)->map);
}

void bv_table_skirmish_text(const BvPosition *view, int viewer, GString *out)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    for (int side = 0; side < 2; side++) {
        const char *role = bv_skirmish_role_text(briefing, side);
        const char *counted = bv_skirmish_count_text(briefing, side);
        g_autofree char *forces = bv_skirmish_report_forces(view, side);
        g_string_append(out, bv_side_name(view->rules, side));
        if (role != NULL)
            g_string_append_printf(out, " (%s)", role);
        g_string_append_printf(out, _(": %s\n"), forces);
        if (counted != NULL)
            g_string_append_printf(out, _("  %s: %d\n"), counted,
                                   bv_skirmish_report(view)->tally.counts[side]);
    }
    g_auto(GStrv) stakes = bv_skirmish_stakes_text(bv_theatre(view->rules), briefing);
    for (int i = 0; stakes[i] != NULL; i++)
        g_string_append_printf(out, "%s\n", stakes[i]);
    const BvMap *map = &bv_skirmish_report(view)->map;
    add_map_text(map, out);
    if (!bv_map_is_blank(map)) {
        g_autofree char *edges = bv_skirmish_edges_text(view->rules, briefing);
        g_string_append_printf(out, "  %s\n", edges);
    }
}

void bv_table_skirmish_json(const BvPosition *view, int viewer, JsonObject *root)
{
    const BvSkirmishReport *report = bv_skirmish_report(view);
    JsonObject *form = json_object_new();
    JsonObject *forces = json_object_new();
    JsonObject *counts = json_object_new();
    for (int side = 0; side < 2; side++) {
        JsonObject *blocks = json_object_new();
        for (int i = 0; i < report->n_forces; i++) {
            const char *block = bv_words_id(&bv_block_words, NULL, report->forces[i].block);
            if (report->forces[i].side == side)
                json_object_set_int_member(
                    blocks, block,
                    json_object_get_int_member_with_default(blocks, block, 0) +
                        report->forces[i].count);
        }
        json_object_set_object_member(forces, view->rules->sides[side].id, blocks);
        json_object_set_int_member(counts, view->rules->sides[side].id, report->tally.counts[side]);
    }
    json_object_set_object_member(form, "forces", forces);
    json_object_set_object_member(form, "counts", counts);
    json_object_set_string_member(
        form, "west", side_id(view->rules, bv_skirmish_west_side(bv_fight_briefing(view->rules))));
    json_object_set_object_member(root, "form", form);
    set_map(root, &report->map);
}
