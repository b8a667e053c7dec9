/* What follows from a unit's state, and an army's (M1, M2.5, V7). */
#pragma once

#include "games/miniatures/miniatures.h"

/* Its row of M1.2 in that formation. */
const BvRowNumbers *bv_mini_row(const BvPosition *position, int unit, BvMiniFormation formation);
int bv_mini_fire_dice(const BvPosition *position, int unit);
/* One move in that formation. */
int bv_mini_rate(const BvPosition *position, int unit, BvMiniFormation formation);

/* M1.6. */
BvRect bv_mini_footprint_in(const BvPosition *position, int unit, const BvMiniStance *stance);
BvRect bv_mini_footprint(const BvPosition *position, int unit);
/* Its stance after changing to that formation where it stands. */
BvMiniStance bv_mini_reformed(const BvPosition *position, int unit, BvMiniFormation formation);
/* The least and the greatest frontage of a skirmish battalion or a grande bande. */
void bv_mini_frontages(const BvPosition *position, int unit, int *least, int *most);

gboolean bv_mini_is_weakened(const BvPosition *position, int unit);
gboolean bv_mini_is_formed(const BvPosition *position, int unit);
gboolean bv_mini_is_column(const BvPosition *position, int unit);
/* It has no general of its own. */
gboolean bv_mini_is_independent(const BvPosition *position, int unit);
/* In close combat, as attacker or defender. */
gboolean bv_mini_is_engaged(const BvPosition *position, int unit);
/* The units that have this role against it. */
BvSet bv_mini_against(const BvPosition *position, int unit, BvMiniRole role);
/* Every unit in the same close combat, itself included. */
BvSet bv_mini_combat_of(const BvPosition *position, int unit);
/* The enemy that it throws at in close combat, or BV_NONE. */
int bv_mini_opponent(const BvPosition *position, int unit);
/* A general who is attached to it, or BV_NONE. */
int bv_mini_general_with(const BvPosition *position, int unit);
/* M2.2.1: the least roll that passes its command test. */
int bv_mini_test_number(const BvPosition *position, int unit);

/* M2.2.1: whether its general is too far off to command it. */
gboolean bv_mini_is_stray(const BvPosition *position, int unit);
/* Whether it could shed a hit, given a general or no enemy near. */
gboolean bv_mini_can_rally(const BvPosition *position, int unit);
/* Whether its close combat is still to be fought this turn (M2.4). */
gboolean bv_mini_awaits_combat(const BvPosition *position, int unit);
/* A side's units on the table, and those under one general. */
BvSet bv_mini_units_of(const BvPosition *position, int side);
BvSet bv_mini_units_under(const BvPosition *position, int general);

/* The gap to the nearest enemy unit, or G_MAXDOUBLE. */
double bv_mini_enemy_gap(const BvPosition *position, int side, const BvRect *rect);

typedef struct {
    int units; /* those yet to come too */
    int routed;
    int weakened;
    int halves;      /* lost: two for a rout, and one for a weakened unit */
    int break_point; /* in halves */
    int hills;
} BvMiniStrength;

BvMiniStrength bv_mini_strength(const BvPosition *position, int side);
int bv_mini_hills_to_win(const BvPosition *position);

/* The same battle on the same table, as it was laid out before anyone moved. */
BvPosition *bv_mini_set_up(const BvPosition *position);
