/* A set-up that is written reads back equal. */
#include "store/setup.h"
#include "support.h"

static BvRules *read_text(const BvCatalogEntry *entry, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, &error);
    g_assert_no_error(error);
    BvRules *rules = bv_setup_read(entry->game, entry->standard_data, document, &error);
    g_assert_no_error(error);
    return rules;
}

static char *write_text(const BvRules *rules)
{
    g_autoptr(GBytes) bytes = bv_setup_write(rules, bv_catalog_entry(rules->game)->standard_data);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_reads_back(const BvRules *rules)
{
    g_autofree char *text = write_text(rules);
    g_test_message("%s", text);
    g_autoptr(BvRules) again = read_text(bv_catalog_entry(rules->game), text);
    g_assert_true(bv_fields_equal(rules->game->rules_fields, rules, again));
}

static void test_built_in(void)
{
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++) {
        for (int i = 0; entry->setups != NULL && entry->setups[i] != NULL; i++) {
            g_autoptr(BvRules) rules = bv_catalog_load_setup(entry, entry->setups[i], NULL);
            assert_reads_back(rules);
        }
    }
}

static void test_examples(const void *page)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "docs", page, NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(GRegex) regex =
        g_regex_new("```xml\n(<(campaign|battle|skirmish) format.*?)```", G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(regex, text, 0, &match));
    do {
        g_autofree char *example = g_match_info_fetch(match, 1);
        g_autofree char *game = g_match_info_fetch(match, 2);
        g_autoptr(BvRules) rules = read_text(bv_catalog_find(game, NULL), example);
        assert_reads_back(rules);
    } while (g_match_info_next(match, NULL));
}

static void test_only_differences(void)
{
    g_autoptr(BvRules) rules = bv_catalog_load_setup(&bv_catalog[0], "peninsular", NULL);
    g_autofree char *text = write_text(rules);
    assert_contains(text, "\n  <troop id=\"portuguese-line\" cost=\"2\"/>\n");
    assert_contains(text, "\n    <chit troop=\"french-leader\" name=\"Masséna\"/>\n");
    g_assert_null(strstr(text, "<matrix"));
    g_assert_null(strstr(text, "<nation"));
}

/* Each line is one of the ways in which a file amends or replaces the standard data. */
static void test_every_kind_of_change(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules = custom_rules(
        "french-line", "british-line",
        "<troop id='french-line' short=''><blocks traits=''/></troop>"
        "<troop id='french-foot-artillery'><blocks><gunnery strength='1'/></blocks></troop>"
        "<nation id='saxony' name='&lt;Saxony&gt; &amp; &quot;Co&quot;'/>"
        "<hand rest='1' attack='2'/>"
        "<matrix><row a='attack'><cell b='rest' result='meeting'/></row></matrix>"
        "<skirmish-table id='2'><first-die up-to='6'/></skirmish-table>"
        "<events id='french'><event roll='3' effect='nothing'/></events>"
        "<events id='quiet'/>"
        "<area name='Here'>"
        "  <reinforcement side='british' troop='british-leader' name='Paget'  id='paget'/>"
        "  <reinforcement side='french' troop='french-leader' name='Paget' id='spy'/>"
        "</area>",
        &error);
    g_assert_no_error(error);
    assert_reads_back(rules);
}

static void test_unplayable_draft(void)
{
    g_autoptr(BvRules) rules =
        bv_setup_read_standard(&bv_campaign_game, bv_catalog[0].standard_data, NULL);
    rules->title = "A\001B";
    g_autofree char *text = write_text(rules);
    assert_contains(text, "<campaign format=\"1\" title=\"A B\"/>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/setups/built-in", test_built_in);
    g_test_add_data_func("/setups/campaign-example", "file-formats.md", test_examples);
    g_test_add_data_func("/setups/scenario-examples", "scenarios.md", test_examples);
    g_test_add_func("/setups/only-differences", test_only_differences);
    g_test_add_func("/setups/every-kind-of-change", test_every_kind_of_change);
    g_test_add_func("/setups/unplayable-draft", test_unplayable_draft);
    return g_test_run();
}
