#include "app/rules/chapter.h"

#include "app/widgets/widgets.h"
#include "base/text.h"
#include "rulebook/search.h"

#define MARGIN_WIDTH 54 /* of the rules' numbers */
#define INDENT 22
#define SHORT_CELL 12 /* characters; a column of no more is centred */

void bv_mark_words(GtkLabel *label, const char *query)
{
    g_autoptr(GArray) marks = bv_search_marks(query, gtk_label_get_text(label));
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (guint i = 0; i < marks->len; i++) {
        /* A highlighter's yellow under dark ink, which reads in both styles. */
        PangoAttribute *const inks[] = {pango_attr_background_new(0xf4f4, 0xd0d0, 0x6060),
                                        pango_attr_foreground_new(0x2b2b, 0x2121, 0x1818)};
        for (gsize k = 0; k < G_N_ELEMENTS(inks); k++) {
            inks[k]->start_index = g_array_index(marks, BvSpan, i).start;
            inks[k]->end_index = g_array_index(marks, BvSpan, i).end;
            pango_attr_list_change(attributes, inks[k]);
        }
    }
    gtk_label_set_attributes(label, attributes);
}

static char *markup_of(const BvProse *prose)
{
    GString *markup = g_string_new(NULL);
    for (guint i = 0; i < prose->runs->len; i++) {
        const BvRun *run = &g_array_index(prose->runs, BvRun, i);
        g_autofree char *text =
            g_markup_escape_text(prose->text + run->span.start, run->span.end - run->span.start);
        const BvPassage *target = run->link != NULL ? bv_rulebook_find(run->link) : NULL;
        if (target != NULL)
            g_string_append_printf(markup, "<a href='%s'>", target->reference);
        g_string_append_printf(
            markup, "<span%s%s%s>%s</span>%s", run->style & BV_RUN_BOLD ? " weight='bold'" : "",
            run->style & BV_RUN_ITALIC ? " style='italic' size='92%' letter_spacing='400'" : "",
            run->style & BV_RUN_CODE ? " face='monospace' size='92%'" : "", text,
            target != NULL ? "</a>" : "");
    }
    return bv_text_finish(markup);
}

static gboolean on_link(GtkWidget *label, const char *reference)
{
    gtk_widget_activate_action(label, "rules.go", "s", reference);
    return TRUE;
}

static GtkWidget *prose_label(const BvProse *prose, const BvRulesPlace *place)
{
    g_autofree char *markup = markup_of(prose);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F, "yalign", 0.0F,
                                    "hexpand", TRUE, NULL);
    gtk_label_set_markup(GTK_LABEL(label), markup);
    g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
    if (place->query != NULL)
        bv_mark_words(GTK_LABEL(label), place->query);
    return label;
}

static gboolean is_narrow(const BvPassage *table, guint column)
{
    for (guint row = 1; row < bv_table_rows(table); row++)
        if (g_utf8_strlen(bv_table_cell(table, row, column)->text, -1) > SHORT_CELL)
            return FALSE;
    return TRUE;
}

static GtkWidget *table_new(const BvPassage *table, const BvRulesPlace *place, GtkWidget **spot)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    /* Row by row, which is the order that a screen reader follows. */
    for (guint row = 0; row < bv_table_rows(table); row++) {
        for (guint column = 0; column < table->n_columns; column++) {
            GtkWidget *cell = prose_label(bv_table_cell(table, row, column), place);
            if (column > 0 && is_narrow(table, column))
                bv_centre(cell);
            bv_style(cell, row == 0 ? "bv-head" : row % 2 == 0 ? "bv-even" : NULL);
            if (row > 0 && place->passage == table && place->row == row)
                *spot = bv_style(cell, "bv-cited");
            gtk_grid_attach(GTK_GRID(grid), cell, (int)column, (int)row, 1, 1);
        }
    }
    return bv_style(grid, "bv-rules-table");
}

static GtkWidget *margin_label(const char *text, const char *style, int width)
{
    return bv_style(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "yalign", 0.0F,
                                 "width-request", width, NULL),
                    style);
}

/* A rule's number hangs in the margin. Its own bullet is dropped, and so is that level of list. */
static GtkWidget *paragraph_new(const BvPassage *passage, const BvRulesPlace *place,
                                gboolean has_margin)
{
    GtkWidget *row = bv_row(0);
    const gboolean is_rule = passage->number != NULL && passage->ordinal == 0;
    const BvPassage *rule = passage->rule;
    const int rules_depth =
        rule->kind == BV_PASSAGE_HEADING ? 0 : rule->depth - (rule->ordinal > 0);
    int levels = MAX(passage->depth - rules_depth, 0);
    if (has_margin)
        bv_add(row, margin_label(is_rule ? passage->number : "", "bv-rule-number", MARGIN_WIDTH));
    GtkWidget *body = bv_add(row, bv_row(0));
    if (passage->kind == BV_PASSAGE_ITEM && !is_rule) {
        g_autofree char *marker =
            passage->ordinal > 0 ? g_strdup_printf("%d.", passage->ordinal) : g_strdup("•");
        bv_add(body, margin_label(marker, "bv-rule-number", INDENT));
        levels = MAX(levels - 1, 0);
    }
    gtk_widget_set_margin_start(body, levels * INDENT);
    bv_add(body, prose_label(passage->prose, place));
    return row;
}

static GtkWidget *heading_new(const BvPassage *chapter)
{
    GtkWidget *column = bv_style(bv_column(3), "bv-rules-heading");
    g_autofree char *title = bv_passage_title(chapter);
    if (chapter->index > 0)
        bv_add(column, bv_label("bv-note", "%s", bv_book_title(chapter->book)));
    bv_add(column, bv_label("bv-title", "%s", title));
    return column;
}

static void add_turn(GtkWidget *row, const BvPassage *chapter, gboolean forward)
{
    g_autofree char *title = bv_passage_title(chapter);
    GtkWidget *button = bv_button("flat", forward ? "%s  ›" : "‹  %s", title);
    bv_name(button, forward ? _("Next: %s") : _("Previous: %s"), title);
    g_object_set(button, "hexpand", TRUE, "halign", forward ? GTK_ALIGN_END : GTK_ALIGN_START,
                 NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", chapter->reference);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "rules.go");
    bv_add(row, button);
}

static GtkWidget *turns_new(const BvPassage *chapter, guint end)
{
    GtkWidget *row = bv_style(bv_row(6), "bv-rules-turns");
    if (chapter->index > 0)
        add_turn(row, bv_book_passage(chapter->book, chapter->index - 1)->chapter, FALSE);
    if (end < chapter->book->passages->len)
        add_turn(row, bv_book_passage(chapter->book, end), TRUE);
    return row;
}

GtkWidget *bv_chapter_new(const BvRulesPlace *place, GtkWidget **spot)
{
    const BvPassage *cited = place->passage;
    const BvPassage *chapter = cited->chapter;
    const BvBook *book = chapter->book;
    gboolean has_margin = FALSE;
    guint end = chapter->index + 1;
    for (; end < book->passages->len && bv_book_passage(book, end)->chapter == chapter; end++)
        has_margin |= bv_book_passage(book, end)->number != NULL;
    const guint cited_end = cited == chapter || place->row > 0 ? 0 : bv_passage_end(cited);

    GtkWidget *page = bv_style(bv_column(0), "bv-rules-page");
    *spot = NULL;
    bv_add(page, heading_new(chapter));
    for (guint i = chapter->index + 1; i < end; i++) {
        const BvPassage *passage = bv_book_passage(book, i);
        if (passage == cited && i < cited_end) {
            g_autofree char *name = bv_passage_name(cited);
            *spot = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
            bv_name(bv_add(page, bv_style(*spot, "bv-cited")), "%s", name);
        }
        GtkWidget *parent = i >= cited->index && i < cited_end ? *spot : page;
        bv_add(parent, passage->kind == BV_PASSAGE_TABLE
                           ? table_new(passage, place, spot)
                           : bv_style(paragraph_new(passage, place, has_margin), "bv-paragraph"));
    }
    bv_add(page, turns_new(chapter, end));
    return page;
}
