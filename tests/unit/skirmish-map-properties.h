/* What every generated skirmish map must be (S9-S13), for the tests and the benchmark. */
#pragma once

#include "kit/skirmish-map.h"

/* The terrain that the scenario does not fix. */
BvHexes scattered_hexes(const BvMap *map, BvScenarioId scenario);

/* Those of the set that lie nearer that edge than the other. */
int count_nearer(BvHexes set, BvEdge edge);

/* The first rule that the map breaks, or NULL. */
const char *skirmish_map_fault(const BvMap *map, BvScenarioId scenario);
