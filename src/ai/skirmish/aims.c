#include "ai/skirmish/aims.h"

#include "games/skirmish/movement.h"

#define AMBUSHES 4
#define NEAR 3 /* hexes within which an enemy contests an aim */

float bv_sk_count_worth(const BvSkOutlook *outlook)
{
    const BvSkirmishWeights *weights = outlook->weights;
    const float of[BV_N_SCENARIOS] = {
        [BV_SCENARIO_FORAGE] = weights->objective,     [BV_SCENARIO_PATROLS] = weights->prize,
        [BV_SCENARIO_SUPPLY_LINE] = weights->crossing, [BV_SCENARIO_CONVOY] = weights->wagon,
        [BV_SCENARIO_BRIDGE] = weights->charge,
    };
    return of[bv_skirmish_scenario(outlook->view)];
}

static int foes_near(const BvSkOutlook *self, int hex)
{
    const int enemy = bv_enemy(self->side);
    int troops = 0;
    for (int i = 0; i < self->n_bands[enemy]; i++)
        if (bv_hex_distance(self->bands[enemy][i].hex, hex) <= NEAR)
            troops += self->bands[enemy][i].troops;
    return troops;
}

/* `least` is the blocks that it needs with no enemy near. NULL if the list is full. */
static BvSkAim *add_aim(BvSkOutlook *self, int hex, BvSkPurpose purpose, float worth, int least)
{
    if (self->n_aims == BV_SK_MOST_AIMS)
        return NULL;
    BvSkAim *aim = &self->aims[self->n_aims++];
    aim->hex = hex;
    aim->purpose = purpose;
    aim->worth = worth;
    aim->turns = 0;
    aim->need = (float)least +
                (purpose == BV_SK_TO_MAN ? 0 : self->weights->need * (float)foes_near(self, hex));
    bv_sk_route(self->view, bv_hex_bit(hex), FALSE, &aim->route);
    return aim;
}

/* From 0 to 1: how soon the enemy could be there. */
static float alarm_at(const BvSkOutlook *self, const BvSkAim *aim)
{
    const int enemy = bv_enemy(self->side);
    float most = 0;
    for (const BvSkBand *foe = self->bands[enemy]; foe < self->bands[enemy] + self->n_bands[enemy];
         foe++)
        if (foe->prospects != NULL)
            most = MAX(most,
                       bv_sk_nearness(self, enemy, foe->prospects->pace, aim->route.mp[foe->hex]));
    return most * most;
}

/* A side that does not lead runs more risks as the cards run out. */
static float boldness(const BvSkOutlook *self)
{
    const BvPosition *view = self->view;
    const float left = (float)self->skirmish->cards / (float)MAX(bv_skirmish_terms(view)->cards, 1);
    if (bv_skirmish_count(view, self->side) > bv_skirmish_count(view, bv_enemy(self->side)))
        return 1;
    return 1 + self->weights->behind * MAX(1 - left, 0);
}

/* S9, S11 */
static void aim_at_objectives(BvSkOutlook *self)
{
    const BvSkirmishSide *sides = self->skirmish->sides;
    const float bold = boldness(self);
    BV_EACH_HEX (hex, self->skirmish->objectives) {
        BvSkAim *aim = add_aim(self, hex, BV_SK_TO_HOLD, bv_sk_count_worth(self), 1);
        if (aim == NULL)
            return;
        if (bv_hexes_has(sides[self->side].held, hex))
            aim->worth *= self->weights->guarding * alarm_at(self, aim);
        else if (bv_hexes_has(sides[bv_enemy(self->side)].held, hex))
            aim->worth *= bold * self->weights->retaking;
        else
            aim->worth *= bold;
    }
}

/* The hex after this one on a route; the hex itself at its end. */
static int next_along(const BvSkOutlook *self, const BvSkRoute *route, int hex)
{
    int best = hex;
    BV_EACH_HEX (next, bv_grid.around[hex])
        if (route->mp[next] < route->mp[best] ||
            (best != hex && route->mp[next] == route->mp[best] &&
             bv_hexes_has(self->skirmish->map.road, next)))
            best = next;
    return best;
}

static int ahead_on(const BvSkOutlook *self, const BvSkRoute *route, int hex, float hexes)
{
    for (int step = 0; (float)step + 0.5F < hexes; step++)
        hex = next_along(self, route, hex);
    return hex;
}

/* A stack that is making off is met where it is, or headed off further along its route. */
static void aim_at_quarry(BvSkOutlook *self, const BvSkBand *quarry, const BvSkRoute *route,
                          float worth, int need)
{
    int hex = quarry->hex;
    for (int i = 0; i < AMBUSHES; i++) {
        BvSkAim *aim = add_aim(self, hex, BV_SK_TO_MEET, worth, need);
        const int next = ahead_on(self, route, hex, self->weights->lead);
        if (aim != NULL)
            aim->turns = 1 + (float)(route->mp[quarry->hex] - route->mp[hex]) /
                                 (quarry->prospects->pace + 1);
        if (next == hex)
            return;
        hex = next;
        worth *= self->weights->heading_off;
    }
}

/* S10 */
static void aim_at_prizes(BvSkOutlook *self)
{
    const BvSkirmishWeights *weights = self->weights;
    const int enemy = bv_enemy(self->side);
    bv_sk_route(self->view, bv_skirmish_gates(self->view, self->side), FALSE, &self->home);
    for (int i = 0; i < self->n_bands[self->side]; i++)
        if (self->bands[self->side][i].prizes > 0)
            self->highway = bv_skirmish_gates(self->view, self->side);
    for (int i = 0; i < self->skirmish->n_prizes; i++)
        add_aim(self, self->skirmish->prizes[i].hex, BV_SK_TO_FETCH,
                weights->prize * weights->fetching, 1);
    for (int i = 0; i < self->n_bands[enemy]; i++) {
        const BvSkBand *foe = &self->bands[enemy][i];
        BvSkRoute route;
        if (foe->prizes == 0)
            continue;
        bv_sk_route(self->view, bv_skirmish_gates(self->view, enemy), FALSE, &route);
        aim_at_quarry(self, foe, &route, weights->prize * weights->hunting * (float)foe->prizes,
                      BV_HEX_ROOM);
    }
}

/* S12 */
static void aim_at_wagons(BvSkOutlook *self)
{
    const BvSkirmish *skirmish = self->skirmish;
    const int escort = self->part == BV_SK_ESCORT ? self->side : bv_enemy(self->side);
    const BvSkBand *first = NULL;
    for (int i = 0; i < self->n_bands[escort]; i++) {
        const BvSkBand *band = &self->bands[escort][i];
        if (bv_stack_of_kind(skirmish, band->stack, BV_BLOCK_WAGON) == 0)
            continue;
        if (first == NULL)
            bv_sk_route(self->view, bv_skirmish_exits(self->view, escort, band->stack), TRUE,
                        &self->home);
        if (first == NULL || self->home.mp[band->hex] < self->home.mp[first->hex])
            first = band;
        self->wagons |= bv_hex_bit(band->hex);
    }
    if (first == NULL) {
        bv_sk_route(self->view, 0, TRUE, &self->home);
        return;
    }
    for (int hex = first->hex, next; (next = next_along(self, &self->home, hex)) != hex; hex = next)
        self->highway |= bv_hex_bit(next);
    if (self->part == BV_SK_RAIDER)
        aim_at_quarry(self, first, &self->home, self->weights->raiding, BV_MAX_SIDE_BLOCKS);
    else
        add_aim(self, ahead_on(self, &self->home, first->hex, self->weights->vanguard),
                BV_SK_TO_MEET, self->weights->escorting, BV_MAX_SIDE_BLOCKS);
}

/* S13. Stacks on the far bank keep the garrison from the sappers. */
static void aim_at_bridge(BvSkOutlook *self)
{
    const BvSkirmish *skirmish = self->skirmish;
    if (skirmish->objectives == 0 ||
        self->turns[bv_fight_briefing(self->view->rules)->attacker] == 0)
        return;
    const int bridge = bv_hexes_first(skirmish->objectives);
    add_aim(self, bridge, BV_SK_TO_HOLD, self->weights->bridge, BV_HEX_ROOM);
    if (self->part != BV_SK_STORMER)
        return;
    const BvHexes banks = skirmish->board.passable & ~skirmish->objectives;
    const int sign = bv_skirmish_edge(skirmish, self->side) == BV_WEST_EDGE ? 1 : -1;
    BV_EACH_HEX (hex, bv_grid.around[bridge] & banks)
        if (sign * (bv_grid.x[hex] - bv_grid.x[bridge]) > 0)
            add_aim(self, hex, BV_SK_TO_HOLD, self->weights->bridgehead, 1);
}

/* Only guns that would have something to fire at. */
static void aim_at_guns(BvSkOutlook *self)
{
    const BvSkirmish *skirmish = self->skirmish;
    const int range = bv_block_rules(self->view, BV_BLOCK_GUN)->range;
    const BvHexes marks = skirmish->objectives | skirmish->board.occupied[bv_enemy(self->side)];
    BV_EACH_HEX (hex, skirmish->board.lone_guns) {
        if ((marks & bv_grid.within[hex][range]) != 0)
            add_aim(self, hex, BV_SK_TO_MAN, self->weights->lone_gun * self->material, 1);
    }
}

float bv_sk_aim_share(const BvSkOutlook *outlook, const BvSkAim *aim, const BvSkBand *band,
                      int before)
{
    const BvSkirmishWeights *weights = outlook->weights;
    const float met = MIN((float)before / aim->need, 1);
    if (band->prizes > 0)
        return 0;
    if (aim->purpose == BV_SK_TO_MAN)
        return band->horse || band->gun || band->troops == 0 || band->troops >= BV_HEX_ROOM
                   ? 0
                   : 1 - met;
    if (band->gun)
        return weights->guns_draw * (aim->need > 1 ? 1 : 1 - met);
    const float strength = weights->lone + (1 - weights->lone) * (float)band->troops / BV_HEX_ROOM;
    return strength * (1 - (1 - weights->surplus) * met);
}

/* The band and the aim that suit each other best are paired first. */
static void share_out(BvSkOutlook *self)
{
    BvSkBand *bands = self->bands[self->side];
    int before[BV_SK_MOST_AIMS] = {0};
    float draws[BV_SK_MOST_BANDS][BV_SK_MOST_AIMS];
    int waiting[BV_SK_MOST_BANDS];
    int count = 0;
    for (int i = 0; i < self->n_bands[self->side]; i++) {
        if (bands[i].troops == 0 || bands[i].prizes > 0)
            continue;
        waiting[count++] = i;
        for (int at = 0; at < self->n_aims; at++) {
            const BvSkAim *aim = &self->aims[at];
            draws[i][at] = aim->worth * bv_sk_aim_share(self, aim, &bands[i], 0) *
                           bv_sk_nearness(self, self->side, bands[i].prospects->pace,
                                          aim->route.mp[bands[i].hex]);
        }
    }
    float left[BV_SK_MOST_AIMS];
    for (int at = 0; at < self->n_aims; at++)
        left[at] = 1;
    while (count > 0) {
        float most = 0;
        int place = 0;
        int chosen = BV_NONE;
        for (int i = 0; i < count; i++) {
            for (int at = 0; at < self->n_aims; at++) {
                if (draws[waiting[i]][at] * left[at] > most) {
                    most = draws[waiting[i]][at] * left[at];
                    place = i;
                    chosen = at;
                }
            }
        }
        if (chosen == BV_NONE)
            return;
        BvSkBand *band = &bands[waiting[place]];
        band->aim = chosen;
        before[chosen] += band->troops;
        left[chosen] = bv_sk_aim_share(self, &self->aims[chosen], band, before[chosen]) /
                       bv_sk_aim_share(self, &self->aims[chosen], band, 0);
        waiting[place] = waiting[--count];
    }
}

void bv_sk_list_aims(BvSkOutlook *self)
{
    static void (*const listers[BV_N_SCENARIOS])(BvSkOutlook *) = {
        [BV_SCENARIO_FORAGE] = aim_at_objectives,      [BV_SCENARIO_PATROLS] = aim_at_prizes,
        [BV_SCENARIO_SUPPLY_LINE] = aim_at_objectives, [BV_SCENARIO_CONVOY] = aim_at_wagons,
        [BV_SCENARIO_BRIDGE] = aim_at_bridge,
    };
    self->n_aims = 0;
    self->wagons = self->highway = 0;
    listers[bv_skirmish_scenario(self->view)](self);
    aim_at_guns(self);
    share_out(self);
}
