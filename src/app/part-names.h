/* Accessible names for the controls that the toolkit builds inside its own widgets. */
#pragma once

#include <gtk/gtk.h>

/* For a window that is wholly the toolkit's. */
void bv_name_parts(GtkWidget *widget);
