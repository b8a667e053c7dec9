/* Laying out an editor's controls: panels, captioned rows, and rows made from a field table. */
#pragma once

#include "app/workshop/controls.h"

/* The texts are translated when shown. A list of them ends with an empty one. */
typedef struct {
    const char *field;
    const char *label;
    const char *help; /* or NULL */
} BvCaption;

/* A column on a card, added to the parent. The heading and the note may be NULL. */
GtkWidget *bv_add_panel(GtkWidget *parent, const char *heading, const char *note);
/* A row of equal columns, added to the parent. */
GtkWidget *bv_add_columns(GtkWidget *parent);
/* A column that scrolls, added to a row. With a width of 0 it takes what is left. */
GtkWidget *bv_add_scrolling(GtkWidget *row, int width);

/* A caption with its control beside it, or under it. Each gives the control back. */
GtkWidget *bv_add_setting(GtkWidget *panel, const char *label, const char *help,
                          GtkWidget *control);
GtkWidget *bv_add_stacked(GtkWidget *panel, const char *label, GtkWidget *control);

/* The usual control for a field's kind. */
GtkWidget *bv_field_control(BvForm *form, const BvField *field, void *data, const char *name);
/* A setting for each caption. `compare` is for a struct that the standard data has too. */
void bv_add_settings(BvForm *form, GtkWidget *panel, const BvField *fields, void *data,
                     const BvCaption *captions, gboolean compare);
/* A grid of controls, with a row for each entry of a table or a list, and a column for each
 * caption. A list's rows can be added and removed, down to `least`. */
GtkWidget *bv_entries_grid(BvForm *form, const BvField *field, void *data,
                           const BvCaption *captions, int least);

/* A button that gives this part of the draft its standard values. It shows while there are others.
 */
GtkWidget *bv_restore_button(BvForm *form, const BvField *fields, void *data, const char *name);

/* A button with an icon, whose edit is committed. */
GtkWidget *bv_tool_button(BvForm *form, const char *icon, const char *name, BvFormCall edit,
                          void *data);
