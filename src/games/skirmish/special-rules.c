/* What single scenarios add: prizes (S10), more raiders (S12), waking and charges (S13). */
#include "games/skirmish/steps.h"

void bv_skirmish_pick_up(BvPosition *position, BvBlocks stack, int hex)
{
    BvSkirmish *skirmish = skirmish_of(position);
    for (int i = skirmish->n_prizes - 1; i >= 0; i--) {
        if (skirmish->prizes[i].hex != hex)
            continue;
        const BvBlocks able =
            bv_stack_troops(skirmish, stack) | bv_stack_of_kind(skirmish, stack, BV_BLOCK_LEADER);
        const BvBlocks free = able & ~bv_stack_marked(skirmish, able, BV_PRIZE | BV_CREW);
        if (free == 0)
            return;
        bv_skirmish_mark(skirmish, bv_blocks_first(free), BV_PRIZE, TRUE);
        skirmish->prizes[i] = skirmish->prizes[--skirmish->n_prizes];
        skirmish->prizes[skirmish->n_prizes] = (BvLyingPrize){0};
        BV_EMIT(position, BV_SK_EV_PICKED_UP, skirmish->blocks[bv_hexes_first(free)].side, hex);
    }
}

void bv_skirmish_drop(BvPosition *position, BvBlocks stack, int hex)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const BvBlocks laden = bv_stack_marked(skirmish, stack, BV_PRIZE);
    if (laden == 0)
        return;
    bv_skirmish_mark(skirmish, laden, BV_PRIZE, FALSE);
    for (int i = 0; i < bv_hexes_count(laden) && skirmish->n_prizes < BV_MAX_OBJECTIVES; i++)
        skirmish->prizes[skirmish->n_prizes++].hex = (gint8)hex;
    BV_EMIT(position, BV_SK_EV_DROPPED, skirmish->blocks[bv_hexes_first(laden)].side, hex,
            bv_hexes_count(laden));
}

/* These three rolls are of as many dice as their step counts. */
static void ask_counted(const BvPosition *position, BvQuestion *question)
{
    ask_battle_dice(question, bv_step(position)->count);
}

static char *prompt_reinforce(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for more raiders"), acting_name(position));
}

static void apply_reinforce(BvPosition *position, const BvAction *roll)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int count =
        roll->args[0] == BV_FACE_INFANTRY ? bv_skirmish_numbers(position)->raiders : 0;
    for (int i = 0; i < count; i++)
        bv_skirmish_add(skirmish, acting(position), BV_BLOCK_INFANTRY, BV_SK_OFF);
    bv_skirmish_survey(skirmish);
    BV_EMIT(position, BV_SK_EV_CALLED, acting(position), count, roll->args[0]);
    bv_skirmish_end_activation(position);
}

const BvStepKind bv_sk_reinforce_roll = {
    .id = "reinforce-roll",
    .ask = ask_counted,
    .prompt = prompt_reinforce,
    .apply = apply_reinforce,
};

static BvBlocks sleepers_of(const BvSkirmish *skirmish)
{
    return bv_stack_marked(skirmish, bv_blocks_in(skirmish, skirmish->activation.hex), BV_ASLEEP);
}

void bv_skirmish_begin_wake(BvPosition *position, int hex, int figure)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvSkirmishTurn *turn = &skirmish->turn;
    BvSection section = 0;
    while (section < BV_N_SECTIONS && turn->figures[section].count != figure)
        section++;
    if (section < BV_N_SECTIONS)
        turn->figures[section].count = 0;
    bv_skirmish_spend_activation(position, 0, BV_SK_FOOT);
    turn->used[BV_SK_FOOT].count = (gint8)(turn->used[BV_SK_FOOT].count + figure - 1);
    turn->woken |= bv_hex_bit(hex);
    skirmish->activation.hex = (gint8)hex;
    bv_step_go(position, BV_SK_AT_WAKE_ROLL, turn->side,
               MIN(figure, bv_hexes_count(sleepers_of(skirmish))));
}

static char *prompt_wake(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for the sleepers in %s"), acting_name(position),
                           bv_hex_name(skirmish_of(position)->activation.hex));
}

static void apply_wake(BvPosition *position, const BvAction *roll)
{
    const int woken = bv_roll_count(roll, BV_FACE_INFANTRY);
    EMIT_ROLL(position, roll, BV_SK_EV_WAKE_ROLL, acting(position),
              skirmish_of(position)->activation.hex, woken);
    bv_step_go(position, BV_SK_AT_STEP_OUT, acting(position), woken);
}

const BvStepKind bv_sk_wake_roll = {
    .id = "wake-roll",
    .ask = ask_counted,
    .prompt = prompt_wake,
    .apply = apply_wake,
};

BvHexes bv_skirmish_doorsteps(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    return bv_grid.around[skirmish->activation.hex] & ~bv_skirmish_quarters(skirmish) &
           bv_skirmish_room(skirmish, skirmish->turn.side, 1);
}

/* With no hex to step out to, it wakes where it is. */
static void step_out(BvPosition *position, int hex)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const BvBlocks block = bv_blocks_first(sleepers_of(skirmish));
    bv_skirmish_mark(skirmish, block, BV_ASLEEP, FALSE);
    skirmish->turn.activated |= block;
    bv_step(position)->count--;
    if (hex == BV_NONE)
        return;
    BV_EMIT(position, BV_SK_EV_MOVED, acting(position), bv_stack_roster(skirmish, block),
            skirmish->activation.hex, hex);
    bv_skirmish_put(skirmish, block, hex);
}

static gboolean run_step_out(BvPosition *position)
{
    const BvHexes hexes = bv_skirmish_doorsteps(position);
    if (bv_step(position)->count == 0 || sleepers_of(skirmish_of(position)) == 0)
        bv_skirmish_end_activation(position);
    else if (bv_hexes_count(hexes) <= 1)
        step_out(position, hexes != 0 ? bv_hexes_first(hexes) : BV_NONE);
    else
        return FALSE;
    return TRUE;
}

static char *prompt_step_out(const BvPosition *position)
{
    const int count = bv_step(position)->count;
    return g_strdup_printf(
        ngettext("%s to step %d woken block out of %s",
                 "%s to step %d woken blocks out of %s, one at a time", (gulong)count),
        acting_name(position), count, bv_hex_name(skirmish_of(position)->activation.hex));
}

static BvVerdict judge_step_out(const BvPosition *position, const BvAction *action, GString *why)
{
    return bv_hexes_has(bv_skirmish_doorsteps(position), action->args[0])
               ? BV_ALLOWED
               : BV_REFUSE(why, "S13",
                           _("A woken block steps to an adjacent hex that has room for it, outside "
                             "the village and the camp."));
}

static void offer_step_out(const BvPosition *position, int side, BvOffers *offers)
{
    BV_EACH_HEX (hex, bv_skirmish_doorsteps(position))
        bv_offers_add(offers, &BV_ACTION(side, BV_SK_STEP_OUT, hex));
}

static void apply_step_out(BvPosition *position, const BvAction *action)
{
    step_out(position, action->args[0]);
}

const BvStepKind bv_sk_step_out = {
    .id = "step-out",
    .verbs = VERB(STEP_OUT),
    .run = run_step_out,
    .prompt = prompt_step_out,
    .judge = judge_step_out,
    .offer = offer_step_out,
    .apply = apply_step_out,
};

static char *prompt_charges(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for charges: each sabre lays one"), acting_name(position));
}

static void apply_charges(BvPosition *position, const BvAction *roll)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int side = acting(position);
    const int bridge = bv_hexes_first(skirmish->objectives);
    const int goal = bv_skirmish_terms(position)->goal;
    gint8 *charges = &skirmish->tally.counts[side];
    const int room = MIN(bv_skirmish_numbers(position)->charges_a_turn - skirmish->turn.charges,
                         goal - *charges);
    const int laid = CLAMP(bv_roll_count(roll, BV_FACE_SABRE), 0, MAX(room, 0));
    skirmish->turn.charges = (gint8)(skirmish->turn.charges + laid);
    *charges = (gint8)(*charges + laid);
    EMIT_ROLL(position, roll, BV_SK_EV_CHARGE_ROLL, side, bridge, laid, *charges);
    if (*charges >= goal)
        BV_EMIT(position, BV_SK_EV_BLOWN, side, bridge);
    bv_skirmish_end_activation(position);
}

const BvStepKind bv_sk_charge_roll = {
    .id = "charge-roll",
    .ask = ask_counted,
    .prompt = prompt_charges,
    .apply = apply_charges,
};
