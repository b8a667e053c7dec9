#include "app/widgets/desk.h"

#include "app/play/log-view.h"

#define LEAST_LOG 92
#define LEAST_STEP 120
#define GAP 10

struct _BvDesk {
    GtkWidget parent_instance;
    GtkWidget *step;
    GtkWidget *step_pane;
    GtkWidget *lines;
    GtkWidget *log_pane;
};

G_DEFINE_FINAL_TYPE(BvDesk, bv_desk, GTK_TYPE_WIDGET)

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    const BvDesk *self = BV_DESK(widget);
    int step = 0;
    int log = 0;
    gtk_widget_measure(self->step_pane, orientation, -1, &step, NULL, NULL, NULL);
    gtk_widget_measure(self->log_pane, orientation, -1, &log, NULL, NULL, NULL);
    *minimum = *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL ? MAX(step, log) : LEAST_STEP + GAP + LEAST_LOG;
}

/* A box would not do: a scrolled window does not pass on its child's height for a width. */
static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const BvDesk *self = BV_DESK(widget);
    int wanted = 0;
    gtk_widget_measure(self->step, GTK_ORIENTATION_VERTICAL, width, NULL, &wanted, NULL, NULL);
    const int top = MAX(MIN(wanted, height - GAP - LEAST_LOG), LEAST_STEP);
    gtk_widget_size_allocate(self->step_pane, &(GtkAllocation){0, 0, width, top}, -1);
    gtk_widget_size_allocate(self->log_pane,
                             &(GtkAllocation){0, top + GAP, width, height - top - GAP}, -1);
}

static gboolean scroll_to_end(void *adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, when the viewport would not notice a new value. */
static void on_extent_changed(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

GtkWidget *bv_desk_new(GtkWidget *step)
{
    BvDesk *self = g_object_new(BV_TYPE_DESK, "hexpand", TRUE, NULL);
    self->step = step;
    self->step_pane = bv_scroller(step);
    /* The bar shows that there is more. */
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(self->step_pane), FALSE);
    self->lines = bv_style(bv_column(3), "bv-log");
    self->log_pane = bv_name(bv_style(bv_scroller(self->lines), "bv-pane"), _("Log"));
    gtk_widget_set_parent(self->step_pane, GTK_WIDGET(self));
    gtk_widget_set_parent(self->log_pane, GTK_WIDGET(self));
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->log_pane)),
                     "changed", G_CALLBACK(on_extent_changed), NULL);
    return GTK_WIDGET(self);
}

GtkWidget *bv_desk_lines(GtkWidget *desk)
{
    return BV_DESK(desk)->lines;
}

void bv_desk_show_log(GtkWidget *desk, const BvMatch *match, int chapters, GtkWidget *closing)
{
    const BvDesk *self = BV_DESK(desk);
    g_autoptr(GArray) lines = bv_public_log(match);
    guint first = lines->len;
    while (first > 0 && chapters > 0)
        chapters -= g_array_index(lines, BvLogLine, --first).tone == BV_TONE_HEADING;
    bv_clear(self->lines);
    bv_add_log_lines(self->lines, (const BvLogLine *)(void *)lines->data + first,
                     lines->len - first);
    if (closing != NULL)
        bv_add(self->lines, closing);
}

static void bv_desk_dispose(GObject *object)
{
    g_clear_pointer(&BV_DESK(object)->step_pane, gtk_widget_unparent);
    g_clear_pointer(&BV_DESK(object)->log_pane, gtk_widget_unparent);
    G_OBJECT_CLASS(bv_desk_parent_class)->dispose(object);
}

static void bv_desk_class_init(BvDeskClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bv_desk_dispose;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void bv_desk_init(BvDesk *self)
{
}
