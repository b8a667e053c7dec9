/* The Battle screen: it shows what has happened since it last looked, and then asks. */
#include "app/battle/screen.h"

#include "app/screens.h"

#define BREATH_MS 350    /* between the turns of a battle that is only watched */
#define LONGEST_SHOW 150 /* frames; more is a stretch that was handed to the computer */

typedef struct {
    BvBattleScreen *screen;
    BvScreenCommand command;
    int value;
} Command;

static void on_command(GtkWidget *button, const Command *command)
{
    if (bv_session_is_shown(command->screen->session))
        command->command(command->screen, command->value);
}

GtkWidget *bv_screen_command(GtkWidget *button, BvBattleScreen *self, BvScreenCommand command,
                             int value)
{
    Command *data = g_new(Command, 1);
    *data = (Command){self, command, value};
    g_object_set_data_full(G_OBJECT(button), "bv-command", data, g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_command), data);
    return button;
}

static void skip(BvBattleScreen *self, int value)
{
    bv_battlefield_jump(self->field, self->field->goal);
    bv_session_announce(self->session);
}

/* Whether all that is still to be shown is the player's own move. */
static gboolean shows_own_move(const BvBattlefield *field)
{
    return field->replay->shown == field->goal && field->beat.kind == BV_BEAT_SLIDE &&
           bv_replay_frame(field->replay, field->goal - 1)->by == BV_BY_PERSON;
}

static void settle(BvBattleScreen *self);

/* A quick player's next click is not lost to the last move's slide. */
static void on_chosen(int hex, BvPoint point, void *data)
{
    BvBattleScreen *self = data;
    if (!bv_session_is_shown(self->session))
        return;
    if (bv_battlefield_is_playing(self->field)) {
        const gboolean counts = shows_own_move(self->field);
        skip(self, 0);
        if (!counts)
            return;
        settle(self);
    }
    if (self->actor != BV_NONE)
        bv_screen_choose(self, hex, point);
    else if (self->dice_entry != NULL) /* typing still goes to the dice */
        gtk_widget_child_focus(self->dice_entry, GTK_DIR_TAB_FORWARD);
}

void bv_screen_refuse(BvBattleScreen *self, const char *reason)
{
    if (self->question == NULL)
        self->question = g_strdup(gtk_label_get_text(self->prompt));
    gtk_label_set_text(self->prompt, reason);
    gtk_widget_add_css_class(GTK_WIDGET(self->prompt), "bv-impossible");
}

static void forget_refusal(BvBattleScreen *self)
{
    if (self->question == NULL)
        return;
    gtk_label_set_text(self->prompt, self->question);
    gtk_widget_remove_css_class(GTK_WIDGET(self->prompt), "bv-impossible");
    g_clear_pointer(&self->question, g_free);
}

static void on_pointed(int hex, void *data)
{
    BvBattleScreen *self = data;
    self->acted_on = BV_NONE;
    forget_refusal(self);
    if (!bv_session_is_shown(self->session) || bv_battlefield_is_playing(self->field))
        return;
    bv_screen_light(self);
    bv_screen_fill_detail(self);
}

static void on_cancelled(void *data)
{
    BvBattleScreen *self = data;
    if (bv_battlefield_is_playing(self->field))
        skip(self, 0);
    else if (self->actor != BV_NONE && bv_session_is_shown(self->session))
        bv_screen_cancel(self);
}

static int tray_state(const BvBattleScreen *self)
{
    const BvBattle *battle = bv_battle(self->field->shown);
    int unplaced = 0;
    for (int i = 0; i < battle->n_pieces; i++)
        unplaced += battle->pieces[i].where == BV_UNPLACED;
    return unplaced * (BV_N_BATTLE_CARDS + 1) + bv_screen_card_in_play(self);
}

/* While the board is playing, the tray and the detail follow it, and ask nothing. */
static void show_in_passing(BvBattleScreen *self)
{
    self->told = tray_state(self);
    bv_screen_fill_tray(self, &(BvStage){self->session});
    bv_screen_fill_detail(self);
}

static void on_told(const char *text, void *data)
{
    BvBattleScreen *self = data;
    gtk_label_set_text(self->prompt, text);
    if (bv_battlefield_is_playing(self->field) && self->told != tray_state(self))
        show_in_passing(self);
}

static void on_rested(void *data)
{
    bv_session_announce(((BvBattleScreen *)data)->session);
}

static gboolean on_key(GtkWidget *root, GVariant *args, void *key)
{
    BvBattleScreen *self = g_object_get_data(G_OBJECT(root), "bv-screen");
    if (GPOINTER_TO_UINT(key) == GDK_KEY_Escape)
        on_cancelled(self);
    else if (self->actor == BV_NONE || !bv_session_is_shown(self->session))
        return FALSE;
    else if (GPOINTER_TO_UINT(key) == GDK_KEY_m)
        bv_screen_next_hex(self);
    else
        bv_screen_next_piece(self, GPOINTER_TO_UINT(key) == GDK_KEY_n ? 1 : -1);
    return TRUE;
}

static int card_height_for(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    int width = 0;
    int height = 0;
    if (root == NULL)
        return 100;
    gtk_window_get_default_size(GTK_WINDOW(root), &width, &height);
    height = MAX(height, gtk_widget_get_height(GTK_WIDGET(root)));
    return 100 + 16 * ((height >= 840) + (height >= 1000));
}

static void on_window_resized(GtkWidget *root)
{
    const BvBattleScreen *self = g_object_get_data(G_OBJECT(root), "bv-screen");
    if (card_height_for(root) != self->card_height)
        bv_session_announce(self->session);
}

static void on_realize(GtkWidget *root)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(root));
    g_signal_connect_object(surface, "layout", G_CALLBACK(on_window_resized), root,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void free_screen(void *data)
{
    BvBattleScreen *self = data;
    g_clear_handle_id(&self->resumer, g_source_remove);
    g_object_unref(self->session);
    g_free(self->question);
    g_free(self);
}

static GtkWidget *build(BvSession *session)
{
    static const guint keys[] = {GDK_KEY_Escape, GDK_KEY_n, GDK_KEY_p, GDK_KEY_m};
    BvBattleScreen *self = g_new0(BvBattleScreen, 1);
    BvBattlefield *field = bv_battlefield_new();
    self->session = g_object_ref(session);
    self->field = field;
    self->actor = BV_NONE;
    self->pointed_card = BV_NONE;
    field->live = TRUE;
    field->input = (BvBoardHandlers){NULL, on_chosen, on_pointed, on_cancelled};
    field->told = on_told;
    field->rested = on_rested;
    field->data = self;
    g_object_set_data_full(G_OBJECT(field->root), "bv-screen", self, free_screen);
    g_signal_connect(field->root, "realize", G_CALLBACK(on_realize), NULL);

    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(shortcuts),
                                      GTK_SHORTCUT_SCOPE_MANAGED);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_keyval_trigger_new(keys[i], 0),
                             gtk_callback_action_new(on_key, GUINT_TO_POINTER(keys[i]), NULL)));
    gtk_widget_add_controller(field->root, shortcuts);
    return field->root;
}

/* Gives TRUE while there is still something to show. */
static gboolean catch_up(BvBattleScreen *self)
{
    BvBattlefield *field = self->field;
    const int viewer = bv_session_viewer(self->session);
    BvReplay *replay =
        bv_replay_new(&bv_session_match(self->session)->history, bv_session_play(self->session));
    const guint last = replay->shown;
    if (field->replay == NULL || !bv_replay_continues(replay, field->replay, field->goal) ||
        last - field->goal > LONGEST_SHOW || bv_session_was_resolved(self->session)) {
        bv_battlefield_load(field, replay, viewer);
        return FALSE;
    }
    const gboolean taken_back = bv_replay_frame(replay, field->goal - 1)->take_backs !=
                                bv_replay_frame(field->replay, field->goal - 1)->take_backs;
    bv_battlefield_extend(field, replay, viewer);
    if (taken_back)
        bv_battlefield_jump(field, field->goal);
    return bv_battlefield_play(field, last);
}

/* Finds who may act. The selection lasts until the game changes. */
static void settle(BvBattleScreen *self)
{
    const BvPosition *view = bv_screen_view(self);
    const int viewer = bv_session_viewer(self->session);
    const int last_actor = self->actor;
    const gboolean decides =
        bv_position_ask(view).kind == BV_ASK_DECISION && !bv_session_curtain_is_down(self->session);
    self->actor = decides ? bv_session_actor(self->session) : BV_NONE;
    if (self->revision != bv_session_revision(self->session) || last_actor != self->actor)
        bv_screen_reset_selection(self);
    if (self->revision != bv_session_revision(self->session))
        self->acted_on = bv_board_view_pointed(self->field->board);
    self->revision = bv_session_revision(self->session);

    /* Between two people, the board faces the one whose turn it is. */
    const BvSeat *seats = bv_session_match(self->session)->seats;
    const gboolean shared = seats[0] == BV_SEAT_PERSON && seats[1] == BV_SEAT_PERSON;
    const int near = shared && bv_battle_has_begun(view) ? bv_battle(view)->turn.side : viewer;
    if (near >= 0 && bv_battle(view)->south != BV_NONE)
        bv_board_view_face(self->field->board, bv_battle_baseline(bv_battle(view), near));
}

static gboolean resume(void *data)
{
    BvBattleScreen *self = data;
    self->resumer = 0;
    bv_session_go_on(self->session);
    return G_SOURCE_REMOVE;
}

static void go_on(BvBattleScreen *self, int value)
{
    bv_session_go_on(self->session);
}

static void pause_play(BvBattleScreen *self, int value)
{
    bv_session_pause(self->session);
}

/* For a battle that the computer fights against itself. */
static void add_watching(BvBattleScreen *self, BvStage *stage)
{
    const gboolean resting = !bv_battlefield_is_playing(self->field);
    if (!bv_session_is_waiting(self->session))
        return;
    if (bv_session_is_paused(self->session) && resting)
        bv_screen_command(bv_stage_add_main(stage, bv_button(NULL, _("Go On"))), self, go_on, 0);
    else if (!bv_session_is_paused(self->session))
        bv_screen_command(bv_stage_add(stage, bv_with_key(bv_button(NULL, _("Pause")), 'k')), self,
                          pause_play, 0);
    if (!bv_session_is_paused(self->session) && resting)
        self->resumer = g_timeout_add(BREATH_MS, resume, self);
}

/* What a card with several kinds of order has left of each. */
static void add_orders_left(const BvBattleScreen *self, BvStage *stage)
{
    const BvTurn *turn = &bv_battle(bv_screen_view(self))->turn;
    const gboolean by_arm = turn->card == BV_ELAN || bv_screen_is_at(self, BV_AT_RALLY);
    const gboolean by_section = bv_turn_is_by_section(turn) && turn->card >= BV_RECON_IN_FORCE;
    g_autoptr(GString) list = g_string_new(NULL);
    if ((!by_arm && !by_section) ||
        (!bv_screen_is_at(self, BV_AT_ORDERS) && !bv_screen_is_at(self, BV_AT_RALLY)))
        return;
    for (int i = 0; i <= BV_ANY_ARM; i++) {
        const int left =
            by_arm || i == BV_ANY_ARM ? turn->orders[i] : bv_turn_section_orders(turn, i);
        if (left > 0)
            bv_text_add(list, ", ", "%s %d",
                        i == BV_ANY_ARM
                            ? _("any")
                            : bv_words_label(by_arm ? &bv_arm_words : &bv_section_words, NULL, i),
                        left);
    }
    g_autofree char *prompt = stage->prompt;
    stage->prompt = g_strdup_printf(_("%s: %s"), prompt, list->str);
}

/* Real dice and draws are asked for over the half of the board where the combat is not. */
static void ask_for_dice(BvBattleScreen *self, BvStage *stage)
{
    const int hex = bv_battle(bv_screen_view(self))->combat.parties[BV_DEFENDER].hex;
    const gboolean low =
        hex == BV_NONE || bv_hex_rank(hex, bv_board_view_near(self->field->board)) <= 5;
    self->dice_entry = bv_position_ask(bv_screen_view(self)).kind == BV_ASK_ROLL
                           ? bv_dice_entry_new(stage)
                           : bv_screen_draw_entry(self, stage);
    gtk_widget_set_halign(self->dice_entry, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(self->dice_entry, low ? GTK_ALIGN_START : GTK_ALIGN_END);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->field->overlay), self->dice_entry);
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    BvBattleScreen *self = g_object_get_data(G_OBJECT(widget), "bv-screen");
    BvBattlefield *field = self->field;
    self->prompt = stage->label;
    forget_refusal(self);
    g_clear_handle_id(&self->resumer, g_source_remove);
    self->card_height = card_height_for(stage->buttons);
    stage->takes_focus = TRUE;
    if (self->dice_entry != NULL)
        gtk_overlay_remove_overlay(GTK_OVERLAY(field->overlay), g_steal_pointer(&self->dice_entry));

    if (catch_up(self)) {
        self->actor = BV_NONE;
        field->lights = (BvLights){.picked = BV_NONE};
        g_free(stage->prompt);
        stage->prompt = g_strdup(gtk_label_get_text(self->prompt));
        bv_screen_command(bv_stage_add(stage, bv_button("flat", _("Skip"))), self, skip, 0);
        add_watching(self, stage);
        show_in_passing(self);
        stage->focus = bv_board_view_set_cursor(field->board, BV_NONE);
        return;
    }
    settle(self);
    bv_screen_light(self);
    bv_screen_fill_detail(self);
    const BvQuestion question = bv_position_ask(bv_screen_view(self));
    bv_screen_add_buttons(self, stage);
    if (bv_question_is_chance(&question) && !bv_session_curtain_is_down(self->session))
        ask_for_dice(self, stage);
    add_orders_left(self, stage);
    add_watching(self, stage);
    bv_screen_fill_tray(self, stage);
    bv_battlefield_describe(field);
    const BvHexes ways_back =
        bv_battle_step(bv_screen_view(self)) > BV_AT_COMBAT ? field->lights.glows[BV_GLOW_SITE] : 0;
    if (ways_back != 0)
        bv_board_view_set_cursor(field->board, bv_hexes_first(ways_back));
    if (stage->focus == NULL)
        stage->focus = bv_board_view_set_cursor(field->board, BV_NONE);
}

static GtkWidget *chronicle(BvSession *session)
{
    return bv_battle_replay(session, bv_session_match(session)->history.current, FALSE);
}

const BvScreen bv_battle_screen = {
    .game = &bv_battle_game,
    .wide = TRUE,
    .build = build,
    .refresh = refresh,
    .starting = {N_("Single Battle"), N_("Use a Scenario File…"), N_("Could Not Read the Scenario"),
                 N_("Start the Battle"), BV_CHOOSE_SCENARIO, BV_SEAT_RECRUIT},
    .chronicle = chronicle,
    .replay = bv_battle_replay,
    .umpire = bv_battle_umpire,
};
