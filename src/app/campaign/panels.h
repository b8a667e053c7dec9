/* The parts of the Campaign and Muster screens. Each is built anew for each position. */
#pragma once

#include "app/campaign/pieces.h"

/* Fills the column at one side of the screen. */
void bv_army_panel_fill(GtkWidget *column, const BvPosition *view, int side, BvSeat seat);

/* The forecast, which outlasts the positions. It hides itself while there is no fight in hand. */
GtkWidget *bv_forecast_strip_new(int army_width);
void bv_forecast_strip_set(GtkWidget *widget, const BvPosition *view);

/* The present step, for the middle of the screen. Each also adds its buttons to the stage. */
GtkWidget *bv_orders_panel(BvStage *stage);
GtkWidget *bv_draw_panel(BvStage *stage);
GtkWidget *bv_advantage_panel(BvStage *stage);
GtkWidget *bv_leaders_panel(BvStage *stage);
GtkWidget *bv_specialists_panel(BvStage *stage);
GtkWidget *bv_decline_panel(BvStage *stage);
GtkWidget *bv_artillery_panel(BvStage *stage);
GtkWidget *bv_fight_panel(BvStage *stage);
GtkWidget *bv_pursuit_panel(BvStage *stage);
GtkWidget *bv_losses_panel(BvStage *stage);
GtkWidget *bv_victory_panel(BvStage *stage);

GtkWidget *bv_campaign_dispatch(BvSession *session);
GtkWidget *bv_campaign_chronicle(BvSession *session);
void bv_campaign_umpire(GtkWidget *parent, BvSession *session);

/* A panel that opens with a heading and a sentence. */
GtkWidget *bv_step_panel(const char *heading, const char *explanation);

/* What the side on the screen can do. Free it with g_free(). */
BvOffers *bv_stage_offers(const BvStage *stage);
