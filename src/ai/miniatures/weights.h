/* What things are worth to the miniatures player, in units: routing an ordinary one is about 1.
 * tests/tuner/tune-miniatures.c tunes them, and needs every one to be a double. */
#pragma once

typedef struct {
    /* Choosing the hills. */
    double holding;   /* what a holder's strength is multiplied by */
    double inertia;   /* the strength that an empty hill's holder is given */
    double menace;    /* the share of the enemy that is expected to attack */
    double content;   /* and of that, if he already has hills enough */
    double horizon;   /* the turns of marching beyond which an enemy is not counted */
    double screening; /* how far an army before a hill keeps the enemy from it */
    double delay;     /* the share of its strength that a brigade loses by arriving at sunset */
    double any_hill;  /* of a victory, for a hill that decides nothing */
    double battle;    /* of a victory, for each unit met with far greater strength */
    double scatter;   /* of a victory, for each unit sent 10" from the middle of the army */
    double facing_up; /* of a victory, for each unit that is brought against an enemy */
    double toil;      /* of a victory, for a unit's turn on the march */
    double storming;  /* of a victory, for each unit that must be driven from a hill */
    double victory;   /* in units */
    double odds;      /* that an attack waits for, while there is time */
    double assault;   /* the turns that it allows for the fight, when it judges its haste */

    /* Keeping station. */
    double pull;      /* an inch nearer its post */
    double marching;  /* and more, while its brigade has far to go */
    double seizing;   /* and more, towards a hill that it lacks */
    double urge;      /* and more, in an attack for which time is short */
    double gun_pull;  /* the share of that for a battery with something to fire at */
    double dressing;  /* a quarter turn nearer its post's facing */
    double formation; /* the one that its post calls for */
    double straying;  /* an inch beyond its general's reach */
    double rallying;  /* an inch farther from the enemy, for a unit that needs to rally */
    double bother;    /* the least gain for which a unit moves */
    double caution;   /* how much the pull follows the odds, counting all those near */
    double prudence;  /* the odds that a brigade wants before it advances */

    /* A place among the enemy. */
    double fire;        /* its own shot */
    double shot_at;     /* the enemy's */
    double cannonade;   /* the share of that for guns at long range, which will hit someone */
    double closing;     /* a shot that the enemy must first move for */
    double opening;     /* a charge that it could make next turn */
    double charged;     /* one that the enemy could make */
    double going_first; /* what that and `closing` are multiplied by, if he has yet to move this
                           turn */
    double crowd;       /* how far each other target draws an enemy off */
    double lure;        /* how far a good target draws it back */
    double masking;     /* standing in a friendly battery's line of fire */
    double footing;     /* a hill or cover, with the enemy near */

    /* Fighting. */
    double ground;   /* winning a close combat */
    double exposure; /* the danger where a charge ends, less that where it began */
    double pinned;   /* in place of that, if the enemy moves before the combat is fought */
    double daring;   /* the least gain for which a unit charges */
    double focus;    /* more for a shot, for each hit that its target has */
    double nearness; /* and if that target is close to a friend */
    double support;  /* what a shot at a charged unit is multiplied by */
    double patience; /* the charges at stake for which it moves first */
} BvMiniWeights;

extern const BvMiniWeights bv_mini_weights;
