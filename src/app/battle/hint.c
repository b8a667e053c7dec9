/* The hint: what the computer would do next, from the player's own view. */
#include "app/battle/screen.h"

void bv_screen_ask_hint(BvBattleScreen *self, int value)
{
    const BvAction hint =
        bv_catalog_choose(bv_session_match(self->session), self->actor, BV_SEAT_RECRUIT);
    bv_screen_reset_selection(self);
    self->picked.hinted = TRUE;
    self->picked.hint = hint;
    if (hint.verb == BV_ACT_PLAY || hint.verb == BV_ACT_KEEP)
        self->picked.card = hint.args[0];
    else if (hint.verb == BV_ACT_PLACE || (hint.verb >= BV_ACT_MOVE && hint.verb <= BV_ACT_REGROUP))
        self->picked.piece = hint.args[0];
    bv_session_announce(self->session);
}

static char *describe_args(const BvPosition *view, const BvAction *action, int first, int last)
{
    const BvSignature *signature = &bv_battle_game.verbs[action->verb].signature;
    GString *text = g_string_new(NULL);
    for (int i = first; i <= MIN(last, action->n_args - 1); i++) {
        const BvWords *words = bv_signature_words(signature, i);
        g_autofree char *piece =
            words == &bv_piece_words ? bv_battle_piece_name(view, action->args[i]) : NULL;
        g_string_append(text, i > first ? ", " : "");
        if (piece != NULL)
            g_string_append(text, piece);
        else
            bv_words_describe(words, view->rules, action->args[i], text);
    }
    return bv_text_finish(text);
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
        [BV_ACT_MASS_MOVE] = N_("Make a mass move of {0} with {1} {2}"),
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
    GString *text = g_string_new(NULL);
    for (const char *c = bv_translate(texts[action->verb]); *c != '\0'; c++) {
        if (c[0] != '{' || !g_ascii_isdigit(c[1]) || c[2] != '}') {
            g_string_append_c(text, *c);
            continue;
        }
        const int index = c[1] - '0';
        g_autofree char *part = describe_args(view, action, index, index < 2 ? index : BV_MAX_ARGS);
        g_string_append(text, part);
        c += 2;
    }
    return g_strchomp(bv_text_finish(text));
}
