/* Fire, melee and the defender's reactions (B6-B8). */
#include "battle-support.h"

#define MELEE FRENCH_GO "french melee 1 g5;"
#define SEES FRENCH_GO "allow french fire 1 g5"
#define BLIND FRENCH_GO "refuse french fire 1 g5 / line of sight"
#define GUNS "foot-artillery@d5"

static const Scene fire[] = {
    {"/B6.1/only-the-symbol-hits", "line@e5", "line@g5", "",
     FRENCH_GO "french fire 1 g5; roll isca; board e5:4 g5:3; step play british"},
    {"/B6.1/each-arms-symbol", "line@e5 line@k5", "lancers@g5 foot-artillery@m5", "",
     FRENCH_GO "french fire 1 g5; roll iica; french fire 2 m5; roll icaa;"
               "board e5:4 k5:4 g5:2 m5:1"},
    {"/B6.1/not-next-to-an-enemy", "line@e5", "line@g5 line@d5", "",
     FRENCH_GO "refuse french fire 1 g5 / B6.1; refuse french fire 1 d5 / B6.1"},
    {"/B6.1/next-to-a-lone-leader", "line@e5", "line@g5 leader@d5", "", SEES},
    {"/B6.1/no-fire-on-a-leader", "line@e5", "leader@g5 line@g9", "",
     FRENCH_GO "refuse french fire 1 g5 / lone leader; refuse french fire 1 g4 / no enemy"},
    {"/B6.1/a-square-fires-one", "old-guard@e5", "line@g5", "",
     "french play fire-and-hold; umpire square 1 yes; french fire 1 g5; dice 1"},
    {"/B6.1/a-square-fires-none-into-cover", "line@e5", "line@g5", "forest=g5",
     FRENCH_GO "umpire square 1 yes; refuse french fire 1 g5 / no dice"},
    {"/B6.1/no-advance", "line@e5", "line@g5:1 line@g9", "",
     FRENCH_GO "french fire 1 g5; roll iiii; step play british"},
    {"/B6.2/a-friend-blocks", GUNS " line@e5", "line@g5", "", BLIND},
    {"/B6.2/a-leader-blocks", GUNS " leader@f5", "line@g5", "", BLIND},
    {"/B6.2/an-enemy-leader-blocks", GUNS, "line@g5 leader@f5", "", BLIND},
    {"/B6.2/a-forest-blocks", GUNS, "line@g5", "forest=e5", BLIND},
    {"/B6.2/a-town-blocks", GUNS, "line@g5", "town=f5", BLIND},
    {"/B6.2/a-rugged-hill-blocks", GUNS, "line@g5", "hill=d5,g5 rugged=e5", BLIND},
    {"/B6.2/water-does-not", GUNS, "line@g5", "river=e5 ford=f5", SEES},
    {"/B6.2/marsh-and-bridge-do-not", GUNS, "line@g5", "marsh=e5 bridge=f5", SEES},
    {"/B6.2/works-do-not", GUNS, "line@g5", "works-west=e5 works-east=f5", SEES},
    {"/B6.2/a-hill-blocks", GUNS, "line@g5", "hill=e5", BLIND},
    {"/B6.2/a-hill-blocks-from-a-hill", GUNS, "line@g5", "hill=d5,e5", BLIND},
    {"/B6.2/a-hill-blocks-onto-a-hill", GUNS, "line@g5", "hill=f5,g5", BLIND},
    {"/B6.2/both-ends-on-hills", GUNS, "line@g5", "hill=d5,e5,g5", SEES},
    {"/B6.2/a-forest-between-hills", GUNS, "line@g5", "hill=d5,g5 forest=e5", BLIND},
    {"/B6.2/one-hex-of-a-side", "line@g3", "line@g5", "forest=f4", SEES},
    {"/B6.2/both-hexes-of-a-side", "line@g3 leader@g4", "line@g5", "forest=f4", BLIND},
    {"/B6.2/along-the-edge", "line@a3 line@m3", "line@a5 line@m5", "forest=a4",
     FRENCH_GO "targets 1; targets 2 m5"},
    {"/B6.2/guns-over-a-friend", GUNS " line@e5", "line@g5", "hill=d5", SEES},
    {"/B6.2/not-over-a-distant-friend", GUNS " line@f5", "line@g5", "hill=d5", BLIND},
    {"/B6.2/not-over-a-friend-as-high", GUNS " line@e5", "line@g5", "hill=d5,e5,g5", BLIND},
    {"/B6.2/not-over-a-friends-wood", GUNS " line@e5", "line@g5", "hill=d5 forest=e5", BLIND},
    {"/B6.2/infantry-not-over-a-friend", "line@e5 line@f5", "line@g5", "hill=e5", BLIND},
    {"/B6.2/a-nearer-zone-blocks", GUNS, "line@g5 line@e6", "",
     FRENCH_GO "refuse french fire 1 g5 / zone of control; targets 1 e6"},
    {"/B6.2/a-zone-as-far-does-not", GUNS, "line@g5 line@f6 line@f4", "", SEES},
    {"/B6.2/a-lone-leader-has-no-zone", GUNS, "line@g5 leader@e6", "", SEES},
    {"/B6.3/example", "line@g3", "line@g5", "",
     BRITISH_GO "british fire 2 g3; roll issf; logged 2 hits and 1 flag"},
    {"/B6.3/not-after-moving", "line@g3", "line@g6", "",
     BRITISH_GO "british move 2 g5; british fire 2 g3; roll ss; board g3:4 g5:4"},
    {"/B6.3/line-only", "line@g3", "grenadiers@g5 portuguese-line@e3", "",
     BRITISH_GO "british fire 2 g3; roll sssss; british fire 3 g3; roll ssss;"
                "board g3:4 g5:4 e3:4"},
    {"/B6.4/at-cavalry", "foot-artillery@e5", "lancers@g5", "",
     FRENCH_GO "french fire 1 g5; roll ssi; board e5:3 g5:1"},
    {"/B6.4/at-a-square", "foot-artillery@e5", "line@g5", "",
     FRENCH_GO "umpire square 2 yes; french fire 1 g5; roll ssi; board e5:3 g5:1/square"},
    {"/B6.4/not-at-a-line", "foot-artillery@e5", "line@g5", "",
     FRENCH_GO "french fire 1 g5; roll ssi; board e5:3 g5:3"},
};

#define CHARGE FRENCH_GO "french melee 1 g5; british stand; roll iaaa; french advance;"

static const Scene melees[] = {
    {"/B7.1/symbols-and-sabres", "light@g4", "line@g5", "",
     MELEE "british stand; roll isca; board g4:4 g5:2"},
    {"/B7.1/only-a-neighbour", "line@g3", "line@g5", "",
     FRENCH_GO "refuse french melee 1 g5 / neighbour"},
    {"/B7.1/the-cap-follows-the-card", "guard-cavalry@g4", "line@g5", "",
     "french play cavalry-charge; umpire square 2 yes; french melee 1 g5; roll a; dice 1"},
    {"/B7.1/terrain-follows-the-cap", "guard-cavalry@g4", "line@g5", "hill=g5",
     MELEE "british square; roll 1; roll a; logged had 0 dice; step play british"},
    {"/B7.1/infantry-against-a-square", "line@g4", "line@g5", "",
     FRENCH_GO "umpire square 2 yes; french melee 1 g5; british stand; roll aaaa; dice 1"},
    {"/B7.1/a-square-attacks", "old-guard@g4", "lancers@g5", "",
     "french play cold-steel; umpire square 1 yes; french melee 1 g5; british stand; roll a;"
     "dice 1"},
    {"/B7.2/battle-back", "line@g4", "line@g5", "",
     MELEE "british stand; roll iaaa; step strike british; roll sia; board g4:2 g5:3;"
           "step play british"},
    {"/B7.2/hits-then-leader-then-flags", "light@g4", "line@g5 leader@g5", "",
     MELEE "british stand; roll ifaa; board g4:4 g5:3 g5; step leader-roll french; roll ss;"
           "step retreat british"},
    {"/B7.2/no-battle-back-after-a-retreat", "light@g4", "line@g5", "",
     MELEE "british stand; roll faaa; british retreat f6; step advance french"},
    {"/B7.2/battle-back-after-a-flag-ignored", "light@g4", "grenadiers@g5", "",
     MELEE "british stand; roll faaa; british ignore 1; dice 5"},
    {"/B7.2/battle-back-with-no-way-out", "light@g4", "line@g5", "river=f6,g6",
     MELEE "british stand; roll faaa; step strike british; dice 3"},
    {"/B7.2/the-defender-never-advances", "line@g4:1 line@g1", "line@g5", "",
     MELEE "british stand; roll a; roll iaaa; step orders french; board fallen g1:4 g5:4"},
    {"/B7.3/example", "line@g4", "line@g5", "",
     MELEE "british stand; roll ffsc; logged 2 hits and 1 flag"},
    {"/B7.3/battling-back", "line@g4", "line@g5", "",
     BRITISH_GO "british melee 2 g4; french stand; roll aaaa; roll faaa; board g4:4 g5:3;"
                "step play french"},
    {"/B7.3/only-against-infantry", "line@g4", "foot-artillery@g5", "",
     MELEE "british stand; roll fccc; board g4:4 g5:3; step retreat british"},
    {"/B7.3/not-with-fire", "line@g3", "line@g5", "",
     FRENCH_GO "french fire 1 g5; roll faaa; board g3:4 g5:4; step retreat british"},
    {"/B7.4/infantry-steps-in", "line@g4 leader@g4", "line@g5:1 line@g6", "",
     CHARGE "board g5:4 g5 fallen g6:4; step play british"},
    {"/B7.4/or-holds", "light-cavalry@g4", "line@g5:1 line@h5", "",
     MELEE "british stand; roll iaaa; french hold; step play british"},
    {"/B7.4/breakthrough", "light-cavalry@g4", "line@g5:1 line@g7:1 line@g8", "",
     CHARGE "reach 1 f4 g4 f5 h5 f6 g6; french move 1 g6; reach 1; french melee 1 g7;"
            "british stand; roll iaaa; french advance; board g7:4 fallen fallen g8:4;"
            "step play british"},
    {"/B7.4/a-zone-ends-the-ride", "light-cavalry@g4", "line@g5:1 line@g6", "",
     CHARGE "refuse french move 1 f5 / B7.4; targets 1 g6"},
    {"/B7.4/a-ford-ends-the-ride", "heavy-cavalry@g4", "line@g5:1 line@g6:1 line@g9", "ford=g5",
     CHARGE "reach 1; french melee 1 g6; british stand; roll iaaa; step play british"},
    {"/B7.4/no-bonus-from-a-forest", "heavy-cavalry@g4", "line@g5:1 line@g6", "forest=g5",
     MELEE "british stand; roll iaa; french advance; step play british"},
    {"/B7.4/no-bonus-from-a-town-beyond", "light-cavalry@g4", "line@g5:1 line@g7", "town=g6",
     CHARGE "french move 1 g6; step play british"},
    {"/B7.4/guns-stay", "foot-artillery@g4", "line@g5:1 line@g9", "",
     MELEE "british stand; roll iaaa; step play british"},
    {"/B7.4/squares-stay", "line@g4", "line@g5:1 line@g9", "",
     FRENCH_GO "umpire square 1 yes; french melee 1 g5; british stand; roll i; step play british"},
    {"/B7.4/not-after-entering-a-wood", "light@g3", "line@g5:1 line@g9", "forest=g4",
     FRENCH_GO "french move 1 g4; french melee 1 g5; british stand; roll iaaa; step play british"},
    {"/B7.4/out-of-a-wood-held-before", "line@g4", "line@g5:1 line@g9", "forest=g4",
     CHARGE "board g5:4 fallen g9:4"},
    {"/B7.5/one-roll", "line@g4 foot-artillery@e5 line@f1", "line@g5", "",
     "french play probe-centre; french combine 1 g5 2; british stand; roll aaaaass; roll aa;"
     "board g4:4 e5:3 f1:4 g5:2; step play british"},
    {"/B7.5/two-batteries-in-their-own-terrain", "line@g3 foot-artillery@d5 horse-artillery@h5",
     "line@g5", "forest=d5",
     FRENCH_GO "french move 1 g4; refuse french combine 1 g5 2 2 / only once;"
               "french combine 1 g5 2 3; british stand; dice 8"},
    {"/B7.5/sabres-follow-the-leading-unit", "militia@g4 foot-artillery@e5", "line@g5", "",
     FRENCH_GO "french combine 1 g5 2; british stand; roll sssssss; board g4:4 e5:3 g5:4"},
    {"/B7.5/each-battery-needs-an-order",
     "line@g4 foot-artillery@d5 foot-artillery@i5 "
     "foot-artillery@g7",
     "line@g5", "",
     "french play probe-centre; refuse french combine 1 g5 2 / B2.5;"
     "refuse french combine 1 g5 3 4 / B2.5; allow french combine 1 g5 4"},
    {"/B7.5/not-a-battery-that-has-fired", "line@g4 foot-artillery@d5", "line@g5", "",
     FRENCH_GO "french fire 2 g5; roll aa; refuse french combine 1 g5 2 / has had its order"},
    {"/B7.5/not-over-friends", "line@g4 foot-artillery@d5 line@e5", "line@g5", "hill=d5",
     FRENCH_GO "allow french fire 2 g5; refuse french combine 1 g5 2 / B7.5"},
    {"/B7.5/not-over-the-attacker", "line@f5 foot-artillery@e5", "line@g5", "hill=e5",
     FRENCH_GO "refuse french combine 1 g5 2 / B7.5"},
    {"/B7.5/who-may-join",
     "line@g4 foot-artillery@a5 line@i5 foot-artillery@g6 "
     "foot-artillery@g3 foot-artillery@e5",
     "line@g5 line@g2", "",
     FRENCH_GO "refuse french combine 1 g5 2 / no shot; refuse french combine 1 g5 3 / Only guns;"
               "refuse french combine 1 g5 5 / no shot; refuse french combine 4 g5 6 / leads"},
    {"/B7.5/the-cards-dice", "light-cavalry@g4 horse-artillery@e5", "line@g5", "",
     "french play elan; roll ca; french combine 1 g5 2; british stand; dice 8"},
    {"/B7.5/against-a-square", "light-cavalry@g4 foot-artillery@e5", "line@g5", "",
     FRENCH_GO "french combine 1 g5 2; british square; roll 1; roll a; dice 4"},
    {"/B7.5/lost-with-the-leading-unit", "light-cavalry@g3 foot-artillery@e5", "line@g5", "",
     FRENCH_GO "french move 1 g4; french combine 1 g5 2; british square; roll 1; roll f;"
               "step play british"},
    {"/B7.5/lancers-roll-only-their-own-again", "lancers@g4:1 foot-artillery@e5", "line@g5", "",
     FRENCH_GO "french combine 1 g5 2; british stand; roll fffa; dice 1"},
};

static const Scene reactions[] = {
    {"/B8/infantry-against-cavalry", "lancers@g4", "line@g5", "",
     MELEE "offers british stand, british square"},
    {"/B8/cavalry-against-infantry", "line@g4", "lancers@g5", "",
     MELEE "offers british stand, british retire"},
    {"/B8/cavalry-against-cavalry", "lancers@g4", "lancers@g5 +first-strike", "",
     MELEE "offers british stand, british first-strike, british counter-charge"},
    {"/B8/guns-against-cavalry", "lancers@g4", "horse-artillery@g5", "",
     MELEE "offers british stand"},
    {"/B8/cavalry-against-guns", "foot-artillery@g4", "lancers@g5", "",
     MELEE "offers british stand"},
    {"/B8.1/example-passes", "light-cavalry@g4", "line@g5:2 leader@g5", "",
     MELEE "british square; roll 3; board g4:4 g5:2/square g5"},
    {"/B8.1/example-fails", "light-cavalry@g4", "line@g5:2 leader@g5", "",
     MELEE "british square; roll 4; board g4:4 g5:2 g5; step strike french; roll aaaa; dice 2"},
    {"/B8.1/the-types-bonus-counts", "light-cavalry@g4", "grenadiers@g5", "ford=g5",
     MELEE "british square; roll 5; board g4:4 g5:4/square"},
    {"/B8.1/no-natural-failure", "light-cavalry@g4", "guard-grenadiers@g5", "",
     MELEE "british square; roll 6; board g4:4 g5:5/square"},
    {"/B8.2/the-square-rolls-first", "light-cavalry@g4", "line@g5", "",
     MELEE "british square; roll 4; hand british 2/2; step strike british; roll c; roll s;"
           "board g4:3 g5:3/square; step play british"},
    {"/B8.2/in-a-forest", "heavy-cavalry@g4", "line@g5", "forest=g5", MELEE "allow british square"},
    {"/B8.2/on-a-bridge", "lancers@g4", "line@g5", "bridge=g5", MELEE "allow british square"},
    {"/B8.2/not-in-marsh", "lancers@g4", "line@g5", "marsh=g5",
     MELEE "refuse british square / B5.3"},
    {"/B8.2/not-behind-works", "lancers@g4", "line@g5", "works-south-east=g5",
     MELEE "refuse british square / B5.3"},
    {"/B8.2/with-works-behind", "lancers@g4", "line@g5", "works-north-east=g5",
     MELEE "allow british square"},
    {"/B8.2/bounce", "guard-cavalry@i5 leader@i5", "line@g5", "",
     FRENCH_GO "french move 1 h5; french melee 1 g5; british square; roll 1; roll f;"
               "board i5:4 i5 g5:4/square; step play british"},
    {"/B8.2/bounce-without-a-move", "guard-cavalry@g4", "line@g5", "",
     MELEE "british square; roll 1; roll f; offers french retreat g3, french retreat h3"},
    {"/B8.2/bounce-onto-a-friend", "lancers@j5 line@i5", "line@g5", "rugged=i4,i6",
     FRENCH_GO "french move 1 h5; french melee 1 g5; british square; roll 1; roll f;"
               "step retreat french"},
    {"/B8.2/the-route-keeps-clear-of-friends", "lancers@g2 line@g3", "line@g5", "",
     FRENCH_GO "french move 1 g4; french melee 1 g5; british square; roll 1; roll f;"
               "board h3:4 g3:4 g5:4/square"},
    {"/B8.2/a-standing-square", "lancers@g4", "line@g5", "",
     FRENCH_GO "umpire square 2 yes; french melee 1 g5; step strike british; dice 1"},
    {"/B8.2/example-of-militia", "light-cavalry@g4", "portuguese-militia@g5", "",
     MELEE "british square; roll 1; roll a; roll f; board g4:4 g5:1/square"},
    {"/B8.2/held-by-cavalry", "line@g4", "lancers@g5", "",
     FRENCH_GO "umpire square 1 yes; refuse french move 1 g3 / B8.2;"
               "refuse french leave-square 1 / cavalry is adjacent"},
    {"/B8.2/leaving", "line@g4 line@g1", "line@g5 lancers@g6", "",
     "french play scout-centre; refuse french leave-square 1 / not in square; umpire square 1 yes;"
     "french leave-square 1; french move 1 f4; french melee 1 g5; british stand; roll aaaa;"
     "roll aaaa; step play british"},
    {"/B8.3/retire", "line@g4", "lancers@g5", "",
     MELEE "british retire; roll csfi; offers british retreat f7, british retreat g7, "
           "british retreat h7; refuse british retreat g6 / B8.3; british retreat g7;"
           "french advance; board g5:4 g7:2"},
    {"/B8.3/its-leader-is-risked", "line@g4", "lancers@g5 leader@g5", "",
     MELEE "british retire; roll caaa; roll sa; british retreat g7; board g4:4 g7:2 g7"},
    {"/B8.3/not-through-friends", "line@g4", "lancers@g5 line@f6", "rugged=g6",
     MELEE "refuse british retire / B8.3"},
    {"/B8.3/not-through-zones", "line@g4 line@g8 line@f8", "lancers@g5", "",
     MELEE "refuse british retire / B8.3"},
    {"/B8.3/not-off-the-board", "line@g7", "lancers@g8", "",
     FRENCH_GO "french melee 1 g8; refuse british retire / B8.3"},
    {"/B8.4/both-at-full-strength", "light-cavalry@g4", "heavy-cavalry@g5 line@g9", "",
     MELEE "british counter-charge; roll 4; roll cccs; board g4:4 g5:3 g9:4; roll ccaa;"
           "board g4:2 fallen g9:4; step advance french"},
    {"/B8.4/both-fall-back", "light-cavalry@g4", "light-cavalry@g5", "",
     MELEE "british counter-charge; roll 3; roll faaa; roll faa; british retreat g6;"
           "french retreat g3; step play british"},
    {"/B8.4/no-battle-back", "light-cavalry@g4", "light-cavalry@g5", "",
     MELEE "british counter-charge; roll 1; roll aaaa; roll aaa; step play british"},
    {"/B8.4/a-failed-check", "light-cavalry@g4", "light-cavalry@g5", "",
     MELEE "british counter-charge; roll 4; roll ccaa; dice 1"},
};

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_scenes(fire);
    add_scenes(melees);
    add_scenes(reactions);
    return g_test_run();
}
