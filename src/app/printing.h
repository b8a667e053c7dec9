/* Sending a sheet to the system's print dialog, or to a PDF. */
#pragma once

#include "app/session.h"
#include "app/widgets.h"

void bv_print_sheet(GtkWidget *widget, BvSession *session, const char *sheet);
void bv_export_sheet(GtkWidget *widget, BvSession *session, const char *sheet, GFile *file,
                     BvPaperName paper);
