/* The Rules window. There is one, and it is never modal, so it can stand beside a game. */
#pragma once

#include <adwaita.h>

#define BV_TYPE_RULES_WINDOW (bv_rules_window_get_type())
G_DECLARE_FINAL_TYPE(BvRulesWindow, bv_rules_window, BV, RULES_WINDOW, AdwWindow)

/* At a reference, as bv_rulebook_find() takes; with NULL, where it was left. */
void bv_show_rules(const char *reference);
