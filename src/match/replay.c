#include "match/replay.h"

#include "match/change.h"

static void clear_frame(void *data)
{
    g_array_unref(((BvFrame *)data)->events);
    g_array_unref(((BvFrame *)data)->change);
}

BvReplay *bv_replay_new(const BvHistory *history, const BvPlay *play)
{
    BvReplay *replay = g_new(BvReplay, 1);
    replay->position = bv_position_copy(play->position);
    replay->frames = g_array_new(FALSE, FALSE, sizeof(BvFrame));
    g_array_set_clear_func(replay->frames, clear_frame);
    for (guint i = 0; i < history->entries->len; i++) {
        const BvEntry *entry = bv_history_entry(history, i);
        if (entry->play != play)
            continue;
        const BvFrame frame = {g_array_ref(entry->events), g_array_ref(entry->change), entry->by,
                               entry->take_backs};
        g_array_append_val(replay->frames, frame);
    }
    replay->shown = replay->frames->len;
    return replay;
}

void bv_replay_free(BvReplay *replay)
{
    bv_position_free(replay->position);
    g_array_unref(replay->frames);
    g_free(replay);
}

void bv_replay_seek(BvReplay *replay, guint shown)
{
    shown = CLAMP(shown, 1, replay->frames->len);
    while (replay->shown < shown)
        bv_change_apply(bv_replay_frame(replay, replay->shown++)->change, replay->position->state);
    while (replay->shown > shown)
        bv_change_apply(bv_replay_frame(replay, --replay->shown)->change, replay->position->state);
}

gboolean bv_replay_continues(const BvReplay *replay, const BvReplay *earlier, guint frames)
{
    return frames <= replay->frames->len && bv_replay_frame(replay, frames - 1)->change ==
                                                bv_replay_frame(earlier, frames - 1)->change;
}
