/* The skirmish tables (C4), and each scenario's forces and results (S9-S13). */
#include "games/table/skirmish.h"
#include "kit/skirmish-text.h"
#include "skirmish-map-properties.h"
#include "support.h"

#define TABLE_1 "french play observe; british play defend; "

/* The French defend in the last two. Each script ends at the form. */
#define FORAGE TABLE_1 "roll 1; roll 1; french fight table; roll 1 1 1; roll 6 5 4"
#define PATROLS TABLE_1 "roll 1; roll 6; french fight table; roll 1 2; roll 6 6"
#define SUPPLY_LINE \
    TABLE_1 "roll 6; roll 3; french fight table; roll 3 4; roll 3 4; roll 1 1; roll 6 6"
#define CONVOY TABLE_1 "roll 6; roll 1; roll 1; french fight table; roll 2 3; roll 1 2"
#define BRIDGE TABLE_1 "roll 6; roll 6; roll 1; french fight table"

static BvMatch *after(const char *script)
{
    BvMatch *match = custom("2*french-line", "2*british-line", "");
    play(match, "%s", script);
    return match;
}

/* A row for each first die, and in it a letter for each second: Forage, Patrols, Convoy, supply
 * Line or Bridge. */
static void check_table(const char *cards, const char *const rows[6])
{
    static const char letters[BV_N_SCENARIOS] = {'F', 'P', 'L', 'C', 'B'};
    for (int first = 1; first <= 6; first++) {
        for (int second = 1; second <= 6; second++) {
            g_autoptr(BvMatch) match = after(cards);
            play(match, "roll %d", first);
            if (rows[first - 1] == NULL) {
                assert_step(match, "orders");
                assert_spent(match, "Flank", "Probe");
                break;
            }
            play(match, "roll %d", second);
            const char letter = rows[first - 1][second - 1];
            g_assert_cmpint(letters[state_of(match)->encounter.scenario], ==, letter);
            assert_step(match, letter == 'C' || letter == 'B' ? "skirmish-defender" : "fight");
        }
    }
}

static void test_table_1(void)
{
    check_table(TABLE_1,
                (const char *[]){"FFFPPP", "FFFPPP", "FFFPPP", "FFFPPP", "CCLLBB", "CCLLBB"});
}

static void test_table_2(void)
{
    check_table("french play flank; british play probe",
                (const char *[]){"BBBCCC", "BBBCCC", "BBBCCC", NULL, NULL, NULL});
}

static void test_defender_by_die(void)
{
    static const char *const scripts[] = {
        TABLE_1 "roll 5; roll 1",
        "french play rest; british play rest; roll 5; roll 5",
        "french play probe; british play flank; roll 1; roll 1",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
        for (int die = 1; die <= 6; die++) {
            g_autoptr(BvMatch) match = after(scripts[i]);
            play(match, "roll %d", die);
            g_assert_cmpint(briefing_of(match)->attacker, ==, die <= 3 ? BRITISH : FRENCH);
        }
    }
}

static void test_resting_side_defends(void)
{
    g_autoptr(BvMatch) bridge = after("french play rest; british play probe; roll 1; roll 1");
    assert_step(bridge, "fight");
    g_assert_cmpint(briefing_of(bridge)->attacker, ==, BRITISH);
    g_autoptr(BvMatch) convoy = after("french play observe; british play rest; roll 1; roll 6");
    assert_step(convoy, "fight");
    g_assert_cmpint(briefing_of(convoy)->attacker, ==, FRENCH);
}

static void test_rest_returns(void)
{
    /* The 7 supply come at the reveal, so the lost bridge takes 6 of them. */
    g_autoptr(BvMatch) match = after("french play rest; british play probe; roll 1; roll 1;"
                                     "french fight table; british charges 4; british confirm");
    assert_both(match, supply, 1, 0);
    assert_spent(match, "", "");
    assert_both(match, hand.of[BV_CARD_REST], 1, 1);
}

static void test_only_one_card_returns(void)
{
    g_autoptr(BvMatch) match = after("umpire card french observe spent;" PATROLS);
    play(match, "french prizes 1; french confirm");
    assert_spent(match, "Observe", "Defend");
}

typedef struct {
    const char *name, *script;
    int cards;
    const char *french, *british;
} Forces;

static const Forces forces[] = {
    {"/S9/forces", FORAGE, 48, "7 infantry", "19 infantry"},
    {"/S10/forces", PATROLS, 24, "7 light cavalry", "16 light cavalry"},
    {"/S11/forces", SUPPLY_LINE, 48, "11 infantry, 4 light cavalry, 1 gun",
     "6 infantry, 6 light cavalry, 1 gun"},
    {"/S12/forces", CONVOY, 48, "9 infantry, 2 light cavalry, 2 wagons", "16 infantry"},
    {"/S12/forces-other-escort",
     TABLE_1 "roll 6; roll 1; roll 4; french fight table; roll 6 6; roll 1 1", 48, "16 infantry",
     "16 infantry, 1 light cavalry, 2 wagons"},
    {"/S13/forces", BRIDGE, 24, "18 infantry, 2 guns", "12 infantry"},
};

static void test_forces(const void *data)
{
    const Forces *row = data;
    g_autoptr(BvMatch) match = after(row->script);
    assert_step(match, "skirmish-form");
    g_autofree char *french = bv_skirmish_report_forces(bv_match_position(match), FRENCH);
    g_autofree char *british = bv_skirmish_report_forces(bv_match_position(match), BRITISH);
    g_assert_cmpstr(french, ==, row->french);
    g_assert_cmpstr(british, ==, row->british);
    g_assert_cmpint(theatre_of(match)->scenarios[briefing_of(match)->scenario].cards, ==,
                    row->cards);
}

typedef struct {
    const char *name, *script, *counts, *closing;
    int french_supply, british_supply;
    int keeps_card;
} Result;

#define HELD(french, british) "french held " #french "; british held " #british
#define SUPPLY(french) "umpire supply french " #french ";"

static const Result results[] = {
    {"/example/forage-6-to-3", FORAGE, HELD(6, 3), "", 6, 3, FRENCH},
    {"/example/forage-5-to-4-dice-6-6", FORAGE, HELD(5, 4), "roll 6 6", 5, 4, BV_NONE},
    {"/S9/equal", FORAGE, HELD(4, 4), "", 4, 4, BV_NONE},
    {"/S9/nothing-held", FORAGE, "", "", 0, 0, BV_NONE},
    {"/S9/one-to-none", FORAGE, HELD(0, 1), "", 0, 1, BRITISH},
    {"/S9/leader-adds-one", FORAGE, HELD(3, 5), "roll 3 3", 3, 5, BRITISH},
    {"/S9/tie-after-adding", FORAGE, HELD(5, 3), "roll 2 3", 5, 3, BV_NONE},
    {"/S9/leader-outrolled", FORAGE, HELD(5, 3), "roll 2 4", 5, 3, BRITISH},
    {"/S10/more", PATROLS, "french prizes 1; british prizes 2", "", 3, 6, BRITISH},
    {"/S10/tie", PATROLS, "french prizes 1; british prizes 1", "", 3, 3, BV_NONE},
    {"/S10/all", PATROLS, "french prizes 3", "", 9, 0, FRENCH},
    {"/S11/more", SUPPLY_LINE, HELD(1, 2), "", 0, 6, BRITISH},
    {"/S11/one-to-none", SUPPLY_LINE, HELD(1, 0), "", 6, 0, FRENCH},
    {"/S11/tie", SUPPLY_LINE, HELD(1, 1), "", 0, 0, BV_NONE},
    {"/example/escort-with-2-loses-both", CONVOY, SUPPLY(2) "british destroyed 2", "", 0, 2,
     BV_NONE},
    {"/S12/both-delivered", CONVOY, "french delivered 2", "", 6, 0, BV_NONE},
    {"/S12/both-destroyed", CONVOY, SUPPLY(7) "british destroyed 2", "", 1, 6, BV_NONE},
    {"/S12/one-each", CONVOY, SUPPLY(1) "french delivered 1; british destroyed 1", "", 3, 1,
     BV_NONE},
    {"/S12/still-on-the-road", CONVOY, SUPPLY(5), "", 5, 0, BV_NONE},
    {"/S13/blown", BRIDGE, SUPPLY(8) "british charges 4", "", 2, 0, BRITISH},
    {"/S13/supply-stops-at-0", BRIDGE, SUPPLY(5) "british charges 4", "", 0, 0, BRITISH},
    {"/S13/no-charges", BRIDGE, SUPPLY(8), "", 8, 0, FRENCH},
    {"/S13/die-at-the-charges", BRIDGE, SUPPLY(8) "british charges 3", "roll 3", 8, 0, BV_NONE},
    {"/S13/die-above", BRIDGE, "umpire supply british 8; british charges 3", "roll 4", 0, 8,
     FRENCH},
};

static void test_result(const void *data)
{
    const Result *row = data;
    g_autoptr(BvMatch) match = after(row->script);
    play(match, "%s; french confirm; %s", row->counts, row->closing);
    assert_step(match, "orders");
    assert_both(match, supply, row->french_supply, row->british_supply);
    assert_spent(match, row->keeps_card == FRENCH ? "" : "Observe",
                 row->keeps_card == BRITISH ? "" : "Defend");
    /* C4.4 */
    assert_both(match, victories, 0, 0);
    assert_pool(match, FRENCH, "2*french-line:1");
    assert_pool(match, BRITISH, "2*british-line:1");
}

static void test_impossible(void)
{
    static const struct {
        const char *script, *action, *reason;
    } cases[] = {
        {FORAGE, "french held 10", "9 objectives"},
        {FORAGE, "french held -1", "9 objectives"},
        {FORAGE ";" HELD(5, 5), "french confirm", "9 objectives, and this accounts for 10"},
        {FORAGE, "french prizes 1", "held"},
        {PATROLS "; french prizes 2; british prizes 2", "french confirm", "3 prizes"},
        {SUPPLY_LINE ";" HELD(3, 1), "british confirm", "3 objectives"},
        {CONVOY "; french delivered 2; british destroyed 1", "french confirm", "2 wagons"},
        {CONVOY, "british delivered 1", "destroyed"},
        {BRIDGE, "british charges 5", "4 charges blow the bridge"},
        {BRIDGE, "french charges 1", "nothing to count"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = after(cases[i].script);
        assert_refused(match, cases[i].action, cases[i].reason);
    }
}

static const BvMap *map_of(const BvMatch *match)
{
    return &bv_skirmish_report(bv_match_position(match))->map;
}

static void test_new_map(void)
{
    static const char *const scripts[] = {FORAGE, PATROLS, SUPPLY_LINE, CONVOY, BRIDGE};
    for (BvScenarioId scenario = 0; scenario < BV_N_SCENARIOS; scenario++) {
        g_autoptr(BvMatch) match = after(scripts[scenario]);
        const int n_forces = bv_skirmish_report(bv_match_position(match))->n_forces;
        const BvMap first = *map_of(match);
        g_assert_cmpstr(skirmish_map_fault(&first, scenario), ==, NULL);
        assert_refused(match, "map 5", "cannot be done now");
        play(match, "british new-map");
        assert_step(match, "skirmish-form");
        g_assert_cmpint(bv_skirmish_report(bv_match_position(match))->n_forces, ==, n_forces);
        g_assert_cmpstr(skirmish_map_fault(map_of(match), scenario), ==, NULL);
        g_assert_false(bv_fields_equal(bv_skirmish_map_fields, map_of(match), &first));
        g_assert_cmpint(bv_match_undo(match, BV_UNDO_ANY_DECISION), ==, BV_UNDO_FREE);
        g_assert_true(bv_fields_equal(bv_skirmish_map_fields, map_of(match), &first));
    }
}

static void test_maps_leave_the_dice(void)
{
    g_autoptr(BvMatch) match = after(TABLE_1 "roll 1; roll 1; french fight table");
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    play(match, "french new-map; french held 5; british held 4; french confirm");
    guint rolls = 0;
    for (guint i = 0; i < match->history.entries->len; i++) {
        const BvEntry *entry = bv_history_entry(&match->history, i);
        if (entry->kind != BV_ENTRY_ACTION || entry->play->parent == NULL ||
            entry->action.verb != BV_TALLY_ROLL)
            continue;
        BvRng rng = bv_rng_for(match->seed, entry->play->stream, rolls++);
        for (int die = 0; die < entry->action.n_args; die++)
            g_assert_cmpint(entry->action.args[die], ==, 1 + bv_rng_below(&rng, 6));
    }
    g_assert_cmpuint(rolls, ==, 3);
}

static void test_terrain_numbers(void)
{
    g_autoptr(BvMatch) match = custom("french-line", "british-line",
                                      "<skirmish-numbers terrain-least='3' terrain-most='4'/>");
    play(match, CONVOY);
    const int count = bv_hexes_count(bv_map_covered(map_of(match)));
    g_assert_true(count == 3 || count == 4);
    const BvRules *rules = bv_match_position(match)->rules;
    g_auto(GStrv) text = bv_skirmish_set_up_text(bv_theatre(rules), bv_fight_briefing(rules));
    assert_contains(text[0], "with 3 to 4 hexes of terrain");
}

static void test_edges(void)
{
    static const char *const cases[][2] = {
        {FORAGE, "The sides roll"},
        {CONVOY, "French starts at the west (left) edge, and British on the long edges."},
        {BRIDGE, "British has the west (left) edge, and French the east."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = after(cases[i][0]);
        const BvRules *rules = bv_match_position(match)->rules;
        g_autofree char *text = bv_skirmish_edges_text(rules, bv_fight_briefing(rules));
        assert_contains(text, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/C4.1/table-1", test_table_1);
    g_test_add_func("/C4.1/defender-by-die", test_defender_by_die);
    g_test_add_func("/C4.2/table-2", test_table_2);
    g_test_add_func("/C4.2/resting-side-defends", test_resting_side_defends);
    g_test_add_func("/C4.4/rest-returns", test_rest_returns);
    g_test_add_func("/C4.4/only-one-card-returns", test_only_one_card_returns);
    for (gsize i = 0; i < G_N_ELEMENTS(forces); i++)
        g_test_add_data_func(forces[i].name, &forces[i], test_forces);
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
        g_test_add_data_func(results[i].name, &results[i], test_result);
    g_test_add_func("/S9-S13/impossible-results", test_impossible);
    g_test_add_func("/S9-S13/new-map", test_new_map);
    g_test_add_func("/S9-S13/maps-leave-the-dice", test_maps_leave_the_dice);
    g_test_add_func("/S9-S13/terrain-numbers", test_terrain_numbers);
    g_test_add_func("/S12-S13/edges", test_edges);
    return g_test_run();
}
