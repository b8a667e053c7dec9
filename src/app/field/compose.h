/* One frame of a battlefield, and what a game's drawing hooks may use besides the scene's stamps.
 */
#pragma once

#include "app/field/battlefield.h"

/* The board's `compose` handler; `data` is the battlefield. */
void bv_battlefield_compose(BvScene *scene, void *data);

void bv_scene_glow(BvScene *scene, BvGlow kind, BvPoint at, double size);
/* Large lettering in the map's ink, to name an edge. */
void bv_scene_caption(BvScene *scene, const char *text, BvPoint at);
