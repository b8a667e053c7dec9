/* The campaign editor's edits: each leaves a campaign that plays, and that its file gives back. */
#include "games/campaign/campaign.h"
#include "store/setup.h"
#include "workshop/campaign.h"
#include "workshop/draft-file.h"
#include "workshop/edit.h"
#include "workshop/nations.h"
#include "workshop/pools.h"

static const BvLevy first = {0, BV_NONE};
static const BvLevy second = {1, BV_NONE};

static BvDraft *peninsular(void)
{
    return bv_draft_new(bv_workshop_copy(bv_catalog_entry(&bv_campaign_game), "peninsular"));
}

static BvCampaignRules *campaign_of(BvDraft *draft)
{
    return (BvCampaignRules *)bv_draft_rules(draft);
}

static int troop(const BvCampaignRules *rules, const char *id)
{
    int value = 0;
    g_assert_true(bv_words_parse(&bv_troop_words, rules, id, &value, NULL));
    return value;
}

static void assert_sound(BvDraft *draft)
{
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_campaign_game);
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) prepared = bv_draft_prepare(draft, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) file = bv_draft_write(draft);
    g_autoptr(xmlDoc) document = bv_xml_parse(file, NULL);
    g_autoptr(BvRules) again = bv_setup_read(entry->game, entry->standard_data, document, &error);
    g_assert_no_error(error);
    g_assert_true(bv_fields_equal(bv_campaign_rules_fields, prepared, again));
}

static void assert_fault(BvDraft *draft, const void *where, const char *words)
{
    const void *at = NULL;
    g_assert_null(bv_draft_prepare(draft, &at, NULL));
    g_assert_true(bv_campaign_find_cure(bv_draft_rules(draft), at) == where);
    g_autofree char *text = bv_campaign_explain(bv_draft_rules(draft), at);
    g_assert_nonnull(strstr(text, words));
}

static void test_from_blank(void)
{
    g_autoptr(BvDraft) draft = bv_draft_new(bv_campaign_blank());
    BvCampaignRules *rules = campaign_of(draft);
    const int line = troop(rules, "french-line");
    assert_fault(draft, &rules->armies[0].n_chits, "North has no troops");
    g_assert_cmpint(bv_levy_add(rules, first, troop(rules, "french-leader"), 4, NULL), ==, 0);
    g_assert_cmpint(bv_levy_add(rules, first, troop(rules, "french-leader"), 1, NULL), ==, 1);
    g_assert_cmpint(bv_levy_add(rules, first, line, 1, NULL), ==, 0);
    g_assert_cmpint(bv_levy_add(rules, first, line, 1, NULL), ==, 0);
    g_assert_cmpint(bv_levy_size(rules, first), ==, 3);
    assert_fault(draft, &rules->armies[1].n_chits, "South has no troops");
    bv_levy_add(rules, second, troop(rules, "british-line"), 1, NULL);
    assert_sound(draft);

    g_assert_null(bv_campaign_find_caution(bv_draft_rules(draft)));
    const int large = bv_levy_add(rules, first, line, 4, NULL);
    const BvLevySummary summary = bv_levy_summary(rules, first);
    g_assert_cmpint(summary.totals.sp, ==, 6);
    g_assert_cmpint(summary.totals.leaders, ==, 2);
    g_assert_cmpint(summary.out_of_shape, ==, line);
    g_assert_true(bv_campaign_find_caution(bv_draft_rules(draft)) ==
                  &bv_levy_stack(rules, first, large)->count);
}

static void test_reinforcements(void)
{
    g_autoptr(BvDraft) draft = peninsular();
    BvCampaignRules *rules = campaign_of(draft);
    const BvLevy ours = {1, bv_campaign_add_area(rules, 0)};
    const BvLevy theirs = {0, ours.area};
    const int line = troop(rules, "french-line");
    bv_levy_add(rules, theirs, line, 1, NULL);
    g_assert_cmpint(bv_levy_add(rules, ours, line, 1, NULL), ==, 0);
    g_assert_true(bv_levy_add_copies(rules, ours, 0, 2, NULL));
    g_assert_true(bv_levy_split(rules, ours, 0, NULL));
    g_assert_cmpint(bv_levy_stack(rules, ours, 0)->count, ==, 2);
    g_assert_cmpint(bv_levy_summary(rules, ours).totals.chits, ==, 3);

    BvLevy found;
    int index = 0;
    g_assert_true(bv_levy_find(rules, &bv_levy_stack(rules, ours, 1)->name, &found, &index));
    g_assert_true(found.side == 1 && found.area == 1 && index == 1);
    g_assert_false(bv_levy_find(rules, &rules->areas[1].victories, &found, &index));

    g_assert_true(bv_levy_add_copies(rules, ours, 0, -2, NULL));
    g_assert_cmpint(bv_levy_size(rules, ours), ==, 1);
    g_assert_cmpint(bv_levy_size(rules, theirs), ==, 1);
    assert_sound(draft);
}

static void test_limits(void)
{
    g_autoptr(BvDraft) draft = peninsular();
    BvCampaignRules *rules = campaign_of(draft);
    while (bv_campaign_add_area(rules, 0) != BV_NONE)
        continue;
    g_assert_cmpint(rules->n_areas, ==, BV_MAX_AREAS);
    const BvLevy late = {0, BV_MAX_AREAS - 1};
    g_autoptr(GError) error = NULL;
    while (bv_levy_add(rules, late, troop(rules, "french-leader"), 1, &error) != BV_NONE)
        continue;
    g_assert_nonnull(strstr(error->message, "500 chits"));
    g_assert_cmpint(bv_levy_size(rules, late), ==, BV_MAX_CHITS - 24);
    g_assert_false(bv_levy_add_copies(rules, first, 0, 1, NULL));
    while (bv_troops_add_nation(&rules->theatre) != BV_NONE ||
           bv_troops_add_type(&rules->theatre, 0) != BV_NONE ||
           bv_campaign_add_event_table(rules, 0) != BV_NONE)
        continue;
    g_assert_cmpint(rules->theatre.n_troops, ==, BV_MAX_TROOPS);
    assert_sound(draft);

    rules->armies[0].chits[0].count++;
    assert_fault(draft, &bv_levy_stack(rules, late, BV_MAX_CHITS - 25)->count, "more than 500");
}

static void test_matrix(void)
{
    g_autoptr(BvDraft) draft = peninsular();
    BvCampaignRules *rules = campaign_of(draft);
    g_assert_true(bv_matrix_is_mirrored(rules));
    BvCell *cell = &rules->matrix[BV_CARD_OBSERVE].cells[BV_CARD_REST];
    *cell = (BvCell){BV_RESULT_STANDARD, BV_NONE, 1, 0};
    bv_cell_tidy(cell);
    g_assert_false(bv_matrix_is_mirrored(rules));
    bv_matrix_mirror(rules, BV_CARD_OBSERVE, BV_CARD_REST);
    const BvCell *other = &rules->matrix[BV_CARD_REST].cells[BV_CARD_OBSERVE];
    g_assert_true(other->attacker == 1 && other->advantage == 0 && other->level == 1);
    cell->result = BV_RESULT_MEETING;
    bv_cell_tidy(cell);
    assert_sound(draft);
}

static void test_skirmish_tables(void)
{
    g_autoptr(BvDraft) draft = peninsular();
    BvSkirmishTable *table = &campaign_of(draft)->skirmish_tables[1];
    const BvField *fields = bv_field_at(bv_campaign_rules_fields, "skirmish-table")->members;
    bv_skirmish_table_set(table, 2, 2, BV_SCENARIO_FORAGE);
    bv_skirmish_table_set(table, 5, 1, BV_SCENARIO_PATROLS);
    static const char *const wanted[] = {"444333", "404333", "444333",
                                         "------", "111111", "------"};
    for (int roll = 0; roll < 36; roll++) {
        const char mark = wanted[roll / 6][roll % 6];
        g_assert_cmpint(bv_skirmish_table_get(table, roll / 6 + 1, roll % 6 + 1), ==,
                        mark == '-' ? BV_NONE : mark - '0');
    }
    assert_sound(draft);
    bv_skirmish_table_set(table, 2, 2, BV_SCENARIO_BRIDGE);
    bv_skirmish_table_set(table, 5, 6, BV_NONE);
    g_assert_true(bv_fields_equal(fields, table, bv_draft_in_standard(draft, table)));

    table->n_firsts = 1;
    assert_fault(draft, &table->firsts[0].up_to, "leaves out some rolls");
    bv_edit_copy(fields, table, bv_draft_in_standard(draft, table));
    assert_sound(draft);
}

static void test_events(void)
{
    g_autoptr(BvDraft) draft = peninsular();
    BvCampaignRules *rules = campaign_of(draft);
    const BvWords *tables = bv_field_at(bv_campaign_rules_fields, "army/events")->words;
    const int unused = bv_campaign_add_event_table(rules, 0);
    rules->armies[1].event_table = (gint8)bv_campaign_add_event_table(rules, 1);
    bv_edit_remove_word(bv_draft_rules(draft), bv_field_at(bv_campaign_rules_fields, "events"),
                        tables, unused);
    BvEventTable *table = &rules->event_tables[rules->armies[1].event_table];
    g_assert_cmpstr(table->id, ==, "own-table-2");

    table->events[0].effect = BV_EFFECT_UNITS;
    bv_event_tidy(rules, table, &table->events[0]);
    g_assert_cmpint(table->events[0].troop, ==, troop(rules, "british-line"));
    assert_sound(draft);
}

static void test_nations(void)
{
    g_autoptr(BvDraft) draft = peninsular();
    BvCampaignRules *rules = campaign_of(draft);
    BvTheatre *theatre = &rules->theatre;
    const BvTheatre *standard = bv_theatre(bv_draft_standard(draft));
    const int spare = bv_troops_add_nation(theatre);
    const int own = bv_troops_add_nation(theatre);
    g_assert_cmpint(bv_theatre_artillery(theatre, own, TRUE), !=, BV_NONE);

    const char *old = theatre->nations[own].name;
    theatre->nations[own].name = "Württemberg";
    bv_edit_follow_name(&theatre->rules, bv_field_at(bv_campaign_rules_fields, "nation"), own, old);
    bv_troops_follow_nation(theatre, standard, own, old);
    g_assert_cmpstr(theatre->nations[own].id, ==, "wurttemberg");
    const int stack = bv_levy_add(rules, first, troop(rules, "wurttemberg-line-infantry"), 1, NULL);

    g_assert_false(bv_troops_can_remove_nation(theatre, standard, spare - 1));
    g_assert_false(bv_troops_can_remove_nation(theatre, standard, own));
    g_assert_true(bv_troops_can_remove_nation(theatre, standard, spare));
    bv_troops_remove_nation(theatre, spare);
    const BvTroop *kept = &theatre->troops[bv_levy_stack(rules, first, stack)->troop];
    g_assert_cmpstr(kept->name, ==, "Württemberg line infantry");
    g_assert_cmpstr(theatre->nations[kept->nation].id, ==, "wurttemberg");
    assert_sound(draft);

    theatre->troops[rules->armies[1].chits[0].troop].arm = BV_ARM_ARTILLERY;
    assert_fault(draft, &rules->armies[1].chits[0].troop, "artillery is never in a pool");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/campaign-edits/from-blank", test_from_blank);
    g_test_add_func("/campaign-edits/reinforcements", test_reinforcements);
    g_test_add_func("/campaign-edits/limits", test_limits);
    g_test_add_func("/campaign-edits/matrix", test_matrix);
    g_test_add_func("/campaign-edits/skirmish-tables", test_skirmish_tables);
    g_test_add_func("/campaign-edits/events", test_events);
    g_test_add_func("/campaign-edits/nations", test_nations);
    return g_test_run();
}
