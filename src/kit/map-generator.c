#include "kit/map.h"

void bv_map_generate(BvMap *map, const BvBriefing *briefing, int seed)
{
    *map = (BvMap){0};
}
