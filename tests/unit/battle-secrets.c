/* What a side may not learn: the enemy's cards, and which face-down piece is which (C6.8). */
#include "battle-support.h"

/* No line of sight crosses row 5. */
#define WOODS "reveal=when-seen forest=a5,b5,c5,d5,e5,f5,g5,h5,i5,j5,k5,l5,m5"

static const Scene scenes[] = {
    {"/C6.8/seen-at-the-start", "line@g1 line@g5 line@left", "line@g9 leader@g9", WOODS,
     "board g1:4/down g5:4 left:4/down g9:4 g9"},
    {"/C6.8/seen-where-it-stops", "lancers@g2", "line@g9", WOODS,
     FRENCH_GO "french move 1 g5; board g5:4 g9:4"},
    {"/C6.8/unseen-on-the-march", "lancers@g2", "line@g9", WOODS,
     FRENCH_GO "french move 1 g4; board g4:4/down g9:4/down; logged A face-down piece moved;"
               "unlogged lancers"},
    {"/C6.8/a-leader-sees-nothing", "leader@g5 line@g1", "line@g9", WOODS,
     "board g5 g1:4/down g9:4/down"},
    {"/C6.8/guns-see-over-a-friend", "foot-artillery@d5 line@e5", "line@g5",
     "reveal=when-seen hill=d5",
     FRENCH_GO "board d5:3/down e5:4 g5:4; french fire 1 g5; board d5:3 e5:4 g5:4"},
    {"/C6.8/a-face-down-leader-has-a-zone", "lancers@a4", "leader@a6 line@m9",
     "reveal=when-seen hill=a5,b5 rugged=b4,c5",
     FRENCH_GO "refuse french move 1 b6 / B5; french move 1 b5; board b5:4/down a6 m9:4/down"},
    {"/C6.8/a-hex-lies-one-way-up", "line@g1 leader@g3", "line@g9", WOODS,
     FRENCH_GO "umpire strength 2 1; french move 2 g1; board g1:4 g1 g9:4/down"},
    {"/C6.8/rally-turns-it-up", "line@g1:3", "line@g9", WOODS,
     "french play rally; roll ii; french rally 1; board g1:4 g9:4/down"},
    {"/C6.8/regrouping-turns-them-up", "line@g1:2 leader@g1 line@h1:2", "line@g9", WOODS,
     FRENCH_GO "french regroup 1 3; board g1:2 g1 h1:2 g9:4/down"},
    {"/C6.8/a-captor-is-turned-up", "line@c3", "objectives=c3,g6,k8 line@a9", WOODS,
     FRENCH_GO "french done; british play attack-centre; board c3:4 a9:4/down"},
    {"/C6.8/a-fleeing-leader-sees-his-way", "line@g4 old-guard@g7 line@g8", "leader@g5 line@a1",
     "reveal=when-seen forest=a2,b2,b1",
     FRENCH_GO "board g4:4/down g7:4/down g8:4/down g5 a1:4/down; french melee 1 g5; roll aaaa;"
               "board g4:4 g7:4 g8:4/down g5 a1:4/down"},
    {"/C6.8/all-is-shown-at-the-end", "line@g1 line@left", "line@g9", WOODS,
     "french concede; board g1:4 left:4 g9:4"},
    {"/B2.6/not-asked-once-both-first-strikes-are-gone", "line@g4", "line@g5 +first-strike", "",
     "french play first-strike; british play first-strike; draw forward;" FRENCH_GO
     "french melee 1 g5; step strike french"},
};

/* Two battles that differ only in French secrets. */
typedef struct {
    const char *name, *armies[2], *british, *field, *scripts[2];
} Twins;

#define BOTH(script) \
    { \
        script, script \
    }

static const Twins twins[] = {
    {"/twins/the-hand",
     {"line@g4 +elan", "line@g4 +first-strike"},
     "line@g5",
     "",
     BOTH(BRITISH_GO "british melee 2 g4")},
    {"/twins/a-scouts-pair",
     {"line@g4", "line@g4"},
     "line@g9",
     "",
     {"french play scout-left; british play attack-centre; british done; 2*draw forward",
      "french play scout-left; british play attack-centre; british done; draw elan; draw rally"}},
    {"/twins/the-set-up",
     {"line leader lancers", "line leader lancers"},
     "line",
     "kind=meeting sets-up-first=french",
     {"french place 1 g1; french place 2 left", "french place 2 g1; french place 3 left"}},
    {"/twins/an-order-spent-under-elan",
     {"line@a1 lancers@k1", "line@k1 lancers@a1"},
     "line@g9",
     WOODS,
     {"french play elan; roll ic; french move 1 a2",
      "french play elan; roll ic; french move 2 a2"}},
    {"/twins/whether-orders-are-left",
     {"line@a1 line@c1 lancers@k1", "line@a1 line@k1 lancers@c1"},
     "line@g9",
     WOODS,
     BOTH("french play force-march; french move 1 a2")},
    {"/twins/a-mass-move",
     {"line@g1 leader@g1 lancers@h1 light@a1", "line@a1 leader@g1 lancers@g1 light@h1"},
     "line@g9",
     WOODS,
     {FRENCH_GO "french mass-move 1 3; french move 1 g2",
      FRENCH_GO "french mass-move 3 4; french move 3 g2"}},
};

static void test_twins(const void *data)
{
    const Twins *pair = data;
    g_autoptr(BvMatch) a =
        battle(pair->armies[0], pair->british, pair->field, "%s", pair->scripts[0]);
    g_autoptr(BvMatch) b =
        battle(pair->armies[1], pair->british, pair->field, "%s", pair->scripts[1]);
    g_assert_false(bv_fields_equal(bv_battle_fields, battle_in(a), battle_in(b)));
    g_assert_cmpstr(step_of(a), ==, step_of(b));
    for (int viewer = BV_ONLOOKER; viewer <= BRITISH; viewer += BRITISH - BV_ONLOOKER) {
        g_autoptr(BvPosition) first = bv_position_view(bv_match_position(a), viewer);
        g_autoptr(BvPosition) second = bv_position_view(bv_match_position(b), viewer);
        g_autofree char *prompt = bv_position_prompt(bv_match_position(a));
        g_autofree char *other = bv_position_prompt(bv_match_position(b));
        g_assert_cmpmem(first->state, sizeof(BvBattle), second->state, sizeof(BvBattle));
        g_assert_cmpstr(prompt, ==, other);
        g_assert_cmpstr(log_of(a, viewer), ==, log_of(b, viewer));
    }
}

static void test_a_joined_unit_in_a_view(void)
{
    g_autoptr(BvMatch) match =
        battle("line@g1 leader@g3 line@left", "line@g9", WOODS, FRENCH_GO "french move 2 g1");
    g_autoptr(BvPosition) view = bv_position_view(bv_match_position(match), BRITISH);
    g_assert_false(bv_piece_is(&bv_battle(view)->pieces[0], BV_MARK_ORDERED));
    g_assert_true(bv_piece_is(&bv_battle(view)->pieces[1], BV_MARK_ORDERED));
}

static void test_the_curtain(void)
{
    g_autoptr(BvMatch) match = battle("line", "line@g9", WOODS, "step place french");
    g_assert_true(bv_match_ask(match).secret);
    act(match, "french place 1 g1; step deal french");
    g_assert_true(bv_match_ask(match).secret);
    act(match, "deal; step play french");
    g_assert_true(bv_match_ask(match).secret);
    act(match, "french play probe-centre; step orders french");
    g_assert_true(bv_match_ask(match).secret);
    act(match, "umpire relocate 1 g7");
    g_assert_false(bv_match_ask(match).secret);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_scenes(scenes);
    for (gsize i = 0; i < G_N_ELEMENTS(twins); i++)
        g_test_add_data_func(twins[i].name, &twins[i], test_twins);
    g_test_add_func("/views/a-joined-unit", test_a_joined_unit_in_a_view);
    g_test_add_func("/views/the-curtain", test_the_curtain);
    return g_test_run();
}
