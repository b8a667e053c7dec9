/* The umpire's corrections to a skirmish. They are made between activations. */
#include "games/skirmish/steps.h"

#define MOST_CARDS 999

static int block_named(const BvSkirmish *skirmish, const BvAction *action)
{
    int loosely = BV_NONE;
    BV_EACH_BLOCK (block, bv_blocks_at(skirmish, action->args[0], action->args[2])) {
        const BvBlockType type = skirmish->blocks[block].type;
        if (type == action->args[1])
            return block;
        if (loosely == BV_NONE && (type & (action->args[1] | BV_KIND_BITS)) == action->args[1])
            loosely = block;
    }
    return loosely;
}

static int prizes_in_play(const BvSkirmish *skirmish)
{
    int count = skirmish->n_prizes;
    for (int i = 0; i < skirmish->n_blocks; i++)
        count += (skirmish->blocks[i].type & BV_PRIZE) != 0;
    return count;
}

/* A gun marked "crew" comes with one. */
static BvVerdict judge_add(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const int side = action->args[0];
    const BvBlockType type = action->args[1];
    const int where = action->args[2];
    const gboolean crewed = (type & BV_CREW) != 0;
    if (skirmish->n_blocks + 1 + crewed > BV_MAX_BLOCKS)
        return BV_REFUSE(why, NULL, _("A skirmish has at most %d blocks."), BV_MAX_BLOCKS);
    if (crewed && bv_block_kind(type) != BV_BLOCK_GUN)
        return BV_REFUSE(why, NULL, _("A crew comes with its gun: add “gun:crew”."));
    if ((type & BV_PRIZE) && (bv_skirmish_scenario(position) != BV_SCENARIO_PATROLS ||
                              prizes_in_play(skirmish) >= BV_MAX_OBJECTIVES || where == BV_SK_OFF))
        return BV_REFUSE(why, "S10", _("No prize can be added there."));
    if ((type & BV_ASLEEP) &&
        (bv_skirmish_part(position, side) != BV_SK_GARRISON || where == BV_SK_OFF ||
         !bv_hexes_has(bv_skirmish_quarters(skirmish), where)))
        return BV_REFUSE(why, "S13", _("Only a garrison sleeps, and only in its quarters."));
    if (where == BV_SK_OFF)
        return bv_block_is_lone_gun(type)
                   ? BV_REFUSE(why, NULL,
                               _("An unmanned gun cannot come onto the board. Give it a hex."))
                   : BV_ALLOWED;
    const BvHexes room = bv_block_is_lone_gun(type)
                             ? skirmish->board.passable
                             : bv_skirmish_room(skirmish, side, bv_block_load(type) + crewed);
    return bv_hexes_has(room, where)
               ? BV_ALLOWED
               : BV_REFUSE(why, "S3.1", _("%s is impassable, full, or the enemy’s."),
                           bv_hex_name(where));
}

static BvVerdict judge_count(const BvPosition *position, int side, int count, GString *why)
{
    const BvScenarioId scenario = bv_skirmish_scenario(position);
    if (scenario == BV_SCENARIO_FORAGE || scenario == BV_SCENARIO_SUPPLY_LINE)
        return BV_REFUSE(why, NULL, _("Here the objectives count: correct who controls them."));
    if (bv_skirmish_part(position, side) == BV_SK_GARRISON)
        return BV_REFUSE(why, "S13",
                         _("The garrison counts nothing: the charges are the attacker’s."));
    const int most =
        scenario == BV_SCENARIO_BRIDGE ? bv_skirmish_terms(position)->goal : BV_MAX_OBJECTIVES;
    return count >= 0 && count <= most ? BV_ALLOWED
                                       : BV_REFUSE(why, NULL, _("The count can be 0 to %d."), most);
}

static BvVerdict judge_change(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    if (bv_skirmish_step(position) != BV_SK_AT_ACTIVATE)
        return BV_REFUSE(why, NULL,
                         _("A skirmish is corrected between activations, once it has begun."));
    if (action->verb <= BV_SK_MEND_REMOVE && action->args[2] > BV_SK_OFF)
        return BV_REFUSE(why, NULL, _("Name a hex, or “off” for the blocks that wait to enter."));
    switch (action->verb) {
    case BV_SK_MEND_ADD:
        return judge_add(position, action, why);
    case BV_SK_MEND_REMOVE:
        return block_named(skirmish, action) != BV_NONE
                   ? BV_ALLOWED
                   : BV_REFUSE(why, NULL, _("%s have no such block there."),
                               bv_side_name(position->rules, action->args[0]));
    case BV_SK_MEND_CONTROL:
        return bv_hexes_has(skirmish->objectives, action->args[0]) &&
                       bv_skirmish_part(position, 0) == BV_SK_EQUAL
                   ? BV_ALLOWED
                   : BV_REFUSE(why, NULL, _("There is no objective to control in %s."),
                               bv_hex_name(action->args[0]));
    case BV_SK_MEND_COUNT:
        return judge_count(position, action->args[0], action->args[1], why);
    default:
        return action->args[0] >= 0 && action->args[0] <= MOST_CARDS
                   ? BV_ALLOWED
                   : BV_REFUSE(why, NULL, _("The cards left can be 0 to %d."), MOST_CARDS);
    }
}

/* A block of the same type that was lost comes back, so that a block can be moved in two steps. */
static void add_block(BvSkirmish *skirmish, int side, BvBlockType type, int where)
{
    BV_EACH_BLOCK (block, bv_blocks_at(skirmish, side, BV_SK_LOST)) {
        if (skirmish->blocks[block].type == (type & ~(BV_CREW | BV_PRIZE | BV_ASLEEP))) {
            skirmish->blocks[block] = (BvSkirmishBlock){(gint8)side, (gint8)where, (gint16)type};
            skirmish->turn.activated &= ~bv_block_bit(block);
            return;
        }
    }
    bv_skirmish_add(skirmish, side, type, where);
}

static void apply_correction(BvPosition *position, const BvAction *action)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const gint32 *args = action->args;
    EMIT_ROLL(position, action, BV_SK_EV_MENDED_ADD + action->verb - BV_SK_MEND_ADD);
    if (action->verb == BV_SK_MEND_ADD) {
        add_block(skirmish, args[0], args[1], args[2]);
        if (args[1] & BV_CREW)
            add_block(skirmish, args[0], BV_BLOCK_INFANTRY | BV_CREW, args[2]);
        bv_skirmish_survey(skirmish);
    } else if (action->verb == BV_SK_MEND_REMOVE) {
        const int block = block_named(skirmish, action);
        g_assert(block != BV_NONE);
        bv_skirmish_drop(position, bv_block_bit(block), args[2]);
        bv_skirmish_remove(skirmish, block);
    } else if (action->verb == BV_SK_MEND_CONTROL) {
        for (int side = 0; side < 2; side++) {
            skirmish->sides[side].held &= ~bv_hex_bit(args[0]);
            skirmish->sides[side].held |= side == args[1] ? bv_hex_bit(args[0]) : 0;
        }
    } else if (action->verb == BV_SK_MEND_COUNT) {
        skirmish->tally.counts[args[0]] = (gint8)args[1];
    } else {
        skirmish->cards = (gint16)args[0];
    }
}

static BvVerdict judge_correction(const BvPosition *position, const BvAction *action, GString *why)
{
    if (judge_change(position, action, why) == BV_REFUSED)
        return BV_REFUSED;
    BvSkirmish state = *skirmish_of(position);
    BvPosition trial = {position->rules, &state, NULL};
    apply_correction(&trial, action);
    return bv_skirmish_is_settled(&trial)
               ? BV_WARN(why, bv_scenario_rule(bv_skirmish_scenario(position)),
                         _("That ends the skirmish."))
               : BV_ALLOWED;
}

const BvStepKind bv_skirmish_corrections = {.judge = judge_correction, .apply = apply_correction};
