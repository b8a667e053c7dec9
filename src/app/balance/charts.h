/* The charts of a balance test. They are changed in place as it runs. */
#pragma once

#include "ai/balance.h"
#include "app/widgets/widgets.h"

GtkWidget *bv_balance_charts_new(const BvRules *rules);
void bv_balance_charts_set(GtkWidget *widget, const BvRules *rules, const BvBalance *balance);
