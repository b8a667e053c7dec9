#include "app/fort-or-fodder/screen.h"

#include "app/play/fight-buttons.h"
#include "app/play/screens.h"

static GtkWidget *build(BvSession *session)
{
    BvFortScreen *self = bv_fort_felt_new(session);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->felt, NULL);
    self->panel = bv_centre(bv_row(0));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->panel);
    g_object_set_data(G_OBJECT(overlay), "bv-screen", self);
    return overlay;
}

static void show_panel(BvFortScreen *self, GtkWidget *panel, GtkAlign where)
{
    gtk_widget_set_valign(self->panel, where);
    bv_add(self->panel, panel);
}

static GtkWidget *calls(GtkWidget *button, void (*use)(BvFortScreen *self), BvFortScreen *self)
{
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(use), self);
    return button;
}

/* They keep their places all through a game, so that no click meant for another skips a turn. */
static void add_turn_buttons(BvFortScreen *self, BvStage *stage)
{
    const gboolean asked = self->actor != BV_NONE;
    GtkWidget *hint = calls(bv_with_key(bv_button(NULL, _("Hint")), 'h'), bv_fort_hint, self);
    GtkWidget *skip = bv_with_key(bv_button(NULL, _("Skip My Turn")), 's');
    gtk_widget_set_sensitive(bv_stage_add(stage, hint), asked);
    gtk_widget_set_sensitive(bv_stage_add(stage, skip), asked);
    if (!asked)
        return;
    bv_bind_request(skip, self->session, &BV_ACTION(self->actor, BV_FORT_DO_SKIP));
    stage->focus = bv_fort_first_spot(self);
    if (bv_fort(self->view)->no_luck) {
        GtkWidget *button = bv_button("pill bv-big bv-notice", _("Take New Cards"));
        stage->focus =
            bv_bind_request(button, self->session, &BV_ACTION(self->actor, BV_FORT_DO_REDRAW));
        show_panel(self, button, GTK_ALIGN_CENTER);
    } else if (stage->focus == NULL) {
        stage->focus = bv_style(skip, "suggested-action");
    }
}

static void set_prompt(BvStage *stage, char *text)
{
    g_free(stage->prompt);
    stage->prompt = text;
}

static void ask(BvFortScreen *self, BvStage *stage)
{
    const BvQuestion question = bv_match_ask(bv_session_match(self->session));
    const int actor = bv_session_actor(self->session);
    stage->takes_focus = TRUE;
    if (question.kind == BV_ASK_NOTHING) {
        show_panel(self, bv_fort_ending(stage), GTK_ALIGN_END);
    } else if (bv_session_curtain_is_down(self->session) && actor != BV_NONE) {
        bv_fort_seat(self, actor);
        show_panel(self, bv_fort_curtain(stage), GTK_ALIGN_END);
    } else if (question.kind == BV_ASK_DRAW) {
        show_panel(self, bv_fort_draw_entry(stage), GTK_ALIGN_START);
    } else if (actor != BV_NONE) {
        self->actor = actor;
        set_prompt(stage, bv_fort_invitation(self));
    }
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    BvFortScreen *self = g_object_get_data(G_OBJECT(widget), "bv-screen");
    self->prompt = stage->label;
    self->title = stage->title;
    self->actor = self->picked = BV_NONE;
    self->dragging = FALSE;
    bv_clear(self->panel);
    g_set_weak_pointer(&self->counter, bv_stage_add(stage, bv_row(6)));
    stage->telling = bv_fort_follow(self);
    if (stage->telling) {
        set_prompt(stage, bv_fort_story(self));
        bv_stage_add(stage, calls(bv_button("flat", _("Hurry Up")), bv_fort_hurry, self));
    } else {
        ask(self, stage);
    }
    bv_stage_add(stage, bv_command_button("page.chronicle", _("How to Play")));
    if (bv_session_is_watched(self->session))
        bv_stage_add_watching(stage, stage->telling);
    else if (bv_fort_step(self->view) != BV_FORT_AT_OVER || stage->telling)
        add_turn_buttons(self, stage);
}

static void paint_emblem(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    cairo_scale(cr, canvas->width / 100, canvas->width / 100);
    cairo_translate(cr, 0, -17);
    bv_fort_draw_picture(cr, BV_FORT_WALL, 0xc23b32);
}

static GtkWidget *emblem(int size)
{
    return bv_picture_new(NULL, (BvPictureSize){size, size}, paint_emblem, NULL, 0);
}

const BvScreen bv_fort_screen = {
    .game = &bv_fort_game,
    .wide = TRUE,
    .build = build,
    .refresh = refresh,
    .starting = {N_("Fort or Fodder"), N_("Use a Deck File…"), N_("Could Not Read the Deck"),
                 N_("Deal the Cards"), BV_CHOOSE_SCENARIO, BV_SEAT_RECRUIT, .venue = "players"},
    .emblem = emblem,
    .chronicle = bv_fort_chronicle,
};
