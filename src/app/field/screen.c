#include "app/field/screen.h"

#include "app/field/buttons.h"
#include "app/field/hint.h"
#include "app/field/tray.h"

#define LONGEST_SHOW 150 /* frames; more is a stretch that was handed to the computer */

static void skip(BvFightScreen *self, int value)
{
    bv_reel_jump(&self->field->reel, self->field->reel.goal);
    bv_session_announce(self->session);
}

/* Whether all that is still to be shown is the player's own move. */
static gboolean shows_own_move(const BvBattlefield *field)
{
    return field->reel.replay->shown == field->reel.goal && field->beat.kind == BV_BEAT_SLIDE &&
           bv_replay_frame(field->reel.replay, field->reel.goal - 1)->by == BV_BY_PERSON;
}

static void settle(BvFightScreen *self);

/* A quick player's next click is not lost to the last move's slide. */
static void on_chosen(int hex, BvPoint point, void *data)
{
    BvFightScreen *self = data;
    if (!bv_session_is_shown(self->session))
        return;
    if (bv_battlefield_is_playing(self->field)) {
        const gboolean counts = shows_own_move(self->field) && !self->hinted;
        skip(self, 0);
        if (!counts)
            return;
        settle(self);
    }
    if (self->actor != BV_NONE)
        self->hooks->choose(self, hex, point);
    else if (self->dice_entry != NULL) /* typing still goes to the dice */
        gtk_widget_child_focus(self->dice_entry, GTK_DIR_TAB_FORWARD);
}

void bv_fight_refuse(BvFightScreen *self, const char *reason)
{
    bv_prompt_refuse(self->prompt, reason);
}

void bv_fight_act(BvFightScreen *self, const BvAction *action)
{
    g_autoptr(GError) error = NULL;
    if (!bv_session_act(self->session, action, &error))
        bv_fight_refuse(self, error->message);
}

void bv_fight_reset(BvFightScreen *self)
{
    bv_fight_end_hint(self);
    self->hooks->reset(self);
}

static void on_pointed(int hex, void *data)
{
    BvFightScreen *self = data;
    self->acted_on = BV_NONE;
    bv_prompt_restore(self->prompt);
    if (!bv_session_is_shown(self->session) || bv_battlefield_is_playing(self->field))
        return;
    self->hooks->light(self);
    self->hooks->fill_detail(self);
}

static void on_cancelled(void *data)
{
    BvFightScreen *self = data;
    if (bv_battlefield_is_playing(self->field))
        skip(self, 0);
    else if (self->actor != BV_NONE && bv_session_is_shown(self->session))
        self->hooks->cancel(self);
    else
        bv_fight_end_hint(self);
}

/* While the board is playing, the tray and the detail follow it, and ask nothing. */
static void show_in_passing(BvFightScreen *self)
{
    self->told = self->hooks->tray_state(self);
    if (self->hooks->coach != NULL)
        self->hooks->coach(self, NULL);
    bv_fight_fill_tray(self, &(BvStage){self->session});
    self->hooks->fill_detail(self);
}

static void on_told(const char *text, void *data)
{
    BvFightScreen *self = data;
    gtk_label_set_text(self->prompt, text);
    bv_stage_show_standing(self->title, self->session, self->field->shown);
    if (bv_battlefield_is_playing(self->field) && self->told != self->hooks->tray_state(self))
        show_in_passing(self);
}

static void on_rested(void *data)
{
    bv_session_announce(((BvFightScreen *)data)->session);
}

void bv_fight_show_hex(BvFightScreen *self, int hex)
{
    gtk_widget_grab_focus(bv_board_view_set_cursor(self->field->board, hex));
    bv_board_view_point(self->field->board, hex);
}

/* Targets come first, and then places to go. Once it has aimed, supports come before the target. */
static void next_hex(BvFightScreen *self)
{
    const gboolean aimed = self->hooks->has_aimed != NULL && self->hooks->has_aimed(self);
    const BvGlow kinds[] = {aimed ? BV_GLOW_READY : BV_GLOW_TARGET,
                            aimed ? BV_GLOW_TARGET : BV_GLOW_FIGHT, BV_GLOW_SITE, BV_GLOW_READY};
    const BvHexes *glows = self->field->lights.glows;
    int hexes[BV_N_HEXES];
    int count = 0;
    int next = 0;
    BvHexes listed = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds) && (i + 1 < G_N_ELEMENTS(kinds) || count == 0); i++) {
        BV_EACH_HEX (hex, glows[kinds[i]] & ~listed) {
            hexes[count++] = hex;
            next = hex == bv_board_view_pointed(self->field->board) ? count : next;
        }
        listed |= glows[kinds[i]];
    }
    if (count > 0)
        bv_fight_show_hex(self, hexes[next % count]);
}

static gboolean on_key(GtkWidget *root, GVariant *args, void *key)
{
    BvFightScreen *self = g_object_get_data(G_OBJECT(root), "bv-screen");
    if (GPOINTER_TO_UINT(key) == GDK_KEY_Escape)
        on_cancelled(self);
    else if (self->actor == BV_NONE || !bv_session_is_shown(self->session))
        return FALSE;
    else if (GPOINTER_TO_UINT(key) == GDK_KEY_m)
        next_hex(self);
    else
        self->hooks->next_piece(self, GPOINTER_TO_UINT(key) == GDK_KEY_n ? 1 : -1);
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
    const BvFightScreen *self = g_object_get_data(G_OBJECT(root), "bv-screen");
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
    BvFightScreen *self = data;
    bv_fight_end_hint(self);
    g_object_unref(self->session);
    g_free(self);
}

GtkWidget *bv_fight_build(const BvFightHooks *hooks, BvSession *session)
{
    static const guint keys[] = {GDK_KEY_Escape, GDK_KEY_n, GDK_KEY_p, GDK_KEY_m, 0};
    BvFightScreen *self = g_malloc0(hooks->size);
    BvBattlefield *field = bv_battlefield_new(hooks->field);
    self->hooks = hooks;
    self->session = g_object_ref(session);
    self->field = field;
    self->actor = BV_NONE;
    hooks->reset(self);
    field->reel.live = TRUE;
    field->input = (BvBoardHandlers){NULL, on_chosen, on_pointed, on_cancelled};
    field->reel.told = on_told;
    field->reel.rested = on_rested;
    field->data = field->reel.data = self;
    g_object_set_data_full(G_OBJECT(field->root), "bv-screen", self, free_screen);
    g_signal_connect(field->root, "realize", G_CALLBACK(on_realize), NULL);
    bv_set_keys(field->root, keys, on_key);
    return field->root;
}

/* Gives TRUE while there is still something to show. */
static gboolean catch_up(BvFightScreen *self)
{
    bv_battlefield_set_viewer(self->field, bv_session_viewer(self->session));
    return bv_reel_follow(
        &self->field->reel,
        bv_replay_new(&bv_session_match(self->session)->history, bv_session_play(self->session)),
        bv_session_was_resolved(self->session) ? 0 : LONGEST_SHOW);
}

/* Finds who may act. The selection lasts until the game changes. */
static void settle(BvFightScreen *self)
{
    const BvPosition *view = bv_fight_view(self);
    const int last_actor = self->actor;
    const gboolean decides =
        bv_position_ask(view).kind == BV_ASK_DECISION && !bv_session_curtain_is_down(self->session);
    self->actor = decides ? bv_session_actor(self->session) : BV_NONE;
    if (self->revision != bv_session_revision(self->session) || last_actor != self->actor)
        bv_fight_renew_hint(self);
    if (self->revision != bv_session_revision(self->session))
        self->acted_on = bv_board_view_pointed(self->field->board);
    self->revision = bv_session_revision(self->session);

    if (self->hooks->face != NULL)
        self->hooks->face(self);
}

static gboolean is_thinking(const BvFightScreen *self)
{
    return bv_session_work(self->session) == BV_WORK_THINKING;
}

/* Real dice and draws are asked for over the half of the board where the combat is not. */
static void ask_for_dice(BvFightScreen *self, BvStage *stage)
{
    const int hex = self->hooks->combat_hex(bv_fight_view(self));
    const gboolean low =
        hex == BV_NONE || bv_hex_rank(hex, bv_board_view_near(self->field->board)) <= 5;
    self->dice_entry = bv_position_ask(bv_fight_view(self)).kind == BV_ASK_ROLL
                           ? bv_dice_entry_new(stage)
                           : bv_fight_draw_entry(self, stage);
    gtk_widget_set_halign(self->dice_entry, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(self->dice_entry, low ? GTK_ALIGN_START : GTK_ALIGN_END);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->field->overlay), self->dice_entry);
}

void bv_fight_refresh(GtkWidget *widget, BvStage *stage)
{
    BvFightScreen *self = g_object_get_data(G_OBJECT(widget), "bv-screen");
    BvBattlefield *field = self->field;
    self->prompt = stage->label;
    self->title = stage->title;
    self->card_height = card_height_for(stage->buttons);
    stage->takes_focus = TRUE;
    if (self->dice_entry != NULL)
        gtk_overlay_remove_overlay(GTK_OVERLAY(field->overlay), g_steal_pointer(&self->dice_entry));

    if (catch_up(self)) {
        self->actor = BV_NONE;
        field->lights = (BvLights){.picked = BV_NONE};
        stage->telling = TRUE;
        g_free(stage->prompt);
        stage->prompt = g_strdup(gtk_label_get_text(self->prompt));
        bv_fight_command(bv_stage_add(stage, bv_button("flat", _("Skip"))), self, skip, 0);
        bv_stage_add_watching(stage, bv_battlefield_is_playing(field));
        show_in_passing(self);
        stage->focus = bv_board_view_set_cursor(field->board, BV_NONE);
        return;
    }
    settle(self);
    self->hooks->light(self);
    self->hooks->fill_detail(self);
    const BvQuestion question = bv_position_ask(bv_fight_view(self));
    if (bv_fight_is_over(self))
        bv_stage_add_closing(stage, &self->hooks->wording);
    else if (!is_thinking(self))
        self->hooks->add_buttons(self, stage);
    if (self->hinted)
        bv_fight_add_take_hint(self, stage);
    if (bv_question_is_chance(&question) && !bv_session_curtain_is_down(self->session))
        ask_for_dice(self, stage);
    bv_stage_add_watching(stage, bv_battlefield_is_playing(field));
    if (self->hooks->coach != NULL)
        self->hooks->coach(self, stage);
    bv_fight_fill_tray(self, stage);
    bv_battlefield_describe(field);
    const int cursor = self->hooks->cursor != NULL ? self->hooks->cursor(self) : BV_NONE;
    if (cursor != BV_NONE)
        bv_board_view_set_cursor(field->board, cursor);
    if (stage->focus == NULL)
        stage->focus = bv_board_view_set_cursor(field->board, BV_NONE);
}
