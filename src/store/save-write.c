#include "kit/battle.h"
#include "match/change.h"
#include "store/file.h"
#include "store/save.h"
#include "store/writer.h"

const BvWords bv_author_words = {
    .noun = N_("author"),
    .list = (const BvWord[]){{"person"}, {"computer"}, {"program"}, {0}},
};

/* A play's state on both sides of the entry being written. */
typedef struct {
    BvPosition *before;
    BvPosition *after;
} Replay;

static void clear_replay(void *data)
{
    bv_position_free(((Replay *)data)->before);
    bv_position_free(((Replay *)data)->after);
}

static void write_events(GString *out, const BvEntry *entry)
{
    const BvRules *rules = entry->play->position->rules;
    for (guint i = 0; i < entry->events->len; i++) {
        const BvEvent *event = &g_array_index(entry->events, BvEvent, i);
        g_string_append(out, "      <event");
        if (event->audience != BV_NONE)
            bv_write_attribute(out, "for", rules->sides[event->audience].id);
        g_string_append_c(out, '>');
        bv_event_write(rules, event, out);
        g_string_append(out, "</event>\n");
    }
}

static void write_entry(GString *out, const BvEntry *entry, const Replay *replay)
{
    static const char *const names[] = {"start", "action", "outcome"};
    const BvRules *rules = entry->play->position->rules;
    g_string_append(out, "    <");
    g_string_append(out, names[entry->kind]);
    if (entry->kind == BV_ENTRY_START) {
        bv_write_attribute(out, "game", rules->game->id);
    } else if (entry->kind == BV_ENTRY_ACTION) {
        g_string_append(out, " do=\"");
        bv_action_write(rules, &entry->action, out);
        g_string_append(out, "\" by=\"");
        g_string_append(out, bv_words_id(&bv_author_words, NULL, entry->by));
        g_string_append_c(out, '"');
    }
    if (entry->take_backs > 0)
        g_string_append_printf(out, " take-backs=\"%d\"", entry->take_backs);
    g_string_append(out, ">\n");

    if (entry->kind == BV_ENTRY_START && entry->play->briefing != NULL)
        bv_write_fields(out, rules, "briefing", bv_briefing_fields, entry->play->briefing, 3);
    write_events(out, entry);
    bv_change_apply(entry->change, replay->after->state);
    g_string_append(out, "      ");
    bv_write_change(out, rules, "change", rules->game->state_fields, replay->before->state,
                    replay->after->state);
    bv_change_apply(entry->change, replay->before->state);

    g_string_append(out, "\n    </");
    g_string_append(out, names[entry->kind]);
    g_string_append(out, ">\n");
}

static void write_history(GString *out, const BvHistory *history)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Replay));
    g_array_set_clear_func(open, clear_replay);
    g_string_append(out, "  <history>\n");
    for (guint i = 0; i < history->entries->len; i++) {
        const BvEntry *entry = bv_history_entry(history, i);
        if (entry->kind == BV_ENTRY_START) {
            const BvRules *rules = entry->play->position->rules;
            const Replay blank = {bv_position_new(rules), bv_position_new(rules)};
            g_array_append_val(open, blank);
        } else if (entry->kind == BV_ENTRY_OUTCOME) {
            g_array_set_size(open, open->len - 1);
        }
        guint depth = 0;
        for (const BvPlay *play = entry->play; play->parent != NULL; play = play->parent)
            depth++;
        write_entry(out, entry, &g_array_index(open, Replay, depth));
    }
    g_string_append(out, "  </history>\n");
}

static void write_positions(GString *out, const BvPlay *play)
{
    if (play->parent != NULL)
        write_positions(out, play->parent);
    const BvRules *rules = play->position->rules;
    bv_write_fields(out, rules, "position", rules->game->state_fields, play->position->state, 1);
}

GBytes *bv_save_to_bytes(const BvMatch *match)
{
    const BvRules *rules = bv_match_game(match)->rules;
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(out,
                           "<" BV_SAVE_ROOT " format=\"%d\" game=\"%s\" seed=\"%" G_GUINT64_FORMAT
                           "\" dice=\"%s\">\n",
                           BV_SAVE_FORMAT, rules->game->id, match->seed,
                           bv_words_id(&bv_dice_source_words, NULL, match->dice));
    for (int side = 0; side < rules->n_sides; side++)
        g_string_append_printf(out, "  <seat side=\"%s\" player=\"%s\"/>\n", rules->sides[side].id,
                               bv_words_id(&bv_seat_words, NULL, match->seats[side]));
    write_positions(out, match->history.current);
    bv_write_fields(out, rules, "rules", rules->game->rules_fields, rules, 1);
    write_history(out, &match->history);
    g_string_append(out, "</" BV_SAVE_ROOT ">\n");
    return g_string_free_to_bytes(out);
}

gboolean bv_save_write(const BvMatch *match, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bv_save_to_bytes(match);
    return bv_file_replace(path, bytes, error);
}
