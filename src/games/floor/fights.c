/* P7: the unit whose turn it is rolls, and then its foe. */
#include "games/floor/steps.h"

static int roller(const BvPosition *position)
{
    const BvFloor *floor = bv_floor(position);
    return bv_floor_step(position) == BV_FLOOR_AT_ATTACK ? floor->active : floor->foe;
}

static int dice_of(const BvPosition *position, int unit)
{
    return bv_floor_dice(position->rules, unit, bv_floor_unit(position, unit)->troops);
}

void bv_floor_begin_fight(BvPosition *position, int foe)
{
    bv_floor(position)->foe = (gint8)foe;
    bv_step(position)->kind = BV_FLOOR_AT_ATTACK;
}

static void ask_fight(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_FLOOR_DO_ROLL, &bv_d6, dice_of(position, roller(position)));
}

static char *prompt_fight(const BvPosition *position)
{
    g_autofree char *unit = bv_floor_unit_title(position, roller(position));
    const int dice = dice_of(position, roller(position));
    return g_strdup_printf(ngettext("%s: roll %d die", "%s: roll %d dice", (gulong)dice), unit,
                           dice);
}

static int add_up(BvPosition *position, const BvAction *roll, int unit, int foe)
{
    const int bonus = bv_floor_bonus(position, unit, foe);
    const int total = bv_dice_sum(roll) + bonus * roll->n_args;
    BvEvent event = BV_EVENT(BV_FLOOR_EV_DICE, BV_NONE, unit, total, bonus);
    for (int i = 0; i < roll->n_args; i++)
        event.args[event.n_args++] = roll->args[i];
    bv_emit(position, &event);
    return total;
}

static void apply_attack(BvPosition *position, const BvAction *action)
{
    BvFloor *floor = bv_floor(position);
    floor->total = (gint8)add_up(position, action, floor->active, floor->foe);
    bv_step_go(position, BV_FLOOR_AT_DEFENCE, bv_floor_side(position, floor->foe), 0);
}

/* From the rear, so the officer falls last but one, and the flag last. */
static int rearmost(int figures, int count)
{
    int kept = 0;
    for (int left = __builtin_popcount((guint)figures) - count; left > 0; left--)
        kept |= (figures & ~kept) & -(figures & ~kept);
    return figures & ~kept;
}

static void apply_defence(BvPosition *position, const BvAction *action)
{
    const BvFloor *floor = bv_floor(position);
    const int total = add_up(position, action, floor->foe, floor->active);
    const int loser = total < floor->total ? floor->foe : floor->active;
    const int winner = total < floor->total ? floor->active : floor->foe;
    const int lost = MIN(ABS(total - floor->total), floor->units[loser].troops);
    const gboolean trophy = lost == floor->units[loser].troops && floor->units[loser].flag &&
                            bv_floor_is_regiment(position->rules, winner);
    BV_EMIT(position, BV_FLOOR_EV_FOUGHT, floor->active, floor->total, floor->foe, total, lost);
    bv_floor_lose(position, loser, rearmost(bv_floor_figures(position, loser), lost));
    if (trophy)
        bv_floor_score(position, bv_floor_side(position, winner), BV_FLOOR_FLAG_TAKEN, loser);
    bv_floor_end_turn(position);
}

const BvStepKind bv_floor_at_attack = {
    .id = "attack-roll",
    .ask = ask_fight,
    .prompt = prompt_fight,
    .apply = apply_attack,
};

const BvStepKind bv_floor_at_defence = {
    .id = "defence-roll",
    .ask = ask_fight,
    .prompt = prompt_fight,
    .apply = apply_defence,
};
