/* The panel beside the board: whatever is pointed at or picked, or else what to do next. */
#include "app/battle/screen.h"
#include "games/battle/combat.h"

static const BvBattle *battle_of(const BvBattleScreen *self)
{
    return bv_battle(bv_screen_view(self));
}

static const char *advice_for(const BvBattleScreen *self)
{
    static const char *const pickings[] = {
        [BV_PICK_SWAP] = N_("Pick the neighbour to change places with. Neither battles this turn."),
        [BV_PICK_MASS] = N_("Pick one or two more units, in a chain with this one. They all move "
                            "for one order, and none battles."),
        [BV_PICK_REGROUP] =
            N_("Pick a neighbour of the same type. With a good roll, it merges into this unit."),
    };
    static const char *const steps[BV_N_BATTLE_STEPS] = {
        [BV_AT_BASELINE] = N_("Your army sets up from its baseline, and retreats toward it."),
        [BV_AT_OBJECTIVE] = N_("Pick a lit hex. The enemy wins by standing on your objectives, so "
                               "choose ground that you can hold."),
        [BV_AT_SHIFT] = N_("Pick an objective of either side, and then the hex to shift it to."),
        [BV_AT_CALL] =
            N_("You won the scouting roll. Whoever places later sees more of the other’s plan."),
        [BV_AT_PLACE] = N_("Pick a piece below, and then a lit hex. The enemy sees only its back. "
                           "A leader may share a hex with a unit."),
        [BV_AT_KEEP] = N_("Your scouts bring two cards. Keep one."),
        [BV_AT_PLAY] =
            N_("Point at a card to light the units that it can order. Click it twice to play it."),
        [BV_AT_RALLY] = N_("Pick a lit unit to restore. Those restored may then be ordered."),
        [BV_AT_ORDERS] = N_("Pick a lit unit. Then pick a hex to move to, or an enemy to attack. "
                            "Crossed sabres mark where it could still battle from."),
        [BV_AT_MASS_MOVE] = N_("Move each unit in turn. None of them battles."),
        [BV_AT_REGROUP] = N_("Pick another neighbour to call in, or hold."),
        [BV_AT_ADVANCE] =
            N_("The defender is gone. Cavalry that advances may ride on, and fight a bonus melee."),
        [BV_AT_RETREAT] =
            N_("Pick a lit hex. A number on it is the strength that the way there costs."),
        [BV_AT_RETIRE] = N_("Pick a lit hex to retire to."),
        [BV_AT_FLIGHT] =
            N_("Pick a lit hex. A number on it is his chance of being killed on the way."),
    };
    const char *advice = self->picked.picking != BV_PICK_NOBODY
                             ? pickings[self->picked.picking]
                             : steps[bv_battle_step(bv_screen_view(self))];
    return self->base.actor != BV_NONE ? bv_translate(advice) : "";
}

/* The picked unit's card, and what a tactic card makes of it. */
static void add_picked(const BvBattleScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_screen_view(self);
    const BvTurn *turn = &battle_of(self)->turn;
    const BvPiece *piece = &battle_of(self)->pieces[self->picked.piece];
    bv_add_unit_card(column, view, self->picked.piece);
    if (!bv_screen_is_at(self, BV_AT_ORDERS) || turn->card == BV_NONE ||
        bv_turn_is_by_section(turn) || !bv_is_hex(piece->where))
        return;
    const BvOrder order = bv_order_begin(view, self->picked.piece);
    const BvAllowance allowed = bv_order_allowance(view, turn, &order);
    const int dice = bv_order_card_dice(view, turn, &order, order.hex);
    g_autofree char *moves =
        bv_move_text(allowed.fire || allowed.melee ? allowed.move : allowed.march, allowed.march);
    g_autoptr(GString) text = g_string_new(moves);
    if (!allowed.fire && !allowed.melee)
        bv_text_add(text, " · ", "%s", _("no battle"));
    else if (!allowed.fire || !allowed.melee)
        bv_text_add(text, " · ", "%s", allowed.fire ? _("fire only") : _("melee only"));
    if (dice > 0 && (allowed.fire || allowed.melee))
        bv_text_add(text, " · ", ngettext("+%d die", "+%d dice", (gulong)dice), dice);
    bv_add(column, bv_label("bv-prose bv-good", _("%s: %s"), bv_card_name(turn->card), text->str));
}

static void add_attack(const BvBattleScreen *self, GtkWidget *column, const BvAction *attack)
{
    const BvPosition *view = bv_screen_view(self);
    const BvOrder order = bv_battle_order_for(view, attack->args[0]);
    const BvCombatKind kind = attack->verb == BV_ACT_FIRE ? BV_FIRE : BV_MELEE;
    BvHexes guns = 0;
    BvCombatForecast forecast;
    if (!bv_screen_allows(self, attack))
        return;
    for (int i = 2; i < attack->n_args; i++)
        guns |= bv_hex_bit(battle_of(self)->pieces[attack->args[i]].where);
    bv_forecast_attack(view, &order, kind, attack->args[1], guns, &forecast);
    bv_add_forecast(column, view, kind, &forecast);
}

static void add_attacks(const BvBattleScreen *self, GtkWidget *column, int hex)
{
    const BvAction melee = bv_screen_attack(self, hex, BV_MELEE);
    const BvAction shot = bv_screen_attack(self, hex, BV_FIRE);
    g_autofree char *name =
        bv_battle_piece_name(bv_screen_view(self), bv_piece_at(battle_of(self), hex));
    g_autoptr(GString) why = g_string_new(NULL);
    bv_add(column, bv_line("bv-note", _("Against %s"), name));
    if (melee.verb == BV_ACT_COMBINE &&
        bv_position_judge(bv_screen_view(self), &melee, why) == BV_REFUSED)
        bv_add(column, bv_label("bv-prose bv-bad", "%s", why->str));
    if (bv_screen_batteries(self, hex) != 0)
        bv_add(column, bv_label("bv-note", "%s",
                                self->picked.hex == hex
                                    ? _("Pick a lit battery to add its dice, for one more order.")
                                    : _("Guns can join in.")));
    if (bv_command_attack_is_last(&battle_of(self)->turn))
        bv_add(column,
               bv_label("bv-prose bv-bad", _("Attacking makes this the card’s only order.")));
    add_attack(self, column, &melee);
    if (melee.verb != BV_ACT_COMBINE)
        add_attack(self, column, &shot);
}

static void add_reaction(const BvBattleScreen *self, GtkWidget *column, BvReaction reaction)
{
    BvCombatForecast forecast;
    bv_forecast_reaction(bv_screen_view(self), reaction, &forecast);
    g_autofree char *chance = bv_percent_text(forecast.check);
    g_autofree char *own = bv_risk_text(&forecast.risks[BV_DEFENDER]);
    g_autofree char *enemy = bv_risk_text(&forecast.risks[BV_ATTACKER]);
    const gboolean unsure =
        reaction == BV_STRIKE_FIRST && bv_session_viewer(self->base.session) != self->base.actor;
    const char *name = unsure ? _("First Strike, if you hold it")
                              : bv_words_label(&bv_reaction_words, NULL, (int)reaction);
    GtkWidget *part = bv_add(column, bv_style(bv_column(0), "bv-section"));
    bv_add(part, forecast.check < 1 ? bv_label("bv-heading", _("%s: %s to pass"), name, chance)
                                    : bv_label("bv-heading", "%s", name));
    bv_add(part, bv_label("bv-odds", _("Yours %s"), own));
    if (forecast.risks[BV_ATTACKER].mean_loss + forecast.risks[BV_ATTACKER].driven > 0)
        bv_add(part, bv_label("bv-odds", _("Theirs %s"), enemy));
}

gboolean bv_screen_may_react(const BvBattleScreen *self, BvReaction reaction)
{
    const BvPosition *view = bv_screen_view(self);
    /* With both players watching, the button must not tell whether the card is held. */
    if (reaction == BV_STRIKE_FIRST && bv_session_viewer(self->base.session) != self->base.actor)
        return bv_battle_might_strike_first(view, self->base.actor);
    return bv_battle_judge_reaction(view, reaction, NULL) != BV_REFUSED;
}

static void add_reactions(const BvBattleScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_screen_view(self);
    g_autofree char *attacker = bv_battle_piece_name(view, battle_of(self)->order.piece);
    BvCount count;
    bv_combat_count(view, BV_DEFENDER, &count);
    bv_add(column, bv_label("bv-prose",
                            ngettext("%s attacks with %d die.", "%s attacks with %d dice.",
                                     (gulong)count.throw.dice),
                            attacker, count.throw.dice));
    for (int i = 1; i <= BV_N_REACTIONS; i++) /* in the order of the buttons */
        if (bv_screen_may_react(self, i % BV_N_REACTIONS))
            add_reaction(self, column, i % BV_N_REACTIONS);
}

static void add_flag_choices(const BvBattleScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_screen_view(self);
    const BvFugitive unit = bv_combat_fugitive(battle_of(self), bv_step(view)->count);
    const int flags = battle_of(self)->combat.parties[bv_step(view)->count].flags;
    for (int ignored = flags; ignored >= 0; ignored--) {
        if (!bv_screen_allows(self, &BV_ACTION(self->base.actor, BV_ACT_IGNORE, ignored)))
            continue;
        BvRetreat retreat;
        int loss = unit.piece->strength;
        bv_retreat_plan(view, &unit, flags - ignored, &retreat);
        BV_EACH_HEX (hex, retreat.ends)
            loss = MIN(loss, retreat.loss[hex]);
        const int hexes = bv_retreat_hexes(view, &unit, flags - ignored);
        g_autofree char *result =
            hexes == 0 ? g_strdup(_("It stays where it is"))
                       : g_strdup_printf(ngettext("It must fall back %d hex",
                                                  "It must fall back %d hexes", (gulong)hexes),
                                         hexes);
        bv_add(column, ignored == 0 ? bv_label("bv-heading", _("Fall back"))
                                    : bv_label("bv-heading",
                                               ngettext("Ignore %d flag", "Ignore %d flags",
                                                        (gulong)ignored),
                                               ignored));
        if (retreat.ends == 0)
            bv_add(column, bv_label("bv-prose bv-bad", _("It has no way back, and is destroyed.")));
        else
            bv_add(column, loss > 0 ? bv_label("bv-prose",
                                               _("%s. Friends, the enemy or the ground are in the "
                                                 "way, which costs it %d."),
                                               result, loss)
                                    : bv_label("bv-prose", _("%s."), result));
    }
}

static void add_card(const BvBattleScreen *self, GtkWidget *column, BvBattleCard card)
{
    const BvPosition *view = bv_screen_view(self);
    const BvTheatre *theatre = bv_theatre(view->rules);
    const int effect = bv_screen_is_at(self, BV_AT_PLAY)
                           ? bv_command_effect(view, self->base.actor, card)
                           : (int)card;
    g_autofree char *text = bv_card_text(theatre->cards, card, theatre->edition);
    bv_add(column, bv_label("bv-heading", "%s", bv_card_name(card)));
    bv_add(column, bv_label("bv-prose", "%s", text));
    if (effect == BV_NONE)
        bv_add(column,
               bv_label("bv-note", _("With nothing that it can use now, it orders any one unit.")));
    else if (effect != (int)card)
        add_card(self, column, effect);
}

/* FALSE if the pointer tells nothing. */
static gboolean add_pointed(BvBattleScreen *self, GtkWidget *column, int hex)
{
    const BvPosition *view = bv_screen_view(self);
    const int piece = self->picked.piece;
    g_autoptr(GString) why = g_string_new(NULL);
    BvAction action;
    if (hex == BV_NONE || (piece != BV_NONE && battle_of(self)->pieces[piece].where == hex))
        return FALSE;
    const gboolean acts = bv_screen_action_at(self, hex, &action) &&
                          (hex != self->base.acted_on || bv_screen_allows(self, &action));
    const BvVerdict verdict = acts ? bv_position_judge(view, &action, why) : BV_ALLOWED;
    if (acts && verdict != BV_REFUSED && action.verb >= BV_ACT_FIRE &&
        action.verb <= BV_ACT_COMBINE) {
        add_attacks(self, column, hex);
        return TRUE;
    }
    if (verdict != BV_ALLOWED)
        bv_add(column, bv_label("bv-prose bv-bad", "%s", why->str));
    else if (acts && piece != BV_NONE && bv_piece_at(battle_of(self), hex) == BV_NONE)
        add_picked(self, column);
    bv_add_hex_card(column, view, bv_session_viewer(self->base.session), hex);
    return TRUE;
}

/* The board only draws them, so they are also named here. */
static void add_reserves(const BvBattleScreen *self, GtkWidget *column, int side)
{
    const BvPosition *view = bv_screen_view(self);
    const BvBattle *battle = bv_battle(view);
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        if (piece->unit.side != side || !bv_is_reserve(piece->where) ||
            !bv_piece_is_known(piece, bv_session_viewer(self->base.session)))
            continue;
        g_autofree char *name = bv_battle_piece_name(view, i);
        bv_text_add(list, _("; "), "%s ", name);
        bv_words_describe(&bv_where_words, NULL, piece->where, list);
    }
    if (list->len > 0)
        bv_add(column, bv_label("bv-note", _("In reserve: %s."), list->str));
}

static void add_resting(BvBattleScreen *self, GtkWidget *column)
{
    const BvPosition *view = bv_screen_view(self);
    const int card = self->pointed_card != BV_NONE ? self->pointed_card : self->picked.card;
    const int side =
        self->base.actor != BV_NONE ? self->base.actor : bv_session_viewer(self->base.session);
    const gboolean plain = self->picked.picking == BV_PICK_NOBODY;
    if (card != BV_NONE) {
        add_card(self, column, card);
    } else if (bv_battle_step(view) == BV_AT_STRIKE) {
        g_autofree char *faces =
            bv_throw_text(&battle_of(self)->combat.parties[bv_step(view)->count].blow);
        bv_add(column, bv_label("bv-prose", "%s", faces));
    } else if (bv_battle_step(view) == BV_AT_OVER) {
        bv_add_casualty_list(column, view);
    } else if (self->picked.piece != BV_NONE && plain && bv_screen_is_ordering(self)) {
        add_picked(self, column);
    } else {
        g_autofree char *aim = side >= 0 ? bv_battle_aim_text(view, side) : NULL;
        const BvTurn *turn = &battle_of(self)->turn;
        if (bv_screen_is_at(self, BV_AT_ORDERS) && turn->card != BV_NONE &&
            !bv_turn_is_by_section(turn))
            add_card(self, column, turn->card);
        else if (*advice_for(self) != '\0')
            bv_add(column, bv_label("bv-prose", "%s", advice_for(self)));
        if (self->picked.piece != BV_NONE && plain)
            add_picked(self, column);
        else if (aim != NULL)
            bv_add(column, bv_label("bv-note", _("%s: %s"), bv_side_name(view->rules, side), aim));
        add_reserves(self, column, side);
    }
}

void bv_screen_fill_detail(BvFightScreen *base)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    const int pointed = bv_board_view_pointed(base->field->board);
    GtkWidget *column = base->field->detail;
    bv_clear(column);
    if (bv_battlefield_is_playing(base->field)) {
        if (bv_screen_card_in_play(self) != BV_NONE)
            add_card(self, column, bv_screen_card_in_play(self));
        return;
    }
    const gboolean hinted = bv_fight_add_hint(base, column);
    if (bv_screen_is_at(self, BV_AT_REACT))
        add_reactions(self, column);
    else if (bv_screen_is_at(self, BV_AT_IGNORE))
        add_flag_choices(self, column);
    else if (self->picked.hex != BV_NONE && bv_screen_is_ordering(self))
        add_attacks(self, column, self->picked.hex);
    else if (self->pointed_card != BV_NONE || (!add_pointed(self, column, pointed) && !hinted))
        add_resting(self, column);
}
