#include "kit/throw.h"

#include <string.h>

static const BvWords symbol_words = {
    .noun = N_("die face"),
    .list = (const BvWord[]){{"infantry"}, {"cavalry"}, {"artillery"}, {0}},
    .optional = TRUE,
    .first = BV_FACE_INFANTRY,
};

const BvField bv_throw_fields[] = {
    {BV_NUMBER("dice", BvThrow, dice, 0, BV_MAX_DICE)},
    {BV_WORD("symbol", BvThrow, symbol, &symbol_words)},
    {BV_NUMBER("sabres", BvThrow, sabres, 0, BV_ALL_SABRES)},
    {BV_YES_NO("flags", BvThrow, flags)},
    {BV_YES_NO("flag-hits", BvThrow, flag_hits)},
    {BV_NUMBER("lances", BvThrow, lances, 0, BV_MAX_DICE)},
    {BV_YES_NO("armour", BvThrow, armour)},
    {0},
};

const BvField bv_faces_fields[] = {
    {BV_NUMBER("symbols", BvFaces, symbols, 0, 2 * BV_MAX_DICE)},
    {BV_NUMBER("sabres", BvFaces, sabres, 0, 2 * BV_MAX_DICE)},
    {BV_NUMBER("flags", BvFaces, flags, 0, 2 * BV_MAX_DICE)},
    {0},
};

void bv_throw_tally(const BvThrow *throw, const BvAction *roll, BvFaces *faces)
{
    for (int i = 0; i < roll->n_args; i++) {
        if (roll->args[i] == throw->symbol)
            faces->symbols++;
        else if (roll->args[i] == BV_FACE_SABRE)
            faces->sabres++;
        else if (roll->args[i] == BV_FACE_FLAG)
            faces->flags++;
    }
}

BvScore bv_throw_score(const BvThrow *throw, BvFaces faces)
{
    const int turned = throw->flag_hits && faces.flags > 0;
    const int hits = faces.symbols + MIN(faces.sabres, throw->sabres) + turned - throw->armour;
    return (BvScore){CLAMP(hits, 0, BV_MAX_SCORE),
                     throw->flags ? MIN(faces.flags - turned, BV_MAX_SCORE) : 0};
}

static int symbol_sides(const BvThrow *throw)
{
    return throw->symbol == BV_FACE_INFANTRY ? 2 : throw->symbol != BV_NONE;
}

static double power(double base, int exponent)
{
    double result = 1;
    for (; exponent > 0; exponent--)
        result *= base;
    return result;
}

double bv_dice_chance_of_any(int dice, int sides)
{
    return 1 - power((6 - sides) / 6.0, dice);
}

/* odds[k] is the chance that k of the dice succeed. */
static void binomial(int dice, double chance, double odds[BV_MAX_DICE + 1])
{
    odds[0] = 1;
    for (int n = 1; n <= dice; n++) {
        odds[n] = 0;
        for (int k = n; k >= 0; k--)
            odds[k] = odds[k] * (1 - chance) + (k > 0 ? odds[k - 1] * chance : 0);
    }
}

/* Adds the scores of dice that are known to show no flag. */
static void spread_plain(const BvThrow *throw, int dice, int flags, double weight, BvSpread *spread)
{
    const gboolean all = throw->sabres >= dice;
    const int hitting = symbol_sides(throw) + all;
    double symbols[BV_MAX_DICE + 1];
    binomial(dice, hitting / 5.0, symbols);
    for (int k = 0; k <= dice; k++) {
        double sabres[BV_MAX_DICE + 1] = {1};
        const int rest = all || throw->sabres == 0 ? 0 : dice - k;
        binomial(rest, 1.0 / (5 - hitting), sabres);
        for (int s = 0; s <= rest; s++) {
            const BvScore score =
                bv_throw_score(throw, (BvFaces){(gint8)k, (gint8)s, (gint8)flags});
            spread->of[score.hits][score.flags] += weight * symbols[k] * sabres[s];
        }
    }
}

void bv_throw_spread(const BvThrow *throw, BvSpread *spread)
{
    double flags[BV_MAX_DICE + 1];
    memset(spread, 0, sizeof *spread);
    binomial(throw->dice, 1 / 6.0, flags);
    for (int first = 0; first <= throw->dice; first++) {
        const int again = MIN(first, throw->lances);
        double more[BV_MAX_DICE + 1];
        binomial(again, 1 / 6.0, more);
        for (int second = 0; second <= again; second++)
            spread_plain(throw, throw->dice - first + again - second, first + second,
                         flags[first] * more[second], spread);
    }
}

double bv_throw_mean_hits(const BvThrow *throw)
{
    const int dice = throw->dice;
    const gboolean all = throw->sabres >= dice;
    if (throw->lances == 0 && !throw->armour && (all || throw->sabres <= 1)) {
        const int once = throw->flag_hits + (!all && throw->sabres == 1);
        return dice * (symbol_sides(throw) + all) / 6.0 +
               (once > 0 ? once * bv_dice_chance_of_any(dice, 1) : 0);
    }
    BvSpread spread;
    bv_throw_spread(throw, &spread);
    double mean = 0;
    for (int hits = 1; hits <= BV_MAX_SCORE; hits++)
        for (int flags = 0; flags <= BV_MAX_SCORE; flags++)
            mean += hits * spread.of[hits][flags];
    return mean;
}
