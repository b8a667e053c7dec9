/* A battle on a real table: the tabs, and the way from each page to the next. */
#include "app/play/screens.h"
#include "app/table/battle-pages.h"
#include "app/table/map-page.h"
#include "games/table/battle.h"

typedef enum { PAGE_MAP, PAGE_TABLE, PAGE_RESULT, N_PAGES } Page;

static GtkWidget *map_page_new(BvSession *session)
{
    return bv_map_page_new(session, &bv_battle_report(bv_session_view(session))->map,
                           BV_REPORT_NEW_MAP, NULL);
}

static GtkWidget *map_page_refresh(GtkWidget *page, BvStage *stage)
{
    bv_map_page_show(page, &bv_battle_report(bv_session_view(stage->session))->map);
    return NULL;
}

static const struct {
    GtkWidget *(*build)(BvSession *session);
    GtkWidget *(*refresh)(GtkWidget *page, BvStage *stage);
} kinds[N_PAGES] = {
    {map_page_new, map_page_refresh},
    {bv_table_page_new, bv_table_page_refresh},
    {bv_result_page_new, bv_result_page_refresh},
};

typedef struct {
    Page shown;
    GtkWidget *tabs;
    GtkWidget *pages[N_PAGES];
    GtkWidget *starts[N_PAGES]; /* of the keyboard; they last until the next refresh */
} Screen;

static void show_page(Screen *screen, Page shown)
{
    screen->shown = shown;
    bv_choice_set(screen->tabs, shown);
    for (Page page = 0; page < N_PAGES; page++)
        gtk_widget_set_visible(screen->pages[page], page == shown);
}

static void on_tab(GtkWidget *widget, int page, void *data)
{
    Screen *screen = data;
    show_page(screen, page);
    if (screen->starts[page] != NULL)
        gtk_widget_grab_focus(screen->starts[page]);
}

static void on_next(GtkWidget *button, Screen *screen)
{
    on_tab(button, MIN((int)screen->shown + 1, PAGE_RESULT), screen);
}

/* A game opens at the page that it was most likely left at. */
static Page first_page(const BvPosition *view)
{
    const BvBattleReport *report = bv_battle_report(view);
    BvOutcome outcome;
    bv_battle_report_outcome(view, &outcome);
    if (outcome.ending != BV_ENDING_CARDS || bv_table_cards_left(view) == 0)
        return PAGE_RESULT;
    if (bv_table_panel_is_used(view))
        return PAGE_TABLE;
    gboolean edited = report->sides[0].captured > 0 || report->sides[1].captured > 0;
    for (int i = 0; i < report->n_units; i++)
        edited = edited || report->units[i].lost > 0 || report->units[i].in_reserve;
    return edited ? PAGE_RESULT : PAGE_MAP;
}

static GtkWidget *build(BvSession *session)
{
    Screen *screen = g_new0(Screen, 1);
    GtkWidget *column = bv_style(bv_column(8), "bv-screen bv-tabbed");
    g_object_set_data_full(G_OBJECT(column), "bv-screen", screen, g_free);
    const char *const labels[] = {_("Map"), _("Table"), _("Result"), NULL};
    screen->tabs = bv_add(column, bv_centre(bv_choice_new(_("Page"), labels, on_tab, screen)));
    bv_style(screen->tabs, "bv-tabs");
    for (Page page = 0; page < N_PAGES; page++) {
        screen->pages[page] = bv_add(column, kinds[page].build(session));
        gtk_widget_set_vexpand(screen->pages[page], TRUE);
    }
    show_page(screen, first_page(bv_session_view(session)));
    return column;
}

static void add_buttons(Screen *screen, BvStage *stage)
{
    GtkWidget *const buttons[N_PAGES] = {
        bv_button(NULL, _("Go to the Table")),
        bv_button(NULL, _("Fill In the Result")),
        bv_bind_action(bv_button(NULL, _("Record the Result")), stage->session,
                       &BV_ACTION(0, BV_REPORT_CONFIRM)),
    };
    bv_stage_add(stage, bv_command_button("game.print", _("Print the Pack…")));
    for (Page page = 0; page < N_PAGES; page++) {
        bv_stage_add_main(stage, buttons[page]);
        g_object_bind_property(screen->pages[page], "visible", buttons[page], "visible",
                               G_BINDING_SYNC_CREATE);
        if (page != PAGE_RESULT)
            g_signal_connect(buttons[page], "clicked", G_CALLBACK(on_next), screen);
        if (screen->starts[page] == NULL)
            screen->starts[page] = buttons[page];
    }
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    Screen *screen = g_object_get_data(G_OBJECT(widget), "bv-screen");
    const gboolean rolling = bv_position_ask(bv_session_view(stage->session)).kind == BV_ASK_ROLL;
    for (Page page = 0; page < N_PAGES; page++)
        screen->starts[page] = kinds[page].refresh(screen->pages[page], stage);
    gtk_widget_set_sensitive(screen->tabs, !rolling);
    if (rolling)
        show_page(screen, PAGE_TABLE);
    else
        add_buttons(screen, stage);
    stage->focus = screen->starts[screen->shown];
}

const BvScreen bv_battle_form_screen = {
    .game = &bv_table_battle_game, .build = build, .refresh = refresh};
