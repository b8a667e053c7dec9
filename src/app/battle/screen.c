/* The Battle screen and its replay, as tables for app/field. */
#include "app/battle/screen.h"

#include "app/field/replay.h"
#include "app/play/screens.h"
#include "games/battle/events.h"

static gboolean is_setting_up(const BvPosition *position)
{
    return position->rules->game == &bv_battle_game && bv_battle_step(position) < BV_AT_DEAL;
}

static int combat_hex(const BvPosition *view)
{
    return bv_battle(view)->combat.parties[BV_DEFENDER].hex;
}

static BvBaseline baseline(const BvPosition *view, int side)
{
    return bv_battle_baseline(bv_battle(view), side);
}

static gboolean has_aimed(const BvFightScreen *base)
{
    const BvBattleScreen *self = (const BvBattleScreen *)base;
    return self->picked.hex != BV_NONE && bv_screen_is_ordering(self);
}

static int tray_state(const BvFightScreen *base)
{
    const BvBattleScreen *self = (const BvBattleScreen *)base;
    const BvBattle *battle = bv_battle(base->field->shown);
    int unplaced = 0;
    for (int i = 0; i < battle->n_pieces; i++)
        unplaced += battle->pieces[i].where == BV_UNPLACED;
    return unplaced * (BV_N_BATTLE_CARDS + 1) + bv_screen_card_in_play(self);
}

/* Between two people, the board faces the one whose turn it is. */
static void face(BvFightScreen *base)
{
    const BvPosition *view = bv_fight_view(base);
    const int viewer = bv_session_viewer(base->session);
    const BvSeat *seats = bv_session_match(base->session)->seats;
    const gboolean shared = seats[0] == BV_SEAT_PERSON && seats[1] == BV_SEAT_PERSON;
    const int near = shared && bv_battle_has_begun(view) ? bv_battle(view)->turn.side : viewer;
    if (near >= 0 && bv_battle(view)->south != BV_NONE)
        bv_board_view_face(base->field->board, baseline(view, near));
}

/* The keyboard starts on a way back. */
static int cursor(const BvFightScreen *base)
{
    const BvHexes sites = base->field->lights.glows[BV_GLOW_SITE];
    return bv_battle_step(bv_fight_view(base)) > BV_AT_COMBAT && sites != 0 ? bv_hexes_first(sites)
                                                                            : BV_NONE;
}

static GtkWidget *build(BvSession *session)
{
    static const BvFightHooks hooks = {
        .size = sizeof(BvBattleScreen),
        .field = &bv_battle_hooks,
        .wording = {N_("Finish the Battle for Me…"), N_("Finish the Battle?"),
                    N_("Watch the Battle"), N_("Another Battle")},
        .concede = BV_ACT_CONCEDE,
        .secret_draw = BV_ACT_DRAW, /* the true deck would tell the enemy's hand */
        .is_setting_up = is_setting_up,
        .combat_hex = combat_hex,
        .summary = bv_battle_summary,
        .reset = bv_screen_reset_selection,
        .choose = bv_screen_choose,
        .cancel = bv_screen_cancel,
        .next_piece = bv_screen_next_piece,
        .show_hint = bv_screen_show_hint,
        .has_aimed = has_aimed,
        .light = bv_screen_light,
        .fill_detail = bv_screen_fill_detail,
        .fill_tray = bv_screen_fill_tray,
        .tray_state = tray_state,
        .add_buttons = bv_screen_add_buttons,
        .coach = bv_screen_coach,
        .face = face,
        .cursor = cursor,
    };
    return bv_fight_build(&hooks, session);
}

static GtkWidget *replay(BvSession *session, const BvPlay *play, gboolean playing)
{
    static const BvPlaybackHooks hooks = {
        .field = &bv_battle_hooks,
        .turn_event = BV_NEWS_TURN,
        .slider = N_("Place in the battle"),
        .standing_text = bv_battle_standing_text,
        .add_hex_card = bv_add_hex_card,
        .add_losses = bv_add_casualty_list,
        .near = baseline,
    };
    return bv_playback_new(&hooks, session, play, playing);
}

static GtkWidget *chronicle(BvSession *session)
{
    return replay(session, bv_session_match(session)->history.current, FALSE);
}

const BvScreen bv_battle_screen = {
    .game = &bv_battle_game,
    .wide = TRUE,
    .build = build,
    .refresh = bv_fight_refresh,
    .starting = {N_("Single Battle"), N_("Use a Scenario File…"), N_("Could Not Read the Scenario"),
                 N_("Start the Battle"), BV_CHOOSE_SCENARIO, BV_SEAT_RECRUIT},
    .chronicle = chronicle,
    .replay = replay,
    .umpire = bv_battle_umpire,
};
