/* Cards, the matrix, and the end of an area or a campaign (C1.4, C1.5, C2, C3). */
#include <string.h>

#include "games/campaign/text.h"
#include "support.h"

#define FOOT "2*french-line", "2*british-line"

static const char *const cards[] = {"observe", "attack", "defend", "flank", "probe", "rest"};

/* As the rules print it. */
static const char *const matrix[6][6] = {
    {"1", "=", "1", "=", "1", "2"},   /* Observe */
    {"=", "M", "B", "B", "A", "AA"},  /* Attack */
    {"1", "A", "1", "B", "=", "A"},   /* Defend */
    {"=", "A", "A", "M", "2", "AA"},  /* Flank */
    {"1", "B", "=", "2", "M", "2"},   /* Probe */
    {"2", "BB", "B", "BB", "2", "1"}, /* Rest */
};

static void test_cell(const void *data)
{
    static const char precedence[] = "attack flank probe defend observe rest"; /* C3.1 */
    const int row = GPOINTER_TO_INT(data) / 6;
    const int column = GPOINTER_TO_INT(data) % 6;
    const char *printed = matrix[row][column];
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, "british play %s; french play %s", cards[column], cards[row]);
    assert_both(match, supply, row == 5 ? 7 : 0, column == 5 ? 7 : 0);

    const BvCell *cell = &state_of(match)->encounter.cell;
    const gboolean favoured = *printed == 'A' || *printed == 'B';
    g_assert_cmpint(cell->advantage, ==, favoured ? *printed - 'A' : BV_NONE);
    g_assert_cmpint(cell->level, ==, favoured ? (int)strlen(printed) : 0);
    if (g_ascii_isdigit(*printed)) {
        g_assert_cmpint(cell->result, ==,
                        *printed == '1' ? BV_RESULT_SKIRMISH_1 : BV_RESULT_SKIRMISH_2);
        g_assert_cmpint(cell->attacker, ==, BV_NONE);
        assert_step(match, "skirmish-first-die");
    } else if (*printed == 'M') {
        g_assert_cmpint(cell->result, ==, BV_RESULT_MEETING);
        g_assert_cmpint(cell->attacker, ==, BV_NONE);
        assert_step(match, "picks-roll french");
    } else {
        const gboolean french = strstr(precedence, cards[row]) < strstr(precedence, cards[column]);
        g_assert_cmpint(cell->result, ==, BV_RESULT_STANDARD);
        g_assert_cmpint(cell->attacker, ==, french ? FRENCH : BRITISH);
        assert_step(match, french ? "picks-roll french" : "picks-roll british");
    }
}

static void test_own_matrix(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "<matrix><row a='observe'><cell b='observe' "
                                            "result='standard' attacker='b' advantage='a' "
                                            "level='2'/></row></matrix>");
    play(match, "french play observe; british play observe");
    assert_logged(match, "Standard battle: British attacking, double advantage French.");
}

static void test_attack_against_defend(void)
{
    g_autoptr(BvMatch) match = peninsular();
    play(match, "french play attack; british play defend");
    assert_logged(match, "Standard battle: French attacking, advantage British.");
}

static void test_rest_against_flank(void)
{
    g_autoptr(BvMatch) match = peninsular();
    play(match, "french play rest; british play flank");
    assert_both(match, supply, 7, 0);
    assert_logged(match, "Standard battle: British attacking, double advantage British.");
}

static void test_secret_choice(void)
{
    g_autoptr(BvMatch) match = peninsular();
    play(match, "french play rest");
    assert_step(match, "orders british");
    assert_both(match, supply, 0, 0); /* it would give the card away */
    assert_refused(match, "french play attack", "cannot be done now");
    assert_refused(match, "french split french-line:2 1 1", "cannot be done now");
    assert_allowed(match, "british split british-line:2 1 1");
    assert_contains(log_of(match, FRENCH), "French chose Rest in secret.");
    g_assert_cmpstr(log_of(match, BRITISH), ==, "Turn 1\n");
    g_assert_cmpstr(log_of(match, BV_ONLOOKER), ==, "Turn 1\n");
}

static void test_standard_hand(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    for (int side = 0; side < 2; side++) {
        g_autofree char *hand = bv_cards_text(&state_of(match)->sides[side].hand);
        g_assert_cmpstr(hand, ==,
                        "Observe × 2, Attack × 2, Defend × 2, Flank × 2, Probe × 2, Rest");
    }
}

static void test_own_hand(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "<hand attack='1' rest='1'/>");
    assert_offers(match, "french play attack; french play rest; british play attack; "
                         "british play rest");
    assert_refused(match, "french play probe", "C2.2");

    g_autoptr(GError) error = NULL;
    g_assert_null(custom_rules(FOOT, "<hand attack='3'/>", &error));
    assert_contains(error->message, "needs a Rest");
}

static void test_spending_and_rest(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, QUIET_TURN QUIET_TURN);
    assert_spent(match, "Probe × 2", "Flank × 2");
    assert_refused(match, "french play probe", "C2.3");
    play(match, "french play rest; british play probe; roll 4");
    assert_spent(match, "", "Flank × 2, Probe");
    assert_both(match, hand.of[BV_CARD_PROBE], 2, 1);
    assert_both(match, supply, 7, 0);
    play(match, "french play rest; british play probe; roll 5");
    assert_both(match, supply, 14, 0);
}

/* With no objective captured, the defender wins. */
#define NOTHING_CAPTURED "french fight table; french confirm; "
#define BRITISH_WIN FRENCH_ATTACK NOTHING_CAPTURED
#define FRENCH_WIN BRITISH_ATTACK NOTHING_CAPTURED

static void test_victories(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, BRITISH_WIN FRENCH_ATTACK "british accept;" NOTHING_CAPTURED);
    play(match, BRITISH_ATTACK "british accept;" NOTHING_CAPTURED);
    assert_both(match, victories, 1, 2);
    assert_step(match, "orders");
    play(match, "french play flank; british play defend; 2*roll 6 6; roll 1 1; french done;"
                "roll 1 2; british accept; french accept;" NOTHING_CAPTURED);
    g_assert_cmpint(winner_of(match), ==, BRITISH);
    assert_refused(match, "french play rest", "The game is over");
}

#define THREE_AREAS \
    "<area name='Portugal' victories='1' turn-limit='2'/>" \
    "<area name='Spain' victories='1' turn-limit='2'><terrain hills='more' marsh='none'/>" \
    "<reinforcement side='french' troop='french-lancers' count='2'/></area>" \
    "<area name='France' victories='1' turn-limit='2'/>"

static void test_next_area(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, THREE_AREAS);
    play(match, "umpire supply british 5; umpire chit british british-line pool dead");
    assert_pool(match, FRENCH, "2*french-line:1");
    play(match, BRITISH_WIN);
    assert_logged(match, "British won the fight for Portugal.");
    assert_both(match, areas_won, 0, 1);
    assert_both(match, victories, 0, 0);
    assert_both(match, supply, 0, 5);
    assert_spent(match, "", "");
    assert_pool(match, FRENCH, "2*french-line:1 2*french-lancers:1");
    assert_dead(match, BRITISH, "british-line:1");

    play(match, FRENCH_ATTACK);
    const BvTerrainMix mix = {BV_AMOUNT_MORE, BV_AMOUNT_STANDARD, BV_AMOUNT_STANDARD,
                              BV_AMOUNT_NONE};
    g_assert_cmpmem(&briefing_of(match)->mix, sizeof mix, &mix, sizeof mix);
}

static void test_most_areas(void)
{
    static const struct {
        const char *script;
        int winner, last_area;
    } cases[] = {
        {BRITISH_WIN BRITISH_WIN, BRITISH, 2}, /* settled early */
        {BRITISH_WIN FRENCH_WIN FRENCH_WIN, FRENCH, 3},
        {FRENCH_WIN QUIET_TURN QUIET_TURN BRITISH_WIN, BV_NONE, 3}, /* a tie was still possible */
        {QUIET_TURN QUIET_TURN FRENCH_WIN QUIET_TURN QUIET_TURN, FRENCH, 3},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = custom(FOOT, THREE_AREAS);
        play(match, "%s", cases[i].script);
        g_assert_cmpint(winner_of(match), ==, cases[i].winner);
        g_assert_cmpint(state_of(match)->area, ==, cases[i].last_area);
    }
}

static void test_turn_limit(void)
{
    for (int lead = 0; lead <= 1; lead++) {
        g_autoptr(BvMatch) match = custom(FOOT, "");
        play(match, "umpire victories french 1; umpire victories british %d", 1 + lead);
        for (int turn = 1; turn <= 40; turn++)
            play(match, turn % 2 ? "french play rest; british play probe; roll 6"
                                 : "french play probe; british play rest; roll 6");
        g_assert_cmpint(winner_of(match), ==, lead ? BRITISH : BV_NONE);
    }
}

static void test_victory_on_last_turn(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "<area name='Spain' turn-limit='1'/>");
    play(match, FRENCH_WIN);
    g_assert_cmpint(winner_of(match), ==, FRENCH);
}

#define HORSE "french-light-cavalry french-leader", "british-light-cavalry"
#define HORSE_FORM MEETING "french artillery 0 0; french fight table; "
#define FRENCH_HORSE_DIES HORSE_FORM "french casualties 1 3; french casualties 2 1;"

static void test_exhaustion(void)
{
    g_autoptr(BvMatch) match = custom(HORSE, "");
    play(match, "umpire supply french 2;" FRENCH_HORSE_DIES "french confirm; roll 6");
    g_assert_cmpint(winner_of(match), ==, BRITISH);
    assert_logged(match, "French had no troops left");
}

static void test_both_exhausted(void)
{
    g_autoptr(BvMatch) match = custom(HORSE, "");
    play(match, HORSE_FORM "french casualties 1 4; british casualties 3 3; french confirm;"
                           "2*roll 6");
    g_assert_cmpint(winner_of(match), ==, BV_NONE);
}

static void test_forced_purchase(void)
{
    g_autoptr(BvMatch) match = custom(HORSE, "");
    play(match, "umpire supply french 3;" FRENCH_HORSE_DIES "french confirm; roll 6");
    assert_refused(match, "french play rest", "C1.5");
    assert_refused(match, "french buy french-leader", "C1.5");
    play(match, "british play rest");
    assert_offers(match, "french buy french-light-cavalry:1");
    play(match, "french buy french-light-cavalry; french play rest");
    assert_step(match, "skirmish-first-die");
}

static void test_last_victory_before_exhaustion(void)
{
    g_autoptr(BvMatch) match = custom(HORSE, "<area name='Spain' victories='1'/>");
    play(match, FRENCH_HORSE_DIES "french captured 1; french confirm; roll 6");
    assert_pool(match, FRENCH, "");
    g_assert_cmpint(winner_of(match), ==, FRENCH);
}

static void test_impossible_tables(void)
{
    static const char *const cases[][2] = {
        {"<matrix><row a='rest'><cell b='probe' result='standard'/></row></matrix>",
         "at rest against probe: a standard battle, and nothing else, names an attacker"},
        {"<matrix><row a='rest'><cell b='probe' result='meeting' advantage='a'/></row></matrix>",
         "only a standard battle"},
        {"<skirmish-table id='2'><first-die up-to='5'/></skirmish-table>", "end with 6"},
        {"<events id='french'><event roll='3' effect='units'/></events>", "needs a troop type"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(custom_rules(FOOT, cases[i][0], &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/C1.4/victories", test_victories);
    g_test_add_func("/C1.4/next-area", test_next_area);
    g_test_add_func("/C1.4/most-areas", test_most_areas);
    g_test_add_func("/C1.5/turn-limit", test_turn_limit);
    g_test_add_func("/C1.5/victory-on-the-last-turn", test_victory_on_last_turn);
    g_test_add_func("/C1.5/exhaustion", test_exhaustion);
    g_test_add_func("/C1.5/both-exhausted", test_both_exhausted);
    g_test_add_func("/C1.5/forced-purchase", test_forced_purchase);
    g_test_add_func("/C1.5/last-victory-comes-first", test_last_victory_before_exhaustion);
    g_test_add_func("/C2.1/secret-choice", test_secret_choice);
    g_test_add_func("/C2.2/standard-hand", test_standard_hand);
    g_test_add_func("/C2.2/own-hand", test_own_hand);
    g_test_add_func("/C2.3-C2.4/spending-and-rest", test_spending_and_rest);
    for (int cell = 0; cell < 36; cell++) {
        g_autofree char *path = g_strdup_printf("/C3/%s/%s", cards[cell / 6], cards[cell % 6]);
        g_test_add_data_func(path, GINT_TO_POINTER(cell), test_cell);
    }
    g_test_add_func("/C3.1/own-matrix", test_own_matrix);
    g_test_add_func("/example/attack-against-defend", test_attack_against_defend);
    g_test_add_func("/example/rest-against-flank", test_rest_against_flank);
    g_test_add_func("/C3-C5/impossible-tables", test_impossible_tables);
    return g_test_run();
}
