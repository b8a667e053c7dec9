#include "app/session.h"

#include "app/recent.h"
#include "app/saver.h"
#include "app/screens.h"
#include "app/workers.h"

#define MOMENT_MS 250 /* before the computer's work is shown, and between reports of it */

/* Entries of the history that were made at one stroke, and are undone at one. */
typedef struct {
    guint first;
    guint end;
} Batch;

struct _BvSession {
    GObject parent_instance;
    BvMatch *match;
    guint revision;
    GArray *batches;

    BvSaver *saver;

    BvPosition *game_view;
    BvPosition *view;
    guint shown_revision;
    guint announcer;
    gboolean unsaved; /* the computer's moves are saved together, when it rests */

    BvWork work;
    GCancellable *cancellable; /* of that work */
    GTask *resolution;
    int thinker; /* the side */
    guint reporter;
    gboolean slow; /* the work has taken more than a moment */
    gboolean closed;

    const BvPlay *review;
    guint entries_seen;
    gboolean resolved;
    gboolean waiting;
    gboolean paused;
    guint released; /* the sides whose turn the computer was last let play */

    int lifted_for;    /* the side that lifted the curtain */
    guint lifted_with; /* the sides that were asked then */

    BvDelegation delegation;
    int delegated_side;
    guint delegated_sides; /* all that are handed over while the condition holds */
    gboolean (*condition)(const BvPosition *position);
    guint delegated_with;
    const char *delegated_step;
};

G_DEFINE_FINAL_TYPE(BvSession, bv_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint working_signal;
static guint saving_signal;

static void play_on(BvSession *self);

static gboolean is_person(const BvSession *self, int side)
{
    return self->match->seats[side] == BV_SEAT_PERSON;
}

static guint people(const BvSession *self)
{
    guint sides = 0;
    for (int side = 0; side < bv_match_game(self->match)->rules->n_sides; side++)
        if (is_person(self, side))
            sides |= BV_SIDE_BIT(side);
    return sides;
}

static gboolean is_alone(const BvSession *self)
{
    return (people(self) & (people(self) - 1)) == 0;
}

int bv_session_actor(BvSession *self)
{
    const BvQuestion question = bv_match_ask(self->match);
    if (self->review != NULL || self->work != BV_WORK_NONE)
        return BV_NONE;
    if (self->lifted_for != BV_NONE)
        return self->lifted_for;
    /* Whoever is at the screen rolls the dice and reports the table, for the computer too. */
    const guint asked =
        question.kind == BV_ASK_DECISION ? question.sides & people(self) : question.sides;
    return g_bit_nth_lsf(asked, -1);
}

gboolean bv_session_curtain_is_down(BvSession *self)
{
    return bv_match_ask(self->match).secret && !is_alone(self) && self->lifted_for == BV_NONE &&
           self->work == BV_WORK_NONE;
}

int bv_session_viewer(BvSession *self)
{
    return is_alone(self) ? g_bit_nth_lsf(people(self), -1) : self->lifted_for;
}

const BvPlay *bv_session_play(BvSession *self)
{
    return self->review != NULL ? self->review : self->match->history.current;
}

static void take_views(BvSession *self)
{
    const int viewer = bv_session_viewer(self);
    g_clear_pointer(&self->game_view, bv_position_free);
    g_clear_pointer(&self->view, bv_position_free);
    self->game_view = bv_position_view(bv_match_game(self->match), viewer);
    self->view = bv_position_view(bv_session_play(self)->position, viewer);
}

gboolean bv_session_can_be_shown(BvSession *self)
{
    return self->work == BV_WORK_NONE || (self->work == BV_WORK_THINKING && self->review == NULL &&
                                          bv_match_can_resolve(self->match));
}

static gboolean announce(void *data)
{
    BvSession *self = data;
    self->announcer = 0;
    if (self->closed || !bv_session_can_be_shown(self))
        return G_SOURCE_REMOVE;
    self->shown_revision = self->revision;
    take_views(self);
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

/* Not at once, since the widget that caused it may be replaced; but before any further input. */
static void announce_soon(BvSession *self)
{
    if (self->announcer == 0)
        self->announcer = g_idle_add_full(G_PRIORITY_HIGH, announce, self, NULL);
}

void bv_session_announce(BvSession *self)
{
    if (bv_session_is_shown(self))
        announce_soon(self);
}

void bv_session_end_review(BvSession *self)
{
    self->review = NULL;
    bv_session_announce(self);
}

static void save(BvSession *self)
{
    self->unsaved = FALSE;
    bv_saver_save(self->saver);
}

static void find_review(BvSession *self)
{
    const BvHistory *history = &self->match->history;
    for (; self->entries_seen < history->entries->len; self->entries_seen++) {
        const BvPlay *fight = bv_history_entry(history, self->entries_seen)->fight;
        if (fight != NULL && (!bv_rules_on_table(fight->position->rules) ||
                              bv_screen_for(fight->position)->has_ending))
            self->review = fight;
    }
    self->entries_seen = history->entries->len;
}

static void show_game(BvSession *self)
{
    if (!bv_session_can_be_shown(self))
        return;
    if (self->unsaved)
        save(self);
    announce_soon(self);
}

static gboolean report_work(void *data)
{
    BvSession *self = data;
    if (!self->slow)
        show_game(self);
    self->slow = TRUE;
    g_signal_emit(self, working_signal, 0);
    return G_SOURCE_CONTINUE;
}

/* An answer that is still to come will be dropped, since the revision changes with this. */
static void stop_work(BvSession *self)
{
    const gboolean was_slow = self->slow;
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_object(&self->resolution);
    g_clear_handle_id(&self->reporter, g_source_remove);
    self->work = BV_WORK_NONE;
    self->slow = FALSE;
    if (was_slow)
        g_signal_emit(self, working_signal, 0);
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

static void after_own_change(BvSession *self)
{
    self->revision++;
    self->unsaved = TRUE;
    find_review(self);
    play_on(self);
}

static void after_change(BvSession *self)
{
    stop_work(self);
    self->revision++;
    self->resolved = FALSE;
    save(self);
    find_review(self);
    play_on(self);
}

static void on_decided(GObject *source, GAsyncResult *result, void *revision)
{
    BvSession *self = BV_SESSION(source);
    g_autoptr(GError) error = NULL;
    if (GPOINTER_TO_UINT(revision) != self->revision)
        return;
    if (bv_match_act(self->match, bv_decide_finish(result), BV_BY_COMPUTER, &error)) {
        after_own_change(self);
    } else {
        g_critical("The computer's choice was refused: %s", error->message);
        stop_work(self);
        show_game(self);
    }
}

static void start_thinking(BvSession *self, int side)
{
    const BvErrand errand = begin_work(self, BV_WORK_THINKING, on_decided);
    self->thinker = side;
    bv_decide_async(&errand, self->match, side,
                    is_person(self, side) ? self->match->stand_in : self->match->seats[side]);
    if (self->slow)
        show_game(self);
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
    after_change(self);
    self->resolved = TRUE;
}

static void start_resolving(BvSession *self, const BvAction *fight)
{
    stop_work(self);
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
    return g_bit_nth_lsf(question->sides & (~people(self) | handed_over), -1);
}

/* In a fight, a lone player is not asked a question with one answer. With two at the screen, that
 * would tell the other what cards are not held. */
static gboolean find_only_answer(const BvSession *self, BvAction *action)
{
    const BvQuestion question = bv_match_ask(self->match);
    if (question.kind != BV_ASK_DECISION ||
        bv_match_position(self->match)->rules->game->adopt == NULL || !is_alone(self) ||
        (question.sides & people(self)) == 0)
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
    if (question.kind == BV_ASK_DRAW && question.secret && (question.sides & people(self)) == 0) {
        bv_match_roll(self->match);
        return TRUE;
    }
    return find_only_answer(self, &action) &&
           bv_match_act(self->match, &action, BV_BY_PROGRAM, NULL);
}

static void play_on(BvSession *self)
{
    if (self->closed)
        return;
    if (answer_for_them(self)) {
        after_own_change(self);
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
    stop_work(self);
    show_game(self);
}

static void on_saver_news(void *self)
{
    g_signal_emit(self, saving_signal, 0);
}

BvSession *bv_session_new(BvMatch *match, BvSaveFile *file)
{
    BvSession *self = g_object_new(BV_TYPE_SESSION, NULL);
    self->match = match;
    self->revision = 1;
    self->entries_seen = match->history.entries->len;
    g_autofree char *fresh =
        file == NULL ? bv_recent_new_path(bv_translate(bv_match_game(match)->rules->title)) : NULL;
    self->saver =
        bv_saver_new(file != NULL ? file : bv_save_file_new(fresh), match, on_saver_news, self);
    if (file == NULL)
        save(self);
    bv_recent_add(bv_session_path(self));
    take_views(self);
    play_on(self);
    return self;
}

void bv_session_close(BvSession *self)
{
    self->closed = TRUE;
    g_clear_handle_id(&self->announcer, g_source_remove);
    self->slow = FALSE;
    self->revision++;
    stop_work(self);
    bv_session_finish_saving(self);
}

const BvMatch *bv_session_match(BvSession *self)
{
    return self->match;
}

guint bv_session_revision(BvSession *self)
{
    return self->revision;
}

const BvPosition *bv_session_game(BvSession *self)
{
    return self->game_view;
}

const BvPosition *bv_session_view(BvSession *self)
{
    return self->view;
}

gboolean bv_session_is_shown(BvSession *self)
{
    return self->shown_revision == self->revision;
}

void bv_session_lift_curtain(BvSession *self, int side)
{
    if (!bv_session_is_shown(self))
        return;
    self->lifted_for = side;
    self->lifted_with = bv_match_ask(self->match).sides;
    announce_soon(self);
}

gboolean bv_session_use_map(BvSession *self, const BvSavedMap *map, GError **error)
{
    if (!bv_match_use_map(self->match, map, error))
        return FALSE;
    after_change(self);
    return TRUE;
}

gboolean bv_session_act(BvSession *self, const BvAction *action, GError **error)
{
    if (bv_match_action_resolves(self->match, action) &&
        bv_match_judge(self->match, action, NULL) != BV_REFUSED) {
        start_resolving(self, action);
        return TRUE;
    }
    if (!bv_match_act(self->match, action, BV_BY_PERSON, error))
        return FALSE;
    after_change(self);
    return TRUE;
}

gboolean bv_session_act_all(BvSession *self, const BvAction *actions, int count, GError **error)
{
    Batch batch = {self->match->history.entries->len};
    int done = 0;
    while (done < count && bv_match_act(self->match, &actions[done], BV_BY_PERSON, error))
        done++;
    batch.end = self->match->history.entries->len;
    if (done > 1)
        g_array_append_val(self->batches, batch);
    if (done > 0)
        after_change(self);
    return done == count;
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
        play_on(self);
        return;
    }
    do {
        bv_match_roll(self->match);
        question = bv_match_ask(self->match);
    } while (question.kind == BV_ASK_DRAW && is_same_step(self, &question));
    after_change(self);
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
    play_on(self);
}

void bv_session_resolve(BvSession *self)
{
    if (bv_match_can_resolve(self->match) && !self->closed)
        start_resolving(self, NULL);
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
    stop_work(self);
    self->revision++;
    play_on(self);
}

gboolean bv_session_is_watched(BvSession *self)
{
    return people(self) == 0 && bv_match_position(self->match)->rules->game->brief == NULL;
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
    play_on(self);
}

/* In a fight that is only watched, there is no person's decision to come back to. */
static BvUndoScope undo_scope(BvSession *self)
{
    const gboolean watching =
        self->waiting || (self->work == BV_WORK_THINKING && bv_session_is_watched(self));
    return watching ? BV_UNDO_ANY_DECISION : BV_UNDO_PEOPLE_ONLY;
}

BvUndo bv_session_can_undo(BvSession *self)
{
    return self->work == BV_WORK_RESOLVING ? BV_UNDO_FREE
                                           : bv_match_can_undo(self->match, undo_scope(self));
}

static void undo_rest_of_batch(BvSession *self)
{
    const GPtrArray *entries = self->match->history.entries;
    while (self->batches->len > 0) {
        const Batch last = g_array_index(self->batches, Batch, self->batches->len - 1);
        if (last.end <= entries->len)
            return;
        if (entries->len <= last.first ||
            bv_match_undo(self->match, BV_UNDO_PEOPLE_ONLY) == BV_UNDO_NOTHING)
            g_array_set_size(self->batches, self->batches->len - 1);
    }
}

void bv_session_undo(BvSession *self)
{
    if (self->work == BV_WORK_RESOLVING) {
        bv_session_interrupt(self);
        return;
    }
    self->delegation = BV_DELEGATE_NOTHING;
    self->review = NULL;
    self->paused = people(self) == 0;
    bv_match_undo(self->match, undo_scope(self));
    undo_rest_of_batch(self);
    after_change(self);
}

void bv_session_set_dice(BvSession *self, BvDiceSource dice)
{
    bv_match_set_dice(self->match, dice);
    after_change(self);
}

void bv_session_set_seat(BvSession *self, int side, BvSeat seat)
{
    self->match->seats[side] = seat;
    self->paused = FALSE;
    self->released = 0;
    self->lifted_for = BV_NONE;
    after_change(self);
}

const char *bv_session_path(BvSession *self)
{
    return bv_saver_path(self->saver);
}

const GError *bv_session_save_error(BvSession *self)
{
    return bv_saver_error(self->saver);
}

gboolean bv_session_finish_saving(BvSession *self)
{
    if (self->unsaved)
        save(self);
    bv_saver_finish(self->saver);
    return bv_saver_error(self->saver) == NULL;
}

gboolean bv_session_save_as(BvSession *self, const char *path, GError **error)
{
    if (!bv_saver_save_as(self->saver, path, error))
        return FALSE;
    bv_recent_add(path);
    bv_session_announce(self);
    return TRUE;
}

static void bv_session_finalize(GObject *object)
{
    BvSession *self = BV_SESSION(object);
    g_clear_handle_id(&self->announcer, g_source_remove);
    bv_position_free(self->game_view);
    bv_position_free(self->view);
    bv_saver_free(self->saver);
    bv_match_free(self->match);
    g_array_unref(self->batches);
    G_OBJECT_CLASS(bv_session_parent_class)->finalize(object);
}

static void bv_session_class_init(BvSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bv_session_finalize;
    changed_signal = g_signal_new("changed", BV_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    working_signal = g_signal_new("working", BV_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    saving_signal = g_signal_new("saving", BV_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void bv_session_init(BvSession *self)
{
    self->batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    self->lifted_for = BV_NONE;
}
