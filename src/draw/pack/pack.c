#include "draw/pack/pack.h"

#include "draw/army-sheet.h"
#include "draw/pack/features.h"
#include "draw/pack/forces.h"
#include "draw/pack/ground.h"
#include "draw/pack/result-form.h"
#include "kit/map-report.h"

#define TALLEST_MAP 400.0
#define LEAST_MAIN_MAP 250.0
#define SLACK 6.0
#define LEAST_MAP 210.0 /* any smaller, and the names of the hexes cannot be read */

static void add_measures(BvDocument *document, const BvDossier *dossier)
{
    const BvTableScale scale = bv_table_scale(dossier->table);
    g_autoptr(GString) size = g_string_new(NULL);
    bv_words_describe(&bv_table_size_words, NULL, dossier->table, size);
    g_autofree char *lead = g_strdup_printf(_("A table of %s."), size->str);
    g_autofree char *hex = bv_table_length_text(&scale, scale.hex);
    g_autofree char *grid = bv_table_length_text(&scale, scale.grid);
    g_autofree char *first = bv_table_length_text(&scale, scale.width / 2 - 2 * scale.hex);
    g_autofree char *second = bv_table_length_text(&scale, scale.width / 2 + 2 * scale.hex);
    g_autofree char *text = g_strdup_printf(
        _("One hex is %s, and the grid’s squares are %s. A place is measured from the west (left) "
          "edge, then from the south (near) edge. The section lines are at %s and %s. Play within "
          "the dotted line."),
        hex, grid, first, second);
    bv_document_paragraph(document, lead, text);
    document->y += 2;
}

static void add_below_map(BvDocument *document, const BvDossier *dossier)
{
    g_autofree char *summary = bv_map_summary(&dossier->map);
    if (dossier->table != BV_HEX_MAT)
        add_measures(document, dossier);
    else if (!bv_map_is_blank(&dossier->map))
        bv_document_heading(document, summary);
    bv_sheet_features(document, dossier);
    if (dossier->story != NULL)
        bv_document_paragraph(document, NULL, dossier->story);
    bv_sheet_terms(document, dossier);
}

/* The map gives up some of its size, if everything then fits on its page. */
static double room_for_map(const BvDocument *document, const BvDossier *dossier)
{
    g_autoptr(BvDocument) trial = bv_document_new(&document->settings);
    bv_document_new_page(trial);
    trial->y = document->y;
    add_below_map(trial, dossier);
    const double room = bv_document_room(trial) - SLACK;
    return trial->pages->len == 1 && room >= LEAST_MAIN_MAP ? MIN(room, TALLEST_MAP) : TALLEST_MAP;
}

static void add_field(BvDocument *document, const BvDossier *dossier)
{
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("The Battlefield"), dossier->heading);
    bv_sheet_ground(document, dossier, room_for_map(document, dossier));
    add_below_map(document, dossier);
}

static gboolean has_troops_on_map(const BvDossier *dossier, int side)
{
    for (const BvPin *pin = dossier->pins; pin < dossier->pins + dossier->n_pins; pin++)
        if (pin->kind <= BV_PIN_STACK && pin->side == side)
            return TRUE;
    return FALSE;
}

/* It fills what is left of the page. */
static void add_own_map(BvDocument *document, const BvDossier *dossier, int side)
{
    const double heading = 26;
    if (bv_document_room(document) < LEAST_MAP + heading)
        return;
    bv_document_heading(document,
                        has_troops_on_map(dossier, side) ? _("Your positions") : _("Your plan"));
    bv_sheet_ground(document, dossier, MIN(bv_document_room(document), TALLEST_MAP));
}

static void add_side(BvDocument *document, const BvDossier *dossier, int side)
{
    const char *name = bv_side_name(dossier->rules, side);
    g_autofree char *title = g_strdup_printf(_("%s Order of Battle"), name);
    g_autofree char *role = bv_side_role_text(dossier, side);
    if (!bv_document_side_page(document, dossier->rules, side,
                               dossier->secret || bv_dossier_hides_types(dossier)))
        return;
    bv_document_masthead(document, document->title, title, dossier->heading);
    if (bv_dossier_is_skirmish(dossier)) {
        bv_document_heading(document, role);
        bv_sheet_blocks(document, dossier, side, TRUE);
    } else {
        bv_sheet_army_in_place(document, bv_theatre(dossier->rules), &dossier->briefing, side,
                               &(BvArmyState){dossier->places, dossier->lost});
    }
    if (dossier->table != BV_HEX_MAT)
        bv_sheet_distances(document, dossier);
    if (dossier->aims[side] != NULL)
        bv_document_paragraph(document, _("Your aim."), dossier->aims[side]);
    if (dossier->hand != NULL)
        bv_document_paragraph(document, _("Your cards."), dossier->hand);
    add_own_map(document, dossier, side);
}

void bv_sheet_pack(BvDocument *document, const BvDossier *common, BvDossier *const own[2])
{
    bv_document_set_title(document, common->title);
    document->is_scaled = TRUE;
    add_field(document, common);
    for (int side = 0; side < 2; side++)
        add_side(document, own[side], side);
    bv_sheet_result_form(document, common);
}
