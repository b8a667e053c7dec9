/* What `recruit` thinks things are worth, in blocks of plain infantry. The numbers were tuned by
 * self-play, and kept on the cautious side of the best, where its play looks sounder. */
#pragma once

/* Objectives. */
#define BV_W_CAPTURE 12.0F       /* standing on the enemy's until it falls */
#define BV_W_LATER_CAPTURE 0.55F /* the share of that for one that only brings a roll to rout */
#define BV_W_ASSAULT 6.5F        /* the draw of an enemy's objective on a unit beside it */
#define BV_W_DEFENCE 4.2F        /* and of one's own, when it is empty and threatened */
#define BV_W_GARRISON 1.3F       /* standing on it then */
#define BV_W_RELIEF 0.55F        /* the share of that draw left once it has a garrison */
#define BV_W_QUIET 0.3F          /* and of that again, while no enemy is near */
#define BV_W_CALM 0.4F           /* less alarm for each turn that the enemy is from it */
#define BV_W_HORSE_DRAWN 1.9F    /* times the draw, for cavalry at an open objective */
#define BV_W_HORSE_ASSAULT 0.65F /* and at one with a garrison */
#define BV_W_GUNS_DRAWN 0.55F    /* and for guns at any */
#define BV_W_CROWDING 0.25F      /* less for each friend that is nearer and not needed */
#define BV_W_DEFENDED 0.06F      /* less for each enemy around it */
#define BV_W_EAGERNESS 0.6F      /* how much more the last steps count than the first */
#define BV_W_HORIZON 9.0F        /* turns' march beyond which an objective draws nobody */
#define BV_W_GRACE 1.0F          /* turns too late at which it still draws, as cards may hasten */

/* Danger. The enemy has cards for only some of the attacks that it could make. */
#define BV_W_WORST_THREAT 0.18F
#define BV_W_OTHER_THREATS 0.13F
#define BV_W_DETERRENCE 0.65F /* the share of a battle back that offsets a threat */
#define BV_W_EVASION 0.5F     /* what is left of one that a square or retiring can meet */
#define BV_W_CORNERED 1.5F    /* with no free hex behind */
#define BV_W_PATIENCE 0.03F   /* more, for each turn that is left */
#define BV_W_DISLODGING 0.6F  /* how much a threat lessens the hope of a capture */

/* Standing in a hex. */
#define BV_W_SUPPORT 0.07F /* for each of two friends */
#define BV_W_COVER 0.1F    /* for each die that it takes from infantry */
#define BV_W_FIELD_OF_FIRE 0.6F
#define BV_W_SQUARE 0.45F /* the cost of being unable to move */
#define BV_W_LEADER 4.0F
#define BV_W_ATTACHED 1.0F /* a leader's being with a unit */

/* Fighting. */
#define BV_W_LAST_BLOCK 0.6F   /* more, since the unit goes with it */
#define BV_W_GROUND 0.2F       /* driving a unit from any hex */
#define BV_W_STORMING 0.3F     /* the share of a capture for clearing an objective to advance on */
#define BV_W_CLEARING 0.08F    /* and for clearing it for another */
#define BV_W_KEY_TARGET 1.8F   /* hits on a unit that stands on an objective */
#define BV_W_OWN_LOSSES 0.75F  /* against the enemy's */
#define BV_W_FIRST_STRIKE 0.4F /* keeping the card for a better moment */
#define BV_W_GUNS_JOINING 0.4F /* each battery that could join an assault on an objective */

/* Orders and cards. */
#define BV_W_WORTHWHILE 0.05F /* the least gain for which an order is given */
#define BV_W_ENTERING 0.5F
#define BV_W_SPARE_ORDER 0.25F /* what each order of a card promises for a later turn */
#define BV_W_SCOUTING 0.4F

/* Setting up, against one step nearer to an objective. */
#define BV_W_SPREAD_ATTACK 0.7F  /* less for each unit already set against the objective */
#define BV_W_SPREAD_DEFENCE 0.8F /* or around it */
#define BV_W_AVOID_FOES 0.3F     /* less for each piece that guards it */
#define BV_W_MEET_FOES 0.5F      /* more for each piece that faces it */
#define BV_W_AVOID_COVER 0.5F    /* less for each die that its ground takes */
#define BV_W_IN_LINE 0.3F        /* for each friend to the side */
#define BV_W_IN_FILE 0.5F /* less for each defender before or behind, in the way of a retreat */
#define BV_W_SET_IN_COVER 1.1F
#define BV_W_SET_BACK 1.2F   /* less for each row that a defender stands behind its objective */
#define BV_W_SIGHT 0.2F      /* for each hex that guns command */
#define BV_W_SITE_DEPTH 2.0F /* for each row that an objective lies back, against cover */
