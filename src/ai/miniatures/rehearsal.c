#include "ai/miniatures/rehearsal.h"

#include "ai/miniatures/odds.h"
#include "ai/miniatures/recruit.h"
#include "games/miniatures/targets.h"

#define STAGE (15 * BV_INCH)
#define CLOSE (13 * BV_INCH)
#define MOST_ACTIONS 4000

static BvXY scene_of(const BvPosition *view, const BvAction *action)
{
    if (action->verb == BV_MINI_DO_MOVE)
        return (BvXY){action->args[1], action->args[2]};
    return bv_mini_centre(view, action->args[action->verb == BV_MINI_DO_CHARGE]);
}

gboolean bv_mini_set_stage(const BvPosition *view, const BvCandidates *options, BvMiniatures *stage)
{
    *stage = *bv_mini(view);
    if (bv_mini_step(view) == BV_MINI_AT_SIDES)
        return TRUE;
    BvSet cast = 0;
    gboolean close = FALSE;
    for (const BvCandidate *option = options->of; option < options->of + options->count; option++) {
        if (option->action.n_args == 0)
            continue;
        const BvXY scene = scene_of(view, &option->action);
        cast |= bv_mini_bit(option->action.args[0]);
        BV_MINI_EACH (unit, view) {
            if (bv_xy_within(bv_mini_centre(view, unit), scene, STAGE))
                cast |= bv_mini_combat_of(view, unit);
            close |= bv_mini_side(view, unit) != option->action.side &&
                     bv_xy_within(bv_mini_centre(view, unit), scene, CLOSE);
        }
    }
    /* Nobody is parted from the unit that it charges. */
    for (BvSet before = 0; cast != before;) {
        before = cast;
        BV_MINI_EACH (unit, view) {
            const int target = bv_mini_unit(view, unit)->target;
            const BvSet pair = target != BV_NONE ? bv_mini_bit(unit) | bv_mini_bit(target) : 0;
            cast |= (cast & pair) != 0 ? pair : 0;
        }
    }
    BV_MINI_EACH (unit, view)
        if (!bv_mini_among(cast, unit))
            stage->units[unit] = (BvMiniUnit){.where = BV_MINI_COMING, .target = BV_NONE};
    return close;
}

/* By the odds alone. */
static BvAction hasty_charge(BvPosition *position, int side)
{
    BvAction action = BV_ACTION(side, BV_MINI_DO_DONE);
    double best = bv_mini_weights.daring;
    BV_MINI_EACH_OF (unit, position, side) {
        if (bv_mini_judge_charger(position, unit, NULL) != BV_ALLOWED)
            continue;
        BV_MINI_EACH_OF (target, position, bv_enemy(side)) {
            BvMiniCharge charge;
            if (bv_mini_plan_charge(position, unit, target, &charge, NULL) != BV_ALLOWED)
                continue;
            const double gain =
                bv_mini_charge_odds(position, unit, target, charge.facts, FALSE).gain;
            if (gain > best) {
                best = gain;
                action = BV_ACTION(side, BV_MINI_DO_CHARGE, unit, target);
            }
        }
    }
    return action;
}

static BvAction hasty_decision(BvPosition *position, int side, BvOffers *scratch)
{
    switch (bv_mini_step(position)) {
    case BV_MINI_AT_SIDES:
        return BV_ACTION(side, BV_MINI_DO_GO, 1);
    case BV_MINI_AT_DECLARE:
        return hasty_charge(position, side);
    case BV_MINI_AT_SUPPORT:
    case BV_MINI_AT_MOVE:
    case BV_MINI_AT_GENERALS:
    case BV_MINI_AT_ATTACH:
        return BV_ACTION(side, BV_MINI_DO_DONE);
    default:
        return bv_mini_recruit_with(position, side, &bv_mini_weights, scratch);
    }
}

static BvRng dice_for(const BvPosition *position, guint64 luck)
{
    const BvMiniatures *mini = bv_mini(position);
    const BvStep *step = bv_step(position);
    const int roller = (step->count * 3 + step->side + 1) * BV_MINI_N_STEPS + step->kind;
    const int moment = mini->turn * 16 + mini->round;
    return bv_rng_for(luck, (guint64)roller, (guint64)moment);
}

double bv_mini_rehearse(const BvPosition *start, const BvAction *action, guint64 luck,
                        BvOffers *scratch)
{
    BvMiniatures state = *bv_mini(start);
    BvPosition position = {start->rules, &state, NULL};
    const int last = state.turn + (action->verb != BV_MINI_DO_GO);
    int ties = 0;
    bv_position_apply(&position, action);
    for (int count = 0; count < MOST_ACTIONS && state.turn <= last; count++) {
        const BvQuestion question = bv_position_ask(&position);
        if (question.kind == BV_ASK_NOTHING)
            break;
        /* A tied initiative is thrown again, with other dice. */
        BvRng rng = dice_for(&position, luck + ((guint64)ties << 32));
        const gboolean initiative = bv_mini_step(&position) == BV_MINI_AT_INITIATIVE;
        const BvAction next =
            bv_question_is_chance(&question)
                ? bv_position_answer_chance(&position, &question, &rng)
                : hasty_decision(&position, __builtin_ctz(question.sides), scratch);
        ties = initiative ? ties + 1 : 0;
        bv_position_apply(&position, &next);
    }
    double lead = 0;
    for (int unit = 0; unit < state.n_units; unit++)
        if (state.units[unit].hits > 0)
            lead += bv_mini_loss(&position, unit, state.units[unit].hits) *
                    (bv_mini_side(&position, unit) == action->side ? -1 : 1);
    return lead;
}
