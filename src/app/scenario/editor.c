/* The editor as a whole: the board, the lines under it, and the panel beside it. */
#include "app/scenario/editor.h"

#include "app/board/view-tools.h"
#include "app/rules/links.h"
#include "app/scenario/bench.h"
#include "games/battle/battle.h"
#include "games/skirmish/skirmish.h"
#include "workshop/scenario-faults.h"

#define PANEL_WIDTH 300

static char *hex_text(const BvBench *self, const BvMap *map, int hex)
{
    g_autofree char *ground = bv_map_describe(map, hex);
    GString *text = g_string_new(ground);
    for (int side = 0; side < (self->skirmish ? 1 : 2); side++)
        if (bv_hexes_has(bv_scenario_objectives(self->rules, side), hex))
            bv_text_add(text, ", ", self->skirmish ? _("objective") : _("objective of %s"),
                        bv_side_name(self->rules, side));
    const char *lead = ". ";
    BV_EACH_ENTRY (entry, self->rules) {
        if (bv_lineup_place(self->rules, entry) != hex)
            continue;
        g_autofree char *troops = bv_lineup_text(self->rules, entry);
        if (*lead == '.')
            bv_text_add(text, lead, _("%s: %s"), bv_side_name(self->rules, entry.side), troops);
        else
            bv_text_add(text, lead, "%s", troops);
        lead = _("; ");
    }
    return bv_text_finish(text);
}

static void show_draft(BvBench *self)
{
    const BvMap map = bv_scenario_map(self->rules);
    bv_board_view_retouch_map(self->board, &map);
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        g_autofree char *text = hex_text(self, &map, hex);
        bv_board_view_describe(self->board, hex, text, "");
    }
}

/* An undo may have taken away what was in hand. */
static void on_changed(BvDraft *draft, BvBoardView *board)
{
    BvBench *self = g_object_get_data(G_OBJECT(board), "bv-bench");
    if (self->picked.index >= bv_lineup_length(self->rules, self->picked.side))
        bv_bench_pick(self, BV_NO_ENTRY, FALSE);
    if (self->stroke.entry.index >= bv_lineup_length(self->rules, self->stroke.entry.side)) {
        self->stroke.entry = BV_NO_ENTRY;
        self->stroke.carrying = FALSE;
    }
    show_draft(self);
}

static void redraw(BvForm *form, GtkWidget *board, void *data)
{
    gtk_widget_queue_draw(board);
}

static char *pointed_text(BvForm *form, void *data)
{
    const BvBench *self = bv_bench(form);
    const BvMap map = bv_scenario_map(self->rules);
    const int hex = bv_board_view_pointed(self->board);
    g_autofree char *text = hex != BV_NONE ? hex_text(self, &map, hex) : NULL;
    return text != NULL ? g_strdup_printf(_("%s: %s"), bv_hex_name(hex), text) : g_strdup(" ");
}

static char *brush_help(const BvBench *self)
{
    if (self->brush == BV_BRUSH_FENCE)
        return g_strdup(
            _("Click the side of a hex, or drag along the sides. Click again to remove."));
    if (self->brush == BV_BRUSH_WORKS)
        return g_strdup(
            _("Click the side to protect, and drag for a line. Click again to remove."));
    if (self->brush == BV_TERRAIN_OPEN)
        return g_strdup(_("Click or drag to clear the ground."));
    return g_strdup(_("Click or drag to paint. The right button erases."));
}

static char *help_text(const BvBench *self)
{
    if (self->page == BV_PAGE_GROUND)
        return brush_help(self);
    if (self->page == BV_PAGE_TERMS)
        return g_strdup(_("What is left “By the rules” is settled when the game begins."));
    if (self->tool == BV_TOOL_OBJECTIVE)
        return g_strdup(_("Click to place an objective or to remove it. Drag to move it."));
    if (self->tool == BV_TOOL_MOVE)
        return g_strdup(self->holding ? _("Click where it is to go. Escape lets go.")
                                      : _("Click troops to edit them, or drag them."));
    g_autofree char *name = bv_word_caption(self->skirmish ? &bv_block_words : &bv_troop_words,
                                            self->rules, self->tool);
    return g_strdup_printf(_("%s: click to place. Drag to move; the right button removes."), name);
}

static void show_help(BvForm *form, GtkWidget *label, void *data)
{
    const BvBench *self = bv_bench(form);
    const gboolean refused = *self->notice != '\0';
    g_autofree char *text = refused ? g_strdup(self->notice) : help_text(self);
    if (g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
        return;
    bv_label_set_cited(GTK_LABEL(label), text);
    gtk_widget_set_css_classes(label,
                               (const char *[]){refused ? "bv-impossible" : "bv-note", NULL});
}

static GtkWidget *board_column(BvBench *self)
{
    GtkWidget *column = bv_expand(bv_column(2));
    bv_add(column, bv_form_watch(self->form, GTK_WIDGET(self->board), redraw, NULL));
    GtkWidget *foot = bv_add(column, bv_style(bv_row(8), "bv-panel bv-tight bv-bench-foot"));
    GtkWidget *lines = bv_add(foot, bv_expand(bv_column(0)));
    gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);
    GtkWidget *pointed = bv_add(lines, bv_line("bv-prose", "%s", ""));
    gtk_label_set_max_width_chars(GTK_LABEL(pointed), -1);
    bv_form_label(self->form, pointed, pointed_text, NULL);
    bv_add(lines, bv_form_watch(self->form, bv_label(NULL, "%s", ""), show_help, NULL));
    bv_add(foot, bv_centre(bv_map_tools_new(self->board)));
    return column;
}

static void show_page(BvForm *form, GtkWidget *page, void *which)
{
    gtk_widget_set_visible(page, bv_bench(form)->page == GPOINTER_TO_INT(which));
}

static GtkWidget *panel(BvBench *self)
{
    static const char *const names[] = {N_("Ground"), N_("Troops"), N_("Terms")};
    static GtkWidget *(*const builders[])(BvBench * self) = {bv_ground_page, bv_troops_page,
                                                             bv_terms_page};
    GtkWidget *column = bv_column(6);
    gtk_widget_set_hexpand(column, FALSE);
    gtk_widget_set_size_request(column, PANEL_WIDTH, -1);
    GtkWidget *tabs = bv_add(column, bv_style(bv_row(0), "linked bv-choice bv-bench-tabs"));
    gtk_box_set_homogeneous(GTK_BOX(tabs), TRUE);
    for (int page = 0; page < BV_N_BENCH_PAGES; page++) {
        bv_add(tabs, bv_bench_tool(self, bv_centre(bv_line(NULL, "%s", _(names[page]))),
                                   _(names[page]), (gunichar)('1' + page), &self->page, page));
        GtkWidget *scroller = bv_scroller(bv_style(builders[page](self), "bv-bench-page"));
        gtk_widget_set_vexpand(scroller, TRUE);
        gtk_widget_set_overflow(scroller, GTK_OVERFLOW_HIDDEN);
        bv_add(column, bv_form_watch(self->form, bv_style(scroller, "bv-pane"), show_page,
                                     GINT_TO_POINTER(page)));
    }
    bv_add(column, bv_troops_card(self));
    return column;
}

static GtkWidget *build(BvForm *form)
{
    BvBench *self = bv_bench(form);
    *self = (BvBench){.form = form,
                      .rules = bv_form_rules(form),
                      .skirmish = bv_scenario_is_skirmish(bv_form_rules(form)),
                      .board = bv_board_view_new(),
                      .stroke = {.entry = BV_NO_ENTRY},
                      .brush = BV_TERRAIN_HILL,
                      .facing = BV_NORTH_EAST,
                      .tool = BV_TOOL_MOVE,
                      .picked = BV_NO_ENTRY};
    /* The board's handlers use the form's state for as long as the board lasts. */
    g_object_set_data_full(G_OBJECT(self->board), "bv-form", g_object_ref(form), g_object_unref);
    g_object_set_data(G_OBJECT(self->board), "bv-bench", self);
    g_signal_connect_object(bv_form_draft(form), "changed", G_CALLBACK(on_changed), self->board, 0);
    bv_board_view_show_aprons(self->board, TRUE);
    bv_bench_listen(self);
    show_draft(self);

    GtkWidget *row = bv_style(bv_row(8), "bv-battle");
    bv_add(row, board_column(self));
    bv_add(row, panel(self));
    return row;
}

static gboolean is_in(const void *at, const BvField *field, const void *data)
{
    const gsize count = field->kind == BV_FIELD_LIST ? (gsize)field->max : 1;
    return bv_is_within(at, (const char *)data + field->offset, count * field->size) ||
           (field->kind == BV_FIELD_LIST &&
            bv_is_within(at, (const char *)data + field->count_offset, sizeof(int)));
}

/* Takes up the tool that would mend the troops or the objectives of a side. */
static gboolean reveal_in_army(BvBench *self, int side, const void *at, gboolean fault)
{
    const BvField *list = bv_lineup_list(self->rules);
    const void *army = bv_lineup_army(self->rules, side);
    const gboolean objectives =
        self->skirmish ? is_in(at, bv_bench_field(self, "terms/objectives"), self->rules)
                       : is_in(at, bv_bench_field(self, "army/objectives"), army);
    const gboolean missing = fault && at == bv_scenario_nation(self->rules, side);
    if (!objectives && !missing && !is_in(at, list, army))
        return FALSE;
    if (fault || self->page == BV_PAGE_TERMS)
        bv_bench_turn_to(self, BV_PAGE_TROOPS);
    bv_bench_pick(self, BV_NO_ENTRY, FALSE);
    if (!fault)
        return TRUE;
    self->side = (gint8)side;
    self->tool = objectives ? BV_TOOL_OBJECTIVE : missing ? 0 : BV_TOOL_MOVE;
    for (BvLineupEntry entry = {side}; entry.index < bv_lineup_length(self->rules, side);
         entry.index++)
        if (bv_is_within(at, bv_lineup_data(self->rules, entry), list->size))
            bv_bench_pick(self, entry, FALSE);
    return TRUE;
}

static gboolean is_of_ground(const BvBench *self, const void *at, gboolean fault)
{
    const BvBriefing *terms = bv_fight_briefing(self->rules);
    return is_in(at, bv_bench_field(self, "map"), self->rules) ||
           (fault && at == &terms->scenario) ||
           BV_IS_WITHIN(at, bv_theatre(self->rules)->skirmishing) || BV_IS_WITHIN(at, terms->mix) ||
           BV_IS_WITHIN(at, terms->river) || BV_IS_WITHIN(at, terms->terrain_least) ||
           BV_IS_WITHIN(at, terms->terrain_most);
}

/* What an undo changes on the board is in view already, and the keyboard stays where it is. */
static void reveal(BvForm *form, const void *at)
{
    BvBench *self = bv_bench(form);
    const void *at_fault = NULL;
    g_autoptr(BvRules) playable = bv_draft_prepare(bv_form_draft(form), &at_fault, NULL);
    const gboolean fault = at == at_fault;
    bv_bench_notify(self, NULL);
    if (reveal_in_army(self, 0, at, fault) || reveal_in_army(self, 1, at, fault))
        bv_form_seek(form, NULL);
    else if (!is_of_ground(self, at, fault))
        bv_bench_turn_to(self, BV_PAGE_TERMS);
    else if (fault || self->page == BV_PAGE_TERMS)
        bv_bench_turn_to(self, BV_PAGE_GROUND);
}

static BvRules *blank_battle(void)
{
    return bv_scenario_blank(&bv_battle_game);
}

static BvRules *blank_skirmish(void)
{
    return bv_scenario_blank(&bv_skirmish_game);
}

const BvEditor bv_battle_editor = {
    .game = &bv_battle_game,
    .heading = N_("Battle"),
    .summary =
        N_("Paint a battlefield and draw up two armies. A campaign’s battle can use the map."),
    .start_blank = N_("New Battle or Map"),
    .figure = BV_FIGURE_GUN,
    .blank = blank_battle,
    .build = build,
    .reveal = reveal,
    .explain = bv_scenario_fault_text,
    .lesser = bv_scenario_map_alone,
    .lesser_note = N_("The map is ready to print, or to use in a campaign’s battle. To play on it "
                      "here, place troops for both sides."),
};

const BvEditor bv_skirmish_editor = {
    .game = &bv_skirmish_game,
    .heading = N_("Skirmish"),
    .summary = N_("Lay out a farm, a ford or a camp, and the few blocks that fight over it."),
    .start_blank = N_("New Skirmish"),
    .figure = BV_FIGURE_SKIRMISHER,
    .blank = blank_skirmish,
    .build = build,
    .reveal = reveal,
    .explain = bv_scenario_fault_text,
};
