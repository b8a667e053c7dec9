/* The pane that says how the battle stands: the turn, its phases, and each army. */
#include "app/miniatures/field.h"
#include "games/miniatures/text.h"

static const char *step_name(const BvPosition *view)
{
    static const char *const names[BV_MINI_N_STEPS] = {
        [BV_MINI_AT_COMMAND] = N_("command"),
        [BV_MINI_AT_DECLARE] = N_("charges"),
        [BV_MINI_AT_EVADE] = N_("evading"),
        [BV_MINI_AT_COUNTER] = N_("counter-charges"),
        [BV_MINI_AT_SUPPORT] = N_("supports"),
        [BV_MINI_AT_EMERGENCY] = N_("emergencies"),
        [BV_MINI_AT_CHARGE_FIRE] = N_("charge fire"),
        [BV_MINI_AT_RESOLVE] = N_("charges"),
        [BV_MINI_AT_MOVE] = N_("units"),
        [BV_MINI_AT_OPPORTUNITY] = N_("opportunity fire"),
        [BV_MINI_AT_GENERALS] = N_("generals"),
        [BV_MINI_AT_ATTACH] = N_("attaching"),
        [BV_MINI_AT_RALLY] = N_("rallying"),
    };
    const char *name = names[bv_mini_main_step(view)];
    return name != NULL ? _(name) : NULL;
}

static void add_phases(GtkWidget *pane, const BvPosition *view)
{
    const BvMiniPhase now = bv_mini_phase(view);
    const char *step = step_name(view);
    GtkWidget *row = bv_add(pane, bv_row(4));
    for (BvMiniPhase phase = BV_MINI_PHASE_INITIATIVE; phase <= BV_MINI_PHASE_GENERALSHIP;
         phase++) {
        const char *name = bv_words_label(&bv_mini_phase_words, NULL, (int)phase);
        g_autofree char *number = g_strdup_printf("%d", phase);
        GtkWidget *disc = bv_add(
            row, bv_style(gtk_label_new(number), phase == now ? "bv-disc bv-now" : "bv-disc"));
        gtk_widget_set_tooltip_text(bv_name(disc, _("Phase %d: %s"), phase, name), name);
        gtk_widget_set_valign(disc, GTK_ALIGN_CENTER);
        if (phase == now)
            bv_add(row, step != NULL ? bv_line("bv-prose bv-major", _("%s: %s"), name, step)
                                     : bv_line("bv-prose bv-major", "%s", name));
    }
}

typedef struct {
    BvMiniStrength strength;
    int colour;
} Gauge;

/* It fills towards the break point: solid for routs, and paler for weakened units. */
static void paint_gauge(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Gauge *gauge = data;
    const double half = canvas->width / MAX(gauge->strength.break_point, 1);
    bv_rounded_box(cr, &(BvBox){0, 0, canvas->width, canvas->height}, canvas->height / 2);
    cairo_clip(cr);
    bv_ink(cr, canvas->ink, 0.14);
    cairo_paint(cr);
    cairo_rectangle(cr, 0, 0, half * gauge->strength.halves, canvas->height);
    bv_ink(cr, bv_canvas_colour(canvas, gauge->colour), 0.45);
    cairo_fill(cr);
    cairo_rectangle(cr, 0, 0, half * 2 * gauge->strength.routed, canvas->height);
    bv_ink(cr, bv_canvas_colour(canvas, gauge->colour), 1);
    cairo_fill(cr);
}

static char *halves_text(int halves)
{
    return halves == 1 ? g_strdup("½") : g_strdup_printf("%d%s", halves / 2, halves % 2 ? "½" : "");
}

static void add_army(GtkWidget *pane, const BvPosition *view, int side)
{
    const Gauge gauge = {bv_mini_strength(view, side), view->rules->sides[side].colour};
    const gboolean moving =
        bv_mini_phase(view) == BV_MINI_PHASE_MOVEMENT && bv_mini(view)->mover == side;
    g_autofree char *lost = halves_text(gauge.strength.halves);
    g_autofree char *limit = halves_text(gauge.strength.break_point);
    g_autofree char *standing = bv_mini_side_text(view, side);
    g_autofree char *victory = bv_mini_victory_text(view);
    g_autofree char *help = g_strconcat(standing, "\n\n", victory, NULL);
    GtkWidget *row = bv_add(pane, bv_row(6));
    gtk_widget_set_tooltip_text(row, help);
    bv_add(row, bv_block_picture(gauge.colour, BV_FIGURE_GENERAL, 26));
    GtkWidget *column = bv_add(row, bv_expand(bv_column(0)));
    GtkWidget *top = bv_add(column, bv_row(8));
    bv_add(top,
           bv_expand(bv_line(moving ? "bv-major" : NULL, "%s", bv_side_name(view->rules, side))));
    bv_add(top, bv_line("bv-prose", _("lost %s of %s"), lost, limit));
    if (bv_mini(view)->n_hills > 0)
        bv_add(top, bv_line(gauge.strength.hills >= bv_mini_hills_to_win(view) ? "bv-prose bv-major"
                                                                               : "bv-prose",
                            ngettext("%d hill", "%d hills", (gulong)gauge.strength.hills),
                            gauge.strength.hills));
    bv_add(column, bv_picture_new(standing, (BvPictureSize){100, 5, .stretches = TRUE}, paint_gauge,
                                  &gauge, sizeof gauge));
}

void bv_mini_show_status(BvMiniField *self)
{
    const BvPosition *view = self->shown;
    const BvMiniatures *state = bv_mini(view);
    g_autofree char *first = bv_mini_side_text(view, 0);
    g_autofree char *second = bv_mini_side_text(view, 1);
    g_autofree char *facts = g_strdup_printf("%d %d %d %s %s", state->turn, bv_mini_main_step(view),
                                             state->mover, first, second);
    /* If nothing has changed it is left alone, since the pointer may be crossing it. */
    if (g_strcmp0(facts, g_object_get_data(G_OBJECT(self->status), "bv-facts")) == 0)
        return;
    g_object_set_data_full(G_OBJECT(self->status), "bv-facts", g_strdup(facts), g_free);

    g_autofree char *turn = bv_mini_turn_text(view);
    bv_clear(self->status);
    bv_add(self->status, bv_line("bv-heading", "%s", turn));
    add_phases(self->status, view);
    add_army(self->status, view, 0);
    add_army(self->status, view, 1);
}
