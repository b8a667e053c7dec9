/* What can happen in a battle. The comments give the arguments; a piece is given by its tag. */
#pragma once

#include "games/battle/state.h"

typedef enum {
    BV_NEWS_PICKS,           /* side, die, die, chits */
    BV_NEWS_MUSTERED,        /* side, units, leaders */
    BV_NEWS_FIELD,           /* cards */
    BV_NEWS_SCOUTED,         /* side A's die, side B's, the side that adds 1, the winner */
    BV_NEWS_BASELINE,        /* side, baseline */
    BV_NEWS_OBJECTIVE,       /* side, hex */
    BV_NEWS_SHIFTED,         /* side, from, to */
    BV_NEWS_CALLED,          /* side, side, pieces */
    BV_NEWS_PLACED,          /* side, hex */
    BV_NEWS_WAITS,           /* side, section */
    BV_NEWS_REVEALED,        /* nothing */
    BV_NEWS_TURNED_UP,       /* piece, hex */
    BV_NEWS_TURN,            /* number, side, cards left */
    BV_NEWS_DREW,            /* side, card; for that side alone */
    BV_NEWS_DISCARDED,       /* side, card */
    BV_NEWS_RESHUFFLED,      /* nothing */
    BV_NEWS_PLAYED,          /* side, card */
    BV_NEWS_COPIED,          /* card */
    BV_NEWS_ANY_UNIT,        /* nothing */
    BV_NEWS_COMMAND_DICE,    /* side, faces */
    BV_NEWS_RALLIED,         /* piece, hex, strength */
    BV_NEWS_MOVED,           /* piece, the hexes of its route */
    BV_NEWS_ENTERED,         /* piece, hex */
    BV_NEWS_LEFT_SQUARE,     /* piece, hex */
    BV_NEWS_SWAPPED,         /* piece, its hex before, piece, its hex before */
    BV_NEWS_MASS_MOVE,       /* pieces */
    BV_NEWS_MERGED,          /* piece, hex, the piece it joined, hex, die */
    BV_NEWS_NOT_MERGED,      /* the same */
    BV_NEWS_FIRED,           /* piece, hex, target, hex */
    BV_NEWS_ATTACKED,        /* the same */
    BV_NEWS_JOINED_IN,       /* piece, hex, the target's hex */
    BV_NEWS_STRUCK_FIRST,    /* piece, hex */
    BV_NEWS_TASK_CHECK,      /* piece, hex, reaction, passed, the d6's mark or 0, faces */
    BV_NEWS_RETIRING,        /* piece, hex */
    BV_NEWS_DICE,            /* piece, hex, the target's hex, dice, items */
    BV_NEWS_ROLLED,          /* side, faces */
    BV_NEWS_ROLLED_AGAIN,    /* dice */
    BV_NEWS_SCORED,          /* the target's hex, hits, flags */
    BV_NEWS_HIT,             /* piece, hex, loss, strength left */
    BV_NEWS_DESTROYED,       /* piece, hex, loss */
    BV_NEWS_IGNORED,         /* piece, hex, flags */
    BV_NEWS_RETREATED,       /* piece, from, to */
    BV_NEWS_HELD_FAST,       /* piece, hex: it could not retreat */
    BV_NEWS_BOUNCED,         /* piece, from, to */
    BV_NEWS_ADVANCED,        /* piece, from, to */
    BV_NEWS_LEADER_DICE,     /* piece, hex, faces */
    BV_NEWS_LEADER_KILLED,   /* piece, hex */
    BV_NEWS_LEADER_LEFT,     /* piece, hex */
    BV_NEWS_CAPTURED,        /* side, hex, how many so far */
    BV_NEWS_STOOD_FIRM,      /* side, die, die, the roll that routs */
    BV_NEWS_ROUTED,          /* the same */
    BV_NEWS_LOST_ALL,        /* side: every objective */
    BV_NEWS_WIPED_OUT,       /* side */
    BV_NEWS_CONCEDED,        /* side */
    BV_NEWS_NIGHTFALL,       /* nothing */
    BV_NEWS_ENDED,           /* the winner, or none */
    BV_NEWS_MENDED_STRENGTH, /* piece, strength */
    BV_NEWS_MENDED_PLACE,    /* piece, place */
    BV_NEWS_MENDED_SQUARE,   /* piece, in square */
    BV_NEWS_MENDED_CARDS,    /* cards */
    BV_N_NEWS,
} BvBattleNews;

extern const BvEventKind bv_battle_events[];
/* NUMBER:TROOP:NAME, or "hidden". */
extern const BvWords bv_tag_words;

#define BV_HIDDEN_TAG 0

static inline int bv_tag(int piece, int troop, int name)
{
    return (piece + 1) | troop << 8 | (name + 1) << 15;
}

/* Names a piece in an event, unless it is face down. */
static inline int bv_piece_tag(const BvPosition *position, int piece)
{
    const BvPiece *own = &bv_battle(position)->pieces[piece];
    return bv_piece_is(own, BV_MARK_FACE_DOWN) ? BV_HIDDEN_TAG
                                               : bv_tag(piece, own->unit.troop, own->unit.name);
}

static inline int bv_tag_troop(int tag)
{
    return tag >> 8 & 0x7f;
}

/* BV_NONE if it is hidden. */
static inline int bv_tag_piece(int tag)
{
    return (tag & 0xff) - 1;
}
