/* Playing any game: ask, judge, apply. People, computer players, dice and tests all come here. */
#pragma once

#include "engine/game.h"

/* A blank state, which is no position until it is started or read. It keeps a reference to the
 * rules. */
BvPosition *bv_position_new(const BvRules *rules);
BvPosition *bv_position_copy(const BvPosition *position);
void bv_position_free(BvPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvPosition, bv_position_free)

/* A copy without what the viewer (a side, BV_ONLOOKER or BV_ALL_SEEING) may not see. */
BvPosition *bv_position_view(const BvPosition *position, int viewer);
/* The same, over a position that already has those rules. */
void bv_position_view_into(const BvPosition *position, int viewer, BvPosition *view);

void bv_position_start(BvPosition *position);
gboolean bv_position_check(const BvPosition *position, GError **error);

const char *bv_position_step_id(const BvPosition *position);
BvQuestion bv_position_ask(const BvPosition *position);
char *bv_position_prompt(const BvPosition *position);

/* The one place where legality is decided. `why` may be NULL. */
BvVerdict bv_position_judge(const BvPosition *position, const BvAction *action, GString *why);

/* The action must not have been refused. */
void bv_position_apply(BvPosition *position, const BvAction *action);
void bv_position_debrief(BvPosition *position, const BvOutcome *outcome);

/* What one side can do now; with BV_NONE, everything that would answer the question. */
void bv_position_offer(const BvPosition *position, int side, BvOffers *offers);

/* An even choice among the side's moves, leaving out concessions. `scratch` is working space. */
BvAction bv_position_random_move(const BvPosition *position, int side, BvOffers *scratch,
                                 BvRng *rng);

/* Answers a roll or a draw at random. */
BvAction bv_position_chance(const BvPosition *position, BvRng *rng);
/* The same, for a caller that has just asked the question. */
BvAction bv_position_answer_chance(const BvPosition *position, const BvQuestion *question,
                                   BvRng *rng);

static inline gboolean bv_question_is_chance(const BvQuestion *question)
{
    return question->kind == BV_ASK_ROLL || question->kind == BV_ASK_DRAW;
}

static inline gboolean bv_question_asks(const BvQuestion *question, int side)
{
    return side >= 0 && (question->sides & BV_SIDE_BIT(side)) != 0;
}
