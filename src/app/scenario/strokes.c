/* What the pointer and the keyboard do on the editor's board. */
#include <math.h>

#include "app/scenario/bench.h"

#define HUB 22.0        /* this near the middle of a hex, no side is meant */
#define COURSE_HUB 42.0 /* a road or a river leaves out a hex whose corner it only cuts */
#define SIDE_REACH 17.0
#define SAMPLING 8.0
#define DRAG_SLACK 14.0

static double distance(BvPoint a, BvPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static double from_middle(BvPoint point, int hex)
{
    return distance(point, bv_hex_centre(hex, BV_SOUTH));
}

static double from_side(BvPoint point, int hex, BvDirection side)
{
    const BvPoint a = bv_hex_corner(hex, BV_SOUTH, (int)side);
    const BvPoint b = bv_hex_corner(hex, BV_SOUTH, (int)side + 1);
    return distance(point, (BvPoint){(a.x + b.x) / 2, (a.y + b.y) / 2});
}

static BvDirection nearest_side(BvPoint point, int hex)
{
    BvDirection nearest = 0;
    for (BvDirection side = 1; side < BV_N_DIRECTIONS; side++)
        if (from_side(point, hex, side) < from_side(point, hex, nearest))
            nearest = side;
    return nearest;
}

BvDirection bv_bench_facing(const BvBench *self, int hex)
{
    return from_middle(self->point, hex) > HUB ? nearest_side(self->point, hex)
                                               : (BvDirection)self->facing;
}

static void refuse(BvBench *self, const GError *error)
{
    if (error != NULL)
        bv_bench_notify(self, error->message);
}

static void dab(BvBench *self, int hex, BvDirection facing)
{
    const BvDab one = {self->brush, hex, facing};
    BvMap map = bv_scenario_map(self->rules);
    g_autoptr(GError) error = NULL;
    if (self->stroke.erases)
        bv_dab_erase(&map, &one);
    else
        bv_dab_paint(&map, &one, &error);
    refuse(self, error);
    bv_scenario_set_map(self->rules, &map);
    self->stroke.hex = hex;
}

static void paint_up_to(BvBench *self, int hex)
{
    while (self->stroke.hex != hex)
        dab(self, self->stroke.hex != BV_NONE ? bv_stroke_step(self->stroke.hex, hex) : hex,
            self->facing);
}

static void begin_painting(BvBench *self, int hex)
{
    if (hex == BV_NONE)
        return;
    if (bv_brush_has_facing(self->brush)) {
        const BvMap map = bv_scenario_map(self->rules);
        self->facing = (gint8)bv_bench_facing(self, hex);
        self->stroke.erases |= bv_dab_is_on(&map, &(BvDab){self->brush, hex, self->facing});
        self->stroke.along_sides =
            self->brush == BV_BRUSH_FENCE && from_middle(self->point, hex) > HUB;
    }
    dab(self, hex, self->facing);
}

static void paint_at(BvBench *self, BvPoint point)
{
    const int hex = bv_hex_under(point, BV_SOUTH);
    const gboolean course = self->brush == BV_BRUSH_ROAD || self->brush == BV_TERRAIN_RIVER ||
                            bv_brush_has_facing(self->brush);
    if (hex == BV_NONE)
        self->stroke.hex = BV_NONE;
    else if (self->stroke.along_sides &&
             from_side(point, hex, nearest_side(point, hex)) < SIDE_REACH)
        dab(self, hex, nearest_side(point, hex));
    else if (!self->stroke.along_sides && (!course || from_middle(point, hex) < COURSE_HUB))
        paint_up_to(self, hex);
}

/* A quick pointer is seen only now and then. */
static void paint_between(BvBench *self, BvPoint from, BvPoint to)
{
    const int samples = (int)ceil(distance(from, to) / SAMPLING);
    for (int i = 1; i <= samples; i++)
        paint_at(self, (BvPoint){from.x + (to.x - from.x) * i / samples,
                                 from.y + (to.y - from.y) * i / samples});
}

static gboolean has_objective(const BvBench *self, int hex)
{
    return bv_is_hex(hex) && bv_hexes_has(bv_scenario_objectives(self->rules, 0) |
                                              bv_scenario_objectives(self->rules, 1),
                                          hex);
}

static gboolean is_with_picked(const BvBench *self, BvLineupEntry entry)
{
    return self->picked.index != BV_NONE && entry.index != BV_NONE &&
           self->picked.side == entry.side && bv_is_hex(bv_lineup_place(self->rules, entry)) &&
           bv_lineup_place(self->rules, self->picked) == bv_lineup_place(self->rules, entry);
}

static void take_hold(BvBench *self, int hex)
{
    BvStroke *stroke = &self->stroke;
    stroke->entry = bv_bench_entry_under(self, self->point);
    if (has_objective(self, hex) &&
        (stroke->entry.index == BV_NONE || self->tool == BV_TOOL_OBJECTIVE)) {
        stroke->entry = BV_NO_ENTRY;
        stroke->objective = hex;
    } else if (is_with_picked(self, stroke->entry)) {
        stroke->entry = self->picked;
    }
}

static void remove_held(BvBench *self)
{
    if (self->stroke.objective != BV_NONE)
        bv_scenario_remove_objective(self->rules, self->stroke.objective);
    else if (self->stroke.entry.index != BV_NONE)
        bv_lineup_remove(self->rules, self->stroke.entry);
    bv_bench_pick(self, BV_NO_ENTRY, FALSE);
}

/* The place under the pointer, if the side can use it; else BV_NONE. */
static int place_for(BvBench *self, int side)
{
    int owner = BV_NONE;
    const int place = bv_bench_place_under(self, self->point, &owner);
    if (owner == BV_NONE || owner == side)
        return place;
    bv_bench_notify(self, _("Reserves wait behind their own baseline."));
    return BV_NONE;
}

static void move_picked(BvBench *self)
{
    const int place = place_for(self, self->picked.side);
    g_autoptr(GError) error = NULL;
    if (place != BV_NONE && bv_lineup_move(self->rules, &self->picked, self->alone, place, &error))
        self->alone = self->holding = FALSE;
    refuse(self, error);
}

static void drop(BvBench *self, int hex)
{
    g_autoptr(GError) error = NULL;
    if (self->stroke.entry.index != BV_NONE)
        move_picked(self);
    else if (hex != BV_NONE)
        bv_scenario_move_objective(self->rules, self->stroke.objective, hex, &error);
    refuse(self, error);
}

static void place_troops(BvBench *self, int hex)
{
    const BvLineupEntry there = self->stroke.entry;
    const gboolean joins = there.index == BV_NONE || (hex != BV_NONE && there.side == self->side);
    const int place = joins ? place_for(self, self->side) : BV_NONE;
    BvLineupEntry added = {self->side, BV_NONE};
    g_autoptr(GError) error = NULL;
    if (place != BV_NONE)
        bv_lineup_add(self->rules, &added, bv_bench_type(self), place, &error);
    bv_bench_pick(self, added.index != BV_NONE ? added : there, FALSE);
    /* In a battle, a click on a unit is the way to pick it. */
    if (there.index == BV_NONE || self->skirmish)
        refuse(self, error);
}

static void click(BvBench *self, int hex)
{
    const BvLineupEntry there = self->stroke.entry;
    g_autoptr(GError) error = NULL;
    if (self->tool == BV_TOOL_OBJECTIVE && has_objective(self, hex))
        bv_scenario_remove_objective(self->rules, hex);
    else if (self->tool == BV_TOOL_OBJECTIVE && hex != BV_NONE)
        bv_scenario_add_objective(self->rules, self->side, hex, &error);
    else if (self->tool >= 0)
        place_troops(self, hex);
    else if (self->holding &&
             (there.index == BV_NONE || (self->alone && !is_with_picked(self, there))))
        move_picked(self);
    else
        bv_bench_pick(self, there, FALSE);
    refuse(self, error);
}

static void carry(BvBench *self)
{
    BvStroke *stroke = &self->stroke;
    if (stroke->carrying || stroke->erases || distance(stroke->start, self->point) < DRAG_SLACK ||
        (stroke->entry.index == BV_NONE && stroke->objective == BV_NONE))
        return;
    stroke->carrying = TRUE;
    bv_bench_pick(self, stroke->entry, self->alone && is_with_picked(self, stroke->entry));
}

static void begin_stroke(BvBench *self, gboolean erases)
{
    const int hex = bv_hex_under(self->point, BV_SOUTH);
    self->stroke = (BvStroke){.erases = erases,
                              .hex = BV_NONE,
                              .start = self->point,
                              .entry = BV_NO_ENTRY,
                              .objective = BV_NONE};
    bv_bench_notify(self, NULL);
    bv_draft_end_run(bv_form_draft(self->form));
    if (self->page == BV_PAGE_GROUND)
        begin_painting(self, hex);
    else
        take_hold(self, hex);
}

static void end_stroke(BvBench *self)
{
    const int hex = bv_hex_under(self->point, BV_SOUTH);
    if (self->page == BV_PAGE_TERMS && self->stroke.entry.index != BV_NONE) {
        self->tool = BV_TOOL_MOVE;
        bv_bench_turn_to(self, BV_PAGE_TROOPS);
    }
    if (self->page == BV_PAGE_TROOPS && self->stroke.erases)
        remove_held(self);
    else if (self->stroke.carrying)
        drop(self, hex);
    else if (self->page == BV_PAGE_TROOPS)
        click(self, hex);
    self->stroke.carrying = FALSE;
}

static void on_stroke(BvStrokePhase phase, BvPoint point, void *data)
{
    BvBench *self = data;
    const BvPoint last = self->point;
    self->point = point;
    if (phase == BV_STROKE_HOVER) {
        if (self->page == BV_PAGE_GROUND && bv_brush_has_facing(self->brush))
            gtk_widget_queue_draw(GTK_WIDGET(self->board));
        /* While a button is down, the drag needs to know where it was last. */
        self->point = self->stroke.down ? last : point;
        return;
    }
    if (phase == BV_STROKE_PRESS || phase == BV_STROKE_OTHER_PRESS)
        begin_stroke(self, phase == BV_STROKE_OTHER_PRESS);
    else if (!self->stroke.down)
        return;
    else if (self->page == BV_PAGE_GROUND)
        paint_between(self, last, point);
    else
        carry(self);
    self->stroke.down = phase != BV_STROKE_RELEASE;
    if (phase == BV_STROKE_RELEASE)
        end_stroke(self);
    bv_bench_commit(self, &self->stroke);
}

static void tap(BvBench *self, BvPoint point, gboolean erases)
{
    on_stroke(erases ? BV_STROKE_OTHER_PRESS : BV_STROKE_PRESS, point, self);
    on_stroke(BV_STROKE_RELEASE, point, self);
}

static void on_chosen(int hex, BvPoint point, void *data)
{
    tap(data, point, FALSE);
}

static void on_pointed(int hex, void *data)
{
    BvBench *self = data;
    if (hex != BV_NONE && !self->stroke.down && bv_hex_under(self->point, BV_SOUTH) != hex)
        self->point = bv_hex_centre(hex, BV_SOUTH);
    bv_form_refresh(self->form);
}

/* An unbroken walk with Shift down is one stroke. */
static gboolean sweep(BvBench *self, guint key)
{
    const int from = bv_board_view_cursor(self->board);
    if (!bv_board_view_steer(self->board, key))
        return FALSE;
    if (self->stroke.hex != from)
        bv_draft_end_run(bv_form_draft(self->form));
    self->stroke.erases = FALSE;
    dab(self, from, self->facing);
    dab(self, bv_board_view_cursor(self->board), self->facing);
    bv_bench_commit(self, &self->stroke);
    return TRUE;
}

static gboolean on_key(BvForm *form, guint key, guint code, GdkModifierType modifiers)
{
    BvBench *self = bv_bench(form);
    const int pointed = bv_board_view_pointed(self->board);
    if (key == GDK_KEY_Escape) {
        self->stroke.down = self->stroke.carrying = FALSE;
        bv_bench_pick(self, BV_NO_ENTRY, FALSE);
    } else if (key != GDK_KEY_Delete && key != GDK_KEY_BackSpace) {
        return (modifiers & GDK_SHIFT_MASK) != 0 && self->page == BV_PAGE_GROUND &&
               sweep(self, key);
    } else if (pointed != BV_NONE) {
        tap(self, self->point, TRUE);
    } else if (self->page == BV_PAGE_TROOPS) {
        self->stroke = (BvStroke){.entry = self->picked, .objective = BV_NONE};
        remove_held(self);
        bv_bench_commit(self, NULL);
    }
    return TRUE;
}

void bv_bench_listen(BvBench *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self->form, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self->board), keys);
    bv_board_view_set_handlers(
        self->board, &(BvBoardHandlers){bv_bench_compose, on_chosen, on_pointed, NULL, on_stroke},
        self);
}
