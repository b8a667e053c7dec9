#include "draw/fort-or-fodder/sheets.h"

#include "draw/card-page.h"
#include "draw/fort-or-fodder/cards.h"
#include "games/fort-or-fodder/text.h"

#define WIDTH BV_PRINTED_CARD_WIDTH
#define HEIGHT (WIDTH * BV_FORT_CARD_ASPECT)
#define SAFE 4.0 /* inside the cuts, since scissors and printers wander */

typedef struct {
    int across;
    int count;
    const int *cards; /* NULL for backs */
} Page;

static void draw_page(BvDocument *document, const BvRules *rules, const Page *page)
{
    const double left = (document->paper.width - page->across * WIDTH) / 2;
    if (page->cards != NULL)
        bv_card_page_cuts(document->cr, &(BvBox){left, document->y, WIDTH, HEIGHT}, page->across,
                          (page->count + page->across - 1) / page->across);
    for (int i = 0; i < page->count; i++) {
        const int row = i / page->across;
        /* Turning the sheet over reverses each row. */
        const int column =
            page->cards != NULL ? i % page->across : page->across - 1 - i % page->across;
        bv_fort_draw_card(
            document->cr, rules, page->cards != NULL ? page->cards[i] : BV_FORT_BACK, BV_NONE,
            &(BvBox){left + column * WIDTH + SAFE,
                     document->y + row * HEIGHT + SAFE * BV_FORT_CARD_ASPECT, WIDTH - 2 * SAFE});
    }
}

static gboolean print_deck(const BvRules *rules, BvDocument *document, gboolean backs)
{
    int deck[BV_FORT_MOST_CARDS] = {0};
    int size = 0;
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        for (int i = 0; i < bv_fort_rules(rules)->deck[card].count; i++)
            deck[size++] = card;
    bv_document_set_title(document, bv_translate(rules->title));
    Page page = {MAX((int)(document->width / WIDTH), 1)};
    for (int done = 0; done < size; done += page.count) {
        const int down = bv_card_page_begin(
            document, _("Cards"), _("Print on thick paper, and cut on the dashed lines."), HEIGHT);
        page.count = MIN(page.across * down, size - done);
        page.cards = deck + done;
        draw_page(document, rules, &page);
        if (!backs)
            continue;
        bv_card_page_begin(document, _("Backs"),
                           _("Print on both sides, turning on the long edge."), HEIGHT);
        page.cards = NULL;
        draw_page(document, rules, &page);
    }
    return TRUE;
}

gboolean bv_sheet_fort_cards(const BvPosition *view, BvDocument *document)
{
    return print_deck(view->rules, document, TRUE);
}

gboolean bv_sheet_fort_faces(const BvPosition *view, BvDocument *document)
{
    return print_deck(view->rules, document, FALSE);
}

static void draw_deck(BvDocument *document, const BvRules *rules)
{
    const double slot = document->width / BV_FORT_N_CARDS;
    const double width = slot - 4;
    const double height = width * BV_FORT_CARD_ASPECT;
    for (int card = 0; card < BV_FORT_N_CARDS; card++) {
        const double x = document->left + card * slot + 2;
        g_autofree char *count = g_strdup_printf("× %d", bv_fort_rules(rules)->deck[card].count);
        bv_fort_draw_card(document->cr, rules, card, BV_NONE, &(BvBox){x, document->y + 4, width});
        bv_letter(document->cr, &(BvFont){BV_SERIF, 11, BV_BOLD}, count,
                  &(BvBox){x, document->y + height + 7, width, 13}, 0.5);
    }
    document->y += height + 28;
}

static void draw_rule(BvDocument *document, const BvFortParagraph *rule)
{
    const double margin = 108;
    g_autoptr(PangoLayout) text = bv_document_layout(document, &(BvFont){BV_SERIF, 13, BV_ROMAN},
                                                     rule->text, document->width - margin);
    bv_document_need(document, bv_layout_height(text) + 12);
    bv_document_rule(document, document->y, 0.3);
    bv_letter(document->cr, &(BvFont){BV_SERIF, 13, BV_BOLD}, rule->heading,
              &(BvBox){document->left, document->y + 6, margin - 8, 15}, 0);
    bv_document_show(document, text, document->left + margin, document->y + 6);
    document->y += bv_layout_height(text) + 12;
}

static void draw_examples(BvDocument *document, const BvRules *rules)
{
    static const struct {
        int number, count, card;
    } examples[] = {{5, 3, 10}, {3, 2, 6}, {2, 2, 9}, {1, 1, BV_FORT_WALL}};
    const double column = document->width / 2;
    const double width = 44;
    bv_document_rule(document, document->y, 0.3);
    for (int i = 0; i < (int)G_N_ELEMENTS(examples); i++) {
        if (i % 2 == 0)
            bv_document_need(document, 74);
        const double x = document->left + i % 2 * column;
        const double y = document->y + 10;
        for (int copy = 0; copy < examples[i].count; copy++)
            bv_fort_draw_card(document->cr, rules, examples[i].number, BV_NONE,
                              &(BvBox){x + 14 * (copy + 3 - examples[i].count), y, width});
        cairo_save(document->cr);
        cairo_translate(document->cr, x + 76, y + 31);
        bv_outline(document->cr, "M 0 -2 L 8 -2 L 8 -6 L 16 0 L 8 6 L 8 2 L 0 2 Z");
        cairo_fill(document->cr);
        cairo_restore(document->cr);
        bv_fort_draw_card(document->cr, rules, examples[i].card, BV_NONE,
                          &(BvBox){x + 96, y, width});
        g_autofree char *result =
            bv_fort_result_text(examples[i].number, examples[i].count, examples[i].card);
        g_autoptr(PangoLayout) text =
            bv_document_layout(document, &(BvFont){BV_SERIF, 11, BV_ITALIC}, result, column - 154);
        bv_document_show(document, text, x + 148, y + 31 - bv_layout_height(text) / 2);
        document->y += i % 2 * 74;
    }
}

gboolean bv_sheet_fort_reference(const BvPosition *view, BvDocument *document)
{
    g_autofree char *title = bv_text_excerpt(bv_translate(view->rules->title));
    bv_document_set_title(document, title);
    bv_document_new_page(document);
    bv_document_masthead(document, _("How to play"), title, _("For two to four players"));
    draw_deck(document, view->rules);
    for (int i = 0; i < BV_FORT_N_PARAGRAPHS; i++) {
        const BvFortParagraph rule = bv_fort_how_to_play(view->rules, i);
        draw_rule(document, &rule);
        g_free(rule.text);
    }
    draw_examples(document, view->rules);
    return TRUE;
}
