/* Setting up the blocks. The side that moves second sets up first. */
#include "games/skirmish/steps.h"

#define ESCORT_DEPTH 3 /* S12: hexes from the road's first */

static gboolean is_on_field(const BvSkirmish *skirmish, int side)
{
    for (int i = 0; i < skirmish->n_blocks; i++)
        if (skirmish->blocks[i].side == side && bv_block_is_on_board(&skirmish->blocks[i]))
            return TRUE;
    return FALSE;
}

static void place(BvPosition *position, int side, BvBlocks stack, int where)
{
    BV_EMIT(position, BV_SK_EV_PLACED, side, bv_stack_roster(skirmish_of(position), stack), where);
    bv_skirmish_put(skirmish_of(position), stack, where);
}

/* S12: on adjacent road hexes from the edge. */
static void place_wagons(BvPosition *position, int side)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int end = bv_map_road_end(&skirmish->map, BV_WEST_EDGE);
    BvHexes next = end != BV_NONE ? bv_hex_bit(end) : 0;
    BV_EACH_BLOCK (wagon, bv_stack_of_kind(skirmish, skirmish->board.off[side], BV_BLOCK_WAGON)) {
        next &= skirmish->map.road & bv_skirmish_room(skirmish, side, BV_HEX_ROOM);
        if (next == 0)
            return;
        place(position, side, bv_block_bit(wagon), bv_hexes_first(next));
        next = bv_grid.around[bv_hexes_first(next)];
    }
}

/* S13: in full stacks, as far as the quarters go. */
static void billet(BvPosition *position, int side)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BV_EACH_HEX (hex,
                 bv_skirmish_quarters(skirmish) & bv_skirmish_room(skirmish, side, BV_HEX_ROOM)) {
        BvBlocks foot = bv_stack_of_kind(skirmish, skirmish->board.off[side], BV_BLOCK_INFANTRY);
        BvBlocks stack = 0;
        foot &= ~bv_stack_marked(skirmish, foot, BV_CREW);
        for (int i = 0; i < BV_HEX_ROOM; i++)
            stack |= bv_blocks_first(foot & ~stack);
        if (stack != 0)
            place(position, side, stack, hex);
    }
}

static void fall_asleep(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int garrison = bv_enemy(bv_fight_briefing(position->rules)->attacker);
    if (bv_skirmish_scenario(position) != BV_SCENARIO_BRIDGE)
        return;
    BV_EACH_HEX (hex, bv_skirmish_quarters(skirmish) & skirmish->board.occupied[garrison]) {
        const BvBlocks foot =
            bv_stack_of_kind(skirmish, bv_blocks_in(skirmish, hex), BV_BLOCK_INFANTRY);
        bv_skirmish_mark(skirmish, foot & ~bv_stack_marked(skirmish, foot, BV_CREW), BV_ASLEEP,
                         TRUE);
    }
}

/* The step's count is set once the side has nothing more to set up. A scenario file that puts any
 * of a side's blocks on the board has set that side up. */
static void begin_side(BvPosition *position, int side)
{
    const gboolean ready = is_on_field(skirmish_of(position), side);
    bv_step_go(position, BV_SK_AT_PLACE, side, ready);
    if (bv_skirmish_part(position, side) == BV_SK_ESCORT)
        place_wagons(position, side);
    else if (bv_skirmish_part(position, side) == BV_SK_GARRISON && !ready)
        billet(position, side);
    fall_asleep(position);
}

void bv_skirmish_begin_placing(BvPosition *position)
{
    begin_side(position, bv_enemy(skirmish_of(position)->first));
}

BvBlocks bv_skirmish_unplaced(const BvPosition *position, int side)
{
    const BvPart part = bv_skirmish_part(position, side);
    if (part == BV_SK_GARRISON)
        return skirmish_of(position)->board.off[side];
    return part == BV_SK_RAIDER ? 0 : bv_skirmish_entrants(position, side);
}

static BvBlocks lone_guns_of(const BvSkirmish *skirmish, BvBlocks stack)
{
    const BvBlocks guns = bv_stack_of_kind(skirmish, stack, BV_BLOCK_GUN);
    return guns & ~bv_stack_marked(skirmish, guns, BV_CREW);
}

/* A gun goes in a redoubt that has none, and anything else in quarters or in a redoubt. */
static BvHexes garrison_places(const BvSkirmish *skirmish, BvBlocks stack)
{
    const BvHexes redoubts = bv_map_fortified(&skirmish->map);
    const BvBlocks guns = lone_guns_of(skirmish, stack);
    if (guns == 0)
        return redoubts | bv_skirmish_quarters(skirmish);
    return stack == bv_blocks_first(guns)
               ? redoubts & ~bv_hexes_flood(skirmish->board.lone_guns, redoubts)
               : 0;
}

/* S13: the attacker's stacks are as full as they can be. */
static gboolean is_full(const BvSkirmish *skirmish, int side, BvBlocks stack)
{
    const int room = BV_HEX_ROOM - bv_stack_load(skirmish, stack);
    const BvBlocks troops = bv_stack_troops(skirmish, skirmish->board.off[side] & ~stack);
    return room == 0 || troops == bv_stack_marked(skirmish, troops, BV_CREW);
}

BvHexes bv_skirmish_places(const BvPosition *position, int side, BvBlocks stack)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvHexes room = bv_skirmish_room(skirmish, side, bv_stack_load(skirmish, stack));
    const int end = bv_map_road_end(&skirmish->map, BV_WEST_EDGE);
    switch (stack != 0 ? bv_skirmish_part(position, side) : BV_SK_RAIDER) {
    case BV_SK_EQUAL:
        return room & bv_skirmish_gates(position, side);
    case BV_SK_ESCORT:
        return end != BV_NONE ? room & bv_grid.within[end][ESCORT_DEPTH] : 0;
    case BV_SK_GARRISON:
        return room & garrison_places(skirmish, stack);
    case BV_SK_STORMER:
        return is_full(skirmish, side, stack)
                   ? room & bv_skirmish_gates(position, side) & ~skirmish->board.occupied[side] &
                         ~skirmish->board.zoc[bv_enemy(side)]
                   : 0;
    default:
        return 0;
    }
}

/* `among` narrows the blocks that are asked about. */
static gboolean can_place(const BvPosition *position, int side, BvBlocks among)
{
    BvBlocks choices[BV_MAX_CHOICES];
    const int count = bv_stack_choices(skirmish_of(position),
                                       bv_skirmish_unplaced(position, side) & among, choices);
    for (int i = 0; i < count; i++)
        if (bv_skirmish_places(position, side, choices[i]) != 0)
            return TRUE;
    return FALSE;
}

static gboolean run_place(BvPosition *position)
{
    const int side = acting(position);
    if (bv_step(position)->count == 0 && can_place(position, side, ~(BvBlocks)0))
        return FALSE;
    if (side != skirmish_of(position)->first) {
        begin_side(position, bv_enemy(side));
    } else {
        fall_asleep(position);
        bv_skirmish_begin_turn(position, side);
    }
    return TRUE;
}

static char *prompt_place(const BvPosition *position)
{
    const char *name = acting_name(position);
    switch (bv_skirmish_part(position, acting(position))) {
    case BV_SK_ESCORT:
        return g_strdup_printf(_("%s to set up the escort"), name);
    case BV_SK_GARRISON:
        return g_strdup_printf(_("%s to set up in the redoubts"), name);
    case BV_SK_STORMER:
        return g_strdup_printf(_("%s to choose where each stack will enter"), name);
    default:
        return g_strdup_printf(_("%s may set up one stack on their baseline"), name);
    }
}

static BvVerdict judge_done(const BvPosition *position, int side, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvPart part = bv_skirmish_part(position, side);
    if (part == BV_SK_STORMER)
        return BV_REFUSE(why, "S13", _("Each stack waits behind the hex that it will enter."));
    if (part == BV_SK_GARRISON &&
        can_place(position, side, lone_guns_of(skirmish, skirmish->board.off[side])))
        return BV_REFUSE(why, "S13", _("Each redoubt has a gun."));
    return BV_ALLOWED;
}

static BvVerdict refuse_hex(const BvPosition *position, int side, BvBlocks stack, GString *why)
{
    const char *rule = bv_scenario_rule(bv_skirmish_scenario(position));
    switch (bv_skirmish_part(position, side)) {
    case BV_SK_ESCORT:
        return BV_REFUSE(why, rule,
                         _("The escort sets up within 3 hexes of the road’s first hex."));
    case BV_SK_GARRISON:
        return lone_guns_of(skirmish_of(position), stack) != 0
                   ? BV_REFUSE(why, rule, _("Each redoubt has one gun, which is set up by itself."))
                   : BV_REFUSE(why, rule,
                               _("The garrison sets up in its quarters or its redoubts."));
    case BV_SK_STORMER:
        if (!is_full(skirmish_of(position), side, stack))
            return BV_REFUSE(why, rule, _("The attacker’s stacks are of 3 blocks."));
        return BV_REFUSE(why, rule, _("Each stack waits behind a baseline hex of its own."));
    default:
        return BV_REFUSE(why, rule, _("A side sets up in a hex that it enters by."));
    }
}

static BvVerdict judge_place(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const int side = action->side;
    if (action->verb == BV_SK_DONE)
        return judge_done(position, side, why);
    const BvBlocks stack =
        bv_stack_named(skirmish, bv_skirmish_unplaced(position, side), action, 1);
    const int hex = action->args[0];
    if (stack == 0)
        return BV_REFUSE(why, NULL, _("Those blocks are not waiting to be set up."));
    if (bv_hexes_has(bv_skirmish_places(position, side, stack), hex))
        return BV_ALLOWED;
    if (!bv_hexes_has(skirmish->board.passable, hex))
        return BV_REFUSE(why, "S3", _("Streams and rugged hills are impassable."));
    if (skirmish->board.load[hex] + bv_stack_load(skirmish, stack) > BV_HEX_ROOM)
        return BV_REFUSE(why, "S3.1",
                         _("A hex holds 3 blocks: a wagon counts 3, and a gun with its crew 2."));
    return refuse_hex(position, side, stack, why);
}

static void offer_place(const BvPosition *position, int side, BvOffers *offers)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    BvBlocks choices[BV_MAX_CHOICES];
    const int count = bv_stack_choices(skirmish, bv_skirmish_unplaced(position, side), choices);
    for (int i = 0; i < count; i++) {
        BvAction action = bv_stack_action(skirmish, BV_ACTION(side, BV_SK_PLACE, 0), choices[i]);
        BV_EACH_HEX (hex, bv_skirmish_places(position, side, choices[i])) {
            action.args[0] = hex;
            bv_offers_add(offers, &action);
        }
    }
    offers->count = MIN(offers->count, BV_MAX_OFFERS - 1);
    bv_offer(position, offers, &BV_ACTION(side, BV_SK_DONE));
}

static void apply_place(BvPosition *position, const BvAction *action)
{
    const int side = action->side;
    const BvPart part = bv_skirmish_part(position, side);
    if (action->verb == BV_SK_PLACE)
        place(
            position, side,
            bv_stack_named(skirmish_of(position), bv_skirmish_unplaced(position, side), action, 1),
            part == BV_SK_STORMER ? BV_SK_BEHIND + bv_grid.row[action->args[0]] : action->args[0]);
    bv_step(position)->count = (gint16)(action->verb == BV_SK_DONE || part == BV_SK_EQUAL);
}

const BvStepKind bv_sk_place = {
    .id = "place",
    .verbs = VERB(PLACE) | VERB(DONE),
    .run = run_place,
    .prompt = prompt_place,
    .judge = judge_place,
    .offer = offer_place,
    .apply = apply_place,
};
