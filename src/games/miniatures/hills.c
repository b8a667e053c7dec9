/* Who holds each hill (V7). */
#include "games/miniatures/steps.h"

static void set_holder(BvPosition *position, int hill, int holder)
{
    BvMiniHolding *holding = &bv_mini_edit(position)->hills[hill];
    if (holding->holder != holder && bv_mini(position)->turn > 0)
        BV_EMIT(position, BV_MINI_EV_HILL, hill + 1, holder);
    holding->holder = (gint8)holder;
}

void bv_mini_note_hills(BvPosition *position)
{
    if (bv_mini_on_table(position))
        return;
    const BvMiniGround *ground = bv_mini_ground(position);
    /* For each hill and side: 0 if it has nobody there, 1 if only unformed troops, 2 if formed. */
    int claims[BV_MAX_HILLS][2] = {0};
    BV_MINI_EACH (unit, position) {
        const BvRect rect = bv_mini_footprint(position, unit);
        const int claim = 1 + bv_mini_is_formed(position, unit);
        const int side = bv_mini_side(position, unit);
        for (int hill = 0; hill < ground->n_hills; hill++)
            if (claims[hill][side] < claim && bv_oval_touches(&ground->hills[hill].oval, &rect))
                claims[hill][side] = claim;
    }
    for (int hill = 0; hill < ground->n_hills; hill++) {
        BvMiniHolding *holding = &bv_mini_edit(position)->hills[hill];
        const int *claim = claims[hill];
        if (claim[0] != claim[1])
            holding->last = (gint8)(claim[1] > claim[0]);
        set_holder(position, hill, claim[0] == 2 && claim[1] == 2 ? BV_NONE : holding->last);
    }
}

BvVerdict bv_mini_judge_hill(const BvPosition *position, int number, GString *why)
{
    if (number < 1 || number > bv_mini(position)->n_hills)
        return BV_REFUSE(why, NULL, _("There is no hill %d."), number);
    return BV_ALLOWED;
}

static BvVerdict judge_hill(const BvPosition *position, const BvAction *action, GString *why)
{
    return bv_mini_judge_hill(position, action->args[0], why);
}

static void apply_hill(BvPosition *position, const BvAction *action)
{
    bv_mini_edit(position)->hills[action->args[0] - 1].last = (gint8)action->args[1];
    set_holder(position, action->args[0] - 1, action->args[1]);
}

const BvMiniOrder bv_mini_order_hill = {BV_MINI_TABLE_ONLY, TRUE, judge_hill, apply_hill};
