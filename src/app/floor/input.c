/* The pointer and the keyboard on the floor. The arrow keys move the same cursor as the pointer. */
#include "app/floor/screen.h"

#define DRAG 6 /* pixels that make a press a drag */

static void move_cursor(BvFloorScreen *self, BvXY to)
{
    const BvXY size = bv_floor_size(bv_floor_view(self)->rules);
    self->cursor = (BvXY){CLAMP(to.x, 0, size.x), CLAMP(to.y, 0, size.y)};
    self->pointing = TRUE;
    if (bv_reel_is_playing(&self->field->reel))
        return;
    const BvPosition *view = bv_floor_view(self);
    const int pointed = bv_floor_pointed(self);
    if (bv_floor_step(view) == BV_FLOOR_AT_THROW)
        self->field->focus = bv_ball_aim(view, bv_floor(view)->active, self->cursor);
    else if (pointed != BV_NONE || self->held != BV_NONE)
        self->field->focus =
            bv_floor_rect_of(view, pointed != BV_NONE ? pointed : self->held).centre;
    bv_floor_field_redraw(self->field);
}

static void on_motion(BvFloorScreen *self, double x, double y)
{
    const BvFloorLens lens = bv_floor_field_lens(self->field);
    /* GTK repeats the pointer's place after each layout, which must not undo the arrow keys. */
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (BvXY){x, y};
    move_cursor(self, bv_floor_lens_back(&lens, x, y));
}

static void on_leave(BvFloorScreen *self)
{
    self->pointing = FALSE;
    if (!bv_floor_is_asking(self))
        return;
    if (bv_floor_step(bv_floor_view(self)) == BV_FLOOR_AT_THROW)
        bv_floor_aim_at_nearest(self);
    else if (self->held != BV_NONE)
        self->field->focus = bv_floor_rect_of(bv_floor_view(self), self->held).centre;
    bv_floor_field_redraw(self->field);
}

static gboolean pick_up(BvFloorScreen *self)
{
    const int thing = bv_floor_pointed(self);
    if (!bv_floor_is_asking(self) || !bv_floor_can_hold(self, thing))
        return FALSE;
    if (thing != self->held)
        bv_floor_hold(self, thing);
    return TRUE;
}

static void on_press(GtkGestureSingle *drag, double x, double y, BvFloorScreen *self)
{
    self->pointer.x = -1;
    on_motion(self, x, y);
    gtk_widget_grab_focus(self->field->board);
    self->measuring = gtk_gesture_single_get_current_button(drag) != GDK_BUTTON_PRIMARY;
    self->ruler = self->cursor;
    self->spent = self->measuring || bv_floor_skip(self);
    self->picked_up = !self->spent && pick_up(self);
}

static void on_drag(GtkGestureDrag *drag, double dx, double dy, BvFloorScreen *self)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    on_motion(self, x + dx, y + dy);
}

static void on_release(GtkGestureDrag *drag, double dx, double dy, BvFloorScreen *self)
{
    self->measuring = FALSE;
    if (!self->spent && (!self->picked_up || hypot(dx, dy) > DRAG))
        bv_floor_go(self);
    bv_floor_field_redraw(self->field);
}

static gboolean on_scroll(BvFloorScreen *self, double dx, double dy)
{
    bv_floor_turn(self, dy > 0 ? 15 : -15);
    return TRUE;
}

static void point_at_next(BvFloorScreen *self, int step)
{
    const BvPosition *view = bv_floor_view(self);
    const int count = BV_HELD_FURNITURE +
                      (bv_floor_step(view) == BV_FLOOR_AT_SET_UP ? bv_floor(view)->n_furniture : 0);
    int thing = self->pointing ? MIN(bv_floor_pointed(self), count - 1) : BV_NONE;
    do
        thing = (thing + step + count) % count;
    while (thing < BV_HELD_FURNITURE && !bv_floor_is_present(view, thing));
    move_cursor(self, bv_floor_rect_of(view, thing).centre);
}

static gboolean on_key(BvFloorScreen *self, guint key, guint code, GdkModifierType state)
{
    const double step = state & GDK_SHIFT_MASK ? 40 : 200;
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
        move_cursor(self, bv_xy_add(self->cursor, (BvXY){key == GDK_KEY_Left ? -step : step, 0}));
        break;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        move_cursor(self, bv_xy_add(self->cursor, (BvXY){0, key == GDK_KEY_Down ? -step : step}));
        break;
    case GDK_KEY_n:
        point_at_next(self, state & GDK_SHIFT_MASK ? -1 : 1);
        break;
    case GDK_KEY_r:
        bv_floor_turn(self, state & GDK_SHIFT_MASK ? -45 : 45);
        break;
    case GDK_KEY_Escape:
        if (!bv_floor_skip(self))
            bv_floor_hold(self, BV_NONE);
        break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
        if (!bv_floor_skip(self) && (bv_floor_plan(self).acts || !pick_up(self)))
            bv_floor_go(self);
        break;
    default:
        return FALSE;
    }
    return TRUE;
}

void bv_floor_connect_input(BvFloorScreen *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_release), self);
    GtkEventController *const all[] = {motion, keys, wheel, GTK_EVENT_CONTROLLER(drag)};
    for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
        gtk_widget_add_controller(self->field->board, all[i]);
}
