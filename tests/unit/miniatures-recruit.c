/* The judgement of the miniatures game's computer players. */
#include "games/miniatures/units.h"
#include "miniatures-play.h"
#include "miniatures-support.h"

#define RIVER "<river><point x='0' y='24'/><point x='72' y='24'/></river><village x='40' y='24'/>"
#define FAR_HILL "<hill x='20' y='36' width='10' depth='6'/>"
#define AWAY "line@68,70"

static const MiniPlayer recruits[2] = {{BV_SEAT_RECRUIT}, {BV_SEAT_RECRUIT}};

static BvMatch *scene(const char *french, const char *british, const char *field,
                      const char *script)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules = miniatures_rules(french, british, field, &error);
    g_assert_no_error(error);
    BvMatch *match = start_match(rules, 1, BV_DICE_TABLE);
    miniatures_act(match, script);
    return match;
}

static char *choice_of(const BvMatch *match, int side)
{
    const BvAction action = bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
    return bv_action_to_string(bv_match_position(match)->rules, &action);
}

/* The scene's script ends with the choice that is expected. */
static void test_choice(const void *data)
{
    const Scene *given = data;
    g_auto(GStrv) parts = g_strsplit(given->script, " => ", 2);
    g_autoptr(BvMatch) match = scene(given->french, given->british, given->field, parts[0]);
    g_autofree char *choice = choice_of(match, __builtin_ctz(bv_match_ask(match).sides));
    g_assert_cmpstr(choice, ==, parts[1]);
}

static const Scene choices[] = {
    {"/charges-a-weakened-flank", "heavy@12,24,90", "line@20,24 line@18,30,270", "",
     GO "umpire hits 2 4 => french charge 1 2"},
    {"/does-not-charge-a-square", "heavy@20,16", "line:square@20,24", "", GO " => french done"},
    {"/does-not-charge-uphill-at-better-troops", "line:inferior@20,18", "line:superior@20,23",
     "<hill x='20' y='25' width='10' depth='6' front='south'/>", GO " => french done"},
    {"/forms-square-against-cavalry", "heavy@20,16", "line@20,24", "",
     GO "french charge 1 2 => british square 2"},
    {"/stays-in-line-against-infantry", "line@20,19", "line@20,24", "",
     GO "french charge 1 2 => british done"},
    {"/faces-a-charge-on-its-flank", "heavy@12,24,90", "heavy@20,24", "",
     GO "french charge 1 2 => british face 2"},
    {"/skirmishers-evade", "heavy@20,16", "jaeger@20,24", "",
     GO "french charge 1 2 => british evade 2"},
    {"/cavalry-counter-charges", "heavy@20,16", "heavy@20,24", "",
     GO "french charge 1 2 => british counter-charge 2"},
    {"/guns-support-a-charge", "heavy@20,16 guns@25,16", "line@20,24", "",
     GO "french charge 1 3 => french support 2 3"},
    {"/fires-at-the-unit-nearest-to-breaking", "guns@20,10", "line@17,30 line@23,30", "",
     GO "umpire hits 3 3; until firing => french fire 1 3"},
    {"/a-general-joins-a-unit-that-must-rally", "line@20,20 line@25,20", "heavy@22,28", "",
     GO "umpire hits 2 3; until attach => french attach a 2"},
    {"/moves-second-on-the-last-turn", "heavy@12,24,90", "line@20,24", "turns=1",
     "roll 6 1 => french go second"},
    {"/makes-a-grand-tactical-move", "general:3@20,7 line@17.5,10 line@22.5,10", AWAY, FAR_HILL,
     GO " => french grand-move 1"},
};

/* The French play on, and the British do nothing. */
static void play_against_nobody(BvMatch *match, int last_turn)
{
    bv_match_set_dice(match, BV_DICE_PROGRAM);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    while (bv_match_ask(match).kind != BV_ASK_NOTHING &&
           bv_mini(bv_match_position(match))->turn <= last_turn) {
        const BvQuestion question = bv_match_ask(match);
        bv_match_offer(match, BRITISH, offers);
        const BvAction action = bv_question_asks(&question, FRENCH)
                                    ? bv_catalog_choose(match, FRENCH, BV_SEAT_RECRUIT)
                                    : offers->actions[0];
        g_assert_true(bv_match_act(match, &action, BV_BY_COMPUTER, NULL));
    }
}

static void test_last_turn(void)
{
    g_autoptr(BvMatch) match =
        scene("hussars@20,22,90", AWAY,
              "turns=1 <hill x='20' y='33' width='10' depth='6' holder='british'/>", GO);
    play_against_nobody(match, 1);
    miniatures_act(match, "holder 1 french; winner french");
}

static void test_bridge(const void *army)
{
    g_autoptr(BvMatch) match = scene(army, AWAY, "turns=20 " FAR_HILL RIVER, GO);
    play_against_nobody(match, 16);
    miniatures_act(match, "holder 1 french");
    const BvPosition *position = bv_match_position(match);
    BV_MINI_EACH_OF (unit, position, FRENCH)
        g_assert_cmpfloat(bv_mini_centre(position, unit).y, >, 24.0 * BV_INCH);
}

static void test_march(void)
{
    g_autoptr(BvMatch) match = scene("general:0@20,2 line@20,4", "line@20,70",
                                     "drill <hill x='20' y='54' width='10' depth='6'/>", GO);
    play_against_nobody(match, 2);
    miniatures_act(match, "in 1 column-of-divisions");
    play_against_nobody(match, 9);
    miniatures_act(match, "holder 1 french; in 1 line");
}

static void test_garrison(void)
{
    g_autoptr(BvMatch) match =
        scene("general:3@20,33 line@17.5,37 line@22.5,37", "line@20,60", FAR_HILL, GO);
    play_against_nobody(match, 4);
    miniatures_act(match, "at 1 17.5 37 0; at 2 22.5 37 0; unlogged moved");
}

static void test_rest(void)
{
    g_autoptr(BvMatch) match =
        scene("line@20,30" FAR_FRENCH, "line@20,38", "", GO "umpire hits 1 6");
    play_against_nobody(match, 2);
    const BvPosition *position = bv_match_position(match);
    const BvRect rect = bv_mini_footprint(position, 0);
    g_assert_cmpfloat(bv_mini_enemy_gap(position, FRENCH, &rect), >, 12 * BV_INCH);
}

static void test_random(const void *setup)
{
    const MiniPlayer players[3] = {{BV_SEAT_RECRUIT}, {BV_SEAT_RANDOM}, {BV_SEAT_RECRUIT}};
    int wins = 0;
    for (int game = 0; game < 6; game++) {
        g_autoptr(BvRules) rules = mini_rules(setup, (guint64)game / 2);
        MiniRecord record = {0};
        wins += mini_play(rules, players + game % 2, (guint64)game, &record) == game % 2;
    }
    g_assert_cmpint(wins, >=, 5);
}

static void test_cohesion(void)
{
    g_autoptr(BvRules) rules = mini_rules("valmy", 0);
    MiniRecord record = {0};
    for (guint64 seed = 0; seed < 3; seed++)
        mini_play(rules, recruits, seed, &record);
    for (int side = 0; side < 2; side++)
        g_assert_cmpint(record.near_general[side], >, record.unit_turns[side] * 85 / 100);
    g_assert_cmpint(record.most_in_a_step, <, 78); /* three for each unit */
}

static void test_full_armies(void)
{
    static const char *const types[] = {"line", "light", "heavy", "guns", "citizens", "jaeger"};
    g_autoptr(GString) french = g_string_new(NULL);
    g_autoptr(GString) british = g_string_new(NULL);
    for (int i = 0; i < 2 * BV_MAX_SIDE_UNITS; i++) {
        GString *army = i % 2 == 0 ? french : british;
        const int x = 5 + i / 2 / 8 * 8;
        const int y = i % 2 == 0 ? 2 + i / 2 % 8 * 2 : 66 - i / 2 % 8 * 3;
        if (i / 2 % 8 == 0)
            g_string_append_printf(army, "general:3@%d,%d ", x, i % 2 == 0 ? 9 : 56);
        g_string_append_printf(army, "%s@%d,%d ", types[i / 2 % G_N_ELEMENTS(types)], x, y);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules =
        miniatures_rules(french->str, british->str,
                         "turns=5 " FAR_HILL RIVER "<patch x='34' y='34' width='9' depth='5'/>"
                         "<patch kind='marsh' x='50' y='38' width='9' depth='5'/>",
                         &error);
    g_assert_no_error(error);
    MiniRecord record = {0};
    mini_play(rules, recruits, 1, &record);
    g_assert_cmpint(record.verbs[BV_MINI_DO_FIRE], >, 0);
    g_assert_cmpint(record.most_in_a_step / BV_MAX_SIDE_UNITS, <, 3);
}

/* It is the same game each time, and not `recruit`'s. */
static void test_level(const void *level)
{
    const MiniPlayer players[2] = {{(BvSeat)GPOINTER_TO_INT(level)}, {BV_SEAT_RECRUIT}};
    g_autoptr(BvRules) rules = mini_rules("ridge", 0);
    MiniRecord records[3] = {0};
    for (int i = 0; i < 3; i++)
        mini_play(rules, i < 2 ? players : recruits, 1, &records[i]);
    g_assert_cmpmem(records[0].verbs, sizeof records->verbs, records[1].verbs,
                    sizeof records->verbs);
    g_assert_cmpint(memcmp(records[0].verbs, records[2].verbs, sizeof records->verbs), !=, 0);
}

static void test_cancelled(void)
{
    g_autoptr(BvMatch) match = scene("heavy@12,24,90", "line@20,24", "", GO "umpire hits 2 4");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    BvRng rng = {0};
    BvThinking thinking = bv_catalog_thinking(BV_SEAT_MARSHAL, &rng);
    thinking.cancellable = cancellable;
    const BvAction action = bv_player_decide(&thinking, bv_match_position(match), FRENCH);
    g_assert_true(bv_action_equal(&action, &BV_ACTION(FRENCH, BV_MINI_DO_CHARGE, 0, 1)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        g_test_add_data_func(choices[i].name, &choices[i], test_choice);
    g_test_add_func("/takes-an-empty-hill-on-the-last-turn", test_last_turn);
    g_test_add_data_func("/bridge/line", "line@20,10", test_bridge);
    g_test_add_data_func("/bridge/cavalry", "heavy@60,10", test_bridge);
    g_test_add_data_func("/bridge/guns", "guns@34,14", test_bridge);
    g_test_add_data_func("/bridge/grande-bande", "citizens@20,10", test_bridge);
    g_test_add_data_func("/bridge/skirmishers", "jaeger@20,10", test_bridge);
    g_test_add_data_func("/bridge/brigade", "line@30,12 line@35,12 guns@39,12 hussars@44,12",
                         test_bridge);
    g_test_add_func("/marches-in-column-and-deploys", test_march);
    g_test_add_func("/a-garrison-stands-still", test_garrison);
    g_test_add_func("/a-weakened-unit-withdraws", test_rest);
    g_test_add_data_func("/beats-random/valmy", "valmy", test_random);
    g_test_add_data_func("/beats-random/ridge", "ridge", test_random);
    g_test_add_data_func("/beats-random/campaign", "campaign", test_random);
    g_test_add_func("/formations-keep-together", test_cohesion);
    g_test_add_func("/the-largest-armies", test_full_armies);
    g_test_add_data_func("/veteran-is-repeatable", GINT_TO_POINTER(BV_SEAT_VETERAN), test_level);
    g_test_add_data_func("/marshal-is-repeatable", GINT_TO_POINTER(BV_SEAT_MARSHAL), test_level);
    g_test_add_func("/a-cancelled-marshal-answers", test_cancelled);
    return g_test_run();
}
