#include "app/play/reel.h"

#include "app/play/log-view.h"
#include "app/shell/preferences.h"

#define LOG_LINES 60

double bv_pace_factor(void)
{
    static const double factors[] = {1.8, 1, 0.45, 0};
    return factors[bv_preferences()->pace];
}

gboolean bv_may_move(GtkWidget *widget)
{
    gboolean enabled = TRUE;
    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &enabled, NULL);
    return enabled;
}

void bv_reel_stop(BvReel *self)
{
    if (self->ticker != 0)
        gtk_widget_remove_tick_callback(self->canvas, self->ticker);
    self->ticker = 0;
}

static BvLogLine line_of(const BvReel *self, const BvEvent *event)
{
    const BvRules *rules = self->replay->position->rules;
    return (BvLogLine){rules, event, 0, bv_event_kind(rules, event)->tone};
}

/* The log stays on screen, so it tells no side's secrets. */
static gboolean is_public(const BvEvent *event)
{
    return bv_event_is_seen_by(event, BV_ONLOOKER);
}

static void trace(const BvReel *self, const BvEvent *event)
{
    if (self->hooks->trace != NULL)
        self->hooks->trace(self->owner, event);
}

static void rewrite_log(BvReel *self)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(BvLogLine));
    trace(self, NULL);
    for (guint i = 0; i < self->replay->shown; i++) {
        const BvFrame *frame = bv_replay_frame(self->replay, i);
        for (guint k = 0; k < frame->events->len; k++) {
            const BvLogLine line = line_of(self, &g_array_index(frame->events, BvEvent, k));
            trace(self, line.event);
            if (is_public(line.event))
                g_array_append_val(lines, line);
        }
        const BvLogLine note = {self->replay->position->rules, NULL, frame->take_backs,
                                BV_TONE_CORRECTION};
        if (frame->take_backs > 0)
            g_array_append_val(lines, note);
    }
    const guint count = MIN(lines->len, LOG_LINES / 2);
    bv_clear(self->log);
    if (count > 0)
        bv_add_log_lines(self->log, &g_array_index(lines, BvLogLine, lines->len - count), count);
}

static void add_to_log(BvReel *self, const BvEvent *event)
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

void bv_reel_jump(BvReel *self, guint frame)
{
    bv_reel_stop(self);
    self->in_frame = FALSE;
    bv_replay_seek(self->replay, frame);
    self->goal = self->replay->shown;
    self->hooks->arrive(self->owner, TRUE);
    rewrite_log(self);
}

void bv_reel_load(BvReel *self, BvReplay *replay)
{
    g_clear_pointer(&self->replay, bv_replay_free);
    self->replay = replay;
    bv_reel_jump(self, replay->shown);
}

static gboolean begin_event(BvReel *self, const BvFrame *frame, const BvEvent *event)
{
    trace(self, event);
    if (!is_public(event))
        return FALSE;
    add_to_log(self, event);
    self->began = 0;
    self->elapsed = 0;
    self->frames_drawn = 0;
    self->seconds = self->hooks->begin(self->owner, event, self->live && frame->by == BV_BY_PERSON);
    if (self->seconds == 0) {
        self->hooks->end(self->owner);
        return FALSE;
    }
    g_autofree char *text = bv_event_tell(self->replay->position->rules, event);
    if (self->told != NULL)
        self->told(text, self->data);
    return TRUE;
}

/* FALSE once the goal is reached. */
static gboolean next_beat(BvReel *self)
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
        self->hooks->arrive(self->owner, FALSE);
    }
    return FALSE;
}

static gboolean on_tick(GtkWidget *canvas, GdkFrameClock *clock, void *data)
{
    BvReel *self = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (self->began == 0)
        self->began = now;
    self->elapsed = (double)(now - self->began) / G_USEC_PER_SEC;
    if (self->elapsed < self->seconds) {
        self->frames_drawn++;
        if (bv_may_move(canvas))
            self->hooks->advance(self->owner, self->elapsed / self->seconds);
        return G_SOURCE_CONTINUE;
    }
    self->hooks->end(self->owner);
    gtk_widget_queue_draw(canvas);
    if (next_beat(self))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    self->rested(self->data);
    return G_SOURCE_REMOVE;
}

gboolean bv_reel_play(BvReel *self, guint frame)
{
    if (frame == self->replay->shown && !self->in_frame)
        return FALSE;
    if (bv_pace_factor() == 0 || !gtk_widget_get_mapped(self->canvas) ||
        frame < self->replay->shown) {
        bv_reel_jump(self, frame);
        return FALSE;
    }
    self->goal = MIN(frame, self->replay->frames->len);
    if (self->ticker == 0 && next_beat(self)) {
        self->ticker = gtk_widget_add_tick_callback(self->canvas, on_tick, self, NULL);
        gtk_widget_queue_draw(self->canvas);
    }
    return self->ticker != 0;
}

gboolean bv_reel_follow(BvReel *self, BvReplay *replay, guint most)
{
    const guint last = replay->shown;
    if (self->replay == NULL || !bv_replay_continues(replay, self->replay, self->goal) ||
        last - self->goal > most) {
        bv_reel_load(self, replay);
        return FALSE;
    }
    const gboolean taken_back = bv_replay_frame(replay, self->goal - 1)->take_backs !=
                                bv_replay_frame(self->replay, self->goal - 1)->take_backs;
    bv_replay_seek(replay, self->replay->shown);
    bv_replay_free(self->replay);
    self->replay = replay;
    if (taken_back)
        bv_reel_jump(self, self->goal);
    return bv_reel_play(self, last);
}
