#include "games/battle/text.h"

#include "games/battle/events.h"
#include "kit/battle-text.h"

static char *rout_text(const BvPosition *view, int winner)
{
    const BvBattle *battle = bv_battle(view);
    const char *victor = bv_side_name(view->rules, winner);
    const char *loser = bv_side_name(view->rules, bv_enemy(winner));
    if (battle->sides[winner].captured == BV_OBJECTIVES)
        return g_strdup_printf(_("%s victory: %s lost all three objectives"), victor, loser);
    if (battle->board.n_units[bv_enemy(winner)] == 0)
        return g_strdup_printf(_("%s victory: %s lost every unit"), victor, loser);
    return g_strdup_printf(_("%s victory: %s routed"), victor, loser);
}

char *bv_battle_verdict_text(const BvPosition *view)
{
    const gboolean standard = bv_fight_briefing(view->rules)->kind == BV_FIGHT_STANDARD;
    BvOutcome outcome;
    bv_battle_outcome(view, &outcome);
    if (outcome.winner != BV_NONE && outcome.ending == BV_ENDING_ROUT)
        return rout_text(view, outcome.winner);
    if (outcome.winner != BV_NONE)
        return g_strdup_printf(standard ? _("%s victory: every objective was held")
                                        : _("%s victory: they alone took ground"),
                               bv_side_name(view->rules, outcome.winner));
    if (outcome.ending == BV_ENDING_ROUT)
        return g_strdup(_("A draw: both armies broke at once"));
    if (standard)
        return g_strdup(_("A draw: the attacker took ground, but the defender stood"));
    return g_strdup(outcome.sides[0].captured > 0 ? _("A draw: both sides took ground")
                                                  : _("A draw: nothing was captured"));
}

char *bv_battle_standing_text(const BvPosition *view)
{
    const BvBattle *battle = bv_battle(view);
    if (bv_battle_step(view) == BV_AT_OVER)
        return bv_battle_verdict_text(view);
    if (!bv_battle_has_begun(view))
        return g_strdup(_("Setting up"));
    return g_strdup_printf(
        ngettext("Turn %d, %d card left", "Turn %d, %d cards left", (gulong)battle->live),
        battle->turn.number, battle->live);
}

char *bv_battle_aim_text(const BvPosition *view, int side)
{
    return bv_battle_side_aim_text(bv_fight_briefing(view->rules), side);
}

char *bv_battle_piece_name(const BvPosition *view, int piece)
{
    const BvUnit *unit = &bv_battle(view)->pieces[piece].unit;
    GString *name = g_string_new(NULL);
    bv_words_describe(&bv_tag_words, view->rules, bv_tag(piece, unit->troop, unit->name), name);
    return bv_text_finish(name);
}

static void add_piece(const BvPosition *view, int viewer, int index, GString *text)
{
    const BvPiece *piece = &bv_battle(view)->pieces[index];
    if (!bv_piece_is_known(piece, viewer)) {
        bv_text_add(text, ". ", _("%s: a face-down piece"),
                    bv_side_name(view->rules, piece->unit.side));
        return;
    }
    g_autofree char *name = bv_battle_piece_name(view, index);
    g_autofree char *strength = bv_strength_text(bv_battle_edition(view), piece->strength);
    bv_text_add(text, ". ", "%s", name);
    if (bv_piece_arm(view, piece) == BV_ARM_LEADER)
        bv_text_add(text, ", ", _("%s leader"), bv_side_name(view->rules, piece->unit.side));
    else
        bv_text_add(text, ", ", "%s", strength);
    if (bv_piece_is(piece, BV_MARK_SQUARE))
        bv_text_add(text, ", ", "%s", _("in square"));
    if (bv_piece_is(piece, BV_MARK_ORDERED))
        bv_text_add(text, ", ", "%s", _("ordered"));
}

char *bv_battle_hex_text(const BvPosition *view, int viewer, int hex)
{
    const BvBattle *battle = bv_battle(view);
    g_autofree char *terrain = bv_map_describe(&battle->map, hex);
    GString *text = g_string_new(terrain);
    for (int side = 0; side < 2; side++)
        if (bv_hexes_has(battle->sides[side].objectives, hex))
            bv_text_add(text, ". ", _("%s objective"), bv_side_name(view->rules, side));
    if (bv_unit_at(battle, hex) != BV_NONE)
        add_piece(view, viewer, bv_unit_at(battle, hex), text);
    if (bv_leader_at(battle, hex) != BV_NONE)
        add_piece(view, viewer, bv_leader_at(battle, hex), text);
    return bv_text_finish(text);
}

int bv_battle_losses(const BvPosition *view, int side, BvArm arm)
{
    const BvBattle *battle = bv_battle(view);
    int lost = 0;
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces; piece++)
        lost += piece->unit.side == side && bv_piece_arm(view, piece) == arm ? piece->lost : 0;
    return lost;
}
