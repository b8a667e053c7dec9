/* The troops of a scenario that is being edited: a battle's units and leaders, or a skirmish's
 * blocks. An edit that is refused changes nothing, and none commits.
 *
 * A type is a troop or a BvBlockType. A place is a hex, a battle's BV_RESERVE plus a section, or
 * BV_NONE for whatever is left to the set-up. Only a hex is the same place for both sides. */
#pragma once

#include "engine/rules.h"
#include "kit/hex.h"

/* An entry of an army's list, which may stand for several pieces. */
typedef struct {
    int side;
    int index; /* BV_NONE for no entry */
} BvLineupEntry;

#define BV_NO_ENTRY ((BvLineupEntry){0, BV_NONE})

/* Declares `entry`, and gives it each of both sides' entries in turn. */
#define BV_EACH_ENTRY(entry, rules) \
    for (BvLineupEntry entry = {0}; (entry).side < 2; (entry).side++) \
        for ((entry).index = 0; (entry).index < bv_lineup_length(rules, (entry).side); \
             (entry).index++)

const BvField *bv_lineup_list(const BvRules *rules);
/* The BvScenarioArmy or the BvDetachment. */
void *bv_lineup_army(const BvRules *rules, int side);
int bv_lineup_length(const BvRules *rules, int side);

/* The BvArmyEntry or the BvBlockEntry. */
void *bv_lineup_data(const BvRules *rules, BvLineupEntry entry);
int bv_lineup_type(const BvRules *rules, BvLineupEntry entry);
int bv_lineup_count(const BvRules *rules, BvLineupEntry entry);
int bv_lineup_place(const BvRules *rules, BvLineupEntry entry);
/* In a battle, the short number of its first piece; 0 if that depends on a draw from a pool. */
int bv_lineup_number(const BvRules *rules, BvLineupEntry wanted);
/* "Ney, French Leader", "3 elite infantry". */
char *bv_lineup_text(const BvRules *rules, BvLineupEntry entry);

BvHexes bv_lineup_hexes(const BvRules *rules);
/* The first entry in the hex, but a leader or a gun only if it is alone. */
BvLineupEntry bv_lineup_at(const BvRules *rules, int hex);
/* Whether what is in the hex can begin there. */
gboolean bv_lineup_check_hex(const BvRules *rules, int hex, GError **error);

/* Adds one piece to the entry's side, and sets its index. A skirmish's gun brings a crew. */
gboolean bv_lineup_add(BvRules *rules, BvLineupEntry *entry, int type, int place, GError **error);
/* Moves all that is in the entry's hex, which changes places with what it cannot join. If `alone`,
 * or from off the board, it moves one piece of the entry. The index follows the entry. */
gboolean bv_lineup_move(BvRules *rules, BvLineupEntry *entry, gboolean alone, int place,
                        GError **error);
/* Takes one piece away. Whether the entry is still there. */
gboolean bv_lineup_remove(BvRules *rules, BvLineupEntry entry);
