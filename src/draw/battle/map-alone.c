#include "draw/battle/map-alone.h"

#include "draw/board/terrain.h"
#include "draw/map-sheet.h"
#include "games/battle/rules.h"
#include "kit/map-report.h"

gboolean bv_sheet_map_alone(const BvPosition *view, BvDocument *document)
{
    bv_document_set_title(document, bv_translate(view->rules->title));
    return bv_sheet_map(document, &bv_battle_rules(view->rules)->map);
}

gboolean bv_plate_map_alone(const BvPosition *view, int viewer, BvPlate *plate)
{
    const BvMap *map = &bv_battle_rules(view->rules)->map;
    g_autofree char *summary = bv_map_summary(map);
    cairo_t *cr = bv_plate_begin(plate, bv_translate(view->rules->title), summary, BV_BOARD_WIDTH,
                                 BV_BOARD_HEIGHT);
    bv_draw_map(cr, map, &(BvMapLook){BV_SOUTH, BV_MAP_DAY, TRUE});
    return TRUE;
}
