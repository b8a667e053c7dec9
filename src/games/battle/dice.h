/* Counting the dice of a combat, item by item (B4-B8, F2-F4). Resolution, tooltips and computer
 * players all count here. */
#pragma once

#include "games/battle/command.h"

typedef enum {
    BV_ITEM_OWN,
    BV_ITEM_MOVED,
    BV_ITEM_VOLLEY,
    BV_ITEM_COLUMN,
    BV_ITEM_CHARGE,
    BV_ITEM_CARD,
    BV_ITEM_AT_SQUARE,
    BV_ITEM_AT_CAVALRY,
    BV_ITEM_SQUARE_LIMIT,
    BV_ITEM_SOFT_COVER,
    BV_ITEM_HARD_COVER,
    BV_ITEM_GUNS,
    BV_ITEM_INTO,                                /* plus a BvTerrain */
    BV_ITEM_FROM = BV_ITEM_INTO + BV_N_TERRAINS, /* plus a BvTerrain */
    BV_N_ITEMS = BV_ITEM_FROM + BV_N_TERRAINS,
} BvItemKind;

#define BV_MAX_ITEMS 9

typedef struct {
    gint8 kind; /* BvItemKind */
    gint8 dice;
} BvItem;

typedef struct {
    BvThrow throw;
    int n_items;
    BvItem items[BV_MAX_ITEMS];
} BvCount;

/* One piece rolling against another. They need not be the board's own pieces, nor stand where the
 * board has them, so that what might be can be counted too. */
typedef struct {
    const BvPiece *roller;
    const BvPiece *target;
    int from;
    int at;
    BvCombatKind kind;
    gboolean attacking;
    gboolean moved;
    int card_dice;
} BvClash;

/* A task check (B8.1, F4). */
typedef struct {
    const BvDie *die;
    int dice;
    int most;    /* a d6 passes at or under this */
    guint faces; /* a bit for each battle-die face that passes */
} BvTaskDice;

/* Where the two editions differ. */
typedef struct {
    void (*count_fire)(const BvPosition *position, const BvClash *clash, BvCount *count);
    void (*count_melee)(const BvPosition *position, const BvClash *clash, BvCount *count);
    /* No dice if the reaction needs no check. */
    BvTaskDice (*task)(const BvPosition *position, const BvPiece *piece, gboolean led,
                       BvReaction reaction);
    gboolean fires_adjacent;   /* F2 */
    gboolean limits_melee;     /* F3 */
    gboolean retires_unharmed; /* F5 */
    gboolean regroups;         /* B3.3 */
} BvEditionRules;

extern const BvEditionRules bv_blocks_rules;
extern const BvEditionRules bv_figures_rules;
/* An item as one integer, for an event. In words it is KIND:DICE. */
extern const BvWords bv_item_words;

static inline const BvEditionRules *bv_edition_rules(const BvPosition *position)
{
    return bv_battle_edition(position) == BV_EDITION_BLOCKS ? &bv_blocks_rules : &bv_figures_rules;
}

void bv_count_clash(const BvPosition *position, const BvClash *clash, BvCount *count);

/* An ordered unit's attack on the piece in a hex, as if the unit stood where the order says. */
BvClash bv_clash_of_order(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                          BvCombatKind kind, int target);
/* The defender's roll against that attacker. */
BvClash bv_clash_answer(const BvClash *attack);
/* B7.5: what the battery in this hex would add to a melee against the target's hex. */
int bv_count_battery(const BvPosition *position, const BvTurn *turn, int gun, int target);
/* The whole attack: the clash, the batteries in these hexes, and the defender's reaction. */
void bv_count_attack(const BvPosition *position, const BvTurn *turn, const BvClash *clash,
                     BvHexes guns, BvReaction reaction, BvCount *count);

gboolean bv_task_passes(const BvTaskDice *task, const BvAction *roll);
double bv_task_chance(const BvTaskDice *task);

static inline int bv_item_pack(BvItem item)
{
    return item.kind | (item.dice + BV_MAX_DICE) << 8;
}

/* "Target in forest". */
char *bv_item_label(BvItemKind kind);
/* "Infantry and sabres hit". */
char *bv_throw_text(const BvThrow *throw);

/* For the editions' own use. */
static inline void bv_count_add(BvCount *count, int kind, int dice)
{
    if (dice == 0)
        return;
    count->items[count->n_items++] = (BvItem){(gint8)kind, (gint8)dice};
    count->throw.dice = (gint8)(count->throw.dice + dice);
}

static inline void bv_count_limit(BvCount *count, int most)
{
    bv_count_add(count, BV_ITEM_SQUARE_LIMIT, MIN(most - count->throw.dice, 0));
}

/* B5.3 */
void bv_count_terrain(const BvPosition *position, const BvClash *clash, BvCount *count);
/* The row of the terrain table for a hex, as seen from the other end of a clash. */
BvTerrain bv_clash_terrain(const BvBattle *battle, int hex, int other);
