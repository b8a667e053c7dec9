/* A chit (C1.2) as one integer, so that it can be an action's argument. Equal chits are
 * interchangeable. In words it is TROOP:SP:NAME, without the SP for a leader. */
#pragma once

#include "kit/theatre.h"

typedef gint32 BvChit;

/* A leader has 0 SP. */
static inline BvChit bv_chit(int troop, int sp, int name)
{
    return troop | sp << 8 | (name + 1) << 11;
}

static inline int bv_chit_troop(BvChit chit)
{
    return chit & 0xff;
}

static inline int bv_chit_sp(BvChit chit)
{
    return chit >> 8 & 7;
}

static inline int bv_chit_name(BvChit chit)
{
    return (chit >> 11) - 1;
}

static inline gboolean bv_chit_is_leader(BvChit chit)
{
    return bv_chit_sp(chit) == 0;
}

static inline gboolean bv_sp_is_chit_size(int sp)
{
    return sp == 1 || sp == 2 || sp == 4;
}

extern const BvWords bv_chit_words;
extern const BvWords bv_chit_or_none_words;

BvArm bv_chit_arm(const BvRules *rules, BvChit chit);
int bv_chit_points(const BvRules *rules, BvChit chit);
char *bv_chit_label(const BvRules *rules, BvChit chit);

/* The order in which chits are shown: by arm, then type, large before small. */
int bv_chit_compare(const BvRules *rules, BvChit a, BvChit b);
