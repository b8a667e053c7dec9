/* A button on the card. Pointing at it shows its ghost. */
#include "app/miniatures/screen.h"
#include "app/rules/links.h"

typedef struct {
    BvMiniScreen *screen;
    BvMiniPlan plan;
} Order;

static void free_order(void *data)
{
    bv_mini_plan_clear(&((Order *)data)->plan);
    g_free(data);
}

static void on_order(const Order *order)
{
    if (bv_mini_is_asking(order->screen))
        bv_mini_carry_out(order->screen, &order->plan);
}

/* A listed choice also points at its unit, which brings up the odds. */
static void show_preview(BvMiniScreen *self, const BvMiniPlan *plan)
{
    self->preview = plan;
    if (!bv_mini_is_asking(self))
        return;
    if (bv_mini_lists_choices(self))
        bv_mini_field_hover(self->field,
                            plan != NULL && plan->count > 0 ? plan->actions[0].args[0] : BV_NONE);
    bv_mini_light(self);
}

static void on_enter(GtkEventController *motion, double x, double y, const Order *order)
{
    if (gtk_widget_get_mapped(gtk_event_controller_get_widget(motion)))
        show_preview(order->screen, &order->plan);
}

static void on_leave(GtkEventController *motion, const Order *order)
{
    if (gtk_widget_get_mapped(gtk_event_controller_get_widget(motion)))
        show_preview(order->screen, NULL);
}

GtkWidget *bv_mini_add_order(BvMiniScreen *self, GtkWidget *flow, const char *label, gunichar key,
                             const BvMiniPlan *plan)
{
    Order *order = g_new(Order, 1);
    *order = (Order){self, *plan};
    GtkWidget *button = bv_add(
        flow,
        bv_with_key(bv_button(bv_mini_lists_choices(self) ? "bv-item" : "bv-small", "%s", label),
                    key));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_object_set_data_full(G_OBJECT(button), "bv-order", order, free_order);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_order), order);
    g_signal_connect(motion, "enter", G_CALLBACK(on_enter), order);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), order);
    gtk_widget_add_controller(button, motion);
    if (plan->count == 0)
        bv_grey_out(button, plan->why);
    return button;
}

GtkWidget *bv_mini_add_action(BvMiniScreen *self, GtkWidget *flow, const char *label, gunichar key,
                              const BvAction *action)
{
    BvMiniPlan plan = {0};
    bv_mini_plan_add(&plan, bv_mini_view(self), action);
    return bv_mini_add_order(self, flow, label, key, &plan);
}
