/* Laying a sheet out away from the main loop, and sending it to a printer or a PDF. */
#pragma once

#include <adwaita.h>

#include "catalog/catalog.h"

/* A match that no longer changes, and so can be read from any thread. */
typedef struct {
    BvMatch *match;
} BvStill;

BvStill *bv_still_new(const BvMatch *match);
BvStill *bv_still_ref(BvStill *still);
void bv_still_unref(BvStill *still);

typedef struct {
    BvStill *still;
    const char *sheet; /* the id in the catalog's own BvSheet */
    BvPrintSettings settings;
} BvPrintJob;

/* Each works on a thread. The result is a GTask, whose pointer is a BvDocument; for a PDF it has a
 * boolean. `done` gets a reference to the widget as its data. */
void bv_print_job_lay_out(const BvPrintJob *job, GtkWidget *widget, GAsyncReadyCallback done);
void bv_print_job_save(const BvPrintJob *job, const char *path, GtkWidget *widget,
                       GAsyncReadyCallback done);

/* Runs the system's print dialog, which starts at this paper, and says whether it printed. The
 * sheet is laid out for the paper that is chosen there. */
gboolean bv_print_job_print(const BvPrintJob *job, BvPaperName paper, const char *name,
                            GtkWidget *widget);
