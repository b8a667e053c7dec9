/* The odds against every roll that could fall, and against seeded play of the real rules. */
#include <math.h>

#include "battle-support.h"
#include "games/battle/odds.h"
#include "games/battle/retreat.h"
#include "random-play.h"

#define TRIALS 3000

/* Scores by the words of B4, B6.3 and B7.3, one die at a time. */
static void enumerate(const BvThrow *throw, int dice, int again, BvFaces faces, double chance,
                      BvSpread *spread)
{
    if (dice == 0 && MIN(again, faces.flags) > 0) {
        enumerate(throw, MIN(again, faces.flags), 0, faces, chance, spread);
        return;
    }
    if (dice == 0) {
        const int turned = throw->flag_hits && faces.flags > 0;
        const int hits = faces.symbols + MIN(faces.sabres, throw->sabres) + turned;
        spread->of[MAX(hits - throw->armour, 0)][throw->flags ? faces.flags - turned : 0] += chance;
        return;
    }
    static const int die[] = {BV_FACE_INFANTRY,  BV_FACE_INFANTRY, BV_FACE_CAVALRY,
                              BV_FACE_ARTILLERY, BV_FACE_FLAG,     BV_FACE_SABRE};
    for (int i = 0; i < 6; i++) {
        const BvFaces next = {(gint8)(faces.symbols + (die[i] == throw->symbol)),
                              (gint8)(faces.sabres + (die[i] == BV_FACE_SABRE)),
                              (gint8)(faces.flags + (die[i] == BV_FACE_FLAG))};
        enumerate(throw, dice - 1, again, next, chance / 6, spread);
    }
}

static void check_throw(const BvThrow *throw)
{
    BvSpread expected = {0};
    BvSpread spread;
    double mean = 0;
    enumerate(throw, throw->dice, throw->lances, (BvFaces){0}, 1, &expected);
    bv_throw_spread(throw, &spread);
    for (int hits = 0; hits <= BV_MAX_SCORE; hits++) {
        for (int flags = 0; flags <= BV_MAX_SCORE; flags++) {
            g_assert_cmpfloat_with_epsilon(spread.of[hits][flags], expected.of[hits][flags], 1e-9);
            mean += hits * expected.of[hits][flags];
        }
    }
    g_assert_cmpfloat_with_epsilon(bv_throw_mean_hits(throw), mean, 1e-9);
}

static void test_small_throws(void)
{
    static const gint8 symbols[] = {BV_NONE, BV_FACE_INFANTRY, BV_FACE_CAVALRY};
    static const gint8 sabres[] = {0, 1, BV_ALL_SABRES};
    for (gint8 dice = 0; dice <= 5; dice++)
        for (gint8 lances = 0; lances <= dice; lances++)
            for (int kind = 0; kind < 3 * 3 * 8; kind++)
                check_throw(&(BvThrow){dice, symbols[kind / 24], sabres[kind / 8 % 3],
                                       (gint8)(kind & 1), (gint8)(kind >> 1 & 1), lances,
                                       (gint8)(kind >> 2 & 1)});
}

static void test_the_largest_throw(void)
{
    BvSpread spread;
    double total = 0;
    bv_throw_spread(&(BvThrow){BV_MAX_DICE, BV_FACE_CAVALRY, 1, TRUE, TRUE, BV_MAX_DICE}, &spread);
    for (int hits = 0; hits <= BV_MAX_SCORE; hits++)
        for (int flags = 0; flags <= BV_MAX_SCORE; flags++)
            total += spread.of[hits][flags];
    g_assert_cmpfloat_with_epsilon(total, 1, 1e-9);
}

/* What the forecast supposes: every flag ignored, the cheapest retreat, the safest flight. */
static BvAction prudent(const BvPosition *position)
{
    static BvOffers offers;
    bv_position_offer(position, BV_NONE, &offers);
    if (bv_battle_step(position) != BV_AT_FLIGHT)
        return offers.actions[0];
    BvFlight flights[BV_MAX_FLIGHTS];
    int best = 0;
    for (int i = bv_retreat_flights(position, bv_battle(position)->combat.leader, flights) - 1;
         i > 0; i--)
        best = flights[i].dice < flights[best].dice ? i : best;
    return BV_ACTION(bv_step(position)->side, BV_ACT_RETREAT, flights[best].to);
}

static void fight_out(BvPosition *position, BvRng *rng)
{
    while (bv_battle_step(position) > BV_AT_COMBAT) {
        const BvQuestion question = bv_position_ask(position);
        const BvAction action = bv_question_is_chance(&question) ? bv_position_chance(position, rng)
                                                                 : prudent(position);
        bv_position_apply(position, &action);
    }
}

static void assert_likely(int count, double chance)
{
    const double spread = sqrt(TRIALS * MAX(chance * (1 - chance), 0));
    g_assert_cmpfloat_with_epsilon(count, TRIALS * chance, spread < 1e-3 ? 0.5 : 5 * spread + 3);
}

static void simulate(const BvPosition *position, const BvAction *action, const int pieces[2],
                     const BvCombatForecast *forecast, BvRng *rng)
{
    const BvBattle *before = bv_battle(position);
    int losses[2][BV_MAX_STRENGTH + 1] = {{0}};
    int driven[2] = {0};
    g_autofree char *text = bv_action_to_string(position->rules, action);
    g_test_message("%s: %s against %s", text, bv_hex_name(before->pieces[pieces[1]].where),
                   bv_hex_name(before->pieces[pieces[0]].where));
    for (int i = 0; i < TRIALS; i++) {
        BvBattle after = *before;
        BvPosition trial = {position->rules, &after};
        bv_position_apply(&trial, action);
        fight_out(&trial, rng);
        for (int party = 0; party < 2; party++) {
            const BvPiece *was = &before->pieces[pieces[party]];
            const BvPiece *is = &after.pieces[pieces[party]];
            losses[party][was->strength - is->strength]++;
            driven[party] += is->strength > 0 && is->where != was->where;
        }
    }
    for (int party = 0; party < 2; party++) {
        const BvRisk *risk = &forecast->risks[party];
        for (int loss = 0; loss <= BV_MAX_STRENGTH; loss++)
            assert_likely(losses[party][loss], risk->losses[loss]);
        assert_likely(losses[party][before->pieces[pieces[party]].strength], risk->destroyed);
        assert_likely(driven[party], risk->driven);
    }
}

static void check_attack(const BvPosition *position, const BvAction *action, BvRng *rng)
{
    const BvBattle *battle = bv_battle(position);
    const BvOrder order = bv_battle_order_for(position, action->args[0]);
    const int pieces[2] = {bv_piece_at(battle, action->args[1]), order.piece};
    BvHexes guns = 0;
    for (int i = 2; i < action->n_args; i++)
        guns |= bv_hex_bit(battle->pieces[action->args[i]].where);
    BvCombatForecast forecast;
    bv_forecast_attack(position, &order, action->verb == BV_ACT_FIRE ? BV_FIRE : BV_MELEE,
                       action->args[1], guns, &forecast);
    simulate(position, action, pieces, &forecast, rng);
}

static void check_reactions(const BvPosition *position, int checked[BV_N_REACTIONS], BvRng *rng)
{
    const BvParty *parties = bv_battle(position)->combat.parties;
    const int pieces[2] = {parties[0].piece, parties[1].piece};
    for (BvReaction reaction = BV_STRIKE_FIRST; reaction < BV_N_REACTIONS; reaction++) {
        if (bv_battle_judge_reaction(position, reaction, NULL) != BV_ALLOWED)
            continue;
        BvCombatForecast forecast;
        bv_forecast_reaction(position, reaction, &forecast);
        simulate(position, &BV_ACTION(bv_step(position)->side, BV_ACT_STAND + reaction), pieces,
                 &forecast, rng);
        checked[reaction]++;
    }
}

static void test_forecasts(void)
{
    int checked[BV_N_REACTIONS] = {0};
    BvRng rng = {1};
    for (const Variant *variant = battle_subject.variants; variant->name != NULL; variant++) {
        g_autoptr(BvRules) rules = load_variant(variant);
        for (guint64 seed = 0; seed < (g_test_slow() ? 80 : 4); seed++) {
            RandomPlay play = random_play_start(rules, seed);
            for (BvAction action; random_play_next(&play, &action); must_act(play.match, &action)) {
                const BvPosition *position = bv_match_position(play.match);
                /* A forecast knows nothing of what lies face down. */
                if (bv_battle(position)->board.face_down != 0)
                    continue;
                if (bv_battle_step(position) == BV_AT_REACT && action.side != BV_UMPIRE)
                    check_reactions(position, checked, &rng);
                if (action.verb >= BV_ACT_FIRE && action.verb <= BV_ACT_COMBINE) {
                    check_attack(position, &action, &rng);
                    checked[BV_STAND]++;
                }
            }
            bv_match_free(play.match);
        }
    }
    for (BvReaction reaction = 0; reaction < BV_N_REACTIONS; reaction++)
        g_assert_cmpint(checked[reaction], >=, 10);
}

/* A move that is only thought of gives the forecast that the real one does. */
static void test_before_the_move(void)
{
    g_autoptr(BvMatch) match =
        battle("lancers@g2 leader@g2 line@f3 line@h3", "line@g5", "hill=g4", FRENCH_GO);
    BvOrder order = bv_battle_order_for(bv_match_position(match), 0);
    BvCombatForecast thought;
    BvCombatForecast real;
    order.hex = (gint8)hex_named("g4");
    order.left = (gint8)hex_named("g3");
    bv_forecast_attack(bv_match_position(match), &order, BV_MELEE, hex_named("g5"), 0, &thought);
    act(match, "french move 1 g4");
    order = bv_battle_order_for(bv_match_position(match), 0);
    bv_forecast_attack(bv_match_position(match), &order, BV_MELEE, hex_named("g5"), 0, &real);
    g_assert_cmpint(thought.counts[BV_DEFENDER].throw.dice, ==, 3);
    g_assert_cmpmem(thought.risks, sizeof thought.risks, real.risks, sizeof real.risks);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/throws/every-small-one", test_small_throws);
    g_test_add_func("/throws/the-largest", test_the_largest_throw);
    g_test_add_func("/forecasts/agree-with-play", test_forecasts);
    g_test_add_func("/forecasts/before-the-move", test_before_the_move);
    return g_test_run();
}
