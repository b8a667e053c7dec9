#include "draw/skirmish/tokens.h"

#include "draw/skirmish/look.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/report.h"
#include "games/skirmish/skirmish.h"

void bv_draw_token(cairo_t *cr, const BvToken *token)
{
    if (token->kind == BV_TOKEN_CONTROL)
        bv_draw_control(cr, token->first, token->second);
    else if (token->kind == BV_TOKEN_PRIZES)
        bv_draw_prizes(cr, token->first);
    else if (token->kind == BV_TOKEN_CHARGES)
        bv_draw_charges(cr, token->first, token->second);
    else if (token->kind == BV_TOKEN_LONE_GUN)
        bv_draw_lone_gun(cr, token->first, token->second);
    else
        bv_draw_gate(cr, token->first, token->second, token->kind == BV_TOKEN_EXIT);
}

/* A side's gates are marked while it has any use for them. */
static void place_gates(const BvPosition *view, BvBaseline near, int side, BvTokenPlacer place,
                        void *data)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const int colour = view->rules->sides[side].colour;
    const int turned = near == BV_NORTH ? 180 : 0;
    const int inwards = bv_skirmish_edge(skirmish, side) == BV_WEST_EDGE ? 0 : 180;
    const gboolean raids = bv_skirmish_part(view, side) == BV_SK_RAIDER;
    const BvBlocks all =
        skirmish->n_blocks > 0 ? ~(BvBlocks)0 >> (BV_MAX_BLOCKS - skirmish->n_blocks) : 0;
    const BvHexes gates = bv_skirmish_gates(view, side);
    const BvHexes exits = bv_skirmish_exits(view, side, all);
    BV_EACH_HEX (hex, skirmish->board.off[side] != 0 || (gates & exits) != 0 ? gates : 0) {
        const int degrees = !raids ? inwards : bv_grid.row[hex] == 0 ? 270 : 90;
        place(hex, &(BvToken){BV_TOKEN_GATE, colour, (degrees + turned) % 360}, data);
    }
    BV_EACH_HEX (hex, exits & ~gates)
        place(hex, &(BvToken){BV_TOKEN_EXIT, colour, (inwards + turned) % 360}, data);
}

static BvToken objective_at(const BvPosition *view, BvBaseline near, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const int holder = bv_hexes_has(skirmish->sides[1].held, hex);
    if (bv_skirmish_scenario(view) == BV_SCENARIO_BRIDGE)
        return (BvToken){BV_TOKEN_CHARGES,
                         bv_skirmish_count(view, bv_fight_briefing(view->rules)->attacker),
                         bv_skirmish_terms(view)->goal};
    if (!bv_hexes_has(skirmish->sides[holder].held, hex))
        return (BvToken){BV_TOKEN_CONTROL, BV_NONE};
    return (BvToken){BV_TOKEN_CONTROL, view->rules->sides[holder].colour,
                     bv_skirmish_faces_left(skirmish, holder, near)};
}

void bv_skirmish_each_token(const BvPosition *view, BvBaseline near, gboolean over,
                            BvTokenPlacer place, void *data)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    BV_EACH_HEX (hex, over ? skirmish->board.lone_guns : 0) {
        const int gun = bv_hexes_first(bv_skirmish_idle_guns(skirmish, hex));
        place(hex,
              &(BvToken){BV_TOKEN_LONE_GUN, view->rules->sides[skirmish->blocks[gun].side].colour,
                         bv_skirmish_owner(skirmish, hex) != BV_NONE},
              data);
    }
    if (over)
        return;
    for (int side = 0; side < 2 && skirmish->west != BV_NONE; side++)
        place_gates(view, near, side, place, data);
    BV_EACH_HEX (hex, bv_skirmish_objectives(view)) {
        const BvToken token = objective_at(view, near, hex);
        place(hex, &token, data);
    }
    BV_EACH_HEX (hex, bv_skirmish_prize_hexes(view))
        place(hex, &(BvToken){BV_TOKEN_PRIZES, bv_skirmish_lying_prizes(view, hex)}, data);
}
