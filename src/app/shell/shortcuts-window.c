#include "app/shell/shortcuts-window.h"

#include "app/shell/shortcuts.h"
#include "app/widgets/part-names.h"
#include "app/widgets/widgets.h"

/* It fits a screen 700 high. Keep each section to two columns: GTK 4.8 warns of a second page. */
#define COLUMN_ROWS 18

static void write_property(GString *xml, const char *name, const char *value)
{
    g_autofree char *text =
        g_markup_printf_escaped("<property name='%s'>%s</property>", name, value);
    g_string_append(xml, text);
}

static void begin_child(GString *xml, const char *class, const char *title)
{
    g_string_append_printf(xml, "<child><object class='%s'>", class);
    write_property(xml, "title", _(title));
}

static void end_child(GString *xml)
{
    g_string_append(xml, "</object></child>");
}

static void write_group(GString *xml, const BvShortcutGroup *group)
{
    begin_child(xml, "GtkShortcutsGroup", group->title);
    for (const BvShortcut *shortcut = group->shortcuts; shortcut->keys != NULL; shortcut++) {
        begin_child(xml, "GtkShortcutsShortcut", shortcut->text);
        write_property(xml, "accelerator", shortcut->keys);
        end_child(xml);
    }
    end_child(xml);
}

static void write_section(GString *xml, const BvShortcutSection *section)
{
    begin_child(xml, "GtkShortcutsSection", section->title);
    write_property(xml, "section-name", section->id);
    write_property(xml, "max-height", G_STRINGIFY(COLUMN_ROWS));
    for (int i = 0; section->groups[i] != NULL; i++)
        write_group(xml, section->groups[i]);
    end_child(xml);
}

static GtkWidget *find_menu_button(GtkWidget *widget)
{
    GtkWidget *found = GTK_IS_MENU_BUTTON(widget) ? widget : NULL;
    for (GtkWidget *part = gtk_widget_get_first_child(widget); part != NULL && found == NULL;
         part = gtk_widget_get_next_sibling(part))
        found = find_menu_button(part);
    return found;
}

static void name_chooser(GtkMenuButton *chooser)
{
    bv_name(GTK_WIDGET(chooser), _("Section: %s"), gtk_menu_button_get_label(chooser));
}

/* Before GTK 4.14 only a builder can fill this window. */
void bv_show_shortcuts(GtkWindow *parent, const char *section)
{
    g_autoptr(GString) xml =
        g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>");
    for (const BvShortcutSection *each = bv_shortcut_sections; each->id != NULL; each++)
        write_section(xml, each);
    g_string_append(xml, "</object></interface>");
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_object_set(window, "title", _("Keyboard Shortcuts"), "transient-for", parent, "modal", TRUE,
                 "destroy-with-parent", TRUE, "section-name", section, NULL);
    GtkWidget *chooser = find_menu_button(gtk_window_get_titlebar(window));
    if (chooser != NULL) {
        name_chooser(GTK_MENU_BUTTON(chooser));
        g_signal_connect(chooser, "notify::label", G_CALLBACK(name_chooser), NULL);
    }
    bv_name_parts(GTK_WIDGET(window));
    gtk_window_present(window);
}
