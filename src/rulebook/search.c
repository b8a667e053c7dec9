#include "rulebook/search.h"

#include <string.h>

#include "base/text.h"

#define MOST_WORDS 12
#define SNIPPET_LEAD 36 /* characters before the match */
#define SNIPPET_LENGTH 130

enum { RANK_NUMBER, RANK_HEADING, RANK_TERM, RANK_PHRASE, RANK_WORDS };

static void append_folded(GString *out, gunichar letter)
{
    static const struct {
        gunichar letter;
        const char *typed;
    } spellings[] = {{0x153, "oe"}, {0xe6, "ae"},   {0xdf, "ss"}, {0x2019, "'"},
                     {0x2212, "-"}, {0x2033, "\""}, {0xd7, "x"}};
    if (letter < 0x80) {
        g_string_append_c(out, g_ascii_isspace(letter) ? ' ' : g_ascii_tolower((char)letter));
        return;
    }
    letter = g_unichar_tolower(letter);
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (spellings[i].letter == letter) {
            g_string_append(out, spellings[i].typed);
            return;
        }
    }
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    const gsize count = g_unichar_fully_decompose(letter, TRUE, parts, G_N_ELEMENTS(parts));
    for (gsize i = 0; i < count; i++)
        if (!g_unichar_ismark(parts[i]))
            g_string_append_unichar(out, parts[i]);
}

/* `origins` may be NULL. It gets, for each byte, where its letter begins in the text. */
static char *fold(const char *text, GArray *origins)
{
    GString *out = g_string_new(NULL);
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        const guint origin = (guint)(c - text);
        append_folded(out, g_utf8_get_char(c));
        while (origins != NULL && origins->len < out->len)
            g_array_append_val(origins, origin);
    }
    return bv_text_finish(out);
}

static GStrv words_of(const char *query)
{
    g_autofree char *valid = g_utf8_make_valid(query, -1);
    g_autofree char *folded = fold(valid, NULL);
    g_auto(GStrv) parts = g_strsplit(folded, " ", -1);
    GStrv words = g_new0(char *, MOST_WORDS + 1);
    int count = 0;
    for (char **part = parts; *part != NULL && count < MOST_WORDS; part++)
        if (**part != '\0')
            words[count++] = g_strdup(*part);
    return words;
}

/* At the start of a word only, so that "arm" is not found in "harm". */
static const char *find_word(const char *text, const char *from, const char *word)
{
    for (const char *at = strstr(from, word); at != NULL; at = strstr(at + 1, word))
        if (at == text || !g_ascii_isalnum(at[-1]) || !g_ascii_isalnum(*word))
            return at;
    return NULL;
}

static gboolean holds_all(const char *text, char *const *words)
{
    for (; *words != NULL; words++)
        if (find_word(text, text, *words) == NULL)
            return FALSE;
    return TRUE;
}

static GArray *marks_of(char *const *words, const char *text)
{
    g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree char *folded = fold(text, origins);
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(BvSpan));
    for (; *words != NULL; words++) {
        const gsize length = strlen(*words);
        for (const char *at = find_word(folded, folded, *words); at != NULL;
             at = find_word(folded, at + length, *words)) {
            const gsize start = (gsize)(at - folded);
            const char *last = text + g_array_index(origins, guint, start + length - 1);
            const BvSpan mark = {g_array_index(origins, guint, start),
                                 (guint)(g_utf8_next_char(last) - text)};
            g_array_append_val(marks, mark);
        }
    }
    return marks;
}

GArray *bv_search_marks(const char *query, const char *text)
{
    g_auto(GStrv) words = words_of(query);
    return marks_of(words, text);
}

/* It begins and ends at a space. */
static char *snippet_of(char *const *words, const char *text)
{
    g_autoptr(GArray) marks = marks_of(words, text);
    const char *match = text + (marks->len > 0 ? g_array_index(marks, BvSpan, 0).start : 0);
    const char *start = match;
    for (int n = 0; start > text && (n < SNIPPET_LEAD || start[-1] != ' '); n++)
        start = g_utf8_prev_char(start);
    const char *end = start;
    for (int n = 0; *end != '\0' && (n < SNIPPET_LENGTH || *end != ' '); n++)
        end = g_utf8_next_char(end);
    return g_strdup_printf("%s%.*s%s", start > text ? "…" : "", (int)(end - start), start,
                           *end != '\0' ? "…" : "");
}

static char *text_of(const BvPassage *passage, guint row)
{
    if (passage->kind != BV_PASSAGE_TABLE)
        return g_strdup(passage->prose->text);
    GString *text = g_string_new(NULL);
    for (guint column = 0; column < passage->n_columns; column++)
        if (*bv_table_cell(passage, row, column)->text != '\0')
            bv_text_add(text, " · ", "%s", bv_table_cell(passage, row, column)->text);
    return bv_text_finish(text);
}

/* Whether the phrase is what the passage defines: in bold, or at the head of its row. */
static gboolean is_term(const BvPassage *passage, guint row, const char *phrase)
{
    if (passage->kind == BV_PASSAGE_TABLE) {
        g_autofree char *head = fold(bv_table_cell(passage, row, 0)->text, NULL);
        return row > 0 && g_str_equal(head, phrase);
    }
    for (guint i = 0; i < passage->prose->runs->len; i++) {
        const BvRun *run = &g_array_index(passage->prose->runs, BvRun, i);
        if ((run->style & BV_RUN_BOLD) == 0)
            continue;
        g_autofree char *bold =
            g_strndup(passage->prose->text + run->span.start, run->span.end - run->span.start);
        g_autofree char *term = fold(bold, NULL);
        if (find_word(term, term, phrase) != NULL)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    GStrv words;
    char *phrase;
    const BvBook *favoured;
    GArray *hits;
} Search;

static void try_passage(Search *search, const BvPassage *passage, guint row)
{
    g_autofree char *text = text_of(passage, row);
    g_autofree char *folded = fold(text, NULL);
    int rank = RANK_WORDS;
    if (passage->number != NULL && g_ascii_strcasecmp(passage->number, search->phrase) == 0)
        rank = RANK_NUMBER;
    else if (!holds_all(folded, search->words))
        return;
    else if (passage->kind == BV_PASSAGE_HEADING)
        rank = RANK_HEADING;
    else if (is_term(passage, row, search->phrase))
        rank = RANK_TERM;
    else if (find_word(folded, folded, search->phrase) != NULL)
        rank = RANK_PHRASE;

    /* A chapter's title is shown anyway, so its snippet is how it begins. */
    g_autofree char *opening =
        passage->kind == BV_PASSAGE_HEADING && bv_passage_end(passage) > passage->index + 1
            ? text_of(bv_book_passage(passage->book, passage->index + 1), 0)
            : NULL;
    const BvHit hit = {passage, row, snippet_of(search->words, opening != NULL ? opening : text),
                       2 * rank + (passage->book != search->favoured)};
    g_array_append_val(search->hits, hit);
}

static int by_rank(const void *a, const void *b)
{
    return ((const BvHit *)a)->rank - ((const BvHit *)b)->rank;
}

static void clear_hit(void *hit)
{
    g_free(((BvHit *)hit)->snippet);
}

GArray *bv_rulebook_search(const char *query, const BvBook *favoured)
{
    g_auto(GStrv) words = words_of(query);
    g_autofree char *phrase = g_strjoinv(" ", words);
    Search search = {words, phrase, favoured, g_array_new(FALSE, FALSE, sizeof(BvHit))};
    g_array_set_clear_func(search.hits, clear_hit);
    const GPtrArray *books = bv_rulebook();
    for (guint b = 0; words[0] != NULL && b < books->len; b++) {
        const BvBook *book = g_ptr_array_index(books, b);
        for (guint i = 0; i < book->passages->len; i++) {
            const BvPassage *passage = bv_book_passage(book, i);
            const guint rows = passage->kind == BV_PASSAGE_TABLE ? bv_table_rows(passage) : 1;
            for (guint row = 0; row < rows; row++)
                try_passage(&search, passage, row);
        }
    }
    g_array_sort(search.hits, by_rank); /* which is stable */
    return search.hits;
}
