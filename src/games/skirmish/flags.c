/* Ignoring a flag, and falling back (S4.4, S7). */
#include "games/skirmish/dice.h"
#include "games/skirmish/retreat.h"
#include "games/skirmish/steps.h"

static char *prompt_ignore(const BvPosition *position)
{
    return g_strdup_printf(_("%s may ignore a flag in the cover of %s"), acting_name(position),
                           bv_hex_name(party_at_stake(position)->hex));
}

static BvVerdict judge_ignore(const BvPosition *position, const BvAction *action, GString *why)
{
    return action->args[0] == 0 || action->args[0] == 1
               ? BV_ALLOWED
               : BV_REFUSE(why, "S4.4", _("Hard cover lets a stack ignore one flag, or none."));
}

static void offer_ignore(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_IGNORE, 1));
    bv_offers_add(offers, &BV_ACTION(side, BV_SK_IGNORE, 0));
}

static void apply_ignore(BvPosition *position, const BvAction *action)
{
    BvCombatant *party = party_at_stake(position);
    party->blow.flags = (gint8)MAX(party->blow.flags - action->args[0], 0);
    if (action->args[0] > 0)
        BV_EMIT(position, BV_SK_EV_IGNORED, action->side, party->hex);
    bv_step_pop(position);
}

const BvStepKind bv_sk_ignore = {
    .id = "ignore",
    .verbs = VERB(IGNORE),
    .prompt = prompt_ignore,
    .judge = judge_ignore,
    .offer = offer_ignore,
    .apply = apply_ignore,
};

static BvHexes ways_back(const BvPosition *position)
{
    return bv_skirmish_ways_back(position, acting(position), party_at_stake(position)->hex);
}

/* A crew goes without its gun. */
static int blocks_of(const BvPosition *position)
{
    return bv_hexes_count(bv_stack_troops(skirmish_of(position), party_at_stake(position)->stack));
}

static void pay_toll(BvPosition *position)
{
    bv_step_push(position, BV_SK_AT_TOLL, bv_enemy(acting(position)), bv_step(position)->count);
}

static void fall_back(BvPosition *position, int hex)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvCombatant *party = party_at_stake(position);
    const int side = acting(position);
    const gboolean costs = bv_skirmish_step_costs(skirmish, side, blocks_of(position), hex);
    bv_skirmish_drop(position, party->stack, party->hex);
    if (bv_stack_marked(skirmish, party->stack, BV_CREW) != 0) {
        BV_EMIT(position, BV_SK_EV_UNMANNED, side, party->hex);
        bv_skirmish_unman(skirmish, side, party->hex);
    }
    BV_EMIT(position, BV_SK_EV_RETREATED, side, bv_stack_roster(skirmish, party->stack), party->hex,
            hex);
    bv_skirmish_mark(skirmish, party->stack, BV_ASLEEP, FALSE);
    bv_skirmish_put(skirmish, party->stack, hex);
    party->hex = (gint8)hex;
    party->driven = TRUE;
    if (!costs) {
        party->blow.flags--;
        return;
    }
    BV_EMIT(position,
            bv_hexes_has(skirmish->board.zoc[bv_enemy(side)], hex) ? BV_SK_EV_HARRIED
                                                                   : BV_SK_EV_CROWDED,
            side, hex);
    pay_toll(position);
}

static gboolean run_retreat(BvPosition *position)
{
    BvCombatant *party = party_at_stake(position);
    const BvHexes ways = ways_back(position);
    const gboolean crowded = skirmish_of(position)->board.load[party->hex] > BV_HEX_ROOM;
    if (party->stack == 0 || (party->blow.flags == 0 && !crowded)) {
        bv_step_pop(position);
    } else if (party->blow.flags == 0) { /* it could not go on, and is still overstacked */
        pay_toll(position);
    } else if (ways == 0) {
        party->blow.flags--;
        BV_EMIT(position, BV_SK_EV_BLOCKED, acting(position), party->hex);
        pay_toll(position);
    } else if (bv_hexes_count(ways) == 1) {
        fall_back(position, bv_hexes_first(ways));
    } else {
        return FALSE;
    }
    return TRUE;
}

static char *prompt_retreat(const BvPosition *position)
{
    const BvCombatant *party = party_at_stake(position);
    if (blocks_of(position) == 0)
        return g_strdup_printf(_("The %s leader, alone in %s, must give way"),
                               acting_name(position), bv_hex_name(party->hex));
    return g_strdup_printf(ngettext("%s to fall back %d hex from %s",
                                    "%s to fall back %d hexes from %s, one at a time",
                                    (gulong)party->blow.flags),
                           acting_name(position), party->blow.flags, bv_hex_name(party->hex));
}

static BvVerdict judge_retreat(const BvPosition *position, const BvAction *action, GString *why)
{
    const int hex = action->args[0];
    if (!bv_hexes_has(ways_back(position), hex))
        return bv_skirmish_part(position, action->side) == BV_SK_RAIDER
                   ? BV_REFUSE(why, "S12",
                               _("Raiders fall back one hex at a time toward the nearer long edge, "
                                 "round the enemy and impassable ground."))
                   : BV_REFUSE(why, "S7",
                               _("A stack falls back one hex at a time toward its baseline, round "
                                 "the enemy and impassable ground."));
    return bv_skirmish_step_costs(skirmish_of(position), action->side, blocks_of(position), hex)
               ? BV_WARN(why, "S7",
                         _("Entering an enemy zone of control, or overstacking, costs a block and "
                           "another step."))
               : BV_ALLOWED;
}

static void offer_retreat(const BvPosition *position, int side, BvOffers *offers)
{
    for (int costly = FALSE; costly <= TRUE; costly++)
        BV_EACH_HEX (hex, ways_back(position))
            if (bv_skirmish_step_costs(skirmish_of(position), side, blocks_of(position), hex) ==
                costly)
                bv_offers_add(offers, &BV_ACTION(side, BV_SK_RETREAT, hex));
}

static void apply_retreat(BvPosition *position, const BvAction *action)
{
    fall_back(position, action->args[0]);
}

const BvStepKind bv_sk_retreat = {
    .id = "retreat",
    .verbs = VERB(RETREAT),
    .run = run_retreat,
    .prompt = prompt_retreat,
    .judge = judge_retreat,
    .offer = offer_retreat,
    .apply = apply_retreat,
};
