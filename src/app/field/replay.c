#include "app/field/replay.h"

#include "app/preferences.h"
#include "app/stage.h"

typedef struct {
    const BvPlaybackHooks *hooks;
    BvBattlefield *field;
    GtkWidget *caption;
    GtkWidget *play;
    GtkRange *slider;
    gboolean running;
    gboolean moving_slider;
    int listed_turn; /* when the losses were last listed */
    guint pacer;     /* with the instant speed, steps follow a clock */
} Player;

typedef gboolean (*Wanted)(const Player *self, const BvEvent *event);

static const BvReplay *replay_of(const Player *self)
{
    return self->field->replay;
}

static int turn_of(const Player *self)
{
    return self->hooks->field->turn(self->field->shown);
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
    return event->kind == self->hooks->turn_event;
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

static void show_pointed(int hex, void *data)
{
    const Player *self = data;
    const BvBattlefield *field = self->field;
    if (bv_battlefield_is_playing(field))
        return;
    bv_clear(field->detail);
    if (hex != BV_NONE)
        self->hooks->add_hex_card(field->detail, field->shown, field->viewer, hex);
    else
        self->hooks->add_losses(field->detail, field->shown);
}

static void show_controls(Player *self)
{
    const char *name = self->running ? _("Pause") : _("Play");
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
    if (self->listed_turn != turn_of(self)) {
        bv_clear(self->field->detail);
        self->hooks->add_losses(self->field->detail, self->field->shown);
    }
    self->listed_turn = turn_of(self);
    show_controls(self);
}

static void on_rested(void *data)
{
    Player *self = data;
    const BvEvent *event = event_of(self, replay_of(self)->shown, is_public);
    const BvPosition *shown = self->field->shown;
    g_autofree char *text = event != NULL && bv_position_ask(shown).kind != BV_ASK_NOTHING
                                ? bv_event_tell(shown->rules, event)
                                : self->hooks->standing_text(shown);
    self->running &= replay_of(self)->shown < replay_of(self)->frames->len;
    self->field->lights.trails = TRUE;
    on_told(text, self);
    show_pointed(bv_board_view_pointed(self->field->board), self);
    bv_battlefield_describe(self->field);
}

static void go_to(Player *self, guint frame)
{
    self->running = FALSE;
    bv_battlefield_jump(self->field, frame);
    on_rested(self);
}

static void play_to(Player *self, guint frame)
{
    self->field->lights.trails = FALSE;
    if (!bv_battlefield_play(self->field, frame))
        on_rested(self);
}

static gboolean on_pace(void *data)
{
    Player *self = data;
    if (self->running && !bv_battlefield_is_playing(self->field) &&
        gtk_widget_get_mapped(self->play))
        play_to(self, bv_preferences()->pace == BV_PACE_INSTANT ? find_frame(self, 1, begins_turn)
                                                                : replay_of(self)->frames->len);
    return G_SOURCE_CONTINUE;
}

static void toggle_play(Player *self)
{
    const gboolean ended = replay_of(self)->shown == replay_of(self)->frames->len;
    const gboolean running = !self->running;
    go_to(self, running && ended ? 1 : replay_of(self)->shown);
    if (running && turn_of(self) == 0 && replay_of(self)->shown == 1)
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

static void add_controls(Player *self, gboolean nested)
{
    GtkWidget *column =
        bv_add(self->field->tray, bv_expand(bv_style(bv_column(2), "bv-panel bv-status")));
    self->caption = bv_add(column, bv_line("bv-heading", " "));
    GtkWidget *row = bv_add(column, bv_row(8));
    if (nested)
        bv_add(row, bv_command_button("page.end-replay", _("Close the Replay")));
    GtkWidget *buttons = bv_add(row, bv_centre(bv_style(bv_row(0), "linked")));
    add_control(self, buttons, "media-skip-backward-symbolic", _("Back a Turn"), '[', turn_back);
    add_control(self, buttons, "media-seek-backward-symbolic", _("Back a Step"), ',', step_back);
    self->play =
        add_control(self, buttons, "media-playback-start-symbolic", _("Play"), 'k', toggle_play);
    add_control(self, buttons, "media-seek-forward-symbolic", _("Next Step"), '.', step_on);
    add_control(self, buttons, "media-skip-forward-symbolic", _("Next Turn"), ']', turn_on);
    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 1,
                                                 MAX(replay_of(self)->frames->len, 2), 1);
    self->slider = GTK_RANGE(bv_add(row, bv_expand(bv_name(slider, "%s", _(self->hooks->slider)))));
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_slid), self);
}

static void free_player(void *data)
{
    g_source_remove(((Player *)data)->pacer);
    g_free(data);
}

GtkWidget *bv_playback_new(const BvPlaybackHooks *hooks, BvSession *session, const BvPlay *play,
                           gboolean playing)
{
    Player *self = g_new0(Player, 1);
    BvBattlefield *field = bv_battlefield_new(hooks->field);
    const int viewer = bv_session_viewer(session);
    const gboolean over = bv_position_ask(play->position).kind == BV_ASK_NOTHING;
    self->hooks = hooks;
    self->field = field;
    self->pacer = g_timeout_add(700, on_pace, self);
    field->input.pointed = show_pointed;
    field->told = on_told;
    field->rested = on_rested;
    field->data = self;
    g_object_set_data_full(G_OBJECT(field->root), "bv-player", self, free_player);
    bv_battlefield_load(field, bv_replay_new(&bv_session_match(session)->history, play),
                        over ? BV_ALL_SEEING : viewer);
    if (viewer >= 0 && hooks->near != NULL)
        bv_board_view_face(field->board, hooks->near(field->shown, viewer));
    add_controls(self, play->parent != NULL);
    go_to(self, 1);
    turn_on(self);
    self->running = playing;
    show_controls(self);
    return field->root;
}
