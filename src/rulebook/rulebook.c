#include "rulebook/rulebook.h"

#include <string.h>

#include "base/text.h"
#include "rulebook-resources.h"

static void free_book(void *book)
{
    bv_book_free(book);
}

GPtrArray *bv_rulebook_read(BvTranslator translate, void *data)
{
    static const char *const ids[] = {"campaign",   "battle", "skirmish",
                                      "miniatures", "floor",  "fort-or-fodder"};
    GPtrArray *books = g_ptr_array_new_with_free_func(free_book);
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autofree char *path = g_strdup_printf("/app/bivouac/Bivouac/docs/%s-rules.md", ids[i]);
        g_autoptr(GBytes) page = g_resource_lookup_data(bv_rulebook_get_resource(), path, 0, NULL);
        BvBook *book = bv_book_parse(ids[i], g_bytes_get_data(page, NULL), translate, data);
        g_assert(book != NULL);
        g_ptr_array_add(books, book);
    }
    return books;
}

static const char *from_catalogue(const char *book, const char *place, const char *markdown,
                                  void *data)
{
    return g_dpgettext2(BV_RULES_DOMAIN, book, markdown);
}

/* The books' catalogue is beside the program's, or in a build directory one folder down. */
static void bind_catalogue(void)
{
    const char *programs = bindtextdomain(GETTEXT_PACKAGE, NULL);
    g_autofree char *built = g_build_filename(programs, "rules", NULL);
    bindtextdomain(BV_RULES_DOMAIN, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : programs);
    bind_textdomain_codeset(BV_RULES_DOMAIN, "UTF-8");
}

const GPtrArray *bv_rulebook(void)
{
    static GPtrArray *books;
    if (g_once_init_enter(&books)) {
        bind_catalogue();
        g_once_init_leave(&books, bv_rulebook_read(from_catalogue, NULL));
    }
    return books;
}

static gboolean answers_to(const BvPassage *passage, const char *reference)
{
    if (passage->reference == NULL)
        return FALSE;
    if (g_ascii_strcasecmp(passage->reference, reference) == 0)
        return TRUE;
    if (passage->anchor == NULL || !g_str_has_prefix(reference, passage->book->id))
        return FALSE;
    const char *rest = reference + strlen(passage->book->id);
    return *rest == '#' && g_str_equal(rest + 1, passage->anchor);
}

const BvPassage *bv_rulebook_find(const char *reference)
{
    const GPtrArray *books = bv_rulebook();
    for (guint b = 0; b < books->len; b++) {
        const BvBook *book = g_ptr_array_index(books, b);
        for (guint i = 0; i < book->passages->len; i++)
            if (answers_to(bv_book_passage(book, i), reference))
                return bv_book_passage(book, i);
    }
    return NULL;
}

static char *name_number(const char *number)
{
    /* Translators: a rule's number, such as C1.2. Every message that cites a rule must use this
     * same word before the number, for it to become a link. */
    return g_strdup_printf(_("Rule %s"), number);
}

/* The word tells a citation from a unit that somebody has named "B2". A message may be
 * untranslated, so the English word always counts. */
static const GRegex *citations(void)
{
    static GRegex *regex;
    if (g_once_init_enter(&regex)) {
        g_autofree char *lead = name_number("");
        g_autofree char *plain = g_utf8_normalize(lead, -1, G_NORMALIZE_ALL_COMPOSE);
        g_autofree char *word = g_regex_escape_string(g_strstrip(plain), -1);
        g_autofree char *pattern =
            g_strdup_printf("\\b(?i:rule|%s)\\s(" BV_RULE_NUMBER ")\\b", word);
        g_once_init_leave(&regex, g_regex_new(pattern, G_REGEX_OPTIMIZE, 0, NULL));
    }
    return regex;
}

const BvPassage *bv_rulebook_cited(const char *message, guint from, BvSpan *span)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_utf8_validate(message, -1, NULL))
        return NULL;
    g_regex_match_full(citations(), message, -1, (int)from, 0, &match, NULL);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *number = g_match_info_fetch(match, 1);
        const BvPassage *rule = bv_rulebook_find(number);
        int start = 0;
        int end = 0;
        if (rule == NULL)
            continue;
        g_match_info_fetch_pos(match, 0, &start, &end);
        if (span != NULL)
            *span = (BvSpan){(guint)start, (guint)end};
        return rule;
    }
    return NULL;
}

char *bv_passage_name(const BvPassage *passage)
{
    const BvPassage *rule = passage->rule;
    return rule->number != NULL ? name_number(rule->number) : g_strdup(rule->prose->text);
}

char *bv_passage_title(const BvPassage *passage)
{
    const BvPassage *rule = passage->rule;
    const GArray *runs = rule->prose->runs;
    const BvRun *first = runs->len > 0 ? &g_array_index(runs, BvRun, 0) : NULL;
    g_autofree char *title = first != NULL && (first->style & BV_RUN_BOLD) != 0
                                 ? g_strndup(rule->prose->text, first->span.end)
                                 : g_strdup(rule->chapter->prose->text);
    if (g_str_has_suffix(title, ".") || g_str_has_suffix(title, ","))
        title[strlen(title) - 1] = '\0';
    return rule->number != NULL ? g_strjoin(" ", rule->number, title, NULL)
                                : g_steal_pointer(&title);
}
