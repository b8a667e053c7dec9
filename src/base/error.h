/* The errors that Bivouac reports. Their messages are whole sentences for the user. */
#pragma once

#include <glib.h>

#define BV_ERROR (bv_error_quark())

typedef enum {
    BV_ERROR_REFUSED, /* the rules do not allow it */
    BV_ERROR_WORDS,   /* text that names nothing we know */
    BV_ERROR_FILE,    /* a damaged or foreign file */
    BV_ERROR_NEWER,   /* a file from a later version */
} BvError;

GQuark bv_error_quark(void);

/* Sets the error and yields FALSE. */
#define BV_FAIL(error, code, ...) (g_set_error((error), BV_ERROR, (code), __VA_ARGS__), FALSE)
