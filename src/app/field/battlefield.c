#include "app/field/battlefield.h"

#include "app/field/compose.h"
#include "app/widgets/desk.h"

#define PANE_WIDTH 284

static void free_battlefield(void *data)
{
    BvBattlefield *self = data;
    g_clear_pointer(&self->reel.replay, bv_replay_free);
    g_clear_pointer(&self->shown, bv_position_free);
    g_clear_pointer(&self->lifted, bv_position_free);
    g_free(self);
}

static void on_chosen(int hex, BvPoint point, void *data)
{
    const BvBattlefield *self = data;
    if (self->input.chosen != NULL)
        self->input.chosen(hex, point, self->data);
}

static void on_pointed(int hex, void *data)
{
    const BvBattlefield *self = data;
    if (self->input.pointed != NULL && self->shown != NULL)
        self->input.pointed(hex, self->data);
}

static void on_cancelled(void *data)
{
    const BvBattlefield *self = data;
    if (self->input.cancelled != NULL)
        self->input.cancelled(self->data);
}

/* The board may outlive the rest by a moment, if it has the focus or the pointer. */
static void on_unrealize(BvBattlefield *self)
{
    bv_reel_stop(&self->reel);
    bv_board_view_set_handlers(self->board, NULL, NULL);
}

static void on_realize(BvBattlefield *self)
{
    static const BvBoardHandlers handlers = {bv_battlefield_compose, on_chosen, on_pointed,
                                             on_cancelled};
    bv_board_view_set_handlers(self->board, &handlers, self);
}

void bv_lights_set_route(BvLights *lights, int from, int to, gboolean aims)
{
    lights->n_route = 2;
    lights->route[0] = from;
    lights->route[1] = to;
    lights->aims = aims;
}

void bv_lights_add_note(BvLights *lights, int hex, const char *text)
{
    if (lights->n_notes == BV_MAX_NOTES)
        return;
    lights->notes[lights->n_notes].hex = hex;
    g_strlcpy(lights->notes[lights->n_notes++].text, text, sizeof lights->notes[0].text);
}

static const char *effect_of(const BvLights *lights, int hex)
{
    static const char *const effects[BV_N_GLOWS] = {
        [BV_GLOW_SITE] = N_("Can be chosen"),
        [BV_GLOW_FIGHT] = N_("Can move here and still battle"),
        [BV_GLOW_READY] = N_("Can be picked"),
        [BV_GLOW_PICKED] = N_("Picked"),
        [BV_GLOW_TARGET] = N_("Can be attacked"),
        [BV_GLOW_HINT] = N_("Suggested"),
    };
    for (int glow = BV_N_GLOWS - 1; glow >= 0; glow--)
        if (effects[glow] != NULL && bv_hexes_has(lights->glows[glow], hex))
            return _(effects[glow]);
    return "";
}

void bv_battlefield_describe(BvBattlefield *self)
{
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        g_autofree char *text = self->hooks->hex_text(self->shown, self->viewer, hex);
        bv_board_view_describe(self->board, hex, text, effect_of(&self->lights, hex));
    }
}

static void take_view(BvBattlefield *self)
{
    g_clear_pointer(&self->shown, bv_position_free);
    self->shown = bv_position_view(self->reel.replay->position, self->viewer);
    if (self->hooks->adjust != NULL)
        self->hooks->adjust(self->shown);
    bv_board_view_set_map(self->board, self->hooks->map(self->shown));
    bv_board_view_show_aprons(self->board, self->hooks->has_aprons != NULL &&
                                               self->hooks->has_aprons(self->shown));
    gtk_widget_queue_draw(GTK_WIDGET(self->board));
}

static const BvPosition *view_of(void *data)
{
    return ((BvBattlefield *)data)->shown;
}

static void trace(void *data, const BvEvent *event)
{
    BvBattlefield *self = data;
    if (event != NULL)
        self->hooks->trace(self, event);
    else
        self->n_trails = 0;
}

static double begin_beat(void *data, const BvEvent *event, gboolean own)
{
    BvBattlefield *self = data;
    const gboolean moves = bv_may_move(self->root);
    self->beat = (BvBeat){0};
    self->hooks->begin_beat(self, event, !own);
    /* With reduced motion, each beat is a still, and one's own moves need none. */
    self->beat.time = moves ? 0 : 0.8;
    self->beat.seconds *= own && !moves && self->beat.kind != BV_BEAT_DICE ? 0 : bv_pace_factor();
    if (self->beat.seconds > 0 && self->beat.n_hexes > 0)
        bv_board_view_reveal(self->board, self->beat.hexes[self->beat.n_hexes - 1]);
    return self->beat.seconds;
}

static void advance(void *data, double time)
{
    BvBattlefield *self = data;
    if (self->beat.kind == BV_BEAT_PAUSE)
        return;
    self->beat.time = time;
    gtk_widget_queue_draw(GTK_WIDGET(self->board));
}

static void end_beat(void *data)
{
    BvBattlefield *self = data;
    if (self->beat.kind == BV_BEAT_SLIDE && self->beat.seconds > 0)
        g_debug("slide: %u frames in %.0f ms", self->reel.frames_drawn, self->reel.elapsed * 1000);
    self->hooks->end_beat(self);
    self->beat = (BvBeat){0};
}

static void arrive(void *data, gboolean jumped)
{
    BvBattlefield *self = data;
    self->beat = (BvBeat){0};
    if (self->reel.replay->shown == self->reel.goal)
        self->n_dice = 0;
    take_view(self);
    self->hooks->show_status(self);
}

void bv_battlefield_set_viewer(BvBattlefield *self, int viewer)
{
    const gboolean other_eyes = viewer != self->viewer && self->reel.replay != NULL;
    self->viewer = viewer;
    if (other_eyes && self->reel.in_frame)
        bv_reel_jump(&self->reel, self->reel.replay->shown);
    else if (other_eyes)
        arrive(self, TRUE);
}

static GtkWidget *side_pane(BvBattlefield *self)
{
    GtkWidget *pane = bv_column(8);
    gtk_widget_set_size_request(pane, PANE_WIDTH, -1);
    gtk_widget_set_hexpand(pane, FALSE);
    self->status = bv_add(pane, bv_style(bv_column(2), "bv-panel bv-status"));
    self->detail = bv_style(bv_column(4), "bv-panel bv-detail");
    /* It is rebuilt as the pointer moves, which the toolkit cannot survive under the pointer. */
    gtk_widget_set_can_target(self->detail, FALSE);
    GtkWidget *desk = bv_add(pane, bv_desk_new(self->detail));
    gtk_widget_set_vexpand(desk, TRUE);
    self->reel.log = bv_desk_lines(desk);
    bv_add(pane, bv_view_tools_new(self->board, &self->overlays));
    return pane;
}

BvBattlefield *bv_battlefield_new(const BvBattlefieldHooks *hooks)
{
    static const BvReelHooks reel_hooks = {view_of, trace, begin_beat, advance, end_beat, arrive};
    BvBattlefield *self = g_new0(BvBattlefield, 1);
    self->hooks = hooks;
    self->lights.picked = BV_NONE;
    self->root = bv_style(bv_row(8), "bv-battle");
    g_object_set_data_full(G_OBJECT(self->root), "bv-battlefield", self, free_battlefield);
    self->board = bv_board_view_new();
    self->reel = (BvReel){&reel_hooks, self, GTK_WIDGET(self->board)};
    g_signal_connect_swapped(self->root, "realize", G_CALLBACK(on_realize), self);
    g_signal_connect_swapped(self->root, "unrealize", G_CALLBACK(on_unrealize), self);
    GtkWidget *table = bv_add(self->root, bv_expand(bv_column(2)));
    self->overlay = bv_add(table, g_object_new(GTK_TYPE_OVERLAY, "child", self->board, NULL));
    self->tray = bv_add(table, bv_row(8));
    bv_add(self->root, side_pane(self));
    return self;
}
