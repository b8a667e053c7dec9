#include "match/history.h"

#include <string.h>

#include "match/change.h"

static void free_entry(void *data)
{
    BvEntry *entry = data;
    if (entry->kind == BV_ENTRY_START) {
        bv_position_free(entry->play->position);
        g_free(entry->play->briefing);
        g_free(entry->play);
    }
    g_array_unref(entry->events);
    g_clear_pointer(&entry->change, g_array_unref);
    g_free(entry);
}

void bv_history_init(BvHistory *history)
{
    *history = (BvHistory){.entries = g_ptr_array_new_with_free_func(free_entry)};
}

void bv_history_clear(BvHistory *history)
{
    g_ptr_array_unref(history->entries);
    g_free(history->before);
}

/* `plays` holds the copies so far, by their streams. */
static BvPlay *copy_play(const BvPlay *play, BvPlay *const *plays)
{
    BvPlay *copy = g_memdup2(play, sizeof *play);
    copy->position = bv_position_copy(play->position);
    copy->parent = play->parent != NULL ? plays[play->parent->stream] : NULL;
    copy->briefing = g_memdup2(play->briefing, sizeof *play->briefing);
    return copy;
}

void bv_history_copy(const BvHistory *history, BvHistory *copy)
{
    g_autofree BvPlay **plays = g_new0(BvPlay *, history->n_plays);
    bv_history_init(copy);
    for (guint i = 0; i < history->entries->len; i++) {
        BvEntry *entry = g_memdup2(bv_history_entry(history, i), sizeof *entry);
        if (entry->kind == BV_ENTRY_START)
            plays[entry->play->stream] = copy_play(entry->play, plays);
        entry->play = plays[entry->play->stream];
        entry->fight = entry->fight != NULL ? plays[entry->fight->stream] : NULL;
        g_array_ref(entry->events);
        g_array_ref(entry->change);
        g_ptr_array_add(copy->entries, entry);
    }
    copy->current = plays[history->current->stream];
    copy->n_plays = history->n_plays;
    copy->n_automatic = history->n_automatic;
}

static gsize state_size(const BvPlay *play)
{
    return play->position->rules->game->state_size;
}

static BvEntry *open_entry(BvHistory *history, BvEntryKind kind)
{
    BvEntry *entry = g_new0(BvEntry, 1);
    entry->kind = kind;
    entry->play = history->current;
    entry->by = BV_BY_PROGRAM;
    entry->events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    g_ptr_array_add(history->entries, entry);
    entry->play->position->events = entry->events;
    history->before = g_memdup2(entry->play->position->state, state_size(entry->play));
    return entry;
}

BvEntry *bv_history_open_game(BvHistory *history, const BvRules *rules)
{
    BvPlay *play = g_new0(BvPlay, 1);
    play->position = bv_position_new(rules);
    play->parent = history->current;
    play->stream = history->n_plays++;
    history->current = play;
    return open_entry(history, BV_ENTRY_START);
}

BvEntry *bv_history_open_fight(BvHistory *history, const BvGame *game, const BvBriefing *briefing)
{
    g_autoptr(BvRules) rules = bv_rules_new(game);
    game->adopt(rules, history->current->position->rules, briefing);
    BvEntry *entry = bv_history_open_game(history, rules);
    entry->play->briefing = g_memdup2(briefing, sizeof *briefing);
    return entry;
}

static guint *chance_counter(const BvEntry *entry)
{
    BvPlay *play = entry->play;
    return play->position->rules->game->verbs[entry->action.verb].aside ? &play->asides
                                                                        : &play->chances;
}

BvEntry *bv_history_open_action(BvHistory *history, const BvAction *action, BvAuthor by)
{
    BvPlay *playing = history->current;
    if (action->side == BV_UMPIRE && !action->inner)
        history->current = bv_history_entry(history, 0)->play;
    BvEntry *entry = open_entry(history, BV_ENTRY_ACTION);
    history->current = playing;
    entry->action = *action;
    entry->by = by;
    if (action->side == BV_CHANCE)
        ++*chance_counter(entry);
    history->n_automatic += bv_entry_is_automatic(entry);
    return entry;
}

BvEntry *bv_history_open_outcome(BvHistory *history)
{
    BvPlay *fight = history->current;
    history->current = fight->parent;
    BvEntry *entry = open_entry(history, BV_ENTRY_OUTCOME);
    entry->fight = fight;
    return entry;
}

void bv_history_close(BvHistory *history)
{
    BvEntry *entry = bv_history_entry(history, history->entries->len - 1);
    BvPosition *position = entry->play->position;
    position->events = NULL;
    entry->change = bv_change_new(history->before, position->state, state_size(entry->play));
    g_clear_pointer(&history->before, g_free);
}

void bv_history_pop(BvHistory *history)
{
    const guint last = history->entries->len - 1;
    const BvEntry *entry = bv_history_entry(history, last);
    bv_change_apply(entry->change, entry->play->position->state);
    bv_history_entry(history, last - 1)->take_backs += entry->take_backs;
    if (entry->kind == BV_ENTRY_START) {
        history->current = entry->play->parent;
        history->n_plays--;
    } else if (entry->kind == BV_ENTRY_OUTCOME) {
        history->current = entry->fight;
    } else if (entry->action.side == BV_CHANCE) {
        --*chance_counter(entry);
        history->n_automatic -= bv_entry_is_automatic(entry);
    }
    g_ptr_array_remove_index(history->entries, last);
}

void bv_history_amend(BvHistory *history, BvPlay *play, const void *state)
{
    guint index = history->entries->len - 1;
    while (bv_history_entry(history, index)->play != play)
        index--;
    BvEntry *entry = bv_history_entry(history, index);
    bv_change_apply(entry->change, play->position->state);
    g_array_unref(entry->change);
    entry->change = bv_change_new(play->position->state, state, state_size(play));
    memcpy(play->position->state, state, state_size(play));
}
