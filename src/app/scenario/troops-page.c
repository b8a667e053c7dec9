/* The tools that place troops and objectives, and the troops that are left to the set-up. */
#include "app/scenario/looks.h"
#include "kit/skirmish-text.h"

#define TILES_ACROSS 5
#define TILE 50

static int count_types(const BvBench *self)
{
    return self->skirmish ? BV_N_BLOCK_KINDS : bv_theatre(self->rules)->n_troops;
}

static gboolean is_on_offer(const BvBench *self, int type)
{
    return self->skirmish || bv_theatre(self->rules)->troops[type].nation == self->nation;
}

static gboolean has_troops(const BvRules *rules, int nation)
{
    for (int troop = 0; troop < bv_theatre(rules)->n_troops; troop++)
        if (bv_theatre(rules)->troops[troop].nation == nation)
            return TRUE;
    return FALSE;
}

/* The next on offer after the tool in hand, or before it. */
static void step_tool(BvBench *self, int step)
{
    const int count = count_types(self);
    int type = self->tool >= 0 ? self->tool : step > 0 ? -1 : 0;
    for (int tried = 0; tried < count; tried++) {
        type = (type + count + step) % count;
        if (is_on_offer(self, type)) {
            self->tool = type;
            break;
        }
    }
    bv_bench_turn_to(self, self->page);
}

/* The troops on offer are the side's own nation's, whenever the side or that nation changes. */
static void follow_side(BvForm *form, GtkWidget *page, void *data)
{
    BvBench *self = bv_bench(form);
    const gint8 nation = *bv_scenario_nation(self->rules, self->side);
    const int now = 1 + self->side + 2 * nation;
    if (GPOINTER_TO_INT(g_object_get_data(G_OBJECT(page), "bv-followed")) != now)
        self->nation = nation;
    g_object_set_data(G_OBJECT(page), "bv-followed", GINT_TO_POINTER(now));
    if (self->tool < 0 || is_on_offer(self, self->tool))
        return;
    self->tool = BV_TOOL_MOVE;
    step_tool(self, 1);
}

static guint palette_shape(BvForm *form, void *data)
{
    const BvBench *self = bv_bench(form);
    const BvTroopsLook look = bv_look_of_type(self, self->side, 0);
    return (guint)look.stack.colour * 31 + (guint)(self->nation << 8 | self->marks) * 4 +
           (guint)(look.stack.facing_left * 2 + bv_theatre(self->rules)->edition);
}

static void fill_palette(BvForm *form, GtkWidget *box, void *data)
{
    BvBench *self = bv_bench(form);
    const int across = self->skirmish ? 3 : TILES_ACROSS;
    GtkWidget *grid = bv_add(box, g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL));
    for (int type = 0, shown = 0; type < count_types(self); type++) {
        if (!is_on_offer(self, type))
            continue;
        const int marks = self->skirmish && bv_block_is_troop(type) ? self->marks : 0;
        const BvTroopsLook look = bv_look_of_type(self, self->side, type | marks);
        g_autofree char *name =
            bv_word_caption(self->skirmish ? &bv_block_words : &bv_troop_words, self->rules, type);
        GtkWidget *tile = bv_column(0);
        bv_add(tile, bv_troops_picture(&look, TILE));
        if (self->skirmish)
            bv_add(tile, bv_centre(bv_line(NULL, "%s", name)));
        gtk_grid_attach(GTK_GRID(grid),
                        bv_style(bv_bench_tool(self, tile, name, 0, &self->tool, type),
                                 "flat bv-piece bv-tool-tile"),
                        shown % across, shown / across, 1, 1);
        shown++;
    }
}

static void pick_waiting(BvForm *form, GtkWidget *button, void *index)
{
    BvBench *self = bv_bench(form);
    self->tool = BV_TOOL_MOVE;
    bv_bench_pick(self, (BvLineupEntry){self->side, GPOINTER_TO_INT(index)}, TRUE);
}

static void show_waiting(BvForm *form, GtkWidget *button, void *index)
{
    const BvBench *self = bv_bench(form);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 self->picked.side == self->side &&
                                     self->picked.index == GPOINTER_TO_INT(index));
}

static guint waiting_shape(BvForm *form, void *data)
{
    const BvBench *self = bv_bench(form);
    guint shape = palette_shape(form, NULL);
    for (BvLineupEntry entry = {self->side};
         entry.index < bv_lineup_length(self->rules, self->side); entry.index++)
        if (bv_lineup_place(self->rules, entry) == BV_NONE)
            shape = shape * 31 + bv_entry_shape(self, entry);
    return shape;
}

static void fill_waiting(BvForm *form, GtkWidget *box, void *data)
{
    const BvBench *self = bv_bench(form);
    GtkWidget *flow = bv_add(box, bv_flow(2));
    for (BvLineupEntry entry = {self->side};
         entry.index < bv_lineup_length(self->rules, self->side); entry.index++) {
        if (bv_lineup_place(self->rules, entry) != BV_NONE)
            continue;
        GtkWidget *button = bv_add(flow, bv_entry_button(self, entry));
        bv_form_on_click(form, button, pick_waiting, GINT_TO_POINTER(entry.index));
        bv_form_watch(form, button, show_waiting, GINT_TO_POINTER(entry.index));
    }
}

static void add_waiting(BvForm *form, GtkWidget *button, void *data)
{
    BvBench *self = bv_bench(form);
    BvLineupEntry entry = {self->side, BV_NONE};
    g_autoptr(GError) error = NULL;
    bv_lineup_add(self->rules, &entry, bv_bench_type(self), BV_NONE, &error);
    bv_bench_notify(self, error != NULL ? error->message : NULL);
    bv_bench_pick(self, entry, TRUE);
    bv_bench_commit(self, NULL);
}

static void show_add(BvForm *form, GtkWidget *button, void *data)
{
    gtk_widget_set_sensitive(button, bv_bench(form)->tool >= 0);
}

static char *waiting_text(BvForm *form, void *data)
{
    const BvBench *self = bv_bench(form);
    const BvBriefing *terms = bv_fight_briefing(self->rules);
    if (self->skirmish && bv_lineup_length(self->rules, self->side) == 0 &&
        terms->scenario != BV_NONE) {
        g_autofree char *forces =
            bv_skirmish_forces_text(bv_theatre(self->rules), terms, self->side);
        return g_strdup_printf(_("With no blocks of its own, this side gets the usual forces: %s."),
                               forces);
    }
    if (!self->skirmish && bv_battle_rules(self->rules)->armies[self->side].n_chits > 0)
        return g_strdup(_("This side also draws troops from its pool, on the Terms page."));
    return g_strdup(waiting_shape(form, NULL) == palette_shape(form, NULL)
                        ? _("Troops added here are placed by their player when the game begins.")
                        : "");
}

static void add_off_board(BvBench *self, GtkWidget *page)
{
    GtkWidget *section = bv_add(page, bv_style(bv_column(2), "bv-section"));
    GtkWidget *heading = bv_add(section, bv_row(6));
    bv_add(heading, bv_expand(bv_line("bv-heading", _("Left to the set-up"))));
    GtkWidget *add = bv_name(bv_button("bv-small", _("Add One")), _("Add One to the Set-Up"));
    gtk_widget_set_focus_on_click(bv_with_key(add, 'a'), FALSE);
    bv_form_on_click(self->form, bv_add(heading, add), add_waiting, NULL);
    bv_form_watch(self->form, add, show_add, NULL);
    bv_add(section, bv_form_region(self->form, bv_column(0), waiting_shape, fill_waiting, NULL));
    bv_add(section, bv_form_label(self->form, bv_label("bv-note", "%s", ""), waiting_text, NULL));
}

static gboolean on_key(GtkWidget *page, GVariant *args, void *data)
{
    BvBench *self = g_object_get_data(G_OBJECT(page), "bv-bench");
    const int step = GPOINTER_TO_INT(data);
    if (step != 0) {
        step_tool(self, step);
    } else {
        self->side = (gint8)bv_enemy(self->side);
        bv_form_refresh(self->form);
    }
    return TRUE;
}

static void add_keys(BvBench *self, GtkWidget *page)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    for (int step = -1; step <= 1; step++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new(gtk_keyval_trigger_new(
                                 (const guint[]){GDK_KEY_p, GDK_KEY_s, GDK_KEY_n}[step + 1], 0),
                             gtk_callback_action_new(on_key, GINT_TO_POINTER(step), NULL)));
    g_object_set_data(G_OBJECT(page), "bv-bench", self);
    gtk_widget_add_controller(page, keys);
}

static void add_marks(BvBench *self, GtkWidget *page)
{
    const BvField field = {BV_NUMBER("marks", BvBench, marks, 0, 0)};
    GtkWidget *row = bv_add(page, bv_row(12));
    bv_add(row, bv_name(bv_check_control(self->form, &field, self, g_bit_nth_lsf(BV_ELITE, -1),
                                         _("Elite")),
                        _("Place elite blocks")));
    bv_add(row, bv_name(bv_check_control(self->form, &field, self, g_bit_nth_lsf(BV_SPECIALIST, -1),
                                         _("Specialists")),
                        _("Place specialists")));
}

GtkWidget *bv_troops_page(BvBench *self)
{
    const BvField side = {BV_WORD("side", BvBench, side, &bv_side_words)};
    const BvField nation = {BV_WORD("nation", BvBench, nation, &bv_nation_words)};
    GtkWidget *page = bv_form_watch(self->form, bv_column(6), follow_side, NULL);
    add_keys(self, page);
    bv_add(page, bv_choice_control(self->form, &side, self, _("Side"), NULL));
    GtkWidget *tools = bv_add(page, bv_style(bv_row(0), "linked bv-choice"));
    gtk_box_set_homogeneous(GTK_BOX(tools), TRUE);
    bv_add(tools, bv_bench_tool(self, bv_centre(bv_line(NULL, _("Pick and Move"))),
                                _("Pick and Move"), 'v', &self->tool, BV_TOOL_MOVE));
    bv_add(tools, bv_bench_tool(self, bv_centre(bv_line(NULL, _("Objectives"))), _("Objectives"),
                                'o', &self->tool, BV_TOOL_OBJECTIVE));
    if (!self->skirmish)
        bv_bench_row(page, _("Troops of"),
                     bv_menu_control(self->form, &nation, self, _("Troops of"), has_troops));
    bv_add(page, bv_form_region(self->form, bv_column(0), palette_shape, fill_palette, NULL));
    if (self->skirmish)
        add_marks(self, page);
    add_off_board(self, page);
    return page;
}
