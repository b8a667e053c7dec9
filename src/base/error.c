#include "base/error.h"

GQuark bv_error_quark(void)
{
    return g_quark_from_static_string("bv-error");
}
