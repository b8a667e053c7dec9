/* A fight's figures: chances, losses and the closing summary. */
#pragma once

#include "app/widgets/widgets.h"
#include "kit/throw.h"

char *bv_percent_text(double chance);
/* "loses 1.3, retreats 31%, destroyed 4%". */
char *bv_risk_text(const BvRisk *risk);
/* A bar for the chance of each loss. */
GtkWidget *bv_loss_chart(const BvRisk *risk);
/* The same, where the losses are hits that a unit gathers. */
GtkWidget *bv_hit_chart(const BvRisk *risk);

/* A row for each side. The headings are translated when shown, and may have two lines. */
GtkWidget *bv_summary_grid(const BvPosition *view, const char *const *headings, int n_columns,
                           char *(*cell_text)(const BvPosition *view, int side, int column));
