/* Tunes a game's evaluation network by self-play, and tries a network or an effort against
 * `recruit`. See docs/performance.md. */
#include <math.h>
#include <time.h>

#include "ai/battle/search.h"
#include "ai/skirmish/search.h"
#include "catalog/catalog.h"
#include "learner.h"

#define MOST_TURNS 256
#define LIKED_MOVES 3
#define REPORTS 20

typedef struct {
    const char *game;
    const BvSearchable *searchable;
    const char *const *setups; /* taken in turn; "NAME OPTION" sets an option too */
} Subject;

static const Subject subjects[] = {
    {"battle", &bv_battle_searchable,
     (const char *const[]){"standard", "meeting", "standard rules=figures", "meeting rules=figures",
                           "rolica", "standard", "meeting", "talavera", "standard", "meeting",
                           "barrosa", NULL}},
    {"skirmish", &bv_skirmish_searchable,
     (const char *const[]){"forage", "patrols", "supply-line", "convoy", "bridge", "patrols",
                           "farm", "forage", "patrols", "supply-line", "convoy", "bridge", NULL}},
};

static struct {
    int games;
    int seed;
    char *from;
    char *to;
    char *setup;
    char *level;
    double rate;
    double lambda;
    double straying;
    double repeats;
    char *effort;
} asked = {.games = 1000, .seed = 1, .rate = 0.001, .lambda = 0.75, .straying = 0.06, .repeats = 2};

static const GOptionEntry options[] = {
    {"games", 0, 0, G_OPTION_ARG_INT, &asked.games, "How many to play", "N"},
    {"seed", 0, 0, G_OPTION_ARG_INT, &asked.seed, "Of the dice", "N"},
    {"from", 0, 0, G_OPTION_ARG_FILENAME, &asked.from, "The network to go on from, or to try",
     "FILE"},
    {"to", 0, 0, G_OPTION_ARG_FILENAME, &asked.to, "Learn, and write the network here", "FILE"},
    {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &asked.rate, "Of learning at first; it falls to nothing",
     "X"},
    {"lambda", 0, 0, G_OPTION_ARG_DOUBLE, &asked.lambda, "How far a result reaches back, a turn",
     "X"},
    {"straying", 0, 0, G_OPTION_ARG_DOUBLE, &asked.straying,
     "The share of decisions made at random", "X"},
    {"repeats", 0, 0, G_OPTION_ARG_DOUBLE, &asked.repeats, "How often each position is studied",
     "X"},
    {"setup", 0, 0, G_OPTION_ARG_STRING, &asked.setup,
     "Only this one, with any option after a space", "NAME"},
    {"level", 0, 0, G_OPTION_ARG_STRING, &asked.level, "To try: veteran, or marshal", "LEVEL"},
    {"effort", 0, 0, G_OPTION_ARG_STRING, &asked.effort, "In place of the level's",
     "STEPS,PROPOSED,QUIET,HORIZON,LOYALTY,DOUBT"},
    {0},
};

static BvRules *load(const Subject *subject, const char *setup)
{
    g_auto(GStrv) words = bv_words_split(setup);
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(bv_catalog_find(subject->game, NULL), words[0], &error);
    if (rules == NULL || (words[1] != NULL && !bv_rules_set_option(rules, words[1], &error)))
        g_error("%s", error->message);
    return rules;
}

static GPtrArray *load_setups(const Subject *subject)
{
    GPtrArray *setups = g_ptr_array_new_with_free_func((GDestroyNotify)bv_rules_unref);
    if (asked.setup != NULL)
        g_ptr_array_add(setups, load(subject, asked.setup));
    for (const char *const *setup = subject->setups; asked.setup == NULL && *setup != NULL; setup++)
        g_ptr_array_add(setups, load(subject, *setup));
    return setups;
}

/* The start of each turn of one game. */
typedef struct {
    int count;
    BvFeatures features[MOST_TURNS];
    int movers[MOST_TURNS];
    gboolean strayed[MOST_TURNS];
    BvOffers scratch;
    BvActivity activity;
} Story;

/* Most strays are what the network would like to do, so that it learns where it is wrong. */
static BvAction stray(const BvSearchable *game, const BvNetwork *network,
                      const BvPosition *position, int side, BvOffers *scratch, BvRng *rng)
{
    BvCandidates liked = {LIKED_MOVES};
    int mover = 0;
    if (game->turn(position, &mover) > 0 && bv_rng_below(rng, 3) > 0)
        bv_search_quiet_moves(game, network, position, side, scratch, &liked);
    return liked.count > 0 ? liked.of[bv_rng_below(rng, liked.count)].action
                           : bv_position_random_move(position, side, scratch, rng);
}

/* `recruit` plays both sides, but now and then strays, so that the network also meets the positions
 * that other moves lead to. */
static void play_story(const BvSearchable *game, const BvNetwork *network, BvPosition *position,
                       Story *story, BvRng *rng)
{
    const int straying = (int)(asked.straying * 2 * bv_rng_below(rng, 1000));
    story->count = 0;
    bv_position_start(position);
    for (int turn = 0, mover = 0;;) {
        const BvQuestion question = bv_position_ask(position);
        if (question.kind == BV_ASK_NOTHING)
            return;
        if (game->turn(position, &mover) != turn && story->count < MOST_TURNS) {
            turn = game->turn(position, &mover);
            game->describe(position, mover, &story->features[story->count]);
            story->strayed[story->count] = FALSE;
            story->movers[story->count++] = mover;
        }
        const int side = g_bit_nth_lsf(question.sides, -1);
        const gboolean chance = bv_question_is_chance(&question);
        const gboolean strays = !chance && bv_rng_below(rng, 1000) < straying;
        const BvAction action = chance ? bv_position_answer_chance(position, &question, rng)
                                : strays
                                    ? stray(game, network, position, side, &story->scratch, rng)
                                    : game->recruit(position, side, &story->scratch, rng);
        if (strays && story->count > 0)
            story->strayed[story->count - 1] = TRUE;
        bv_position_apply(position, &action);
    }
}

/* TD(lambda). Nothing that follows a stray move counts for the turns before it. */
static int teach(const BvSearchable *game, const BvPosition *end, Story *story, Learner *learner)
{
    const float lambda = (float)asked.lambda;
    float target = bv_search_result(game, end, 0);
    int taught = 0;
    for (int i = story->count - 1; i >= 0; i--) {
        const float sign = story->movers[i] == 0 ? 1 : -1;
        const float worth =
            sign * bv_network_run(learner_network(learner), &story->features[i], &story->activity);
        if (!story->strayed[i])
            learner_add(learner, &story->features[i], sign * target);
        taught += !story->strayed[i];
        target = story->strayed[i] ? worth : lambda * target + (1 - lambda) * worth;
    }
    return taught;
}

static void learn(const Subject *subject, const GPtrArray *setups, const BvNetwork *start)
{
    BvRng rng = bv_rng_for((guint64)asked.seed, 0, 0);
    g_autoptr(Learner) learner = learner_new(start, &rng);
    g_autofree Story *story = g_new(Story, 1);
    double errors = 0;
    int studied = 0;
    for (int game = 0; game < asked.games; game++) {
        g_autoptr(BvPosition) position =
            bv_position_new(g_ptr_array_index(setups, (guint)game % setups->len));
        play_story(subject->searchable, learner_network(learner), position, story, &rng);
        const int samples =
            (int)(asked.repeats * teach(subject->searchable, position, story, learner));
        errors +=
            learner_study(learner, samples, (float)(asked.rate * (1 - (double)game / asked.games)));
        studied += samples;
        if ((game + 1) % MAX(asked.games / REPORTS, 1) == 0) {
            g_print("%d games: error %.4f\n", game + 1, sqrt(errors / MAX(studied, 1)));
            errors = studied = 0;
        }
    }
    g_autofree char *rows = bv_network_write(learner_finish(learner));
    g_autofree char *text = g_strdup_printf(
        "# The evaluation network of the %s (src/ai/search/network.h), made by tests/tuner.\n%s",
        subject->game, rows);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(asked.to, text, -1, &error))
        g_error("%s", error->message);
}

static struct {
    const BvSearchable *searchable;
    const BvNetwork *network;
    BvEffort effort;
    BvMind mind;
} tried;

static BvAction ponder(const BvPosition *view, int side, const BvThinking *thinking)
{
    return bv_search(tried.searchable, tried.network, &tried.effort, view, side, thinking);
}

static const BvMind *mind_for(const BvGame *game)
{
    return &tried.mind;
}

static void read_effort(const char *text, BvEffort *effort)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    int *const numbers[] = {&effort->steps, &effort->proposed, &effort->quiet, &effort->horizon};
    if (g_strv_length(parts) != G_N_ELEMENTS(numbers) + 2)
        g_error("--effort takes six numbers");
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        *numbers[i] = (int)g_ascii_strtoll(parts[i], NULL, 10);
    effort->loyalty = (float)g_ascii_strtod(parts[G_N_ELEMENTS(numbers)], NULL);
    effort->doubt = (float)g_ascii_strtod(parts[G_N_ELEMENTS(numbers) + 1], NULL);
}

static void try_against_recruit(const Subject *subject, const BvRules *rules,
                                const BvNetwork *network)
{
    const BvSeat level = g_strcmp0(asked.level, "marshal") == 0 ? BV_SEAT_MARSHAL : BV_SEAT_VETERAN;
    BvSimulation simulation = {.players = {{level, level}, {BV_SEAT_RECRUIT, BV_SEAT_RECRUIT}},
                               .games = asked.games,
                               .swap = TRUE,
                               .seed = (guint64)asked.seed};
    BvResults results;
    tried.searchable = subject->searchable;
    tried.network = network != NULL ? network : subject->searchable->network();
    tried.effort = *bv_effort_of(level);
    tried.mind = (BvMind){subject->searchable->recruit, ponder};
    if (asked.effort != NULL)
        read_effort(asked.effort, &tried.effort);
    bv_catalog_stage(&simulation, rules);
    simulation.mind_for = mind_for;
    bv_simulate(&simulation, NULL, &results, NULL);
    const BvRecord all = bv_results_record(&results, 0, BV_NONE);
    g_print("%s: %.1f%%", rules->title, 100 * bv_record_score(&all));
    for (int side = 0; side < 2; side++) {
        const BvRecord record = bv_results_record(&results, 0, side);
        g_print("; as %s %d-%d-%d", rules->sides[side].id, (int)record.wins, (int)record.draws,
                (int)bv_record_losses(&record));
    }
    g_print("; %.1f ms a turn\n",
            2000.0 * (double)clock() / CLOCKS_PER_SEC / (double)results.turns);
}

int main(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("battle|skirmish");
    g_autoptr(GError) error = NULL;
    g_autofree BvNetwork *network = NULL;
    g_autofree char *text = NULL;
    const Subject *subject = NULL;
    g_option_context_add_main_entries(context, options, NULL);
    const gboolean parsed = g_option_context_parse(context, &argc, &argv, &error);
    for (gsize i = 0; parsed && argc == 2 && i < G_N_ELEMENTS(subjects); i++)
        subject = g_str_equal(argv[1], subjects[i].game) ? &subjects[i] : subject;
    if (subject == NULL) {
        g_printerr("%s\n", error != NULL ? error->message : "Name the game: battle, or skirmish.");
        return 2;
    }
    network = asked.from != NULL ? g_new(BvNetwork, 1) : NULL;
    if (network != NULL &&
        (!g_file_get_contents(asked.from, &text, NULL, NULL) || !bv_network_parse(network, text))) {
        g_printerr("%s is not a network.\n", asked.from);
        return 1;
    }
    g_autoptr(GPtrArray) setups = load_setups(subject);
    if (asked.to != NULL)
        learn(subject, setups, network);
    else
        try_against_recruit(subject, g_ptr_array_index(setups, 0), network);
    return 0;
}
