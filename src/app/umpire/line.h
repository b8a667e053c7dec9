/* The entry line, which always has the focus, and under it what the line would do and the keys that
 * can come next. A click on a unit or a key only types it, so pointer and keyboard can be mixed. */
#pragma once

#include "app/play/stage.h"
#include "engine/game.h"

/* Tells which units the line names, and which it could name next. */
typedef void (*BvLineLights)(BvSet named, BvSet invited, void *data);

GtkWidget *bv_entry_line_new(BvSession *session, BvLineLights lights, void *data);
/* For a new position. It takes the focus, and keeps what was typed unless the step has changed. */
void bv_entry_line_show(GtkWidget *line);

/* Types the unit's number, or takes it out again. */
void bv_entry_line_name_unit(GtkWidget *line, int unit);
void bv_entry_line_name_general(GtkWidget *line, int general);
/* Replaces the line by that key, and enters it. */
void bv_entry_line_pass(GtkWidget *line);
