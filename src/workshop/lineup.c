#include "workshop/lineup.h"

#include <string.h>

#include "base/error.h"
#include "kit/names.h"
#include "workshop/edit.h"
#include "workshop/scenario.h"

static const BvField *armies_field(const BvRules *rules)
{
    return bv_fields_find(rules->game->rules_fields, "army");
}

const BvField *bv_lineup_list(const BvRules *rules)
{
    return bv_fields_find(armies_field(rules)->members,
                          bv_scenario_is_skirmish(rules) ? "block" : "unit");
}

void *bv_lineup_army(const BvRules *rules, int side)
{
    return bv_field_element(armies_field(rules), rules, side);
}

int bv_lineup_length(const BvRules *rules, int side)
{
    return bv_field_count(bv_lineup_list(rules), bv_lineup_army(rules, side));
}

void *bv_lineup_data(const BvRules *rules, BvLineupEntry entry)
{
    return bv_field_element(bv_lineup_list(rules), bv_lineup_army(rules, entry.side), entry.index);
}

static gint8 *value_of(const BvRules *rules, void *data, const char *name)
{
    return (gint8 *)data + bv_fields_find(bv_lineup_list(rules)->members, name)->offset;
}

static gint8 *count_of(const BvRules *rules, BvLineupEntry entry)
{
    return value_of(rules, bv_lineup_data(rules, entry), "count");
}

static gint8 *place_of(const BvRules *rules, BvLineupEntry entry)
{
    return value_of(rules, bv_lineup_data(rules, entry), "hex");
}

int bv_lineup_type(const BvRules *rules, BvLineupEntry entry)
{
    const void *data = bv_lineup_data(rules, entry);
    return bv_scenario_is_skirmish(rules) ? bv_entry_type(data)
                                          : ((const BvArmyEntry *)data)->troop;
}

int bv_lineup_count(const BvRules *rules, BvLineupEntry entry)
{
    return *count_of(rules, entry);
}

int bv_lineup_place(const BvRules *rules, BvLineupEntry entry)
{
    return *place_of(rules, entry) < BV_UNPLACED ? *place_of(rules, entry) : BV_NONE;
}

char *bv_lineup_text(const BvRules *rules, BvLineupEntry entry)
{
    const int count = bv_lineup_count(rules, entry);
    if (bv_scenario_is_skirmish(rules))
        return bv_blocks_text(bv_lineup_type(rules, entry), count);
    const BvArmyEntry *unit = bv_lineup_data(rules, entry);
    GString *text = g_string_new(bv_translate_name(unit->name));
    const char *troop = bv_troop_name(bv_theatre(rules), unit->troop);
    if (count > 1)
        bv_text_add(text, ", ", "%d × %s", count, troop);
    else
        bv_text_add(text, ", ", "%s", troop);
    return bv_text_finish(text);
}

int bv_lineup_number(const BvRules *rules, BvLineupEntry wanted)
{
    const BvScenarioArmy *armies = bv_battle_rules(rules)->armies;
    int number = 1;
    BV_EACH_ENTRY (entry, rules)
        if (entry.side < wanted.side || (entry.side == wanted.side && entry.index < wanted.index))
            number += bv_lineup_count(rules, entry);
    return armies[0].n_chits + armies[wanted.side].n_chits == 0 ? number : 0;
}

BvHexes bv_lineup_hexes(const BvRules *rules)
{
    BvHexes hexes = 0;
    BV_EACH_ENTRY (entry, rules)
        if (bv_is_hex(bv_lineup_place(rules, entry)))
            hexes |= bv_hex_bit(bv_lineup_place(rules, entry));
    return hexes;
}

static gboolean is_troops(const BvRules *rules, int type)
{
    return bv_scenario_is_skirmish(rules) ? bv_block_is_troop(type)
                                          : bv_theatre(rules)->troops[type].arm != BV_ARM_LEADER;
}

BvLineupEntry bv_lineup_at(const BvRules *rules, int hex)
{
    BvLineupEntry found = BV_NO_ENTRY;
    BV_EACH_ENTRY (entry, rules) {
        if (bv_lineup_place(rules, entry) != hex)
            continue;
        if (is_troops(rules, bv_lineup_type(rules, entry)))
            return entry;
        found = entry;
    }
    return found;
}

gboolean bv_lineup_check_hex(const BvRules *rules, int hex, GError **error)
{
    if (!bv_is_hex(hex))
        return TRUE;
    return bv_scenario_is_skirmish(rules) ? bv_skirmish_check_start(rules, hex, error)
                                          : bv_battle_check_start(rules, hex, error);
}

static void *remember(const BvRules *rules)
{
    return g_memdup2(bv_lineup_army(rules, 0), 2 * armies_field(rules)->size);
}

/* Always FALSE. */
static gboolean restore(BvRules *rules, const void *armies)
{
    memcpy(bv_lineup_army(rules, 0), armies, 2 * armies_field(rules)->size);
    return FALSE;
}

/* One piece, like the model, joins an entry of its kind or else gets a new one. The model is an
 * entry outside the list, with its place set. Gives the index, or BV_NONE. */
static int enter(BvRules *rules, int side, void *model, GError **error)
{
    const BvField *list = bv_lineup_list(rules);
    const int length = bv_lineup_length(rules, side);
    const gboolean heaps =
        bv_scenario_is_skirmish(rules) || !bv_is_hex(*value_of(rules, model, "hex"));
    for (BvLineupEntry entry = {side}; heaps && entry.index < length; entry.index++) {
        gint8 *count = count_of(rules, entry);
        *value_of(rules, model, "count") = *count;
        if (*count < bv_fields_find(list->members, "count")->max &&
            bv_fields_equal(list->members, model, bv_lineup_data(rules, entry))) {
            ++*count;
            return entry.index;
        }
    }
    *value_of(rules, model, "count") = 1;
    void *added = bv_edit_insert(list, bv_lineup_army(rules, side), length);
    if (added == NULL) {
        g_set_error(error, BV_ERROR, BV_ERROR_REFUSED, _("The army of %s is full."),
                    bv_side_name(rules, side));
        return BV_NONE;
    }
    memcpy(added, model, list->size);
    return length;
}

static int enter_blocks(BvRules *rules, int side, BvBlockType type, int place, GError **error)
{
    const BvBlockKind kind = bv_block_kind(type);
    BvBlockEntry block = {(gint8)kind,
                          1,
                          (gint8)place,
                          (gint8)((type & BV_ELITE) != 0),
                          (gint8)((type & BV_SPECIALIST) != 0),
                          TRUE};
    if (kind == BV_BLOCK_GUN && bv_spare_infantry(bv_lineup_army(rules, side), place) <= 0 &&
        enter(rules, side,
              &(BvBlockEntry){.kind = BV_BLOCK_INFANTRY, .hex = (gint8)place, .manned = TRUE},
              error) == BV_NONE)
        return BV_NONE;
    return enter(rules, side, &block, error);
}

gboolean bv_lineup_add(BvRules *rules, BvLineupEntry *entry, int type, int place, GError **error)
{
    g_autofree void *before = remember(rules);
    const int index =
        bv_scenario_is_skirmish(rules)
            ? enter_blocks(rules, entry->side, type, place, error)
            : enter(rules, entry->side, &(BvArmyEntry){.troop = (gint8)type, .where = (gint8)place},
                    error);
    if (index == BV_NONE || !bv_lineup_check_hex(rules, place, error))
        return restore(rules, before);
    entry->index = index;
    return TRUE;
}

gboolean bv_lineup_remove(BvRules *rules, BvLineupEntry entry)
{
    if (--*count_of(rules, entry) > 0)
        return TRUE;
    bv_edit_remove(bv_lineup_list(rules), bv_lineup_army(rules, entry.side), entry.index);
    return FALSE;
}

/* A piece that is its entry's only one keeps its place in the list, and so its number. */
static gboolean move_one(BvRules *rules, BvLineupEntry *entry, int place, GError **error)
{
    const BvField *list = bv_lineup_list(rules);
    g_autofree void *before = remember(rules);
    g_autofree void *model = g_memdup2(bv_lineup_data(rules, *entry), list->size);
    *value_of(rules, model, "hex") = (gint8)place;
    const gboolean stays = bv_lineup_remove(rules, *entry);
    const int length = bv_lineup_length(rules, entry->side);
    const int index = enter(rules, entry->side, model, error);
    if (index == BV_NONE || !bv_lineup_check_hex(rules, place, error))
        return restore(rules, before);
    if (!stays && index == length)
        bv_edit_move(list, bv_lineup_army(rules, entry->side), index, entry->index);
    else
        entry->index = index;
    return TRUE;
}

static void shift(BvRules *rules, int from, int to, gboolean swap)
{
    BV_EACH_ENTRY (entry, rules) {
        gint8 *place = place_of(rules, entry);
        if (*place == from)
            *place = (gint8)to;
        else if (*place == to && swap)
            *place = (gint8)from;
    }
}

gboolean bv_lineup_move(BvRules *rules, BvLineupEntry *entry, gboolean alone, int place,
                        GError **error)
{
    const int from = bv_lineup_place(rules, *entry);
    if (from == place)
        return TRUE;
    if (alone || !bv_is_hex(from))
        return move_one(rules, entry, place, error);
    g_autofree void *before = remember(rules);
    shift(rules, from, place, FALSE);
    if (bv_lineup_check_hex(rules, place, NULL))
        return TRUE;
    restore(rules, before);
    shift(rules, from, place, TRUE);
    return (bv_lineup_check_hex(rules, place, error) && bv_lineup_check_hex(rules, from, error)) ||
           restore(rules, before);
}
