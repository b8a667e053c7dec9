/* What must hold in every game of the catalog, checked at each step of seeded random play. A new
 * game needs only its entry in subjects.c. With -m slow, it plays a hundred times as many games. */
#include <string.h>

#include "kit/saved-map.h"
#include "random-play.h"
#include "store/save.h"
#include "support.h"

#define SHORT_HISTORY 25

/* Does the action, with whatever checks around it. */
typedef void (*Property)(RandomPlay *play, const BvAction *action);

static void assert_same_position(const BvPosition *a, const BvPosition *b)
{
    const BvGame *game = a->rules->game;
    g_assert_true(b->rules->game == game);
    g_assert_cmpmem(a->state, game->state_size, b->state, game->state_size);
}

static void assert_sound(const BvPosition *position)
{
    g_autoptr(GError) error = NULL;
    bv_position_check(position, &error);
    g_assert_no_error(error);
}

/* A sentence with no place left unfilled. */
static void assert_prose(const char *text)
{
    g_assert_true(*text != '\0' && g_utf8_validate(text, -1, NULL));
    if (strpbrk(text, "{}%") != NULL || strstr(text, "(null)") != NULL)
        g_error("Unfinished text: %s", text);
}

static char *census_of(const RandomPlay *play)
{
    GString *census = g_string_new(NULL);
    play->subject->census(bv_match_game(play->match), census);
    return bv_text_finish(census);
}

static void stays_sound(RandomPlay *play, const BvAction *action)
{
    g_autofree char *before = census_of(play);
    must_act(play->match, action);
    g_autofree char *after = census_of(play);
    if (!play->new_census)
        g_assert_cmpstr(after, ==, before);
    for (const BvPlay *open = play->match->history.current; open != NULL; open = open->parent)
        assert_sound(open->position);
}

static void assert_accepted(const BvMatch *match, const BvAction *action)
{
    g_autofree char *text = bv_action_to_string(position_for(match, action)->rules, action);
    g_autoptr(GError) error = NULL;
    BvAction parsed;
    bv_match_parse(match, text, &parsed, &error);
    g_assert_no_error(error);
    if (!bv_action_equal(&parsed, action) || bv_match_judge(match, action, NULL) == BV_REFUSED)
        g_error("'%s' is refused, or reads back as another action.", text);
}

static void offers_are_accepted(RandomPlay *play, const BvAction *action)
{
    static BvOffers offers;
    const BvPosition *position = bv_match_position(play->match);
    bv_match_offer(play->match, BV_NONE, &offers);
    g_assert_cmpint(offers.count, >, 0);
    for (int i = 0; i < offers.count; i++)
        assert_accepted(play->match, &offers.actions[i]);
    assert_accepted(play->match, action);

    const BvQuestion question = bv_position_ask(position);
    for (int side = 0; side < position->rules->n_sides; side++) {
        if (question.kind != BV_ASK_DECISION || !bv_question_asks(&question, side) ||
            !random_play_samples(play))
            continue;
        for (BvSeat level = BV_SEAT_RANDOM; level <= BV_SEAT_RECRUIT; level++) {
            const BvAction chosen = bv_catalog_choose(play->match, side, level);
            g_assert_cmpint(chosen.side, ==, side);
            assert_accepted(play->match, &chosen);
        }
    }
    must_act(play->match, action);
}

static void needs_no_listener(RandomPlay *play, const BvAction *action)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    g_autoptr(BvPosition) silent = bv_position_copy(position_for(play->match, action));
    g_autoptr(BvPosition) heard = bv_position_copy(silent);
    heard->events = events;
    bv_position_apply(silent, action);
    bv_position_apply(heard, action);
    assert_same_position(silent, heard);

    const BvPlay *fight = play->match->history.current;
    g_autoptr(BvPosition) parent =
        fight->parent != NULL ? bv_position_copy(fight->parent->position) : NULL;
    const guint first = play->match->history.entries->len;
    must_act(play->match, action);

    /* With typed dice, nothing follows a fight's outcome. */
    if (parent != NULL && play->match->history.current == fight->parent &&
        play->match->dice == BV_DICE_TABLE) {
        g_assert_cmpuint(play->match->history.entries->len, ==, first + 2);
        BvOutcome outcome;
        silent->rules->game->outcome(silent, &outcome);
        bv_position_debrief(parent, &outcome);
        assert_same_position(parent, bv_match_position(play->match));
    }
}

static void assert_same_save(const BvMatch *match, GBytes *expected)
{
    g_autoptr(GBytes) bytes = bv_save_to_bytes(match);
    g_assert_true(g_bytes_equal(bytes, expected));
}

/* A save holds the whole history, so its cost grows. This samples a long run of one step, and
 * without -m slow, a long history too. */
static gboolean is_worth_saving(RandomPlay *play)
{
    static const char *previous;
    const char *step = bv_position_step_id(bv_match_position(play->match));
    const gboolean changed = step != previous;
    previous = step;
    const int length = (int)play->match->history.entries->len;
    if (!g_test_slow() && bv_rng_below(&play->rng, length) >= SHORT_HISTORY)
        return FALSE;
    return (changed || bv_rng_below(&play->rng, 8) == 0) && random_play_samples(play);
}

/* Undoes the last action, and wipes the mark that a take-back leaves. */
static void undo_without_trace(BvMatch *match)
{
    const BvUndo undo = bv_match_undo(match, BV_UNDO_ANY_DECISION);
    BvEntry *last = bv_history_entry(&match->history, match->history.entries->len - 1);
    g_assert_cmpint(undo, !=, BV_UNDO_NOTHING);
    g_assert_cmpint(last->take_backs, ==, undo == BV_UNDO_TAKE_BACK);
    last->take_backs = 0;
}

static void undoes_and_repeats(RandomPlay *play, const BvAction *action)
{
    BvMatch *match = play->match;
    const gboolean saving = is_worth_saving(play);
    g_autoptr(GBytes) saved_before = saving ? bv_save_to_bytes(match) : NULL;
    g_autoptr(BvPosition) game = bv_position_copy(bv_match_game(match));
    g_autoptr(BvPosition) before = bv_position_copy(bv_match_position(match));
    must_act(match, action);
    g_autoptr(GBytes) saved_after = saving ? bv_save_to_bytes(match) : NULL;
    g_autoptr(BvPosition) after = bv_position_copy(bv_match_position(match));

    undo_without_trace(match);
    assert_same_position(bv_match_game(match), game);
    assert_same_position(bv_match_position(match), before);
    if (saving)
        assert_same_save(match, saved_before);
    must_act(match, action);
    assert_same_position(bv_match_position(match), after);
    if (saving)
        assert_same_save(match, saved_after);
}

static BvMatch *reload(const BvMatch *match)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bv_save_to_bytes(match);
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, &error);
    g_assert_no_error(error);
    BvMatch *loaded = bv_save_from_document(&bv_catalog_lookup, document, &error);
    g_assert_no_error(error);
    assert_same_save(loaded, bytes);
    assert_same_position(bv_match_game(loaded), bv_match_game(match));
    assert_same_position(bv_match_position(loaded), bv_match_position(match));
    return loaded;
}

static void saves_and_loads(RandomPlay *play, const BvAction *action)
{
    g_autoptr(BvMatch) loaded = is_worth_saving(play) ? reload(play->match) : NULL;
    must_act(play->match, action);
    if (bv_match_ask(play->match).kind == BV_ASK_NOTHING)
        bv_match_free(reload(play->match));
    if (loaded == NULL)
        return;

    /* It plays on with the same dice, and can be undone into the history that it read. */
    must_act(loaded, action);
    assert_same_position(bv_match_position(loaded), bv_match_position(play->match));
    while (bv_match_undo(loaded, BV_UNDO_ANY_DECISION) != BV_UNDO_NOTHING)
        continue;
    g_autoptr(BvMatch) fresh =
        start_match(bv_match_game(loaded)->rules, loaded->seed, loaded->dice);
    assert_same_position(bv_match_position(loaded), bv_match_position(fresh));
}

/* All that a viewer can learn. */
typedef struct {
    BvPosition *view;
    const char *log;
    BvAction choices[2];
} Knowledge;

static Knowledge knowledge_of(const BvMatch *match, int viewer)
{
    Knowledge known = {bv_position_view(bv_match_position(match), viewer), log_of(match, viewer)};
    const BvQuestion question = bv_match_ask(match);
    if (question.kind == BV_ASK_DECISION && bv_question_asks(&question, viewer)) {
        known.choices[0] = bv_catalog_choose(match, viewer, BV_SEAT_RANDOM);
        known.choices[1] = bv_catalog_choose(match, viewer, BV_SEAT_RECRUIT);
    }
    return known;
}

static void assert_same_knowledge(const BvMatch *match, int viewer, const Knowledge *expected)
{
    const Knowledge known = knowledge_of(match, viewer);
    assert_same_position(known.view, expected->view);
    g_assert_cmpstr(known.log, ==, expected->log);
    for (int i = 0; i < 2; i++)
        g_assert_true(bv_action_equal(&known.choices[i], &expected->choices[i]));
    bv_position_free(known.view);
}

static gboolean is_same(const BvPosition *a, const BvPosition *b)
{
    return a->rules->game == b->rules->game &&
           memcmp(a->state, b->state, a->rules->game->state_size) == 0;
}

static gboolean has_secrets_from(const BvPosition *position, int viewer)
{
    g_autoptr(BvPosition) view = bv_position_view(position, viewer);
    return !is_same(view, position);
}

static void scramble(RandomPlay *play, int viewer)
{
    BvPosition *position = play->match->history.current->position;
    const BvGame *game = position->rules->game;
    g_autoptr(BvPosition) truth = bv_position_copy(position);
    const Knowledge known = knowledge_of(play->match, viewer);
    for (int i = 0; i < 3; i++) {
        game->conceal(position, viewer);
        game->imagine(position, viewer, &play->rng);
        assert_sound(position);
        assert_same_knowledge(play->match, viewer, &known);
    }
    memcpy(position->state, truth->state, game->state_size);
    bv_position_free(known.view);
}

/* Of a long list, these are the likeliest to look the same: other pieces sent to the same place. */
static gboolean ends_alike(const BvAction *a, const BvAction *b)
{
    return a->n_args == b->n_args &&
           (a->n_args < 2 || a->args[a->n_args - 1] == b->args[b->n_args - 1]);
}

/* Scrambling the state leaves the history as it was, so this makes the last choice anew. Where
 * another choice differs only in what is hidden, the log must not tell them apart either. */
static void choose_otherwise(BvMatch *match, const BvAction *action, int viewer)
{
    static BvOffers offers;
    g_autoptr(BvPosition) truth = bv_position_copy(bv_match_position(match));
    const Knowledge known = knowledge_of(match, viewer);
    undo_without_trace(match);
    bv_match_offer(match, action->side, &offers);
    for (int i = 0; i < offers.count; i++) {
        if (offers.actions[i].verb != action->verb ||
            (offers.count > 50 && !ends_alike(&offers.actions[i], action)))
            continue;
        must_act(match, &offers.actions[i]);
        g_autoptr(BvPosition) view = bv_position_view(bv_match_position(match), viewer);
        if (is_same(view, known.view) && !is_same(bv_match_position(match), truth))
            assert_same_knowledge(match, viewer, &known);
        undo_without_trace(match);
    }
    must_act(match, action);
    bv_position_free(known.view);
}

static void keeps_secrets(RandomPlay *play, const BvAction *action)
{
    must_act(play->match, action);
    if (!random_play_samples(play))
        return;
    for (int viewer = BV_ONLOOKER; viewer < bv_match_game(play->match)->rules->n_sides; viewer++) {
        if (!has_secrets_from(bv_match_position(play->match), viewer))
            continue;
        scramble(play, viewer);
        if (action->side >= 0 && action->side != viewer)
            choose_otherwise(play->match, action, viewer);
    }
}

/* The kinds of event and of step that play has reached. */
static GHashTable *reached;

static void describe_position(const BvPosition *position)
{
    g_autoptr(BvPosition) view = bv_position_view(position, BV_ONLOOKER);
    g_autofree char *prompt = bv_position_prompt(view);
    assert_prose(prompt);
    g_hash_table_add(reached, (void *)view->rules->game->steps[bv_step(view)->kind]);
}

/* A game may open with a draw that the program always makes. */
static void describe_opening(const BvRules *rules)
{
    g_autoptr(BvPosition) opening = bv_position_new(rules);
    bv_position_start(opening);
    describe_position(opening);
}

static void describe_entry(const BvEntry *entry)
{
    const BvRules *rules = entry->play->position->rules;
    if (entry->kind == BV_ENTRY_OUTCOME)
        describe_position(entry->fight->position);
    if (entry->kind == BV_ENTRY_START)
        describe_opening(rules);
    for (guint i = 0; i < entry->events->len; i++) {
        const BvEvent *event = &g_array_index(entry->events, BvEvent, i);
        g_autofree char *text = bv_event_tell(rules, event);
        assert_prose(text);
        g_hash_table_add(reached, (void *)bv_event_kind(rules, event));

        g_autoptr(GString) words = g_string_new(NULL);
        BvEvent parsed;
        bv_event_write(rules, event, words);
        g_assert_true(bv_event_parse(rules, words->str, &parsed, NULL));
        g_autofree char *again = bv_event_tell(rules, &parsed);
        g_assert_cmpstr(again, ==, text);
    }
}

/* No action carries a saved map, so play alone would never use one. */
static void try_a_saved_map(RandomPlay *play)
{
    const BvSavedMap one_hill = bv_map_to_saved(&(BvMap){.of[BV_TERRAIN_HILL] = bv_hex_bit(0)});
    BvAction put_away;
    if (bv_match_position(play->match)->rules->game->map_taker != NULL &&
        bv_rng_below(&play->rng, 8) == 0 && bv_match_use_map(play->match, &one_hill, NULL) &&
        bv_rng_below(&play->rng, 2) == 0 &&
        bv_match_parse(play->match, "umpire drawn-map", &put_away, NULL))
        bv_match_act(play->match, &put_away, BV_BY_PERSON, NULL);
}

static void can_be_told(RandomPlay *play, const BvAction *action)
{
    const BvHistory *history = &play->match->history;
    const guint first = play->actions > 1 ? history->entries->len : 0;
    /* The match never rests at a draw that the program always makes. */
    g_autoptr(BvPosition) passed = bv_position_copy(position_for(play->match, action));
    bv_position_apply(passed, action);
    describe_position(passed);
    must_act(play->match, action);
    try_a_saved_map(play);
    for (guint i = first; i < history->entries->len; i++)
        describe_entry(bv_history_entry(history, i));
    for (const BvPlay *open = history->current; open != NULL; open = open->parent)
        describe_position(open->position);
}

static void play_games(const BvRules *rules, Property property, guint64 games)
{
    for (guint64 seed = 0; seed < games * (g_test_slow() ? 100 : 1); seed++) {
        RandomPlay play = random_play_start(rules, seed);
        BvAction action;
        while (random_play_next(&play, &action))
            property(&play, &action);
        g_assert_null(play.match->history.current->parent);
        bv_match_free(play.match);
    }
}

typedef struct {
    const char *name;
    Property property;
    int games; /* four cover both sources of dice, with and without an umpire */
} Check;

static const Check checks[] = {
    {"stays-sound-and-ends", stays_sound, 8},    {"offers-are-accepted", offers_are_accepted, 4},
    {"needs-no-listener", needs_no_listener, 4}, {"undoes-and-repeats", undoes_and_repeats, 4},
    {"saves-and-loads", saves_and_loads, 4},     {"keeps-secrets", keeps_secrets, 4},
};

typedef struct {
    const BvRules *rules;
    const Check *check;
} Case;

static void test_case(const void *data)
{
    const Case *test = data;
    play_games(test->rules, test->check->property, (guint64)test->check->games);
}

static void test_everything_is_told(const void *data)
{
    const GPtrArray *setups = data;
    reached = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < setups->len; i++)
        play_games(g_ptr_array_index(setups, i), can_be_told, 40);
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++) {
        for (const BvEventKind *kind = entry->game->events; kind->id != NULL; kind++)
            if (!g_hash_table_contains(reached, kind))
                g_error("Play never reached the event '%s' of '%s'.", kind->id, entry->game->id);
        for (const BvStepKind *const *step = entry->game->steps; *step != NULL; step++)
            if ((*step)->prompt != NULL && !g_hash_table_contains(reached, *step))
                g_error("Play never reached the step '%s' of '%s'.", (*step)->id, entry->game->id);
    }
    g_hash_table_unref(reached);
}

static void add_setup(GPtrArray *setups, const char *name, BvRules *rules)
{
    g_ptr_array_add(setups, rules);
    for (gsize i = 0; i < G_N_ELEMENTS(checks); i++) {
        const Case test = {rules, &checks[i]};
        g_autofree char *path = g_strdup_printf("/%s/%s/%s", rules->game->id, name, checks[i].name);
        g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), test_case, g_free);
    }
}

static void add_game(GPtrArray *setups, const BvCatalogEntry *entry)
{
    g_autoptr(GError) error = NULL;
    for (const char *const *name = entry->setups; *name != NULL; name++) {
        BvRules *rules = bv_catalog_load_setup(entry, *name, &error);
        g_assert_no_error(error);
        add_setup(setups, *name, rules);
    }
    const Variant *variant = subject_for(entry->game)->variants;
    for (; variant != NULL && variant->name != NULL; variant++)
        add_setup(setups, variant->name, load_variant(variant));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GPtrArray) setups = g_ptr_array_new_with_free_func((GDestroyNotify)bv_rules_unref);
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++)
        if (entry->setups != NULL)
            add_game(setups, entry);
    g_test_add_data_func("/every-event-and-prompt-is-told", setups, test_everything_is_told);
    return g_test_run();
}
