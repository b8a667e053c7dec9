/* The start of a turn and its initiative (M2.1); its end, and the battle's (M2.5, V7). */
#include "games/miniatures/steps.h"
#include "games/miniatures/text.h"

static gboolean run_turn(BvPosition *position)
{
    BvMiniatures *mini = bv_mini_edit(position);
    mini->turn++;
    mini->initiative = mini->side_a = mini->mover = BV_NONE;
    for (BvMiniUnit *unit = mini->units; unit < mini->units + mini->n_units; unit++) {
        unit->marks &= 1 << BV_MINI_STRAY | 1 << BV_MINI_SCREEN_IN;
        unit->spent = 0;
        unit->command = BV_MINI_IN_COMMAND;
        unit->fired = unit->pursuits = 0;
    }
    for (BvMiniGeneral *at = mini->generals; at < mini->generals + mini->n_generals; at++) {
        at->acted = at->led = FALSE;
        at->command = BV_MINI_IN_COMMAND;
    }
    BV_EMIT(position, BV_MINI_EV_TURN, mini->turn);
    return bv_mini_next_if(position, TRUE);
}

const BvStepKind bv_mini_at_turn = {.id = "turn", .run = run_turn};

static int initiative_modifier(const BvPosition *position, int side)
{
    const int ability = bv_mini_ability(bv_mini(position)->generals[side].rating);
    return bv_mini_rules(position->rules)->armies[side].initiative +
           (ability - BV_MINI_CAPABLE) * bv_mini_house(position)->initiative;
}

static void ask_initiative(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_d6, 2);
    question->sides = BV_BOTH_SIDES;
}

static char *prompt_initiative(const BvPosition *position)
{
    return g_strdup_printf(_("Roll for the initiative: a die for %s (%+d), then one for %s (%+d)"),
                           bv_side_name(position->rules, 0), initiative_modifier(position, 0),
                           bv_side_name(position->rules, 1), initiative_modifier(position, 1));
}

static void apply_initiative(BvPosition *position, const BvAction *action)
{
    const int modifiers[2] = {initiative_modifier(position, 0), initiative_modifier(position, 1)};
    const int lead = action->args[0] + modifiers[0] - action->args[1] - modifiers[1];
    const int winner = lead == 0 ? BV_NONE : lead < 0;
    BV_EMIT(position, BV_MINI_EV_INITIATIVE, action->args[0], modifiers[0], action->args[1],
            modifiers[1], winner);
    bv_mini_edit(position)->initiative = (gint8)winner;
    bv_mini_next_if(position, winner != BV_NONE);
}

const BvStepKind bv_mini_at_initiative = {
    .id = "initiative",
    .ask = ask_initiative,
    .prompt = prompt_initiative,
    .apply = apply_initiative,
};

static void apply_go(BvPosition *position, const BvAction *action)
{
    const int first = action->args[0] == 0 ? action->side : bv_enemy(action->side);
    bv_mini_edit(position)->side_a = (gint8)first;
    BV_EMIT(position, BV_MINI_EV_SIDES, first, bv_enemy(first));
    bv_mini_next(position);
}

const BvMiniOrder bv_mini_order_go = {.apply = apply_go};

static char *prompt_sides(const BvPosition *position)
{
    return g_strdup_printf(_("%s to choose: move first, as side A, or second"),
                           bv_mini_acting_name(position));
}

static void offer_sides(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_MINI_DO_GO, 0));
    bv_offers_add(offers, &BV_ACTION(side, BV_MINI_DO_GO, 1));
}

const BvStepKind bv_mini_at_sides = {
    .id = "sides",
    .verbs = BV_MINI_VERB(GO) | BV_MINI_REPORTS,
    .ask = bv_mini_ask,
    .prompt = prompt_sides,
    .judge = bv_mini_judge,
    .offer = offer_sides,
    .apply = bv_mini_apply,
};

static void finish(BvPosition *position, BvMiniEnding ending, int winner)
{
    bv_mini_edit(position)->ending = (gint8)ending;
    bv_mini_edit(position)->winner = (gint8)winner;
    bv_step_go(position, BV_MINI_AT_OVER, BV_NONE, 0);
}

static gboolean breaks(BvPosition *position, int side)
{
    const BvMiniStrength strength = bv_mini_strength(position, side);
    if (strength.halves < strength.break_point)
        return FALSE;
    BV_EMIT(position, BV_MINI_EV_BROKE, side, strength.routed, strength.weakened, strength.units);
    return TRUE;
}

static gboolean run_turn_end(BvPosition *position)
{
    if (bv_mini_first_visit(position)) {
        bv_step_push(position, BV_MINI_AT_RALLY_ROLL, BV_NONE, 0);
        return TRUE;
    }
    bv_mini_replace_generals(position);
    bv_mini_edit(position)->skipping = FALSE;
    const gboolean first = breaks(position, 0);
    const gboolean second = breaks(position, 1);
    if (first || second)
        finish(position, BV_MINI_BY_BREAKING, first && second ? BV_NONE : first);
    else if (bv_mini(position)->turn < bv_mini_rules(position->rules)->turns)
        bv_step_go(position, BV_MINI_AT_TURN, BV_NONE, 0);
    else
        bv_mini_next(position);
    return TRUE;
}

const BvStepKind bv_mini_at_turn_end = {.id = "turn-end", .run = run_turn_end};

static gboolean run_sunset(BvPosition *position)
{
    return bv_mini_next_if(position,
                           !bv_mini_on_table(position) || bv_mini(position)->n_hills == 0);
}

static char *prompt_sunset(const BvPosition *position)
{
    return g_strdup(_("The sun has set: check who holds each hill"));
}

const BvStepKind bv_mini_at_sunset = {
    .id = "sunset",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE)),
    .run = run_sunset,
    .prompt = prompt_sunset,
    .offer = bv_mini_offer_done,
};

static gboolean run_over(BvPosition *position)
{
    if (bv_mini(position)->ending != BV_MINI_UNDECIDED)
        return FALSE;
    const int hills[2] = {bv_mini_strength(position, 0).hills, bv_mini_strength(position, 1).hills};
    const int leader = hills[1] > hills[0];
    const int winner = hills[leader] >= bv_mini_hills_to_win(position) ? leader : BV_NONE;
    BV_EMIT(position, BV_MINI_EV_SUNSET, hills[0], hills[1], winner);
    finish(position, BV_MINI_BY_SUNSET, winner);
    return TRUE;
}

static void ask_over(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_NOTHING;
    question->winner = bv_mini(position)->winner;
}

const BvStepKind bv_mini_at_over = {
    .id = "over",
    .run = run_over,
    .ask = ask_over,
    .prompt = bv_mini_verdict,
};
