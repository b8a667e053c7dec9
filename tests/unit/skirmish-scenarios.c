/* The five scenarios as they are played (S9-S13), alone and in a campaign, and the umpire. */
#include "skirmish-support.h"

#define PASS(side) "draw probe-centre;" side " done;"
#define NINE "scenario=forage first=french objectives=a1,b2,c3,f4,g5,f6,k7,k8,m9 "
#define FIVE_TO_FOUR \
    GO "umpire control a1 french; umpire control b2 french; umpire control c3 french;" \
       "umpire control f4 french; umpire control g5 french; umpire control f6 british;" \
       "umpire control k7 british; umpire control k8 british; umpire control m9 british;"
#define SITES "scenario=forage forest=b1,c3,b5,f2,g7,b9,e3,b2,c1 rugged=k9"
#define CROSSINGS "scenario=supply-line river=g1,f2,f4,f6,f8,g9 ford=g3,g7 bridge=g5 " ROAD
#define PRIZES PATROLS "first=french objectives=b5,c5,g8 "
#define WAGONS "wagon@f5 wagon@g5"
#define QUARTERS BRIDGE "town=i6,j6,j7 camp=i4,j4,j3 "
#define SLEEPERS "3*infantry@i6 3*infantry@j6 3*infantry@i4 infantry@g7 infantry@g8"

static const Scene scenes[] = {
    {"/S9/forces", "", "", "", "dice 3; roll 1 1 1; roll 6 6 6; at off 7*infantry vs 22*infantry"},
    {"/S9/placing-objectives", "infantry", "infantry", SITES,
     "roll 3 3; step objective-roll; roll 2 5; step objective british;"
     "refuse british objective e3 / section line; refuse british objective k9 / impassable;"
     "refuse british objective k5 / on open ground; british objective b1;"
     "refuse french objective c1 / share a row; refuse french objective b2 / adjacent;"
     "french objective c3; british objective b5; refuse french objective b9 / at most three;"
     "until edge-roll; logged French placed an objective in f2"},
    {"/S9/edges-and-set-up", "5*infantry", "5*infantry", "scenario=forage objectives=g5",
     "roll 4 4; roll 2 3; british edge west; step place british;"
     "refuse british place m5 infantry / enters by; british place a4 infantry infantry infantry;"
     "step place french; refuse french place a1 infantry / enters by; french done; step card "
     "french;" GO "french enter m5 infantry"},
    {"/S9/entries-come-first", "infantry@g5 infantry@g7 infantry", FAR, "",
     GO "go g5 fff; refuse french enter a5 infantry / before any on the board"},
    {"/S9/control", "light-cavalry@f5 infantry@a9", "infantry@i5", NINE "cards=9",
     GO "go f5 iff; french move g5; counts 0 0; french done; counts 1 0;" PASS("british") GO
     "go g5 ccc; french move b5; french hold; french done; counts 1 0;"
     "draw scout-left; go i5 icf; british move g5; counts 0 1"},
    {"/S9/passing-through-is-not-control", "light-cavalry@f5", FAR, NINE "cards=1",
     GO "go f5 cff; french move g5; french move h5; counts 0 0; result 0 loses, 0 loses"},
    {"/S9/example-six-to-three", "infantry@a9", FAR, NINE "cards=1",
     FIVE_TO_FOUR "umpire control f6 french; french done; result 6 keeps, 3 loses"},
    {"/S9/example-five-to-four", "infantry@a9", FAR, NINE "cards=1",
     FIVE_TO_FOUR "french done; roll 6 6; result 5 loses, 4 loses"},
    {"/S9/the-leader-adds-one", "infantry@a9", FAR, NINE "cards=1",
     FIVE_TO_FOUR "french done; roll 3 3; result 5 keeps, 4 loses"},
    {"/S9/the-leader-can-lose", "infantry@a9", FAR, NINE "cards=1",
     FIVE_TO_FOUR "french done; roll 3 5; result 5 loses, 4 keeps; winner british"},
    {"/S9/equal-counts", "infantry@a9", FAR, NINE "cards=1",
     FIVE_TO_FOUR "umpire control a1 none; french done; result 4 loses, 4 loses"},

    {"/S1.1/the-survivors-play-on-until-they-hold-everything", "3*infantry@l8", "infantry@m7", "",
     GO "go l8 iif; french melee m7; roll iii; french hold; step card british;"
        "draw probe-centre; draw scout-left; go l8 iff; french move m9; result 1 keeps, 0 loses"},
    {"/S1.1/holding-everything-is-not-enough", "infantry@m9", FAR, "",
     GO "french done; counts 1 0; step card british"},
    {"/S1.1/it-ends-with-the-last-attacker-of-the-bridge", "infantry@e5", "3*infantry@g5", BRIDGE,
     GO "french lay-charges; roll s;" GO "go g5 ii; british move f5; british melee e5; roll iiii;"
        "step closing-roll; roll 2; result 0 loses, 0 keeps"},
    {"/S1.1/the-bridge-must-still-be-blown", "3*infantry@d5", "infantry@e5", BRIDGE,
     GO "go d5 iif; french melee e5; roll iiii; french take; step card british"},
    {"/S1.1/prizes-must-still-be-carried-home", "light-cavalry@g1", FAR, PRIZES,
     GO "allow umpire remove-block british infantry m1; umpire remove-block british infantry m1;"
        "step activate french; warn umpire remove-block french light-cavalry g1 / ends"},

    {"/S10/forces", "", "", PATROLS,
     "roll 1 1; roll 6 6; at off 6*light-cavalry vs 16*light-cavalry"},
    {"/S10/placing-prizes", "light-cavalry", "light-cavalry", PATROLS,
     "roll 2 1; refuse french objective c3 / middle section; refuse french objective g1 / edge;"
     "refuse french objective e3 / middle section; french objective g3;"
     "refuse british objective f2 / adjacent; british objective g5; french objective h7;"
     "prizes g3 g5 h7; step edge-roll"},
    {"/S10/three-hexes-to-enter-by", "light-cavalry@g3 light-cavalry", FAR, PRIZES,
     GO "offers french activate g3, french enter a4 light-cavalry, french enter a5 light-cavalry, "
        "french enter a6 light-cavalry, french done"},
    {"/S10/a-prize-a-block", "light-cavalry@d5", FAR, PRIZES,
     GO "go d5 ccc; french move c5; french move b5; at b5 light-cavalry:prize; prizes b5 g8"},
    {"/S10/carried-home", "2*light-cavalry@d5", FAR, PRIZES "cards=1",
     GO "go d5 cff; french move a5; prizes g8; counts 0 0; french exit; result 6 keeps, 0 loses"},
    {"/S10/leaving-costs-one", "light-cavalry@b3", FAR, PRIZES,
     GO "go b3 cff; french move a3; refuse french exit / enters by; french move a4; step card "
        "british"},
    {"/S10/not-by-the-enemys-edge", "light-cavalry@m5", FAR, PRIZES,
     GO "go m5 ccc; refuse french exit / enters by"},
    {"/S10/coming-back", "light-cavalry@a5 light-cavalry@g1", FAR, PRIZES,
     GO "go a5 ccc; french exit; refuse french enter a5 light-cavalry / not waiting; french "
        "done;" PASS("british") GO "french enter a4 light-cavalry"},
    {"/S10/a-loss-drops-them-all", "2*light-cavalry@b5", "light-cavalry@d5", PRIZES,
     GO "go b5 iff; french move c5; french hold; prizes g8;" GO
        "go d5 ccc; british melee c5; roll c;"
        "prizes c5 c5 g8; at c5 light-cavalry"},
    {"/S10/so-does-a-retreat", "light-cavalry@c4", "light-cavalry@d5", PRIZES,
     GO "go c4 ccc; french move c5; french hold;" GO "go d5 ccc; british melee c5; roll f;"
        "french retreat b5; prizes b5 c5 g8; british take; at c5 vs light-cavalry:prize"},
    {"/S10/it-ends-when-all-are-home", "light-cavalry@b5 light-cavalry@g1", FAR,
     PATROLS "first=french objectives=a5",
     GO "go b5 ccc; french move a5; french exit; winner french"},
    {"/S10/a-tie", "light-cavalry@g1", FAR, PRIZES "cards=1",
     GO "french done; result 0 loses, 0 loses"},

    {"/S11/forces", "", "", CROSSINGS,
     "roll 1 1; roll 3 4; roll 6 6; roll 1 1; at off infantry:crew 5*infantry 4*light-cavalry "
     "gun:crew "
     "vs infantry:crew 15*infantry light-cavalry gun:crew; roll 2 1; french edge east;"
     "french place m5 gun infantry; at m5 infantry:crew infantry gun:crew; step place british"},
    {"/S11/more-crossings", "infantry@g3 infantry@g5", "infantry@g7", CROSSINGS "cards=2",
     GO "british done;" GO "french done; counts 2 1; result 6 keeps, 0 loses"},
    {"/S11/a-tie", "infantry@g3", "infantry@g7", CROSSINGS "cards=2",
     GO "british done;" GO "french done; result 0 loses, 0 loses"},

    {"/S12/set-up", "", "", CONVOY,
     "roll 1 1; roll 1 2; step place french; at a5 wagon; at b5 wagon;"
     "at off 6*infantry 2*light-cavalry vs 16*infantry; refuse french place e5 infantry / within 3;"
     "refuse french place b5 infantry / holds 3; french place d5 infantry; french place b2 "
     "infantry;"
     "french done; step card french;" GO "go d5 fff; french hold; french enter a4 infantry;"
     "refuse french enter a3 infantry / not a hex"},
    {"/S12/the-wagons-move-as-one", WAGONS " infantry@a1", "2*infantry", CONVOY,
     GO "go f5 icf; left 5; refuse french move k5 / cannot get; french move j5; at i5 wagon;"
        "at j5 wagon; refuse french activate i5 / twice"},
    {"/S12/each-wagon-needs-a-hex", WAGONS " infantry@h5", "2*infantry", CONVOY,
     GO "go g5 cff; refuse french move i5 / second wagon; allow french move d5"},
    {"/S12/delivered", "wagon@k5 wagon@l5", "2*infantry", CONVOY,
     GO
     "go l5 iff; refuse french exit / far end; french move m5; french exit; at delivered 2*wagon;"
     "result 6 loses, 0 loses; winner french"},
    {"/S12/the-escort-stays", WAGONS " infantry@m5", "2*infantry", CONVOY,
     GO "go m5 iii; refuse french exit / cannot leave"},
    {"/S12/raiders-enter", WAGONS " infantry@g3", "8*infantry", CONVOY,
     PASS("french") GO
     "refuse british enter a1 infantry / groups of 2;"
     "refuse british enter m5 infantry infantry / not a hex;"
     "refuse british enter g1 infantry infantry / next to; british enter c1 infantry infantry;"
     "refuse british enter a1 infantry infantry / that zone; british enter d1 infantry infantry;"
     "refuse british enter e1 infantry infantry / that zone; british enter g9 infantry infantry;"
     "allow british enter h9 infantry infantry; refuse british activate c1 / twice;"
     "refuse british reinforce / still raiders"},
    {"/S12/more-raiders", WAGONS, "infantry@a1", CONVOY,
     PASS("french") GO "british reinforce; roll s; left 5; refuse british reinforce / once a turn;"
                       "british done;" PASS("french") GO
     "british reinforce; roll i; at off vs 2*infantry"},
    {"/S12/raiders-fall-back-to-a-long-edge", WAGONS " infantry@c6", "infantry@e6", CONVOY,
     GO "go c6 aff; french fire e6; roll f; offers british retreat e7, british retreat f7"},
    {"/S12/either-from-the-middle", WAGONS " infantry@a5", "infantry@c5", CONVOY,
     GO "go a5 aff; french fire c5; roll f;"
        "offers british retreat b4, british retreat c4, british retreat b6, british retreat c6"},
    {"/S12/the-escort-falls-back-west", WAGONS " infantry@g7", "infantry@i7", CONVOY,
     PASS("french") GO "go i7 aff; british fire g7; roll f;"
                       "offers french retreat f6, french retreat f7, french retreat f8"},
    {"/S12/a-zone-guards-the-wagon", WAGONS " infantry@h7", "infantry@g6", CONVOY,
     PASS("french") GO
     "go g6 iis; refuse british melee g5 / zone of control; allow british melee h7"},
    {"/S12/a-screen-as-near", WAGONS " infantry@i7", "infantry@g7", CONVOY,
     PASS("french") GO "go g7 aaf; refuse british fire g5 / as near"},
    {"/S12/a-screen-further-off", WAGONS " infantry@j7", "infantry@g7", CONVOY,
     PASS("french") GO "go g7 aaf; british fire g5; roll caa; counts 0 1; step activate british"},
    {"/S12/both-destroyed", WAGONS, "infantry@f6 infantry@g4", CONVOY,
     PASS("french") GO "go f6 icf; british melee f5; roll s; british hold; go g4 icf;"
                       "british melee g5; roll c; result 0 loses, 6 loses; winner british"},
    {"/S12/one-each", "wagon@l5 wagon@m5", "infantry@k6", CONVOY,
     PASS("french") GO "go k6 icf; british melee l5; roll s; british hold; british done;" GO
                       "go m5 iff; french exit; result 3 loses, 3 loses; winner none"},

    {"/S13/set-up", "", "", QUARTERS "works-west=f2,f3,f4,f6,f7,f8",
     "step place british; at i6 vs 3*infantry:asleep; at j3 vs 3*infantry:asleep;"
     "refuse british done / has a gun; refuse british place g5 gun / one gun; british place f3 gun;"
     "refuse british place f4 gun / one gun; british place f7 gun; at f7 vs gun; step place french;"
     "refuse french place a5 infantry / of 3 blocks; french place a5 infantry infantry infantry;"
     "refuse french place a5 infantry infantry infantry / of its own; refuse french done / waits;"
     "until activate; left 4; logged Turn 1: French; refuse french done / Every stack"},
    {"/S13/the-first-turn", "6*infantry", FAR, QUARTERS "cards=1",
     "french place a1 infantry infantry infantry; french place a3 infantry infantry infantry;"
     "refuse french activate a1 infantry / whole; go a1 fff; at a1 3*infantry; go a3 iif;"
     "refuse french move d3 / 2 MP; french move c3;" GO "british done; winner british"},
    {"/S13/two-order-dice", "infantry@a1", SLEEPERS, QUARTERS,
     PASS("french") GO "refuse british activate i6 / woken first; british activate g7; dice 2"},
    {"/S13/waking", "infantry@a1", SLEEPERS, QUARTERS,
     PASS("french") "draw coordinated-advance; refuse british wake i6 3 / no whole figure;"
                    "british wake i6 2; dice 2; roll is; refuse british step-out j6 / outside; "
                    "british step-out h6;"
                    "at i6 vs 2*infantry:asleep; refuse british activate h6 / twice;"
                    "refuse british wake i6 1 / once a turn; refuse british wake j6 2 / no whole "
                    "figure;"
                    "british wake j6 1; roll c; left 1; go g7 ff; step card french"},
    {"/S13/a-figure-spent-outside", "infantry@a1", SLEEPERS, QUARTERS,
     PASS("french") "draw probe-left; go g7 ff; refuse british wake i6 2 / no whole figure;"
                    "refuse british wake i6 1 / no whole figure; go g8 ff; step card french"},
    {"/S13/assault-dice-wake", "infantry@a1", SLEEPERS, QUARTERS,
     PASS("french") "draw assault-left; roll isca; refuse british wake i6 2 / no whole figure;"
                    "british wake i6 1; roll f; british wake j6 1; roll f; step card french"},
    {"/S13/no-more-dice-than-sleepers", "infantry@a1", "infantry@i6", QUARTERS,
     PASS("french") "draw attack-left; british wake i6 3; dice 1"},
    {"/S13/nowhere-to-step", "infantry@a1", "infantry@i6", QUARTERS "rugged=h6,i7",
     PASS("french") GO "umpire add-block british wagon i5; umpire add-block british wagon j5;"
                       "british wake i6 2; roll i; at i6 vs infantry"},
    {"/S13/a-flag-wakes", "infantry@g6", SLEEPERS, QUARTERS,
     GO "go g6 aff; french fire i6; roll f; british ignore 0; british retreat j7; at j7 vs "
        "3*infantry"},
    {"/S13/charges", "3*infantry@e5 infantry@a1", FAR, BRIDGE,
     GO "french lay-charges; dice 3; roll sss; counts 2 0; left 5;"
        "refuse french lay-charges / began the turn; refuse french activate e5 / twice; french "
        "done;" PASS("british") GO "french lay-charges; roll ssi; result 0 keeps, -6 loses"},
    {"/S13/not-on-arriving", "infantry@d5 infantry@a1", FAR, BRIDGE,
     GO "go d5 iff; french move e5; french hold; refuse french lay-charges / began the turn"},
    {"/S13/a-draw", "3*infantry@e5", FAR, BRIDGE "cards=1",
     GO "french lay-charges; roll ssf; roll 2; result 0 loses, 0 loses"},
    {"/S13/the-defender-wins", "3*infantry@e5", FAR, BRIDGE "cards=1",
     GO "french lay-charges; roll ssf; roll 3; result 0 loses, 0 keeps"},

    {"/umpire/moving-a-block", "2*infantry@g5", FAR, "",
     GO
     "umpire remove-block french infantry g5; umpire add-block french infantry c3; at c3 infantry;"
     "at lost nothing; refuse umpire remove-block french leader g5 / no such block"},
    {"/umpire/adding", "2*infantry@g5", FAR, "river=a1",
     GO "refuse umpire add-block french gun:crew g5 / full; refuse umpire add-block french leader "
        "m1 / enemy;"
        "refuse umpire add-block french gun a1 / impassable; refuse umpire add-block french gun "
        "off / Give it a hex;"
        "refuse umpire add-block french infantry:prize c3 / No prize;"
        "refuse umpire add-block french infantry:asleep c3 / Only a garrison;"
        "umpire add-block french gun:crew c3; at c3 gun:crew infantry:crew;"
        "umpire remove-block french gun c3; at c3 infantry"},
    {"/umpire/the-second-crew-off-the-board", "infantry@g5 2*gun infantry infantry:elite", FAR, "",
     GO "umpire remove-block french infantry:elite off; at off gun gun:crew infantry:crew; at lost "
        "infantry:elite"},
    {"/umpire/only-between-activations", "infantry@g5", FAR, "",
     "refuse umpire cards 3 / between activations;" GO
     "go g5 iii; refuse umpire cards 3 / between activations"},
    {"/umpire/cards", "infantry@g5", FAR, "",
     GO "refuse umpire cards -1 / 0 to; umpire cards 0; french done; winner none"},
    {"/umpire/counts-and-control", "infantry@g5", FAR, "",
     GO "refuse umpire count french 1 / objectives count; refuse umpire control g5 french / no "
        "objective"},
    {"/umpire/a-prize-is-not-lost-with-its-block", "light-cavalry@c5 infantry@a1", FAR, PRIZES,
     GO "go c5 fff; french hold; umpire remove-block french light-cavalry c5; prizes b5 c5 g8"},
    {"/umpire/removing-the-last-wagon", "wagon@g5 infantry@a1", FAR, CONVOY,
     GO "allow umpire remove-block french infantry a1; warn umpire remove-block french wagon g5 / "
        "ends the skirmish"},
    {"/umpire/the-last-charge", "infantry@a1", FAR, BRIDGE,
     GO "refuse umpire count british 1 / counts nothing; refuse umpire count french 5 / 0 to 4;"
        "allow umpire count french 3; warn umpire count french 4 / ends the skirmish;"
        "umpire count french 4; winner french"},
};

#define TABLE_1 "french play observe; british play defend;"
#define SCREEN "french fight screen; until activate;"

/* The French defend the last two. */
static const char *const openings[BV_N_SCENARIOS] = {
    TABLE_1 "roll 1; roll 1;",         TABLE_1 "roll 1; roll 6;",         TABLE_1 "roll 6; roll 3;",
    TABLE_1 "roll 6; roll 1; roll 1;", TABLE_1 "roll 6; roll 6; roll 1;",
};

static BvMatch *campaign_at(BvScenarioId scenario, const char *script)
{
    BvMatch *match = custom("2*french-line", "2*british-line", "");
    skirmish_act(match, openings[scenario]);
    skirmish_act(match, script);
    return match;
}

/* Gives the objectives to these sides in turn, and ends the skirmish. */
static void end_with(BvMatch *match, const char *holders)
{
    const BvSkirmish *skirmish = bv_skirmish(bv_match_position(match));
    for (int i = 0; holders[i] != '\0'; i++)
        play(match, "umpire control %s %s", bv_hex_name(bv_hexes_nth(skirmish->objectives, i)),
             holders[i] == 'f' ? "french" : "british");
    play(match, "umpire cards 0; %s done", skirmish->turn.side == FRENCH ? "french" : "british");
}

static void test_forage_in_campaign(void)
{
    g_autoptr(BvMatch) match = campaign_at(BV_SCENARIO_FORAGE, SCREEN);
    end_with(match, "ffffffbbb");
    assert_both(match, supply, 6, 3);
    assert_both(match, victories, 0, 0);
    assert_spent(match, "", "Defend");
    assert_pool(match, BRITISH, "2*british-line:1");
}

static void test_patrols_in_campaign(void)
{
    g_autoptr(BvMatch) match =
        campaign_at(BV_SCENARIO_PATROLS, SCREEN "umpire count french 1; umpire count british 2");
    end_with(match, "");
    assert_both(match, supply, 3, 6);
    assert_spent(match, "Observe", "");
}

static void test_supply_line_in_campaign(void)
{
    g_autoptr(BvMatch) match = campaign_at(BV_SCENARIO_SUPPLY_LINE, SCREEN);
    end_with(match, "bfb");
    assert_both(match, supply, 0, 6);
    assert_spent(match, "Observe", "");
}

static void test_convoy_in_campaign(void)
{
    g_autoptr(BvMatch) match =
        campaign_at(BV_SCENARIO_CONVOY, SCREEN "umpire supply french 2; umpire count british 2");
    end_with(match, "");
    assert_both(match, supply, 0, 2);
    assert_spent(match, "Observe", "Defend");
}

static void test_bridge_in_campaign(void)
{
    g_autoptr(BvMatch) match =
        campaign_at(BV_SCENARIO_BRIDGE, SCREEN "umpire supply french 8; umpire count british 4");
    assert_both(match, supply, 2, 0);
    assert_spent(match, "Observe", "");
}

/* The supply that these counts leave, where each side had 4. */
static void expect_supply(const BvMatch *match, BvScenarioId scenario, const gint8 *counts)
{
    const int french = counts[FRENCH];
    const int british = counts[BRITISH];
    const int plunder = MIN(3 * british, 4);
    const int supply[BV_N_SCENARIOS][2] = {
        {4 + french, 4 + british},
        {4 + 3 * french, 4 + 3 * british},
        {4 + 6 * (french > british), 4 + 6 * (british > french)},
        {4 - plunder + 3 * french, 4 + plunder},
        {british == 4 ? 0 : 4, 4},
    };
    assert_both(match, supply, supply[scenario][FRENCH], supply[scenario][BRITISH]);
}

static void test_by_computer(void)
{
    for (BvScenarioId scenario = 0; scenario < BV_N_SCENARIOS; scenario++) {
        g_autoptr(BvMatch) match = campaign_at(
            scenario, "umpire supply french 4; umpire supply british 4; french fight computer");
        const BvEntry *last = bv_history_entry(&match->history, match->history.entries->len - 1);
        g_assert_cmpint(last->kind, ==, BV_ENTRY_OUTCOME);
        const BvPosition *fought = last->fight->position;
        const int winner = scenario == BV_SCENARIO_CONVOY ? BV_NONE : bv_skirmish_winner(fought);
        g_assert_cmpint(bv_skirmish_scenario(fought), ==, scenario);
        expect_supply(match, scenario, bv_skirmish(fought)->tally.counts);
        assert_spent(match, winner == FRENCH ? "" : "Observe", winner == BRITISH ? "" : "Defend");
        assert_both(match, victories, 0, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_skirmish_scenes(scenes);
    g_test_add_func("/C4.4/forage", test_forage_in_campaign);
    g_test_add_func("/C4.4/patrols", test_patrols_in_campaign);
    g_test_add_func("/C4.4/supply-line", test_supply_line_in_campaign);
    g_test_add_func("/C4.4/example-convoy", test_convoy_in_campaign);
    g_test_add_func("/C4.4/bridge", test_bridge_in_campaign);
    g_test_add_func("/C4.4/by-computer", test_by_computer);
    return g_test_run();
}
