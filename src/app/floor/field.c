#include "app/floor/field.h"

#include "app/play/playback.h"

#define PANE_WIDTH 272
#define CLOSE_UP_SPAN 1150.0 /* of floor, from its top to its bottom */
#define MARGIN 10

static gboolean is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

BvFloorLens bv_floor_field_lens(const BvFloorField *self)
{
    const BvBox box = {MARGIN, 2 * MARGIN, gtk_widget_get_width(self->board) - 2 * MARGIN,
                       gtk_widget_get_height(self->board) - 3 * MARGIN};
    return bv_floor_lens_fitting(self->shown->rules, &box);
}

static void draw(const BvFloorField *self, cairo_t *cr, BvFloorLens *lens)
{
    const gboolean resting = !bv_reel_is_playing(&self->reel);
    lens->dark = is_dark();
    lens->images = self->images;
    lens->density = gtk_widget_get_scale_factor(self->board);
    bv_draw_floor_room(cr, lens, self->shown);
    if (resting && self->underlay != NULL)
        self->underlay(cr, lens, self->data);
    bv_draw_floor_armies(cr, lens, self->shown, &self->tilts);
    if (self->beat.playing)
        bv_floor_draw_beat(cr, lens, self);
    else if (resting && self->marks != NULL)
        self->marks(cr, lens, self->data);
}

static void draw_board(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const BvFloorField *self = data;
    BvFloorLens lens = bv_floor_field_lens(self);
    draw(self, cr, &lens);
}

static void draw_close_up(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const BvFloorField *self = data;
    const BvXY size = bv_floor_size(self->shown->rules);
    const double scale = height / CLOSE_UP_SPAN;
    const double half = MIN(width / scale, size.x) / 2;
    const double x = CLAMP(self->focus.x, half, size.x - half);
    const double y = CLAMP(self->focus.y + 60, CLOSE_UP_SPAN / 2, size.y + 100 - CLOSE_UP_SPAN / 2);
    BvFloorLens lens = {{width / 2.0 - x * scale, height / 2.0 + y * scale}, scale, .close = TRUE};
    bv_rounded_box(cr, &(BvBox){0, 0, width, height}, 10);
    cairo_clip(cr);
    draw(self, cr, &lens);
    bv_rounded_box(cr, &(BvBox){0, 0, width, height}, 10);
    bv_ink(cr, BV_INK, 0.25);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void bv_floor_draw_tag(cairo_t *cr, BvXY at, const char *text, int colour)
{
    g_autoptr(PangoLayout) layout = bv_layout(cr, &(BvFont){BV_SANS, 15, BV_BOLD}, text);
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    BvBox box = {0, 0, bv_layout_width(layout) + 18, bv_layout_height(layout) + 8};
    box.x = MAX(MIN(at.x - box.width / 2, right - box.width - 2), left + 2);
    box.y = at.y - box.height - 38 > top ? at.y - box.height - 38 : at.y + 38;
    cairo_new_path(cr);
    bv_rounded_box(cr, &box, 12);
    bv_ink(cr, colour, 0.94);
    cairo_fill(cr);
    bv_ink(cr, bv_legible_on(colour), 1);
    cairo_move_to(cr, box.x + 9, box.y + 4);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void bv_floor_draw_ring(cairo_t *cr, const BvFloorLens *lens, const BvRect *rect, int colour,
                        double width)
{
    const BvRect ring = bv_rect_grown(*rect, 75);
    bv_floor_trace_rect(cr, lens, &ring);
    bv_ink(cr, 0xffffff, 0.9);
    cairo_set_line_width(cr, width + 3);
    cairo_stroke_preserve(cr);
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void bv_floor_field_redraw(BvFloorField *self)
{
    gtk_widget_queue_draw(self->board);
    gtk_widget_queue_draw(self->close_up);
}

void bv_floor_field_show_scores(BvFloorField *self)
{
    const BvPosition *view = self->shown;
    bv_clear(self->scores);
    for (int side = 0; side < 2; side++) {
        const gboolean to_play =
            bv_step(view)->side == side && bv_floor_step(view) != BV_FLOOR_AT_FIRST;
        GtkWidget *row = bv_add(self->scores, bv_style(bv_row(6), "bv-panel bv-team"));
        bv_add(row, bv_floor_toy_picture(view, BV_FLOOR_GENERAL + side, BV_FLOOR_TROOPER, 52));
        GtkWidget *words = bv_add(row, bv_expand(bv_column(0)));
        g_object_set(words, "valign", GTK_ALIGN_CENTER, "margin-top", 5, NULL);
        bv_add(words, bv_label("bv-figure", "%d", bv_floor_points(view, side)));
        bv_add(words, bv_line("bv-note", "%s", bv_side_name(view->rules, side)));
        if (to_play)
            bv_style(row, "bv-to-play");
    }
}

void bv_floor_field_set_card(BvFloorField *self, GtkWidget *card, GtkAlign where)
{
    if (self->card != NULL)
        gtk_overlay_remove_overlay(GTK_OVERLAY(self->overlay), self->card);
    self->card = card;
    if (card == NULL)
        return;
    g_object_set(card, "halign", GTK_ALIGN_CENTER, "valign", where, "margin-top", 8,
                 "margin-bottom", 8, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->overlay), card);
}

static void follow_log(GtkAdjustment *adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
}

/* Not while it is being laid out, when the view would not follow. */
static gboolean follow_later(void *adjustment)
{
    follow_log(adjustment);
    return G_SOURCE_REMOVE;
}

static void on_log_grown(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, follow_later, g_object_ref(adjustment), g_object_unref);
}

static void free_field(void *data)
{
    BvFloorField *self = data;
    bv_reel_stop(&self->reel);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->board), NULL, NULL, NULL);
    g_object_unref(self->board);
    g_clear_pointer(&self->reel.replay, bv_replay_free);
    g_clear_pointer(&self->shown, bv_position_free);
    g_hash_table_unref(self->images);
    g_free(self);
}

static void add_pane(BvFloorField *self)
{
    GtkWidget *pane = bv_add(self->root, bv_column(6));
    g_object_set(pane, "width-request", PANE_WIDTH, "hexpand", FALSE, "margin-top", 8,
                 "margin-bottom", 8, "margin-end", 8, NULL);
    self->scores = bv_add(pane, bv_row(6));
    gtk_box_set_homogeneous(GTK_BOX(self->scores), TRUE);
    self->close_up = bv_add(pane, g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 200,
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL));
    bv_name(self->close_up, _("Close-up"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->close_up), draw_close_up, self, NULL);
    self->tray = bv_column(4);
    GtkWidget *tray = bv_add(pane, bv_scroller(self->tray));
    g_object_set(tray, "propagate-natural-height", TRUE, "vexpand", FALSE, NULL);
    self->reel.log = bv_style(bv_column(2), "bv-log");
    GtkWidget *log = bv_add(pane, bv_style(bv_scroller(self->reel.log), "bv-pane"));
    gtk_widget_set_vexpand(log, TRUE);
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(log)), "changed",
                     G_CALLBACK(on_log_grown), NULL);
}

BvFloorField *bv_floor_field_new(void)
{
    BvFloorField *self = g_new0(BvFloorField, 1);
    self->images = bv_floor_images_new();
    self->root = bv_row(0);
    self->below = bv_add(self->root, bv_expand(bv_column(0)));
    self->board = g_object_ref_sink(
        g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "focusable", TRUE, "content-width",
                     400, "content-height", 300, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL));
    bv_name(self->board, _("The floor"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->board), draw_board, self, NULL);
    self->overlay = bv_add(self->below, g_object_new(GTK_TYPE_OVERLAY, "child", self->board, NULL));
    add_pane(self);
    self->reel.hooks = &bv_floor_beats;
    self->reel.owner = self;
    self->reel.canvas = self->board;
    g_object_set_data_full(G_OBJECT(self->root), "bv-field", self, free_field);
    return self;
}

static int round_of(const BvPosition *view)
{
    return bv_floor(view)->round;
}

GtkWidget *bv_floor_replay(BvSession *session, const BvPlay *play, gboolean playing)
{
    BvFloorField *field = bv_floor_field_new();
    const BvPlayback playback = {BV_FLOOR_EV_ROUND, N_("Place in the game"), bv_floor_standing_text,
                                 round_of};
    bv_reel_load(&field->reel, bv_replay_new(&bv_session_match(session)->history, play));
    GtkWidget *controls = bv_playback_controls(&playback, &field->reel, playing);
    g_object_set(controls, "margin-start", 8, "margin-end", 8, "margin-bottom", 8, NULL);
    bv_add(field->below, controls);
    return field->root;
}
