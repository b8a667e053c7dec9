/* Shows the game's frames one by one, so that every move can be followed. */
#include "app/fort-or-fodder/screen.h"
#include "app/play/reel.h"
#include "games/fort-or-fodder/text.h"

#define LONGEST_TICK 0.1 /* seconds; a stall must not swallow a move */

static const BvEvent *event_at(const BvFrame *frame, guint index)
{
    return &g_array_index(frame->events, BvEvent, index);
}

static gboolean is_move(const BvEvent *event)
{
    return event->kind == BV_FORT_EV_PLACED || event->kind == BV_FORT_EV_ATTACKED ||
           event->kind == BV_FORT_EV_SKIPPED;
}

static gboolean is_news(const BvEvent *event)
{
    return event->kind == BV_FORT_EV_LOT || event->kind == BV_FORT_EV_NO_LUCK ||
           event->kind == BV_FORT_EV_END_GAME || event->kind == BV_FORT_EV_FELL ||
           event->kind == BV_FORT_EV_NO_WALL;
}

static const BvEvent *find(const BvFrame *frame, gboolean (*fits)(const BvEvent *event))
{
    for (guint i = 0; i < frame->events->len; i++)
        if (fits(event_at(frame, i)))
            return event_at(frame, i);
    return NULL;
}

static char *note_of(const BvRules *rules, const BvEvent *move)
{
    if (move->kind == BV_FORT_EV_SKIPPED)
        return g_strdup(_("Skipped"));
    if (move->kind == BV_FORT_EV_PLACED) {
        g_autofree char *cards = bv_fort_cards_text(move->args[1], move->args[2]);
        return g_strdup_printf(_("Placed %s"), cards);
    }
    g_autofree char *card = bv_fort_cards_text(move->args[6], 1);
    const char *enemy = bv_side_name(rules, move->args[4]);
    switch (bv_fort_result((int)CLAMP((gint64)move->args[2] * move->args[3], 0, G_MAXINT),
                           move->args[6])) {
    case BV_FORT_WINS:
        return g_strdup_printf(_("Beat %s of the %s"), card, enemy);
    case BV_FORT_TIES:
        return g_strdup_printf(_("Tied with %s of the %s"), card, enemy);
    case BV_FORT_LOSES:
        return g_strdup_printf(_("Lost to %s of the %s"), card, enemy);
    default:
        return g_strdup_printf(_("Broke %s of the %s"), card, enemy);
    }
}

/* Each side's last move, and any news, stay for one round of the table. */
static void recall(BvFortScreen *self)
{
    const BvRules *rules = self->view->rules;
    g_autoptr(GString) news = g_string_new(NULL);
    for (int side = 0; side < BV_MAX_SIDES; side++)
        g_clear_pointer(&self->notes[side], g_free);
    int moves = 0;
    for (guint i = self->replay->shown; i > 0 && moves < rules->n_sides; i--) {
        const BvFrame *frame = bv_replay_frame(self->replay, i - 1);
        const BvEvent *move = find(frame, is_move);
        moves += move != NULL;
        if (move != NULL && self->notes[move->args[0]] == NULL)
            self->notes[move->args[0]] = note_of(rules, move);
        for (guint k = news->len > 0 ? frame->events->len : 0; k < frame->events->len; k++) {
            /* Who goes first would mislead, once it is somebody else's turn. */
            if (!is_news(event_at(frame, k)) ||
                (event_at(frame, k)->kind == BV_FORT_EV_LOT && moves > 0))
                continue;
            g_autofree char *text = bv_event_tell(rules, event_at(frame, k));
            bv_text_add(news, " ", "%s", text);
        }
    }
    gtk_label_set_text(GTK_LABEL(self->news), news->str);
    gtk_widget_set_visible(self->news, news->len > 0);
}

static void arrive(BvFortScreen *self)
{
    g_clear_pointer(&self->next, bv_position_free);
    g_clear_pointer(&self->view, bv_position_free);
    self->view = bv_position_view(self->replay->position, self->viewer);
    recall(self);
    bv_fort_felt_update(self);
    bv_stage_show_standing(self->title, self->session, self->view);
}

char *bv_fort_story(const BvFortScreen *self)
{
    for (guint i = self->replay->shown; i > 0; i--) {
        const BvEvent *move = find(bv_replay_frame(self->replay, i - 1), is_move);
        if (move != NULL)
            return bv_event_tell(self->view->rules, move);
    }
    return g_strdup(_("Dealing the cards…"));
}

static void time_frame(BvFortScreen *self, const BvFrame *frame)
{
    const BvEvent *move = find(frame, is_move);
    const gboolean own = frame->by == BV_BY_PERSON;
    const gboolean attack = move != NULL && move->kind == BV_FORT_EV_ATTACKED;
    const gboolean in_a_run = bv_fort_step(self->view) == BV_FORT_AT_DEAL ||
                              bv_fort_step(self->view) == BV_FORT_AT_NEW_HAND;
    double *seconds = self->seconds;
    seconds[BV_FORT_STRIKE] = !attack ? 0 : own ? 0.7 : 1.3;
    seconds[BV_FORT_SLIDE] = in_a_run ? 0.1 : move == NULL || own ? 0.28 : 0.5;
    seconds[BV_FORT_HOLD] = find(frame, is_news) != NULL ? 1.1 : move != NULL && !own ? 0.45 : 0;
    if (!bv_may_move(self->felt) || (self->dropped && !attack))
        seconds[BV_FORT_SLIDE] = 0;
    /* Typed cards must not wait for each other. */
    const double pace = own && bv_fort_step(self->view) != BV_FORT_AT_PLAY ? 0 : bv_pace_factor();
    for (BvFortBeat beat = 0; beat < BV_FORT_AT_REST; beat++)
        seconds[beat] *= pace;
    /* The history of a loaded game may tell of piles that are not there. */
    if (attack && bv_fort_front_card(&self->layout, move->args[0], move->args[1]) != NULL &&
        bv_fort_front_card(&self->layout, move->args[4], move->args[5]) != NULL) {
        self->strikes = bv_fort_spot(move->args[0], move->args[1]);
        self->struck = bv_fort_spot(move->args[4], move->args[5]);
    } else {
        seconds[BV_FORT_STRIKE] = 0;
    }
    self->time = self->dropped && attack ? 0.28 : 0;
    self->dropped = FALSE;
}

static void begin_frame(BvFortScreen *self)
{
    time_frame(self, bv_replay_frame(self->replay, self->replay->shown));
    bv_replay_seek(self->replay, self->replay->shown + 1);
    self->next = bv_position_view(self->replay->position, self->viewer);
    self->beat = BV_FORT_STRIKE;
    bv_fort_felt_update(self);
    g_autofree char *story = bv_fort_story(self);
    gtk_label_set_text(self->prompt, story);
}

/* Goes on to the next beat that takes time. FALSE if there is none. */
static gboolean next_beat(BvFortScreen *self)
{
    do {
        self->time = 0;
        if (self->beat != BV_FORT_AT_REST) {
            self->beat++;
            if (self->beat == BV_FORT_HOLD)
                arrive(self);
        }
        if (self->beat == BV_FORT_AT_REST && self->replay->shown == self->replay->frames->len)
            return FALSE;
        if (self->beat == BV_FORT_AT_REST)
            begin_frame(self);
    } while (self->seconds[self->beat] == 0);
    return TRUE;
}

static gboolean on_tick(GtkWidget *felt, GdkFrameClock *clock, void *data)
{
    BvFortScreen *self = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double passed = self->ticked != 0 ? (double)(now - self->ticked) / G_USEC_PER_SEC : 0;
    self->ticked = now;
    self->time += MIN(passed, LONGEST_TICK) / self->seconds[self->beat];
    if (self->beat != BV_FORT_HOLD)
        gtk_widget_queue_draw(felt);
    if (self->time < 1 || next_beat(self))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    bv_session_announce(self->session);
    return G_SOURCE_REMOVE;
}

static void jump(BvFortScreen *self, guint frame)
{
    if (self->ticker != 0)
        gtk_widget_remove_tick_callback(self->felt, self->ticker);
    self->ticker = 0;
    self->beat = BV_FORT_AT_REST;
    bv_replay_seek(self->replay, frame);
    arrive(self);
}

void bv_fort_hurry(BvFortScreen *self)
{
    jump(self, G_MAXUINT);
    bv_session_announce(self->session);
}

void bv_fort_seat(BvFortScreen *self, int near)
{
    self->near = near;
    bv_fort_felt_update(self);
}

/* A game in which nobody has moved yet opens with its deal. */
static guint opening_frame(const BvReplay *replay)
{
    for (guint i = 0; i < replay->frames->len; i++)
        if (bv_replay_frame(replay, i)->by != BV_BY_PROGRAM)
            return G_MAXUINT;
    return 1;
}

gboolean bv_fort_follow(BvFortScreen *self)
{
    g_autoptr(BvReplay) earlier = self->replay;
    const int viewer = bv_session_viewer(self->session);
    const gboolean same_eyes = viewer == self->viewer;
    self->replay =
        bv_replay_new(&bv_session_match(self->session)->history, bv_session_play(self->session));
    self->viewer = viewer;
    self->near = viewer >= 0 ? viewer : self->near;
    if (earlier == NULL)
        jump(self, opening_frame(self->replay));
    else if (bv_pace_factor() == 0 || !bv_replay_continues(self->replay, earlier, earlier->shown))
        jump(self, G_MAXUINT);
    else if (self->ticker != 0 && same_eyes)
        bv_replay_seek(self->replay, earlier->shown);
    else
        jump(self, earlier->shown);
    if (self->ticker == 0 && next_beat(self)) {
        self->ticked = 0;
        self->ticker = gtk_widget_add_tick_callback(self->felt, on_tick, self, NULL);
    }
    return self->ticker != 0;
}
