#include "draw/battle/sheets.h"

#include "draw/army-sheet.h"
#include "draw/battle/dossier.h"
#include "draw/map-sheet.h"
#include "games/battle/report.h"
#include "games/battle/text.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"

static char *places_text(const BvPosition *view, int side)
{
    const BvBattle *battle = bv_battle(view);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < battle->n_pieces; i++) {
        if (battle->pieces[i].unit.side != side || !bv_battle_place_is_known(view, i, BV_ONLOOKER))
            continue;
        bv_text_add(text, _("; "), "%d%s\u00a0", i + 1, _(":"));
        bv_words_describe(&bv_where_words, NULL, battle->pieces[i].where, text);
    }
    return bv_text_finish(text);
}

/* For a field that is settled, in place of the rules for settling it. */
static GStrv field_text(const BvPosition *view, int side)
{
    const BvBattle *battle = bv_battle(view);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, _("%s on the south baseline (row 1), %s on the north."),
                    bv_side_name(view->rules, battle->south),
                    bv_side_name(view->rules, bv_enemy(battle->south)));
    if (battle->first != BV_NONE)
        bv_text_add(line, " ", _("%s to move first."), bv_side_name(view->rules, battle->first));
    g_strv_builder_add(lines, line->str);
    for (int owner = 0; owner < 2; owner++) {
        g_autofree char *hexes = bv_hexes_text(battle->sides[owner].objectives);
        g_string_printf(line, _("%s objectives: %s."), bv_side_name(view->rules, owner), hexes);
        if (*hexes != '\0')
            g_strv_builder_add(lines, line->str);
    }
    g_autofree char *places = places_text(view, side);
    g_string_printf(line, _("Where the pieces are, by number. %s."), places);
    if (*places != '\0')
        g_strv_builder_add(lines, line->str);
    return g_strv_builder_end(lines);
}

gboolean bv_sheet_battle_oob(const BvPosition *view, BvDocument *document)
{
    if (bv_fight_briefing(view->rules)->n_units > 0)
        return FALSE;
    const BvTheatre *theatre = bv_theatre(view->rules);
    BvBriefing briefing;
    bv_battle_brief_for_paper(view, &briefing);
    g_autofree char *heading = bv_battle_heading_text(view);
    g_auto(GStrv) victory = bv_battle_victory_text(theatre, &briefing);
    bv_document_set_title(document, bv_translate(view->rules->title));
    for (int side = 0; side < 2; side++) {
        g_autofree char *title =
            g_strdup_printf(_("%s Order of Battle"), bv_side_name(view->rules, side));
        g_auto(GStrv) set_up = bv_battle(view)->south != BV_NONE
                                   ? field_text(view, side)
                                   : bv_battle_set_up_text(theatre, &briefing);
        if (!bv_document_side_page(document, view->rules, side, bv_theatre_hides_armies(theatre)))
            continue;
        bv_document_masthead(document, document->title, title, heading);
        bv_sheet_army(document, theatre, &briefing, side);
        if (view->rules->description != NULL)
            bv_document_paragraph(document, NULL, bv_translate(view->rules->description));
        bv_document_columns(document, (const char *const[]){_("Set-up"), _("Victory")},
                            (const GStrv[]){set_up, victory});
    }
    return TRUE;
}

gboolean bv_sheet_battle_field(const BvPosition *view, BvDocument *document)
{
    return bv_sheet_map(document, &bv_battle(view)->map);
}
