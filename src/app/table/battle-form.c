/* The result form of a battle: both rosters, the verdict, and what it costs. It is built once and
 * then updated in place, so that the focus and the scrolling stay where they are. */
#include "app/campaign/costs.h"
#include "app/rules/links.h"
#include "app/table/battle-pages.h"
#include "app/widgets/stepper.h"
#include "games/table/battle.h"
#include "kit/battle-text.h"

#define MIDDLE_WIDTH 290

typedef struct Form Form;

/* A control's unit or side. */
typedef struct {
    Form *form;
    int index;
} Subject;

typedef struct {
    Subject subject;
    GtkWidget *losses;
    GtkWidget *condition;
    GtkWidget *reserve;
} UnitRow;

struct Form {
    BvSession *session;
    UnitRow units[BV_MAX_UNITS];
    Subject sides[2];
    GtkWidget *captured[2];
    GtkWidget *hints[2];
    GtkWidget *system;
    GtkWidget *ours;
    GtkWidget *routed;
    GtkWidget *other;
    GtkWidget *winner;
    GtkWidget *pursued;
    GtkWidget *counted;
    GtkWidget *ask_reserves;
    GtkWidget *verdict;
    GtkWidget *costs;
};

static const BvBriefing *briefing_of(const Form *form)
{
    return bv_fight_briefing(bv_session_view(form->session)->rules);
}

static const BvBattleReport *report_of(const Form *form)
{
    return bv_battle_report(bv_session_view(form->session));
}

static gboolean is_leader(const Form *form, int index)
{
    return bv_unit_arm(bv_theatre(bv_session_view(form->session)->rules),
                       &briefing_of(form)->units[index]) == BV_ARM_LEADER;
}

static void edit_unit(GtkWidget *widget, const Subject *unit, BvBattleReportVerb verb, int value)
{
    bv_request(
        widget, unit->form->session,
        &BV_ACTION(briefing_of(unit->form)->units[unit->index].side, verb, unit->index + 1, value));
}

static void on_losses(GtkWidget *widget, int value, void *unit)
{
    edit_unit(widget, unit, BV_REPORT_CASUALTIES, value);
}

static void on_condition(GtkWidget *widget, int value, void *data)
{
    const Subject *unit = data;
    edit_unit(widget, unit, BV_REPORT_CONDITION,
              is_leader(unit->form, unit->index) ? value * BV_CONDITION_DESTROYED : value);
}

static void on_reserve(GtkWidget *button, const Subject *unit)
{
    edit_unit(button, unit, BV_REPORT_RESERVE,
              !report_of(unit->form)->units[unit->index].in_reserve);
}

static void on_captured(GtkWidget *widget, int value, void *data)
{
    const Subject *side = data;
    bv_request(widget, side->form->session, &BV_ACTION(side->index, BV_REPORT_CAPTURED, value));
}

static void on_system(GtkWidget *widget, int value, void *form)
{
    bv_request(widget, ((Form *)form)->session, &BV_ACTION(0, BV_REPORT_RULES, value));
}

/* The choices are side A, neither, side B. */
static void on_routed(GtkWidget *widget, int value, void *data)
{
    const Form *form = data;
    for (int side = 0; side < 2; side++)
        if (report_of(form)->sides[side].routed != (value == 2 * side))
            bv_session_act(form->session, &BV_ACTION(side, BV_REPORT_ROUTED, value == 2 * side),
                           NULL);
}

static void on_winner(GtkWidget *widget, int value, void *form)
{
    bv_request(widget, ((Form *)form)->session,
               &BV_ACTION(value / 2, value == 1 ? BV_REPORT_DREW : BV_REPORT_WON));
}

static void on_pursued(GtkWidget *widget, int value, void *form)
{
    bv_request(widget, ((Form *)form)->session,
               &BV_ACTION(0, BV_REPORT_PURSUIT, value ? BV_PURSUIT_ROLL : BV_PURSUIT_NONE));
}

static void on_counted(GtkWidget *widget, int value, void *form)
{
    bv_request(widget, ((Form *)form)->session,
               &BV_ACTION(0, BV_REPORT_PURSUIT, value ? BV_PURSUIT_COUNTED : BV_PURSUIT_ROLL));
}

static void refresh_units(const Form *form);

static void add_unit(Form *form, GtkWidget *list, int index, int room)
{
    const BvTheatre *theatre = bv_theatre(bv_session_view(form->session)->rules);
    const BvUnit *unit = &briefing_of(form)->units[index];
    UnitRow *controls = &form->units[index];
    controls->subject = (Subject){form, index};
    GtkWidget *row = bv_add(list, bv_unit_row(theatre, unit, index + 1));

    controls->reserve =
        bv_add(row, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new(_("Off board")),
                                 "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                 _("Stayed off the board, and so does not pursue"), NULL));
    bv_name(bv_style(controls->reserve, "bv-reserve"), _("Unit %d stayed off the board"),
            index + 1);
    g_signal_connect(controls->reserve, "clicked", G_CALLBACK(on_reserve), &controls->subject);

    g_autofree char *losses = g_strdup_printf(_("Losses of unit %d"), index + 1);
    controls->losses =
        bv_add(row, bv_stepper_new(losses, unit->strength, bv_troop_colour(theatre, unit->troop),
                                   room, on_losses, &controls->subject));
    g_autofree char *name = g_strdup_printf(_("Unit %d"), index + 1);
    const char *const troops[] = {_("Intact"), _("Halved"), _("Destroyed"), NULL};
    const char *const leader[] = {_("Alive"), _("Killed"), NULL};
    controls->condition = bv_add(row, bv_choice_new(name, is_leader(form, index) ? leader : troops,
                                                    on_condition, &controls->subject));
    g_object_set(bv_style(controls->condition, "bv-small"), "hexpand", FALSE, "valign",
                 GTK_ALIGN_CENTER, "width-request", 172, NULL);
}

static GtkWidget *roster(Form *form, int side)
{
    const BvBriefing *briefing = briefing_of(form);
    int room = 1;
    for (int i = 0; i < briefing->n_units; i++)
        room = MAX(room, briefing->units[i].strength);
    GtkWidget *column = bv_style(bv_column(6), "bv-army");
    bv_add(column, bv_name_plate(bv_session_view(form->session)->rules, side));
    form->hints[side] = bv_add(column, bv_centre(bv_label("bv-note", " ")));
    GtkWidget *list = bv_add(column, bv_style(bv_column(0), "bv-roster"));
    for (int i = 0; i < briefing->n_units; i++)
        if (briefing->units[i].side == side)
            add_unit(form, list, i, room);
    return bv_expand(bv_style(bv_scroller(column), "bv-pane"));
}

static GtkWidget *add_question(Form *form, GtkWidget *column, const char *question,
                               const char *const *answers, BvChosen chosen)
{
    GtkWidget *box = bv_add(column, bv_column(2));
    bv_add(box, bv_label("bv-prose", "%s", question));
    return bv_add(box, bv_choice_new(question, answers, chosen, form));
}

static void add_captures(Form *form, int side)
{
    const BvPosition *view = bv_session_view(form->session);
    form->sides[side] = (Subject){form, side};
    if (briefing_of(form)->attacker == bv_enemy(side))
        return;
    g_autofree char *name =
        g_strdup_printf(_("Objectives taken by %s"), bv_side_name(view->rules, side));
    GtkWidget *row = bv_add(form->ours, bv_row(4));
    bv_add(row, bv_expand(bv_line("bv-prose", "%s", name)));
    form->captured[side] = bv_add(
        row, bv_stepper_new(name, BV_OBJECTIVES, BV_NONE, 0, on_captured, &form->sides[side]));
}

static GtkWidget *terms(const Form *form)
{
    const BvTheatre *theatre = bv_theatre(bv_session_view(form->session)->rules);
    const BvBriefing *briefing = briefing_of(form);
    g_auto(GStrv) set_up = bv_battle_set_up_text(theatre, briefing);
    g_auto(GStrv) victory = bv_battle_victory_text(theatre, briefing);
    GtkWidget *panel = bv_style(bv_column(8), "bv-panel");
    bv_add(panel, bv_prose(_("Victory"), victory));
    bv_add(panel, bv_prose(_("Set-up"), set_up));
    return panel;
}

static GtkWidget *middle(Form *form)
{
    const BvRules *rules = bv_session_view(form->session)->rules;
    const char *a = bv_side_name(rules, 0);
    const char *b = bv_side_name(rules, 1);
    GtkWidget *column = bv_column(10);
    GtkWidget *panel = bv_add(column, bv_style(bv_column(8), "bv-panel"));
    bv_add(panel, bv_label("bv-heading", _("How did it end?")));
    form->system =
        add_question(form, panel, _("Rules used"),
                     (const char *const[]){_("Bivouac’s"), _("Other rules"), NULL}, on_system);
    form->ours = bv_add(panel, bv_column(8));
    add_captures(form, 0);
    add_captures(form, 1);
    form->routed = add_question(form, form->ours, _("Who routed"),
                                (const char *const[]){a, _("Nobody"), b, NULL}, on_routed);
    form->other = bv_add(panel, bv_column(8));
    form->winner = add_question(form, form->other, _("Who won"),
                                (const char *const[]){a, _("A draw"), b, NULL}, on_winner);
    form->pursued = add_question(form, form->other, _("Was there a pursuit"),
                                 (const char *const[]){_("No"), _("Yes"), NULL}, on_pursued);
    form->counted = add_question(
        form, panel, _("The pursuit"),
        (const char *const[]){_("Roll it next"), _("Already counted"), NULL}, on_counted);
    form->ask_reserves = bv_add(
        panel, bv_style(gtk_check_button_new_with_label(_("Some victors stayed off the board")),
                        "bv-prose"));
    g_signal_connect_swapped(form->ask_reserves, "toggled", G_CALLBACK(refresh_units), form);
    form->verdict = bv_add(panel, bv_label("bv-verdict", " "));

    GtkWidget *costs = bv_add(column, bv_style(bv_column(6), "bv-panel"));
    bv_add(costs, bv_label("bv-heading", _("What it costs")));
    form->costs = bv_add(costs, bv_column(6));
    bv_add(column, terms(form));
    GtkWidget *scroller = bv_scroller(column);
    g_object_set(scroller, "width-request", MIDDLE_WIDTH, "hexpand", FALSE, NULL);
    return scroller;
}

GtkWidget *bv_result_page_new(BvSession *session)
{
    Form *form = g_new0(Form, 1);
    form->session = session;
    GtkWidget *row = bv_row(12);
    g_object_set_data_full(G_OBJECT(row), "bv-form", form, g_free);
    GtkWidget *first = bv_add(row, roster(form, 0));
    bv_add(row, middle(form));
    GtkWidget *second = bv_add(row, roster(form, 1));
    g_autoptr(GtkSizeGroup) alike = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    gtk_size_group_add_widget(alike, first);
    gtk_size_group_add_widget(alike, second);
    return row;
}

static void refresh_units(const Form *form)
{
    BvOutcome outcome;
    bv_battle_report_outcome(bv_session_view(form->session), &outcome);
    const gboolean asked = gtk_check_button_get_active(GTK_CHECK_BUTTON(form->ask_reserves));
    const BvTheatre *theatre = bv_theatre(bv_session_view(form->session)->rules);
    const BvBattleReport *report = report_of(form);
    const gboolean ours = report->system == BV_SYSTEM_OURS;
    for (int i = 0; i < report->n_units; i++) {
        const BvUnit *unit = &briefing_of(form)->units[i];
        const BvUnitReport *entry = &report->units[i];
        const UnitRow *controls = &form->units[i];
        /* Being off the board matters only to a unit that would pursue. */
        const gboolean pursues =
            outcome.pursuit == BV_PURSUIT_ROLL && outcome.winner == unit->side &&
            bv_unit_arm(theatre, unit) <= BV_ARM_CAVALRY && outcome.fates[i].lost == 0;
        bv_stepper_set(controls->losses, entry->lost);
        bv_choice_set(controls->condition,
                      is_leader(form, i) ? entry->condition > 0 : entry->condition);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(controls->reserve), entry->in_reserve);
        gtk_widget_set_visible(controls->losses, ours);
        gtk_widget_set_visible(controls->condition, !ours);
        gtk_widget_set_visible(controls->reserve, (asked && pursues) || entry->in_reserve);
    }
    const char *hint = theatre->edition == BV_EDITION_BLOCKS
                           ? _("Cross off the blocks lost, or type each number")
                           : _("Cross off the figures lost, or type each number");
    for (int side = 0; side < 2; side++)
        gtk_label_set_text(GTK_LABEL(form->hints[side]),
                           ours ? hint : _("How each unit ended the battle"));
}

static void refresh_questions(const Form *form, const BvOutcome *outcome)
{
    const BvBattleReport *report = report_of(form);
    bv_choice_set(form->system, report->system);
    gtk_widget_set_visible(form->ours, report->system == BV_SYSTEM_OURS);
    gtk_widget_set_visible(form->other, report->system == BV_SYSTEM_OTHER);
    for (int side = 0; side < 2; side++)
        if (form->captured[side] != NULL)
            bv_stepper_set(form->captured[side], report->sides[side].captured);
    bv_choice_set(form->routed, 1 + report->sides[1].routed - report->sides[0].routed);
    if (report->named)
        bv_choice_set(form->winner, report->winner != BV_NONE ? 2 * report->winner : 1);
    else
        bv_choice_set(form->winner, BV_NONE);
    bv_choice_set(form->pursued, report->pursuit != BV_PURSUIT_NONE);
    bv_choice_set(form->counted, report->pursuit == BV_PURSUIT_COUNTED);
    gtk_widget_set_visible(gtk_widget_get_parent(form->counted),
                           outcome->pursuit != BV_PURSUIT_NONE);
    gtk_widget_set_visible(form->ask_reserves, outcome->pursuit == BV_PURSUIT_ROLL);
}

GtkWidget *bv_result_page_refresh(GtkWidget *page, BvStage *stage)
{
    const Form *form = g_object_get_data(G_OBJECT(page), "bv-form");
    const BvPosition *view = bv_session_view(stage->session);
    BvOutcome outcome;
    bv_battle_report_outcome(view, &outcome);
    refresh_units(form);
    refresh_questions(form, &outcome);

    g_autoptr(GString) why = g_string_new(NULL);
    const gboolean impossible = bv_battle_report_judge(view, why) == BV_REFUSED;
    g_autofree char *verdict = bv_battle_report_verdict(view);
    bv_label_set_cited(GTK_LABEL(form->verdict), impossible ? why->str : verdict);
    (impossible ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(form->verdict,
                                                                          "bv-impossible");
    bv_clear(form->costs);
    bv_add_battle_costs(form->costs, bv_session_game(stage->session), &outcome);

    return report_of(form)->system == BV_SYSTEM_OURS ? form->units[0].losses
                                                     : form->units[0].condition;
}
