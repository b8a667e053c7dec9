/* Special orders, leaders on the move, zones of control and terrain (B3-B5). */
#include "battle-support.h"

#define FAR_LINE "line@g9"
/* Row 5 is a lane from b5 to f5. */
#define LANE "rugged=a4,b4,c4,d4,e4,a6,b6,c6,d6,e6,a5"

static const Scene special_orders[] = {
    {"/B3/needs-a-section-card", "line@g3 leader@g3 line@h3", FAR_LINE, "",
     "french play force-march; refuse french swap 1 3 / B3; refuse french mass-move 1 3 / B3"},
    {"/B3/the-first-unit-pays", "line@e3 leader@e3 line@d3 line@c3", FAR_LINE, "",
     "french play scout-centre; refuse french swap 3 1 / B2.5; allow french swap 1 3;"
     "french mass-move 1 3 4; french move 4 c4; french move 3 d4; french move 1 e4;"
     "step play british"},
    {"/B3.1/mass-move", "line@g3 leader@g3 lancers@h3 line@f3 line@g1", "line@g5", "",
     "french play probe-centre; french mass-move 1 3 4; refuse french move 5 g2 / B3.1;"
     "french move 1 g4; refuse french move 1 f4 / B3.1; refuse french melee 1 g5 / cannot be done;"
     "french move 3 k3; french hold; refuse french fire 4 g5 / has had its order;"
     "french move 5 g2; board g4:4 g4 k3:4 f3:4 g2:4 g5:4; step play british"},
    {"/B3.1/who-may-join", "line@g3 leader@g3 line@h3 line@i3 line@f3 line@k3 leader@g2", FAR_LINE,
     "",
     FRENCH_GO "allow french mass-move 1 4 3; refuse french mass-move 1 4 / chain;"
               "refuse french mass-move 1 3 6 / chain; refuse french mass-move 1 3 3 / chain;"
               "refuse french mass-move 1 3 4 5 / B3.1; refuse french mass-move 3 4 / leader;"
               "refuse french mass-move 1 7 / B3.1; refuse french mass-move 2 3 / B3.1;"
               "umpire square 3 yes; refuse french mass-move 1 3 / B3.1;"
               "french move 5 f4; refuse french mass-move 1 5 / B3.1"},
    {"/B3.2/swap", "line@g3 leader@g3 foot-artillery@h3 leader@h3 line@a1", "line@g5", "",
     "french play probe-centre; french swap 1 3; board h3:4 h3 g3:3 g3 a1:4 g5:4;"
     "step play british"},
    {"/B3.2/costs-one-order", "line@g3 line@h3 line@g1 line@f1", FAR_LINE, "",
     "french play probe-centre; french swap 1 2; french move 3 g2; step play british"},
    {"/B3.2/who-may-swap", "line@g3 line@g4 line@i3 line@f3 foot-artillery@g2", "line@g5",
     "marsh=g3",
     FRENCH_GO "refuse french swap 1 2 / zone of control; refuse french swap 2 1 / zone of control;"
               "refuse french swap 1 3 / adjacent; refuse french swap 1 1 / B3.2;"
               "refuse french swap 1 5 / B5.3; refuse french swap 5 1 / B5.3;"
               "french move 4 f2; refuse french swap 1 4 / B3.2"},
    {"/B3.3/regroup", "line@g3:1 leader@g3 line@h3:1 line@f3:2 line@g2:1 line@g1", FAR_LINE, "",
     "french play probe-centre; french regroup 1 3; roll 4; refuse french regroup 1 3 / B3.3;"
     "french regroup 1 4; roll 5; french regroup 1 5; roll 6;"
     "board g3:4 g3 h3:1 merged merged g1:4 g9:4; refuse french move 3 h4 / has had its order;"
     "refuse french move 1 g4 / has had its order; french move 6 g2; step play british"},
    {"/B3.3/who-may-regroup", "line@g3:2 leader@g3 light@h3:1 line@f3:3 line@g1:1 line@f2:1",
     FAR_LINE, "",
     FRENCH_GO "refuse french regroup 1 3 / own type; refuse french regroup 1 4 / full strength;"
               "refuse french regroup 1 5 / adjacent; refuse french regroup 6 5 / leader;"
               "allow french regroup 1 6"},
    {"/B3.3/the-called-units-leader-stays", "line@g3:2 leader@g3 line@h3:2 leader@h3", FAR_LINE, "",
     FRENCH_GO "french regroup 1 3; roll 6; board g3:4 g3 merged h3 g9:4"},
    {"/B3.4/entering", "line@left lancers@centre leader@right line@c1", "line@g2", "rugged=b1",
     FRENCH_GO "reach 1 a1 d1 e1; reach 2 e1 f1 i1; refuse french move 2 g1 / zone of control;"
               "refuse french move 1 f1 / own section; refuse french fire 1 g2 / B3.4;"
               "french move 1 e1; refuse french move 1 e2 / has had its order; french move 2 f1;"
               "refuse french melee 2 g2 / has had its order; french move 3 m1;"
               "board e1:4 f1:4 m1 c1:4 g2:4"},
    {"/B3.4/from-the-north", "line@g1", "line@left", "", BRITISH_GO "reach 2 i9 j9 k9 l9 m9"},
    {"/B3.4/its-own-sections-order", "line@left line@centre line@centre", FAR_LINE, "",
     "french play scout-centre; refuse french move 1 e1 / B2.5; french move 2 e1;"
     "step play british"},
    {"/B3.4/not-by-a-mass-move", "line@g1 leader@g1 line@centre", FAR_LINE, "",
     FRENCH_GO "refuse french mass-move 1 3 / B3.1; refuse french swap 1 3 / B3.2"},
};

static const Scene moves[] = {
    {"/B4/a-leader-moves-three", "line@g1 leader@b5", FAR_LINE, LANE, FRENCH_GO "reach 2 c5 d5 e5"},
    {"/B4/a-leader-never-fights", "line@g1 leader@g4", "line@g5", "",
     FRENCH_GO "refuse french melee 2 g5 / never fights; refuse french fire 2 g5 / never fights"},
    {"/B4/leaders-do-not-stack", "line@g1 leader@b5 leader@c5 line@d5 leader@d5", FAR_LINE, LANE,
     FRENCH_GO "reach 2 e5; refuse french move 2 c5 / Two leaders; reach 4 e5"},
    {"/B4/a-joined-unit-stays", "line@g4 leader@g2", "line@g5:1 line@g9", "",
     FRENCH_GO "french move 2 g4; refuse french move 1 g3 / joined; french melee 1 g5;"
               "british stand; roll iaaa; step play british"},
    {"/B4/a-unit-takes-a-leader-on", "lancers@b5 leader@c5 line@g1", FAR_LINE, LANE,
     FRENCH_GO "reach 1 c5; french move 1 c5; refuse french move 2 d5 / has had its order"},
    {"/B4/a-led-unit-rides-past", "lancers@b5 leader@b5 leader@c5", FAR_LINE, LANE,
     FRENCH_GO "reach 1 d5 e5"},
    {"/B4/horse-guns-of-one-block", "horse-artillery@d5:1", "line@g5", "",
     FRENCH_GO "allow french fire 1 g5; french move 1 e5; step play british"},
    {"/B4/horse-guns-of-one-block/melee", "horse-artillery@e5:1", "line@g5", "",
     FRENCH_GO "french move 1 f5; step play british"},
    {"/B5.1/a-zone-stops", "lancers@b5 leader@b5", "line@c6",
     "rugged=a4,b4,c4,d4,e4,a6,b6,d6,e6,a5", FRENCH_GO "reach 1 c5; reach 2 c5"},
    {"/B5.1/a-lone-leader-has-none", "lancers@b5", "leader@c6 line@g9",
     "rugged=a4,b4,c4,d4,e4,a6,b6,d6,e6,a5", FRENCH_GO "reach 1 c5 d5 e5"},
    {"/B5.1/it-may-be-left", "lancers@b5", "line@a5", "rugged=a4,b4,c4,d4,e4,a6,b6,c6,d6,e6",
     FRENCH_GO "reach 1 c5 d5 e5"},
    {"/B5.1/from-zone-to-zone", "light@g4", "line@g5", "",
     FRENCH_GO "allow french move 1 h5; refuse french move 1 g6 / B5"},
    {"/B5.2/through-friends", "lancers@b5 line@c5 line@d5 leader@d5", FAR_LINE, LANE,
     FRENCH_GO "reach 1 e5; refuse french move 1 c5 / Two units"},
    {"/B5.2/not-a-friend-in-a-zone", "lancers@b5 line@c5", "line@c6",
     "rugged=a4,b4,c4,d4,e4,a6,b6,d6,e6,a5", FRENCH_GO "reach 1"},
    {"/B5.2/not-from-a-zone", "lancers@b5 line@c5", "line@a5",
     "rugged=a4,b4,c4,d4,e4,a6,b6,c6,d6,e6", FRENCH_GO "reach 1"},
    {"/B5.2/not-a-friend-in-a-wood", "lancers@b5 line@c5", FAR_LINE, LANE " forest=c5",
     FRENCH_GO "reach 1"},
    {"/B5.2/not-an-enemy-leader", "lancers@b5 line@g1", "leader@d5 line@g9", LANE,
     FRENCH_GO "reach 1 c5; refuse french move 1 d5 / enemy holds"},
    {"/B5.3/works-stop-across-their-front", "lancers@b5", FAR_LINE, LANE " works-west=c5",
     FRENCH_GO "reach 1 c5"},
    {"/B5.3/works-are-open-behind", "lancers@b5", FAR_LINE, LANE " works-east=c5",
     FRENCH_GO "reach 1 c5 d5 e5"},
    {"/B5.3/no-guns-in-marsh", "horse-artillery@b5 line@g1", FAR_LINE, LANE " marsh=c5",
     FRENCH_GO "reach 1; refuse french move 1 c5 / artillery cannot"},
    {"/B5.3/nobody-in-a-river", "line@g3 leader@g3", FAR_LINE, "river=g4 rugged=f4",
     FRENCH_GO "refuse french move 1 g4 / B5.3; refuse french move 1 f4 / B5.3;"
               "refuse french move 2 g4 / B5.3; refuse french move 2 f4 / B5.3"},
};

typedef struct {
    const char *terrain;
    gboolean stops, line_battles, light_battles;
} Ground;

static const Ground grounds[] = {
    {"forest", TRUE, FALSE, TRUE}, {"town", TRUE, FALSE, FALSE},     {"hill", FALSE, TRUE, TRUE},
    {"ford", TRUE, TRUE, TRUE},    {"bridge", FALSE, TRUE, TRUE},    {"road", FALSE, TRUE, TRUE},
    {"marsh", TRUE, TRUE, TRUE},   {"works-west", TRUE, TRUE, TRUE},
};

static void check_battle_on_entering(const char *army, const char *field, gboolean battles)
{
    bv_match_free(battle(army, "line@d5", field, FRENCH_GO "french move 1 c5; step %s",
                         battles ? "order french" : "play british"));
}

static void test_entering(const void *data)
{
    const Ground *ground = data;
    g_autofree char *field = g_strdup_printf(LANE " %s=c5", ground->terrain);
    const char *reach = ground->stops ? "c5" : "c5 d5 e5";
    bv_match_free(battle("lancers@b5 leader@b5", FAR_LINE, field,
                         FRENCH_GO "reach 1 %s; reach 2 %s", reach, reach));
    check_battle_on_entering("line@b5", field, ground->line_battles);
    check_battle_on_entering("light-cavalry@b5", field, ground->line_battles);
    check_battle_on_entering("light@b5", field, ground->light_battles);
    check_battle_on_entering("young-guard@b5", field, ground->light_battles);
}

static void test_merged_blocks_are_no_loss(void)
{
    g_autoptr(BvMatch) match = battle("line@g3 leader@g3 line@h3", FAR_LINE, "",
                                      FRENCH_GO "umpire strength 1 1; umpire strength 3 2;"
                                                "french regroup 1 3; roll 5");
    BvOutcome outcome;
    bv_battle_outcome(bv_match_position(match), &outcome);
    g_assert_cmpint(outcome.fates[0].lost + outcome.fates[2].lost, ==, 5);
    g_assert_cmpint(outcome.fates[0].left, ==, 3);
    g_assert_cmpint(outcome.fates[2].left, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_scenes(special_orders);
    add_scenes(moves);
    g_test_add_func("/B3.3/merged-blocks-are-no-loss", test_merged_blocks_are_no_loss);
    for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++) {
        g_autofree char *path = g_strconcat("/B5.3/entering/", grounds[i].terrain, NULL);
        g_test_add_data_func(path, &grounds[i], test_entering);
    }
    return g_test_run();
}
