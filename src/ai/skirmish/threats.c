#include "ai/skirmish/threats.h"

#include "games/skirmish/dice.h"
#include "games/skirmish/movement.h"

#define HORIZON 6 /* hexes from which an attack is feared */

/* The MP that the foe needs for a melee, on a straight way. One that would cross a stream is
 * longer. */
static int melee_cost(const BvSkOutlook *self, const BvSkBand *foe, int hex)
{
    const BvSkirmishBoard *board = &self->skirmish->board;
    const BvLine *line = &bv_grid.lines[foe->hex][hex];
    return line->distance - 1 + 2 * bv_line_is_cut(line, ~board->passable) +
           bv_line_is_cut(line, board->rough) + bv_skirmish_numbers(self->view)->melee +
           bv_skirmish_hex_cost(self->view, foe->hex, hex, NULL);
}

static float fire_dice(const BvSkOutlook *self, const BvSkBand *foe, int hex)
{
    const BvLine *line = &bv_grid.lines[foe->hex][hex];
    const BvHexes screens = self->skirmish->board.rough & ~self->skirmish->map.of[BV_TERRAIN_FORD];
    const BvBlockKind kind = foe->gun ? BV_BLOCK_GUN : BV_BLOCK_INFANTRY;
    if (line->distance > bv_block_rules(self->view, (int)kind)->range ||
        bv_line_is_cut(line, screens))
        return 0;
    return foe->prospects->fp[1] * (foe->gun ? self->weights->cannonade : self->weights->musketry);
}

static void assess(const BvSkOutlook *self, int hex, BvSkThreat *threat)
{
    const BvMap *map = &self->skirmish->map;
    const int enemy = bv_enemy(self->side);
    const int exposed = bv_hexes_has(map->of[BV_TERRAIN_FORD] | map->of[BV_TERRAIN_BRIDGE], hex);
    const int high = bv_hexes_has(map->of[BV_TERRAIN_HILL], hex);
    const int muskets = bv_block_rules(self->view, BV_BLOCK_INFANTRY)->range;
    const int melee = bv_skirmish_numbers(self->view)->melee;
    float worst = 0;
    float all = 0;
    *threat = (BvSkThreat){0};
    for (const BvSkBand *foe = self->bands[enemy]; foe < self->bands[enemy] + self->n_bands[enemy];
         foe++) {
        if (foe->prospects == NULL || foe->hex == hex || bv_hex_distance(foe->hex, hex) > HORIZON)
            continue;
        const gboolean by_road = bv_is_along_road(map, foe->hex, hex);
        const int distance = bv_hex_distance(foe->hex, hex);
        if (distance > (foe->gun ? HORIZON : muskets) &&
            bv_sk_chance_of_mp(foe->prospects, distance + melee, by_road) == 0)
            continue;
        const float shot = fire_dice(self, foe, hex);
        const float chance =
            foe->troops > 0
                ? bv_sk_chance_of_mp(foe->prospects, melee_cost(self, foe, hex), by_road)
                : 0;
        if (shot == 0 && chance == 0)
            continue;
        const int cover = (bv_skirmish_cover(self->skirmish, hex, foe->hex) != 0) + high;
        const float dice = chance * (float)MAX(foe->troops + exposed - cover, 0);
        threat->fire_dice += shot / (float)(1 + 2 * cover);
        threat->chance = MAX(threat->chance, chance);
        threat->horse_dice = MAX(threat->horse_dice, foe->horse ? chance : 0);
        worst = MAX(worst, dice);
        all += dice;
    }
    threat->melee_dice = worst + self->weights->other_threats * (all - worst);
}

const BvSkThreat *bv_sk_threat(BvSkOutlook *outlook, int hex)
{
    if (!bv_hexes_has(outlook->assessed, hex))
        assess(outlook, hex, &outlook->threats[hex]);
    outlook->assessed |= bv_hex_bit(hex);
    return &outlook->threats[hex];
}
