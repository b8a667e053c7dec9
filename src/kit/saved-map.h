/* A map that players chose for a campaign's battle, in place of the one that C6.2 would draw. */
#pragma once

#include "engine/game.h"
#include "kit/map.h"

/* For the field table of a struct that has `maps[1]` and `n_maps`. */
#define BV_SAVED_MAP_FIELD(type) BV_LIST("map", type, maps, n_maps, bv_map_fields)

BvSavedMap bv_map_to_saved(const BvMap *map);
BvMap bv_map_from_saved(const BvSavedMap *saved);

/* Blank unless a map was chosen. */
BvMap bv_briefing_map(const BvBriefing *briefing);

/* Refuses a map on which a battle of that kind cannot be set up and fought, from whichever
 * baselines the sides come to have. `rules` begin with a BvTheatre. */
BvVerdict bv_map_judge_field(const BvRules *rules, const BvMap *map, BvFightKind kind,
                             GString *why);
/* The same for a briefed battle. It also warns if the river that was bought is missing. */
BvVerdict bv_saved_map_judge(const BvRules *rules, const BvBriefing *briefing,
                             const BvSavedMap *saved, GString *why);

/* The answer to whoever types the action that records a saved map. */
BvVerdict bv_saved_map_refuse_words(GString *why);

/* `kind` is the game's "saved-map" event, whose row in its table is BV_SAVED_MAP_EVENT. */
BvEvent bv_saved_map_event(int kind, const BvSavedMap *saved);
void bv_saved_map_tell(const BvRules *rules, const BvEvent *event, GString *out);
/* clang-format off */
#define BV_SAVED_MAP_EVENT \
    {"saved-map", {{&bv_number_words, &bv_yes_no_words}}, .tell = bv_saved_map_tell}
/* clang-format on */
