/* From a roster to a campaign's armies. */
#pragma once

#include "roster/roster.h"

/* The nations and troop types that bv_roster_open() describes, in rule data of their own. */
BvRules *bv_roster_gather_types(const BvRules *campaign);

/* The campaign's side that the roster's first side is most like. */
int bv_roster_match_sides(const BvRosterFile *roster, const BvRules *campaign);

/* The nation that gives one of the roster's sides its colour and its guns, among its `types`. */
int bv_roster_nation(const BvRosterFile *roster, int side);

/* Each of the roster's sides replaces the name and the chits of one army, and brings any nation
 * that the campaign lacks. The campaign has two sides, and must be prepared afterwards. It fails,
 * with the chits as they were, only if there is no room for a nation. */
gboolean bv_roster_apply(const BvRosterFile *roster, BvRules *campaign, GError **error);

/* A new campaign of one area, with the standard rules, not yet prepared. An army that the roster
 * does not give is empty. */
BvRules *bv_roster_make_campaign(const BvRosterFile *roster);

/* What is amiss in the armies, though they can be played; empty if nothing is. */
char *bv_roster_cautions(const BvRosterFile *roster);
