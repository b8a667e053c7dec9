/* `veteran` and `marshal` in a hex battle. */
#pragma once

#include "ai/search/search.h"

extern const BvSearchable bv_battle_searchable;

BvAction bv_battle_ponder(const BvPosition *view, int side, const BvThinking *thinking);

/* features.c */
void bv_battle_describe(const BvPosition *position, int mover, BvFeatures *features);
