/* What can happen in a miniatures battle. Each comment gives the arguments. */
#pragma once

#include "engine/event.h"

typedef enum {
    BV_MINI_EV_TURN,          /* NUMBER */
    BV_MINI_EV_DEPLOYED,      /* SIDE */
    BV_MINI_EV_INITIATIVE,    /* FACE MODIFIER FACE MODIFIER, the sides in order; WINNER-OR-NONE */
    BV_MINI_EV_SIDES,         /* SIDE-A SIDE-B */
    BV_MINI_EV_MOVEMENT,      /* SIDE */
    BV_MINI_EV_ARRIVED,       /* GENERAL */
    BV_MINI_EV_COMMAND,       /* GENERAL ABILITY FACE COMMAND */
    BV_MINI_EV_OWN_COMMAND,   /* UNIT GRADE FACE COMMAND */
    BV_MINI_EV_TESTED,        /* UNIT FACE NEED */
    BV_MINI_EV_DECLARED,      /* UNIT TARGET ASPECT */
    BV_MINI_EV_EVADED,        /* UNIT */
    BV_MINI_EV_COUNTERED,     /* UNIT FACE NEED */
    BV_MINI_EV_FELL_SHORT,    /* UNIT TARGET */
    BV_MINI_EV_SUPPORTS,      /* UNIT TARGET */
    BV_MINI_EV_NO_SHOT,       /* UNIT TARGET: of a support */
    BV_MINI_EV_SQUARED,       /* UNIT FACE NEED */
    BV_MINI_EV_FACED,         /* UNIT FACE NEED */
    BV_MINI_EV_CLOSED,        /* UNIT TARGET */
    BV_MINI_EV_MOVED,         /* UNIT INCHES */
    BV_MINI_EV_FORMED,        /* UNIT FORMATION */
    BV_MINI_EV_TURNED_ABOUT,  /* UNIT */
    BV_MINI_EV_SPREAD,        /* UNIT INCHES */
    BV_MINI_EV_RODE,          /* GENERAL INCHES */
    BV_MINI_EV_GRAND,         /* GENERAL FACE RATING MOVES PACE */
    BV_MINI_EV_ADVANCED,      /* GENERAL INCHES */
    BV_MINI_EV_HALTED,        /* GENERAL */
    BV_MINI_EV_DRESSING,      /* UNIT */
    BV_MINI_EV_ALIGNED,       /* UNIT FACING */
    BV_MINI_EV_SET_DOWN,      /* UNIT */
    BV_MINI_EV_TACTICAL,      /* GENERAL */
    BV_MINI_EV_FIRED,         /* UNIT TARGET BASE MODIFIERS NEED HITS FACE... */
    BV_MINI_EV_ROUND,         /* NUMBER UNIT... */
    BV_MINI_EV_STRUCK,        /* as FIRED */
    BV_MINI_EV_COMBAT_WON,    /* SIDE HITS-GIVEN HITS-TAKEN */
    BV_MINI_EV_WEAKENED,      /* UNIT HITS */
    BV_MINI_EV_ROUTED,        /* UNIT */
    BV_MINI_EV_SHAKEN,        /* UNIT...: by a rout */
    BV_MINI_EV_FELL_BACK,     /* UNIT FACE FACE INCHES */
    BV_MINI_EV_PURSUIT,       /* UNIT FACE NEED */
    BV_MINI_EV_PURSUED,       /* UNIT FACE FACE INCHES */
    BV_MINI_EV_CONTACT,       /* UNIT TARGET WAITS */
    BV_MINI_EV_GENERAL_CHECK, /* GENERAL FACE FACE NEED */
    BV_MINI_EV_ATTACHED,      /* GENERAL UNIT */
    BV_MINI_EV_DETACHED,      /* GENERAL UNIT */
    BV_MINI_EV_RALLY,         /* UNIT FACE NEED HITS-NOW */
    BV_MINI_EV_REPLACED,      /* GENERAL ABILITY RATING */
    BV_MINI_EV_HILL,          /* NUMBER SIDE-OR-NONE */
    BV_MINI_EV_STRAY,         /* UNIT YES-NO */
    BV_MINI_EV_SCREEN,        /* UNIT YES-NO */
    BV_MINI_EV_BROKE,         /* SIDE ROUTED WEAKENED UNITS */
    BV_MINI_EV_SUNSET,        /* HILLS HILLS, the sides in order; WINNER-OR-NONE */
    BV_MINI_EV_OVERRULED,     /* SIDE */
    BV_MINI_EV_SET_HITS,      /* and the rest: as the umpire's verbs */
    BV_MINI_EV_SET_FORMATION,
    BV_MINI_EV_SET_FIRED,
    BV_MINI_EV_SET_COMMAND,
    BV_MINI_EV_SET_PART,
    BV_MINI_EV_SET_PLACE,
    BV_MINI_EV_SET_RATING,
    BV_MINI_EV_SET_HOLDER,
    BV_MINI_EV_SET_TURN,
    BV_MINI_N_EVENTS,
} BvMiniEvent;

extern const BvEventKind bv_mini_events[];
