/* The button at the end of each page's title bar. Its menu has the page's own items, from the
 * property "items" or else the ways to begin a game, and then what every page has. */
#pragma once

#include <adwaita.h>

#define BV_TYPE_MAIN_MENU (bv_main_menu_get_type())
G_DECLARE_FINAL_TYPE(BvMainMenu, bv_main_menu, BV, MAIN_MENU, AdwBin)
