/* The frame round every editor: undo, saving, a line that says what is wrong, and the ways to
 * print, test and play the draft. */
#pragma once

#include "app/workshop/editor.h"
#include "workshop/draft-file.h"

#define BV_TYPE_DRAFT_PAGE (bv_draft_page_get_type())
G_DECLARE_FINAL_TYPE(BvDraftPage, bv_draft_page, BV, DRAFT_PAGE, GtkBox)

/* Takes the file, whose game must have an editor. A new draft is first saved at its first change.
 */
BvDraftPage *bv_draft_page_new(BvDraftFile *file);

/* Saves now what would be saved in a moment. FALSE if there are changes that cannot be. */
gboolean bv_draft_page_keep(BvDraftPage *self);

const BvEditor *bv_draft_page_editor(BvDraftPage *self);
