/* Commands that move a game on, or back. */
#include "base/error.h"
#include "cli/cli.h"

static gboolean do_one(BvMatch *match, const char *text, GString *warnings, GError **error)
{
    BvAction action;
    if (!bv_match_parse(match, text, &action, error))
        return FALSE;
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_match_judge(match, &action, why) == BV_WARNED)
        g_string_append_printf(warnings, _("Note: %s\n"), why->str);
    return bv_match_act(match, &action, BV_BY_PERSON, error);
}

BvExit bv_cli_do(BvCall *call)
{
    if (!bv_cli_parse(call, NULL, 2, G_MAXUINT))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;
    const guint first = match->history.entries->len;
    g_autoptr(GString) warnings = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    for (char **text = call->args + 2; *text != NULL; text++) {
        if (!do_one(match, *text, warnings, &error)) {
            g_autofree char *excerpt = bv_text_excerpt(*text);
            g_prefix_error(&error, _("“%s” was refused, and nothing was saved. "), excerpt);
            return bv_cli_fail(error);
        }
    }
    bv_cli_print("%s", warnings->str);
    return bv_cli_save_and_tell(call, match, first);
}

BvExit bv_cli_undo(BvCall *call)
{
    if (!bv_cli_parse(call, NULL, 1, 1))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;
    const BvUndo undo = bv_match_undo(match, BV_UNDO_ANY_DECISION);
    if (undo == BV_UNDO_NOTHING) {
        g_autoptr(GError) error =
            g_error_new(BV_ERROR, BV_ERROR_REFUSED, _("There is no decision to take back."));
        return bv_cli_fail(error);
    }
    if (undo == BV_UNDO_TAKE_BACK)
        bv_cli_print(_("Note: %s\n"),
                     _("That went back past a roll or a reveal, and the log says so."));
    return bv_cli_save_and_tell(call, match, match->history.entries->len);
}

/* Since the last fight that was left to the computer, or since the start. */
static gboolean person_has_decided(const BvHistory *history)
{
    for (guint i = history->entries->len - 1; i > 0; i--) {
        const BvEntry *entry = bv_history_entry(history, i);
        if (entry->kind == BV_ENTRY_START &&
            bv_history_entry(history, i - 1)->action.args[0] == BV_WAY_COMPUTER)
            return FALSE;
        if (entry->by == BV_BY_PERSON && entry->action.side != BV_CHANCE)
            return TRUE;
    }
    return FALSE;
}

static gboolean person_decided_last(const BvHistory *history)
{
    guint i = history->entries->len - 1;
    while (i > 0 && bv_history_entry(history, i)->by == BV_BY_PROGRAM)
        i--;
    return bv_history_entry(history, i)->by == BV_BY_PERSON;
}

static const char *choose_way(const BvMatch *match, gboolean reached, BvAction *action)
{
    if (match->dice == BV_DICE_TABLE)
        return _("Stopped at a fight: the dice and draws come from the table.");
    /* Whoever has had a hand in the campaign may want this fight for themselves. */
    if (person_decided_last(&match->history) || (reached && person_has_decided(&match->history)))
        return _("Stopped at a fight: say “fight table”, “fight screen” or “fight computer”.");
    g_autofree BvOffers *ways = g_new(BvOffers, 1);
    bv_match_offer(match, BV_NONE, ways);
    *action = ways->actions[0];
    action->args[0] = BV_WAY_COMPUTER;
    return NULL;
}

/* Gives the computer's action, or else returns the reason to stop. `reached` is FALSE for the
 * question at which the command began. */
static const char *choose(const BvMatch *match, gboolean reached, BvAction *action)
{
    const BvQuestion question = bv_match_ask(match);
    switch (question.kind) {
    case BV_ASK_ROLL:
    case BV_ASK_DRAW:
        return _("Stopped: the dice and draws come from the table.");
    case BV_ASK_FIGHT:
        return choose_way(match, reached, action);
    case BV_ASK_REPORT:
        return match->history.current->parent != NULL
                   ? _("Stopped at a fight: its result must come from the table.")
                   : _("Stopped: the computer cannot see a real table.");
    case BV_ASK_NOTHING:
        return _("Stopped: the game is over.");
    default:
        *action = bv_catalog_choose(match, g_bit_nth_lsf(question.sides, -1), match->stand_in);
        return NULL;
    }
}

BvExit bv_cli_auto(BvCall *call)
{
    g_autofree char *level_text = NULL;
    g_autofree char *steps_text = NULL;
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level_text,
         N_("random, recruit (the default), veteran or marshal"), N_("LEVEL")},
        {"steps", 0, 0, G_OPTION_ARG_FILENAME, &steps_text, N_("How many decisions to make"), "N"},
        {0},
    };
    const BvWords level_words = bv_level_words();
    int level = BV_SEAT_RECRUIT;
    guint64 steps = G_MAXINT;
    if (!bv_cli_parse(call, options, 1, 1) ||
        !bv_cli_word(call, level_text, &level_words, NULL, &level) ||
        !bv_cli_number(call, "--steps", steps_text, G_MAXINT, &steps))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;

    const guint first = match->history.entries->len;
    const char *stopped = NULL;
    match->stand_in = level;
    for (guint64 step = 0; step < steps; step++) {
        BvAction action;
        stopped = choose(match, step > 0, &action);
        if (stopped != NULL)
            break;
        g_autoptr(GError) error = NULL;
        if (!bv_match_act(match, &action, BV_BY_COMPUTER, &error))
            return bv_cli_fail(error);
    }
    const BvExit status = bv_cli_save_and_tell(call, match, first);
    if (status == BV_EXIT_OK && stopped != NULL)
        bv_cli_print("%s\n", stopped);
    return status;
}
