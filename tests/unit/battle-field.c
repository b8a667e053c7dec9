/* Drawn armies, the field, the set-up, winning, and the umpire (C5.1, C5.6, C6, C7). */
#include "battle-support.h"
#include "games/battle/text.h"

#define OPEN "objectives= "
#define MEET "kind=meeting"
#define HELD "objectives=c7,g6,k8 line@f9"
#define PASS_AGAIN \
    "french play forward; french done; draw attack-centre; british play attack-centre;"
#define BRITISH_WAIT "british play attack-centre; british done;"

static const Scene musters[] = {
    {"/C5.1/example", "pool:20*line", "pool:20*line", "",
     "step picks-roll french; roll 3 4; 10*pick french-line; step picks-roll british; roll 1 1;"
     "5*pick british-line; step set-up-roll; logged French took the field. Units: 10;"
     "logged British took the field. Units: 5"},
    {"/C5.1/the-attacker-first", "pool:20*line", "pool:20*line", "attacker=british",
     "step picks-roll british; roll 6 6; 12*pick british-line; roll 6 5; 10*pick french-line;"
     "live 22"},
    {"/C5.1/a-meeting", "pool:20*line", "pool:20*line", MEET,
     "roll 1 2; 6*pick french-line; roll 2 2; 6*pick british-line; live 20"},
    {"/C5.1/a-small-pool", "pool:line:4 pool:lancers", "line", "",
     "roll 6 6; pick french-line:4; refuse pick french-line:4 / C5.1; pick french-lancers;"
     "board unplaced:4 unplaced:4 unplaced:4 unplaced:4 unplaced:4 unplaced:4"},
    {"/C5.1/only-leaders", "line", "pool:7*leader pool:2*line", "",
     "roll 1 1; 6*pick british-leader; step picks-draw british; pick british-line;"
     "logged British took the field. Units: 3"},
    {"/C6.1/leaders-aside", "12*line 2*leader", "11*line leader", "", "live 23"},
};

static const Scene fields[] = {
    {"/C6.3/a-tie-is-rolled-again", "line", OPEN "line", "",
     "roll 3 3; step baseline-roll; roll 3 4; step baseline british"},
    {"/C6.3/cavalry", "lancers", OPEN "light", "",
     "roll 3 4; step baseline-roll; roll 3 3; step baseline french"},
    {"/C6.3/two-light-match-a-squadron", "lancers", OPEN "light rifles", "",
     "roll 3 3; step baseline-roll"},
    {"/C6.3/half-is-enough", "line horse-artillery leader", OPEN "rifles", "",
     "roll 3 3; step baseline british"},
    {"/C6.4/standard", "line", OPEN "line", "forest=c7 marsh=g8 hill=b8",
     "roll 6 1; french baseline south; step objective british;"
     "refuse british objective g5 / rows 2 to 4; refuse british objective g9 / rows 2 to 4;"
     "refuse british objective a7 / edge; refuse british objective l8 / edge;"
     "refuse british objective e7 / wholly inside; refuse british objective g8 / marsh;"
     "refuse british objective d7 / must go on; british objective c7;"
     "refuse british objective b8 / wholly inside; refuse british objective g7 / one row;"
     "british objective g6; british objective k8; step set-up-roll"},
    {"/C6.4/from-the-south", "line", OPEN "line", "",
     "roll 6 1; french baseline north; refuse british objective g7 / C6.4;"
     "allow british objective g3"},
    {"/C6.4/no-dead-end", "line", OPEN "line", "marsh=b6,c6,d6,b8,c8,d8",
     "roll 6 1; french baseline south; refuse british objective g7 / later objective"},
    {"/C6.4/meeting", OPEN "line", OPEN "line", MEET,
     "roll 6 1; french baseline south; roll 2 2; roll 6 1; british objective c7; roll 1 6;"
     "french objective c3; roll 6 1; british objective g7; roll 6 1; british objective k7;"
     "french objective g3; french objective k3; step set-up-roll"},
    {"/C6.6/standard", "line foot-artillery 2*leader", "line", "sets-up-first=french marsh=a1",
     "refuse french place 1 g3 / first 2 rows; refuse french place 1 left / C6.6;"
     "refuse french place 5 g1 / no unit 5; french place 3 g2; french place 1 g2;"
     "refuse french place 1 g1 / already placed; refuse french place 2 g2 / Two units;"
     "refuse french place 2 a1 / B5.3; refuse french place 4 g2 / Two leaders; french place 2 b1;"
     "french place 4 a1; refuse british place 5 g4 / first 5 rows; british place 5 g5"},
    {"/C6.6/meeting", "2*line", "line", MEET " sets-up-first=french",
     "refuse french place 1 g2 / first 1 row; refuse french place 1 off / C6.6;"
     "french place 1 g1; french place 2 right; refuse british place 3 g8 / C6.6;"
     "british place 3 left; board g1:4 right:4 left:4"},
    {"/C6.6/no-room", "2*line leader", "line@g9",
     "river=a2,b2,c2,d2,e2,f2,g2,h2,i2,j2,k2,l2 rugged=b1,c1,d1,e1,f1,g1,h1,i1,j1,k1,l1,m1",
     "french place 1 a1; refuse french place 3 left / C6.6; french place 2 left; french place 3 "
     "a1"},
    {"/C6.7/rounds", "lancers 3*line", "4*line", "",
     "roll 3 4; step place british; british place 5 a9; roll 3 4; french place 1 c1; roll 3 3;"
     "step call french; french call french; french place 2 d1; roll 2 5; british call french;"
     "french place 3 e1; french place 4 f1; british place 6 c9; british place 7 d9;"
     "british place 8 e9; step deal french"},
    {"/C6.7/as-many-as-the-dice-differ", "4*line", "4*line", "",
     "roll 6 4; french call british; british place 5 a9; british place 6 c9; step set-up-roll"},
    {"/C6.7/the-defender-on-a-first-tie", "2*line", "2*line", "attacker=british",
     "roll 1 1; step place french"},
    {"/C6.7/side-b-in-a-meeting", "2*line", "2*line", MEET, "roll 1 1; step place british"},
    {"/C6.8/turned-up-at-the-start", "2*line", "line@g9", "rugged=f2,g2",
     "french place 1 g1; board g1:4/down unplaced:4 g9:4/down; unlogged line; french place 2 a1;"
     "board g1:4 a1:4 g9:4"},
    {"/C6.9/the-attacker", "line@g1", "line@g9", "attacker=british", "step play british"},
    {"/C6.9/a-meeting", OPEN "line", OPEN "line", MEET,
     "roll 1 6; british baseline south; until deal; deal; step play french"},
    {"/C6.9/a-meeting-the-other-way", OPEN "line", OPEN "line", MEET,
     "roll 6 1; french baseline north; until deal; deal; step play british"},
};

static const Scene victories[] = {
    {"/C7.1/at-the-end-of-the-owners-turn", "line@g5", HELD, "",
     FRENCH_GO "french move 1 g6; unlogged captured;" BRITISH_WAIT
               "logged captured the objective in g6; step rout-roll british; roll 1 1;"
               "draw forward;" PASS_AGAIN "british done; step draw french"},
    {"/C7.1/taken-back", "line@g5", HELD " line@g8", "",
     FRENCH_GO "french move 1 g6; french hold; british play attack-centre; british fire 3 g6;"
               "roll faaa; french retreat g5; british done; unlogged captured; step draw french"},
    {"/C7.1/a-leader-captures-nothing", "leader@g5 line@a1", HELD, "",
     FRENCH_GO "french move 1 g6; french done;" BRITISH_PASS "unlogged captured"},
    {"/C7.1/not-on-the-last-turn", "line@g5", HELD, "length=1",
     FRENCH_GO "french done;" BRITISH_PASS FRENCH_GO "french move 1 g6; winner british"},
    {"/C7.2/the-third-always", "line@c7 line@g6 line@k8", HELD, "",
     FRENCH_GO "french done;" BRITISH_WAIT "roll 1 1; roll 1 1; winner french;"
               "logged lost their last objective"},
    {"/C7.2/no-units-left", "line@g4", "line@g5:1 leader@g9", "",
     FRENCH_GO "french melee 1 g5; british stand; roll iaaa; winner french"},
    {"/C7.2/a-reserve-is-left", "line@g4", "line@g5:1 line@left", "",
     FRENCH_GO "french melee 1 g5; british stand; roll iaaa; step advance french"},
    {"/C7.2/both-at-once", "light-cavalry@g4:1", "lancers@g5:1", "",
     FRENCH_GO "french melee 1 g5; british counter-charge; roll 1; roll c; roll s; winner none"},
    {"/C7.2/giving-up", "line@g5", HELD, "",
     FRENCH_GO "french done; warn british concede / C7.2; british concede; winner french"},
    {"/C7.3/one-capture-draws", "line@g6", HELD, "length=1",
     FRENCH_GO "french done;" BRITISH_WAIT "roll 1 1; draw forward;" FRENCH_GO
               "french done; winner none"},
    {"/C7.3/meeting-nothing", "line@g5", HELD, MEET " length=1",
     FRENCH_GO "french done;" BRITISH_PASS FRENCH_GO "french done; winner none"},
    {"/C7.3/meeting-one-side", "line@g5", HELD " line@m1", MEET " length=1",
     FRENCH_GO "french done; roll 1 1;" BRITISH_PASS FRENCH_GO "french done; winner british"},
    {"/C7.3/meeting-both-sides", "line@g6 line@c7", HELD " line@m1", MEET " length=1",
     FRENCH_GO "french done; roll 1 1;" BRITISH_WAIT "roll 1 1; roll 1 1; draw forward;" FRENCH_GO
               "french done; winner none"},
};

static const Scene corrections[] = {
    {"/umpire/strength", "line@g4 leader@g4 line@a1", "line@g9", "",
     "refuse umpire strength 1 5 / 0 to 4; refuse umpire strength 1 -1 / 0 to 4;"
     "refuse umpire strength 5 1 / no unit 5; umpire strength 1 2; board g4:2 g4 a1:4 g9:4;"
     "umpire strength 1 0; board fallen g4 a1:4 g9:4; refuse umpire relocate 1 g4 / strength first;"
     "umpire strength 1 3; board centre:3 g4 a1:4 g9:4; logged The umpire set the strength"},
    {"/umpire/the-last-unit", "line@g4", "line@g9", "",
     "warn umpire strength 2 0 / C7.2; umpire strength 2 0; winner french"},
    {"/umpire/relocate", "line@g4 leader@g4 line@a1", "line@g9", "river=c3",
     "refuse umpire relocate 1 c3 / B5.3; refuse umpire relocate 1 g9 / enemy;"
     "refuse umpire relocate 1 a1 / Two units; refuse umpire relocate 1 fallen / Name a hex;"
     "umpire relocate 1 k7; board k7:4 k7 a1:4 g9:4; umpire square 1 yes; umpire relocate 2 a1;"
     "umpire relocate 1 right; board right:4 a1 a1:4 g9:4"},
    {"/umpire/square", "line@g4 lancers@a1 line@left", "line@g9", "",
     "refuse umpire square 2 yes / B8.2; refuse umpire square 3 yes / B8.2; umpire square 1 yes;"
     "board g4:4/square a1:4 left:4 g9:4; umpire square 1 no; board g4:4 a1:4 left:4 g9:4"},
    {"/umpire/cards", "line@g4", "line@g9", "",
     FRENCH_GO "refuse umpire cards -1 / 0 to; umpire cards 0; french done;" BRITISH_WAIT
               "winner british"},
    {"/umpire/only-between-orders", "line@g3", "line@g5", "",
     FRENCH_GO "french move 1 g4; refuse umpire relocate 1 a1 / is awaited; french melee 1 g5;"
               "refuse umpire strength 2 0 / is awaited"},
};

static void check_artillery(int leaders, int cavalry, int foot, int horse)
{
    g_autoptr(BvMatch) match =
        battle("pool:4*leader pool:9*line pool:4*lancers", "line", "",
               "roll 1 1; %d*pick french-leader; %d*pick french-lancers; %d*pick french-line",
               leaders, cavalry, 7 - leaders - cavalry);
    int batteries[2] = {0};
    for (int i = 0; i < battle_in(match)->n_pieces; i++) {
        const BvTroop *troop =
            bv_piece_troop(bv_match_position(match), &battle_in(match)->pieces[i]);
        batteries[bv_troop_is(troop, BV_CLASS_HORSE)] += troop->arm == BV_ARM_ARTILLERY;
    }
    g_assert_cmpint(batteries[FALSE], ==, foot);
    g_assert_cmpint(batteries[TRUE], ==, horse);
}

static void test_artillery(void)
{
    check_artillery(0, 2, 0, 0);
    check_artillery(1, 3, 1, 1);
    check_artillery(2, 0, 2, 0);
    check_artillery(3, 4, 2, 1);
}

static void check_rout(const char *field, int first, int second)
{
    for (int roll = first - 1; roll <= first; roll++)
        bv_match_free(battle("line@g6", HELD, field,
                             FRENCH_GO "french done;" BRITISH_WAIT "roll 6 %d; %s", roll - 6,
                             roll == first ? "winner french" : "step draw french"));
    for (int roll = second - 1; roll <= second; roll++)
        bv_match_free(battle("line@g6 line@c7", HELD, field,
                             FRENCH_GO "french done;" BRITISH_WAIT "roll 1 1; roll 6 %d; %s",
                             roll - 6, roll == second ? "winner french" : "step draw french"));
}

static void test_rout_rolls(void)
{
    check_rout("", 10, 8);
    check_rout(MEET, 11, 9);
}

static void test_losses_follow_the_umpire(void)
{
    g_autoptr(BvMatch) match =
        battle("line@g4", "line@g9", "", "umpire strength 1 1; umpire strength 1 3");
    g_assert_cmpint(bv_battle_losses(bv_match_position(match), FRENCH, BV_ARM_INFANTRY), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_scenes(musters);
    add_scenes(fields);
    add_scenes(victories);
    add_scenes(corrections);
    g_test_add_func("/C5.6/artillery", test_artillery);
    g_test_add_func("/C7.2/rout-rolls", test_rout_rolls);
    g_test_add_func("/umpire/losses", test_losses_follow_the_umpire);
    return g_test_run();
}
