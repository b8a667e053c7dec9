/* What a turn's card can activate (S1, S3.3), and what the scenarios add to that. */
#pragma once

#include "games/skirmish/board.h"

#define BV_SK_FOOT (1U << BV_ARM_INFANTRY)

int bv_activations_left(const BvSkirmishTurn *turn);
/* Whether one more stack with these arms can be activated. No die is given to a stack until it must
 * be, so the order of naming never matters. */
gboolean bv_activations_allow(const BvSkirmishTurn *turn, guint arms);
BvVerdict bv_activations_judge(const BvSkirmishTurn *turn, guint arms, GString *why);
/* The activations of one arm, or of BV_SK_ANY, that are left if each arm's own go first. */
int bv_activations_of(const BvSkirmishTurn *turn, int arm);

/* The blocks of the turn's side that can be named in a hex; on the attacker's first turn at the
 * bridge, those that wait behind it. */
BvBlocks bv_skirmish_ready_in(const BvPosition *position, int hex);
/* The hexes where some stack can be activated now. */
BvHexes bv_skirmish_ready(const BvPosition *position);

/* The hexes by which a side enters, wherever the blocks stand. */
BvHexes bv_skirmish_gates(const BvPosition *position, int side);
/* The blocks off the board that could enter this turn. */
BvBlocks bv_skirmish_entrants(const BvPosition *position, int side);
/* Where that stack of the turn's side can enter now. */
BvHexes bv_skirmish_entries(const BvPosition *position, BvBlocks stack);
BvVerdict bv_skirmish_judge_entry(const BvPosition *position, BvBlocks stack, int hex,
                                  GString *why);
/* S12: one of 8, for a hex of a long edge. */
int bv_skirmish_zone(int hex);

/* S13: the hexes that can be woken now, by a figure of this size. */
BvHexes bv_skirmish_sleepers(const BvPosition *position, int figure);
/* S13: the blocks that could lay charges now. */
BvBlocks bv_skirmish_sappers(const BvPosition *position);
BvVerdict bv_skirmish_judge_charges(const BvPosition *position, GString *why);
BvVerdict bv_skirmish_judge_reinforcing(const BvPosition *position, GString *why);
