/* Reading and searching the rulebooks, and the rule of every step. */
#include "catalog/step-rules.h"
#include "games/table/battle.h"
#include "games/table/skirmish.h"
#include "random-play.h"
#include "rulebook/search.h"

static const char page[] = "# Toy rules\n"
                           "\n"
                           "## T1 Moving\n"
                           "\n"
                           "- **T1.1 Walking.** One *hex*,\n"
                           "  as in T2.\n"
                           "  1. Look.\n"
                           "  2. Step.\n"
                           "\n"
                           "     Then stop.\n"
                           "- **T1.2** See [the end](#the-end) and [files](file-formats.md).\n"
                           "\n"
                           "| Ground | Cost |\n"
                           "|---|---|\n"
                           "| Mud | - |\n"
                           "| 2 \\* 3 <b> | |\n"
                           "\n"
                           "## The end\n";

static const char *as_written(const char *book, const char *place, const char *markdown, void *seen)
{
    if (seen != NULL)
        g_string_append_printf(seen, "%s: %s\n", place, markdown);
    return markdown;
}

static char *links_of(const BvProse *prose)
{
    GString *links = g_string_new(NULL);
    for (guint i = 0; i < prose->runs->len; i++) {
        const BvRun *run = &g_array_index(prose->runs, BvRun, i);
        if (run->link != NULL)
            g_string_append_printf(links, "[%.*s>%s]", (int)(run->span.end - run->span.start),
                                   prose->text + run->span.start, run->link);
    }
    return g_string_free(links, FALSE);
}

static void test_a_page_is_read(void)
{
    g_autoptr(GString) seen = g_string_new(NULL);
    g_autoptr(BvBook) book = bv_book_parse("toy", page, as_written, seen);
    g_assert_cmpstr(seen->str, ==,
                    "toy: Toy rules\n"
                    "T1: Moving\n"
                    "T1.1: **Walking.** One *hex*, as in T2.\n"
                    "T1.1.1: Look.\n"
                    "T1.1.2: Step.\n"
                    "T1.1: Then stop.\n"
                    "T1.2: See [the end](#the-end) and [files](file-formats.md).\n"
                    "T1.2: Ground\nT1.2: Cost\nT1.2: Mud\n"
                    "toy#the-end: The end\n");
    static const guint ends[] = {9, 8, 6, 4, 6, 6, 8, 8, 9};
    g_assert_cmpuint(book->passages->len, ==, G_N_ELEMENTS(ends));
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++)
        g_assert_cmpuint(bv_passage_end(bv_book_passage(book, i)), ==, ends[i]);

    g_autofree char *title = bv_passage_title(bv_book_passage(book, 2));
    g_autofree char *numbers = links_of(bv_book_passage(book, 2)->prose);
    g_autofree char *pages = links_of(bv_book_passage(book, 6)->prose);
    g_assert_cmpstr(title, ==, "T1.1 Walking");
    g_assert_cmpstr(bv_book_passage(book, 2)->prose->text, ==, "Walking. One hex, as in T2.");
    g_assert_cmpstr(numbers, ==, "[T2>T2]");
    g_assert_cmpstr(pages, ==, "[the end>toy#the-end]");

    const BvPassage *table = bv_book_passage(book, 7);
    g_assert_cmpuint(bv_table_rows(table), ==, 3);
    g_assert_cmpstr(bv_table_cell(table, 1, 1)->text, ==, "-");
    g_assert_cmpstr(bv_table_cell(table, 2, 0)->text, ==, "2 * 3 <b>");
    g_assert_cmpstr(bv_table_cell(table, 2, 1)->text, ==, "");
}

static void test_a_page_is_read_whole_or_not_at_all(void)
{
    g_assert_null(bv_book_parse("toy", "No title.", as_written, NULL));
    g_assert_null(bv_book_parse("toy", "Too soon.\n\n# Toy rules\n", as_written, NULL));
    g_assert_null(bv_book_parse("toy", "# Toy\n\n- - - - - - - - - Too deep.\n", as_written, NULL));
}

static const char *one_word(const char *book, const char *place, const char *markdown, void *data)
{
    return g_str_equal(markdown, "Moving") ? "Le *mouvement*" : markdown;
}

static void test_a_translation_keeps_the_numbers(void)
{
    g_autoptr(BvBook) book = bv_book_parse("toy", page, one_word, NULL);
    const BvPassage *chapter = bv_book_passage(book, 1);
    g_assert_cmpstr(chapter->prose->text, ==, "Le mouvement");
    g_assert_cmpstr(chapter->number, ==, "T1");
    g_assert_cmpstr(chapter->anchor, ==, "t1-moving");
    g_assert_cmpstr(bv_book_passage(book, 3)->prose->text, ==, "Look.");
}

static void check_links(const BvProse *prose)
{
    for (guint i = 0; i < prose->runs->len; i++) {
        const char *link = g_array_index(prose->runs, BvRun, i).link;
        if (link != NULL && bv_rulebook_find(link) == NULL)
            g_test_fail_printf("%s leads nowhere, in: %s", link, prose->text);
    }
}

static void test_references_are_sound(void)
{
    const GPtrArray *books = bv_rulebook();
    g_assert_cmpuint(books->len, ==, 6);
    for (guint b = 0; b < books->len; b++) {
        const BvBook *book = g_ptr_array_index(books, b);
        g_assert_nonnull(bv_catalog_find(book->id, NULL));
        for (guint i = 0; i < book->passages->len; i++) {
            const BvPassage *passage = bv_book_passage(book, i);
            if (passage->reference != NULL && bv_rulebook_find(passage->reference) != passage)
                g_test_fail_printf("there are two of %s", passage->reference);
            if (passage->prose != NULL)
                check_links(passage->prose);
            for (guint k = 0; passage->cells != NULL && k < passage->cells->len; k++)
                check_links(g_ptr_array_index(passage->cells, k));
        }
    }
}

static void test_citations(void)
{
    const char *message = "Not Rule C99, nor B2 (Rule C1.2). Rule V5.1.";
    BvSpan span;
    g_assert_cmpstr(bv_rulebook_cited(message, 0, &span)->number, ==, "C1.2");
    g_assert_cmpmem(message + span.start, span.end - span.start, "Rule C1.2", 9);
    g_assert_cmpstr(bv_rulebook_cited(message, span.end, &span)->number, ==, "V5.1");
    g_assert_null(bv_rulebook_cited(message, span.end, NULL));
    g_assert_null(bv_rulebook_cited("Saved as B2.bivouac \xff", 0, NULL));
}

static void assert_best(const char *query, const char *book, const char *reference)
{
    g_autoptr(GArray) hits =
        bv_rulebook_search(query, book != NULL ? bv_rulebook_find(book)->book : NULL);
    const BvHit *best = hits->len > 0 ? &g_array_index(hits, BvHit, 0) : NULL;
    g_assert_cmpstr(best != NULL ? best->passage->rule->reference : NULL, ==, reference);
}

static void test_search(void)
{
    assert_best("c5.1", NULL, "C5.1");
    assert_best("  ELAN ", NULL, "B2.6");
    assert_best("fédérés", NULL, "V4");
    assert_best("federes", NULL, "V4");
    assert_best("arms combin", NULL, "B7.5");
    assert_best("melee", "battle", "B7");
    assert_best("melee", "skirmish", "S5");
    assert_best("ombined", NULL, NULL);
    assert_best("", NULL, NULL);
    assert_best("\xff <b> %s", NULL, NULL);

    const char *text = "Manœuvre d’Élan";
    g_autoptr(GArray) marks = bv_search_marks("manoeu d'ela", text);
    const BvSpan expected[] = {{0, 6}, {10, 18}};
    g_assert_cmpmem(marks->data, marks->len * sizeof(BvSpan), expected, sizeof expected);
}

static void test_every_step_has_a_rule(void)
{
    int count = 0;
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++) {
        for (const BvStepKind *const *step = entry->game->steps; *step != NULL; step++) {
            const char *rule = bv_catalog_step_rule(entry->game, (*step)->id);
            /* A step with no prompt never waits. */
            if ((*step)->prompt != NULL && (rule == NULL || bv_rulebook_find(rule) == NULL))
                g_test_fail_printf("%s has no rule for %s", entry->game->id, (*step)->id);
            count += rule != NULL;
        }
    }
    g_assert_cmpint(count, >, 150);
    g_assert_nonnull(bv_catalog_entry(&bv_table_battle_game));
    g_assert_nonnull(bv_catalog_entry(&bv_table_skirmish_game));
}

/* The rules that one step leads to in a few random games. */
static void assert_rules_met(const char *game, const char *setup, const char *option,
                             const char *step, const char *expected)
{
    g_autoptr(BvRules) rules = bv_catalog_load_setup(bv_catalog_find(game, NULL), setup, NULL);
    g_assert_true(option == NULL || bv_rules_set_option(rules, option, NULL));
    g_autoptr(GHashTable) met = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint64 seed = 1; seed <= 4; seed++) {
        RandomPlay play = random_play_start(rules, seed);
        BvAction action;
        bv_match_set_dice(play.match, BV_DICE_TABLE);
        do {
            g_autoptr(BvPosition) view =
                bv_position_view(bv_match_position(play.match), BV_ONLOOKER);
            const char *rule = bv_catalog_rule_at(view);
            g_assert_nonnull(bv_rulebook_find(rule));
            if (g_str_equal(bv_position_step_id(view), step))
                g_hash_table_add(met, (void *)rule);
        } while (play.actions < 1500 && random_play_next(&play, &action) &&
                 (must_act(play.match, &action), TRUE));
        bv_match_free(play.match);
    }
    g_auto(GStrv) wanted = g_strsplit(expected, " ", -1);
    for (char **rule = wanted; *rule != NULL; rule++)
        if (!g_hash_table_contains(met, *rule))
            g_test_fail_printf("%s of %s never led to %s", step, game, *rule);
}

static void test_the_rule_follows_the_position(void)
{
    assert_rules_met("battle", "talavera", NULL, "strike", "B6 B7");
    assert_rules_met("battle", "talavera", "rules=figures", "strike", "F2 F3");
    assert_rules_met("skirmish", "convoy", NULL, "place", "S12");
    assert_rules_met("skirmish", "farm", NULL, "strike", "S4");
    assert_rules_met("skirmish", "patrols", NULL, "strike", "S5");
    assert_rules_met("campaign", NULL, NULL, "fight", "C6");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rulebook/a-page-is-read", test_a_page_is_read);
    g_test_add_func("/rulebook/whole-or-not-at-all", test_a_page_is_read_whole_or_not_at_all);
    g_test_add_func("/rulebook/a-translation-keeps-the-numbers",
                    test_a_translation_keeps_the_numbers);
    g_test_add_func("/rulebook/references-are-sound", test_references_are_sound);
    g_test_add_func("/rulebook/citations", test_citations);
    g_test_add_func("/rulebook/search", test_search);
    g_test_add_func("/rulebook/every-step-has-a-rule", test_every_step_has_a_rule);
    g_test_add_func("/rulebook/the-rule-follows-the-position", test_the_rule_follows_the_position);
    return g_test_run();
}
