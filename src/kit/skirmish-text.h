/* A skirmish's terms in words, the same on screen and on paper. */
#pragma once

#include "kit/theatre.h"

/* "Escort", "Garrison" and so on; NULL where the sides are alike. */
const char *bv_skirmish_role_text(const BvBriefing *briefing, int side);

/* What a side counts at the end, as a form asks for it; NULL if it counts nothing. */
const char *bv_skirmish_count_text(const BvBriefing *briefing, int side);

/* "4 + 2d6 infantry, 1 gun": before they are rolled. */
char *bv_force_text(const BvForce *force);
char *bv_skirmish_forces_text(const BvTheatre *theatre, const BvBriefing *briefing, int side);

/* Which edge of the map is whose, in a sentence. */
char *bv_skirmish_edges_text(const BvRules *rules, const BvBriefing *briefing);

/* A scenario's ground, and where its forces begin; a line is a paragraph. */
char *bv_skirmish_site_text(const BvTheatre *theatre, BvScenarioId id);

/* Each gives a list of short paragraphs. */
GStrv bv_skirmish_set_up_text(const BvTheatre *theatre, const BvBriefing *briefing);
GStrv bv_skirmish_stakes_text(const BvTheatre *theatre, const BvBriefing *briefing);
