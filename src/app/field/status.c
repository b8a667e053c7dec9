#include "app/field/status.h"

#include "app/widgets/widgets.h"

gboolean bv_status_begin(BvBattlefield *self, const BvStatus *status)
{
    const int turn = self->hooks->turn(self->shown);
    g_autofree char *facts = g_strdup_printf("%d %d %s", status->cards, turn, status->facts);
    if (g_strcmp0(facts, g_object_get_data(G_OBJECT(self->status), "bv-facts")) == 0)
        return FALSE;
    g_object_set_data_full(G_OBJECT(self->status), "bv-facts", g_strdup(facts), g_free);

    bv_clear(self->status);
    gtk_widget_set_visible(self->status, status->visible);
    GtkWidget *top = bv_add(self->status, bv_row(6));
    GtkWidget *left = bv_add(
        top, bv_expand(bv_line(status->cards <= 2 ? "bv-count bv-bad" : "bv-count",
                               ngettext("%d card left", "%d cards left", (gulong)status->cards),
                               status->cards)));
    gtk_widget_set_tooltip_text(left, status->ending);
    gtk_widget_set_valign(bv_add(top, turn > 0 ? bv_line("bv-note", _("Turn %d"), turn)
                                               : bv_line("bv-note", _("Setting up"))),
                          GTK_ALIGN_CENTER);
    return TRUE;
}

GtkWidget *bv_status_add_side(BvBattlefield *self, int side, gboolean moving)
{
    const BvRules *rules = self->shown->rules;
    GtkWidget *row = bv_add(self->status, bv_row(6));
    bv_add(row, bv_block_picture(rules->sides[side].colour, BV_FIGURE_GENERAL, 22));
    GtkWidget *name = bv_line(moving ? "bv-major" : NULL, "%s", bv_side_name(rules, side));
    /* A long name must not take its room from the board. */
    gtk_label_set_max_width_chars(GTK_LABEL(bv_add(row, bv_expand(name))), 10);
    return row;
}
