/* The order of the steps (M2), and what they share in asking for dice. */
#include "games/miniatures/steps.h"

static BvMiniPhase phase_of(BvMiniStep step)
{
    static const BvMiniStep firsts[] = {
        [BV_MINI_PHASE_SET_UP] = BV_MINI_AT_MAP,
        [BV_MINI_PHASE_INITIATIVE] = BV_MINI_AT_TURN,
        [BV_MINI_PHASE_MOVEMENT] = BV_MINI_AT_MOVEMENT,
        [BV_MINI_PHASE_FIRING] = BV_MINI_AT_FIRING,
        [BV_MINI_PHASE_COMBAT] = BV_MINI_AT_COMBATS,
        [BV_MINI_PHASE_GENERALSHIP] = BV_MINI_AT_ATTACH,
        [BV_MINI_PHASE_END] = BV_MINI_AT_SUNSET,
    };
    BvMiniPhase phase = BV_MINI_PHASE_END;
    while (firsts[phase] > step)
        phase--;
    return phase;
}

BvMiniPhase bv_mini_phase(const BvPosition *position)
{
    return phase_of(bv_mini_main_step(position));
}

/* On screen the sides fire, and attach their generals, one after the other. */
static int first_side_at(const BvPosition *position, BvMiniStep step)
{
    const BvMiniatures *mini = bv_mini(position);
    switch (step) {
    case BV_MINI_AT_SIDES:
    case BV_MINI_AT_COMBATS:
        return mini->initiative;
    case BV_MINI_AT_MOVEMENT:
        return mini->side_a;
    case BV_MINI_AT_EVADE:
    case BV_MINI_AT_COUNTER:
    case BV_MINI_AT_EMERGENCY:
    case BV_MINI_AT_OPPORTUNITY:
        return bv_enemy(mini->mover);
    case BV_MINI_AT_FIRING:
    case BV_MINI_AT_ATTACH:
        return bv_mini_on_table(position) ? BV_NONE : mini->side_a;
    default:
        return phase_of(step) == BV_MINI_PHASE_MOVEMENT ? mini->mover : BV_NONE;
    }
}

void bv_mini_next(BvPosition *position)
{
    BvMiniatures *mini = bv_mini_edit(position);
    const BvMiniStep step = bv_mini_step(position);
    const int side = bv_step(position)->side;
    if (step == BV_MINI_AT_DEPLOY)
        BV_EMIT(position, BV_MINI_EV_DEPLOYED, side);
    if (step == BV_MINI_AT_GENERALS || step == BV_MINI_AT_ATTACH)
        for (int general = 0; general < mini->n_generals; general++)
            mini->generals[general].left = 0;

    if (step == BV_MINI_AT_DEPLOY && bv_step(position)->count == 0) {
        bv_step_go(position, step, bv_enemy(side), 1);
    } else if (step == BV_MINI_AT_GENERALS && side == mini->side_a) {
        bv_step_go(position, BV_MINI_AT_MOVEMENT, bv_enemy(side), 0);
    } else if ((step == BV_MINI_AT_FIRING || step == BV_MINI_AT_ATTACH) && side == mini->side_a) {
        bv_step_go(position, step, bv_enemy(side), 0);
    } else {
        const BvMiniStep next = step + 1;
        if (phase_of(next) != phase_of(step))
            mini->skipping = FALSE;
        bv_step_go(position, next, first_side_at(position, next), 0);
    }
}

gboolean bv_mini_next_if(BvPosition *position, gboolean finished)
{
    if (finished)
        bv_mini_next(position);
    return finished;
}

gboolean bv_mini_first_visit(BvPosition *position)
{
    if (bv_step(position)->count > 0)
        return FALSE;
    bv_step(position)->count = 1;
    return TRUE;
}

int bv_mini_list_marked(const BvPosition *position, BvMiniMark mark, int units[BV_MAX_ARGS])
{
    int count = 0;
    BV_MINI_EACH (unit, position)
        if (count < BV_MAX_ARGS && bv_mini_is_marked(position, unit, mark))
            units[count++] = unit;
    return count;
}

gboolean bv_mini_take_marked(BvPosition *position, BvMiniMark mark)
{
    int units[BV_MAX_ARGS];
    if (bv_mini_list_marked(position, mark, units) == 0)
        return FALSE;
    bv_step_go(position, bv_mini_step(position), bv_mini_side(position, units[0]), units[0]);
    return TRUE;
}

void bv_mini_ask_one_die(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_d6, 1);
}

void bv_mini_ask_average_dice(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_average_die, 2);
}

const char *bv_mini_acting_name(const BvPosition *position)
{
    return bv_side_name(position->rules, bv_step(position)->side);
}

char *bv_mini_numbers_text(const BvPosition *position, const int *units, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        bv_text_add(text, ", ", "%d", bv_mini_number(position, units[i]));
    return bv_text_finish(text);
}
