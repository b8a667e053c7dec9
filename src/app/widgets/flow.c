#include "app/widgets/flow.h"

struct _BvFlow {
    GtkWidget parent_instance;
    int spacing;
};

G_DEFINE_FINAL_TYPE(BvFlow, bv_flow, GTK_TYPE_WIDGET)

/* The size that the children take within this width. It places them if asked to. */
static GtkRequisition arrange(GtkWidget *widget, int width, gboolean place)
{
    const int spacing = BV_FLOW(widget)->spacing;
    GtkRequisition taken = {0};
    GtkAllocation at = {0};
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        GtkRequisition size;
        gtk_widget_get_preferred_size(child, NULL, &size);
        if (at.x > 0 && at.x + size.width > width)
            at = (GtkAllocation){0, taken.height + spacing};
        at.width = size.width;
        at.height = size.height;
        if (place)
            gtk_widget_size_allocate(child, &at, -1);
        taken.width = MAX(taken.width, at.x + at.width);
        taken.height = MAX(taken.height, at.y + at.height);
        at.x += at.width + spacing;
    }
    return taken;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = arrange(widget, for_size >= 0 ? for_size : G_MAXINT, FALSE).height;
    } else {
        /* It takes what width it is given, and never asks its parent for more. */
        *minimum = *natural = arrange(widget, 0, FALSE).width;
    }
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    arrange(widget, width, TRUE);
}

static void bv_flow_dispose(GObject *object)
{
    GtkWidget *child = NULL;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(bv_flow_parent_class)->dispose(object);
}

static void bv_flow_class_init(BvFlowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bv_flow_dispose;
    GTK_WIDGET_CLASS(class)->get_request_mode = get_request_mode;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void bv_flow_init(BvFlow *self)
{
}

GtkWidget *bv_flow(int spacing)
{
    BvFlow *self = g_object_new(BV_TYPE_FLOW, "hexpand", TRUE, NULL);
    self->spacing = spacing;
    return GTK_WIDGET(self);
}
