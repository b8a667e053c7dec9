/* Units, formations and dice (M1). */
#include "games/miniatures/dice.h"
#include "miniatures-support.h"

/* Two lines, front to front, with 3" between. */
#define A "line@20,20"
#define B "line@20,24"
#define TO_FIRE GO "until firing;"
/* The French charge unit 2, and nobody hits with the fire that follows. */
#define CHARGE GO "french charge 1 2; until shot; all 1; all 1;"
#define HILL "<hill x='20' y='25' width='10' depth='4' front='south' high='no'/>"

static const Scene scenes[] = {
    {"/M1.1/a-weakened-unit-neither-charges-nor-advances", A, B, "",
     "umpire hits 1 3;" GO "allow french charge 1 2; umpire hits 1 4; step move french;"
     "refuse french move 1 20 20.5 0 / weakened unit may not move nearer;"
     "allow french move 1 20 18 0; allow french move 1 21 20 0"},
    {"/M1.1/at-a-table-that-is-a-warning", A, B, "table",
     "umpire hits 1 4;" GO "warn french charge 1 2 / weakened, and may not charge. (Rule M1.1);"
     "french charge 1 2; logged French overruled the umpire; against 1 2"},
    {"/M1.1/a-rout-hits-friends-within-six-inches", A " line@30,20 line@9.9,20 line@20,13",
     "line@20,60", "", "umpire hits 1 7; hits 1 routed; hits 2 1; hits 3 0; hits 4 1; hits 5 0"},
    {"/M1.1/a-rout-spreads", A " line@30,20 line@40,20", B, "",
     "umpire hits 2 6; umpire hits 1 7; hits 2 routed; hits 3 1"},
    {"/M1.1/the-table-names-the-friends", A " line@30,20 line@40,20", B, "table",
     "umpire hits 2 6; umpire hits 1 7; step near-rout french; refuse french near 4 / belongs to;"
     "refuse french near 1 / has routed; french near 2 2; hits 2 routed; step near-rout french;"
     "french done; hits 3 0; step initiative"},

    {"/M1.2/command-reaches-nine-inches", "general:3@20,10 line@20,19.5 line@31.1,10", "line@20,60",
     "", GO "step tests french; dice 1; roll 3; command 1 in; command 2 out"},
    {"/M1.2/moves",
     "general:3@20,10 line@12,15 line:attack-column@18,15 line:column-of-divisions@22,15 "
     "line:square@26,15 citizens:grande-bande@12,5 light:skirmish@22,3 general:3@50,10 heavy@44,15 "
     "hussars@50,15 guns@55,15 horse-guns@50,5 hussars:column-of-divisions@45,5",
     "line@20,70", "",
     GO "left 1 6; left 2 9; left 3 9; left 4 2; left 5 9; left 6 9; left 7 12; left 8 15;"
        "left 9 6; left 10 12; left 11 15; refuse french move 1 12 21.01 0 / M1.2;"
        "french move 1 12 19 0; left 1 2; french move 1 12 21 0;"
        "refuse french move 1 12 21.1 0 / no move left;"
        "french done; refuse french ride a 20 28.01 / M1.2; french ride a 20 28"},
    {"/M1.2/fire-dice",
     "general:3@20,10 line@5,15 line:attack-column@11,15 line:column-of-divisions@16,15 "
     "line:square@20,15 citizens:grande-bande@25,15 light:skirmish@33,15 guns@40,15 heavy@45,15",
     B, "table",
     TO_FIRE "french fire 1 9; throw 4 4 plain; all 1; french fire 2 9; dice 2; all 1;"
             "french fire 3 9; dice 1; all 1; french fire 4 9; dice 1; all 1;"
             "french fire 5 9; dice 3; all 1; french fire 6 9; dice 2; all 1;"
             "french fire 7 9; dice 3; all 1; refuse french fire 8 9 / no fire dice"},
    {"/M1.2/a-square-fires-a-die-from-each-face", "line:square@20,20",
     "line@20,24 line@25,20,270 line@15.8,26", "",
     TO_FIRE "french fire 1 2; dice 1; all 1; refuse french fire 1 4 / That face;"
             "french fire 1 3; dice 1; all 1; step firing british"},
    {"/M1.2/at-a-table-each-further-face-is-queried", "line:square@20,20", B, "table",
     TO_FIRE "allow french fire 1 2; french fire 1 2; all 1; warn french fire 1 2 / off a face;"
             "french fire 1 2; all 1; french fire 1 2; all 1; warn french fire 1 2 / off a face;"
             "french fire 1 2; all 1; warn french fire 1 2 / already fired this turn"},
    {"/M1.2/at-a-table-a-further-face-can-support", "line:square@20,20 heavy@30,20", B, "table",
     GO_SECOND "british done; french fire 1 3; all 1; until declare; french charge 2 3;"
               "french done; warn french support 1 3 / off a face; french support 1 3;"
               "until shot; all 1; step shot french; dice 1"},
    {"/M1.2/a-screen-adds-a-die-while-it-covers-the-front",
     "screened@20,20 screened@30,20 screened:square@40,20",
     "general:3@30,27 line@20,24 line@30,21.5 line@40,24", "",
     TO_FIRE "french fire 1 4; throw 5 4 screen; all 1; french fire 2 5; throw 4 4 plain; all 1;"
             "french fire 3 6; throw 1 4 plain"},
    {"/M1.2/the-table-says-whether-it-does", "screened@20,20 screened@30,20", B, "table",
     TO_FIRE "french screen 2 no; refuse french screen 3 no / no skirmish screen;"
             "french fire 1 3; dice 5; all 1; french fire 2 3; dice 4"},
    {"/M1.2/a-screen-adds-nothing-in-a-charge", "screened@20,20", "screened@20,24", "",
     GO "french charge 1 2; until shot; dice 4; all 1; dice 4; all 1; until round; dice 4"},
    {"/M1.2/a-skirmish-battalion-spreads-over-eight-to-sixteen-inches", "light@20,20", "line@20,60",
     "",
     GO "refuse french spread 1 8 / Only a skirmish; french form 1 skirmish; size 1 8 1;"
        "refuse french spread 1 7.9 / from 8″ to 16″; refuse french spread 1 16.1 / M1.2;"
        "french spread 1 16; size 1 16 1; left 1 0.5"},
    {"/M1.2/a-column-has-five-dice-in-its-first-round", "line:attack-column@20,20",
     "line:square@20,24", "",
     CHARGE "until round; throw 5 3 impetus+charging; all 1; throw 4 4 plain; all 1;"
            "throw 4 4 plain"},
    {"/M1.2/so-has-a-grande-bande", "citizens@20,20", B, "",
     CHARGE "in 1 grande-bande; until round; throw 5 3 impetus+charging; all 1; throw 4 4 plain;"
            "all 1; throw 4 4 plain"},
    {"/M1.2/other-combat-dice", "line:column-of-divisions@10,20 light:skirmish@20,20 heavy@30,20",
     "guns@10,24 guns@20,24 guns@30,24", "table",
     "umpire fired 1 yes; umpire fired 2 yes;" GO
     "umpire fired 4 yes; umpire fired 5 yes; umpire fired 6 yes;"
     "french charge 1 4; french charge 2 5; french charge 3 6; until close-combats;"
     "french fight 1; dice 2; all 1; dice 1; all 1; until close-combats; french fight 2; dice 2;"
     "all 6; all 1; all 6; all 1; until round; dice 4"},

    {"/M1.3/a-line-throws-half-against-a-column", "line:attack-column@20,20", B, "",
     CHARGE "until round; all 1; throw 2 4 column; all 1; all 1; throw 2 4 column"},
    {"/M1.3/and-only-half-wherever-it-strikes", "line:attack-column@14,24,90", B, "",
     GO "french charge 1 2; until shot; all 1; until round; throw 5 2 impetus+charging+flank;"
        "all 1; throw 2 4 column"},
    {"/M1.3/a-unit-struck-in-the-flank-throws-half", "line@14,24,90", B, "",
     GO "french charge 1 2; logged on the right flank of; until shot; all 1; until round;"
        "throw 4 2 charging+flank; all 1; throw 2 4 flanked"},
    {"/M1.3/and-in-the-rear", A, "citizens:grande-bande@20,24,0", "",
     GO "french charge 1 2; logged on the rear of; until shot; all 1; until round; all 1;"
        "throw 2 4 flanked"},
    {"/M1.3/a-square-has-no-flank", "line@14,24,90", "line:square@20,24", "",
     CHARGE "until round; throw 4 3 charging; all 1; throw 4 4 plain"},

    {"/M1.4/one-unit-to-a-face", "line@17.5,20 line@22.5,20 line@14,24,90", B, "",
     GO "french charge 1 4; refuse french charge 2 4 / already engages the front;"
        "allow french charge 3 4"},
    {"/M1.4/two-flanks-at-a-table", A " line@30,20 line@40,20", B, "table",
     GO "french charge 1 4 flank; allow french charge 2 4 flank; french charge 2 4 flank;"
        "warn french charge 3 4 flank / M1.4; allow french charge 3 4 rear;"
        "refuse french charge 3 4 flank rear / cannot both be true"},
    {"/M1.4/columns-keep-room-to-deploy",
     "line:attack-column@20,20 line:attack-column@24,16 line@14,18", "line@20,60", "",
     GO "refuse french move 2 23.9 20 0 / room on both sides; allow french move 2 24 20 0;"
        "refuse french move 3 16.1 20.5 0 / M1.4; allow french move 3 16 20.5 0"},
    {"/M1.4/a-chequerboard-does", "line:attack-column@20,20 line:attack-column@22,14", "line@20,60",
     "", GO "allow french move 2 22 18 0"},

    {"/M1.5/musket-ranges", A " line@30,20 line@40,20 line@50,20",
     "line@20,24 line@30,24.01 line@40,27 line@50,27.01", "",
     TO_FIRE "french fire 1 5; throw 4 4 plain; all 1; french fire 2 6; throw 4 5 long; all 1;"
             "allow french fire 3 7; refuse french fire 4 8 / too far off"},
    {"/M1.5/rifle-ranges", "jaeger@10,20 jaeger@30,20 jaeger@50,20",
     "line@10,25 line@30,30 line@50,30.01", "",
     TO_FIRE "refuse french fire 3 6 / too far; french fire 1 4; throw 2 4 plain; all 1;"
             "french fire 2 5; throw 2 5 long"},
    {"/M1.5/gun-ranges", "guns@5,20 guns@35,20 guns@65,20", "line@5,31.5 line@35,51.5 line@65,51.6",
     "",
     TO_FIRE "refuse french fire 3 6 / too far; french fire 1 4; throw 3 4 plain; all 1;"
             "french fire 2 5; throw 3 5 long"},
    {"/M1.5/what-hits", A, B, "",
     TO_FIRE "refuse french fire 1 2 long / measures that; french fire 1 2; roll 3 4 5 6;"
             "logged rolled 3 4 5 6: 3 hits; british done; hits 2 3"},
    {"/M1.5/cover", A, B, "<village x='20' y='24'/>", TO_FIRE "french fire 1 2; throw 4 5 cover"},
    {"/M1.5/a-wood-is-cover", A, B, "<patch x='20' y='25' width='6' depth='4'/>",
     TO_FIRE "french fire 1 2; throw 4 5 cover; all 1; british fire 2 1; throw 4 4 plain"},
    {"/M1.5/an-uphill-enemy", A, B, HILL,
     GO "french charge 1 2; until shot; throw 4 5 uphill; all 1; throw 4 4 plain; all 1;"
        "until round; throw 4 4 uphill+charging; all 1; throw 4 4 plain"},
    {"/M1.5/charging-downhill", A, B, "table",
     GO "french charge 1 2 downhill; until shot; all 1; throw 4 5 uphill; all 1; until round;"
        "throw 4 3 charging; all 1; throw 4 5 uphill"},
    {"/M1.5/a-six-always-hits", A, B, "table",
     "umpire hits 1 4;" TO_FIRE "french fire 1 2 long cover uphill;"
     "throw 4 6 long+cover+uphill+weakened; roll 5 5 6 6; french done; hits 2 2"},
    {"/M1.5/a-one-never-does", "heavy@20,20", B, "table",
     GO "french charge 1 2 rear; until round; throw 4 2 charging+flank; roll 1 1 2 2; all 1; hits "
        "2 2"},
    {"/M1.5/fire-at-a-flank", "line@16,24,90", B, "", TO_FIRE "french fire 1 2; throw 4 3 flank"},
    {"/M1.5/cavalry-against-a-square", "heavy@20,20", "line:square@20,24", "",
     GO "french charge 1 2; until shot; dice 1; all 1; until round; throw 2 3 square+charging;"
        "all 1; throw 4 4 plain"},
    {"/M1.5/infantry-against-charging-cavalry", "heavy@20,20", B, "",
     GO "french charge 1 2; until shot; dice 4; all 1; until round; throw 4 3 charging; all 1;"
        "throw 2 4 horse; all 1; all 1; throw 4 4 plain"},
    {"/M1.5/difficult-ground-halves-a-move", A " line:column-of-divisions@30,20 line@35,20",
     "line@20,60",
     "<patch kind='marsh' x='20' y='22' width='4' depth='2'/><village x='30' y='25'/>"
     "<village x='35' y='23'/>",
     GO "until move; refuse french move 1 20 23.01 0 / counts as; allow french move 1 20 23 0;"
        "allow french move 2 30 29 0; refuse french move 3 35 23.5 0 / counts as"},

    {"/M1.6/footprints",
     "line@5,10 line:small@12,10 line:large@20,10 line:attack-column@28,10 "
     "line:column-of-divisions@34,10 line:square@38,10 heavy@44,10 guns@50,10 guns:large@55,10",
     B, "",
     "size 1 4 1; size 2 3.2 1; size 3 4.8 1; size 4 2 2; size 5 1 3; size 6 2 2; size 7 4 1.5;"
     "size 8 2 2; size 9 2.4 2"},
    {"/M1.6/fire-within-45-degrees", A " line@50,20", "guns@25.9,22.5 guns@56.1,22.5", "",
     TO_FIRE "allow french fire 1 3; refuse french fire 2 4 / not within 45°"},
    {"/M1.6/a-wheel-costs-what-its-outer-corner-travels", A, "line@20,60", "",
     GO "refuse french move 1 21.5 22.5 90 / counts as 6.3″;"
        "french move 1 20.02 21.07 30; left 1 3.9"},
    {"/M1.6/going-sideways-or-back-costs-double", A, "line@20,60", "",
     GO "french move 1 21 20 0; left 1 4; french move 1 21 19 0; left 1 2"},
    {"/M1.6/a-change-of-formation-costs-half-a-move", A " line@26,20", "line@20,60", "",
     GO "french form 1 attack-column; left 1 4.5; at 1 20 19.5 0; french form 1 square;"
        "refuse french form 1 line / no move left; french move 2 26 23.1 0;"
        "refuse french form 2 square / too little; refuse french form 2 skirmish / cannot be in"},
    {"/M1.6/only-skirmishers-and-guns-pass-through-friends",
     "general:3@20,16 line@20,20 line@20,17 guns@19,14.5 light:skirmish@20,13", "line@20,60", "",
     GO "refuse french move 2 20 22 0 / Unit 1 is in the way; allow french move 4 20 22 0;"
        "refuse french move 3 19 20 0 / in the way; allow french move 3 19 18.5 0;"
        "french done; allow french ride a 20 25"},
    {"/M1.6/who-may-skirmish", "light@10,20 jaeger@22,20 line@30,20 heavy@36,20", "line@20,60",
     "table",
     GO "french done; in 2 skirmish; allow french form 1 skirmish;"
        "refuse french form 2 line / cannot be in; refuse french form 3 skirmish / M1.6;"
        "refuse french form 4 square / M1.6"},
    {"/M1.6/a-grande-bande-does-not-grow-into-its-neighbour",
     "citizens:column-of-divisions@30,27.8,180", "line@30,30", "",
     GO "until move; refuse french move 1 30 36.5 180 / Enemy unit 2; french move 1 30 25 180; "
        "size 1 1.34 2.99"},
    {"/M1.6/nobody-slips-between-enemies", "line:column-of-divisions@30,27",
     "line@26.6,30 line@33.4,30", "",
     GO "until move; refuse french move 1 30 35 0 / Only a charge; umpire place 2 26.5 30 180;"
        "umpire place 3 33.5 30 180; allow french move 1 30 35 0"},
    {"/M1.6/nor-forms-into-contact", "line@30,27,180", "line@30,30", "",
     GO "until move; refuse french form 1 column-of-divisions / Only a charge; allow french form 1 "
        "square"},
    {"/M1.6/skirmishers-turn-about-freely", "jaeger@20,20", "line@20,60", "",
     GO "french turn 1 rear; left 1 8.99"},
    {"/M1.6/a-table-counts-changes-of-formation", A, B, "table",
     GO
     "french done; french form 1 square; warn french grand-move 1 / has moved; french form 1 line;"
     "warn french form 1 square / no move left"},
    {"/M1.5/a-charge-leaves-its-hill-behind", "heavy@20,12", B,
     "<hill x='20' y='11' width='6' depth='4'/>",
     GO "french charge 1 2; until shot; throw 4 4 plain"},
    {"/M1.5/a-grande-bande-does-not-keep-to-the-street", "citizens:column-of-divisions@20,20",
     "line@20,60", "<village x='20' y='25'/>", GO "refuse french move 1 20 29 0 / counts as 18″"},
    {"/M1.6/the-table-has-an-edge", "line@3,1", "line@20,60", "",
     GO "refuse french move 1 1.9 1 0 / off the table; allow french move 1 2 1 0"},
};

static void test_half_dice(void)
{
    g_assert_cmpint(bv_mini_half_dice(4), ==, 2);
    g_assert_cmpint(bv_mini_half_dice(3), ==, 2);
    g_assert_cmpint(bv_mini_half_dice(2), ==, 1);
    g_assert_cmpint(bv_mini_half_dice(1), ==, 1);
}

static void test_hits_by_grade_and_size(void)
{
    static const int hits[][2] = {{3, 6}, {4, 7}, {5, 8}, {3, 6}, {5, 8}, {2, 5}, {6, 9}};
    g_autoptr(BvRules) rules = miniatures_rules(
        "line:inferior@5,9 line@10,9 line:superior@15,9 line:small@20,9 line:large@25,9 "
        "line:inferior:small@30,9 line:superior:large@35,9",
        B, "", NULL);
    for (int unit = 0; unit < (int)G_N_ELEMENTS(hits); unit++) {
        g_assert_cmpint(bv_mini_weakened_at(rules, unit), ==, hits[unit][0]);
        g_assert_cmpint(bv_mini_routed_at(rules, unit), ==, hits[unit][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/M1.1/hits-by-grade-and-size", test_hits_by_grade_and_size);
    g_test_add_func("/M1.3/the-half-dice-table", test_half_dice);
    add_miniatures_scenes(scenes);
    return g_test_run();
}
