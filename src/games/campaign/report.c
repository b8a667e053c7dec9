#include "games/campaign/report.h"

#include "games/campaign/campaign.h"
#include "games/campaign/text.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"
#include "kit/saved-map.h"

/* A chosen card has left the hand only for those who know which it is. */
static BvCards visible_hand(const BvCampaignSide *side)
{
    BvCards hand = side->hand;
    if (side->chosen != BV_NONE)
        hand.of[side->chosen]--;
    return hand;
}

static void add_line(GString *out, const char *heading, const char *text)
{
    if (*text != '\0')
        g_string_append_printf(out, _("  %s: %s\n"), heading, text);
}

static void add_chits(const BvPosition *view, int side, BvPlace place, const char *heading,
                      GString *out)
{
    g_autoptr(GArray) chits = bv_pool_list(view->rules, bv_campaign_pool(view, side), place);
    if (chits->len > 0)
        g_string_append_printf(out, _("  %s:\n"), heading);
    for (guint i = 0; i < chits->len; i++) {
        const BvChitCount *entry = &g_array_index(chits, BvChitCount, i);
        g_string_append_printf(out, "    %3d × ", entry->count);
        bv_words_describe(&bv_chit_words, view->rules, entry->chit, out);
        g_string_append(out, "  [");
        bv_words_write(&bv_chit_words, view->rules, entry->chit, out);
        g_string_append(out, "]\n");
    }
}

static void add_side(const BvPosition *view, int side, GString *out)
{
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const BvPoolTotals living = bv_pool_living(view->rules, &own->pool);
    const BvCards held = visible_hand(own);
    g_autofree char *totals = bv_totals_text(&living);
    g_autofree char *hand = bv_cards_text(&held);
    g_autofree char *spent = bv_cards_text(&own->spent);
    g_string_append_c(out, '\n');
    g_string_append_printf(out, _("%s: victories %d of %d, supply %d, %s"),
                           bv_side_name(view->rules, side), own->victories,
                           bv_campaign_area(view)->victories, own->supply, totals);
    g_string_append_c(out, '\n');
    add_line(out, _("Hand"), hand);
    if (own->ready)
        add_line(out, _("Chosen"),
                 own->chosen != BV_NONE ? bv_words_label(&bv_card_words, NULL, own->chosen)
                                        : _("a secret"));
    add_line(out, _("Spent"), spent);
    add_chits(view, side, BV_IN_POOL, _("Force pool"), out);
    add_chits(view, side, BV_IN_PICKS, _("Picks"), out);
    add_chits(view, side, BV_IN_DEAD, _("Dead pool"), out);
}

static void add_army(const BvPosition *view, const BvBriefing *briefing, int side, GString *out)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    const gboolean fought = bv_campaign_step(view) > BV_STEP_OUTCOME;
    g_autofree char *scouting = bv_battle_scouting_text(theatre, briefing, side);
    g_string_append_printf(out, _("%s: hand limit %d, scouting %s"),
                           bv_side_name(view->rules, side),
                           bv_battle_hand_limit(theatre, briefing, side), scouting);
    g_string_append_c(out, '\n');
    for (int i = 0; i < briefing->n_units; i++) {
        const BvUnit *unit = &briefing->units[i];
        if (unit->side != side)
            continue;
        g_autofree char *name = bv_unit_name(theatre, unit);
        g_string_append_printf(out, "  %3d  %s, %d", i + 1, name,
                               fought ? bv_campaign(view)->encounter.units[i].fate.left
                                      : unit->strength);
        if (bv_unit_origin_text(unit) != NULL)
            g_string_append_printf(out, " (%s)", bv_unit_origin_text(unit));
        g_string_append_c(out, '\n');
    }
}

static void add_encounter(const BvPosition *view, GString *out)
{
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    g_autofree char *cell = bv_cell_text(view->rules, &encounter->cell);
    g_string_append_printf(out, "\n%s\n", cell);
    if (encounter->scenario != BV_NONE)
        g_string_append_printf(out, "%s\n",
                               bv_words_label(&bv_scenario_words, NULL, encounter->scenario));
    if (!bv_campaign_armies_are_drawn(view))
        return;
    g_auto(GStrv) fortunes = bv_campaign_fortunes_text(view);
    for (int i = 0; fortunes[i] != NULL; i++)
        g_string_append_printf(out, "%s\n", fortunes[i]);
    BvBriefing briefing;
    bv_campaign_brief(view, &briefing);
    g_string_append_printf(out, _("Length: %d cards"), briefing.length);
    g_string_append_c(out, '\n');
    if (briefing.n_maps > 0 && bv_campaign_step(view) == BV_STEP_FIGHT) {
        const BvMap map = bv_briefing_map(&briefing);
        g_autofree char *summary = bv_map_summary(&map);
        g_string_append_printf(out, _("Saved map: %s\n"), summary);
    }
    add_army(view, &briefing, 0, out);
    add_army(view, &briefing, 1, out);
}

void bv_campaign_report_text(const BvPosition *view, int viewer, GString *out)
{
    g_autofree char *turn = bv_campaign_turn_text(view);
    g_string_append_printf(out, "%s · %s\n", bv_translate(view->rules->title), turn);
    add_side(view, 0, out);
    add_side(view, 1, out);
    if (bv_campaign(view)->encounter.cell.result != BV_NONE)
        add_encounter(view, out);
}

static void set_word(JsonObject *object, const char *key, const BvWords *words,
                     const BvRules *rules, int value)
{
    if (value == BV_NONE) {
        json_object_set_null_member(object, key);
        return;
    }
    g_autoptr(GString) word = g_string_new(NULL);
    bv_words_write(words, rules, value, word);
    json_object_set_string_member(object, key, word->str);
}

static JsonArray *card_list(const BvCards *cards)
{
    JsonArray *list = json_array_new();
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        for (int copy = 0; copy < cards->of[card]; copy++)
            json_array_add_string_element(list, bv_words_id(&bv_card_words, NULL, card));
    return list;
}

static JsonObject *chit_counts(const BvPosition *view, int side, BvPlace place)
{
    JsonObject *counts = json_object_new();
    g_autoptr(GArray) chits = bv_pool_list(view->rules, bv_campaign_pool(view, side), place);
    for (guint i = 0; i < chits->len; i++) {
        const BvChitCount *entry = &g_array_index(chits, BvChitCount, i);
        g_autoptr(GString) word = g_string_new(NULL);
        bv_words_write(&bv_chit_words, view->rules, entry->chit, word);
        json_object_set_int_member(counts, word->str, entry->count);
    }
    return counts;
}

static void fill_side(const BvPosition *view, int side, JsonObject *object)
{
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const BvPoolTotals living = bv_pool_living(view->rules, &own->pool);
    const BvCards hand = visible_hand(own);
    json_object_set_int_member(object, "supply", own->supply);
    json_object_set_int_member(object, "victories", own->victories);
    json_object_set_int_member(object, "areas_won", own->areas_won);
    json_object_set_array_member(object, "hand", card_list(&hand));
    json_object_set_array_member(object, "spent", card_list(&own->spent));
    set_word(object, "chosen", &bv_card_words, NULL, own->chosen);
    json_object_set_int_member(object, "pool_sp", living.sp);
    json_object_set_int_member(object, "dead_sp",
                               bv_pool_totals(view->rules, &own->pool, BV_IN_DEAD).sp);
    json_object_set_int_member(object, "leaders", living.leaders);
    json_object_set_int_member(object, "points", living.points);
    for (BvPlace place = 0; place < BV_N_PLACES; place++)
        json_object_set_object_member(object, bv_words_id(&bv_place_words, NULL, place),
                                      chit_counts(view, side, place));
}

static JsonObject *army_object(const BvTheatre *theatre, const BvBriefing *briefing, int side)
{
    JsonObject *army = json_object_new();
    JsonArray *units = json_array_new();
    json_object_set_int_member(army, "hand_limit", bv_battle_hand_limit(theatre, briefing, side));
    json_object_set_double_member(army, "scouting",
                                  bv_battle_scouting(theatre, briefing, side) / 2.0);
    for (int i = 0; i < briefing->n_units; i++) {
        const BvUnit *unit = &briefing->units[i];
        if (unit->side != side)
            continue;
        JsonObject *object = json_object_new();
        json_object_set_int_member(object, "number", i + 1);
        set_word(object, "troop", &bv_troop_words, &theatre->rules, unit->troop);
        set_word(object, "arm", &bv_arm_words, NULL, bv_unit_arm(theatre, unit));
        json_object_set_int_member(object, "strength", unit->strength);
        set_word(object, "origin", &bv_origin_words, NULL, unit->origin);
        if (unit->name != BV_NONE)
            json_object_set_string_member(object, "name", theatre->names[unit->name].text);
        else
            json_object_set_null_member(object, "name");
        json_array_add_object_element(units, object);
    }
    json_object_set_array_member(army, "units", units);
    return army;
}

static JsonObject *battle_object(const BvPosition *view)
{
    JsonObject *battle = json_object_new();
    JsonObject *armies = json_object_new();
    BvBriefing briefing;
    bv_campaign_brief(view, &briefing);
    json_object_set_int_member(battle, "length", briefing.length);
    if (briefing.n_maps > 0) {
        const BvMap map = bv_briefing_map(&briefing);
        json_object_set_object_member(battle, "saved_map", bv_map_json(&map));
    }
    json_object_set_int_member(battle, "advantage_points", bv_campaign(view)->encounter.points);
    json_object_set_int_member(battle, "free_swaps", bv_campaign(view)->encounter.swaps);
    for (int side = 0; side < 2; side++)
        json_object_set_object_member(armies, view->rules->sides[side].id,
                                      army_object(bv_theatre(view->rules), &briefing, side));
    json_object_set_object_member(battle, "sides", armies);
    return battle;
}

static JsonObject *encounter_object(const BvPosition *view)
{
    const BvCell *cell = &bv_campaign(view)->encounter.cell;
    if (cell->result == BV_NONE)
        return NULL;
    JsonObject *object = json_object_new();
    set_word(object, "kind", &bv_result_words, NULL, cell->result);
    set_word(object, "attacker", &bv_side_words, view->rules,
             cell->result == BV_RESULT_STANDARD ? cell->attacker : BV_NONE);
    set_word(object, "advantage", &bv_side_words, view->rules, cell->advantage);
    json_object_set_int_member(object, "level", cell->level);
    return object;
}

static JsonObject *skirmish_object(const BvPosition *view)
{
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    if (encounter->scenario == BV_NONE)
        return NULL;
    const int attacker = encounter->cell.attacker;
    JsonObject *object = json_object_new();
    set_word(object, "scenario", &bv_scenario_words, NULL, encounter->scenario);
    set_word(object, "defender", &bv_side_words, view->rules,
             attacker != BV_NONE ? bv_enemy(attacker) : BV_NONE);
    return object;
}

void bv_campaign_report_json(const BvPosition *view, int viewer, JsonObject *root)
{
    JsonObject *sides = json_object_get_object_member(root, "sides");
    for (int side = 0; side < 2; side++)
        fill_side(view, side, json_object_get_object_member(sides, view->rules->sides[side].id));
    json_object_set_int_member(root, "turn", bv_campaign(view)->turn);
    json_object_set_int_member(root, "area", bv_campaign(view)->area);
    json_object_set_object_member(root, "encounter", encounter_object(view));
    json_object_set_object_member(root, "battle",
                                  bv_campaign_armies_are_drawn(view) ? battle_object(view) : NULL);
    json_object_set_object_member(root, "skirmish", skirmish_object(view));
}
