#include "app/board/board-view.h"

#include <math.h>
#include <string.h>

#include "app/board/map-images.h"
#include "app/widgets/widgets.h"

#define MOST_ZOOM 3.5
#define SETTLE_MS 140
#define DRAG_SLACK 7

struct _BvBoardView {
    GtkWidget parent_instance;
    BvBoardHandlers handlers;
    void *data;

    BvMap map;
    BvMapLook look;
    BvBaseline facing;
    gboolean turned;
    BvMapImages *images;
    GHashTable *stamps;
    double stamp_scale;
    guint settler;

    BvCamera camera;
    BvPoint middle_at_press;
    BvPoint press;   /* on the board */
    BvPoint reached; /* the same, by a stroke */
    guint button;
    gboolean dragged;
    BvPoint pointer;

    GtkWidget *buttons[BV_N_HEXES];
    int cursor;
    int pointed;
};

G_DEFINE_FINAL_TYPE(BvBoardView, bv_board_view, GTK_TYPE_WIDGET)

static void sharpen(BvBoardView *self)
{
    const double scale =
        bv_camera_scale(&self->camera) * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const BvBox window = bv_camera_window(&self->camera);
    bv_map_images_sharpen(self->images, scale, self->camera.zoom, &window);
    if (fabs(self->stamp_scale - scale) > 1e-9)
        g_hash_table_remove_all(self->stamps);
    self->stamp_scale = scale;
}

static gboolean on_settled(void *data)
{
    BvBoardView *self = data;
    self->settler = 0;
    sharpen(self);
    gtk_widget_queue_draw(data);
    return G_SOURCE_REMOVE;
}

static void redraw_map(BvBoardView *self)
{
    self->look.near = self->facing ^ (BvBaseline)self->turned;
    self->look.style =
        adw_style_manager_get_dark(adw_style_manager_get_default()) ? BV_MAP_NIGHT : BV_MAP_DAY;
    bv_map_images_reset(self->images, &self->map, &self->look);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *to)
{
    BvBoardView *self = BV_BOARD_VIEW(widget);
    if (!bv_map_images_exist(self->images))
        sharpen(self);
    const BvBox window = bv_camera_window(&self->camera);
    const double scale = bv_camera_scale(&self->camera);
    BvScene scene = {widget,
                     to,
                     self->stamps,
                     {-window.x * scale, -window.y * scale},
                     scale,
                     self->stamp_scale,
                     gtk_widget_get_scale_factor(widget),
                     self->look.near,
                     self->look.style == BV_MAP_NIGHT};
    bv_map_images_show(self->images, &scene, self->settler != 0);
    if (self->handlers.compose != NULL)
        self->handlers.compose(&scene, self->data);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 440 : 300;
}

/* Drawing the map takes a while, so it is stretched until the size, zoom and pan have settled. */
static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BvBoardView *self = BV_BOARD_VIEW(widget);
    bv_camera_keep_in_view(&self->camera);
    const BvBox window = bv_camera_window(&self->camera);
    const double scale = bv_camera_scale(&self->camera);
    const int size = MAX((int)(BV_HEX_WIDTH * scale * 0.8), 1);
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const BvPoint centre = bv_hex_centre(hex, self->look.near);
        gtk_widget_measure(self->buttons[hex], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                           NULL);
        gtk_widget_size_allocate(self->buttons[hex],
                                 &(GtkAllocation){(int)((centre.x - window.x) * scale) - size / 2,
                                                  (int)((centre.y - window.y) * scale) - size / 2,
                                                  size, size},
                                 -1);
    }
    const gboolean sharp =
        fabs(self->stamp_scale - scale * gtk_widget_get_scale_factor(widget)) < 1e-9 &&
        (self->camera.zoom == 1 || bv_map_images_cover(self->images, &window));
    g_clear_handle_id(&self->settler, g_source_remove);
    if (!sharp && bv_map_images_exist(self->images))
        self->settler = g_timeout_add(SETTLE_MS, on_settled, self);
}

BvCamera *bv_board_view_camera(BvBoardView *self)
{
    return &self->camera;
}

void bv_board_view_reveal(BvBoardView *self, int hex)
{
    bv_camera_reveal(&self->camera, bv_hex_centre(hex, self->look.near), BV_HEX_WIDTH);
}

static void point_at(BvBoardView *self, int hex)
{
    if (hex == self->pointed)
        return;
    self->pointed = hex;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->handlers.pointed != NULL)
        self->handlers.pointed(hex, self->data);
}

void bv_board_view_point(BvBoardView *self, int hex)
{
    bv_board_view_reveal(self, hex);
    point_at(self, hex);
}

int bv_board_view_pointed(BvBoardView *self)
{
    return self->pointed;
}

GtkWidget *bv_board_view_set_cursor(BvBoardView *self, int hex)
{
    GtkWidget *last = self->buttons[self->cursor];
    if (hex == BV_NONE || hex == self->cursor)
        return last;
    self->cursor = hex;
    gtk_widget_set_focusable(self->buttons[hex], TRUE);
    if (gtk_widget_is_focus(last))
        gtk_widget_grab_focus(self->buttons[hex]);
    gtk_widget_set_focusable(last, FALSE);
    return self->buttons[hex];
}

static void choose(BvBoardView *self, int hex, BvPoint point)
{
    gtk_widget_grab_focus(bv_board_view_set_cursor(self, hex));
    point_at(self, hex);
    if (self->handlers.chosen != NULL)
        self->handlers.chosen(hex, point, self->data);
}

static int hex_of(GtkWidget *button)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-hex"));
}

static void on_hex_clicked(GtkWidget *button, BvBoardView *self)
{
    choose(self, hex_of(button), bv_hex_centre(hex_of(button), self->look.near));
}

static void on_motion(BvBoardView *self, double x, double y)
{
    /* The toolkit repeats the last motion after each layout, which must not undo the keyboard. */
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (BvPoint){x, y};
    if (self->handlers.stroke != NULL)
        self->handlers.stroke(BV_STROKE_HOVER, bv_camera_point(&self->camera, self->pointer),
                              self->data);
    point_at(self, bv_hex_under(bv_camera_point(&self->camera, self->pointer), self->look.near));
}

static void on_leave(BvBoardView *self)
{
    point_at(self, BV_NONE);
}

static gboolean on_scroll(BvBoardView *self, double dx, double dy)
{
    bv_camera_zoom_about(&self->camera, pow(1.2, -CLAMP(dy, -3, 3)), self->pointer);
    return TRUE;
}

/* Whether the drag is its owner's. */
static gboolean stroke(BvBoardView *self, BvStrokePhase phase, BvPoint point)
{
    if (self->handlers.stroke == NULL || self->button == GDK_BUTTON_MIDDLE)
        return self->handlers.stroke != NULL && phase == BV_STROKE_RELEASE;
    self->reached = point;
    gtk_widget_grab_focus(bv_board_view_set_cursor(self, bv_hex_under(point, self->look.near)));
    self->handlers.stroke(phase, point, self->data);
    return TRUE;
}

/* The press is noted here: a repeated motion can cancel the gesture in the middle of a quick click,
 * and it then remembers nothing. */
static void on_drag_begin(BvBoardView *self, double x, double y, GtkGestureSingle *gesture)
{
    self->press = bv_camera_point(&self->camera, (BvPoint){x, y});
    self->button = gtk_gesture_single_get_current_button(gesture);
    self->dragged = FALSE;
    self->middle_at_press = self->camera.middle;
    stroke(self, self->button == GDK_BUTTON_SECONDARY ? BV_STROKE_OTHER_PRESS : BV_STROKE_PRESS,
           self->press);
}

static void on_drag(BvBoardView *self, double dx, double dy)
{
    if (stroke(self, BV_STROKE_DRAG,
               (BvPoint){self->press.x + dx / bv_camera_scale(&self->camera),
                         self->press.y + dy / bv_camera_scale(&self->camera)}))
        return;
    self->dragged |= self->camera.zoom > 1 && hypot(dx, dy) > DRAG_SLACK;
    if (!self->dragged)
        return;
    bv_camera_look_at(&self->camera,
                      (BvPoint){self->middle_at_press.x - dx / bv_camera_scale(&self->camera),
                                self->middle_at_press.y - dy / bv_camera_scale(&self->camera)});
}

static void cancel(BvBoardView *self)
{
    if (self->handlers.cancelled != NULL)
        self->handlers.cancelled(self->data);
}

static void on_drag_end(BvBoardView *self)
{
    if (self->dragged || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        stroke(self, BV_STROKE_RELEASE, self->reached))
        return;
    if (self->button == GDK_BUTTON_SECONDARY)
        cancel(self);
    else if (self->button != GDK_BUTTON_MIDDLE)
        choose(self, bv_hex_under(self->press, self->look.near), self->press);
}

/* Up and down keep to the hex's letter, so they zigzag. */
static int hex_beside(int hex, int right, int up)
{
    const int row = bv_grid.row[hex] + up;
    const int column = MIN(bv_grid.x[hex] / 2 + right, up != 0 ? (BV_LAST_X - row % 2) / 2 : 99);
    return row >= 0 ? bv_hex_at(row, 2 * column + row % 2) : BV_NONE;
}

int bv_board_view_cursor(BvBoardView *self)
{
    return self->cursor;
}

gboolean bv_board_view_steer(BvBoardView *self, guint key)
{
    const int sense = self->look.near == BV_SOUTH ? 1 : -1;
    const int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    if (right == 0 && up == 0)
        return FALSE;
    bv_board_view_set_cursor(self, hex_beside(self->cursor, sense * right, sense * up));
    bv_board_view_point(self, self->cursor);
    return TRUE;
}

void bv_board_view_set_handlers(BvBoardView *self, const BvBoardHandlers *handlers, void *data)
{
    self->handlers = handlers != NULL ? *handlers : (BvBoardHandlers){0};
    self->data = data;
}

void bv_board_view_set_map(BvBoardView *self, const BvMap *map)
{
    if (memcmp(map, &self->map, sizeof *map) == 0)
        return;
    self->map = *map;
    redraw_map(self);
}

void bv_board_view_retouch_map(BvBoardView *self, const BvMap *map)
{
    self->map = *map;
    bv_map_images_retouch(self->images, map);
}

const BvMap *bv_board_view_shown_map(BvBoardView *self)
{
    return bv_map_images_shown(self->images);
}

static void turn_camera(BvBoardView *self)
{
    self->camera.middle =
        (BvPoint){BV_BOARD_WIDTH - self->camera.middle.x, BV_BOARD_HEIGHT - self->camera.middle.y};
    redraw_map(self);
}

void bv_board_view_face(BvBoardView *self, BvBaseline near)
{
    if (near == self->facing)
        return;
    self->facing = near;
    turn_camera(self);
}

BvBaseline bv_board_view_near(BvBoardView *self)
{
    return self->look.near;
}

void bv_board_view_turn(BvBoardView *self)
{
    self->turned = !self->turned;
    turn_camera(self);
}

void bv_board_view_show_names(BvBoardView *self, gboolean names)
{
    if (self->look.names == names)
        return;
    self->look.names = names;
    redraw_map(self);
}

void bv_board_view_show_aprons(BvBoardView *self, gboolean aprons)
{
    const double apron = aprons ? BV_APRON : 0;
    if (self->camera.extent.y == -apron)
        return;
    self->camera.extent = (BvBox){0, -apron, BV_BOARD_WIDTH, BV_BOARD_HEIGHT + 2 * apron};
    redraw_map(self);
}

void bv_board_view_describe(BvBoardView *self, int hex, const char *contents, const char *effect)
{
    /* Translators: a hex's name, and what is in it. */
    g_autofree char *name = g_strdup_printf(_("%s: %s"), bv_hex_name(hex), contents);
    bv_describe(self->buttons[hex], name, effect);
}

BvBoardView *bv_board_view_new(void)
{
    return g_object_new(BV_TYPE_BOARD_VIEW, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                        GTK_OVERFLOW_HIDDEN, NULL);
}

static void bv_board_view_dispose(GObject *object)
{
    BvBoardView *self = BV_BOARD_VIEW(object);
    bv_board_view_set_handlers(self, NULL, NULL);
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        g_clear_pointer(&self->buttons[hex], gtk_widget_unparent);
    g_clear_handle_id(&self->settler, g_source_remove);
    g_clear_pointer(&self->images, bv_map_images_free);
    g_clear_pointer(&self->stamps, g_hash_table_unref);
    G_OBJECT_CLASS(bv_board_view_parent_class)->dispose(object);
}

static void bv_board_view_class_init(BvBoardViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_board_view_dispose;
    widget_class->snapshot = snapshot;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void listen(BvBoardView *self, void *controller, const char *const *signals,
                   const GCallback *handlers)
{
    for (; *signals != NULL; signals++, handlers++)
        g_signal_connect_swapped(controller, *signals, *handlers, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void bv_board_view_init(BvBoardView *self)
{
    self->camera =
        (BvCamera){GTK_WIDGET(self), {0, 0, BV_BOARD_WIDTH, BV_BOARD_HEIGHT}, 0, MOST_ZOOM, 1};
    self->images = bv_map_images_new(GTK_WIDGET(self));
    self->stamps = bv_stamps_new();
    self->cursor = BV_N_HEXES / 2;
    self->pointed = BV_NONE;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Battlefield"), -1);
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "can-target", FALSE, "focusable",
                                         hex == self->cursor, NULL);
        g_object_set_data(G_OBJECT(button), "bv-hex", GINT_TO_POINTER(hex));
        g_signal_connect(button, "clicked", G_CALLBACK(on_hex_clicked), self);
        gtk_widget_set_parent(button, GTK_WIDGET(self));
        self->buttons[hex] = button;
    }
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    listen(self, drag, (const char *const[]){"drag-begin", "drag-update", "drag-end", NULL},
           (const GCallback[]){G_CALLBACK(on_drag_begin), G_CALLBACK(on_drag),
                               G_CALLBACK(on_drag_end)});
    listen(self, gtk_event_controller_motion_new(), (const char *const[]){"motion", "leave", NULL},
           (const GCallback[]){G_CALLBACK(on_motion), G_CALLBACK(on_leave)});
    listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
           (const char *const[]){"scroll", NULL}, (const GCallback[]){G_CALLBACK(on_scroll)});
    listen(self, gtk_event_controller_key_new(), (const char *const[]){"key-pressed", NULL},
           (const GCallback[]){G_CALLBACK(bv_board_view_steer)});
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(redraw_map),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(redraw_map), NULL);
    redraw_map(self);
}
