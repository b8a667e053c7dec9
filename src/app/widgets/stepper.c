#include "app/widgets/stepper.h"

#define BOX 12
#define PITCH 15

typedef struct {
    int colour;
    int strength;
    int lost;
} Boxes;

struct _BvStepper {
    GtkBox parent_instance;
    Boxes boxes; /* its `lost` is the value */
    GtkWidget *less;
    GtkWidget *display;
    GtkWidget *more;
    BvChosen chosen;
    void *data;
};

G_DEFINE_FINAL_TYPE(BvStepper, bv_stepper, GTK_TYPE_BOX)

static void paint_boxes(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Boxes *boxes = data;
    const double y = (int)((canvas->height - BOX) / 2);
    for (int i = 0; i < boxes->strength; i++) {
        const double x = i * PITCH + 1;
        bv_rounded_box(cr, &(BvBox){x + 0.5, y + 0.5, BOX - 1, BOX - 1}, 2);
        cairo_set_line_width(cr, 1);
        if (i >= boxes->lost) {
            bv_ink(cr, bv_canvas_colour(canvas, boxes->colour), 1);
            cairo_fill_preserve(cr);
            cairo_stroke(cr);
            continue;
        }
        bv_ink(cr, canvas->ink, 0.4);
        cairo_stroke(cr);
        cairo_move_to(cr, x + 2, y + 2);
        cairo_rel_line_to(cr, BOX - 4, BOX - 4);
        cairo_move_to(cr, x + BOX - 2, y + 2);
        cairo_rel_line_to(cr, 4 - BOX, BOX - 4);
        bv_ink(cr, canvas->ink, 1);
        cairo_set_line_width(cr, 1.6);
        cairo_stroke(cr);
    }
}

static GtkWidget *boxes_picture(const char *name, const Boxes *boxes, int room)
{
    return bv_picture_new(name, (BvPictureSize){room * PITCH, 22}, paint_boxes, boxes,
                          sizeof *boxes);
}

GtkWidget *bv_boxes_picture(int colour, int strength, int lost)
{
    g_autofree char *name = g_strdup_printf(_("Strength %d of %d"), strength - lost, strength);
    return boxes_picture(name, &(Boxes){colour, strength, lost}, strength);
}

static void ask_for(BvStepper *self, int value)
{
    if (value >= 0 && value != self->boxes.lost)
        self->chosen(GTK_WIDGET(self), value, self->data);
}

static void on_step(GtkWidget *button, BvStepper *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    ask_for(self, self->boxes.lost + (button == self->more ? 1 : -1));
}

/* A click on a box crosses off all up to it; on the last one crossed, it clears that one. */
static void on_box_pressed(GtkGesture *gesture, int presses, double x, double y, BvStepper *self)
{
    const int box = (int)x / PITCH + 1;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (box <= self->boxes.strength)
        ask_for(self, box == self->boxes.lost ? box - 1 : box);
}

/* The first stepper of the same look after this one, so that one roster runs on into the next. */
static GtkWidget *find_next(GtkWidget *widget, const BvStepper *self, GType look, gboolean *passed)
{
    if (BV_IS_STEPPER(widget) && *passed && G_OBJECT_TYPE(BV_STEPPER(widget)->display) == look)
        return widget;
    *passed |= widget == (const GtkWidget *)self;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_mapped(child))
            found = find_next(child, self, look, passed);
    return found;
}

static gboolean on_key(GtkEventController *controller, guint keyval, guint code,
                       GdkModifierType state, BvStepper *self)
{
    const gunichar key = gdk_keyval_to_unicode(keyval);
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (key == '+' || keyval == GDK_KEY_Right) {
        ask_for(self, MIN(self->boxes.lost + 1, self->boxes.strength));
    } else if (key == '-' || keyval == GDK_KEY_Left) {
        ask_for(self, self->boxes.lost - 1);
    } else if (key >= '0' && key <= '9') {
        const int value = (int)key - '0';
        gboolean passed = FALSE;
        GtkWidget *next = find_next(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self,
                                    G_OBJECT_TYPE(self->display), &passed);
        ask_for(self, value);
        if (next != NULL && value <= self->boxes.strength)
            gtk_widget_grab_focus(next);
    } else {
        return FALSE;
    }
    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), TRUE);
    return TRUE;
}

static GtkWidget *add_step_button(BvStepper *self, const char *icon)
{
    GtkWidget *button = bv_style(gtk_button_new_from_icon_name(icon), "flat");
    gtk_widget_set_focusable(button, FALSE);
    g_signal_connect(button, "clicked", G_CALLBACK(on_step), self);
    return bv_add(GTK_WIDGET(self), button);
}

GtkWidget *bv_stepper_new(const char *name, int most, int colour, int room, BvChosen chosen,
                          void *data)
{
    BvStepper *self =
        g_object_new(BV_TYPE_STEPPER, "focusable", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *widget = bv_name(bv_style(GTK_WIDGET(self), "bv-stepper"), "%s", name);
    self->boxes = (Boxes){colour, most, 0};
    self->chosen = chosen;
    self->data = data;

    self->less = bv_name(add_step_button(self, "list-remove-symbolic"), _("%s: one fewer"), name);
    if (colour != BV_NONE) {
        GtkGesture *click = gtk_gesture_click_new();
        self->display = bv_add(widget, boxes_picture(NULL, &self->boxes, room));
        g_signal_connect(click, "pressed", G_CALLBACK(on_box_pressed), self);
        gtk_widget_add_controller(self->display, GTK_EVENT_CONTROLLER(click));
    } else {
        self->display = bv_add(widget, bv_style(gtk_label_new(NULL), "bv-count"));
    }
    self->more = bv_name(add_step_button(self, "list-add-symbolic"), _("%s: one more"), name);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);
    bv_stepper_set(widget, 0);
    return widget;
}

void bv_stepper_set(GtkWidget *stepper, int value)
{
    BvStepper *self = BV_STEPPER(stepper);
    self->boxes.lost = value;
    if (GTK_IS_LABEL(self->display)) {
        g_autofree char *text = g_strdup_printf("%d", value);
        gtk_label_set_text(GTK_LABEL(self->display), text);
    } else {
        bv_picture_set_data(self->display, &self->boxes, sizeof self->boxes);
    }
    gtk_widget_set_sensitive(self->less, value > 0);
    gtk_widget_set_sensitive(self->more, value < self->boxes.strength);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)self->boxes.strength,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)value, -1);
}

static void bv_stepper_class_init(BvStepperClass *class)
{
    /* A box hands the focus to its children, but a stepper is one control. */
    const GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);
    GTK_WIDGET_CLASS(class)->focus = plain->focus;
    GTK_WIDGET_CLASS(class)->grab_focus = plain->grab_focus;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_SPIN_BUTTON);
}

static void bv_stepper_init(BvStepper *self)
{
}
