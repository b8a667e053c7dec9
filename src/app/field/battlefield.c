#include "app/field/battlefield.h"

#include "app/desk.h"
#include "app/field/compose.h"
#include "app/log-view.h"
#include "app/preferences.h"

#define PANE_WIDTH 284
#define LOG_LINES 60

static void free_battlefield(void *data)
{
    BvBattlefield *self = data;
    g_clear_pointer(&self->replay, bv_replay_free);
    g_clear_pointer(&self->shown, bv_position_free);
    g_clear_pointer(&self->lifted, bv_position_free);
    g_free(self);
}

static void on_chosen(int hex, BvPoint point, void *data)
{
    const BvBattlefield *self = data;
    if (self->input.chosen != NULL)
        self->input.chosen(hex, point, self->data);
}

static void on_pointed(int hex, void *data)
{
    const BvBattlefield *self = data;
    if (self->input.pointed != NULL && self->shown != NULL)
        self->input.pointed(hex, self->data);
}

static void on_cancelled(void *data)
{
    const BvBattlefield *self = data;
    if (self->input.cancelled != NULL)
        self->input.cancelled(self->data);
}

static void stop_ticking(BvBattlefield *self)
{
    if (self->ticker != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->board), self->ticker);
    self->ticker = 0;
}

/* The board may outlive the rest by a moment, if it has the focus or the pointer. */
static void on_unrealize(BvBattlefield *self)
{
    stop_ticking(self);
    bv_board_view_set_handlers(self->board, NULL, NULL);
}

static void on_realize(BvBattlefield *self)
{
    static const BvBoardHandlers handlers = {bv_battlefield_compose, on_chosen, on_pointed,
                                             on_cancelled};
    bv_board_view_set_handlers(self->board, &handlers, self);
}

static GtkWidget *side_pane(BvBattlefield *self)
{
    GtkWidget *pane = bv_column(8);
    gtk_widget_set_size_request(pane, PANE_WIDTH, -1);
    gtk_widget_set_hexpand(pane, FALSE);
    self->status = bv_add(pane, bv_style(bv_column(2), "bv-panel bv-status"));
    self->detail = bv_style(bv_column(4), "bv-panel bv-detail");
    /* It is rebuilt as the pointer moves, which the toolkit cannot survive under the pointer. */
    gtk_widget_set_can_target(self->detail, FALSE);
    GtkWidget *desk = bv_add(pane, bv_desk_new(self->detail));
    gtk_widget_set_vexpand(desk, TRUE);
    self->log = bv_desk_lines(desk);
    bv_add(pane, bv_view_tools_new(self->board, &self->overlays));
    return pane;
}

BvBattlefield *bv_battlefield_new(const BvBattlefieldHooks *hooks)
{
    BvBattlefield *self = g_new0(BvBattlefield, 1);
    self->hooks = hooks;
    self->lights.picked = BV_NONE;
    self->root = bv_style(bv_row(8), "bv-battle");
    g_object_set_data_full(G_OBJECT(self->root), "bv-battlefield", self, free_battlefield);
    self->board = bv_board_view_new();
    g_signal_connect_swapped(self->root, "realize", G_CALLBACK(on_realize), self);
    g_signal_connect_swapped(self->root, "unrealize", G_CALLBACK(on_unrealize), self);
    GtkWidget *table = bv_add(self->root, bv_expand(bv_column(2)));
    self->overlay = bv_add(table, g_object_new(GTK_TYPE_OVERLAY, "child", self->board, NULL));
    self->tray = bv_add(table, bv_row(8));
    bv_add(self->root, side_pane(self));
    return self;
}

void bv_lights_set_route(BvLights *lights, int from, int to, gboolean aims)
{
    lights->n_route = 2;
    lights->route[0] = from;
    lights->route[1] = to;
    lights->aims = aims;
}

void bv_lights_add_note(BvLights *lights, int hex, const char *text)
{
    if (lights->n_notes == BV_MAX_NOTES)
        return;
    lights->notes[lights->n_notes].hex = hex;
    g_strlcpy(lights->notes[lights->n_notes++].text, text, sizeof lights->notes[0].text);
}

static const char *effect_of(const BvLights *lights, int hex)
{
    static const char *const effects[BV_N_GLOWS] = {
        [BV_GLOW_SITE] = N_("Can be chosen"),
        [BV_GLOW_FIGHT] = N_("Can move here and still battle"),
        [BV_GLOW_READY] = N_("Can be picked"),
        [BV_GLOW_PICKED] = N_("Picked"),
        [BV_GLOW_TARGET] = N_("Can be attacked"),
        [BV_GLOW_HINT] = N_("Suggested"),
    };
    for (int glow = BV_N_GLOWS - 1; glow >= 0; glow--)
        if (effects[glow] != NULL && bv_hexes_has(lights->glows[glow], hex))
            return _(effects[glow]);
    return "";
}

void bv_battlefield_describe(BvBattlefield *self)
{
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        g_autofree char *text = self->hooks->hex_text(self->shown, self->viewer, hex);
        bv_board_view_describe(self->board, hex, text, effect_of(&self->lights, hex));
    }
}

static void take_view(BvBattlefield *self)
{
    g_clear_pointer(&self->shown, bv_position_free);
    self->shown = bv_position_view(self->replay->position, self->viewer);
    if (self->hooks->adjust != NULL)
        self->hooks->adjust(self->shown);
    bv_board_view_set_map(self->board, self->hooks->map(self->shown));
    bv_board_view_show_aprons(self->board, self->hooks->has_aprons != NULL &&
                                               self->hooks->has_aprons(self->shown));
    gtk_widget_queue_draw(GTK_WIDGET(self->board));
}

static BvLogLine line_of(const BvBattlefield *self, const BvEvent *event)
{
    const BvRules *rules = self->replay->position->rules;
    return (BvLogLine){rules, event, 0, bv_event_kind(rules, event)->tone};
}

/* The log stays on screen, so it tells no side's secrets. */
static gboolean is_public(const BvEvent *event)
{
    return bv_event_is_seen_by(event, BV_ONLOOKER);
}

static void rewrite_log(BvBattlefield *self)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(BvLogLine));
    self->n_trails = 0;
    for (guint i = 0; i < self->replay->shown; i++) {
        const BvFrame *frame = bv_replay_frame(self->replay, i);
        for (guint k = 0; k < frame->events->len; k++) {
            const BvLogLine line = line_of(self, &g_array_index(frame->events, BvEvent, k));
            self->hooks->trace(self, line.event);
            if (is_public(line.event))
                g_array_append_val(lines, line);
        }
        const BvLogLine note = {self->shown->rules, NULL, frame->take_backs, BV_TONE_CORRECTION};
        if (frame->take_backs > 0)
            g_array_append_val(lines, note);
    }
    const guint count = MIN(lines->len, LOG_LINES / 2);
    bv_clear(self->log);
    if (count > 0)
        bv_add_log_lines(self->log, &g_array_index(lines, BvLogLine, lines->len - count), count);
}

static void add_to_log(BvBattlefield *self, const BvEvent *event)
{
    const BvLogLine line = line_of(self, event);
    int count = 0;
    bv_add_log_lines(self->log, &line, 1);
    for (GtkWidget *at = gtk_widget_get_first_child(self->log); at != NULL;
         at = gtk_widget_get_next_sibling(at))
        count++;
    for (; count > LOG_LINES; count--)
        gtk_box_remove(GTK_BOX(self->log), gtk_widget_get_first_child(self->log));
}

void bv_battlefield_jump(BvBattlefield *self, guint frame)
{
    stop_ticking(self);
    self->beat = (BvBeat){0};
    self->in_frame = FALSE;
    self->n_dice = 0;
    bv_replay_seek(self->replay, frame);
    self->goal = self->replay->shown;
    take_view(self);
    rewrite_log(self);
    self->hooks->show_status(self);
}

void bv_battlefield_load(BvBattlefield *self, BvReplay *replay, int viewer)
{
    g_clear_pointer(&self->replay, bv_replay_free);
    self->replay = replay;
    self->viewer = viewer;
    bv_battlefield_jump(self, replay->shown);
}

void bv_battlefield_extend(BvBattlefield *self, BvReplay *replay, int viewer)
{
    const gboolean other_eyes = viewer != self->viewer;
    bv_replay_seek(replay, self->replay->shown);
    bv_replay_free(self->replay);
    self->replay = replay;
    self->viewer = viewer;
    if (other_eyes && self->in_frame) {
        bv_battlefield_jump(self, replay->shown);
    } else if (other_eyes) {
        take_view(self);
        self->hooks->show_status(self);
    }
}

static double pace_factor(void)
{
    static const double factors[] = {1.8, 1, 0.45, 0};
    return factors[bv_preferences()->pace];
}

static gboolean may_move(const BvBattlefield *self)
{
    gboolean enabled = TRUE;
    g_object_get(gtk_widget_get_settings(self->root), "gtk-enable-animations", &enabled, NULL);
    return enabled;
}

static void end_beat(BvBattlefield *self)
{
    self->hooks->end_beat(self);
    self->beat = (BvBeat){0};
}

static gboolean begin_event(BvBattlefield *self, const BvFrame *frame, const BvEvent *event)
{
    const gboolean own = self->live && frame->by == BV_BY_PERSON;
    self->hooks->trace(self, event);
    if (!is_public(event))
        return FALSE;
    add_to_log(self, event);
    self->beat = (BvBeat){0};
    self->hooks->begin_beat(self, event, !own);
    /* With reduced motion, each beat is a still, and one's own moves need none. */
    self->beat.time = may_move(self) ? 0 : 0.8;
    self->beat.seconds *=
        own && !may_move(self) && self->beat.kind != BV_BEAT_DICE ? 0 : pace_factor();
    if (self->beat.seconds == 0) {
        end_beat(self);
        return FALSE;
    }
    if (self->beat.n_hexes > 0)
        bv_board_view_reveal(self->board, self->beat.hexes[self->beat.n_hexes - 1]);
    g_autofree char *text = bv_event_tell(self->shown->rules, event);
    if (self->told != NULL)
        self->told(text, self->data);
    return TRUE;
}

/* FALSE once the goal is reached. */
static gboolean next_beat(BvBattlefield *self)
{
    while (self->in_frame || self->replay->shown < self->goal) {
        if (!self->in_frame) {
            bv_replay_seek(self->replay, self->replay->shown + 1);
            self->in_frame = TRUE;
            self->event = 0;
        }
        const BvFrame *frame = bv_replay_frame(self->replay, self->replay->shown - 1);
        while (self->event < frame->events->len)
            if (begin_event(self, frame, &g_array_index(frame->events, BvEvent, self->event++)))
                return TRUE;
        self->in_frame = FALSE;
        take_view(self);
        self->hooks->show_status(self);
    }
    self->n_dice = 0;
    return FALSE;
}

static gboolean on_tick(GtkWidget *board, GdkFrameClock *clock, void *data)
{
    BvBattlefield *self = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (self->began == 0)
        self->began = now;
    const double seconds = (double)(now - self->began) / G_USEC_PER_SEC;
    if (seconds < self->beat.seconds) {
        self->frames_drawn++;
        if (may_move(self) && self->beat.kind != BV_BEAT_PAUSE) {
            self->beat.time = seconds / self->beat.seconds;
            gtk_widget_queue_draw(board);
        }
        return G_SOURCE_CONTINUE;
    }
    if (self->beat.kind == BV_BEAT_SLIDE)
        g_debug("slide: %u frames in %.0f ms", self->frames_drawn, seconds * 1000);
    end_beat(self);
    self->began = 0;
    self->frames_drawn = 0;
    gtk_widget_queue_draw(board);
    if (next_beat(self))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    self->rested(self->data);
    return G_SOURCE_REMOVE;
}

gboolean bv_battlefield_play(BvBattlefield *self, guint frame)
{
    if (frame == self->replay->shown && !self->in_frame)
        return FALSE;
    if (pace_factor() == 0 || !gtk_widget_get_mapped(self->root) || frame < self->replay->shown) {
        bv_battlefield_jump(self, frame);
        return FALSE;
    }
    self->goal = MIN(frame, self->replay->frames->len);
    if (self->ticker == 0 && next_beat(self)) {
        self->began = 0;
        self->frames_drawn = 0;
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self->board), on_tick, self, NULL);
        gtk_widget_queue_draw(GTK_WIDGET(self->board));
    }
    return self->ticker != 0;
}
