/* A battle's terms in words, the same on screen and on paper. */
#pragma once

#include "kit/theatre.h"

/* The paragraphs of the set-up. */
enum {
    BV_SET_UP_TERRAIN,
    BV_SET_UP_BASELINES,
    BV_SET_UP_OBJECTIVES,
    BV_SET_UP_ARMIES,
    BV_SET_UP_FIRST,
    BV_N_SET_UP_PARTS,
};

/* Each gives a list of short paragraphs. */
GStrv bv_battle_set_up_text(const BvTheatre *theatre, const BvBriefing *briefing);
GStrv bv_battle_victory_text(const BvTheatre *theatre, const BvBriefing *briefing);

/* What the side must do to win. */
char *bv_battle_side_aim_text(const BvBriefing *briefing, int side);

/* "2½", with the bonus if the side has it. */
char *bv_battle_scouting_text(const BvTheatre *theatre, const BvBriefing *briefing, int side);

/* "Soult" for a named leader; "Lasalle's brigade (French light cavalry)" for a named unit. */
char *bv_unit_name(const BvTheatre *theatre, const BvUnit *unit);

/* Marks a unit that does not come from the pool; NULL for one that does. */
const char *bv_unit_origin_text(const BvUnit *unit);
