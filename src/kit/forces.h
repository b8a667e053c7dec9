/* Rolling a skirmish's forces, and its closing dice: the same on screen and for a real table. */
#pragma once

#include "kit/theatre.h"

/* The force at this place among both sides', side A's first; NULL after the last. */
const BvForce *bv_force_at(const BvRules *rules, int index, int *side);
char *bv_force_prompt(const BvRules *rules, const BvForce *force, int side);
/* `kind` is the game's "force" event, and its "force-rolled" comes next. */
BvEvent bv_force_event(int kind, const BvForce *force, int side, int count, const BvAction *roll);
void bv_force_tell(const BvRules *rules, const BvEvent *event, GString *out);

char *bv_closing_prompt(const BvRules *rules);
/* Puts the dice in the tally. `kind` is the game's "forage-roll", and "bridge-roll" comes next. */
BvEvent bv_closing_roll(int kind, const BvRules *rules, const BvAction *roll, BvTally *tally);
void bv_count_tell(const BvRules *rules, const BvEvent *event, GString *out);

/* Five rows of a game's table of events, in this order. */
/* clang-format off */
#define BV_SKIRMISH_EVENTS \
    {"force", {{&bv_side_words, &bv_block_words, &bv_number_words}}, .tell = bv_force_tell}, \
    {"force-rolled", {{&bv_side_words, &bv_block_words, &bv_number_words, &bv_number_words, \
                       &bv_yes_no_words, &bv_face_words}, TRUE}, .tell = bv_force_tell}, \
    {"counted", {{&bv_side_words, &bv_number_words}}, .tell = bv_count_tell}, \
    {"forage-roll", {{&bv_side_words, &bv_face_words, &bv_side_words, &bv_face_words, &bv_side_words}}, \
     N_("{0} rolled {1} and {2} rolled {3}, with 1 added (to 6 at most) for {4}.")}, \
    {"bridge-roll", {{&bv_face_words, &bv_number_words}}, \
     N_("The die showed {0}, where {1} or less was a draw.")}
/* clang-format on */
