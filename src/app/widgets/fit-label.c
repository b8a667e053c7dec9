#include "app/widgets/fit-label.h"

struct _BvFitLabel {
    GtkWidget parent_instance;
    GtkWidget *full;
    GtkWidget *brief;
};

G_DEFINE_FINAL_TYPE(BvFitLabel, bv_fit_label, GTK_TYPE_WIDGET)

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    const BvFitLabel *self = BV_FIT_LABEL(widget);
    int full = 0;
    int brief = 0;
    gtk_widget_measure(self->full, orientation, -1, &full, NULL, NULL, NULL);
    gtk_widget_measure(self->brief, orientation, -1, &brief, NULL, NULL, NULL);
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? brief : MAX(full, brief);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const BvFitLabel *self = BV_FIT_LABEL(widget);
    int needed = 0;
    gtk_widget_measure(self->full, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL, NULL);
    gtk_widget_set_child_visible(self->full, needed <= width);
    gtk_widget_set_child_visible(self->brief, needed > width);
    gtk_widget_allocate(needed <= width ? self->full : self->brief, width, height, -1, NULL);
}

GtkWidget *bv_fit_label_new(const char *style, const char *full, const char *brief)
{
    BvFitLabel *self = g_object_new(BV_TYPE_FIT_LABEL, "hexpand", TRUE, NULL);
    self->full = bv_line(style, "%s", full);
    self->brief = bv_line(style, "%s", brief);
    gtk_widget_set_parent(self->full, GTK_WIDGET(self));
    gtk_widget_set_parent(self->brief, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}

static void bv_fit_label_dispose(GObject *object)
{
    g_clear_pointer(&BV_FIT_LABEL(object)->full, gtk_widget_unparent);
    g_clear_pointer(&BV_FIT_LABEL(object)->brief, gtk_widget_unparent);
    G_OBJECT_CLASS(bv_fit_label_parent_class)->dispose(object);
}

static void bv_fit_label_class_init(BvFitLabelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bv_fit_label_dispose;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void bv_fit_label_init(BvFitLabel *self)
{
}
