#include "draw/battle/dossier.h"

#include "games/battle/report.h"
#include "games/battle/text.h"
#include "kit/battle-text.h"

void bv_battle_brief_for_paper(const BvPosition *view, BvBriefing *briefing)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    bv_battle_brief(view, briefing);
    const int units = bv_battle_units(theatre, briefing, 0) + bv_battle_units(theatre, briefing, 1);
    if (briefing->length == 0)
        briefing->length = (gint16)MAX(units, bv_battle_rules(view->rules)->muster.least_length);
    for (int side = 0; side < 2; side++)
        briefing->sides[side].couriers =
            (gint8)(theatre->battle.hand - bv_battle(view)->sides[side].base_hand);
}

static gboolean objectives_are_settled(const BvPosition *view)
{
    gboolean placed = TRUE;
    for (int side = 0; side < 2; side++)
        placed &= bv_fight_briefing(view->rules)->sides[side].shifts == 0 &&
                  (!bv_battle_has_objectives(view->rules, side) ||
                   bv_hexes_count(bv_battle(view)->sides[side].objectives) == BV_OBJECTIVES);
    return placed || bv_battle_step(view) > BV_AT_SHIFT;
}

static gboolean armies_are_placed(const BvBattle *battle)
{
    for (int i = 0; i < battle->n_pieces; i++)
        if (battle->pieces[i].where == BV_UNPLACED)
            return FALSE;
    return TRUE;
}

/* What is settled takes the place of the rule for settling it. */
static void settle_set_up(BvDossier *dossier, const BvPosition *view)
{
    const BvBattle *battle = bv_battle(view);
    char *settled[BV_N_SET_UP_PARTS] = {NULL};
    if (battle->south != BV_NONE)
        settled[BV_SET_UP_BASELINES] =
            g_strdup_printf(_("%s on the south baseline (row 1), %s on the north."),
                            bv_side_name(view->rules, battle->south),
                            bv_side_name(view->rules, bv_enemy(battle->south)));
    if (objectives_are_settled(view))
        settled[BV_SET_UP_OBJECTIVES] = g_strdup(_("The objectives stand as on the map."));
    if (armies_are_placed(battle))
        settled[BV_SET_UP_ARMIES] = g_strdup(
            bv_theatre_hides_armies(bv_theatre(view->rules))
                ? _("Each side’s own page gives its places. Pieces stay face down until an enemy "
                    "unit sees them, or they battle.")
                : _("Each side’s own page gives its places."));
    if (battle->first != BV_NONE)
        settled[BV_SET_UP_FIRST] =
            g_strdup_printf(_("%s to move first."), bv_side_name(view->rules, battle->first));
    bv_dossier_set_battle_terms(dossier, settled);
}

static void add_piece(BvDossier *dossier, const BvPosition *view, int index)
{
    const BvPiece *piece = &bv_battle(view)->pieces[index];
    const gboolean known = bv_battle_place_is_known(view, index, dossier->viewer);
    if (bv_is_hex(piece->where))
        bv_dossier_pin(dossier, BV_PIN_UNIT, piece->unit.side, bv_hex_bit(piece->where),
                       known ? index + 1 : 0);
    if (!known || piece->where == BV_UNPLACED)
        return;
    dossier->secret |= bv_piece_is(piece, BV_MARK_FACE_DOWN);
    dossier->lost[index] = piece->lost;
    if (bv_is_hex(piece->where)) {
        dossier->places[index] = bv_table_place_text(dossier->table, piece->where);
        return;
    }
    GString *place = g_string_new(NULL);
    bv_words_describe(&bv_where_words, NULL, piece->where, place);
    dossier->places[index] = bv_text_finish(place);
}

static char *hand_text(const BvPile *hand)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < bv_pile_size(hand); i++)
        bv_text_add(text, " · ", "%s", bv_card_name(bv_pile_card(hand, i)));
    return bv_text_finish(text);
}

BvDossier *bv_battle_dossier(const BvPosition *view, int viewer, BvTableSize table)
{
    if (bv_battle_step(view) <= BV_AT_PICKS_DRAW)
        return NULL;
    const BvBattle *battle = bv_battle(view);
    BvDossier *dossier = bv_dossier_new(view->rules, viewer, table);
    bv_battle_brief_for_paper(view, &dossier->briefing);
    dossier->heading = bv_battle_has_begun(view) ? bv_battle_heading_text(view)
                                                 : bv_dossier_battle_heading(dossier);
    dossier->map = battle->map;
    settle_set_up(dossier, view);
    if (battle->south != BV_NONE) {
        dossier->rims[BV_RIM_SOUTH] = battle->south;
        dossier->rims[BV_RIM_NORTH] = bv_enemy(battle->south);
    }
    for (int side = 0; side < 2; side++)
        bv_dossier_pin(dossier, BV_PIN_OBJECTIVE, side, battle->sides[side].objectives, 0);
    for (int i = 0; i < battle->n_pieces; i++)
        add_piece(dossier, view, i);
    if (viewer != BV_ONLOOKER && battle->sides[viewer].held > 0 &&
        bv_battle_step(view) != BV_AT_OVER) {
        dossier->hand = hand_text(&battle->sides[viewer].hand);
        dossier->secret = TRUE;
    }
    return dossier;
}
