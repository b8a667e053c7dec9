/* Where the turn stands (M2). */
#include "app/umpire/panes.h"
#include "app/widgets/odds-bar.h"
#include "games/miniatures/text.h"

#define KEY "bv-sequence"
#define N_PHASES 5
#define AT(name) ((guint64)1 << BV_MINI_AT_##name)

/* A step as the players know it, and the steps of the rules that it covers. */
typedef struct {
    BvMiniPhase phase;
    const char *name;
    guint64 main_steps;
    guint64 top_steps; /* where several share one main step: these take it from the first */
} Step;

static const Step steps[] = {
    {BV_MINI_PHASE_SET_UP, N_("Set up the table"), AT(MAP) | AT(DEPLOY)},
    {BV_MINI_PHASE_INITIATIVE, N_("Roll"), AT(INITIATIVE)},
    {BV_MINI_PHASE_INITIATIVE, N_("Choose who moves first"), AT(SIDES)},
    {BV_MINI_PHASE_MOVEMENT, N_("Command"), AT(COMMAND)},
    {BV_MINI_PHASE_MOVEMENT, N_("Declare"), AT(DECLARE) | AT(EVADE) | AT(COUNTER)},
    {BV_MINI_PHASE_MOVEMENT, N_("Charge"), AT(SUPPORT) | AT(EMERGENCY)},
    {BV_MINI_PHASE_MOVEMENT, N_("Fire"), AT(CHARGE_FIRE)},
    {BV_MINI_PHASE_MOVEMENT, N_("Resolve"), AT(RESOLVE)},
    {BV_MINI_PHASE_MOVEMENT, N_("Move"), AT(MOVE) | AT(OPPORTUNITY)},
    {BV_MINI_PHASE_MOVEMENT, N_("Generals"), AT(GENERALS)},
    {BV_MINI_PHASE_FIRING, N_("Both sides fire"), AT(FIRING)},
    {BV_MINI_PHASE_FIRING, N_("Routs"), AT(FIRED)},
    {BV_MINI_PHASE_FIRING, N_("Check generals"), AT(FIRED), AT(GENERAL_CHECK)},
    {BV_MINI_PHASE_COMBAT, N_("Fight"), AT(COMBATS)},
    {BV_MINI_PHASE_COMBAT, N_("Fall back or rout"), AT(COMBATS), AT(FALL_BACK) | AT(NEAR)},
    {BV_MINI_PHASE_COMBAT, N_("Pursue"), AT(COMBATS),
     AT(PURSUIT) | AT(PURSUIT_DISTANCE) | AT(CONTACT)},
    {BV_MINI_PHASE_COMBAT, N_("Check generals"), AT(COMBATS), AT(GENERAL_CHECK)},
    {BV_MINI_PHASE_GENERALSHIP, N_("Attach or detach"), AT(ATTACH)},
    {BV_MINI_PHASE_GENERALSHIP, N_("Rally"), AT(RALLY)},
    {BV_MINI_PHASE_GENERALSHIP, N_("Replace generals"), AT(TURN_END)},
    {BV_MINI_PHASE_END, N_("Count the hills"), AT(SUNSET)},
};

typedef struct {
    GtkWidget *turn;
    GtkWidget *order;
    GtkWidget *phases[N_PHASES];
    GtkWidget *steps;
    const Step *shown;
} Sequence;

static const Step *present_step(const BvPosition *view)
{
    const Step *found = NULL;
    for (const Step *step = steps; step < steps + G_N_ELEMENTS(steps); step++)
        if ((step->main_steps >> bv_mini_main_step(view) & 1) != 0 &&
            (step->top_steps == 0 || (step->top_steps >> bv_mini_step(view) & 1) != 0))
            found = step;
    return found;
}

static void mark(GtkWidget *label, gboolean present)
{
    const char *text = gtk_label_get_text(GTK_LABEL(label));
    (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(label, "bv-present");
    if (present)
        bv_name(label, _("Now: %s"), text);
    else
        bv_name(label, "%s", text);
}

static char *order_text(const BvPosition *view)
{
    const BvMiniatures *game = bv_mini(view);
    if (bv_mini_phase(view) != BV_MINI_PHASE_MOVEMENT)
        return g_strdup("");
    return g_strdup_printf(game->mover == game->side_a ? _("Side A: %s") : _("Side B: %s"),
                           bv_side_name(view->rules, game->mover));
}

/* If the row is short of room, it is the other steps that are cut. */
static void add_step(const Sequence *self, const Step *step, gboolean present)
{
    GtkWidget *label = bv_expand(bv_centre(bv_line("bv-substep", "%s", _(step->name))));
    mark(bv_add(self->steps, label), present);
    if (present)
        gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
}

void bv_sequence_show(GtkWidget *sequence, const BvPosition *view)
{
    Sequence *self = g_object_get_data(G_OBJECT(sequence), KEY);
    const Step *present = present_step(view);
    bv_label_take(self->turn, bv_mini_turn_text(view));
    bv_label_take(self->order, order_text(view));
    if (present == self->shown)
        return;
    self->shown = present;
    for (int i = 0; i < N_PHASES; i++)
        mark(self->phases[i],
             present != NULL && (int)present->phase == BV_MINI_PHASE_INITIATIVE + i);
    bv_clear(self->steps);
    for (const Step *step = steps; present != NULL && step < steps + G_N_ELEMENTS(steps); step++)
        if (step->phase == present->phase)
            add_step(self, step, step == present);
}

GtkWidget *bv_sequence_new(void)
{
    GtkWidget *panel = bv_style(bv_column(2), "bv-pane bv-sequence");
    Sequence *self = g_new0(Sequence, 1);
    g_object_set_data_full(G_OBJECT(panel), KEY, self, g_free);
    GtkWidget *top = bv_add(panel, bv_row(8));
    self->turn = bv_add(top, bv_expand(bv_line("bv-prompt", " ")));
    self->order = bv_add(top, bv_line("bv-major", " "));
    GtkWidget *phases = bv_add(panel, bv_row(2));
    for (int i = 0; i < N_PHASES; i++) {
        const char *name = bv_words_label(&bv_mini_phase_words, NULL, BV_MINI_PHASE_INITIATIVE + i);
        self->phases[i] = bv_add(phases, bv_expand(bv_centre(bv_line("bv-phase", "%s", name))));
    }
    self->steps = bv_add(panel, bv_row(0));
    return panel;
}
