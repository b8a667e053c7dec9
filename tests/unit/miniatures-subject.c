/* The miniatures game, as the conformance suite sees it. */
#include "miniatures-support.h"
#include "subjects.h"

#include "games/miniatures/units.h"

/* A unit is never lost from the count, and none is gone without the hits to show for it. */
static void census(const BvPosition *position, GString *out)
{
    for (int side = 0; side < 2; side++)
        g_string_append_printf(out, "%d ", bv_mini_strength(position, side).units);
    for (int unit = 0; unit < bv_mini(position)->n_units; unit++) {
        const BvMiniUnit *state = bv_mini_unit(position, unit);
        g_assert_cmpint(state->hits, <=, bv_mini_routed_at(position->rules, unit));
        if (state->where == BV_MINI_GONE)
            g_assert_cmpint(state->hits, ==, bv_mini_routed_at(position->rules, unit));
    }
}

/* Players at a table say all sorts of things, and overrule the warnings. */
static BvAction breach(const BvPosition *position, BvRng *rng)
{
    const int unit = bv_rng_below(rng, bv_mini(position)->n_units);
    const int other = bv_rng_below(rng, bv_mini(position)->n_units);
    const int general = bv_rng_below(rng, bv_mini(position)->n_generals);
    const int fact = bv_rng_below(rng, BV_MINI_N_FACTS);
    const int side = bv_mini_side(position, unit);
    const BvAction choices[] = {
        BV_ACTION(side, BV_MINI_DO_CHARGE, unit, other, fact),
        BV_ACTION(side, BV_MINI_DO_SUPPORT, unit, other, fact),
        BV_ACTION(side, BV_MINI_DO_FIRE, unit, other, fact),
        BV_ACTION(side, BV_MINI_DO_CONTACT, other, fact),
        BV_ACTION(side, BV_MINI_DO_EVADE, unit),
        BV_ACTION(side, BV_MINI_DO_COUNTER, unit),
        BV_ACTION(side, BV_MINI_DO_TEST, unit),
        BV_ACTION(side, BV_MINI_DO_GRAND, unit),
        BV_ACTION(side, BV_MINI_DO_FIGHT, unit),
        BV_ACTION(side, BV_MINI_DO_RALLY, unit),
        BV_ACTION(side, BV_MINI_DO_ATTACH, general, unit),
        BV_ACTION(side, BV_MINI_DO_FORM, unit, fact % BV_MINI_N_FORMATIONS),
    };
    const BvStepKind *step = position->rules->game->steps[bv_mini_step(position)];
    int choice = bv_rng_below(rng, G_N_ELEMENTS(choices));
    for (gsize i = 0;
         i < G_N_ELEMENTS(choices) && !(step->verbs & BV_VERB_BIT(choices[choice].verb)); i++)
        choice = (choice + 1) % (int)G_N_ELEMENTS(choices);
    return choices[choice];
}

static gboolean correct(const BvPosition *position, BvRng *rng, BvAction *action)
{
    const BvMiniatures *mini = bv_mini(position);
    const int unit = bv_rng_below(rng, mini->n_units);
    const int value = bv_rng_below(rng, 10) - 1;
    const int general = bv_rng_below(rng, mini->n_generals);
    const int facing = bv_rng_below(rng, 360);
    const BvPose near = bv_mini_pose(position, bv_rng_below(rng, mini->n_units));
    const BvAction choices[] = {
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_HITS, unit, value),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_FORMATION, unit, facing % BV_MINI_N_FORMATIONS),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_FIRED, unit, facing % 2),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_COMMAND, unit, facing % 4),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_PART, unit),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_PLACE, unit, near.x, near.y + 4 * BV_INCH, facing),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_RATING, general, value),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_HOLDER, value, facing % 3 - 1),
        BV_ACTION(BV_UMPIRE, BV_MINI_FIX_TURN, mini->turn + (value == 0)),
    };
    *action = bv_mini_on_table(position) && bv_rng_below(rng, 2) == 0
                  ? breach(position, rng)
                  : choices[bv_rng_below(rng, G_N_ELEMENTS(choices))];
    return FALSE;
}

static int rarity(const BvAction *action)
{
    return action->side == BV_UMPIRE ? 3 : 1;
}

#define FRENCH_ARMY \
    "general:4@20,16 line:attack-column@14,20 screened:inferior@20,20 citizens@25,20 " \
    "guns@29,20 general:2@34,14 heavy:superior@34,19 hussars:deep@39,19 light:skirmish@46,20 " \
    "general:0@8,18 line:superior:square@8,20 line:inferior:column-of-divisions@24,27,90 "
#define BRITISH_ARMY \
    "general:2@20,31 line:inferior:small@14,24 screened@19,24 line:small@29,25 " \
    "horse-guns@10,25 general:4@38,30 hussars:inferior@34,25 heavy@39,26 jaeger:small@47,24 " \
    "hussars:small@34,31 general:3:2@24,34 line@24,32"
#define GROUND \
    "<hill x='20' y='22' width='12' depth='6' front='south' high='yes' holder='french'/>" \
    "<hill x='38' y='28' width='8' depth='6'/><hill x='20' y='8' width='8' depth='6'/>" \
    "<village x='29' y='25'/><village x='52' y='22'/><patch x='46' y='28' width='5' depth='4'/>" \
    "<river><point x='52' y='0'/><point x='52' y='72'/></river>"

static BvRules *at_close_quarters(GError **error)
{
    return miniatures_rules(FRENCH_ARMY, BRITISH_ARMY, "turns=3 " GROUND, error);
}

static BvRules *on_a_real_table(GError **error)
{
    return miniatures_rules(FRENCH_ARMY, BRITISH_ARMY, "table turns=2 " GROUND, error);
}

static BvRules *on_the_march(GError **error)
{
    return miniatures_rules("general:6@20,8 line@17,12 line@22,12 line:column-of-divisions@20,6 "
                            "guns@27,11 general:5@40,8 heavy@40,12 heavy:deep@40,5",
                            "line@20,26 hussars@40,34", "drill turns=3 " GROUND, error);
}

const Subject miniatures_subject = {
    "miniatures",
    census,
    correct,
    (const Variant[]){{"at-close-quarters", at_close_quarters},
                      {"on-a-real-table", on_a_real_table},
                      {"on-the-march", on_the_march},
                      {0}},
    .rarity = rarity,
    .stride = 8,
};

const Subject table_miniatures_subject = {"table-miniatures", census, correct, .rarity = rarity,
                                          .stride = 8};
