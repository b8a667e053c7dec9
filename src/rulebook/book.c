#include "rulebook/book.h"

#include <md4c.h>
#include <string.h>

#define MOST_DEPTH 8
#define GIVE_UP (-1) /* whatever its header says, md4c reads on after a positive answer */

typedef struct {
    BvBook *book;
    BvTranslator translate;
    void *data;
    GRegex *numbered;
    GRegex *wordy;

    GString *line; /* the paragraph or cell so far, written back as one line of Markdown */
    int depth;
    int counts[MOST_DEPTH + 1]; /* each open list's next ordinal; 0 if it has bullets */
    gboolean begins_item;
    const BvPassage *chapter;
    const BvPassage *rule; /* the last with a number of its own, else the chapter */
    BvPassage *table;
} Reader;

static BvPassage *add_passage(Reader *reader, BvPassageKind kind)
{
    BvPassage *passage = g_new(BvPassage, 1);
    *passage = (BvPassage){.book = reader->book,
                           .chapter = reader->chapter,
                           .rule = reader->rule,
                           .index = reader->book->passages->len,
                           .kind = kind,
                           .depth = reader->depth};
    g_ptr_array_add(reader->book->passages, passage);
    return passage;
}

/* Takes the number from "C1 Material", "**C1.1** Each" or "**C5.1 Picks.** Each". */
static char *take_number(Reader *reader, gboolean in_bold)
{
    GString *line = reader->line;
    g_autofree char *whole = g_strdup(line->str);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_str_has_prefix(whole, "**") != in_bold ||
        !g_regex_match(reader->numbered, whole, 0, &match))
        return NULL;
    g_autofree char *lead = g_match_info_fetch(match, 0);
    g_string_erase(line, 0, (gssize)strlen(lead));
    if (in_bold && !g_str_has_suffix(lead, "** "))
        g_string_prepend(line, "**");
    return g_match_info_fetch(match, 1);
}

static BvProse *take_prose(Reader *reader, const BvPassage *passage)
{
    const char *markdown = reader->line->str;
    if (g_regex_match(reader->wordy, markdown, 0, NULL))
        markdown =
            reader->translate(reader->book->id, passage->rule->reference, markdown, reader->data);
    BvProse *prose = bv_prose_parse(markdown, reader->book->id);
    g_string_truncate(reader->line, 0);
    return prose;
}

static char *anchor_of(const char *heading)
{
    GString *anchor = g_string_new(NULL);
    for (const char *c = heading; *c != '\0'; c++)
        if (g_ascii_isalnum(*c) || *c == ' ' || *c == '-')
            g_string_append_c(anchor, *c == ' ' ? '-' : g_ascii_tolower(*c));
    return g_string_free(anchor, FALSE);
}

static void end_heading(Reader *reader, const MD_BLOCK_H_DETAIL *detail)
{
    BvPassage *heading = add_passage(reader, BV_PASSAGE_HEADING);
    reader->chapter = reader->rule = heading->chapter = heading->rule = heading;
    heading->depth = (int)detail->level - 1;
    heading->anchor = anchor_of(reader->line->str);
    heading->number = take_number(reader, FALSE);
    if (heading->number != NULL)
        heading->reference = g_strdup(heading->number);
    else if (heading->index == 0)
        heading->reference = g_strdup(reader->book->id);
    else
        heading->reference = g_strconcat(reader->book->id, "#", heading->anchor, NULL);
    heading->prose = take_prose(reader, heading);
}

/* A tight list's items hold their text with no paragraph round it, so any block ends one. */
static void end_paragraph(Reader *reader)
{
    if (reader->line->len == 0)
        return;
    BvPassage *passage =
        add_passage(reader, reader->begins_item ? BV_PASSAGE_ITEM : BV_PASSAGE_PARAGRAPH);
    int *count = &reader->counts[reader->depth];
    if (reader->begins_item && *count > 0)
        passage->ordinal = (*count)++;
    reader->begins_item = FALSE;
    passage->number = take_number(reader, TRUE);
    if (passage->number != NULL)
        reader->rule = passage;
    else if (passage->ordinal > 0 && reader->rule->number != NULL)
        passage->number = g_strdup_printf("%s.%d", reader->rule->number, passage->ordinal);
    passage->reference = g_strdup(passage->number);
    if (passage->number != NULL)
        passage->rule = passage;
    passage->prose = take_prose(reader, passage);
}

static void free_prose(void *prose)
{
    bv_prose_free(prose);
}

static int on_enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (reader->chapter == NULL)
        return type == MD_BLOCK_DOC || type == MD_BLOCK_H ? 0 : GIVE_UP;
    end_paragraph(reader);
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        if (reader->depth == MOST_DEPTH)
            return GIVE_UP;
        reader->counts[++reader->depth] =
            type == MD_BLOCK_OL ? (int)((const MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    } else if (type == MD_BLOCK_LI) {
        reader->begins_item = TRUE;
    } else if (type == MD_BLOCK_TABLE) {
        reader->table = add_passage(reader, BV_PASSAGE_TABLE);
        reader->table->n_columns = ((const MD_BLOCK_TABLE_DETAIL *)detail)->col_count;
        reader->table->cells = g_ptr_array_new_with_free_func(free_prose);
    }
    return 0;
}

static int on_leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (type == MD_BLOCK_H)
        end_heading(reader, detail);
    else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
        g_ptr_array_add(reader->table->cells, take_prose(reader, reader->table));
    else
        end_paragraph(reader);
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
        reader->depth--;
    return 0;
}

static const char *mark_of(MD_SPANTYPE type)
{
    switch (type) {
    case MD_SPAN_EM:
        return "*";
    case MD_SPAN_STRONG:
        return "**";
    case MD_SPAN_CODE:
        return "`";
    default:
        return "";
    }
}

static int on_enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    g_string_append(((Reader *)data)->line, type == MD_SPAN_A ? "[" : mark_of(type));
    return 0;
}

static int on_leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    GString *line = ((Reader *)data)->line;
    if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE *address = &((const MD_SPAN_A_DETAIL *)detail)->href;
        g_string_append_printf(line, "](%.*s)", (int)address->size, address->text);
    }
    g_string_append(line, mark_of(type));
    return 0;
}

static int on_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *data)
{
    GString *line = ((Reader *)data)->line;
    for (MD_SIZE i = 0; i < size; i++) {
        if (type == MD_TEXT_NORMAL && (text[i] == '*' || text[i] == '`'))
            g_string_append_c(line, '\\');
        g_string_append_c(line, text[i] == '\n' ? ' ' : text[i]);
    }
    return 0;
}

static void free_passage(void *data)
{
    BvPassage *passage = data;
    g_free(passage->number);
    g_free(passage->reference);
    g_free(passage->anchor);
    bv_prose_free(passage->prose);
    g_clear_pointer(&passage->cells, g_ptr_array_unref);
    g_free(passage);
}

BvBook *bv_book_parse(const char *id, const char *markdown, BvTranslator translate, void *data)
{
    static const MD_PARSER parser = {
        .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
        .enter_block = on_enter_block,
        .leave_block = on_leave_block,
        .enter_span = on_enter_span,
        .leave_span = on_leave_span,
        .text = on_text,
    };
    g_autoptr(BvBook) book = g_new(BvBook, 1);
    *book = (BvBook){g_strdup(id), g_ptr_array_new_with_free_func(free_passage)};
    g_autoptr(GRegex) numbered =
        g_regex_new("^(?:\\*\\*)?(" BV_RULE_NUMBER ")(?:\\*\\*)? ", 0, 0, NULL);
    /* A word or a decimal point. Other cells are alike in every language. */
    g_autoptr(GRegex) wordy = g_regex_new("\\pL\\pL|\\b[0-9]+\\.[0-9]", 0, 0, NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    Reader reader = {book, translate, data, numbered, wordy, line};
    if (md_parse(markdown, (MD_SIZE)strlen(markdown), &parser, &reader) != 0 ||
        book->passages->len == 0)
        return NULL;
    return g_steal_pointer(&book);
}

void bv_book_free(BvBook *book)
{
    g_free(book->id);
    g_ptr_array_unref(book->passages);
    g_free(book);
}

static gboolean belongs_to(const BvPassage *passage, const BvPassage *owner)
{
    if (passage->kind == BV_PASSAGE_HEADING)
        return owner->kind == BV_PASSAGE_HEADING && passage->depth > owner->depth;
    if (owner->kind == BV_PASSAGE_HEADING)
        return TRUE;
    if (owner->number == NULL)
        return FALSE;
    if (owner->ordinal > 0)
        return passage->depth > owner->depth ||
               (passage->depth == owner->depth && passage->kind != BV_PASSAGE_ITEM);
    return passage->number == NULL || passage->ordinal > 0;
}

guint bv_passage_end(const BvPassage *passage)
{
    const BvBook *book = passage->book;
    guint end = passage->index + 1;
    while (end < book->passages->len && belongs_to(bv_book_passage(book, end), passage))
        end++;
    return end;
}
