#include "random-play.h"

#include "support.h"

#define MOST_ACTIONS 20000

RandomPlay random_play_start(const BvRules *rules, guint64 seed)
{
    const Subject *subject = subject_for(rules->game);
    return (RandomPlay){
        .match = start_match(rules, seed, seed & 1 ? BV_DICE_TABLE : BV_DICE_PROGRAM),
        .subject = subject,
        .rng = {seed},
        .umpired = subject->correct != NULL && (seed & 2) != 0,
    };
}

static gboolean one_in(RandomPlay *play, int chances)
{
    return bv_rng_below(&play->rng, chances) == 0;
}

/* Draws a verb first, so that a verb with few actions is not drowned by one with hundreds. */
static BvAction choose_by_verb(RandomPlay *play, const BvOffers *offers)
{
    guint64 seen = 0;
    int n_verbs = 0;
    int verb = 0;
    for (int i = 0; i < offers->count; i++) {
        if ((seen & BV_VERB_BIT(offers->actions[i].verb)) == 0 && one_in(play, ++n_verbs))
            verb = offers->actions[i].verb;
        seen |= BV_VERB_BIT(offers->actions[i].verb);
    }
    while (TRUE) {
        const BvAction *action = &offers->actions[bv_rng_below(&play->rng, offers->count)];
        if (action->verb == verb)
            return *action;
    }
}

static BvAction choose(RandomPlay *play, const BvQuestion *question)
{
    const BvPosition *position = bv_match_position(play->match);
    if (bv_question_is_chance(question))
        return bv_position_chance(position, &play->rng);

    static BvOffers offers;
    bv_match_offer(play->match, BV_NONE, &offers);
    g_assert_cmpint(offers.count, >, 0);
    /* The first offer is the usual way on, which for a form is to confirm it. */
    if (one_in(play, question->kind == BV_ASK_REPORT ? 20 : 4))
        return offers.actions[0];
    if (one_in(play, 4))
        return choose_by_verb(play, &offers);
    return offers.actions[bv_rng_below(&play->rng, offers.count)];
}

static gboolean goes_through(RandomPlay *play, const BvAction *action)
{
    const Subject *subject = find_subject(position_for(play->match, action)->rules->game);
    return subject == NULL || subject->rarity == NULL || one_in(play, subject->rarity(action));
}

/* It corrects the innermost game that has corrections. */
static gboolean choose_correction(RandomPlay *play, BvAction *action)
{
    const BvPosition *position = bv_match_position(play->match);
    const gboolean inner = position->rules->game->corrections != NULL;
    if (!inner)
        position = bv_match_game(play->match);
    play->new_census = subject_for(position->rules->game)->correct(position, &play->rng, action);
    action->inner = (gint8)(inner && action->side == BV_UMPIRE);
    g_autoptr(GString) why = g_string_new(NULL);
    const BvVerdict verdict = bv_match_judge(play->match, action, why);
    g_assert_cmpint(why->len > 0, ==, verdict != BV_ALLOWED);
    /* Most warnings are of the game's end, which should not come too soon. */
    return (verdict == BV_ALLOWED || (verdict == BV_WARNED && one_in(play, 4))) &&
           goes_through(play, action);
}

gboolean random_play_next(RandomPlay *play, BvAction *action)
{
    const BvQuestion question = bv_match_ask(play->match);
    if (question.kind == BV_ASK_NOTHING)
        return FALSE;
    g_assert_cmpint(play->actions++, <, MOST_ACTIONS);
    if (play->umpired && one_in(play, 3) && choose_correction(play, action))
        return TRUE;
    play->new_census =
        play->subject->is_raising != NULL && play->subject->is_raising(bv_match_game(play->match));
    do
        *action = choose(play, &question);
    while (!goes_through(play, action));
    return TRUE;
}

gboolean random_play_samples(RandomPlay *play)
{
    const Subject *subject = find_subject(bv_match_position(play->match)->rules->game);
    return subject == NULL || subject->stride == 0 || one_in(play, subject->stride);
}

void must_act(BvMatch *match, const BvAction *action)
{
    g_autoptr(GError) error = NULL;
    bv_match_act(match, action, BV_BY_PERSON, &error);
    g_assert_no_error(error);
}

const BvPosition *position_for(const BvMatch *match, const BvAction *action)
{
    return action->side == BV_UMPIRE && !action->inner ? bv_match_game(match)
                                                       : bv_match_position(match);
}
