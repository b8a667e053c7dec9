/* Each rule and worked example of Fort or Fodder, with typed draws. */
#include <stdlib.h>

#include "fort-support.h"
#include "games/fort-or-fodder/steps.h"
#include "games/fort-or-fodder/text.h"
#include "support.h"

static BvMatch *undealt(int players, const char *extra)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules = fort_rules(players, extra, &error);
    g_assert_no_error(error);
    return start_match(rules, 1, BV_DICE_TABLE);
}

static void draw(BvMatch *match, const char *cards)
{
    g_auto(GStrv) words = bv_words_split(cards);
    for (int i = 0; words[i] != NULL; i++)
        play(match, "draw %s", g_str_equal(words[i], "w") ? "wall" : words[i]);
}

/* Five cards for each player in turn, with "w" for a wall. Red is to draw. */
static BvMatch *dealt(int players, const char *cards)
{
    BvMatch *match = undealt(players, "");
    draw(match, cards);
    play(match, "lot red");
    return match;
}

static BvFort *fort_of(const BvMatch *match)
{
    return bv_fort(bv_match_position(match));
}

/* Lays out a side's piles, each as walls, number and troops: "2 5 3, 1 0 0". */
static void lay(BvMatch *match, int side, const char *piles)
{
    BvFort *fort = fort_of(match);
    g_auto(GStrv) parts = g_strsplit(piles, ",", -1);
    for (int i = 0; parts[i] != NULL; i++) {
        char *at = parts[i];
        BvFortPile *pile = &fort->sides[side].piles[fort->sides[side].n_piles++];
        pile->walls = (gint8)strtol(at, &at, 10);
        pile->number = (gint8)strtol(at, &at, 10);
        pile->troops = (gint8)strtol(at, &at, 10);
        bv_fort_add(&fort->draw_pile, BV_FORT_WALL, -pile->walls);
        bv_fort_add(&fort->draw_pile, pile->number, -pile->troops);
    }
}

/* Each side's piles, with semicolons between. Red has drawn a 7, and is to play. */
static BvMatch *table(const char *sides)
{
    g_auto(GStrv) parts = g_strsplit(sides, ";", -1);
    const int players = (int)g_strv_length(parts);
    BvMatch *match = undealt(players, "<deck hand='1'/>");
    play(match, "%d*draw 8; lot red", players);
    for (int side = 0; side < players; side++)
        lay(match, side, g_strstrip(parts[side]));
    play(match, "draw 7");
    g_assert_true(bv_position_check(bv_match_position(match), NULL));
    return match;
}

/* The same, but Red skips, and Blue finds nothing to draw. */
static BvMatch *end_game(const char *sides)
{
    BvMatch *match = table(sides);
    bv_fort_move_all(&fort_of(match)->draw_pile, &fort_of(match)->discards);
    fort_of(match)->no_luck = FALSE;
    play(match, "red skip");
    g_assert_true(bv_position_check(bv_match_position(match), NULL));
    return match;
}

static void assert_table(const BvMatch *match, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int side = 0; side < fort_of(match)->n_sides; side++) {
        const BvFortSide *own = &fort_of(match)->sides[side];
        g_string_append(text, side > 0 ? ";" : "");
        for (int i = 0; i < own->n_piles; i++)
            g_string_append_printf(text, "%s%d %d %d", i > 0 ? "," : "", own->piles[i].walls,
                                   own->piles[i].number, own->piles[i].troops);
    }
    g_assert_cmpstr(text->str, ==, expected);
    g_assert_true(bv_position_check(bv_match_position(match), NULL));
}

static void assert_end(const BvMatch *match, int winner, BvFortEnding ending)
{
    g_assert_cmpint(bv_match_ask(match).kind, ==, BV_ASK_NOTHING);
    g_assert_cmpint(bv_match_ask(match).winner, ==, winner);
    g_assert_cmpint(fort_of(match)->ending, ==, ending);
}

static void test_deck(void)
{
    g_autoptr(BvMatch) match = undealt(2, "");
    g_assert_cmpint(fort_of(match)->draw_pile.count, ==, 52);
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        g_assert_cmpint(fort_of(match)->draw_pile.of[card], ==, card == BV_FORT_WALL ? 12 : 4);
    draw(match, "3 3 3 3");
    assert_refused(match, "draw 3", "no 3 left");
}

static void test_bad_decks(void)
{
    static const struct {
        int players;
        const char *extra, *words;
    } cases[] = {
        {1, "", "Use one of: 2, 3, 4"},
        {5, "", "Use one of: 2, 3, 4"},
        {3, "<deck><card id='wall' count='2'/></deck>", "3 players need a wall each"},
        {2, "<deck><card id='4' count='9'/></deck>", "at most 8 troops"},
        {2, "<deck><card id='11' count='1'/></deck>", "no card “11”"},
        {4, "<deck hand='10'><card id='wall' count='4'/><card id='1' count='3'/></deck>",
         "need 44 cards for their hands and one draw each, but the deck has only 43"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(fort_rules(cases[i].players, cases[i].extra, &error));
        assert_contains(error->message, cases[i].words);
    }
    g_autoptr(GString) walls_only = g_string_new("<deck>");
    for (int card = 1; card < BV_FORT_N_CARDS; card++)
        g_string_append_printf(walls_only, "<card id='%d' count='0'/>", card);
    g_autoptr(GError) error = NULL;
    g_assert_null(fort_rules(2, g_string_append(walls_only, "</deck>")->str, &error));
    assert_contains(error->message, "no troops");
}

static void test_set_up(void)
{
    for (int players = 2; players <= 4; players++) {
        g_autoptr(BvRules) rules = fort_rules(players, "", NULL);
        guint starters = 0;
        for (guint64 seed = 0; seed < 30; seed++) {
            g_autoptr(BvMatch) match = start_match(rules, seed, BV_DICE_PROGRAM);
            const BvFort *fort = fort_of(match);
            starters |= bv_match_ask(match).sides;
            for (int side = 0; side < players; side++)
                g_assert_cmpint(fort->sides[side].hand.count, ==, 5 + (side == fort->first));
            g_assert_cmpint(fort->draw_pile.count, ==, 52 - 5 * players - 1);
        }
        g_assert_cmpuint(starters, ==, BV_SIDE_BIT(players) - 1);
    }
}

static void test_turn(void)
{
    g_autoptr(BvMatch) match = dealt(3, "w w 1 1 2  w 3 3 4 4  w 5 5 6 6");
    assert_refused(match, "red skip", "Reds to draw a card");
    play(match, "draw 9");
    assert_refused(match, "blue skip", "Reds to place, attack or skip");
    assert_offers(match, "red place wall 2 new; red place wall 1 new; red skip");
    play(match, "red place wall 1 new");
    assert_step(match, "draw blue");
    play(match, "draw 9; blue skip; draw 9; green skip");
    assert_step(match, "draw red");
    assert_logged(match, "Round 2");
}

static void test_place(void)
{
    g_autoptr(BvMatch) match = dealt(2, "w w w 5 5  w 1 1 1 1");
    play(match, "draw 6");
    assert_refused(match, "red place 5 1 new", "only in front of a wall");
    assert_refused(match, "red place 5 1 a", "no pile “a”");
    assert_refused(match, "red place wall 4 new", "do not hold");
    assert_refused(match, "red place wall 0 new", "at least one");
    play(match, "red place wall 2 new; draw 2; blue skip; draw 5; red place 5 2 a");
    play(match, "draw 2; blue skip; draw wall");
    assert_refused(match, "red place 6 1 a", "Only more 5s");
    play(match, "red place 5 1 a; draw 2; blue skip; draw 9; red place wall 1 a");
    play(match, "draw 2; blue skip; draw 9; red place wall 1 new");
    play(match, "draw 3; blue skip; draw 9; red place 6 1 b");
    assert_table(match, "3 5 3,1 6 1;");
}

static void test_attacks(void)
{
    static const struct {
        const char *before, *after, *told;
    } cases[] = {
        /* The five worked examples. */
        {"1 5 3;1 10 1", "1 5 3;1 0 0", "15 beats 10: one 10 goes."},
        {"1 6 1;1 5 3", "1 6 1;1 5 2", "6 beats 5: one 5 goes."},
        {"1 3 2;1 6 1", "1 3 1;1 0 0", "6 ties with 6"},
        {"1 2 2;1 9 1", "1 2 1;1 9 1", "4 loses to 9: one 2 goes."},
        {"1 1 1;2 0 0", "1 0 0;1 0 0", "One wall falls, and one 1 goes with it."},
        /* A group gives up only one card for a wall, and a guard shields its walls. */
        {"1 9 3;2 0 0", "1 9 2;1 0 0", "Reds sent three 9s against a wall of the Blues."},
        {"1 10 4;3 1 1", "1 10 4;3 0 0", "40 beats 1"},
        {"1 4 1;1 4 2", "1 0 0;1 4 1", "4 ties with 4"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BvMatch) match = table(cases[i].before);
        play(match, "red attack a blue a");
        assert_table(match, cases[i].after);
        assert_logged(match, cases[i].told);
        assert_step(match, "draw blue");
    }
}

static void test_targets(void)
{
    g_autoptr(BvMatch) match = table("1 5 2,1 0 0;1 0 0,1 2 1;1 3 1");
    assert_refused(match, "red attack b blue a", "Only troops");
    assert_refused(match, "red attack a red b", "your own");
    assert_refused(match, "red attack a green b", "Greens have no pile “b”");
    assert_refused(match, "red attack new green a", "no pile");
    assert_allowed(match, "red attack a green a");
    /* The other pile keeps its letter, and a new one takes the free letter. */
    play(match, "red attack a blue a");
    assert_table(match, "1 5 1,1 0 0;0 0 0,1 2 1;1 3 1");
    play(match, "draw wall; blue place wall 1 new");
    assert_table(match, "1 5 1,1 0 0;1 0 0,1 2 1;1 3 1");
}

static void test_no_luck(void)
{
    g_autoptr(BvMatch) match = dealt(2, "1 1 1 1 2  w 3 3 3 3");
    play(match, "draw 2");
    assert_offers(match, "red redraw; red skip");
    play(match, "red redraw");
    assert_logged(match, "No luck! Reds have no wall, and take 5 new cards.");
    assert_refused(match, "draw 1", "no 1 left");
    draw(match, "4 4 4 4 5");
    g_assert_cmpint(fort_of(match)->sides[RED].hand.count, ==, 5);
    g_assert_cmpint(fort_of(match)->draw_pile.count, ==, 42);
    play(match, "red redraw");
    draw(match, "1 1 1 1 w");
    assert_refused(match, "red redraw", "no wall at all");
    play(match, "red place wall 1 new; draw 9");
    assert_refused(match, "blue redraw", "no wall at all");
    play(match, "blue skip; draw 9");
    assert_refused(match, "red redraw", "no wall at all");
}

static void test_no_luck_limits(void)
{
    g_autoptr(BvMatch) hoarded = undealt(2, "<deck><card id='wall' count='2'/></deck>");
    draw(hoarded, "1 1 1 1 2  w w 3 3 3");
    play(hoarded, "lot red; draw 2");
    assert_refused(hoarded, "red redraw", "no wall left");
    /* Red has learnt where the walls are. */
    for (guint64 seed = 0; seed < 20; seed++) {
        g_autoptr(BvPosition) view = bv_position_view(bv_match_position(hoarded), RED);
        bv_fort_game.imagine(view, RED, &(BvRng){seed});
        g_assert_cmpint(bv_fort(view)->sides[BLUE].hand.of[BV_FORT_WALL], ==, 2);
    }

    for (int left = 4; left <= 5; left++) {
        g_autoptr(BvMatch) match = dealt(2, "1 1 1 1 2  w 3 3 3 3");
        BvFort *fort = fort_of(match);
        while (fort->draw_pile.count > left + 1) {
            const int card = bv_fort_card_at(&fort->draw_pile, fort->draw_pile.count - 2);
            bv_fort_add(&fort->draw_pile, card, -1);
            bv_fort_add(&fort->discards, card, 1);
        }
        play(match, "draw 10");
        if (left == 5)
            assert_allowed(match, "red redraw");
        else
            assert_refused(match, "red redraw", "too few cards");
    }
}

static void test_end_game(void)
{
    g_autoptr(BvMatch) match = end_game("2 5 1;1 6 1");
    assert_logged(match, "End game! Blues cannot draw");
    assert_step(match, "play blue");
    g_assert_false(bv_match_ask(match).secret);
    g_assert_cmpint(fort_of(match)->sides[RED].hand.count, ==, 0);
    g_assert_cmpint(fort_of(match)->sides[BLUE].hand.count, ==, 0);
    assert_refused(match, "blue place 8 1 a", "no hands");
    /* Red then has no troops, and is passed over. */
    play(match, "blue attack a red a");
    assert_step(match, "play blue");
    play(match, "blue attack a red a");
    assert_end(match, BV_NONE, BV_FORT_NO_MOVES);
    assert_logged(match, "It is a draw. No troops are left.");
}

static void test_last_wall(void)
{
    g_autoptr(BvMatch) match = table("1 1 1;1 0 0");
    bv_fort_add(&fort_of(match)->draw_pile, BV_FORT_WALL, -1);
    bv_fort_add(&fort_of(match)->sides[BLUE].hand, BV_FORT_WALL, 1);
    play(match, "red attack a blue a");
    assert_end(match, RED, BV_FORT_LAST_STANDING);
    assert_logged(match, "Reds win! Nobody else has a wall left.");

    g_autoptr(BvMatch) three = table("1 1 2;1 0 0;1 0 0");
    play(three, "red attack a blue a");
    assert_logged(three, "Blues have lost their last wall");
    g_assert_cmpint(fort_of(three)->sides[BLUE].hand.count, ==, 0);
    play(three, "draw 2; green skip; draw 2; red attack a green a");
    assert_end(three, RED, BV_FORT_LAST_STANDING);
}

static void test_no_wall_in_the_end_game(void)
{
    g_autoptr(BvMatch) two = end_game("1 0 0;");
    assert_end(two, RED, BV_FORT_LAST_STANDING);
    assert_logged(two, "Blues have no wall on the table");
    g_autoptr(BvMatch) three = end_game("1 2 1;;1 3 1");
    assert_step(three, "play green");
    g_autoptr(BvMatch) nobody = end_game(";");
    assert_end(nobody, BV_NONE, BV_FORT_NO_WALLS);
}

static void test_most_walls(void)
{
    g_autoptr(BvMatch) quiet = end_game("2 0 0;1 0 0,2 0 0");
    assert_end(quiet, BLUE, BV_FORT_NO_MOVES);
    g_autoptr(BvMatch) shared = end_game("2 0 0;1 0 0;2 0 0");
    assert_end(shared, BV_NONE, BV_FORT_NO_MOVES);

    /* An attack starts the count of skips again. */
    g_autoptr(BvMatch) match = end_game("3 5 2;2 6 1;1 4 2");
    play(match, "blue skip; green skip; red attack a green a; blue skip; green skip");
    assert_step(match, "play red");
    play(match, "red skip");
    assert_end(match, RED, BV_FORT_ALL_SKIPPED);
    assert_logged(match, "They have the most walls: 3.");
}

static void test_secrets(void)
{
    g_autoptr(BvMatch) first = dealt(3, "1 1 1 1 2  w 3 3 3 3  w 4 4 4 4");
    g_autoptr(BvMatch) second = dealt(3, "w 9 9 9 9  w 3 3 3 3  5 5 5 5 6");
    play(first, "draw 2");
    play(second, "draw 7");
    for (int viewer = BV_ONLOOKER; viewer <= GREEN; viewer++) {
        g_autoptr(BvPosition) a = bv_position_view(bv_match_position(first), viewer);
        g_autoptr(BvPosition) b = bv_position_view(bv_match_position(second), viewer);
        const gboolean alike = viewer == BV_ONLOOKER || viewer == BLUE;
        g_assert_cmpint(bv_fields_equal(bv_fort_fields, a->state, b->state), ==, alike);
        g_assert_cmpint(g_str_equal(log_of(first, viewer), log_of(second, viewer)), ==, alike);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/K1/deck", test_deck);
    g_test_add_func("/K1/unplayable-decks", test_bad_decks);
    g_test_add_func("/K2/set-up", test_set_up);
    g_test_add_func("/K3/turn", test_turn);
    g_test_add_func("/K4/place", test_place);
    g_test_add_func("/K5-K6/worked-examples", test_attacks);
    g_test_add_func("/K5/targets", test_targets);
    g_test_add_func("/K7/no-luck", test_no_luck);
    g_test_add_func("/K7/limits", test_no_luck_limits);
    g_test_add_func("/K8/end-game", test_end_game);
    g_test_add_func("/K9/last-wall", test_last_wall);
    g_test_add_func("/K9/no-wall-in-the-end-game", test_no_wall_in_the_end_game);
    g_test_add_func("/K9/most-walls", test_most_walls);
    g_test_add_func("/secrets", test_secrets);
    return g_test_run();
}
