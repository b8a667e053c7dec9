#include "games/battle/map-alone.h"

#include "games/battle/battle.h"
#include "games/battle/rules.h"
#include "kit/saved-map.h"

typedef struct {
    BvSteps steps;
} State;

gboolean bv_battle_is_map_alone(const BvRules *rules)
{
    if (rules->game != &bv_battle_game)
        return FALSE;
    const BvScenarioArmy *armies = bv_battle_rules(rules)->armies;
    return armies[0].n_units + armies[0].n_chits + armies[1].n_units + armies[1].n_chits == 0 &&
           !bv_map_is_blank(&bv_battle_rules(rules)->map);
}

gboolean bv_map_alone_adopt(BvRules *rules, GError **error)
{
    const BvMap *map = &bv_battle_rules(rules)->map;
    rules->game = &bv_map_alone_game;
    rules->at_fault = &map->road;
    if (rules->title == NULL)
        rules->title = N_("Map");
    return bv_map_check(map, error);
}

char *bv_map_alone_cautions_text(const BvRules *rules)
{
    GString *why = g_string_new(NULL);
    bv_map_judge_field(rules, &bv_battle_rules(rules)->map, BV_FIGHT_STANDARD, why);
    return bv_text_finish(why);
}

static void ask(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_NOTHING;
}

static void start(BvPosition *position)
{
    bv_step_push(position, 0, BV_NONE, 0);
}

const BvGame bv_map_alone_game = {
    .id = "map",
    .name = N_("Map"),
    .rules_size = sizeof(BvBattleRules),
    .state_size = sizeof(State),
    .state_fields = (const BvField[]){{BV_STEPS(State)}, {0}},
    .verbs = (const BvVerb[]){{0}},
    .events = (const BvEventKind[]){{0}},
    .steps = (const BvStepKind *const[]){&(const BvStepKind){.id = "map", .ask = ask}, NULL},
    .start = start,
};
