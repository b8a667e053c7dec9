/* The battle's computer players. */
#include <string.h>

#include "ai/battle/chances.h"
#include "ai/battle/fights.h"
#include "battle-support.h"
#include "checked-play.h"
#include "games/battle/odds.h"
#include "store/setup.h"

/* Their hands are just the cards named. */
#define ATTACKER "hand=1 "
#define DEFENDER "hand=1 objectives=b8,g8,k8 "

static const char *const editions[] = {"rules=blocks", "rules=figures"};
static const char *const usual_setups[] = {"standard", "meeting"};

static BvRules *scenario_from(const char *xml)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, &error);
    g_assert_no_error(error);
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_battle_game);
    BvRules *rules = bv_setup_read(entry->game, entry->standard_data, document, &error);
    g_assert_no_error(error);
    return rules;
}

/* Recruit makes the decision that is asked for. */
static void assert_does_at(int line, BvMatch *match, const char *pattern)
{
    const int side = g_bit_nth_lsf(bv_match_ask(match).sides, -1);
    const BvAction action = bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
    g_autofree char *text = bv_action_to_string(bv_match_position(match)->rules, &action);
    if (!g_pattern_match_simple(pattern, text))
        g_error("line %d: recruit chose “%s”, not “%s”", line, text, pattern);
    play(match, "%s", text);
}

#define assert_does(match, pattern) assert_does_at(__LINE__, (match), (pattern))

static void test_takes_a_free_objective(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "light-cavalry@g5 line@b1 +attack-left +scout-centre +first-strike",
               DEFENDER "line@m9 +probe-left", "", "deal");
    assert_does(match, "french play scout-centre");
    assert_does(match, "french move 1 g8");
}

/* C7.1: an objective that is entered in the last turn is not captured. */
static void test_minds_the_clock(void)
{
    for (int cards = 0; cards < 2; cards++) {
        g_autoptr(BvMatch) match =
            battle(ATTACKER "light-cavalry@g5 +probe-centre",
                   DEFENDER "line@d5:1 line@m9 +first-strike", "first=british", "deal");
        play(match, "umpire cards %d; british play first-strike; french play probe-centre", cards);
        assert_does(match, cards > 0 ? "french move 1 g8" : "french move 1 *");
        assert_step(match, cards > 0 ? "draw british" : "order french");
    }
}

static void test_retakes_an_objective(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "light-cavalry@g8:2 line@c6:1 +probe-left",
               DEFENDER "line@f7 line@c7 +attack-right +probe-centre", "first=british", "deal");
    assert_does(match, "british play probe-centre");
    assert_does(match, "british move 3 *");
    assert_does(match, "british melee 3 g8");
}

static void test_garrisons_a_threatened_objective(void)
{
    g_autoptr(BvMatch) match = battle(ATTACKER "light-cavalry@g5 +probe-left",
                                      DEFENDER "line@g7 +probe-centre", "first=british", "deal");
    assert_does(match, "british play probe-centre");
    assert_does(match, "british move 2 g8");
}

static void test_forms_square_and_leaves_it(void)
{
    g_autoptr(BvMatch) match = battle(ATTACKER "heavy-cavalry@g5 +probe-centre",
                                      DEFENDER "line@g6 +probe-centre", "", "deal");
    play(match, "french play probe-centre; french melee 1 g6");
    assert_does(match, "british square");

    g_autoptr(BvMatch) later = battle(ATTACKER "line@g4 +probe-left",
                                      DEFENDER "line@g6 +probe-centre", "first=british", "deal");
    play(later, "umpire square 2 yes");
    assert_does(later, "british play probe-centre");
    assert_does(later, "british leave-square 2");
}

static void test_strikes_first_at_a_weak_attacker(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "line@g5:2 +probe-centre", DEFENDER "line@g6 +first-strike", "", "deal");
    play(match, "french play probe-centre; french melee 1 g6");
    assert_does(match, "british first-strike");
}

static void test_a_garrison_ignores_its_flag(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "light@g7 +probe-centre", DEFENDER "grenadiers@g8 +probe-left", "", "deal");
    play(match, "french play probe-centre; french melee 1 g8; british stand;"
                "roll flag cavalry cavalry cavalry");
    assert_does(match, "british ignore 1");
}

static void test_guns_fire_and_join_a_melee(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "line@g6 +probe-left", DEFENDER "foot-artillery@g8 +probe-left +bombard",
               "first=british", "deal");
    assert_does(match, "british play bombard");
    assert_does(match, "british fire 2 g6");

    g_autoptr(BvMatch) storm = battle(ATTACKER "line@g7 foot-artillery@e8 +probe-centre",
                                      DEFENDER "line@g8 +probe-left", "", "deal");
    assert_does(storm, "french play probe-centre");
    assert_does(storm, "french combine 1 g8 2");
    play(storm, "british stand; roll infantry infantry infantry infantry sabre sabre sabre");
    assert_step(storm, "over");
}

static void test_a_lone_leader_seeks_a_unit(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "light-cavalry@g4 +probe-left",
               DEFENDER "leader@g6 line@g8 +probe-centre +probe-centre", "first=british", "deal");
    assert_does(match, "british play probe-centre");
    assert_does(match, "british move 2 g8");
}

static void test_advances_in_a_mass(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "line@f2 line@g2 line@h2 leader@g2 +scout-centre +scout-left",
               DEFENDER "line@m9 +probe-left", "", "deal");
    assert_does(match, "french play scout-centre");
    assert_does(match, "french mass-move 2 ? ?");
    for (int i = 0; i < 3; i++)
        assert_does(match, "french move ? ?3");
}

static void test_relieves_a_worn_garrison(void)
{
    g_autoptr(BvMatch) match =
        battle(ATTACKER "line@g5 +probe-left", DEFENDER "line@g8:1 line@g9 +scout-centre",
               "first=british", "deal");
    assert_does(match, "british play scout-centre");
    assert_does(match, "british swap 2 3");
}

static void test_the_defender_garrisons_every_objective(void)
{
    g_autoptr(BvRules) rules = battle_rules_with("standard", editions[0]);
    for (guint64 seed = 0; seed < 10; seed++) {
        g_autoptr(BvMatch) match = start_match(rules, seed, BV_DICE_PROGRAM);
        while (!bv_battle_has_begun(bv_match_position(match)))
            assert_does(match, "*");
        const BvBattle *battle = bv_battle(bv_match_position(match));
        g_assert_true((battle->sides[BRITISH].objectives & ~battle->board.units[BRITISH]) == 0);
        for (int side = 0; side < 2; side++)
            g_assert_true((battle->board.leaders[side] & ~battle->board.units[side]) == 0);
    }
}

static void test_kept_odds_are_exact(void)
{
    BvRng rng = {1};
    for (int i = 0; i < 2000; i++) {
        const gint8 dice = (gint8)bv_rng_below(&rng, 18);
        const gint8 sabres[] = {0, 1, 2, BV_ALL_SABRES};
        const gint8 symbols[] = {BV_NONE, BV_FACE_INFANTRY, BV_FACE_CAVALRY, BV_FACE_ARTILLERY};
        const BvThrow throw = {dice,
                               symbols[bv_rng_below(&rng, 4)],
                               sabres[bv_rng_below(&rng, 4)],
                               (gint8)bv_rng_below(&rng, 2),
                               (gint8)bv_rng_below(&rng, 2),
                               (gint8)(dice * bv_rng_below(&rng, 2)),
                               (gint8)bv_rng_below(&rng, 2)};
        const BvChances *chances = bv_chances(&throw);
        BvSpread spread;
        double sum = 0;
        bv_throw_spread(&throw, &spread);
        for (const BvChance *roll = chances->of; roll < chances->of + chances->count; roll++) {
            g_assert_cmpfloat_with_epsilon(roll->chance, spread.of[roll->hits][roll->flags], 1e-6);
            sum += roll->chance;
        }
        g_assert_cmpfloat_with_epsilon(sum, 1, 1e-5);
    }
}

/* Both units are plain, so a block is worth 1. The defender has a friend in its way. */
static void test_a_melee_is_weighed_by_the_forecast(void)
{
    g_autoptr(BvMatch) match = battle(ATTACKER "line@g4 +probe-centre",
                                      DEFENDER "line@g6:3 line@g7 +probe-left", "hill=g6", "deal");
    play(match, "french play probe-centre; french move 1 g5");
    const BvPosition *position = bv_match_position(match);
    const BvOrder *order = &bv_battle(position)->order;
    const int target = bv_battle(position)->pieces[1].where;
    BvCombatForecast forecast;
    bv_forecast_attack(position, order, BV_MELEE, target, 0, &forecast);
    double harm[2];
    for (int party = 0; party < 2; party++) {
        const BvRisk *risk = &forecast.risks[party];
        harm[party] = risk->mean_loss * (party == BV_ATTACKER ? BV_W_OWN_LOSSES : 1) +
                      risk->destroyed * BV_W_LAST_BLOCK +
                      (risk->destroyed + risk->driven) * BV_W_GROUND;
    }
    g_autofree BvOutlook *outlook = g_new(BvOutlook, 1);
    bv_outlook_init(outlook, position, FRENCH);
    g_assert_cmpfloat_with_epsilon(
        bv_fight_attack_worth(outlook, order, BV_MELEE, target, 0, -G_MAXFLOAT),
        harm[BV_DEFENDER] - harm[BV_ATTACKER], 0.02);
}

static void play_every_way(BvRules *rules, int seeds)
{
    static const char *const reveals[] = {"reveal=start", "reveal=when-seen"};
    for (int seed = 0; seed < seeds; seed++) {
        g_assert_true(bv_rules_set_option(rules, editions[seed % 2], NULL));
        g_assert_true(bv_rules_set_option(rules, reveals[seed / 2 % 2], NULL));
        g_assert_cmpint(play_checked(rules, (guint64)seed, BV_SEAT_RECRUIT, BV_SEAT_RECRUIT), >, 0);
        g_assert_cmpint(play_checked(rules, (guint64)seed, BV_SEAT_RECRUIT, BV_SEAT_RANDOM), >, 0);
        g_assert_cmpint(play_checked(rules, (guint64)seed, BV_SEAT_RANDOM, BV_SEAT_RECRUIT), >, 0);
    }
}

static void test_recruit_plays_every_set_up_legally(void)
{
    for (const char *const *setup = bv_catalog_entry(&bv_battle_game)->setups; *setup != NULL;
         setup++) {
        g_autoptr(BvRules) rules = battle_rules_with(*setup, editions[0]);
        play_every_way(rules, g_test_thorough() ? 1000 : 12);
    }
}

static void test_recruit_plays_all_troops_legally(void)
{
    g_autoptr(BvRules) standard = battle_rules_with("standard", editions[0]);
    const BvTheatre *theatre = bv_theatre(standard);
    for (gsize kind = 0; kind < G_N_ELEMENTS(usual_setups); kind++) {
        g_autoptr(GString) xml = g_string_new(NULL);
        g_string_printf(xml,
                        "<battle title='All arms'><side id='a' name='A'/><side id='b' name='B'/>"
                        "<terms kind='%s' attacker='%s'/>"
                        "<map hill='c3 c4 j6 j7 g7' forest='e5 k3' town='g3 b7' marsh='h5 h6' "
                        "rugged='i4' river='a5 b5 d5' ford='c5'>"
                        "<works facing='south-west' hexes='g7 f6 j6'/></map>",
                        usual_setups[kind], kind == 0 ? "a" : "none");
        for (int side = 0; side < 2; side++) {
            g_string_append_printf(xml, "<army side='%c' nation='france'>", 'a' + side);
            for (int troop = side; troop < theatre->n_troops; troop += 2)
                g_string_append_printf(xml, "<unit troop='%s' count='2'/>",
                                       theatre->troops[troop].id);
            g_string_append(xml, "</army>");
        }
        g_string_append(xml, "</battle>");
        g_autoptr(BvRules) rules = scenario_from(xml->str);
        play_every_way(rules, g_test_thorough() ? 200 : 4);
    }
}

static void test_random_battles_end_soundly(void)
{
    enum { GAMES = 100 };
    for (int i = 0; i < 4; i++) {
        g_autoptr(BvRules) rules = battle_rules_with(usual_setups[i / 2], editions[i % 2]);
        int turns = 0;
        for (guint64 seed = 0; seed < GAMES; seed++)
            turns += play_checked(rules, seed, BV_SEAT_RANDOM, BV_SEAT_RANDOM);
        g_assert_cmpint(turns / GAMES, >=, 20);
    }
}

static void test_recruit_beats_random(void)
{
    for (int i = 0; i < 4; i++) {
        g_autoptr(BvRules) rules = battle_rules_with(usual_setups[i / 2], editions[i % 2]);
        const BvResults results = swapped_games(rules, 60, BV_SEAT_RECRUIT, BV_SEAT_RANDOM);
        const BvRecord all = bv_results_record(&results, 0, BV_NONE);
        const BvRecord attacking = bv_results_record(&results, 0, FRENCH);
        g_assert_cmpfloat(bv_record_score(&all), >=, 0.8);
        g_assert_cmpint(10 * attacking.with_capture, >=, 9 * attacking.games);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/battle-recruit/takes-a-free-objective", test_takes_a_free_objective);
    g_test_add_func("/battle-recruit/minds-the-clock", test_minds_the_clock);
    g_test_add_func("/battle-recruit/retakes-an-objective", test_retakes_an_objective);
    g_test_add_func("/battle-recruit/garrisons-a-threatened-objective",
                    test_garrisons_a_threatened_objective);
    g_test_add_func("/battle-recruit/forms-square-and-leaves-it", test_forms_square_and_leaves_it);
    g_test_add_func("/battle-recruit/strikes-first-at-a-weak-attacker",
                    test_strikes_first_at_a_weak_attacker);
    g_test_add_func("/battle-recruit/a-garrison-ignores-its-flag",
                    test_a_garrison_ignores_its_flag);
    g_test_add_func("/battle-recruit/guns-fire-and-join-a-melee", test_guns_fire_and_join_a_melee);
    g_test_add_func("/battle-recruit/a-lone-leader-seeks-a-unit", test_a_lone_leader_seeks_a_unit);
    g_test_add_func("/battle-recruit/advances-in-a-mass", test_advances_in_a_mass);
    g_test_add_func("/battle-recruit/relieves-a-worn-garrison", test_relieves_a_worn_garrison);
    g_test_add_func("/battle-recruit/the-defender-garrisons-every-objective",
                    test_the_defender_garrisons_every_objective);
    g_test_add_func("/battle-recruit/kept-odds-are-exact", test_kept_odds_are_exact);
    g_test_add_func("/battle-recruit/a-melee-is-weighed-by-the-forecast",
                    test_a_melee_is_weighed_by_the_forecast);
    g_test_add_func("/battle-recruit/recruit-plays-every-set-up-legally",
                    test_recruit_plays_every_set_up_legally);
    g_test_add_func("/battle-recruit/recruit-plays-all-troops-legally",
                    test_recruit_plays_all_troops_legally);
    g_test_add_func("/battle-recruit/random-battles-end-soundly", test_random_battles_end_soundly);
    g_test_add_func("/battle-recruit/recruit-beats-random", test_recruit_beats_random);
    return g_test_run();
}
