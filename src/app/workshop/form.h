/* Keeps an editor's widgets in step with its draft. It refreshes them after every edit, undo and
 * redo, in the main loop's next round, so that no widget is replaced inside its own handler. */
#pragma once

#include "app/widgets/widgets.h"
#include "workshop/draft.h"
#include "workshop/edit.h"

#define BV_TYPE_FORM (bv_form_get_type())
G_DECLARE_FINAL_TYPE(BvForm, bv_form, BV, FORM, GObject)

BvForm *bv_form_new(BvDraft *draft);
BvDraft *bv_form_draft(BvForm *self);
BvRules *bv_form_rules(BvForm *self);

/* The editor's own state, such as what is selected. It is made, as zeros, at the first call. */
void *bv_form_state(BvForm *self, gsize size);

/* For a change that is not the draft's, such as a new selection. */
void bv_form_refresh(BvForm *self);

/* After the next refresh, the control for the value at this address takes the focus. */
void bv_form_seek(BvForm *self, const void *at);
/* Makes the widget that control. Those of controls.h do this themselves. */
GtkWidget *bv_form_mark(BvForm *self, GtkWidget *widget, const void *at, gsize size);

typedef void (*BvFormCall)(BvForm *form, GtkWidget *widget, void *data);

/* Calls `show` now, and at every refresh while the widget lasts. Gives the widget back. */
GtkWidget *bv_form_watch(BvForm *self, GtkWidget *widget, BvFormCall show, void *data);

/* Calls `edit` on a click, and commits what it has changed. Gives the button back. */
GtkWidget *bv_form_on_click(BvForm *self, GtkWidget *button, BvFormCall edit, void *data);

/* A row or column that is filled now, and anew whenever `shape` gives another number. The focus
 * stays in the same place, if there still is one. */
typedef guint (*BvFormShape)(BvForm *form, void *data);
GtkWidget *bv_form_region(BvForm *self, GtkWidget *box, BvFormShape shape, BvFormCall fill,
                          void *data);

/* A label whose text, which it frees, is made anew at every refresh. It hides while that is empty.
 */
typedef char *(*BvFormText)(BvForm *form, void *data);
GtkWidget *bv_form_label(BvForm *self, GtkWidget *label, BvFormText text, void *data);
