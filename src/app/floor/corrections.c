/* The umpire's window: each unit's troops and marker, and each team's score. */
#include "app/floor/panels.h"
#include "app/rules/links.h"

typedef struct {
    BvSession *session;
    GtkWidget *window;
    GtkWidget *problem;
    GtkWidget *points[2];
    GtkWidget *troops[BV_FLOOR_MOST_UNITS];
    GtkWidget *marked[BV_FLOOR_MOST_UNITS];
} Umpire;

static GtkWidget *add_number(GtkGrid *grid, int row, const char *name, int value, int most)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(0, MAX(most, value), 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, "hexpand", TRUE,
                                 "max-width-chars", 24, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                    0, row, 1, 1);
    gtk_grid_attach(grid, bv_name(spin, "%s", name), 1, row, 1, 1);
    return spin;
}

static int value_of(GtkWidget *spin)
{
    gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
}

/* Markers come last, and those taken off first, since marking the last unit ends the round. */
static int list_changes(const Umpire *self, BvAction *actions)
{
    const BvPosition *view = bv_session_view(self->session);
    int count = 0;
    for (int side = 0; side < 2; side++)
        if (value_of(self->points[side]) != bv_floor_points(view, side))
            actions[count++] =
                BV_ACTION(BV_UMPIRE, BV_FLOOR_FIX_POINTS, side, value_of(self->points[side]));
    for (int pass = 0; pass < 2; pass++) {
        for (int unit = 0; unit < bv_floor(view)->n_units; unit++) {
            if (self->troops[unit] == NULL)
                continue;
            const int marked = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->marked[unit]));
            if (pass == 0 && value_of(self->troops[unit]) != bv_floor_unit(view, unit)->troops)
                actions[count++] =
                    BV_ACTION(BV_UMPIRE, BV_FLOOR_FIX_TROOPS, unit, value_of(self->troops[unit]));
            if (marked == pass && marked != bv_floor_unit(view, unit)->marked)
                actions[count++] = BV_ACTION(BV_UMPIRE, BV_FLOOR_FIX_MARKED, unit, marked);
        }
    }
    return count;
}

static void on_apply(Umpire *self)
{
    BvAction actions[2 * BV_FLOOR_MOST_UNITS + 2];
    const int count = list_changes(self, actions);
    g_autoptr(GString) why = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    for (int i = 0; i < count && why->len == 0; i++)
        bv_match_judge(bv_session_match(self->session), &actions[i], why);
    if (why->len == 0 && bv_session_act_all(self->session, actions, count, &error))
        gtk_window_close(GTK_WINDOW(self->window));
    else
        bv_label_set_cited(GTK_LABEL(self->problem), error != NULL ? error->message : why->str);
}

static GtkWidget *team_grid(Umpire *self, const BvPosition *view, int side)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 10, NULL);
    g_autofree char *score = g_strdup_printf(_("%s: points"), bv_side_name(view->rules, side));
    self->points[side] =
        add_number(grid, 0, score, bv_floor_points(view, side), BV_FLOOR_MOST_POINTS);
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++) {
        const BvFloorUnit *own = bv_floor_unit(view, unit);
        if (own->side != side || own->troops == 0)
            continue;
        g_autofree char *name = bv_floor_piece_name(view->rules, unit);
        self->troops[unit] = add_number(grid, unit + 1, name, own->troops,
                                        bv_floor_full_strength(view->rules, unit));
        self->marked[unit] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Marked"), "active",
                                          (gboolean)own->marked, NULL);
        bv_name(self->marked[unit], _("%s is marked"), name);
        gtk_grid_attach(grid, self->marked[unit], 2, unit + 1, 1, 1);
    }
    return bv_style(GTK_WIDGET(grid), "bv-panel");
}

static void free_umpire(void *data)
{
    g_object_unref(((Umpire *)data)->session);
    g_free(data);
}

void bv_floor_corrections_open(GtkWidget *parent, BvSession *session)
{
    Umpire *self = g_new0(Umpire, 1);
    GtkWidget *whole = bv_column(0);
    GtkWidget *header = bv_add(whole, adw_header_bar_new());
    GtkWidget *body = bv_add(whole, bv_style(bv_column(8), "bv-screen"));
    GtkWidget *teams = bv_add(body, bv_row(12));
    GtkWidget *apply = bv_button("suggested-action", _("Apply"));
    self->session = g_object_ref(session);
    for (int side = 0; side < 2; side++)
        bv_add(teams, team_grid(self, bv_session_view(session), side));
    self->problem = bv_add(body, bv_label("bv-bad", " "));
    self->window = g_object_new(ADW_TYPE_WINDOW, "title", _("Umpire"), "modal", TRUE,
                                "transient-for", gtk_widget_get_root(parent), "destroy-with-parent",
                                TRUE, "content", whole, NULL);
    gtk_window_set_default_size(GTK_WINDOW(self->window), 760, 300);
    adw_header_bar_pack_end(ADW_HEADER_BAR(header), apply);
    g_object_set_data_full(G_OBJECT(self->window), "bv-umpire", self, free_umpire);
    g_signal_connect_swapped(apply, "clicked", G_CALLBACK(on_apply), self);
    bv_close_on_escape(self->window);
    gtk_window_present(GTK_WINDOW(self->window));
}
