/* The screen shows what has happened since it last looked, and then asks. */
#include "app/floor/screen.h"

#include "app/play/fight-buttons.h"

#define LONGEST_SHOW 200 /* frames; more is a stretch that was handed to the computer */

gboolean bv_floor_is_asking(const BvFloorScreen *self)
{
    return self->actor != BV_NONE && bv_session_is_shown(self->session) &&
           !bv_reel_is_playing(&self->field->reel);
}

gboolean bv_floor_skip(BvFloorScreen *self)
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

void bv_floor_hold(BvFloorScreen *self, int held)
{
    self->held = held;
    self->turn = 0;
    bv_session_announce(self->session);
}

static void on_skip(BvFloorScreen *self)
{
    bv_floor_skip(self);
}

static void on_told(const char *text, void *data)
{
    const BvFloorScreen *self = data;
    gtk_label_set_text(self->prompt,
                       self->field->beat.in_suspense ? _("The ball is in the air") : text);
    bv_stage_show_standing(self->title, self->session, self->field->shown);
}

static void on_rested(void *data)
{
    bv_session_announce(((BvFloorScreen *)data)->session);
}

static void free_screen(void *data)
{
    g_object_unref(((BvFloorScreen *)data)->session);
    g_free(data);
}

static GtkWidget *build(BvSession *session)
{
    BvFloorScreen *self = g_new0(BvFloorScreen, 1);
    BvFloorField *field = bv_floor_field_new();
    const BvXY size = bv_floor_size(bv_session_view(session)->rules);
    *self = (BvFloorScreen){g_object_ref(session), field, .actor = BV_NONE, .held = BV_NONE,
                            .cursor = {size.x / 2, size.y / 2}};
    field->underlay = bv_floor_draw_underlay;
    field->marks = bv_floor_draw_marks;
    field->data = field->reel.data = self;
    field->reel.live = TRUE;
    field->reel.told = on_told;
    field->reel.rested = on_rested;
    bv_floor_connect_input(self);
    g_object_set_data_full(G_OBJECT(field->root), "bv-screen", self, free_screen);
    return field->root;
}

/* The only unit that can be used is in hand at once. */
static void settle(BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    const gboolean changed = self->revision != bv_session_revision(self->session);
    self->actor =
        bv_position_ask(view).kind == BV_ASK_DECISION ? bv_session_actor(self->session) : BV_NONE;
    self->revision = bv_session_revision(self->session);
    if (!bv_floor_can_hold(self, self->held) || bv_floor(view)->n_furniture != self->n_furniture)
        self->held = BV_NONE;
    self->n_furniture = bv_floor(view)->n_furniture;
    int count = 0;
    int only = BV_NONE;
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++) {
        if (bv_floor_step(view) == BV_FLOOR_AT_TURN && bv_floor_can_hold(self, unit)) {
            only = unit;
            count++;
        }
    }
    if (count == 1)
        self->held = only;
    if (!changed)
        return;
    self->turn = 0;
    if (self->actor != BV_NONE && bv_floor_step(view) == BV_FLOOR_AT_THROW && !self->pointing)
        bv_floor_aim_at_nearest(self);
    else if (self->actor != BV_NONE && bv_floor_step(view) == BV_FLOOR_AT_THROW)
        self->field->focus = bv_ball_aim(view, bv_floor(view)->active, self->cursor);
    else if (self->held != BV_NONE && !self->pointing)
        self->field->focus = self->cursor = bv_floor_rect_of(view, self->held).centre;
}

static void show_in_passing(BvFloorScreen *self, BvStage *stage)
{
    self->actor = self->held = BV_NONE;
    stage->telling = TRUE;
    g_free(stage->prompt);
    stage->prompt = g_strdup(gtk_label_get_text(self->prompt));
    g_signal_connect_swapped(bv_stage_add(stage, bv_button("flat", _("Skip"))), "clicked",
                             G_CALLBACK(on_skip), self);
    bv_stage_add_watching(stage, TRUE);
    stage->focus = self->field->board;
}

static void show_card(BvFloorScreen *self, BvStage *stage)
{
    BvFloorField *field = self->field;
    const BvAsk asked = bv_position_ask(field->shown).kind;
    const gboolean north = field->focus.y > bv_floor_size(field->shown->rules).y / 2;
    self->has_card = asked == BV_ASK_NOTHING || asked == BV_ASK_ROLL;
    if (asked == BV_ASK_NOTHING) {
        bv_floor_field_set_card(field, bv_floor_result_card(field->shown), GTK_ALIGN_CENTER);
    } else if (asked == BV_ASK_ROLL) {
        GtkWidget *column = bv_column(4);
        if (field->fight.n_rolls == 1)
            bv_add(column, bv_floor_fight_card(field->shown, &field->fight));
        bv_add(column, bv_dice_entry_new(stage));
        bv_floor_field_set_card(field, column, north ? GTK_ALIGN_END : GTK_ALIGN_START);
    } else if (self->actor != BV_NONE) {
        bv_floor_field_set_card(field, NULL, GTK_ALIGN_START);
    }
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    static const BvFightWording wording = {N_("Finish the Game for Me…"), N_("Finish the Game?")};
    BvFloorScreen *self = g_object_get_data(G_OBJECT(widget), "bv-screen");
    BvFloorField *field = self->field;
    self->prompt = stage->label;
    self->title = stage->title;
    stage->takes_focus = TRUE;
    if (self->has_card)
        bv_floor_field_set_card(field, NULL, GTK_ALIGN_START);
    self->has_card = FALSE;
    bv_clear(field->tray);
    BvReplay *replay =
        bv_replay_new(&bv_session_match(self->session)->history, bv_session_play(self->session));
    if (bv_reel_follow(&field->reel, replay,
                       bv_session_was_resolved(self->session) ? 0 : LONGEST_SHOW)) {
        show_in_passing(self, stage);
        return;
    }
    settle(self);
    if (self->actor != BV_NONE)
        bv_stage_add_for_me(stage, &wording, TRUE);
    bv_floor_add_ending_buttons(stage);
    if (self->actor != BV_NONE)
        bv_floor_fill_tray(self, stage);
    show_card(self, stage);
    bv_stage_add_watching(stage, FALSE);
    if (stage->focus == NULL)
        stage->focus = field->board;
    bv_floor_field_redraw(field);
}

static GtkWidget *chronicle(BvSession *session)
{
    return bv_floor_replay(session, bv_session_match(session)->history.current, FALSE);
}

const BvScreen bv_floor_screen = {
    .game = &bv_floor_game,
    .wide = TRUE,
    .build = build,
    .refresh = refresh,
    .starting = {N_("Floor Game"), N_("Use a Set-up File…"), N_("Could Not Read the Set-up"),
                 N_("Play"), BV_CHOOSE_SCENARIO, BV_SEAT_RECRUIT, .venue = "play"},
    .emblem = bv_floor_emblem,
    .chronicle = chronicle,
    .replay = bv_floor_replay,
    .umpire = bv_floor_corrections_open,
};
