/* A campaign or a scenario being edited, with undo and redo. Its rule data is as a file would give
 * it, not prepared, and need not be playable. It emits "changed" after every edit, undo and redo.
 */
#pragma once

#include <glib-object.h>

#include "catalog/catalog.h"

#define BV_TYPE_DRAFT (bv_draft_get_type())
G_DECLARE_FINAL_TYPE(BvDraft, bv_draft, BV, DRAFT, GObject)

/* Takes the rules, which must not have been prepared. */
BvDraft *bv_draft_new(BvRules *rules);

/* To be changed in place, and then committed. The address never changes, so a control can keep a
 * pointer into it. New strings go into its `strings`. */
BvRules *bv_draft_rules(BvDraft *self);
/* The standard data alone, to compare with. */
const BvRules *bv_draft_standard(BvDraft *self);
/* The same place in the standard data as this address in the draft. */
const void *bv_draft_in_standard(BvDraft *self, const void *at);

/* The same place as it was at the last commit. */
const void *bv_draft_before(BvDraft *self, const void *at);

/* Makes one step of undo from whatever has changed, if anything has. Commits in a row with the same
 * `run`, unless that is NULL, are one step: the letters of a name, or the hexes of a stroke. */
void bv_draft_commit(BvDraft *self, const void *run);
void bv_draft_end_run(BvDraft *self);
/* Takes back what has changed since the last commit. */
void bv_draft_abandon(BvDraft *self);

gboolean bv_draft_can_undo(BvDraft *self);
gboolean bv_draft_can_redo(BvDraft *self);
/* Each gives the address of the first value that it changed, or NULL if it had nothing to do. */
const void *bv_draft_undo(BvDraft *self);
const void *bv_draft_redo(BvDraft *self);

/* A prepared copy to play, print or test, which outlives the draft. Failing that, `at` gets the
 * address in the draft of the value at fault, or NULL. */
BvRules *bv_draft_prepare(BvDraft *self, const void **at, GError **error);

/* The same copy, not prepared. */
BvRules *bv_draft_copy(BvDraft *self);

/* The draft as a set-up file. */
GBytes *bv_draft_write(BvDraft *self);
