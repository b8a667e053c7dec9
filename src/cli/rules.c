/* The rulebooks: their contents, one rule, or a search. */
#include "base/error.h"
#include "cli/cli.h"
#include "rulebook/search.h"

#define LINE_WIDTH 80
#define TABLE_WIDTH 100

static int width_of(const char *text)
{
    return (int)g_utf8_strlen(text, -1);
}

/* Later lines hang under the first word. */
static void print_wrapped(int indent, const char *marker, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    const int margin = indent + width_of(marker);
    int column = margin;
    bv_cli_print("%*s%s", indent, "", marker);
    for (char **word = words; *word != NULL; word++) {
        if (column > margin && column + 1 + width_of(*word) > LINE_WIDTH) {
            bv_cli_print("\n%*s", margin, "");
            column = margin;
        }
        bv_cli_print("%s%s", column > margin ? " " : "", *word);
        column += (column > margin) + width_of(*word);
    }
    bv_cli_print("\n");
}

/* For a table too wide for its columns: each row under its first cell. */
static void print_records(const BvPassage *table)
{
    for (guint row = 1; row < bv_table_rows(table); row++) {
        print_wrapped(2, "", bv_table_cell(table, row, 0)->text);
        for (guint column = 1; column < table->n_columns; column++) {
            const char *cell = bv_table_cell(table, row, column)->text;
            g_autofree char *line =
                g_strdup_printf(_("%s: %s"), bv_table_cell(table, 0, column)->text, cell);
            if (*cell != '\0')
                print_wrapped(4, "- ", line);
        }
    }
}

static void print_table(const BvPassage *table)
{
    g_autofree int *widths = g_new0(int, table->n_columns);
    int total = 0;
    for (guint column = 0; column < table->n_columns; column++) {
        for (guint row = 0; row < bv_table_rows(table); row++)
            widths[column] = MAX(widths[column], width_of(bv_table_cell(table, row, column)->text));
        total += 2 + widths[column];
    }
    if (total > TABLE_WIDTH) {
        print_records(table);
        return;
    }
    for (guint row = 0; row < bv_table_rows(table); row++) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (guint column = 0; column < table->n_columns; column++) {
            const char *cell = bv_table_cell(table, row, column)->text;
            g_string_append_printf(line, "  %s%*s", cell, widths[column] - width_of(cell), "");
        }
        bv_cli_print("%s\n", g_strchomp(line->str));
    }
}

static void print_passage(const BvPassage *passage)
{
    if (passage->kind == BV_PASSAGE_TABLE) {
        print_table(passage);
    } else if (passage->kind == BV_PASSAGE_HEADING) {
        g_autofree char *title = bv_passage_title(passage);
        g_autofree char *line = g_strnfill((gsize)width_of(title), passage->depth > 0 ? '-' : '=');
        bv_cli_print("%s\n%s\n", title, line);
    } else if (passage->number != NULL || passage->ordinal > 0) {
        g_autofree char *marker = passage->number != NULL
                                      ? g_strconcat(passage->number, " ", NULL)
                                      : g_strdup_printf("%d. ", passage->ordinal);
        print_wrapped(2 * MAX(passage->depth - 1, 0), marker, passage->prose->text);
    } else {
        print_wrapped(2 * passage->depth, passage->kind == BV_PASSAGE_ITEM ? "- " : "",
                      passage->prose->text);
    }
}

static JsonObject *passage_json(const BvPassage *passage)
{
    static const char *const kinds[] = {
        [BV_PASSAGE_HEADING] = "heading",
        [BV_PASSAGE_PARAGRAPH] = "paragraph",
        [BV_PASSAGE_ITEM] = "item",
        [BV_PASSAGE_TABLE] = "table",
    };
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "kind", kinds[passage->kind]);
    json_object_set_int_member(object, "depth", passage->depth);
    json_object_set_string_member(object, "number", passage->number);
    if (passage->kind != BV_PASSAGE_TABLE) {
        json_object_set_string_member(object, "text", passage->prose->text);
        return object;
    }
    JsonArray *rows = json_array_new();
    for (guint row = 0; row < bv_table_rows(passage); row++) {
        JsonArray *cells = json_array_new();
        for (guint column = 0; column < passage->n_columns; column++)
            json_array_add_string_element(cells, bv_table_cell(passage, row, column)->text);
        json_array_add_array_element(rows, cells);
    }
    json_object_set_array_member(object, "rows", rows);
    return object;
}

static JsonObject *place_json(const BvPassage *passage)
{
    JsonObject *object = json_object_new();
    g_autofree char *title = bv_passage_title(passage);
    json_object_set_string_member(object, "book", passage->book->id);
    json_object_set_string_member(object, "reference", passage->rule->reference);
    json_object_set_string_member(object, "title", title);
    return object;
}

static JsonArray *add_list(JsonObject *object, const char *key)
{
    JsonArray *list = json_array_new();
    json_object_set_array_member(object, key, list);
    return list;
}

static void show_rule(const BvPassage *rule, gboolean json)
{
    g_autoptr(JsonObject) root = place_json(rule);
    JsonArray *passages = add_list(root, "passages");
    const guint end = bv_passage_end(rule);
    for (guint i = rule->index; i < end; i++) {
        if (json) {
            json_array_add_object_element(passages, passage_json(bv_book_passage(rule->book, i)));
        } else {
            bv_cli_print("%s", i > rule->index ? "\n" : "");
            print_passage(bv_book_passage(rule->book, i));
        }
    }
    if (json)
        bv_cli_print_json(root);
}

static void list_chapters(const BvBook *book, JsonArray *chapters)
{
    for (guint i = 1; i < book->passages->len; i++) {
        const BvPassage *chapter = bv_book_passage(book, i);
        if (chapter->kind != BV_PASSAGE_HEADING)
            continue;
        if (chapters != NULL)
            json_array_add_object_element(chapters, place_json(chapter));
        else
            bv_cli_print("  %-32s %s\n", chapter->reference, chapter->prose->text);
    }
}

static void show_contents(gboolean json)
{
    g_autoptr(JsonObject) root = json_object_new();
    JsonArray *list = add_list(root, "books");
    const GPtrArray *books = bv_rulebook();
    for (guint i = 0; i < books->len; i++) {
        const BvBook *book = g_ptr_array_index(books, i);
        JsonObject *object = json_object_new();
        json_array_add_object_element(list, object);
        json_object_set_string_member(object, "id", book->id);
        json_object_set_string_member(object, "title", bv_book_title(book));
        if (!json)
            bv_cli_print("%-34s %s\n", book->id, bv_book_title(book));
        list_chapters(book, json ? add_list(object, "chapters") : NULL);
    }
    if (json)
        bv_cli_print_json(root);
}

static BvExit show_matches(const char *query, gboolean json)
{
    g_autoptr(GArray) hits = bv_rulebook_search(query, NULL);
    g_autoptr(JsonObject) root = json_object_new();
    JsonArray *matches = add_list(root, "matches");
    for (guint i = 0; i < hits->len; i++) {
        const BvHit *hit = &g_array_index(hits, BvHit, i);
        JsonObject *match = place_json(hit->passage);
        json_object_set_string_member(match, "snippet", hit->snippet);
        json_array_add_object_element(matches, match);
        if (json)
            continue;
        bv_cli_print("%s · %s\n", json_object_get_string_member(match, "title"),
                     bv_book_title(hit->passage->book));
        print_wrapped(4, "", hit->snippet);
    }
    if (json)
        bv_cli_print_json(root);
    if (hits->len > 0)
        return BV_EXIT_OK;
    g_autofree char *excerpt = bv_text_excerpt(query);
    g_autoptr(GError) error =
        g_error_new(BV_ERROR, BV_ERROR_WORDS, _("Nothing in the rules matches “%s”."), excerpt);
    return bv_cli_fail(error);
}

BvExit bv_cli_rules(BvCall *call)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Write JSON")},
        {0},
    };
    if (!bv_cli_parse(call, options, 0, G_MAXUINT))
        return BV_EXIT_USAGE;
    g_autofree char *query = g_strjoinv(" ", call->args + 1);
    const BvPassage *rule = bv_rulebook_find(query);
    if (call->args[1] == NULL)
        show_contents(json);
    else if (rule != NULL)
        show_rule(rule, json);
    else
        return show_matches(query, json);
    return BV_EXIT_OK;
}
