/* Drawing chits from the force pool: picks (C5.1) and leader trades (C5.3). */
#include "games/campaign/steps.h"

static gboolean pool_is_empty(const BvPosition *position)
{
    return totals_of(position, acting(position), BV_IN_POOL).chits == 0;
}

static void ask_draw(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_DRAW;
    question->verb = BV_DO_DRAW;
    question->count = totals_of(position, acting(position), BV_IN_POOL).chits;
}

static BvVerdict judge_draw(const BvPosition *position, const BvAction *draw, GString *why)
{
    return bv_campaign_judge_chit(position, acting(position), BV_IN_POOL, draw->args[0], 1, why);
}

static void offer_draws(const BvPosition *position, int side, BvOffers *offers)
{
    const BvPool *pool = pool_of(position, side);
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        if (stack->count[BV_IN_POOL] > 0)
            bv_offers_add(offers, &BV_ACTION(BV_CHANCE, BV_DO_DRAW, stack->chit));
}

static int pile_item(const BvPosition *position, int index)
{
    return bv_pool_nth(pool_of(position, acting(position)), index);
}

#define DRAW_STEP .ask = ask_draw, .judge = judge_draw, .offer = offer_draws, .pile_item = pile_item

static void pick(BvPosition *position, BvChit chit)
{
    bv_pool_move(pool_of(position, acting(position)), chit, BV_IN_POOL, BV_IN_PICKS);
}

static char *prompt_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll two dice for the number of picks"), acting_name(position));
}

static void apply_roll(BvPosition *position, const BvAction *roll)
{
    const BvNumbers *numbers = &rules_of(position)->numbers;
    const int side = acting(position);
    const int half = (bv_dice_sum(roll) + 1) / 2;
    const int extra = side == encounter_of(position)->cell.attacker ? numbers->attacker_picks : 0;
    const int picks = numbers->picks + half + extra;
    BV_EMIT(position, extra > 0 ? BV_EV_ATTACKER_PICKS : BV_EV_PICKS, side, roll->args[0],
            roll->args[1], numbers->picks, half, extra, picks);
    bv_step_go(position, BV_STEP_PICKS_DRAW, side, picks);
}

const BvStepKind bv_step_picks_roll = {
    .id = "picks-roll",
    .ask = bv_campaign_ask_2d6,
    .prompt = prompt_roll,
    .apply = apply_roll,
};

static void announce_picks(BvPosition *position)
{
    if (position->events == NULL)
        return;
    const int side = acting(position);
    g_autoptr(GArray) picks = bv_pool_list(position->rules, pool_of(position, side), BV_IN_PICKS);
    BvEvent event = BV_EVENT(BV_EV_DREW, BV_NONE, side);
    for (guint i = 0; i < picks->len; i++) {
        const BvChitCount *entry = &g_array_index(picks, BvChitCount, i);
        for (int copy = 0; copy < entry->count; copy++) {
            if (event.n_args == BV_MAX_ARGS) {
                bv_emit(position, &event);
                event = BV_EVENT(BV_EV_DREW, BV_NONE, side);
            }
            event.args[event.n_args++] = entry->chit;
        }
    }
    if (event.n_args > 1)
        bv_emit(position, &event);
}

static gboolean run_draw(BvPosition *position)
{
    const int side = acting(position);
    const int wanted = bv_step(position)->count;
    if (totals_of(position, side, BV_IN_POOL).chits <= wanted) {
        /* It gives all it has, so there is nothing to draw for. */
        while (!pool_is_empty(position))
            pick(position, pile_item(position, 0));
        BV_EMIT(position, BV_EV_POOL_EMPTIED, side);
    } else if (wanted > 0) {
        return FALSE;
    }
    announce_picks(position);
    bv_step_go(position, BV_STEP_PICKS_DRAW_ON, side, 0);
    return TRUE;
}

static char *prompt_draw(const BvPosition *position)
{
    const int left = bv_step(position)->count;
    return g_strdup_printf(ngettext("%s to draw %d chit from the force pool",
                                    "%s to draw %d chits from the force pool", (gulong)left),
                           acting_name(position), left);
}

static void apply_draw(BvPosition *position, const BvAction *draw)
{
    pick(position, draw->args[0]);
    bv_step(position)->count = (gint16)MAX(bv_step(position)->count - 1, 0);
}

const BvStepKind bv_step_picks_draw = {
    .id = "picks-draw",
    DRAW_STEP,
    .run = run_draw,
    .prompt = prompt_draw,
    .apply = apply_draw,
};

static gboolean run_draw_on(BvPosition *position)
{
    BvEncounter *encounter = encounter_of(position);
    const BvPoolTotals picks = totals_of(position, acting(position), BV_IN_PICKS);
    if (picks.sp == 0)
        return FALSE;
    encounter->sides[acting(position)].first_leaders = (gint16)picks.leaders;
    if (bv_campaign_second_side(position, BV_STEP_PICKS_ROLL))
        return TRUE;
    if (encounter->cell.advantage != BV_NONE)
        bv_step_go(position, BV_STEP_ADVANTAGE_ROLL, encounter->cell.advantage, 0);
    else
        bv_step_go(position, BV_STEP_LEADERS, bv_encounter_first(encounter), 0);
    return TRUE;
}

static char *prompt_draw_on(const BvPosition *position)
{
    return g_strdup_printf(_("%s to draw on, having drawn only leaders"), acting_name(position));
}

static void apply_draw_on(BvPosition *position, const BvAction *draw)
{
    pick(position, draw->args[0]);
    BV_EMIT(position, BV_EV_DREW_ON, acting(position), draw->args[0]);
}

const BvStepKind bv_step_picks_draw_on = {
    .id = "picks-draw-on",
    DRAW_STEP,
    .run = run_draw_on,
    .prompt = prompt_draw_on,
    .apply = apply_draw_on,
};

static void end_trades(BvPosition *position)
{
    if (!bv_campaign_second_side(position, BV_STEP_LEADERS))
        bv_step_go(position, BV_STEP_EVENT_CHECK, BV_NONE, 0);
}

static gboolean run_leaders(BvPosition *position)
{
    if (totals_of(position, acting(position), BV_IN_PICKS).leaders > 1 && !pool_is_empty(position))
        return FALSE;
    end_trades(position);
    return TRUE;
}

static char *prompt_leaders(const BvPosition *position)
{
    return g_strdup_printf(_("%s may trade a spare leader for a random draw"),
                           acting_name(position));
}

static BvVerdict judge_leaders(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb == BV_DO_DONE)
        return BV_ALLOWED;
    if (!bv_chit_is_leader(action->args[0]))
        return BV_REFUSE(why, "C5.3", _("Only a leader can be traded for a draw."));
    return bv_campaign_judge_chit(position, action->side, BV_IN_PICKS, action->args[0], 1, why);
}

static void offer_leaders(const BvPosition *position, int side, BvOffers *offers)
{
    const BvPool *pool = pool_of(position, side);
    bv_offers_add(offers, &BV_ACTION(side, BV_DO_DONE));
    for (int i = 0; i < pool->n_stacks; i++)
        bv_offer(position, offers, &BV_ACTION(side, BV_DO_TRADE, pool->stacks[i].chit));
}

static void apply_leaders(BvPosition *position, const BvAction *action)
{
    if (action->verb == BV_DO_DONE) {
        end_trades(position);
        return;
    }
    encounter_of(position)->traded = action->args[0];
    bv_step_go(position, BV_STEP_LEADER_DRAW, action->side, 0);
}

const BvStepKind bv_step_leaders = {
    .id = "leaders",
    .verbs = BV_VERB_BIT(BV_DO_TRADE) | BV_VERB_BIT(BV_DO_DONE),
    .run = run_leaders,
    .prompt = prompt_leaders,
    .judge = judge_leaders,
    .offer = offer_leaders,
    .apply = apply_leaders,
};

static void end_leader_draw(BvPosition *position)
{
    encounter_of(position)->traded = BV_NONE;
    bv_step_go(position, BV_STEP_LEADERS, acting(position), 0);
}

/* Only the umpire can empty the pool between the trade and its draw. */
static gboolean run_leader_draw(BvPosition *position)
{
    if (!pool_is_empty(position))
        return FALSE;
    end_leader_draw(position);
    return TRUE;
}

static char *prompt_leader_draw(const BvPosition *position)
{
    g_autofree char *leader = bv_chit_label(position->rules, encounter_of(position)->traded);
    return g_strdup_printf(_("%s to draw a chit in place of %s"), acting_name(position), leader);
}

static void apply_leader_draw(BvPosition *position, const BvAction *draw)
{
    const BvChit leader = encounter_of(position)->traded;
    pick(position, draw->args[0]);
    bv_pool_move(pool_of(position, acting(position)), leader, BV_IN_PICKS, BV_IN_POOL);
    BV_EMIT(position, BV_EV_TRADED, acting(position), leader, draw->args[0]);
    end_leader_draw(position);
}

const BvStepKind bv_step_leader_draw = {
    .id = "leader-draw",
    DRAW_STEP,
    .run = run_leader_draw,
    .prompt = prompt_leader_draw,
    .apply = apply_leader_draw,
};
