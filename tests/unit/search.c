/* The search of `veteran` and `marshal`, and their networks. */
#include "ai/battle/search.h"
#include "ai/skirmish/search.h"
#include "battle-support.h"

typedef struct {
    const char *game;
    const char *setup;
    const char *option;
    const BvSearchable *searchable;
} Case;

static const Case cases[] = {
    {"battle", "standard", "reveal=when-seen", &bv_battle_searchable},
    {"battle", "meeting", "rules=figures", &bv_battle_searchable},
    {"battle", "talavera", NULL, &bv_battle_searchable},
    {"skirmish", "forage", NULL, &bv_skirmish_searchable},
    {"skirmish", "patrols", NULL, &bv_skirmish_searchable},
    {"skirmish", "supply-line", NULL, &bv_skirmish_searchable},
    {"skirmish", "convoy", NULL, &bv_skirmish_searchable},
    {"skirmish", "bridge", NULL, &bv_skirmish_searchable},
    {"skirmish", "farm", NULL, &bv_skirmish_searchable},
};

/* All of a marshal's ways, on few steps. */
static const BvEffort hasty = {600, 3, 2, 1, 0, 0};

static BvRules *rules_of(const Case *own)
{
    BvRules *rules = bv_catalog_load_setup(bv_catalog_find(own->game, NULL), own->setup, NULL);
    g_assert_true(own->option == NULL || bv_rules_set_option(rules, own->option, NULL));
    return rules;
}

/* Answers rolls and draws. Gives the side that must then decide, or BV_NONE at the end. */
static int play_to_decision(BvPosition *position, BvRng *rng)
{
    while (TRUE) {
        const BvQuestion question = bv_position_ask(position);
        if (!bv_question_is_chance(&question))
            return question.kind == BV_ASK_NOTHING ? BV_NONE : g_bit_nth_lsf(question.sides, -1);
        const BvAction action = bv_position_chance(position, rng);
        bv_position_apply(position, &action);
    }
}

static BvAction search(const Case *own, const BvPosition *position, int side, BvRng rng,
                       GCancellable *cancellable)
{
    g_autoptr(BvPosition) view = bv_position_view(position, side);
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    const BvThinking thinking = {.rng = &rng, .scratch = scratch, .cancellable = cancellable};
    return bv_search(own->searchable, own->searchable->network(), &hasty, view, side, &thinking);
}

static void test_plays_whole_games(const void *data)
{
    const Case *own = data;
    g_autoptr(BvRules) rules = rules_of(own);
    g_autoptr(BvPosition) position = bv_position_new(rules);
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    BvRng rng = bv_rng_for(5, 0, 0);
    int decisions = 0;
    int unlike_recruit = 0;
    g_cancellable_cancel(cancelled);
    bv_position_start(position);
    for (int side; (side = play_to_decision(position, &rng)) != BV_NONE; decisions++) {
        BvRng own_rng = bv_rng_for(5, 1, (guint64)decisions);
        const BvAction action = search(own, position, side, own_rng, NULL);
        g_assert_cmpint(bv_position_judge(position, &action, NULL), !=, BV_REFUSED);
        g_assert_cmpint(decisions, <, 3000);
        if (decisions % 8 == 0) {
            const BvAction again = search(own, position, side, own_rng, NULL);
            const BvAction hurried = search(own, position, side, own_rng, cancelled);
            g_assert_true(bv_action_equal(&again, &action));
            g_assert_cmpint(bv_position_judge(position, &hurried, NULL), !=, BV_REFUSED);
        }
        const BvAction usual = own->searchable->recruit(position, side, scratch, &own_rng);
        unlike_recruit += !bv_action_equal(&usual, &action);
        bv_position_apply(position, &action);
    }
    g_assert_cmpint(unlike_recruit, >, 0);
}

static void assert_facts_keep_to_their_kinds(const BvFeatures *features)
{
    for (int item = 0; item < features->n_items; item++) {
        const int start = features->starts[item];
        const int end =
            item + 1 < features->n_items ? features->starts[item + 1] : features->n_facts;
        g_assert_cmpint(end - start, >, 0);
        g_assert_cmpint(end - start, <=, 64);
        g_assert_cmpint(features->facts[start] / BV_KIND_FACTS, ==,
                        features->facts[end - 1] / BV_KIND_FACTS);
    }
}

/* This fails if a game's facts are changed and its network is not tuned anew. */
static void test_network_foretells_results(const void *data)
{
    enum { GAMES = 40 };
    const BvSearchable *game = ((const Case *)data)->searchable;
    g_autoptr(BvRules) rules = rules_of(data);
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    g_autofree BvFeatures *features = g_new(BvFeatures, 1);
    g_autofree BvActivity *activity = g_new(BvActivity, 1);
    g_autoptr(GArray) guesses = g_array_new(FALSE, FALSE, sizeof(float));
    BvRng rng = bv_rng_for(9, 0, 0);
    double results = 0;
    double squares = 0;
    double errors = 0;
    int count = 0;
    for (int i = 0; i < GAMES; i++) {
        g_autoptr(BvPosition) position = bv_position_new(rules);
        bv_position_start(position);
        g_array_set_size(guesses, 0);
        for (int side, turn = 0, mover = 0; (side = play_to_decision(position, &rng)) != BV_NONE;) {
            const BvAction action = game->recruit(position, side, scratch, &rng);
            bv_position_apply(position, &action);
            if (game->turn(position, &mover) == turn ||
                bv_position_ask(position).kind == BV_ASK_NOTHING)
                continue;
            turn = game->turn(position, &mover);
            game->describe(position, mover, features);
            assert_facts_keep_to_their_kinds(features);
            const float guess =
                (mover == 0 ? 1.0F : -1.0F) * bv_network_run(game->network(), features, activity);
            g_array_append_val(guesses, guess);
        }
        const double result = bv_search_result(game, position, 0);
        for (guint k = guesses->len / 2; k < guesses->len; k++, count++) {
            const double error = g_array_index(guesses, float, k) - result;
            errors += error * error;
            results += result;
            squares += result * result;
        }
    }
    const double variance = squares / count - (results / count) * (results / count);
    g_assert_cmpfloat(errors / count, <, 0.85 * variance);
}

static void test_network_file(void)
{
    g_autofree BvNetwork *network = g_new0(BvNetwork, 1);
    g_autofree BvNetwork *again = g_new(BvNetwork, 1);
    g_autofree BvFeatures *features = g_new(BvFeatures, 1);
    g_autofree BvActivity *activity = g_new(BvActivity, 1);
    const int mover = BV_ITEM_MOVER * BV_KIND_FACTS;
    network->facts[mover + 2].of[0] = 0.5F;
    network->facts[mover + 3].of[0] = 0.25F;
    network->facts[mover].of[0] = -2;
    network->direct[BV_ITEM_MOVER].of[0] = 1;
    network->hidden[(gsize)BV_ITEM_MOVER * BV_WIDTH].of[7] = 2;
    network->bias.of[7] = -1;
    network->output.of[7] = -4;
    g_autofree char *text = bv_network_write(network);
    g_assert_true(bv_network_parse(again, text));
    g_assert_cmpmem(again, sizeof *again, network, sizeof *network);

    /* The second item's sum is negative, so only the first one's 0.75 counts. */
    bv_features_clear(features);
    for (int value = 9; value >= -9; value -= 18) {
        bv_features_begin(features, BV_ITEM_MOVER);
        bv_fact(features, value, 3);
        bv_fact_if(features, TRUE);
    }
    g_assert_cmpfloat(bv_network_run(again, features, activity), ==, 0.75F - 4 * (2 * 0.75F - 1));
    g_assert_false(bv_network_parse(again, "3 1 2\n"));
    g_assert_false(bv_network_parse(again, "99999 1\n"));
}

static void test_takes_a_free_objective(void)
{
    for (BvSeat level = BV_SEAT_VETERAN; level <= BV_SEAT_MARSHAL; level++) {
        g_autoptr(BvMatch) match =
            battle("hand=1 light-cavalry@g5 line@b1 +attack-left +scout-centre",
                   "hand=1 objectives=b8,g8,k8 line@m9 +probe-left", "", "deal");
        play(match, "umpire cards 1");
        for (int i = 0; i < 2; i++) {
            const BvAction action = bv_catalog_choose(match, 0, level);
            g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
        }
        g_assert_cmpstr(bv_hex_name(battle_in(match)->pieces[0].where), ==, "g8");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Case *own = cases; own < cases + G_N_ELEMENTS(cases); own++) {
        g_autofree char *games = g_strdup_printf("/search/plays-whole-games/%s", own->setup);
        g_autofree char *network =
            g_strdup_printf("/search/network-foretells-results/%s", own->setup);
        g_test_add_data_func(games, own, test_plays_whole_games);
        g_test_add_data_func(network, own, test_network_foretells_results);
    }
    g_test_add_func("/search/network-file", test_network_file);
    g_test_add_func("/search/takes-a-free-objective", test_takes_a_free_objective);
    return g_test_run();
}
