#include "catalog/step-rules.h"

#include "games/battle/state.h"
#include "games/skirmish/state.h"
#include "kit/skirmish.h"

typedef struct {
    const char *step; /* NULL ends a list */
    const char *rule;
    /* Optional. A rule that suits this position better, or NULL. */
    const char *(*refine)(const BvPosition *view);
} StepRule;

#define ANY_SKIRMISH "skirmish#the-five-skirmishes"

static const char *of_scenario(const BvPosition *view)
{
    return bv_scenario_rule(bv_fight_briefing(view->rules)->scenario);
}

/* The other three share one way of setting up. */
static const char *of_set_up(const BvPosition *view)
{
    const BvScenarioId scenario = bv_fight_briefing(view->rules)->scenario;
    return scenario == BV_SCENARIO_CONVOY || scenario == BV_SCENARIO_BRIDGE ? of_scenario(view)
                                                                            : NULL;
}

static const char *of_campaign_fight(const BvPosition *view)
{
    BvBriefing briefing = {0};
    view->rules->game->brief(view, &briefing);
    return briefing.kind == BV_FIGHT_SKIRMISH ? bv_scenario_rule(briefing.scenario) : NULL;
}

static gboolean has_figures(const BvPosition *view)
{
    return bv_battle_edition(view) == BV_EDITION_FIGURES;
}

static const char *of_battle_strike(const BvPosition *view)
{
    if (bv_battle(view)->combat.kind == BV_FIRE)
        return has_figures(view) ? "F2" : "B6";
    return has_figures(view) ? "F3" : NULL;
}

static const char *of_order(const BvPosition *view)
{
    return bv_battle(view)->order.advanced ? "B7.4" : NULL;
}

static const char *of_task_check(const BvPosition *view)
{
    return has_figures(view) ? "F4" : NULL;
}

static const char *of_retiring(const BvPosition *view)
{
    return has_figures(view) ? "F5" : NULL;
}

static const char *of_skirmish_strike(const BvPosition *view)
{
    return bv_skirmish(view)->combat.melee ? NULL : "S4";
}

static const StepRule campaign[] = {
    {"orders", "C2"},
    {"skirmish-first-die", "C4"},
    {"skirmish-second-die", "C4"},
    {"skirmish-defender", "C4.1"},
    {"picks-roll", "C5.1"},
    {"picks-draw", "C5.1"},
    {"picks-draw-on", "C5.1"},
    {"advantage-roll", "C5.2"},
    {"advantage", "C5.2"},
    {"length-roll", "C5.2"},
    {"leaders", "C5.3"},
    {"leader-draw", "C5.3"},
    {"event-check", "C5.4"},
    {"event-roll", "C5.4"},
    {"specialists", "C5.4"},
    {"decline", "C5.5"},
    {"artillery", "C5.6"},
    {"fight", "C6", of_campaign_fight},
    {"outcome", "C7", of_campaign_fight},
    {"pursuit-roll", "C8.1"},
    {"pursuit-hits", "C8.1"},
    {"pursuit-sabres", "C8.1"},
    {"loss-roll", "C8.2"},
    {"loss-chits", "C8.3"},
    {"over", "C1.4"},
    {0},
};

static const StepRule battle[] = {
    {"picks-roll", "C5.1"},
    {"picks-draw", "C5.1"},
    {"map", "C6.2"},
    {"baseline-roll", "C6.3"},
    {"baseline", "C6.3"},
    {"objective-roll", "C6.4"},
    {"objective", "C6.4"},
    {"shift", "C6.5"},
    {"set-up-roll", "C6.7"},
    {"call", "C6.7"},
    {"place", "C6.6"},
    {"deal", "B2.1"},
    {"draw", "B2.2"},
    {"keep", "B2.5"},
    {"replace", "B2.6"},
    {"play", "B2"},
    {"command-roll", "B2.6"},
    {"rally", "B2.6"},
    {"orders", "B2.3"},
    {"order", "B2.3", of_order},
    {"mass-move", "B3.1"},
    {"regroup", "B3.3"},
    {"regroup-roll", "B3.3"},
    {"strike", "B7", of_battle_strike},
    {"advance", "B7.4"},
    {"react", "B8"},
    {"task-check", "B8.1", of_task_check},
    {"retire", "B8.3", of_retiring},
    {"ignore", "B9.1"},
    {"retreat", "B9.2"},
    {"leader-roll", "B10"},
    {"flight", "B10"},
    {"gauntlet", "B10"},
    {"rout-roll", "C7.2"},
    {"over", "C7.3"},
    {0},
};

static const StepRule skirmish[] = {
    {"forces", ANY_SKIRMISH, of_scenario},
    {"map", "skirmish#generated-maps"},
    {"objective-roll", ANY_SKIRMISH},
    {"objective", ANY_SKIRMISH, of_scenario},
    {"edge-roll", ANY_SKIRMISH},
    {"edge", ANY_SKIRMISH},
    {"place", ANY_SKIRMISH, of_set_up},
    {"card", "S1.1"},
    {"assault-dice", "S1.2"},
    {"activate", "S1"},
    {"order-dice", "S2"},
    {"orders", "S3"},
    {"crew-roll", "S4.5"},
    {"strike", "S5", of_skirmish_strike},
    {"react", "S5.3"},
    {"take", "S5.4"},
    {"casualty", "S6"},
    {"leader-roll", "S6"},
    {"ignore", "S4.4"},
    {"retreat", "S7"},
    {"retreat-casualty", "S7"},
    {"task-check", "S8"},
    {"reinforce-roll", "S12"},
    {"wake-roll", "S13"},
    {"step-out", "S13"},
    {"charge-roll", "S13"},
    {"closing-roll", ANY_SKIRMISH, of_scenario},
    {"over", ANY_SKIRMISH, of_scenario},
    {0},
};

static const StepRule battle_form[] = {
    {"map", "C6.2"},       {"scouting-roll", "C6.3"}, {"rout-roll", "C7.2"},
    {"battle-form", "C7"}, {"done", "C7.3"},          {0},
};

static const StepRule skirmish_form[] = {
    {"map", "skirmish#generated-maps"},
    {"skirmish-forces", ANY_SKIRMISH, of_scenario},
    {"skirmish-form", ANY_SKIRMISH, of_scenario},
    {"skirmish-closing-roll", ANY_SKIRMISH, of_scenario},
    {"done", ANY_SKIRMISH, of_scenario},
    {0},
};

static const StepRule miniatures[] = {
    {"map", "miniatures#in-a-campaign"},
    {"deploy", "miniatures#in-a-campaign"},
    {"initiative", "M2.1"},
    {"sides", "M2.1"},
    {"command", "M2.2.1"},
    {"tests", "M2.2.1"},
    {"declare", "M2.2.2"},
    {"evade", "M2.2.2"},
    {"counter-charge", "M2.2.2"},
    {"counter-charge-roll", "M2.2.2"},
    {"support", "M2.2.3"},
    {"emergency", "M2.2.3"},
    {"square-roll", "M2.2.3"},
    {"face-roll", "M2.2.3"},
    {"move", "M2.2.6"},
    {"opportunity-fire", "M2.2.6"},
    {"generals", "M2.2.7"},
    {"grand-move-roll", "V5.3"},
    {"grand-move", "V5"},
    {"firing", "M2.3"},
    {"shot", "M1.5"},
    {"close-combats", "M2.4"},
    {"round", "M2.4"},
    {"fall-back", "M2.4"},
    {"pursuit", "M2.4"},
    {"pursuit-distance", "M2.4"},
    {"contact", "M2.4"},
    {"near-rout", "M1.1"},
    {"general-check", "M2.5"},
    {"attach", "M2.5"},
    {"rally", "M2.5"},
    {"rally-roll", "M2.5"},
    {"sunset", "V7"},
    {"over", "V7"},
    {0},
};

static const StepRule floor_game[] = {
    {"set-up", "P2"},
    {"who-starts", "P2"},
    {"turn", "P3"},
    {"throw", "P5"},
    {"flight", "P5"},
    {"who-fell", "P5"},
    {"attack-roll", "P7"},
    {"defence-roll", "P7"},
    {"stop", "P9"},
    {"over", "P10"},
    {0},
};

static const StepRule fort_or_fodder[] = {
    {"deal", "K2"},
    {"lot", "K2"},
    {"draw", "K3"},
    {"play", "fort-or-fodder#playing"},
    {"new-hand", "K7"},
    {"over", "K9"},
    {0},
};

static const StepRule *find(const BvGame *game, const char *step)
{
    static const struct {
        const char *game;
        const StepRule *steps;
    } games[] = {
        {"campaign", campaign},
        {"battle", battle},
        {"skirmish", skirmish},
        {"table-battle", battle_form},
        {"table-skirmish", skirmish_form},
        {"miniatures", miniatures},
        {"table-miniatures", miniatures},
        {"floor", floor_game},
        {"fort-or-fodder", fort_or_fodder},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        if (!g_str_equal(games[i].game, game->id))
            continue;
        for (const StepRule *each = games[i].steps; each->step != NULL; each++)
            if (g_str_equal(each->step, step))
                return each;
    }
    return NULL;
}

const char *bv_catalog_step_rule(const BvGame *game, const char *step)
{
    const StepRule *found = find(game, step);
    return found != NULL ? found->rule : NULL;
}

const char *bv_catalog_rule_at(const BvPosition *view)
{
    const StepRule *found = find(view->rules->game, bv_position_step_id(view));
    if (found == NULL)
        return view->rules->game->id;
    const char *better = found->refine != NULL ? found->refine(view) : NULL;
    return better != NULL ? better : found->rule;
}
