/* The start of a turn: replacements, and the choice of a maneuver card. */
#include "app/campaign/panels.h"

typedef struct {
    BvSession *session;
    int side;
    int selected;
    GtkWidget *cards[BV_N_CARDS];
    GtkWidget *heading;
    GtkWidget *results[BV_N_CARDS]; /* by the enemy's card; NULL for one it does not hold */
    GtkWidget *edges[BV_N_CARDS];
    GtkWidget *play;
} Orders;

static const char *result_text(const BvCampaignRules *rules, const BvCell *cell, int side)
{
    if (cell->result == BV_RESULT_STANDARD)
        return cell->attacker == side ? _("Battle: you attack") : _("Battle: you defend");
    if (cell->result == BV_RESULT_MEETING)
        return _("Battle: a meeting");
    const BvSkirmishTable *table = &rules->skirmish_tables[cell->result - BV_RESULT_SKIRMISH_1];
    for (int i = 0; i < table->n_firsts; i++)
        if (table->firsts[i].n_seconds == 0)
            return _("A skirmish, or nothing");
    return _("A skirmish");
}

static const char *edge_text(const BvCell *cell, int side)
{
    if (cell->advantage == BV_NONE)
        return "";
    if (cell->advantage == side)
        return cell->level > 1 ? _("▲▲ Your double advantage") : _("▲ Your advantage");
    return cell->level > 1 ? _("▼▼ Their double advantage") : _("▼ Their advantage");
}

static void foretell(const Orders *self, int card)
{
    const BvCampaignRules *rules = bv_campaign_rules(bv_session_view(self->session)->rules);
    g_autofree char *heading = NULL;
    if (card == BV_NONE)
        heading = g_strdup(_("Point at a card to see what it would bring"));
    else if (card == BV_CARD_REST)
        heading = g_strdup_printf(_("Rest brings %d supply and your spent cards, and"),
                                  rules->numbers.rest_supply);
    else
        heading = g_strdup_printf(_("%s would bring"), bv_words_label(&bv_card_words, NULL, card));
    gtk_label_set_text(GTK_LABEL(self->heading), heading);

    for (BvCard enemy = 0; enemy < BV_N_CARDS; enemy++) {
        if (self->results[enemy] == NULL)
            continue;
        const BvCell *cell =
            card != BV_NONE ? bv_campaign_cell(rules, self->side, card, enemy) : NULL;
        const gboolean good = cell != NULL && cell->advantage == self->side;
        gtk_label_set_text(GTK_LABEL(self->results[enemy]),
                           cell != NULL ? result_text(rules, cell, self->side) : "");
        gtk_label_set_text(GTK_LABEL(self->edges[enemy]),
                           cell != NULL ? edge_text(cell, self->side) : "");
        gtk_widget_set_css_classes(self->edges[enemy],
                                   (const char *[]){"bv-prose", good ? "bv-good" : "bv-bad", NULL});
    }
}

static int card_of(const Orders *self, const GtkWidget *button)
{
    int card = 0;
    while (self->cards[card] != button)
        card++;
    return card;
}

static void on_point(GtkEventController *controller)
{
    GtkWidget *button = gtk_event_controller_get_widget(controller);
    const Orders *self = g_object_get_data(G_OBJECT(button), "bv-orders");
    foretell(self, card_of(self, button));
}

static void on_leave(GtkEventController *controller)
{
    GtkWidget *button = gtk_event_controller_get_widget(controller);
    const Orders *self = g_object_get_data(G_OBJECT(button), "bv-orders");
    if (gtk_widget_get_mapped(button) && self->selected != BV_NONE)
        foretell(self, self->selected);
}

static void on_play(GtkWidget *button, const Orders *self)
{
    bv_request(button, self->session, &BV_ACTION(self->side, BV_DO_PLAY, self->selected));
}

/* The first click picks a card up, and a second plays it. */
static void on_card(GtkWidget *button, Orders *self)
{
    const int card = card_of(self, button);
    const BvAction play = BV_ACTION(self->side, BV_DO_PLAY, card);
    if (card == self->selected ||
        bv_position_judge(bv_session_view(self->session), &play, NULL) == BV_REFUSED) {
        bv_request(button, self->session, &play);
        return;
    }
    if (self->selected != BV_NONE)
        gtk_widget_remove_css_class(self->cards[self->selected], "bv-selected");
    self->selected = card;
    bv_style(button, "bv-selected");
    foretell(self, card);

    g_autofree char *label =
        g_strdup_printf(_("Play %s"), bv_words_label(&bv_card_words, NULL, card));
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->play))), label);
    gtk_widget_set_sensitive(bv_name(self->play, "%s", label), TRUE);
    gtk_widget_grab_focus(self->play);
}

static GtkWidget *card_button(Orders *self, const BvPosition *view, BvCard card, gunichar key)
{
    const int held = bv_campaign(view)->sides[self->side].hand.of[card];
    GtkWidget *content = bv_column(0);
    GtkWidget *picture = bv_add(content, bv_card_picture(view->rules, self->side, card, 132, 56));
    if (held == 0) {
        gtk_widget_set_opacity(picture, 0.3);
        bv_add(content, bv_centre(bv_line("bv-note", C_("one card", "Spent"))));
    } else if (held > 1) {
        bv_add(content, bv_centre(bv_line("bv-note", _("%d in hand"), held)));
    }
    GtkWidget *button = self->cards[card] =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "valign", GTK_ALIGN_START, NULL);
    bv_name(bv_style(button, "flat bv-piece bv-card"),
            held > 0 ? _("Card: %s") : _("Spent card: %s"),
            bv_words_label(&bv_card_words, NULL, card));
    bv_set_key(button, key);
    g_object_set_data(G_OBJECT(button), "bv-orders", self);
    g_signal_connect(button, "clicked", G_CALLBACK(on_card), self);

    GtkEventController *controllers[] = {gtk_event_controller_motion_new(),
                                         gtk_event_controller_focus_new()};
    for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++) {
        g_signal_connect(controllers[i], "enter", G_CALLBACK(on_point), NULL);
        g_signal_connect(controllers[i], "leave", G_CALLBACK(on_leave), NULL);
        gtk_widget_add_controller(button, controllers[i]);
    }
    return button;
}

static GtkWidget *forecast_table(Orders *self, const BvPosition *view)
{
    const BvCards *enemy = &bv_campaign(view)->sides[bv_enemy(self->side)].hand;
    GtkWidget *panel = bv_style(bv_column(4), "bv-panel");
    self->heading = bv_add(panel, bv_line("bv-heading", " "));
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "row-spacing", 1, "column-spacing", 12, NULL);
    bv_add(panel, GTK_WIDGET(table));
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        if (enemy->of[card] == 0)
            continue;
        self->results[card] = bv_line("bv-prose", " ");
        self->edges[card] = bv_line("bv-prose", " ");
        gtk_widget_set_size_request(self->results[card], 140, -1);
        GtkWidget *const cells[] = {bv_line("bv-prose bv-faint", _("against %s"),
                                            bv_words_label(&bv_card_words, NULL, card)),
                                    self->results[card], self->edges[card]};
        for (int column = 0; column < (int)G_N_ELEMENTS(cells); column++)
            gtk_grid_attach(table, cells[column], column, (int)card, 1, 1);
    }
    return panel;
}

static char *reshaping_text(const BvRules *rules, const BvAction *action)
{
    g_autoptr(GString) parts = g_string_new(NULL);
    g_autofree char *first = bv_chit_label(rules, action->args[0]);
    if (action->verb == BV_DO_SPLIT) {
        for (int i = 1; i < action->n_args; i++)
            bv_text_add(parts, " + ", "%d", action->args[i]);
        return g_strdup_printf(_("Split into %s: %s"), parts->str, first);
    }
    for (int i = 0; i < action->n_args; i++)
        bv_text_add(parts, " + ", "%d", bv_chit_sp(action->args[i]));
    return g_strdup_printf(_("Merge %s: %s"), parts->str, first);
}

static GtkWidget *reshaping_button(BvSession *session, int side)
{
    const BvPosition *view = bv_session_view(session);
    g_autofree BvOffers *offers = g_new0(BvOffers, 1);
    bv_campaign_offer_reshaping(view, side, offers);

    GtkWidget *list = bv_column(2);
    GtkWidget *rule = bv_add(
        list, bv_label("bv-note bv-inset",
                       _("Picks are counted in chits, so larger chits make larger armies. But "
                         "each type needs twice as many 1s as 2s, and twice as many 2s as 4s.")));
    gtk_label_set_max_width_chars(GTK_LABEL(rule), 44);
    if (offers->count == 0)
        bv_add(list, bv_label("bv-inset", _("Nothing can be merged or split now.")));
    for (int i = 0; i < offers->count; i++) {
        g_autofree char *text = reshaping_text(view->rules, &offers->actions[i]);
        GtkWidget *button = bv_add(list, bv_bind_action(bv_button("flat bv-item", "%s", text),
                                                        session, &offers->actions[i]));
        gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 0);
    }
    GtkWidget *scroller = bv_scroller(list);
    g_object_set(scroller, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                 "max-content-height", 380, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL);
    return bv_name(g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Merge or Split"), "popover",
                                popover, "valign", GTK_ALIGN_CENTER, NULL),
                   _("Merge or Split"));
}

static void add_replacements(GtkWidget *column, BvSession *session, int side)
{
    const BvPosition *view = bv_session_view(session);
    g_autofree BvOffers *offers = g_new0(BvOffers, 1);
    bv_campaign_offer_replacements(view, side, offers);
    if (offers->count == 0)
        return;
    GtkWidget *row = bv_add(column, bv_style(bv_row(10), "bv-panel bv-tight"));
    GtkWidget *text = bv_add(row, bv_centre(bv_column(0)));
    bv_add(text, bv_line("bv-heading", _("Buy replacements first")));
    bv_add(text, bv_line("bv-note", _("%d supply each; you have %d"),
                         bv_campaign_rules(view->rules)->numbers.replacement_cost,
                         bv_campaign(view)->sides[side].supply));
    GtkWidget *flow = bv_add(row, bv_flow(0));
    for (int i = 0; i < offers->count; i++)
        bv_add(flow, bv_bind_action(bv_chit_button(GTK_TYPE_BUTTON, view->rules,
                                                   offers->actions[i].args[0], 1, _("Buy")),
                                    session, &offers->actions[i]));
}

GtkWidget *bv_orders_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const int side = bv_session_actor(stage->session);
    g_free(stage->prompt);
    stage->prompt = g_strdup_printf(bv_pool_living(view->rules, bv_campaign_pool(view, side)).sp > 0
                                        ? _("%s to choose a maneuver card")
                                        : _("%s to buy troops, having none left"),
                                    bv_side_name(view->rules, side));
    if (bv_session_curtain_is_down(stage->session))
        return bv_curtain_new(stage, bv_card_picture(view->rules, side, BV_NONE, 104, 0));

    GtkWidget *column = bv_column(6);
    Orders *self = g_new0(Orders, 1);
    *self = (Orders){stage->session, side, BV_NONE};
    g_object_set_data_full(G_OBJECT(column), "bv-orders", self, g_free);
    add_replacements(column, stage->session, side);

    GtkWidget *hand = bv_add(column, bv_row(0));
    gtk_box_set_homogeneous(GTK_BOX(hand), TRUE);
    const BvCards *full = bv_campaign_full_hand(bv_campaign_rules(view->rules), side);
    gunichar key = '1';
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        if (full->of[card] == 0)
            continue;
        bv_add(hand, card_button(self, view, card, key++));
        if (stage->focus == NULL && bv_campaign(view)->sides[side].hand.of[card] > 0)
            stage->focus = self->cards[card];
    }
    bv_add(column, forecast_table(self, view));
    foretell(self, BV_NONE);

    bv_stage_add(stage, reshaping_button(stage->session, side));
    gtk_widget_set_tooltip_text(
        bv_stage_add(stage, bv_command_button("game.for-me", _("Do This Step for Me"))),
        _("The computer buys replacements, merges chits and plays a card for you"));
    self->play = bv_stage_add_main(stage, bv_button(NULL, _("Play a Card")));
    gtk_widget_set_sensitive(self->play, FALSE);
    g_signal_connect(self->play, "clicked", G_CALLBACK(on_play), self);
    return column;
}
