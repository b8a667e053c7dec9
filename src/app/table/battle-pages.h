/* The pages of a battle on a real table, after its map. Each refresh is given the page that its
 * `new` made, and returns the control where the keyboard starts, or NULL. */
#pragma once

#include "app/play/stage.h"

GtkWidget *bv_table_page_new(BvSession *session);
GtkWidget *bv_table_page_refresh(GtkWidget *page, BvStage *stage);

GtkWidget *bv_result_page_new(BvSession *session);
GtkWidget *bv_result_page_refresh(GtkWidget *page, BvStage *stage);
