#include "draw/pack/tags.h"

#include "draw/pack/ground.h"

#define MM (72 / 25.4)
#define MARK 7.0 /* the length of a cut mark */
#define MARK_GAP 2.0
#define LEAST_TEXT 4.5

typedef struct {
    cairo_t *cr;
    const BvRules *rules;
    int side;
} Owner;

static void ink_side(const Owner *owner)
{
    bv_ink(owner->cr,
           bv_ink_is_mono(owner->cr) ? 0x000000
                                     : bv_strong(owner->rules->sides[owner->side].colour),
           1);
}

/* Wrapped, and then shrunk until it fits the box; cut short only below the least size. */
static void fit_text(cairo_t *cr, BvFont font, const char *text, const BvBox *box,
                     PangoAlignment alignment)
{
    g_autoptr(PangoLayout) layout = NULL;
    gboolean fits = FALSE;
    while (!fits && font.size >= LEAST_TEXT) {
        g_clear_object(&layout);
        layout = bv_layout(cr, &font, text);
        pango_layout_set_auto_dir(layout, FALSE);
        pango_layout_set_width(layout, pango_units_from_double(box->width));
        fits = bv_layout_height(layout) <= box->height && bv_layout_width(layout) <= box->width;
        font.size -= 0.5;
    }
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_height(layout, pango_units_from_double(box->height));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, alignment);
    cairo_move_to(cr, box->x, box->y + (box->height - bv_layout_height(layout)) / 2);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void draw_number(const Owner *owner, const BvTag *tag, BvPoint centre, double size)
{
    g_autofree char *number = g_strdup_printf("%d", tag->number);
    bv_draw_side_mark(owner->cr, owner->rules, owner->side, centre, size);
    if (tag->number > 0 || tag->letter != NULL)
        bv_letter(owner->cr, &(BvFont){BV_SERIF, size * 0.66, BV_BOLD},
                  tag->letter != NULL ? tag->letter : number,
                  &(BvBox){centre.x - size * 0.39, centre.y - size * 0.46, size * 0.78, size}, 0.5);
}

static void draw_label(const Owner *owner, const BvTag *tag, const BvBox *box)
{
    cairo_t *cr = owner->cr;
    const double left = box->x + 27;
    const double width = box->width - 30;
    const double name = tag->type != NULL ? 21 : box->height - 6;
    ink_side(owner);
    bv_draw_figure(cr, tag->figure, box->x + 6, box->y + 23, 16);
    draw_number(owner, tag, (BvPoint){box->x + 14, box->y + 12.5}, 18);
    fit_text(cr, (BvFont){BV_SERIF, 9.5, BV_BOLD}, tag->name,
             &(BvBox){left, box->y + 3, width, name}, PANGO_ALIGN_LEFT);
    if (tag->type != NULL)
        fit_text(cr, (BvFont){BV_SERIF, 8, BV_ITALIC}, tag->type,
                 &(BvBox){left, box->y + 3 + name, width, box->height - name - 6},
                 PANGO_ALIGN_LEFT);
}

static void draw_chit(const Owner *owner, const BvTag *tag, const BvBox *box)
{
    cairo_t *cr = owner->cr;
    const gboolean marked = tag->number > 0 || tag->note != NULL;
    const double middle = box->x + box->width / 2;
    ink_side(owner);
    bv_rounded_box(cr, &(BvBox){box->x + 2.5, box->y + 2.5, box->width - 5, box->height - 5},
                   owner->side == 0 ? 0.5 : 7);
    cairo_set_line_width(cr, 0.9);
    cairo_stroke(cr);
    bv_letter(cr, &(BvFont){BV_SERIF, 6.5, BV_ITALIC}, bv_side_name(owner->rules, owner->side),
              &(BvBox){box->x + 7, box->y + 4, box->width - 14, 8}, 0.5);
    bv_draw_figure(cr, tag->figure, marked ? box->x + 6 : middle - 11.5, box->y + 12.5, 23);
    bv_ink(cr, 0x000000, 1);
    if (tag->number > 0) {
        g_autofree char *number = g_strdup_printf("%d", tag->number);
        bv_letter(cr, &(BvFont){BV_SERIF, 17, BV_BOLD}, number,
                  &(BvBox){middle + 1, box->y + 12, 22, 18}, 0.5);
    }
    if (tag->note != NULL)
        fit_text(cr, (BvFont){BV_SERIF, 6.5, BV_ROMAN}, tag->note,
                 tag->number > 0 ? &(BvBox){middle + 1, box->y + 28.5, 22, 8}
                                 : &(BvBox){middle - 2, box->y + 15, 27, 18},
                 PANGO_ALIGN_CENTER);
    fit_text(cr, (BvFont){BV_SERIF, 7, BV_BOLD}, tag->name,
             &(BvBox){box->x + 5, box->y + 36.5, box->width - 10, box->height - 40.5},
             PANGO_ALIGN_CENTER);
}

/* Black marks outside the block for a ruler and knife, and faint lines within it for scissors. */
static void draw_cuts(cairo_t *cr, const BvBox *cell, int columns, int rows)
{
    const double width = columns * cell->width;
    const double height = rows * cell->height;
    for (int column = 0; column <= columns; column++) {
        const double x = cell->x + column * cell->width;
        cairo_move_to(cr, x, cell->y - MARK_GAP);
        cairo_rel_line_to(cr, 0, -MARK);
        cairo_move_to(cr, x, cell->y + height + MARK_GAP);
        cairo_rel_line_to(cr, 0, MARK);
    }
    for (int row = 0; row <= rows; row++) {
        const double y = cell->y + row * cell->height;
        cairo_move_to(cr, cell->x - MARK_GAP, y);
        cairo_rel_line_to(cr, -MARK, 0);
        cairo_move_to(cr, cell->x + width + MARK_GAP, y);
        cairo_rel_line_to(cr, MARK, 0);
    }
    bv_ink(cr, 0x000000, 1);
    cairo_set_line_width(cr, 0.4);
    cairo_stroke(cr);
    for (int column = 0; column < columns; column++)
        cairo_rectangle(cr, cell->x + column * cell->width, cell->y, cell->width, height);
    for (int row = 0; row < rows; row++)
        cairo_rectangle(cr, cell->x, cell->y + row * cell->height, width, cell->height);
    bv_ink(cr, 0xb0b0b0, 1);
    cairo_set_line_width(cr, 0.25);
    cairo_stroke(cr);
    bv_ink(cr, 0x000000, 1);
}

gboolean bv_sheet_tags_begin(BvDocument *document, const BvRules *rules, int side, gboolean secret)
{
    g_autofree char *title = g_strdup_printf(_("%s Labels and Chits"), bv_side_name(rules, side));
    if (!bv_document_side_page(document, rules, side, secret))
        return FALSE;
    bv_document_masthead(document, document->title, title,
                         _("Print at full size, and cut between the marks"));
    return TRUE;
}

void bv_sheet_tags(BvDocument *document, const BvRules *rules, int side, BvTagShape shape,
                   const char *heading, const GArray *tags)
{
    const double margin = MARK + MARK_GAP + 2;
    BvBox cell = {0, 0, (shape == BV_TAG_LABEL ? 40 : 20) * MM,
                  (shape == BV_TAG_LABEL ? 15 : 20) * MM};
    const int across = (int)(document->width / cell.width);
    g_autoptr(GPtrArray) each = g_ptr_array_new();
    for (guint i = 0; i < tags->len; i++)
        for (int copy = 0; copy < g_array_index(tags, BvTag, i).copies; copy++)
            g_ptr_array_add(each, &g_array_index(tags, BvTag, i));
    if (each->len == 0)
        return;
    bv_document_need(document, 26 + cell.height + 2 * margin);
    bv_document_heading(document, heading);
    for (int done = 0, count = 0; done < (int)each->len; done += count) {
        bv_document_need(document, cell.height + 2 * margin);
        const int room = (int)((bv_document_room(document) - 2 * margin) / cell.height);
        const Owner owner = {document->cr, rules, side};
        count = MIN((int)each->len - done, MAX(room, 1) * across);
        const int rows = (count + across - 1) / across;
        cell.x = document->left + (document->width - across * cell.width) / 2;
        cell.y = document->y + margin;
        draw_cuts(document->cr, &cell, MIN(count, across), rows);
        for (int i = 0; i < count; i++) {
            const int row = i / across;
            const BvBox box = {cell.x + i % across * cell.width, cell.y + row * cell.height,
                               cell.width, cell.height};
            (shape == BV_TAG_LABEL ? draw_label
                                   : draw_chit)(&owner, g_ptr_array_index(each, done + i), &box);
        }
        document->y = cell.y + rows * cell.height + margin;
    }
}
