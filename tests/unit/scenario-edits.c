/* The map and scenario editor's edits, without its window. */
#include <glib/gstdio.h>
#include <string.h>

#include "base/rng.h"
#include "games/battle/battle.h"
#include "games/skirmish/skirmish.h"
#include "kit/map-report.h"
#include "store/setup.h"
#include "workshop/brush.h"
#include "workshop/draft-file.h"
#include "workshop/lineup.h"
#include "workshop/scenario-faults.h"
#include "workshop/scenario.h"

static int word(const BvWords *words, const BvRules *rules, const char *text)
{
    int value = BV_NONE;
    g_assert_true(bv_words_parse(words, rules, text, &value, NULL));
    return value;
}

static int at(const char *name)
{
    return name != NULL ? word(&bv_where_words, NULL, name) : BV_NONE;
}

static gboolean paint(BvMap *map, BvBrush brush, const char *hex, BvDirection facing)
{
    return bv_dab_paint(map, &(BvDab){brush, at(hex), facing}, NULL);
}

static void assert_ground(const BvMap *map, const char *hex, const char *expected)
{
    g_autofree char *text = bv_map_describe(map, at(hex));
    g_assert_cmpstr(text, ==, expected);
}

static void paint_in(BvRules *rules, BvBrush brush, const char *hex)
{
    BvMap map = bv_scenario_map(rules);
    paint(&map, brush, hex, BV_EAST);
    bv_scenario_set_map(rules, &map);
}

static BvLineupEntry add(BvRules *rules, int side, const char *type, const char *place)
{
    const BvWords *words = bv_scenario_is_skirmish(rules) ? &bv_block_type_words : &bv_troop_words;
    BvLineupEntry entry = {side, BV_NONE};
    bv_lineup_add(rules, &entry, word(words, rules, type), at(place), NULL);
    return entry;
}

/* Each entry's place and count, with a bar between the sides. */
static void assert_lineup(const BvRules *rules, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int side = 0;
    BV_EACH_ENTRY (entry, rules) {
        const int place = bv_lineup_place(rules, entry);
        if (entry.side != side)
            bv_text_add(text, " ", "|");
        side = entry.side;
        bv_text_add(text, " ", "%d@", bv_lineup_count(rules, entry));
        if (place != BV_NONE)
            bv_words_write(&bv_where_words, NULL, place, text);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static char *fault_of(BvDraft *draft)
{
    const void *fault = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) playable = bv_draft_prepare(draft, &fault, &error);
    char *text = playable == NULL ? bv_scenario_fault_text(bv_draft_rules(draft), fault) : NULL;
    return text != NULL ? text : g_strdup(error != NULL ? error->message : "playable");
}

static void assert_fault(BvDraft *draft, const char *part)
{
    g_autofree char *text = fault_of(draft);
    g_assert_cmpstr(strstr(text, part) != NULL ? part : text, ==, part);
}

static void test_roads_and_rivers_meet_at_bridges(void)
{
    BvMap map = {0};
    paint(&map, BV_TERRAIN_RIVER, "c3", 0);
    paint(&map, BV_BRUSH_ROAD, "c3", 0);
    paint(&map, BV_BRUSH_ROAD, "d3", 0);
    paint(&map, BV_TERRAIN_RIVER, "d3", 0);
    assert_ground(&map, "c3", "Bridge");
    assert_ground(&map, "d3", "Bridge");
    paint(&map, BV_TERRAIN_FORD, "d3", 0);
    paint(&map, BV_TERRAIN_RIVER, "d3", 0);
    assert_ground(&map, "d3", "Ford, road");
    bv_dab_erase(&map, &(BvDab){BV_TERRAIN_FORD, at("d3")});
    assert_ground(&map, "d3", "River");
    paint(&map, BV_TERRAIN_RUGGED, "c3", 0);
    g_assert_false(paint(&map, BV_BRUSH_ROAD, "c3", 0));
    assert_ground(&map, "c3", "Rugged hill");
}

static void test_works_and_fences(void)
{
    BvMap map = {.skirmish = TRUE};
    paint(&map, BV_BRUSH_WORKS, "c3", BV_WEST);
    paint(&map, BV_TERRAIN_HILL, "c3", 0);
    assert_ground(&map, "c3", "Hill, redoubt facing west");
    paint(&map, BV_TERRAIN_FOREST, "c3", 0);
    g_assert_false(paint(&map, BV_BRUSH_WORKS, "c3", BV_WEST));
    assert_ground(&map, "c3", "Woods");

    /* Either hex may name the fence between them. */
    paint(&map, BV_BRUSH_FENCE, "f5", BV_EAST);
    paint(&map, BV_BRUSH_FENCE, "g5", BV_WEST);
    g_assert_true(map.fences[BV_WEST].hexes == 0);
    paint(&map, BV_TERRAIN_OPEN, "g5", 0);
    assert_ground(&map, "f5", "Open ground");
}

static void test_a_stroke_is_unbroken_and_direct(void)
{
    for (int from = 0; from < BV_N_HEXES; from++)
        BV_EACH_HEX (to, BV_ALL_HEXES & ~bv_hex_bit(from))
            g_assert_cmpint(bv_hex_distance(bv_stroke_step(from, to), to), ==,
                            bv_hex_distance(from, to) - 1);
}

static void test_a_hex_holds_a_unit_and_a_leader(void)
{
    g_autoptr(BvRules) rules = bv_scenario_blank(&bv_battle_game);
    paint_in(rules, BV_TERRAIN_MARSH, "a1");
    add(rules, 0, "french-leader", "c3");
    add(rules, 0, "french-line", "c3");
    g_autofree void *before = g_memdup2(rules, sizeof(BvBattleRules));
    g_assert_cmpint(add(rules, 0, "french-line", "c3").index, ==, BV_NONE);
    g_assert_cmpint(add(rules, 1, "british-leader", "c3").index, ==, BV_NONE);
    g_assert_cmpint(add(rules, 0, "french-foot-artillery", "a1").index, ==, BV_NONE);
    g_assert_cmpmem(before, sizeof(BvBattleRules), rules, sizeof(BvBattleRules));
    g_assert_cmpint(bv_lineup_at(rules, at("c3")).index, ==, 1);
}

static void test_moving_units(void)
{
    g_autoptr(BvRules) rules = bv_scenario_blank(&bv_battle_game);
    BvLineupEntry leader = add(rules, 0, "french-leader", "c3");
    BvLineupEntry line = add(rules, 0, "french-line", "c3");
    add(rules, 0, "french-line", NULL);
    BvLineupEntry spare = add(rules, 0, "french-line", NULL);
    const BvLineupEntry enemy = add(rules, 1, "british-line", "e7");
    g_assert_cmpint(bv_lineup_number(rules, enemy), ==, 5);

    g_assert_true(bv_lineup_move(rules, &line, FALSE, at("e7"), NULL));
    assert_lineup(rules, "1@e7 1@e7 2@ | 1@c3");
    g_assert_true(bv_lineup_move(rules, &leader, TRUE, at("left"), NULL));
    assert_lineup(rules, "1@left 1@e7 2@ | 1@c3");
    g_assert_false(bv_lineup_move(rules, &spare, FALSE, at("e7"), NULL));
    g_assert_true(bv_lineup_move(rules, &spare, FALSE, at("a1"), NULL));
    assert_lineup(rules, "1@left 1@e7 1@ 1@a1 | 1@c3");
    g_assert_true(bv_lineup_move(rules, &line, TRUE, BV_NONE, NULL));
    assert_lineup(rules, "1@left 2@ 1@a1 | 1@c3");
    g_assert_cmpint(bv_lineup_count(rules, line), ==, 2);
}

static void test_stacking_blocks(void)
{
    g_autoptr(BvDraft) draft = bv_draft_new(bv_scenario_blank(&bv_skirmish_game));
    BvRules *rules = bv_draft_rules(draft);
    add(rules, 0, "gun", "c3");
    const BvLineupEntry foot = add(rules, 0, "infantry", "c3");
    g_assert_cmpint(add(rules, 0, "infantry:elite", "c3").index, ==, BV_NONE);
    add(rules, 0, "leader", "c3");
    assert_lineup(rules, "2@c3 1@c3 1@c3");
    assert_fault(draft, "playable");
    g_assert_true(bv_lineup_remove(rules, foot));
    g_assert_false(bv_lineup_remove(rules, foot));
    assert_fault(draft, "A gun of France (c3) has no crew");
}

static void test_a_battle_is_led_to_being_playable(void)
{
    g_autoptr(BvDraft) draft = bv_draft_new(bv_scenario_blank(&bv_battle_game));
    BvRules *rules = bv_draft_rules(draft);
    assert_fault(draft, "The field is empty");
    paint_in(rules, BV_TERRAIN_HILL, "c7");
    g_autoptr(BvRules) map = bv_scenario_map_alone(draft);
    g_assert_cmpstr(map->game->id, ==, "map");
    add(rules, 0, "french-line", "c3");
    g_assert_null(bv_scenario_map_alone(draft));
    assert_fault(draft, "no troops for Britain");
    add(rules, 1, "british-line", "c7");
    assert_fault(draft, "playable");

    /* They go to the defender. */
    g_assert_true(bv_scenario_add_objective(rules, 0, at("c7"), NULL));
    assert_fault(draft, "of Britain are incomplete: 1 of 3");
    g_assert_false(bv_scenario_add_objective(rules, 1, at("c7"), NULL));
    g_assert_true(bv_scenario_add_objective(rules, 1, at("g7"), NULL));
    g_assert_true(bv_scenario_add_objective(rules, 1, at("k7"), NULL));
    g_assert_false(bv_scenario_add_objective(rules, 1, at("k8"), NULL));
    assert_fault(draft, "playable");

    paint_in(rules, BV_TERRAIN_RIVER, "c3");
    paint_in(rules, BV_TERRAIN_MARSH, "g7");
    assert_fault(draft, "cannot stand in c3 (River)");
    g_autofree char *faulty = bv_hexes_text(bv_scenario_faulty_hexes(rules));
    g_assert_cmpstr(faulty, ==, "c3, g7");
    g_assert_false(bv_scenario_move_objective(rules, at("k7"), at("c3"), NULL));

    ((BvFightRules *)rules)->briefing.attacker = 1;
    bv_scenario_settle(rules);
    g_assert_true(bv_scenario_objectives(rules, 1) == 0);
}

static void test_each_skirmish_says_what_ground_it_needs(void)
{
    static const char *const needs[] = {"playable", "needs a road", "needs a bridge or a ford",
                                        "needs a road", "needs one bridge"};
    for (BvScenarioId scenario = 0; scenario < BV_N_SCENARIOS; scenario++) {
        g_autoptr(BvDraft) draft = bv_draft_new(bv_scenario_blank(&bv_skirmish_game));
        BvRules *rules = bv_draft_rules(draft);
        ((BvFightRules *)rules)->briefing.scenario = (gint8)scenario;
        paint_in(rules, BV_TERRAIN_HILL, "c3");
        bv_scenario_settle(rules);
        assert_fault(draft, needs[scenario]);
        bv_scenario_generate(rules, &(BvBriefing){.terrain_least = 10, .terrain_most = 20}, 1);
        assert_fault(draft, "playable");
    }
}

static void test_a_generated_map_leaves_room_for_the_troops(void)
{
    g_autoptr(BvDraft) draft =
        bv_draft_new(bv_workshop_copy(bv_catalog_entry(&bv_battle_game), "rolica"));
    BvRules *rules = bv_draft_rules(draft);
    BvBriefing wish = *bv_fight_briefing(rules);
    wish.river = BV_RIVER_YES;
    for (int seed = 0; seed < 20000; seed += 1000) {
        bv_scenario_generate(rules, &wish, seed);
        g_assert_true(bv_map_water(&bv_battle_rules(rules)->map) != 0);
        assert_fault(draft, "playable");
    }
}

static void test_a_side_follows_its_nation_until_it_is_named(void)
{
    g_autoptr(BvRules) rules = bv_scenario_blank(&bv_battle_game);
    bv_scenario_set_nation(rules, 1, word(&bv_nation_words, rules, "spain"));
    g_assert_cmpstr(rules->sides[1].name, ==, "Spain");
    bv_scenario_set_nation(rules, 0, word(&bv_nation_words, rules, "spain"));
    g_assert_cmpstr(rules->sides[0].id, ==, "france");
    rules->sides[1].name = "The Rebels";
    bv_scenario_set_nation(rules, 1, 1);
    g_assert_cmpstr(rules->sides[1].name, ==, "The Rebels");
}

static void test_a_file_with_only_a_map_opens(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "ridge.xml", NULL);
    g_assert_true(
        g_file_set_contents(path, "<battle title='Ridge'><map hill='c7'/></battle>", -1, NULL));
    g_autoptr(BvDraftFile) file = bv_draft_file_open(path, NULL);
    g_assert_cmpint(g_remove(path) + g_remove(folder), ==, 0);
    add(bv_draft_rules(file->draft), 0, "french-line", "c3");
    add(bv_draft_rules(file->draft), 1, "british-line", "c7");
    assert_fault(file->draft, "playable");
}

static void edit_at_random(BvRules *rules, BvRng *rng)
{
    const gboolean skirmish = bv_scenario_is_skirmish(rules);
    /* A corner of the board, so that edits meet. */
    const int hex = bv_rng_below(rng, 3) * 13 + bv_rng_below(rng, 4);
    const int place = bv_rng_below(rng, 6) > 0 ? hex : BV_NONE;
    BvLineupEntry entry = {bv_rng_below(rng, 2)};
    const int length = bv_lineup_length(rules, entry.side);
    entry.index = bv_rng_below(rng, MAX(length, 1));
    BvMap map = bv_scenario_map(rules);
    const BvDab dab = {bv_rng_below(rng, BV_N_BRUSHES), hex, bv_rng_below(rng, BV_N_DIRECTIONS)};
    const BvHexes faulty = bv_scenario_faulty_hexes(rules);
    const int edit = bv_rng_below(rng, 7);
    if (edit == 0 && bv_brush_suits(dab.brush, &map))
        bv_dab_paint(&map, &dab, NULL);
    else if (edit == 1)
        bv_dab_erase(&map, &dab);
    else if (edit == 2)
        bv_lineup_add(rules, &entry,
                      bv_rng_below(rng, skirmish ? BV_N_BLOCK_KINDS : bv_theatre(rules)->n_troops),
                      place, NULL);
    else if (edit == 3 && length > 0 && bv_lineup_move(rules, &entry, hex % 2, place, NULL))
        g_assert_cmpint(bv_lineup_place(rules, entry), ==, place);
    else if (edit == 4 && length > 0 && hex % 2 == 0)
        bv_lineup_remove(rules, entry);
    else if (edit == 5 && !bv_scenario_add_objective(rules, entry.side, hex, NULL))
        bv_scenario_remove_objective(rules, hex);
    g_assert_true((bv_scenario_faulty_hexes(rules) & ~faulty) == 0);
    g_assert_true(bv_map_check(&map, NULL));
    bv_scenario_set_map(rules, &map);
    bv_scenario_settle(rules);
}

static void test_any_draft_reads_back(const void *game)
{
    g_autoptr(BvDraft) draft = bv_draft_new(bv_scenario_blank(game));
    BvRules *rules = bv_draft_rules(draft);
    BvRng rng = bv_rng_for(1, 0, 0);
    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < 100; i++)
            edit_at_random(rules, &rng);
        g_autofree char *fault = fault_of(draft);
        g_assert_null(strchr(fault, '<'));
        g_autoptr(GBytes) file = bv_draft_write(draft);
        g_autoptr(xmlDoc) document = bv_xml_parse(file, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(BvRules) read =
            bv_setup_read_with(game, bv_catalog_entry(game)->standard_data, document, NULL, &error);
        g_assert_no_error(error);
        g_assert_true(bv_fields_equal(rules->game->rules_fields, rules, read));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/brush/bridges", test_roads_and_rivers_meet_at_bridges);
    g_test_add_func("/brush/works-and-fences", test_works_and_fences);
    g_test_add_func("/brush/stroke", test_a_stroke_is_unbroken_and_direct);
    g_test_add_func("/lineup/room", test_a_hex_holds_a_unit_and_a_leader);
    g_test_add_func("/lineup/moving", test_moving_units);
    g_test_add_func("/lineup/stacking", test_stacking_blocks);
    g_test_add_func("/scenario/battle-faults", test_a_battle_is_led_to_being_playable);
    g_test_add_func("/scenario/skirmish-ground", test_each_skirmish_says_what_ground_it_needs);
    g_test_add_func("/scenario/generated", test_a_generated_map_leaves_room_for_the_troops);
    g_test_add_func("/scenario/nation", test_a_side_follows_its_nation_until_it_is_named);
    g_test_add_func("/scenario/map-alone", test_a_file_with_only_a_map_opens);
    g_test_add_data_func("/scenario/random/battle", &bv_battle_game, test_any_draft_reads_back);
    g_test_add_data_func("/scenario/random/skirmish", &bv_skirmish_game, test_any_draft_reads_back);
    return g_test_run();
}
