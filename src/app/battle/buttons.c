/* The buttons beside the Battle screen's prompt, step by step. */
#include "app/battle/screen.h"
#include "app/dialogs.h"

static GtkWidget *add_action(BvStage *stage, const BvAction *action, const char *label,
                             gunichar key)
{
    return bv_stage_add(stage, bv_bind_action(bv_with_key(bv_button(NULL, "%s", label), key),
                                              stage->session, action));
}

static void add_main(BvStage *stage, const BvAction *action, const char *label)
{
    bv_stage_add_main(stage, bv_bind_action(bv_button(NULL, "%s", label), stage->session, action));
}

static gboolean is_setting_up(const BvPosition *position)
{
    return position->rules->game == &bv_battle_game && bv_battle_step(position) < BV_AT_DEAL;
}

static void set_up_for_me(BvBattleScreen *self, int value)
{
    bv_session_delegate_while(self->session, is_setting_up);
}

static void resolve(GtkWidget *widget, void *session)
{
    bv_session_resolve(session);
}

static void finish_for_me(BvBattleScreen *self, int value)
{
    bv_confirm(self->field->root, _("Finish the Battle?"),
               _("The computer plays the rest for both sides, with the program’s dice. You can "
                 "watch it afterwards."),
               _("Finish It"), resolve, g_object_ref(self->session), g_object_unref);
}

static void end_review(BvBattleScreen *self, int value)
{
    bv_session_end_review(self->session);
}

/* It is offered whether or not the card is held, so it cannot be greyed. */
static void strike_first(BvBattleScreen *self, int value)
{
    bv_request(self->field->root, self->session, &BV_ACTION(self->actor, BV_ACT_FIRST_STRIKE));
}

static void add_reactions(BvBattleScreen *self, BvStage *stage)
{
    static const gunichar keys[BV_N_REACTIONS] = {0, 'f', 'q', 'r', 'c'};
    for (BvReaction reaction = BV_STRIKE_FIRST; reaction < BV_N_REACTIONS; reaction++) {
        const char *label = bv_words_label(&bv_reaction_words, NULL, (int)reaction);
        if (!bv_screen_may_react(self, reaction))
            continue;
        if (reaction == BV_STRIKE_FIRST)
            bv_screen_command(
                bv_stage_add(stage, bv_with_key(bv_button(NULL, "%s", label), keys[reaction])),
                self, strike_first, 0);
        else
            add_action(stage, &BV_ACTION(self->actor, BV_ACT_STAND + reaction), label,
                       keys[reaction]);
    }
    add_main(stage, &BV_ACTION(self->actor, BV_ACT_STAND), _("Stand"));
}

static void add_flag_buttons(const BvBattleScreen *self, BvStage *stage)
{
    for (int flags = 0; bv_screen_allows(self, &BV_ACTION(self->actor, BV_ACT_IGNORE, flags));
         flags++) {
        const BvAction action = BV_ACTION(self->actor, BV_ACT_IGNORE, flags);
        g_autofree char *label =
            flags == 0 ? g_strdup(_("Fall Back"))
                       : g_strdup_printf(
                             ngettext("Ignore %d Flag", "Ignore %d Flags", (gulong)flags), flags);
        if (bv_screen_allows(self, &BV_ACTION(self->actor, BV_ACT_IGNORE, flags + 1)))
            add_action(stage, &action, label, flags == 0 ? 'b' : 0);
        else
            add_main(stage, &action, label);
    }
}

static void cancel(BvBattleScreen *self, int value)
{
    bv_screen_cancel(self);
}

static void start_picking(BvBattleScreen *self, int picking)
{
    self->picked = (BvSelection){BV_NONE, self->picked.piece, BV_NONE, 0, picking, BV_NONE};
    bv_session_announce(self->session);
}

static gboolean has_partner(const BvBattleScreen *self, int verb)
{
    const BvBattle *battle = bv_battle(bv_screen_view(self));
    BV_EACH_HEX (hex, bv_grid.around[battle->pieces[self->picked.piece].where] &
                          battle->board.units[self->actor])
        if (bv_screen_allows(
                self, &BV_ACTION(self->actor, verb, self->picked.piece, bv_unit_at(battle, hex))))
            return TRUE;
    return FALSE;
}

static GtkWidget *add_special(BvStage *stage, const char *label, gunichar key)
{
    return bv_stage_add(stage, bv_with_key(bv_button("bv-item", "%s", label), key));
}

static void add_special_orders(BvBattleScreen *self, BvStage *stage)
{
    const int piece = self->picked.piece;
    const int hex = bv_battle(bv_screen_view(self))->pieces[piece].where;
    const BvAction leave = BV_ACTION(self->actor, BV_ACT_LEAVE_SQUARE, piece);
    if (!bv_screen_is_at(self, BV_AT_ORDERS) || !bv_is_hex(hex) ||
        self->picked.picking != BV_PICK_NOBODY)
        return;
    const int leader = bv_leader_at(bv_battle(bv_screen_view(self)), hex);
    if (bv_piece_is(&bv_battle(bv_screen_view(self))->pieces[piece], BV_MARK_SQUARE))
        bv_bind_action(add_special(stage, _("Leave Square"), 'q'), self->session, &leave);
    if (has_partner(self, BV_ACT_SWAP))
        bv_screen_command(add_special(stage, _("Swap…"), 'w'), self, start_picking, BV_PICK_SWAP);
    if (has_partner(self, BV_ACT_MASS_MOVE))
        bv_screen_command(add_special(stage, _("Mass Move…"), 'a'), self, start_picking,
                          BV_PICK_MASS);
    if (has_partner(self, BV_ACT_REGROUP))
        bv_screen_command(add_special(stage, _("Regroup…"), 'r'), self, start_picking,
                          BV_PICK_REGROUP);
    if (leader != BV_NONE && leader != piece && bv_screen_can_pick(self, leader))
        bv_screen_command(add_special(stage, _("Leader Alone"), 'd'), self, bv_screen_pick_piece,
                          leader);
}

static void add_order_buttons(BvBattleScreen *self, BvStage *stage)
{
    const BvSelection *picked = &self->picked;
    const int side = self->actor;
    if (picked->hex != BV_NONE || picked->picking != BV_PICK_NOBODY)
        bv_screen_command(bv_stage_add(stage, bv_button(NULL, _("Cancel"))), self, cancel, 0);
    if (picked->hex != BV_NONE) {
        const BvAction shot = bv_screen_attack(self, picked->hex, BV_FIRE);
        const BvAction melee = bv_screen_attack(self, picked->hex, BV_MELEE);
        if (picked->guns == 0 && bv_screen_allows(self, &shot))
            add_action(stage, &shot, _("Fire"), 'f');
        add_main(stage, &melee, picked->guns != 0 ? _("Melee With the Guns") : _("Melee"));
    } else if (picked->partner != BV_NONE) {
        add_action(stage, &BV_ACTION(side, BV_ACT_MASS_MOVE, picked->piece, picked->partner),
                   _("Move These Two"), 'e');
    } else if (picked->picking == BV_PICK_NOBODY && bv_screen_is_at(self, BV_AT_ORDERS)) {
        add_action(stage, &BV_ACTION(side, BV_ACT_DONE), _("End the Turn"), 'e');
    } else if (picked->picking == BV_PICK_NOBODY) {
        add_action(stage, &BV_ACTION(side, BV_ACT_HOLD),
                   bv_screen_is_at(self, BV_AT_ORDER) ? _("Hold") : _("End the Move"), 'e');
    }
}

static void add_choices(BvBattleScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_screen_view(self);
    const int side = self->actor;
    g_autofree char *label = NULL;
    switch (bv_battle_step(view)) {
    case BV_AT_BASELINE:
        add_action(stage, &BV_ACTION(side, BV_ACT_BASELINE, BV_NORTH), _("Take the North"), 0);
        add_main(stage, &BV_ACTION(side, BV_ACT_BASELINE, BV_SOUTH), _("Take the South"));
        break;
    case BV_AT_CALL:
        add_action(stage, &BV_ACTION(side, BV_ACT_CALL, side), _("We Place"), 0);
        add_main(stage, &BV_ACTION(side, BV_ACT_CALL, bv_enemy(side)), _("They Place"));
        break;
    case BV_AT_SHIFT:
    case BV_AT_RALLY:
        add_action(stage, &BV_ACTION(side, BV_ACT_DONE), _("Leave It at That"), 'e');
        break;
    case BV_AT_PLAY:
        if (self->picked.card == BV_NONE)
            break;
        label = g_strdup_printf(_("Play %s"), bv_card_title(self->picked.card));
        add_main(stage, &BV_ACTION(side, BV_ACT_PLAY, self->picked.card), label);
        break;
    case BV_AT_KEEP:
        if (self->picked.card == BV_NONE)
            break;
        label = g_strdup_printf(_("Keep %s"), bv_card_title(self->picked.card));
        add_main(stage, &BV_ACTION(side, BV_ACT_KEEP, self->picked.card), label);
        break;
    case BV_AT_ADVANCE:
        add_action(stage, &BV_ACTION(side, BV_ACT_HOLD), _("Hold"), 'e');
        add_main(stage, &BV_ACTION(side, BV_ACT_ADVANCE), _("Advance"));
        break;
    case BV_AT_REGROUP:
        add_action(stage, &BV_ACTION(side, BV_ACT_HOLD), _("Hold"), 'e');
        break;
    case BV_AT_REACT:
        add_reactions(self, stage);
        break;
    case BV_AT_IGNORE:
        add_flag_buttons(self, stage);
        break;
    case BV_AT_FLIGHT:
        if (bv_screen_allows(self, &BV_ACTION(side, BV_ACT_RETREAT, BV_WITHDRAWN)))
            add_action(stage, &BV_ACTION(side, BV_ACT_RETREAT, BV_WITHDRAWN), _("Leave the Field"),
                       0);
        break;
    default:
        if (bv_screen_is_ordering(self))
            add_order_buttons(self, stage);
    }
}

static void add_closing(BvBattleScreen *self, BvStage *stage)
{
    GtkWidget *watch = bv_stage_add(stage, bv_button(NULL, _("Watch the Battle")));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(watch), "u",
                                     bv_session_play(self->session)->stream);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(watch), "page.replay");
    if (bv_session_play(self->session)->parent != NULL)
        bv_screen_command(bv_stage_add_main(stage, bv_button(NULL, _("Back to the Campaign"))),
                          self, end_review, 0);
    else
        bv_stage_add_main(stage, bv_command_button("win.new-game::battle", _("Another Battle")));
}

static void concede(BvBattleScreen *self, int value)
{
    bv_request(self->field->root, self->session, &BV_ACTION(self->actor, BV_ACT_CONCEDE));
}

static void close_menu(GtkWidget *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
}

static GtkWidget *add_item(GtkWidget *list, GtkWidget *button)
{
    gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 0);
    g_signal_connect(button, "clicked", G_CALLBACK(close_menu), NULL);
    return bv_add(list, bv_style(button, "flat bv-item"));
}

static void add_menu(BvBattleScreen *self, BvStage *stage)
{
    GtkWidget *list = bv_column(0);
    if (self->actor != BV_NONE)
        add_item(list, bv_command_button("game.for-me", _("Do This Step for Me")));
    bv_screen_command(add_item(list, bv_button(NULL, _("Finish the Battle for Me…"))), self,
                      finish_for_me, 0);
    if (self->actor != BV_NONE && bv_screen_allows(self, &BV_ACTION(self->actor, BV_ACT_CONCEDE)))
        bv_screen_command(add_item(list, bv_button(NULL, _("Give Up the Field…"))), self, concede,
                          0);
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("For Me"), "has-frame", FALSE,
                                   "valign", GTK_ALIGN_CENTER, "popover",
                                   g_object_new(GTK_TYPE_POPOVER, "child", list, NULL), NULL);
    bv_stage_add(stage, bv_name(menu, _("For Me")));
}

void bv_screen_add_buttons(BvBattleScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_screen_view(self);
    if (bv_battle_step(view) == BV_AT_OVER) {
        add_closing(self, stage);
        /* The Enter that follows a typed roll must not dismiss the summary. */
        if (bv_session_match(self->session)->dice == BV_DICE_TABLE)
            stage->focus = NULL;
        return;
    }
    if (self->picked.piece != BV_NONE && self->picked.hex == BV_NONE && !self->picked.hinted)
        add_special_orders(self, stage);
    add_menu(self, stage);
    if (self->actor == BV_NONE)
        return;
    if (self->picked.hinted && self->picked.card == BV_NONE)
        bv_stage_add_main(stage, bv_bind_action(bv_button(NULL, _("Take the Hint")), self->session,
                                                &self->picked.hint));
    else if (bv_battle_step(view) != BV_AT_REACT || bv_session_viewer(self->session) == self->actor)
        bv_screen_command(bv_stage_add(stage, bv_with_key(bv_button("flat", _("Hint")), 'h')), self,
                          bv_screen_ask_hint, 0);
    if (is_setting_up(view))
        bv_screen_command(
            bv_stage_add(stage, bv_with_key(bv_button(NULL, _("Set Up for Me")), 's')), self,
            set_up_for_me, 0);
    add_choices(self, stage);
}
