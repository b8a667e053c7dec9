#include "app/widgets/pop-menu.h"

#include "app/rules/links.h"

GtkWidget *bv_pop_menu_new(const char *label)
{
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", bv_column(0), NULL);
    bv_explain_greyed(gtk_popover_get_child(GTK_POPOVER(popover)));
    return bv_name(g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, "has-frame", FALSE, "valign",
                                GTK_ALIGN_CENTER, "popover", popover, NULL),
                   "%s", label);
}

static void close_menu(GtkWidget *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
}

GtkWidget *bv_pop_menu_add(GtkWidget *menu, GtkWidget *button)
{
    gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 0);
    g_signal_connect(button, "clicked", G_CALLBACK(close_menu), NULL);
    return bv_add(gtk_popover_get_child(gtk_menu_button_get_popover(GTK_MENU_BUTTON(menu))),
                  bv_style(button, "flat bv-item"));
}
