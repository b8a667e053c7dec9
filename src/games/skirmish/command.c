#include "games/skirmish/command.h"

#include "games/skirmish/stack.h"

#define MIDDLE_ROW (BV_N_ROWS / 2)

int bv_activations_left(const BvSkirmishTurn *turn)
{
    int left = 0;
    for (int arm = 0; arm <= BV_SK_ANY; arm++)
        left += turn->given[arm].count;
    for (guint arms = 0; arms < BV_SK_ARM_SETS; arms++)
        left -= turn->used[arms].count;
    return MAX(left, 0);
}

/* Hall's condition: the stacks that have no arm outside a set need no more than its dice. */
static int spare_among(const BvSkirmishTurn *turn, guint set)
{
    int spare = turn->given[BV_SK_ANY].count;
    for (int arm = 0; arm < BV_SK_ANY; arm++)
        spare += (set >> arm & 1) ? turn->given[arm].count : 0;
    for (guint arms = 0; arms < BV_SK_ARM_SETS; arms++)
        spare -= (arms & ~set) == 0 ? turn->used[arms].count : 0;
    return spare;
}

static int spare_for(const BvSkirmishTurn *turn, guint arms)
{
    if (turn->given[BV_ARM_INFANTRY].count + turn->given[BV_ARM_CAVALRY].count +
            turn->given[BV_ARM_ARTILLERY].count ==
        0)
        return bv_activations_left(turn);
    int spare = G_MAXINT;
    for (guint set = 0; set < BV_SK_ARM_SETS; set++)
        if ((arms & ~set) == 0)
            spare = MIN(spare, spare_among(turn, set));
    return MAX(spare, 0);
}

gboolean bv_activations_allow(const BvSkirmishTurn *turn, guint arms)
{
    return spare_for(turn, arms) > 0;
}

int bv_activations_of(const BvSkirmishTurn *turn, int arm)
{
    return arm == BV_SK_ANY ? spare_for(turn, 0) : spare_for(turn, 1U << arm) - spare_for(turn, 0);
}

BvVerdict bv_activations_judge(const BvSkirmishTurn *turn, guint arms, GString *why)
{
    if (bv_activations_allow(turn, arms))
        return BV_ALLOWED;
    return bv_activations_left(turn) == 0
               ? BV_REFUSE(why, "S1.2", _("The card has no activation left."))
               : BV_REFUSE(why, "S1.2", _("No Assault die is left for a stack of that arm."));
}

BvBlocks bv_skirmish_ready_in(const BvPosition *position, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int side = skirmish->turn.side;
    if (skirmish->board.awaited != 0 && bv_skirmish_part(position, side) == BV_SK_STORMER)
        return bv_hexes_has(skirmish->board.awaited, hex)
                   ? bv_blocks_at(skirmish, side, BV_SK_BEHIND + bv_grid.row[hex])
                   : 0;
    if (bv_skirmish_owner(skirmish, hex) != side)
        return 0;
    const BvBlocks stack = bv_stack_in(skirmish, hex) & ~skirmish->turn.activated;
    return stack & ~bv_stack_marked(skirmish, stack, BV_ASLEEP);
}

BvHexes bv_skirmish_ready(const BvPosition *position)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvHexes own = skirmish->board.occupied[skirmish->turn.side] | skirmish->board.awaited;
    BvHexes ready = 0;
    BV_EACH_HEX (hex, bv_activations_left(&skirmish->turn) > 0 ? own : 0) {
        const BvBlocks stack = bv_skirmish_ready_in(position, hex);
        if (stack != 0 && bv_activations_allow(&skirmish->turn, bv_stack_arms(skirmish, stack)))
            ready |= bv_hex_bit(hex);
    }
    return ready;
}

BvHexes bv_skirmish_gates(const BvPosition *position, int side)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvEdge edge = bv_skirmish_edge(skirmish, side);
    const BvPart part = bv_skirmish_part(position, side);
    BvHexes gates = bv_edge_hexes(edge);
    if (part == BV_SK_RAIDER) {
        gates = bv_grid.rows[0] | bv_grid.rows[BV_N_ROWS - 1];
    } else if (part == BV_SK_ESCORT || bv_skirmish_scenario(position) == BV_SCENARIO_PATROLS) {
        const int end = bv_map_road_end(&skirmish->map, edge);
        const int row = CLAMP(end != BV_NONE ? bv_grid.row[end] : MIDDLE_ROW, 1, BV_N_ROWS - 2);
        gates &= bv_grid.rows[row - 1] | bv_grid.rows[row] | bv_grid.rows[row + 1];
    }
    return gates & skirmish->board.passable;
}

BvBlocks bv_skirmish_entrants(const BvPosition *position, int side)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvBlocks off = skirmish->board.off[side] & ~skirmish->turn.activated;
    const BvBlocks guns = bv_stack_of_kind(skirmish, off, BV_BLOCK_GUN);
    return off & ~(guns & ~bv_stack_marked(skirmish, guns, BV_CREW));
}

int bv_skirmish_zone(int hex)
{
    const int column = bv_grid.x[hex] / 2 + 1;
    return (column > 3) + (column > 7) + (column > 10) + (bv_grid.row[hex] > 0 ? 4 : 0);
}

static BvVerdict judge_entrant(const BvPosition *position, BvBlocks stack, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishTurn *turn = &skirmish->turn;
    const BvPart part = bv_skirmish_part(position, turn->side);
    const int load = bv_stack_load(skirmish, stack);
    if (turn->card == BV_NONE)
        return BV_REFUSE(why, "S13", _("Only the stacks that were set up enter on this turn."));
    if (part == BV_SK_EQUAL && turn->on_board)
        return BV_REFUSE(why, bv_scenario_rule(bv_skirmish_scenario(position)),
                         _("Stacks enter before any on the board is activated."));
    if (part == BV_SK_RAIDER && load > 0) {
        const int waiting = bv_stack_load(skirmish, bv_skirmish_entrants(position, turn->side));
        const int group = MIN(bv_skirmish_numbers(position)->raiders, waiting);
        if (load != group && (load > group || bv_stack_marked(skirmish, stack, BV_CREW) == 0))
            return BV_REFUSE(why, "S12", _("Raiders come on in groups of %d."), group);
    }
    return bv_activations_judge(turn, bv_stack_arms(skirmish, stack), why);
}

/* The gates that the enemy, or a group that came before, does not close. */
static BvHexes open_gates(const BvPosition *position)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int side = skirmish->turn.side;
    const BvHexes zoc = skirmish->board.zoc[bv_enemy(side)];
    BvHexes gates = bv_skirmish_gates(position, side) & ~zoc;
    if (bv_skirmish_part(position, side) != BV_SK_RAIDER)
        return gates;
    BV_EACH_HEX (hex, skirmish->turn.zones != 0 ? gates : 0)
        if (skirmish->turn.zones >> bv_skirmish_zone(hex) & 1)
            gates &= ~bv_hex_bit(hex);
    return gates & ~bv_hexes_around(zoc);
}

BvHexes bv_skirmish_entries(const BvPosition *position, BvBlocks stack)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    if (stack == 0 || judge_entrant(position, stack, NULL) == BV_REFUSED)
        return 0;
    return open_gates(position) &
           bv_skirmish_room(skirmish, skirmish->turn.side, bv_stack_load(skirmish, stack));
}

BvVerdict bv_skirmish_judge_entry(const BvPosition *position, BvBlocks stack, int hex, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int side = skirmish->turn.side;
    const gboolean raids = bv_skirmish_part(position, side) == BV_SK_RAIDER;
    if (stack == 0)
        return BV_REFUSE(why, "S3.3", _("Those blocks are not waiting off the board."));
    if (judge_entrant(position, stack, why) == BV_REFUSED)
        return BV_REFUSED;
    if (bv_hexes_has(bv_skirmish_entries(position, stack), hex))
        return BV_ALLOWED;
    if (!bv_hexes_has(bv_skirmish_gates(position, side), hex))
        return BV_REFUSE(why, bv_scenario_rule(bv_skirmish_scenario(position)),
                         _("That is not a hex that %s enter by."),
                         bv_side_name(position->rules, side));
    if (bv_skirmish_owner(skirmish, hex) == bv_enemy(side))
        return BV_REFUSE(why, "S3.2", _("The enemy holds that hex."));
    if (raids && (skirmish->turn.zones >> bv_skirmish_zone(hex) & 1))
        return BV_REFUSE(why, "S12", _("A group has come on in that zone this turn."));
    if (!bv_hexes_has(open_gates(position), hex))
        return raids
                   ? BV_REFUSE(why, "S12",
                               _("Raiders come on neither in nor next to an enemy zone of "
                                 "control."))
                   : BV_REFUSE(why, "S3.3", _("A stack cannot enter in an enemy zone of control."));
    return BV_REFUSE(why, "S3.1",
                     _("A hex holds 3 blocks: a wagon counts 3, and a gun with its crew 2."));
}

static gboolean has_figure(const BvPosition *position, int figure)
{
    const BvSkirmishTurn *turn = &bv_skirmish(position)->turn;
    if (turn->card == BV_NONE || figure < 1)
        return FALSE;
    if (bv_theatre(position->rules)->cards[turn->card].by_command)
        return figure == 1 && bv_activations_allow(turn, BV_SK_FOOT);
    for (BvSection section = 0; section < BV_N_SECTIONS; section++)
        if (turn->figures[section].count == figure)
            return bv_activations_left(turn) >= figure;
    return FALSE;
}

BvHexes bv_skirmish_sleepers(const BvPosition *position, int figure)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int side = skirmish->turn.side;
    BvHexes hexes = 0;
    if (bv_skirmish_part(position, side) != BV_SK_GARRISON || !has_figure(position, figure))
        return 0;
    BV_EACH_HEX (hex, skirmish->board.occupied[side] & ~skirmish->turn.woken)
        if (bv_stack_marked(skirmish, bv_blocks_in(skirmish, hex), BV_ASLEEP) != 0)
            hexes |= bv_hex_bit(hex);
    return hexes;
}

BvBlocks bv_skirmish_sappers(const BvPosition *position)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    if (bv_skirmish_part(position, skirmish->turn.side) != BV_SK_STORMER ||
        skirmish->objectives == 0 || skirmish->board.awaited != 0)
        return 0;
    const BvBlocks stack = bv_skirmish_ready_in(position, bv_hexes_first(skirmish->objectives));
    return bv_stack_troops(skirmish, stack) & ~bv_stack_marked(skirmish, stack, BV_CREW);
}

BvVerdict bv_skirmish_judge_charges(const BvPosition *position, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvBlocks sappers = bv_skirmish_sappers(position);
    if (sappers == 0)
        return BV_REFUSE(why, "S13",
                         _("Only attackers that began the turn on the bridge can lay charges."));
    return bv_activations_judge(&skirmish->turn, bv_stack_arms(skirmish, sappers), why);
}

BvVerdict bv_skirmish_judge_reinforcing(const BvPosition *position, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishTurn *turn = &skirmish->turn;
    if (bv_skirmish_part(position, turn->side) != BV_SK_RAIDER)
        return BV_REFUSE(why, "S12", _("Only a convoy’s raider can call for more men."));
    if (skirmish->board.off[turn->side] != 0)
        return BV_REFUSE(why, "S12", _("There are still raiders off the board."));
    if (turn->reinforced)
        return BV_REFUSE(why, "S12", _("The raider calls for more men once a turn."));
    if (skirmish->n_blocks + bv_skirmish_numbers(position)->raiders > BV_MAX_BLOCKS)
        return BV_REFUSE(why, NULL, _("A skirmish has at most %d blocks."), BV_MAX_BLOCKS);
    return bv_activations_judge(turn, BV_SK_FOOT, why);
}
