/* Controls that each edit one value by its field, and follow it through undo. `data` is the struct
 * that holds it: a part of the draft, or of the form's state. The field is copied, and `name` is
 * for a screen reader. */
#pragma once

#include "app/workshop/form.h"

GtkWidget *bv_number_control(BvForm *form, const BvField *field, void *data, const char *name);
/* Also for a colour, and for an id. Text that will not do is marked, and changes nothing. */
GtkWidget *bv_text_control(BvForm *form, const BvField *field, void *data, const char *name);
/* For an id that no other entry of its list may have. `owner` holds the list. */
GtkWidget *bv_id_control(BvForm *form, const BvField *list, void *owner, int index,
                         const char *name);
/* Text that wraps over several lines, and is kept as one. */
GtkWidget *bv_prose_control(BvForm *form, const BvField *field, void *data, const char *name);

/* A drop-down list of the words that `offers` allows, or with NULL of them all. */
typedef gboolean (*BvWordFilter)(const BvRules *rules, int value);
GtkWidget *bv_menu_control(BvForm *form, const BvField *field, void *data, const char *name,
                           BvWordFilter offers);
/* The same as linked buttons, for a few words. */
GtkWidget *bv_choice_control(BvForm *form, const BvField *field, void *data, const char *name,
                             BvWordFilter offers);
/* One bit of a set of flags. Bit 0 serves for a yes or no. The name is shown beside it. */
GtkWidget *bv_check_control(BvForm *form, const BvField *field, void *data, int bit,
                            const char *name);

/* `follow` is called after each change by this control, in the same step of undo. */
GtkWidget *bv_control_then(GtkWidget *control, BvFormCall follow, void *data);
/* The control is marked, and says the standard value, while it differs from the standard data. */
GtkWidget *bv_control_compare(GtkWidget *control);

/* A word's label, with a capital. */
char *bv_word_caption(const BvWords *words, const BvRules *rules, int value);
