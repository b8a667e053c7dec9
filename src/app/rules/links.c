#include "app/rules/links.h"

#include <string.h>

#include "app/rules/window.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "rulebook/rulebook.h"

/* Keys of widgets' data. A reference kept there is a passage's own, or a constant. */
#define TOPIC "bv-topic"
#define OBJECTION "bv-objection"
#define TARGET "bv-rule"
#define REASON "bv-reason"
#define LINKED "bv-linked"

static gboolean on_link(GtkLabel *label, const char *reference)
{
    bv_show_rules(reference);
    return TRUE;
}

static void append_escaped(GString *markup, const char *text, guint start, guint end)
{
    g_autofree char *escaped = g_markup_escape_text(text + start, end - start);
    g_string_append(markup, escaped);
}

void bv_label_set_cited(GtkLabel *label, const char *text)
{
    BvSpan span;
    const BvPassage *rule = bv_rulebook_cited(text, 0, &span);
    g_object_set_data(G_OBJECT(label), TARGET, rule != NULL ? rule->reference : NULL);
    if (rule == NULL) {
        gtk_label_set_text(label, text);
        return;
    }
    g_autoptr(GString) markup = g_string_new(NULL);
    guint done = 0;
    for (; rule != NULL; rule = bv_rulebook_cited(text, done, &span)) {
        append_escaped(markup, text, done, span.start);
        g_string_append_printf(markup, "<a href='%s'>", rule->reference);
        append_escaped(markup, text, span.start, span.end);
        g_string_append(markup, "</a>");
        done = span.end;
    }
    append_escaped(markup, text, done, (guint)strlen(text));
    gtk_label_set_markup(label, markup->str);
    if (g_object_get_data(G_OBJECT(label), LINKED) != NULL)
        return;
    g_object_set_data(G_OBJECT(label), LINKED, label);
    /* The keyboard stays where the typing is. It has F1. */
    gtk_widget_set_can_focus(GTK_WIDGET(label), FALSE);
    g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
}

void bv_set_topic(GtkWidget *page, const char *reference)
{
    g_object_set_data(G_OBJECT(page), TOPIC, (void *)reference);
}

void bv_set_objection(GtkWidget *widget, const char *reference)
{
    g_object_set_data(G_OBJECT(widget), OBJECTION, (void *)reference);
}

static const char *topic_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), TOPIC);
}

const char *bv_rule_of(GtkWidget *widget, const char *message)
{
    const BvPassage *cited = bv_rulebook_cited(message, 0, NULL);
    if (cited != NULL)
        return cited->reference;
    while (widget != NULL && topic_of(widget) == NULL)
        widget = GTK_IS_WINDOW(widget)
                     ? GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(widget)))
                     : gtk_widget_get_parent(widget);
    return widget != NULL ? topic_of(widget) : NULL;
}

/* A note or a line of the log may cite a rule too. Refusals and warnings have these styles. */
static const char *objection_of(GtkWidget *widget)
{
    static const char *const styles[] = {"bv-bad", "bv-cause", "bv-impossible", "bv-warning"};
    const char *cited = g_object_get_data(G_OBJECT(widget), TARGET);
    for (gsize i = 0; cited != NULL && i < G_N_ELEMENTS(styles); i++)
        if (gtk_widget_has_css_class(widget, styles[i]))
            return cited;
    return g_object_get_data(G_OBJECT(widget), OBJECTION);
}

static const char *first_in_sight(GtkWidget *root, const char *(*rule_of)(GtkWidget *widget))
{
    GtkWidget *at = root;
    while (TRUE) {
        const gboolean in_sight = gtk_widget_get_mapped(at);
        if (in_sight && rule_of(at) != NULL)
            return rule_of(at);
        if (in_sight && gtk_widget_get_first_child(at) != NULL) {
            at = gtk_widget_get_first_child(at);
            continue;
        }
        while (at != root && gtk_widget_get_next_sibling(at) == NULL)
            at = gtk_widget_get_parent(at);
        if (at == root)
            return NULL;
        at = gtk_widget_get_next_sibling(at);
    }
}

const char *bv_rule_in_view(GtkWidget *window)
{
    const char *objection = first_in_sight(window, objection_of);
    return objection != NULL ? objection : first_in_sight(window, topic_of);
}

static void on_rule_clicked(GtkWidget *button)
{
    bv_show_rules(g_object_get_data(G_OBJECT(button), TARGET));
}

GtkWidget *bv_rule_button_new(const char *reference)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "halign",
                                     GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(on_rule_clicked), NULL);
    bv_rule_button_set(button, reference);
    return bv_style(button, "bv-rule-button");
}

void bv_rule_button_set(GtkWidget *button, const char *reference)
{
    const BvPassage *rule = reference != NULL ? bv_rulebook_find(reference) : NULL;
    gtk_widget_set_visible(button, rule != NULL);
    g_object_set_data(G_OBJECT(button), TARGET, rule != NULL ? rule->reference : NULL);
    if (rule == NULL)
        return;
    g_autofree char *name = rule->number != NULL ? bv_passage_name(rule) : g_strdup(_("Rules"));
    gtk_button_set_label(GTK_BUTTON(button), name);
    bv_name(button, "%s", name);
}

void bv_grey_out(GtkWidget *control, const char *reason)
{
    gtk_widget_set_sensitive(control, FALSE);
    gtk_widget_set_tooltip_text(control, reason);
    g_object_set_data_full(G_OBJECT(control), REASON, g_strdup(reason), g_free);
}

static void on_pressed(GtkGesture *gesture, int presses, double x, double y, GtkWidget *container)
{
    /* A click in a popover comes by too, but was not made at this place. */
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    if (gdk_event_get_surface(event) != gtk_native_get_surface(gtk_widget_get_native(container)))
        return;
    GtkWidget *at = gtk_widget_pick(container, x, y, GTK_PICK_INSENSITIVE);
    for (; at != NULL && !gtk_widget_is_sensitive(at); at = gtk_widget_get_parent(at)) {
        const char *reason = g_object_get_data(G_OBJECT(at), REASON);
        if (reason != NULL) {
            bv_toast_refusal(at, reason);
            return;
        }
    }
}

void bv_explain_greyed(GtkWidget *container)
{
    GtkEventController *clicks = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(clicks, GTK_PHASE_CAPTURE);
    g_signal_connect(clicks, "pressed", G_CALLBACK(on_pressed), container);
    gtk_widget_add_controller(container, clicks);
}
