/* The story of a match, as one viewer may know it. */
#pragma once

#include "match/match.h"

/* It points into the match, and lasts until the match next changes. */
typedef struct {
    const BvRules *rules;
    const BvEvent *event; /* NULL for a take-back */
    int take_backs;
    BvTone tone;
} BvLogLine;

/* An array of BvLogLine, from this entry of the history on. */
GArray *bv_log_lines(const BvMatch *match, int viewer, guint first_entry);

char *bv_log_line_text(const BvLogLine *line);
