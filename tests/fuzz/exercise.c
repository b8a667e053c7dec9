/* Whatever loads must be safe to show, play on, save and draw. */
#include "games/battle/map-alone.h"
#include "harness.h"
#include "match/log.h"
#include "match/replay.h"
#include "store/save.h"
#include "store/setup.h"

#define STEPS_OF_A_SAVE 8
#define STEPS_OF_A_SETUP 24
#define JUDGED 4 /* offers, at each step */

static BvOffers offers;

static int any_viewer(const BvMatch *match, BvRng *rng)
{
    const int viewers[] = {BV_ALL_SEEING, BV_ONLOOKER,
                           bv_rng_below(rng, bv_match_game(match)->rules->n_sides)};
    return ANY_OF(rng, viewers);
}

static void report(const BvPlay *play, int viewer, JsonObject *json)
{
    if (play->parent != NULL)
        report(play->parent, viewer, json);
    g_autoptr(BvPosition) view = bv_position_view(play->position, viewer);
    const BvCatalogEntry *entry = bv_catalog_entry(view->rules->game);
    GString *text = g_string_new(NULL);
    entry->report_json(view, viewer, json);
    entry->report_text(view, viewer, text);
    assert_readable(bv_text_finish(text));
    if (entry->standing != NULL)
        assert_readable(entry->standing(view));
}

static void show(const BvMatch *match, int viewer)
{
    const BvRules *rules = bv_match_game(match)->rules;
    g_autoptr(JsonObject) json = json_object_new();
    JsonObject *sides = json_object_new();
    for (int side = 0; side < rules->n_sides; side++)
        json_object_set_object_member(sides, rules->sides[side].id, json_object_new());
    json_object_set_string_member(json, "game", rules->game->id);
    json_object_set_object_member(json, "sides", sides);
    report(match->history.current, viewer, json);
    assert_readable(bv_position_prompt(bv_match_position(match)));
    g_autoptr(GArray) lines = bv_log_lines(match, viewer, 0);
    for (guint i = 0; i < lines->len; i++)
        assert_readable(bv_log_line_text(&g_array_index(lines, BvLogLine, i)));
}

/* Drawing takes far longer than all the rest. */
static void draw(const BvMatch *match, BvRng rng, int rarity)
{
    const gboolean always = g_getenv("BIVOUAC_FUZZ_DRAW") != NULL;
    g_autoptr(GPtrArray) sheets = bv_catalog_sheets(match);
    const BvSheet *sheet = g_ptr_array_index(sheets, bv_rng_below(&rng, (int)sheets->len));
    const BvPrintSettings settings = {bv_papers[BV_PAPER_A4]};
    const int viewer = any_viewer(match, &rng);
    if (one_in(&rng, 2 * rarity) || always) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BvDocument) document = bv_catalog_sheet(match, sheet->id, &settings, &error);
        if (document == NULL)
            assert_explained(error);
        else
            g_assert_cmpint(cairo_status(document->cr), ==, CAIRO_STATUS_SUCCESS);
    }
    if (one_in(&rng, rarity) || always) {
        g_autoptr(GBytes) picture = bv_catalog_picture(match, viewer, BV_PLATE_SVG, NULL);
        g_assert_true(picture == NULL || g_bytes_get_size(picture) > 0);
    }
}

static void judge_some_offers(const BvMatch *match, BvRng *rng)
{
    for (int i = 0; i < JUDGED && offers.count > 0; i++) {
        const BvAction *action = &offers.actions[bv_rng_below(rng, offers.count)];
        g_autofree char *text = bv_action_to_string(bv_match_position(match)->rules, action);
        GString *why = g_string_new(NULL);
        BvAction parsed;
        if (!bv_match_parse(match, text, &parsed, NULL))
            g_error("'%s' is offered, and cannot be read.", text);
        bv_match_judge(match, &parsed, why);
        assert_readable(bv_text_finish(why));
    }
}

static BvAction decide(const BvMatch *match, const BvQuestion *question, BvRng *rng)
{
    bv_match_offer(match, BV_NONE, &offers);
    g_assert_cmpint(offers.count, >, 0);
    judge_some_offers(match, rng);
    const BvAction any = offers.actions[one_in(rng, 3) ? 0 : bv_rng_below(rng, offers.count)];
    if (question->kind != BV_ASK_DECISION || bv_rules_on_table(bv_match_position(match)->rules) ||
        !one_in(rng, 4))
        return any;
    return bv_catalog_choose(match, any.side, one_in(rng, 2) ? BV_SEAT_RANDOM : BV_SEAT_RECRUIT);
}

gboolean play_a_step(BvMatch *match, BvRng *rng)
{
    const BvQuestion question = bv_match_ask(match);
    if (question.kind == BV_ASK_NOTHING)
        return FALSE;
    assert_readable(bv_position_prompt(bv_match_position(match)));
    BvAction action = bv_question_is_chance(&question)
                          ? bv_position_chance(bv_match_position(match), rng)
                          : decide(match, &question, rng);
    /* The same fight, without the time that it takes to play it out. */
    if (bv_match_action_resolves(match, &action))
        action.args[0] = BV_WAY_SCREEN;
    g_autofree char *text = bv_action_to_string(bv_match_position(match)->rules, &action);
    g_autoptr(GError) error = NULL;
    g_debug("%s", text);
    if (!bv_match_act(match, &action, BV_BY_PERSON, &error))
        g_error("'%s' was chosen, and refused: %s", text, error->message);
    return TRUE;
}

static void reload(const BvMatch *match)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = bv_save_to_bytes(match);
    g_autoptr(xmlDoc) document = bv_xml_parse(saved, &error);
    g_autoptr(BvMatch) loaded =
        document != NULL ? bv_save_from_document(&bv_catalog_lookup, document, &error) : NULL;
    if (loaded == NULL)
        g_error("What was saved cannot be read: %s", error->message);
    const BvPosition *position = bv_match_position(match);
    g_assert_true(bv_fields_equal(position->rules->game->state_fields, position->state,
                                  bv_match_position(loaded)->state));
}

static void play_on(BvMatch *match, int steps, BvRng *rng)
{
    if (one_in(rng, 3))
        bv_match_undo(match, BV_UNDO_ANY_DECISION);
    while (steps-- > 0 && play_a_step(match, rng))
        if (one_in(rng, 10))
            bv_match_undo(match, BV_UNDO_ANY_DECISION);
    show(match, any_viewer(match, rng));
    reload(match);
    draw(match, (BvRng){bv_rng_next(rng)}, 64);

    g_autoptr(BvReplay) replay = bv_replay_new(&match->history, match->history.current);
    bv_replay_seek(replay, 1);
    assert_readable(bv_position_prompt(replay->position));
}

/* A file can rest at a step that play would have passed over. Only its first question can. */
static void ask_recruit(const BvMatch *match)
{
    const BvQuestion question = bv_match_ask(match);
    if (question.kind != BV_ASK_DECISION || bv_rules_on_table(bv_match_position(match)->rules))
        return;
    const BvAction action =
        bv_catalog_choose(match, g_bit_nth_lsf(question.sides, -1), BV_SEAT_RECRUIT);
    g_assert_cmpint(bv_match_judge(match, &action, NULL), !=, BV_REFUSED);
}

void exercise(BvMatch *match, BvRng *rng)
{
    ask_recruit(match);
    show(match, any_viewer(match, rng));
    draw(match, (BvRng){bv_rng_next(rng)}, 24);
    play_on(match, STEPS_OF_A_SAVE, rng);
}

void exercise_rules(const BvRules *rules, BvRng *rng)
{
    const BvCatalogEntry *entry = bv_catalog_entry(rules->game);
    if (entry->cautions != NULL)
        assert_readable(entry->cautions(rules));
    g_autoptr(BvMatch) unplayed = bv_catalog_unplayed(rules);
    draw(unplayed, (BvRng){bv_rng_next(rng)}, 24);
    if (entry->setups == NULL)
        return;
    g_autoptr(BvMatch) match = bv_match_new(&bv_catalog_lookup, bv_rng_next(rng), BV_DICE_PROGRAM);
    bv_match_start(match, rules);
    play_on(match, STEPS_OF_A_SETUP, rng);
}

/* The editors open a file that cannot be played yet, and write it again. */
static void rewrite(const BvCatalogEntry *entry, const xmlDoc *document)
{
    const char *const *standard = entry->standard_data;
    g_autoptr(BvRules) draft = bv_setup_read_with(entry->game, standard, document, NULL, NULL);
    if (draft == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) written = bv_setup_write(draft, standard);
    g_autoptr(xmlDoc) again = bv_xml_parse(written, &error);
    g_autoptr(BvRules) read =
        again != NULL ? bv_setup_read_with(entry->game, standard, again, NULL, &error) : NULL;
    if (read == NULL)
        g_error("The set-up that was written cannot be read: %s", error->message);
}

static gboolean prepare(BvRules *rules, GError **error)
{
    return (bv_battle_is_map_alone(rules) ? bv_map_alone_adopt : bv_rules_prepare)(rules, error);
}

void exercise_setup(const uint8_t *data, size_t size, gboolean campaign)
{
    BvRng rng = rng_for_input(data, size);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, &error);
    const BvCatalogEntry *entry =
        document != NULL
            ? bv_catalog_find((const char *)xmlDocGetRootElement(document)->name, &error)
            : NULL;
    if (entry != NULL && (entry->game->brief != NULL) != campaign)
        return;
    if (entry != NULL && one_in(&rng, 4))
        rewrite(entry, document);
    g_autoptr(BvRules) rules = entry != NULL ? bv_setup_read_with(entry->game, entry->standard_data,
                                                                  document, prepare, &error)
                                             : NULL;
    if (rules != NULL)
        exercise_rules(rules, &rng);
    else
        assert_explained(error);
}
