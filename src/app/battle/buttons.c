/* The buttons beside the Battle screen's prompt, step by step. */
#include "app/battle/screen.h"

/* It is offered whether or not the card is held, so it cannot be greyed. */
static void strike_first(BvFightScreen *base, int value)
{
    bv_request(base->field->root, base->session, &BV_ACTION(base->actor, BV_ACT_FIRST_STRIKE));
}

static void add_reactions(BvBattleScreen *self, BvStage *stage)
{
    static const gunichar keys[BV_N_REACTIONS] = {0, 'f', 'q', 'r', 'c'};
    for (BvReaction reaction = BV_STRIKE_FIRST; reaction < BV_N_REACTIONS; reaction++) {
        const char *label = bv_words_label(&bv_reaction_words, NULL, (int)reaction);
        if (!bv_screen_may_react(self, reaction))
            continue;
        if (reaction == BV_STRIKE_FIRST)
            bv_fight_command(
                bv_stage_add(stage, bv_with_key(bv_button(NULL, "%s", label), keys[reaction])),
                &self->base, strike_first, 0);
        else
            bv_stage_add_action(stage, &BV_ACTION(self->base.actor, BV_ACT_STAND + reaction), label,
                                keys[reaction]);
    }
    bv_stage_add_main_action(stage, &BV_ACTION(self->base.actor, BV_ACT_STAND), _("Stand"));
}

static void add_flag_buttons(const BvBattleScreen *self, BvStage *stage)
{
    for (int flags = 0; bv_screen_allows(self, &BV_ACTION(self->base.actor, BV_ACT_IGNORE, flags));
         flags++) {
        const BvAction action = BV_ACTION(self->base.actor, BV_ACT_IGNORE, flags);
        g_autofree char *label =
            flags == 0 ? g_strdup(_("Fall Back"))
                       : g_strdup_printf(
                             ngettext("Ignore %d Flag", "Ignore %d Flags", (gulong)flags), flags);
        if (bv_screen_allows(self, &BV_ACTION(self->base.actor, BV_ACT_IGNORE, flags + 1)))
            bv_stage_add_action(stage, &action, label, flags == 0 ? 'b' : 0);
        else
            bv_stage_add_main_action(stage, &action, label);
    }
}

static void start_picking(BvFightScreen *base, int picking)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    self->picked = (BvSelection){BV_NONE, self->picked.piece, BV_NONE, 0, picking, BV_NONE};
    bv_fight_end_hint(base);
    bv_session_announce(base->session);
}

static gboolean has_partner(const BvBattleScreen *self, int verb)
{
    const BvBattle *battle = bv_battle(bv_screen_view(self));
    BV_EACH_HEX (hex, bv_grid.around[battle->pieces[self->picked.piece].where] &
                          battle->board.units[self->base.actor])
        if (bv_screen_allows(self, &BV_ACTION(self->base.actor, verb, self->picked.piece,
                                              bv_unit_at(battle, hex))))
            return TRUE;
    return FALSE;
}

static void add_special_orders(BvBattleScreen *self, BvStage *stage)
{
    const int piece = self->picked.piece;
    const int hex = bv_battle(bv_screen_view(self))->pieces[piece].where;
    const BvAction leave = BV_ACTION(self->base.actor, BV_ACT_LEAVE_SQUARE, piece);
    if (!bv_screen_is_at(self, BV_AT_ORDERS) || !bv_is_hex(hex) ||
        self->picked.picking != BV_PICK_NOBODY)
        return;
    const int leader = bv_leader_at(bv_battle(bv_screen_view(self)), hex);
    if (bv_piece_is(&bv_battle(bv_screen_view(self))->pieces[piece], BV_MARK_SQUARE))
        bv_bind_action(bv_stage_add_special(stage, _("Leave Square"), 'q'), self->base.session,
                       &leave);
    if (has_partner(self, BV_ACT_SWAP))
        bv_fight_command(bv_stage_add_special(stage, _("Swap…"), 'w'), &self->base, start_picking,
                         BV_PICK_SWAP);
    if (has_partner(self, BV_ACT_MASS_MOVE))
        bv_fight_command(bv_stage_add_special(stage, _("Mass Move…"), 'a'), &self->base,
                         start_picking, BV_PICK_MASS);
    if (has_partner(self, BV_ACT_REGROUP))
        bv_fight_command(bv_stage_add_special(stage, _("Regroup…"), 'r'), &self->base,
                         start_picking, BV_PICK_REGROUP);
    if (leader != BV_NONE && leader != piece && bv_screen_can_pick(self, leader))
        bv_fight_command(bv_stage_add_special(stage, _("Leader Alone"), 'd'), &self->base,
                         bv_screen_pick_piece, leader);
}

static void add_order_buttons(BvBattleScreen *self, BvStage *stage)
{
    const BvSelection *picked = &self->picked;
    const int side = self->base.actor;
    if (picked->hex != BV_NONE || picked->picking != BV_PICK_NOBODY)
        bv_fight_add_cancel(&self->base, stage);
    if (picked->hex != BV_NONE) {
        const BvAction shot = bv_screen_attack(self, picked->hex, BV_FIRE);
        const BvAction melee = bv_screen_attack(self, picked->hex, BV_MELEE);
        if (picked->guns == 0 && bv_screen_allows(self, &shot))
            bv_stage_add_action(stage, &shot, _("Fire"), 'f');
        bv_stage_add_main_action(stage, &melee,
                                 picked->guns != 0 ? _("Melee With the Guns") : _("Melee"));
    } else if (picked->partner != BV_NONE) {
        bv_stage_add_action(stage,
                            &BV_ACTION(side, BV_ACT_MASS_MOVE, picked->piece, picked->partner),
                            _("Move These Two"), 'e');
    } else if (picked->picking == BV_PICK_NOBODY && bv_screen_is_at(self, BV_AT_ORDERS)) {
        bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_DONE), _("End the Turn"), 'e');
    } else if (picked->picking == BV_PICK_NOBODY) {
        bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_HOLD),
                            bv_screen_is_at(self, BV_AT_ORDER) ? _("Hold") : _("End the Move"),
                            'e');
    }
}

static void add_choices(BvBattleScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_screen_view(self);
    const int side = self->base.actor;
    g_autofree char *label = NULL;
    switch (bv_battle_step(view)) {
    case BV_AT_BASELINE:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_BASELINE, BV_NORTH), _("Take the North"),
                            0);
        bv_stage_add_main_action(stage, &BV_ACTION(side, BV_ACT_BASELINE, BV_SOUTH),
                                 _("Take the South"));
        break;
    case BV_AT_CALL:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_CALL, side), _("We Place"), 0);
        bv_stage_add_main_action(stage, &BV_ACTION(side, BV_ACT_CALL, bv_enemy(side)),
                                 _("They Place"));
        break;
    case BV_AT_SHIFT:
    case BV_AT_RALLY:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_DONE), _("Leave It at That"), 'e');
        break;
    case BV_AT_PLAY:
        if (self->picked.card == BV_NONE || self->base.hinted)
            break;
        label = g_strdup_printf(_("Play %s"), bv_card_title(self->picked.card));
        bv_stage_add_main_action(stage, &BV_ACTION(side, BV_ACT_PLAY, self->picked.card), label);
        break;
    case BV_AT_KEEP:
        if (self->picked.card == BV_NONE || self->base.hinted)
            break;
        label = g_strdup_printf(_("Keep %s"), bv_card_title(self->picked.card));
        bv_stage_add_main_action(stage, &BV_ACTION(side, BV_ACT_KEEP, self->picked.card), label);
        break;
    case BV_AT_ADVANCE:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_HOLD), _("Hold"), 'e');
        bv_stage_add_main_action(stage, &BV_ACTION(side, BV_ACT_ADVANCE), _("Advance"));
        break;
    case BV_AT_REGROUP:
        bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_HOLD), _("Hold"), 'e');
        break;
    case BV_AT_REACT:
        add_reactions(self, stage);
        break;
    case BV_AT_IGNORE:
        add_flag_buttons(self, stage);
        break;
    case BV_AT_FLIGHT:
        if (bv_screen_allows(self, &BV_ACTION(side, BV_ACT_RETREAT, BV_WITHDRAWN)))
            bv_stage_add_action(stage, &BV_ACTION(side, BV_ACT_RETREAT, BV_WITHDRAWN),
                                _("Leave the Field"), 0);
        break;
    default:
        if (bv_screen_is_ordering(self))
            add_order_buttons(self, stage);
    }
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

static BvHinting hinting(const BvBattleScreen *self)
{
    if (bv_screen_is_at(self, BV_AT_REACT) &&
        bv_session_viewer(self->base.session) != self->base.actor)
        return BV_HINT_BARRED;
    return BV_HINT_OFFERED;
}

void bv_screen_add_buttons(BvFightScreen *base, BvStage *stage)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    if (self->picked.piece != BV_NONE && self->picked.hex == BV_NONE && !base->hinted)
        add_special_orders(self, stage);
    bv_fight_add_help(base, stage, hinting(self));
    if (base->actor != BV_NONE)
        add_choices(self, stage);
    add_orders_left(self, stage);
}
