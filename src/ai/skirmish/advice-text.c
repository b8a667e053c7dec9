/* A skirmish's actions in words, for the hint. */
#include "ai/action-text.h"
#include "ai/skirmish/advice.h"
#include "base/text.h"

BvBlocks bv_sk_action_stack(const BvPosition *view, const BvAction *action)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    switch (action->verb) {
    case BV_SK_PLACE:
        return bv_stack_named(skirmish, bv_skirmish_unplaced(view, action->side), action, 1);
    case BV_SK_ENTER:
        return bv_stack_named(skirmish, bv_skirmish_entrants(view, action->side), action, 1);
    case BV_SK_ACTIVATE:
        return bv_stack_named(skirmish, bv_skirmish_ready_in(view, action->args[0]), action, 1);
    case BV_SK_LEAVE:
    case BV_SK_TAKE:
        return bv_stack_named(skirmish, skirmish->activation.stack, action, 0);
    default:
        return 0;
    }
}

char *bv_sk_action_text(const BvPosition *view, const BvAction *action)
{
    /* Translators: {0} is the first thing named, {1} the second, and {stack} a list of blocks. */
    static const char *const texts[BV_SK_N_VERBS] = {
        [BV_SK_OBJECTIVE] = N_("Place it in {0}"),
        [BV_SK_EDGE] = N_("Take the {0} edge"),
        [BV_SK_PLACE] = N_("Set up {stack} in {0}"),
        [BV_SK_ENTER] = N_("Bring on {stack} in {0}"),
        [BV_SK_ACTIVATE] = N_("Activate {stack} in {0}"),
        [BV_SK_WAKE] = N_("Wake {0} with the {1}"),
        [BV_SK_STEP_OUT] = N_("Step out to {0}"),
        [BV_SK_LAY_CHARGES] = N_("Lay charges"),
        [BV_SK_REINFORCE] = N_("Call for more raiders"),
        [BV_SK_MOVE] = N_("Move to {0}"),
        [BV_SK_FIRE] = N_("Fire at {0}"),
        [BV_SK_MELEE] = N_("Attack {0}"),
        [BV_SK_LEAVE] = N_("Leave {stack} behind here"),
        [BV_SK_MAN] = N_("Man the gun"),
        [BV_SK_UNMAN] = N_("Abandon the gun"),
        [BV_SK_SPIKE] = N_("Spike the gun"),
        [BV_SK_EXIT] = N_("Leave the board"),
        [BV_SK_TRADE] = N_("Take {0} MP and {1} FP"),
        [BV_SK_HOLD] = N_("Hold where you are"),
        [BV_SK_STAND] = N_("Stand and fight"),
        [BV_SK_FALL_BACK] = N_("Try to fall back"),
        [BV_SK_HIT] = N_("Remove {0}"),
        [BV_SK_IGNORE] = N_("Ignore {0} of the flags"),
        [BV_SK_RETREAT] = N_("Fall back to {0}"),
        [BV_SK_TAKE] = N_("Take the hex with {stack}"),
        [BV_SK_DONE] = N_("Do nothing more"),
    };
    g_autofree char *stack = bv_stack_text(bv_skirmish(view), bv_sk_action_stack(view, action));
    g_autofree char *filled = bv_action_text(view, action, bv_translate(texts[action->verb]), NULL);
    GString *text = g_string_new(filled);
    g_string_replace(text, "{stack}", stack, 1);
    return bv_text_finish(text);
}
