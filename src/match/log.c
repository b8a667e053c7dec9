#include "match/log.h"

GArray *bv_log_lines(const BvMatch *match, int viewer, guint first_entry)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(BvLogLine));
    for (guint i = first_entry; i < match->history.entries->len; i++) {
        const BvEntry *entry = bv_history_entry(&match->history, i);
        const BvRules *rules = entry->play->position->rules;
        for (guint k = 0; k < entry->events->len; k++) {
            const BvEvent *event = &g_array_index(entry->events, BvEvent, k);
            const BvLogLine line = {rules, event, 0, bv_event_kind(rules, event)->tone};
            if (bv_event_is_seen_by(event, viewer))
                g_array_append_val(lines, line);
        }
        const BvLogLine note = {rules, NULL, entry->take_backs, BV_TONE_CORRECTION};
        if (entry->take_backs > 0)
            g_array_append_val(lines, note);
    }
    return lines;
}

char *bv_log_line_text(const BvLogLine *line)
{
    if (line->event != NULL)
        return bv_event_tell(line->rules, line->event);
    if (line->take_backs == 1)
        return g_strdup(_("Play was taken back to here, past a roll or a reveal."));
    return g_strdup_printf(
        ngettext("Play was taken back to here %d time, past a roll or a reveal.",
                 "Play was taken back to here %d times, past a roll or a reveal.",
                 (gulong)line->take_backs),
        line->take_backs);
}
