#include "app/campaign/pieces.h"

#include "app/widgets/fit-label.h"
#include "draw/campaign/material.h"
#include "games/campaign/text.h"
#include "kit/battle-text.h"
#include "kit/names.h"

#define CHIT_BUTTON_SIZE 58

static void paint_counter(cairo_t *cr, const BvCanvas *canvas, const void *counter)
{
    bv_draw_counter(cr, counter, canvas->width);
}

static GtkWidget *counter_picture(const char *name, BvCounter counter, int size)
{
    char *caption = g_strdup(counter.caption);
    counter.caption = caption;
    GtkWidget *picture =
        bv_picture_new(name, (BvPictureSize){size, size}, paint_counter, &counter, sizeof counter);
    g_object_set_data_full(G_OBJECT(picture), "bv-caption", caption, g_free);
    return picture;
}

GtkWidget *bv_chit_picture(const BvRules *rules, BvChit chit, int copies, gboolean dead, int size)
{
    g_autofree char *label = bv_chit_label(rules, chit);
    g_autofree char *name =
        copies > 1 ? g_strdup_printf("%d × %s", copies, label) : g_strdup(label);
    BvCounter counter = bv_counter_of_chit(rules, chit, copies);
    counter.dead = dead;
    GtkWidget *picture = counter_picture(name, counter, size);
    gtk_widget_set_tooltip_text(picture, name);
    return picture;
}

GtkWidget *bv_chit_button(GType type, const BvRules *rules, BvChit chit, int copies,
                          const char *purpose)
{
    g_autofree char *label = bv_chit_label(rules, chit);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), purpose, label);
    GtkWidget *picture =
        counter_picture(NULL, bv_counter_of_chit(rules, chit, copies), CHIT_BUTTON_SIZE);
    GtkWidget *button = g_object_new(type, "child", picture, "tooltip-text", name, NULL);
    return bv_name(bv_style(button, "flat bv-piece"), "%s", name);
}

typedef struct {
    int card;
    int colour;
} Card;

static void paint_card(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Card *card = data;
    bv_draw_maneuver_card(cr, card->card, card->colour, canvas->width);
}

GtkWidget *bv_card_picture(const BvRules *rules, int side, int card, int width, int least_width)
{
    return bv_picture_new(card != BV_NONE ? bv_words_label(&bv_card_words, NULL, card) : NULL,
                          (BvPictureSize){width, (int)(width * BV_CARD_ASPECT) + 1, least_width},
                          paint_card, &(Card){card, rules->sides[side].colour}, sizeof(Card));
}

GtkWidget *bv_unit_row(const BvTheatre *theatre, const BvUnit *unit, int number)
{
    g_autofree char *name = bv_unit_name(theatre, unit);
    g_autofree char *full = g_strjoin(", ", name, bv_unit_origin_text(unit), NULL);
    const char *own = unit->name != BV_NONE ? bv_translate_name(theatre->names[unit->name].text)
                                            : bv_troop_short_name(theatre, unit->troop);
    g_autofree char *brief = g_strjoin(
        ", ", own, unit->origin == BV_ORIGIN_ALLY ? bv_unit_origin_text(unit) : NULL, NULL);
    g_autofree char *digits = g_strdup_printf("%d", number);
    GtkWidget *row = bv_style(bv_row(6), "bv-unit");
    bv_add(row, bv_style(g_object_new(GTK_TYPE_LABEL, "label", digits, "xalign", 1.0F, NULL),
                         "bv-number"));
    bv_add(row, bv_block_picture(bv_troop_colour(theatre, unit->troop),
                                 bv_figure_of_arm(bv_unit_arm(theatre, unit)), 26));
    gtk_widget_set_tooltip_text(bv_add(row, bv_fit_label_new("bv-prose", full, brief)), full);
    return row;
}

static char *encounter_detail(const BvPosition *view)
{
    const BvCell *cell = &bv_campaign(view)->encounter.cell;
    if (cell->result == BV_RESULT_MEETING)
        return g_strdup(_("Both armies on the march"));
    if (cell->attacker == BV_NONE)
        return g_strdup(_("A small action, for supply and cards"));
    const char *attacker = bv_side_name(view->rules, cell->attacker);
    if (cell->advantage == BV_NONE)
        return g_strdup_printf(_("%s attacking"), attacker);
    return g_strdup_printf(cell->level > 1 ? _("%s attacking\nDouble advantage %s")
                                           : _("%s attacking\nAdvantage %s"),
                           attacker, bv_side_name(view->rules, cell->advantage));
}

GtkWidget *bv_encounter_heading(const BvPosition *view)
{
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    g_autofree char *detail = encounter_detail(view);
    GtkWidget *heading = bv_row(18);
    gtk_widget_set_halign(heading, GTK_ALIGN_CENTER);
    bv_add(heading, bv_card_picture(view->rules, 0, encounter->sides[0].card, 66, 0));
    GtkWidget *text = bv_add(heading, bv_centre(bv_column(2)));
    bv_add(text, bv_centre(bv_line(
                     "bv-title", "%s",
                     encounter->scenario != BV_NONE
                         ? bv_words_label(&bv_scenario_words, NULL, encounter->scenario)
                         : bv_words_label(&bv_result_words, NULL, encounter->cell.result))));
    bv_add(text, bv_centre(bv_line(NULL, "%s", detail)));
    bv_add(heading, bv_card_picture(view->rules, 1, encounter->sides[1].card, 66, 0));
    return heading;
}

GtkWidget *bv_encounter_line(const BvPosition *view)
{
    g_autofree char *detail = encounter_detail(view);
    g_autoptr(GString) text = g_string_new(detail);
    g_string_replace(text, "\n", " · ", 0);
    return bv_centre(
        bv_line("bv-heading", "%s · %s",
                bv_words_label(&bv_result_words, NULL, bv_campaign(view)->encounter.cell.result),
                text->str));
}
