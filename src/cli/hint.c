/* bivouac-cli hint: what the computer would do with the turn, and why. */
#include "base/error.h"
#include "cli/cli.h"
#include "kit/hex.h"

static void set_hex(JsonObject *object, const char *key, int hex)
{
    json_object_set_string_member(object, key, hex != BV_NONE ? bv_hex_name(hex) : NULL);
}

static JsonObject *step_object(const BvRules *rules, const BvAdviceStep *step)
{
    g_autofree char *action = bv_action_to_string(rules, &step->action);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "action", action);
    json_object_set_string_member(object, "text", step->text);
    json_object_set_string_member(object, "reason", step->reason);
    set_hex(object, "from", step->from);
    set_hex(object, "to", step->to);
    json_object_set_boolean_member(object, "attack", step->target != NULL);
    return object;
}

static void print_json(const BvRules *rules, int side, const BvAdvice *advice)
{
    g_autoptr(JsonObject) root = json_object_new();
    JsonArray *steps = json_array_new();
    for (guint i = 0; i < advice->steps->len; i++)
        json_array_add_object_element(steps, step_object(rules, bv_advice_step(advice, i)));
    json_object_set_string_member(root, "side", rules->sides[side].id);
    json_object_set_string_member(root, "summary", advice->summary);
    json_object_set_boolean_member(root, "whole_turn", advice->whole_turn);
    json_object_set_boolean_member(root, "supposes_dice", advice->supposes_dice);
    json_object_set_array_member(root, "steps", steps);
    bv_cli_print_json(root);
}

static void print_text(const BvRules *rules, const BvAdvice *advice)
{
    g_autofree char *first = bv_action_to_string(rules, &bv_advice_step(advice, 0)->action);
    bv_cli_print("%s\n", advice->summary);
    for (guint i = 0; i < advice->steps->len; i++) {
        const BvAdviceStep *step = bv_advice_step(advice, i);
        if (advice->steps->len > 1)
            bv_cli_print(_("%2u. %s: %s.\n"), i + 1, step->text, step->reason);
        else
            bv_cli_print("%2u. %s.\n", i + 1, step->text);
    }
    if (advice->supposes_dice)
        bv_cli_print("%s\n", _("It supposes typical dice."));
    bv_cli_print(_("To begin: %s\n"), first);
}

BvExit bv_cli_hint(BvCall *call)
{
    g_autofree char *level_text = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level_text,
         N_("random, recruit, veteran (the default) or marshal"), N_("LEVEL")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Write JSON"), NULL},
        {0},
    };
    const BvWords level_words = bv_level_words();
    int level = BV_HINT_LEVEL;
    if (!bv_cli_parse(call, options, 1, 1) ||
        !bv_cli_word(call, level_text, &level_words, NULL, &level))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;

    const BvPosition *position = bv_match_position(match);
    const BvAdviser *adviser = bv_catalog_entry(position->rules->game)->adviser;
    const BvQuestion question = bv_position_ask(position);
    if (adviser == NULL || question.kind != BV_ASK_DECISION) {
        g_autoptr(GError) error = g_error_new_literal(
            BV_ERROR, BV_ERROR_REFUSED,
            _("There is a hint only when a side has to decide in a hex battle or a skirmish."));
        return bv_cli_fail(error);
    }
    const int side = g_bit_nth_lsf(question.sides, -1);
    const BvThinking thinking = bv_catalog_thinking(level, NULL);
    g_autoptr(BvPosition) view = bv_position_view(position, side);
    g_autoptr(BvAdvice) advice = bv_advise(adviser, &thinking, view, side);
    if (json)
        print_json(view->rules, side, advice);
    else
        print_text(view->rules, advice);
    return BV_EXIT_OK;
}
