#include "app/shell/main-menu.h"

struct _BvMainMenu {
    AdwBin parent_instance;
    GMenu *menu;
};

G_DEFINE_FINAL_TYPE(BvMainMenu, bv_main_menu, ADW_TYPE_BIN)

enum { PROP_ITEMS = 1 };

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *property)
{
    GMenu *menu = BV_MAIN_MENU(object)->menu;
    GMenuModel *sections = g_value_get_object(value);
    g_menu_remove(menu, 0);
    for (int i = 0; i < g_menu_model_get_n_items(sections); i++) {
        g_autoptr(GMenuItem) section = g_menu_item_new_from_model(sections, i);
        g_menu_insert_item(menu, i, section);
    }
}

static void bv_main_menu_class_init(BvMainMenuClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_ITEMS,
                                    g_param_spec_object("items", NULL, NULL, G_TYPE_MENU_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_template_from_resource(widget_class, "/app/bivouac/Bivouac/main-menu.ui");
    gtk_widget_class_bind_template_child(widget_class, BvMainMenu, menu);
}

static void bv_main_menu_init(BvMainMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
