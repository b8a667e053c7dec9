/* A sheet's pages, one below another. Those in sight are drawn on a thread. */
#pragma once

#include <adwaita.h>

#include "draw/document.h"

#define BV_TYPE_PREVIEW (bv_preview_get_type())
G_DECLARE_FINAL_TYPE(BvPreview, bv_preview, BV, PREVIEW, AdwBin)

/* Another side's secret pages lie face down until the viewer asks to see them. */
GtkWidget *bv_preview_new(int viewer);

/* Takes the document. `afresh` goes back to the top, for a different sheet. */
void bv_preview_show(BvPreview *self, BvDocument *document, gboolean afresh);
