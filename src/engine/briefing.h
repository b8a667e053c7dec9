/* What a campaign tells a fight, and what it hears back. Neither says how the fight is played. */
#pragma once

#include "base/fields.h"

#define BV_MAX_SIDE_UNITS 64
#define BV_MAX_SIDE_LEADERS 16
#define BV_MAX_UNITS (2 * (BV_MAX_SIDE_UNITS + BV_MAX_SIDE_LEADERS))
#define BV_MAX_STRENGTH 12

typedef enum { BV_FIGHT_STANDARD, BV_FIGHT_MEETING, BV_FIGHT_SKIRMISH } BvFightKind;
typedef enum { BV_EDITION_BLOCKS, BV_EDITION_FIGURES, BV_N_EDITIONS } BvEdition;
typedef enum { BV_ORIGIN_POOL, BV_ORIGIN_EVENT, BV_ORIGIN_ALLY, BV_ORIGIN_ARTILLERY } BvOrigin;
typedef enum { BV_RIVER_NO, BV_RIVER_YES, BV_RIVER_ONE_IN_SIX } BvRiver;
typedef enum { BV_AMOUNT_NONE, BV_AMOUNT_STANDARD, BV_AMOUNT_MORE } BvAmount;

/* The ways to settle a fight. */
typedef enum {
    BV_WAY_TABLE,
    BV_WAY_SCREEN,
    BV_WAY_COMPUTER,
    BV_WAY_MINIATURES,       /* the measured game, on screen */
    BV_WAY_MINIATURES_TABLE, /* the same, umpired beside a real table */
    BV_N_WAYS,
} BvWay;

/* A unit or a leader. Its short number is its place in the briefing, from 1. */
typedef struct {
    gint8 side;
    gint8 troop;
    gint8 strength;
    gint8 origin; /* BvOrigin */
    gint16 name;
} BvUnit;

/* C6.2; each is a BvAmount. */
typedef struct {
    gint8 hills;
    gint8 woods;
    gint8 towns;
    gint8 marsh;
} BvTerrainMix;

/* Sets of hexes, to which kit/saved-map.h gives their meaning. */
typedef struct {
    BvSet layers[16];
} BvSavedMap;

typedef struct {
    gint8 couriers; /* lost: each lowers the hand limit (C5.4) */
    gint8 shifts;   /* of an objective (C6.5) */
} BvBriefingSide;

typedef struct {
    gint8 kind;     /* BvFightKind */
    gint8 scenario; /* of a skirmish */
    gint8 attacker; /* BV_NONE where neither attacks */
    gint8 sets_up_first;
    gint8 chooses_baseline;
    gint8 river; /* BvRiver */
    gint16 terrain_least;
    gint16 terrain_most;
    BvTerrainMix mix;
    gint16 length; /* in cards */
    BvBriefingSide sides[2];
    int n_units;
    BvUnit units[BV_MAX_UNITS];
    int n_maps; /* with none, the fight draws its own */
    BvSavedMap maps[1];
} BvBriefing;

typedef enum {
    BV_ENDING_CARDS, /* the cards ran out */
    BV_ENDING_ROUT,
    BV_ENDING_NAMED, /* under other rules */
} BvEnding;

typedef enum { BV_PURSUIT_NONE, BV_PURSUIT_ROLL, BV_PURSUIT_COUNTED } BvPursuit;

typedef struct {
    gint8 lost;
    gint8 left;
    gint8 in_reserve; /* it never came onto the board */
} BvFate;

typedef struct {
    gint8 captured;   /* objectives, in a battle */
    gint8 keeps_card; /* after a skirmish (C4.4) */
    gint16 plunder;   /* supply taken from the enemy, as far as it has any */
    gint16 supply;    /* then gained, or lost if negative */
} BvOutcomeSide;

typedef struct {
    gint8 winner;  /* BV_NONE for a draw */
    gint8 ending;  /* BvEnding */
    gint8 pursuit; /* BvPursuit */
    gint8 scale;   /* BvEdition: what the fates count */
    BvOutcomeSide sides[2];
    BvFate fates[BV_MAX_UNITS];
} BvOutcome;
