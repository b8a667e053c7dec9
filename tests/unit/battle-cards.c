/* The hand, the live pile, and each of the 28 kinds of card (B2). */
#include "battle-support.h"

#define FAR_LINE "line@g9"
#define FIVE(troop) troop "@c1 " troop "@e1 " troop "@g1 " troop "@i1 " troop "@k1"
#define FOUR_MOVES \
    "french move 1 c2; french move 2 e2; french move 3 g2; step orders french; french move 4 i2;" \
    "step play british"

static const Scene turns[] = {
    {"/B2.1/a-card-for-each-leader", "line@g2 leader@g2 leader@left", FAR_LINE, "",
     "hand french 4/4; hand british 2/2; live 20; step play french"},
    {"/B2.1/over-the-limit", "line@g2 leader@g2 leader@left", FAR_LINE, "",
     "umpire strength 2 0; umpire strength 3 0; hand french 4/2;"
     "french play probe-centre; french done; british play attack-centre; british done;"
     "step play french; hand french 3/2; live 20"},
    {"/B2.2/one-card-a-turn", "line@g2 leader@g2", FAR_LINE, "",
     FRENCH_GO "french done; step play british; live 20; british play attack-centre; british done;"
               "step draw french; live 19; draw elan; step play french; hand french 3/3;"
               "refuse french play rally / not in the hand; allow french play elan"},
    {"/B2.2/the-last-card", "line@g2", FAR_LINE, "length=1",
     FRENCH_GO "french done;" BRITISH_PASS "live 0;" FRENCH_GO "french done; winner british"},
    {"/B2.2/a-dry-deck", "line@g2", FAR_LINE, "deck=probe-centre:1,attack-centre:2,forward:3",
     FRENCH_GO "french done;" BRITISH_PASS FRENCH_GO "french done; draw forward;" BRITISH_GO
               "unlogged shuffled; british done; logged shuffled back;"
               "offers draw attack-centre, draw forward"},
    {"/B2.3/one-piece-at-a-time", "line@g3 line@c3", "line@g5", "",
     FRENCH_GO "french move 1 g4; refuse french move 2 c4 / B2.3; refuse french move 1 f4 / B2.3;"
               "french hold; refuse french melee 1 g5 / has had its order; french move 2 c4"},
    {"/B2.3/no-move-after-battle", "line@g3 line@c3", "line@g5", "",
     FRENCH_GO "french fire 1 g5; roll aaaa; refuse french move 1 g2 / has had its order"},
    {"/B2.3/only-its-own-pieces", "line@g3", "line@g5", "",
     FRENCH_GO "refuse french move 2 g6 / belongs to British; refuse french move 3 g6 / no unit 3"},
    {"/B2.4/a-leader-rides-free", "line@g3 leader@g3 line@f1", FAR_LINE, "",
     "french play probe-centre; french move 1 g4; refuse french move 2 g5 / has had its order;"
     "french move 3 f2; board g4:4 g4 f2:4 g9:4"},
    {"/B2.4/a-leader-sent-off", "line@g3 leader@g3 line@f1", FAR_LINE, "",
     "french play probe-centre; french move 2 g5; french move 1 g2; step play british;"
     "board g2:4 g5 f1:4 g9:4"},
    {"/B1.2/a-line-hex-is-in-both", "line@e3 line@d3 line@f3 line@i3", FAR_LINE, "",
     "french play scout-left; allow french move 1 e4; allow french move 2 d4;"
     "refuse french move 3 f4 / B2.5; refuse french move 4 i4 / B2.5"},
    {"/B1.2/the-line-leaves-the-left-its-order", "line@e3 line@d3 line@f3", FAR_LINE, "",
     "french play recon-in-force; french move 1 e4; french move 2 c4; step play british"},
    {"/B1.2/the-line-leaves-the-centre-its-order", "line@e3 line@d3 line@f3", FAR_LINE, "",
     "french play recon-in-force; french move 1 e4; french move 3 f4; step play british"},
    {"/B1.2/both-lines-share-the-centre", "line@e3 line@i3 line@a3 line@m3 line@g3", FAR_LINE, "",
     "french play recon-in-force; french move 1 e4; french move 2 i4; allow french move 4 l4;"
     "allow french move 5 g4; french move 3 a4; step play british"},
    {"/B2.5/scout", "line@g2", FAR_LINE, "",
     "french play scout-centre; french done; british play attack-centre; british done; draw elan;"
     "draw rally; live 19; offers french keep elan, french keep rally;"
     "refuse french keep probe-centre / B2.5; french keep rally; hand french 2/2;"
     "refuse french play elan / not in the hand; logged discarded “Élan”; unlogged Rally;"
     "french play probe-centre; french done; draw forward; british play forward; british done;"
     "draw forward; step play french"},
    {"/B2.5/scout-waits-for-a-draw", "line@g2 leader@g2", FAR_LINE, "",
     "french play scout-centre; umpire strength 2 0; french done; british play attack-centre;"
     "british done; french play probe-centre; french done; draw forward; british play forward;"
     "british done; draw elan; draw rally; step keep french"},
};

static const Scene tactics[] = {
    {"/B2.6/bayonet-charge", "line@g3 old-guard@e4 light-cavalry@k3", "line@g6 line@e5", "",
     "french play bayonet-charge; refuse french move 3 k4 / B2.6; refuse french move 1 h6 / B4;"
     "french move 1 g5; french melee 1 g6; british stand; roll aaaa; roll aaaa;"
     "french melee 2 e5; british stand; roll aaaaaaa; dice 4"},
    {"/B2.6/bayonet-charge/no-fire", "line@g3", "line@g5", "",
     "french play bayonet-charge; refuse french fire 1 g5 / no fire"},
    {"/B2.6/bayonet-charge/terrain-still-counts", "line@g3", "line@g6", "forest=g5",
     "french play bayonet-charge; french move 1 g5; step play british"},
    {"/B2.6/bayonet-charge/four", FIVE("line"), FAR_LINE, "",
     "french play bayonet-charge;" FOUR_MOVES},
    {"/B2.6/bombard", "foot-artillery@e5 foot-artillery@k4 line@g1", "line@g5 line@k5", "",
     "french play bombard; refuse french move 3 g2 / B2.6; french fire 1 g5; roll aaaaa;"
     "french melee 2 k5; british stand; dice 6"},
    {"/B2.6/bombard/or-move", "foot-artillery@a5 horse-artillery@g2", "line@g5", "",
     "french play bombard; refuse french move 1 e5 / moves 3; french move 1 d5;"
     "french move 2 g3; step play british"},
    {"/B2.6/bombard/no-longer-range", "horse-artillery@b5", "line@g5", "",
     "french play bombard; refuse french fire 1 g5 / reaches only 4"},
    {"/B2.6/bombard/four", FIVE("foot-artillery"), FAR_LINE, "", "french play bombard;" FOUR_MOVES},
    {"/B2.6/cavalry-charge",
     "heavy-cavalry@c5 guard-cavalry@k4 horse-artillery@a7 foot-artillery@g1",
     "line@g5 line@k5 line@c7", "",
     "french play cavalry-charge; refuse french move 4 g2 / B2.6; french move 1 f5;"
     "french melee 1 g5; british stand; roll aaaaaa; roll aaaa;"
     "french melee 2 k5; british stand; roll aaaaaaa; roll aaaa; french fire 3 c7; dice 2"},
    {"/B2.6/cavalry-charge/light-moves-three", "light-cavalry@a5", FAR_LINE, "",
     "french play cavalry-charge; allow french move 1 d5; refuse french move 1 e5 / moves 3"},
    {"/B2.6/cavalry-charge/bonus-melee", "light-cavalry@g4", "line@g5:1 line@g6", "",
     "french play cavalry-charge; french melee 1 g5; british stand; roll iaaaa; french advance;"
     "french melee 1 g6; british stand; dice 5"},
    {"/B2.6/cavalry-charge/example-of-a-town", "heavy-cavalry@g4", "line@g5", "town=g5",
     "french play cavalry-charge; french melee 1 g5; refuse british square / B5.3; british stand;"
     "dice 2"},
    {"/B2.6/cavalry-charge/out-of-a-town", "heavy-cavalry@g4", "line@g5", "town=g4",
     "french play cavalry-charge; french melee 1 g5; british stand; dice 2"},
    {"/B2.6/cavalry-charge/four", FIVE("lancers"), FAR_LINE, "",
     "french play cavalry-charge;" FOUR_MOVES},
    {"/B2.6/counter-attack/swaps-the-flanks", "line@b1", "line@b7 line@l7 +counter-attack", "",
     "french play probe-left; french done; british play counter-attack; logged “Probe, right”;"
     "allow british move 2 b6; refuse british move 3 l6 / B2.5"},
    {"/B2.6/counter-attack/own-command", "line@g1 hand=5",
     "line@f7 line@g7 line@h7 +counter-attack", "",
     "french play assault-centre; french done; british play counter-attack; british move 2 f6;"
     "british move 3 g6; step draw french"},
    {"/B2.6/counter-attack/own-dice", "line@g1 hand=5", "line@g7 hand=3 +counter-attack", "",
     "french play elan; roll sssss; british play counter-attack; dice 3"},
    {"/B2.6/counter-attack/nothing-to-copy", "line@a1 line@k1", FAR_LINE, "",
     "french play counter-attack; allow french move 2 k2; french move 1 a2; step play british"},
    {"/B2.6/counter-attack/never-a-first-strike", "line@g1", "line@a7 line@g7 +counter-attack", "",
     "french play first-strike; british play counter-attack; british move 2 a6; step draw french"},
    {"/B2.6/counter-attack/passes-over-a-reaction", "line@g4 +counter-attack",
     "line@g5 +first-strike", "",
     FRENCH_GO "french melee 1 g5; british first-strike; draw elan; roll aaaa; roll aaaa;"
               "british play attack-centre; british done; draw rally; french play counter-attack;"
               "logged counts as “Attack, centre”"},
    {"/B2.6/counter-attack/of-a-counter-attack", "line@b1 +counter-attack",
     "line@b7 +counter-attack", "",
     "french play probe-left; french done; british play counter-attack; british done; draw elan;"
     "french play counter-attack; logged counts as “Probe, left”"},
    {"/B2.6/counter-attack/of-a-card-unused", "line@g3", "foot-artillery@g5 +counter-attack", "",
     "french play bombard; french done; british play counter-attack; british fire 2 g3; dice 5"},
    {"/B2.6/elan", "line@g3 line@a1 lancers@k1 leader@c1 foot-artillery@m1 hand=3", "line@g5", "",
     "french play elan; roll iasf; french fire 1 g5; roll aaaaa; allow french move 2 a2;"
     "allow french move 3 k2; french move 4 c2; refuse french move 2 a2 / B2.6;"
     "refuse french move 3 k2 / B2.6; french move 5 l2; step play british; unlogged shuffled"},
    {"/B2.6/elan/bonus-melee", "light-cavalry@g4", "line@g5:1 line@g6", "",
     "french play elan; roll cs; french melee 1 g5; british stand; roll iaaaa; french advance;"
     "french melee 1 g6; british stand; dice 5"},
    {"/B2.6/fire-and-hold", "line@g3 foot-artillery@j5 line@a4 lancers@c1", "line@g5 line@a5", "",
     "french play fire-and-hold; refuse french move 1 g4 / no move; refuse french melee 3 a5 / "
     "B2.6;"
     "refuse french move 4 c2 / B2.6; french fire 1 g5; roll aaaaa; french fire 2 g5; dice 3"},
    {"/B2.6/fire-and-hold/four", "line@g3 line@e5 line@i5 line@g7 line@f3", "line@g5", "",
     "french play fire-and-hold; french fire 1 g5; roll aaaaa; french fire 2 g5; roll aaaaa;"
     "french fire 3 g5; roll aaaaa; allow french fire 5 g5; french fire 4 g5; roll aaaaa;"
     "step play british"},
    {"/B2.6/first-strike", "line@g4", "line@g5 +first-strike", "",
     FRENCH_GO "french melee 1 g5; british first-strike; step replace british; draw elan; live 20;"
               "hand british 2/2; roll isaa; roll ia; board g4:2 g5:3; step play british"},
    {"/B2.6/first-strike/drives-the-attacker-off", "line@g4", "line@g5 +first-strike", "",
     FRENCH_GO "french melee 1 g5; british first-strike; draw elan; roll faaa; french retreat g3;"
               "board g3:4 g5:4; step play british"},
    {"/B2.6/first-strike/the-attacker-may-advance", "line@g4", "line@g5 +first-strike", "",
     FRENCH_GO "french melee 1 g5; british first-strike; draw elan; roll aaaa; roll ffaa;"
               "british retreat g6; french advance; board g5:4 g6:3"},
    {"/B2.6/first-strike/needs-the-card", "line@g4", "line@g5", "",
     FRENCH_GO "french melee 1 g5; offers british stand; refuse british first-strike / B2.6"},
    {"/B2.6/first-strike/not-against-fire", "line@g3", "line@g5 +first-strike", "",
     FRENCH_GO "french fire 1 g5; step strike french"},
    {"/B2.6/first-strike/as-the-turns-card", "line@g3 +first-strike", "line@g5", "",
     "warn french play first-strike / orders nothing; french play first-strike; step play british"},
    {"/B2.6/force-march/one-section", "line@e1 line@a1 line@g1 line@h1 line@f1 lancers@g3",
     FAR_LINE, "",
     "french play force-march; refuse french move 6 g4 / B2.6; french move 1 e3;"
     "allow french move 2 a3; french move 3 f2; refuse french move 2 a3 / one section;"
     "french move 4 h3; french move 5 f3; step play british"},
    {"/B2.6/force-march/line", "line@g2 line@h3", "line@g5", "",
     "french play force-march; french move 1 f4; step orders french; french move 2 g4;"
     "french melee 2 g5; british stand; dice 4"},
    {"/B2.6/force-march/picked-troops", "light@f2 grenadiers@g2 old-guard@h3 line@h8 leader@h8",
     "line@g5", "",
     "french play force-march; french move 1 f4; targets 1 g5; french hold; french move 2 g4;"
     "targets 2 g5; french hold; french move 3 h5; targets 3 g5; french hold; french move 4 g6;"
     "step order french"},
    {"/B2.6/cold-steel", "line@g4 foot-artillery@a4 line@k3 lancers@c1", "line@g5 line@a5 line@k5",
     "",
     "french play cold-steel; refuse french move 1 g3 / no move; refuse french fire 3 k5 / B2.6;"
     "refuse french move 4 c2 / B2.6; french melee 1 g5; british stand; roll aaaaa; roll aaaa;"
     "french melee 2 a5; british stand; dice 5"},
    {"/B2.6/cold-steel/bonus-melee", "light-cavalry@g4", "line@g5:1 line@g6", "",
     "french play cold-steel; french melee 1 g5; british stand; roll iaaaa; french advance;"
     "french melee 1 g6; british stand; dice 4"},
    {"/B2.6/cold-steel/fixed-when-played", "line@g4 line@h7", "line@g5", "river=f6,g7",
     "french play cold-steel; french melee 1 g5; british stand; roll ffaaa; french hold;"
     "board g4:4 h7:4 g6:2; step play british"},
    {"/B2.6/grande-manoeuvre", "foot-artillery@a5 line@g1 leader@k1", "line@g5", "",
     "french play grande-manoeuvre; refuse french move 1 f5 / moves 4; french move 1 e5;"
     "french move 2 g2; french move 3 k5; step play british"},
    {"/B2.6/grande-manoeuvre/only-the-first-may-battle", "line@g3 line@f3", "line@g5", "",
     "french play grande-manoeuvre; french move 1 g4; french hold; refuse french fire 2 g5 / B2.6;"
     "french move 2 f4; step play british"},
    {"/B2.6/grande-manoeuvre/or-one-unit", "line@g3 line@a1", "line@g5", "",
     "french play grande-manoeuvre; french move 1 g4; french melee 1 g5; british stand; roll aaaa;"
     "roll aaaa; step play british"},
    {"/B2.6/grande-manoeuvre/no-squares", "line@g3 line@a1 line@c1", FAR_LINE, "",
     "french play grande-manoeuvre; umpire square 1 yes; french move 2 a2;"
     "refuse french leave-square 1 / B2.6"},
    {"/B2.6/grande-manoeuvre/a-square-as-the-one-unit", "line@g3 line@a1", FAR_LINE, "",
     "french play grande-manoeuvre; umpire square 1 yes; french leave-square 1;"
     "refuse french move 1 g5 / moves 1; french move 1 g4; step play british"},
    {"/B2.6/grande-manoeuvre/four", FIVE("line"), FAR_LINE, "",
     "french play grande-manoeuvre;" FOUR_MOVES},
    {"/B2.6/leadership", "line@g3 leader@g3 line@a1 leader@a1 leader@k1 line@j1", "line@g5", "",
     "french play leadership; refuse french move 6 j2 / B2.6; french move 4 a3;"
     "refuse french move 3 a2 / B2.6; french move 5 j1; refuse french move 6 j2 / B2.6;"
     "french fire 1 g5; roll aaaaa; step play british"},
    {"/B2.6/rally", "line@g3:2 line@a1:3 lancers@k1:1 line@c1 foot-artillery@m1:2 hand=5",
     "line@g5:1", "",
     "french play rally; roll iicsf; offers french rally 1, french rally 2, french rally 3, "
     "french done; refuse french rally 4 / B2.6; refuse french rally 6 / B2.6; french rally 1;"
     "french rally 1; board g3:4 a1:3 k1:2 c1:4 m1:2 g5:1; refuse french move 2 a2 / B2.6;"
     "allow french move 3 k2; french fire 1 g5; dice 4"},
    {"/B2.6/rally/up-to-full-strength", "line@g3:3", FAR_LINE, "",
     "french play rally; roll ii; board g3:4 g9:4; step orders french"},
    {"/B2.6/no-card-dice-in-a-battle-back", "line@g4", "line@g5", "",
     "french play cold-steel; french done;"
     "british play attack-centre; british melee 2 g4; french stand; roll aaaa; dice 4"},
};

static void test_deck(void)
{
    static const int copies[BV_N_BATTLE_CARDS] = {2, 2, 2, 4, 6, 4, 4, 6, 4, 2, 2, 2, 2, 2,
                                                  2, 2, 2, 2, 3, 2, 1, 2, 2, 2, 1, 1, 2, 1};
    g_autoptr(BvMatch) match = battle("line", "line", "", "step set-up-roll");
    g_assert_cmpint(bv_pile_size(&battle_in(match)->deck), ==, 69);
    for (int card = 0; card < BV_N_BATTLE_CARDS; card++)
        g_assert_cmpint(battle_in(match)->deck.of[card], ==, copies[card]);
}

static void test_twenty_two_turns(void)
{
    g_autoptr(BvMatch) match =
        battle("line@g1", FAR_LINE, "deck=probe-centre:12,attack-centre:12", "live 20");
    act(match, "french play probe-centre; french done; british play attack-centre; british done");
    for (int round = 0; round < 10; round++)
        act(match, "draw probe-centre; french play probe-centre; french done;"
                   "draw attack-centre; british play attack-centre; british done");
    act(match, "winner british; logged Battle turn 22; unlogged Battle turn 23");
}

typedef struct {
    const char *card;
    int orders[BV_N_SECTIONS]; /* with four cards in hand */
} SectionCard;

static const SectionCard section_cards[] = {
    {"scout-left", {1, 0, 0}},     {"scout-centre", {0, 1, 0}},        {"scout-right", {0, 0, 1}},
    {"probe-left", {2, 0, 0}},     {"probe-centre", {0, 2, 0}},        {"probe-right", {0, 0, 2}},
    {"attack-left", {3, 0, 0}},    {"attack-centre", {0, 3, 0}},       {"attack-right", {0, 0, 3}},
    {"assault-left", {4, 0, 0}},   {"assault-centre", {0, 4, 0}},      {"assault-right", {0, 0, 4}},
    {"recon-in-force", {1, 1, 1}}, {"coordinated-advance", {1, 2, 1}}, {"flank-attack", {2, 0, 2}},
    {"forward", {2, 2, 2}},
};

/* Each army has five units in each section, from its own left. */
static void test_section_card(const void *data)
{
    const SectionCard *card = data;
    for (int side = FRENCH; side <= BRITISH; side++) {
        g_autoptr(BvMatch) match =
            battle("hand=4 line@a1 line@b1 line@c1 line@d1 line@a3 line@f1 line@g1 line@h1 line@f3 "
                   "line@h3 line@j1 line@k1 line@l1 line@j3 line@l3",
                   "hand=4 line@j9 line@k9 line@l9 line@j7 line@l7 line@f9 line@g9 line@h9 line@f7 "
                   "line@h7 line@a9 line@b9 line@c9 line@d9 line@a7",
                   "", "%s play %s", side == FRENCH ? "french" : "british", card->card);
        int given[BV_N_SECTIONS] = {0};
        for (int i = 0; i < 15; i++) {
            const int from = battle_in(match)->pieces[15 * side + i].where;
            const int to = bv_grid.neighbour[from][side == FRENCH ? BV_NORTH_EAST : BV_SOUTH_EAST];
            const BvAction move = BV_ACTION(side, BV_ACT_MOVE, 15 * side + i, to);
            given[i / 5] += bv_match_act(match, &move, BV_BY_PERSON, NULL);
        }
        g_assert_cmpmem(given, sizeof given, card->orders, sizeof card->orders);
        g_assert_cmpint(battle_in(match)->turn.number, ==, 2);
    }
}

/* B2.6: the army has none of the troops that the card names. */
static void test_any_one_unit(void)
{
    static const char *const cards[] = {"bayonet-charge", "bombard",    "fire-and-hold",
                                        "force-march",    "cold-steel", "leadership",
                                        "rally"};
    for (gsize i = 0; i < G_N_ELEMENTS(cards); i++)
        bv_match_free(battle("guard-cavalry@g3 lancers@a1 line@left", "line@g5", "",
                             "french play %s; logged any one unit; allow french move 2 a2;"
                             "refuse french move 3 b1 / B3.4; refuse french move 1 d3 / moves 2;"
                             "french move 1 g4; french melee 1 g5; british stand; roll aaaaa;"
                             "roll aaaa; step play british",
                             cards[i]));
    bv_match_free(battle("line@g3 leader@a1", "line@g5", "",
                         "french play cavalry-charge; refuse french move 2 a2 / no leader;"
                         "french fire 1 g5; roll aaaa; step play british"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_scenes(turns);
    add_scenes(tactics);
    g_test_add_func("/B2.2/twenty-cards-give-22-turns", test_twenty_two_turns);
    g_test_add_func("/B2.5/the-deck", test_deck);
    g_test_add_func("/B2.6/any-one-unit", test_any_one_unit);
    for (gsize i = 0; i < G_N_ELEMENTS(section_cards); i++) {
        g_autofree char *path = g_strconcat("/B2.5/", section_cards[i].card, NULL);
        g_test_add_data_func(path, &section_cards[i], test_section_card);
    }
    return g_test_run();
}
