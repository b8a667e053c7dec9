/* Objectives, edges and first places. */
#include "ai/skirmish/decisions.h"
#include "ai/skirmish/parts.h"
#include "ai/skirmish/standing.h"

#define CLEAR_LEAD 4 /* MP at which an objective is half won */

/* How many MP nearer each hex is to the west's gates than to the east's. */
static void find_leads(const BvSkOutlook *outlook, int leads[BV_N_HEXES])
{
    BvSkirmish state = *outlook->skirmish;
    const BvPosition trial = {outlook->view->rules, &state, NULL};
    BvSkRoute routes[2];
    state.west = 0;
    for (int side = 0; side < 2; side++)
        bv_sk_route(&trial, bv_skirmish_gates(&trial, side), FALSE, &routes[side]);
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        leads[hex] = routes[1].mp[hex] - routes[0].mp[hex];
}

/* The edges are not yet known. The stronger side wants objectives that must be fought for, and the
 * weaker wants them where whoever has that edge can keep them. */
void bv_sk_weigh_objectives(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvBlocks *off = outlook->skirmish->board.off;
    const gboolean stronger = bv_sk_blocks_worth(outlook, off[outlook->side]) >=
                              bv_sk_blocks_worth(outlook, off[bv_enemy(outlook->side)]);
    int leads[BV_N_HEXES];
    find_leads(outlook, leads);
    BV_EACH_HEX (hex, bv_skirmish_objective_sites(outlook->view))
        bv_candidates_add(candidates, (float)(stronger ? -ABS(leads[hex]) : ABS(leads[hex])) / 2,
                          BV_ACTION(outlook->side, BV_SK_OBJECTIVE, hex));
}

void bv_sk_weigh_edges(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    BvHexes places = skirmish->objectives;
    int leads[BV_N_HEXES];
    float west = 0;
    find_leads(outlook, leads);
    for (int i = 0; i < skirmish->n_prizes; i++)
        places |= bv_hex_bit(skirmish->prizes[i].hex);
    BV_EACH_HEX (hex, places)
        west += (float)leads[hex] / ((float)ABS(leads[hex]) + CLEAR_LEAD);
    bv_candidates_add(candidates, west, BV_ACTION(outlook->side, BV_SK_EDGE, BV_WEST_EDGE));
    bv_candidates_add(candidates, -west, BV_ACTION(outlook->side, BV_SK_EDGE, BV_EAST_EDGE));
}

/* A block that is set up saves an activation, so it never stops while it can go on. */
void bv_sk_weigh_places(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const int side = outlook->side;
    BvBlocks stacks[BV_MAX_CHOICES];
    const int count = bv_sk_fresh_stacks(outlook, bv_skirmish_unplaced(outlook->view, side),
                                         bv_skirmish_places, stacks);
    for (int i = 0; i < count; i++) {
        BvAction action =
            bv_stack_action(outlook->skirmish, BV_ACTION(side, BV_SK_PLACE, 0), stacks[i]);
        BvSkMover mover;
        bv_sk_mover_init(&mover, outlook, stacks[i], BV_NONE);
        BV_EACH_HEX (hex, bv_skirmish_places(outlook->view, side, stacks[i])) {
            action.args[0] = hex;
            bv_candidates_add(candidates, mover.worth + bv_sk_standing(&mover, hex, 0), action);
        }
    }
}
