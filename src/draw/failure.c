#include "draw/failure.h"

#include <glib/gi18n.h>

#include "base/error.h"

gboolean bv_drawing_check(cairo_status_t status, GError **error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           BV_FAIL(error, BV_ERROR_REFUSED, _("It could not be drawn (%s)."),
                   cairo_status_to_string(status));
}
