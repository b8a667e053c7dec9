/* A battle's actions in words. */
#include "ai/action-text.h"
#include "ai/battle/advice.h"
#include "base/text.h"
#include "games/battle/text.h"

static char *name_piece(const BvPosition *view, const BvWords *words, int value)
{
    return words == &bv_piece_words ? bv_battle_piece_name(view, value) : NULL;
}

char *bv_battle_action_text(const BvPosition *view, const BvAction *action)
{
    /* Translators: {0} is the first thing named, {1} the second, and {2} any more. */
    static const char *const texts[BV_N_BATTLE_VERBS] = {
        [BV_ACT_BASELINE] = N_("Take the {0} baseline"),
        [BV_ACT_OBJECTIVE] = N_("Place an objective in {0}"),
        [BV_ACT_SHIFT] = N_("Shift the objective in {0} to {1}"),
        [BV_ACT_CALL] = N_("Call on {0} to place"),
        [BV_ACT_PLACE] = N_("Place {0}: {1}"),
        [BV_ACT_KEEP] = N_("Keep “{0}”"),
        [BV_ACT_PLAY] = N_("Play “{0}”"),
        [BV_ACT_RALLY] = N_("Rally {0}"),
        [BV_ACT_MOVE] = N_("Move {0} to {1}"),
        [BV_ACT_FIRE] = N_("Fire with {0} on {1}"),
        [BV_ACT_MELEE] = N_("Attack {1} with {0}"),
        [BV_ACT_COMBINE] = N_("Attack {1} with {0}, joined by {2}"),
        [BV_ACT_LEAVE_SQUARE] = N_("Bring {0} out of square"),
        [BV_ACT_SWAP] = N_("Swap {0} with {1}"),
        [BV_ACT_MASS_MOVE] = N_("Begin a mass move with {0}"),
        [BV_ACT_REGROUP] = N_("Call {1} into {0}"),
        [BV_ACT_HOLD] = N_("Hold where you are"),
        [BV_ACT_STAND] = N_("Stand"),
        [BV_ACT_FIRST_STRIKE] = N_("Play First Strike"),
        [BV_ACT_SQUARE] = N_("Form square"),
        [BV_ACT_RETIRE] = N_("Retire"),
        [BV_ACT_COUNTER_CHARGE] = N_("Counter-charge"),
        [BV_ACT_IGNORE] = N_("Ignore {0} of the flags"),
        [BV_ACT_RETREAT] = N_("Fall back: {0}"),
        [BV_ACT_ADVANCE] = N_("Advance"),
        [BV_ACT_DONE] = N_("Do nothing more"),
        [BV_ACT_CONCEDE] = N_("Give up the field"),
    };
    return bv_action_text(view, action, bv_translate(texts[action->verb]), name_piece);
}
