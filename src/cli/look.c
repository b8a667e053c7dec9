/* Commands that look at a game, and leave it as it is. */
#include "ai/coach/coach.h"
#include "cli/cli.h"

static void add_reports(const BvPlay *play, int viewer, GString *text, JsonObject *json)
{
    if (play->parent != NULL)
        add_reports(play->parent, viewer, text, json);
    g_autoptr(BvPosition) view = bv_position_view(play->position, viewer);
    const BvCatalogEntry *entry = bv_catalog_entry(view->rules->game);
    if (json != NULL)
        entry->report_json(view, viewer, json);
    else
        entry->report_text(view, viewer, text);
}

static JsonObject *pending_object(const BvMatch *match)
{
    const BvPosition *position = bv_match_position(match);
    const BvQuestion question = bv_position_ask(position);
    g_autofree char *prompt = bv_position_prompt(position);
    JsonObject *pending = json_object_new();
    JsonArray *asked = json_array_new();
    for (int side = 0; side < position->rules->n_sides; side++)
        if (bv_question_asks(&question, side))
            json_array_add_string_element(asked, position->rules->sides[side].id);
    json_object_set_string_member(pending, "kind", bv_words_id(&bv_ask_words, NULL, question.kind));
    json_object_set_array_member(pending, "sides", asked);
    json_object_set_string_member(pending, "step", bv_position_step_id(position));
    json_object_set_int_member(pending, "dice", question.kind == BV_ASK_ROLL ? question.count : 0);
    json_object_set_string_member(pending, "prompt", prompt);
    return pending;
}

/* NULL unless it is the first battle, and the viewer may know the pupil's hand. */
static BvCoaching *coaching_for(const BvMatch *match, int viewer)
{
    const int pupil = bv_coach_pupil(match);
    return pupil != BV_NONE && (viewer == pupil || viewer == BV_ALL_SEEING)
               ? bv_coach(match, BV_EMPTY_HANDED)
               : NULL;
}

static JsonObject *coach_object(const BvRules *rules, const BvCoaching *coaching)
{
    g_autofree char *action =
        coaching->suggests ? bv_action_to_string(rules, &coaching->action) : NULL;
    JsonObject *coach = json_object_new();
    JsonArray *learned = json_array_new();
    for (int lesson = 0; lesson < BV_N_LESSONS; lesson++)
        if (coaching->learned[lesson])
            json_array_add_string_element(learned, bv_words_id(&bv_lesson_words, NULL, lesson));
    json_object_set_string_member(
        coach, "lesson",
        coaching->lesson != BV_NONE ? bv_words_id(&bv_lesson_words, NULL, coaching->lesson) : NULL);
    json_object_set_array_member(coach, "learned", learned);
    json_object_set_string_member(coach, "text", coaching->text);
    json_object_set_string_member(coach, "action", action);
    return coach;
}

static void print_coaching(const BvRules *rules, const BvCoaching *coaching)
{
    if (coaching->lesson != BV_NONE)
        bv_cli_print(_("Lesson %d of %d: %s\n"), coaching->lesson + 1, BV_N_LESSONS,
                     bv_words_label(&bv_lesson_words, NULL, coaching->lesson));
    bv_cli_print(_("Coach: %s\n"), coaching->text);
    if (coaching->suggests) {
        g_autofree char *action = bv_action_to_string(rules, &coaching->action);
        bv_cli_print(_("Try: %s\n"), action);
    }
}

static void show_json(const BvMatch *match, int viewer)
{
    const BvRules *rules = bv_match_game(match)->rules;
    const BvQuestion question = bv_position_ask(bv_match_game(match));
    g_autoptr(JsonObject) root = json_object_new();
    JsonObject *sides = json_object_new();
    for (int side = 0; side < rules->n_sides; side++)
        json_object_set_object_member(sides, rules->sides[side].id, json_object_new());
    json_object_set_string_member(root, "game", rules->game->id);
    json_object_set_boolean_member(root, "over", question.kind == BV_ASK_NOTHING);
    json_object_set_string_member(
        root, "winner", question.winner != BV_NONE ? rules->sides[question.winner].id : NULL);
    json_object_set_object_member(root, "pending", pending_object(match));
    json_object_set_object_member(root, "sides", sides);
    add_reports(match->history.current, viewer, NULL, root);
    g_autoptr(BvCoaching) coaching = coaching_for(match, viewer);
    if (coaching != NULL)
        json_object_set_object_member(root, "coach", coach_object(rules, coaching));
    bv_cli_print_json(root);
}

/* Opens the call's file, and finds who is looking. */
static BvExit open_as(BvCall *call, const char *side, BvMatch **match, int *viewer)
{
    *viewer = BV_ALL_SEEING;
    *match = bv_cli_open(call);
    if (*match == NULL)
        return BV_EXIT_FAILED;
    return bv_cli_word(call, side, &bv_side_words, bv_match_game(*match)->rules, viewer)
               ? BV_EXIT_OK
               : BV_EXIT_USAGE;
}

BvExit bv_cli_show(BvCall *call)
{
    g_autofree char *side = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        BV_AS_OPTION(&side),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Write JSON"), NULL},
        {0},
    };
    if (!bv_cli_parse(call, options, 1, 1))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = NULL;
    int viewer = 0;
    const BvExit status = open_as(call, side, &match, &viewer);
    if (status != BV_EXIT_OK)
        return status;
    if (json) {
        show_json(match, viewer);
        return BV_EXIT_OK;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    add_reports(match->history.current, viewer, text, NULL);
    bv_cli_print("%s\n", text->str);
    g_autoptr(BvCoaching) coaching = coaching_for(match, viewer);
    if (coaching != NULL)
        print_coaching(bv_match_game(match)->rules, coaching);
    bv_cli_print_prompt(match);
    return BV_EXIT_OK;
}

BvExit bv_cli_log(BvCall *call)
{
    g_autofree char *side = NULL;
    gboolean brief = FALSE;
    const GOptionEntry options[] = {
        BV_AS_OPTION(&side),
        {"brief", 0, 0, G_OPTION_ARG_NONE, &brief,
         N_("Tell only the major events of the fights that the computer played alone"), NULL},
        {0},
    };
    if (!bv_cli_parse(call, options, 1, 1))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = NULL;
    int viewer = 0;
    const BvExit status = open_as(call, side, &match, &viewer);
    if (status == BV_EXIT_OK)
        bv_cli_print_log(match, viewer, brief);
    return status;
}

BvExit bv_cli_actions(BvCall *call)
{
    if (!bv_cli_parse(call, NULL, 1, 1))
        return BV_EXIT_USAGE;
    g_autoptr(BvMatch) match = bv_cli_open(call);
    if (match == NULL)
        return BV_EXIT_FAILED;
    const BvPosition *position = bv_match_position(match);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_match_offer(match, BV_NONE, offers);
    for (int i = 0; i < offers->count; i++) {
        g_autofree char *text = bv_action_to_string(position->rules, &offers->actions[i]);
        if (bv_match_judge(match, &offers->actions[i], NULL) != BV_REFUSED)
            bv_cli_print("%s\n", text);
    }
    return BV_EXIT_OK;
}
