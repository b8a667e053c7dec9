/* `veteran` and `marshal` in a skirmish. */
#pragma once

#include "ai/search/search.h"

extern const BvSearchable bv_skirmish_searchable;

BvAction bv_skirmish_ponder(const BvPosition *view, int side, const BvThinking *thinking);

/* features.c */
void bv_skirmish_describe(const BvPosition *position, int mover, BvFeatures *features);
