/* The first screen: continue, recent games, or a new one. */
#pragma once

#include <adwaita.h>

#define BV_TYPE_START_PAGE (bv_start_page_get_type())
G_DECLARE_FINAL_TYPE(BvStartPage, bv_start_page, BV, START_PAGE, GtkBox)
