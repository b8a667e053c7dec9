#include "app/widgets/label-direction.h"

#include <gtk/gtk.h>

#include "draw/direction.h"

static void mark(GtkLabel *label)
{
    g_autofree char *marked = bv_direction_mark(gtk_label_get_label(label));
    if (marked != NULL)
        gtk_label_set_label(label, marked);
}

static gboolean on_realize(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                           void *data)
{
    GObject *widget = g_value_get_object(values);
    if (GTK_IS_LABEL(widget) && g_object_get_data(widget, "bv-marked") == NULL) {
        g_object_set_data(widget, "bv-marked", widget);
        g_signal_connect(widget, "notify::label", G_CALLBACK(mark), NULL);
        mark(GTK_LABEL(widget));
    }
    return TRUE;
}

/* GtkLabel takes its direction from its first letter, and has no setting against that. */
void bv_label_direction_install(void)
{
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                               NULL);
}
