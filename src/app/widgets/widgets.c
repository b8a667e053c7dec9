#include "app/widgets/widgets.h"

#include "app/rules/links.h"
#include "app/widgets/part-names.h"

GtkWidget *bv_row(int spacing)
{
    return gtk_box_new(GTK_ORIENTATION_HORIZONTAL, spacing);
}

GtkWidget *bv_column(int spacing)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing);
}

GtkWidget *bv_scroller(GtkWidget *child)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", child, NULL);
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), TRUE);
    return scroller;
}

GtkWidget *bv_add(GtkWidget *parent, GtkWidget *child)
{
    if (BV_IS_FLOW(parent))
        gtk_widget_set_parent(child, parent);
    else
        gtk_box_append(GTK_BOX(parent), child);
    return child;
}

void bv_clear(GtkWidget *box)
{
    GtkWidget *child = NULL;
    while ((child = gtk_widget_get_first_child(box)) != NULL)
        gtk_box_remove(GTK_BOX(box), child);
}

GtkWidget *bv_style(GtkWidget *widget, const char *style)
{
    g_auto(GStrv) classes = bv_words_split(style != NULL ? style : "");
    for (int i = 0; classes[i] != NULL; i++)
        gtk_widget_add_css_class(widget, classes[i]);
    return widget;
}

GtkWidget *bv_expand(GtkWidget *widget)
{
    gtk_widget_set_hexpand(widget, TRUE);
    return widget;
}

GtkWidget *bv_centre(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget)) {
        gtk_label_set_xalign(GTK_LABEL(widget), 0.5F);
        gtk_label_set_justify(GTK_LABEL(widget), GTK_JUSTIFY_CENTER);
    } else {
        gtk_widget_set_halign(widget, GTK_ALIGN_CENTER);
        gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    }
    return widget;
}

/* Declares `text`, from the function's format and the arguments after it. */
#define FORMAT_TEXT \
    va_list args; \
    va_start(args, format); \
    g_autofree char *text = g_strdup_vprintf(format, args); \
    va_end(args)

GtkWidget *bv_name(GtkWidget *widget, const char *format, ...)
{
    FORMAT_TEXT;
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    return GTK_IS_DROP_DOWN(widget) ? bv_name_parts(widget) : widget;
}

static void set_text(GtkWidget *widget, const char *slot, GtkAccessibleProperty property,
                     const char *text)
{
    if (g_strcmp0(g_object_get_data(G_OBJECT(widget), slot), text) == 0)
        return;
    g_object_set_data_full(G_OBJECT(widget), slot, g_strdup(text), g_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, text, -1);
}

void bv_describe(GtkWidget *widget, const char *name, const char *description)
{
    set_text(widget, "bv-name", GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    set_text(widget, "bv-description", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

GtkWidget *bv_label(const char *style, const char *format, ...)
{
    FORMAT_TEXT;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    bv_label_set_cited(GTK_LABEL(label), text);
    return bv_style(label, style);
}

static gboolean on_line_tooltip(GtkLabel *label, int x, int y, gboolean keyboard,
                                GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
    return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

GtkWidget *bv_line(const char *style, const char *format, ...)
{
    FORMAT_TEXT;
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                     PANGO_ELLIPSIZE_END, "max-width-chars", 48, "has-tooltip", TRUE, NULL);
    g_signal_connect(label, "query-tooltip", G_CALLBACK(on_line_tooltip), NULL);
    return bv_style(label, style);
}

GtkWidget *bv_button(const char *style, const char *format, ...)
{
    FORMAT_TEXT;
    GtkWidget *button = bv_style(gtk_button_new(), "text-button");
    gtk_button_set_child(GTK_BUTTON(button), bv_centre(bv_line(NULL, "%s", text)));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    return bv_style(bv_name(button, "%s", text), style);
}

GtkWidget *bv_door(GtkWidget *picture, const char *title, const char *note)
{
    GtkWidget *content = bv_row(12);
    bv_add(content, picture);
    GtkWidget *text = bv_add(content, bv_expand(bv_column(0)));
    bv_add(text, bv_line("bv-heading", "%s", title));
    gtk_label_set_max_width_chars(GTK_LABEL(bv_add(text, bv_line("bv-note", "%s", note))), -1);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    return bv_name(bv_style(button, "flat bv-door"), "%s", title);
}

GtkWidget *bv_prose(const char *heading, char *const *paragraphs)
{
    GtkWidget *column = bv_column(4);
    bv_add(column, bv_label("bv-heading", "%s", heading));
    for (; *paragraphs != NULL; paragraphs++)
        bv_add(column, bv_label("bv-prose", "%s", *paragraphs));
    return column;
}

typedef struct {
    int colour;
    char name[256];
} Plate;

static void paint_plate(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Plate *plate = data;
    const int ink = bv_legible_on(plate->colour);
    bv_rounded_box(cr, &(BvBox){0, 0, canvas->width, canvas->height}, 7);
    bv_ink(cr, plate->colour, 1);
    cairo_fill(cr);
    bv_rounded_box(cr, &(BvBox){3.5, 3.5, canvas->width - 7, canvas->height - 7}, 4);
    bv_ink(cr, ink, 0.45);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    bv_ink(cr, ink, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 23, BV_BOLD}, plate->name,
              &(BvBox){10, 1, canvas->width - 20, canvas->height}, 0.5);
}

GtkWidget *bv_name_plate(const BvRules *rules, int side)
{
    Plate plate = {rules->sides[side].colour};
    g_utf8_strncpy(plate.name, bv_side_name(rules, side), sizeof plate.name / 4 - 1);
    return bv_picture_new(bv_side_name(rules, side), (BvPictureSize){120, 40, .stretches = TRUE},
                          paint_plate, &plate, sizeof plate);
}

static gboolean on_key(GtkWidget *button, GVariant *args, void *data)
{
    g_signal_emit_by_name(button, "clicked");
    return TRUE;
}

void bv_set_key(GtkWidget *button, gunichar key)
{
    GtkShortcutTrigger *trigger = gtk_keyval_trigger_new(gdk_unicode_to_keyval(key), 0);
    if (key >= '0' && key <= '9')
        trigger = gtk_alternative_trigger_new(trigger,
                                              gtk_keyval_trigger_new(GDK_KEY_KP_0 + key - '0', 0));
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller),
                                      GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(trigger, gtk_callback_action_new(on_key, NULL, NULL)));
    gtk_widget_add_controller(button, controller);
}

void bv_set_keys(GtkWidget *widget, const guint *keys, GtkShortcutFunc use)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(shortcuts),
                                      GTK_SHORTCUT_SCOPE_MANAGED);
    for (; *keys != 0; keys++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_keyval_trigger_new(*keys, 0),
                             gtk_callback_action_new(use, GUINT_TO_POINTER(*keys), NULL)));
    gtk_widget_add_controller(widget, shortcuts);
}

GtkWidget *bv_with_key(GtkWidget *button, gunichar key)
{
    if (key == 0)
        return button;
    g_autofree char *name = gtk_accelerator_get_label(gdk_unicode_to_keyval(key), 0);
    g_autofree char *tooltip = g_strdup_printf(_("Shortcut: %s"), name);
    gtk_widget_set_tooltip_text(button, tooltip);
    bv_set_key(button, key);
    return button;
}

GtkWidget *bv_icon_button(const char *icon, const char *name, gunichar key)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "focus-on-click", FALSE, NULL);
    g_autofree char *tooltip = g_strdup_printf("%s (%c)", name, g_ascii_toupper((char)key));
    gtk_widget_set_tooltip_text(button, tooltip);
    bv_set_key(button, key);
    return bv_name(button, "%s", name);
}

void bv_close_on_escape(GtkWidget *window)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
}

typedef struct {
    BvChosen chosen;
    void *data;
} Choice;

static void on_choice_clicked(GtkWidget *button, const Choice *choice)
{
    int value = 0;
    for (GtkWidget *at = gtk_widget_get_prev_sibling(button); at != NULL;
         at = gtk_widget_get_prev_sibling(at))
        value++;
    choice->chosen(gtk_widget_get_parent(button), value, choice->data);
}

GtkWidget *bv_choice_new(const char *name, const char *const *labels, BvChosen chosen, void *data)
{
    GtkWidget *row = bv_name(bv_style(bv_row(0), "linked bv-choice"), "%s", name);
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){chosen, data};
    g_object_set_data_full(G_OBJECT(row), "bv-choice", choice, g_free);
    for (; *labels != NULL; labels++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "group", gtk_widget_get_first_child(row), "child",
                         bv_centre(bv_line(NULL, "%s", *labels)), NULL);
        /* Translators: a question of a form, and one of its answers. */
        bv_add(row, bv_expand(bv_name(button, _("%s: %s"), name, *labels)));
        g_signal_connect_after(button, "clicked", G_CALLBACK(on_choice_clicked), choice);
    }
    return row;
}

void bv_choice_set(GtkWidget *choice, int value)
{
    for (GtkWidget *at = gtk_widget_get_first_child(choice); at != NULL;
         at = gtk_widget_get_next_sibling(at))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(at), value-- == 0);
}
