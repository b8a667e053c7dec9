/* Flags, retreats and leaders in danger (B9, B10). */
#include "battle-support.h"

/* Five dice at g5, from too far to have a zone of control behind it. */
#define FIRER "light@g3"
#define FIRE FRENCH_GO "french fire 1 g5;"
#define MELEE FRENCH_GO "french melee 1 g5;"
#define ONE_FLAG FIRE "roll faaaa;"
#define TWO_FLAGS FIRE "roll ffaaa;"

static const Scene flags[] = {
    {"/B9.1/a-leader", FIRER, "line@g5 leader@g5", "",
     TWO_FLAGS "offers british ignore 1, british ignore 0; british ignore 1; british retreat g6;"
               "board g3:4 g6:4 g6"},
    {"/B9.1/it-need-not", FIRER, "line@g5 leader@g5", "",
     ONE_FLAG "british ignore 0; step retreat british"},
    {"/B9.1/one-friend-is-no-support", FIRER, "line@g5 line@h5 leader@h5", "",
     ONE_FLAG "step retreat british"},
    {"/B9.1/a-lone-leader-supports", FIRER, "line@g5 line@h5 leader@f5", "",
     ONE_FLAG "british ignore 1; board g3:4 g5:4 h5:4 f5"},
    {"/B9.1/example-of-four-friends", FIRER, "line@g5 line@f5 line@h5 line@f6 line@g6", "",
     TWO_FLAGS "offers british ignore 1, british ignore 0"},
    {"/B9.1/a-square-has-no-support", FIRER, "line@g5 line@f5 line@h5", "",
     FRENCH_GO "umpire square 2 yes; french fire 1 g5; roll faaaa;"
               "board g3:4 g5:3/square f5:4 h5:4"},
    {"/B9.1/a-square-has-its-leader", FIRER, "grenadiers@g5 leader@g5", "",
     FRENCH_GO "umpire square 2 yes; french fire 1 g5; roll ffaaa; board g3:4 g5:4/square g5"},
    {"/B9.1/works", FIRER, "foot-artillery@g5", "works-south-east=g5",
     FIRE "roll ffcc; offers british ignore 1, british ignore 0"},
    {"/B9.1/works-from-behind", FIRER, "line@g5", "works-north-east=g5",
     ONE_FLAG "step retreat british"},
    {"/B9.1/works-do-not-steady-cavalry", FIRER, "lancers@g5", "works-south-east=g5",
     FIRE "roll faaa; step retreat british"},
    {"/B9.1/they-add-up", "light@g4 foot-artillery@g7",
     "guard-grenadiers@g5 leader@g5 line@f5 line@h5", "works-south-east=g5",
     FRENCH_GO "french combine 1 g5 2; british stand; roll ffffff; refuse british ignore 6 / B9.1;"
               "refuse british ignore -1 / B9.1; british ignore 5"},
    {"/B9.2/toward-the-baseline", FIRER, "line@g5", "",
     TWO_FLAGS "offers british retreat f7, british retreat g7, british retreat h7;"
               "refuse british retreat g6 / B9; refuse british retreat off / B9"},
    {"/B9.2/terrain-does-not-stop-it", FIRER, "line@g5", "forest=f6 town=g6",
     TWO_FLAGS "british retreat h7; board g3:4 h7:4"},
    {"/B9.2/one-way-out", FIRER, "line@g5", "river=f6", ONE_FLAG "board g3:4 g6:4"},
    {"/B9.2/no-way-out", FIRER, "line@g5", "river=f6 rugged=g6", TWO_FLAGS "board g3:4 g5:2"},
    {"/B9.2/enemies-block", FIRER " line@f6 leader@g6", "line@g5", "",
     ONE_FLAG "board g3:4 f6:4 g6 g5:3"},
    {"/B9.2/marsh-blocks-guns", FIRER, "foot-artillery@g5", "marsh=f6,g6",
     FIRE "roll fcccc; board g3:4 g5:2"},
    {"/B9.2/the-baseline", "light@f6", "line@g8", "",
     FRENCH_GO "french fire 1 g8; roll fffaa; warn british retreat g9 / costs it 2;"
               "british retreat h9; board f6:4 h9:2"},
    {"/B9.2/destroyed", FIRER, "spanish-line@g5 line@g9", "river=f6,g6",
     TWO_FLAGS "board g3:4 fallen g9:4"},
    {"/B9.3/through-a-friend", FIRER, "line@g5 line@g6", "",
     ONE_FLAG "offers british retreat f6, british retreat g7, british retreat h7;"
              "warn british retreat g7 / costs it 1; british retreat h7; board g3:4 h7:3 g6:4"},
    {"/B9.3/through-a-zone", FIRER " line@h5", "line@g5", "river=f6",
     ONE_FLAG "refuse british retreat g6 / B9; british retreat g7; board g3:4 h5:4 g7:3"},
    {"/B9.3/one-block-for-both", FIRER " line@h5", "line@g5 line@g6", "river=f6,h7",
     ONE_FLAG "board g3:4 h5:4 g7:3 g6:4"},
    {"/B9.3/a-block-for-each-step", FIRER, "line@g5 line@g6 line@g7", "river=f6,h7,f8",
     ONE_FLAG "board g3:4 g8:2 g6:4 g7:4"},
    {"/B9.3/it-counts-as-a-step", FIRER, "line@g5 line@g6", "river=f6,h7",
     TWO_FLAGS "board g3:4 g7:3 g6:4"},
    {"/B9.3/alone-and-blocked", FIRER " line@h5", "line@g5", "river=f6,g7,h7",
     ONE_FLAG "board g3:4 h5:4 g6:3"},
    {"/B9.3/never-stranded-on-a-friend", FIRER, "line@g5 line@g6", "river=f6,g7,h7",
     ONE_FLAG "board g3:4 g5:3 g6:4"},
    {"/B9.3/only-ends-that-it-survives", FIRER, "line@g5:1 line@g6", "",
     ONE_FLAG "board g3:4 f6:1 g6:4"},
    {"/B9.4/a-lone-leader-halts-it", FIRER, "portuguese-militia@g5 leader@g6", "river=f6",
     TWO_FLAGS "board g3:4 g6:4 g6"},
    {"/B9.4/he-is-not-risked-for-its-losses", FIRER, "line@g5 leader@g6", "river=f6",
     FIRE "roll ifaaa; board g3:4 g6:3 g6; step play british"},
    {"/B9.4/a-led-unit-goes-past", FIRER, "line@g5 leader@g5 leader@g6", "river=f6,h7",
     ONE_FLAG "british ignore 0; board g3:4 g7:4 g7 g6"},
};

#define ALONE "leader@g5 line@a7"

static const Scene leaders[] = {
    {"/B10/two-sabres", FIRER, "line@g5 leader@g5", "",
     FIRE "roll iaaaa; roll ss; board g3:4 g5:3 fallen; hand british 3/2"},
    {"/B10/one-sabre", FIRER, "line@g5 leader@g5", "",
     FIRE "roll iiaaa; roll sf; board g3:4 g5:2 g5; step play british"},
    {"/B10/no-loss-no-risk", FIRER, "line@g5 leader@g5", "", FIRE "roll ssaaa; step play british"},
    {"/B10/the-attackers-leader", "line@g4 leader@g4", "line@g5", "",
     MELEE "british stand; roll aaaa; roll iaaa; step leader-roll british; roll ss;"
           "board g4:3 fallen g5:4"},
    {"/B10/losses-in-a-retreat", FIRER, "line@g5 leader@g5", "river=f6,g6",
     TWO_FLAGS "british ignore 1; roll ss; board g3:4 g5:3 fallen"},
    {"/B10/once-for-a-blow", FIRER, "line@g5 leader@g5", "river=f6,g6",
     FIRE "roll iffaa; roll aa; british ignore 1; board g3:4 g5:2 g5; step play british"},
    {"/B10/again-if-the-retreat-destroys-it", FIRER, "line@g5:2 leader@g5 line@a7", "river=f6,g6",
     FIRE "roll iffaa; roll aa; british ignore 1; roll a; board g3:4 fallen fallen a7:4"},
    {"/B10/unit-destroyed/sabre", FIRER, "line@g5:1 " ALONE, "",
     FIRE "roll iaaaa; roll s; board g3:4 fallen fallen a7:4"},
    {"/B10/unit-destroyed/he-rides", "line@g4", "line@g5:1 " ALONE, "",
     MELEE "british stand; roll iaaa; roll f; refuse british retreat g5 / B10;"
           "refuse british retreat g9 / B10; refuse british retreat h5 / B10;"
           "allow british retreat f6; allow british retreat h7; british retreat e8;"
           "french advance; board g5:4 fallen e8 a7:4"},
    {"/B10/alone/any-sabre", "militia@g4", ALONE, "",
     MELEE "step strike french; roll aaas; board g4:4 fallen a7:4; step advance french"},
    {"/B10/alone/he-rides", "old-guard@g4", ALONE " line@g6 leader@f6", "",
     MELEE "roll iicaff; refuse british retreat f6 / another leader; british retreat g6;"
           "board g4:4 g6 a7:4 g6:4 f6; step advance french"},
    {"/B10/zones-do-not-touch-him", "line@g4 line@h6", ALONE, "",
     MELEE "roll aaaa; allow british retreat g6; allow british retreat h8"},
    {"/B10/through-the-enemy", "line@g4 heavy-cavalry@g6", ALONE, "river=f6 town=g6",
     MELEE "roll aaaa; refuse british retreat g6 / B10; warn british retreat g7 / 5 dice;"
           "british retreat g7; roll iifca; board g4:4 g6:4 g7 a7:4"},
    {"/B10/cut-down-on-the-way", "line@g4 militia@g6:2 line@g7:3", ALONE, "river=f6,h7",
     MELEE "roll aaaa; british retreat g8; roll aa; roll asa; board g4:4 g6:2 g7:3 fallen a7:4"},
    {"/B10/the-safer-way", "line@g4 line@g6:1 line@f6", ALONE, "",
     MELEE "roll aaaa; british retreat g7; dice 1"},
    {"/B10/nowhere-to-end", "line@g4", ALONE, "river=f6,g6",
     MELEE "roll aaaa; board g4:4 fallen a7:4"},
    {"/B10/over-the-baseline", "line@g6", "leader@g7 line@a7", "",
     FRENCH_GO "french melee 1 g7; roll aaaa; british retreat off; board g6:4 off a7:4;"
               "hand british 3/2"},
    {"/B10/too-far-from-the-baseline", "line@g5", "leader@g6 line@a7", "",
     FRENCH_GO "french melee 1 g6; roll aaaa; refuse british retreat off / B10"},
};

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_scenes(flags);
    add_scenes(leaders);
    return g_test_run();
}
