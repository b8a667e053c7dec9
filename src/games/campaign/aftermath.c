/* After a battle: the victory (C7.4), and the chits that go to the dead pool (C8.2-C8.4). */
#include "games/campaign/steps.h"

static void bury_leaders(BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    for (const BvFielded *at = encounter->units; at < encounter->units + encounter->n_units; at++) {
        const BvChit chit = bv_chit(at->unit.troop, 0, at->unit.name);
        BvPool *pool = pool_of(position, at->unit.side);
        if (at->fate.left == 0 && bv_pool_count(pool, BV_IN_PICKS, chit) > 0) {
            bv_pool_move(pool, chit, BV_IN_PICKS, BV_IN_DEAD);
            BV_EMIT(position, BV_EV_LEADER_KILLED, at->unit.side, chit);
        }
    }
}

void bv_campaign_debrief_battle(BvPosition *position, const BvOutcome *outcome)
{
    BvEncounter *encounter = encounter_of(position);
    encounter->winner = outcome->winner;
    encounter->scale = outcome->scale;
    for (int i = 0; i < encounter->n_units; i++)
        encounter->units[i].fate = outcome->fates[i];

    if (outcome->winner == BV_NONE) {
        BV_EMIT(position, BV_EV_BATTLE_DRAWN);
    } else {
        BV_EMIT(position, outcome->ending == BV_ENDING_ROUT ? BV_EV_ROUTED : BV_EV_BATTLE_WON,
                outcome->winner, bv_enemy(outcome->winner));
        bv_campaign_gain_victory(position, outcome->winner);
    }
    if (outcome->winner != BV_NONE && outcome->pursuit == BV_PURSUIT_ROLL)
        bv_campaign_begin_pursuit(position);
    else
        bv_campaign_begin_losses(position);
}

BvLossCase bv_campaign_loss_case(const BvPosition *position, const BvOutcome *outcome, int side,
                                 BvArm arm)
{
    const BvEncounter *encounter = encounter_of(position);
    BvLossCase loss = {
        .scale = outcome->scale,
        .fraction = rules_of(position)->fraction,
        .standing = outcome->winner == side ? BV_STANDING_WON : BV_STANDING_LOST,
        .arm = arm,
        .picked = totals_of(position, side, BV_IN_PICKS).arm_sp[arm],
    };
    if (outcome->winner == BV_NONE)
        loss.standing = BV_STANDING_DRAWN;
    for (int i = 0; i < encounter->n_units; i++) {
        const BvUnit *unit = &encounter->units[i].unit;
        if (unit->side == side && unit->origin != BV_ORIGIN_ALLY &&
            bv_unit_arm(bv_theatre(position->rules), unit) == arm)
            loss.fallen += outcome->fates[i].lost;
    }
    return loss;
}

static BvLossCase case_in_hand(const BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    BvOutcome outcome = {.winner = encounter->winner, .scale = encounter->scale};
    for (int i = 0; i < encounter->n_units; i++)
        outcome.fates[i] = encounter->units[i].fate;
    return bv_campaign_loss_case(position, &outcome, acting(position), encounter->arm);
}

static BvShape picks_of_arm(const BvPosition *position, int side, BvArm arm)
{
    const BvPool *pool = pool_of(position, side);
    BvShape shape = {0};
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        if (bv_chit_arm(position->rules, stack->chit) == arm)
            shape.of[bv_chit_sp(stack->chit)] += stack->count[BV_IN_PICKS];
    return shape;
}

int bv_campaign_cover(const BvPosition *position, int side, BvArm arm, int loss)
{
    const BvShape chits = picks_of_arm(position, side, arm);
    return bv_shape_cover(&chits, loss);
}

void bv_campaign_begin_losses(BvPosition *position)
{
    encounter_of(position)->arm = BV_ARM_INFANTRY;
    bv_step_go(position, BV_STEP_LOSS_ROLL, bv_encounter_first(encounter_of(position)), 0);
}

static void next_loss(BvPosition *position)
{
    BvEncounter *encounter = encounter_of(position);
    if (encounter->arm == BV_ARM_INFANTRY) {
        encounter->arm = BV_ARM_CAVALRY;
        bv_step_go(position, BV_STEP_LOSS_ROLL, acting(position), 0);
        return;
    }
    encounter->arm = BV_ARM_INFANTRY;
    if (!bv_campaign_second_side(position, BV_STEP_LOSS_ROLL)) {
        bury_leaders(position);
        bv_campaign_end_turn(position);
    }
}

static void count_loss(BvPosition *position, int roll)
{
    const int side = acting(position);
    const BvLossCase loss = case_in_hand(position);
    const BvLoss sum = bv_loss_count(&loss, roll);
    if (loss.fallen > 0)
        BV_EMIT(position, BV_EV_LOSS, side, loss.arm, loss.scale, loss.fallen, sum.counted,
                sum.rolled, sum.halved, sum.raised, sum.sp);
    bv_step_go(position, BV_STEP_LOSS_CHITS, side,
               bv_campaign_cover(position, side, loss.arm, sum.sp));
}

static int remainder_in_hand(const BvPosition *position)
{
    const BvLossCase loss = case_in_hand(position);
    return bv_loss_count(&loss, 1).remainder;
}

static gboolean run_roll(BvPosition *position)
{
    if (remainder_in_hand(position) > 0)
        return FALSE;
    count_loss(position, 1);
    return TRUE;
}

static char *prompt_roll(const BvPosition *position)
{
    const int remainder = remainder_in_hand(position);
    const char *arm = bv_words_label(&bv_arm_words, NULL, encounter_of(position)->arm);
    if (rules_of(position)->fraction == BV_FRACTION_PROPORTIONAL)
        return g_strdup_printf(_("%s to roll a die for %s losses: one SP more on %d or less"),
                               acting_name(position), arm, remainder);
    return g_strdup_printf(_("%s to roll a die for %s losses: one SP more on %d or more"),
                           acting_name(position), arm, remainder + 1);
}

static void apply_roll(BvPosition *position, const BvAction *roll)
{
    BV_EMIT(position, BV_EV_LOSS_ROLL, acting(position), encounter_of(position)->arm, roll->args[0],
            remainder_in_hand(position));
    count_loss(position, roll->args[0]);
}

const BvStepKind bv_step_loss_roll = {
    .id = "loss-roll",
    .run = run_roll,
    .ask = bv_campaign_ask_d6,
    .prompt = prompt_roll,
    .apply = apply_roll,
};

static BvVerdict judge_chit(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvChit chit = action->args[0];
    const BvArm arm = encounter_of(position)->arm;
    const int owed = bv_step(position)->count;
    if (bv_campaign_judge_chit(position, action->side, BV_IN_PICKS, chit, 1, why))
        return BV_REFUSED;
    if (bv_chit_arm(position->rules, chit) != arm)
        return BV_REFUSE(why, "C8.3", _("This loss must come from the %s."),
                         bv_words_label(&bv_arm_words, NULL, arm));
    BvShape rest = picks_of_arm(position, action->side, arm);
    rest.of[bv_chit_sp(chit)]--;
    if (!bv_shape_makes(&rest, owed - bv_chit_sp(chit)))
        return BV_REFUSE(why, "C8.3",
                         _("The chits lost must have the smallest total that covers the loss. That "
                           "is %d SP more, and this chit is in no such set."),
                         owed);
    return BV_ALLOWED;
}

static void offer_chits(const BvPosition *position, int side, BvOffers *offers)
{
    const BvPool *pool = pool_of(position, side);
    const BvChit suggested = bv_campaign_suggest_loss(position);
    if (suggested != BV_NONE)
        bv_offers_add(offers, &BV_ACTION(side, BV_DO_LOSE, suggested));
    for (int i = 0; i < pool->n_stacks; i++)
        if (pool->stacks[i].chit != suggested)
            bv_offer(position, offers, &BV_ACTION(side, BV_DO_LOSE, pool->stacks[i].chit));
}

static void lose_chit(BvPosition *position, BvChit chit)
{
    bv_pool_move(pool_of(position, acting(position)), chit, BV_IN_PICKS, BV_IN_DEAD);
    bv_step(position)->count = (gint16)(bv_step(position)->count - bv_chit_sp(chit));
    BV_EMIT(position, BV_EV_DIED, acting(position), chit);
}

static void apply_chit(BvPosition *position, const BvAction *action)
{
    lose_chit(position, action->args[0]);
}

/* A chit that every smallest set holds, or BV_NONE. */
static BvChit forced_chit(const BvPosition *position)
{
    const BvPool *pool = pool_of(position, acting(position));
    const BvArm arm = encounter_of(position)->arm;
    const BvShape all = picks_of_arm(position, acting(position), arm);
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        if (stack->count[BV_IN_PICKS] == 0 || bv_chit_arm(position->rules, stack->chit) != arm)
            continue;
        BvShape others = all;
        others.of[bv_chit_sp(stack->chit)] -= stack->count[BV_IN_PICKS];
        if (!bv_shape_makes(&others, bv_step(position)->count))
            return stack->chit;
    }
    return BV_NONE;
}

static gboolean run_chits(BvPosition *position)
{
    if (bv_step(position)->count == 0) {
        next_loss(position);
        return TRUE;
    }
    const BvChit chit = forced_chit(position);
    if (chit != BV_NONE)
        lose_chit(position, chit);
    return chit != BV_NONE;
}

static char *prompt_chits(const BvPosition *position)
{
    return g_strdup_printf(_("%s to move %d SP of %s to the dead pool"), acting_name(position),
                           bv_step(position)->count,
                           bv_words_label(&bv_arm_words, NULL, encounter_of(position)->arm));
}

const BvStepKind bv_step_loss_chits = {
    .id = "loss-chits",
    .verbs = BV_VERB_BIT(BV_DO_LOSE),
    .run = run_chits,
    .prompt = prompt_chits,
    .judge = judge_chit,
    .offer = offer_chits,
    .apply = apply_chit,
};

/* What a type lost on the field, less what its chits already dead account for. */
static int unpaid_losses(const BvPosition *position, int troop)
{
    const BvEncounter *encounter = encounter_of(position);
    const BvPool *pool = pool_of(position, acting(position));
    int fallen = 0;
    int buried = 0;
    for (const BvFielded *at = encounter->units; at < encounter->units + encounter->n_units; at++) {
        if (at->unit.side != acting(position) || at->unit.troop != troop ||
            at->unit.origin == BV_ORIGIN_ALLY)
            continue;
        fallen += at->fate.lost;
        buried += at->unit.origin == BV_ORIGIN_POOL;
    }
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        if (bv_chit_troop(stack->chit) == troop)
            buried -= stack->count[BV_IN_PICKS] * bv_chit_sp(stack->chit);
    const gboolean halved =
        encounter->scale == BV_EDITION_FIGURES && encounter->arm == BV_ARM_INFANTRY;
    return fallen - buried * BV_FALLEN_PER_SP * (halved ? 2 : 1);
}

BvChit bv_campaign_suggest_loss(const BvPosition *position)
{
    const BvPool *pool = pool_of(position, acting(position));
    BvChit best = BV_NONE;
    int best_score = G_MININT;
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        const BvChit chit = stack->chit;
        if (judge_chit(position, &BV_ACTION(acting(position), BV_DO_LOSE, chit), NULL))
            continue;
        /* Between equals, small and nameless chits go first. */
        const int score = 16 * unpaid_losses(position, bv_chit_troop(chit)) - 2 * bv_chit_sp(chit) -
                          (bv_chit_name(chit) != BV_NONE);
        if (score > best_score) {
            best = chit;
            best_score = score;
        }
    }
    return best;
}
