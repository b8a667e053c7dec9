/* The parts in the middle of the umpire's screen. Each is made once, and shown anew in place. */
#pragma once

#include "app/play/stage.h"
#include "games/miniatures/miniatures.h"

/* The turn and the clock, the five phases, and the present one's steps. */
GtkWidget *bv_sequence_new(void);
void bv_sequence_show(GtkWidget *sequence, const BvPosition *view);

/* What to do on the table now, in a line. */
char *bv_reminder_text(const BvPosition *view);
/* What to type, for the empty line to show. */
char *bv_example_text(const BvPosition *view);

/* The end of the log, with the last rolls and what has just happened in large type. */
GtkWidget *bv_story_new(void);
void bv_story_show(GtkWidget *story, BvSession *session);
/* The battle's whole log, as it is now. */
GtkWidget *bv_whole_log_new(BvSession *session);

/* The ground, and the armies as they are first drawn up. */
GtkWidget *bv_set_up_map_new(const BvPosition *view);

/* A button for each hill, which hands it on. */
GtkWidget *bv_hills_new(BvSession *session);
void bv_hills_show(GtkWidget *hills, const BvPosition *view);

/* Who won and why; in a campaign, also what that costs. */
GtkWidget *bv_ending_new(BvSession *session);
