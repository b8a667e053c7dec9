#include "games/table/skirmish.h"

#include "base/error.h"
#include "kit/forces.h"
#include "kit/map-draw.h"
#include "kit/skirmish-map.h"
#include "kit/skirmish-text.h"

enum { STEP_FORCES, STEP_FORM, STEP_CLOSING_ROLL, STEP_DONE, STEP_MAP };
enum {
    EV_FORCE,
    EV_FORCE_ROLLED,
    EV_COUNTED,
    EV_FORAGE_ROLL,
    EV_BRIDGE_ROLL,
    EV_NEW_MAP,
    N_EVENTS
};

#define NUMBER (&bv_number_words)
#define FACE (&bv_face_words)
#define SIDE (&bv_side_words)

static const BvVerb verbs[BV_N_TALLY_VERBS + 1] = {
    [BV_TALLY_ROLL] = {"roll", BV_VERB_CHANCE, {{FACE}, TRUE}},
    [BV_TALLY_CONFIRM] = {"confirm", BV_VERB_MOVE},
    [BV_TALLY_HELD] = {"held", BV_VERB_MOVE, {{NUMBER}}},
    [BV_TALLY_PRIZES] = {"prizes", BV_VERB_MOVE, {{NUMBER}}},
    [BV_TALLY_DELIVERED] = {"delivered", BV_VERB_MOVE, {{NUMBER}}},
    [BV_TALLY_DESTROYED] = {"destroyed", BV_VERB_MOVE, {{NUMBER}}},
    [BV_TALLY_CHARGES] = {"charges", BV_VERB_MOVE, {{NUMBER}}},
    [BV_TALLY_NEW_MAP] = {"new-map", BV_VERB_MOVE},
    [BV_TALLY_MAP] = {"map", BV_VERB_CHANCE, {{NUMBER}}, .automatic = TRUE, .aside = TRUE},
};

static const BvEventKind events[N_EVENTS + 1] = {
    BV_SKIRMISH_EVENTS,
    [EV_NEW_MAP] = {"new-map", {{NULL}}, N_("A new map was drawn.")},
};

static const BvField force_fields[] = {
    {BV_WORD("side", BvRolledForce, side, SIDE)},
    {BV_WORD("block", BvRolledForce, block, &bv_block_words)},
    {BV_NUMBER("count", BvRolledForce, count, 0, 99)},
    {0},
};

static const BvField fields[] = {
    {BV_NUMBER("count-a", BvSkirmishReport, tally.counts[0], 0, 9)},
    {BV_NUMBER("count-b", BvSkirmishReport, tally.counts[1], 0, 9)},
    {BV_NUMBER("first-die", BvSkirmishReport, tally.dice[0], 0, 6)},
    {BV_NUMBER("second-die", BvSkirmishReport, tally.dice[1], 0, 6)},
    {BV_STEPS(BvSkirmishReport)},
    {BV_LIST("force", BvSkirmishReport, forces, n_forces, force_fields)},
    {BV_GROUP("map", BvSkirmishReport, map, bv_skirmish_map_fields)},
    {0},
};

static const BvBriefing *briefing_of(const BvPosition *position)
{
    return bv_fight_briefing(position->rules);
}

static const BvScenario *scenario_of(const BvPosition *position)
{
    return &bv_theatre(position->rules)->scenarios[briefing_of(position)->scenario];
}

static void ask_map(const BvPosition *position, BvQuestion *question)
{
    bv_map_draw_ask(question, BV_TALLY_MAP, BV_SIDE_BIT(0));
}

static void apply_map(BvPosition *position, const BvAction *action)
{
    const BvSkirmishNumbers *numbers = &bv_theatre(position->rules)->skirmishing;
    bv_skirmish_map_generate(&((BvSkirmishReport *)position->state)->map,
                             briefing_of(position)->scenario, numbers->terrain_least,
                             numbers->terrain_most, action->args[0]);
    bv_step_go(position, STEP_FORCES, BV_NONE, 0);
}

/* The first force that has no size yet, side A's before side B's; or NULL. */
static const BvForce *next_force(const BvPosition *position, int *side)
{
    return bv_force_at(position->rules, bv_skirmish_report(position)->n_forces, side);
}

static void raise_force(BvPosition *position, const BvAction *roll)
{
    BvSkirmishReport *report = position->state;
    int side = 0;
    const BvForce *force = next_force(position, &side);
    const int count = bv_force_size(force, bv_dice_sum(roll));
    report->forces[report->n_forces++] = (BvRolledForce){(gint8)side, force->block, (gint8)count};
    const BvEvent event = bv_force_event(EV_FORCE, force, side, count, roll);
    bv_emit(position, &event);
}

static gboolean run_forces(BvPosition *position)
{
    int side = 0;
    const BvForce *force = next_force(position, &side);
    if (force == NULL)
        bv_step_go(position, STEP_FORM, BV_NONE, 0);
    else if (force->dice == 0)
        raise_force(position, &BV_ACTION(BV_CHANCE, BV_TALLY_ROLL));
    return force == NULL || force->dice == 0;
}

static void ask_forces(const BvPosition *position, BvQuestion *question)
{
    int side = 0;
    const BvForce *force = next_force(position, &side);
    bv_ask_roll(question, BV_TALLY_ROLL, &bv_d6, force != NULL ? force->dice : 0);
    question->sides = BV_SIDE_BIT(side);
}

static char *prompt_forces(const BvPosition *position)
{
    int side = 0;
    const BvForce *force = next_force(position, &side);
    return bv_force_prompt(position->rules, force, side);
}

gboolean bv_skirmish_report_has_forces(const BvPosition *position)
{
    int side = 0;
    return next_force(position, &side) == NULL;
}

char *bv_skirmish_report_forces(const BvPosition *position, int side)
{
    const BvSkirmishReport *report = bv_skirmish_report(position);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < report->n_forces; i++) {
        g_autofree char *blocks = bv_blocks_text(report->forces[i].block, report->forces[i].count);
        if (report->forces[i].side == side)
            bv_text_add(text, ", ", "%s", blocks);
    }
    return bv_text_finish(text);
}

int bv_skirmish_report_verb(const BvPosition *position, int side)
{
    const gboolean attacks = side == briefing_of(position)->attacker;
    switch (briefing_of(position)->scenario) {
    case BV_SCENARIO_PATROLS:
        return BV_TALLY_PRIZES;
    case BV_SCENARIO_CONVOY:
        return attacks ? BV_TALLY_DESTROYED : BV_TALLY_DELIVERED;
    case BV_SCENARIO_BRIDGE:
        return attacks ? BV_TALLY_CHARGES : BV_NONE;
    default:
        return BV_TALLY_HELD;
    }
}

static void ask_form(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_REPORT;
    question->sides = BV_BOTH_SIDES;
}

static char *prompt_form(const BvPosition *position)
{
    return g_strdup_printf(
        _("Play %s on your table, then record its result"),
        bv_words_label(&bv_scenario_words, NULL, briefing_of(position)->scenario));
}

static BvVerdict judge_total(const BvPosition *position, int total, GString *why)
{
    const BvScenarioId scenario = briefing_of(position)->scenario;
    const char *rule = bv_scenario_rule(scenario);
    const int goal = scenario_of(position)->goal;
    if (total >= 0 && total <= goal)
        return BV_ALLOWED;
    if (scenario == BV_SCENARIO_BRIDGE)
        return BV_REFUSE(why, rule, _("%d charges blow the bridge, so there cannot be %d."), goal,
                         total);
    if (scenario == BV_SCENARIO_CONVOY)
        return BV_REFUSE(why, rule, _("There are %d wagons, and this accounts for %d."), goal,
                         total);
    if (scenario == BV_SCENARIO_PATROLS)
        return BV_REFUSE(why, rule, _("There are %d prizes, and this accounts for %d."), goal,
                         total);
    return BV_REFUSE(why, rule, _("There are %d objectives, and this accounts for %d."), goal,
                     total);
}

static BvVerdict judge_form(const BvPosition *position, const BvAction *action, GString *why)
{
    const gint8 *counts = bv_skirmish_report(position)->tally.counts;
    if (action->verb == BV_TALLY_NEW_MAP)
        return BV_ALLOWED;
    if (action->verb == BV_TALLY_CONFIRM)
        return judge_total(position, counts[0] + counts[1], why);
    const int verb = bv_skirmish_report_verb(position, action->side);
    const char *side = bv_side_name(position->rules, action->side);
    const char *rule = bv_scenario_rule(briefing_of(position)->scenario);
    if (verb == BV_NONE)
        return BV_REFUSE(why, rule, _("There is nothing to count for %s in this skirmish."), side);
    if (verb != action->verb)
        return BV_REFUSE(why, rule, _("In this skirmish the count for %s is “%s”."), side,
                         verbs[verb].id);
    /* The two counts together are judged at the end, so that they can be mended in any order. */
    return judge_total(position, action->args[0], why);
}

static void offer_form(const BvPosition *position, int side, BvOffers *offers)
{
    const int verb = bv_skirmish_report_verb(position, side);
    bv_offer(position, offers, &BV_ACTION(side, BV_TALLY_CONFIRM));
    for (int count = 0; verb != BV_NONE && count <= scenario_of(position)->goal; count++)
        if (count != bv_skirmish_report(position)->tally.counts[side])
            bv_offers_add(offers, &BV_ACTION(side, verb, count));
    bv_offers_add(offers, &BV_ACTION(side, BV_TALLY_NEW_MAP));
}

static void apply_form(BvPosition *position, const BvAction *action)
{
    BvTally *tally = &((BvSkirmishReport *)position->state)->tally;
    if (action->verb == BV_TALLY_NEW_MAP) {
        BV_EMIT(position, EV_NEW_MAP);
        bv_step_go(position, STEP_MAP, BV_NONE, 0);
        return;
    }
    if (action->verb != BV_TALLY_CONFIRM) {
        tally->counts[action->side] = (gint8)action->args[0];
        return;
    }
    for (int side = 0; side < 2; side++)
        if (bv_skirmish_report_verb(position, side) != BV_NONE)
            BV_EMIT(position, EV_COUNTED, side, tally->counts[side]);
    bv_step_go(position, STEP_CLOSING_ROLL, BV_NONE, 0);
}

static int closing_dice(const BvPosition *position)
{
    return bv_skirmish_closing_dice(bv_theatre(position->rules)->scenarios, briefing_of(position),
                                    &bv_skirmish_report(position)->tally);
}

static gboolean run_closing_roll(BvPosition *position)
{
    if (closing_dice(position) > 0)
        return FALSE;
    bv_step_go(position, STEP_DONE, BV_NONE, 0);
    return TRUE;
}

static void ask_closing_roll(const BvPosition *position, BvQuestion *question)
{
    question->sides = BV_BOTH_SIDES;
    bv_ask_roll(question, BV_TALLY_ROLL, &bv_d6, closing_dice(position));
}

static char *prompt_closing_roll(const BvPosition *position)
{
    return bv_closing_prompt(position->rules);
}

static void apply_closing_roll(BvPosition *position, const BvAction *roll)
{
    BvTally *tally = &((BvSkirmishReport *)position->state)->tally;
    const BvEvent event = bv_closing_roll(EV_FORAGE_ROLL, position->rules, roll, tally);
    bv_emit(position, &event);
    bv_step_go(position, STEP_DONE, BV_NONE, 0);
}

static void give_outcome(const BvPosition *position, BvOutcome *outcome)
{
    bv_skirmish_decide(bv_theatre(position->rules)->scenarios, briefing_of(position),
                       &bv_skirmish_report(position)->tally, outcome);
}

static void ask_done(const BvPosition *position, BvQuestion *question)
{
    BvOutcome outcome;
    give_outcome(position, &outcome);
    question->kind = BV_ASK_NOTHING;
    question->winner = outcome.winner;
}

static char *prompt_done(const BvPosition *position)
{
    return g_strdup(_("The skirmish is over"));
}

static const BvStepKind *const steps[] = {
    [STEP_FORCES] =
        &(const BvStepKind){
            .id = "skirmish-forces",
            .run = run_forces,
            .ask = ask_forces,
            .prompt = prompt_forces,
            .apply = raise_force,
        },
    [STEP_FORM] =
        &(const BvStepKind){
            .id = "skirmish-form",
            .verbs = BV_VERB_BIT(BV_TALLY_MAP) - 1,
            .ask = ask_form,
            .prompt = prompt_form,
            .judge = judge_form,
            .offer = offer_form,
            .apply = apply_form,
        },
    [STEP_CLOSING_ROLL] =
        &(const BvStepKind){
            .id = "skirmish-closing-roll",
            .run = run_closing_roll,
            .ask = ask_closing_roll,
            .prompt = prompt_closing_roll,
            .apply = apply_closing_roll,
        },
    [STEP_DONE] = &(const BvStepKind){.id = "done", .ask = ask_done, .prompt = prompt_done},
    [STEP_MAP] = &(const BvStepKind)BV_MAP_DRAW_STEP(ask_map, apply_map),
    NULL,
};

static void derive(BvPosition *position)
{
    ((BvSkirmishReport *)position->state)->map.skirmish = TRUE;
}

static void start(BvPosition *position)
{
    derive(position);
    bv_step_push(position, STEP_MAP, BV_NONE, 0);
}

static gboolean check(const BvPosition *position, GError **error)
{
    if (briefing_of(position)->kind != BV_FIGHT_SKIRMISH)
        return BV_FAIL(error, BV_ERROR_FILE, _("The result form does not fit the armies."));
    return bv_briefing_check(bv_theatre(position->rules), briefing_of(position), error) &&
           bv_map_check(&bv_skirmish_report(position)->map, error);
}

const BvGame bv_table_skirmish_game = {
    .id = "table-skirmish",
    .name = N_("Skirmish on a real table"),
    .rules_size = sizeof(BvFightRules),
    .state_size = sizeof(BvSkirmishReport),
    .state_fields = fields,
    .verbs = verbs,
    .events = events,
    .steps = steps,
    .start = start,
    .derive = derive,
    .check = check,
    .is_on_table = bv_always_on_table,
    .adopt = bv_fight_adopt,
    .outcome = give_outcome,
};
