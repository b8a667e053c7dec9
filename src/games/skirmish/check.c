/* What must hold of a skirmish, beyond its fields' ranges, for it to be safe to play on. */
#include "base/error.h"
#include "games/skirmish/steps.h"
#include "games/skirmish/targets.h"
#include "kit/forces.h"

static BvBlocks all_blocks(const BvSkirmish *skirmish)
{
    return skirmish->n_blocks == BV_MAX_BLOCKS ? ~(BvBlocks)0
                                               : bv_block_bit(skirmish->n_blocks) - 1;
}

static gboolean is_whole(const BvSkirmish *skirmish, BvBlocks stack)
{
    const BvBlocks manned = bv_stack_marked(skirmish, stack, BV_CREW);
    return bv_hexes_count(manned) ==
           2 * bv_hexes_count(bv_stack_of_kind(skirmish, manned, BV_BLOCK_GUN));
}

/* A gun and its crew are activated together. */
static gboolean crews_fit(const BvSkirmish *skirmish, int side, int where)
{
    const BvBlocks blocks = bv_blocks_at(skirmish, side, where);
    return is_whole(skirmish, blocks) && is_whole(skirmish, blocks & skirmish->turn.activated);
}

/* S7: only a stack that is falling back overstacks a hex, and only until it goes on. */
static gboolean is_passed_through(const BvPosition *position, int hex)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvSkirmishStep step = bv_skirmish_step(position);
    if ((step != BV_SK_AT_RETREAT && step != BV_SK_AT_TOLL) || party_at_stake(position)->hex != hex)
        return FALSE;
    const int load = bv_stack_load(skirmish, party_at_stake(position)->stack);
    return load <= BV_HEX_ROOM && skirmish->board.load[hex] - load <= BV_HEX_ROOM;
}

static gboolean blocks_fit(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvSkirmishBoard *board = &skirmish->board;
    const BvHexes occupied = board->occupied[0] | board->occupied[1];
    int prizes = skirmish->n_prizes;
    for (const BvSkirmishBlock *block = skirmish->blocks;
         block < skirmish->blocks + skirmish->n_blocks; block++) {
        prizes += (block->type & BV_PRIZE) != 0;
        if (((block->type & BV_CREW) && !crews_fit(skirmish, block->side, block->where)) ||
            ((block->type & BV_CREW) && (block->type & BV_ASLEEP)) ||
            ((block->type & (BV_PRIZE | BV_ASLEEP)) && !bv_block_is_on_board(block)) ||
            (block->where >= BV_SK_BEHIND &&
             (bv_skirmish_part(position, block->side) != BV_SK_STORMER ||
              bv_block_is_lone_gun(block->type))))
            return FALSE;
    }
    BV_EACH_HEX (hex, occupied)
        if (board->load[hex] > BV_HEX_ROOM && !is_passed_through(position, hex))
            return FALSE;
    BV_EACH_HEX (hex, board->awaited)
        if (bv_stack_load(skirmish,
                          bv_blocks_at(skirmish, bv_fight_briefing(position->rules)->attacker,
                                       BV_SK_BEHIND + bv_grid.row[hex])) > BV_HEX_ROOM)
            return FALSE;
    return prizes <= BV_MAX_OBJECTIVES && (board->occupied[0] & board->occupied[1]) == 0 &&
           (occupied & board->awaited) == 0 &&
           ((occupied | board->lone_guns | board->awaited) & ~board->passable) == 0;
}

static gboolean stands_in(const BvSkirmish *skirmish, BvBlocks stack, int side, int where)
{
    return (stack & ~bv_blocks_at(skirmish, side, where)) == 0;
}

static gboolean activation_fits(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvActivation *activation = &skirmish->activation;
    const BvSkirmishStep step = bv_skirmish_step(position);
    const int side = skirmish->turn.side;
    const int hex = activation->hex;
    const int trailer = activation->trailer;
    int dice = 0;
    for (int i = 0; i < BV_N_SYMBOLS; i++)
        dice += activation->dice[i].count;
    if (step == BV_SK_AT_WAKE_ROLL || step == BV_SK_AT_STEP_OUT)
        return hex != BV_NONE && activation->stack == 0 &&
               bv_skirmish_owner(skirmish, hex) == side &&
               bv_step(position)->count <= bv_hexes_count(bv_stack_marked(
                                               skirmish, bv_blocks_in(skirmish, hex), BV_ASLEEP)) &&
               bv_step(position)->count > 0;
    if (step < BV_SK_AT_ORDER_DICE)
        return activation->stack == 0 && trailer == BV_NONE;
    if (hex == BV_NONE || dice > BV_MAX_ORDER_DICE ||
        (activation->stack & ~all_blocks(skirmish)) != 0)
        return FALSE;
    if (trailer != BV_NONE &&
        (trailer >= skirmish->n_blocks || skirmish->blocks[trailer].type != BV_BLOCK_WAGON ||
         skirmish->blocks[trailer].side != side ||
         !bv_block_is_on_board(&skirmish->blocks[trailer]) ||
         bv_hex_distance(hex, skirmish->blocks[trailer].where) != 1 ||
         bv_stack_of_kind(skirmish, activation->stack, BV_BLOCK_WAGON) == 0))
        return FALSE;
    const gboolean waits =
        step == BV_SK_AT_ORDER_DICE && bv_hexes_has(skirmish->board.awaited, hex) &&
        activation->stack == bv_blocks_at(skirmish, side, BV_SK_BEHIND + bv_grid.row[hex]);
    return step > BV_SK_AT_COMBAT ||
           (activation->stack != 0 && is_whole(skirmish, activation->stack) &&
            (waits || (activation->stack & ~bv_stack_in(skirmish, hex)) == 0) &&
            (waits || bv_skirmish_owner(skirmish, hex) == side));
}

static gboolean party_fits(const BvPosition *position, BvSkirmishRole role)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvCombatant *party = &skirmish->combat.parties[role];
    return party->hex != BV_NONE &&
           stands_in(skirmish, party->stack | party->leaders_at_risk, side_in_role(position, role),
                     party->hex) &&
           bv_stack_of_kind(skirmish, party->stack, BV_BLOCK_GUN) == 0 &&
           bv_stack_of_kind(skirmish, party->leaders_at_risk, BV_BLOCK_LEADER) ==
               party->leaders_at_risk;
}

static gboolean combat_fits(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvSkirmishCombat *combat = &skirmish->combat;
    const BvSkirmishStep step = bv_skirmish_step(position);
    const BvCombatant *attackers = &combat->parties[BV_SK_ATTACKER];
    if (step == BV_SK_AT_TAKE)
        return combat->target != BV_NONE &&
               bv_hex_distance(combat->target, skirmish->activation.hex) == 1 &&
               bv_hexes_has(bv_skirmish_room(skirmish, skirmish->turn.side, BV_HEX_ROOM),
                            combat->target);
    if (step < BV_SK_AT_COMBAT)
        return TRUE;
    if (combat->target == BV_NONE || !party_fits(position, BV_SK_DEFENDER) ||
        !party_fits(position, BV_SK_ATTACKER) ||
        bv_stack_marked(skirmish, attackers->stack, BV_CREW) != 0 ||
        (!attackers->driven && attackers->hex != skirmish->activation.hex) ||
        (combat->melee ? bv_hex_distance(combat->target, skirmish->activation.hex) != 1
                       : attackers->stack != 0) ||
        !bv_hexes_has(skirmish->board.passable & ~skirmish->board.awaited, combat->target))
        return FALSE;
    const BvCombatant *party = party_at_stake(position);
    if (step == BV_SK_AT_REACT || step == BV_SK_AT_TASK_CHECK)
        return party != attackers && party->hex == combat->target && !attackers->driven &&
               attackers->stack == skirmish->activation.stack &&
               bv_stack_troops(skirmish, attackers->stack) != 0 &&
               bv_stack_of_kind(skirmish, party->stack, BV_BLOCK_WAGON) == 0 &&
               bv_skirmish_may_react(skirmish, party->stack, attackers->stack);
    if (step == BV_SK_AT_LEADER_ROLL)
        return party->leaders_at_risk != 0;
    if ((step == BV_SK_AT_RETREAT || step == BV_SK_AT_TOLL) &&
        bv_stack_of_kind(skirmish, party->stack, BV_BLOCK_WAGON) != 0)
        return FALSE;
    return step == BV_SK_AT_CREW_ROLL ||
           (party->stack != 0 && (step != BV_SK_AT_RETREAT || party->blow.flags > 0));
}

static gboolean step_fits(const BvPosition *position, int depth)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvStep *step = &skirmish->steps.stack[depth];
    const int below = depth > 0 ? step[-1].kind : BV_NONE;
    const gboolean own = step->kind == BV_SK_AT_REACT || step->kind == BV_SK_AT_TASK_CHECK ||
                         step->kind >= BV_SK_AT_IGNORE;
    int side = 0;
    if (step->kind > BV_SK_AT_COMBAT)
        return below == (step->kind == BV_SK_AT_TOLL        ? BV_SK_AT_RETREAT
                         : step->kind == BV_SK_AT_CREW_ROLL ? BV_SK_AT_CASUALTY
                                                            : BV_SK_AT_COMBAT) &&
               step->count <= BV_SK_ATTACKER &&
               (depth == 1 ? bv_skirmish_is_phase(&skirmish->combat, step[-1].count, step)
                           : step->count == step[-1].count) &&
               step->side == side_in_role(position, own ? step->count : !step->count);
    if (depth > 0)
        return FALSE;
    switch (step->kind) {
    case BV_SK_AT_FORCES:
        return bv_force_at(position->rules, step->count, &side) != NULL;
    case BV_SK_AT_MAP:
        return (skirmish->board.occupied[0] | skirmish->board.occupied[1] |
                skirmish->board.lone_guns | skirmish->objectives) == 0;
    case BV_SK_AT_OBJECTIVE_ROLL:
    case BV_SK_AT_OBJECTIVE:
        return bv_skirmish_scenario(position) <= BV_SCENARIO_PATROLS;
    case BV_SK_AT_EDGE_ROLL:
    case BV_SK_AT_EDGE:
        return bv_skirmish_rules(position->rules)->west == BV_NONE;
    case BV_SK_AT_CLOSING_ROLL:
    case BV_SK_AT_OVER:
        return TRUE;
    case BV_SK_AT_PLACE:
        return step->side != BV_NONE;
    case BV_SK_AT_ACTIVATE:
        return step->side == skirmish->turn.side && bv_activations_left(&skirmish->turn) > 0;
    case BV_SK_AT_CHARGE_ROLL:
        return step->side == skirmish->turn.side && skirmish->objectives != 0 &&
               step->count <= BV_HEX_ROOM;
    default:
        return step->side == skirmish->turn.side;
    }
}

/* Until the objectives are placed there are no prizes, and nothing has been set up or won. */
static gboolean is_untouched(const BvSkirmish *skirmish)
{
    return skirmish->n_prizes == 0 &&
           bv_stack_marked(skirmish, all_blocks(skirmish), BV_PRIZE) == 0 &&
           (skirmish->board.awaited | skirmish->sides[0].held | skirmish->sides[1].held) == 0;
}

/* S13: the turn on which the attacker's stacks come on has no card. */
static gboolean draws_too_soon(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    return skirmish->board.awaited != 0 &&
           bv_skirmish_part(position, skirmish->turn.side) == BV_SK_STORMER &&
           (skirmish->turn.card != BV_NONE || bv_skirmish_step(position) == BV_SK_AT_CARD);
}

static gboolean steps_fit(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvSkirmishStep step = bv_skirmish_step(position);
    const gboolean ended = step == BV_SK_AT_CLOSING_ROLL || step == BV_SK_AT_OVER;
    const int west = bv_skirmish_rules(position->rules)->west;
    if ((west != BV_NONE && skirmish->west != west) ||
        (step <= BV_SK_AT_OBJECTIVE && !is_untouched(skirmish)) ||
        (step <= BV_SK_AT_PLACE && skirmish->turn.activated != 0))
        return FALSE;
    if (step >= BV_SK_AT_PLACE && (skirmish->west == BV_NONE || skirmish->first == BV_NONE))
        return FALSE;
    if (step > BV_SK_AT_PLACE && !ended && skirmish->turn.side == BV_NONE)
        return FALSE;
    if (skirmish->turn.card != BV_NONE && !bv_card_is_section(skirmish->turn.card))
        return FALSE;
    if (step > BV_SK_AT_PLACE && !ended && draws_too_soon(position))
        return FALSE;
    for (int depth = 0; depth < skirmish->steps.depth; depth++)
        if (!step_fits(position, depth))
            return FALSE;
    return TRUE;
}

gboolean bv_skirmish_check(const BvPosition *position, GError **error)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    const BvHexes held[2] = {skirmish->sides[0].held, skirmish->sides[1].held};
    if (briefing->kind != BV_FIGHT_SKIRMISH)
        return BV_FAIL(error, BV_ERROR_FILE, _("The skirmish does not fit the fight in hand."));
    if (!bv_briefing_check(bv_theatre(position->rules), briefing, error) ||
        !bv_map_check(&skirmish->map, error))
        return FALSE;
    if (!steps_fit(position))
        return BV_FAIL(error, BV_ERROR_FILE,
                       _("The skirmish’s steps do not follow from one another."));
    if (!blocks_fit(position) || (skirmish->turn.activated & ~all_blocks(skirmish)) != 0)
        return BV_FAIL(error, BV_ERROR_FILE, _("The skirmish’s blocks cannot stand as they do."));
    if ((held[0] & held[1]) != 0 || ((held[0] | held[1]) & ~skirmish->objectives) != 0)
        return BV_FAIL(error, BV_ERROR_FILE, _("An objective is held that cannot be."));
    if (!activation_fits(position) || !combat_fits(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The stack in hand does not fit the board."));
    return TRUE;
}
