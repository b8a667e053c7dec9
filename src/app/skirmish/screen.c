/* The Skirmish screen and its replay, as tables for app/field. */
#include "app/skirmish/screen.h"

#include "app/field/replay.h"
#include "app/play/screens.h"
#include "games/skirmish/events.h"

static gboolean is_setting_up(const BvPosition *position)
{
    return position->rules->game == &bv_skirmish_game && !bv_skirmish_has_begun(position);
}

static int combat_hex(const BvPosition *view)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    return skirmish->combat.target != BV_NONE ? skirmish->combat.target : skirmish->activation.hex;
}

/* The keyboard starts on the stack in hand, or on a hex that the step asks for. */
static int cursor(const BvFightScreen *base)
{
    const BvSkirmishScreen *self = (const BvSkirmishScreen *)base;
    const BvHexes sites = base->field->lights.glows[BV_GLOW_SITE];
    if (bv_sk_is_at(self, BV_SK_AT_ORDERS))
        return self->picked.target != BV_NONE ? self->picked.target : self->picked.hex;
    return (bv_sk_is_at(self, BV_SK_AT_RETREAT) || bv_sk_is_at(self, BV_SK_AT_STEP_OUT)) &&
                   sites != 0
               ? bv_hexes_first(sites)
               : BV_NONE;
}

static GtkWidget *build(BvSession *session)
{
    static const BvFightHooks hooks = {
        .size = sizeof(BvSkirmishScreen),
        .field = &bv_skirmish_hooks,
        .wording = {N_("Finish the Skirmish for Me…"), N_("Finish the Skirmish?"),
                    N_("Watch the Skirmish"), N_("Another Skirmish")},
        .concede = BV_NONE,
        .secret_draw = BV_NONE,
        .is_setting_up = is_setting_up,
        .combat_hex = combat_hex,
        .summary = bv_sk_summary,
        .reset = bv_sk_reset,
        .choose = bv_sk_choose,
        .cancel = bv_sk_cancel,
        .next_piece = bv_sk_next_stack,
        .show_hint = bv_sk_show_hint,
        .light = bv_sk_light,
        .fill_detail = bv_sk_fill_detail,
        .fill_tray = bv_sk_fill_tray,
        .tray_state = bv_sk_tray_state,
        .add_buttons = bv_sk_add_buttons,
        .cursor = cursor,
    };
    return bv_fight_build(&hooks, session);
}

static GtkWidget *replay(BvSession *session, const BvPlay *play, gboolean playing)
{
    static const BvPlaybackHooks hooks = {
        .field = &bv_skirmish_hooks,
        .turn_event = BV_SK_EV_TURN,
        .slider = N_("Place in the skirmish"),
        .standing_text = bv_skirmish_standing_text,
        .add_hex_card = bv_sk_add_hex_card,
        .add_losses = bv_sk_add_losses,
    };
    return bv_playback_new(&hooks, session, play, playing);
}

static GtkWidget *chronicle(BvSession *session)
{
    return replay(session, bv_session_match(session)->history.current, FALSE);
}

const BvScreen bv_skirmish_screen = {
    .game = &bv_skirmish_game,
    .wide = TRUE,
    .build = build,
    .refresh = bv_fight_refresh,
    .starting = {N_("Skirmish"), N_("Use a Scenario File…"), N_("Could Not Read the Scenario"),
                 N_("Start the Skirmish"), BV_CHOOSE_SCENARIO, BV_SEAT_RECRUIT},
    .chronicle = chronicle,
    .replay = replay,
    .umpire = bv_sk_umpire,
};
