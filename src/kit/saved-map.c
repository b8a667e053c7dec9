#include "kit/saved-map.h"

#include <string.h>

#include "kit/map-report.h"
#include "kit/objectives.h"
#include "kit/theatre.h"

/* A saved map is the part of a BvMap that a battle uses, so one field table serves both. */
G_STATIC_ASSERT(sizeof(BvSavedMap) == offsetof(BvMap, camp));

BvSavedMap bv_map_to_saved(const BvMap *map)
{
    BvSavedMap saved;
    memcpy(&saved, map, sizeof saved);
    return saved;
}

BvMap bv_map_from_saved(const BvSavedMap *saved)
{
    BvMap map = {0};
    memcpy(&map, saved, sizeof *saved);
    return map;
}

BvMap bv_briefing_map(const BvBriefing *briefing)
{
    return briefing->n_maps > 0 ? bv_map_from_saved(briefing->maps) : (BvMap){0};
}

static BvHexes open_ground(const BvTheatre *theatre, const BvMap *map, gboolean to_guns)
{
    BvHexes open = BV_ALL_HEXES;
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        if (theatre->ground[terrain].entering == BV_ENTERING_NEVER ||
            (to_guns && !theatre->ground[terrain].guns))
            open &= ~map->of[terrain];
    return open;
}

/* The ground that joins the baselines. */
static BvHexes main_ground(const BvTheatre *theatre, const BvMap *map)
{
    const BvHexes open = open_ground(theatre, map, FALSE);
    return bv_hexes_flood(open & bv_rows(BV_SOUTH, 1, 1), open) &
           bv_hexes_flood(open & bv_rows(BV_NORTH, 1, 1), open);
}

/* C6.6: whatever finds no room waits behind a section, and must be able to come on there. */
static BvVerdict judge_baseline(BvHexes room, BvBaseline baseline, GString *why)
{
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        const BvHexes gate = bv_rows(baseline, 1, 1) & bv_grid.sections[baseline][section];
        g_autofree char *hexes = (gate & room) == 0 ? bv_hexes_text(gate) : NULL;
        if (hexes != NULL)
            return BV_REFUSE(why, "C6.6",
                             _("The map has no room for an army: one of %s must be open to every "
                               "arm, and lead to the far side."),
                             hexes);
    }
    return BV_ALLOWED;
}

static BvVerdict judge_objectives(const BvMap *map, BvHexes ground, BvBaseline owner,
                                  gboolean apart, GString *why)
{
    if (bv_objective_sites(map, owner, 0, apart) == 0)
        return BV_REFUSE(why, "C6.4",
                         owner == BV_SOUTH
                             ? _("The map has no room for three objectives in rows 2 to 4. Each "
                                 "section needs a hex there that is not marsh, rugged hill or "
                                 "river, in a row of its own.")
                             : _("The map has no room for three objectives in rows 6 to 8. Each "
                                 "section needs a hex there that is not marsh, rugged hill or "
                                 "river, in a row of its own."));
    BvHexes possible = 0;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++)
        possible |= bv_section_interior(section, owner);
    possible &= bv_rows(owner, 2, 4) & ~bv_grid.edge & ~bv_objective_barred(map);
    if ((possible & ~ground) != 0)
        return BV_REFUSE(why, "C6.2",
                         _("An objective could be placed in %s, which an army cannot reach. Add a "
                           "ford, a bridge or a gap in the rugged hills."),
                         bv_hex_name(bv_hexes_first(possible & ~ground)));
    return BV_ALLOWED;
}

BvVerdict bv_map_judge_field(const BvRules *rules, const BvMap *map, BvFightKind kind, GString *why)
{
    g_autoptr(GError) error = NULL;
    if (!bv_map_check(map, &error))
        return BV_REFUSE(why, NULL, "%s", error->message);
    if (bv_map_is_blank(map))
        return BV_REFUSE(why, NULL, _("There is no map to use: it names no hex of terrain."));
    const BvHexes ground = main_ground(bv_theatre(rules), map);
    if (ground == 0)
        return BV_REFUSE(why, "C6.2",
                         _("There is no way across the map from one baseline to the other. Add a "
                           "ford, a bridge or a gap in the rugged hills."));
    const BvHexes room = ground & open_ground(bv_theatre(rules), map, TRUE);
    for (BvBaseline baseline = BV_SOUTH; baseline <= BV_NORTH; baseline++)
        if (judge_baseline(room, baseline, why) == BV_REFUSED ||
            judge_objectives(map, ground, baseline, kind == BV_FIGHT_STANDARD, why) == BV_REFUSED)
            return BV_REFUSED;
    return BV_ALLOWED;
}

BvVerdict bv_saved_map_judge(const BvRules *rules, const BvBriefing *briefing,
                             const BvSavedMap *saved, GString *why)
{
    const BvMap map = bv_map_from_saved(saved);
    if (bv_map_judge_field(rules, &map, briefing->kind, why) == BV_REFUSED)
        return BV_REFUSED;
    if (briefing->river == BV_RIVER_YES && bv_map_water(&map) == 0)
        return BV_WARN(why, "C5.2", _("A river was bought for this battle, and the map has none."));
    return BV_ALLOWED;
}

BvVerdict bv_saved_map_refuse_words(GString *why)
{
    return BV_REFUSE(why, NULL, _("A saved map comes from a file: use bivouac-cli map."));
}

BvEvent bv_saved_map_event(int kind, const BvSavedMap *saved)
{
    const BvMap map = bv_map_from_saved(saved);
    return BV_EVENT(kind, BV_NONE, bv_map_terrain_count(&map), bv_map_water(&map) != 0);
}

void bv_saved_map_tell(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *summary = bv_terrain_count_text(event->args[0], event->args[1]);
    g_string_printf(out, _("A saved map was chosen for the battle: %s."), summary);
}
