/* Accessible names for the controls that the toolkit builds inside its own widgets. */
#pragma once

#include <gtk/gtk.h>

/* Names all those within the widget, and gives it back. */
GtkWidget *bv_name_parts(GtkWidget *widget);
