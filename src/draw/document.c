#include "draw/document.h"

#include <cairo-pdf.h>
#include <math.h>
#include <string.h>

#include "draw/direction.h"
#include "draw/failure.h"

#define MARGIN 42
#define TOP (MARGIN - 6)
#define RUNNING_HEAD 19
#define FOOT 52
#define GUTTER 18
#define LEADING 0.9 /* Old Standard leaves little between its lines */

const BvPaper bv_papers[] = {
    [BV_PAPER_A4] = {595.276, 841.89},
    [BV_PAPER_LETTER] = {612, 792},
};

const BvWords bv_paper_words = {
    .noun = N_("paper"),
    .list = (const BvWord[]){{"a4", N_("A4")}, {"letter", N_("US Letter")}, {0}},
};

static const BvFont body = {BV_SERIF, 10, BV_ROMAN};
static const BvFont small = {BV_SERIF, 9.5, BV_ROMAN};
static const BvFont label = {BV_SERIF, 8.5, BV_ITALIC};
static const BvFont heading = {BV_SERIF, 11.5, BV_BOLD};

BvDocument *bv_document_new(const BvPrintSettings *settings)
{
    BvDocument *document = g_new0(BvDocument, 1);
    document->settings = *settings;
    document->paper = settings->paper;
    document->title = g_strdup("");
    document->pages = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    document->owners = g_array_new(FALSE, FALSE, sizeof(int));
    document->left = MARGIN;
    document->width = settings->paper.width - 2 * MARGIN;
    return document;
}

void bv_document_free(BvDocument *document)
{
    g_clear_pointer(&document->cr, cairo_destroy);
    g_ptr_array_unref(document->pages);
    g_array_unref(document->owners);
    for (int side = 0; side < BV_MAX_SIDES; side++)
        g_free(document->warnings[side]);
    g_free(document->title);
    g_free(document->part);
    g_free(document);
}

void bv_document_set_title(BvDocument *document, const char *title)
{
    g_free(document->title);
    document->title = g_strdup(title);
}

static cairo_status_t status_of(const BvDocument *document)
{
    return document->status == CAIRO_STATUS_SUCCESS && document->cr != NULL
               ? cairo_status(document->cr)
               : document->status;
}

gboolean bv_document_check(const BvDocument *document, GError **error)
{
    return bv_drawing_check(status_of(document), error);
}

static void add_page(BvDocument *document, int owner)
{
    /* Without bounds, cairo 1.16 leaks the whole recording when it goes into a PDF. */
    const cairo_rectangle_t bounds = {0, 0, ceil(document->paper.width),
                                      ceil(document->paper.height)};
    cairo_surface_t *page = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds);
    document->status = status_of(document);
    g_ptr_array_add(document->pages, page);
    g_array_append_val(document->owners, owner);
    g_clear_pointer(&document->cr, cairo_destroy);
    document->cr = cairo_create(page);
    bv_ink_set_mono(document->cr, document->settings.mono);
    document->y = TOP;
}

void bv_document_new_page(BvDocument *document)
{
    add_page(document, BV_NONE);
}

gboolean bv_document_side_page(BvDocument *document, const BvRules *rules, int side,
                               gboolean secret)
{
    document->has_sides = TRUE;
    if ((document->settings.left_out >> side & 1) != 0)
        return FALSE;
    if (secret && document->warnings[side] == NULL)
        document->warnings[side] =
            g_strdup_printf(_("For %s eyes only"), bv_side_name(rules, side));
    add_page(document, secret ? side : BV_NONE);
    return TRUE;
}

double bv_document_room(const BvDocument *document)
{
    return document->paper.height - FOOT - document->y;
}

double bv_document_next_room(const BvDocument *document)
{
    return document->paper.height - FOOT - TOP - (document->part != NULL ? RUNNING_HEAD : 0);
}

gboolean bv_document_need(BvDocument *document, double height)
{
    if (height <= bv_document_room(document))
        return FALSE;
    add_page(document, bv_document_owner(document, document->pages->len - 1));
    if (document->part != NULL) {
        g_autofree char *head = g_strdup_printf(_("%s, continued"), document->part);
        bv_letter(document->cr, &heading, head,
                  &(BvBox){document->left, document->y, document->width, 15}, 0);
        document->y += RUNNING_HEAD;
    }
    return TRUE;
}

PangoLayout *bv_document_layout(BvDocument *document, const BvFont *font, const char *text,
                                double width)
{
    PangoLayout *layout = bv_layout(document->cr, font, text);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(layout, pango_units_from_double(LEADING));
    if (bv_layout_height(layout) > document->paper.height / 2) {
        pango_layout_set_height(layout, pango_units_from_double(document->paper.height / 2));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    return layout;
}

void bv_document_show(BvDocument *document, PangoLayout *layout, double x, double y)
{
    cairo_move_to(document->cr, x, y);
    pango_cairo_show_layout(document->cr, layout);
    cairo_new_path(document->cr);
}

void bv_document_rule(BvDocument *document, double y, double weight)
{
    cairo_move_to(document->cr, document->left, y);
    cairo_rel_line_to(document->cr, document->width, 0);
    cairo_set_line_width(document->cr, weight);
    cairo_stroke(document->cr);
}

static void flow(BvDocument *document, PangoLayout *layout, double after)
{
    bv_document_need(document, bv_layout_height(layout));
    bv_document_show(document, layout, document->left, document->y);
    document->y += bv_layout_height(layout) + after;
}

static void centre(BvDocument *document, const BvFont *font, const char *text)
{
    g_autoptr(PangoLayout) layout = bv_document_layout(document, font, text, document->width);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    flow(document, layout, 1.5);
}

void bv_document_set_part(BvDocument *document, const char *part)
{
    g_free(document->part);
    document->part = g_strdup(part);
}

void bv_document_masthead(BvDocument *document, const char *above, const char *title,
                          const char *below)
{
    bv_document_set_part(document, title);
    centre(document, &(BvFont){BV_SERIF, 10.5, BV_ITALIC}, above);
    centre(document, &(BvFont){BV_SERIF, g_utf8_strlen(title, -1) > 80 ? 13 : 22, BV_BOLD}, title);
    centre(document, &(BvFont){BV_SERIF, 11.5, BV_ROMAN}, below);
    bv_document_rule(document, document->y + 4, 1.3);
    bv_document_rule(document, document->y + 6.4, 0.4);
    document->y += 10;
}

void bv_document_heading(BvDocument *document, const char *text)
{
    g_autoptr(PangoLayout) layout = bv_document_layout(document, &heading, text, document->width);
    document->y += 6;
    /* It stays with the first lines of what it heads. */
    bv_document_need(document, bv_layout_height(layout) + 44);
    flow(document, layout, 2);
}

void bv_document_paragraph(BvDocument *document, const char *lead, const char *text)
{
    g_autofree char *whole = lead != NULL ? g_strconcat(lead, " ", text, NULL) : g_strdup(text);
    g_autoptr(PangoLayout) layout = bv_document_layout(document, &body, whole, document->width);
    if (lead != NULL) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
        PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
        bold->end_index = bv_direction_index(layout, lead);
        pango_attr_list_insert(attributes, bold);
        pango_layout_set_attributes(layout, attributes);
    }
    flow(document, layout, 2);
}

void bv_document_note(BvDocument *document, const char *text)
{
    g_autoptr(PangoLayout) layout = bv_document_layout(document, &label, text, document->width);
    flow(document, layout, 2);
}

void bv_document_facts(BvDocument *document, const BvFact *facts, int count)
{
    const double width = document->width / count;
    const double height = 31;
    bv_document_need(document, height);
    for (int i = 0; i < count; i++) {
        const double x = document->left + i * width;
        bv_letter(document->cr, &label, facts[i].label, &(BvBox){x + 3, document->y, width - 6, 11},
                  0.5);
        bv_letter(document->cr, &(BvFont){BV_SERIF, 13, BV_BOLD}, facts[i].value,
                  &(BvBox){x + 3, document->y + 11, width - 6, 17}, 0.5);
        if (i > 0) {
            cairo_move_to(document->cr, x, document->y + 1);
            cairo_rel_line_to(document->cr, 0, height - 5);
            cairo_set_line_width(document->cr, 0.4);
            cairo_stroke(document->cr);
        }
    }
    document->y += height;
}

void bv_document_columns(BvDocument *document, const char *const headings[2],
                         const GStrv paragraphs[2])
{
    const double width = (document->width - GUTTER) / 2;
    const double title_height = 17;
    PangoLayout *layouts[2];
    for (int i = 0; i < 2; i++) {
        g_autofree char *text = g_strjoinv("\n", paragraphs[i]);
        layouts[i] = bv_document_layout(document, &small, text, width);
        pango_layout_set_indent(layouts[i], -8 * PANGO_SCALE);
    }
    const double height =
        title_height + MAX(bv_layout_height(layouts[0]), bv_layout_height(layouts[1]));
    document->y += 5;
    bv_document_need(document, height + 4);
    bv_document_rule(document, document->y, 0.4);
    document->y += 4;
    for (int i = 0; i < 2; i++) {
        const double x = document->left + i * (width + GUTTER);
        bv_letter(document->cr, &heading, headings[i], &(BvBox){x, document->y, width, 15}, 0);
        bv_document_show(document, layouts[i], x, document->y + title_height);
        g_object_unref(layouts[i]);
    }
    document->y += height;
}

void bv_document_draw_page(const BvDocument *document, guint page, cairo_t *cr)
{
    cairo_save(cr);
    cairo_set_source_surface(cr, g_ptr_array_index(document->pages, page), 0, 0);
    cairo_paint(cr);

    const double y = document->paper.height - FOOT + 10;
    g_autofree char *number =
        g_strdup_printf(_("Bivouac · page %u of %u"), page + 1, document->pages->len);
    bv_ink(cr, 0x000000, 1);
    const int owner = bv_document_owner(document, page);
    const double warning = owner != BV_NONE ? 150 : 0;
    const double title = document->width - 130 - warning;
    bv_letter(cr, &label, document->title, &(BvBox){document->left, y, title, 11}, 0);
    if (owner != BV_NONE)
        bv_letter(cr, &(BvFont){BV_SERIF, 9.5, BV_BOLD}, document->warnings[owner],
                  &(BvBox){document->left + title + 4, y, warning, 11}, 0);
    bv_letter(cr, &label, number, &(BvBox){document->left + document->width - 125, y, 125, 11}, 1);
    cairo_restore(cr);
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *bv_document_to_pdf(const BvDocument *document, GError **error)
{
    if (!bv_document_check(document, error))
        return NULL;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        collect, bytes, document->paper.width, document->paper.height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, document->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Bivouac");
    cairo_t *cr = cairo_create(surface);
    for (guint page = 0; page < document->pages->len; page++) {
        bv_document_draw_page(document, page, cr);
        cairo_show_page(cr);
    }
    cairo_surface_finish(surface);
    const gboolean whole = bv_drawing_check(cairo_status(cr), error) &&
                           bv_drawing_check(cairo_surface_status(surface), error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return whole ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
