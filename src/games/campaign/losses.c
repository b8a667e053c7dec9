#include "games/campaign/losses.h"

const BvWords bv_standing_words = {
    .noun = N_("result"),
    .list = (const BvWord[]){{"won"}, {"lost"}, {"drawn"}, {0}},
};

BvLoss bv_loss_count(const BvLossCase *loss, int roll)
{
    const gboolean figures = loss->scale == BV_EDITION_FIGURES;
    const gboolean cavalry = loss->arm == BV_ARM_CAVALRY;
    BvLoss sum = {.counted = loss->fallen * (figures && cavalry ? 2 : 1)};

    sum.remainder = sum.counted % BV_FALLEN_PER_SP;
    sum.rolled = sum.counted / BV_FALLEN_PER_SP;
    if (sum.remainder > 0)
        sum.rolled += (roll <= sum.remainder) == (loss->fraction == BV_FRACTION_PROPORTIONAL);

    sum.halved = figures ? (sum.rolled + (loss->standing != BV_STANDING_LOST)) / 2 : sum.rolled;
    sum.raised = MAX(sum.halved, loss->fallen >= (cavalry ? 3 : 6));
    sum.sp = MIN(sum.raised, loss->picked);
    return sum;
}

void bv_loss_describe(const BvLoss *loss, BvEdition scale, int fallen, GString *out)
{
    g_autofree char *strength = bv_strength_text(scale, fallen);
    const int whole = loss->counted / BV_FALLEN_PER_SP;
    g_string_append_printf(out, _("%d SP"), loss->sp);
    g_string_append(out, " (");
    g_string_append_printf(out, loss->counted != fallen ? _("%s × 2 ÷ %d = %d") : _("%s ÷ %d = %d"),
                           strength, BV_FALLEN_PER_SP, whole);
    if (loss->rolled > whole)
        g_string_append_printf(out, _(", and the die makes it %d"), loss->rolled);
    if (loss->halved != loss->rolled)
        g_string_append_printf(out,
                               loss->rolled % 2 == 0 ? _(", halved to %d")
                               : loss->halved > loss->rolled / 2
                                   ? _(", halved and rounded up to %d")
                                   : _(", halved and rounded down to %d"),
                               loss->halved);
    if (loss->raised != loss->halved)
        g_string_append(out, _(", raised to the least loss of 1"));
    if (loss->sp != loss->raised)
        g_string_append(out, _(", but no more than was picked"));
    g_string_append_c(out, ')');
}
