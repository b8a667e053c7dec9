/* Test Balance: a window that plays a campaign or a scenario many times, and charts how it goes. */
#pragma once

#include <adwaita.h>

#include "engine/rules.h"

#define BV_TYPE_BALANCE_WINDOW (bv_balance_window_get_type())
G_DECLARE_FINAL_TYPE(BvBalanceWindow, bv_balance_window, BV, BALANCE_WINDOW, AdwWindow)

/* Opens it over the widget's window, and begins the test. The rules must be prepared. It tests them
 * as they are now, so the caller may go on changing them. */
void bv_test_balance(GtkWidget *parent, const BvRules *rules);
