/* A miniatures battle in words, for the window, the command line and paper. */
#pragma once

#include "games/miniatures/units.h"

/* Its own name, or else its type's. */
const char *bv_mini_unit_name(const BvRules *rules, int unit);
/* With its number: "12 Grenadiers". */
char *bv_mini_unit_label(const BvRules *rules, int unit);
/* Its grade, size and figures: "superior, small, 16 figures". */
char *bv_mini_unit_details(const BvRules *rules, int unit);
/* Its traits in words; empty if it has none. */
char *bv_mini_type_notes(const BvMiniType *type);
int bv_mini_unit_colour(const BvRules *rules, int unit);
/* That of his first unit; an army general has that of his army's first. */
int bv_mini_general_colour(const BvRules *rules, int general);
/* Its formation, hits, command and marks. */
char *bv_mini_unit_state(const BvPosition *view, int unit);

char *bv_mini_general_name(const BvRules *rules, int general);
/* "[A] Name", or an army general's name. */
char *bv_mini_general_label(const BvRules *rules, int general);
/* V1: "[A] Name (3)". A rating of 0 is left out. */
char *bv_mini_general_heading(const BvRules *rules, int general, int rating);

/* "Hill 2", or "Valmy mill (hill 2)"; the index counts from 0. */
char *bv_mini_hill_label(const BvRules *rules, int hill);

/* The hour at which a turn begins, as "14:30". */
char *bv_mini_clock_text(const BvRules *rules, int turn);
/* "Turn 3 of 12, 13:00". */
char *bv_mini_turn_text(const BvPosition *view);
/* A number of halves, as "12½". */
char *bv_mini_halves_text(int halves);
/* A side's losses against its break point, and its hills. */
char *bv_mini_side_text(const BvPosition *view, int side);
/* How to win, in a sentence or two. */
char *bv_mini_victory_text(const BvPosition *view);
/* Who won and why, once it is over. */
char *bv_mini_verdict(const BvPosition *view);
/* One line, for a list of games. */
char *bv_mini_standing_text(const BvPosition *view);

/* Says which numbers are ours, in a few sentences. */
const char *bv_mini_house_notice(void);
