/* A campaign's battle on a saved map, however it is fought. */
#include <string.h>

#include "ai/forecast.h"
#include "battle-support.h"
#include "games/table/battle.h"
#include "kit/saved-map.h"
#include "store/setup.h"

#define FOOT "3*french-line", "3*british-line"
#define RIDGE "hill='c7 d7 e3' town='g7' road='g1 f2'><works facing='west' hexes='d7'/"
#define ROW_5 "a5 b5 c5 d5 e5 f5 h5 i5 j5 k5 l5 m5"

static BvSavedMap map_of(const char *attributes)
{
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_battle_game);
    g_autofree char *xml = g_strdup_printf("<battle><map %s></map></battle>", attributes);
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, NULL);
    g_autoptr(BvRules) rules =
        bv_setup_read_with(entry->game, entry->standard_data, document, NULL, NULL);
    return bv_map_to_saved(&bv_battle_rules(rules)->map);
}

static BvMatch *mustered_on(const char *attributes)
{
    BvMatch *match = custom(FOOT, "");
    const BvSavedMap map = map_of(attributes);
    play(match, FRENCH_ATTACK);
    g_assert_true(bv_match_use_map(match, &map, NULL));
    return match;
}

static void assert_is_ridge(const BvMap *map)
{
    const BvSavedMap saved = map_of(RIDGE);
    const BvMap ridge = bv_map_from_saved(&saved);
    g_assert_true(bv_fields_equal(bv_map_fields, map, &ridge));
}

static void assert_judged(const BvMatch *match, const char *attributes, BvVerdict verdict,
                          const char *words)
{
    const BvSavedMap map = map_of(attributes);
    g_autoptr(GString) why = g_string_new(NULL);
    g_assert_cmpint(bv_match_judge_map(match, &map, why), ==, verdict);
    assert_contains(why->str, words);
}

static void test_on_screen(void)
{
    g_autoptr(BvMatch) match = mustered_on(RIDGE);
    assert_logged(match, "A saved map was chosen for the battle: 4 hexes of terrain.");
    act(match, "step fight; french fight screen; step baseline-roll; until play");
    assert_is_ridge(&battle_in(match)->map);
}

static void test_by_the_computer(void)
{
    g_autoptr(BvMatch) match = mustered_on(RIDGE);
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    play(match, "french fight computer");
    guint last = match->history.entries->len - 1;
    while (bv_history_entry(&match->history, last)->play->parent == NULL)
        last--;
    assert_is_ridge(&bv_battle(bv_history_entry(&match->history, last)->play->position)->map);
}

static void test_at_the_table(void)
{
    g_autoptr(BvMatch) match = mustered_on(RIDGE);
    play(match, "french fight table");
    const BvMap *map = &bv_battle_report(bv_match_position(match))->map;
    assert_is_ridge(map);
    play(match, "french new-map");
    g_assert_cmpint(bv_map_terrain_count(map), >=, 25 - 7);

    const BvSavedMap ridge = map_of(RIDGE);
    g_assert_true(bv_match_use_map(match, &ridge, NULL));
    assert_is_ridge(map);
    play(match, "french draw-card");
    assert_judged(match, RIDGE, BV_WARNED, "already begun");
    assert_refused(match, "french saved-map", "comes from a file");

    play(match, "french confirm");
    g_assert_cmpint(state_of(match)->encounter.n_maps, ==, 0);
}

static void test_undone_and_put_away(void)
{
    g_autoptr(BvMatch) match = mustered_on(RIDGE);
    play(match, "umpire drawn-map");
    g_assert_cmpint(briefing_of(match)->n_maps, ==, 0);
    assert_refused(match, "umpire drawn-map", "No saved map");
    assert_refused(match, "umpire saved-map", "comes from a file");
    g_assert_cmpint(bv_match_undo(match, BV_UNDO_PEOPLE_ONLY), ==, BV_UNDO_FREE);
    const BvMap map = bv_briefing_map(briefing_of(match));
    assert_is_ridge(&map);
    g_assert_cmpint(bv_match_undo(match, BV_UNDO_PEOPLE_ONLY), ==, BV_UNDO_FREE);
    g_assert_cmpint(briefing_of(match)->n_maps, ==, 0);
    assert_step(match, "fight");
}

static void test_only_when_the_armies_are_ready(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    assert_judged(match, RIDGE, BV_REFUSED, "when the armies are ready");
    play(match, FRENCH_ATTACK "french fight screen");
    assert_judged(match, RIDGE, BV_REFUSED, "when the armies are ready");
}

static void test_unfit_maps(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, FRENCH_ATTACK);
    assert_judged(match, "", BV_REFUSED, "no map to use");
    assert_judged(match, "hill='a1' town='a1'", BV_REFUSED, "one terrain");
    assert_judged(match, "river='g5 " ROW_5 "'", BV_REFUSED, "no way across");
    assert_judged(match, "ford='g5' river='" ROW_5 "'", BV_ALLOWED, "");
    assert_judged(match, "marsh='a9 b9 c9 d9 e9'", BV_REFUSED, "one of a9, b9, c9, d9, e9 must");
    assert_judged(match, "marsh='a9 b9 c9 d9'", BV_ALLOWED, "");
}

static void test_objectives_need_room_and_a_way_in(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, FRENCH_ATTACK);
    assert_judged(match, "marsh='b6 c6 d6 b7 c7 d7 b8 c8 d8'", BV_REFUSED, "rows 6 to 8");
    assert_judged(match, "rugged='f3 h3 f2 g2 f4 g4'", BV_REFUSED, "g3, which an army cannot");
}

static void test_a_river_that_was_bought(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    act(match, "french play attack; british play rest; 2*roll 6 6; roll 6 1;"
               "french purchase river; french done; roll 1 2; until fight");
    assert_judged(match, RIDGE, BV_WARNED, "A river was bought");
    assert_judged(match, "ford='g5' river='" ROW_5 "'", BV_ALLOWED, "");
}

static void test_every_drawn_map_is_fit(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, FRENCH_ATTACK);
    BvBriefing briefing = *briefing_of(match);
    for (int seed = 0; seed < 2000; seed++) {
        BvMap map;
        briefing.river = (gint8)(seed % 2);
        bv_map_generate(&map, &briefing, seed);
        g_autoptr(GString) why = g_string_new(NULL);
        bv_map_judge_field(bv_match_game(match)->rules, &map, BV_FIGHT_STANDARD, why);
        g_assert_cmpstr(why->str, ==, "");
    }
}

static gint64 blocks_lost(const char *attributes)
{
    g_autoptr(BvMatch) match = mustered_on(attributes);
    g_autoptr(BvProspect) prospect = bv_prospect_new(match, BV_ONLOOKER, NULL);
    const BvThinking thinking = bv_catalog_thinking(BV_SEAT_RECRUIT, NULL);
    const BvForecasting forecasting = {prospect, &bv_catalog_lookup, thinking.mind_for, 20, 1, 1};
    BvForecast forecast;
    g_assert_true(bv_forecast(&forecasting, NULL, &forecast, NULL));
    return forecast.sides[0].lost[BV_ARM_INFANTRY] * 1000 + forecast.sides[1].lost[BV_ARM_INFANTRY];
}

static void test_the_forecast(void)
{
    g_assert_cmpint(blocks_lost(RIDGE), ==, blocks_lost(RIDGE));
    g_assert_cmpint(blocks_lost(RIDGE), !=, blocks_lost("ford='g5' river='" ROW_5 "'"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/saved-map/on-screen", test_on_screen);
    g_test_add_func("/saved-map/by-the-computer", test_by_the_computer);
    g_test_add_func("/saved-map/at-the-table", test_at_the_table);
    g_test_add_func("/saved-map/undone-and-put-away", test_undone_and_put_away);
    g_test_add_func("/saved-map/only-when-ready", test_only_when_the_armies_are_ready);
    g_test_add_func("/saved-map/unfit", test_unfit_maps);
    g_test_add_func("/saved-map/C6.4/objectives", test_objectives_need_room_and_a_way_in);
    g_test_add_func("/saved-map/C5.2/river", test_a_river_that_was_bought);
    g_test_add_func("/saved-map/every-drawn-map-is-fit", test_every_drawn_map_is_fit);
    g_test_add_func("/saved-map/forecast", test_the_forecast);
    return g_test_run();
}
