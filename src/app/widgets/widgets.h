/* Short ways to build the parts of a screen. Text is always plain, never markup. `style` is a list
 * of CSS classes with spaces between them, or NULL. */
#pragma once

#include "app/widgets/flow.h"
#include "app/widgets/picture.h"
#include "engine/rules.h"

GtkWidget *bv_row(int spacing);
GtkWidget *bv_column(int spacing);
GtkWidget *bv_scroller(GtkWidget *child);

/* Appends to a row, a column or a flow, and gives the child back. */
GtkWidget *bv_add(GtkWidget *parent, GtkWidget *child);
void bv_clear(GtkWidget *box);

GtkWidget *bv_style(GtkWidget *widget, const char *style);
GtkWidget *bv_expand(GtkWidget *widget);
GtkWidget *bv_centre(GtkWidget *widget);
GtkWidget *bv_name(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Tells a screen reader only of what has changed. */
void bv_describe(GtkWidget *widget, const char *name, const char *description);

/* It wraps, and a rule that it cites is a link. */
GtkWidget *bv_label(const char *style, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* It is cut short if need be, and then has its text as a tooltip. */
GtkWidget *bv_line(const char *style, const char *format, ...) G_GNUC_PRINTF(2, 3);
GtkWidget *bv_button(const char *style, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A button with a picture and two lines. */
GtkWidget *bv_door(GtkWidget *picture, const char *title, const char *note);

/* A heading and its paragraphs. */
GtkWidget *bv_prose(const char *heading, char *const *paragraphs);

/* A side's name on its colour. */
GtkWidget *bv_name_plate(const BvRules *rules, int side);

/* Clicks the button on this key, wherever the focus is. */
void bv_set_key(GtkWidget *button, gunichar key);

/* The same, and it says so in the tooltip. A key of 0 does nothing. */
GtkWidget *bv_with_key(GtkWidget *button, gunichar key);
GtkWidget *bv_icon_button(const char *icon, const char *name, gunichar key);
/* Calls `use` with the key as its data, wherever the focus is. The keys end with 0. */
void bv_set_keys(GtkWidget *widget, const guint *keys, GtkShortcutFunc use);

void bv_close_on_escape(GtkWidget *window);

/* Linked buttons, of which one is down. The labels end with NULL. */
typedef void (*BvChosen)(GtkWidget *widget, int value, void *data);
GtkWidget *bv_choice_new(const char *name, const char *const *labels, BvChosen chosen, void *data);
void bv_choice_set(GtkWidget *choice, int value);
