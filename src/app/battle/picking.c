/* What choosing a hex means, given the step and what is already picked. */
#include "app/battle/screen.h"
#include "games/battle/targets.h"

static const BvBattle *battle_of(const BvBattleScreen *self)
{
    return bv_battle(bv_screen_view(self));
}

gboolean bv_screen_can_pick(const BvBattleScreen *self, int piece)
{
    const BvPosition *view = bv_screen_view(self);
    const BvPiece *own = &battle_of(self)->pieces[piece];
    if (own->unit.side != self->base.actor)
        return FALSE;
    switch (bv_battle_step(view)) {
    case BV_AT_PLACE:
        return own->where == BV_UNPLACED;
    case BV_AT_RALLY:
        return bv_screen_allows(self, &BV_ACTION(self->base.actor, BV_ACT_RALLY, piece));
    case BV_AT_MASS_MOVE:
        return bv_piece_is(own, BV_MARK_CHOSEN);
    case BV_AT_ORDERS:
    case BV_AT_ORDER:
        return bv_command_reaches(view, &battle_of(self)->turn, piece);
    default:
        return FALSE;
    }
}

static int next_piece(const BvBattleScreen *self, int from, int step)
{
    const int count = battle_of(self)->n_pieces;
    for (int i = 1; i <= count; i++) {
        const int piece = (MAX(from, step > 0 ? -1 : 0) + step * i + count) % count;
        if (bv_screen_can_pick(self, piece))
            return piece;
    }
    return BV_NONE;
}

void bv_screen_reset_selection(BvFightScreen *base)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    const int last = self->picked.piece;
    self->picked = (BvSelection){BV_NONE, BV_NONE, BV_NONE, .partner = BV_NONE};
    self->pointed_card = BV_NONE;
    if (bv_screen_is_at(self, BV_AT_ORDER) || bv_screen_is_at(self, BV_AT_REGROUP))
        self->picked.piece = battle_of(self)->order.piece;
    else if (bv_screen_is_at(self, BV_AT_PLACE))
        self->picked.piece = next_piece(self, last - 1, 1);
    else if (bv_screen_is_at(self, BV_AT_MASS_MOVE))
        self->picked.piece = next_piece(self, BV_NONE, 1);
}

void bv_screen_pick_piece(BvFightScreen *base, int piece)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    /* Turning to another piece ends the order in hand. */
    if (bv_screen_is_at(self, BV_AT_ORDER) && piece != battle_of(self)->order.piece) {
        bv_session_act(base->session, &BV_ACTION(base->actor, BV_ACT_HOLD), NULL);
        base->revision = bv_session_revision(base->session);
        if (bv_battle_step(bv_match_position(bv_session_match(base->session))) != BV_AT_ORDERS)
            base->revision = 0;
    }
    self->picked = (BvSelection){BV_NONE, piece, BV_NONE, .partner = BV_NONE};
    bv_fight_end_hint(base);
    bv_session_announce(base->session);
}

void bv_screen_cancel(BvFightScreen *base)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    const int piece = self->picked.piece;
    const gboolean deep =
        self->picked.hex != BV_NONE || self->picked.picking != BV_PICK_NOBODY || base->hinted;
    bv_fight_reset(base);
    if (deep)
        self->picked.piece = piece;
    bv_session_announce(base->session);
}

void bv_screen_next_piece(BvFightScreen *base, int step)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    const int piece = next_piece(self, self->picked.piece, step);
    if (piece == BV_NONE)
        return;
    if (bv_is_hex(battle_of(self)->pieces[piece].where))
        bv_fight_show_hex(base, battle_of(self)->pieces[piece].where);
    bv_screen_pick_piece(base, piece);
}

BvAction bv_screen_attack(const BvBattleScreen *self, int hex, BvCombatKind kind)
{
    BvAction attack = BV_ACTION(self->base.actor, kind == BV_FIRE ? BV_ACT_FIRE : BV_ACT_MELEE,
                                self->picked.piece, hex);
    BV_EACH_HEX (gun, kind == BV_MELEE && hex == self->picked.hex ? self->picked.guns : 0) {
        attack.verb = BV_ACT_COMBINE;
        if (attack.n_args < BV_MAX_ARGS)
            attack.args[attack.n_args++] = bv_unit_at(battle_of(self), gun);
    }
    return attack;
}

BvHexes bv_screen_batteries(const BvBattleScreen *self, int hex)
{
    const BvBattle *battle = battle_of(self);
    BvHexes batteries = 0;
    BV_EACH_HEX (gun, battle->board.units[self->base.actor])
        if (bv_screen_allows(self, &BV_ACTION(self->base.actor, BV_ACT_COMBINE, self->picked.piece,
                                              hex, bv_unit_at(battle, gun))))
            batteries |= bv_hex_bit(gun);
    return batteries;
}

static gboolean special_action_at(const BvBattleScreen *self, int hex, BvAction *action)
{
    static const int verbs[] = {[BV_PICK_SWAP] = BV_ACT_SWAP,
                                [BV_PICK_MASS] = BV_ACT_MASS_MOVE,
                                [BV_PICK_REGROUP] = BV_ACT_REGROUP};
    const BvSelection *picked = &self->picked;
    const int unit = bv_unit_at(battle_of(self), hex);
    *action = BV_ACTION(self->base.actor, verbs[picked->picking], picked->piece);
    if (picked->partner != BV_NONE)
        action->args[action->n_args++] = picked->partner;
    action->args[action->n_args++] = unit;
    return bv_hexes_has(battle_of(self)->board.units[self->base.actor], hex) &&
           unit != picked->piece && unit != picked->partner;
}

static gboolean order_at(const BvBattleScreen *self, int hex, BvAction *action)
{
    const BvBattle *battle = battle_of(self);
    const int piece = self->picked.piece;
    if (piece == BV_NONE || battle->pieces[piece].where == hex)
        return FALSE;
    if (self->picked.picking != BV_PICK_NOBODY)
        return special_action_at(self, hex, action);
    const int from = battle->pieces[piece].where;
    if (!bv_hexes_has(bv_side_hexes(battle, bv_enemy(self->base.actor)), hex) ||
        bv_screen_is_at(self, BV_AT_MASS_MOVE)) {
        *action = BV_ACTION(self->base.actor, BV_ACT_MOVE, piece, hex);
        return !bv_hexes_has(bv_side_hexes(battle, self->base.actor), hex) ||
               bv_screen_allows(self, action);
    }
    const BvAction shot = bv_screen_attack(self, hex, BV_FIRE);
    *action = bv_screen_attack(self, hex, BV_MELEE);
    const gboolean adjacent = bv_is_hex(from) && bv_hex_distance(from, hex) == 1;
    if (!adjacent || (!bv_screen_allows(self, action) && bv_screen_allows(self, &shot)))
        *action = shot;
    return TRUE;
}

gboolean bv_screen_action_at(const BvBattleScreen *self, int hex, BvAction *action)
{
    const BvPosition *view = bv_screen_view(self);
    const int side = self->base.actor;
    const int unit = hex != BV_NONE ? bv_unit_at(battle_of(self), hex) : BV_NONE;
    if (side == BV_NONE || hex == BV_NONE)
        return FALSE;
    switch (bv_battle_step(view)) {
    case BV_AT_OBJECTIVE:
        *action = BV_ACTION(side, BV_ACT_OBJECTIVE, hex);
        return TRUE;
    case BV_AT_SHIFT:
        *action = BV_ACTION(side, BV_ACT_SHIFT, self->picked.hex, hex);
        return self->picked.hex != BV_NONE && bv_battle_objective_shifts(view, hex) == 0;
    case BV_AT_PLACE:
        *action = BV_ACTION(side, BV_ACT_PLACE, self->picked.piece, hex);
        return self->picked.piece != BV_NONE;
    case BV_AT_RALLY:
        *action = BV_ACTION(side, BV_ACT_RALLY, unit);
        return unit != BV_NONE;
    case BV_AT_REGROUP:
        *action = BV_ACTION(side, BV_ACT_REGROUP, self->picked.piece, unit);
        return unit != BV_NONE && unit != self->picked.piece;
    case BV_AT_ADVANCE:
        *action = BV_ACTION(side, BV_ACT_ADVANCE);
        return hex == bv_step(view)->count;
    case BV_AT_RETREAT:
    case BV_AT_RETIRE:
    case BV_AT_FLIGHT:
        *action = BV_ACTION(side, BV_ACT_RETREAT, hex);
        return TRUE;
    default:
        return bv_screen_is_ordering(self) && order_at(self, hex, action);
    }
}

/* A second click on a hex turns from its unit to its leader, and a third lets go. */
static void pick_in(BvBattleScreen *self, int hex)
{
    const BvBattle *battle = battle_of(self);
    const int pieces[] = {bv_unit_at(battle, hex), bv_leader_at(battle, hex)};
    const int first = pieces[0] != BV_NONE && pieces[0] == self->picked.piece ? 1 : 0;
    const gboolean held = bv_piece_at(battle, hex) != BV_NONE && self->picked.piece != BV_NONE &&
                          battle->pieces[self->picked.piece].where == hex;
    for (int i = first; i < 2 && !(held && first == 0); i++) {
        if (pieces[i] != BV_NONE && bv_screen_can_pick(self, pieces[i])) {
            bv_screen_pick_piece(&self->base, pieces[i]);
            return;
        }
    }
    g_autoptr(GString) why = g_string_new(NULL);
    if (held || !bv_hexes_has(bv_side_hexes(battle, self->base.actor), hex)) {
        bv_screen_cancel(&self->base);
    } else {
        bv_position_judge(bv_screen_view(self),
                          &BV_ACTION(self->base.actor, BV_ACT_MOVE, bv_piece_at(battle, hex), hex),
                          why);
        if (bv_screen_is_at(self, BV_AT_ORDER))
            bv_command_judge(bv_screen_view(self), &battle->turn, bv_piece_at(battle, hex), why);
        bv_fight_refuse(&self->base, why->str);
    }
}

static gboolean has_several_ways(const BvBattleScreen *self, const BvAction *action)
{
    const int hex = action->args[1];
    const BvAction shot = bv_screen_attack(self, hex, BV_FIRE);
    return action->verb == BV_ACT_MELEE && hex != self->picked.hex &&
           bv_screen_allows(self, action) &&
           (bv_screen_allows(self, &shot) || bv_screen_batteries(self, hex) != 0);
}

/* Takes in a click that only adds to the selection. */
static gboolean refine(BvBattleScreen *self, int hex)
{
    BvSelection *picked = &self->picked;
    BvAction action;
    const gboolean acts = bv_screen_action_at(self, hex, &action);
    if (bv_screen_is_at(self, BV_AT_SHIFT) &&
        bv_battle_objective_shifts(bv_screen_view(self), hex) != 0) {
        picked->hex = hex;
    } else if (bv_screen_is_ordering(self) && picked->hex != BV_NONE &&
               bv_hexes_has(bv_screen_batteries(self, picked->hex), hex)) {
        picked->guns ^= bv_hex_bit(hex);
    } else if (acts && has_several_ways(self, &action)) {
        picked->hex = hex;
        picked->guns = 0;
    } else if (acts && action.verb == BV_ACT_MASS_MOVE && action.n_args == 2 &&
               bv_screen_allows(self, &action)) {
        picked->partner = action.args[1];
    } else {
        return FALSE;
    }
    bv_fight_end_hint(&self->base);
    bv_session_announce(self->base.session);
    return TRUE;
}

static void choose_beside(BvBattleScreen *self, BvPoint point)
{
    const int piece = bv_battlefield_reserve_at(self->base.field, point);
    if (piece != BV_NONE && bv_screen_is_ordering(self) && bv_screen_can_pick(self, piece))
        bv_screen_pick_piece(&self->base, piece);
}

void bv_screen_choose(BvFightScreen *base, int hex, BvPoint point)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    BvAction action;
    if (hex == BV_NONE) {
        choose_beside(self, point);
    } else if (refine(self, hex)) {
        return;
    } else if (bv_screen_action_at(self, hex, &action)) {
        /* What the rules would warn of is already written on the hex. */
        bv_fight_act(base, &action);
    } else if (bv_screen_is_ordering(self)) {
        pick_in(self, hex);
    } else if (bv_screen_is_at(self, BV_AT_PLAY) &&
               bv_hexes_has(bv_side_hexes(battle_of(self), base->actor), hex)) {
        bv_fight_refuse(base, _("Play a card first. It says which units you can order."));
    }
}
