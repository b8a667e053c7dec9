/* The floor game (P1-P10): toy soldiers and rubber balls, on screen or on a real floor. Lengths are
 * in thousandths of a baton, x east and y north. The first team, the polar bears, has the south
 * edge. On a real floor the poses stay as they were dealt, and no rule reads them. */
#pragma once

#include "engine/game.h"
#include "kit/measure.h"

#define BV_BATON 1000
#define BV_FLOOR_LONGEST (14 * BV_BATON)
#define BV_FLOOR_RANK 4 /* figures in a row */
#define BV_FLOOR_CREW 4
#define BV_FLOOR_MOST_TROOPS 24
#define BV_FLOOR_MOST_UNITS 16
#define BV_FLOOR_MOST_FURNITURE 10
#define BV_FLOOR_MOST_PLAYERS 8 /* in a team */
#define BV_FLOOR_MOST_POINTS 99

/* A piece is a unit, or this plus a side for that side's general. */
#define BV_FLOOR_GENERAL BV_FLOOR_MOST_UNITS
#define BV_FLOOR_N_PIECES (BV_FLOOR_GENERAL + 2)

/* A unit's figures, from the last to fall in a fight. A general is the figure BV_FLOOR_TROOPER. */
enum { BV_FLOOR_BEARER, BV_FLOOR_OFFICER, BV_FLOOR_TROOPER };
#define BV_FLOOR_N_FIGURES (BV_FLOOR_TROOPER + BV_FLOOR_MOST_TROOPS)
#define BV_FIGURE_BIT(figure) (1 << (figure))

typedef enum { BV_FLOOR_INFANTRY, BV_FLOOR_CAVALRY, BV_FLOOR_BATTERY, BV_FLOOR_N_ARMS } BvFloorArm;

typedef enum {
    BV_FLOOR_SOFA,
    BV_FLOOR_ARMCHAIR,
    BV_FLOOR_TABLE,
    BV_FLOOR_TOY_BOX,
    BV_FLOOR_BOOKS,
    BV_FLOOR_N_FURNISHINGS,
} BvFloorFurnishing;

/* P10: what scores. */
typedef enum {
    BV_FLOOR_DESTROYED,
    BV_FLOOR_OFFICER_KILLED,
    BV_FLOOR_FLAG_TAKEN,
    BV_FLOOR_GENERAL_SHOT,
    BV_FLOOR_GENERAL_CAPTURED,
    BV_FLOOR_N_DEEDS,
} BvFloorDeed;

typedef enum {
    BV_FLOOR_BY_SHOT,
    BV_FLOOR_BY_CAPTURE,
    BV_FLOOR_BY_NO_TROOPS,
    BV_FLOOR_BY_AGREEMENT,
    BV_FLOOR_BY_ROUNDS,
} BvFloorEnding;

/* Furniture that is there to begin with, placed by percentages so that it suits any floor. */
typedef struct {
    gint8 kind;
    gint8 east;
    gint8 north;
    gint16 facing;
} BvFloorFixture;

typedef struct {
    const char *general;
} BvFloorTeamRules;

/* Options may change after preparing, so nothing is derived from these ahead of time. */
typedef struct {
    BvRules base;
    gint8 on_floor;
    gint8 units[BV_FLOOR_N_ARMS]; /* of each team */
    gint8 width;                  /* in batons */
    gint8 depth;
    const char *players[2]; /* names with commas between, or NULL */
    gint8 infantry_troops;
    gint8 cavalry_troops;
    gint8 rounds;
    gint16 baton_mm; /* on paper */
    BvFloorTeamRules teams[2];
    int n_fixtures;
    BvFloorFixture fixtures[BV_FLOOR_MOST_FURNITURE];
} BvFloorRules;

typedef struct {
    gint8 side; /* a cannon is its last crew's */
    gint8 player;
    gint8 troops; /* with the officer and the flag bearer */
    gint8 officer;
    gint8 flag;
    gint8 marked;
    gint8 counted; /* as destroyed, which a battery is only once (P8) */
    gint8 charged; /* the unit that it charged and still fights, or BV_NONE */
    gint32 fallen; /* figures that lie where they fell until the last ball is thrown */
    BvPose pose;   /* the middle of its front */
} BvFloorUnit;

typedef struct {
    BvPose pose; /* the general's middle */
    gint8 general_down;
    gint8 deeds[BV_FLOOR_N_DEEDS];
    gint16 extra; /* points from the umpire */
} BvFloorTeam;

typedef struct {
    gint8 kind;
    BvPose pose; /* its middle */
} BvFloorFurniture;

typedef struct {
    BvSteps steps;
    gint8 round;  /* 0 while setting up */
    gint8 active; /* the unit whose turn has begun, or BV_NONE */
    gint8 moved;
    gint8 foe;    /* of the fight being rolled, or BV_NONE */
    gint8 total;  /* that the active unit rolled in it */
    gint8 ending; /* BvFloorEnding, or BV_NONE */
    gint16 aim_x; /* of the ball in the air */
    gint16 aim_y;
    gint16 turns;
    BvFloorTeam teams[2];
    int n_units;
    BvFloorUnit units[BV_FLOOR_MOST_UNITS];
    int n_furniture;
    BvFloorFurniture furniture[BV_FLOOR_MOST_FURNITURE];
} BvFloor;

typedef enum {
    BV_FLOOR_AT_SET_UP,
    BV_FLOOR_AT_FIRST,
    BV_FLOOR_AT_TURN,
    BV_FLOOR_AT_THROW, /* these three count the balls in hand */
    BV_FLOOR_AT_FLIGHT,
    BV_FLOOR_AT_FALLEN,
    BV_FLOOR_AT_ATTACK,
    BV_FLOOR_AT_DEFENCE,
    BV_FLOOR_AT_STOP,
    BV_FLOOR_AT_OVER,
    BV_FLOOR_N_STEPS,
} BvFloorStep;

typedef enum {
    BV_FLOOR_DO_READY,
    BV_FLOOR_DO_PLACE,   /* piece, x, y, facing */
    BV_FLOOR_DO_FURNISH, /* kind, x, y, facing */
    BV_FLOOR_DO_SHIFT,   /* furniture from 1, x, y, facing */
    BV_FLOOR_DO_REMOVE,  /* furniture from 1 */
    BV_FLOOR_DO_GIVE,    /* unit, player from 1 */
    BV_FLOOR_DO_MOVE,    /* unit, x, y, facing */
    BV_FLOOR_DO_MOVED,   /* unit, on a real floor */
    BV_FLOOR_DO_SHOOT,   /* unit */
    BV_FLOOR_DO_CHARGE,  /* unit, piece */
    BV_FLOOR_DO_FIGHT,   /* unit, unit */
    BV_FLOOR_DO_CREW,    /* unit, cannon, troops */
    BV_FLOOR_DO_DONE,    /* a unit, unless its turn has begun */
    BV_FLOOR_DO_THROW,   /* x, y */
    BV_FLOOR_DO_TOPPLE,  /* piece, figures */
    BV_FLOOR_DO_STAND,   /* piece, figures */
    BV_FLOOR_DO_STOP,
    BV_FLOOR_DO_PLAY_ON,
    BV_FLOOR_DO_ROLL,
    BV_FLOOR_DO_BOUNCE,
    BV_FLOOR_FIX_TROOPS, /* unit, troops */
    BV_FLOOR_FIX_MARKED, /* unit, yes or no */
    BV_FLOOR_FIX_POINTS, /* side, points */
    BV_FLOOR_N_VERBS,
} BvFloorVerb;

extern const BvGame bv_floor_game;
extern const BvField bv_floor_fields[];

extern const BvWords bv_baton_words;
extern const BvWords bv_floor_arm_words;
extern const BvWords bv_floor_unit_words;
extern const BvWords bv_floor_unit_or_none_words;
extern const BvWords bv_floor_piece_words;
extern const BvWords bv_floor_figure_words;
extern const BvWords bv_floor_furnishing_words;
extern const BvWords bv_floor_deed_words;
extern const BvWords bv_floor_ending_words;

static inline const BvFloorRules *bv_floor_rules(const BvRules *rules)
{
    return (const BvFloorRules *)rules;
}

static inline BvFloor *bv_floor(const BvPosition *position)
{
    return position->state;
}

static inline BvFloorUnit *bv_floor_unit(const BvPosition *position, int unit)
{
    return &bv_floor(position)->units[unit];
}

static inline BvFloorStep bv_floor_step(const BvPosition *position)
{
    return (BvFloorStep)bv_step(position)->kind;
}

static inline gboolean bv_floor_is_real(const BvPosition *position)
{
    return bv_floor_rules(position->rules)->on_floor;
}

static inline gboolean bv_floor_is_general(int piece)
{
    return piece >= BV_FLOOR_GENERAL;
}

static inline BvXY bv_floor_size(const BvRules *rules)
{
    return (BvXY){bv_floor_rules(rules)->width * BV_BATON, bv_floor_rules(rules)->depth * BV_BATON};
}
