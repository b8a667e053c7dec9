/* What the rules say of units, figures and the score, wherever the game is played. */
#pragma once

#include "games/floor/floor.h"

int bv_floor_team_size(const BvRules *rules);
/* The team that a unit began with. */
int bv_floor_home(const BvRules *rules, int unit);
BvFloorArm bv_floor_arm(const BvRules *rules, int unit);
int bv_floor_full_strength(const BvRules *rules, int unit);
gboolean bv_floor_is_regiment(const BvRules *rules, int piece);

int bv_floor_side(const BvPosition *position, int piece);
/* A general, a cannon, or a regiment with troops. */
gboolean bv_floor_is_present(const BvPosition *position, int piece);
/* A bit for each figure, with those that have just fallen; and for those alone. */
int bv_floor_figures(const BvPosition *position, int piece);
int bv_floor_fallen(const BvPosition *position, int piece);
void bv_floor_set_fallen(BvPosition *position, int piece, int figures);
int bv_floor_troops(const BvPosition *position, int side);

static inline int bv_floor_rows(int troops)
{
    return (troops + BV_FLOOR_RANK - 1) / BV_FLOOR_RANK;
}

/* P4, P6: how far it moves, and charges. */
int bv_floor_reach(const BvRules *rules, int unit);
/* P5: its balls now, and with so many troops. */
int bv_floor_balls(const BvPosition *position, int unit);
int bv_floor_balls_for(const BvRules *rules, int unit, int troops);
/* P7: its dice with so many troops, and what it adds to each against that foe. */
int bv_floor_dice(const BvRules *rules, int unit, int troops);
int bv_floor_bonus(const BvPosition *position, int roller, int against);

/* The chance of each total of so many dice. */
#define BV_FLOOR_MOST_DICE (BV_FLOOR_MOST_TROOPS / BV_FLOOR_RANK)
typedef struct {
    double of[BV_FLOOR_MOST_DICE + 1][6 * BV_FLOOR_MOST_DICE + 1];
} BvFloorTotals;
BvFloorTotals bv_floor_totals(void);
/* The chance that it rolls the higher total against that foe, charging it if they are apart. */
double bv_floor_odds(const BvPosition *position, int unit, int foe);
/* A bit for each unit that it is fighting. */
guint bv_floor_foes(const BvPosition *position, int unit);
/* P8: the most that a regiment can spare for that cannon. */
int bv_floor_spare_crew(const BvPosition *position, int unit, int cannon);
/* It has troops and no marker. */
gboolean bv_floor_is_fresh(const BvPosition *position, int unit);
gboolean bv_floor_has_fresh(const BvPosition *position, int side);

int bv_floor_deed_points(BvFloorDeed deed);
int bv_floor_points(const BvPosition *position, int side);
/* The team with the higher score, or BV_NONE. */
int bv_floor_leader(const BvPosition *position);
