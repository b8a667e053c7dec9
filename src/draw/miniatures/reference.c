/* The quick reference: a page for the turn, with its track, and a page of numbers. */
#include "draw/miniatures/reference.h"

#include "draw/miniatures/sheets.h"
#include "draw/ruled-table.h"
#include "games/miniatures/text.h"

#define TYPE 10.6
#define TRACK_ACROSS 12
#define TRACK_HEIGHT 42.0

static void draw_turn(cairo_t *cr, const BvPosition *view, int turn, const BvBox *box)
{
    const BvMiniRules *rules = bv_mini_rules(view->rules);
    g_autofree char *number = g_strdup_printf("%d", turn);
    g_autofree char *clock = bv_mini_clock_text(view->rules, turn);
    g_autoptr(GString) arrivals = g_string_new(NULL);
    for (int general = 0; general < rules->n_generals; general++)
        if (rules->generals[general].arrives == turn)
            g_string_append_printf(arrivals, "[%c]", rules->generals[general].letter);
    cairo_rectangle(cr, box->x, box->y, box->width, box->height);
    cairo_set_line_width(cr, 0.6);
    cairo_stroke(cr);
    bv_letter(cr, &(BvFont){BV_SERIF, 13, BV_BOLD}, number,
              &(BvBox){box->x + 4, box->y + 2, 20, 15}, 0);
    bv_draw_tick_box(cr, box->x + box->width - 13, box->y + 9, turn < bv_mini(view)->turn);
    bv_letter(cr, &(BvFont){BV_SERIF, 9, BV_ROMAN}, clock,
              &(BvBox){box->x + 2, box->y + 17, box->width - 4, 11}, 0.5);
    bv_letter(cr, &(BvFont){BV_SERIF, 9, BV_BOLD}, arrivals->str,
              &(BvBox){box->x + 2, box->y + 29, box->width - 4, 11}, 0.5);
}

static void draw_track(BvDocument *document, const BvPosition *view)
{
    const int turns = bv_mini_rules(view->rules)->turns;
    const double width = document->width / TRACK_ACROSS;
    g_autofree char *end = bv_mini_clock_text(view->rules, turns + 1);
    g_autofree char *note = g_strdup_printf(
        _("The sun sets at %s.* A formation’s letter marks the turn on which it arrives."), end);
    document->y += 3;
    for (int first = 1; first <= turns; first += TRACK_ACROSS) {
        const int count = MIN(TRACK_ACROSS, turns - first + 1);
        const double left =
            document->left + (turns < TRACK_ACROSS ? (document->width - count * width) / 2 : 0);
        bv_document_need(document, TRACK_HEIGHT);
        for (int i = 0; i < count; i++)
            draw_turn(document->cr, view, first + i,
                      &(BvBox){left + i * width, document->y, width, TRACK_HEIGHT});
        document->y += TRACK_HEIGHT;
    }
    document->y += 3;
    bv_document_note(document, note);
    document->y += 6;
}

static void begin_page(BvDocument *document, const char *title)
{
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, title,
                         _("* marks a house number or rule: ours, and not any author’s"));
}

gboolean bv_sheet_mini_reference(const BvPosition *view, BvDocument *document)
{
    bv_document_set_title(document, bv_translate(view->rules->title));
    begin_page(document, _("The Turn"));
    draw_track(document, view);
    bv_reference_pour(document, bv_mini_set_sequence, view, TYPE, 1);

    begin_page(document, _("The Numbers"));
    bv_document_note(document, bv_mini_house_notice());
    document->y += 3;
    g_autoptr(BvGalley) formations = bv_galley_in_columns(document, 1, TYPE - 1.2);
    bv_mini_set_formations(formations, view);
    bv_galley_pour(formations);
    bv_reference_pour(document, bv_mini_set_numbers, view, TYPE - 1.2, 1);
    return TRUE;
}
