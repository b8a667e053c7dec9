/* How each event is shown, and how pieces slide. */
#include "app/miniatures/field.h"
#include "engine/position.h"
#include "games/miniatures/events.h"

#define SLIDE_SECONDS 0.35
#define LEAST_MARCH 4 /* moves that are shown at once */
#define NOTE_SECONDS 0.6
#define OWN_SHARE 0.7 /* of a beat, when a person's own choice has brought it about */

BvPose bv_mini_field_pose(const BvMiniField *self, int piece)
{
    const double time = self->slide.time;
    const BvPose pose = bv_piece_pose(self->shown, piece);
    if (self->slide.ticker == 0)
        return pose;
    return bv_pose_between(self->slide.from[piece], pose, time * time * (3 - 2 * time));
}

void bv_mini_field_stop_slide(BvMiniField *self)
{
    if (self->slide.ticker != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->table), self->slide.ticker);
    self->slide.ticker = 0;
}

static gboolean on_slide(GtkWidget *table, GdkFrameClock *clock, void *data)
{
    BvMiniSlide *slide = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (slide->began == 0)
        slide->began = now;
    slide->time =
        (double)(now - slide->began) / G_USEC_PER_SEC / MAX(SLIDE_SECONDS * bv_pace_factor(), 0.01);
    gtk_widget_queue_draw(table);
    if (slide->time < 1) {
        slide->frames_drawn++;
        return G_SOURCE_CONTINUE;
    }
    g_debug("slide: %u frames in %.0f ms", slide->frames_drawn,
            (double)(now - slide->began) / 1000);
    slide->ticker = 0;
    return G_SOURCE_REMOVE;
}

/* For just before the pieces take their places in the replay's position. */
static void start_slide(BvMiniField *self)
{
    const BvPosition *next = self->reel.replay->position;
    BvMiniSlide *slide = &self->slide;
    BvPose drawn[BV_MINI_MAX_PIECES];
    gboolean moves = FALSE;
    for (int piece = 0; piece < BV_MINI_MAX_PIECES; piece++) {
        const BvPose from = bv_piece_pose(self->shown, piece);
        const BvPose to = bv_piece_pose(next, piece);
        const gboolean present = bv_piece_is_present(self->shown, piece);
        drawn[piece] = present ? bv_mini_field_pose(self, piece) : to;
        moves |= present && (from.x != to.x || from.y != to.y || from.facing != to.facing);
    }
    if (!moves || !bv_may_move(self->root) || !gtk_widget_get_mapped(self->root))
        return;
    memcpy(slide->from, drawn, sizeof drawn);
    slide->time = 0;
    slide->began = 0;
    slide->frames_drawn = 0;
    if (slide->ticker == 0)
        slide->ticker =
            gtk_widget_add_tick_callback(GTK_WIDGET(self->table), on_slide, slide, NULL);
}

static void arrive(void *data, gboolean jumped)
{
    BvMiniField *self = data;
    if (jumped)
        bv_mini_field_stop_slide(self);
    else
        start_slide(self);
    self->beat = (BvMiniBeat){0};
    g_clear_pointer(&self->shown, bv_position_free);
    self->shown = bv_position_view(self->reel.replay->position, BV_ONLOOKER);
    if (!bv_piece_is_present(self->shown, self->pointed))
        self->pointed = BV_NONE;
    bv_mini_show_status(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self->table));
    gtk_widget_queue_draw(GTK_WIDGET(self->table));
}

/* The pieces go where the frame leaves them. Its hits and routs wait for their own events. */
static void take_places(BvMiniField *self)
{
    const BvMiniatures *next = bv_mini(self->reel.replay->position);
    BvMiniatures *shown = self->shown->state;
    start_slide(self);
    for (int unit = 0; unit < next->n_units; unit++)
        if (next->units[unit].where == BV_MINI_PRESENT)
            shown->units[unit].stance = next->units[unit].stance;
    for (int general = 0; general < next->n_generals; general++)
        shown->generals[general].pose = next->generals[general].pose;
}

/* The general whose formation an ordinary move belongs to. All the generals' own rides are one
 * more such body; anything else is BV_NONE. */
static int body_of(const BvMiniField *self, const BvEvent *event)
{
    switch (event->kind) {
    case BV_MINI_EV_MOVED:
    case BV_MINI_EV_FORMED:
    case BV_MINI_EV_TURNED_ABOUT:
    case BV_MINI_EV_SPREAD:
    case BV_MINI_EV_ALIGNED:
    case BV_MINI_EV_SET_DOWN:
        return bv_mini_entry(self->shown, event->args[0])->general;
    case BV_MINI_EV_RODE:
        return BV_MINI_MAX_GENERALS;
    default:
        return BV_NONE;
    }
}

static const BvEvent *next_event(const BvReel *reel)
{
    const GArray *events = bv_replay_frame(reel->replay, reel->replay->shown - 1)->events;
    if (reel->event < events->len)
        return &g_array_index(events, BvEvent, reel->event);
    if (reel->replay->shown == reel->goal)
        return NULL;
    events = bv_replay_frame(reel->replay, reel->replay->shown)->events;
    return events->len > 0 ? &g_array_index(events, BvEvent, 0) : NULL;
}

static void look_at(const BvMiniField *self, int piece)
{
    bv_table_view_reveal(self->table, bv_pose_xy(bv_piece_pose(self->shown, piece)));
}

static double slide(BvMiniField *self, int piece, gboolean waits)
{
    take_places(self);
    if (waits)
        look_at(self, piece);
    return waits ? SLIDE_SECONDS + 0.05 : 0;
}

/* A formation's units set off together, so that an army's movement is soon told. */
static double march(BvMiniField *self, const BvEvent *event, gboolean own)
{
    const BvEvent *next = next_event(&self->reel);
    const int body = next != NULL ? body_of(self, next) : BV_NONE;
    self->marchers++;
    const gboolean last =
        body == BV_NONE || (body != body_of(self, event) && self->marchers >= LEAST_MARCH);
    self->marchers = last ? 0 : self->marchers;
    return slide(self, event->args[0] + (event->kind == BV_MINI_EV_RODE ? BV_FIRST_GENERAL : 0),
                 last && !own);
}

static double note(BvMiniField *self, int piece, gboolean good, const char *text)
{
    self->beat = (BvMiniBeat){BV_MINI_BEAT_NOTE, .piece = piece,
                              .colour = good ? BV_MARK_GOOD : BV_MARK_BAD};
    g_utf8_strncpy(self->beat.text, text, sizeof self->beat.text / 4 - 1);
    look_at(self, piece);
    return NOTE_SECONDS;
}

/* For an event that begins UNIT FACE NEED. */
static double test(BvMiniField *self, const BvEvent *event, const char *passed, const char *failed)
{
    const gboolean passes = event->args[1] >= event->args[2];
    if (!passes && failed == NULL)
        return 0;
    return note(self, event->args[0], passes, passes ? passed : failed);
}

static double command(BvMiniField *self, int piece, BvMiniCommand state)
{
    if (state == BV_MINI_IN_COMMAND)
        return 0;
    return note(self, piece, state == BV_MINI_DOUBLE,
                state == BV_MINI_DOUBLE ? _("Double move") : _("Out of command"));
}

static double throw_dice(BvMiniField *self, const BvEvent *event)
{
    const int hits = event->args[5];
    g_autofree char *text = hits > 0
                                ? g_strdup_printf(ngettext("%d hit", "%d hits", (gulong)hits), hits)
                                : g_strdup(_("No hits"));
    note(self, event->args[1], FALSE, text);
    self->beat.kind = event->kind == BV_MINI_EV_FIRED ? BV_MINI_BEAT_SHOT : BV_MINI_BEAT_CLASH;
    self->beat.piece = event->args[0];
    self->beat.target = event->args[1];
    self->beat.colour = hits > 0 ? BV_MARK_BAD : BV_INK;
    return hits > 0 ? 0.7 : 0.45;
}

static double grand(BvMiniField *self, const BvEvent *event)
{
    g_autofree char *text =
        g_strdup_printf(ngettext("%d move", "%d moves", (gulong)event->args[3]), event->args[3]);
    return note(self, BV_FIRST_GENERAL + event->args[0], TRUE, text);
}

static double seconds_for(BvMiniField *self, const BvEvent *event, gboolean own)
{
    const int first = event->args[0];
    if (body_of(self, event) != BV_NONE)
        return march(self, event, own);
    switch (event->kind) {
    case BV_MINI_EV_ADVANCED:
        return slide(self, BV_FIRST_GENERAL + first, !own);
    case BV_MINI_EV_EVADED:
    case BV_MINI_EV_FELL_SHORT:
    case BV_MINI_EV_CLOSED:
    case BV_MINI_EV_FELL_BACK:
    case BV_MINI_EV_PURSUED:
        return slide(self, first, TRUE);
    case BV_MINI_EV_FIRED:
    case BV_MINI_EV_STRUCK:
        return throw_dice(self, event);
    case BV_MINI_EV_ROUTED:
        note(self, first, FALSE, _("Routed"));
        self->beat.kind = BV_MINI_BEAT_ROUT;
        return 0.9;
    case BV_MINI_EV_COMMAND:
        return command(self, BV_FIRST_GENERAL + first, event->args[3]);
    case BV_MINI_EV_OWN_COMMAND:
        return command(self, first, event->args[3]);
    case BV_MINI_EV_GRAND:
        return grand(self, event);
    case BV_MINI_EV_HALTED:
        return note(self, BV_FIRST_GENERAL + first, FALSE, _("Halt"));
    case BV_MINI_EV_DECLARED:
        return own ? 0 : note(self, first, FALSE, _("Charge!"));
    case BV_MINI_EV_WEAKENED:
        return note(self, first, FALSE, _("Weakened"));
    case BV_MINI_EV_COUNTERED:
        return test(self, event, _("Counter-charge"), _("Stands"));
    case BV_MINI_EV_SQUARED:
        return test(self, event, _("Forms square"), _("Too late"));
    case BV_MINI_EV_FACED:
        return test(self, event, _("Turns to face"), _("Too late"));
    case BV_MINI_EV_PURSUIT:
        return test(self, event, _("Pursues"), NULL);
    case BV_MINI_EV_RALLY:
        return test(self, event, _("Rallies"), NULL);
    case BV_MINI_EV_TURN:
    case BV_MINI_EV_INITIATIVE:
    case BV_MINI_EV_ARRIVED:
    case BV_MINI_EV_COMBAT_WON:
    case BV_MINI_EV_REPLACED:
    case BV_MINI_EV_HILL:
    case BV_MINI_EV_BROKE:
        return NOTE_SECONDS;
    default:
        return 0;
    }
}

static double begin(void *data, const BvEvent *event, gboolean own)
{
    BvMiniField *self = data;
    self->beat = (BvMiniBeat){0};
    const double seconds = seconds_for(self, event, own);
    /* With reduced motion, each beat is a still. */
    self->beat.time = bv_may_move(self->root) ? 0 : 0.7;
    return seconds * bv_pace_factor() * (own ? OWN_SHARE : 1);
}

static void advance(void *data, double time)
{
    BvMiniField *self = data;
    self->beat.time = time;
    if (self->beat.kind != BV_MINI_BEAT_PAUSE)
        gtk_widget_queue_draw(GTK_WIDGET(self->table));
}

static void end(void *data)
{
    BvMiniField *self = data;
    if (self->beat.kind == BV_MINI_BEAT_ROUT)
        ((BvMiniatures *)self->shown->state)->units[self->beat.piece].where = BV_MINI_GONE;
    self->beat = (BvMiniBeat){0};
}

static void trace(void *data, const BvEvent *event)
{
    BvMiniField *self = data;
    if (event == NULL || event->kind == BV_MINI_EV_MOVEMENT)
        self->last_throw.n_args = 0;
    else if (event->kind == BV_MINI_EV_FIRED || event->kind == BV_MINI_EV_STRUCK)
        self->last_throw = *event;
}

static const BvPosition *view_of(void *data)
{
    return ((BvMiniField *)data)->shown;
}

const BvReelHooks bv_mini_reel_hooks = {view_of, trace, begin, advance, end, arrive};
