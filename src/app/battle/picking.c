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
    if (own->unit.side != self->actor)
        return FALSE;
    switch (bv_battle_step(view)) {
    case BV_AT_PLACE:
        return own->where == BV_UNPLACED;
    case BV_AT_RALLY:
        return bv_screen_allows(self, &BV_ACTION(self->actor, BV_ACT_RALLY, piece));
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

void bv_screen_reset_selection(BvBattleScreen *self)
{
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

void bv_screen_pick_piece(BvBattleScreen *self, int piece)
{
    /* Turning to another piece ends the order in hand. */
    if (bv_screen_is_at(self, BV_AT_ORDER) && piece != battle_of(self)->order.piece) {
        bv_session_act(self->session, &BV_ACTION(self->actor, BV_ACT_HOLD), NULL);
        self->revision = bv_session_revision(self->session);
        if (bv_battle_step(bv_match_position(bv_session_match(self->session))) != BV_AT_ORDERS)
            self->revision = 0;
    }
    self->picked = (BvSelection){BV_NONE, piece, BV_NONE, .partner = BV_NONE};
    bv_session_announce(self->session);
}

void bv_screen_cancel(BvBattleScreen *self)
{
    const int piece = self->picked.piece;
    const gboolean deep = self->picked.hex != BV_NONE || self->picked.picking != BV_PICK_NOBODY ||
                          self->picked.hinted;
    bv_screen_reset_selection(self);
    if (deep)
        self->picked.piece = piece;
    bv_session_announce(self->session);
}

static void show_hex(BvBattleScreen *self, int hex)
{
    gtk_widget_grab_focus(bv_board_view_set_cursor(self->field->board, hex));
    bv_board_view_point(self->field->board, hex);
}

void bv_screen_next_piece(BvBattleScreen *self, int step)
{
    const int piece = next_piece(self, self->picked.piece, step);
    if (piece == BV_NONE)
        return;
    if (bv_is_hex(battle_of(self)->pieces[piece].where))
        show_hex(self, battle_of(self)->pieces[piece].where);
    bv_screen_pick_piece(self, piece);
}

/* Targets come first, and then places to go. Once it has aimed, batteries come before the target.
 */
void bv_screen_next_hex(BvBattleScreen *self)
{
    const gboolean aimed = self->picked.hex != BV_NONE && bv_screen_is_ordering(self);
    const BvGlow kinds[] = {aimed ? BV_GLOW_READY : BV_GLOW_TARGET,
                            aimed ? BV_GLOW_TARGET : BV_GLOW_FIGHT, BV_GLOW_SITE, BV_GLOW_READY};
    const BvHexes *glows = self->field->lights.glows;
    int hexes[BV_N_HEXES];
    int count = 0;
    int next = 0;
    BvHexes listed = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds) && (i + 1 < G_N_ELEMENTS(kinds) || count == 0); i++) {
        BV_EACH_HEX (hex, glows[kinds[i]] & ~listed) {
            hexes[count++] = hex;
            next = hex == bv_board_view_pointed(self->field->board) ? count : next;
        }
        listed |= glows[kinds[i]];
    }
    if (count > 0)
        show_hex(self, hexes[next % count]);
}

BvAction bv_screen_attack(const BvBattleScreen *self, int hex, BvCombatKind kind)
{
    BvAction attack = BV_ACTION(self->actor, kind == BV_FIRE ? BV_ACT_FIRE : BV_ACT_MELEE,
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
    BV_EACH_HEX (gun, battle->board.units[self->actor])
        if (bv_screen_allows(self, &BV_ACTION(self->actor, BV_ACT_COMBINE, self->picked.piece, hex,
                                              bv_unit_at(battle, gun))))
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
    *action = BV_ACTION(self->actor, verbs[picked->picking], picked->piece);
    if (picked->partner != BV_NONE)
        action->args[action->n_args++] = picked->partner;
    action->args[action->n_args++] = unit;
    return bv_hexes_has(battle_of(self)->board.units[self->actor], hex) && unit != picked->piece &&
           unit != picked->partner;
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
    if (!bv_hexes_has(bv_side_hexes(battle, bv_enemy(self->actor)), hex) ||
        bv_screen_is_at(self, BV_AT_MASS_MOVE)) {
        *action = BV_ACTION(self->actor, BV_ACT_MOVE, piece, hex);
        return !bv_hexes_has(bv_side_hexes(battle, self->actor), hex) ||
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
    const int side = self->actor;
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
            bv_screen_pick_piece(self, pieces[i]);
            return;
        }
    }
    g_autoptr(GString) why = g_string_new(NULL);
    if (held || !bv_hexes_has(bv_side_hexes(battle, self->actor), hex)) {
        bv_screen_cancel(self);
    } else {
        bv_position_judge(bv_screen_view(self),
                          &BV_ACTION(self->actor, BV_ACT_MOVE, bv_piece_at(battle, hex), hex), why);
        if (bv_screen_is_at(self, BV_AT_ORDER))
            bv_command_judge(bv_screen_view(self), &battle->turn, bv_piece_at(battle, hex), why);
        bv_screen_refuse(self, why->str);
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
    picked->hinted = FALSE;
    bv_session_announce(self->session);
    return TRUE;
}

static void choose_beside(BvBattleScreen *self, BvPoint point)
{
    const int piece = bv_battlefield_reserve_at(self->field, point);
    if (piece != BV_NONE && bv_screen_is_ordering(self) && bv_screen_can_pick(self, piece))
        bv_screen_pick_piece(self, piece);
}

void bv_screen_choose(BvBattleScreen *self, int hex, BvPoint point)
{
    BvAction action;
    g_autoptr(GError) error = NULL;
    if (hex == BV_NONE) {
        choose_beside(self, point);
    } else if (refine(self, hex)) {
        return;
    } else if (bv_screen_action_at(self, hex, &action)) {
        /* What the rules would warn of is already written on the hex. */
        if (!bv_session_act(self->session, &action, &error))
            bv_screen_refuse(self, error->message);
    } else if (bv_screen_is_ordering(self)) {
        pick_in(self, hex);
    } else if (bv_screen_is_at(self, BV_AT_PLAY) &&
               bv_hexes_has(bv_side_hexes(battle_of(self), self->actor), hex)) {
        bv_screen_refuse(self, _("Play a card first. It says which units you can order."));
    }
}
