#include "app/workshop/hall.h"

#include <errno.h>

#include <glib/gstdio.h>

#include "app/shell/main-menu.h"
#include "app/shell/recent.h"
#include "app/shell/window.h"
#include "app/widgets/dialogs.h"
#include "store/setup.h"

#define WIDTH 960

static GtkWidget *with_action(GtkWidget *button, const char *action)
{
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

GtkWidget *bv_hall_door(void)
{
    GtkWidget *button = bv_door(bv_figure_picture(BV_FIGURE_FLAG, BV_GOLD, 30), _("Workshop"),
                                _("Make a campaign or a scenario of your own"));
    return with_action(bv_centre(button), "win.workshop");
}

static void on_blank(GtkWidget *button, const BvEditor *editor)
{
    bv_window_edit(button, bv_draft_file_new(editor->blank()));
}

static void on_copy(GtkWidget *button, const BvCatalogEntry *entry)
{
    const char *setup = g_object_get_data(G_OBJECT(button), "bv-setup");
    bv_window_edit(button, bv_draft_file_new(bv_workshop_copy(entry, setup)));
}

static char *title_of(const xmlDoc *document)
{
    g_autofree char *title = bv_xml_get(xmlDocGetRootElement(document), "title");
    return bv_text_excerpt(title != NULL && *title != '\0' ? bv_translate(title) : _("Untitled"));
}

static GtkWidget *editor_panel(const BvEditor *editor)
{
    const BvCatalogEntry *entry = bv_catalog_entry(editor->game);
    GtkWidget *panel = bv_style(bv_column(6), "bv-panel");
    GtkWidget *heading = bv_add(panel, bv_row(10));
    bv_add(heading, bv_block_picture(0x2f6244, editor->figure, 40));
    bv_add(heading, bv_line("bv-title", "%s", _(editor->heading)));
    bv_add(panel, bv_label("bv-prose", "%s", _(editor->summary)));
    g_signal_connect(bv_add(panel, bv_button(NULL, "%s", _(editor->start_blank))), "clicked",
                     G_CALLBACK(on_blank), (void *)editor);
    if (editor->begin_otherwise != NULL)
        g_signal_connect(bv_add(panel, bv_button(NULL, "%s", _(editor->start_otherwise))),
                         "clicked", G_CALLBACK(editor->begin_otherwise), NULL);
    bv_add(panel, bv_line("bv-note", _("Or begin with a copy of")));
    GtkWidget *copies = bv_add(panel, bv_flow(4));
    for (const char *const *setup = entry->setups; *setup != NULL; setup++) {
        g_autofree char *name = g_strdup_printf("%s/%s.xml", entry->setup_folder, *setup);
        g_autoptr(xmlDoc) document = bv_setup_open_builtin(name);
        g_autofree char *title = title_of(document);
        GtkWidget *button = bv_add(copies, bv_button("bv-small", "%s", title));
        g_object_set_data(G_OBJECT(bv_name(button, _("Copy of %s"), title)), "bv-setup",
                          (void *)*setup);
        g_signal_connect(button, "clicked", G_CALLBACK(on_copy), (void *)entry);
    }
    return panel;
}

static const char *path_of(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_parent(button)), "bv-path");
}

static void on_reopen(GtkWidget *button)
{
    g_autofree char *path = g_strdup(path_of(button));
    bv_window_edit_path(button, path);
}

static void delete_draft(GtkWidget *button, void *data)
{
    if (g_unlink(path_of(button)) == 0)
        gtk_widget_activate_action(button, "win.workshop", NULL);
    else
        bv_tell(button, _("Could Not Delete the Draft"), g_strerror(errno));
}

static void on_delete(GtkWidget *button)
{
    bv_confirm(button, _("Delete the Draft?"),
               _("It cannot be brought back. Games that were started from it are not affected."),
               _("Delete"), delete_draft, NULL, NULL);
}

static GtkWidget *draft_row(const char *path)
{
    g_autoptr(xmlDoc) document = bv_xml_load(path, NULL);
    const BvCatalogEntry *entry =
        document != NULL ? bv_catalog_find((const char *)xmlDocGetRootElement(document)->name, NULL)
                         : NULL;
    const BvEditor *editor = entry != NULL ? bv_editor_for(entry->game) : NULL;
    g_autofree char *title =
        editor != NULL ? title_of(document) : g_filename_display_basename(path);
    g_autofree char *place =
        bv_workshop_holds(path) ? g_strdup(_("In the workshop")) : g_filename_display_name(path);
    g_autofree char *when = bv_recent_when(path);
    g_autofree char *note = g_strjoin(" · ", when, place, NULL);

    GtkWidget *row = bv_row(0);
    g_object_set_data_full(G_OBJECT(row), "bv-path", g_strdup(path), g_free);
    GtkWidget *figure =
        bv_figure_picture(editor != NULL ? editor->figure : BV_FIGURE_FLAG, BV_GOLD, 30);
    GtkWidget *open = bv_door(
        figure, title, editor != NULL ? note : _("This file cannot be read. Open it to see why."));
    g_signal_connect(bv_add(row, bv_expand(open)), "clicked", G_CALLBACK(on_reopen), NULL);
    if (bv_workshop_holds(path)) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                         _("Delete the Draft"), "margin-end", 8, NULL);
        bv_add(row, bv_name(bv_centre(bv_style(button, "flat")), _("Delete %s"), title));
        g_signal_connect(button, "clicked", G_CALLBACK(on_delete), NULL);
    }
    return row;
}

static void add_drafts(GtkWidget *column)
{
    g_auto(GStrv) paths = bv_recent_drafts();
    if (paths[0] == NULL)
        return;
    GtkWidget *group = bv_add(column, bv_column(6));
    bv_add(group, bv_line("bv-heading", _("Carry on with")));
    GtkWidget *list = bv_add(group, bv_style(bv_column(0), "bv-pane"));
    for (int i = 0; paths[i] != NULL; i++)
        bv_add(list, draft_row(paths[i]));
}

static void edit_chosen(GtkWidget *widget, GFile *file)
{
    const char *path = bv_local_path(widget, file);
    if (path != NULL)
        bv_window_edit_path(widget, path);
}

static void on_choose_file(GtkWidget *button)
{
    bv_choose_file(button, BV_CHOOSE_DRAFT, NULL, edit_chosen);
}

static GtkWidget *header_bar(void)
{
    AdwHeaderBar *bar = ADW_HEADER_BAR(adw_header_bar_new());
    const char *back = _("Back to the Start");
    GtkWidget *home = g_object_new(GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic",
                                   "tooltip-text", back, NULL);
    GtkWidget *file = bv_button(NULL, _("Edit a File…"));
    g_signal_connect(file, "clicked", G_CALLBACK(on_choose_file), NULL);
    adw_header_bar_set_title_widget(bar, adw_window_title_new(_("Workshop"), ""));
    adw_header_bar_pack_start(bar, with_action(bv_name(home, "%s", back), "win.home"));
    adw_header_bar_pack_end(bar, g_object_new(BV_TYPE_MAIN_MENU, NULL));
    adw_header_bar_pack_end(bar, file);
    return GTK_WIDGET(bar);
}

static void on_map(GtkWidget *column)
{
    gtk_widget_child_focus(column, GTK_DIR_TAB_FORWARD);
}

GtkWidget *bv_hall_new(void)
{
    GtkWidget *column = bv_style(bv_column(20), "bv-screen");
    gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
    GtkWidget *heading = bv_add(column, bv_column(4));
    bv_add(heading, bv_centre(bv_label("bv-title bv-grand", _("The Workshop"))));
    bv_add(heading, bv_centre(bv_label(NULL, _("Whatever you make here is saved as you work, in "
                                               "one file that you can send to a friend."))));
    GtkWidget *panels = bv_add(column, bv_row(12));
    gtk_box_set_homogeneous(GTK_BOX(panels), TRUE);
    for (const BvEditor *const *editor = bv_editors; *editor != NULL; editor++)
        bv_add(panels, editor_panel(*editor));
    add_drafts(column);

    GtkWidget *page = bv_column(0);
    bv_add(page, header_bar());
    GtkWidget *scroller =
        bv_scroller(g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDTH, "tightening-threshold",
                                 WIDTH, "child", column, NULL));
    gtk_widget_set_vexpand(bv_add(page, bv_style(scroller, "bv-ground")), TRUE);
    g_signal_connect_data(page, "map", G_CALLBACK(on_map), column, NULL,
                          G_CONNECT_AFTER | G_CONNECT_SWAPPED);
    return page;
}
