#include "app/miniatures/field.h"

#include "app/board/view-tools.h"
#include "app/widgets/desk.h"
#include "games/miniatures/text.h"

#define PANE_WIDTH 316
#define SLACK 7 /* pixels round a unit that count as on it */

double bv_mini_field_span(const BvMiniField *self, double pixels)
{
    return pixels * BV_INCH / bv_table_view_lens(self->table).inch;
}

int bv_mini_field_piece_at(const BvMiniField *self, BvXY place)
{
    const BvMiniLens lens = bv_table_view_lens(self->table);
    const BvPosition *view = self->shown;
    int best = BV_NONE;
    double least = bv_mini_field_span(self, SLACK);
    BV_MINI_EACH (unit, view) {
        const BvRect footprint = bv_mini_footprint(view, unit);
        const double gap = bv_rect_distance(&footprint, place);
        best = gap < least ? unit : best;
        least = MIN(least, gap);
    }
    /* A medal lies over the units, but must not hide the middle of one. */
    least = bv_mini_field_span(self, bv_mini_general_radius(&lens) + 1);
    if (best != BV_NONE)
        least = MIN(least, bv_xy_distance(bv_mini_centre(view, best), place));
    for (int general = 0; general < bv_mini(view)->n_generals; general++) {
        if (!bv_piece_is_present(view, BV_FIRST_GENERAL + general))
            continue;
        const double gap = bv_xy_distance(
            bv_lens_place(&lens, bv_mini_general_point(&lens, view, general)), place);
        best = gap < least ? BV_FIRST_GENERAL + general : best;
        least = MIN(least, gap);
    }
    return best;
}

void bv_mini_field_hover(BvMiniField *self, int piece)
{
    if (piece == self->pointed)
        return;
    self->pointed = piece;
    gtk_widget_queue_draw(GTK_WIDGET(self->table));
    if (self->input.pointed != NULL)
        self->input.pointed(self->data);
}

void bv_mini_field_point(BvMiniField *self, int piece)
{
    gtk_widget_grab_focus(bv_table_view_set_cursor(self->table, piece));
    bv_table_view_reveal(self->table, bv_pose_xy(bv_piece_pose(self->shown, piece)));
    bv_mini_field_hover(self, piece);
}

static gboolean is_measuring(const BvMiniField *self)
{
    return gtk_toggle_button_get_active(self->ruler);
}

gboolean bv_mini_field_drop_ruler(BvMiniField *self)
{
    const gboolean was_out = is_measuring(self);
    gtk_toggle_button_set_active(self->ruler, FALSE);
    return was_out;
}

/* For the keyboard: the front of the piece pointed at or picked, or else the view's middle. */
static BvXY ruler_start(const BvMiniField *self)
{
    const BvPoint middle = bv_table_view_camera(self->table)->middle;
    const int piece = self->pointed == BV_NONE && self->lights.picked != 0
                          ? bv_mini_first(self->lights.picked)
                          : self->pointed;
    if (!bv_piece_is_present(self->shown, piece))
        return (BvXY){middle.x, -middle.y};
    if (!bv_piece_is_unit(piece))
        return bv_pose_xy(bv_piece_pose(self->shown, piece));
    const BvRect place = bv_mini_footprint(self->shown, piece);
    return bv_rect_point(&place, 0, place.half_depth);
}

static void on_ruler(BvMiniField *self)
{
    self->measured = FALSE;
    self->measure[0] = self->measure[1] = ruler_start(self);
    if (is_measuring(self))
        gtk_widget_grab_focus(bv_table_view_set_cursor(self->table, BV_NONE));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->table),
                                    is_measuring(self) ? "crosshair" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->table));
}

static const BvPosition *view_of(void *data)
{
    return ((BvMiniField *)data)->shown;
}

static void on_hover(const BvXY *place, void *data)
{
    bv_mini_field_hover(data, place != NULL ? bv_mini_field_piece_at(data, *place) : BV_NONE);
}

static void choose(BvMiniField *self, int piece, const BvTouch *touch)
{
    gtk_widget_grab_focus(bv_table_view_set_cursor(self->table, piece));
    bv_mini_field_hover(self, piece);
    if (self->input.choose != NULL)
        self->input.choose(piece, touch, self->data);
}

static void on_click(const BvTouch *touch, void *data)
{
    bv_mini_field_drop_ruler(data);
    choose(data, bv_mini_field_piece_at(data, touch->from), touch);
}

static void on_activate(int piece, void *data)
{
    choose(data, piece, NULL);
}

static gboolean on_grab(const BvTouch *touch, void *data)
{
    BvMiniField *self = data;
    return is_measuring(self) || (self->input.grab != NULL && self->input.grab(touch, self->data));
}

static void on_drag(const BvTouch *touch, gboolean dropped, void *data)
{
    BvMiniField *self = data;
    if (is_measuring(self)) {
        self->measured = TRUE;
        self->measure[0] = touch->from;
        self->measure[1] = touch->to;
        gtk_widget_queue_draw(GTK_WIDGET(self->table));
    } else if (self->input.drag != NULL) {
        self->input.drag(touch, dropped, self->data);
    }
}

static void on_twist(int notches, void *data)
{
    const BvMiniField *self = data;
    if (self->input.twist != NULL && !is_measuring(self))
        self->input.twist(notches, self->data);
}

static void on_cancel(void *data)
{
    BvMiniField *self = data;
    if (!bv_mini_field_drop_ruler(self) && self->input.cancel != NULL)
        self->input.cancel(self->data);
}

/* The nearest piece that lies that way, or BV_NONE. */
static int piece_towards(const BvPosition *view, int from, BvXY way)
{
    int best = BV_NONE;
    double least = G_MAXDOUBLE;
    for (int piece = 0; piece < BV_MINI_MAX_PIECES; piece++) {
        if (!bv_piece_is_present(view, piece))
            continue;
        if (!bv_piece_is_present(view, from))
            return piece;
        const BvXY between = bv_xy_sub(bv_pose_xy(bv_piece_pose(view, piece)),
                                       bv_pose_xy(bv_piece_pose(view, from)));
        const double along = bv_xy_dot(between, way);
        const double cost = along + 2 * fabs(bv_xy_dot(between, bv_xy_right(way)));
        if (along > 0 && cost < least) {
            best = piece;
            least = cost;
        }
    }
    return best;
}

/* The arrows that its owner has no use for pull the ruler out, or go from piece to piece. */
static gboolean on_key(guint key, GdkModifierType held, void *data)
{
    BvMiniField *self = data;
    const BvXY way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                      (key == GDK_KEY_Up) - (key == GDK_KEY_Down)};
    if (!is_measuring(self) && self->input.key != NULL && self->input.key(key, held, self->data))
        return TRUE;
    if (way.x == 0 && way.y == 0)
        return FALSE;
    if (is_measuring(self)) {
        self->measured = TRUE;
        self->measure[1] =
            bv_xy_step(self->measure[1], way, held & GDK_SHIFT_MASK ? BV_INCH / 4.0 : BV_INCH);
        bv_table_view_reveal(self->table, self->measure[1]);
        gtk_widget_queue_draw(GTK_WIDGET(self->table));
        return TRUE;
    }
    const int next = piece_towards(self->shown, self->pointed, way);
    if (next != BV_NONE)
        bv_mini_field_point(self, next);
    return TRUE;
}

static const char *effect_of(const BvMiniLights *lights, int piece)
{
    const int general = piece - BV_FIRST_GENERAL;
    if (general >= 0 ? general == lights->general : bv_mini_among(lights->picked, piece))
        return _("Picked");
    if (general < 0 && bv_mini_among(lights->targets, piece))
        return _("Can be chosen");
    if (general >= 0 ? (lights->ready_generals >> general & 1) != 0
                     : bv_mini_among(lights->ready, piece))
        return _("Can be picked");
    return "";
}

static char *piece_text(const BvPosition *view, int piece)
{
    const int general = piece - BV_FIRST_GENERAL;
    g_autofree char *label = general >= 0 ? bv_mini_general_label(view->rules, general)
                                          : bv_mini_unit_label(view->rules, piece);
    g_autofree char *state =
        general >= 0 ? g_strdup(_("general")) : bv_mini_unit_state(view, piece);
    const int side =
        general >= 0 ? bv_mini_commander(view, general)->side : bv_mini_side(view, piece);
    /* Translators: a unit or a general, its side, and how it stands. */
    return g_strdup_printf(_("%s, %s: %s"), label, bv_side_name(view->rules, side), state);
}

void bv_mini_field_describe(BvMiniField *self)
{
    for (int piece = 0; piece < BV_MINI_MAX_PIECES; piece++) {
        g_autofree char *text =
            bv_piece_is_present(self->shown, piece) ? piece_text(self->shown, piece) : NULL;
        bv_table_view_describe(self->table, piece, text, effect_of(&self->lights, piece));
    }
}

/* The table may outlive the rest by a moment, if it has the focus or the pointer. */
static void on_unrealize(BvMiniField *self)
{
    bv_reel_stop(&self->reel);
    bv_mini_field_stop_slide(self);
    bv_table_view_set_handlers(self->table, NULL, NULL);
}

static void on_realize(BvMiniField *self)
{
    static const BvTableHandlers handlers = {view_of,     bv_mini_compose, on_hover, on_click,
                                             on_grab,     on_drag,         on_twist, on_cancel,
                                             on_activate, on_key};
    bv_table_view_set_handlers(self->table, &handlers, self);
    gtk_widget_queue_allocate(GTK_WIDGET(self->table));
}

static GtkWidget *tools(BvMiniField *self)
{
    GtkWidget *row = bv_style(bv_row(4), "bv-tools");
    bv_add(row, bv_zoom_tools_new(bv_table_view_camera(self->table), _("Whole Table")));
    self->ruler = GTK_TOGGLE_BUTTON(
        bv_add_view_toggle(bv_add(row, bv_style(bv_row(0), "bv-choice")), _("Ruler"),
                           _("Drag across the table to measure it"), 'r'));
    g_signal_connect_swapped(self->ruler, "toggled", G_CALLBACK(on_ruler), self);
    bv_add(row, bv_pace_chooser_new());
    return row;
}

static GtkWidget *side_pane(BvMiniField *self)
{
    GtkWidget *pane = bv_column(6);
    gtk_widget_set_size_request(pane, PANE_WIDTH, -1);

    self->status = bv_add(pane, bv_style(bv_column(2), "bv-panel bv-status"));
    GtkWidget *panel = bv_style(bv_column(6), "bv-panel bv-detail");
    self->card = bv_add(panel, bv_column(4));
    self->detail = bv_add(panel, bv_column(3));
    /* It is rebuilt as the pointer moves, which the toolkit cannot survive under the pointer. */
    gtk_widget_set_can_target(self->detail, FALSE);
    GtkWidget *desk = bv_add(pane, bv_desk_new(panel));
    gtk_widget_set_vexpand(desk, TRUE);
    self->reel.log = bv_desk_lines(desk);
    bv_add(pane, tools(self));
    /* No name, however long, takes room from the table. */
    return g_object_new(ADW_TYPE_CLAMP, "child", pane, "maximum-size", PANE_WIDTH,
                        "tightening-threshold", PANE_WIDTH, "hexpand", FALSE, NULL);
}

static void free_field(void *data)
{
    BvMiniField *self = data;
    g_clear_pointer(&self->reel.replay, bv_replay_free);
    g_clear_pointer(&self->shown, bv_position_free);
    g_free(self);
}

BvMiniField *bv_mini_field_new(void)
{
    BvMiniField *self = g_new0(BvMiniField, 1);
    self->lights = BV_MINI_NO_LIGHTS;
    self->pointed = BV_NONE;
    self->root = bv_style(bv_row(8), "bv-battle");
    g_object_set_data_full(G_OBJECT(self->root), "bv-field", self, free_field);
    self->table = bv_table_view_new();
    self->reel = (BvReel){&bv_mini_reel_hooks, self, GTK_WIDGET(self->table)};
    g_signal_connect_swapped(self->root, "realize", G_CALLBACK(on_realize), self);
    g_signal_connect_swapped(self->root, "unrealize", G_CALLBACK(on_unrealize), self);
    GtkWidget *column = bv_add(self->root, bv_expand(bv_column(0)));
    self->overlay = bv_add(column, g_object_new(GTK_TYPE_OVERLAY, "child", self->table, NULL));
    self->tray = bv_add(column, bv_row(8));
    bv_add(self->root, side_pane(self));
    return self;
}
