#include "app/part-names.h"

#include "app/widgets.h"

static const char *name_for(GtkWidget *part)
{
    if (GTK_IS_SEARCH_ENTRY(part))
        return _("Search");
    const char *icon = GTK_IS_BUTTON(part) ? gtk_button_get_icon_name(GTK_BUTTON(part)) : NULL;
    return g_strcmp0(icon, "edit-find-symbolic") == 0 ? _("Search") : NULL;
}

void bv_name_parts(GtkWidget *widget)
{
    const char *name = name_for(widget);
    if (name != NULL)
        bv_name(widget, "%s", name);
    for (GtkWidget *part = gtk_widget_get_first_child(widget); part != NULL;
         part = gtk_widget_get_next_sibling(part))
        bv_name_parts(part);
}
