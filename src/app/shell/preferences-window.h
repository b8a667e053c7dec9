/* The toolkit has replaced this window's class since our oldest version, so nothing else uses it.
 */
#pragma once

#include <gtk/gtk.h>

void bv_show_preferences(GtkWindow *parent);
