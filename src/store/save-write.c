#include "kit/battle.h"
#include "match/change.h"
#include "store/save.h"
#include "store/text-file.h"
#include "store/writer.h"

const BvWords bv_author_words = {
    .noun = N_("author"),
    .list = (const BvWord[]){{"person"}, {"computer"}, {"program"}, {0}},
};

#define HISTORY_END "  </history>\n</" BV_SAVE_ROOT ">\n"

/* An entry that has been written. A change is never altered, and so tells one entry from another,
 * in the copies of a match too. */
typedef struct {
    GArray *change;
    int take_backs;
    gsize end; /* of its text */
} Mark;

struct BvSaveWriter {
    gsize limit;
    GString *history;
    GArray *marks;
    guint abridged; /* the fights that end before this entry are written without their moves */
};

static void clear_mark(void *mark)
{
    g_array_unref(((Mark *)mark)->change);
}

BvSaveWriter *bv_save_writer_new(gsize limit)
{
    BvSaveWriter *writer = g_new(BvSaveWriter, 1);
    *writer = (BvSaveWriter){limit, g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(Mark))};
    g_array_set_clear_func(writer->marks, clear_mark);
    return writer;
}

void bv_save_writer_free(BvSaveWriter *writer)
{
    g_string_free(writer->history, TRUE);
    g_array_unref(writer->marks);
    g_free(writer);
}

static void write_events(GString *out, const BvEntry *entry, gboolean abridged)
{
    const BvRules *rules = entry->play->position->rules;
    for (guint i = 0; i < entry->events->len; i++) {
        const BvEvent *event = &g_array_index(entry->events, BvEvent, i);
        const BvTone tone = bv_event_kind(rules, event)->tone;
        if (abridged && tone != BV_TONE_MAJOR && tone != BV_TONE_CORRECTION)
            continue;
        g_string_append(out, "      <event");
        if (event->audience != BV_NONE)
            bv_write_attribute(out, "for", rules->sides[event->audience].id);
        g_string_append_c(out, '>');
        bv_event_write(rules, event, out);
        g_string_append(out, "</event>\n");
    }
}

/* Writes `count` entries of one play as one, and takes its state past them. */
static void write_entries(GString *out, const BvHistory *history, guint first, guint count,
                          void *state)
{
    static const char *const names[] = {"start", "action", "outcome"};
    const BvEntry *entry = bv_history_entry(history, first);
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
    gint64 take_backs = 0;
    for (guint i = first; i < first + count; i++)
        take_backs += bv_history_entry(history, i)->take_backs;
    if (take_backs > 0)
        g_string_append_printf(out, " take-backs=\"%d\"", (int)MIN(take_backs, BV_MOST_TAKE_BACKS));
    g_string_append(out, ">\n");

    if (entry->kind == BV_ENTRY_START && entry->play->briefing != NULL)
        bv_write_fields(out, rules, "briefing", bv_briefing_fields, entry->play->briefing, 3);
    g_autofree void *before = g_memdup2(state, rules->game->state_size);
    for (guint i = first; i < first + count; i++) {
        write_events(out, bv_history_entry(history, i), count > 1);
        bv_change_apply(bv_history_entry(history, i)->change, state);
    }
    g_string_append(out, "      ");
    bv_write_change(out, rules, "change", rules->game->state_fields, before, state);

    g_string_append(out, "\n    </");
    g_string_append(out, names[entry->kind]);
    g_string_append(out, ">\n");
}

/* From each play that has an entry from `first` on, to its state before those entries. */
static GHashTable *rewind_to(const BvHistory *history, guint first)
{
    GHashTable *states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = history->entries->len; i > first; i--) {
        const BvEntry *entry = bv_history_entry(history, i - 1);
        const BvPosition *position = entry->play->position;
        if (!g_hash_table_contains(states, entry->play))
            g_hash_table_insert(states, entry->play,
                                g_memdup2(position->state, position->rules->game->state_size));
        bv_change_apply(entry->change, g_hash_table_lookup(states, entry->play));
    }
    return states;
}

/* A fight that is to be abridged goes as one entry, unless the umpire broke into it. */
static guint count_together(const BvSaveWriter *writer, const BvHistory *history, guint first)
{
    const BvEntry *start = bv_history_entry(history, first);
    if (start->kind != BV_ENTRY_START || start->play->parent == NULL)
        return 1;
    for (guint i = first + 1; i < writer->abridged; i++) {
        const BvEntry *entry = bv_history_entry(history, i);
        if (entry->play != start->play)
            return entry->fight == start->play ? i - first : 1;
    }
    return 1;
}

static guint count_unchanged(const BvSaveWriter *writer, const BvHistory *history)
{
    guint count = 0;
    for (; count < MIN(writer->marks->len, history->entries->len); count++) {
        const Mark *mark = &g_array_index(writer->marks, Mark, count);
        const BvEntry *entry = bv_history_entry(history, count);
        if (mark->change != entry->change || mark->take_backs != entry->take_backs)
            break;
    }
    return count;
}

static void write_history_from(BvSaveWriter *writer, const BvHistory *history, guint first)
{
    g_autoptr(GHashTable) states = rewind_to(history, first);
    g_array_set_size(writer->marks, first);
    g_string_truncate(writer->history,
                      first > 0 ? g_array_index(writer->marks, Mark, first - 1).end : 0);
    for (guint i = first; i < history->entries->len;) {
        const guint end = i + count_together(writer, history, i);
        write_entries(writer->history, history, i, end - i,
                      g_hash_table_lookup(states, bv_history_entry(history, i)->play));
        for (; i < end; i++) {
            const BvEntry *entry = bv_history_entry(history, i);
            const Mark mark = {g_array_ref(entry->change), entry->take_backs, writer->history->len};
            g_array_append_val(writer->marks, mark);
        }
    }
}

/* Abridges the older half of what is left. FALSE if no fight ends there or later. */
static gboolean abridge_more(BvSaveWriter *writer, const BvHistory *history)
{
    const guint half = (writer->abridged + history->entries->len) / 2;
    const guint before = writer->abridged;
    for (guint i = before; i < history->entries->len; i++)
        if (bv_history_entry(history, i)->kind == BV_ENTRY_OUTCOME &&
            (i < half || writer->abridged == before))
            writer->abridged = i + 1;
    if (writer->abridged == before)
        return FALSE;
    write_history_from(writer, history, 0);
    return TRUE;
}

static void write_positions(GString *out, const BvPlay *play)
{
    if (play->parent != NULL)
        write_positions(out, play->parent);
    const BvRules *rules = play->position->rules;
    bv_write_fields(out, rules, "position", rules->game->state_fields, play->position->state, 1);
}

static GString *write_head(const BvMatch *match)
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
    return g_string_append(out, "  <history>\n");
}

GBytes *bv_save_writer_write(BvSaveWriter *writer, const BvMatch *match, GError **error)
{
    guint first = count_unchanged(writer, &match->history);
    if (first < writer->abridged)
        first = writer->abridged = 0;
    write_history_from(writer, &match->history, first);

    g_autoptr(GString) out = write_head(match);
    while (out->len + writer->history->len + strlen(HISTORY_END) > writer->limit) {
        if (abridge_more(writer, &match->history))
            continue;
        g_set_error(error, BV_ERROR, BV_ERROR_FILE,
                    _("The game has outgrown the limit of %d MiB for a saved game."),
                    (int)(writer->limit / BV_MIB));
        return NULL;
    }
    g_string_append_len(out, writer->history->str, (gssize)writer->history->len);
    g_string_append(out, HISTORY_END);
    return g_string_free_to_bytes(g_steal_pointer(&out));
}

GBytes *bv_save_to_bytes(const BvMatch *match)
{
    g_autoptr(BvSaveWriter) writer = bv_save_writer_new(G_MAXSIZE);
    return bv_save_writer_write(writer, match, NULL);
}
