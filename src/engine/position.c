#include "engine/position.h"

#include <string.h>

#include "base/error.h"

const BvWords bv_ask_words = {
    .list =
        (const BvWord[]){
            {"decision"}, {"roll"}, {"draw"}, {"report"}, {"fight"}, {"outcome"}, {"over"}, {0}},
};

const BvWords bv_way_words = {
    .noun = N_("way to fight"),
    .list = (const BvWord[]){{"table", N_("on a real table")},
                             {"screen", N_("on screen")},
                             {"computer", N_("by the computer")},
                             {"miniatures", N_("with miniatures on screen")},
                             {"miniatures-table", N_("with miniatures on a real table")},
                             {0}},
};

static int count_steps(const void *rules)
{
    const BvStepKind *const *steps = ((const BvRules *)rules)->game->steps;
    int count = 0;
    while (steps[count] != NULL)
        count++;
    return count;
}

static BvWord step_at(const void *rules, int index)
{
    return (BvWord){((const BvRules *)rules)->game->steps[index]->id};
}

static const BvWords step_words = {.noun = N_("step"), .count = count_steps, .at = step_at};

const BvField bv_step_fields[] = {
    {BV_WORD("kind", BvStep, kind, &step_words)},
    {BV_WORD("side", BvStep, side, &bv_side_or_none_words)},
    {BV_NUMBER("count", BvStep, count, 0, 9999)},
    {0},
};

BvPosition *bv_position_new(const BvRules *rules)
{
    BvPosition *position = g_new0(BvPosition, 1);
    position->rules = bv_rules_ref(rules);
    position->state = g_malloc0(rules->game->state_size);
    bv_fields_init(rules->game->state_fields, position->state);
    return position;
}

BvPosition *bv_position_copy(const BvPosition *position)
{
    BvPosition *copy = g_new0(BvPosition, 1);
    copy->rules = bv_rules_ref(position->rules);
    copy->state = g_memdup2(position->state, position->rules->game->state_size);
    return copy;
}

void bv_position_free(BvPosition *position)
{
    bv_rules_unref((BvRules *)position->rules);
    g_free(position->state);
    g_free(position);
}

static void conceal(BvPosition *view, int viewer)
{
    if (viewer != BV_ALL_SEEING && view->rules->game->conceal != NULL)
        view->rules->game->conceal(view, viewer);
}

BvPosition *bv_position_view(const BvPosition *position, int viewer)
{
    BvPosition *view = bv_position_copy(position);
    conceal(view, viewer);
    return view;
}

void bv_position_view_into(const BvPosition *position, int viewer, BvPosition *view)
{
    memcpy(view->state, position->state, position->rules->game->state_size);
    conceal(view, viewer);
}

static const BvStepKind *step_kind(const BvPosition *position)
{
    return position->rules->game->steps[bv_step(position)->kind];
}

const char *bv_position_step_id(const BvPosition *position)
{
    return step_kind(position)->id;
}

static void run_to_question(BvPosition *position)
{
    while (step_kind(position)->run != NULL && step_kind(position)->run(position))
        continue;
}

void bv_position_start(BvPosition *position)
{
    position->rules->game->start(position);
    run_to_question(position);
}

static gboolean can_be_answered(const BvPosition *position)
{
    const BvQuestion question = bv_position_ask(position);
    if (question.kind == BV_ASK_NOTHING || question.kind == BV_ASK_OUTCOME)
        return TRUE;
    if (question.kind == BV_ASK_ROLL)
        return question.count >= 1 && question.count <= BV_MAX_ARGS;
    /* A form can always be edited, and listing its edits is slow. */
    if (question.kind == BV_ASK_REPORT || step_kind(position)->can_be_passed)
        return TRUE;
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_position_offer(position, BV_NONE, offers);
    return offers->count > 0;
}

gboolean bv_position_check(const BvPosition *position, GError **error)
{
    if (((const BvSteps *)position->state)->depth < 1 || step_kind(position)->prompt == NULL)
        return BV_FAIL(error, BV_ERROR_FILE, _("The game is not at a step where it can pause."));
    if (!position->rules->game->check(position, error))
        return FALSE;
    if (!can_be_answered(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("Nothing can be done at the step “%s”."),
                       step_kind(position)->id);
    return TRUE;
}

BvQuestion bv_position_ask(const BvPosition *position)
{
    const int side = bv_step(position)->side;
    BvQuestion question = {
        .kind = BV_ASK_DECISION,
        .sides = side >= 0 ? BV_SIDE_BIT(side) : 0,
        .winner = BV_NONE,
    };
    if (step_kind(position)->ask != NULL)
        step_kind(position)->ask(position, &question);
    return question;
}

gboolean bv_always_on_table(const BvRules *rules)
{
    return TRUE;
}

void bv_ask_roll(BvQuestion *question, int verb, const BvDie *die, int count)
{
    question->kind = BV_ASK_ROLL;
    question->verb = verb;
    question->die = die;
    question->count = count;
}

char *bv_position_prompt(const BvPosition *position)
{
    return step_kind(position)->prompt(position);
}

void bv_explain(GString *why, const char *rule, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_string_vprintf(why, format, args);
    va_end(args);
    if (rule != NULL)
        /* Translators: follows a sentence that explains a rule. */
        g_string_append_printf(why, _(" (Rule %s)"), rule);
}

BvVerdict bv_judge_range(int value, int least, int most, GString *why)
{
    if (value < least || value > most)
        return BV_REFUSE(why, NULL, _("%d is out of range. Use %d to %d."), value, least, most);
    return BV_ALLOWED;
}

static gboolean has_face(const BvDie *die, int face)
{
    for (int i = 0; i < die->n_sides; i++)
        if (die->faces[i] == face)
            return TRUE;
    return FALSE;
}

static BvVerdict judge_dice(const BvQuestion *question, const BvAction *action, GString *why)
{
    if (action->n_args != question->count)
        return BV_REFUSE(why, NULL,
                         ngettext("This roll is of %d die, not %d.",
                                  "This roll is of %d dice, not %d.", (gulong)question->count),
                         question->count, action->n_args);
    for (int i = 0; i < action->n_args; i++)
        if (!has_face(question->die, action->args[i]))
            return BV_REFUSE(why, NULL, "%s", _(question->die->hint));
    return BV_ALLOWED;
}

static gboolean answers(const BvStepKind *step, const BvQuestion *question, const BvAction *action)
{
    if (bv_question_is_chance(question))
        return action->side == BV_CHANCE && action->verb == question->verb;
    return bv_question_asks(question, action->side) &&
           (step->verbs & BV_VERB_BIT(action->verb)) != 0;
}

BvVerdict bv_position_judge(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvGame *game = position->rules->game;
    const BvQuestion question = bv_position_ask(position);
    if (question.kind == BV_ASK_NOTHING)
        return BV_REFUSE(why, NULL, _("The game is over."));
    const BvVerb *verb = &game->verbs[action->verb];
    g_return_val_if_fail(bv_signature_accepts(&verb->signature, action->n_args), BV_REFUSED);
    if (action->side == BV_UMPIRE && verb->kind == BV_VERB_CORRECTION)
        return game->corrections->judge(position, action, why);

    const BvStepKind *step = step_kind(position);
    if (!answers(step, &question, action)) {
        g_autofree char *prompt = why != NULL ? step->prompt(position) : NULL;
        return BV_REFUSE(why, NULL, _("That cannot be done now. %s."), prompt);
    }
    if (question.kind == BV_ASK_ROLL && judge_dice(&question, action, why) == BV_REFUSED)
        return BV_REFUSED;
    return step->judge != NULL ? step->judge(position, action, why) : BV_ALLOWED;
}

void bv_position_apply(BvPosition *position, const BvAction *action)
{
    const BvStepKind *step =
        action->side == BV_UMPIRE ? position->rules->game->corrections : step_kind(position);
    step->apply(position, action);
    run_to_question(position);
}

void bv_position_debrief(BvPosition *position, const BvOutcome *outcome)
{
    position->rules->game->debrief(position, outcome);
    run_to_question(position);
}

void bv_offer(const BvPosition *position, BvOffers *offers, const BvAction *action)
{
    const BvStepKind *step = step_kind(position);
    if (step->judge == NULL || step->judge(position, action, NULL) != BV_REFUSED)
        bv_offers_add(offers, action);
}

/* One or two dice are listed in full. Of more, the sample is all dice alike. */
static void offer_rolls(const BvQuestion *question, BvOffers *offers)
{
    const BvDie *die = question->die;
    for (int first = 0; first < die->n_sides; first++) {
        for (int last = 0; last < die->n_sides; last++) {
            const gboolean repeated = (first > 0 && die->faces[first] == die->faces[first - 1]) ||
                                      (last > 0 && die->faces[last] == die->faces[last - 1]);
            if (repeated || (question->count != 2 && last != first))
                continue;
            BvAction roll = BV_ACTION(BV_CHANCE, question->verb);
            while (roll.n_args < question->count)
                roll.args[roll.n_args++] = die->faces[first];
            roll.args[roll.n_args - 1] = die->faces[last];
            bv_offers_add(offers, &roll);
        }
    }
}

void bv_position_offer(const BvPosition *position, int side, BvOffers *offers)
{
    const BvQuestion question = bv_position_ask(position);
    const BvStepKind *step = step_kind(position);
    offers->count = 0;
    if (question.kind == BV_ASK_ROLL) {
        offer_rolls(&question, offers);
        return;
    }
    for (int asked = 0; asked < position->rules->n_sides && step->offer != NULL; asked++)
        if (bv_question_asks(&question, asked) && (side == BV_NONE || side == asked))
            step->offer(position, asked, offers);
}

BvAction bv_position_random_move(const BvPosition *position, int side, BvOffers *scratch,
                                 BvRng *rng)
{
    const BvStepKind *step = step_kind(position);
    if (step->sample != NULL)
        return step->sample(position, side, rng);
    scratch->count = 0;
    step->offer(position, side, scratch);
    guint16 moves[BV_MAX_OFFERS];
    int count = 0;
    for (int i = 0; i < scratch->count; i++)
        if (position->rules->game->verbs[scratch->actions[i].verb].kind == BV_VERB_MOVE)
            moves[count++] = (guint16)i;
    return scratch->actions[count > 0 ? moves[bv_rng_below(rng, count)] : 0];
}

BvAction bv_position_chance(const BvPosition *position, BvRng *rng)
{
    const BvQuestion question = bv_position_ask(position);
    return bv_position_answer_chance(position, &question, rng);
}

BvAction bv_position_answer_chance(const BvPosition *position, const BvQuestion *question,
                                   BvRng *rng)
{
    if (question->kind == BV_ASK_DRAW) {
        const int index = bv_rng_below(rng, question->count);
        return BV_ACTION(BV_CHANCE, question->verb,
                         step_kind(position)->pile_item(position, index));
    }
    BvAction roll = BV_ACTION(BV_CHANCE, question->verb);
    while (roll.n_args < question->count)
        roll.args[roll.n_args++] = question->die->faces[bv_rng_below(rng, question->die->n_sides)];
    return roll;
}
