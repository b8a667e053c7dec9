/* The hills and who holds them (V7). */
#include "app/umpire/panes.h"
#include "app/umpire/shorthand.h"
#include "games/miniatures/text.h"

#define HILL "bv-hill"
#define MOST_KEYS 9

typedef struct {
    int number;
    int colour; /* BV_NONE if nobody holds it */
    char holder[128];
} Mound;

static void paint_mound(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Mound *mound = data;
    const double middle = canvas->width / 2;
    const double half = MIN(middle - 1, 26);
    const double foot = canvas->height - 14;
    const gboolean held = mound->colour != BV_NONE;
    char number[16];
    g_snprintf(number, sizeof number, "%d", mound->number);
    cairo_move_to(cr, middle - half, foot);
    cairo_curve_to(cr, middle - half * 0.55, foot - 4, middle - half * 0.6, 1, middle, 1);
    cairo_curve_to(cr, middle + half * 0.6, 1, middle + half * 0.55, foot - 4, middle + half, foot);
    cairo_close_path(cr);
    bv_ink(cr, held ? mound->colour : canvas->ink, held ? 1 : 0.06);
    cairo_fill_preserve(cr);
    bv_ink(cr, canvas->ink, 0.55);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    bv_ink(cr, held ? bv_legible_on(mound->colour) : canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 14, BV_BOLD}, number, &(BvBox){0, 2, canvas->width, foot - 1},
              0.5);
    bv_ink(cr, canvas->ink, held ? 1 : 0.6);
    bv_letter(cr, &(BvFont){BV_SANS, 12, held ? BV_BOLD : BV_ROMAN}, mound->holder,
              &(BvBox){2, foot, canvas->width - 4, 14}, 0.5);
}

static void on_hill(GtkWidget *button, BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    const int hill = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), HILL));
    const BvAction action =
        bv_shorthand_hill_action(view, hill, bv_shorthand_next_holder(view, hill));
    bv_request(button, session, &action);
}

static GtkWidget *hill_button(BvSession *session, int hill)
{
    GtkWidget *picture = bv_picture_new(NULL, (BvPictureSize){20, 34, .stretches = TRUE},
                                        paint_mound, &(Mound){0}, sizeof(Mound));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", picture, "can-focus", FALSE, NULL);
    g_object_set_data(G_OBJECT(button), HILL, GINT_TO_POINTER(hill));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_hill), session, 0);
    if (hill < MOST_KEYS) {
        GtkEventController *keys = gtk_shortcut_controller_new();
        gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys),
                                          GTK_SHORTCUT_SCOPE_MANAGED);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_1 + (guint)hill, GDK_ALT_MASK),
                             gtk_signal_action_new("clicked")));
        gtk_widget_add_controller(button, keys);
    }
    return bv_expand(bv_style(button, "flat bv-roster-line"));
}

static GtkWidget *row_of(GtkWidget *hills)
{
    return gtk_widget_get_last_child(hills);
}

GtkWidget *bv_hills_new(BvSession *session)
{
    GtkWidget *panel = bv_style(bv_row(6), "bv-pane bv-sequence");
    bv_add(panel, bv_style(gtk_label_new(NULL), "bv-note"));
    GtkWidget *row = bv_add(panel, bv_row(1));
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    for (int hill = 0; hill < BV_MAX_HILLS; hill++)
        bv_add(row, hill_button(session, hill));
    return panel;
}

static void show_hill(GtkWidget *button, const BvPosition *view, int hill)
{
    const int holder = bv_mini(view)->hills[hill].holder;
    Mound mound = {hill + 1, holder != BV_NONE ? view->rules->sides[holder].colour : BV_NONE};
    g_utf8_strncpy(mound.holder,
                   holder != BV_NONE ? bv_side_name(view->rules, holder) : _("nobody"),
                   sizeof mound.holder / 4 - 1);
    bv_picture_set_data(gtk_button_get_child(GTK_BUTTON(button)), &mound, sizeof mound);
    g_autofree char *label = bv_mini_hill_label(view->rules, hill);
    g_autofree char *key = gtk_accelerator_get_label(GDK_KEY_1 + (guint)hill, GDK_ALT_MASK);
    g_autofree char *tooltip =
        hill < MOST_KEYS ? g_strdup_printf(_("%s. A click or %s hands it on."), label, key)
                         : g_strdup_printf(_("%s. A click hands it on."), label);
    gtk_widget_set_tooltip_text(bv_name(button, _("%s: %s"), label, mound.holder), tooltip);
}

void bv_hills_show(GtkWidget *hills, const BvPosition *view)
{
    const int count = bv_mini(view)->n_hills;
    g_autofree char *caption = g_strdup_printf(_("Hills:\n%d to win"), bv_mini_hills_to_win(view));
    g_autofree char *victory = bv_mini_victory_text(view);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(hills)), caption);
    gtk_widget_set_tooltip_text(gtk_widget_get_first_child(hills), victory);
    gtk_widget_set_visible(hills, count > 0);
    int hill = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(row_of(hills)); button != NULL;
         button = gtk_widget_get_next_sibling(button), hill++) {
        gtk_widget_set_visible(button, hill < count);
        if (hill < count)
            show_hill(button, view, hill);
    }
}
