/* The miniatures game (M1, M2, V1-V7): its state, verbs and steps. One set of rules is played in
 * two ways. On screen, geometry answers every question and a breach of the rules is refused. Beside
 * a real table there are no positions: the players give the facts, and a breach is only warned of.
 */
#pragma once

#include "engine/game.h"
#include "games/miniatures/rules.h"

/* A whole move, in the shares that `spent` counts. A change of formation changes the rate. */
#define BV_MINI_WHOLE_MOVE 7200

/* Each comment gives the arguments. Those in brackets are for the screen; FACT... is for a real
 * table, and may be left out. */
typedef enum {
    BV_MINI_DO_DONE,       /* with this step */
    BV_MINI_DO_SKIP,       /* at a table: nothing more happens in this phase */
    BV_MINI_DO_GO,         /* 0 to be side A, 1 to be side B */
    BV_MINI_DO_TEST,       /* at a table: UNIT..., out of command */
    BV_MINI_DO_CHARGE,     /* UNIT TARGET FACT... */
    BV_MINI_DO_EVADE,      /* UNIT */
    BV_MINI_DO_COUNTER,    /* UNIT */
    BV_MINI_DO_SUPPORT,    /* UNIT TARGET FACT... */
    BV_MINI_DO_SQUARE,     /* UNIT: an emergency action */
    BV_MINI_DO_FACE,       /* UNIT: the other one */
    BV_MINI_DO_MOVE,       /* [UNIT X Y FACING] */
    BV_MINI_DO_FORM,       /* UNIT FORMATION */
    BV_MINI_DO_TURN,       /* UNIT ASPECT: between line and column to a flank, or about */
    BV_MINI_DO_SPREAD,     /* [UNIT WIDTH]: a skirmish battalion or a grande bande */
    BV_MINI_DO_GENERAL,    /* [GENERAL X Y] */
    BV_MINI_DO_FIRE,       /* UNIT TARGET FACT... */
    BV_MINI_DO_FIGHT,      /* UNIT: its close combat is next */
    BV_MINI_DO_ATTACH,     /* GENERAL UNIT */
    BV_MINI_DO_DETACH,     /* GENERAL; on screen he may then move 3" */
    BV_MINI_DO_GRAND,      /* UNIT: a grand tactical move, with it as the dressing unit */
    BV_MINI_DO_ADVANCE,    /* [INCHES] */
    BV_MINI_DO_FORM_ALL,   /* [FORMATION] */
    BV_MINI_DO_DRESS,      /* [UNIT] */
    BV_MINI_DO_PIVOT,      /* [X Y FACING]: of the dressing unit */
    BV_MINI_DO_ALIGN,      /* [UNIT X Y]: turns one line to match */
    BV_MINI_DO_ALIGN_ALL,  /* turns all columns to match */
    BV_MINI_DO_SET_DOWN,   /* [UNIT X Y]: facing as before, after a pivot */
    BV_MINI_DO_TACTICAL,   /* spends the last move on ordinary moves */
    BV_MINI_DO_NEAR,       /* at a table: UNIT..., the friends near a rout */
    BV_MINI_DO_CONTACT,    /* at a table: TARGET FACT..., which a pursuer has reached */
    BV_MINI_DO_RALLY,      /* at a table: UNIT..., with no enemy near */
    BV_MINI_DO_HILL,       /* at a table, at any decision: NUMBER SIDE-OR-NONE */
    BV_MINI_DO_STRAY,      /* the same: UNIT YES-NO, beyond its general's reach */
    BV_MINI_DO_SCREEN,     /* the same: UNIT YES-NO, whether its screen covers its front */
    BV_MINI_DO_ROLL,       /* FACE... */
    BV_MINI_DO_MAP,        /* the seed of a campaign battle's table */
    BV_MINI_FIX_HITS,      /* UNIT NUMBER; it can bring a routed unit back */
    BV_MINI_FIX_FORMATION, /* UNIT FORMATION */
    BV_MINI_FIX_FIRED,     /* UNIT YES-NO */
    BV_MINI_FIX_COMMAND,   /* UNIT COMMAND */
    BV_MINI_FIX_PART,      /* UNIT: out of its close combat */
    BV_MINI_FIX_PLACE,     /* [UNIT X Y FACING] */
    BV_MINI_FIX_RATING,    /* GENERAL NUMBER */
    BV_MINI_FIX_HOLDER,    /* NUMBER SIDE-OR-NONE */
    BV_MINI_FIX_TURN,      /* NUMBER */
    BV_MINI_N_VERBS,
} BvMiniVerb;

/* In the order of play. A step marked "passing" never waits. */
typedef enum {
    BV_MINI_AT_MAP,
    BV_MINI_AT_DEPLOY,
    BV_MINI_AT_TURN, /* passing */
    BV_MINI_AT_INITIATIVE,
    BV_MINI_AT_SIDES,
    BV_MINI_AT_MOVEMENT, /* passing */
    BV_MINI_AT_COMMAND,
    BV_MINI_AT_DECLARE,
    BV_MINI_AT_EVADE,
    BV_MINI_AT_COUNTER,
    BV_MINI_AT_CHARGERS, /* passing */
    BV_MINI_AT_SUPPORT,
    BV_MINI_AT_EMERGENCY,
    BV_MINI_AT_CHARGE_FIRE, /* passing */
    BV_MINI_AT_RESOLVE,     /* passing */
    BV_MINI_AT_MOVE,
    BV_MINI_AT_OPPORTUNITY, /* at a table, it is part of the last */
    BV_MINI_AT_GENERALS,
    BV_MINI_AT_FIRING,
    BV_MINI_AT_FIRED, /* passing */
    BV_MINI_AT_COMBATS,
    BV_MINI_AT_ATTACH,
    BV_MINI_AT_RALLY,
    BV_MINI_AT_TURN_END, /* passing */
    BV_MINI_AT_SUNSET,
    BV_MINI_AT_OVER,

    /* These stand on top of one of those. The step's count is the unit or general in hand. */
    BV_MINI_AT_TESTS,
    BV_MINI_AT_COUNTER_ROLL,
    BV_MINI_AT_SQUARE_ROLL,
    BV_MINI_AT_FACE_ROLL,
    BV_MINI_AT_SHOT,
    BV_MINI_AT_GRAND_ROLL,
    BV_MINI_AT_GRAND,
    BV_MINI_AT_ROUND,
    BV_MINI_AT_ROUTS, /* passing */
    BV_MINI_AT_NEAR,
    BV_MINI_AT_FALL_BACK,
    BV_MINI_AT_PURSUIT,
    BV_MINI_AT_PURSUIT_DISTANCE,
    BV_MINI_AT_CONTACT,
    BV_MINI_AT_GENERAL_CHECK,
    BV_MINI_AT_RALLY_ROLL,
    BV_MINI_N_STEPS,
} BvMiniStep;

typedef enum {
    BV_MINI_PHASE_SET_UP,
    BV_MINI_PHASE_INITIATIVE,
    BV_MINI_PHASE_MOVEMENT,
    BV_MINI_PHASE_FIRING,
    BV_MINI_PHASE_COMBAT,
    BV_MINI_PHASE_GENERALSHIP,
    BV_MINI_PHASE_END,
} BvMiniPhase;

/* What the table says of a shot or a charge. */
typedef enum {
    BV_MINI_FACT_SHORT, /* the default, and so is a front */
    BV_MINI_FACT_LONG,
    BV_MINI_FACT_COVER,
    BV_MINI_FACT_OBSTACLE, /* V3: the target holds a defensible obstacle */
    BV_MINI_FACT_UPHILL,   /* the target is higher */
    BV_MINI_FACT_DOWNHILL,
    BV_MINI_FACT_FLANK,
    BV_MINI_FACT_REAR,
    BV_MINI_N_FACTS,
} BvMiniFact;

#define BV_MINI_FACT(name) (1 << BV_MINI_FACT_##name)

typedef enum { BV_MINI_COMING, BV_MINI_PRESENT, BV_MINI_GONE } BvMiniWhere;

typedef enum {
    BV_MINI_IN_COMMAND,
    BV_MINI_DOUBLE, /* it may move double */
    BV_MINI_OUT_OF_COMMAND,
    BV_MINI_FREED, /* it was out of command, and passed its test */
} BvMiniCommand;

/* What a unit is doing to its target. */
typedef enum {
    BV_MINI_IDLE,
    BV_MINI_DECLARED,   /* a charge that has yet to close */
    BV_MINI_SUPPORTING, /* it will fire at it */
    BV_MINI_ENGAGED,    /* it is in close combat with it, as the attacker */
} BvMiniRole;

/* Bits of a unit's marks. The first two last; the rest are wiped with the turn. */
typedef enum {
    BV_MINI_STRAY,     /* at a table: beyond its general's reach */
    BV_MINI_SCREEN_IN, /* at a table: its screen does not cover its front */
    BV_MINI_MOVED,
    BV_MINI_CHARGING, /* until the first round has been fought */
    BV_MINI_FOUGHT,
    BV_MINI_TESTED,
    BV_MINI_REACTED,  /* it has had its chance at this step of a charge */
    BV_MINI_FIGHTING, /* in the close combat in hand */
    BV_MINI_LIFTED,   /* V5.4: it may be set down */
    BV_MINI_OWES_TEST,
    BV_MINI_OWES_DICE,
    BV_MINI_OWES_FALL_BACK,
    BV_MINI_OWES_PURSUIT,
    BV_MINI_OWES_RALLY,
} BvMiniMark;

/* All that gives a unit its footprint. */
typedef struct {
    BvPose pose;
    gint16 frontage;  /* of a skirmish battalion or a grande bande; else 0 */
    gint16 formation; /* BvMiniFormation */
} BvMiniStance;

typedef struct {
    BvMiniStance stance;
    gint16 spent;  /* of BV_MINI_WHOLE_MOVE */
    gint16 target; /* with a role; else BV_NONE */
    gint16 facts;  /* of its charge or its support */
    gint16 away;   /* the facing in which it must fall back, or follow up */
    gint16 onward; /* the ground that it has won */
    gint16 marks;
    gint8 where; /* BvMiniWhere; a unit that is gone has routed */
    gint8 hits;
    gint8 held;        /* hits that count once everyone has thrown */
    gint8 combat_hits; /* in the close combat in hand */
    gint8 command;     /* BvMiniCommand */
    gint8 fired;       /* a bit for each face that has; only a square has more than one */
    gint8 role;        /* BvMiniRole */
    gint8 aspect;      /* the face of its target that it strikes */
    gint8 pursuits;
} BvMiniUnit;

typedef struct {
    BvPose pose;     /* his unit's, while he is attached */
    gint16 attached; /* to this unit, or BV_NONE */
    gint16 left;     /* how far he may still move in this step */
    gint8 where;     /* BvMiniWhere; he is gone from his fall until he is replaced */
    gint8 rating;
    gint8 fallen;   /* how many have held this command and fallen */
    gint8 at_risk;  /* his unit has taken hits since the last check */
    gint8 acted;    /* he has attached or detached in this phase */
    gint8 led;      /* a grand tactical move, this turn */
    gint8 owes_die; /* for the command check */
    gint8 command;  /* BvMiniCommand: what that check gave his units */
} BvMiniGeneral;

typedef struct {
    gint8 holder;
    gint8 last; /* the side that was last there */
} BvMiniHolding;

typedef enum { BV_MINI_UNDECIDED, BV_MINI_BY_BREAKING, BV_MINI_BY_SUNSET } BvMiniEnding;

typedef struct {
    BvSteps steps;
    gint8 turn;
    gint8 initiative; /* the side that won it */
    gint8 side_a;
    gint8 mover;    /* the side whose movement it is */
    gint8 skipping; /* the rest of this phase */
    gint8 round;    /* of the close combat in hand */
    gint8 attacker; /* the side that began it */
    gint8 ending;   /* BvMiniEnding */
    gint8 winner;
    struct {
        gint16 target;
        gint16 facts;
        gint8 face; /* BvAspect, of the firer */
    } shot;
    struct {
        gint16 dressing; /* unit */
        gint8 moves;     /* left */
    } grand;
    int n_hills;
    BvMiniHolding hills[BV_MAX_HILLS];
    int n_generals;
    BvMiniGeneral generals[BV_MINI_MAX_GENERALS];
    int n_units;
    BvMiniUnit units[BV_MINI_MAX_UNITS];
    BvMiniGround drawn; /* a campaign battle's table */
} BvMiniatures;

extern const BvGame bv_miniatures_game;
/* The same game as a campaign's fight beside a real table. Alone, that is the option `play`. */
extern const BvGame bv_table_miniatures_game;

extern const BvField bv_miniatures_fields[];
extern const BvWords bv_mini_fact_words;
extern const BvWords bv_mini_command_words;
extern const BvWords bv_mini_where_words;
extern const BvWords bv_mini_role_words;
extern const BvWords bv_mini_phase_words;
extern const BvDie bv_average_die;

static inline const BvMiniatures *bv_mini(const BvPosition *position)
{
    return position->state;
}

static inline const BvHouse *bv_mini_house(const BvPosition *position)
{
    return &bv_theatre(position->rules)->house;
}

static inline const BvMiniGround *bv_mini_ground(const BvPosition *position)
{
    const BvMiniRules *rules = bv_mini_rules(position->rules);
    return rules->in_campaign ? &bv_mini(position)->drawn : &rules->ground;
}

static inline gboolean bv_mini_on_table(const BvPosition *position)
{
    return bv_mini_rules(position->rules)->on_table;
}

static inline BvMiniStep bv_mini_step(const BvPosition *position)
{
    return (BvMiniStep)bv_step(position)->kind;
}

/* The step of the turn's sequence, under any that stand on it. */
static inline BvMiniStep bv_mini_main_step(const BvPosition *position)
{
    return (BvMiniStep)bv_mini(position)->steps.stack[0].kind;
}

BvMiniPhase bv_mini_phase(const BvPosition *position);

static inline const BvMiniUnit *bv_mini_unit(const BvPosition *position, int unit)
{
    return &bv_mini(position)->units[unit];
}

static inline const BvMiniEntry *bv_mini_entry(const BvPosition *position, int unit)
{
    return &bv_mini_rules(position->rules)->units[unit];
}

static inline const BvMiniCommander *bv_mini_commander(const BvPosition *position, int general)
{
    return &bv_mini_rules(position->rules)->generals[general];
}

static inline int bv_mini_side(const BvPosition *position, int unit)
{
    return bv_mini_entry(position, unit)->side;
}

static inline BvArm bv_mini_arm(const BvPosition *position, int unit)
{
    return bv_mini_type_arm(bv_mini_type_of(position->rules, unit));
}

static inline gboolean bv_mini_has(const BvPosition *position, int unit, BvMiniTrait trait)
{
    return bv_mini_type_has(bv_mini_type_of(position->rules, unit), trait);
}

static inline gboolean bv_mini_is_marked(const BvPosition *position, int unit, BvMiniMark mark)
{
    return (bv_mini_unit(position, unit)->marks & 1 << mark) != 0;
}

static inline BvMiniFormation bv_mini_formation(const BvPosition *position, int unit)
{
    return (BvMiniFormation)bv_mini_unit(position, unit)->stance.formation;
}

static inline BvPose bv_mini_pose(const BvPosition *position, int unit)
{
    return bv_mini_unit(position, unit)->stance.pose;
}

static inline BvXY bv_mini_centre(const BvPosition *position, int unit)
{
    return bv_pose_xy(bv_mini_pose(position, unit));
}

static inline gboolean bv_mini_is_present(const BvPosition *position, int unit)
{
    return bv_mini_unit(position, unit)->where == BV_MINI_PRESENT;
}

/* The first unit on the table from that one on, or else their number. A side or a general of
 * BV_NONE takes any. */
static inline int bv_mini_next_unit(const BvPosition *position, int unit, int side, int general)
{
    while (unit < bv_mini(position)->n_units &&
           (!bv_mini_is_present(position, unit) ||
            (side != BV_NONE && bv_mini_side(position, unit) != side) ||
            (general != BV_NONE && bv_mini_entry(position, unit)->general != general)))
        unit++;
    return unit;
}

/* The units on the table; and those of one side, or under one general. */
#define BV_MINI_EACH_WHERE(unit, position, side, general) \
    for (int(unit) = bv_mini_next_unit(position, 0, side, general); \
         (unit) < bv_mini(position)->n_units; \
         (unit) = bv_mini_next_unit(position, (unit) + 1, side, general))
#define BV_MINI_EACH(unit, position) BV_MINI_EACH_WHERE(unit, position, BV_NONE, BV_NONE)
#define BV_MINI_EACH_OF(unit, position, side) BV_MINI_EACH_WHERE(unit, position, side, BV_NONE)
#define BV_MINI_EACH_UNDER(unit, position, general) \
    BV_MINI_EACH_WHERE(unit, position, BV_NONE, general)

/* A set of units. */
static inline BvSet bv_mini_bit(int unit)
{
    return (BvSet)1 << unit;
}

/* The set must not be empty. */
static inline int bv_mini_first(BvSet units)
{
    const guint64 low = (guint64)units;
    return low != 0 ? __builtin_ctzll(low) : 64 + __builtin_ctzll((guint64)(units >> 64));
}

static inline gboolean bv_mini_among(BvSet units, int unit)
{
    return (units >> unit & 1) != 0;
}
