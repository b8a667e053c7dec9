/* A line of text with a shorter form, which it shows when the full one does not fit. */
#pragma once

#include "app/widgets/widgets.h"

#define BV_TYPE_FIT_LABEL (bv_fit_label_get_type())
G_DECLARE_FINAL_TYPE(BvFitLabel, bv_fit_label, BV, FIT_LABEL, GtkWidget)

GtkWidget *bv_fit_label_new(const char *style, const char *full, const char *brief);
