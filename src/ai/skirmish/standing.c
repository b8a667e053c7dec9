#include "ai/skirmish/standing.h"

#include "ai/skirmish/aims.h"
#include "ai/skirmish/threats.h"
#include "games/skirmish/dice.h"
#include "games/skirmish/retreat.h"
#include "games/skirmish/sight.h"

#define GUN_STANDOFF 3 /* MP from a contested aim at which a gun is near enough */

/* The blocks that will be at an aim before the mover. */
static int blocks_before(const BvSkMover *self, int at)
{
    const BvSkOutlook *outlook = self->outlook;
    const BvSkRoute *route = &outlook->aims[at].route;
    const int hex = self->band.hex;
    const int own = hex != BV_NONE ? route->mp[hex] : BV_SK_FAR;
    int blocks = 0;
    for (int i = 0; i < outlook->n_bands[outlook->side]; i++) {
        const BvSkBand *band = &outlook->bands[outlook->side][i];
        const int mp = route->mp[band->hex];
        if ((band->aim == at || mp == 0) && (mp < own || (mp == own && band->hex <= hex)))
            blocks +=
                band->troops - ((band->stack & self->band.stack) != 0 ? self->band.troops : 0);
    }
    return MAX(blocks, 0);
}

static BvHexes unscreened(const BvSkMover *self)
{
    const BvSkOutlook *outlook = self->outlook;
    BvHexes guards = 0;
    for (int i = 0; i < outlook->n_bands[outlook->side]; i++) {
        const BvSkBand *band = &outlook->bands[outlook->side][i];
        if (band->troops > 0 && (band->stack & ~self->band.stack) != 0)
            guards |= bv_hex_bit(band->hex);
    }
    return outlook->skirmish->board.passable & ~guards & ~bv_hexes_around(guards);
}

static BvHexes costly_hexes(const BvSkMover *self)
{
    const BvSkOutlook *outlook = self->outlook;
    BvHexes costly = outlook->skirmish->board.zoc[bv_enemy(outlook->side)];
    for (int i = 0; i < outlook->n_bands[outlook->side]; i++) {
        const BvSkBand *band = &outlook->bands[outlook->side][i];
        if (bv_stack_load(outlook->skirmish, band->stack | self->band.stack) > BV_HEX_ROOM)
            costly |= bv_hex_bit(band->hex);
    }
    return costly;
}

static float pull(const BvSkMover *self, const BvSkLure *lure, int distance)
{
    const BvSkOutlook *outlook = self->outlook;
    const float pace = self->band.prospects->pace;
    const int mp = MAX(distance, lure->least);
    if (mp == 0)
        return lure->worth;
    const float draw =
        lure->worth * outlook->weights->approach * bv_sk_nearness(outlook, outlook->side, pace, mp);
    if (lure->aim->turns == 0)
        return draw;
    return draw / (1 + outlook->weights->lateness * MAX((float)mp / pace - lure->aim->turns, 0));
}

static void add_lure(BvSkMover *self, int at)
{
    const BvSkAim *aim = &self->outlook->aims[at];
    const gboolean contested = aim->purpose != BV_SK_TO_HOLD || aim->need > 1;
    const int stride = (int)(2 * self->band.prospects->pace) + 2;
    BvSkLure lure = {aim};
    lure.worth =
        aim->worth * bv_sk_aim_share(self->outlook, aim, &self->band, blocks_before(self, at));
    lure.least = self->band.gun && contested ? GUN_STANDOFF : aim->purpose == BV_SK_TO_MEET;
    lure.most =
        pull(self, &lure, self->band.hex != BV_NONE ? aim->route.mp[self->band.hex] - stride : 0);
    int place = self->n_lures++;
    for (; place > 0 && lure.most > self->lures[place - 1].most; place--)
        self->lures[place] = self->lures[place - 1];
    self->lures[place] = lure;
}

void bv_sk_mover_init(BvSkMover *self, BvSkOutlook *outlook, BvBlocks stack, int hex)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    self->outlook = outlook;
    self->band = bv_sk_band(outlook, outlook->side, stack, hex);
    if (self->band.prospects == NULL) { /* it is being woken */
        self->band.prospects = bv_sk_prospects(outlook->view, outlook->side, stack);
        self->band.troops = bv_hexes_count(stack);
    }
    self->worth = bv_sk_blocks_worth(outlook, stack);
    self->hands = MAX(self->band.troops - self->band.prizes, 0);
    self->wagon =
        outlook->part == BV_SK_ESCORT && bv_stack_of_kind(skirmish, stack, BV_BLOCK_WAGON) != 0;
    self->melee_hit = (float)bv_blow_sides(skirmish, &(BvBlow){.melee = TRUE}, stack) / 6;
    self->fire_hit = (float)bv_blow_sides(skirmish, &(BvBlow){0}, stack) / 6;
    self->costly = costly_hexes(self);
    self->unscreened = outlook->part == BV_SK_ESCORT ? unscreened(self) : 0;
    self->n_lures = 0;
    for (int at = 0; at < outlook->n_aims; at++)
        add_lure(self, at);
}

float bv_sk_draw(const BvSkMover *self, int hex)
{
    float most = 0;
    for (const BvSkLure *lure = self->lures;
         lure < self->lures + self->n_lures && lure->most > most; lure++) {
        const float draw = pull(self, lure, lure->aim->route.mp[hex]);
        most = MAX(most, draw);
    }
    return most;
}

float bv_sk_field_of_fire(const BvSkOutlook *outlook, int hex)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    const int range = bv_block_rules(outlook->view, BV_BLOCK_GUN)->range;
    const BvHexes marks = skirmish->objectives | skirmish->board.occupied[bv_enemy(outlook->side)];
    const BvBlocks in_hand = skirmish->turn.side == outlook->side ? skirmish->activation.stack : 0;
    const int enemy = bv_enemy(outlook->side);
    float seen = 0;
    if (bv_skirmish_has_begun(outlook->view) && outlook->n_bands[enemy] == 0 &&
        skirmish->board.off[enemy] == 0)
        return 0;
    BV_EACH_HEX (mark, marks & bv_grid.within[hex][range] & ~bv_hex_bit(hex))
        seen += (float)bv_skirmish_sees(skirmish, in_hand, TRUE, hex, mark);
    return outlook->weights->field_of_fire * outlook->material * 2 * seen / (seen + 1);
}

static float carrying(const BvSkMover *self, int hex, int prizes)
{
    const BvSkOutlook *outlook = self->outlook;
    const BvSkirmishWeights *weights = outlook->weights;
    const float pace = self->band.prospects->pace;
    const float near = bv_sk_nearness(outlook, outlook->side, pace, outlook->home.mp[hex] + 1);
    return (float)prizes * weights->prize *
           (weights->carrying + (1 - weights->carrying) * weights->approach * near);
}

/* `friends` are those that it would share the hex with, and `stake` is lost with any hit or flag.
 */
static float danger(const BvSkMover *self, int hex, int friends, float stake)
{
    BvSkOutlook *outlook = self->outlook;
    const BvSkirmishWeights *weights = outlook->weights;
    if (outlook->turns[bv_enemy(outlook->side)] == 0)
        return 0;
    const BvSkThreat *threat = bv_sk_threat(outlook, hex);
    if (threat->chance == 0 && threat->fire_dice == 0)
        return 0;
    const float own = (float)MAX(self->band.troops + self->band.gun, 1);
    const float all = own + (float)friends;
    const gboolean screened = self->wagon && (bv_grid.around[hex] & self->unscreened) == 0;
    const float melee =
        screened ? 0 : threat->melee_dice + (self->band.horse ? 0 : threat->horse_dice);
    const BvHexes ways = bv_skirmish_ways_back(outlook->view, outlook->side, hex) & ~self->costly;
    const float flag = ways == 0 && !self->wagon ? weights->cornered / 6 : 0;
    const float hits =
        melee * (self->melee_hit + flag) + threat->fire_dice * (self->fire_hit + flag);
    const float share = hits / (all + hits / 2);
    const float back =
        self->wagon ? 0 : weights->deterrence * threat->chance * (all - 1) * own / all;

    const float loss = MAX(share * self->worth - back * outlook->material, 0);
    return weights->danger * (loss + stake * hits / (1 + hits));
}

/* S12. The nearer the end of the cards, the less the wagons wait for their guards. */
static float wagon_standing(const BvSkMover *self, int hex)
{
    const BvSkOutlook *outlook = self->outlook;
    const float left = (float)outlook->home.mp[self->band.hex != BV_NONE ? self->band.hex : hex];
    const float haste =
        1 + left / (self->band.prospects->pace * (float)(outlook->turns[outlook->side] + 1));
    return -outlook->weights->wagon_step * haste * (float)outlook->home.mp[hex] -
           danger(self, hex, 0, 0);
}

/* S12: shutting the hexes beside the wagons that raiders could come to. */
static float screening(const BvSkMover *self, int hex)
{
    BvSkOutlook *outlook = self->outlook;
    const BvHexes open = bv_hexes_around(outlook->wagons) & ~outlook->wagons & self->unscreened;
    float shut = 0;
    BV_EACH_HEX (next, self->band.troops > 0 ? open & bv_grid.within[hex][1] : 0)
        shut += bv_sk_threat(outlook, next)->chance;
    return outlook->weights->screening * shut;
}

/* Troops of one arm are better together. Mixed, they go at the pace of the slowest. */
static float company(const BvSkMover *self, BvBlocks others)
{
    const BvSkirmish *skirmish = self->outlook->skirmish;
    const float joining = self->outlook->weights->joining * self->outlook->material;
    const gboolean alike = (bv_stack_cavalry(skirmish, others) != 0) == self->band.horse &&
                           bv_stack_marked(skirmish, others, BV_CREW | BV_ASLEEP) == 0;
    if (self->band.gun || bv_stack_troops(skirmish, others) == 0)
        return 0;
    return alike || self->band.troops == 0 ? joining : -joining;
}

float bv_sk_standing(const BvSkMover *self, int hex, int fetched)
{
    const BvSkOutlook *outlook = self->outlook;
    const BvSkirmish *skirmish = outlook->skirmish;
    const BvSkirmishWeights *weights = outlook->weights;
    if (self->wagon)
        return wagon_standing(self, hex);
    const int prizes = self->band.prizes + fetched;
    float worth = prizes > 0 ? carrying(self, hex, prizes) : bv_sk_draw(self, hex);
    const float stake = prizes > 0 ? worth : 0;
    const BvBlocks others = bv_hexes_has(skirmish->board.occupied[outlook->side], hex)
                                ? bv_stack_in(skirmish, hex) & ~self->band.stack
                                : 0;
    const int friends = others != 0 ? bv_hexes_count(bv_stack_troops(skirmish, others)) : 0;
    if (others != 0)
        worth += company(self, others);
    if (self->band.gun)
        worth += bv_sk_field_of_fire(outlook, hex);
    if (outlook->part == BV_SK_STORMER && bv_hexes_has(skirmish->objectives, hex) &&
        outlook->turns[outlook->side] > 0)
        worth += weights->mining * (float)self->band.troops;
    if (outlook->part == BV_SK_ESCORT)
        worth += screening(self, hex);
    else if (bv_hexes_has(skirmish->map.road, hex) && outlook->turns[outlook->side] > 0)
        worth += weights->road;
    if (outlook->part != BV_SK_RAIDER && prizes == 0 && bv_hexes_has(outlook->highway, hex))
        worth -= weights->in_the_way;
    return worth - danger(self, hex, friends, stake);
}

float bv_sk_exit_worth(const BvSkMover *self, int fetched)
{
    const BvSkirmishWeights *weights = self->outlook->weights;
    return self->wagon ? weights->wagon : weights->prize * (float)(self->band.prizes + fetched);
}

int bv_sk_fetched_in(const BvSkMover *self, int hex)
{
    const BvSkirmish *skirmish = self->outlook->skirmish;
    return skirmish->n_prizes > 0 ? MIN(bv_skirmish_prizes_in(skirmish, hex), self->hands) : 0;
}

float bv_sk_march_promise(const BvSkMover *self)
{
    const int hex = self->band.hex;
    const gboolean on_road = bv_hexes_has(self->outlook->skirmish->map.road, hex);
    const int stride = (int)(self->band.prospects->pace + 1) + on_road;
    float most = 0;
    for (const BvSkLure *lure = self->lures;
         lure < self->lures + self->n_lures && lure->most > most; lure++) {
        const float draw = pull(self, lure, lure->aim->route.mp[hex] - stride);
        most = MAX(most, draw);
    }
    return most - bv_sk_standing(self, hex, 0);
}
