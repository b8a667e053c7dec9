/* Naming the next stack, or spending an activation in another way (S1.3, S3.3). */
#include "games/skirmish/steps.h"

#define MOST_FIGURE 9

void bv_skirmish_spend_activation(BvPosition *position, BvBlocks stack, guint arms)
{
    BvSkirmish *skirmish = skirmish_of(position);
    skirmish->turn.used[arms].count++;
    skirmish->turn.activated |= stack;
    add_up(&skirmish->activations, 1);
}

void bv_skirmish_end_activation(BvPosition *position)
{
    skirmish_of(position)->activation = BV_NO_ACTIVATION;
    bv_step_go(position, BV_SK_AT_ACTIVATE, skirmish_of(position)->turn.side, 0);
}

static gboolean can_enter(const BvPosition *position)
{
    BvBlocks choices[BV_MAX_CHOICES];
    const int count = bv_stack_choices(skirmish_of(position),
                                       bv_skirmish_entrants(position, acting(position)), choices);
    for (int i = 0; i < count; i++)
        if (bv_skirmish_entries(position, choices[i]) != 0)
            return TRUE;
    return FALSE;
}

static gboolean can_wake(const BvPosition *position)
{
    for (int figure = 1; figure <= MOST_FIGURE; figure++)
        if (bv_skirmish_sleepers(position, figure) != 0)
            return TRUE;
    return FALSE;
}

static gboolean run_activate(BvPosition *position)
{
    if (bv_skirmish_is_settled(position)) {
        bv_skirmish_end(position);
        return TRUE;
    }
    if (bv_activations_left(&skirmish_of(position)->turn) > 0 &&
        (bv_skirmish_ready(position) != 0 || can_enter(position) || can_wake(position) ||
         bv_skirmish_judge_reinforcing(position, NULL) != BV_REFUSED))
        return FALSE;
    bv_skirmish_end_turn(position);
    return TRUE;
}

static void ask_activate(const BvPosition *position, BvQuestion *question)
{
    question->lull = TRUE;
}

static char *prompt_activate(const BvPosition *position)
{
    const int left = bv_activations_left(&skirmish_of(position)->turn);
    if (can_wake(position) && bv_skirmish_ready(position) == 0)
        return g_strdup_printf(_("%s to wake their troops"), acting_name(position));
    if (can_wake(position))
        return g_strdup_printf(ngettext("%s to wake troops, or activate %d stack",
                                        "%s to wake troops, or activate %d stacks", (gulong)left),
                               acting_name(position), left);
    return g_strdup_printf(
        ngettext("%s to activate %d stack", "%s to activate %d stacks", (gulong)left),
        acting_name(position), left);
}

static BvBlocks stack_named(const BvPosition *position, const BvAction *action)
{
    const BvBlocks pool = action->verb == BV_SK_ENTER
                              ? bv_skirmish_entrants(position, action->side)
                              : bv_skirmish_ready_in(position, action->args[0]);
    return bv_stack_named(skirmish_of(position), pool, action, 1);
}

static BvVerdict refuse_hex(const BvPosition *position, int hex, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    if (skirmish->turn.card == BV_NONE)
        return BV_REFUSE(why, "S13", _("On the first turn, name a hex that a stack waits behind."));
    if (bv_skirmish_owner(skirmish, hex) != acting(position))
        return BV_REFUSE(why, NULL, _("%s have no stack in %s."), acting_name(position),
                         bv_hex_name(hex));
    if (bv_stack_marked(skirmish, bv_blocks_in(skirmish, hex), BV_ASLEEP) != 0)
        return BV_REFUSE(why, "S13", _("Troops in quarters must be woken first."));
    return BV_REFUSE(why, "S1.3", _("No block is activated twice in a turn."));
}

static BvVerdict judge_stack(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvBlocks ready = bv_skirmish_ready_in(position, action->args[0]);
    const BvBlocks stack = stack_named(position, action);
    if (ready == 0)
        return refuse_hex(position, action->args[0], why);
    if (stack == 0) {
        g_autofree char *text = why != NULL ? bv_stack_text(skirmish, ready) : NULL;
        return BV_REFUSE(why, "S1.3", _("The blocks there that can be activated are: %s."), text);
    }
    if (skirmish->turn.card == BV_NONE && stack != ready)
        return BV_REFUSE(why, "S13", _("Each stack enters whole."));
    return bv_activations_judge(&skirmish->turn, bv_stack_arms(skirmish, stack), why);
}

static BvVerdict judge_wake(const BvPosition *position, int hex, int figure, GString *why)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    if (bv_hexes_has(bv_skirmish_sleepers(position, figure), hex))
        return BV_ALLOWED;
    if (bv_skirmish_owner(skirmish, hex) != acting(position) ||
        bv_stack_marked(skirmish, bv_blocks_in(skirmish, hex), BV_ASLEEP) == 0)
        return BV_REFUSE(why, "S13", _("%s have nobody asleep in %s."), acting_name(position),
                         bv_hex_name(hex));
    if (bv_hexes_has(skirmish->turn.woken, hex))
        return BV_REFUSE(why, "S13", _("A hex is woken once a turn."));
    return BV_REFUSE(why, "S13", _("The card has no whole figure of %d left."), figure);
}

static BvVerdict judge_activate(const BvPosition *position, const BvAction *action, GString *why)
{
    switch (action->verb) {
    case BV_SK_ACTIVATE:
        return judge_stack(position, action, why);
    case BV_SK_ENTER:
        return bv_skirmish_judge_entry(position, stack_named(position, action), action->args[0],
                                       why);
    case BV_SK_WAKE:
        return judge_wake(position, action->args[0], action->args[1], why);
    case BV_SK_LAY_CHARGES:
        return bv_skirmish_judge_charges(position, why);
    case BV_SK_REINFORCE:
        return bv_skirmish_judge_reinforcing(position, why);
    default:
        return skirmish_of(position)->turn.card != BV_NONE
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "S13", _("Every stack enters on the first turn."));
    }
}

static void offer_stacks(const BvPosition *position, int side, BvOffers *offers)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    BvBlocks choices[BV_MAX_CHOICES];
    BV_EACH_HEX (hex, bv_skirmish_ready(position)) {
        const BvBlocks ready = bv_skirmish_ready_in(position, hex);
        const BvAction all = BV_ACTION(side, BV_SK_ACTIVATE, hex);
        const int count =
            skirmish->turn.card != BV_NONE ? bv_stack_choices(skirmish, ready, choices) : 0;
        bv_offers_add(offers, &all);
        for (int i = 0; i < count; i++) {
            if (choices[i] != ready &&
                bv_activations_allow(&skirmish->turn, bv_stack_arms(skirmish, choices[i]))) {
                const BvAction some = bv_stack_action(skirmish, all, choices[i]);
                bv_offers_add(offers, &some);
            }
        }
    }
}

static void offer_entries(const BvPosition *position, int side, BvOffers *offers)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    BvBlocks choices[BV_MAX_CHOICES];
    const int count = bv_stack_choices(skirmish, bv_skirmish_entrants(position, side), choices);
    for (int i = 0; i < count; i++) {
        BvAction action = bv_stack_action(skirmish, BV_ACTION(side, BV_SK_ENTER, 0), choices[i]);
        BV_EACH_HEX (hex, bv_skirmish_entries(position, choices[i])) {
            action.args[0] = hex;
            bv_offers_add(offers, &action);
        }
    }
}

static void offer_activate(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offer(position, offers, &BV_ACTION(side, BV_SK_LAY_CHARGES));
    bv_offer(position, offers, &BV_ACTION(side, BV_SK_REINFORCE));
    offer_stacks(position, side, offers);
    if (bv_skirmish_part(position, side) == BV_SK_GARRISON)
        for (int figure = MOST_FIGURE; figure > 0; figure--)
            BV_EACH_HEX (hex, bv_skirmish_sleepers(position, figure))
                bv_offers_add(offers, &BV_ACTION(side, BV_SK_WAKE, hex, figure));
    offer_entries(position, side, offers);
    offers->count = MIN(offers->count, BV_MAX_OFFERS - 1);
    bv_offer(position, offers, &BV_ACTION(side, BV_SK_DONE));
}

/* S12: the escort's wagons move as one. */
static int find_trailer(const BvPosition *position, BvBlocks stack, int hex)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    if (bv_skirmish_part(position, acting(position)) != BV_SK_ESCORT ||
        bv_stack_of_kind(skirmish, stack, BV_BLOCK_WAGON) == 0)
        return BV_NONE;
    BV_EACH_HEX (next, bv_grid.around[hex]) {
        const BvBlocks wagon =
            bv_stack_of_kind(skirmish, bv_skirmish_ready_in(position, next), BV_BLOCK_WAGON);
        if (wagon != 0)
            return bv_hexes_first(wagon);
    }
    return BV_NONE;
}

static void activate(BvPosition *position, BvBlocks stack, int hex)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int trailer = find_trailer(position, stack, hex);
    skirmish->activation = BV_NO_ACTIVATION;
    skirmish->activation.stack = stack;
    skirmish->activation.hex = skirmish->activation.began = (gint8)hex;
    skirmish->activation.trailer = (gint8)trailer;
    skirmish->turn.on_board = TRUE;
    bv_skirmish_spend_activation(position, stack | (trailer != BV_NONE ? bv_block_bit(trailer) : 0),
                                 bv_stack_arms(skirmish, stack));
    bv_step_go(position, BV_SK_AT_ORDER_DICE, acting(position), 0);
}

static void enter(BvPosition *position, BvBlocks stack, int hex)
{
    BvSkirmish *skirmish = skirmish_of(position);
    bv_skirmish_spend_activation(position, stack, bv_stack_arms(skirmish, stack));
    if (bv_skirmish_part(position, acting(position)) == BV_SK_RAIDER)
        skirmish->turn.zones = (gint8)(skirmish->turn.zones | 1 << bv_skirmish_zone(hex));
    BV_EMIT(position, BV_SK_EV_ENTERED, acting(position), bv_stack_roster(skirmish, stack), hex);
    bv_skirmish_put(skirmish, stack, hex);
    bv_skirmish_pick_up(position, stack, hex);
}

static void apply_activate(BvPosition *position, const BvAction *action)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const BvBlocks sappers = bv_skirmish_sappers(position);
    switch (action->verb) {
    case BV_SK_ACTIVATE:
        activate(position, stack_named(position, action), action->args[0]);
        break;
    case BV_SK_ENTER:
        enter(position, stack_named(position, action), action->args[0]);
        break;
    case BV_SK_WAKE:
        bv_skirmish_begin_wake(position, action->args[0], action->args[1]);
        break;
    case BV_SK_LAY_CHARGES:
        bv_skirmish_spend_activation(position, sappers, bv_stack_arms(skirmish, sappers));
        bv_step_go(position, BV_SK_AT_CHARGE_ROLL, action->side, bv_hexes_count(sappers));
        break;
    case BV_SK_REINFORCE:
        bv_skirmish_spend_activation(position, 0, BV_SK_FOOT);
        skirmish->turn.reinforced = TRUE;
        bv_step_go(position, BV_SK_AT_REINFORCE_ROLL, action->side, 1);
        break;
    default:
        bv_skirmish_end_turn(position);
    }
}

const BvStepKind bv_sk_activate = {
    .id = "activate",
    .verbs = VERB(ACTIVATE) | VERB(ENTER) | VERB(WAKE) | VERB(LAY_CHARGES) | VERB(REINFORCE) |
             VERB(DONE),
    .run = run_activate,
    .ask = ask_activate,
    .prompt = prompt_activate,
    .judge = judge_activate,
    .offer = offer_activate,
    .apply = apply_activate,
};
