/* Valmy's own rules (V1-V7), and the scenarios that ship. */
#include "games/miniatures/grand.h"
#include "games/miniatures/text.h"
#include "miniatures-support.h"

#define A "line@20,20"
#define B "line@20,24"
#define AWAY "line@20,70"
#define RIVER "<river><point x='0' y='24'/><point x='72' y='24'/></river><village x='40' y='25'/>"
#define BRIGADE "general:3@20,7 line@17.5,10 line@22.5,10 line:column-of-divisions@20,5"
#define GRAND GO "french grand-move 1; roll 3;"
#define HILL "<hill x='20' y='24' width='10' depth='6' front='south'/>"
#define HILLS \
    "<hill x='10' y='40' width='6' depth='6' holder='french'/>" \
    "<hill x='30' y='40' width='6' depth='6' holder='british'/>" \
    "<hill x='50' y='24' width='6' depth='6'/>"

static const Scene scenes[] = {
    {"/V3/no-attack-columns", A, AWAY, "drill",
     GO "refuse french form 1 attack-column / no attack columns; allow french form 1 square"},
    {"/V3/turning-between-line-and-column-costs-an-inch", A " heavy@28,20", AWAY, "drill",
     GO "french turn 1 right; in 1 column-of-divisions; at 1 20 20 90; left 1 8;"
        "french turn 2 left; left 2 11; french turn 2 right; in 2 line; at 2 28 20 0; left 2 10"},
    {"/V3/elsewhere-it-is-a-change-of-formation", A, AWAY, "",
     GO "french turn 1 right; left 1 4.5"},
    {"/V3/deep-cavalry-lacks-that-turn", "heavy@20,20", AWAY, "drill",
     GO "french form 1 deep; size 1 2 3; left 1 6; refuse french turn 1 left / Others wheel"},
    {"/V3/a-column-charges-only-an-obstacle",
     "general:3@20,17 line:column-of-divisions@12,20 line:column-of-divisions@20,20 "
     "line:column-of-divisions@27,20 heavy:column-of-divisions@16,15",
     "line@12,26 line@20,26 line@27,26",
     "drill <village x='12' y='26'/><patch x='20' y='26' width='3' depth='3'/>"
     "<hill x='27' y='27' width='4' depth='4' front='south'/>",
     GO "allow french charge 1 5; refuse french charge 2 6 / V3; refuse french charge 3 7 / V3;"
        "allow french charge 4 5"},
    {"/V3/a-bridge-is-one", "line:column-of-divisions@40,19", "line:column-of-divisions@40,23.2",
     "drill " RIVER, GO "allow french charge 1 2"},
    {"/V3/the-table-says-so", "line:column-of-divisions@20,20", B, "drill table",
     GO "warn french charge 1 2 cover / V3; allow french charge 1 2 obstacle"},

    {"/V4/citizens-fall-into-grande-bande", "citizens@20,20", AWAY, "drill",
     GO "in 1 line; french move 1 20 20 90; in 1 grande-bande; size 1 4 1; french move 1 20 16 200;"
        "left 1 4.99; french spread 1 2; size 1 2 2; refuse french spread 1 4.1 / from 1″ to 4″"},
    {"/V4/and-form-to-leave-it", "citizens:grande-bande@20,20 line@26,20", AWAY, "drill",
     GO "french form 1 line; in 1 line; refuse french form 2 grande-bande / cannot be in;"
        "french move 1 20 21 0; in 1 grande-bande"},

    {"/V5/only-for-the-army-that-has-it", BRIGADE, AWAY, "",
     GO_SECOND "refuse british grand-move 4 / cannot make grand tactical"},
    {"/V5/in-place-of-other-moves", "general:4@20,7 line@17.5,10 line@22.5,10", AWAY, "",
     GO "roll 6; french grand-move 1; roll 1; refuse french advance 6.01 / slowest;"
        "french advance 6; left 1 0; step generals french"},
    {"/V5/not-once-a-unit-has-moved", BRIGADE, AWAY, "",
     GO "french move 2 22.5 10.5 0; refuse french grand-move 1 / unit 2 has moved"},
    {"/V5.1/infantry-is-attached-to-the-general", "general:3@20,7 line@20,16.6 line@25,10", AWAY,
     "", GO "roll 6; refuse french grand-move 1 / too far from its general"},
    {"/V5.1/guns-may-be-attached-to-other-units", "general:3@20,7 line@20,15 guns@31,15", AWAY, "",
     GO "roll 6; allow french grand-move 1"},
    {"/V5.1/all-are-under-his-command", "general:2@20,7 line@20,10", AWAY, "",
     GO "roll 1; roll 6; refuse french grand-move 1 / out of command"},
    {"/V5.1/the-dressing-unit-leads", BRIGADE, AWAY, "",
     GO "refuse french grand-move 3 / leading one; allow french grand-move 2"},
    {"/V5.2/lines-face-as-it-does", "line@20,10 line@25,9,20", AWAY, "",
     GO "refuse french grand-move 1 / must face as unit 1"},
    {"/V5.2/columns-and-skirmishers-straighten",
     "line@20,10 line:column-of-divisions@20,5,90 light:skirmish@20,14,10", AWAY, "",
     GRAND "french advance 6; at 1 20 16 0; at 2 20 11 0; at 3 20 20 0; general a 3 20 13"},
    {"/V5.2/columns-go-behind-lines", "line@20,10 line:column-of-divisions@25,9", AWAY, "",
     GO "refuse french grand-move 1 / behind the lines"},
    {"/V5.2/no-squares", "line@20,10 line:square@25,8", AWAY, "",
     GO "refuse french grand-move 1 / in square"},
    {"/V5.2/the-slowest-sets-the-pace", "heavy@20,10 hussars@25,10", AWAY, "",
     GRAND "refuse french advance 12.01 / slowest; french advance 12"},
    {"/V5.3/a-roll-within-the-rating-gives-as-many-moves", BRIGADE, AWAY, "",
     GRAND "logged 3 grand tactical moves of 6″; french advance 6; french advance 6;"
           "french advance 6; at 1 17.5 28 0; at 3 20 23 0; step generals french"},
    {"/V5.3/a-roll-over-it-gives-one", BRIGADE, AWAY, "",
     GO "french grand-move 1; roll 4; french advance 2; step generals french"},
    {"/V5.3/at-a-table", BRIGADE, AWAY, "table",
     GO "french done; french grand-move 1; roll 2; logged 2 grand tactical moves of 6″;"
        "allow french form 3 line; warn french grand-move 2 / has made its"},
    {"/V5.4/changing-formation", BRIGADE, AWAY, "",
     GRAND
     "french form 3 line; refuse french form 3 square / V5.2;"
     "french form-all column-of-divisions; in 1 column-of-divisions; in 3 column-of-divisions;"
     "french advance 9; step generals french"},
    {"/V5.4/changing-the-dressing-unit", BRIGADE " general:3@50,7 line@50,10", AWAY, "",
     GRAND "refuse french dress 3 / leading; refuse french dress 4 / not in this formation;"
           "french dress 2; french advance 6; french advance 6; step move french"},
    {"/V5.4/turning",
     "general:4@20,7 line@17.5,10 line@22.5,10 line:column-of-divisions@20,5 "
     "line:column-of-divisions@23,5",
     AWAY, "",
     GO "roll 1; french grand-move 1; roll 4; refuse french pivot 17.5 12.6 90 / old ground;"
        "french pivot 17.5 12.5 90; general a 4 14.5 10; refuse french advance 1 / must face;"
        "refuse french align 2 30 10 / attached to its general; french align 2 17.5 8;"
        "at 2 17.5 8 90; french align-columns; at 3 10 10 90; at 4 10 7 90; french advance 6;"
        "at 1 23.5 12.5 90; step generals french"},
    {"/V5.4/those-that-cannot-turn-are-set-down", BRIGADE, AWAY, "",
     GO "french grand-move 1; roll 1; refuse french set-down 2 22 8 / after the dressing unit;"
        "french pivot 17.5 10 90; refuse french align 2 17.5 5 / no moves left;"
        "french set-down 2 15 4; at 2 15 4 0; refuse french set-down 2 15 3 / once; french done;"
        "step generals french"},
    {"/V5.4/setting-down-is-no-way-to-advance", BRIGADE, AWAY, "",
     GO "french grand-move 1; roll 1; french pivot 17.5 10 1; refuse french set-down 3 20 14 / "
        "within 3″;"
        "allow french set-down 3 20 7.5"},
    {"/V6/a-small-line-is-too-wide-for-a-bridge", "line:small@40,23.45", AWAY, RIVER,
     GO "refuse french move 1 40 24.55 0 / V6"},
    {"/V5.5/it-halts-at-eight-inches", BRIGADE, "line@20,28", "",
     GRAND "french advance 6; refuse french advance 3.3 / halts within 8″; french advance 3;"
           "logged halted; refuse french advance 1 / V5.5; refuse french form 3 line / V5.5"},
    {"/V5.5/and-cannot-start-there", BRIGADE, "line@20,19", "",
     GO "refuse french grand-move 1 / V5.5"},
    {"/V5.5/skirmishers-do-not-halt-it", BRIGADE, "jaeger@20,19", "",
     GO "allow french grand-move 1"},
    {"/V5.5/nor-an-enemy-with-formed-friends-between", BRIGADE " general:3@22,13 line@20,15",
     "line@20,19", "", GO "until move; allow french grand-move 1"},
    {"/V5.5/its-last-move-may-be-ordinary-moves", BRIGADE, "line@20,28", "",
     GRAND "french advance 6; french advance 3; french tactical; step move french; left 1 6;"
           "left 3 9; french move 1 17.5 25 0; refuse french grand-move 2 / has made its"},
    {"/V5.5/but-it-must-have-one", BRIGADE, AWAY, "",
     GO "french grand-move 1; roll 1; french pivot 17.5 10 90; refuse french tactical / no moves "
        "left"},

    {"/V6/rivers-cannot-be-forded", A " hussars@26,20", AWAY, RIVER,
     GO "allow french move 1 20 23.5 0; refuse french move 1 20 23.6 0 / V6;"
        "refuse french move 2 26 30 0 / V6; french done; refuse french ride a 20 30 / V6"},
    {"/V6/a-village-has-a-bridge", "general:3@40,17 line:column-of-divisions@40,20 line@40,15",
     AWAY, RIVER,
     GO "french move 1 40 29 0; umpire place 2 40 23 0; refuse french move 2 40 25 0 / V6;"
        "french done; allow french ride a 40 26"},
    {"/V6/nobody-charges-or-falls-back-over-one", A " general:3@56,17 line@56,20",
     "line@20,22 line@56,25", RIVER,
     GO "refuse french charge 2 4 / Rivers; french charge 1 3; until shot; all 6; all 1; roll 5 5;"
        "at 3 20 23.5 180"},
    {"/V6/a-low-crest-is-at-the-rear", "guns@20,10", "line@18,23 line@22,26.5", HILL,
     GO "until firing; allow french fire 1 2; refuse french fire 1 3 / hidden by a crest"},
    {"/V6/a-high-crest-is-at-the-front", "guns@20,10", "line@18,22.5 line@22,23.6",
     "<hill x='20' y='24' width='12' depth='6' front='south' high='yes'/>",
     GO "until firing; allow french fire 1 2; refuse french fire 1 3 / hidden by a crest"},

    {"/V7/a-hill-is-taken-by-touching-it", "line@20,18", AWAY, HILL,
     GO "holder 1 none; french move 1 20 20.4 0; holder 1 none; french move 1 20 20.6 0;"
        "holder 1 french; french move 1 20 19.5 0; holder 1 french"},
    {"/V7/formed-enemy-on-any-part-deny-it", "line@20,18", "line@20,27.4", HILL,
     GO "holder 1 british; french move 1 20 22 0; holder 1 none; until generals; until move;"
        "british move 2 20 29 180; holder 1 french"},
    {"/V7/a-weakened-enemy-still-does", "line@20,22", "line@20,27", HILL,
     "umpire hits 2 6; holder 1 none; umpire hits 2 7; holder 1 french"},
    {"/V7/skirmishers-do-not", "line@20,18", "jaeger@20,27", HILL,
     GO "holder 1 british; french move 1 20 22 0; holder 1 french"},
    {"/V7/nor-a-grande-bande", "citizens@20,22", "line@20,27", HILL,
     GO "holder 1 none; until move; french move 1 20 21.9 0; holder 1 british"},
    {"/V7/between-skirmishers-it-stays-as-it-was", "jaeger@20,18", "jaeger@20,27", HILL,
     GO "until move; french move 1 20 22 0; holder 1 british"},
    {"/V7/most-of-the-hills-win-at-sunset", "line@50,18", AWAY, "turns=2 " HILLS,
     GO "french move 1 50 22 0; until initiative; turn 2; until over; winner french;"
        "logged Turn 2, 12:30; logged French 2, British 1"},
    {"/V7/else-it-is-a-draw", "line@50,18", AWAY, "turns=1 " HILLS, "until over; winner none"},
    {"/V7/a-table-reports-the-hills", A, AWAY, "table turns=1 " HILLS,
     GO "french hill 3 french; refuse french hill 4 french / no hill 4; until sunset;"
        "british hill 3 british; british done; winner british"},
    {"/V7/latecomers-count-from-the-start", A " general:3:3@50,7 line@50,10 line@55,10",
     "line@50,9.5", "",
     "umpire hits 1 7;" GO "until initiative; turn 2;" GO "unlogged arrived; until initiative;" GO
     "logged arrived on the field; at 3 55 10 0; at 2 50 10.5 0"},
};

static BvRules *load(const char *setup)
{
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(bv_catalog_entry(&bv_miniatures_game), setup, &error);
    g_assert_no_error(error);
    return rules;
}

static void test_orders_of_battle(void)
{
    g_autoptr(BvRules) rules = load("valmy");
    const BvMiniRules *valmy = bv_mini_rules(rules);
    g_autoptr(GString) list = g_string_new(NULL);
    for (int general = 0; general < valmy->n_generals; general++) {
        g_autofree char *heading =
            bv_mini_general_heading(rules, general, valmy->generals[general].rating);
        bv_text_add(list, "; ", "%s ", heading);
        for (int unit = 0; unit < valmy->n_units; unit++)
            if (valmy->units[unit].general == general)
                g_string_append_printf(
                    list, "%c%s", "IHLAA" [bv_mini_type_of(rules, unit)->kind],
                    (const char *[]) { "-", "", "+" }[valmy->units[unit].grade]);
    }
    g_assert_cmpstr(list->str, ==,
                    "Kellermann (4) ; Brunswick (2) ; [A] Deprez-Crassier (3) IL; "
                    "[B] Chartres (3) IIIHA+A+; [C] Valence (3) I+H+; [D] Stengel (4) IILA+; "
                    "[E] Beurnonville (3) II-I-I-; [F] Chazot (2) II-H; [G] Miranda (3) II-HA+; "
                    "[H] Hohenlohe (4) III+LLA; [I] First line (3) IIIIAA; [J] Second line (3) II; "
                    "[K] Kalckreuth (3) I+IH; [L] Weimar (3) H+H+HH; [M] Clerfayt (3) I+IILA");
    g_assert_cmpint(valmy->generals[valmy->n_generals - 1].arrives, ==, 9);
    g_assert_true(!valmy->armies[0].grand_tactical && valmy->armies[1].grand_tactical);
}

static void test_unit_sizes(void)
{
    static const struct {
        int number;
        const char *details;
    } units[] = {
        {3, "regular, medium, 18–20 figures"}, {6, "regular, medium, 12 figures"},
        {7, "superior, large, 4 guns"},        {27, "regular, small, 16 figures"},
        {28, "superior, medium, 8 figures"},   {29, "regular, small, 8 figures"},
        {31, "regular, large, 4 guns"},        {48, "regular, medium, 18–20 figures"},
        {50, "regular, medium, 12 figures"},   {51, "regular, medium, 3 guns"},
    };
    g_autoptr(BvRules) rules = load("valmy");
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
        g_autofree char *details = bv_mini_unit_details(rules, units[i].number - 1);
        g_assert_cmpstr(details, ==, units[i].details);
    }
}

static void test_the_table(void)
{
    g_autoptr(BvRules) rules = load("valmy");
    g_autoptr(BvMatch) match = start_match(rules, 1, BV_DICE_TABLE);
    const BvPosition *position = bv_match_position(match);
    g_assert_cmpint(bv_mini_ground(position)->n_bridges, ==, 7);
    g_assert_cmpint(bv_mini_hills_to_win(position), ==, 4);
    g_assert_cmpint(bv_mini_strength(position, 0).units, ==, 25);
    g_assert_cmpint(bv_mini_strength(position, 1).units, ==, 26);
    for (int hill = 0; hill < 7; hill++)
        g_assert_cmpint(bv_mini_ground(position)->hills[hill].high, ==, hill == 0);
    miniatures_act(match, "holder 1 french; holder 2 french; holder 3 allies; holder 4 allies;"
                          "holder 5 none; holder 6 french; holder 7 french; until over; turn 12;"
                          "logged Turn 12, 17:30; logged Clerfayt arrived");
}

/* Nobody has to be moved aside, nobody starts out of command, and no Allied formation halted. */
static void test_set_up(const void *setup)
{
    g_autoptr(BvRules) rules = load(setup);
    g_autoptr(BvMatch) match = start_match(rules, 1, BV_DICE_TABLE);
    const BvPosition *position = bv_match_position(match);
    for (int unit = 0; unit < bv_mini(position)->n_units; unit++) {
        const BvPose pose = bv_mini_pose(position, unit);
        g_assert_cmpmem(&pose, sizeof pose, &bv_mini_entry(position, unit)->pose, sizeof pose);
        const BvMiniHindrance met =
            bv_mini_test_place(position, unit, &bv_mini_unit(position, unit)->stance, 0);
        if (met.bar != BV_MINI_CLEAR)
            g_error("Unit %d has no room, for %d or the ground.", unit + 1, met.unit + 1);
        g_assert_false(bv_mini_is_stray(position, unit));
        g_assert_false(bv_mini_side(position, unit) == 1 &&
                       bv_mini_grand_is_halted(position, bv_mini_entry(position, unit)->general));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/V1/the-orders-of-battle", test_orders_of_battle);
    g_test_add_func("/V2/unit-sizes", test_unit_sizes);
    g_test_add_func("/V6/the-table", test_the_table);
    g_test_add_data_func("/set-up/valmy", "valmy", test_set_up);
    g_test_add_data_func("/set-up/ridge", "ridge", test_set_up);
    add_miniatures_scenes(scenes);
    return g_test_run();
}
