/* A battle's file with a map and no troops. It cannot be played, but as a game that is over at once
 * it can be checked, drawn and printed like any other. */
#pragma once

#include "engine/game.h"

/* Its rules are BvBattleRules. */
extern const BvGame bv_map_alone_game;

/* Of a battle's rules, prepared or not. */
gboolean bv_battle_is_map_alone(const BvRules *rules);
/* Makes such rules those of bv_map_alone_game, unless the map is unsound. */
gboolean bv_map_alone_adopt(BvRules *rules, GError **error);
/* Why a campaign's battle could not use the map; empty if one could. */
char *bv_map_alone_cautions_text(const BvRules *rules);
