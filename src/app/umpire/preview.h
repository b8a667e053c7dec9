/* What a line would do: its units, its dice item by item, its odds, and the rules' verdict. */
#pragma once

#include "app/umpire/meaning.h"
#include "app/widgets/widgets.h"

/* `entered` is set once Enter has been pressed on it in vain. */
void bv_preview_fill(GtkWidget *column, const BvPosition *view, const BvReading *reading,
                     gboolean entered);
