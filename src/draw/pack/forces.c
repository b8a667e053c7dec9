#include "draw/pack/forces.h"

#include "draw/map-sheet.h"
#include "draw/ruled-table.h"
#include "kit/map-report.h"
#include "kit/skirmish-text.h"

#define BOXES_A_ROW 16

char *bv_side_role_text(const BvDossier *dossier, int side)
{
    const char *role =
        bv_dossier_is_skirmish(dossier) ? bv_skirmish_role_text(&dossier->briefing, side) : NULL;
    return g_strjoin(" · ", bv_side_name(dossier->rules, side), role, NULL);
}

static void add_line(BvRuledTable *table, const BvBlockLine *line, gboolean placed)
{
    g_autofree char *blocks =
        line->dice != NULL ? g_strdup(line->dice) : bv_blocks_text(line->type, line->count);
    const char *place = placed ? line->places : NULL;
    const char *remark = line->dice != NULL ? _("Rolled: ______") : place;
    for (int done = 0; done < line->count; done += BOXES_A_ROW) {
        const BvTableCell cells[] = {
            {.has_figure = done == 0, .figure = bv_figure_of_block(bv_block_kind(line->type))},
            {done == 0 ? blocks : NULL},
            {done == 0 ? remark : NULL},
            {.boxes = MIN(line->count - done, BOXES_A_ROW)},
        };
        bv_ruled_table_row(table, cells);
    }
}

void bv_sheet_blocks(BvDocument *document, const BvDossier *dossier, int side, gboolean places)
{
    gboolean placed = FALSE;
    gboolean rolled = TRUE;
    const BvBlockLine *lines = (const BvBlockLine *)(void *)dossier->blocks->data;
    for (guint i = 0; i < dossier->blocks->len; i++) {
        placed |= places && lines[i].side == side && lines[i].places != NULL;
        rolled &= lines[i].side != side || lines[i].dice == NULL;
    }
    const BvColumn columns[] = {
        {"", 19},
        {places ? _("Blocks to bring") : _("Blocks"), 150},
        {placed ? _("Where") : ""},
        {_("Losses"), bv_ruled_table_boxes_width(BOXES_A_ROW)},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    for (guint i = 0; i < dossier->blocks->len; i++)
        if (lines[i].side == side)
            add_line(&table, &lines[i], placed);
    bv_ruled_table_end(&table);
    if (!rolled)
        bv_document_note(document, _("The forces are not all rolled yet."));
}

void bv_sheet_terms(BvDocument *document, const BvDossier *dossier)
{
    const char *wins = bv_dossier_is_skirmish(dossier) ? _("What is at stake") : _("Victory");
    bv_document_columns(document, (const char *const[]){_("Set-up"), wins},
                        (const GStrv[]){dossier->set_up, dossier->victory});
}

static void add_pins(BvDocument *document, const BvDossier *dossier, BvPinKind kind,
                     const char *lead)
{
    BvHexes hexes = 0;
    for (const BvPin *pin = dossier->pins; pin < dossier->pins + dossier->n_pins; pin++)
        hexes |= pin->kind == kind ? bv_hex_bit(pin->hex) : 0;
    g_autofree char *text = bv_hexes_text(hexes);
    if (hexes != 0)
        bv_document_paragraph(document, lead, text);
}

void bv_sheet_forces(BvDocument *document, const BvDossier *dossier)
{
    bv_document_set_title(document, dossier->title);
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("Order of Battle"), dossier->heading);
    if (dossier->story != NULL)
        bv_document_paragraph(document, NULL, dossier->story);
    for (int side = 0; side < 2; side++) {
        g_autofree char *heading = bv_side_role_text(dossier, side);
        bv_document_heading(document, heading);
        bv_sheet_blocks(document, dossier, side, TRUE);
        if (dossier->aims[side] != NULL)
            bv_document_paragraph(document, NULL, dossier->aims[side]);
    }
    document->y += 6;
    bv_sheet_terms(document, dossier);
    if (bv_sheet_map(document, &dossier->map))
        bv_document_paragraph(document, _("Edges"), dossier->edges);
    add_pins(document, dossier, BV_PIN_OBJECTIVE, _("Objectives"));
    add_pins(document, dossier, BV_PIN_PRIZE, _("Prizes"));
    add_pins(document, dossier, BV_PIN_GUN, _("Unmanned guns"));
}
