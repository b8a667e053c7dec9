/* The odds of a fight. */
#include "ai/forecast.h"

#include "catalog/trials.h"
#include "games/battle/battle.h"
#include "support.h"

#define GAMES 24
#define HOST "8*french-line 2*french-light-cavalry"
#define HANDFUL "british-line"

static BvForecasting forecasting_of(const BvProspect *prospect, int games, int jobs)
{
    BvForecasting forecasting = bv_catalog_forecasting(prospect);
    forecasting.games = games;
    forecasting.jobs = jobs;
    return forecasting;
}

static BvForecast forecast_of(const BvMatch *match, int viewer, int jobs)
{
    g_autoptr(BvProspect) prospect = bv_prospect_new(match, viewer, NULL);
    g_assert_nonnull(prospect);
    const BvForecasting forecasting = forecasting_of(prospect, GAMES, jobs);
    BvForecast forecast;
    g_assert_true(bv_forecast(&forecasting, NULL, &forecast, NULL));
    g_assert_cmpint(forecast.games, ==, GAMES);
    g_assert_cmpint(forecast.sides[0].wins + forecast.draws + forecast.sides[1].wins, ==, GAMES);
    return forecast;
}

static gboolean alike(const BvForecast *a, const BvForecast *b)
{
    return a->draws == b->draws && memcmp(a->sides, b->sides, sizeof a->sides) == 0;
}

static void decide(BvMatch *match)
{
    const int side = g_bit_nth_lsf(bv_match_ask(match).sides, -1);
    const BvAction action = bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
    g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
}

/* With the program's dice from the fight onwards. */
static BvMatch *mustered(const char *french, const char *british)
{
    BvMatch *match = custom(french, british, "");
    play(match, "french play attack; british play observe");
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    while (bv_match_ask(match).kind != BV_ASK_FIGHT)
        decide(match);
    return match;
}

static BvMatch *single(const char *game, const char *setup, guint64 seed)
{
    g_autoptr(BvRules) rules = bv_catalog_load_setup(bv_catalog_find(game, NULL), setup, NULL);
    return start_match(rules, seed, BV_DICE_PROGRAM);
}

static void test_the_margin_is_wilsons(void)
{
    g_assert_cmpfloat_with_epsilon(bv_share_margin(500, 1000), 0.0309, 0.0001);
    g_assert_cmpfloat_with_epsilon(bv_share_margin(0, 100), 0.0370, 0.0001);
    g_assert_cmpfloat_with_epsilon(bv_share_margin(90, 100), 0.9 - 0.8256, 0.0001);
}

static void test_a_host_beats_a_handful(void)
{
    g_autoptr(BvMatch) match = mustered(HOST, HANDFUL);
    const BvForecast forecast = forecast_of(match, BV_ONLOOKER, 1);
    const BvForecastSide *british = &forecast.sides[BRITISH];
    g_assert_cmpfloat(bv_forecast_score(&forecast, FRENCH), >, 0.75);
    g_assert_cmpint(british->lost[BV_ARM_INFANTRY], >, GAMES);
    g_assert_cmpint(british->sp[BV_ARM_INFANTRY], >, 0);
    g_assert_cmpint(british->sp[BV_ARM_INFANTRY], <=, GAMES);
    g_assert_cmpint(british->lost[BV_ARM_LEADER] + british->sp[BV_ARM_CAVALRY], ==, 0);
}

static void test_a_briefing_is_enough(void)
{
    g_autoptr(BvMatch) match = mustered("6*french-line french-leader", "6*british-line");
    const BvThinking thinking = bv_catalog_thinking(BV_SEAT_RECRUIT, NULL);
    const BvRules *rules = bv_match_game(match)->rules;
    BvForecast runs[3];
    for (int i = 0; i < 3; i++)
        runs[i] = bv_forecast_briefing(rules, briefing_of(match), thinking.lookup,
                                       thinking.mind_for, GAMES, i == 2);
    g_assert_true(alike(&runs[0], &runs[1]));
    g_assert_false(alike(&runs[0], &runs[2]));
    g_assert_cmpint(runs[0].games, ==, GAMES);
    for (int side = 0; side < 2; side++) {
        /* C8.2: an SP for six blocks, and a die for the rest. */
        const BvForecastSide *own = &runs[0].sides[side];
        g_assert_cmpint(own->sp[BV_ARM_INFANTRY], >, 0);
        g_assert_cmpint(ABS(6 * own->sp[BV_ARM_INFANTRY] - own->lost[BV_ARM_INFANTRY]), <,
                        2L * GAMES);
    }
}

static void test_neither_jobs_nor_the_matchs_seed_matter(void)
{
    g_autoptr(BvMatch) match = mustered("5*french-line", "5*british-line");
    const BvForecast alone = forecast_of(match, BV_ONLOOKER, 1);
    match->seed++;
    const BvForecast shared = forecast_of(match, BV_ONLOOKER, 3);
    g_assert_true(alike(&alone, &shared));
}

static void test_it_lasts_from_the_draw_to_the_outcome(void)
{
    g_autoptr(BvMatch) match = peninsular();
    g_autoptr(GError) error = NULL;
    g_assert_null(bv_prospect_new(match, BV_ONLOOKER, &error));
    assert_contains(error->message, "no fight in hand");
    play(match, "french play flank; british play defend");
    g_assert_null(bv_prospect_new(match, BV_ONLOOKER, NULL));
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    g_assert_cmpint(bv_campaign_step(bv_match_game(match)), <, BV_STEP_FIGHT);
    /* The guns that are still to be taken count. */
    const BvForecast early = forecast_of(match, BV_ONLOOKER, 1);
    g_assert_cmpint(early.sides[0].lost[BV_ARM_ARTILLERY] + early.sides[1].lost[BV_ARM_ARTILLERY],
                    >, 0);
    while (bv_match_ask(match).kind != BV_ASK_FIGHT)
        decide(match);
    const BvForecast ready = forecast_of(match, BV_ONLOOKER, 1);
    play(match, "french fight table");
    const BvForecast at_the_table = forecast_of(match, BV_ONLOOKER, 1);
    g_assert_true(alike(&ready, &at_the_table));
}

static void test_the_enemys_hand_is_not_seen(void)
{
    g_autoptr(BvMatch) match = single("battle", "standard", 3);
    while (bv_battle(bv_match_position(match))->turn.number < 6)
        decide(match);
    const BvForecast before[] = {forecast_of(match, FRENCH, 1), forecast_of(match, BRITISH, 1)};

    /* Another British hand, from the cards that the French cannot see. */
    BvPosition *position = match->history.current->position;
    BvRng rng = {5};
    position->rules->game->conceal(position, FRENCH);
    position->rules->game->imagine(position, FRENCH, &rng);
    const BvForecast after[] = {forecast_of(match, FRENCH, 1), forecast_of(match, BRITISH, 1)};
    g_assert_true(alike(&before[FRENCH], &after[FRENCH]));
    g_assert_false(alike(&before[BRITISH], &after[BRITISH]));
}

static void test_a_fight_is_played_on_from_where_it_stands(void)
{
    g_autoptr(BvMatch) match = mustered("6*french-line", "6*british-line");
    play(match, "french fight screen");
    BvPosition *position = match->history.current->position;
    gint64 lost = 0;
    while (lost < 4) {
        g_assert_true(bv_match_position(match) == position);
        for (int viewer = BV_ONLOOKER; viewer < 2; viewer++) {
            g_autoptr(BvProspect) prospect = bv_prospect_new(match, viewer, NULL);
            const BvForecasting forecasting = forecasting_of(prospect, 1, 1);
            BvForecast one;
            g_assert_true(bv_forecast(&forecasting, NULL, &one, NULL));
            g_assert_cmpint(one.sides[0].lost[0] + one.sides[1].lost[0], >=, lost);
        }
        decide(match);
        lost = 0;
        for (int i = 0; i < bv_battle(position)->n_pieces; i++)
            lost += bv_piece_arm(position, &bv_battle(position)->pieces[i]) == BV_ARM_INFANTRY
                        ? bv_battle(position)->pieces[i].lost
                        : 0;
    }
}

static void test_a_skirmish_has_supply_and_cards_at_stake(void)
{
    g_autoptr(BvMatch) forage = single("skirmish", "forage", 1);
    const BvForecast foraged = forecast_of(forage, BV_ONLOOKER, 2);
    g_assert_true(foraged.skirmish);
    for (int side = 0; side < 2; side++) {
        g_assert_cmpint(foraged.sides[side].supply, >, 0);
        g_assert_cmpint(foraged.sides[side].keeps_card, ==, foraged.sides[side].wins);
    }
    /* C4.4 */
    g_autoptr(BvMatch) convoy = single("skirmish", "convoy", 1);
    const BvForecast convoyed = forecast_of(convoy, BV_ONLOOKER, 2);
    g_assert_cmpint(convoyed.draws, <, GAMES);
    g_assert_cmpint(convoyed.sides[0].keeps_card + convoyed.sides[1].keeps_card, ==, 0);
}

static void cancel_at_five(const BvForecast *so_far, void *cancellable)
{
    if (so_far->games == 5)
        g_cancellable_cancel(cancellable);
}

static void test_it_can_be_cancelled(void)
{
    g_autoptr(BvMatch) match = single("battle", "meeting", 1);
    g_autoptr(BvProspect) prospect = bv_prospect_new(match, BV_ONLOOKER, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    BvForecasting forecasting = forecasting_of(prospect, G_MAXINT, 3);
    forecasting.progress = cancel_at_five;
    forecasting.data = cancellable;
    BvForecast forecast;
    g_assert_false(bv_forecast(&forecasting, cancellable, &forecast, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(forecast.games, ==, 5);
    g_assert_cmpint(forecast.cut_off, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/forecast/the-margin-is-wilsons", test_the_margin_is_wilsons);
    g_test_add_func("/forecast/a-host-beats-a-handful", test_a_host_beats_a_handful);
    g_test_add_func("/forecast/a-briefing-is-enough", test_a_briefing_is_enough);
    g_test_add_func("/forecast/neither-jobs-nor-the-matchs-seed-matter",
                    test_neither_jobs_nor_the_matchs_seed_matter);
    g_test_add_func("/forecast/lasts-from-the-draw-to-the-outcome",
                    test_it_lasts_from_the_draw_to_the_outcome);
    g_test_add_func("/forecast/the-enemys-hand-is-not-seen", test_the_enemys_hand_is_not_seen);
    g_test_add_func("/forecast/a-fight-is-played-on-from-where-it-stands",
                    test_a_fight_is_played_on_from_where_it_stands);
    g_test_add_func("/forecast/a-skirmish-has-supply-and-cards-at-stake",
                    test_a_skirmish_has_supply_and_cards_at_stake);
    g_test_add_func("/forecast/can-be-cancelled", test_it_can_be_cancelled);
    return g_test_run();
}
