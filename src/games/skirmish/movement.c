#include "games/skirmish/movement.h"

#include <string.h>

#include "games/skirmish/command.h"
#include "games/skirmish/stack.h"

#define MOST_MP 12 /* the highest "most" with the highest "road", and one more */
#define FAR G_MAXINT8

int bv_skirmish_hex_cost(const BvPosition *position, int from, int to, gboolean *halts)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvMap *map = &skirmish->map;
    const BvHexes hills = map->of[BV_TERRAIN_HILL];
    /* A road does nothing for a ford. */
    const gboolean paved =
        bv_is_along_road(map, from, to) && !bv_hexes_has(map->of[BV_TERRAIN_FORD], to);
    const gboolean rough = !paved && bv_hexes_has(skirmish->board.rough, to);
    if (halts != NULL)
        *halts = rough;
    if (rough)
        return bv_skirmish_numbers(position)->rough;
    return !paved && bv_hexes_has(hills, to) && !bv_hexes_has(hills, from)
               ? bv_skirmish_numbers(position)->uphill
               : 1;
}

typedef struct {
    const BvPosition *position;
    const BvActivation *activation;
    BvHexes starts;
    BvHexes open; /* to pass through */
    BvHexes room; /* to stop in */
    BvHexes zoc;
    int budget;
    BvHexes levels[MOST_MP + 1]; /* hexes to go on from, by their cost */
    gint8 passing[BV_N_HEXES];
    BvWays *ways;
} Search;

static int step_cost(const Search *self, int from, BvDirection direction, gboolean *halts)
{
    const BvSkirmish *skirmish = bv_skirmish(self->position);
    const BvSkirmishNumbers *numbers = bv_skirmish_numbers(self->position);
    const int to = bv_grid.neighbour[from][direction];
    const int began = self->activation->began;
    const gboolean fence = bv_hexes_has(skirmish->board.fenced, from) && from != began &&
                           to != began && (bv_map_fences(&skirmish->map, from) >> direction & 1);
    return bv_skirmish_hex_cost(self->position, from, to, halts) + (fence ? numbers->fence : 0) +
           (bv_hexes_has(self->zoc, from) ? numbers->leave_zoc : 0);
}

static void step_from(Search *self, int from, int spent)
{
    BvWays *ways = self->ways;
    /* S12: the second wagon stops in the hex behind the first. */
    const gboolean may_end =
        self->activation->trailer == BV_NONE || bv_hexes_has(self->room | self->starts, from);
    for (BvDirection direction = 0; direction < BV_N_DIRECTIONS; direction++) {
        const int to = bv_grid.neighbour[from][direction];
        if (to == BV_NONE || !bv_hexes_has(self->open, to))
            continue;
        gboolean halts = FALSE;
        const int cost = spent + step_cost(self, from, direction, &halts);
        if (cost > self->budget)
            continue;
        const BvHexes bit = bv_hex_bit(to);
        if (may_end && (self->room & bit) != 0 &&
            (cost < ways->cost[to] || (cost == ways->cost[to] && !halts && (ways->halted & bit)))) {
            ways->hexes |= bit;
            ways->halted = halts ? ways->halted | bit : ways->halted & ~bit;
            ways->cost[to] = (gint8)cost;
            ways->last[to] = (gint8)from;
        }
        if (!halts && (self->zoc & bit) == 0 && cost < self->passing[to]) {
            self->passing[to] = (gint8)cost;
            ways->came[to] = (gint8)from;
            self->levels[cost] |= bit;
        }
    }
}

static void search(Search *self, BvHexes within, int budget, BvWays *ways)
{
    BvHexes done = 0;
    self->ways = ways;
    self->budget = MIN(budget, MOST_MP);
    self->open &= within;
    ways->hexes = ways->halted = 0;
    if (budget <= 0)
        return;
    memset(self->levels, 0, sizeof self->levels);
    memset(self->passing, FAR, sizeof self->passing);
    memset(ways->cost, FAR, sizeof ways->cost);
    self->levels[0] = self->starts & within;
    BV_EACH_HEX (hex, self->starts)
        ways->came[hex] = BV_NONE;
    for (int spent = 0; spent < self->budget; spent++) {
        BV_EACH_HEX (hex, self->levels[spent] & ~done) {
            if ((bv_grid.around[hex] & self->open & ~done) != 0)
                step_from(self, hex, spent);
        }
        /* With a second wagon, a hex that is passed through may yet be stopped in. */
        done |= self->activation->trailer == BV_NONE ? self->levels[spent] : 0;
    }
}

/* What is left to fire and to spend after a move, as one number to compare. */
static int worth_of(const BvSkirmishReach *reach, int spent, int hex, gboolean on_road)
{
    const BvWays *ways = &reach->ways[on_road];
    const int total = spent + ways->cost[hex];
    const BvTrade *trade = bv_trades_best(&reach->trades, total, on_road);
    return (bv_hexes_has(ways->halted, hex) ? 0 : 32 * trade->fp) +
           bv_trades_most(&reach->trades, on_road) - total;
}

void bv_skirmish_reach(const BvPosition *position, const BvActivation *activation,
                       BvSkirmishReach *reach)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishBoard *board = &skirmish->board;
    const int side = bv_activation_side(skirmish, activation);
    const int trailer = activation->trailer;
    const int spent = activation->spent;
    reach->hexes = reach->by_road = 0;
    bv_trades_list(position, activation, FALSE, &reach->trades);
    if (activation->stopped)
        return;
    Search self;
    self.position = position;
    self.activation = activation;
    self.starts = bv_hex_bit(activation->hex) |
                  (trailer != BV_NONE ? bv_hex_bit(skirmish->blocks[trailer].where) : 0);
    self.open = board->passable & ~board->occupied[bv_enemy(side)] & ~self.starts;
    self.room = bv_skirmish_room(skirmish, side, bv_stack_load(skirmish, activation->stack));
    self.zoc = board->zoc[bv_enemy(side)];
    search(&self, BV_ALL_HEXES, bv_trades_most(&reach->trades, FALSE) - spent, &reach->ways[FALSE]);
    const gboolean on_road = !activation->off_road && (self.starts & skirmish->map.road) != 0;
    search(&self, skirmish->map.road, on_road ? bv_trades_most(&reach->trades, TRUE) - spent : 0,
           &reach->ways[TRUE]);

    reach->hexes = reach->ways[FALSE].hexes | reach->ways[TRUE].hexes;
    reach->by_road = reach->ways[TRUE].hexes;
    BV_EACH_HEX (hex, reach->ways[FALSE].hexes & reach->ways[TRUE].hexes)
        if (worth_of(reach, spent, hex, FALSE) > worth_of(reach, spent, hex, TRUE))
            reach->by_road &= ~bv_hex_bit(hex);
}

int bv_skirmish_path(const BvSkirmishReach *reach, int hex, int path[BV_SK_MOST_PATH])
{
    const BvWays *ways = &reach->ways[bv_hexes_has(reach->by_road, hex)];
    int count = 1;
    for (int at = ways->last[hex]; at != BV_NONE; at = ways->came[at])
        count++;
    path[count - 1] = hex;
    for (int i = count - 2, at = ways->last[hex]; i >= 0; i--, at = ways->came[at])
        path[i] = at;
    return count;
}

BvActivation bv_skirmish_walk(const BvPosition *position, const BvActivation *activation,
                              const BvSkirmishReach *reach, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const gboolean on_road = bv_hexes_has(reach->by_road, hex);
    const BvWays *ways = &reach->ways[on_road];
    const int enemy = bv_enemy(bv_activation_side(skirmish, activation));
    BvActivation after = *activation;
    after.hex = (gint8)hex;
    after.spent = (gint8)(after.spent + ways->cost[hex]);
    after.moved = TRUE;
    after.off_road = (gint8)!on_road;
    after.no_fire = (gint8)bv_hexes_has(ways->halted, hex);
    after.stopped = (gint8)(after.no_fire || bv_hexes_has(skirmish->board.zoc[enemy], hex));
    return after;
}

static BvVerdict refuse_stopped(const BvActivation *activation, GString *why)
{
    if (activation->phase == BV_SK_WON)
        return BV_REFUSE(why, "S5.4", _("It has fought, and goes no further."));
    return activation->no_fire
               ? BV_REFUSE(why, "S3",
                           _("Woods, fords and buildings stop a stack that enters them."))
               : BV_REFUSE(why, "S3.2", _("It entered an enemy zone of control, and must stop."));
}

static gboolean is_in_reach_alone(const BvPosition *position, const BvActivation *activation,
                                  int hex)
{
    const int starts[] = {activation->hex,
                          bv_skirmish(position)->blocks[activation->trailer].where};
    BvHexes hexes = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        BvActivation alone = *activation;
        BvSkirmishReach reach;
        alone.trailer = BV_NONE;
        alone.hex = (gint8)starts[i];
        bv_skirmish_reach(position, &alone, &reach);
        hexes |= reach.hexes;
    }
    return bv_hexes_has(hexes, hex);
}

BvVerdict bv_skirmish_judge_move(const BvPosition *position, const BvActivation *activation,
                                 int hex, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int side = bv_activation_side(skirmish, activation);
    BvSkirmishReach reach;
    bv_skirmish_reach(position, activation, &reach);
    if (bv_hexes_has(reach.hexes, hex))
        return BV_ALLOWED;
    if (hex == activation->hex)
        return BV_REFUSE(why, NULL, _("It is there already."));
    if (activation->stopped)
        return refuse_stopped(activation, why);
    if (!bv_hexes_has(skirmish->board.passable, hex))
        return BV_REFUSE(why, "S3", _("Streams and rugged hills are impassable."));
    if (bv_skirmish_owner(skirmish, hex) == bv_enemy(side))
        return BV_REFUSE(why, "S3.2", _("The enemy holds that hex."));
    if (bv_hexes_has(skirmish->board.awaited, hex))
        return BV_REFUSE(why, "S13", _("Another stack has yet to enter there."));
    if (skirmish->board.load[hex] + bv_stack_load(skirmish, activation->stack) > BV_HEX_ROOM)
        return BV_REFUSE(why, "S3.1",
                         _("A hex holds 3 blocks: a wagon counts 3, and a gun with its crew 2."));
    if (activation->trailer != BV_NONE && why != NULL &&
        is_in_reach_alone(position, activation, hex))
        return BV_REFUSE(why, "S12",
                         _("The second wagon would have no room in the hex behind the first."));
    const int left =
        bv_trades_most(&reach.trades, bv_activation_is_on_road(activation)) - activation->spent;
    return BV_REFUSE(why, "S3", _("It cannot get there with the %d MP that it has left."), left);
}

BvVerdict bv_skirmish_judge_cost(const BvPosition *position, const BvActivation *activation,
                                 int cost, gboolean on_road, GString *why)
{
    BvTrades trades;
    bv_trades_list(position, activation, FALSE, &trades);
    const int left = bv_trades_most(&trades, on_road) - activation->spent;
    return cost <= left ? BV_ALLOWED
                        : BV_REFUSE(why, "S3", _("That costs %d MP, and the stack has %d left."),
                                    cost, MAX(left, 0));
}

BvHexes bv_skirmish_exits(const BvPosition *position, int side, BvBlocks stack)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    if (bv_skirmish_scenario(position) == BV_SCENARIO_PATROLS)
        return bv_skirmish_gates(position, side);
    if (bv_skirmish_part(position, side) != BV_SK_ESCORT ||
        bv_stack_of_kind(skirmish, stack, BV_BLOCK_WAGON) == 0)
        return 0;
    const int end = bv_map_road_end(&skirmish->map, BV_EAST_EDGE);
    return end != BV_NONE ? bv_hex_bit(end) : 0;
}

BvVerdict bv_skirmish_judge_exit(const BvPosition *position, const BvActivation *activation,
                                 GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int side = bv_activation_side(skirmish, activation);
    const BvHexes exits = bv_skirmish_exits(position, side, activation->stack);
    const int trailer = activation->trailer;
    const int hex = trailer != BV_NONE && bv_hexes_has(exits, skirmish->blocks[trailer].where)
                        ? skirmish->blocks[trailer].where
                        : activation->hex;
    if (exits == 0)
        return BV_REFUSE(why, "S3.3", _("This stack cannot leave the board."));
    if (!bv_hexes_has(exits, hex))
        return bv_skirmish_part(position, side) == BV_SK_ESCORT
                   ? BV_REFUSE(why, "S12", _("Wagons leave by the far end of the road."))
                   : BV_REFUSE(why, "S10", _("A patrol leaves by the hexes that it enters by."));
    if (activation->stopped)
        return refuse_stopped(activation, why);
    const gboolean engaged = bv_hexes_has(skirmish->board.zoc[bv_enemy(side)], hex);
    return bv_skirmish_judge_cost(
        position, activation, 1 + (engaged ? bv_skirmish_numbers(position)->leave_zoc : 0),
        !activation->off_road && bv_hexes_has(skirmish->map.road, hex), why);
}
