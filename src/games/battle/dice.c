#include "games/battle/dice.h"

#include "games/battle/board.h"

BvTerrain bv_clash_terrain(const BvBattle *battle, int hex, int other)
{
    const BvTerrain terrain = battle->board.terrain[hex];
    if (bv_board_is_protected(battle, hex, other))
        return BV_TERRAIN_WORKS;
    return terrain == BV_TERRAIN_HILL && battle->board.terrain[other] == BV_TERRAIN_HILL
               ? BV_TERRAIN_HILL_TO_HILL
               : terrain;
}

void bv_count_terrain(const BvPosition *position, const BvClash *clash, BvCount *count)
{
    const BvTerrainRules *ground = bv_theatre(position->rules)->ground;
    const BvArm arm = bv_piece_arm(position, clash->roller);
    const int into = (int)bv_clash_terrain(bv_battle(position), clash->at, clash->from);
    const int from = (int)bv_clash_terrain(bv_battle(position), clash->from, clash->at);
    bv_count_add(count, BV_ITEM_INTO + into, ground[into].dice[arm].into[clash->kind]);
    bv_count_add(count, BV_ITEM_FROM + from, ground[from].dice[arm].from[clash->kind]);
}

void bv_count_clash(const BvPosition *position, const BvClash *clash, BvCount *count)
{
    const BvEditionRules *edition = bv_edition_rules(position);
    const BvArm arm = bv_piece_arm(position, clash->target);
    count->n_items = 0;
    count->throw = (BvThrow){.symbol = (gint8)(BV_FACE_INFANTRY + arm), .flags = TRUE};
    (clash->kind == BV_FIRE ? edition->count_fire : edition->count_melee)(position, clash, count);
    count->throw.dice = MAX(count->throw.dice, 0);
    if (arm == BV_ARM_LEADER) /* B10 */
        count->throw = (BvThrow){count->throw.dice, BV_NONE, .sabres = 1};
    else if (count->throw.lances > 0)
        count->throw.lances = count->throw.dice;
}

BvClash bv_clash_of_order(const BvPosition *position, const BvTurn *turn, const BvOrder *order,
                          BvCombatKind kind, int target)
{
    const BvBattle *battle = bv_battle(position);
    return (BvClash){
        .roller = &battle->pieces[order->piece],
        .target = &battle->pieces[bv_piece_at(battle, target)],
        .from = order->hex,
        .at = target,
        .kind = kind,
        .attacking = TRUE,
        .moved = bv_order_has_moved(order),
        .card_dice = bv_order_card_dice(position, turn, order, target),
    };
}

BvClash bv_clash_answer(const BvClash *attack)
{
    return (BvClash){attack->target, attack->roller, attack->at, attack->from, BV_MELEE};
}

static int battery_dice(const BvPosition *position, const BvTurn *turn, int gun,
                        const BvPiece *target, int at)
{
    const BvOrder order = bv_order_begin(position, bv_unit_at(bv_battle(position), gun));
    const gboolean shot =
        bv_hex_distance(gun, at) > 1 || bv_edition_rules(position)->fires_adjacent;
    BvClash clash = bv_clash_of_order(position, turn, &order, shot ? BV_FIRE : BV_MELEE, at);
    BvCount count;
    clash.target = target;
    bv_count_clash(position, &clash, &count);
    return count.throw.dice;
}

int bv_count_battery(const BvPosition *position, const BvTurn *turn, int gun, int target)
{
    const BvBattle *battle = bv_battle(position);
    return battery_dice(position, turn, gun, &battle->pieces[bv_unit_at(battle, target)], target);
}

void bv_count_attack(const BvPosition *position, const BvTurn *turn, const BvClash *clash,
                     BvHexes guns, BvReaction reaction, BvCount *count)
{
    bv_count_clash(position, clash, count);
    int dice = 0;
    BV_EACH_HEX (gun, guns)
        dice += battery_dice(position, turn, gun, clash->target, clash->at);
    bv_count_add(count, BV_ITEM_GUNS, MIN(dice, BV_MAX_DICE - count->throw.dice));
    if (reaction == BV_RETIRE) /* B8.3 */
        count->throw = (BvThrow){count->throw.dice, BV_FACE_CAVALRY};
}

gboolean bv_task_passes(const BvTaskDice *task, const BvAction *roll)
{
    if (task->die == &bv_d6)
        return roll->args[0] <= task->most;
    for (int i = 0; i < roll->n_args; i++)
        if ((task->faces & 1U << roll->args[i]) != 0)
            return TRUE;
    return FALSE;
}

double bv_task_chance(const BvTaskDice *task)
{
    if (task->dice == 0)
        return 1;
    if (task->die == &bv_d6)
        return CLAMP(task->most, 0, 6) / 6.0;
    int sides = 0;
    for (int i = 0; i < task->die->n_sides; i++)
        sides += (task->faces & 1U << task->die->faces[i]) != 0;
    return bv_dice_chance_of_any(task->dice, sides);
}
