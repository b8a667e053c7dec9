/* Finds which of a match's games gives a sheet or a picture. */
#include "base/error.h"
#include "catalog/catalog.h"
#include "games/table/skirmish.h"

static void add_annex(const BvMatch *match, const char *id, BvDocument *document)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_position(match), BV_ONLOOKER);
    const BvSheet *annex = &bv_catalog_entry(view->rules->game)->annex;
    if (g_strcmp0(annex->id, id) == 0)
        annex->lay_out(view, document);
}

static const BvSheet *sheet_of(const BvPlay *play, const char *id)
{
    const BvSheet *sheet = bv_catalog_entry(play->position->rules->game)->sheets;
    for (; sheet != NULL && sheet->id != NULL; sheet++)
        if (g_ascii_strcasecmp(sheet->id, id) == 0)
            return sheet;
    return NULL;
}

static gboolean has_id(const void *sheet, const void *id)
{
    return g_str_equal(((const BvSheet *)sheet)->id, id);
}

static void list_sheets(const BvPlay *play, GPtrArray *sheets)
{
    if (play == NULL)
        return;
    list_sheets(play->parent, sheets);
    const BvSheet *sheet = bv_catalog_entry(play->position->rules->game)->sheets;
    for (; sheet != NULL && sheet->id != NULL; sheet++)
        if (!g_ptr_array_find_with_equal_func(sheets, sheet->id, has_id, NULL))
            g_ptr_array_add(sheets, (void *)sheet);
}

GPtrArray *bv_catalog_sheets(const BvMatch *match)
{
    GPtrArray *sheets = g_ptr_array_new();
    list_sheets(match->history.current, sheets);
    return sheets;
}

static void refuse_sheet(const BvMatch *match, const char *id, GError **error)
{
    g_autoptr(GPtrArray) sheets = bv_catalog_sheets(match);
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < sheets->len; i++) {
        const BvSheet *sheet = g_ptr_array_index(sheets, i);
        bv_text_add(known, ", ", "%s", sheet->id);
        if (g_ascii_strcasecmp(sheet->id, id) != 0)
            continue;
        g_set_error_literal(error, BV_ERROR, BV_ERROR_REFUSED,
                            sheet->wanting != NULL ? _(sheet->wanting)
                                                   : _("There is nothing to put on it yet."));
        return;
    }
    g_autofree char *excerpt = bv_text_excerpt(id);
    g_set_error(error, BV_ERROR, BV_ERROR_WORDS, _("There is no sheet “%s”. Use one of: %s."),
                excerpt, known->str);
}

BvDocument *bv_catalog_sheet(const BvMatch *match, const char *id, const BvPrintSettings *settings,
                             GError **error)
{
    for (const BvPlay *play = match->history.current; play != NULL; play = play->parent) {
        const BvSheet *sheet = sheet_of(play, id);
        if (sheet == NULL)
            continue;
        g_autoptr(BvPosition) view = bv_position_view(play->position, BV_ONLOOKER);
        g_autoptr(BvDocument) document = bv_document_new(settings);
        if (sheet->lay_out != NULL ? sheet->lay_out(view, document)
                                   : sheet->lay_out_match(match, document)) {
            add_annex(match, sheet->id, document);
            return bv_document_check(document, error) ? g_steal_pointer(&document) : NULL;
        }
    }
    refuse_sheet(match, id, error);
    return NULL;
}

static const BvPlay *last_fight(const BvHistory *history, gboolean skirmish)
{
    for (guint i = history->entries->len; i > 0; i--) {
        const BvPlay *play = bv_history_entry(history, i - 1)->play;
        if (play->briefing != NULL && (play->briefing->kind == BV_FIGHT_SKIRMISH) == skirmish &&
            play->position->rules->game != &bv_table_skirmish_game)
            return play;
    }
    return NULL;
}

static const BvPlay *play_to_draw(const BvHistory *history)
{
    const BvPlay *play = history->current->parent != NULL ? history->current : NULL;
    /* Scripts count on getting the last battle, whatever skirmish has followed it. */
    if (play == NULL)
        play = last_fight(history, FALSE);
    if (play == NULL)
        play = last_fight(history, TRUE);
    return play != NULL ? play : history->current;
}

GBytes *bv_catalog_picture(const BvMatch *match, int viewer, BvPlateFormat format, GError **error)
{
    const BvPlay *play = play_to_draw(&match->history);
    const BvCatalogEntry *entry = bv_catalog_entry(play->position->rules->game);
    g_autoptr(BvPosition) view = bv_position_view(play->position, viewer);
    g_autoptr(BvPlate) plate = bv_plate_new(format);
    if (entry->plate != NULL && entry->plate(view, viewer, plate))
        return bv_plate_finish(plate, error);
    g_set_error_literal(error, BV_ERROR, BV_ERROR_REFUSED,
                        play->parent == NULL
                            ? _("There is no board to draw until a fight has been begun.")
                            : _("This fight has no map to draw."));
    return NULL;
}
