/* The ways from a prompt or a refusal to its rule. A reference is as bv_rulebook_find() takes. */
#pragma once

#include <gtk/gtk.h>

/* Sets a label's plain text, in which each "Rule C1.2" becomes a link. */
void bv_label_set_cited(GtkLabel *label, const char *text);

/* The rule that a page is about now: its step's, or its game's book. */
void bv_set_topic(GtkWidget *page, const char *reference);
/* Notes the rule that a refusal in this widget cites, or with NULL that it has gone. */
void bv_set_objection(GtkWidget *widget, const char *reference);
/* What a message is about: the rule that it cites, or else the topic of the widget's page.
 * The widget may be NULL, and so may the answer. */
const char *bv_rule_of(GtkWidget *widget, const char *message);
/* For F1: the rule of a refusal that is in sight, or else the topic; or NULL. */
const char *bv_rule_in_view(GtkWidget *window);

/* A button that says "Rule C1.2" and opens it. With NULL for a reference it is hidden. */
GtkWidget *bv_rule_button_new(const char *reference);
void bv_rule_button_set(GtkWidget *button, const char *reference);

/* Greys a control, with the reason as its tooltip. */
void bv_grey_out(GtkWidget *control, const char *reason);
/* A click on such a control, within the container, then gives its reason and its rule. */
void bv_explain_greyed(GtkWidget *container);
