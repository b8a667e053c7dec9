#include "draw/skirmish/dossier.h"

#include "games/skirmish/report.h"
#include "games/skirmish/text.h"
#include "kit/skirmish-text.h"

static char *places_text(const BvSkirmish *skirmish, BvTableSize table, int side, BvBlocks heap)
{
    GString *text = g_string_new(NULL);
    for (int where = 0; where < BV_SK_BEHIND + BV_N_ROWS; where++) {
        const int count = bv_hexes_count(heap & bv_blocks_at(skirmish, side, where));
        if (count == 0)
            continue;
        g_autofree char *hex = where < BV_N_HEXES ? bv_table_place_text(table, where) : NULL;
        bv_text_add(text, ", ", "%s", hex != NULL ? hex : "");
        if (hex == NULL)
            bv_words_describe(&bv_skirmish_where_words, NULL, where, text);
        if (count > 1 && count < bv_hexes_count(heap))
            g_string_append_printf(text, "\u00a0×\u00a0%d", count);
    }
    return bv_text_finish(text);
}

static void add_forces(BvDossier *dossier, const BvPosition *view, int side)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    if (bv_skirmish_step(view) <= BV_SK_AT_FORCES &&
        bv_skirmish_rules(view->rules)->detachments[side].n_entries == 0) {
        bv_dossier_add_unrolled(dossier, side);
        return;
    }
    BvBlocks living = 0;
    for (int i = 0; i < skirmish->n_blocks; i++)
        if (skirmish->blocks[i].side == side && skirmish->blocks[i].where != BV_SK_LOST)
            living |= bv_block_bit(i);
    BvBlocks heaps[BV_MAX_BLOCKS];
    for (int i = 0, count = bv_skirmish_sort_by_type(skirmish, living, heaps); i < count; i++) {
        const BvBlockLine line = {side,
                                  skirmish->blocks[bv_hexes_first(heaps[i])].type & BV_LASTING_BITS,
                                  bv_hexes_count(heaps[i]),
                                  .places = places_text(skirmish, dossier->table, side, heaps[i])};
        g_array_append_val(dossier->blocks, line);
    }
    BV_EACH_HEX (hex, skirmish->board.occupied[side])
        bv_dossier_pin(dossier, BV_PIN_STACK, side, bv_hex_bit(hex),
                       bv_hexes_count(bv_blocks_at(skirmish, side, hex) &
                                      ~bv_skirmish_idle_guns(skirmish, hex)));
}

static char *edges_text(const BvPosition *view)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    const int west = bv_skirmish(view)->west;
    if (west == BV_NONE || briefing->attacker != BV_NONE)
        return bv_skirmish_edges_text(view->rules, briefing);
    return g_strdup_printf(_("%s has the west (left) edge, and %s the east."),
                           bv_side_name(view->rules, west),
                           bv_side_name(view->rules, bv_enemy(west)));
}

/* A scenario with its own map has no use for the rules that draw one. */
static GStrv set_up_text(const BvPosition *view, const char *edges)
{
    const BvSkirmishRules *rules = bv_skirmish_rules(view->rules);
    const int first = bv_skirmish(view)->first != BV_NONE ? bv_skirmish(view)->first : rules->first;
    if (rules->drawn)
        return bv_skirmish_set_up_text(bv_theatre(view->rules), bv_fight_briefing(view->rules));
    g_autoptr(GString) text = g_string_new(edges);
    if (first != BV_NONE)
        bv_text_add(text, " ", _("%s to move first."), bv_side_name(view->rules, first));
    bv_text_add(text, "\n", _("The skirmish lasts %d section cards."),
                bv_skirmish_terms(view)->cards);
    if (rules->difficulty > 0)
        bv_text_add(text, " ", _("A task check needs %d or more."),
                    bv_skirmish_numbers(view)->task_check + rules->difficulty);
    return g_strsplit(text->str, "\n", -1);
}

BvDossier *bv_skirmish_dossier(const BvPosition *view, int viewer, BvTableSize table)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    BvDossier *dossier = bv_dossier_new(view->rules, viewer, table);
    const char *scenario = bv_words_label(&bv_scenario_words, NULL, dossier->briefing.scenario);
    if (bv_skirmish_has_begun(view) && skirmish->activations > 0)
        dossier->heading = bv_skirmish_heading_text(view);
    else
        dossier->heading =
            g_strdup(g_str_equal(scenario, dossier->title) ? _("A skirmish") : scenario);
    /* Where the map is drawn, the description is a campaign's, or repeats the set-up. */
    if (bv_skirmish_rules(view->rules)->drawn)
        g_clear_pointer(&dossier->story, g_free);
    dossier->edges = edges_text(view);
    dossier->set_up = set_up_text(view, dossier->edges);
    dossier->victory = bv_skirmish_stakes_text(bv_theatre(view->rules), &dossier->briefing);
    dossier->map = skirmish->map;
    bv_dossier_set_west(dossier, skirmish->west);
    bv_dossier_pin(dossier, BV_PIN_OBJECTIVE, BV_NONE, bv_skirmish_objectives(view), 0);
    bv_dossier_pin(dossier, BV_PIN_PRIZE, BV_NONE, bv_skirmish_prize_hexes(view), 0);
    bv_dossier_pin(dossier, BV_PIN_GUN, BV_NONE, skirmish->board.lone_guns, 0);
    for (int side = 0; side < 2; side++) {
        add_forces(dossier, view, side);
        dossier->aims[side] = bv_skirmish_aim_text(view, side);
    }
    return dossier;
}
