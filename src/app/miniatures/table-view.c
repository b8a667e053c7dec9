#include "app/miniatures/table-view.h"

#include "app/miniatures/ground-images.h"
#include "app/widgets/widgets.h"

#define MOST_ZOOM 7
#define GOOD_INCH 14 /* pixels */
#define LEAST_GAIN 1.12
#define DRAG_SLACK 4
#define BUTTON_SIZE 8
#define ROOM (6 * BV_INCH) /* round a place that is brought into view */

typedef enum { DRAG_NONE, DRAG_PRESSED, DRAG_OWNED, DRAG_PANS } Drag;

struct _BvTableView {
    GtkWidget parent_instance;
    const BvTableHandlers *handlers;
    void *data;

    BvCamera camera; /* over the table's own units, with y downwards */
    double framed_zoom;
    int width; /* when it was last laid out */
    int height;
    BvGroundImages *ground;
    GHashTable *stamps;
    BvMiniLens stamped; /* the lens that they were drawn with */

    Drag drag;
    guint button;
    BvTouch touch;
    BvPoint press;
    BvPoint middle_at_press;
    guint32 clicked_at;
    BvPoint pointer;

    GtkWidget *buttons[BV_MINI_MAX_PIECES];
    int cursor;
};

G_DEFINE_FINAL_TYPE(BvTableView, bv_table_view, GTK_TYPE_WIDGET)

static const BvPosition *view_of(const BvTableView *self)
{
    const BvPosition *view = self->handlers != NULL ? self->handlers->view(self->data) : NULL;
    return view != NULL && bv_mini_ground(view)->width > 0 ? view : NULL;
}

BvCamera *bv_table_view_camera(BvTableView *self)
{
    return &self->camera;
}

/* The origin lies on a whole pixel, so that the ground's image is copied and not resampled. */
BvMiniLens bv_table_view_lens(BvTableView *self)
{
    const BvBox window = bv_camera_window(&self->camera);
    const double scale = bv_camera_scale(&self->camera);
    const gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    return (BvMiniLens){{round(-window.x * scale), round(-window.y * scale)},
                        scale * BV_INCH,
                        dark ? BV_MAP_NIGHT : BV_MAP_DAY};
}

void bv_table_view_reveal(BvTableView *self, BvXY place)
{
    bv_camera_reveal(&self->camera, (BvPoint){place.x, -place.y}, ROOM);
}

void bv_table_view_set_subject(BvTableView *self, const BvXY *place)
{
    self->camera.has_subject = place != NULL;
    if (place != NULL)
        self->camera.subject = (BvPoint){place->x, -place->y};
}

static void snapshot(GtkWidget *widget, GtkSnapshot *to)
{
    BvTableView *self = BV_TABLE_VIEW(widget);
    const BvMiniLens lens = bv_table_view_lens(self);
    const int device_scale = gtk_widget_get_scale_factor(widget);
    if (view_of(self) == NULL)
        return;
    if (lens.inch != self->stamped.inch || lens.style != self->stamped.style)
        g_hash_table_remove_all(self->stamps);
    self->stamped = lens;
    BvScene scene = {widget, to,           self->stamps, {0, 0},
                     1,      device_scale, device_scale, .dark = lens.style == BV_MAP_NIGHT};
    bv_ground_images_show(self->ground, &scene, &lens, self->camera.zoom, view_of(self));
    self->handlers->compose(&scene, &lens, self->data);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 440 : 300;
}

/* Where the whole table would make the units too small to pick, it opens on the troops. */
static void frame_the_troops(BvTableView *self, const BvPosition *view)
{
    BvCamera *camera = &self->camera;
    BvXY low = {BV_LONGEST, BV_LONGEST};
    BvXY high = {0, 0};
    BV_MINI_EACH (unit, view) {
        const BvXY at = bv_mini_centre(view, unit);
        low = (BvXY){MIN(low.x, at.x - ROOM), MIN(low.y, at.y - ROOM)};
        high = (BvXY){MAX(high.x, at.x + ROOM), MAX(high.y, at.y + ROOM)};
    }
    camera->zoom = 1;
    const BvBox window = bv_camera_window(camera);
    const double zoom = MIN(MIN(window.width / (high.x - low.x), window.height / (high.y - low.y)),
                            GOOD_INCH / bv_table_view_lens(self).inch);
    camera->zoom = zoom > LEAST_GAIN && bv_mini_phase(view) != BV_MINI_PHASE_SET_UP ? zoom : 1;
    camera->middle = (BvPoint){(low.x + high.x) / 2, -(low.y + high.y) / 2};
    self->framed_zoom = camera->zoom;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BvTableView *self = BV_TABLE_VIEW(widget);
    const BvPosition *view = view_of(self);
    if (view != NULL) {
        const BvMiniGround *ground = bv_mini_ground(view);
        self->camera.extent = (BvBox){0, -ground->depth, ground->width, ground->depth};
        /* The framing follows the window's size, until the zoom is changed. */
        if (self->camera.zoom == self->framed_zoom &&
            (width != self->width || height != self->height))
            frame_the_troops(self, view);
        self->width = width;
        self->height = height;
    }
    bv_camera_keep_in_view(&self->camera);
    const BvMiniLens lens = bv_table_view_lens(self);
    for (int piece = 0; piece < BV_MINI_MAX_PIECES; piece++) {
        GtkWidget *button = self->buttons[piece];
        BvPoint at = {0, 0};
        if (button == NULL || !gtk_widget_get_visible(button))
            continue;
        if (view != NULL)
            at = piece < BV_FIRST_GENERAL
                     ? bv_lens_point(&lens, bv_mini_centre(view, piece))
                     : bv_mini_general_point(&lens, view, piece - BV_FIRST_GENERAL);
        gtk_widget_measure(button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_size_allocate(button,
                                 &(GtkAllocation){(int)lround(at.x) - BUTTON_SIZE / 2,
                                                  (int)lround(at.y) - BUTTON_SIZE / 2, BUTTON_SIZE,
                                                  BUTTON_SIZE},
                                 -1);
    }
}

static BvXY place_of(BvTableView *self, BvPoint point)
{
    const BvMiniLens lens = bv_table_view_lens(self);
    return bv_lens_place(&lens, point);
}

static void on_motion(BvTableView *self, double x, double y)
{
    /* The toolkit repeats the last motion after each layout, which must not undo the keyboard. */
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (BvPoint){x, y};
    const BvXY place = place_of(self, self->pointer);
    if (view_of(self) != NULL && self->drag == DRAG_NONE)
        self->handlers->hover(&place, self->data);
}

static void on_leave(BvTableView *self)
{
    if (view_of(self) != NULL && self->drag == DRAG_NONE)
        self->handlers->hover(NULL, self->data);
}

static gboolean on_scroll(BvTableView *self, double dx, double dy)
{
    if (self->drag == DRAG_OWNED && view_of(self) != NULL)
        self->handlers->twist((dy > 0) - (dy < 0), self->data);
    else
        bv_camera_zoom_about(&self->camera, pow(1.2, -CLAMP(dy, -3, 3)), self->pointer);
    return TRUE;
}

/* The press is noted here: a repeated motion can cancel the gesture in the middle of a quick click,
 * and it then remembers nothing. */
static void on_drag_begin(BvTableView *self, double x, double y, GtkEventController *gesture)
{
    const guint32 now = gtk_event_controller_get_current_event_time(gesture);
    int patience = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &patience,
                 NULL);
    const gboolean twice = now - self->clicked_at < (guint32)patience &&
                           hypot(x - self->press.x, y - self->press.y) <= DRAG_SLACK;
    self->drag = DRAG_PRESSED;
    self->button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    self->press = (BvPoint){x, y};
    self->middle_at_press = self->camera.middle;
    self->clicked_at = now;
    self->touch = (BvTouch){place_of(self, self->press), place_of(self, self->press),
                            gtk_event_controller_get_current_event_state(gesture), twice};
}

static void on_drag(BvTableView *self, double dx, double dy, GtkEventController *gesture)
{
    const double scale = bv_camera_scale(&self->camera);
    if (view_of(self) == NULL)
        return;
    if (self->drag == DRAG_PRESSED && hypot(dx, dy) > DRAG_SLACK)
        self->drag =
            self->button == GDK_BUTTON_PRIMARY && self->handlers->grab(&self->touch, self->data)
                ? DRAG_OWNED
                : DRAG_PANS;
    if (self->drag == DRAG_PANS)
        bv_camera_look_at(&self->camera, (BvPoint){self->middle_at_press.x - dx / scale,
                                                   self->middle_at_press.y - dy / scale});
    if (self->drag != DRAG_OWNED)
        return;
    self->touch.to = place_of(self, (BvPoint){self->press.x + dx, self->press.y + dy});
    self->touch.held = gtk_event_controller_get_current_event_state(gesture);
    self->handlers->drag(&self->touch, FALSE, self->data);
}

static void on_drag_end(BvTableView *self)
{
    const Drag drag = self->drag;
    self->drag = DRAG_NONE;
    if (view_of(self) == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (drag == DRAG_OWNED)
        self->handlers->drag(&self->touch, TRUE, self->data);
    else if (drag == DRAG_PRESSED && self->button == GDK_BUTTON_SECONDARY)
        self->handlers->cancel(self->data);
    else if (drag == DRAG_PRESSED && self->button == GDK_BUTTON_PRIMARY)
        self->handlers->click(&self->touch, self->data);
}

void bv_table_view_let_go(BvTableView *self)
{
    if (self->drag == DRAG_OWNED)
        self->drag = DRAG_NONE;
}

static gboolean on_key(BvTableView *self, guint key, guint code, GdkModifierType held)
{
    return view_of(self) != NULL && self->handlers->key(key, held, self->data);
}

static void on_activated(GtkWidget *button, BvTableView *self)
{
    if (view_of(self) != NULL)
        self->handlers->activate(GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-piece")),
                                 self->data);
}

static GtkWidget *button_of(BvTableView *self, int piece)
{
    if (self->buttons[piece] != NULL)
        return self->buttons[piece];
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "can-target", FALSE, "focusable",
                                     piece == self->cursor, "opacity", 0.0, NULL);
    g_object_set_data(G_OBJECT(button), "bv-piece", GINT_TO_POINTER(piece));
    g_signal_connect(button, "clicked", G_CALLBACK(on_activated), self);
    gtk_widget_set_parent(button, GTK_WIDGET(self));
    self->buttons[piece] = button;
    return button;
}

GtkWidget *bv_table_view_set_cursor(BvTableView *self, int piece)
{
    GtkWidget *last = button_of(self, self->cursor);
    for (int other = 0; piece == BV_NONE && other < BV_MINI_MAX_PIECES; other++) {
        GtkWidget *button = self->buttons[(self->cursor + other) % BV_MINI_MAX_PIECES];
        if (button != NULL && gtk_widget_get_visible(button))
            piece = (self->cursor + other) % BV_MINI_MAX_PIECES;
    }
    if (piece == BV_NONE || piece == self->cursor)
        return last;
    self->cursor = piece;
    gtk_widget_set_focusable(button_of(self, piece), TRUE);
    if (gtk_widget_is_focus(last))
        gtk_widget_grab_focus(self->buttons[piece]);
    gtk_widget_set_focusable(last, FALSE);
    return self->buttons[piece];
}

void bv_table_view_describe(BvTableView *self, int piece, const char *name, const char *effect)
{
    if (name == NULL && self->buttons[piece] == NULL)
        return;
    gtk_widget_set_visible(button_of(self, piece), name != NULL);
    if (name != NULL)
        bv_describe(self->buttons[piece], name, effect);
}

void bv_table_view_set_handlers(BvTableView *self, const BvTableHandlers *handlers, void *data)
{
    self->handlers = handlers;
    self->data = data;
}

BvTableView *bv_table_view_new(void)
{
    return g_object_new(BV_TYPE_TABLE_VIEW, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                        GTK_OVERFLOW_HIDDEN, NULL);
}

static void bv_table_view_dispose(GObject *object)
{
    BvTableView *self = BV_TABLE_VIEW(object);
    self->handlers = NULL;
    for (int piece = 0; piece < BV_MINI_MAX_PIECES; piece++)
        g_clear_pointer(&self->buttons[piece], gtk_widget_unparent);
    g_clear_pointer(&self->ground, bv_ground_images_free);
    g_clear_pointer(&self->stamps, g_hash_table_unref);
    G_OBJECT_CLASS(bv_table_view_parent_class)->dispose(object);
}

static void bv_table_view_class_init(BvTableViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_table_view_dispose;
    widget_class->snapshot = snapshot;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void *listen(BvTableView *self, void *controller, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void on_scale_factor(BvTableView *self)
{
    self->stamped.inch = 0;
}

static void bv_table_view_init(BvTableView *self)
{
    self->camera =
        (BvCamera){GTK_WIDGET(self), {0, 0, BV_INCH, BV_INCH}, BV_MINI_BORDER + 1, MOST_ZOOM, 1};
    self->framed_zoom = 1;
    self->ground = bv_ground_images_new(GTK_WIDGET(self));
    self->stamps = bv_stamps_new();
    bv_name(GTK_WIDGET(self), _("The table"));
    void *drag = listen(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(
        listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion)), "leave",
        G_CALLBACK(on_leave), self);
    listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
           G_CALLBACK(on_scroll));
    gtk_event_controller_set_propagation_phase(
        listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key)),
        GTK_PHASE_CAPTURE);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(on_scale_factor), NULL);
}
