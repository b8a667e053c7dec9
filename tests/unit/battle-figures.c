/* The figures edition (F1-F6). */
#include "battle-support.h"

#define FIGURES "rules=figures "
#define NUMBER "rules=figures task-check=number"
#define FIRE FRENCH_GO "french fire 1 g5;"
#define MELEE FRENCH_GO "french melee 1 g5;"
#define STAND MELEE "british stand;"

static const Scene scenes[] = {
    {"/F1/strengths", "old-guard@a1 cuirassiers@b1 horse-artillery@c1 leader@d1", "rifles@g9",
     FIGURES, "board a1:6 b1:3 c1:2 d1 g9:6"},
    {"/F1/no-regroup", "line@g3:2 leader@g3 line@h3:2", "line@g9", FIGURES,
     FRENCH_GO "refuse french regroup 1 3 / F1; allow french swap 1 3"},
    {"/F1/no-standing-sabre", "line@g3", "line@g5", FIGURES,
     BRITISH_GO "british fire 2 g3; roll issc; board g3:5 g5:6"},
    {"/F1/no-gunners-sabres", "foot-artillery@e5", "lancers@g5", FIGURES,
     FIRE "roll ssssc; board e5:2 g5:2"},
    {"/F1/no-flag-hit", "line@g4", "line@g5", FIGURES,
     STAND "roll faaaaaa; board g4:6 g5:6; step retreat british"},
    {"/F1/no-lances", "lancers@g4", "line@g5", FIGURES, STAND "roll faaaa; step retreat british"},
    {"/F1/no-armour", "cuirassiers@g3", "line@g5", FIGURES,
     BRITISH_GO "british fire 2 g3; roll caaa; board g3:2 g5:6"},
    {"/F1/no-elite-dice", "old-guard@g4 old-guard@e5", "line@g5", FIGURES,
     FRENCH_GO "french fire 2 g5; roll aaa; french melee 1 g5; british stand; dice 7"},
    {"/F2/at-a-neighbour", "line@g4", "line@g5 line@i4", FIGURES,
     FRENCH_GO "refuse french fire 1 i4 / F2; french fire 1 g5; roll isa; board g4:6 g5:5 i4:6;"
               "step play british"},
    {"/F2/few-figures", "line@g3:2", "line@g5", FIGURES, FIRE "dice 2"},
    {"/F2/moved", "line@g2", "line@g5", FIGURES,
     FRENCH_GO "french move 1 g3; french fire 1 g5; dice 1"},
    {"/F2/no-dice-no-shot", "line@g2:2", "line@g5", FIGURES,
     FRENCH_GO "french move 1 g3; step play british"},
    {"/F2/horse-guns-moved", "horse-artillery@b5", "line@g5", FIGURES,
     FRENCH_GO "french move 1 c5; french fire 1 g5; dice 1"},
    {"/F2/foot-guns-moved", "foot-artillery@e5", "line@g5", FIGURES,
     FRENCH_GO "french move 1 f5; step play british"},
    {"/F2/rifles", "line@g3 line@j5", "rifles@g5", FIGURES,
     BRITISH_GO "targets 3 g3; british fire 3 g3; roll issa; board g3:3 j5:6 g5:6"},
    {"/F2/volley", "line@g3", "line@g5:2 portuguese-line@e3 line@j3", FIGURES,
     BRITISH_GO "british fire 2 g3; roll aaa; british fire 3 g3; roll aaa; british move 4 i3;"
                "british fire 4 g3; dice 1"},
    {"/F2/forest", "line@e5", "line@g5", FIGURES "forest=g5", FIRE "dice 2"},
    {"/F2/uphill", "foot-artillery@e5", "line@g5", FIGURES "hill=g5", FIRE "dice 3"},
    {"/F2/hill-to-hill", "line@e5", "line@g5", FIGURES "hill=e5,g5", FIRE "dice 3"},
    {"/F2/town", "line@e5", "line@g5", FIGURES "town=g5", FIRE "dice 1"},
    {"/F2/town-adjacent", "line@f5", "line@g5", FIGURES "town=g5", FIRE "dice 2"},
    {"/F2/works", "foot-artillery@e5", "line@g5", FIGURES "works-west=g5 hill=g5", FIRE "dice 2"},
    {"/F2/the-firers-ground", "foot-artillery@e5", "line@g5", FIGURES "town=e5", FIRE "dice 4"},
    {"/F2/at-a-square", "line@e5", "line@g5", FIGURES,
     FRENCH_GO "umpire square 2 yes; french fire 1 g5; dice 4"},
    {"/F2/from-a-square", "line@e5", "line@g5", FIGURES,
     FRENCH_GO "umpire square 1 yes; french fire 1 g5; dice 1"},
    {"/F2/example", "foot-artillery@d5", "lancers@g5", FIGURES, FIRE "dice 4"},
    {"/F2/infantry-at-cavalry", "line@e5", "lancers@g5", FIGURES, FIRE "dice 3"},
    {"/F3/example", "line@g4", "line@g5", FIGURES,
     STAND "roll sssssai; roll sssss; board g4:6 g5:5"},
    {"/F3/example-of-a-square", "line@g4", "line@g5", FIGURES,
     FRENCH_GO "umpire square 2 yes; french melee 1 g5; british stand; roll aaaaaaa; dice 2"},
    {"/F3/a-square-of-one-figure", "line@g4", "line@g5:1", FIGURES,
     FRENCH_GO "umpire square 2 yes; french melee 1 g5; british stand; roll aaaaaaa; dice 1"},
    {"/F3/only-the-french-attack-in-column", "line@g4", "line@g5", FIGURES,
     BRITISH_GO "british melee 2 g4; french stand; roll aaaaaa; dice 6"},
    {"/F3/infantry-must-begin-adjacent", "line@g3 line@h5", "line@g5 line@h7", FIGURES,
     FRENCH_GO "french move 1 g4; refuse french melee 1 g5 / F3; french hold; french move 2 g6;"
               "refuse french melee 2 h7 / F3; allow french melee 2 g5"},
    {"/F3/guns-never-attack", "foot-artillery@g4", "line@g5", FIGURES,
     FRENCH_GO "refuse french melee 1 g5 / F3"},
    {"/F3/guns-battle-back", "line@g4", "foot-artillery@g5", FIGURES,
     STAND "roll ccccccc; roll sssi; board g4:5 g5:2"},
    {"/F3/one-gun-battles-back", "line@g4", "foot-artillery@g5", FIGURES,
     STAND "roll acccccc; dice 2"},
    {"/F3/cavalry-first", "lancers@g4", "line@g5 lancers@h5 line@f4", FIGURES,
     FRENCH_GO "umpire square 2 yes; targets 1 h5; refuse french melee 1 g5 / F3"},
    {"/F3/then-a-square", "lancers@g4", "line@g5 line@h5", FIGURES,
     FRENCH_GO "targets 1 g5 h5; umpire square 2 yes; targets 1 g5"},
    {"/F3/no-duty-without-dice", "lancers@g4", "line@g5 lancers@h5", FIGURES "town=h5",
     FRENCH_GO "targets 1 g5"},
    {"/F3/cavalry-against-foot", "light-cavalry@g4", "line@g5", FIGURES,
     STAND "roll ssiaa; board g4:3 g5:3"},
    {"/F3/cavalry-against-guns", "heavy-cavalry@g4", "foot-artillery@g5", FIGURES "hill=g5",
     STAND "dice 4"},
    {"/F3/cavalry-against-cavalry", "cuirassiers@g4", "lancers@g5", FIGURES,
     STAND "roll saa; roll sa; board g4:2 g5:2"},
    {"/F3/cavalry-battles-back", "line@g4", "lancers@g5", FIGURES, STAND "roll aaaaaaa; dice 5"},
    {"/F3/light-sabres-on-a-square", "lancers@g4", "line@g5", FIGURES,
     FRENCH_GO "umpire square 2 yes; french melee 1 g5; roll s; roll s; board g4:3 g5:6/square"},
    {"/F3/heavy-sabres-on-a-square", "cuirassiers@g4", "line@g5", FIGURES,
     FRENCH_GO "umpire square 2 yes; french melee 1 g5; roll c; roll s; board g4:2 g5:5/square"},
    {"/F3/a-battery-joins-with-its-fire", "line@g4 foot-artillery@h5", "line@g5", FIGURES,
     FRENCH_GO "french combine 1 g5 2; british stand; logged had 13 dice; roll aaaaaaaaaaaa;"
               "roll i; board g4:6 h5:2 g5:5"},
    {"/F3/no-battery-under-cold-steel", "line@g4 foot-artillery@h5", "line@g5", FIGURES,
     "french play cold-steel; refuse french combine 1 g5 2 / B7.5"},
    {"/F4/symbols/square", "lancers@g4", "line@g5:2 leader@g5", FIGURES,
     MELEE "british square; roll iiic; board g4:3 g5:2/square g5"},
    {"/F4/symbols/no-square", "lancers@g4", "line@g5:4", FIGURES,
     MELEE "british square; roll iafs; board g4:3 g5:4; dice 5"},
    {"/F4/symbols/counter-charge-on-a-sabre", "lancers@g4", "lancers@g5", FIGURES,
     MELEE "british counter-charge; roll ifs; roll ssa; dice 3"},
    {"/F4/symbols/counter-charge-on-cavalry", "lancers@g4", "lancers@g5", FIGURES,
     MELEE "british counter-charge; roll aac; roll ssa; dice 3"},
    {"/F4/symbols/no-counter-charge", "lancers@g4", "lancers@g5", FIGURES,
     MELEE "british counter-charge; roll ifa; roll ssa; dice 1"},
    {"/F5/unharmed", "line@g4", "lancers@g5", FIGURES,
     MELEE "british retire; roll aai; offers british retreat f6, british retreat g6, "
           "british retreat f7, british retreat g7, british retreat h7; british retreat g6;"
           "french advance; board g5:6 g6:3"},
    {"/F5/one-hex-is-enough", "line@g7", "lancers@g8", FIGURES,
     FRENCH_GO "french melee 1 g8; allow british retire"},
    {"/F5/a-failed-check", "line@g4", "lancers@g5", FIGURES,
     MELEE "british retire; roll cfs; roll caaaaaa; dice 4"},
    {"/F6/bayonet-charge", "line@g3 line@f2", "line@g5", FIGURES,
     "french play bayonet-charge; french move 2 f4; step orders french; french move 1 g4;"
     "refuse french fire 1 g5 / no fire; french melee 1 g5; british stand; dice 7"},
    {"/F6/force-march", "light@g2 line@h5", "line@g5", FIGURES,
     "french play force-march; french move 1 g4; refuse french melee 1 g5 / F3; french fire 1 g5;"
     "roll a; french move 2 g6; allow french melee 2 g5"},
    {"/F6/rally", "line@g1:4 lancers@a1:1 foot-artillery@k1:1", "line@g9", FIGURES,
     "french play rally; roll isffff; french rally 3; board g1:5 a1:1 k1:2 g9:6"},
};

static void test_guns(void)
{
    static const struct {
        const char *kind;
        int guns;
        int dice[5];
    } batteries[] = {{"foot", 2, {6, 4, 3, 2, 2}},
                     {"foot", 1, {3, 2, 2, 1, 1}},
                     {"horse", 2, {6, 4, 2, 2, 2}},
                     {"horse", 1, {3, 2, 1, 1, 1}}};
    for (gsize i = 0; i < G_N_ELEMENTS(batteries); i++) {
        for (int range = 1; range <= 5; range++) {
            g_autofree char *army = g_strdup_printf("%s-artillery@%c5:%d", batteries[i].kind,
                                                    'g' - range, batteries[i].guns);
            bv_match_free(
                battle(army, "line@g5", FIGURES, FIRE "dice %d", batteries[i].dice[range - 1]));
        }
    }
}

static void test_number_checks(void)
{
    static const struct {
        const char *french, *british, *reaction;
        int most;
    } checks[] = {
        {"lancers@g4", "line@g5", "square", 5},
        {"lancers@g4", "line@g5 leader@g5", "square", 5},
        {"lancers@g4", "line@g5:3", "square", 2},
        {"lancers@g4", "line@g5:3 leader@g5", "square", 3},
        {"lancers@g4", "line@g5:1", "square", 0},
        {"lancers@g4", "lancers@g5:2", "counter-charge", 3},
        {"line@g4", "lancers@g5:1", "retire", 3},
        {"line@g4", "lancers@g5:1 leader@g5", "retire", 4},
        {"line@g4", "lancers@g5", "retire", 5},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(checks); i++)
        for (int die = MAX(checks[i].most, 1); die <= checks[i].most + 1; die++)
            bv_match_free(battle(checks[i].french, checks[i].british, NUMBER,
                                 MELEE "british %s; roll %d; %s failed", checks[i].reaction, die,
                                 die > checks[i].most ? "logged" : "unlogged"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_scenes(scenes);
    g_test_add_func("/F2/guns", test_guns);
    g_test_add_func("/F4/number", test_number_checks);
    return g_test_run();
}
