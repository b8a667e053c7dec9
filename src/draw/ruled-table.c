#include "draw/ruled-table.h"

#include <string.h>

#include "draw/direction.h"

#define PAD_X 3.0
#define PAD_Y 2.3
#define BOX 9.0
#define BOX_GAP 3.0
#define FIGURE 12.5
#define TEXT_SIZE 10

double bv_ruled_table_boxes_width(int boxes)
{
    return boxes * (BOX + BOX_GAP) + 2 * PAD_X;
}

static double width_of(const BvRuledTable *table, int column)
{
    double rest = table->document->width;
    for (int i = 0; i < table->n_columns; i++)
        rest -= table->columns[i].width;
    return table->columns[column].width > 0 ? table->columns[column].width : rest;
}

static PangoLayout *lay_out(const BvRuledTable *table, int column, const BvTableCell *cell,
                            const BvFont *font)
{
    const char *text = cell->text != NULL ? cell->text : "";
    g_autofree char *whole = g_strjoin(", ", text, cell->note, NULL);
    PangoLayout *layout =
        bv_document_layout(table->document, font, whole, width_of(table, column) - 2 * PAD_X);
    if (table->columns[column].centred)
        pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    if (cell->note != NULL) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
        PangoAttribute *italic = pango_attr_style_new(PANGO_STYLE_ITALIC);
        italic->start_index = bv_direction_index(layout, text);
        pango_attr_list_insert(attributes, italic);
        pango_layout_set_attributes(layout, attributes);
    }
    return layout;
}

void bv_draw_tick_box(cairo_t *cr, double x, double y, gboolean crossed)
{
    const double top = y - BOX / 2;
    cairo_rectangle(cr, x, top, BOX, BOX);
    if (crossed) {
        cairo_line_to(cr, x + BOX, top + BOX);
        cairo_move_to(cr, x + BOX, top);
        cairo_line_to(cr, x, top + BOX);
    }
    cairo_set_line_width(cr, 0.6);
    cairo_stroke(cr);
}

static void mark_box(cairo_t *cr, double x, double y, const char *letter)
{
    cairo_rectangle(cr, x, y - BOX / 2, BOX, BOX);
    cairo_set_line_width(cr, 1.3);
    cairo_stroke(cr);
    bv_letter(cr, &(BvFont){BV_SERIF, 6.5, BV_ROMAN}, letter,
              &(BvBox){x, y - BOX / 2 + 0.4, BOX, BOX}, 0.5);
}

static void draw_marks(cairo_t *cr, const BvTableCell *cell, const BvBox *box, gboolean centred)
{
    const double inset =
        centred ? (box->width - cell->boxes * (BOX + BOX_GAP) + BOX_GAP) / 2 : PAD_X;
    if (cell->has_figure)
        bv_draw_figure(cr, cell->figure, box->x + (box->width - FIGURE) / 2,
                       box->y + (box->height - FIGURE) / 2, FIGURE);
    for (int i = 0; i < cell->boxes; i++)
        bv_draw_tick_box(cr, box->x + inset + i * (BOX + BOX_GAP), box->y + box->height / 2,
                         i < cell->crossed);
    if (cell->weakens == 0)
        return;
    /* Translators: in a hit box, the initial of "weakened". */
    const char *weakened = C_("hit box", "W");
    /* Translators: the same for "routed". */
    const char *routed = C_("hit box", "R");
    const double y = box->y + box->height / 2;
    if (cell->weakens < cell->boxes)
        mark_box(cr, box->x + inset + (cell->weakens - 1) * (BOX + BOX_GAP), y, weakened);
    mark_box(cr, box->x + inset + (cell->boxes - 1) * (BOX + BOX_GAP), y, routed);
}

typedef struct {
    PangoLayout *layouts[BV_MAX_COLUMNS];
    double height;
} Row;

/* With no cells, it is the row of headings. */
static Row measure(const BvRuledTable *table, const BvTableCell *cells)
{
    Row row = {0};
    for (int i = 0; i < table->n_columns; i++) {
        if (cells != NULL)
            row.layouts[i] =
                lay_out(table, i, &cells[i],
                        &(BvFont){BV_SERIF, TEXT_SIZE, cells[i].bold ? BV_BOLD : BV_ROMAN});
        else
            row.layouts[i] = lay_out(table, i, &(BvTableCell){table->columns[i].title},
                                     &(BvFont){BV_SERIF, 8.5, BV_ITALIC});
        row.height = MAX(row.height, bv_layout_height(row.layouts[i]) + 2 * PAD_Y);
    }
    return row;
}

static void draw(const BvRuledTable *table, Row *row, const BvTableCell *cells)
{
    BvDocument *document = table->document;
    BvBox box = {document->left, document->y, 0, row->height};
    for (int i = 0; i < table->n_columns; i++) {
        box.width = width_of(table, i);
        bv_document_show(document, row->layouts[i], box.x + PAD_X,
                         box.y + (box.height - bv_layout_height(row->layouts[i])) / 2 + 0.6);
        if (cells != NULL)
            draw_marks(document->cr, &cells[i], &box, table->columns[i].centred);
        g_clear_object(&row->layouts[i]);
        box.x += box.width;
    }
    document->y += row->height;
    bv_document_rule(document, document->y, cells != NULL ? 0.25 : 0.6);
}

static void make_room(BvRuledTable *table, double height)
{
    const double headings_room = table->begun ? 0 : 26;
    if (bv_document_need(table->document, height + headings_room) || !table->begun) {
        Row headings = measure(table, NULL);
        bv_document_rule(table->document, table->document->y, 0.9);
        draw(table, &headings, NULL);
        table->begun = TRUE;
    }
}

void bv_ruled_table_row(BvRuledTable *table, const BvTableCell *cells)
{
    Row row = measure(table, cells);
    make_room(table, row.height);
    draw(table, &row, cells);
}

void bv_ruled_table_section(BvRuledTable *table, const char *title, const char *note)
{
    BvDocument *document = table->document;
    g_autofree char *whole = g_strjoin("\u2003", title, note, NULL);
    g_autoptr(PangoLayout) layout = bv_document_layout(
        document, &(BvFont){BV_SERIF, TEXT_SIZE, BV_ITALIC}, whole, document->width - 2 * PAD_X);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *cuts[] = {pango_attr_weight_new(PANGO_WEIGHT_BOLD),
                              pango_attr_style_new(PANGO_STYLE_NORMAL)};
    for (guint i = 0; i < G_N_ELEMENTS(cuts); i++) {
        cuts[i]->end_index = bv_direction_index(layout, title);
        pango_attr_list_insert(attributes, cuts[i]);
    }
    pango_layout_set_attributes(layout, attributes);
    const double height = bv_layout_height(layout) + 3 * PAD_Y;
    make_room(table, height + 3 * TEXT_SIZE);
    bv_document_show(document, layout, document->left + PAD_X, document->y + 2.4 * PAD_Y);
    document->y += height;
    bv_document_rule(document, document->y, 0.6);
}

void bv_ruled_table_end(BvRuledTable *table)
{
    if (table->begun)
        bv_document_rule(table->document, table->document->y, 0.9);
    table->document->y += 5;
}
