/* The maneuver cards, to cut out. Each says what it brings against the enemy's. */
#include "draw/campaign/material.h"
#include "draw/campaign/progress.h"
#include "draw/campaign/sheets.h"

#define WIDTH (56 * 72 / 25.4) /* it fits a playing card's sleeve, and nine fit on US Letter */
#define HEIGHT (WIDTH * BV_CARD_ASPECT)
#define FAINT 0x999999
#define MARK 6.0
#define HEAD 24.0
#define DIAGRAM 0.6
#define INSET 14.0
#define ROW 9.0
#define ROWS_TOP 148.0

static const char *prospect_text(const BvCell *cell, int side)
{
    static const char *const battles[2][5] = {
        {N_("You defend, their double advantage"), N_("You defend, their advantage"),
         N_("You defend"), N_("You defend, your advantage"),
         N_("You defend, your double advantage")},
        {N_("You attack, their double advantage"), N_("You attack, their advantage"),
         N_("You attack"), N_("You attack, your advantage"),
         N_("You attack, your double advantage")},
    };
    if (cell->result != BV_RESULT_STANDARD)
        return bv_words_label(&bv_result_words, NULL, cell->result);
    const int level = cell->advantage != BV_NONE ? CLAMP(cell->level, 1, 2) : 0;
    return _(battles[cell->attacker == side][2 + (cell->advantage == side ? level : -level)]);
}

static void draw_prospects(cairo_t *cr, const BvCampaignRules *rules, int side, BvCard card)
{
    const double width = WIDTH - 2 * INSET;
    const double names = 36;
    double y = ROWS_TOP;
    cairo_set_line_width(cr, 0.3);
    for (BvCard enemy = 0; enemy < BV_N_CARDS; enemy++) {
        if (bv_campaign_full_hand(rules, bv_enemy(side))->of[enemy] == 0)
            continue;
        cairo_move_to(cr, INSET, y);
        cairo_rel_line_to(cr, width, 0);
        bv_ink(cr, FAINT, 1);
        cairo_stroke(cr);
        bv_ink(cr, 0x000000, 1);
        bv_letter(cr, &(BvFont){BV_SERIF, 7, BV_BOLD}, bv_words_label(&bv_card_words, NULL, enemy),
                  &(BvBox){INSET, y + 0.4, names - 2, ROW}, 0);
        bv_letter(cr, &(BvFont){BV_SERIF, 7, BV_ROMAN},
                  prospect_text(bv_campaign_cell(rules, side, card, enemy), side),
                  &(BvBox){INSET + names, y + 0.4, width - names, ROW}, 0);
        y += ROW;
    }
}

static void draw_card(cairo_t *cr, const BvRules *base, int side, BvCard card)
{
    const BvCampaignRules *rules = bv_campaign_rules(base);
    const int colour = base->sides[side].colour;
    g_autofree char *lead =
        card == BV_CARD_REST ? g_strdup_printf(_("Gain %d supply and your spent cards. Against:"),
                                               rules->numbers.rest_supply)
                             : g_strdup(_("Against the enemy’s card:"));
    bv_draw_printed_card(cr, card, colour, WIDTH, DIAGRAM);
    bv_ink(cr, 0x000000, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 7, BV_ITALIC}, lead,
              &(BvBox){INSET, ROWS_TOP - ROW - 0.5, WIDTH - 2 * INSET, ROW}, 0);
    draw_prospects(cr, rules, side, card);
    bv_ink(cr, bv_side_ink(cr, base, side), 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 9, BV_BOLD}, bv_side_name(base, side),
              &(BvBox){INSET, ROWS_TOP + BV_N_CARDS * ROW + 0.5, WIDTH - 2 * INSET, 11}, 0.5);
}

/* A hairline between the cards, which runs on past them for a ruler to follow. */
static void draw_cuts(cairo_t *cr, double x, double y, int across, int down)
{
    for (int column = 0; column <= across; column++) {
        cairo_move_to(cr, x + column * WIDTH, y - MARK);
        cairo_rel_line_to(cr, 0, down * HEIGHT + 2 * MARK);
    }
    for (int row = 0; row <= down; row++) {
        cairo_move_to(cr, x - MARK, y + row * HEIGHT);
        cairo_rel_line_to(cr, across * WIDTH + 2 * MARK, 0);
    }
    cairo_save(cr);
    bv_ink(cr, FAINT, 1);
    cairo_set_line_width(cr, 0.25);
    cairo_set_dash(cr, (const double[]){3, 2}, 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void begin_page(BvDocument *document)
{
    bv_document_new_page(document);
    bv_letter(document->cr, &(BvFont){BV_SERIF, 12, BV_BOLD}, _("Maneuver Cards"),
              &(BvBox){document->left, document->y, document->width * 0.3, 15}, 0);
    bv_letter(
        document->cr, &(BvFont){BV_SERIF, 8.5, BV_ITALIC},
        _("Cut on the dashed lines. Sleeve each in front of a playing card, or paste it on one."),
        &(BvBox){document->left + document->width * 0.3, document->y + 1, document->width * 0.7,
                 15},
        1);
    document->y += HEAD;
}

typedef struct {
    int side;
    BvCard card;
} Dealt;

gboolean bv_sheet_campaign_cards(const BvPosition *view, BvDocument *document)
{
    g_autoptr(GArray) deck = g_array_new(FALSE, FALSE, sizeof(Dealt));
    for (int side = 0; side < 2; side++)
        for (BvCard card = 0; card < BV_N_CARDS; card++)
            for (int i = bv_campaign_full_hand(bv_campaign_rules(view->rules), side)->of[card];
                 i > 0; i--)
                g_array_append_vals(deck, &(Dealt){side, card}, 1);

    bv_document_set_title(document, bv_translate(view->rules->title));
    const int across = MAX((int)(document->width / WIDTH), 1);
    const double left = document->left + (document->width - across * WIDTH) / 2;
    for (int done = 0; done < (int)deck->len;) {
        begin_page(document);
        const int down = MAX((int)((bv_document_room(document) - MARK) / HEIGHT), 1);
        const int count = MIN(across * down, (int)deck->len - done);
        draw_cuts(document->cr, left, document->y, across, (count + across - 1) / across);
        for (int i = 0; i < count; i++) {
            const Dealt *dealt = &g_array_index(deck, Dealt, done++);
            const int row = i / across;
            cairo_save(document->cr);
            cairo_translate(document->cr, left + i % across * WIDTH, document->y + row * HEIGHT);
            draw_card(document->cr, view->rules, dealt->side, dealt->card);
            cairo_restore(document->cr);
        }
    }
    return TRUE;
}
