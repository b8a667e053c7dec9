/* Under the board: the hand, or the pieces still to place. */
#include <string.h>

#include "app/battle/screen.h"
#include "app/field/tray.h"
#include "kit/names.h"

static void pick_card(BvFightScreen *base, int card)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    const int side = base->actor;
    const int verb = bv_screen_is_at(self, BV_AT_KEEP) ? BV_ACT_KEEP : BV_ACT_PLAY;
    if (side != BV_NONE && self->picked.card == card) {
        bv_request(base->field->root, base->session, &BV_ACTION(side, verb, card));
    } else if (side != BV_NONE) {
        self->picked.card = card;
        bv_fight_end_hint(base);
        self->pointed_card = BV_NONE;
        bv_session_announce(base->session);
    }
}

static void point_at_card(BvBattleScreen *self, int card)
{
    if (card == self->pointed_card || !bv_session_is_shown(self->base.session) ||
        bv_battlefield_is_playing(self->base.field))
        return;
    self->pointed_card = card;
    bv_screen_light(&self->base);
    bv_screen_fill_detail(&self->base);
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
        bv_fight_card_picture(&self->base, key == 0 ? name : NULL, (int)card, side);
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
    if (self->coach.card == (int)card)
        stage->focus = bv_style(button, "bv-marked");
    if (key <= 9)
        bv_set_key(button, (gunichar)('0' + key));
    if (stage->focus == NULL)
        stage->focus = button;
    explains(bv_fight_command(button, &self->base, pick_card, (int)card), self, (int)card);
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
        bv_tray_add_group(row, _("Keep one"));
    for (int i = 0; keeps && i < 2; i++)
        add_card(self, stage, row, own->scouted[i], side, i + 1);
}

static void lift_curtain(BvFightScreen *base, int side)
{
    bv_session_lift_curtain(base->session, side);
}

static void add_cards(BvBattleScreen *self, BvStage *stage, GtkWidget *row)
{
    const BvBattle *battle = bv_battle(self->base.field->shown);
    const int viewer = bv_session_viewer(self->base.session);
    const int mover = self->base.actor != BV_NONE ? self->base.actor : battle->turn.side;
    if (viewer >= 0)
        add_hand(self, stage, row, battle, viewer);
    for (int i = 0; viewer < 0 && mover != BV_NONE && i < battle->sides[mover].held; i++)
        bv_add(row, bv_style(bv_fight_card_picture(&self->base, NULL, BV_NONE, mover), "bv-held"));
    if (viewer < 0 && self->base.actor != BV_NONE)
        bv_add(row, bv_fight_command(
                        bv_with_key(bv_button("flat", _("Look at the %s Hand"),
                                              bv_side_name(self->base.field->shown->rules, mover)),
                                    'v'),
                        &self->base, lift_curtain, mover));
}

int bv_screen_card_in_play(const BvBattleScreen *self)
{
    const BvPosition *shown = self->base.field->shown;
    const BvBattle *battle = bv_battle(shown);
    return bv_battle_step(shown) > BV_AT_PLAY && bv_battle_step(shown) != BV_AT_OVER
               ? battle->sides[battle->turn.side].last_card
               : BV_NONE;
}

static void add_card_in_play(BvBattleScreen *self, BvStage *stage)
{
    const int card = bv_screen_card_in_play(self);
    GtkWidget *place = bv_fight_add_card_place(&self->base);
    if (card != BV_NONE)
        add_card(self, stage, bv_tray_add_group(place, _("In play")), card, 0, 0);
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
               bv_bind_action(bv_button("bv-small", "%s", _(labels[section])), self->base.session,
                              &BV_ACTION(self->base.actor, BV_ACT_PLACE, self->picked.piece,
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
                            self->base.card_height * 7 / 10));
    const int own_name = bv_battle(view)->pieces[lot->next].unit.name;
    GtkWidget *caption =
        own_name != BV_NONE && lot->count == 1
            ? bv_line("bv-note", "%s",
                      bv_translate_name(bv_theatre(view->rules)->names[own_name].text))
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
    bv_fight_command(button, &self->base, bv_screen_pick_piece, lot->next);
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
    const int side = bv_session_actor(self->base.session);
    const char *name = bv_side_name(view->rules, side);
    bv_add(row, bv_style(bv_fight_card_picture(&self->base, NULL, BV_NONE, side), "bv-held"));
    GtkWidget *text = bv_add(row, bv_centre(bv_column(2)));
    gtk_widget_set_margin_start(text, 8);
    gtk_widget_set_margin_end(text, 8);
    bv_add(text, bv_line("bv-prompt", _("For %s eyes only"), name));
    bv_add(text, bv_line("bv-note", _("Hand over the screen, and look away.")));
    GtkWidget *lift = bv_battle_step(view) == BV_AT_PLACE
                          ? bv_button("suggested-action pill", _("Show the %s Pieces"), name)
                          : bv_button("suggested-action pill", _("Show the %s Hand"), name);
    stage->focus = bv_add(row, bv_fight_command(lift, &self->base, lift_curtain, side));
}

void bv_screen_fill_tray(BvFightScreen *base, BvStage *stage, GtkWidget *row)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    if (!bv_battlefield_is_playing(base->field) && bv_session_curtain_is_down(base->session))
        add_curtain(self, stage, row);
    else if (bv_battle_step(base->field->shown) <= BV_AT_PICKS_DRAW)
        return;
    else if (bv_battle_step(base->field->shown) <= BV_AT_PLACE)
        add_unplaced(self, row, bv_battle(base->field->shown), bv_session_viewer(base->session));
    else
        add_cards(self, stage, row);
    if (bv_battle_step(base->field->shown) > BV_AT_PLACE &&
        bv_battle_step(base->field->shown) != BV_AT_OVER)
        add_card_in_play(self, stage);
}
