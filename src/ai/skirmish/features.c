/* A skirmish as its network reads it. */
#include "ai/skirmish/search.h"
#include "games/skirmish/retreat.h"
#include "games/skirmish/skirmish.h"

#define NOWHERE 11 /* for the distance to something that is not there */
#define N_PARTS 7

typedef struct {
    BvHexes foot; /* awake */
    BvHexes horse;
    BvHexes guns;
    BvHexes wagons;
    BvHexes laden;
    BvHexes aims; /* the places that it has yet to take */
    BvHexes home; /* where its prizes or wagons leave */
    int part;     /* its scenario and role */
    int turns;    /* that it has left */
    int waiting;  /* blocks off the board */
    int lost;
} Force;

typedef struct {
    gint8 foot;
    gint8 horse;
    gint8 asleep;
    gint8 prizes;
    gint16 marks;
    gint8 kinds;
} Pile;

typedef struct {
    const BvPosition *position;
    const BvSkirmish *skirmish;
    BvFeatures *features;
    int mover;
    BvHexes prizes;
    Force forces[2];
    Pile piles[BV_N_HEXES];
} Reading;

static int nearest(int hex, BvHexes set)
{
    int least = NOWHERE;
    for (int range = 0; range <= BV_MAX_RANGE && set != 0; range++)
        if ((bv_grid.within[hex][range] & set) != 0)
            return range;
    BV_EACH_HEX (other, set)
        least = MIN(least, bv_hex_distance(hex, other));
    return least;
}

static int blocks_in(const Reading *self, BvHexes hexes)
{
    int blocks = 0;
    BV_EACH_HEX (hex, hexes)
        blocks += self->piles[hex].foot + self->piles[hex].horse;
    return blocks;
}

static int period(int turns)
{
    return turns <= 3 ? turns : turns <= 9 ? 2 + turns / 2 : 5 + turns / 5;
}

static int ground_at(const Reading *self, int hex)
{
    const BvMap *map = &self->skirmish->map;
    if (bv_hexes_has(bv_map_fortified(map), hex))
        return BV_TERRAIN_MARSH; /* which no skirmish has */
    return bv_hexes_has(map->camp, hex) ? BV_TERRAIN_RUGGED : (int)bv_map_terrain(map, hex);
}

static int advance_of(const Reading *self, int side, int hex)
{
    return (side == self->skirmish->west ? bv_grid.x[hex] : BV_LAST_X - bv_grid.x[hex]) / 2;
}

static void add_surroundings(const Reading *self, int side, int hex)
{
    const Force *own = &self->forces[side];
    const Force *enemy = &self->forces[bv_enemy(side)];
    const BvHexes *within = bv_grid.within[hex];
    const BvHexes foes = enemy->foot | enemy->horse;
    const BvHexes friends = (own->foot | own->horse) & ~within[0];
    const BvHexes ways = bv_skirmish_ways_back(self->position, side, hex) &
                         ~self->skirmish->board.zoc[bv_enemy(side)];
    BvFeatures *features = self->features;
    bv_fact(features, nearest(hex, enemy->foot) - 1, 6);
    bv_fact(features, nearest(hex, enemy->horse) - 1, 7);
    bv_fact(features, nearest(hex, enemy->guns) - 1, 6);
    bv_fact(features, blocks_in(self, foes & within[1]), 7);
    bv_fact(features, (blocks_in(self, foes & within[2] & ~within[1]) + 1) / 2, 5);
    bv_fact(features, (blocks_in(self, foes & within[4] & ~within[2]) + 1) / 2, 6);
    bv_fact(features, (blocks_in(self, friends & within[1]) + 1) / 2, 4);
    bv_fact(features, (blocks_in(self, friends & within[3] & ~within[1]) + 1) / 2, 6);
    bv_fact_pair(features, bv_hexes_count(ways), 3, (ways & ~friends) != 0, 2);
}

static void add_stack(const Reading *self, int side, int hex)
{
    const BvSkirmish *skirmish = self->skirmish;
    const Force *own = &self->forces[side];
    const Pile *pile = &self->piles[hex];
    const gboolean wagon = bv_hexes_has(own->wagons, hex);
    const int errand = wagon ? 2 : pile->prizes > 0;
    const int to_aim = nearest(hex, own->aims);
    const int to_home = errand > 0 ? nearest(hex, own->home) : 0;
    BvFeatures *features = self->features;
    if (!bv_features_begin(features, side == self->mover ? BV_ITEM_MOVER : BV_ITEM_OTHER))
        return;
    bv_fact_pair(features, pile->foot, 4, pile->horse, 4);
    bv_fact_pair(features, own->part, N_PARTS, period(own->turns), 10);
    bv_fact_pair(features, own->part, N_PARTS, to_aim, NOWHERE + 1);
    bv_fact_pair(features, own->part, N_PARTS, advance_of(self, side, hex), 13);
    bv_fact_pair(features, pile->horse > 0, 2, ground_at(self, hex), BV_N_HEX_TERRAINS);
    bv_fact_pair(features, errand, 3, to_home, NOWHERE + 1);
    bv_fact(features, errand > 0 ? 6 + own->turns * (wagon ? 2 : 3) / 2 - to_home : 0, 14);
    bv_fact(features, pile->prizes, 3);
    bv_fact(features, pile->asleep, 4);
    bv_fact(features, ABS(bv_grid.row[hex] - BV_N_ROWS / 2), 5);
    bv_fact(features, nearest(hex, skirmish->sides[side].held | (own->wagons & ~bv_hex_bit(hex))),
            6);
    bv_fact(features, nearest(hex, self->forces[bv_enemy(side)].laden), 8);
    bv_fact(features, pile->foot > 0 ? nearest(hex, skirmish->board.lone_guns) : NOWHERE, 5);
    bv_fact_if(features, bv_hexes_has(skirmish->map.road, hex));
    bv_fact_if(features, bv_hexes_has(own->guns, hex));
    bv_fact_if(features, (pile->marks & BV_ELITE) != 0);
    bv_fact_if(features,
               (pile->marks & BV_SPECIALIST) != 0 || (pile->kinds & 1 << BV_BLOCK_LEADER) != 0);
    bv_fact_if(features, (pile->kinds & 1 << BV_BLOCK_HEAVY_CAVALRY) != 0);
    add_surroundings(self, side, hex);
}

static void add_forces_near(const Reading *self, int side, int hex)
{
    const Force *force = &self->forces[side];
    const BvHexes *within = bv_grid.within[hex];
    const BvHexes troops = (force->foot | force->horse) & ~within[0];
    BvFeatures *features = self->features;
    bv_fact(features,
            bv_hexes_has(force->foot | force->horse, hex) ? blocks_in(self, within[0]) : 0, 4);
    bv_fact(features, blocks_in(self, troops & within[1]), 7);
    bv_fact(features, (blocks_in(self, troops & within[2] & ~within[1]) + 1) / 2, 5);
    bv_fact(features, (blocks_in(self, troops & within[4] & ~within[2]) + 1) / 2, 6);
    bv_fact(features, nearest(hex, force->foot & troops), 9);
    bv_fact(features, nearest(hex, force->horse & troops), NOWHERE + 1);
    bv_fact(features, nearest(hex, force->guns), 7);
}

/* An objective, a prize on the ground or the bridge. One that nobody holds counts with the other
 * side's. */
static void add_place(const Reading *self, int hex)
{
    const BvSkirmish *skirmish = self->skirmish;
    const Force *own = &self->forces[self->mover];
    const gboolean held = bv_hexes_has(skirmish->sides[self->mover].held, hex);
    const gboolean free = !held && !bv_hexes_has(skirmish->sides[bv_enemy(self->mover)].held, hex);
    const int charges = skirmish->tally.counts[0] + skirmish->tally.counts[1];
    BvFeatures *features = self->features;
    if (!bv_features_begin(features, held ? BV_ITEM_MOVERS_PLACE : BV_ITEM_OTHERS_PLACE))
        return;
    bv_fact_pair(features, own->part, N_PARTS, period(own->turns), 10);
    bv_fact_pair(features, own->part, N_PARTS, free, 2);
    bv_fact_pair(features, own->part, N_PARTS, charges, 4);
    bv_fact_pair(features, own->part, N_PARTS,
                 1 + (bv_skirmish_owner(skirmish, hex) == self->mover) -
                     (bv_skirmish_owner(skirmish, hex) == bv_enemy(self->mover)),
                 3);
    bv_fact(features, ground_at(self, hex), BV_N_HEX_TERRAINS);
    bv_fact(features, advance_of(self, self->mover, hex), 13);
    bv_fact(features, bv_skirmish_prizes_in(skirmish, hex), 3);
    add_forces_near(self, self->mover, hex);
    add_forces_near(self, bv_enemy(self->mover), hex);
}

static void add_whole(const Reading *self)
{
    const int sides[2] = {self->mover, bv_enemy(self->mover)};
    const Force *own = &self->forces[self->mover];
    const int counts[2] = {bv_skirmish_count(self->position, sides[0]),
                           bv_skirmish_count(self->position, sides[1])};
    BvFeatures *features = self->features;
    bv_features_begin(features, BV_ITEM_WHOLE);
    bv_fact_pair(features, own->part, N_PARTS, period(own->turns), 10);
    bv_fact_pair(features, own->part, N_PARTS, 5 + counts[0] - counts[1], 11);
    bv_fact_pair(features, period(own->turns), 10, 3 + counts[0] - counts[1], 7);
    bv_fact(features, own->turns - self->forces[sides[1]].turns, 2);
    for (int i = 0; i < 2; i++) {
        const Force *force = &self->forces[sides[i]];
        bv_fact_pair(features, force->part, N_PARTS, (force->waiting + 2) / 3, 8);
        bv_fact(features, force->lost, 20);
        bv_fact(features, counts[i], 10);
    }
}

static void add_block(Reading *self, const BvSkirmishBlock *block)
{
    Force *force = &self->forces[block->side];
    const BvBlockKind kind = bv_block_kind(block->type);
    if (!bv_block_is_on_board(block)) {
        force->lost += block->where == BV_SK_LOST;
        force->waiting += block->where == BV_SK_OFF || block->where >= BV_SK_BEHIND;
        return;
    }
    if (bv_block_is_lone_gun(block->type))
        return;
    Pile *pile = &self->piles[block->where];
    const BvHexes bit = bv_hex_bit(block->where);
    const gboolean asleep = (block->type & BV_ASLEEP) != 0;
    pile->marks = (gint16)(pile->marks | block->type);
    pile->kinds = (gint8)(pile->kinds | 1 << kind);
    pile->asleep = (gint8)(pile->asleep + asleep);
    pile->prizes = (gint8)(pile->prizes + ((block->type & BV_PRIZE) != 0));
    pile->foot = (gint8)(pile->foot + (kind == BV_BLOCK_INFANTRY && !asleep));
    pile->horse = (gint8)(pile->horse + bv_block_is_cavalry(block->type));
    force->foot |= pile->foot > 0 ? bit : 0;
    force->horse |= pile->horse > 0 ? bit : 0;
    force->guns |= kind == BV_BLOCK_GUN ? bit : 0;
    force->wagons |= kind == BV_BLOCK_WAGON ? bit : 0;
    force->laden |= pile->prizes > 0 ? bit : 0;
}

static void survey_force(Reading *self, int side)
{
    const BvSkirmish *skirmish = self->skirmish;
    const BvPart part = bv_skirmish_part(self->position, side);
    const int end = bv_map_road_end(&skirmish->map, BV_EAST_EDGE);
    Force *force = &self->forces[side];
    force->part = part == BV_SK_EQUAL ? (int)bv_skirmish_scenario(self->position) : 2 + (int)part;
    force->turns = (skirmish->cards + (side == self->mover)) / 2;
    force->aims = (skirmish->objectives & ~skirmish->sides[side].held) | self->prizes |
                  self->forces[0].wagons | self->forces[1].wagons;
    if (part == BV_SK_ESCORT)
        force->home = end != BV_NONE ? bv_hex_bit(end) : 0;
    else if (force->laden != 0)
        force->home = bv_skirmish_gates(self->position, side);
}

void bv_skirmish_describe(const BvPosition *position, int mover, BvFeatures *features)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    Reading self = {position, skirmish, features, mover};
    for (int i = 0; i < skirmish->n_prizes; i++)
        self.prizes |= bv_hex_bit(skirmish->prizes[i].hex);
    for (int i = 0; i < skirmish->n_blocks; i++)
        add_block(&self, &skirmish->blocks[i]);
    survey_force(&self, 0);
    survey_force(&self, 1);
    bv_features_clear(features);
    add_whole(&self);
    BV_EACH_HEX (hex, skirmish->objectives | self.prizes)
        add_place(&self, hex);
    for (int side = 0; side < 2; side++)
        BV_EACH_HEX (hex, skirmish->board.occupied[side])
            add_stack(&self, side, hex);
}
