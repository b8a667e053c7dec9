/* The turn (M2). */
#include "games/miniatures/targets.h"
#include "miniatures-support.h"

#define A "line@20,20"
#define B "line@20,24"
#define AWAY "line@20,60"
#define CHARGE GO "french charge 1 2; until shot; all 1; all 1; until round;"
#define THREE_GRADES "line:superior@14,20 line@20,20 line:inferior@26,20"

static const Scene scenes[] = {
    {"/M2.1/the-higher-roll-chooses", A, AWAY, "",
     "step initiative; roll 3 3; logged A tie; step initiative; roll 2 3; step sides british;"
     "offers british go first, british go second; british go second; step move french;"
     "french done; french done; step move british"},
    {"/M2.1/an-inspiring-general-adds-one", A, AWAY, "army=4",
     "roll 2 3; step initiative; roll 3 3; step sides french"},
    {"/M2.1/an-inept-one-takes-one", A, AWAY, "army=2", "roll 3 3; step sides british"},
    {"/M2.1/the-army-adds-its-own", A, AWAY, "army=2 bonus=3",
     "roll 1 3; step initiative; roll 2 3; step sides french"},

    {"/M2.2.1/a-capable-general-does-not-roll", A, AWAY, "", GO "step move french; command 1 in"},
    {"/M2.2.1/an-inspiring-general-doubles-on-five",
     "general:4@10,17 line@10,20 general:4@30,17 line@30,20 general:4@50,17 line@50,20", AWAY, "",
     GO "dice 3; roll 1 4 5; command 1 in; command 2 in; command 3 double; left 2 6; left 3 12;"
        "french move 3 50 32 0"},
    {"/M2.2.1/an-inept-general-fails-on-two",
     "general:2@10,17 line@10,20 general:2@30,17 line@30,20 general:2@50,17 line@50,20", AWAY, "",
     GO "roll 2 3 6; step tests french; dice 1; roll 3; command 1 out; command 2 in; command 3 in;"
        "refuse french move 1 10 21 0 / out of command may not move nearer;"
        "allow french move 1 10 19 0"},
    {"/M2.2.1/independent-units-roll-by-their-grade", "general:0@60,5 " THREE_GRADES, AWAY, "",
     GO "dice 2; roll 5 2; roll 4; command 1 double; command 2 in; command 3 out;"
        "until initiative;" GO "roll 4 3; step move french; command 1 in; command 3 in"},
    {"/M2.2.1/tests-pass", "general:2@20,17 " THREE_GRADES, AWAY, "",
     GO "roll 1; dice 3; roll 3 4 5; command 1 freed; command 2 freed; command 3 freed"},
    {"/M2.2.1/tests-fail", "general:2@20,17 " THREE_GRADES, AWAY, "",
     GO "roll 1; roll 2 3 4; command 1 out; command 2 out; command 3 out"},
    {"/M2.2.1/a-freed-unit-has-no-double-move", "general:4@20,5 line@20,8 line@20,20", AWAY, "",
     GO "roll 6; roll 6; left 1 12; left 2 6"},
    {"/M2.2.1/a-table-tests-only-when-asked", "general:2@20,17 " THREE_GRADES, AWAY, "table",
     GO "roll 2; step declare french; command 1 out; warn french charge 1 4 / out of command;"
        "french test 1 3; roll 3 4; command 1 freed; command 2 out; command 3 out;"
        "warn french test 3 / already tested"},
    {"/M2.2.1/a-table-says-who-has-strayed", "general:4@20,17 " A, AWAY, "table",
     GO "roll 6; french stray 1 yes; command 1 out; french stray 1 no; command 1 double;"
        "french stray 1 yes; until initiative;" GO "roll 6; command 1 out"},

    {"/M2.2.2/a-charge-must-reach", A " line@40,20", "line@20,27 line@40,27.01", "",
     GO "until declare; refuse french charge 2 4 / too far off; french charge 1 3; until shot;"
        "at 1 20 26 0"},
    {"/M2.2.2/and-see-its-target-ahead", A " line@20,17", B " line@26,17", "",
     GO "refuse french charge 1 4 / not within 45°; refuse french charge 2 3 / hidden by unit 1;"
        "refuse french charge 1 2 / is a friend"},
    {"/M2.2.2/guns-and-squares-do-not-charge", "guns@17,20 line:square@23,20 line@20,20", B, "",
     GO "refuse french charge 1 4 / battery; refuse french charge 2 4 / square"},
    {"/M2.2.2/only-a-charge-makes-contact", A, B, "",
     GO "french done; refuse french move 1 20 22.1 0 / Only a charge; allow french move 1 20 22 0;"
        "refuse french move 1 20 26 0 / Enemy unit 2"},
    {"/M2.2.2/light-cavalry-evades-a-full-move", A, "hussars@20,24", "",
     GO "french charge 1 2; step evade british; british evade 2; at 2 20 39 180; at 1 20 26 0;"
        "logged did not reach; against 1 none; left 2 0"},
    {"/M2.2.2/evading-skirmishers-may-be-caught", "hussars@20,20", "jaeger@20,24", "",
     GO "french charge 1 2; british evade 2; at 2 20 33 180; at 1 20 31.75 0; against 1 2"},
    {"/M2.2.2/a-grande-bande-cannot-evade", A " line@26,20",
     "citizens:grande-bande@20,24 hussars@26,24", "",
     GO "french charge 1 3; french charge 2 4; refuse british evade 3 / Only skirmishers;"
        "offers british done, british evade 4"},
    {"/M2.2.2/cavalry-counter-charges-on-three", "heavy@20,20 heavy@30,20",
     "heavy@20,27.5 heavy@30,27.5", "",
     GO "until declare; french charge 1 3; french charge 2 4; until counter-charge;"
        "british counter-charge 3; roll 3; refuse british counter-charge 3 / already answered;"
        "british counter-charge 4; roll 2; at 3 20 24.5 180; at 1 20 23 0; at 2 30 26 0;"
        "until close-combats; french fight 1; all 1; throw 4 3 charging"},
    {"/M2.2.2/but-not-to-a-flank", "heavy@12,24,90", "heavy@20,24", "",
     GO "french charge 1 2; step emergency british"},

    {"/M2.2.3/forming-square", "general:3@20,13 heavy@14,16 heavy@20,16 heavy@26,16",
     "general:3@20,27 line:superior@14,24 line@20,24 line:inferior@26,24", "",
     GO "french charge 1 4; french charge 2 5; french charge 3 6; until emergency;"
        "british square 4; roll 3; british square 5; roll 3; british square 6; roll 5;"
        "in 4 square; in 5 line; in 6 square; step shot british; dice 1"},
    {"/M2.2.3/a-square-needs-room", "heavy@30,24 line@30,21", "line@30,30,0", "",
     GO "french charge 1 3; french support 2 3; french move 2 30 27 0;"
        "refuse british square 3 / hemmed in; allow british face 3"},
    {"/M2.2.2/a-charge-strikes-the-nearest-part", "line@14,23", "jaeger@20,30", "",
     GO "french charge 1 2; british done; at 1 18 29 0"},
    {"/M2.2.2/difficult-ground-halves-an-evade", A, "hussars@20,24",
     "<patch kind='marsh' x='20' y='34' width='8' depth='8'/>",
     GO "french charge 1 2; british evade 2; at 2 20 31.5 180"},
    {"/M2.2.4/a-support-with-no-shot-is-told-so", "heavy@20,20 line@20,16", B, "",
     GO
     "french charge 1 3; french support 2 3; french done; until round; logged 2 line had no shot"},
    {"/M2.4/the-ground-taken-is-the-losers-depth", "heavy@12,24,90", B, "",
     GO "french charge 1 2; until round; all 6; all 1; roll 5 5; roll 1; at 1 18.25 24 90"},
    {"/M2.2.3/turning-to-face", "line@14,24,90", B, "",
     GO "french charge 1 2; at 1 17.5 24 90; british face 2; roll 4; at 2 20 24 270; at 1 19 24 90;"
        "throw 4 4 plain; all 1; step shot british"},
    {"/M2.2.4/supports-fire-only-at-the-charged-unit", A " line@25,15", B " line@30,20,270", "",
     GO "french charge 1 3; until support; refuse french support 2 4 / only at a unit being;"
        "refuse french move 2 25 20 0 / Only the supports; french support 2 3;"
        "french move 2 25 20 0; french done; until shot; all 1; all 1; throw 4 5 long; all 1;"
        "logged 2 line fired at 3 line; left 2 0; until firing; step firing british;"
        "refuse british fire 3 2 / already fired"},
    {"/M2.2.4/supports-at-a-table", A " guns@25,15", B, "table",
     GO "french charge 1 3 cover; french done; french support 2 3 long; until shot;"
        "throw 4 5 cover; all 1; throw 4 4 plain; all 1; throw 3 5 long"},
    {"/M2.2.4/a-flank-does-not-fire", "heavy@14,24,90", B, "",
     GO "french charge 1 2; british done; logged closed with; unlogged fired"},
    {"/M2.2.5/a-newly-weakened-charger-falls-back", A, B, "",
     "umpire hits 1 3;" GO "french charge 1 2; until shot; all 1; roll 4 1 1 1;"
     "step fall-back french; refuse roll 1 6 / average die; roll 2 3; at 1 20 18 0; against 2 none;"
     "step pursuit british; roll 4; at 2 20 24 180"},
    {"/M2.2.5/so-does-a-newly-weakened-defender", A, B, "",
     GO "french charge 1 2; until shot; all 6; dice 4; all 1; step fall-back british; roll 3 3;"
        "at 2 20 30 180; at 1 20 24 0; step pursuit french; roll 5; roll 2 2; at 1 20 28 0"},
    {"/M2.2.5/one-already-weakened-stands", A, B, "",
     "umpire hits 2 4;" GO
     "french charge 1 2; until shot; roll 6 1 1 1; all 1; hits 2 5; against 1 2"},
    {"/M2.2.5/a-charge-can-rout", A, B, "",
     "umpire hits 2 6;" GO "french charge 1 2; until shot; roll 6 1 1 1; all 1; hits 2 routed;"
     "step pursuit french"},

    {"/M2.2.6/opportunity-fire", A " line@26,20", "line@23,28", "",
     GO "french move 1 20 22 0; french done; step opportunity-fire british;"
        "refuse british fire 3 2 / did not; british fire 3 1; roll 5 6 1 1; hits 1 2;"
        "until firing; french done; step attach french"},
    {"/M2.2.6/opportunity-fire-at-a-table", A, B, "table",
     GO
     "french done; warn french fire 1 2 / firing phase; british fire 2 1; roll 6 6 1 1; hits 1 2;"
     "until firing; warn british fire 2 1 / already fired; until initiative;" GO
     "until firing; allow british fire 2 1"},
    {"/M2.2.7/generals-move-last", A, B, "",
     GO "french done; refuse french ride a 20 10 / cannot be done now; french done;"
        "refuse french ride a 20 30 / Enemy unit 2; refuse french ride b 20 30 / enemy’s;"
        "french ride a 20 10; general a 3 20 10"},
    {"/M2.2/a-phase-with-nothing-in-it-takes-one-word", A, "general:2@20,27 " B, "table",
     GO "french skip; step command british; roll 4; step firing; french skip; step attach;"
        "british skip; turn 2; step initiative;" GO "step declare french; french charge 1 2;"
        "refuse french skip / must be played out"},

    {"/M2.3/fire-is-simultaneous", A FAR_FRENCH, B FAR_BRITISH, "",
     "umpire hits 5 3;" GO "until firing; french fire 1 5; all 6; hits 5 3; british fire 5 1;"
     "throw 4 4 plain; all 6; hits 5 routed; hits 1 4"},
    {"/M2.3/a-unit-fires-once", A " line@25,20", B, "",
     GO "until firing; french fire 1 3; all 1; refuse french fire 1 3 / already fired"},
    {"/M2.3/nobody-shoots-into-a-close-combat", "heavy@20,20 guns@26,18 general:3@40,15 guns@40,18",
     B " general:3@40,29 line@40,26", "",
     GO "french charge 1 4; until firing; refuse french fire 2 4 / cannot be shot at"},
    {"/M2.3/troops-hide-a-target", "guns@20,10 line@20,16 guns@40,10 light:skirmish@40,16",
     "line@20,30 line@40,30", "",
     GO "until firing; refuse french fire 1 5 / hidden by unit 2; allow french fire 3 6"},
    {"/M2.3/guns-on-a-hill-fire-over-them", "guns@20,10 line@20,16", "line@20,30",
     "<hill x='20' y='9' width='8' depth='6' front='north'/>",
     GO "until firing; allow french fire 1 3"},

    {"/M2.4/three-rounds-at-most-and-the-attacker-loses-a-tie", A, B, "",
     CHARGE "all 1; all 1; all 1; all 1; roll 4 1 1 1; roll 4 1 1 1; unlogged round 4;"
            "logged British won the combat, with 1 hit to 1; step fall-back french; roll 2 2;"
            "at 1 20 19 0; at 2 20 23 180"},
    {"/M2.4/it-ends-when-a-unit-is-weakened", A, B, "",
     CHARGE "all 3; throw 4 4 plain; roll 4 1 1 1; unlogged round 2; step fall-back british;"
            "roll 4 5; at 2 20 33 180; at 1 20 24 0"},
    {"/M2.4/only-this-combats-hits-count", A, B, "",
     "umpire hits 1 3;" CHARGE "roll 3 3 1 1; roll 4 1 1 1; logged French won;"
     "step fall-back british; roll 2 2; at 1 20 23 0; step attach french"},
    {"/M2.4/a-unit-that-routs-has-not-won", A FAR_FRENCH, B FAR_BRITISH, "table",
     "umpire hits 5 6;" GO "french charge 1 5; until shot; all 1; all 1; until round;"
     "roll 3 1 1 1; roll 5 5 1 1; logged French won; hits 5 routed; british done;"
     "step pursuit french"},
    {"/M2.4/a-fall-back-passes-through-friends", A, B " line@20,29", "",
     CHARGE "all 6; all 1; roll 2 3; at 2 20 30 180; at 3 20 29 180"},
    {"/M2.4/the-initiative-chooses-the-order", A " line@30,20", B " line@30,24", "table",
     "roll 1 6; british go second; french charge 1 3; french charge 2 4; until shot; all 1; all 1;"
     "all 1; all 1; until close-combats; step close-combats british; british fight 4;"
     "logged round 1: 2 line, 4 line; unlogged round 1: 1 line"},
    {"/M2.4/two-against-one", A " line@14,24,90", B, "",
     GO "french charge 1 3; french charge 2 3; until shot; all 1; all 1; all 1; until round;"
        "roll 3 3 1 1; roll 2 2 1 1; throw 2 4 flanked; all 6; hits 1 2; hits 2 0;"
        "logged French won the combat, with 4 hits to 2"},
    {"/M2.4/infantry-pursues-on-five", A, B, "",
     CHARGE "all 6; all 1; roll 5 5; roll 4; logged did not pursue; at 1 20 24 0"},
    {"/M2.4/cavalry-on-three", "heavy@20,20", B, "",
     GO "french charge 1 2; until shot; all 1; until round; all 6; all 1; roll 5 5; roll 3;"
        "roll 2 3; at 1 20 28.75 0; against 1 none"},
    {"/M2.4/an-enemy-that-has-fought-waits-for-the-next-turn", "heavy@20,20", B FAR_BRITISH, "",
     GO "french charge 1 2; until shot; all 1; until round; all 6; all 1; roll 2 2; roll 3;"
        "roll 5 5; against 1 2; logged waits for the next turn; step attach french;"
        "until round; turn 2; throw 4 4 plain"},
    {"/M2.4/a-unit-pursues-twice-at-most", "heavy@20,10",
     "guns@20,16 guns@20,25 guns@20,34 guns@20,43" FAR_BRITISH, "",
     "umpire hits 2 3; umpire hits 3 3; umpire hits 4 3;" GO
     "french charge 1 2; until shot; all 1; until round; all 6; all 1; hits 2 routed;"
     "roll 6; roll 5 5; logged ran into 3 guns.; throw 4 3 charging; all 6; all 1; hits 3 routed;"
     "roll 6; roll 5 5; logged ran into 4 guns.; all 6; all 1; hits 4 routed;"
     "step attach british; at 1 20 34.25 0; hits 5 0"},
    {"/M2.4/and-at-a-table", "heavy@20,10", "guns@20,16 guns@20,25 guns@20,34 guns@20,43", "table",
     GO
     "french charge 1 2; until shot; all 1; until round; all 6; all 1; roll 2 2; roll 3; roll 2 2;"
     "step contact french; french contact 3 flank; throw 4 2 charging+flank; all 6; all 1;"
     "roll 2 2; roll 3; roll 2 2; french contact 4; all 6; all 1; roll 2 2; step attach"},

    {"/M2.5/a-general-attaches-within-nine-inches", "general:3@20,10 line@20,19.5 line@31.1,10",
     AWAY, "",
     GO "until move; refuse french attach a 1 / cannot be done now; until attach;"
        "refuse french attach a 2 / within 9″; french attach a 1; step attach british;"
        "until initiative;" GO "until move; french move 1 20 22 0; general a 3 20 22; french done;"
        "refuse french ride a 20 10 / attached to unit 1; until attach; french detach a;"
        "refuse french ride a 20 18.9 / counts as; french ride a 20 19"},
    {"/M2.5/only-to-his-own-units", A " general:3@26,17 line@26,20", AWAY, "",
     GO "until attach; refuse french attach a 2 / not under his command;"
        "refuse french attach french-hq 1 / within 9″"},
    {"/M2.5/rallying", A " line@25,20 line@20,10.9 line@25,11" FAR_FRENCH, "line@22,24", "",
     "umpire hits 1 3; umpire hits 2 3; umpire hits 3 4; umpire hits 4 3; umpire hits 5 2;"
     "umpire hits 6 3;" GO "until attach; french attach a 1; until rally-roll; dice 3; roll 4 4 3;"
     "hits 1 2; hits 2 3; hits 3 3; hits 4 3; hits 5 2; hits 6 3"},
    {"/M2.5/a-table-is-asked-only-about-those-that-could", A " line@25,20 line@30,20", B, "table",
     "umpire hits 1 3; umpire hits 2 3; umpire hits 3 2;" GO
     "until attach; french attach a 1; french done; step rally;"
     "offers french done, french skip, french rally 2, british done, british skip;"
     "refuse french rally 3 / no hit that it can shed; french rally 2; dice 2; roll 1 6; hits 2 2"},
    {"/M2.5/a-general-falls-on-eleven", "general:4@20,17 " A, B, "table",
     GO "until attach; french attach a 1; until initiative;" GO
        "until firing; british fire 2 1; roll 6 1 1 1; french done; roll 5 5; logged was unhurt;"
        "until initiative;" GO "until firing; british fire 2 1; all 1; french done; step attach;"
        "until initiative;" GO
        "until firing; british fire 2 1; roll 6 1 1 1; french done; roll 5 6;"
        "refuse french attach a 1 / not on the table; general a 4 20 17; french skip;"
        "general a 3 20 17; logged capable, with a rating of 3"},
    {"/M2.5/and-is-checked-after-a-close-combat", "general:2@20,17 " A, B, "table",
     GO
     "until attach; french attach a 1; warn french detach a / already;"
     "until initiative;" GO
     "roll 6; french charge 1 2; until shot; all 1; all 1; until round; roll 6 6 1 1; roll 6 1 1 1;"
     "all 1; all 1; all 1; all 1; roll 2 2; roll 1; step general-check french; roll 6 6; until "
     "initiative;"
     "general a 2 20 17"},
    {"/M2.5/an-army-breaks-at-half", "line@10,20 line@30,20 line@50,20 line@70,20", AWAY, "table",
     "umpire hits 1 7; french done; umpire hits 2 4;" GO "french skip; french skip; french skip;"
     "turn 2; umpire hits 3 4;" GO "french skip; french skip; french skip; winner british;"
     "logged French broke, with 1 routed and 2 weakened out of 4"},
    {"/M2.5/both-can-break-at-once", A, B, "table",
     "umpire hits 1 4; umpire hits 2 4;" GO "french skip; french skip; french skip; winner none"},

    {"/umpire/brings-a-routed-unit-back", A " line@25,20", B, "",
     "warn umpire hits 1 7 / will rout; umpire hits 1 7; refuse umpire fired 1 yes / has routed;"
     "refuse umpire hits 2 8 / out of range; umpire place 2 21 20 0; umpire hits 1 2; hits 1 2;"
     "at 1 20 19 0; refuse umpire place 1 20 24 0 / Enemy unit"},
    {"/umpire/parts-a-combat-but-not-a-charge", A, B, "table",
     GO "french charge 1 2; refuse umpire hits 1 1 / First finish; until shot; all 1; all 1;"
        "umpire part 2; against 1 none; umpire clock 12; turn 12; umpire rating a 5;"
        "general a 5 20 17; refuse umpire place 1 5 5 0 / no positions"},
};

/* What the screen foretells is what is then thrown. */
static void test_charge_fire(void)
{
    static const struct {
        const char *french;
        int dice[2];
        const char *script;
    } cases[] = {
        {"screened:attack-column@20,19", {2, 4}, "throw 2 4 plain; all 1; throw 4 4 plain"},
        {"heavy@20,19", {0, 4}, "throw 4 4 plain; all 1; step move french"},
        {"line@25,24,270", {4, 0}, "throw 4 3 flank; all 1; step move french"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *french = g_strconcat(cases[i].french, FAR_FRENCH, NULL);
        g_autoptr(BvRules) rules = miniatures_rules(french, B, "", NULL);
        g_autoptr(BvMatch) match = start_match(rules, 1, BV_DICE_TABLE);
        BvMiniCharge charge;
        BvMiniThrow throws[2];
        miniatures_act(match, GO "until declare");
        g_assert_cmpint(bv_mini_plan_charge(bv_match_position(match), 0, 4, &charge, NULL), ==,
                        BV_ALLOWED);
        bv_mini_count_charge_fire(bv_match_position(match), 0, 4, &charge, throws);
        g_assert_cmpint(throws[0].dice, ==, cases[i].dice[0]);
        g_assert_cmpint(throws[1].dice, ==, cases[i].dice[1]);
        miniatures_act(match, "french charge 1 5; until shot");
        miniatures_act(match, cases[i].script);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_miniatures_scenes(scenes);
    g_test_add_func("/M2.2.4/the-fire-of-a-charge-is-foretold", test_charge_fire);
    return g_test_run();
}
