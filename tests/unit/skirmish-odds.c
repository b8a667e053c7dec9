/* The skirmish's forecasts, against seeded play of the same attack. */
#include <math.h>

#include "games/skirmish/odds.h"
#include "games/skirmish/retreat.h"
#include "skirmish-support.h"

#define TRIALS 20000
#define FIRE GO "go g5 aas"
#define MELEE GO "go g5 iii"

typedef struct {
    Scene scene; /* it ends with the stack in g5 about to attack h5 */
    BvCombatKind kind;
    BvSkirmishAnswer answer;
} Attack;

static const Attack attacks[] = {
    {{"/fire/open", "infantry@g5", "3*infantry@h5", "", FIRE}, BV_FIRE},
    {{"/fire/hard-cover", "2*infantry@g5 gun@g5", "2*infantry@h5 light-cavalry@h5", "town=h5",
      FIRE},
     BV_FIRE},
    {{"/fire/flags-only", "infantry@g5", "infantry@h5", "forest=h5", GO "go g5 aff"}, BV_FIRE},
    {{"/fire/wagon", "infantry@g5", "wagon@h5", "", FIRE}, BV_FIRE},
    {{"/fire/hemmed-in", "infantry@g5 infantry@i7", "2*infantry@h5 gun@h5 2*infantry@i5",
      "rugged=h4", FIRE},
     BV_FIRE},
    {{"/melee/infantry", "3*infantry@g5", "3*infantry@h5", "", MELEE}, BV_MELEE},
    {{"/melee/mixed", "2*heavy-cavalry@g5 infantry@g5",
      "infantry:elite@h5 infantry@h5 light-cavalry@h5", "", MELEE},
     BV_MELEE},
    {{"/melee/gun", "2*light-cavalry@g5", "2*infantry@h5 gun@h5", "works-west=h5", MELEE},
     BV_MELEE},
    {{"/melee/no-way-back", "3*infantry@g5", "infantry:elite@h5 2*infantry@h5",
      "rugged=h4,h6,i5,f4,f5,f6", MELEE},
     BV_MELEE},
    {{"/melee/together", "3*infantry@g5", "2*heavy-cavalry@h5", "", MELEE},
     BV_MELEE,
     BV_SK_TOGETHER},
    {{"/melee/falling-back", "3*infantry@g5 infantry@k5", "2*light-cavalry@h5", "rugged=h4,h6",
      MELEE},
     BV_MELEE,
     BV_SK_FALLING_BACK},
    {{"/melee/from-behind", "3*infantry@g5", "3*infantry@h5", "west=british", MELEE}, BV_MELEE},
    {{"/melee/together-from-behind", "2*infantry@g5", "2*light-cavalry@h5", "west=british", MELEE},
     BV_MELEE,
     BV_SK_TOGETHER},
    {{"/melee/together-in-a-crowd", "3*infantry@g5 2*infantry@h4",
      "3*heavy-cavalry@h5 2*infantry@f7", "west=british rugged=f4", MELEE},
     BV_MELEE,
     BV_SK_TOGETHER},
};

static BvAction cheapest_retreat(const BvPosition *position, const BvOffers *offers)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvCombatant *party = &skirmish->combat.parties[bv_step(position)->count];
    const int blocks = bv_hexes_count(bv_stack_troops(skirmish, party->stack));
    const BvAction *best = NULL;
    int least = G_MAXINT;
    for (const BvAction *way = offers->actions; way < offers->actions + offers->count; way++) {
        const int toll =
            bv_skirmish_step_toll(position, way->side, way->args[0], blocks, party->blow.flags);
        best = toll < least ? way : best;
        least = MIN(least, toll);
    }
    g_assert_nonnull(best);
    return *best;
}

/* The first offers are to ignore a flag, to stand, and to hit the dearest block. */
static void fight_out(BvPosition *position, const Attack *attack, BvRng *rng)
{
    static BvOffers offers;
    bv_position_apply(
        position,
        &BV_ACTION(FRENCH, attack->kind == BV_FIRE ? BV_SK_FIRE : BV_SK_MELEE, hex_named("h5")));
    for (BvSkirmishStep step; (step = bv_skirmish_step(position)) > BV_SK_AT_COMBAT;) {
        const BvQuestion question = bv_position_ask(position);
        BvAction action;
        if (bv_question_is_chance(&question)) {
            action = bv_position_chance(position, rng);
        } else {
            bv_position_offer(position, BV_NONE, &offers);
            action =
                step == BV_SK_AT_RETREAT
                    ? cheapest_retreat(position, &offers)
                    : offers
                          .actions[step == BV_SK_AT_REACT && attack->answer == BV_SK_FALLING_BACK];
        }
        bv_position_apply(position, &action);
    }
}

static void record(const BvSkirmish *before, const BvSkirmish *after, int hex, BvRisk *risk)
{
    const BvBlocks all = bv_stack_in(before, hex);
    const BvBlocks stack = all & ~bv_stack_of_kind(before, all, BV_BLOCK_GUN);
    const int side = bv_skirmish_owner(before, hex);
    const BvBlocks lost = stack & bv_blocks_at(after, side, BV_SK_LOST);
    risk->losses[bv_hexes_count(lost)] += 1.0 / TRIALS;
    risk->mean_loss += (double)bv_hexes_count(lost) / TRIALS;
    risk->destroyed += (double)(lost == stack) / TRIALS;
    risk->driven += (double)((stack & ~lost & ~bv_blocks_at(after, side, hex)) != 0) / TRIALS;
}

/* Within four standard errors. */
static void assert_near(double seen, double chance)
{
    g_assert_cmpfloat_with_epsilon(seen, chance,
                                   4 * sqrt(fabs(chance * (1 - chance)) / TRIALS) + 1e-9);
}

static void test_attack(const void *data)
{
    const Attack *attack = data;
    g_autoptr(BvMatch) match = skirmish_scene(&attack->scene);
    const BvPosition *start = bv_match_position(match);
    const BvSkirmish *before = bv_skirmish(start);
    BvSkirmishForecast forecast;
    BvRisk seen[2] = {0};
    BvRng rng = {1};
    bv_skirmish_forecast(start, &before->activation, hex_named("h5"), attack->kind, attack->answer,
                         &forecast);
    for (int i = 0; i < TRIALS; i++) {
        g_autoptr(BvPosition) position = bv_position_copy(start);
        fight_out(position, attack, &rng);
        record(before, bv_skirmish(position), hex_named("h5"), &seen[BV_SK_DEFENDER]);
        record(before, bv_skirmish(position), hex_named("g5"), &seen[BV_SK_ATTACKER]);
    }
    for (int role = 0; role < 2; role++) {
        const BvRisk *risk = &forecast.risks[role];
        for (int loss = 0; loss <= BV_HEX_ROOM; loss++)
            assert_near(seen[role].losses[loss], risk->losses[loss]);
        assert_near(seen[role].mean_loss / BV_HEX_ROOM, risk->mean_loss / BV_HEX_ROOM);
        assert_near(seen[role].destroyed, risk->destroyed);
        assert_near(seen[role].driven, risk->driven);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(attacks); i++)
        g_test_add_data_func(attacks[i].scene.name, &attacks[i], test_attack);
    return g_test_run();
}
