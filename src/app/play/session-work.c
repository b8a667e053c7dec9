/* The computer's part in the open game: its turns, what is handed to it, and its pauses. */
#include "app/play/session-private.h"
#include "app/play/workers.h"

#define MOMENT_MS 250 /* before the computer's work is shown, and between reports of it */

static gboolean report_work(void *data)
{
    BvSession *self = data;
    if (!self->slow)
        bv_session_show(self);
    self->slow = TRUE;
    g_signal_emit_by_name(self, "working");
    return G_SOURCE_CONTINUE;
}

/* An answer that is still to come will be dropped, since the revision changes with this. */
void bv_session_stop_work(BvSession *self)
{
    const gboolean was_slow = self->slow;
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_object(&self->resolution);
    g_clear_handle_id(&self->reporter, g_source_remove);
    self->work = BV_WORK_NONE;
    self->slow = FALSE;
    if (was_slow)
        g_signal_emit_by_name(self, "working");
}

/* One piece of work runs on through the computer's decisions, until play comes to rest. */
static BvErrand begin_work(BvSession *self, BvWork work, GAsyncReadyCallback done)
{
    if (self->work == BV_WORK_NONE) {
        self->cancellable = g_cancellable_new();
        self->reporter = g_timeout_add(MOMENT_MS, report_work, self);
    }
    self->work = work;
    return (BvErrand){self, self->cancellable, done, GUINT_TO_POINTER(self->revision)};
}

static void on_decided(GObject *source, GAsyncResult *result, void *revision)
{
    BvSession *self = BV_SESSION(source);
    g_autoptr(GError) error = NULL;
    if (GPOINTER_TO_UINT(revision) != self->revision)
        return;
    if (bv_match_act(self->match, bv_decide_finish(result), BV_BY_COMPUTER, &error)) {
        bv_session_after_own_change(self);
    } else {
        g_critical("The computer's choice was refused: %s", error->message);
        bv_session_stop_work(self);
        bv_session_show(self);
    }
}

static void start_thinking(BvSession *self, int side)
{
    const BvErrand errand = begin_work(self, BV_WORK_THINKING, on_decided);
    self->thinker = side;
    bv_decide_async(&errand, self->match, side,
                    self->match->seats[side] == BV_SEAT_PERSON ? self->match->stand_in
                                                               : self->match->seats[side]);
    if (self->slow)
        bv_session_show(self);
}

static void on_resolved(GObject *source, GAsyncResult *result, void *revision)
{
    BvSession *self = BV_SESSION(source);
    BvMatch *resolved = bv_resolve_finish(result);
    if (GPOINTER_TO_UINT(revision) != self->revision || resolved == NULL)
        return;
    const BvHistory before = self->match->history;
    self->match->history = resolved->history;
    resolved->history = before;
    self->review = NULL;
    bv_session_after_change(self);
    self->resolved = TRUE;
}

void bv_session_start_resolving(BvSession *self, const BvAction *fight)
{
    bv_session_stop_work(self);
    self->delegation = BV_DELEGATE_NOTHING;
    self->revision++;
    const BvErrand errand = begin_work(self, BV_WORK_RESOLVING, on_resolved);
    self->resolution = bv_resolve_async(&errand, self->match, fight);
}

static gboolean is_same_step(const BvSession *self, const BvQuestion *question)
{
    return question->sides == self->delegated_with &&
           g_str_equal(bv_position_step_id(bv_match_position(self->match)), self->delegated_step);
}

static gboolean delegation_goes_on(const BvSession *self, const BvQuestion *question)
{
    if (self->delegation == BV_DELEGATE_STEP)
        return is_same_step(self, question);
    if (self->delegation == BV_DELEGATE_WHILE)
        return self->condition(bv_match_position(self->match));
    return (question->kind == BV_ASK_DECISION && !question->secret) ||
           bv_question_is_chance(question);
}

/* The side for which the computer decides next, or BV_NONE. */
static int side_to_think(const BvSession *self, const BvQuestion *question)
{
    if (question->kind != BV_ASK_DECISION)
        return BV_NONE;
    if (self->delegation == BV_DELEGATE_STEP)
        return self->delegated_side;
    const guint handed_over =
        self->delegation == BV_DELEGATE_STRETCH ? G_MAXUINT : self->delegated_sides;
    return g_bit_nth_lsf(question->sides & (~bv_session_people(self) | handed_over), -1);
}

/* In a fight, a lone player is not asked a question with one answer. With two at the screen, that
 * would tell the other what cards are not held. */
static gboolean find_only_answer(const BvSession *self, BvAction *action)
{
    const BvQuestion question = bv_match_ask(self->match);
    if (question.kind != BV_ASK_DECISION ||
        bv_match_position(self->match)->rules->game->adopt == NULL || !bv_session_is_alone(self) ||
        (question.sides & bv_session_people(self)) == 0)
        return FALSE;
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_match_offer(self->match, BV_NONE, offers);
    *action = offers->actions[0];
    return offers->count == 1;
}

/* Gives TRUE if the program did something that needs no thought. */
static gboolean answer_for_them(BvSession *self)
{
    const BvQuestion question = bv_match_ask(self->match);
    BvAction action;
    /* Nobody at the table may draw the computer's cards. */
    if (question.kind == BV_ASK_DRAW && question.secret &&
        (question.sides & bv_session_people(self)) == 0) {
        bv_match_roll(self->match);
        return TRUE;
    }
    return find_only_answer(self, &action) &&
           bv_match_act(self->match, &action, BV_BY_PROGRAM, NULL);
}

void bv_session_play_on(BvSession *self)
{
    if (self->closed)
        return;
    if (answer_for_them(self)) {
        bv_session_after_own_change(self);
        return;
    }
    const BvQuestion question = bv_match_ask(self->match);
    if (!question.secret || question.sides != self->lifted_with)
        self->lifted_for = BV_NONE;
    if (self->delegation != BV_DELEGATE_NOTHING && !delegation_goes_on(self, &question))
        self->delegation = BV_DELEGATE_NOTHING;
    if (self->delegation != BV_DELEGATE_WHILE)
        self->delegated_sides = 0;
    const int side = side_to_think(self, &question);
    self->waiting =
        side != BV_NONE && bv_session_is_watched(self) &&
        (self->paused || ((question.secret || question.lull) && question.sides != self->released));
    if (side != BV_NONE && !self->waiting) {
        start_thinking(self, side);
        return;
    }
    bv_session_stop_work(self);
    bv_session_show(self);
}

gboolean bv_session_can_delegate(BvSession *self)
{
    const BvQuestion question = bv_match_ask(self->match);
    return self->review == NULL && self->work == BV_WORK_NONE &&
           (bv_question_is_chance(&question) ||
            (question.kind == BV_ASK_DECISION && !bv_session_curtain_is_down(self)));
}

void bv_session_delegate(BvSession *self, BvDelegation delegation)
{
    if (!bv_session_is_shown(self) || !bv_session_can_delegate(self))
        return;
    BvQuestion question = bv_match_ask(self->match);
    self->delegated_side = bv_session_actor(self);
    self->delegated_with = question.sides;
    self->delegated_step = bv_position_step_id(bv_match_position(self->match));
    if (delegation == BV_DELEGATE_STRETCH || !bv_question_is_chance(&question)) {
        self->delegation = delegation;
        self->revision++;
        bv_session_play_on(self);
        return;
    }
    do {
        bv_match_roll(self->match);
        question = bv_match_ask(self->match);
    } while (question.kind == BV_ASK_DRAW && is_same_step(self, &question));
    bv_session_after_change(self);
}

void bv_session_delegate_while(BvSession *self, gboolean (*holds)(const BvPosition *position))
{
    const int side = bv_session_actor(self);
    if (!bv_session_is_shown(self) || side < 0)
        return;
    self->delegation = BV_DELEGATE_WHILE;
    self->delegated_sides |= BV_SIDE_BIT(side);
    self->condition = holds;
    self->revision++;
    bv_session_play_on(self);
}

void bv_session_resolve(BvSession *self)
{
    if (bv_match_can_resolve(self->match) && !self->closed)
        bv_session_start_resolving(self, NULL);
}

gboolean bv_session_was_resolved(BvSession *self)
{
    return self->resolved;
}

BvWork bv_session_work(BvSession *self)
{
    return self->slow ? self->work : BV_WORK_NONE;
}

char *bv_session_work_text(BvSession *self)
{
    if (bv_session_work(self) == BV_WORK_NONE)
        return NULL;
    if (self->work == BV_WORK_THINKING)
        return g_strdup_printf(_("%s are thinking…"),
                               bv_side_name(bv_match_game(self->match)->rules, self->thinker));
    g_autofree char *standing = bv_resolve_progress(self->resolution);
    return g_strdup_printf(_("The computer is fighting it out… %s"),
                           standing != NULL ? standing : "");
}

void bv_session_interrupt(BvSession *self)
{
    g_cancellable_cancel(self->cancellable);
    if (self->work != BV_WORK_RESOLVING)
        return;
    bv_session_stop_work(self);
    self->revision++;
    bv_session_play_on(self);
}

gboolean bv_session_is_watched(BvSession *self)
{
    return bv_session_people(self) == 0 &&
           bv_match_position(self->match)->rules->game->brief == NULL;
}

gboolean bv_session_is_waiting(BvSession *self)
{
    return self->waiting;
}

gboolean bv_session_is_paused(BvSession *self)
{
    return self->paused;
}

void bv_session_pause(BvSession *self)
{
    self->paused = TRUE;
    bv_session_announce(self);
}

void bv_session_go_on(BvSession *self)
{
    if (!self->waiting || !bv_session_is_shown(self))
        return;
    self->paused = FALSE;
    self->released = bv_match_ask(self->match).sides;
    self->revision++;
    bv_session_play_on(self);
}
