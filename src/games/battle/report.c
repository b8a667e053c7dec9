#include "games/battle/report.h"

#include "games/battle/command.h"
#include "games/battle/text.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"

gboolean bv_battle_place_is_known(const BvPosition *view, int piece, int viewer)
{
    const BvBattle *battle = bv_battle(view);
    const BvPiece *own = &battle->pieces[piece];
    if (own->where != BV_UNPLACED)
        return bv_piece_is_known(own, viewer);
    for (int i = 0; i < battle->n_pieces; i++)
        if (battle->pieces[i].unit.side == own->unit.side &&
            !bv_piece_is_known(&battle->pieces[i], viewer))
            return FALSE;
    return TRUE;
}

char *bv_battle_heading_text(const BvPosition *view)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    GString *text = g_string_new(_("Meeting engagement"));
    if (briefing->attacker != BV_NONE)
        g_string_printf(text, _("Standard battle, %s attacking"),
                        bv_side_name(view->rules, briefing->attacker));
    else if (g_str_equal(text->str, bv_translate(view->rules->title)))
        g_string_truncate(text, 0);
    g_autofree char *standing = bv_battle_standing_text(view);
    bv_text_add(text, " · ", "%s", standing);
    if (bv_battle_step(view) <= BV_AT_MAP &&
        (briefing->terrain_most > 0 || briefing->river != BV_RIVER_NO))
        bv_text_add(text, " · ", "%s", _("The map is yet to be drawn"));
    return bv_text_finish(text);
}

char *bv_battle_side_text(const BvPosition *view, int side)
{
    const BvBattle *battle = bv_battle(view);
    const BvBattleSide *own = &battle->sides[side];
    const int units = battle->board.n_units[side];
    const int leaders = battle->board.n_leaders[side];
    const int lost = bv_battle_losses(view, side, BV_ARM_INFANTRY) +
                     bv_battle_losses(view, side, BV_ARM_CAVALRY) +
                     bv_battle_losses(view, side, BV_ARM_ARTILLERY);
    const int taken = battle->sides[bv_enemy(side)].captured;
    GString *text = g_string_new(NULL);
    if (battle->south != BV_NONE)
        g_string_assign(text, battle->south == side ? _("South baseline") : _("North baseline"));
    if (bv_battle_step(view) <= BV_AT_PICKS_DRAW &&
        bv_battle_rules(view->rules)->armies[side].n_chits > 0)
        bv_text_add(text, " · ", "%s", _("The army is drawn from a pool"));
    if (units > 0 || bv_battle_has_begun(view))
        bv_text_add(text, " · ", ngettext("%d unit", "%d units", (gulong)units), units);
    if (leaders > 0)
        bv_text_add(text, ", ", ngettext("%d leader", "%d leaders", (gulong)leaders), leaders);
    if (lost > 0) {
        g_autofree char *strength = bv_strength_text(bv_battle_edition(view), lost);
        bv_text_add(text, " · ", _("lost %s"), strength);
    }
    if (own->objectives != 0) {
        g_autofree char *hexes = bv_hexes_text(own->objectives);
        bv_text_add(text, " · ", _("objectives: %s"), hexes);
    }
    if (taken > 0)
        bv_text_add(text, " · ", ngettext("%d objective lost", "%d objectives lost", (gulong)taken),
                    taken);
    if (bv_battle_has_begun(view) && bv_battle_step(view) != BV_AT_OVER)
        bv_text_add(text, " · ", _("cards in hand: %d of %d"), own->held,
                    bv_side_hand_limit(battle, side));
    return bv_text_finish(text);
}

gboolean bv_battle_sees_hand(int viewer, int side)
{
    return viewer == side || viewer == BV_ALL_SEEING;
}

gboolean bv_battle_card_is_in_play(const BvPosition *view)
{
    const BvBattleStep step = bv_battle_step(view);
    return step > BV_AT_PLAY && step != BV_AT_ROUT_ROLL && step != BV_AT_OVER;
}

int bv_battle_piece_in_hand(const BvPosition *view, int viewer)
{
    const BvOrder *order = &bv_battle(view)->order;
    const BvBattleStep step = bv_battle_step(view);
    const gboolean acting = step == BV_AT_ORDER || step == BV_AT_ADVANCE || step >= BV_AT_COMBAT;
    return acting && order->hex != BV_NONE && bv_battle_place_is_known(view, order->piece, viewer)
               ? order->piece
               : BV_NONE;
}

/* How many of a side's pieces in this place the viewer cannot name. */
int bv_battle_count_hidden(const BvPosition *view, int viewer, int side, int where)
{
    const BvBattle *battle = bv_battle(view);
    int count = 0;
    for (int i = 0; i < battle->n_pieces; i++)
        count += battle->pieces[i].unit.side == side && battle->pieces[i].where == where &&
                 !bv_battle_place_is_known(view, i, viewer);
    return count;
}
