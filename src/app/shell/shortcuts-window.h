/* The toolkit has replaced this window's class since our oldest version, so nothing else uses it.
 */
#pragma once

#include <gtk/gtk.h>

/* Opens at the section with this id. */
void bv_show_shortcuts(GtkWindow *parent, const char *section);
