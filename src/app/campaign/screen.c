/* The Campaign and Muster screens: an army at each side, and the present step in the middle. */
#include "app/campaign/panels.h"
#include "app/play/screens.h"
#include "app/widgets/desk.h"

#define ARMY_WIDTH 236

typedef struct {
    GtkWidget *armies[2];
    GtkWidget *middle;
    GtkWidget *desk;
    GtkWidget *forecast;
} Screen;

GtkWidget *bv_step_panel(const char *heading, const char *explanation)
{
    GtkWidget *panel = bv_style(bv_column(6), "bv-panel");
    bv_add(panel, bv_label("bv-heading", "%s", heading));
    if (explanation != NULL)
        bv_add(panel, bv_label("bv-prose", "%s", explanation));
    return panel;
}

BvOffers *bv_stage_offers(const BvStage *stage)
{
    BvOffers *offers = g_new(BvOffers, 1);
    bv_position_offer(bv_session_view(stage->session), bv_session_actor(stage->session), offers);
    return offers;
}

static GtkWidget *add_army(GtkWidget *row)
{
    GtkWidget *column = bv_style(bv_column(6), "bv-army");
    GtkWidget *scroller = bv_add(row, bv_style(bv_scroller(column), "bv-pane"));
    gtk_widget_set_size_request(scroller, ARMY_WIDTH, -1);
    gtk_widget_set_hexpand(scroller, FALSE);
    return column;
}

static GtkWidget *build(BvSession *session)
{
    Screen *screen = g_new(Screen, 1);
    GtkWidget *column = bv_style(bv_column(8), "bv-screen");
    GtkWidget *row = bv_add(column, bv_row(12));
    gtk_widget_set_vexpand(row, TRUE);
    g_object_set_data_full(G_OBJECT(column), "bv-screen", screen, g_free);
    screen->armies[0] = add_army(row);
    screen->middle = bv_column(6);
    screen->desk = bv_add(row, bv_desk_new(screen->middle));
    screen->armies[1] = add_army(row);
    screen->forecast = bv_add(column, bv_forecast_strip_new(ARMY_WIDTH));
    return column;
}

static GtkWidget *step_panel(BvStage *stage)
{
    static GtkWidget *(*const panels[BV_N_CAMPAIGN_STEPS])(BvStage *) = {
        [BV_STEP_ORDERS] = bv_orders_panel,
        [BV_STEP_ADVANTAGE] = bv_advantage_panel,
        [BV_STEP_LEADERS] = bv_leaders_panel,
        [BV_STEP_SPECIALISTS] = bv_specialists_panel,
        [BV_STEP_DECLINE] = bv_decline_panel,
        [BV_STEP_ARTILLERY] = bv_artillery_panel,
        [BV_STEP_FIGHT] = bv_fight_panel,
        [BV_STEP_PURSUIT_HITS] = bv_pursuit_panel,
        [BV_STEP_PURSUIT_SABRES] = bv_pursuit_panel,
        [BV_STEP_LOSS_CHITS] = bv_losses_panel,
        [BV_STEP_OVER] = bv_victory_panel,
    };
    const BvPosition *view = bv_session_view(stage->session);
    const BvCampaignStep step = bv_campaign_step(view);
    const BvAsk ask = bv_position_ask(view).kind;
    if (ask == BV_ASK_ROLL)
        return bv_dice_entry_new(stage);
    if (ask == BV_ASK_DRAW)
        return bv_draw_panel(stage);
    if (step >= BV_STEP_ADVANTAGE && step <= BV_STEP_ARTILLERY) {
        bv_stage_add(
            stage, bv_style(bv_command_button("game.finish-for-me", _("Finish the Muster for Us")),
                            "flat"));
        bv_stage_add(stage, bv_command_button("game.for-me", _("Do This Step for Me")));
    }
    return panels[step](stage);
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    const Screen *screen = g_object_get_data(G_OBJECT(widget), "bv-screen");
    const BvPosition *view = bv_session_view(stage->session);
    const gboolean revealed = bv_campaign(view)->encounter.cell.result != BV_NONE;
    for (int side = 0; side < 2; side++) {
        bv_clear(screen->armies[side]);
        bv_army_panel_fill(screen->armies[side], view, side,
                           bv_session_match(stage->session)->seats[side]);
    }
    bv_clear(screen->middle);
    if (revealed)
        bv_add(screen->middle, bv_campaign_step(view) == BV_STEP_ADVANTAGE
                                   ? bv_encounter_line(view)
                                   : bv_encounter_heading(view));
    bv_add(screen->middle, step_panel(stage));
    bv_forecast_strip_set(screen->forecast, view);

    /* Between turns the last one is still the news. */
    const gboolean choosing = bv_campaign_step(view) == BV_STEP_ORDERS;
    bv_desk_show_log(screen->desk, bv_session_match(stage->session), choosing ? 2 : 1,
                     choosing ? bv_campaign_dispatch(stage->session) : NULL);
}

const BvScreen bv_campaign_screen = {
    .game = &bv_campaign_game,
    .build = build,
    .refresh = refresh,
    .starting = {N_("New Campaign"), N_("Use a Campaign File…"), N_("Could Not Read the Campaign"),
                 N_("Start the Campaign"), BV_CHOOSE_SETUP, BV_SEAT_PERSON},
    .chronicle = bv_campaign_chronicle,
    .umpire = bv_campaign_umpire,
};
