#include "app/widgets/part-names.h"

#include "base/text.h"

static const char *name_for(GtkWidget *part)
{
    const char *icon = GTK_IS_BUTTON(part) ? gtk_button_get_icon_name(GTK_BUTTON(part)) : NULL;
    if (GTK_IS_SEARCH_ENTRY(part) || g_strcmp0(icon, "edit-find-symbolic") == 0)
        return _("Search");
    if (g_strcmp0(icon, "window-close-symbolic") == 0)
        return _("Close");
    if (g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(part)), "version_button") == 0)
        return BV_VERSION;
    if (GTK_IS_TEXT_VIEW(part))
        return _("Details");
    return icon != NULL ? gtk_widget_get_tooltip_text(part) : NULL;
}

GtkWidget *bv_name_parts(GtkWidget *widget)
{
    const char *name = name_for(widget);
    if (name != NULL) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
    }
    /* The focus goes to a drop-down's inner button. */
    if (GTK_IS_DROP_DOWN(widget))
        gtk_accessible_update_relation(GTK_ACCESSIBLE(gtk_widget_get_first_child(widget)),
                                       GTK_ACCESSIBLE_RELATION_LABELLED_BY, widget, NULL, -1);
    for (GtkWidget *part = gtk_widget_get_first_child(widget); part != NULL;
         part = gtk_widget_get_next_sibling(part))
        bv_name_parts(part);
    return widget;
}
