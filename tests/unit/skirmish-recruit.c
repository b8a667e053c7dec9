/* The skirmish's computer player. */
#include <math.h>

#include "ai/skirmish/evaluation.h"
#include "ai/skirmish/prospects.h"
#include "ai/skirmish/recruit.h"
#include "skirmish-support.h"
#include "subjects.h"

#define MOST_ACTIONS 5000
#define ONE "draw scout-left;"
#define FORAGE "scenario=forage first=french "
#define QUARTERS BRIDGE "town=h6,i6,i7 "

/* After the scene's script, `choices` are what recruit must do, as patterns between semicolons. A
 * line that begins with a dash goes to the script instead. */
typedef struct {
    Scene scene;
    const char *choices;
} Puzzle;

static const Puzzle puzzles[] = {
    {{"/skirmish-recruit/takes-an-objective", "3*infantry@e5", FAR, FORAGE "objectives=g5,a9", ONE},
     "french activate e5; -roll iic; french move g5"},
    {{"/skirmish-recruit/spreads-out", "3*infantry@f5 3*infantry@f6", FAR,
      FORAGE "objectives=g5,f9", GO "go f5 iff; french move g5"},
     "french activate f6; -roll iic; french move f9"},
    {{"/skirmish-recruit/splits-on-the-last-card", "3*infantry@g5", FAR,
      FORAGE "objectives=g5,h5 cards=1", GO},
     "french activate g5 infantry*; -roll iic; french move h5"},
    {{"/skirmish-recruit/enters-first-and-whole", "3*infantry@c5 5*infantry", FAR,
      FORAGE "objectives=d5,c8,g2", GO},
     "french enter * infantry infantry infantry; french enter * infantry infantry; "
     "french activate c5"},
    {{"/skirmish-recruit/picks-the-nearer-edge", "3*infantry", "3*infantry",
      "scenario=forage objectives=k2,j5,k8 hill=a1", "roll 6 1"},
     "french edge east"},
    {{"/skirmish-recruit/attacks-the-weaker", "3*infantry@g5", "3*infantry@h5 infantry@g6",
      "forest=h5", GO "go g5 icf"},
     "french melee g6"},
    {{"/skirmish-recruit/shuns-bad-odds", "light-cavalry@g5", "3*infantry@h5",
      FORAGE "town=h5 objectives=h5", GO "go g5 ccc"},
     "french move *; -unlogged attacked"},
    {{"/skirmish-recruit/fires-its-gun", "infantry@c5 gun@c5", "3*infantry@g5", "", ONE},
     "french activate c5; -roll aas; french fire g5"},
    {{"/skirmish-recruit/mans-a-gun", "infantry@f6", "3*infantry@j6 gun:unmanned@g6",
      FORAGE "objectives=j6", GO "go f6 icf"},
     "french move g6; french man"},
    {{"/skirmish-recruit/spikes-a-gun", "2*light-cavalry@g6", FAR " gun:unmanned@g6",
      FORAGE "objectives=g6", GO "go g6 iff"},
     "french spike"},
    {{"/skirmish-recruit/picks-the-dearest-loss", "3*infantry@g5",
      "2*infantry@h5 infantry:elite@h5", "", GO "go g5 iic; french melee h5; roll iaa"},
     "french hit infantry:elite"},
    {{"/skirmish-recruit/retreats-cheaply", "3*infantry@f5 infantry@h6", "2*infantry@g5", "",
      GO "go f5 iic; french melee g5; roll faa"},
     "british retreat g4"},
    {{"/skirmish-recruit/fetches-a-prize-and-exits", "2*light-cavalry@d5", "light-cavalry@m5",
      PATROLS "first=french objectives=c5,h9", GO "go d5 ccc"},
     "french move a?; french exit; -counts 1 0"},
    {{"/skirmish-recruit/hunts-a-carrier", "3*light-cavalry@g5",
      "light-cavalry@j5 light-cavalry@g7", PATROLS "first=british objectives=i5",
      ONE "go j5 iff; british move i5; british hold; " ONE "go g5 cci"},
     "french move *; french melee i5"},
    {{"/skirmish-recruit/delivers-wagons", "wagon@l5 wagon@k5 2*infantry@j4", "2*infantry@a1",
      CONVOY, ONE},
     "french activate ?5; -roll iic; french move m5; french exit; -counts 2 0"},
    {{"/skirmish-recruit/raids-a-wagon", "wagon@g5 3*infantry@b5", "2*infantry@g7", CONVOY,
      ONE "french done; " ONE},
     "british activate g7; -roll iic; british fire g5"},
    {{"/skirmish-recruit/calls-for-raiders", "wagon@a5", "2*infantry@m1", CONVOY,
      ONE "french done; " GO "go m1 fff"},
     "british reinforce"},
    {{"/skirmish-recruit/storms-the-bridge", "3*infantry@c5", "3*infantry@h6", QUARTERS, ONE},
     "french activate c5; -roll iic; french move e5"},
    {{"/skirmish-recruit/lays-charges", "3*infantry@e5 3*infantry@c5", "3*infantry@h6", QUARTERS,
      ONE},
     "french lay-charges"},
    {{"/skirmish-recruit/wakes-the-garrison", "3*infantry@e5", "3*infantry@h6", QUARTERS,
      ONE "french done; draw attack-left"},
     "british wake h6 3; -roll iff; british step-out g6"},
    {{"/skirmish-recruit/clears-the-bridge", "2*infantry@e5 2*infantry@f7", "3*infantry@f5",
      QUARTERS, ONE "french done; " ONE "go f5 ii"},
     "british melee e5"},
};

static void expect_choice(BvMatch *match, const char *pattern)
{
    const int side = g_bit_nth_lsf(bv_match_ask(match).sides, -1);
    const BvAction action = bv_catalog_choose(match, side, BV_SEAT_RECRUIT);
    g_autofree char *text = bv_action_to_string(bv_match_position(match)->rules, &action);
    if (!g_pattern_match_simple(pattern, text))
        g_error("Recruit chose “%s”, not “%s”.", text, pattern);
    play(match, "%s", text);
}

static void test_puzzle(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(BvMatch) match = skirmish_scene(&puzzle->scene);
    g_auto(GStrv) lines = g_strsplit(puzzle->choices, "; ", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (**line == '-')
            skirmish_act(match, *line + 1);
        else
            expect_choice(match, *line);
    }
}

/* Light cavalry gets 2 MP from one side of the die, none from one, and 1 from the rest. */
static void test_prospects(void)
{
    g_autoptr(BvMatch) match = skirmish_scene(&(Scene){G_STRFUNC, "light-cavalry@g5", FAR, "", GO});
    const BvPosition *position = bv_match_position(match);
    const BvSkProspects *prospects =
        bv_sk_prospects(position, FRENCH, bv_blocks_in(bv_skirmish(position), hex_named("g5")));
    g_assert_cmpfloat_with_epsilon(prospects->pace, 3, 1e-4);
    g_assert_cmpfloat_with_epsilon(prospects->mp[FALSE][1], 215 / 216.0, 1e-4);
    g_assert_cmpfloat_with_epsilon(prospects->mp[TRUE][8], 1 / 216.0, 1e-4);
    g_assert_cmpfloat(prospects->fp[1], ==, 0);
}

static float worth_to_french(const char *french, const char *british, const char *field)
{
    g_autoptr(BvMatch) match = skirmish_scene(&(Scene){G_STRFUNC, french, british, field, GO});
    return bv_skirmish_evaluate(bv_match_position(match), FRENCH, &bv_skirmish_weights);
}

static void test_evaluation(void)
{
    g_assert_cmpfloat(worth_to_french("3*infantry@c5", FAR, ""), >,
                      worth_to_french("2*infantry@c5", FAR, ""));
    g_assert_cmpfloat(worth_to_french("3*infantry@j9", FAR, ""), >,
                      worth_to_french("3*infantry@c5", FAR, ""));
    g_assert_cmpfloat(worth_to_french("wagon@k5", "2*infantry@a1", CONVOY), >,
                      worth_to_french("wagon@g5", "2*infantry@a1", CONVOY));
    g_assert_cmpfloat(worth_to_french("3*infantry@e5", "3*infantry@h6", QUARTERS), >,
                      worth_to_french("3*infantry@b5", "3*infantry@h6", QUARTERS));
}

static void check_candidates(const BvPosition *position, int side, BvOffers *scratch)
{
    BvCandidates candidates;
    bv_skirmish_candidates(position, side, &bv_skirmish_weights, BV_MAX_CANDIDATES, scratch,
                           &candidates);
    g_assert_cmpint(candidates.count, >, 0);
    for (int i = 0; i < candidates.count; i++) {
        const BvAction *action = &candidates.of[i].action;
        if (bv_position_judge(position, action, NULL) == BV_REFUSED)
            g_error("“%s” is refused.", bv_action_to_string(position->rules, action));
        g_assert_true(isfinite(candidates.of[i].score));
        g_assert_true(i == 0 || candidates.of[i].score <= candidates.of[i - 1].score);
    }
    if (bv_skirmish_has_begun(position))
        g_assert_true(isfinite(bv_skirmish_evaluate(position, side, &bv_skirmish_weights)));
}

/* A bit for each side that recruit plays. Gives the winner. */
static int play_judged(const BvRules *rules, guint64 seed, guint recruits)
{
    g_autoptr(BvPosition) position = bv_position_new(rules);
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    BvRng rng = bv_rng_for(seed, 0, 0);
    bv_position_start(position);
    for (int actions = 0; actions < MOST_ACTIONS; actions++) {
        const BvQuestion question = bv_position_ask(position);
        const int side = g_bit_nth_lsf(question.sides, -1);
        BvAction action;
        if (question.kind == BV_ASK_NOTHING)
            return question.winner;
        if (bv_question_is_chance(&question)) {
            action = bv_position_chance(position, &rng);
        } else {
            check_candidates(position, side, scratch);
            action = recruits & BV_SIDE_BIT(side)
                         ? bv_skirmish_recruit(position, side, scratch, &rng)
                         : bv_position_random_move(position, side, scratch, &rng);
        }
        g_assert_cmpint(bv_position_judge(position, &action, NULL), !=, BV_REFUSED);
        bv_position_apply(position, &action);
    }
    g_error("%s, seed %" G_GUINT64_FORMAT ": it does not end.", rules->title, seed);
}

static void test_setups(void)
{
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_skirmish_game);
    for (const char *const *setup = entry->setups; *setup != NULL; setup++) {
        g_autoptr(BvRules) rules = bv_catalog_load_setup(entry, *setup, NULL);
        int wins = 0;
        for (int seed = 0; seed < 10; seed++) {
            play_judged(rules, (guint64)seed, BV_BOTH_SIDES);
            wins += play_judged(rules, (guint64)seed, BV_SIDE_BIT(seed % 2)) == seed % 2;
        }
        g_assert_cmpint(wins, >=, 7);
    }
}

static void test_every_block(void)
{
    for (const Variant *variant = skirmish_subject.variants; variant->name != NULL; variant++) {
        g_autoptr(BvRules) rules = load_variant(variant);
        for (guint seed = 0; seed < 12; seed++)
            play_judged(rules, seed, 1 + seed % 3);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(puzzles); i++)
        g_test_add_data_func(puzzles[i].scene.name, &puzzles[i], test_puzzle);
    g_test_add_func("/skirmish-recruit/prospects", test_prospects);
    g_test_add_func("/skirmish-recruit/evaluation", test_evaluation);
    g_test_add_func("/skirmish-recruit/set-ups", test_setups);
    g_test_add_func("/skirmish-recruit/every-block", test_every_block);
    return g_test_run();
}
