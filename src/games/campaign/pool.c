#include "games/campaign/pool.h"

const BvWords bv_place_words = {
    .noun = N_("place"),
    .list = (const BvWord[]){{"pool", N_("force pool")},
                             {"picks", N_("picks")},
                             {"dead", N_("dead pool")},
                             {"box", N_("box")},
                             {0}},
};

const BvField bv_stack_fields[] = {
    {BV_WORD("id", BvStack, chit, &bv_chit_words)},
    {BV_NUMBER("pool", BvStack, count[BV_IN_POOL], 0, 2 * BV_MAX_WEIGHT)},
    {BV_NUMBER("picks", BvStack, count[BV_IN_PICKS], 0, 2 * BV_MAX_WEIGHT)},
    {BV_NUMBER("dead", BvStack, count[BV_IN_DEAD], 0, 2 * BV_MAX_WEIGHT)},
    {0},
};

static int copies(const BvStack *stack)
{
    return stack->count[BV_IN_POOL] + stack->count[BV_IN_PICKS] + stack->count[BV_IN_DEAD];
}

static int find(const BvPool *pool, BvChit chit)
{
    for (int i = 0; i < pool->n_stacks; i++)
        if (pool->stacks[i].chit == chit)
            return i;
    return BV_NONE;
}

static BvStack *find_or_add(BvPool *pool, BvChit chit)
{
    int index = find(pool, chit);
    if (index == BV_NONE && pool->n_stacks < BV_MAX_STACKS)
        index = pool->n_stacks++;
    for (int i = 0; index == BV_NONE && i < pool->n_stacks; i++)
        if (copies(&pool->stacks[i]) == 0)
            index = i;
    g_assert(index != BV_NONE); /* see BV_MAX_STACKS */
    pool->stacks[index].chit = chit;
    return &pool->stacks[index];
}

int bv_pool_count(const BvPool *pool, BvPlace place, BvChit chit)
{
    const int index = find(pool, chit);
    return index != BV_NONE ? pool->stacks[index].count[place] : 0;
}

void bv_pool_move(BvPool *pool, BvChit chit, BvPlace from, BvPlace to)
{
    BvStack *stack = find_or_add(pool, chit);
    if (from != BV_IN_BOX)
        stack->count[from]--;
    if (to != BV_IN_BOX)
        stack->count[to]++;
}

void bv_pool_return_picks(BvPool *pool)
{
    for (BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        stack->count[BV_IN_POOL] = (gint16)(stack->count[BV_IN_POOL] + stack->count[BV_IN_PICKS]);
        stack->count[BV_IN_PICKS] = 0;
    }
}

void bv_pool_totals_add(const BvRules *rules, BvChit chit, int count, BvPoolTotals *totals)
{
    totals->chits += count;
    totals->sp += count * bv_chit_sp(chit);
    totals->leaders += bv_chit_is_leader(chit) ? count : 0;
    totals->points += count * bv_chit_points(rules, chit);
    totals->arm_sp[bv_chit_arm(rules, chit)] += count * bv_chit_sp(chit);
}

static void add_totals(const BvRules *rules, const BvPool *pool, BvPlace place,
                       BvPoolTotals *totals)
{
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        bv_pool_totals_add(rules, stack->chit, stack->count[place], totals);
}

BvPoolTotals bv_pool_totals(const BvRules *rules, const BvPool *pool, BvPlace place)
{
    BvPoolTotals totals = {0};
    add_totals(rules, pool, place, &totals);
    return totals;
}

BvPoolTotals bv_pool_living(const BvRules *rules, const BvPool *pool)
{
    BvPoolTotals totals = bv_pool_totals(rules, pool, BV_IN_POOL);
    add_totals(rules, pool, BV_IN_PICKS, &totals);
    return totals;
}

int bv_pool_weight(const BvPool *pool)
{
    int weight = 0;
    for (int i = 0; i < pool->n_stacks; i++)
        weight += copies(&pool->stacks[i]) * MAX(bv_chit_sp(pool->stacks[i].chit), 1);
    return weight;
}

int bv_pool_named(const BvPool *pool)
{
    int named = 0;
    for (int i = 0; i < pool->n_stacks; i++)
        if (bv_chit_name(pool->stacks[i].chit) != BV_NONE)
            named += copies(&pool->stacks[i]);
    return named;
}

static int compare_counts(const void *a, const void *b, void *rules)
{
    return bv_chit_compare(rules, ((const BvChitCount *)a)->chit, ((const BvChitCount *)b)->chit);
}

GArray *bv_pool_list(const BvRules *rules, const BvPool *pool, BvPlace place)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(BvChitCount));
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        const BvChitCount entry = {stack->chit, stack->count[place]};
        if (entry.count > 0)
            g_array_append_val(list, entry);
    }
    g_array_sort_with_data(list, compare_counts, (void *)rules);
    return list;
}

BvChit bv_pool_nth(const BvPool *pool, int index)
{
    const BvStack *stack = pool->stacks;
    for (; index >= stack->count[BV_IN_POOL]; stack++)
        index -= stack->count[BV_IN_POOL];
    return stack->chit;
}

BvChit bv_pool_smallest(const BvPool *pool, BvPlace place, int troop)
{
    BvChit best = BV_NONE;
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        const BvChit chit = stack->chit;
        if (stack->count[place] == 0 || bv_chit_troop(chit) != troop)
            continue;
        if (best == BV_NONE || bv_chit_sp(chit) < bv_chit_sp(best) ||
            (bv_chit_sp(chit) == bv_chit_sp(best) && bv_chit_name(chit) < bv_chit_name(best)))
            best = chit;
    }
    return best;
}

BvChit bv_pool_break_off(BvPool *pool, BvChit chit, BvPlace from, BvPlace to)
{
    const int sp = bv_chit_sp(chit);
    if (sp <= 1) {
        bv_pool_move(pool, chit, from, to);
        return chit;
    }
    const BvChit one = bv_chit(bv_chit_troop(chit), 1, BV_NONE);
    bv_pool_move(pool, chit, from, BV_IN_BOX);
    bv_pool_move(pool, bv_chit(bv_chit_troop(chit), sp / 2, bv_chit_name(chit)), BV_IN_BOX, from);
    if (sp == 4)
        bv_pool_move(pool, one, BV_IN_BOX, from);
    bv_pool_move(pool, one, BV_IN_BOX, to);
    return one;
}

BvShape bv_pool_shape(const BvPool *pool, int troop)
{
    BvShape shape = {0};
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        if (bv_chit_troop(stack->chit) == troop)
            shape.of[bv_chit_sp(stack->chit)] += stack->count[BV_IN_POOL];
    return shape;
}

gboolean bv_shape_is_sound(const BvShape *shape)
{
    return shape->of[1] >= 2 * shape->of[2] && shape->of[2] >= 2 * shape->of[4];
}

/* Each size divides the next, so taking the largest first finds a set if there is one. */
gboolean bv_shape_makes(const BvShape *shape, int total)
{
    for (int sp = 4; sp >= 1 && total > 0; sp /= 2)
        total -= sp * MIN(shape->of[sp], total / sp);
    return total == 0;
}

int bv_shape_cover(const BvShape *shape, int least)
{
    int total = MIN(least, shape->of[1] + 2 * shape->of[2] + 4 * shape->of[4]);
    while (!bv_shape_makes(shape, total))
        total++;
    return total;
}
