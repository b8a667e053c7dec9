/* Sets of blocks: what they hold, and how actions and events name them. An action lists a stack's
 * types, where "gun" is a manned gun with its crew. */
#pragma once

#include "games/skirmish/state.h"

#define BV_MAX_CHOICES 96

/* The set of its first block, or none. */
static inline BvBlocks bv_blocks_first(BvBlocks blocks)
{
    return blocks & -blocks;
}

BvBlocks bv_stack_of_kind(const BvSkirmish *skirmish, BvBlocks stack, BvBlockKind kind);
BvBlocks bv_stack_marked(const BvSkirmish *skirmish, BvBlocks stack, int marks);
/* Its infantry, crews too, and its cavalry. */
BvBlocks bv_stack_troops(const BvSkirmish *skirmish, BvBlocks stack);
BvBlocks bv_stack_cavalry(const BvSkirmish *skirmish, BvBlocks stack);
int bv_stack_load(const BvSkirmish *skirmish, BvBlocks stack);
/* A bit for each kind whose row of S2 it reads; a crew reads its gun's. */
guint bv_stack_kinds(const BvSkirmish *skirmish, BvBlocks stack);
/* A bit for each BvArm whose symbol could activate it (S1.2). */
guint bv_stack_arms(const BvSkirmish *skirmish, BvBlocks stack);

/* The blocks of the pool that an action names from its argument `first` on: all of it if it names
 * none, and 0 if they are not there. A mark may be left unsaid. */
BvBlocks bv_stack_named(const BvSkirmish *skirmish, BvBlocks pool, const BvAction *action,
                        int first);
/* The action, with the stack's names added. */
BvAction bv_stack_action(const BvSkirmish *skirmish, BvAction action, BvBlocks stack);
/* The different stacks that the pool can make and a hex can hold, large ones first. */
int bv_stack_choices(const BvSkirmish *skirmish, BvBlocks pool, BvBlocks choices[BV_MAX_CHOICES]);

/* How many of each kind a stack has, as one integer for an event. A crew is part of its gun. In
 * words it is such as 2-infantry+1-leader. */
typedef int BvRoster;

extern const BvWords bv_roster_words;

BvRoster bv_stack_roster(const BvSkirmish *skirmish, BvBlocks stack);

static inline int bv_roster_count(BvRoster roster, BvBlockKind kind)
{
    return roster >> 4 * kind & 15;
}

/* "2 infantry, 1 infantry (elite), 1 gun with its crew". */
char *bv_stack_text(const BvSkirmish *skirmish, BvBlocks stack);
