#include "games/skirmish/targets.h"

#include "games/skirmish/board.h"
#include "games/skirmish/dice.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/sight.h"
#include "games/skirmish/stack.h"

static int enemy_of(const BvSkirmish *skirmish, const BvActivation *activation)
{
    return bv_enemy(bv_activation_side(skirmish, activation));
}

static BvVerdict judge_target(const BvSkirmish *skirmish, const BvActivation *activation,
                              int target, GString *why)
{
    if (activation->phase != BV_SK_FRESH)
        return BV_REFUSE(why, "S5.4", _("It has fought already."));
    return bv_skirmish_owner(skirmish, target) == enemy_of(skirmish, activation)
               ? BV_ALLOWED
               : BV_REFUSE(why, NULL, _("There is no enemy in %s."), bv_hex_name(target));
}

/* S12: whether the target is a wagon with enemy troops as near as that. */
static gboolean is_screened(const BvSkirmish *skirmish, const BvActivation *activation, int target)
{
    if (bv_stack_of_kind(skirmish, bv_blocks_in(skirmish, target), BV_BLOCK_WAGON) == 0)
        return FALSE;
    const int range = MIN(bv_hex_distance(activation->hex, target), BV_MAX_RANGE);
    BV_EACH_HEX (hex, bv_grid.within[activation->hex][range] &
                          skirmish->board.occupied[enemy_of(skirmish, activation)])
        if (bv_stack_troops(skirmish, bv_blocks_in(skirmish, hex)) != 0)
            return TRUE;
    return FALSE;
}

static int range_of(const BvPosition *position, BvBlocks stack)
{
    const guint kinds = bv_stack_kinds(bv_skirmish(position), stack);
    return MAX(kinds & 1U << BV_BLOCK_INFANTRY ? bv_block_rules(position, BV_BLOCK_INFANTRY)->range
                                               : 0,
               kinds & 1U << BV_BLOCK_GUN ? bv_block_rules(position, BV_BLOCK_GUN)->range : 0);
}

BvVerdict bv_skirmish_judge_fire(const BvPosition *position, const BvActivation *activation,
                                 int target, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int range = range_of(position, activation->stack);
    const int distance = bv_hex_distance(activation->hex, target);
    if (judge_target(skirmish, activation, target, why) == BV_REFUSED)
        return BV_REFUSED;
    if (range == 0)
        return BV_REFUSE(why, "S4.1", _("Only infantry and manned guns fire."));
    if (distance > range)
        return BV_REFUSE(why, "S4.1",
                         ngettext("The stack’s fire reaches %d hex.",
                                  "The stack’s fire reaches %d hexes.", (gulong)range),
                         range);
    if (activation->no_fire)
        return BV_REFUSE(why, "S3",
                         _("A stack that enters woods, a ford or a building cannot fire."));
    if (bv_hexes_has(skirmish->turn.fired, activation->hex))
        return BV_REFUSE(why, "S4.2", _("A stack has fired from this hex already this turn."));
    const gboolean gun = bv_stack_of_kind(skirmish, activation->stack, BV_BLOCK_GUN) != 0;
    if (!bv_skirmish_sees(skirmish, activation->stack, gun, activation->hex, target))
        return BV_REFUSE(why, "S4.1", _("It has no line of sight to %s."), bv_hex_name(target));
    if (is_screened(skirmish, activation, target))
        return BV_REFUSE(why, "S12",
                         _("No one fires at a wagon while other enemies are as near or nearer."));
    const int fp = bv_skirmish_firepower(position, activation, target);
    if (fp == 0)
        return BV_REFUSE(why, "S4.3", _("Its order dice leave it no firepower for that."));
    BvSkirmishCount count;
    bv_skirmish_count_shot(position, activation, target, fp, &count);
    return count.total >= 0
               ? BV_ALLOWED
               : BV_REFUSE(why, "S4.3", _("The modifiers leave that shot below 0 dice."));
}

static BvBlocks attackers_of(const BvSkirmish *skirmish, BvBlocks stack)
{
    return stack & ~bv_stack_marked(skirmish, stack, BV_CREW) &
           ~bv_stack_of_kind(skirmish, stack, BV_BLOCK_WAGON);
}

BvActivation bv_skirmish_charge(const BvPosition *position, const BvActivation *activation,
                                int target)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvBlocks idle = activation->stack & ~attackers_of(skirmish, activation->stack);
    BvActivation after = *activation;
    if (idle != 0)
        bv_activation_leave(position, &after, idle);
    after.spent = (gint8)(after.spent + bv_skirmish_numbers(position)->melee +
                          bv_skirmish_hex_cost(position, after.hex, target, NULL));
    after.off_road =
        (gint8)(after.off_road || !bv_is_along_road(&skirmish->map, after.hex, target));
    after.moved = TRUE;
    return after;
}

BvVerdict bv_skirmish_judge_melee(const BvPosition *position, const BvActivation *activation,
                                  int target, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    if (judge_target(skirmish, activation, target, why) == BV_REFUSED)
        return BV_REFUSED;
    if (bv_stack_troops(skirmish, attackers_of(skirmish, activation->stack)) == 0)
        return BV_REFUSE(why, "S5.1", _("Only infantry and cavalry attack in melee."));
    if (bv_hex_distance(activation->hex, target) != 1)
        return BV_REFUSE(why, "S5.1", _("A melee is against an adjacent hex."));
    if (is_screened(skirmish, activation, target))
        return BV_REFUSE(
            why, "S12",
            _("A stack in the zone of control of another enemy cannot attack a wagon."));
    BvActivation after = bv_skirmish_charge(position, activation, target);
    const int cost = after.spent - activation->spent;
    const gboolean on_road = !after.off_road;
    after.spent = activation->spent;
    after.moved = activation->moved;
    after.off_road = activation->off_road;
    return bv_skirmish_judge_cost(position, &after, cost, on_road, why);
}

BvHexes bv_skirmish_fire_targets(const BvPosition *position, const BvActivation *activation)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    BvHexes targets = 0;
    BV_EACH_HEX (hex, bv_grid.within[activation->hex][range_of(position, activation->stack)] &
                          skirmish->board.occupied[enemy_of(skirmish, activation)])
        if (bv_skirmish_judge_fire(position, activation, hex, NULL) != BV_REFUSED)
            targets |= bv_hex_bit(hex);
    return targets;
}

BvHexes bv_skirmish_melee_targets(const BvPosition *position, const BvActivation *activation)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    BvHexes targets = 0;
    BV_EACH_HEX (hex, bv_grid.around[activation->hex] &
                          skirmish->board.occupied[enemy_of(skirmish, activation)])
        if (bv_skirmish_judge_melee(position, activation, hex, NULL) != BV_REFUSED)
            targets |= bv_hex_bit(hex);
    return targets;
}

gboolean bv_skirmish_may_react(const BvSkirmish *skirmish, BvBlocks defenders, BvBlocks attackers)
{
    const BvBlocks horse = bv_stack_cavalry(skirmish, defenders);
    return horse != 0 && horse == bv_stack_troops(skirmish, defenders) &&
           bv_stack_cavalry(skirmish, attackers) == 0;
}

int bv_skirmish_lone_gun(const BvSkirmish *skirmish, const BvActivation *activation, gboolean spike)
{
    const int hex = activation->hex;
    int own = BV_NONE;
    BV_EACH_BLOCK (gun, bv_hexes_has(skirmish->board.lone_guns, hex)
                            ? bv_blocks_in(skirmish, hex) & ~bv_stack_in(skirmish, hex)
                            : 0) {
        if (skirmish->blocks[gun].side == enemy_of(skirmish, activation))
            return gun;
        own = gun;
    }
    return spike ? BV_NONE : own;
}

int bv_skirmish_gunner(const BvSkirmish *skirmish, BvBlocks stack)
{
    const BvBlocks foot = bv_stack_of_kind(skirmish, stack, BV_BLOCK_INFANTRY) &
                          ~bv_stack_marked(skirmish, stack, BV_CREW);
    const BvBlocks plain = foot & ~bv_stack_marked(skirmish, foot, ~BV_KIND_BITS);
    return foot == 0 ? BV_NONE : bv_hexes_first(plain != 0 ? plain : foot);
}

BvVerdict bv_skirmish_judge_gun(const BvPosition *position, const BvActivation *activation,
                                gboolean spike, GString *why)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvBlocks stack = activation->stack;
    if (bv_skirmish_lone_gun(skirmish, activation, spike) == BV_NONE)
        return spike ? BV_REFUSE(why, "S3", _("The stack has overrun no enemy gun."))
                     : BV_REFUSE(why, "S3", _("There is no unmanned gun in the stack’s hex."));
    if (activation->phase == BV_SK_ADVANCING)
        return BV_REFUSE(why, "S5.4", _("An advance is movement only."));
    if (spike && bv_stack_troops(skirmish, stack) == 0)
        return BV_REFUSE(why, "S3", _("It takes infantry or cavalry to spike a gun."));
    if (!spike && bv_skirmish_gunner(skirmish, stack) == BV_NONE)
        return BV_REFUSE(why, "S3", _("It takes a block of infantry to man a gun."));
    if (!spike &&
        bv_stack_load(skirmish, stack | bv_stack_in(skirmish, activation->hex)) >= BV_HEX_ROOM)
        return BV_REFUSE(why, "S3.1",
                         _("A gun with its crew counts 2 blocks, which would overstack the hex. "
                           "Come with at most 2."));
    return bv_skirmish_judge_cost(position, activation, bv_skirmish_numbers(position)->gun,
                                  bv_activation_is_on_road(activation), why);
}
