/* A skirmish on a real table: the forces, the terms, the count that decides it, and the map. */
#include "app/campaign/costs.h"
#include "app/play/screens.h"
#include "app/table/map-page.h"
#include "app/widgets/desk.h"
#include "app/widgets/stepper.h"
#include "games/table/skirmish.h"
#include "kit/skirmish-text.h"

#define SIDE_WIDTH 236

typedef struct {
    BvSession *session;
    int side;
    GtkWidget *forces;
    GtkWidget *count; /* NULL if the side counts nothing */
} Side;

typedef enum { PAGE_FORM, PAGE_MAP, N_PAGES } Page;

typedef struct {
    GtkWidget *tabs;
    GtkWidget *pages[N_PAGES];
    Side sides[2];
    GtkWidget *dice;
    GtkWidget *result;
    GtkWidget *costs;
    GtkWidget *desk;
} Form;

static void on_count(GtkWidget *widget, int value, void *data)
{
    const Side *own = data;
    bv_request(widget, own->session,
               &BV_ACTION(own->side,
                          bv_skirmish_report_verb(bv_session_view(own->session), own->side),
                          value));
}

static void add_side(GtkWidget *row, Side *own)
{
    const BvRules *rules = bv_session_view(own->session)->rules;
    const char *role = bv_skirmish_role_text(bv_fight_briefing(rules), own->side);
    GtkWidget *column = bv_style(bv_column(8), "bv-army");
    bv_add(column, bv_name_plate(rules, own->side));
    if (role != NULL)
        bv_add(column, bv_centre(bv_label("bv-heading", "%s", role)));
    own->forces = bv_add(column, bv_column(6));
    g_object_set(bv_add(row, bv_style(bv_scroller(column), "bv-pane")), "width-request", SIDE_WIDTH,
                 "hexpand", FALSE, NULL);
}

static void add_count(GtkWidget *panel, Side *own)
{
    const BvRules *rules = bv_session_view(own->session)->rules;
    const BvBriefing *briefing = bv_fight_briefing(rules);
    const char *counted = bv_skirmish_count_text(briefing, own->side);
    if (counted == NULL)
        return;
    g_autofree char *name = g_strdup_printf(_("%s by %s"), counted, bv_side_name(rules, own->side));
    GtkWidget *row = bv_add(panel, bv_row(8));
    bv_add(row, bv_block_picture(rules->sides[own->side].colour, BV_FIGURE_FLAG, 26));
    bv_add(row, bv_expand(bv_line(NULL, "%s", name)));
    own->count =
        bv_add(row, bv_stepper_new(name, bv_theatre(rules)->scenarios[briefing->scenario].goal,
                                   BV_NONE, 0, on_count, own));
}

static GtkWidget *form_page(Form *form, BvSession *session)
{
    const BvRules *rules = bv_session_view(session)->rules;
    form->sides[0] = (Side){session, 0};
    form->sides[1] = (Side){session, 1};
    GtkWidget *row = bv_row(12);

    GtkWidget *middle = bv_column(10);
    add_side(row, &form->sides[0]);
    form->desk = bv_add(row, bv_desk_new(middle));
    add_side(row, &form->sides[1]);

    bv_add(middle, bv_encounter_heading(bv_session_game(session)));
    form->dice = bv_add(middle, bv_column(0));
    form->result = bv_add(middle, bv_style(bv_column(6), "bv-panel"));
    bv_add(form->result, bv_label("bv-heading", _("How did it end?")));
    add_count(form->result, &form->sides[0]);
    add_count(form->result, &form->sides[1]);
    form->costs = bv_add(form->result, bv_style(bv_row(12), "bv-section"));
    gtk_box_set_homogeneous(GTK_BOX(form->costs), TRUE);

    g_auto(GStrv) set_up = bv_skirmish_set_up_text(bv_theatre(rules), bv_fight_briefing(rules));
    g_auto(GStrv) stakes = bv_skirmish_stakes_text(bv_theatre(rules), bv_fight_briefing(rules));
    GtkWidget *terms = bv_add(middle, bv_style(bv_column(10), "bv-panel"));
    bv_add(terms, bv_prose(_("What is at stake"), stakes));
    bv_add(terms, bv_prose(_("Set-up"), set_up));
    return row;
}

static void show_page(const Form *form, Page shown)
{
    bv_choice_set(form->tabs, shown);
    for (Page page = 0; page < N_PAGES; page++)
        gtk_widget_set_visible(form->pages[page], page == shown);
}

static void on_tab(GtkWidget *widget, int page, void *form)
{
    show_page(form, page);
}

static GtkWidget *build(BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    Form *form = g_new0(Form, 1);
    GtkWidget *column = bv_style(bv_column(8), "bv-screen bv-tabbed");
    g_object_set_data_full(G_OBJECT(column), "bv-form", form, g_free);
    const char *const labels[] = {_("Forces and Result"), _("Map"), NULL};
    form->tabs = bv_add(column, bv_centre(bv_choice_new(_("Page"), labels, on_tab, form)));
    bv_style(form->tabs, "bv-tabs");

    g_autofree char *edges = bv_skirmish_edges_text(view->rules, bv_fight_briefing(view->rules));
    form->pages[PAGE_FORM] = form_page(form, session);
    form->pages[PAGE_MAP] =
        bv_map_page_new(session, &bv_skirmish_report(view)->map, BV_TALLY_NEW_MAP, edges);
    for (Page page = 0; page < N_PAGES; page++)
        gtk_widget_set_vexpand(bv_add(column, form->pages[page]), TRUE);
    show_page(form, PAGE_FORM);
    return column;
}

static void refresh_side(const Side *own, const BvPosition *view)
{
    const BvSkirmishReport *report = bv_skirmish_report(view);
    bv_clear(own->forces);
    for (const BvRolledForce *force = report->forces; force < report->forces + report->n_forces;
         force++) {
        if (force->side != own->side)
            continue;
        g_autofree char *text = bv_blocks_text(force->block, force->count);
        bv_add(own->forces, bv_line("bv-heading bv-section", "%s", text));
        GtkWidget *flow = bv_add(own->forces, bv_flow(3));
        for (int i = 0; i < force->count; i++)
            bv_add(flow, bv_block_picture(view->rules->sides[own->side].colour,
                                          bv_figure_of_block(force->block), 32));
    }
    if (own->count != NULL)
        bv_stepper_set(own->count, report->tally.counts[own->side]);
}

static void refresh_costs(const Form *form, BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    g_autoptr(GString) why = g_string_new(NULL);
    bv_clear(form->costs);
    if (bv_position_judge(view, &BV_ACTION(0, BV_TALLY_CONFIRM), why) == BV_REFUSED) {
        bv_add(form->costs, bv_label("bv-verdict bv-impossible", "%s", why->str));
        return;
    }
    BvOutcome outcome;
    view->rules->game->outcome(view, &outcome);
    bv_add_skirmish_costs(form->costs, bv_session_game(session), &outcome,
                          bv_skirmish_closing_dice(bv_theatre(view->rules)->scenarios,
                                                   bv_fight_briefing(view->rules),
                                                   &bv_skirmish_report(view)->tally) == 0);
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    const Form *form = g_object_get_data(G_OBJECT(widget), "bv-form");
    const BvPosition *view = bv_session_view(stage->session);
    const gboolean rolling = bv_position_ask(view).kind == BV_ASK_ROLL;
    refresh_side(&form->sides[0], view);
    refresh_side(&form->sides[1], view);
    bv_desk_show_log(form->desk, bv_session_match(stage->session), 1, NULL);
    bv_clear(form->dice);
    gtk_widget_set_visible(form->dice, rolling);
    gtk_widget_set_visible(form->result, !rolling);
    bv_map_page_show(form->pages[PAGE_MAP], &bv_skirmish_report(view)->map);
    gtk_widget_set_sensitive(form->tabs, !rolling);
    if (rolling) {
        show_page(form, PAGE_FORM);
        bv_add(form->dice, bv_dice_entry_new(stage));
        return;
    }
    refresh_costs(form, stage->session);
    if (gtk_widget_get_visible(form->pages[PAGE_FORM]))
        stage->focus = form->sides[form->sides[0].count == NULL].count;
    bv_stage_add(stage, bv_command_button("game.print", _("Print the Pack…")));
    bv_stage_add_main(stage, bv_bind_action(bv_button(NULL, _("Record the Result")), stage->session,
                                            &BV_ACTION(0, BV_TALLY_CONFIRM)));
}

const BvScreen bv_skirmish_form_screen = {
    .game = &bv_table_skirmish_game, .build = build, .refresh = refresh};
