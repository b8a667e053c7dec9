/* The command cards of a battle (B2.5, B2.6, F6). */
#pragma once

#include "engine/briefing.h"
#include "kit/hex.h"

/* Cards that come for each section are listed left, centre, right. */
typedef enum {
    BV_SCOUT_LEFT,
    BV_SCOUT_CENTRE,
    BV_SCOUT_RIGHT,
    BV_PROBE_LEFT,
    BV_PROBE_CENTRE,
    BV_PROBE_RIGHT,
    BV_ATTACK_LEFT,
    BV_ATTACK_CENTRE,
    BV_ATTACK_RIGHT,
    BV_ASSAULT_LEFT,
    BV_ASSAULT_CENTRE,
    BV_ASSAULT_RIGHT,
    BV_RECON_IN_FORCE,
    BV_COORDINATED_ADVANCE,
    BV_FLANK_ATTACK,
    BV_FORWARD,
    BV_BAYONET_CHARGE,
    BV_BOMBARD,
    BV_CAVALRY_CHARGE,
    BV_COUNTER_ATTACK,
    BV_ELAN,
    BV_FIRE_AND_HOLD,
    BV_FIRST_STRIKE,
    BV_FORCE_MARCH,
    BV_COLD_STEEL,
    BV_GRANDE_MANOEUVRE,
    BV_LEADERSHIP,
    BV_RALLY,
    BV_N_BATTLE_CARDS,
} BvBattleCard;

#define BV_MAX_COPIES 12

typedef struct {
    gint8 copies;
    gint8 sections[BV_N_SECTIONS]; /* orders in each */
    gint8 by_command;              /* as many orders in those sections as Command */
    gint8 orders;                  /* of a tactic card that limits them */
    gint8 dice;
    gint8 guard_dice;          /* for guards, in place of `dice` */
    gint8 move[BV_N_EDITIONS]; /* the card's own distance */
    gint8 figures_roll;        /* F6: dice rolled in place of Command */
} BvCardRules;

extern const BvField bv_card_rules_fields[];
extern const BvWords bv_battle_card_words;
extern const BvWords bv_battle_card_or_none_words;

static inline gboolean bv_card_is_section(BvBattleCard card)
{
    return card < BV_BAYONET_CHARGE;
}

static inline gboolean bv_card_is_scout(BvBattleCard card)
{
    return card <= BV_SCOUT_RIGHT;
}

/* The same card with left and right swapped. */
static inline BvBattleCard bv_card_mirrored(BvBattleCard card)
{
    return card < BV_RECON_IN_FORCE ? card + BV_RIGHT - 2 * (card % BV_N_SECTIONS) : card;
}

/* "Probe, left". */
const char *bv_card_name(BvBattleCard card);
/* "Probe". */
const char *bv_card_title(BvBattleCard card);
/* What the card does, in a sentence or two. */
char *bv_card_text(const BvCardRules *table, BvBattleCard card, BvEdition edition);
