#include "rulebook/prose.h"

#include <md4c.h>
#include <string.h>

#include "base/text.h"

#define PAGE_SUFFIX "-rules.md"

typedef struct {
    const char *book;
    GString *text;
    GArray *runs;
    guint style;
    char *link;
} Reader;

static void add_run(Reader *reader, const char *text, gsize length, const char *link)
{
    if (length == 0)
        return;
    const BvRun run = {{(guint)reader->text->len, (guint)(reader->text->len + length)},
                       reader->style,
                       g_strdup(link)};
    g_string_append_len(reader->text, text, (gssize)length);
    g_array_append_val(reader->runs, run);
}

static const GRegex *rule_numbers(void)
{
    static GRegex *regex;
    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex, g_regex_new("\\b" BV_RULE_NUMBER "\\b", 0, 0, NULL));
    return regex;
}

static int on_text(MD_TEXTTYPE type, const char *piece, MD_SIZE size, void *data)
{
    Reader *reader = data;
    g_autofree char *text = g_strndup(piece, size);
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0;
    /* Most pieces are too plain to need the search. */
    if (strpbrk(text, "0123456789") != NULL)
        g_regex_match(rule_numbers(), text, 0, &match);
    for (; match != NULL && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *number = g_match_info_fetch(match, 0);
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        add_run(reader, text + done, (gsize)(start - done), reader->link);
        add_run(reader, number, strlen(number), number);
        done = end;
    }
    add_run(reader, text + done, strlen(text + done), reader->link);
    return 0;
}

/* "battle-rules.md#our-rulings" is "battle#our-rulings". */
static char *reference_of(const MD_ATTRIBUTE *address, const char *book)
{
    g_autofree char *page = g_strndup(address->text, address->size);
    if (page == NULL)
        return NULL;
    if (*page == '#')
        return g_strconcat(book, page, NULL);
    char *suffix = strstr(page, PAGE_SUFFIX);
    if (suffix == NULL)
        return NULL;
    *suffix = '\0';
    return g_strconcat(page, suffix + strlen(PAGE_SUFFIX), NULL);
}

static guint style_of(MD_SPANTYPE type)
{
    switch (type) {
    case MD_SPAN_EM:
        return BV_RUN_ITALIC;
    case MD_SPAN_STRONG:
        return BV_RUN_BOLD;
    case MD_SPAN_CODE:
        return BV_RUN_CODE;
    default:
        return 0;
    }
}

static int on_enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    reader->style |= style_of(type);
    if (type == MD_SPAN_A)
        reader->link = reference_of(&((const MD_SPAN_A_DETAIL *)detail)->href, reader->book);
    return 0;
}

static int on_leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    reader->style &= ~style_of(type);
    if (type == MD_SPAN_A)
        g_clear_pointer(&reader->link, g_free);
    return 0;
}

static int on_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    return 0;
}

static void clear_run(void *run)
{
    g_free(((BvRun *)run)->link);
}

BvProse *bv_prose_parse(const char *markdown, const char *book)
{
    static const MD_PARSER parser = {
        .flags = MD_FLAG_NOHTML,
        .enter_block = on_block,
        .leave_block = on_block,
        .enter_span = on_enter_span,
        .leave_span = on_leave_span,
        .text = on_text,
    };
    Reader reader = {book, g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(BvRun))};
    g_array_set_clear_func(reader.runs, clear_run);
    /* As a heading, so that a cell such as "-" is not taken for a list. */
    g_autoptr(GString) line = g_string_prepend(g_string_new(markdown), "# ");
    g_string_replace(line, "'", "’", 0);
    md_parse(line->str, (MD_SIZE)line->len, &parser, &reader);
    BvProse *prose = g_new(BvProse, 1);
    *prose = (BvProse){bv_text_finish(reader.text), reader.runs};
    return prose;
}

void bv_prose_free(BvProse *prose)
{
    if (prose == NULL)
        return;
    g_free(prose->text);
    g_array_unref(prose->runs);
    g_free(prose);
}
