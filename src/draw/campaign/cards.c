/* The maneuver cards, to cut out. Each says what it brings against the enemy's. */
#include "draw/campaign/material.h"
#include "draw/campaign/progress.h"
#include "draw/campaign/sheets.h"
#include "draw/card-page.h"

#define WIDTH BV_PRINTED_CARD_WIDTH
#define HEIGHT (WIDTH * BV_CARD_ASPECT)
#define FAINT 0x999999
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
        const int down = bv_card_page_begin(document, _("Maneuver Cards"),
                                            _("Cut on the dashed lines. Sleeve each in front of a "
                                              "playing card, or paste it on one."),
                                            HEIGHT);
        const int count = MIN(across * down, (int)deck->len - done);
        bv_card_page_cuts(document->cr, &(BvBox){left, document->y, WIDTH, HEIGHT}, across,
                          (count + across - 1) / across);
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
