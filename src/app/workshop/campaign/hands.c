/* Each side's maneuver cards. */
#include "app/campaign/pieces.h"
#include "app/workshop/campaign/sections.h"

#define CARD_WIDTH 116
#define LEAST_CARD_WIDTH 80

static BvCards *hand_of(BvForm *form, int side)
{
    return (BvCards *)bv_campaign_full_hand(bv_edited(form), side);
}

static gboolean is_shared(BvForm *form)
{
    return hand_of(form, 0) == hand_of(form, 1);
}

static void toggle_sharing(BvForm *form, GtkWidget *button, void *data)
{
    BvCampaignRules *rules = bv_edited(form);
    const gboolean shared = is_shared(form);
    rules->hand = *hand_of(form, 0);
    for (int side = 0; side < 2; side++)
        rules->armies[side].hand = shared ? rules->hand : (BvCards){0};
}

static char *size_text(BvForm *form, void *data)
{
    int cards = 0;
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        cards += ((const BvCards *)data)->of[card];
    return g_strdup_printf(ngettext("%d card", "%d cards", (gulong)cards), cards);
}

static void show_card(BvForm *form, GtkWidget *picture, void *copies)
{
    gtk_widget_set_opacity(picture, *(const gint8 *)copies > 0 ? 1 : 0.3);
}

static void add_hand(BvForm *form, GtkWidget *column, int side)
{
    const BvRules sides = bv_coloured_sides(form);
    BvCards *hand = hand_of(form, side);
    const char *owner = bv_side_name(&sides, side);
    GtkWidget *panel = bv_add_panel(column, NULL, NULL);
    GtkWidget *top = bv_add(panel, bv_row(8));
    bv_add(top, bv_expand(bv_line("bv-prompt", "%s", owner)));

    bv_add(top, bv_form_label(form, bv_line("bv-heading", "%s", ""), size_text, hand));
    GtkWidget *cards = bv_add_columns(panel);
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        g_autofree char *name =
            g_strdup_printf(_("%s: %s"), owner, bv_words_label(&bv_card_words, NULL, card));
        GtkWidget *place = bv_add(cards, bv_column(4));
        bv_add(place, bv_form_watch(
                          form, bv_card_picture(&sides, side, card, CARD_WIDTH, LEAST_CARD_WIDTH),
                          show_card, &hand->of[card]));
        bv_add(place, bv_centre(bv_number_control(form, &bv_cards_fields[card], hand, name)));
    }
}

static guint shape(BvForm *form, void *data)
{
    return bv_shape_of_sides(form, NULL) + 3 * g_direct_hash(hand_of(form, 0)) +
           g_direct_hash(hand_of(form, 1));
}

static void fill_hands(BvForm *form, GtkWidget *column, void *data)
{
    GtkWidget *bar = bv_add(column, bv_row(12));
    bv_add(bar,
           bv_expand(bv_label(
               "bv-prose", "%s",
               is_shared(form)
                   ? _("Both sides hold the same maneuver cards, so a change here is for both.")
                   : _("Each side has maneuver cards of its own."))));
    if (is_shared(form))
        bv_add(bar, bv_restore_button(form, bv_cards_fields, hand_of(form, 0), _("Hand")));
    bv_add(bar, bv_form_on_click(form,
                                 bv_button(NULL, "%s",
                                           is_shared(form) ? _("Give Each Side Its Own Hand")
                                                           : _("Give Both the Same Hand")),
                                 toggle_sharing, NULL));
    for (int side = 0; side < 2; side++)
        add_hand(form, column, side);
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    bv_form_region(form, bv_add_scrolling(row, 0), shape, fill_hands, NULL);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    return BV_IS_WITHIN(at, rules->hand) || BV_IS_WITHIN(at, rules->armies[0].hand) ||
           BV_IS_WITHIN(at, rules->armies[1].hand);
}

const BvEditorSection bv_hands_section = {N_("Hands"), BV_FIGURE_GENERAL, fill, select_at};
