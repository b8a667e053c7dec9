/* Each event as a moment on the floor. A ball follows the path that its event records. */
#include "app/floor/field.h"
#include "games/floor/ball.h"

#define FLIGHT 0.42 /* of a ball's beat; it then rolls until ROLLED */
#define ROLLED 0.82
#define FALL 0.15

typedef struct {
    BvXY from;
    BvXY lands;
    BvXY rests;
} Path;

static Path path_of(const BvEvent *ball)
{
    const gint32 *at = ball->args + 2;
    return (Path){{at[0], at[1]}, {at[2], at[3]}, {at[4], at[5]}};
}

static double share(double time, double from, double to)
{
    return CLAMP((time - from) / (to - from), 0, 1);
}

/* It slows as it rolls. */
static BvXY ball_at(const Path *path, double time)
{
    const double left = 1 - share(time, FLIGHT, ROLLED);
    if (time < FLIGHT)
        return bv_xy_step(path->from, bv_xy_sub(path->lands, path->from), time / FLIGHT);
    return bv_xy_step(path->lands, bv_xy_sub(path->rests, path->lands), 1 - left * left);
}

/* When the ball comes level with a point. */
static double time_of(const Path *path, BvXY point)
{
    const double roll = MAX(bv_xy_distance(path->lands, path->rests), 1);
    const BvXY level = bv_segment_nearest(path->lands, path->rests, point);
    const double rolled = MIN(bv_xy_distance(path->lands, level) / roll, 1);
    return FLIGHT + (ROLLED - FLIGHT) * (1 - sqrt(1 - rolled));
}

static const BvPosition *view_of(void *owner)
{
    return ((const BvFloorField *)owner)->shown;
}

static const BvPosition *after(const BvFloorField *self)
{
    return self->reel.replay->position;
}

static void trace(void *owner, const BvEvent *event)
{
    BvFloorField *self = owner;
    bv_floor_fight_trace(&self->fight, event);
}

static void find_toppled(BvFloorField *self)
{
    const GArray *events = bv_replay_frame(self->reel.replay, self->reel.replay->shown - 1)->events;
    for (guint i = 0; i < events->len; i++) {
        const BvEvent *event = &g_array_index(events, BvEvent, i);
        for (int k = 1; event->kind == BV_FLOOR_EV_TOPPLED && k < event->n_args; k++)
            self->beat.falling[event->args[0]] |=
                BV_FIGURE_BIT(event->args[k]) & bv_floor_figures(self->shown, event->args[0]);
    }
}

/* The close-up follows the ball as it rolls, as far as the first figure that it fells. */
static double last_sight(const BvFloorField *self, const Path *path)
{
    double time = ROLLED;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
        for (guint left = (guint)self->beat.falling[piece]; left != 0; left &= left - 1)
            time =
                fmin(time,
                     time_of(path, bv_floor_figure_point(self->shown, piece, __builtin_ctz(left))));
    return time;
}

static void set_suspense(BvFloorField *self, gboolean in_suspense)
{
    self->beat.in_suspense = in_suspense;
    gtk_widget_set_opacity(gtk_widget_get_last_child(self->reel.log), in_suspense ? 0 : 1);
}

static void tell_of_ball(BvFloorField *self)
{
    g_autofree char *text = bv_event_tell(self->shown->rules, &self->beat.event);
    set_suspense(self, FALSE);
    if (self->reel.told != NULL)
        self->reel.told(text, self->reel.data);
}

static void advance(void *owner, double time)
{
    BvFloorField *self = owner;
    BvFloorBeat *beat = &self->beat;
    const int kind = beat->event.kind;
    const Path path = path_of(&beat->event);
    beat->time = time;
    if (beat->in_suspense && time >= ROLLED)
        tell_of_ball(self);
    if (kind == BV_FLOOR_EV_MOVED || kind == BV_FLOOR_EV_CHARGED) {
        const int unit = beat->event.args[0];
        bv_floor_unit(self->shown, unit)->pose =
            bv_pose_between(beat->from, bv_floor_pose(after(self), unit), time * (2 - time));
    }
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        for (guint left = (guint)beat->falling[piece]; left != 0; left &= left - 1) {
            const int figure = __builtin_ctz(left);
            const double hit =
                kind == BV_FLOOR_EV_BALL
                    ? time_of(&path, bv_floor_figure_point(self->shown, piece, figure))
                    : 0.4 - figure * 0.012;
            self->tilts.of[piece][figure] = share(time, hit, hit + FALL);
        }
    }
    if (kind == BV_FLOOR_EV_BALL)
        self->focus = ball_at(&path, fmin(fmax(time, FLIGHT), last_sight(self, &path)));
    bv_floor_field_redraw(self);
}

static void look_at(BvFloorField *self, const BvPosition *position, int piece)
{
    self->focus = bv_floor_footprint(position, piece).centre;
}

static void show_dice(BvFloorField *self)
{
    const gboolean north = self->focus.y > bv_floor_size(self->shown->rules).y / 2;
    GtkWidget *card =
        self->fight.n_rolls > 0 ? bv_floor_fight_card(self->shown, &self->fight) : NULL;
    if (card != NULL)
        gtk_widget_set_can_target(card, FALSE);
    bv_floor_field_set_card(self, card, north ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static double prepare(BvFloorField *self, const BvEvent *event, gboolean own)
{
    const gint32 *args = event->args;
    switch (event->kind) {
    case BV_FLOOR_EV_USED:
        look_at(self, self->shown, args[1]);
        show_dice(self);
        return own ? 0 : 0.6;
    case BV_FLOOR_EV_MOVED:
    case BV_FLOOR_EV_CHARGED:
        self->beat.from = bv_floor_pose(self->shown, args[0]);
        look_at(self, after(self), args[0]);
        return own && event->kind == BV_FLOOR_EV_MOVED ? 0.35 : 0.7;
    case BV_FLOOR_EV_BALL:
        find_toppled(self);
        return 1.45;
    case BV_FLOOR_EV_DICE:
        self->focus = bv_pose_xy(bv_floor_pose(self->shown, self->fight.rolls[0].args[0]));
        show_dice(self);
        return 1;
    case BV_FLOOR_EV_FOUGHT:
        for (int i = 0; i <= 2; i += 2)
            self->beat.falling[args[i]] =
                bv_floor_figures(self->shown, args[i]) & ~bv_floor_figures(after(self), args[i]);
        return 1.6;
    case BV_FLOOR_EV_TOPPLED:
        return 0.6;
    case BV_FLOOR_EV_READY:
    case BV_FLOOR_EV_SHOOTS:
    case BV_FLOOR_EV_ENDED:
        return 0;
    case BV_FLOOR_EV_WAITED:
    case BV_FLOOR_EV_CREWED:
    case BV_FLOOR_EV_ROUND:
        return own ? 0 : 0.7;
    default:
        return bv_event_kind(self->shown->rules, event)->tone == BV_TONE_CORRECTION ? 0 : 1.3;
    }
}

static double begin(void *owner, const BvEvent *event, gboolean own)
{
    BvFloorField *self = owner;
    self->beat = (BvFloorBeat){*event, TRUE};
    const double seconds = prepare(self, event, own) * bv_pace_factor();
    if (event->kind == BV_FLOOR_EV_BALL && bv_may_move(self->board))
        set_suspense(self, TRUE);
    advance(self, bv_may_move(self->board) ? 0 : 1);
    return seconds;
}

static void end(void *owner)
{
    BvFloorField *self = owner;
    advance(self, 1);
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
        if (self->beat.falling[piece] != 0)
            bv_floor_set_fallen(self->shown, piece,
                                bv_floor_fallen(self->shown, piece) | self->beat.falling[piece]);
    if (self->beat.event.kind == BV_FLOOR_EV_STOOD_UP)
        bv_floor_set_fallen(self->shown, self->beat.event.args[0], 0);
    self->tilts = (BvFloorTilts){0};
    self->beat.playing = FALSE;
}

static void arrive(void *owner, gboolean jumped)
{
    BvFloorField *self = owner;
    const gboolean first = self->shown == NULL;
    g_clear_pointer(&self->shown, bv_position_free);
    self->shown = bv_position_copy(after(self));
    self->tilts = (BvFloorTilts){0};
    self->beat.playing = FALSE;
    if (bv_floor_step(self->shown) == BV_FLOOR_AT_OVER)
        look_at(self, self->shown, BV_FLOOR_GENERAL + MAX(bv_floor_leader(self->shown), 0));
    else if (first)
        look_at(self, self->shown, bv_floor_is_present(self->shown, 0) ? 0 : BV_FLOOR_GENERAL);
    if (jumped)
        bv_floor_field_set_card(self, NULL, GTK_ALIGN_START);
    bv_floor_field_show_scores(self);
    bv_floor_field_redraw(self);
}

const BvReelHooks bv_floor_beats = {view_of, trace, begin, advance, end, arrive};

static void draw_ball(cairo_t *cr, const BvFloorLens *lens, const BvFloorBeat *beat)
{
    const Path path = path_of(&beat->event);
    const BvXY at = bv_floor_lens_point(lens, ball_at(&path, beat->time));
    const double flown = share(beat->time, 0, FLIGHT);
    const double height =
        (flown * (1 - flown) * 0.6 * bv_xy_distance(path.from, path.lands) + (1 - flown) * 250) *
        lens->scale;
    const double radius = MAX(1.25 * BV_FLOOR_BALL_RADIUS * lens->scale, 6);
    cairo_save(cr);
    for (int i = 0; i <= 24; i++) {
        const BvXY past = bv_floor_lens_point(lens, ball_at(&path, beat->time * i / 24));
        cairo_line_to(cr, past.x, past.y);
    }
    bv_ink(cr, lens->dark ? 0xffffff : BV_INK, 0.45);
    cairo_set_line_width(cr, 2);
    cairo_set_dash(cr, (const double[]){2, 5}, 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
    cairo_arc(cr, at.x + 2, at.y + 2, radius, 0, 2 * G_PI);
    bv_ink(cr, 0, 0.25);
    cairo_fill(cr);
    bv_draw_ball(cr, at.x, at.y - height, radius * (1 + 2 * flown * (1 - flown)),
                 (at.x + at.y) / radius / 2);
}

void bv_floor_draw_beat(cairo_t *cr, const BvFloorLens *lens, const BvFloorField *self)
{
    const BvEvent *event = &self->beat.event;
    const BvPosition *view = self->shown;
    if (event->kind == BV_FLOOR_EV_BALL) {
        draw_ball(cr, lens, &self->beat);
    } else if (event->kind == BV_FLOOR_EV_USED) {
        const BvRect rect = bv_floor_footprint(view, event->args[1]);
        bv_floor_draw_ring(cr, lens, &rect, view->rules->sides[event->args[0]].colour, 3);
    } else if (event->kind == BV_FLOOR_EV_SCORED) {
        g_autofree char *text = g_strdup_printf("+%d", event->args[3]);
        const BvXY at = bv_floor_lens_point(lens, bv_floor_footprint(view, event->args[2]).centre);
        const double y = at.y - 14 - 26 * self->beat.time;
        cairo_new_path(cr);
        bv_star(cr, at.x, y, 32);
        bv_ink(cr, 0xffd23e, 1);
        cairo_fill_preserve(cr);
        bv_ink(cr, view->rules->sides[event->args[0]].colour, 1);
        cairo_set_line_width(cr, 3);
        cairo_stroke(cr);
        bv_ink(cr, BV_INK, 1);
        bv_letter(cr, &(BvFont){BV_SANS, 18, BV_BOLD}, text, &(BvBox){at.x - 20, y - 12, 40, 26},
                  0.5);
    }
}
