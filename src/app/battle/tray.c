/* Under the board: the hand, the pieces still to place, or the closing summary. */
#include <string.h>

#include "app/battle/screen.h"
#include "draw/board/cards.h"

#define CARD_ROOM 16 /* for a card to rise when it is picked */

typedef struct {
    const BvTheatre *theatre;
    int card; /* BV_NONE for a back */
    int colour;
} Face;

static void paint_card(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Face *face = data;
    cairo_scale(cr, canvas->height / BV_COMMAND_CARD_HEIGHT,
                canvas->height / BV_COMMAND_CARD_HEIGHT);
    if (face->card != BV_NONE)
        bv_draw_command_card(cr, face->theatre, face->card);
    else
        bv_draw_command_card_back(cr, face->colour);
}

static GtkWidget *card_picture(const BvBattleScreen *self, const char *name, int card, int side,
                               int height)
{
    const BvRules *rules = bv_screen_view(self)->rules;
    const Face face = {bv_theatre(rules), card, rules->sides[side].colour};
    const int width = (int)(height * BV_COMMAND_CARD_WIDTH / BV_COMMAND_CARD_HEIGHT) + 1;
    GtkWidget *picture =
        bv_picture_new(name, (BvPictureSize){width, height}, paint_card, &face, sizeof face);
    g_object_set_data_full(G_OBJECT(picture), "bv-rules", bv_rules_ref(rules),
                           (GDestroyNotify)bv_rules_unref);
    return picture;
}

static void pick_card(BvBattleScreen *self, int card)
{
    const int side = self->actor;
    const int verb = bv_screen_is_at(self, BV_AT_KEEP) ? BV_ACT_KEEP : BV_ACT_PLAY;
    if (side != BV_NONE && self->picked.card == card) {
        bv_request(self->field->root, self->session, &BV_ACTION(side, verb, card));
    } else if (side != BV_NONE) {
        self->picked.card = card;
        self->picked.hinted = FALSE;
        self->pointed_card = BV_NONE;
        bv_session_announce(self->session);
    }
}

static void point_at_card(BvBattleScreen *self, int card)
{
    if (card == self->pointed_card || !bv_session_is_shown(self->session) ||
        bv_battlefield_is_playing(self->field))
        return;
    self->pointed_card = card;
    bv_screen_light(self);
    bv_screen_fill_detail(self);
}

static void on_card_entered(GtkEventController *controller, double x, double y,
                            BvBattleScreen *self)
{
    point_at_card(self, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(controller), "bv-card")));
}

static void on_card_left(GtkEventController *controller, BvBattleScreen *self)
{
    if (gtk_widget_get_mapped(gtk_event_controller_get_widget(controller)))
        point_at_card(self, BV_NONE);
}

static GtkWidget *explains(GtkWidget *widget, BvBattleScreen *self, int card)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_object_set_data(G_OBJECT(motion), "bv-card", GINT_TO_POINTER(card));
    g_signal_connect(motion, "enter", G_CALLBACK(on_card_entered), self);
    g_signal_connect(motion, "leave", G_CALLBACK(on_card_left), self);
    gtk_widget_add_controller(widget, motion);
    return widget;
}

/* `key` is 0 for a card that cannot be picked now. */
static void add_card(BvBattleScreen *self, BvStage *stage, GtkWidget *row, BvBattleCard card,
                     int side, int key)
{
    const BvTheatre *theatre = bv_theatre(bv_screen_view(self)->rules);
    g_autofree char *name = g_strdup_printf(_("Card: %s"), bv_card_name(card));
    g_autofree char *text = bv_card_text(theatre->cards, card, theatre->edition);
    GtkWidget *picture =
        card_picture(self, key == 0 ? name : NULL, (int)card, side, self->card_height);
    if (key == 0) {
        bv_add(row, explains(bv_style(picture, "bv-held"), self, (int)card));
        return;
    }
    GtkWidget *button = bv_add(row, g_object_new(GTK_TYPE_BUTTON, "child", picture, NULL));
    const gboolean picked =
        self->picked.card == (int)card && g_object_get_data(G_OBJECT(row), "bv-picked") == NULL;
    bv_style(bv_name(button, "%s", name),
             picked ? "flat bv-piece bv-card bv-selected" : "flat bv-piece bv-card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
    if (picked)
        g_object_set_data(G_OBJECT(row), "bv-picked", button);
    if (key <= 9)
        bv_set_key(button, (gunichar)('0' + key));
    if (stage->focus == NULL)
        stage->focus = button;
    explains(bv_screen_command(button, self, pick_card, (int)card), self, (int)card);
}

static GtkWidget *add_group(GtkWidget *row, const char *caption)
{
    GtkWidget *label = bv_add(row, bv_label("bv-note", "%s", caption));
    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 7);
    gtk_label_set_xalign(GTK_LABEL(label), 1);
    gtk_label_set_justify(GTK_LABEL(label), GTK_JUSTIFY_RIGHT);
    gtk_widget_set_margin_start(label, 10);
    gtk_widget_set_size_request(label, 36, -1);
    gtk_widget_set_margin_end(label, 4);
    return row;
}

/* Cards lie as the board does: left, centre, right, and then the rest. */
static int card_rank(BvBattleCard card)
{
    return card < BV_RECON_IN_FORCE ? (int)card % BV_N_SECTIONS : BV_N_SECTIONS;
}

static void add_hand(BvBattleScreen *self, BvStage *stage, GtkWidget *row, const BvBattle *battle,
                     int side)
{
    const BvBattleSide *own = &battle->sides[side];
    const gboolean keeps = bv_screen_is_at(self, BV_AT_KEEP);
    BvPile hand = own->hand;
    int key = 0;
    for (int i = 0; keeps && i < 2; i++)
        hand.of[own->scouted[i]]--;
    for (int rank = 0; rank <= BV_N_SECTIONS; rank++)
        for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
            for (int copy = 0; copy < hand.of[card] && card_rank(card) == rank; copy++)
                add_card(self, stage, row, card, side,
                         bv_screen_is_at(self, BV_AT_PLAY) ? ++key : 0);
    if (keeps)
        add_group(row, _("Keep one"));
    for (int i = 0; keeps && i < 2; i++)
        add_card(self, stage, row, own->scouted[i], side, i + 1);
}

static void lift_curtain(BvBattleScreen *self, int side)
{
    bv_session_lift_curtain(self->session, side);
}

static void add_cards(BvBattleScreen *self, BvStage *stage, GtkWidget *row)
{
    const BvBattle *battle = bv_battle(self->field->shown);
    const int viewer = bv_session_viewer(self->session);
    const int mover = self->actor != BV_NONE ? self->actor : battle->turn.side;
    if (viewer >= 0)
        add_hand(self, stage, row, battle, viewer);
    for (int i = 0; viewer < 0 && mover != BV_NONE && i < battle->sides[mover].held; i++)
        bv_add(row,
               bv_style(card_picture(self, NULL, BV_NONE, mover, self->card_height), "bv-held"));
    if (viewer < 0 && self->actor != BV_NONE)
        bv_add(row, bv_screen_command(
                        bv_with_key(bv_button("flat", _("Look at the %s Hand"),
                                              bv_side_name(self->field->shown->rules, mover)),
                                    'v'),
                        self, lift_curtain, mover));
}

int bv_screen_card_in_play(const BvBattleScreen *self)
{
    const BvPosition *shown = self->field->shown;
    const BvBattle *battle = bv_battle(shown);
    return bv_battle_step(shown) > BV_AT_PLAY && bv_battle_step(shown) != BV_AT_OVER
               ? battle->sides[battle->turn.side].last_card
               : BV_NONE;
}

/* It has a place of its own, so that the hand stays where it is. */
static void add_card_in_play(BvBattleScreen *self, BvStage *stage)
{
    const int card = bv_screen_card_in_play(self);
    GtkWidget *place = bv_add(self->field->tray, bv_row(0));
    gtk_widget_set_size_request(place, self->card_height + 40, -1);
    if (card != BV_NONE)
        add_card(self, stage, add_group(place, _("In play")), card, 0, 0);
}

static void add_reserve_buttons(BvBattleScreen *self, GtkWidget *row)
{
    static const char *const labels[] = {N_("Wait on the Left"), N_("Wait in the Centre"),
                                         N_("Wait on the Right")};
    if (self->picked.piece == BV_NONE ||
        !bv_battle_may_wait(bv_screen_view(self), self->picked.piece))
        return;
    GtkWidget *column = bv_add(row, bv_centre(bv_column(2)));
    gtk_widget_set_margin_start(column, 8);
    for (BvSection section = 0; section < BV_N_SECTIONS; section++)
        bv_add(column,
               bv_bind_action(bv_button("bv-small", "%s", _(labels[section])), self->session,
                              &BV_ACTION(self->actor, BV_ACT_PLACE, self->picked.piece,
                                         BV_RESERVE + section)));
}

/* Pieces that are alike and still to place. */
typedef struct {
    int next;
    int count;
    gboolean picked;
} Lot;

static void add_lot(BvBattleScreen *self, GtkWidget *row, const Lot *lot, int key)
{
    const BvPosition *view = bv_screen_view(self);
    g_autofree char *name = bv_battle_piece_name(view, lot->next);
    GtkWidget *content = bv_column(0);
    bv_add(content,
           bv_piece_picture(view, BV_ALL_SEEING, lot->picked ? self->picked.piece : lot->next,
                            self->card_height * 7 / 10));
    const int own_name = bv_battle(view)->pieces[lot->next].unit.name;
    GtkWidget *caption =
        own_name != BV_NONE && lot->count == 1
            ? bv_line("bv-note", "%s", bv_theatre(view->rules)->names[own_name].text)
            : bv_line("bv-number", _("× %d"), lot->count);
    gtk_label_set_max_width_chars(GTK_LABEL(bv_add(content, bv_centre(caption))), 9);
    gtk_widget_set_valign(content, GTK_ALIGN_CENTER);
    gtk_widget_set_tooltip_text(content, name);
    if (!bv_screen_is_at(self, BV_AT_PLACE)) {
        bv_add(row, bv_name(bv_style(content, "bv-held"), "%s", name));
        return;
    }
    GtkWidget *button = bv_add(
        row, g_object_new(GTK_TYPE_BUTTON, "child", content, "valign", GTK_ALIGN_CENTER, NULL));
    bv_style(bv_name(button, _("Place %s"), name),
             lot->picked ? "flat bv-piece bv-card bv-selected" : "flat bv-piece bv-card");
    bv_screen_command(button, self, bv_screen_pick_piece, lot->next);
    if (key <= 9)
        bv_set_key(button, (gunichar)('0' + key));
}

static void add_unplaced(BvBattleScreen *self, GtkWidget *row, const BvBattle *battle, int side)
{
    int key = 0;
    for (int first = 0, end = 0; first < battle->n_pieces; first = end) {
        const BvUnit *kind = &battle->pieces[first].unit;
        Lot lot = {BV_NONE};
        for (; end < battle->n_pieces && memcmp(&battle->pieces[end].unit, kind, sizeof *kind) == 0;
             end++) {
            lot.count += kind->side == side && battle->pieces[end].where == BV_UNPLACED;
            lot.next = lot.next == BV_NONE && lot.count > 0 ? end : lot.next;
            lot.picked |= end == self->picked.piece && bv_screen_is_at(self, BV_AT_PLACE);
        }
        if (lot.count > 0)
            add_lot(self, row, &lot, ++key);
    }
    if (bv_screen_is_at(self, BV_AT_PLACE))
        add_reserve_buttons(self, row);
}

/* The board is for both to see, so the curtain hides only the hand. */
static void add_curtain(BvBattleScreen *self, BvStage *stage, GtkWidget *row)
{
    const BvPosition *view = bv_screen_view(self);
    const int side = bv_session_actor(self->session);
    const char *name = bv_side_name(view->rules, side);
    bv_add(row, bv_style(card_picture(self, NULL, BV_NONE, side, self->card_height), "bv-held"));
    GtkWidget *text = bv_add(row, bv_centre(bv_column(2)));
    gtk_widget_set_margin_start(text, 8);
    gtk_widget_set_margin_end(text, 8);
    bv_add(text, bv_line("bv-prompt", _("For %s eyes only"), name));
    bv_add(text, bv_line("bv-note", _("Hand over the screen, and look away.")));
    GtkWidget *lift = bv_battle_step(view) == BV_AT_PLACE
                          ? bv_button("suggested-action pill", _("Show the %s Pieces"), name)
                          : bv_button("suggested-action pill", _("Show the %s Hand"), name);
    stage->focus = bv_add(row, bv_screen_command(lift, self, lift_curtain, side));
}

GtkWidget *bv_screen_draw_entry(BvBattleScreen *self, BvStage *stage)
{
    const BvMatch *match = bv_session_match(self->session);
    const BvPosition *view = bv_screen_view(self);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_match_offer(match, BV_NONE, offers);
    if (bv_match_ask(match).verb == BV_ACT_DRAW) /* the true deck would tell the enemy's hand */
        bv_position_offer(view, BV_NONE, offers);
    GtkWidget *panel = bv_style(bv_column(6), "bv-panel");
    bv_add(panel, bv_label("bv-heading", _("What did you draw?")));
    GtkWidget *flow = bv_add(panel, bv_flow(4));
    for (const BvAction *draw = offers->actions; draw < offers->actions + offers->count; draw++) {
        g_autoptr(GString) label = g_string_new(NULL);
        bv_words_describe(bv_battle_game.verbs[draw->verb].signature.words[0], view->rules,
                          draw->args[0], label);
        bv_add(flow, bv_bind_request(bv_button("bv-small", "%s", label->str), self->session, draw));
    }
    bv_stage_add_main(stage, bv_command_button("game.for-me", _("Draw for Me")));
    return g_object_new(ADW_TYPE_CLAMP, "child", panel, "maximum-size", 640, NULL);
}

void bv_screen_fill_tray(BvBattleScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_screen_view(self);
    const gboolean resting = !bv_battlefield_is_playing(self->field);
    GtkWidget *row = bv_row(4);
    gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
    bv_clear(self->field->tray);
    gtk_widget_set_size_request(self->field->tray, -1, self->card_height + CARD_ROOM);
    GtkWidget *scroller = bv_add(self->field->tray, bv_expand(bv_scroller(row)));
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller), GTK_POLICY_AUTOMATIC,
                                   GTK_POLICY_EXTERNAL);
    if (resting && bv_battle_step(view) == BV_AT_OVER)
        bv_add(row, bv_style(bv_battle_summary(view), self->card_height > 100 ? "bv-roomy" : NULL));
    else if (resting && bv_session_curtain_is_down(self->session))
        add_curtain(self, stage, row);
    else if (bv_battle_step(self->field->shown) <= BV_AT_PICKS_DRAW)
        return;
    else if (bv_battle_step(self->field->shown) <= BV_AT_PLACE)
        add_unplaced(self, row, bv_battle(self->field->shown), bv_session_viewer(self->session));
    else
        add_cards(self, stage, row);
    if (bv_battle_step(self->field->shown) > BV_AT_PLACE &&
        bv_battle_step(self->field->shown) != BV_AT_OVER)
        add_card_in_play(self, stage);
}
