/* A button that opens a short list of other buttons. */
#pragma once

#include "app/widgets/widgets.h"

GtkWidget *bv_pop_menu_new(const char *label);
/* Takes a button made by bv_button(), and gives it back. */
GtkWidget *bv_pop_menu_add(GtkWidget *menu, GtkWidget *button);
