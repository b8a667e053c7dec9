/* What happens in a skirmish. A stack is a BvRoster, and dice come last. */
#pragma once

#include "engine/game.h"

typedef enum {
    BV_SK_EV_FORCE, /* these five are those of kit/forces.h */
    BV_SK_EV_FORCE_ROLLED,
    BV_SK_EV_COUNTED,
    BV_SK_EV_FORAGE_ROLL,
    BV_SK_EV_BRIDGE_ROLL,
    BV_SK_EV_ROLLED_OFF, /* side, die, side, die, winner */
    BV_SK_EV_OBJECTIVE,  /* side, hex */
    BV_SK_EV_PRIZE,      /* side, hex */
    BV_SK_EV_EDGE,       /* side, edge */
    BV_SK_EV_PLACED,     /* side, stack, where */
    BV_SK_EV_TURN,       /* number, side, cards left */
    BV_SK_EV_RESHUFFLED,
    BV_SK_EV_CARD,         /* side, card, activations */
    BV_SK_EV_ASSAULT_CARD, /* side, card */
    BV_SK_EV_ASSAULT,      /* side, dice */
    BV_SK_EV_ENTERED,      /* side, stack, hex */
    BV_SK_EV_ORDER_DICE,   /* side, stack, hex, dice */
    BV_SK_EV_ADVANCE_DICE, /* the same */
    BV_SK_EV_IDLE,         /* side, hex */
    BV_SK_EV_TRADED,       /* side, MP, FP */
    BV_SK_EV_MOVED,        /* side, stack, the hexes of its path */
    BV_SK_EV_LEFT_BEHIND,  /* side, stack, hex */
    BV_SK_EV_MANNED,       /* side, hex */
    BV_SK_EV_UNMANNED,     /* side, hex */
    BV_SK_EV_SPIKED,       /* side, hex */
    BV_SK_EV_PICKED_UP,    /* side, hex */
    BV_SK_EV_DROPPED,      /* side, hex, prizes */
    BV_SK_EV_EXITED,       /* side, stack, hex */
    BV_SK_EV_PRIZES_HOME,  /* side, hex, prizes */
    BV_SK_EV_DELIVERED,    /* side, hex, wagons */
    BV_SK_EV_FIRED,        /* side, stack, from, to */
    BV_SK_EV_ATTACKED,     /* the same */
    BV_SK_EV_STRUCK_BACK,  /* the same */
    BV_SK_EV_TOGETHER,     /* side, hex */
    BV_SK_EV_TASK_CHECK,   /* side, hex, number, passed, die */
    BV_SK_EV_DICE,         /* dice, only flags count, items */
    BV_SK_EV_ROLLED,       /* side, the hex struck, dice */
    BV_SK_EV_SCORED,       /* hex, hits, flags, a hit became a flag */
    BV_SK_EV_LOST,         /* side, type, hex */
    BV_SK_EV_CREW_ROLL,    /* side, hex, die */
    BV_SK_EV_LEADER_ROLL,  /* side, hex, dice */
    BV_SK_EV_IGNORED,      /* side, hex */
    BV_SK_EV_RETREATED,    /* side, stack, from, to */
    BV_SK_EV_BLOCKED,      /* side, hex */
    BV_SK_EV_HARRIED,      /* side, hex: it fell back into a zone of control */
    BV_SK_EV_CROWDED,      /* side, hex: or overstacked */
    BV_SK_EV_TOOK,         /* side, stack, from, to */
    BV_SK_EV_WAKE_ROLL,    /* side, hex, woken, dice */
    BV_SK_EV_CHARGE_ROLL,  /* side, hex, laid, in all, dice */
    BV_SK_EV_BLOWN,        /* side, hex */
    BV_SK_EV_CALLED,       /* side, blocks, die */
    BV_SK_EV_CONTROL,      /* side, hex */
    BV_SK_EV_ENDED,        /* winner */
    BV_SK_EV_MENDED_ADD,   /* side, type, where */
    BV_SK_EV_MENDED_REMOVE,
    BV_SK_EV_MENDED_CONTROL, /* hex, side */
    BV_SK_EV_MENDED_COUNT,   /* side, count */
    BV_SK_EV_MENDED_CARDS,
    BV_SK_N_EVENTS,
} BvSkirmishEvent;

extern const BvEventKind bv_skirmish_events[];
