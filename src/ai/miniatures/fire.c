/* Choosing targets: in the firing phase, by opportunity, and in support of a charge. */
#include "ai/miniatures/decisions.h"
#include "ai/miniatures/odds.h"
#include "games/miniatures/targets.h"

typedef struct {
    int target; /* BV_NONE if there is none */
    int facts;
    double worth;
} Shot;

/* Hits are best heaped on one unit, for a scattered few are rallied off. */
static double shot_worth(const BvMiniOutlook *outlook, int unit, int target, int facts)
{
    const BvMiniUnit *state = bv_mini_unit(outlook->view, target);
    const BvMiniThrow count = bv_mini_count_fire(outlook->view, unit, target, facts);
    const double near = 1 / (1 + bv_mini_enemy_gap(outlook->view, bv_enemy(outlook->side),
                                                   &outlook->rects[target]) /
                                     (6 * BV_INCH));
    return bv_mini_throw_worth(outlook->view, &count, target) *
           (1 + outlook->weights->focus * (state->hits + state->held) +
            outlook->weights->nearness * near);
}

static Shot best_shot(const BvMiniOutlook *outlook, int unit)
{
    const BvPosition *view = outlook->view;
    Shot best = {BV_NONE, 0, 0};
    if (bv_mini_judge_firer(view, unit, NULL) != BV_ALLOWED)
        return best;
    BV_MINI_EACH_IN (target, &outlook->enemy) {
        BvMiniAim aim;
        if (bv_mini_aim(view, unit, target, &aim, NULL) != BV_ALLOWED ||
            bv_mini_unit(view, unit)->fired & 1 << aim.face || bv_mini_is_engaged(view, target))
            continue;
        const double worth = shot_worth(outlook, unit, target, aim.facts);
        if (worth > best.worth)
            best = (Shot){target, aim.facts, worth};
    }
    return best;
}

/* Opportunity fire tells before the enemy can reply. But a unit that has yet to move may do better
 * by closing the range, or by firing as it charges. */
static gboolean holds_fire(const BvMiniOutlook *outlook, int unit, const Shot *shot)
{
    const BvPosition *view = outlook->view;
    if (bv_mini_step(view) != BV_MINI_AT_OPPORTUNITY || !outlook->moves_last)
        return FALSE;
    const BvMiniThrow count = bv_mini_count_fire(view, unit, shot->target, shot->facts);
    const int hits = bv_mini_unit(view, shot->target)->hits;
    const int next = bv_mini_is_weakened(view, shot->target)
                         ? bv_mini_routed_at(view->rules, shot->target)
                         : bv_mini_weakened_at(view->rules, shot->target);
    return (shot->facts & BV_MINI_FACT(LONG)) && hits + bv_mini_mean_hits(&count) < next &&
           !bv_mini_is_weakened(view, unit);
}

/* Muskets have few targets and guns many, so the guns fire last, at whoever is nearest to breaking.
 */
gboolean bv_mini_decide_fire(BvMiniOutlook *outlook, BvAction *action)
{
    for (int guns = 0; guns <= 1; guns++) {
        BV_MINI_EACH_IN (unit, &outlook->own) {
            if ((bv_mini_arm(outlook->view, unit) == BV_ARM_ARTILLERY) != guns)
                continue;
            const Shot shot = best_shot(outlook, unit);
            if (shot.target == BV_NONE || holds_fire(outlook, unit, &shot))
                continue;
            *action = BV_ACTION(outlook->side, BV_MINI_DO_FIRE, unit, shot.target);
            if (bv_mini_allows(outlook, action))
                return TRUE;
        }
    }
    return FALSE;
}

/* A support gives up its move, so it is one that already has the charged unit for its best mark. */
gboolean bv_mini_decide_support(BvMiniOutlook *outlook, BvAction *action)
{
    const BvPosition *view = outlook->view;
    BV_MINI_EACH_IN (charger, &outlook->own) {
        if (bv_mini_unit(view, charger)->role != BV_MINI_DECLARED)
            continue;
        const int target = bv_mini_unit(view, charger)->target;
        BV_MINI_EACH_IN (unit, &outlook->own) {
            BvMiniAim aim;
            *action = BV_ACTION(outlook->side, BV_MINI_DO_SUPPORT, unit, target);
            if (bv_mini_unit(view, unit)->role == BV_MINI_IDLE &&
                !bv_mini_is_weakened(view, unit) &&
                bv_mini_aim(view, unit, target, &aim, NULL) == BV_ALLOWED &&
                bv_mini_allows(outlook, action) &&
                (outlook->turns_left > 1 || bv_mini_arm(view, unit) == BV_ARM_ARTILLERY) &&
                shot_worth(outlook, unit, target, aim.facts) * outlook->weights->support >=
                    best_shot(outlook, unit).worth)
                return TRUE;
        }
    }
    return FALSE;
}
