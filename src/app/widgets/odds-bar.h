/* Who wins, as a bar in the sides' colours. Each widget is set anew in place. */
#pragma once

#include "ai/trials.h"
#include "app/widgets/widgets.h"

/* The whole bar, under the three chances in words. */
GtkWidget *bv_odds_bar_new(const char *style, int height);
void bv_odds_bar_set(GtkWidget *odds, const BvRules *rules, const BvSplit *split);

/* A bare bar, for a part of the whole. */
GtkWidget *bv_share_bar_new(int height);
void bv_share_bar_set(GtkWidget *bar, const BvRules *rules, const BvSplit *part, gint64 whole);

/* Takes the text, and leaves the label alone if it already says that. */
void bv_label_take(GtkWidget *label, char *text);
