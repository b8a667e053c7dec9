/* Pursuit, losses and the dead pool (C8.1-C8.4). */
#include "support.h"

#define FORM MEETING "french fight table; "
#define BRITISH_ROUT "british routed yes; french confirm; "
#define FIGURES "<options rules='figures'/>"

/* Spreads losses over the French units, from the first on. */
static void french_lose(BvMatch *match, int fallen)
{
    for (int number = 1; fallen > 0; number++) {
        const int lost = MIN(fallen, briefing_of(match)->units[number - 1].strength);
        play(match, "french casualties %d %d", number, lost);
        fallen -= lost;
    }
}

static int lost_by(const BvMatch *match, int number)
{
    return state_of(match)->encounter.units[number - 1].fate.lost;
}

static void test_pursuit_dice(void)
{
    /* Of the nine French, one is destroyed, one in reserve, one a battery and one a leader. */
    g_autoptr(BvMatch) match =
        custom("5*french-line 2*french-lancers french-leader", "2*british-line", "");
    play(match, MEETING "french artillery 1 0; french fight table; french casualties 1 4;"
                        "french casualties 2 3; french reserve 3 yes;" BRITISH_ROUT);
    assert_step(match, "pursuit-roll french");
    assert_refused(match, "roll flag flag flag flag", "3 dice");
    assert_refused(match, "roll 1 2 3", "A battle die");
    play(match, "roll flag flag flag");
    assert_refused(match, "roll flag", "2 dice");
    play(match, "roll flag flag; roll 6");
    assert_step(match, "orders");
    assert_dead(match, BRITISH, "");
}

static void test_pursuit_symbols(void)
{
    g_autoptr(BvMatch) match =
        custom("6*french-line", "british-line british-lancers british-leader", "");
    play(match, MEETING "british artillery 1 0; french fight table;" BRITISH_ROUT
                        "roll infantry infantry cavalry artillery sabre flag");
    assert_step(match, "loss-roll british");
    g_assert_cmpint(lost_by(match, 7), ==, 2);
    g_assert_cmpint(lost_by(match, 8), ==, 1);
    g_assert_cmpint(lost_by(match, 9), ==, 1);
    g_assert_cmpint(lost_by(match, 10), ==, 0);
}

static void test_pursuit_choices(void)
{
    g_autoptr(BvMatch) match =
        custom("french-line 2*french-lancers",
               "british-line portuguese-line british-lancers british-leader", "");
    play(match,
         MEETING "british artillery 1 0; french fight table; british casualties 5 3;" BRITISH_ROUT
                 "roll infantry; roll sabre infantry");
    assert_offers(match, "british remove 4; british remove 5");
    assert_refused(match, "british remove 6", "No pursuit die");
    assert_refused(match, "british remove 1", "routed army");
    play(match, "british remove 5");
    /* The last hit had only unit 4 to fall on. A sabre takes neither guns nor leaders. */
    assert_offers(match, "french remove 4; french remove 6");
    assert_refused(match, "french remove 5", "nothing left");
    play(match, "french remove 6");
    g_assert_cmpint(lost_by(match, 4), ==, 1);
    g_assert_cmpint(lost_by(match, 5), ==, 4);
    g_assert_cmpint(lost_by(match, 6), ==, 1);
}

static void test_spare_hits_lapse(void)
{
    g_autoptr(BvMatch) match = custom("4*french-line", "british-line", "");
    play(match, FORM "british casualties 5 3;" BRITISH_ROUT "roll infantry infantry cavalry "
                     "artillery");
    g_assert_cmpint(lost_by(match, 5), ==, 4);
    assert_step(match, "loss-roll british");
}

/* The British are units 3 and 4, and their allies 5 and 6. */
#define WITH_ALLIES \
    "french play flank; british play flank; 2*roll 6 6; roll 1 1; roll 3; french fight table;"

static void test_allies_pursue(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line", "");
    play(match, WITH_ALLIES "french routed yes; french confirm");
    assert_step(match, "pursuit-roll british");
    g_assert_cmpint(bv_match_ask(match).count, ==, 4);
}

static void test_allies_cost_nothing(void)
{
    g_autoptr(BvMatch) match = custom("2*french-line", "2*british-line", "");
    play(match, WITH_ALLIES "british casualties 5 4;" BRITISH_ROUT
                            "roll infantry infantry; 2*british remove 6");
    assert_step(match, "orders");
    assert_dead(match, BRITISH, "");
}

static void test_reserve_is_pursued(void)
{
    g_autoptr(BvMatch) match = custom("french-line", "british-line british-lancers", "");
    play(match, FORM "british reserve 3 yes;" BRITISH_ROUT "roll cavalry");
    g_assert_cmpint(lost_by(match, 3), ==, 1);
}

static void test_many_pursuers(void)
{
    g_autoptr(BvMatch) match = custom("7*french-line:4", "8*british-line", "");
    play(match, FORM BRITISH_ROUT);
    int dice = 0;
    while (bv_campaign_step(bv_match_game(match)) == BV_STEP_PURSUIT_ROLL) {
        g_autoptr(GString) roll = g_string_new("roll");
        for (int i = 0; i < bv_match_ask(match).count; i++, dice++)
            g_string_append(roll, " infantry");
        play(match, "%s", roll->str);
    }
    g_assert_cmpint(dice, ==, 28);
    play(match, "roll 5");
    assert_dead(match, BRITISH, "4*british-line:1");
}

enum { DRAW, WIN, DEFEAT };

typedef struct {
    const char *name, *options, *troop;
    int standing, fallen;
    const char *sp; /* lost on each face of the die; a single digit if none is rolled */
} Loss;

#define LITERAL "<options fraction='literal'/>"
#define LINE "french-line"
#define HORSE "french-lancers"

static const Loss losses[] = {
    {"/example/14-infantry-blocks", "", LINE, DRAW, 14, "332222"},
    {"/example/3-cavalry-blocks", "", HORSE, DRAW, 3, "111111"},
    {"/example/18-figures-winner", FIGURES, LINE, WIN, 18, "2"},
    {"/example/18-figures-loser", FIGURES, LINE, DEFEAT, 18, "1"},
    {"/C8.2/blocks/none", "", LINE, DEFEAT, 0, "0"},
    {"/C8.2/blocks/1", "", LINE, DEFEAT, 1, "100000"},
    {"/C8.2/blocks/5", "", LINE, WIN, 5, "111110"},
    {"/C8.2/blocks/6", "", LINE, WIN, 6, "1"},
    {"/C8.2/blocks/18-not-halved", "", LINE, DEFEAT, 18, "3"},
    {"/C8.2/blocks/2-cavalry", "", HORSE, DRAW, 2, "110000"},
    {"/C8.2/blocks/7-cavalry-not-doubled", "", HORSE, DRAW, 7, "211111"},
    {"/C8.2/literal/1", LITERAL, LINE, DRAW, 1, "011111"},
    {"/C8.2/literal/12", LITERAL, LINE, DRAW, 12, "2"},
    {"/C8.2/literal/14", LITERAL, LINE, DRAW, 14, "223333"},
    {"/C8.2/literal/figures", "<options fraction='literal' rules='figures'/>", HORSE, WIN, 8,
     "111122"},
    {"/C8.2/figures/18-draw", FIGURES, LINE, DRAW, 18, "2"},
    {"/C8.2/figures/5-winner", FIGURES, LINE, WIN, 5, "111110"},
    {"/C8.2/figures/5-loser", FIGURES, LINE, DEFEAT, 5, "000000"},
    {"/C8.2/figures/6-loser-minimum", FIGURES, LINE, DEFEAT, 6, "1"},
    {"/C8.2/figures/20-loser", FIGURES, LINE, DEFEAT, 20, "221111"},
    {"/C8.2/figures/2-cavalry-winner", FIGURES, HORSE, WIN, 2, "111100"},
    {"/C8.2/figures/2-cavalry-loser", FIGURES, HORSE, DEFEAT, 2, "000000"},
    {"/C8.2/figures/3-cavalry-minimum", FIGURES, HORSE, DEFEAT, 3, "1"},
    {"/C8.2/figures/12-cavalry-doubled", FIGURES, HORSE, DEFEAT, 12, "2"},
};

static void test_loss(const void *data)
{
    static const char *const captures[] = {"", "french captured 1", "british captured 1"};
    const Loss *row = data;
    g_autofree char *army = g_strconcat("8*", row->troop, NULL);
    for (int die = 1; row->sp[die - 1] != '\0'; die++) {
        g_autoptr(BvMatch) match = custom(army, "british-line", row->options);
        play(match, MEETING "%s; french fight table; %s",
             g_str_equal(row->troop, HORSE) ? "french artillery 0 0" : "", captures[row->standing]);
        french_lose(match, row->fallen);
        play(match, "french confirm");
        if (row->sp[1] != '\0')
            play(match, "roll %d", die);
        assert_step(match, "orders");
        const int sp = row->sp[die - 1] - '0';
        g_assert_cmpint(totals_in(match, FRENCH, BV_IN_DEAD).sp, ==, sp);
        g_assert_cmpint(totals_in(match, FRENCH, BV_IN_POOL).sp, ==, 8 - sp);
    }
}

static void test_arms_apart(void)
{
    g_autoptr(BvMatch) match =
        custom("2*french-line 2*french-lancers", "2*british-line 2*british-lancers", "");
    play(match, BRITISH_ATTACK "french fight table; french casualties 1 4; french casualties 3 2;"
                               "british casualties 5 1; british casualties 7 2; french confirm");
    assert_step(match, "loss-roll british");
    play(match, "roll 1; roll 3; roll 5; roll 2");
    assert_dead(match, BRITISH, "british-line:1");
    assert_dead(match, FRENCH, "french-lancers:1");
}

static void test_no_more_than_picked(void)
{
    /* The event units' losses are the side's own, and would cost 2 SP. */
    g_autoptr(BvMatch) match = custom("french-line french-lancers", "british-line", "");
    play(match, "french play attack; british play probe; 2*roll 6 6; roll 1 5;"
                "french purchase event; roll 3; french purchase event; roll 6; roll 1 2;"
                "umpire chit french french-line box pool; french fight table");
    french_lose(match, 12);
    play(match, "french confirm");
    assert_logged(match, "1 SP (12 blocks ÷ 6 = 2, but no more than was picked)");
    assert_dead(match, FRENCH, "french-line:1");
    assert_pool(match, FRENCH, "french-line:1 french-lancers:1");
}

/* Whatever the French fielded, the umpire's extra cavalry keeps them in the war. */
static BvMatch *after_losing(const char *army, int fallen, const char *roll)
{
    BvMatch *match = custom(army, "british-line", "");
    play(match, FORM "umpire chit french french-lancers box pool");
    french_lose(match, fallen);
    play(match, "french confirm; %s", roll);
    return match;
}

static void test_two_twos(void)
{
    g_autoptr(BvMatch) match = after_losing("2*french-line:2", 14, "roll 2");
    assert_dead(match, FRENCH, "2*french-line:2");
    assert_pool(match, FRENCH, "french-lancers:1"); /* no change is given */
}

static void test_two_twos_and_one(void)
{
    g_autoptr(BvMatch) match = after_losing("2*french-line:2 french-line", 18, "");
    assert_step(match, "orders");
    assert_dead(match, FRENCH, "french-line:2 french-line:1");
}

static void test_any_smallest_set(void)
{
    static const char *const choices[][2] = {
        {"french lose french-line:2", "french-line:2"},
        {"french lose french-line", "2*french-line:1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(BvMatch) match =
            after_losing("french-line:4 french-line:2 2*french-line french-cuirassiers", 12, "");
        assert_refused(match, "french lose french-line:4", "smallest total");
        assert_refused(match, "french lose french-cuirassiers", "from the infantry");
        assert_refused(match, "french lose french-militia", "in the picks");
        play(match, "%s", choices[i][0]);
        assert_step(match, "orders");
        assert_dead(match, FRENCH, choices[i][1]);
    }
}

static void test_large_chit_covers(void)
{
    g_autoptr(BvMatch) match = after_losing("french-line:4 french-line", 12, "");
    assert_dead(match, FRENCH, "french-line:4");
}

static void test_suggestion(void)
{
    /* The line lost 7 and the Portuguese 11: one SP of each, then another of the Portuguese. */
    g_autoptr(BvMatch) match = custom("french-line", "3*british-line 4*portuguese-line", "");
    play(match, FORM "british casualties 2 4; british casualties 3 3; british casualties 5 4;"
                     "british casualties 6 4; british casualties 7 3; french confirm");
    static const char *const order[] = {"portuguese-line", "british-line", "portuguese-line"};
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autofree char *action = g_strdup_printf("british lose %s:1", order[i]);
        g_assert_true(g_str_has_prefix(offers_of(match), action));
        play(match, "%s", action);
    }
    assert_step(match, "orders");
}

static void test_who_returns(void)
{
    g_autoptr(BvMatch) match =
        custom("2*french-line french-leader:Ney french-leader:Soult", "british-line", "");
    play(match, MEETING "french artillery 2 0; french fight table; french casualties 3 3;"
                        "french casualties 4 3; french casualties 6 1; french confirm");
    assert_step(match, "orders");
    assert_dead(match, FRENCH, "french-leader:soult");
    assert_pool(match, FRENCH, "2*french-line:1 french-leader:ney");
    assert_spent(match, "Flank", "Flank");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/C8.1/dice", test_pursuit_dice);
    g_test_add_func("/C8.1/symbols", test_pursuit_symbols);
    g_test_add_func("/C8.1/choices", test_pursuit_choices);
    g_test_add_func("/C8.1/spare-hits-lapse", test_spare_hits_lapse);
    g_test_add_func("/C8.1/allies-pursue", test_allies_pursue);
    g_test_add_func("/C8.1/a-reserve-is-pursued", test_reserve_is_pursued);
    g_test_add_func("/C8.1/many-pursuers", test_many_pursuers);
    for (gsize i = 0; i < G_N_ELEMENTS(losses); i++)
        g_test_add_data_func(losses[i].name, &losses[i], test_loss);
    g_test_add_func("/C8.2/allies-cost-nothing", test_allies_cost_nothing);
    g_test_add_func("/C8.2/arms-apart", test_arms_apart);
    g_test_add_func("/C8.2/no-more-than-picked", test_no_more_than_picked);
    g_test_add_func("/C8.3/any-smallest-set", test_any_smallest_set);
    g_test_add_func("/C8.3/a-large-chit-covers", test_large_chit_covers);
    g_test_add_func("/C8.3/suggestion", test_suggestion);
    g_test_add_func("/C8.4/who-returns", test_who_returns);
    g_test_add_func("/example/picks-2-2-lose-3", test_two_twos);
    g_test_add_func("/example/picks-2-2-1-lose-3", test_two_twos_and_one);
    return g_test_run();
}
