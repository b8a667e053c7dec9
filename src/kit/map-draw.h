/* The step that draws a map's number. Every fight on a generated map begins with it. */
#pragma once

#include "engine/game.h"

void bv_map_draw_ask(BvQuestion *question, int verb, guint sides);
char *bv_map_draw_prompt(const BvPosition *position);
BvVerdict bv_map_draw_judge(const BvPosition *position, const BvAction *action, GString *why);
void bv_map_draw_offer(const BvPosition *position, int side, BvOffers *offers);
int bv_map_draw_number(const BvPosition *position, int index);

/* The BvStepKind, from a game's own `ask` and `apply`. */
#define BV_MAP_DRAW_STEP(ask_map, apply_map) \
    { \
        .id = "map", .ask = (ask_map), .prompt = bv_map_draw_prompt, .judge = bv_map_draw_judge, \
        .offer = bv_map_draw_offer, .pile_item = bv_map_draw_number, .apply = (apply_map) \
    }
