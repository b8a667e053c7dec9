#include "app/field/tray.h"

#include "draw/board/cards.h"

#define CARD_ROOM 16 /* for a card to rise when it is picked */

typedef struct {
    const BvTheatre *theatre;
    int card; /* BV_NONE for a back */
    int colour;
    gboolean skirmish;
} Face;

static void paint_card(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Face *face = data;
    cairo_scale(cr, canvas->height / BV_COMMAND_CARD_HEIGHT,
                canvas->height / BV_COMMAND_CARD_HEIGHT);
    if (face->card != BV_NONE)
        bv_draw_command_card(cr, face->theatre, face->card, face->skirmish);
    else
        bv_draw_command_card_back(cr, face->colour);
}

GtkWidget *bv_fight_card_picture(const BvFightScreen *self, const char *name, int card, int side)
{
    const int height = self->card_height;
    const BvRules *rules = bv_fight_view(self)->rules;
    const Face face = {bv_theatre(rules), card, rules->sides[side].colour,
                       self->hooks->field->map(bv_fight_view(self))->skirmish != 0};
    const int width = (int)(height * BV_COMMAND_CARD_WIDTH / BV_COMMAND_CARD_HEIGHT) + 1;
    GtkWidget *picture =
        bv_picture_new(name, (BvPictureSize){width, height}, paint_card, &face, sizeof face);
    g_object_set_data_full(G_OBJECT(picture), "bv-rules", bv_rules_ref(rules),
                           (GDestroyNotify)bv_rules_unref);
    return picture;
}

GtkWidget *bv_tray_add_group(GtkWidget *row, const char *caption)
{
    GtkWidget *label = bv_add(row, bv_label("bv-note", "%s", caption));
    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 7);
    gtk_label_set_xalign(GTK_LABEL(label), 1);
    gtk_label_set_justify(GTK_LABEL(label), GTK_JUSTIFY_RIGHT);
    gtk_widget_set_margin_start(label, 10);
    gtk_widget_set_size_request(label, 36, -1);
    gtk_widget_set_margin_end(label, 4);
    return row;
}

GtkWidget *bv_fight_add_card_place(BvFightScreen *self)
{
    GtkWidget *place = bv_add(self->field->tray, bv_row(0));
    gtk_widget_set_size_request(place, self->card_height + 40, -1);
    return place;
}

void bv_fight_fill_tray(BvFightScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_fight_view(self);
    const gboolean resting = !bv_battlefield_is_playing(self->field);
    GtkWidget *row = bv_row(4);
    gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
    bv_clear(self->field->tray);
    gtk_widget_set_size_request(self->field->tray, -1, self->card_height + CARD_ROOM);
    GtkWidget *scroller = bv_add(self->field->tray, bv_expand(bv_scroller(row)));
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller), GTK_POLICY_AUTOMATIC,
                                   GTK_POLICY_EXTERNAL);
    if (resting && bv_fight_is_over(self))
        bv_add(row,
               bv_style(self->hooks->summary(view), self->card_height > 100 ? "bv-roomy" : NULL));
    else
        self->hooks->fill_tray(self, stage, row);
}
