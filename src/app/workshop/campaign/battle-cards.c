/* The deck of command cards. */
#include "app/workshop/campaign/sections.h"
#include "draw/board/cards.h"

#define SCALE 0.88
#define FOOT 18 /* for the number of copies */

typedef struct {
    const BvTheatre *theatre;
    BvBattleCard card;
    BvCardRules values; /* so that a change is noticed */
} Look;

static void paint_face(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    cairo_save(cr);
    cairo_scale(cr, canvas->width / BV_COMMAND_CARD_WIDTH, canvas->width / BV_COMMAND_CARD_WIDTH);
    bv_draw_command_card(cr, look->theatre, look->card, FALSE);
    cairo_restore(cr);
}

static void paint_tile(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    g_autofree char *copies = g_strdup_printf("× %d", look->values.copies);
    cairo_push_group(cr);
    paint_face(cr, canvas, look);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, look->values.copies > 0 ? 1 : 0.3);
    bv_ink(cr, canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 13, BV_BOLD}, copies,
              &(BvBox){0, canvas->height - FOOT, canvas->width, FOOT}, 0.5);
}

static int count_cards(BvForm *form, void *data)
{
    return BV_N_BATTLE_CARDS;
}

static char *describe_card(BvForm *form, void *data, int card, void *out)
{
    Look *look = out;
    look->theatre = &bv_edited(form)->theatre;
    look->card = card;
    look->values = look->theatre->cards[card];
    return g_strdup_printf("%s × %d", bv_card_name(card), look->values.copies);
}

static const BvGalleryKind cards = {
    {(int)(BV_COMMAND_CARD_WIDTH * SCALE), (int)(BV_COMMAND_CARD_HEIGHT *SCALE) + FOOT},
    paint_tile,
    sizeof(Look),
    count_cards,
    describe_card,
    bv_set_pick,
    bv_get_pick,
};

static char *deck_text(BvForm *form, void *data)
{
    int size = 0;
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        size += bv_edited(form)->theatre.cards[card].copies;
    return g_strdup_printf(ngettext("A deck of %d card", "A deck of %d cards", (gulong)size), size);
}

static char *card_text(BvForm *form, void *data)
{
    const BvTheatre *theatre = &bv_edited(form)->theatre;
    return bv_card_text(theatre->cards, bv_picks(form)->card, theatre->edition);
}

static void fill_card(BvForm *form, GtkWidget *panel, void *data)
{
    static const BvCaption copies[] = {{"copies", N_("Copies in the deck")}, {0}};
    static const BvCaption sections[] = {
        {"left", N_("Orders on the left")},
        {"centre", N_("Orders in the centre")},
        {"right", N_("Orders on the right")},
        {"by-command", N_("As many orders there as cards in hand")},
        {0},
    };
    static const BvCaption tactics[] = {
        {"orders", N_("Orders"), N_("If the card limits them")},
        {"dice", N_("Dice added")},
        {"guard-dice", N_("Dice for guards")},
        {"move", N_("Hexes, with blocks")},
        {"figures-move", N_("Hexes, with figures")},
        {"figures-roll", N_("Dice with figures"), N_("In place of Command")},
        {0},
    };
    const BvBattleCard card = bv_picks(form)->card;
    BvCardRules *values = &bv_edited(form)->theatre.cards[card];
    bv_add(panel, bv_line("bv-prompt", "%s", bv_card_name(card)));
    bv_add(panel, bv_form_label(form, bv_label("bv-prose bv-dispatch", "%s", ""), card_text, NULL));
    bv_add_settings(form, panel, bv_card_rules_fields, values, copies, TRUE);
    bv_add_settings(form, panel, bv_card_rules_fields, values,
                    bv_card_is_section(card) ? sections : tactics, TRUE);
    GtkWidget *others = bv_column(6);
    bv_add_settings(form, others, bv_card_rules_fields, values,
                    bv_card_is_section(card) ? tactics : sections, TRUE);
    bv_add(panel, bv_name(g_object_new(GTK_TYPE_EXPANDER, "label", _("Other values"), "child",
                                       others, NULL),
                          _("Other values")));
    bv_add(panel, bv_restore_button(form, bv_card_rules_fields, values, bv_card_name(card)));
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    int *pick = &bv_picks(form)->card;
    GtkWidget *panel = bv_expand(bv_add_panel(row, NULL, NULL));
    bv_add(panel, bv_form_label(form, bv_line("bv-prompt", "%s", ""), deck_text, NULL));
    gtk_widget_set_vexpand(
        bv_add(panel, bv_scroller(bv_gallery_new(form, &cards, pick, _("Battle Cards")))), TRUE);
    bv_form_region(form, bv_add_panel(bv_add_scrolling(row, 284), NULL, NULL), bv_shape_of_pick,
                   fill_card, pick);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    return bv_pick_if_found(&picks->card, BV_INDEX_WITHIN(at, rules->theatre.cards));
}

const BvEditorSection bv_battle_cards_section = {N_("Battle Cards"), BV_FIGURE_FLAG, fill,
                                                 select_at};
