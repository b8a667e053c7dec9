/* Administering the pool: replacements, merging and splitting (C9). */
#include "games/campaign/steps.h"

static int price(const BvPosition *position)
{
    return rules_of(position)->numbers.replacement_cost;
}

gboolean bv_campaign_is_exhausted(const BvPosition *position, int side)
{
    /* C1.5 */
    return totals_of(position, side, BV_IN_POOL).sp == 0 &&
           (side_of(position, side)->supply < price(position) ||
            totals_of(position, side, BV_IN_DEAD).sp == 0);
}

/* The dead chit that a purchase comes from: the one named, else the smallest of its type. */
static BvChit dead_source(const BvPool *pool, BvChit wanted)
{
    if (bv_chit_name(wanted) == BV_NONE)
        return bv_pool_smallest(pool, BV_IN_DEAD, bv_chit_troop(wanted));
    return bv_pool_count(pool, BV_IN_DEAD, wanted) > 0 ? wanted : BV_NONE;
}

static BvVerdict judge_buy(const BvPosition *position, int side, BvChit chit, GString *why)
{
    const int supply = side_of(position, side)->supply;
    if (bv_chit_sp(chit) > 1)
        return BV_REFUSE(why, "C9.1", _("Replacements are bought 1 SP at a time."));
    if (dead_source(pool_of(position, side), chit) == BV_NONE)
        return bv_campaign_judge_chit(position, side, BV_IN_DEAD, chit, 1, why);
    if (supply < price(position))
        return BV_REFUSE(why, "C9.1", _("A replacement costs %d supply, and there is only %d."),
                         price(position), supply);
    if (bv_chit_is_leader(chit) && totals_of(position, side, BV_IN_POOL).sp == 0)
        return BV_REFUSE(why, "C1.5", _("A side with no SP in its force pool must buy one first."));
    return BV_ALLOWED;
}

static BvVerdict judge_shape(const BvShape *after, GString *why)
{
    if (bv_shape_is_sound(after))
        return BV_ALLOWED;
    return BV_REFUSE(why, "C1.3",
                     _("That would leave %d × 1, %d × 2 and %d × 4 SP. A type needs twice as many "
                       "1s as 2s, and twice as many 2s as 4s."),
                     after->of[1], after->of[2], after->of[4]);
}

static BvVerdict judge_merge(const BvPosition *position, const BvAction *action, GString *why)
{
    const int troop = bv_chit_troop(action->args[0]);
    BvShape shape = bv_pool_shape(pool_of(position, action->side), troop);
    int total = 0;
    for (int i = 0; i < action->n_args; i++) {
        const BvChit chit = action->args[i];
        if (bv_chit_troop(chit) != troop || bv_chit_is_leader(chit))
            return BV_REFUSE(why, "C9.2", _("Only troops of one type can be merged."));
        int needed = 0;
        for (int k = 0; k < action->n_args; k++)
            needed += action->args[k] == chit;
        if (bv_campaign_judge_chit(position, action->side, BV_IN_POOL, chit, needed, why))
            return BV_REFUSED;
        total += bv_chit_sp(chit);
        shape.of[bv_chit_sp(chit)]--;
    }
    if (!bv_sp_is_chit_size(total))
        return BV_REFUSE(why, "C1.2", _("A chit has 1, 2 or 4 SP, and these make %d."), total);
    shape.of[total]++;
    return judge_shape(&shape, why);
}

static BvVerdict judge_split(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvChit chit = action->args[0];
    if (bv_campaign_judge_chit(position, action->side, BV_IN_POOL, chit, 1, why))
        return BV_REFUSED;
    BvShape shape = bv_pool_shape(pool_of(position, action->side), bv_chit_troop(chit));
    const gboolean was_sound = bv_shape_is_sound(&shape);
    int total = 0;
    for (int i = 1; i < action->n_args; i++) {
        if (!bv_sp_is_chit_size(action->args[i]))
            return BV_REFUSE(why, "C1.2", _("A chit has 1, 2 or 4 SP, not %d."), action->args[i]);
        total += action->args[i];
        shape.of[action->args[i]]++;
    }
    if (total != bv_chit_sp(chit))
        return BV_REFUSE(why, "C9.2", _("The parts make %d SP, and the chit has %d."), total,
                         bv_chit_sp(chit));
    if (totals_of(position, action->side, BV_IN_POOL).chits + action->n_args - 2 > BV_MAX_CHITS)
        return BV_REFUSE(why, NULL, _("A pool is limited to %d chits."), BV_MAX_CHITS);
    shape.of[total]--;
    return was_sound ? judge_shape(&shape, why) : BV_ALLOWED;
}

BvVerdict bv_campaign_judge_administration(const BvPosition *position, const BvAction *action,
                                           GString *why)
{
    if (action->verb == BV_DO_BUY)
        return judge_buy(position, action->side, action->args[0], why);
    return (action->verb == BV_DO_MERGE ? judge_merge : judge_split)(position, action, why);
}

static void buy(BvPosition *position, int side, BvChit wanted)
{
    BvPool *pool = pool_of(position, side);
    const BvChit bought =
        bv_pool_break_off(pool, dead_source(pool, wanted), BV_IN_DEAD, BV_IN_POOL);
    bv_campaign_set_supply(position, side, side_of(position, side)->supply - price(position));
    BV_EMIT(position, BV_EV_BOUGHT, side, bought, price(position));
}

/* The new chit keeps the first name among its parts. */
static void merge(BvPosition *position, const BvAction *action)
{
    BvPool *pool = pool_of(position, action->side);
    BvEvent event = BV_EVENT(BV_EV_MERGED, BV_NONE, action->side, 0);
    int sp = 0;
    int name = BV_NONE;
    for (int i = 0; i < action->n_args; i++) {
        bv_pool_move(pool, action->args[i], BV_IN_POOL, BV_IN_BOX);
        sp += bv_chit_sp(action->args[i]);
        if (name == BV_NONE)
            name = bv_chit_name(action->args[i]);
        event.args[event.n_args++] = action->args[i];
    }
    event.args[1] = bv_chit(bv_chit_troop(action->args[0]), sp, name);
    bv_pool_move(pool, event.args[1], BV_IN_BOX, BV_IN_POOL);
    bv_emit(position, &event);
}

/* The first part keeps the name. */
static void split(BvPosition *position, const BvAction *action)
{
    BvPool *pool = pool_of(position, action->side);
    const BvChit whole = action->args[0];
    BvEvent event = BV_EVENT(BV_EV_SPLIT, BV_NONE, action->side, whole);
    bv_pool_move(pool, whole, BV_IN_POOL, BV_IN_BOX);
    for (int i = 1; i < action->n_args; i++) {
        const BvChit part =
            bv_chit(bv_chit_troop(whole), action->args[i], i == 1 ? bv_chit_name(whole) : BV_NONE);
        bv_pool_move(pool, part, BV_IN_BOX, BV_IN_POOL);
        event.args[event.n_args++] = part;
    }
    bv_emit(position, &event);
}

void bv_campaign_administer(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_DO_BUY)
        buy(position, action->side, action->args[0]);
    else if (action->verb == BV_DO_MERGE)
        merge(position, action);
    else
        split(position, action);
}

void bv_campaign_offer_replacements(const BvPosition *position, int side, BvOffers *offers)
{
    const BvPool *pool = pool_of(position, side);
    gboolean offered[BV_MAX_TROOPS] = {0};
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        const int troop = bv_chit_troop(stack->chit);
        const int sp = bv_chit_sp(stack->chit);
        if (stack->count[BV_IN_DEAD] == 0)
            continue;
        if (sp <= 1 && bv_chit_name(stack->chit) != BV_NONE) {
            bv_offer(position, offers, &BV_ACTION(side, BV_DO_BUY, stack->chit));
        } else if (!offered[troop]) {
            offered[troop] = TRUE;
            bv_offer(position, offers,
                     &BV_ACTION(side, BV_DO_BUY, bv_chit(troop, MIN(sp, 1), BV_NONE)));
        }
    }
}

/* Adds a part of this size to a merge, nameless where there is a choice. */
static gboolean add_part(const BvPool *pool, BvAction *action, int sp)
{
    BvChit best = BV_NONE;
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        if (bv_chit_troop(stack->chit) != bv_chit_troop(action->args[0]) ||
            bv_chit_sp(stack->chit) != sp)
            continue;
        int spare = stack->count[BV_IN_POOL];
        for (int i = 0; i < action->n_args; i++)
            spare -= action->args[i] == stack->chit;
        if (spare > 0 && (best == BV_NONE || bv_chit_name(stack->chit) < bv_chit_name(best)))
            best = stack->chit;
    }
    action->args[action->n_args++] = best;
    return best != BV_NONE;
}

void bv_campaign_offer_reshaping(const BvPosition *position, int side, BvOffers *offers)
{
    static const struct {
        int whole;
        int parts[5]; /* ends with 0 */
    } forms[] = {{2, {1, 1}}, {4, {2, 2}}, {4, {2, 1, 1}}, {4, {1, 1, 1, 1}}};

    const BvPool *pool = pool_of(position, side);
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        for (gsize i = 0; i < G_N_ELEMENTS(forms) && stack->count[BV_IN_POOL] > 0; i++) {
            const int *parts = forms[i].parts;
            if (bv_chit_sp(stack->chit) == parts[0]) {
                BvAction action = BV_ACTION(side, BV_DO_MERGE, stack->chit);
                gboolean found = TRUE;
                for (const int *part = parts + 1; *part != 0 && found; part++)
                    found = add_part(pool, &action, *part);
                if (found)
                    bv_offer(position, offers, &action);
            } else if (bv_chit_sp(stack->chit) == forms[i].whole) {
                BvAction action = BV_ACTION(side, BV_DO_SPLIT, stack->chit);
                for (const int *part = parts; *part != 0; part++)
                    action.args[action.n_args++] = *part;
                bv_offer(position, offers, &action);
            }
        }
    }
}
