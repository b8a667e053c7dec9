#include "app/field/replay.h"

#include "app/play/playback.h"

typedef struct {
    const BvPlaybackHooks *hooks;
    BvBattlefield *field;
    int listed_turn; /* when the losses were last listed */
} Player;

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

static void on_changed(void *data, gboolean resting)
{
    Player *self = data;
    BvBattlefield *field = self->field;
    const int turn = field->hooks->turn(field->shown);
    field->lights.trails = resting;
    if (resting) {
        show_pointed(bv_board_view_pointed(field->board), self);
        bv_battlefield_describe(field);
    } else if (self->listed_turn != turn) {
        bv_clear(field->detail);
        self->hooks->add_losses(field->detail, field->shown);
    }
    self->listed_turn = turn;
}

GtkWidget *bv_playback_new(const BvPlaybackHooks *hooks, BvSession *session, const BvPlay *play,
                           gboolean playing)
{
    Player *self = g_new0(Player, 1);
    BvBattlefield *field = bv_battlefield_new(hooks->field);
    const int viewer = bv_session_viewer(session);
    const gboolean over = bv_position_ask(play->position).kind == BV_ASK_NOTHING;
    const BvPlayback playback = {hooks->turn_event,   hooks->slider, hooks->standing_text,
                                 hooks->field->turn,  on_changed,    self,
                                 play->parent != NULL};
    self->hooks = hooks;
    self->field = field;
    field->input.pointed = show_pointed;
    field->data = self;
    g_object_set_data_full(G_OBJECT(field->root), "bv-player", self, g_free);
    bv_battlefield_set_viewer(field, over ? BV_ALL_SEEING : viewer);
    bv_reel_load(&field->reel, bv_replay_new(&bv_session_match(session)->history, play));
    if (viewer >= 0 && hooks->near != NULL)
        bv_board_view_face(field->board, hooks->near(field->shown, viewer));
    bv_add(field->tray, bv_playback_controls(&playback, &field->reel, playing));
    return field->root;
}
