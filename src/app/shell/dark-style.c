#include "app/shell/dark-style.h"

#include <adwaita.h>

static void follow_style(AdwStyleManager *manager, GParamSpec *property, GtkStyleProvider *colours)
{
    GdkDisplay *display = gdk_display_get_default();
    gtk_style_context_remove_provider_for_display(display, colours);
    if (adw_style_manager_get_dark(manager))
        gtk_style_context_add_provider_for_display(display, colours,
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

/* libadwaita would load a resource named style-dark.css by itself, but 1.9 warns of that, and 1.2
 * lacks the media queries that replace it. */
void bv_dark_style_install(void)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    GtkCssProvider *colours = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(colours, "/app/bivouac/Bivouac/dark.css");
    g_object_set_data_full(G_OBJECT(manager), "bv-dark-colours", colours, g_object_unref);
    g_signal_connect(manager, "notify::dark", G_CALLBACK(follow_style), colours);
    follow_style(manager, NULL, GTK_STYLE_PROVIDER(colours));
}
