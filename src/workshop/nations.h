/* Edits to the nations and troop types of a draft. None commits. */
#pragma once

#include "kit/theatre.h"

/* A copy of a type, for the same nation. Gives the new one, or BV_NONE if there is no room. */
int bv_troops_add_type(BvTheatre *theatre, int model);

/* A nation with infantry, cavalry, foot and horse guns and a leader, valued as the first of each
 * that there are. BV_NONE if there is no room for them all. */
int bv_troops_add_nation(BvTheatre *theatre);
/* After a nation is renamed: the types whose names begin with its old name follow. */
void bv_troops_follow_nation(BvTheatre *theatre, const BvTheatre *standard, int nation,
                             const char *old_name);

/* Whether nothing but its own types refers to the nation, and nothing to them. A file cannot take
 * away what the standard data has. */
gboolean bv_troops_can_remove_nation(const BvTheatre *theatre, const BvTheatre *standard,
                                     int nation);
void bv_troops_remove_nation(BvTheatre *theatre, int nation);
