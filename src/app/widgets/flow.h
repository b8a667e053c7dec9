/* Children at their own size, wrapping onto further lines. GtkFlowBox would stretch them, and make
 * each an item of a list. */
#pragma once

#include <gtk/gtk.h>

#define BV_TYPE_FLOW (bv_flow_get_type())
G_DECLARE_FINAL_TYPE(BvFlow, bv_flow, BV, FLOW, GtkWidget)

GtkWidget *bv_flow(int spacing);
