/* The short forms that are typed beside a real table. In Valmy, units 1 to 25 are French. */
#include "app/umpire/meaning.h"
#include "support.h"

#define DECLARING "roll 6 1; french go first; roll 3 3; "
#define MOVING DECLARING "french done; "
#define FIRING DECLARING "french skip; roll 3; "
#define ATTACHING FIRING "french done; "

static BvMatch *at_table(const char *setup, BvDiceSource dice, guint64 seed)
{
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_miniatures_game), setup, NULL);
    g_assert_true(bv_rules_set_option(rules, "play=table", NULL));
    return start_match(rules, seed, dice);
}

static BvMatch *valmy(const char *script)
{
    BvMatch *match = at_table("valmy", BV_DICE_TABLE, 1);
    play(match, "%s", script);
    return match;
}

#define assert_reads(match, line, wanted) \
    G_STMT_START \
    { \
        g_autofree char *read = reading_of(match, line); \
        g_assert_cmpstr(read, ==, wanted); \
    } \
    G_STMT_END

/* The action; or, of a line that is not whole, "wrong: " or "wants: " and the reason. */
static char *reading_of(const BvMatch *match, const char *line)
{
    const BvPosition *position = bv_match_position(match);
    g_autoptr(BvReading) reading = bv_shorthand_read(position, line);
    if (reading->state == BV_READ_WHOLE)
        return bv_action_to_string(position->rules, &reading->action);
    return g_strconcat(reading->state == BV_READ_WRONG ? "wrong: " : "wants: ", reading->why->str,
                       NULL);
}

static void enter(BvMatch *match, const char *line)
{
    g_autoptr(BvReading) reading = bv_shorthand_read(bv_match_position(match), line);
    g_assert_cmpint(reading->state, ==, BV_READ_WHOLE);
    g_assert_true(bv_match_act(match, &reading->action, BV_BY_PERSON, NULL));
}

static void assert_keys(const BvMatch *match, const char *line, const char *wanted)
{
    const BvKeys keys = bv_shorthand_keys(bv_match_position(match), line);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (int key = 0; key < BV_N_KEYS; key++)
        if ((keys & BV_KEY_BIT(key)) != 0)
            g_string_append(letters, bv_key_text(key));
    g_assert_cmpstr(letters->str, ==, wanted);
}

static void test_volley(void)
{
    g_autoptr(BvMatch) match = valmy(FIRING);
    assert_reads(match, "3 27", "french fire 3 27");
    assert_reads(match, "27 3 f", "allies fire 27 3 flank");
    for (const char *const *line =
             (const char *const[]){"3 27 l c", "3 27lc", " 3,27 L C ", "3+27lc", "03 ２７lc", NULL};
         *line != NULL; line++)
        assert_reads(match, *line, "french fire 3 27 long cover");
    assert_reads(match, "3", "wants: Now its target’s number.");
    assert_keys(match, "3 27", "lcufr");
    assert_keys(match, "3 27 l f", "cu");
    assert_reads(match, "", "french done");
    assert_reads(match, ".", "french skip");
}

static void test_dice(void)
{
    g_autoptr(BvMatch) match = valmy(FIRING "french fire 7 27");
    assert_reads(match, "4 6 1", "roll 4 6 1");
    assert_reads(match, "461", "roll 4 6 1");
    assert_reads(match, "", "wants: Throw 3 dice, and type them.");
    assert_reads(match, "46", "wants: 1 more die.");
    assert_reads(match, "467", "wrong: This die shows a number from 1 to 6.");
    g_autoptr(BvReading) four = bv_shorthand_read(bv_match_position(match), "4611");
    g_assert_cmpint(four->verdict, ==, BV_REFUSED);
}

static void test_the_step_gives_the_verb(void)
{
    g_autoptr(BvMatch) match = valmy("roll 6 1");
    assert_reads(match, "", "french go first");
    assert_reads(match, "b", "french go second");
    assert_reads(match, ".", "wrong: The phase cannot be passed at this step. Answer it first.");
    play(match, "french go first; roll 3 1");
    assert_reads(match, "19 t", "french test 19");
    assert_reads(match, "19 20 21t", "french test 19 20 21");
    assert_reads(match, "3 27 o d r", "french charge 3 27 obstacle downhill rear");
    assert_reads(match, "3 27 l", "wrong: “l” means nothing here.");
    play(match,
         "french charge 6 29; french charge 3 27 flank; french charge 4 31 rear; french done");
    assert_reads(match, "29", "allies evade 29");
    play(match, "allies done");
    assert_reads(match, "29", "allies counter-charge 29");
    play(match, "allies done");
    assert_reads(match, "7 27 l", "french support 7 27 long");
    play(match, "french done");
    assert_reads(match, "27", "allies square 27");
    assert_reads(match, "27 q", "allies square 27");
    assert_reads(match, "27 f", "allies face 27");
    /* Guns cannot form square. */
    assert_reads(match, "31", "allies face 31");
}

static void test_moving(void)
{
    g_autoptr(BvMatch) match = valmy(MOVING);
    assert_reads(match, "3 q", "french form 3 square");
    assert_reads(match, "3c", "french form 3 column-of-divisions");
    assert_reads(match, "3 r", "wants: Which way?");
    assert_reads(match, "3 r l", "french turn 3 left");
    assert_reads(match, "3ra", "french turn 3 rear");
    assert_reads(match, "3 g", "french grand-move 3");
    assert_reads(match, "27 3 l", "allies fire 27 3 long");
    assert_reads(match, "3 x", "french stray 3 yes");
    enter(match, "3 x");
    assert_reads(match, "3 x", "french stray 3 no");
    assert_reads(match, "3 s", "french screen 3 no");
    /* Not the formation that it is in, an attack column (V3) or a screen that it lacks. */
    assert_keys(match, "3", "cqrgtx");
    assert_keys(match, "7 r", "a");
}

static void test_hills(void)
{
    g_autoptr(BvMatch) match = valmy(MOVING);
    assert_reads(match, "h1", "french hill 1 allies");
    assert_reads(match, "h 3", "french hill 3 none");
    assert_reads(match, "h5", "french hill 5 french");
    assert_reads(match, "h 5 2", "french hill 5 allies");
    assert_reads(match, "h 1 0", "french hill 1 none");
    assert_reads(match, "h", "wants: Now the hill’s number.");
    assert_reads(match, "h0", "wrong: The hills are numbered from 1 to 7.");
    assert_reads(match, "h8", "wrong: The hills are numbered from 1 to 7.");
    assert_reads(match, "h1 3",
                 "wrong: After the hill comes 1 for French, 2 for Allies or 0 for nobody.");
}

static void test_generalship(void)
{
    g_autoptr(BvMatch) match = valmy(ATTACHING "umpire hits 4 3; umpire hits 27 3");
    assert_reads(match, "3", "french attach b 3");
    assert_reads(match, "26 a", "allies attach allies-hq 26");
    enter(match, "26 a");
    assert_reads(match, "26", "allies detach allies-hq");
    enter(match, "");
    assert_reads(match, "4 27", "french rally 4 27");
    g_assert_true(bv_shorthand_units(bv_match_position(match), "") ==
                  (bv_mini_bit(3) | bv_mini_bit(26)));
}

static void test_close_combat(void)
{
    g_autoptr(BvMatch) match =
        valmy(DECLARING "french charge 6 43; french charge 10 44; french done; allies done; "
                        "french done; french skip; roll 3; french done; umpire hits 44 3");
    assert_reads(match, "", "french fight 6");
    assert_reads(match, "44", "french fight 44");
    play(match, "french fight 44; roll 6 6 6 6; roll 1 1 1 1");
    assert_reads(match, "45 46", "allies near 45 46");
    play(match, "allies done; roll 6; roll 3 3");
    assert_reads(match, "45 f", "french contact 45 flank");
}

static void test_bad_input(void)
{
    g_autoptr(BvMatch) match = valmy(FIRING);
    assert_reads(match, "327", "wrong: There is no unit 327. Put a space between numbers.");
    assert_reads(match, "0 27", "wrong: There is no unit 0. Put a space between numbers.");
    /* This is 3 more than a power of two. */
    assert_reads(match, "4294967299 27",
                 "wrong: There is no unit 4294967299. Put a space between numbers.");
    assert_reads(match, "3 3", "wrong: Unit 3 is named twice.");
    assert_reads(match, "3 27 28", "wrong: That is one number too many.");
    assert_reads(match, "3 27 z", "wrong: “z” means nothing here.");
    assert_reads(match, "-3 27", "wrong: “-” means nothing here.");
    assert_reads(match, "%s", "wrong: “%” means nothing here.");
    assert_reads(match, "3 \xff", "wrong: “\uFFFD” means nothing here.");
    assert_reads(match, "3 27 l l", "wrong: “l” repeats or contradicts an earlier letter.");
    assert_reads(match, "3 27 f r", "wrong: “r” repeats or contradicts an earlier letter.");
    assert_reads(match, "6", "wants: Unit 6 has no fire dice. (Rule M1.2)");

    g_autoptr(BvMatch) declaring = valmy(DECLARING);
    assert_reads(declaring, "27", "wants: Unit 27 belongs to Allies.");
    assert_reads(declaring, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 t",
                 "wrong: A line takes at most 16 units.");
}

static void assert_click(const BvMatch *match, const char *line, int number, const char *wanted)
{
    g_autofree char *text = bv_shorthand_toggle_unit(bv_match_position(match), line, number - 1);
    g_assert_cmpstr(text, ==, wanted);
}

static void test_clicks(void)
{
    g_autoptr(BvMatch) match = valmy(FIRING);
    assert_click(match, "", 3, "3");
    assert_click(match, "3", 33, "3 33");
    assert_click(match, "3 33 l", 33, "3");
    assert_click(match, "33 3 l", 3, "33");
    assert_click(match, "3 33 l", 4, "4");
    assert_click(match, "h", 4, "4");
    play(match, "french done; umpire hits 3 3; umpire hits 5 3; umpire hits 13 3; french done");
    assert_click(match, "13 3 5", 3, "13 5");
    g_autofree char *brigade = bv_shorthand_add_general(
        bv_match_position(match), "13", bv_mini_entry(bv_match_position(match), 2)->general);
    g_assert_cmpstr(brigade, ==, "13 3 5");
}

static void test_preview(void)
{
    g_autoptr(BvMatch) match = valmy(FIRING "umpire hits 27 2");
    const BvPosition *position = bv_match_position(match);
    g_autoptr(BvReading) reading = bv_shorthand_read(position, "3 27 l c");
    g_autofree char *text = bv_meaning_text(position, reading);
    g_assert_cmpstr(text, ==, "3 Line infantry fires at 27 Musketeers: long range, cover");
    BvForeseen throws[2];
    g_assert_cmpint(bv_meaning_throws(position, reading, throws), ==, 1);
    /* Four dice at 6+: 671 throws in 1296 hit, and one scores the four hits that rout. */
    g_assert_cmpfloat_with_epsilon(bv_meaning_chance(&throws[0].count, 1), 671 / 1296.0, 1e-9);
    g_assert_cmpfloat_with_epsilon(bv_meaning_chance(&throws[0].count, 4), 1 / 1296.0, 1e-9);
    g_autofree char *odds = bv_meaning_odds(position, &throws[0]);
    g_assert_cmpstr(odds, ==, "weakens 52%, routs 1%");
}

/* Follows the keys on show, as a player with a pointer would. */
static gboolean leads_to(const BvPosition *position, const char *line, const BvAction *wanted)
{
    g_autoptr(BvReading) reading = bv_shorthand_read(position, line);
    BvAction read = reading->action;
    read.side = wanted->side;
    if (reading->state == BV_READ_WHOLE && bv_action_equal(&read, wanted))
        return reading->verdict == BV_ALLOWED;
    const BvKeys keys = bv_shorthand_keys(position, line) & (BV_KEY_BIT(BV_KEY_FACT) - 1);
    for (int key = 0; key < BV_N_KEYS; key++) {
        g_autofree char *longer = bv_shorthand_extend(line, bv_key_text(key));
        if ((keys & BV_KEY_BIT(key)) != 0 && leads_to(position, longer, wanted))
            return TRUE;
    }
    return FALSE;
}

static char *numbers_of(const BvPosition *position, const BvAction *action)
{
    GString *line = g_string_new(NULL);
    const BvSignature *signature = &position->rules->game->verbs[action->verb].signature;
    if (action->verb == BV_MINI_DO_HILL)
        g_string_printf(line, "h %d %d", action->args[0], action->args[1] + 1);
    if (action->verb == BV_MINI_DO_DETACH)
        g_string_printf(
            line, "%d",
            bv_mini_entry(position, bv_mini(position)->generals[action->args[0]].attached)->number);
    for (int i = 0; i < action->n_args; i++)
        if (bv_signature_words(signature, i) == &bv_mini_unit_words)
            bv_text_add(line, " ", "%d", bv_mini_entry(position, action->args[i])->number);
    return bv_text_finish(line);
}

/* Whatever is typed can be read and previewed, and is judged as the match would judge it. */
static void scribble(const BvMatch *match, GRand *random)
{
    static const char marks[] = "112233456789      abcdfghklqrstux.";
    const BvPosition *position = bv_match_position(match);
    char line[8] = {0};
    for (int i = g_rand_int_range(random, 0, sizeof line); i-- > 0;)
        line[i] = marks[g_rand_int_range(random, 0, sizeof marks - 1)];
    g_autoptr(BvReading) reading = bv_shorthand_read(position, line);
    BvForeseen throws[2];
    g_free(bv_meaning_text(position, reading));
    for (int i = bv_meaning_throws(position, reading, throws); i-- > 0;)
        g_free(bv_meaning_odds(position, &throws[i]));
    if (reading->state == BV_READ_WHOLE)
        g_assert_cmpint(reading->verdict, ==, bv_match_judge(match, &reading->action, NULL));
    if (reading->state != BV_READ_WHOLE || reading->verdict != BV_ALLOWED)
        g_assert_cmpstr(reading->why->str, !=, "");
}

static guint64 try_offers(guint64 seed, const char *setup)
{
    g_autoptr(BvMatch) match = at_table(setup, BV_DICE_PROGRAM, seed);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    guint64 verbs = 0;
    while (bv_match_ask(match).kind != BV_ASK_NOTHING) {
        const BvPosition *position = bv_match_position(match);
        bv_match_offer(match, BV_NONE, offers);
        const BvAction *action = &offers->actions[g_rand_int_range(random, 0, 4) == 0
                                                      ? 0
                                                      : g_rand_int_range(random, 0, offers->count)];
        g_autofree char *line = numbers_of(position, action);
        if (!leads_to(position, line, action))
            g_error("“%s” does not lead to %s", line, bv_action_to_string(position->rules, action));
        for (int i = 0; i < 20; i++)
            scribble(match, random);
        verbs |= BV_VERB_BIT(action->verb);
        g_assert_true(bv_match_act(match, action, BV_BY_PERSON, NULL));
    }
    assert_reads(match, "", "wrong: The battle is over.");
    return verbs;
}

static void test_every_verb_has_a_short_form(void)
{
    static const BvMiniVerb at_a_table[] = {
        BV_MINI_DO_DONE,   BV_MINI_DO_SKIP,    BV_MINI_DO_GO,      BV_MINI_DO_TEST,
        BV_MINI_DO_CHARGE, BV_MINI_DO_EVADE,   BV_MINI_DO_COUNTER, BV_MINI_DO_SUPPORT,
        BV_MINI_DO_SQUARE, BV_MINI_DO_FORM,    BV_MINI_DO_TURN,    BV_MINI_DO_FIRE,
        BV_MINI_DO_FIGHT,  BV_MINI_DO_ATTACH,  BV_MINI_DO_DETACH,  BV_MINI_DO_GRAND,
        BV_MINI_DO_NEAR,   BV_MINI_DO_CONTACT, BV_MINI_DO_RALLY,   BV_MINI_DO_HILL,
        BV_MINI_DO_STRAY,  BV_MINI_DO_SCREEN,
    };
    guint64 verbs = 0;
    for (guint64 seed = 0; seed < 40; seed++)
        verbs |= try_offers(seed, seed % 2 == 0 ? "valmy" : "ridge");
    for (gsize i = 0; i < G_N_ELEMENTS(at_a_table); i++)
        if ((verbs & BV_VERB_BIT(at_a_table[i])) == 0)
            g_error("No game came to %s", bv_miniatures_game.verbs[at_a_table[i]].id);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shorthand/volley", test_volley);
    g_test_add_func("/shorthand/dice", test_dice);
    g_test_add_func("/shorthand/the-step-gives-the-verb", test_the_step_gives_the_verb);
    g_test_add_func("/shorthand/moving", test_moving);
    g_test_add_func("/shorthand/hills", test_hills);
    g_test_add_func("/shorthand/generalship", test_generalship);
    g_test_add_func("/shorthand/close-combat", test_close_combat);
    g_test_add_func("/shorthand/bad-input", test_bad_input);
    g_test_add_func("/shorthand/clicks", test_clicks);
    g_test_add_func("/shorthand/preview", test_preview);
    g_test_add_func("/shorthand/every-verb-has-a-short-form", test_every_verb_has_a_short_form);
    return g_test_run();
}
