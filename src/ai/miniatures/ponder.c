#include "ai/miniatures/ponder.h"

#include "ai/miniatures/recruit.h"
#include "ai/miniatures/rehearsal.h"

#define TRUST 4       /* in an option's rehearsals, beside `recruit`'s own score for it */
#define USUAL_CAST 16 /* units in a rehearsal; with more, there are fewer rehearsals */

/* The budget is in rehearsals, so a game does not depend on the machine. */
#define OPTIONS 8
#define SAMPLES 6 /* of each option in the first round; every round costs the same */

typedef struct {
    BvCandidates options;
    int left;                     /* of them */
    int order[BV_MAX_CANDIDATES]; /* the best first */
    double sums[BV_MAX_CANDIDATES];
    int samples;
} Contest;

static double worth_of(const Contest *contest, int option)
{
    return contest->options.of[option].score + TRUST * contest->sums[option] / contest->samples;
}

static void drop_worse_half(Contest *contest)
{
    for (int i = 1; i < contest->left; i++) {
        const int option = contest->order[i];
        int at = i;
        for (; at > 0 && worth_of(contest, contest->order[at - 1]) < worth_of(contest, option);
             at--)
            contest->order[at] = contest->order[at - 1];
        contest->order[at] = option;
    }
    contest->left = (contest->left + 1) / 2;
}

BvAction bv_mini_ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    if (thinking->level != BV_SEAT_MARSHAL)
        return bv_mini_choose_thoroughly(view, side, thinking->scratch, NULL);
    Contest contest = {.options.most = OPTIONS};
    const BvAction usual =
        bv_mini_choose_thoroughly(view, side, thinking->scratch, &contest.options);

    BvMiniatures stage;
    if (contest.options.count < 2 || !bv_mini_set_stage(view, &contest.options, &stage))
        return usual;
    const BvPosition start = {view->rules, &stage, NULL};
    int cast = 0;
    BV_MINI_EACH (unit, &start)
        cast++;
    const int round = SAMPLES * contest.options.count * USUAL_CAST / MAX(cast, USUAL_CAST);
    const guint64 luck = bv_rng_next(thinking->rng);
    for (; contest.left < contest.options.count; contest.left++)
        contest.order[contest.left] = contest.left;
    while (contest.left > 1) {
        for (int more = MAX(round / contest.left, 1); more > 0; more--, contest.samples++) {
            if (g_cancellable_is_cancelled(thinking->cancellable))
                return usual;
            for (const int *option = contest.order; option < contest.order + contest.left; option++)
                contest.sums[*option] +=
                    bv_mini_rehearse(&start, &contest.options.of[*option].action,
                                     luck + (guint64)contest.samples, thinking->scratch);
        }
        drop_worse_half(&contest);
    }
    return contest.options.of[contest.order[0]].action;
}
