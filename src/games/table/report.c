#include "games/table/report.h"

#include "games/table/battle.h"
#include "games/table/skirmish.h"
#include "kit/battle-text.h"
#include "kit/skirmish-text.h"

void bv_table_battle_text(const BvPosition *view, GString *out)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    BvOutcome outcome;
    bv_battle_report_outcome(view, &outcome);
    g_string_append_printf(out, "\n%s\n", _("Result form"));
    for (int i = 0; i < briefing->n_units; i++) {
        const BvFate *fate = &outcome.fates[i];
        if (fate->lost == 0 && !fate->in_reserve)
            continue;
        g_autofree char *name = bv_unit_name(bv_theatre(view->rules), &briefing->units[i]);
        g_autofree char *loss = fate->in_reserve ? g_strdup(_("stayed off the board"))
                                                 : g_strdup_printf(_("lost %d of %d"), fate->lost,
                                                                   fate->lost + fate->left);
        g_string_append_printf(out, "  %3d  %s: %s\n", i + 1, name, loss);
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

void bv_table_battle_json(const BvPosition *view, JsonObject *root)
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
    json_object_set_string_member(
        form, "winner", outcome.winner != BV_NONE ? view->rules->sides[outcome.winner].id : NULL);
    json_object_set_string_member(form, "pursuit",
                                  bv_words_id(&bv_pursuit_words, NULL, outcome.pursuit));
    json_object_set_object_member(form, "captured", captured);
    json_object_set_object_member(form, "casualties", lost);
    json_object_set_object_member(root, "form", form);
}

void bv_table_skirmish_text(const BvPosition *view, GString *out)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    for (int side = 0; side < 2; side++) {
        const char *role = bv_skirmish_role_text(briefing, side);
        const char *counted = bv_skirmish_count_text(briefing, side);
        g_autofree char *forces = bv_skirmish_report_forces(view, side);
        g_string_append(out, bv_side_name(view->rules, side));
        if (role != NULL)
            g_string_append_printf(out, " (%s)", role);
        g_string_append_printf(out, ": %s\n", forces);
        if (counted != NULL)
            g_string_append_printf(out, "  %s: %d\n", counted,
                                   bv_skirmish_report(view)->tally.counts[side]);
    }
    g_auto(GStrv) stakes = bv_skirmish_stakes_text(bv_theatre(view->rules), briefing);
    for (int i = 0; stakes[i] != NULL; i++)
        g_string_append_printf(out, "%s\n", stakes[i]);
}

void bv_table_skirmish_json(const BvPosition *view, JsonObject *root)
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
    json_object_set_object_member(root, "form", form);
}
