#include "app/play/screens.h"
#include "app/play/session-private.h"
#include "app/shell/recent.h"

/* Entries of the history that were made at one stroke, and are undone at one. */
typedef struct {
    guint first;
    guint end;
} Batch;

G_DEFINE_FINAL_TYPE(BvSession, bv_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint saving_signal;

guint bv_session_people(const BvSession *self)
{
    guint sides = 0;
    for (int side = 0; side < bv_match_game(self->match)->rules->n_sides; side++)
        if (self->match->seats[side] == BV_SEAT_PERSON)
            sides |= BV_SIDE_BIT(side);
    return sides;
}

gboolean bv_session_is_alone(const BvSession *self)
{
    return (bv_session_people(self) & (bv_session_people(self) - 1)) == 0;
}

int bv_session_actor(BvSession *self)
{
    const BvQuestion question = bv_match_ask(self->match);
    if (self->review != NULL || self->work != BV_WORK_NONE)
        return BV_NONE;
    if (self->lifted_for != BV_NONE)
        return self->lifted_for;
    /* Whoever is at the screen rolls the dice and reports the table, for the computer too. */
    const guint asked = question.kind == BV_ASK_DECISION ? question.sides & bv_session_people(self)
                                                         : question.sides;
    return g_bit_nth_lsf(asked, -1);
}

gboolean bv_session_curtain_is_down(BvSession *self)
{
    return bv_match_ask(self->match).secret && !bv_session_is_alone(self) &&
           self->lifted_for == BV_NONE && self->work == BV_WORK_NONE;
}

int bv_session_viewer(BvSession *self)
{
    return bv_session_is_alone(self) ? g_bit_nth_lsf(bv_session_people(self), -1)
                                     : self->lifted_for;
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

void bv_session_show(BvSession *self)
{
    if (!bv_session_can_be_shown(self))
        return;
    if (self->unsaved)
        save(self);
    announce_soon(self);
}

void bv_session_after_own_change(BvSession *self)
{
    self->revision++;
    self->unsaved = TRUE;
    find_review(self);
    bv_session_play_on(self);
}

void bv_session_after_change(BvSession *self)
{
    bv_session_stop_work(self);
    self->revision++;
    self->resolved = FALSE;
    save(self);
    find_review(self);
    bv_session_play_on(self);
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
    bv_session_play_on(self);
    return self;
}

void bv_session_close(BvSession *self)
{
    self->closed = TRUE;
    g_clear_handle_id(&self->announcer, g_source_remove);
    self->slow = FALSE;
    self->revision++;
    bv_session_stop_work(self);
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
    bv_session_after_change(self);
    return TRUE;
}

gboolean bv_session_act(BvSession *self, const BvAction *action, GError **error)
{
    if (bv_match_action_resolves(self->match, action) &&
        bv_match_judge(self->match, action, NULL) != BV_REFUSED) {
        bv_session_start_resolving(self, action);
        return TRUE;
    }
    if (!bv_match_act(self->match, action, BV_BY_PERSON, error))
        return FALSE;
    bv_session_after_change(self);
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
        bv_session_after_change(self);
    return done == count;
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
    self->paused = bv_session_people(self) == 0;
    bv_match_undo(self->match, undo_scope(self));
    undo_rest_of_batch(self);
    bv_session_after_change(self);
}

void bv_session_set_dice(BvSession *self, BvDiceSource dice)
{
    bv_match_set_dice(self->match, dice);
    bv_session_after_change(self);
}

void bv_session_set_seat(BvSession *self, int side, BvSeat seat)
{
    self->match->seats[side] = seat;
    self->paused = FALSE;
    self->released = 0;
    self->lifted_for = BV_NONE;
    bv_session_after_change(self);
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
    g_signal_new("working", BV_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    saving_signal = g_signal_new("saving", BV_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void bv_session_init(BvSession *self)
{
    self->batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    self->lifted_for = BV_NONE;
}
