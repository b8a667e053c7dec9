#include "ai/battle/chances.h"

#define KEPT_DICE 16
#define KEPT_THROWS (KEPT_DICE * 3 * 3 * 16)

static void work_out(const BvThrow *throw, BvChances *chances)
{
    BvSpread spread;
    bv_throw_spread(throw, &spread);
    chances->count = 0;
    chances->mean_hits = 0;
    for (int hits = 0; hits <= BV_MAX_SCORE; hits++) {
        for (int flags = 0; flags <= BV_MAX_SCORE; flags++) {
            const float chance = (float)spread.of[hits][flags];
            if (chance > 0)
                chances->of[chances->count++] = (BvChance){(gint8)hits, (gint8)flags, chance};
            chances->mean_hits += chance * (float)hits;
        }
    }
}

/* Throws with the same odds share a key. BV_NONE for one that is not kept. */
static int key_of(const BvThrow *throw)
{
    const int dice = throw->dice;
    const int sabres = throw->sabres >= dice ? 2 : throw->sabres;
    const int sides = (throw->symbol != BV_NONE) + (throw->symbol == BV_FACE_INFANTRY);
    if (dice >= KEPT_DICE || (throw->sabres > 1 && throw->sabres < dice) ||
        (throw->lances > 0 && throw->lances < dice))
        return BV_NONE;
    return ((dice * 3 + sides) * 3 + sabres) << 4 | (throw->flags != 0) << 3 |
           (throw->flag_hits != 0) << 2 | (throw->lances != 0) << 1 | (throw->armour != 0);
}

const BvChances *bv_chances(const BvThrow *throw)
{
    static BvChances kept[KEPT_THROWS];
    static gsize ready[KEPT_THROWS];
    static _Thread_local BvChances rare;
    const int key = key_of(throw);
    if (key == BV_NONE) {
        work_out(throw, &rare);
        return &rare;
    }
    if (g_once_init_enter(&ready[key])) {
        work_out(throw, &kept[key]);
        g_once_init_leave(&ready[key], 1);
    }
    return &kept[key];
}
