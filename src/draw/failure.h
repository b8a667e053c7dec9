/* After an error cairo ignores all further drawing and says nothing, which would give a blank page
 * or a file cut short. So whatever makes a file asks here. */
#pragma once

#include <cairo.h>
#include <glib.h>

gboolean bv_drawing_check(cairo_status_t status, GError **error);
