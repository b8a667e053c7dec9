#include "app/play/playback.h"

#include "app/play/stage.h"
#include "app/shell/preferences.h"

typedef struct {
    BvPlayback terms;
    BvReel *reel;
    GtkWidget *caption;
    GtkWidget *play;
    GtkRange *slider;
    gboolean running;
    gboolean moving_slider;
    guint pacer; /* with the instant speed, steps follow a clock */
} Player;

typedef gboolean (*Wanted)(const Player *self, const BvEvent *event);

static const BvReplay *replay_of(const Player *self)
{
    return self->reel->replay;
}

static const BvPosition *view_of(const Player *self)
{
    return self->reel->hooks->view(self->reel->owner);
}

static void report(const Player *self, gboolean resting)
{
    if (self->terms.changed != NULL)
        self->terms.changed(self->terms.data, resting);
}

static const BvEvent *event_of(const Player *self, guint frame, Wanted wanted)
{
    const GArray *events = bv_replay_frame(replay_of(self), frame - 1)->events;
    for (guint i = events->len; i-- > 0;)
        if (wanted(self, &g_array_index(events, BvEvent, i)))
            return &g_array_index(events, BvEvent, i);
    return NULL;
}

static gboolean is_public(const Player *self, const BvEvent *event)
{
    return bv_event_is_seen_by(event, BV_ONLOOKER);
}

static gboolean begins_turn(const Player *self, const BvEvent *event)
{
    return event->kind == self->terms.turn_event;
}

/* The nearest frame that way with such an event, or else the end. */
static guint find_frame(const Player *self, int step, Wanted wanted)
{
    const guint last = replay_of(self)->frames->len;
    guint frame = replay_of(self)->shown;
    do
        frame += (guint)step;
    while (frame > 1 && frame < last && event_of(self, frame, wanted) == NULL);
    return CLAMP(frame, 1, last);
}

static void show_controls(Player *self)
{
    const char *name = self->running ? _("Pause") : C_("replay", "Play");
    gtk_button_set_icon_name(GTK_BUTTON(self->play), self->running
                                                         ? "media-playback-pause-symbolic"
                                                         : "media-playback-start-symbolic");
    bv_name(self->play, "%s", name);
    self->moving_slider = TRUE;
    gtk_range_set_value(self->slider, replay_of(self)->shown);
    self->moving_slider = FALSE;
}

static void on_told(const char *text, void *data)
{
    Player *self = data;
    gtk_label_set_text(GTK_LABEL(self->caption), text);
    report(self, FALSE);
    show_controls(self);
}

static void on_rested(void *data)
{
    Player *self = data;
    const BvEvent *event = event_of(self, replay_of(self)->shown, is_public);
    const BvPosition *shown = view_of(self);
    g_autofree char *text = event != NULL && bv_position_ask(shown).kind != BV_ASK_NOTHING
                                ? bv_event_tell(shown->rules, event)
                                : self->terms.standing_text(shown);
    self->running &= replay_of(self)->shown < replay_of(self)->frames->len;
    on_told(text, self);
    report(self, TRUE);
}

static void go_to(Player *self, guint frame)
{
    self->running = FALSE;
    bv_reel_jump(self->reel, frame);
    on_rested(self);
}

static void play_to(Player *self, guint frame)
{
    report(self, FALSE);
    if (!bv_reel_play(self->reel, frame))
        on_rested(self);
}

static gboolean on_pace(void *data)
{
    Player *self = data;
    if (self->running && gtk_widget_get_mapped(self->play) && !bv_reel_is_playing(self->reel))
        play_to(self, bv_preferences()->pace == BV_PACE_INSTANT ? find_frame(self, 1, begins_turn)
                                                                : replay_of(self)->frames->len);
    return G_SOURCE_CONTINUE;
}

static void toggle_play(Player *self)
{
    const gboolean ended = replay_of(self)->shown == replay_of(self)->frames->len;
    const gboolean running = !self->running;
    go_to(self, running && ended ? 1 : replay_of(self)->shown);
    if (running && self->terms.turn(view_of(self)) == 0 && replay_of(self)->shown == 1)
        go_to(self, find_frame(self, 1, begins_turn));
    self->running = running;
    show_controls(self);
    on_pace(self);
}

static void turn_back(Player *self)
{
    go_to(self, find_frame(self, -1, begins_turn));
}

static void turn_on(Player *self)
{
    go_to(self, find_frame(self, 1, begins_turn));
}

static void step_back(Player *self)
{
    go_to(self, find_frame(self, -1, is_public));
}

static void step_on(Player *self)
{
    go_to(self, replay_of(self)->shown);
    play_to(self, find_frame(self, 1, is_public));
}

static void on_slid(Player *self)
{
    if (!self->moving_slider)
        go_to(self, (guint)gtk_range_get_value(self->slider));
}

static GtkWidget *add_control(Player *self, GtkWidget *row, const char *icon, const char *name,
                              gunichar key, void (*use)(Player *self))
{
    GtkWidget *button = bv_add(row, bv_icon_button(icon, name, key));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(use), self);
    return button;
}

static void add_controls(Player *self, GtkWidget *column)
{
    self->caption = bv_add(column, bv_line("bv-heading", " "));
    GtkWidget *row = bv_add(column, bv_row(8));
    if (self->terms.nested)
        bv_add(row, bv_command_button("page.end-replay", _("Close the Replay")));
    GtkWidget *buttons = bv_add(row, bv_centre(bv_style(bv_row(0), "linked")));
    add_control(self, buttons, "media-skip-backward-symbolic", _("Back a Turn"), '[', turn_back);
    add_control(self, buttons, "media-seek-backward-symbolic", _("Back a Step"), ',', step_back);
    self->play = add_control(self, buttons, "media-playback-start-symbolic", C_("replay", "Play"),
                             'k', toggle_play);
    add_control(self, buttons, "media-seek-forward-symbolic", _("Next Step"), '.', step_on);
    add_control(self, buttons, "media-skip-forward-symbolic", _("Next Turn"), ']', turn_on);
    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 1,
                                                 MAX(replay_of(self)->frames->len, 2), 1);
    self->slider = GTK_RANGE(bv_add(row, bv_expand(bv_name(slider, "%s", _(self->terms.slider)))));
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_slid), self);
}

static void free_player(void *data)
{
    g_source_remove(((Player *)data)->pacer);
    g_free(data);
}

GtkWidget *bv_playback_controls(const BvPlayback *playback, BvReel *reel, gboolean playing)
{
    Player *self = g_new0(Player, 1);
    GtkWidget *column = bv_expand(bv_style(bv_column(2), "bv-panel bv-status"));
    self->terms = *playback;
    self->reel = reel;
    self->pacer = g_timeout_add(700, on_pace, self);
    reel->told = on_told;
    reel->rested = on_rested;
    reel->data = self;
    g_object_set_data_full(G_OBJECT(column), "bv-player", self, free_player);
    add_controls(self, column);
    go_to(self, 1);
    turn_on(self);
    self->running = playing;
    show_controls(self);
    return column;
}
