/* A miniatures battle played back from its history. */
#include "app/miniatures/screen.h"
#include "app/play/playback.h"
#include "games/miniatures/events.h"
#include "games/miniatures/text.h"

static int turn_of(const BvPosition *view)
{
    return bv_mini_phase(view) == BV_MINI_PHASE_SET_UP ? 0 : bv_mini(view)->turn;
}

static void on_pointed(void *data)
{
    BvMiniField *field = data;
    const gboolean shows = field->pointed != BV_NONE && !bv_reel_is_playing(&field->reel);
    field->lights = BV_MINI_NO_LIGHTS;
    bv_clear(field->detail);
    if (!shows) {
        bv_mini_add_last_throw(field->detail, field);
        return;
    }
    bv_mini_add_piece_card(field->detail, field->shown, field->pointed);
    if (bv_piece_is_unit(field->pointed))
        field->lights.ranges = field->pointed;
    else
        field->lights.command = field->pointed - BV_FIRST_GENERAL;
}

static void on_changed(void *data, gboolean resting)
{
    on_pointed(data);
    if (resting)
        bv_mini_field_describe(data);
}

GtkWidget *bv_mini_replay(BvSession *session, const BvPlay *play, gboolean playing)
{
    BvMiniField *field = bv_mini_field_new();
    const BvPlayback playback = {
        BV_MINI_EV_TURN, N_("Place in the battle"), bv_mini_standing_text, turn_of, on_changed,
        field,           play->parent != NULL};
    field->input.pointed = on_pointed;
    field->data = field;
    gtk_widget_set_visible(field->card, FALSE);
    bv_reel_load(&field->reel, bv_replay_new(&bv_session_match(session)->history, play));
    bv_add(field->tray, bv_playback_controls(&playback, &field->reel, playing));
    return field->root;
}
