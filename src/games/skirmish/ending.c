/* How a skirmish ends. What that does to supply and cards is the kit's (kit/skirmish.h). */
#include "games/skirmish/steps.h"
#include "kit/forces.h"
#include "kit/skirmish-text.h"

int bv_skirmish_count(const BvPosition *position, int side)
{
    const BvScenarioId scenario = bv_skirmish_scenario(position);
    const BvSkirmish *skirmish = skirmish_of(position);
    return scenario == BV_SCENARIO_FORAGE || scenario == BV_SCENARIO_SUPPLY_LINE
               ? bv_hexes_count(skirmish->sides[side].held)
               : skirmish->tally.counts[side];
}

static gboolean is_in_play(const BvSkirmish *skirmish, int mask, int value)
{
    for (int i = 0; i < skirmish->n_blocks; i++)
        if ((skirmish->blocks[i].type & mask) == value && skirmish->blocks[i].where <= BV_SK_OFF)
            return TRUE;
    return FALSE;
}

gboolean bv_skirmish_is_decided(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    switch (bv_skirmish_scenario(position)) {
    case BV_SCENARIO_PATROLS:
        return skirmish->n_prizes == 0 && !is_in_play(skirmish, BV_PRIZE, BV_PRIZE);
    case BV_SCENARIO_CONVOY:
        return !is_in_play(skirmish, BV_KIND_BITS, BV_BLOCK_WAGON);
    case BV_SCENARIO_BRIDGE:
        return skirmish->tally.counts[bv_fight_briefing(position->rules)->attacker] >=
               bv_skirmish_terms(position)->goal;
    default:
        return FALSE;
    }
}

static gboolean is_wiped_out(const BvSkirmish *skirmish, int side)
{
    for (int i = 0; i < skirmish->n_blocks; i++) {
        const BvSkirmishBlock *block = &skirmish->blocks[i];
        if (block->side == side && block->where != BV_SK_LOST && !bv_block_is_lone_gun(block->type))
            return FALSE;
    }
    return TRUE;
}

/* Losses alone win nothing, so a side that has no enemy left plays on while it can still gain. */
static gboolean can_gain(const BvPosition *position, int side)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    switch (bv_skirmish_scenario(position)) {
    case BV_SCENARIO_PATROLS:
        return !is_wiped_out(skirmish, side);
    case BV_SCENARIO_CONVOY: /* a wagon can still be driven home */
        return TRUE;
    case BV_SCENARIO_BRIDGE:
        return bv_skirmish_part(position, side) == BV_SK_STORMER && !is_wiped_out(skirmish, side);
    default:
        return !is_wiped_out(skirmish, side) &&
               (skirmish->sides[side].held != skirmish->objectives ||
                !is_wiped_out(skirmish, bv_enemy(side)));
    }
}

gboolean bv_skirmish_is_settled(const BvPosition *position)
{
    return bv_skirmish_is_decided(position) || (!can_gain(position, 0) && !can_gain(position, 1));
}

void bv_skirmish_end(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    skirmish->turn.activated = 0;
    for (int side = 0; side < 2; side++) {
        skirmish->tally.counts[side] = (gint8)bv_skirmish_count(position, side);
        if (bv_skirmish_count_text(bv_fight_briefing(position->rules), side) != NULL)
            BV_EMIT(position, BV_SK_EV_COUNTED, side, skirmish->tally.counts[side]);
    }
    bv_step_go(position, BV_SK_AT_CLOSING_ROLL, BV_NONE, 0);
}

void bv_skirmish_outcome(const BvPosition *position, BvOutcome *outcome)
{
    bv_skirmish_decide(bv_theatre(position->rules)->scenarios, bv_fight_briefing(position->rules),
                       &skirmish_of(position)->tally, outcome);
}

int bv_skirmish_winner(const BvPosition *position)
{
    const gint8 *counts = skirmish_of(position)->tally.counts;
    BvOutcome outcome;
    if (bv_skirmish_scenario(position) == BV_SCENARIO_CONVOY)
        return counts[0] == counts[1] ? BV_NONE : counts[1] > counts[0];
    bv_skirmish_outcome(position, &outcome);
    return outcome.winner;
}

static int closing_dice(const BvPosition *position)
{
    return bv_skirmish_closing_dice(bv_theatre(position->rules)->scenarios,
                                    bv_fight_briefing(position->rules),
                                    &skirmish_of(position)->tally);
}

static void finish(BvPosition *position)
{
    BV_EMIT(position, BV_SK_EV_ENDED, bv_skirmish_winner(position));
    bv_step_go(position, BV_SK_AT_OVER, BV_NONE, 0);
}

static gboolean run_closing_roll(BvPosition *position)
{
    if (closing_dice(position) > 0)
        return FALSE;
    finish(position);
    return TRUE;
}

static void ask_closing_roll(const BvPosition *position, BvQuestion *question)
{
    question->sides = BV_BOTH_SIDES;
    bv_ask_roll(question, BV_SK_ROLL, &bv_d6, closing_dice(position));
}

static char *prompt_closing_roll(const BvPosition *position)
{
    return bv_closing_prompt(position->rules);
}

static void apply_closing_roll(BvPosition *position, const BvAction *roll)
{
    const BvEvent event =
        bv_closing_roll(BV_SK_EV_FORAGE_ROLL, position->rules, roll, &skirmish_of(position)->tally);
    bv_emit(position, &event);
    finish(position);
}

const BvStepKind bv_sk_closing_roll = {
    .id = "closing-roll",
    .run = run_closing_roll,
    .ask = ask_closing_roll,
    .prompt = prompt_closing_roll,
    .apply = apply_closing_roll,
};

static void ask_over(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_NOTHING;
    question->winner = bv_skirmish_winner(position);
}

static char *prompt_over(const BvPosition *position)
{
    const int winner = bv_skirmish_winner(position);
    return winner == BV_NONE
               ? g_strdup(_("The skirmish is drawn"))
               : g_strdup_printf(_("%s won the skirmish"), bv_side_name(position->rules, winner));
}

const BvStepKind bv_sk_over = {.id = "over", .ask = ask_over, .prompt = prompt_over};
