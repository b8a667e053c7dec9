#include "app/widgets/odds-bar.h"

#include "ai/odds-text.h"
#include "draw/direction.h"
#include "draw/odds-chart.h"

void bv_label_take(GtkWidget *label, char *text)
{
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
    g_free(text);
}

static void paint_bar(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    BvOddsBar bar = *(const BvOddsBar *)data;
    bar.ink = canvas->ink;
    for (int side = 0; side < 2; side++)
        bar.colours[side] =
            canvas->dark ? bv_mix(bar.colours[side], 0xffffff, 0.16) : bv_strong(bar.colours[side]);
    bv_draw_odds_bar(cr, &bar, canvas->width, canvas->height);
}

GtkWidget *bv_share_bar_new(int height)
{
    GtkWidget *bar = bv_picture_new(NULL, (BvPictureSize){60, height, .stretches = TRUE}, paint_bar,
                                    &(BvOddsBar){0}, sizeof(BvOddsBar));
    gtk_widget_set_valign(bar, GTK_ALIGN_CENTER);
    return bv_expand(bar);
}

static BvOddsBar bar_of(const BvRules *rules, const BvSplit *part, gint64 whole)
{
    return (BvOddsBar){
        {rules->sides[0].colour, rules->sides[1].colour},
        .shares = {bv_share(part->wins[0], whole), bv_share(part->draws, whole),
                   bv_share(part->wins[1], whole)},
    };
}

void bv_share_bar_set(GtkWidget *bar, const BvRules *rules, const BvSplit *part, gint64 whole)
{
    const BvOddsBar data = bar_of(rules, part, whole);
    bv_picture_set_data(bar, &data, sizeof data);
}

GtkWidget *bv_odds_bar_new(const char *style, int height)
{
    GtkWidget *odds = bv_column(2);
    GtkWidget *words = bv_add(odds, bv_row(8));
    for (int part = 0; part < 3; part++) {
        GtkLabel *label = GTK_LABEL(bv_add(words, bv_line(style, " ")));
        gtk_label_set_xalign(label, (float)part / 2);
        if (part == 1)
            continue;
        /* The sides share what the draw leaves. A long name gives way, and its figure stays. */
        g_object_set(label, "hexpand", TRUE, "max-width-chars", 1, NULL);
        gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_START);
    }
    bv_add(odds, bv_share_bar_new(height));
    return odds;
}

static void set_part(GtkWidget *label, const char *name, gint64 count, gint64 total)
{
    g_autofree char *estimate = total > 0 ? bv_estimate_text(count, total) : NULL;
    g_autofree char *plain = g_strjoin(" ", name, estimate, NULL);
    /* The margin is in lighter type. */
    guint margin = total > 0 ? (guint)(g_strrstr(plain, "±") - plain) : 0;
    char *text = bv_direction_mark_at(plain, &margin);
    g_autoptr(PangoAttrList) list = pango_attr_list_new();
    PangoAttribute *light[] = {pango_attr_family_new(BV_SANS), pango_attr_scale_new(0.8),
                               pango_attr_weight_new(PANGO_WEIGHT_NORMAL)};
    for (gsize i = 0; i < G_N_ELEMENTS(light); i++) {
        light[i]->start_index = total > 0 ? margin : G_MAXINT;
        pango_attr_list_insert(list, light[i]);
    }
    bv_label_take(label, text);
    gtk_label_set_attributes(GTK_LABEL(label), list);
}

void bv_odds_bar_set(GtkWidget *odds, const BvRules *rules, const BvSplit *split)
{
    const gint64 total = bv_split_total(split);
    GtkWidget *words = gtk_widget_get_first_child(odds);
    GtkWidget *first = gtk_widget_get_first_child(words);
    set_part(first, bv_side_name(rules, 0), split->wins[0], total);
    set_part(gtk_widget_get_next_sibling(first), _("Draw"), split->draws, total);
    set_part(gtk_widget_get_last_child(words), bv_side_name(rules, 1), split->wins[1], total);

    BvOddsBar bar = bar_of(rules, split, total);
    for (int side = 0; side < 2 && total > 0; side++)
        bar.margins[side] = bv_share_margin(split->wins[side], total);
    bv_picture_set_data(gtk_widget_get_last_child(odds), &bar, sizeof bar);
}
