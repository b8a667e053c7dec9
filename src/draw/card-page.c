#include "draw/card-page.h"

#define MARK 6.0
#define HEAD 24.0

int bv_card_page_begin(BvDocument *document, const char *title, const char *advice,
                       double card_height)
{
    bv_document_new_page(document);
    bv_letter(document->cr, &(BvFont){BV_SERIF, 12, BV_BOLD}, title,
              &(BvBox){document->left, document->y, document->width * 0.3, 15}, 0);
    bv_letter(document->cr, &(BvFont){BV_SERIF, 8.5, BV_ITALIC}, advice,
              &(BvBox){document->left + document->width * 0.3, document->y + 1,
                       document->width * 0.7, 15},
              1);
    document->y += HEAD;
    return MAX((int)((bv_document_room(document) - MARK) / card_height), 1);
}

void bv_card_page_cuts(cairo_t *cr, const BvBox *first, int across, int down)
{
    for (int column = 0; column <= across; column++) {
        cairo_move_to(cr, first->x + column * first->width, first->y - MARK);
        cairo_rel_line_to(cr, 0, down * first->height + 2 * MARK);
    }
    for (int row = 0; row <= down; row++) {
        cairo_move_to(cr, first->x - MARK, first->y + row * first->height);
        cairo_rel_line_to(cr, across * first->width + 2 * MARK, 0);
    }
    cairo_save(cr);
    bv_ink(cr, 0x999999, 1);
    cairo_set_line_width(cr, 0.25);
    cairo_set_dash(cr, (const double[]){3, 2}, 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}
