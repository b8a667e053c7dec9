/* A GtkDropDown for names of any length. A long list is searched by typing. */
#pragma once

#include "app/widgets/widgets.h"

GtkWidget *bv_menu_new(void);
void bv_menu_set_labels(GtkWidget *menu, char *const *labels);
