#include "app/workshop/menu.h"

#define SEARCH_FROM 14

/* A list of our own labels has no tick. */
static void mark_chosen(GtkWidget *label, GtkListItem *item)
{
    GtkWidget *menu = gtk_widget_get_ancestor(label, GTK_TYPE_DROP_DOWN);
    const gboolean chosen = menu != NULL && gtk_drop_down_get_selected_item(GTK_DROP_DOWN(menu)) ==
                                                gtk_list_item_get_item(item);
    gtk_widget_set_css_classes(label, (const char *[]){chosen ? "bv-good" : NULL, NULL});
}

static void set_up_item(GtkListItemFactory *factory, GtkListItem *item, void *in_list)
{
    GtkWidget *label = bv_line(NULL, "%s", "");
    gtk_list_item_set_child(item, label);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 22);
    if (in_list == NULL)
        return;
    /* An open list is only as wide as its labels insist. */
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
    g_signal_connect_object(label, "map", G_CALLBACK(mark_chosen), item, 0);
}

/* So that typing in an open list searches it. */
static void catch_typing(GtkWidget *widget)
{
    if (GTK_IS_SEARCH_ENTRY(widget))
        gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(widget),
                                                gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        catch_typing(child);
}

static void show_item(GtkListItemFactory *factory, GtkListItem *item, void *in_list)
{
    g_autofree char *text =
        bv_text_excerpt(gtk_string_object_get_string(gtk_list_item_get_item(item)));
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
    if (in_list != NULL)
        mark_chosen(gtk_list_item_get_child(item), item);
}

static GtkListItemFactory *label_factory(gboolean in_list)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_item), GINT_TO_POINTER(in_list));
    g_signal_connect(factory, "bind", G_CALLBACK(show_item), GINT_TO_POINTER(in_list));
    return factory;
}

GtkWidget *bv_menu_new(void)
{
    GtkWidget *menu =
        gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    g_autoptr(GtkListItemFactory) closed = label_factory(FALSE);
    g_autoptr(GtkListItemFactory) open = label_factory(TRUE);
    g_object_set(menu, "factory", closed, "list-factory", open, NULL);
    catch_typing(menu);
    return menu;
}

void bv_menu_set_labels(GtkWidget *menu, char *const *labels)
{
    GListModel *model = gtk_drop_down_get_model(GTK_DROP_DOWN(menu));
    gtk_string_list_splice(GTK_STRING_LIST(model), 0, g_list_model_get_n_items(model),
                           (const char *const *)labels);
    gtk_drop_down_set_enable_search(GTK_DROP_DOWN(menu),
                                    g_list_model_get_n_items(model) >= SEARCH_FROM);
}
