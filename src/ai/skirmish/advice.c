/* A skirmish's plan, step by step. An activation and the moves that follow it make one step. */
#include "ai/skirmish/advice.h"

#include "base/text.h"
#include "games/skirmish/events.h"
#include "games/skirmish/odds.h"

#define MIDWAY 3 /* half hexes from the middle of the board */

static int turn(const BvPosition *position, int side)
{
    const BvSkirmishTurn *now = &bv_skirmish(position)->turn;
    return bv_skirmish_has_begun(position) && now->side == side ? now->number : 0;
}

static gboolean suppose(const BvPosition *position, int enemy, BvAction *answer)
{
    *answer = BV_ACTION(enemy, BV_SK_STAND);
    return bv_skirmish_step(position) == BV_SK_AT_REACT;
}

/* Order dice are ranked by what they give the stack's first block, MP before FP. */
static int luck(const BvPosition *before, const BvAction *roll, const GArray *events)
{
    const BvSkirmish *skirmish = bv_skirmish(before);
    const BvBlocks stack = skirmish->activation.stack;
    int total = 0;
    if (bv_skirmish_step(before) == BV_SK_AT_ORDER_DICE && stack != 0) {
        const BvYield *faces =
            bv_block_rules(before, skirmish->blocks[bv_hexes_first(stack)].type)->faces;
        for (int i = 0; i < roll->n_args; i++)
            total += BV_SK_MOST_DICE * faces[roll->args[i] - BV_FACE_INFANTRY].mp +
                     faces[roll->args[i] - BV_FACE_INFANTRY].fp;
    }
    for (guint i = 0; i < events->len; i++) {
        const BvEvent *event = &g_array_index(events, BvEvent, i);
        if (event->kind == BV_SK_EV_SCORED)
            total += BV_SK_MOST_DICE * event->args[1] + event->args[2];
    }
    return total;
}

static void explain_attack(const BvMoment *moment, BvAdviceStep *step)
{
    const BvSkirmish *skirmish = bv_skirmish(moment->before);
    BvSkirmishForecast forecast;
    step->from = skirmish->activation.hex;
    step->to = moment->action.args[0];
    bv_skirmish_forecast(moment->before, &skirmish->activation, step->to,
                         moment->action.verb == BV_SK_FIRE ? BV_FIRE : BV_MELEE, BV_SK_IN_TURN,
                         &forecast);
    const BvBlocks target = bv_stack_in(skirmish, step->to);
    const gboolean wagon = bv_stack_of_kind(skirmish, target, BV_BLOCK_WAGON) != 0;
    bv_step_attacks(
        step,
        g_strdup_printf(wagon ? _("the wagon in %s") : _("the stack in %s"), bv_hex_name(step->to)),
        forecast.risks[BV_SK_DEFENDER].mean_loss);
}

static gboolean is_marching(const BvAction *action)
{
    return action->verb == BV_SK_MOVE || action->verb == BV_SK_LEAVE || action->verb == BV_SK_TRADE;
}

static gboolean is_followed_by(const BvStory *story, int next, int first_verb, int last_verb)
{
    return next < story->n_moments && story->moments[next].action.verb >= first_verb &&
           story->moments[next].action.verb <= last_verb;
}

static void explain_staying(const BvStory *story, int next, BvAdviceStep *step)
{
    if (is_followed_by(story, next, BV_SK_FIRE, BV_SK_MELEE))
        bv_step_because(step, BV_WHY_IN_PASSING, _("gets ready to attack"));
    else if (is_followed_by(story, next, BV_SK_MAN, BV_SK_SPIKE))
        bv_step_because(step, BV_WHY_IN_PASSING, _("rolls for the MP to work on the gun"));
    else if (is_followed_by(story, next, BV_SK_EXIT, BV_SK_EXIT))
        bv_step_because(step, BV_WHY_IN_PASSING, _("rolls for the MP to leave the board"));
    else
        bv_step_because(step, BV_WHY_IN_PASSING, _("needs better than typical dice to do much"));
}

/* Gives the number of moments: an activation takes in its moves, and any other step stands alone.
 */
static int explain_march(const BvStory *story, int index, BvAdviceStep *step)
{
    const BvMoment *moment = &story->moments[index];
    const BvAction *action = &moment->action;
    const gboolean enters = action->verb == BV_SK_ENTER;
    const gboolean begins = enters || action->verb == BV_SK_ACTIVATE;
    const BvMoment *last = action->verb == BV_SK_MOVE ? moment : NULL;
    int next = index + 1;
    for (; next < story->n_moments && is_marching(&story->moments[next].action); next++)
        last = story->moments[next].action.verb == BV_SK_MOVE ? &story->moments[next] : last;
    const int start = begins ? action->args[0] : bv_skirmish(moment->before)->activation.hex;
    step->from = enters ? BV_NONE : start;
    step->to = last != NULL ? last->action.args[0] : enters ? start : BV_NONE;
    if (step->to != BV_NONE)
        bv_sk_explain_move(moment->before, story->side,
                           last != NULL ? bv_skirmish(last->before)->activation.stack
                                        : bv_sk_action_stack(moment->before, action),
                           step);
    if (step->to == BV_NONE ||
        (step->weight < BV_WHY_VICTORY && is_followed_by(story, next, BV_SK_FIRE, BV_SK_MELEE)))
        explain_staying(story, next, step);
    step->from = start;
    if (!begins) {
        step->to = action->verb == BV_SK_MOVE ? action->args[0] : BV_NONE;
        return 1;
    }
    if (last != NULL) {
        g_autofree char *text = step->text;
        step->text = g_strdup_printf(_("%s, to head for %s"), text, bv_hex_name(step->to));
    }
    return next - index;
}

static void explain_reaction(const BvMoment *moment, BvAdviceStep *step)
{
    const BvSkirmish *skirmish = bv_skirmish(moment->before);
    BvSkirmishForecast forecast;
    bv_skirmish_forecast(moment->before, &skirmish->activation, skirmish->combat.target, BV_MELEE,
                         moment->action.verb == BV_SK_STAND ? BV_SK_TOGETHER : BV_SK_FALLING_BACK,
                         &forecast);
    bv_step_because(step, BV_WHY_SAFETY, _("should cost you %.1f blocks, and the enemy %.1f"),
                    forecast.risks[BV_SK_DEFENDER].mean_loss,
                    forecast.risks[BV_SK_ATTACKER].mean_loss);
}

static void explain_loss(const BvStory *story, const BvMoment *moment, BvAdviceStep *step)
{
    const BvSkirmish *skirmish = bv_skirmish(moment->before);
    const BvBlocks victims = bv_skirmish_victims(moment->before);
    BvBlocks taken = 0;
    BV_EACH_BLOCK (block, victims)
        if (skirmish->blocks[block].type == moment->action.args[0])
            taken = bv_block_bit(block);
    const gboolean own = skirmish->blocks[bv_hexes_first(victims)].side == story->side;
    g_autofree char *rest = bv_stack_text(skirmish, victims & ~taken);
    bv_step_because(step, BV_WHY_SLIGHT, own ? _("spares your %s") : _("leaves the enemy %s"),
                    rest);
}

static void explain_answer(const BvStory *story, const BvMoment *moment, BvAdviceStep *step)
{
    const BvPosition *before = moment->before;
    const BvAction *action = &moment->action;
    const BvCombatant *party = &bv_skirmish(before)->combat.parties[bv_step(before)->count];
    step->from = party->hex;
    if (action->verb == BV_SK_RETREAT) {
        step->to = action->args[0];
        bv_sk_explain_move(before, story->side, party->stack, step);
    } else if (action->verb == BV_SK_HIT) {
        explain_loss(story, moment, step);
    } else if (action->verb == BV_SK_IGNORE) {
        bv_step_because(step, BV_WHY_POSITION,
                        action->args[0] >= party->blow.flags ? _("holds %s") : _("gives up %s"),
                        bv_hex_name(party->hex));
    } else {
        explain_reaction(moment, step);
    }
}

static void explain_edge(const BvMoment *moment, BvAdviceStep *step)
{
    const BvSkirmish *skirmish = bv_skirmish(moment->before);
    const int sign = moment->action.args[0] == BV_WEST_EDGE ? 1 : -1;
    BvHexes goals = skirmish->objectives;
    int near = 0;
    for (int i = 0; i < skirmish->n_prizes; i++)
        goals |= bv_hex_bit(skirmish->prizes[i].hex);
    BV_EACH_HEX (hex, goals)
        near += sign * (BV_LAST_X / 2 - bv_grid.x[hex]) > 0;
    bv_step_because(step, BV_WHY_POSITION, _("puts %d of the %d places to fight for in your half"),
                    near, bv_hexes_count(goals));
}

static void explain_site(const BvMoment *moment, BvAdviceStep *step)
{
    step->to = moment->action.args[0];
    const int east = bv_grid.x[step->to] - BV_LAST_X / 2;
    bv_step_because(step, BV_WHY_POSITION, "%s",
                    ABS(east) <= MIDWAY ? _("puts it midway, where it must be fought for")
                    : east > 0          ? _("favours whoever gets the east edge")
                                        : _("favours whoever gets the west edge"));
}

static void explain_exit(const BvSkirmish *skirmish, BvAdviceStep *step)
{
    const BvBlocks stack = skirmish->activation.stack;
    if (bv_stack_marked(skirmish, stack, BV_PRIZE) != 0)
        bv_step_because(step, BV_WHY_VICTORY, _("brings a prize home"));
    else if (bv_stack_of_kind(skirmish, stack, BV_BLOCK_WAGON) != 0)
        bv_step_because(step, BV_WHY_VICTORY, _("delivers a wagon"));
    else
        bv_step_because(step, BV_WHY_SAFETY, _("takes a stack off the board"));
}

/* What has only the one thing to be said of it. */
static void explain_deed(const BvMoment *moment, BvAdviceStep *step)
{
    static const struct {
        int weight;
        const char *reason;
    } deeds[BV_SK_N_VERBS] = {
        [BV_SK_WAKE] = {BV_WHY_SAFETY, N_("rouses the garrison")},
        [BV_SK_LAY_CHARGES] = {BV_WHY_VICTORY, N_("works on blowing the bridge")},
        [BV_SK_REINFORCE] = {BV_WHY_APPROACH, N_("brings up another group of raiders")},
        [BV_SK_MAN] = {BV_WHY_SAFETY, N_("brings a gun into action")},
        [BV_SK_UNMAN] = {BV_WHY_POSITION, N_("frees a gun’s crew to march")},
        [BV_SK_SPIKE] = {BV_WHY_SAFETY, N_("denies the enemy a gun")},
        [BV_SK_HOLD] = {BV_WHY_IN_PASSING, N_("keeps the stack where it stands")},
        [BV_SK_DONE] = {BV_WHY_IN_PASSING, N_("leaves your other blocks as they are")},
    };
    const int verb = moment->action.verb;
    step->to =
        verb == BV_SK_WAKE ? moment->action.args[0] : bv_skirmish(moment->before)->activation.hex;
    if (verb == BV_SK_EXIT)
        explain_exit(bv_skirmish(moment->before), step);
    else
        bv_step_because(step, deeds[verb].weight, "%s", _(deeds[verb].reason));
}

static void explain_arrival(const BvStory *story, const BvMoment *moment, BvAdviceStep *step)
{
    const BvSkirmish *skirmish = bv_skirmish(moment->before);
    const gboolean takes = moment->action.verb == BV_SK_TAKE;
    step->from = takes ? skirmish->activation.hex : BV_NONE;
    step->to = takes ? skirmish->combat.target : moment->action.args[0];
    bv_sk_explain_move(moment->before, story->side,
                       bv_sk_action_stack(moment->before, &moment->action), step);
}

static int explain(const BvStory *story, int index, BvAdviceStep *step)
{
    const BvMoment *moment = &story->moments[index];
    const BvSkirmishVerb verb = moment->action.verb;
    /* What only ends an activation, or follows from supposed dice, is told when it comes to it. */
    if (index > 0 && ((verb >= BV_SK_TRADE && verb != BV_SK_TAKE) || verb == BV_SK_STEP_OUT))
        return 1;
    step->text = bv_sk_action_text(moment->before, &moment->action);
    if (verb == BV_SK_ACTIVATE || verb == BV_SK_ENTER || is_marching(&moment->action))
        return explain_march(story, index, step);
    if (verb == BV_SK_FIRE || verb == BV_SK_MELEE)
        explain_attack(moment, step);
    else if (verb >= BV_SK_STAND && verb <= BV_SK_RETREAT)
        explain_answer(story, moment, step);
    else if (verb == BV_SK_PLACE || verb == BV_SK_STEP_OUT || verb == BV_SK_TAKE)
        explain_arrival(story, moment, step);
    else if (verb == BV_SK_EDGE)
        explain_edge(moment, step);
    else if (verb == BV_SK_OBJECTIVE)
        explain_site(moment, step);
    else
        explain_deed(moment, step);
    return 1;
}

const BvAdviser bv_skirmish_adviser = {turn, suppose, luck, explain};
