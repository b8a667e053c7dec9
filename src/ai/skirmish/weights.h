/* What `recruit` thinks things are worth in a skirmish, in blocks of plain infantry. */
#pragma once

/* Every member is a float, so that a tuner can treat the whole as an array. */
typedef struct {
    /* Blocks. */
    float light_cavalry;
    float heavy_cavalry;
    float gun; /* more, for its crew */
    float leader;
    float mark;    /* more, for an elite or a specialist */
    float asleep;  /* the share that is left of a sleeper */
    float endgame; /* the turns left from which blocks count for less and less */
    float spent;   /* the share that is left of them at the end */

    /* Aims. */
    float objective;
    float crossing; /* an objective of the Supply Line */
    float retaking; /* times that, for one that the enemy controls */
    float guarding; /* and for one's own with the enemy at hand */
    float behind;   /* more for any that it lacks, by the last card, unless it leads */
    float prize;
    float fetching; /* the share of a prize for standing where it lies */
    float carrying; /* the least share for carrying it */
    float hunting;  /* the share for reaching its carrier */
    float wagon;
    float wagon_step;  /* each MP nearer to the far end */
    float escorting;   /* the draw of the road before the wagons */
    float vanguard;    /* hexes ahead of the wagons that the escort makes for */
    float raiding;     /* the same for raiders */
    float lead;        /* hexes between the places where a quarry may be headed off */
    float heading_off; /* the share of a draw that is left at each further one */
    float screening;   /* each hex beside a wagon that a stack shuts to raiders */
    float exposure;    /* in an evaluation, the risk of each turn that wagons spend outnumbered */
    float in_the_way;  /* the cost of standing where wagons or prizes must pass */
    float bridge;
    float mining;     /* more, for each of the attacker's blocks on it */
    float bridgehead; /* a hex beyond the bridge */
    float charge;
    float lone_gun; /* the draw of a gun to man */
    float victory;

    /* How an aim draws a stack. */
    float approach;  /* the share for being beside it, against being on it */
    float fading;    /* less for each turn's march */
    float grace;     /* times its usual pace at which a stack can no longer arrive in time */
    float lateness;  /* less for each turn by which it would miss a quarry */
    float need;      /* the blocks that it needs for each enemy near it, beyond one */
    float surplus;   /* the share that is left once it has them */
    float lone;      /* the share for a stack of no strength, against a full one */
    float guns_draw; /* the share for a gun */

    /* Standing in a hex. */
    float danger;        /* the share of the enemy's best attack that is feared */
    float other_threats; /* its other attacks, against that one */
    float musketry;      /* the dice that are feared from infantry in range */
    float cannonade;     /* and from a gun */
    float deterrence;    /* less for each block that would strike back */
    float cornered;      /* the share of flags feared as hits, where a retreat costs a block */
    float joining;       /* making one stack with friends of the same arm */
    float road;
    float field_of_fire; /* for a gun, each aim or enemy in its sight */

    /* Fighting. */
    float own_losses; /* against the enemy's */
    float ground;     /* driving a stack from any hex */
    float clearing;   /* the share of an aim for driving the enemy off it */
    float key_target; /* times the worth of blocks that stand on one */
    float sapper;     /* more, for a block on the bridge  */
    float menace;     /* and for a raider near a wagon */
    float dropping;   /* the share of a prize for making its carrier drop it */
    float spiking;

    /* Activations. */
    float worthwhile; /* the least gain for which a stack is activated */
    float long_odds;  /* the least chance of a roll that it is activated for */
    float leg;        /* and for which it moves */
    float splitting;
    float entering; /* the share of a stack's draw that coming on gains */
    float muster;   /* and more for each block */
    float waking;   /* for each block */
    float calling;  /* for more raiders */
    float whim;     /* how far below the best a hex for an objective may be */
} BvSkirmishWeights;

extern const BvSkirmishWeights bv_skirmish_weights;
