/* Fort or Fodder: its deck, its state and its actions, and the questions that its rules answer. */
#pragma once

#include "engine/game.h"

/* A card is the wall, or a troop's number. */
#define BV_FORT_WALL 0
#define BV_FORT_HIGHEST 10
#define BV_FORT_N_CARDS (BV_FORT_HIGHEST + 1)

#define BV_FORT_MOST_WALLS 24
#define BV_FORT_MOST_COPIES 8 /* of a troop */
#define BV_FORT_MOST_CARDS (BV_FORT_MOST_WALLS + BV_FORT_HIGHEST * BV_FORT_MOST_COPIES)
#define BV_FORT_MAX_PILES BV_FORT_MOST_WALLS
#define BV_FORT_NEW_PILE BV_FORT_MAX_PILES

typedef struct {
    const char *name;
    int count;
} BvFortKind;

/* The option `players` is the base's number of sides. */
typedef struct {
    BvRules base;
    int hand; /* K2 and K7 */
    BvFortKind deck[BV_FORT_N_CARDS];
} BvFortRules;

/* Cards in no order. */
typedef struct {
    gint8 of[BV_FORT_N_CARDS];
    gint8 count; /* in a view, this is true even where `of` is not */
} BvFortCards;

/* It keeps its letter while it stands. With no walls, the letter is free. */
typedef struct {
    gint8 walls;
    gint8 number; /* of its troops, or 0 */
    gint8 troops;
} BvFortPile;

typedef struct {
    BvFortCards hand;
    gint8 out;
    int n_piles; /* up to the last that stands */
    BvFortPile piles[BV_FORT_MAX_PILES];
} BvFortSide;

typedef enum {
    BV_FORT_PLAYING,
    BV_FORT_LAST_STANDING,
    BV_FORT_NO_MOVES,
    BV_FORT_ALL_SKIPPED,
    BV_FORT_NO_WALLS, /* the end game found nobody with any */
} BvFortEnding;

/* In a view, the cards that cannot be seen are all among the draw pile's. */
typedef struct {
    BvSteps steps;
    int turn;
    int round;
    gint8 first;
    gint8 no_luck; /* K7 is open to the side that is to play; only that side knows */
    gint8 end_game;
    gint8 skips; /* in a row, in the end game */
    gint8 ending;
    gint8 winner;
    gint8 last_discard;
    BvFortCards draw_pile;
    BvFortCards old_hand; /* while K7's new one is drawn */
    BvFortCards discards;
    int n_sides;
    BvFortSide sides[BV_MAX_SIDES];
} BvFort;

typedef enum {
    BV_FORT_AT_DEAL,
    BV_FORT_AT_LOT,
    BV_FORT_AT_DRAW,
    BV_FORT_AT_PLAY,
    BV_FORT_AT_NEW_HAND,
    BV_FORT_AT_OVER,
    BV_FORT_N_STEPS,
} BvFortStep;

typedef enum {
    BV_FORT_DO_PLACE,  /* card, how many, pile */
    BV_FORT_DO_ATTACK, /* own pile, enemy, its pile */
    BV_FORT_DO_SKIP,
    BV_FORT_DO_REDRAW,
    BV_FORT_DO_DRAW, /* card */
    BV_FORT_DO_LOT,  /* side */
    BV_FORT_N_VERBS,
} BvFortVerb;

typedef enum {
    BV_FORT_EV_DEALT,    /* how many */
    BV_FORT_EV_LOT,      /* side */
    BV_FORT_EV_ROUND,    /* its number */
    BV_FORT_EV_DREW,     /* side */
    BV_FORT_EV_GOT,      /* side, card: for that side alone */
    BV_FORT_EV_PLACED,   /* side, card, how many, pile */
    BV_FORT_EV_ATTACKED, /* side, pile, number, how many, enemy, its pile, its card */
    BV_FORT_EV_SKIPPED,  /* side */
    BV_FORT_EV_NO_LUCK,  /* side, how many */
    BV_FORT_EV_END_GAME, /* side */
    BV_FORT_EV_FELL,     /* side */
    BV_FORT_EV_NO_WALL,  /* side */
    BV_FORT_EV_OVER,     /* winner, ending, the most walls */
    BV_FORT_N_EVENTS,
} BvFortEvent;

/* K5 and K6, as the attacker sees it. */
typedef enum { BV_FORT_WINS, BV_FORT_TIES, BV_FORT_LOSES, BV_FORT_BREACHES } BvFortResult;

extern const BvGame bv_fort_game;
extern const BvWords bv_fort_card_words;
extern const BvWords bv_fort_pile_words;
extern const BvWords bv_fort_ending_words;

static inline const BvFortRules *bv_fort_rules(const BvRules *rules)
{
    return (const BvFortRules *)rules;
}

static inline BvFort *bv_fort(const BvPosition *position)
{
    return position->state;
}

static inline BvFortStep bv_fort_step(const BvPosition *position)
{
    return (BvFortStep)bv_step(position)->kind;
}

static inline BvFortPile *bv_fort_pile(const BvPosition *position, int side, int pile)
{
    return &bv_fort(position)->sides[side].piles[pile];
}

/* What an attack on the pile meets: its number is 0, the wall, if it has no troops. */
static inline BvFortResult bv_fort_result(int strength, int card)
{
    if (card == BV_FORT_WALL)
        return BV_FORT_BREACHES;
    return strength > card ? BV_FORT_WINS : strength == card ? BV_FORT_TIES : BV_FORT_LOSES;
}

static inline int bv_fort_strength(const BvFortPile *pile)
{
    return pile->number * pile->troops;
}

int bv_fort_deck_size(const BvRules *rules);
/* On the table. */
int bv_fort_walls(const BvPosition *position, int side);
int bv_fort_troops(const BvPosition *position, int side);
int bv_fort_sides_left(const BvPosition *position);
/* The one side with the most walls, or BV_NONE. */
int bv_fort_leader(const BvPosition *position, int *most);
/* The one that a new pile takes. */
int bv_fort_free_pile(const BvPosition *position, int side);
