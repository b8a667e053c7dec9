/* The screen shows what has happened since it last looked, and then asks. */
#include "app/miniatures/screen.h"

#include "app/field/figures.h"
#include "app/play/screens.h"
#include "app/umpire/windows.h"
#include "games/miniatures/text.h"

#define LONGEST_SHOW 500 /* frames; more is a stretch that was handed to the computer */

gboolean bv_mini_skip(BvMiniScreen *self)
{
    BvReel *reel = &self->field->reel;
    if (!bv_reel_is_playing(reel))
        return FALSE;
    if (bv_session_is_shown(self->session)) {
        bv_reel_jump(reel, reel->goal);
        bv_session_announce(self->session);
    }
    return TRUE;
}

static void on_skip(BvMiniScreen *self)
{
    bv_mini_skip(self);
}

static void on_pointed(void *data)
{
    BvMiniScreen *self = data;
    if (!bv_session_is_shown(self->session) || bv_reel_is_playing(&self->field->reel))
        return;
    bv_mini_light(self);
    bv_mini_fill_detail(self);
}

static void on_told(const char *text, void *data)
{
    BvMiniScreen *self = data;
    gtk_label_set_text(self->prompt, text);
    bv_stage_show_standing(self->title, self->session, self->field->shown);
    bv_clear(self->field->detail);
    bv_mini_add_last_throw(self->field->detail, self->field);
}

static void on_rested(void *data)
{
    bv_session_announce(((BvMiniScreen *)data)->session);
}

static gboolean on_key(GtkWidget *root, GVariant *args, void *data)
{
    BvMiniScreen *self = g_object_get_data(G_OBJECT(root), "bv-screen");
    const guint key = GPOINTER_TO_UINT(data);
    if (key == GDK_KEY_Escape && !bv_mini_field_drop_ruler(self->field))
        bv_mini_cancel(self);
    else if (key == GDK_KEY_Escape || !bv_mini_is_asking(self))
        return key == GDK_KEY_Escape;
    else if (key == GDK_KEY_m)
        bv_mini_point_at_next_target(self);
    else
        bv_mini_pick_next(self, key == GDK_KEY_n ? 1 : -1);
    return TRUE;
}

static void free_screen(void *data)
{
    BvMiniScreen *self = data;
    bv_mini_plan_clear(&self->plan);
    bv_mini_plan_clear(&self->usual);
    g_object_unref(self->session);
    g_free(self);
}

static GtkWidget *build(BvSession *session)
{
    BvMiniScreen *self = g_new0(BvMiniScreen, 1);
    BvMiniField *field = bv_mini_field_new();
    self->session = g_object_ref(session);
    self->field = field;
    self->actor = BV_NONE;
    self->pick.lead = BV_NONE;
    field->input = (BvMiniInput){on_pointed,    bv_mini_choose, bv_mini_grab, bv_mini_drag,
                                 bv_mini_twist, bv_mini_cancel, bv_mini_steer};
    field->data = field->reel.data = self;
    field->reel.live = TRUE;
    field->reel.told = on_told;
    field->reel.rested = on_rested;
    g_object_set_data_full(G_OBJECT(field->root), "bv-screen", self, free_screen);
    bv_set_keys(field->root, (const guint[]){GDK_KEY_Escape, GDK_KEY_n, GDK_KEY_p, GDK_KEY_m, 0},
                on_key);
    return field->root;
}

/* Finds who may act. The pick lasts as long as the step. */
static void settle(BvMiniScreen *self)
{
    const BvPosition *view = bv_mini_view(self);
    const int actor =
        bv_position_ask(view).kind == BV_ASK_DECISION ? bv_session_actor(self->session) : BV_NONE;
    const gboolean same_step = actor == self->actor && bv_mini_step(view) == self->step &&
                               bv_mini(view)->turn == self->turn;
    self->actor = actor;
    self->step = bv_mini_step(view);
    self->turn = bv_mini(view)->turn;
    if (!same_step || self->revision != bv_session_revision(self->session))
        bv_mini_renew_pick(self, same_step);
    self->revision = bv_session_revision(self->session);
}

static char *summary_cell(const BvPosition *view, int side, int column)
{
    const BvMiniStrength strength = bv_mini_strength(view, side);
    const int figures[] = {strength.units, strength.routed, strength.weakened, strength.hills};
    return g_strdup_printf("%d", figures[column]);
}

static void add_summary(BvMiniScreen *self)
{
    static const char *const headings[] = {N_("Units"), N_("Routed"), N_("Weakened"), N_("Hills")};
    const BvPosition *view = bv_mini_view(self);
    GtkWidget *grid =
        bv_summary_grid(view, headings, 3 + (bv_mini(view)->n_hills > 0), summary_cell);
    gtk_widget_set_margin_top(grid, 4);
    bv_add(self->field->tray, bv_expand(bv_centre(grid)));
}

/* Real dice are asked for over the half of the table where the unit in hand is not. */
static void ask_for_dice(BvMiniScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_mini_view(self);
    const BvMiniLens lens = bv_table_view_lens(self->field->table);

    const gboolean low = !bv_mini_awaits_throw(self) ||
                         bv_lens_point(&lens, bv_mini_centre(view, bv_step(view)->count)).y >
                             gtk_widget_get_height(self->field->overlay) / 2.0;
    self->dice_entry = bv_dice_entry_new(stage);
    gtk_widget_set_halign(self->dice_entry, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(self->dice_entry, low ? GTK_ALIGN_START : GTK_ALIGN_END);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->field->overlay), self->dice_entry);
}

static void show_in_passing(BvMiniScreen *self, BvStage *stage)
{
    self->actor = BV_NONE;
    bv_mini_renew_pick(self, FALSE);
    bv_mini_fill_card(self);
    bv_mini_fill_detail(self);
    self->field->lights = BV_MINI_NO_LIGHTS;
    stage->telling = TRUE;
    g_free(stage->prompt);
    stage->prompt = g_strdup(gtk_label_get_text(self->prompt));
    g_signal_connect_swapped(bv_stage_add(stage, bv_button("flat", _("Skip"))), "clicked",
                             G_CALLBACK(on_skip), self);
    bv_stage_add_watching(stage, TRUE);
    stage->focus = bv_table_view_set_cursor(self->field->table, BV_NONE);
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    BvMiniScreen *self = g_object_get_data(G_OBJECT(widget), "bv-screen");
    BvMiniField *field = self->field;
    const BvQuestion question = bv_position_ask(bv_mini_view(self));
    self->prompt = stage->label;
    self->title = stage->title;
    stage->takes_focus = TRUE;
    if (self->dice_entry != NULL)
        gtk_overlay_remove_overlay(GTK_OVERLAY(field->overlay), g_steal_pointer(&self->dice_entry));
    bv_clear(field->tray);

    BvReplay *replay =
        bv_replay_new(&bv_session_match(self->session)->history, bv_session_play(self->session));
    if (bv_reel_follow(&field->reel, replay,
                       bv_session_was_resolved(self->session) ? 0 : LONGEST_SHOW)) {
        show_in_passing(self, stage);
        return;
    }
    settle(self);
    if (bv_session_work(self->session) != BV_WORK_THINKING)
        bv_mini_add_buttons(self, stage);
    if (question.kind == BV_ASK_ROLL)
        ask_for_dice(self, stage);
    if (question.kind == BV_ASK_NOTHING)
        add_summary(self);
    bv_stage_add_watching(stage, FALSE);
    bv_mini_fill_card(self);
    bv_mini_fill_detail(self);
    gtk_label_set_text(self->prompt, stage->prompt);
    bv_mini_light(self);
    g_free(stage->prompt); /* a refusal may stand in its place */
    stage->prompt = g_strdup(gtk_label_get_text(self->prompt));
    bv_mini_field_describe(field);
    if (stage->focus == NULL || self->pick.lead != BV_NONE)
        stage->focus = bv_table_view_set_cursor(field->table, BV_NONE);
}

static GtkWidget *chronicle(BvSession *session)
{
    return bv_mini_replay(session, bv_session_match(session)->history.current, FALSE);
}

const BvScreen bv_miniatures_screen = {
    .game = &bv_miniatures_game,
    .wide = TRUE,
    .build = build,
    .refresh = refresh,
    .starting = {N_("Miniatures"), N_("Use a Scenario File…"), N_("Could Not Read the Scenario"),
                 N_("Start the Battle"), BV_CHOOSE_SCENARIO, BV_SEAT_RECRUIT, .venue = "play",
                 .numbers = N_("House Numbers…"), .show_numbers = bv_mini_house_open},
    .chronicle = chronicle,
    .replay = bv_mini_replay,
    .umpire = bv_mini_corrections_open,
};
