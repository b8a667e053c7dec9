#include "kit/skirmish.h"

static const BvWord scenario_list[] = {
    {"forage", N_("Forage")},
    {"patrols", N_("Meeting of Patrols")},
    {"supply-line", N_("Securing the Supply Line")},
    {"convoy", N_("Supply Convoy")},
    {"bridge", N_("Blow the Bridge")},
    {0},
};

const BvWords bv_scenario_words = {.noun = N_("skirmish"), .list = scenario_list};
const BvWords bv_scenario_or_none_words = {
    .noun = N_("skirmish"),
    .optional = TRUE,
    .list = scenario_list,
};

static const BvWords role_words = {
    .noun = N_("role"),
    .list = (const BvWord[]){{"each", N_("each side")},
                             {"attacker", N_("attacker")},
                             {"defender", N_("defender")},
                             {0}},
};

static const BvField force_fields[] = {
    {BV_WORD("role", BvForce, role, &role_words)},
    {BV_WORD("block", BvForce, block, &bv_block_words), .required = TRUE},
    {BV_NUMBER("base", BvForce, base, 0, 30)},
    {BV_NUMBER("dice", BvForce, dice, 0, 6)},
    {BV_YES_NO("halved", BvForce, halved)},
    {0},
};

const BvField bv_scenario_fields[] = {
    {BV_NUMBER("cards", BvScenario, cards, 1, 200), .initial = 1},
    {BV_NUMBER("goal", BvScenario, goal, 1, 9), .initial = 1},
    {BV_NUMBER("supply", BvScenario, supply, 0, 99)},
    {BV_LIST("force", BvScenario, forces, n_forces, force_fields)},
    {0},
};

gboolean bv_scenario_has_defender(BvScenarioId scenario)
{
    return scenario == BV_SCENARIO_CONVOY || scenario == BV_SCENARIO_BRIDGE;
}

const char *bv_scenario_rule(BvScenarioId scenario)
{
    static const char *const rules[] = {"S9", "S10", "S11", "S12", "S13"};
    return rules[scenario];
}

gboolean bv_force_serves(const BvForce *force, const BvBriefing *briefing, int side)
{
    if (force->role == BV_ROLE_EACH)
        return TRUE;
    return briefing->attacker != BV_NONE &&
           (force->role == BV_ROLE_ATTACKER) == (side == briefing->attacker);
}

int bv_force_size(const BvForce *force, int dice_total)
{
    return force->base + (force->halved ? (dice_total + 1) / 2 : dice_total);
}

static int higher(int first, int second)
{
    return first == second ? BV_NONE : first < second;
}

int bv_skirmish_closing_dice(const BvScenario *scenarios, const BvBriefing *briefing,
                             const BvTally *tally)
{
    const gint8 *counts = tally->counts;
    if (briefing->scenario == BV_SCENARIO_FORAGE) {
        const int leader = higher(counts[0], counts[1]);
        return leader != BV_NONE && counts[leader] < 2 * counts[bv_enemy(leader)] ? 2 : 0;
    }
    if (briefing->scenario == BV_SCENARIO_BRIDGE) {
        const int charges = counts[briefing->attacker];
        return charges > 0 && charges < scenarios[BV_SCENARIO_BRIDGE].goal;
    }
    return 0;
}

static int forage_roll_winner(const BvTally *tally)
{
    const int leader = higher(tally->counts[0], tally->counts[1]);
    int scores[2] = {tally->dice[0], tally->dice[1]};
    scores[leader] = MIN(scores[leader] + 1, 6);
    return higher(scores[0], scores[1]);
}

static int bridge_winner(const BvScenario *scenario, int attacker, const BvTally *tally)
{
    const int charges = tally->counts[attacker];
    if (charges >= scenario->goal)
        return attacker;
    return charges > 0 && tally->dice[0] <= charges ? BV_NONE : bv_enemy(attacker);
}

void bv_skirmish_decide(const BvScenario *scenarios, const BvBriefing *briefing,
                        const BvTally *tally, BvOutcome *outcome)
{
    const BvScenario *scenario = &scenarios[briefing->scenario];
    const gint16 worth[2] = {(gint16)(tally->counts[0] * scenario->supply),
                             (gint16)(tally->counts[1] * scenario->supply)};
    const int attacker = briefing->attacker;
    int winner = higher(tally->counts[0], tally->counts[1]);
    *outcome = (BvOutcome){0};

    switch (briefing->scenario) {
    case BV_SCENARIO_FORAGE:
    case BV_SCENARIO_PATROLS:
        outcome->sides[0].supply = worth[0];
        outcome->sides[1].supply = worth[1];
        if (bv_skirmish_closing_dice(scenarios, briefing, tally) > 0)
            winner = forage_roll_winner(tally);
        break;
    case BV_SCENARIO_SUPPLY_LINE:
        if (winner != BV_NONE)
            outcome->sides[winner].supply = scenario->supply;
        break;
    case BV_SCENARIO_CONVOY:
        outcome->sides[attacker].plunder = worth[attacker];
        outcome->sides[bv_enemy(attacker)].supply = worth[bv_enemy(attacker)];
        winner = BV_NONE; /* it says nothing of cards, so both stay spent (C4.4) */
        break;
    default:
        winner = bridge_winner(scenario, attacker, tally);
        if (winner != BV_NONE && winner == attacker)
            outcome->sides[bv_enemy(winner)].supply = (gint16)-scenario->supply;
    }
    outcome->winner = (gint8)winner;
    if (winner != BV_NONE)
        outcome->sides[winner].keeps_card = TRUE;
}
