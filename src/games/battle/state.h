/* The state of a hex battle. A piece is its index here, and its short number is one more. */
#pragma once

#include "games/battle/rules.h"
#include "kit/throw.h"

typedef enum {
    BV_MARK_SQUARE = 1 << 0,
    BV_MARK_FACE_DOWN = 1 << 1,
    BV_MARK_ORDERED = 1 << 2,
    BV_MARK_CHOSEN = 1 << 3, /* by Cold Steel or Rally, or for a mass move */
} BvMark;

typedef struct {
    BvUnit unit; /* as it came to the battle */
    gint8 where;
    gint8 strength;
    gint8 lost;
    gint8 marks; /* BvMark */
} BvPiece;

typedef struct {
    gint8 of[BV_N_BATTLE_CARDS]; /* copies */
} BvPile;

typedef struct {
    BvHexes objectives; /* its own, still standing */
    BvPile hand;
    gint8 held;       /* cards in hand, which the enemy can count */
    gint8 base_hand;  /* the hand limit before leaders */
    gint8 last_card;  /* as it took effect, for a Counter-Attack */
    gint8 scouting;   /* its next draw is of two cards (B2.5) */
    gint8 scouted[2]; /* those two, which are in the hand until it keeps one */
    gint8 captured;   /* of the enemy's objectives */
    gint8 routed;
    gint32 dice;     /* rolled in combat */
    gint32 hits;     /* that they scored */
    gint32 expected; /* hits, in thousandths */
} BvBattleSide;

#define BV_ANY_ARM BV_ARM_LEADER /* indexes the orders that Élan or Rally gives to any arm */

typedef struct {
    gint16 number;
    gint8 side;
    gint8 card;      /* in effect; BV_NONE for one unit with no benefit (B2.6) */
    gint8 orders[4]; /* left: by section, by arm, or all in the first */
    gint8 shared[2]; /* given on the two section lines, and not yet charged to either section */
    gint8 sections;  /* a bit for each that a Force March may still be in */
    gint8 given;
} BvTurn;

/* One piece's order, from its first step to its last melee. */
typedef struct {
    gint16 piece;
    gint8 hex;
    gint8 began;
    gint8 left;     /* the hex it last left, or BV_NONE if it has not moved */
    gint8 mobile;   /* it may still move */
    gint8 halted;   /* it may not advance (B4, B7.4) */
    gint8 advanced; /* cavalry, which may now fight a bonus melee */
} BvOrder;

typedef enum {
    BV_STAND,
    BV_STRIKE_FIRST,
    BV_FORM_SQUARE,
    BV_RETIRE,
    BV_COUNTER_CHARGE,
    BV_N_REACTIONS,
} BvReaction;

/* One party to a combat: the blow that it takes, and what comes of it. */
typedef struct {
    gint16 piece;
    gint8 hex;     /* where the combat found it */
    BvThrow blow;  /* aimed at it */
    BvFaces faces; /* of that blow */
    gint8 pending; /* dice still to roll */
    gint8 flags;   /* still to obey */
    gint8 wounded; /* it lost strength, so its leader is at risk */
    gint8 checked; /* he has been rolled for */
} BvParty;

enum { BV_DEFENDER, BV_ATTACKER };

typedef struct {
    BvHexes guns; /* that join in (B7.5) */
    BvParty parties[2];
    gint8 kind;        /* BvCombatKind */
    gint8 reaction;    /* BvReaction */
    gint8 leader;      /* the hex of a leader in danger (B10) */
    gint8 refuge;      /* where he is making for */
    gint8 gauntlet[2]; /* the hexes of enemy units that he has yet to ride through */
} BvCombat;

/* All of this follows from the rest of the state, and is not saved. */
typedef struct {
    BvHexes units[2];
    BvHexes leaders[2];
    BvHexes zoc[2]; /* that the side exerts */
    BvHexes face_down;
    BvHexes impassable;
    BvHexes no_guns;
    BvHexes stops;
    BvHexes no_battle[2]; /* on entering: for most, and for light infantry */
    BvHexes screens;      /* what blocks sight, hills aside */
    BvHexes heights;      /* hills that block sight */
    BvHexes fortified;
    guint8 unit_at[BV_N_HEXES]; /* the piece, plus 1 */
    guint8 leader_at[BV_N_HEXES];
    gint8 terrain[BV_N_HEXES];
    gint8 waiting[2]; /* pieces in reserve */
    gint8 n_units[2]; /* alive, on the board or off it */
    gint8 n_leaders[2];
} BvBoard;

typedef struct {
    gint8 drawn;
} BvPick;

typedef struct {
    BvSteps steps;
    int n_pieces;
    BvPiece pieces[BV_MAX_UNITS];
    BvMap map;
    BvBattleSide sides[2];
    BvPile deck;
    BvPile discards;
    gint16 live;       /* cards left in the live pile (B2.2) */
    gint8 south;       /* the side whose baseline that is */
    gint8 first;       /* the side that moves first */
    gint8 scout;       /* the side that adds 1 to scouting rolls (C6.3) */
    gint8 placed_last; /* C6.7 */
    gint32 orders;     /* given so far, by both sides */
    gint32 combats;
    BvTurn turn;
    BvOrder order;
    BvCombat combat;
    int n_picks; /* while a side draws its army: how many of each entry of its pool */
    BvPick picks[BV_MAX_ENTRIES];
    BvBoard board;
} BvBattle;

extern const BvField bv_battle_fields[];
extern const BvWords bv_piece_words;
extern const BvWords bv_reaction_words;

static inline const BvBattle *bv_battle(const BvPosition *position)
{
    return position->state;
}

static inline const BvTroop *bv_piece_troop(const BvPosition *position, const BvPiece *piece)
{
    return &bv_theatre(position->rules)->troops[piece->unit.troop];
}

static inline BvArm bv_piece_arm(const BvPosition *position, const BvPiece *piece)
{
    return bv_piece_troop(position, piece)->arm;
}

static inline BvEdition bv_battle_edition(const BvPosition *position)
{
    return bv_theatre(position->rules)->edition;
}

/* What Rally and regrouping can bring it back to. */
static inline int bv_piece_full(const BvPosition *position, const BvPiece *piece)
{
    const int full = bv_piece_troop(position, piece)->values[bv_battle_edition(position)].strength;
    return MAX(full, piece->unit.strength);
}

static inline gboolean bv_piece_is(const BvPiece *piece, BvMark mark)
{
    return (piece->marks & mark) != 0;
}

/* Until the baselines are chosen, side A counts as south. */
static inline BvBaseline bv_battle_baseline(const BvBattle *battle, int side)
{
    return side == MAX(battle->south, 0) ? BV_SOUTH : BV_NORTH;
}

/* Each gives a piece, or BV_NONE. */
static inline int bv_unit_at(const BvBattle *battle, int hex)
{
    return battle->board.unit_at[hex] - 1;
}

static inline int bv_leader_at(const BvBattle *battle, int hex)
{
    return battle->board.leader_at[hex] - 1;
}

/* The unit, or else the lone leader. */
static inline int bv_piece_at(const BvBattle *battle, int hex)
{
    return battle->board.unit_at[hex] != 0 ? bv_unit_at(battle, hex) : bv_leader_at(battle, hex);
}

static inline BvHexes bv_side_hexes(const BvBattle *battle, int side)
{
    return battle->board.units[side] | battle->board.leaders[side];
}

/* B2.1, C5.4 */
static inline int bv_side_hand_limit(const BvBattle *battle, int side)
{
    return MAX(battle->sides[side].base_hand + battle->board.n_leaders[side], 1);
}

#define BV_MOST_ORDERS 99
#define BV_MOST_TURNS 30000
#define BV_MOST_TALLY 1000000000

/* A running total stops at the most that a save can hold. */
static inline void bv_tally(gint32 *total, int more)
{
    *total = MIN(*total + more, BV_MOST_TALLY);
}

int bv_pile_size(const BvPile *pile);
/* The card at this place, with the pile in the order of the card table. */
BvBattleCard bv_pile_card(const BvPile *pile, int index);
