/* The campaign's computer players. */
#include "support.h"

#define FOOT "2*french-line", "2*british-line"

static const char *choice(const BvMatch *match, int side, BvSeat level)
{
    const BvAction action = bv_catalog_choose(match, side, level);
    g_autofree char *text = bv_action_to_string(bv_match_position(match)->rules, &action);
    return g_intern_string(text);
}

#define assert_recruit(match, side, action) \
    g_assert_cmpstr(choice(match, side, BV_SEAT_RECRUIT), ==, action)

static void test_random_never_declines(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "<options decline='concede'/>");
    play(match, MEETING);
    assert_allowed(match, "british decline");
    for (match->seed = 0; match->seed < 100; match->seed++)
        g_assert_cmpstr(choice(match, BRITISH, BV_SEAT_RANDOM), ==, "british accept");
}

static guint count_choices(BvMatch *match, BvSeat level, int *commonest)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    *commonest = 0;
    for (match->seed = 0; match->seed < 300; match->seed++) {
        char *action = (char *)choice(match, FRENCH, level);
        const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, action)) + 1;
        g_hash_table_insert(counts, action, GINT_TO_POINTER(count));
        *commonest = MAX(*commonest, count);
    }
    return g_hash_table_size(counts);
}

static void test_cards_vary(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    int commonest = 0;
    g_assert_cmpuint(count_choices(match, BV_SEAT_RANDOM, &commonest), ==, 6);
    g_assert_cmpuint(count_choices(match, BV_SEAT_RECRUIT, &commonest), >=, 3);
    g_assert_cmpint(commonest, <, 200);
}

static void test_punishes_a_forced_rest(void)
{
    g_autoptr(BvMatch) match = custom(FOOT, "");
    play(match, "2*umpire card british observe spent; 2*umpire card british attack spent;"
                "2*umpire card british defend spent; 2*umpire card british flank spent;"
                "2*umpire card british probe spent");
    int doubled = 0;
    for (match->seed = 0; match->seed < 100; match->seed++) {
        const char *action = choice(match, FRENCH, BV_SEAT_RECRUIT);
        doubled +=
            g_str_equal(action, "french play attack") || g_str_equal(action, "french play flank");
    }
    g_assert_cmpint(doubled, >=, 90);
}

static void test_buys_replacements(void)
{
    g_autoptr(BvMatch) match =
        custom("french-line french-militia french-old-guard", "british-line", "");
    play(match, "umpire chit french french-militia pool dead; umpire supply french 6;"
                "umpire chit french french-old-guard pool dead");
    assert_recruit(match, FRENCH, "french buy french-old-guard:1");
    play(match, "french buy french-old-guard");
    assert_recruit(match, FRENCH, "french buy french-militia:1");
}

static void test_takes_guns(void)
{
    g_autoptr(BvMatch) match = custom("3*french-lancers 2*french-leader", "british-line", "");
    play(match, MEETING);
    assert_recruit(match, FRENCH, "french artillery 2 1");
}

static void test_spends_advantage(void)
{
    g_autoptr(BvMatch) match =
        custom("8*french-line 2*french-line:2 french-leader", "british-line", "");
    play(match, "french play attack; british play rest; roll 1 1; 7*draw french-line; roll 1 1;"
                "roll 1 4");
    assert_recruit(match, FRENCH, "french swap french-line:1 french-leader");
    while (g_str_equal(step_of(match), "advantage french")) {
        const char *action = choice(match, FRENCH, BV_SEAT_RECRUIT);
        g_assert_cmpstr(action, !=, "french done");
        play(match, "%s", action);
        if (bv_match_ask(match).kind == BV_ASK_ROLL && state_of(match)->steps.depth > 1)
            play(match, "roll 1");
    }
    assert_picks(match, FRENCH, "2*french-line:2 4*french-line:1 french-leader");
}

static void test_trades_spare_leaders(void)
{
    g_autoptr(BvMatch) match = custom("6*french-line 4*french-leader", "british-line", "");
    play(match, "french play flank; british play flank; roll 1 1; 4*draw french-leader;"
                "draw french-line; roll 1 1");
    for (int leaders = 4; leaders > 2; leaders--) {
        assert_recruit(match, FRENCH, "french trade french-leader");
        play(match, "french trade french-leader; draw french-line");
    }
    assert_recruit(match, FRENCH, "french done");
}

static void test_declines_only_when_hopeless(void)
{
    static const char *const cases[][3] = {
        {"2*french-line", "<options decline='concede'/>", "british accept"},
        {"9*french-line", "<options decline='concede'/>", "british decline"},
        {"9*french-line", "<options decline='transfer'/>", "british accept"},
        {"9*french-line", "<options decline='concede'/><area name='Spain' victories='2'/>",
         "british accept"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = custom(cases[i][0], "2*british-line", cases[i][1]);
        play(match, "umpire victories french 1; umpire victories british 1;" FRENCH_ATTACK);
        assert_recruit(match, BRITISH, cases[i][2]);
    }
}

static void test_pursuit_falls_on_allies(void)
{
    g_autoptr(BvMatch) match = custom("french-lancers:2", "british-line", "");
    play(match, "french play flank; british play flank; 2*roll 6 6; roll 1 1; roll 3;"
                "french fight table; british routed yes; french confirm; roll infantry sabre");
    assert_recruit(match, BRITISH, "british remove 4");
    play(match, "british remove 4");
    assert_recruit(match, FRENCH, "french remove 3");
}

/* Fights are reported as bloodless draws, so that each campaign runs to its turn limit. */
static void count_advantages(BvMatch *match, int advantages[2])
{
    for (BvQuestion asked; (asked = bv_match_ask(match)).kind != BV_ASK_NOTHING;) {
        const int side = bv_question_asks(&asked, FRENCH) ? FRENCH : BRITISH;
        if (g_str_equal(step_of(match), "battle-form")) {
            play(match, "french rules other; french drew; french confirm");
        } else if (asked.kind == BV_ASK_REPORT) {
            play(match, "french confirm");
        } else if (asked.kind == BV_ASK_FIGHT) {
            const int holder = state_of(match)->encounter.cell.advantage;
            if (holder != BV_NONE)
                advantages[holder]++;
            play(match, "french fight table");
        } else {
            const BvAction action = bv_catalog_choose(match, side, match->seats[side]);
            g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
        }
    }
}

static void test_outmaneuvers_random(void)
{
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), "peninsular", NULL);
    for (int side = 0; side < 2; side++) {
        int advantages[2] = {0};
        for (guint64 seed = 1; seed <= 25; seed++) {
            g_autoptr(BvMatch) match = start_match(rules, seed, BV_DICE_PROGRAM);
            match->seats[side] = BV_SEAT_RECRUIT;
            match->seats[bv_enemy(side)] = BV_SEAT_RANDOM;
            count_advantages(match, advantages);
        }
        g_test_message("In 1000 turns as %s, recruit had the advantage %d times and random %d.",
                       rules->sides[side].id, advantages[side], advantages[bv_enemy(side)]);
        g_assert_cmpfloat(advantages[side], >, 1.5 * advantages[bv_enemy(side)]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random/never-declines", test_random_never_declines);
    g_test_add_func("/recruit/cards-vary", test_cards_vary);
    g_test_add_func("/recruit/punishes-a-forced-rest", test_punishes_a_forced_rest);
    g_test_add_func("/recruit/buys-replacements", test_buys_replacements);
    g_test_add_func("/recruit/takes-guns", test_takes_guns);
    g_test_add_func("/recruit/spends-advantage", test_spends_advantage);
    g_test_add_func("/recruit/trades-spare-leaders", test_trades_spare_leaders);
    g_test_add_func("/recruit/declines-only-when-hopeless", test_declines_only_when_hopeless);
    g_test_add_func("/recruit/pursuit-falls-on-allies", test_pursuit_falls_on_allies);
    g_test_add_func("/recruit/outmaneuvers-random", test_outmaneuvers_random);
    return g_test_run();
}
