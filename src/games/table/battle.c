/* Filling in a battle's form: small edits, then a confirmation. */
#include "base/error.h"
#include "games/table/battle-steps.h"
#include "kit/dice.h"

static const BvWords system_words = {
    .noun = N_("choice"),
    .list = (const BvWord[]){{"ours"}, {"other"}, {0}},
};

const BvWords bv_condition_words = {
    .noun = N_("condition"),
    .list = (const BvWord[]){{"intact", N_("Intact")},
                             {"halved", N_("Halved")},
                             {"destroyed", N_("Destroyed")},
                             {0}},
};

#define NUMBER (&bv_number_words)
#define FACE (&bv_face_words)
#define SIDE (&bv_side_words)

static const BvVerb verbs[BV_N_REPORT_VERBS + 1] = {
    [BV_REPORT_CONFIRM] = {"confirm", BV_VERB_MOVE},
    [BV_REPORT_CASUALTIES] = {"casualties", BV_VERB_MOVE, {{NUMBER, NUMBER}}},
    [BV_REPORT_RESERVE] = {"reserve", BV_VERB_MOVE, {{NUMBER, &bv_yes_no_words}}},
    [BV_REPORT_CAPTURED] = {"captured", BV_VERB_MOVE, {{NUMBER}}},
    [BV_REPORT_ROUTED] = {"routed", BV_VERB_MOVE, {{&bv_yes_no_words}}},
    [BV_REPORT_PURSUIT] = {"pursuit", BV_VERB_MOVE, {{&bv_pursuit_words}}},
    [BV_REPORT_RULES] = {"rules", BV_VERB_MOVE, {{&system_words}}},
    [BV_REPORT_CONDITION] = {"condition", BV_VERB_MOVE, {{NUMBER, &bv_condition_words}}},
    [BV_REPORT_WON] = {"won", BV_VERB_MOVE},
    [BV_REPORT_DREW] = {"drew", BV_VERB_MOVE},
    [BV_REPORT_NEW_MAP] = {"new-map", BV_VERB_MOVE},
    [BV_REPORT_SAVED_MAP] = {"saved-map", BV_VERB_MOVE},
    [BV_REPORT_SCOUT] = {"scout", BV_VERB_MOVE, {{&bv_scouting_words}}},
    [BV_REPORT_PLACE] = {"place", BV_VERB_MOVE},
    [BV_REPORT_DRAW_CARD] = {"draw-card", BV_VERB_MOVE},
    [BV_REPORT_RETURN_CARD] = {"return-card", BV_VERB_MOVE},
    [BV_REPORT_TAKE_OBJECTIVE] = {"take-objective", BV_VERB_MOVE},
    [BV_REPORT_MAP] = {"map", BV_VERB_CHANCE, {{NUMBER}}, .automatic = TRUE},
    [BV_REPORT_ROLL] = {"roll", BV_VERB_CHANCE, {{FACE}, TRUE}},
};

static const BvEventKind events[N_EVENTS + 1] = {
    [EV_CAPTURED] = {"captured",
                     {{&bv_side_words, NUMBER}},
                     NN_("{0} captured {1} objective.", "{0} captured {1} objectives."),
                     1},
    [EV_PURSUIT_COUNTED] = {"pursuit-counted",
                            {{NULL}},
                            N_("The pursuit was played on the table.")},
    [EV_OTHER_RULES] = {"other-rules", {{NULL}}, N_("The battle was fought under other rules.")},
    [EV_NEW_MAP] = {"new-map", {{NULL}}, N_("A new map was drawn.")},
    [EV_SAVED_MAP] = BV_SAVED_MAP_EVENT,
    [EV_SCOUTED] = {"scouted",
                    {{&bv_scouting_words, FACE, FACE, &bv_side_or_none_words}},
                    .tell = bv_table_tell_scouting},
    [EV_BASELINE] = {"baseline", {{SIDE}}, N_("{0} to choose a baseline.")},
    [EV_OBJECTIVES] = {"places-objectives",
                       {{SIDE, NUMBER}},
                       NN_("{0} to place {1} objective.", "{0} to place {1} objectives."),
                       1},
    [EV_NOMINATES] = {"nominates",
                      {{SIDE, NUMBER}},
                      NN_("{0} to say who places {1} piece.", "{0} to say who places {1} pieces."),
                      1},
    [EV_PLACES] = {"places",
                   {{SIDE, NUMBER}},
                   NN_("{0} to place {1} piece.", "{0} to place {1} pieces."),
                   1},
    [EV_OBJECTIVE_TAKEN] = {"objective-taken", {{SIDE, NUMBER}}, .tell = bv_table_tell_capture},
    [EV_ROUT_ROLL] = {"rout-roll", {{SIDE, FACE, FACE, NUMBER}}, .tell = bv_table_tell_rout_roll},
};

static const BvField side_fields[] = {
    {BV_NUMBER("captured", BvSideReport, captured, 0, BV_OBJECTIVES)},
    {BV_YES_NO("routed", BvSideReport, routed)},
    {0},
};

static const BvField unit_fields[] = {
    {BV_NUMBER("lost", BvUnitReport, lost, 0, BV_MAX_STRENGTH)},
    {BV_WORD("condition", BvUnitReport, condition, &bv_condition_words)},
    {BV_YES_NO("in-reserve", BvUnitReport, in_reserve)},
    {0},
};

static const BvField fields[] = {
    {BV_WORD("rules", BvBattleReport, system, &system_words)},
    {BV_WORD("pursuit", BvBattleReport, pursuit, &bv_pursuit_words), .initial = BV_PURSUIT_ROLL},
    {BV_YES_NO("named", BvBattleReport, named)},
    {BV_WORD("winner", BvBattleReport, winner, &bv_side_or_none_words)},
    {BV_STEPS(BvBattleReport)},
    {BV_TABLE("side", BvBattleReport, sides, side_fields, "id", &bv_side_words)},
    {BV_LIST("unit", BvBattleReport, units, n_units, unit_fields)},
    {BV_GROUP("table", BvBattleReport, panel, bv_table_panel_fields)},
    {BV_GROUP("map", BvBattleReport, map, bv_map_fields)},
    {0},
};

static void ask_form(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_REPORT;
    question->sides = BV_BOTH_SIDES;
}

static char *prompt_form(const BvPosition *position)
{
    return g_strdup(_("Fight the battle on your table, then record its result"));
}

static BvVerdict judge_system(const BvPosition *position, BvSystem needed, GString *why)
{
    if (bv_battle_report(position)->system == (gint8)needed)
        return BV_ALLOWED;
    if (needed == BV_SYSTEM_OTHER)
        return BV_REFUSE(why, "C7.3",
                         _("Under Bivouac’s rules, losses are counted, and the winner follows from "
                           "what was captured and who routed. To name them instead, say that the "
                           "table used other rules."));
    return BV_REFUSE(why, "C8.5",
                     _("Under other rules, give each unit’s condition and name the winner."));
}

static BvVerdict judge_unit(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    const int number = action->args[0];
    const int value = action->args[1];
    if (number < 1 || number > briefing->n_units)
        return BV_REFUSE(why, NULL, _("There is no unit %d."), number);
    const BvUnit *unit = &briefing->units[number - 1];
    if (unit->side != action->side)
        return BV_REFUSE(why, NULL, _("Unit %d belongs to %s."), number,
                         bv_side_name(position->rules, unit->side));
    const gboolean leader = bv_unit_arm(bv_theatre(position->rules), unit) == BV_ARM_LEADER;

    if (action->verb == BV_REPORT_RESERVE)
        return BV_ALLOWED;
    if (action->verb == BV_REPORT_CONDITION)
        return leader && value == BV_CONDITION_HALVED
                   ? BV_REFUSE(why, "C8.5", _("A leader is either intact or killed."))
                   : judge_system(position, BV_SYSTEM_OTHER, why);
    if (value < 0 || value > unit->strength)
        return BV_REFUSE(why, NULL, _("Unit %d has a strength of %d, so it cannot lose %d."),
                         number, unit->strength, value);
    return judge_system(position, BV_SYSTEM_OURS, why);
}

BvVerdict bv_table_judge_captures(const BvPosition *position, int side, int count, GString *why)
{
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    if (count < 0 || count > BV_OBJECTIVES)
        return BV_REFUSE(why, "C6.4", _("There are three objectives to capture."));
    if (count > 0 && briefing->kind == BV_FIGHT_STANDARD && side != briefing->attacker)
        return BV_REFUSE(why, "C6.4",
                         _("In a standard battle only the defender has objectives, so only the "
                           "attacker captures any."));
    return judge_system(position, BV_SYSTEM_OURS, why);
}

static BvVerdict judge_form(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->verb >= BV_REPORT_NEW_MAP)
        return bv_table_panel_judge(position, action, why);
    switch (action->verb) {
    case BV_REPORT_CONFIRM:
        return bv_battle_report_judge(position, why);
    case BV_REPORT_CAPTURED:
        return bv_table_judge_captures(position, action->side, action->args[0], why);
    case BV_REPORT_ROUTED:
        return judge_system(position, BV_SYSTEM_OURS, why);
    case BV_REPORT_WON:
    case BV_REPORT_DREW:
        return judge_system(position, BV_SYSTEM_OTHER, why);
    case BV_REPORT_PURSUIT:
        if (action->args[0] == BV_PURSUIT_NONE &&
            bv_battle_report(position)->system == BV_SYSTEM_OURS)
            return BV_REFUSE(why, "C7.3", _("Under Bivouac’s rules a rout is always pursued."));
        return BV_ALLOWED;
    case BV_REPORT_RULES:
        return BV_ALLOWED;
    default:
        return judge_unit(position, action, why);
    }
}

/* Offers each value up to `most` but the present one. `number` is a unit's, or 0. */
static void offer_values(const BvPosition *position, BvOffers *offers, int side, int verb,
                         int number, int present, int most)
{
    for (int value = 0; value <= most; value++)
        if (value != present)
            bv_offer(position, offers,
                     number > 0 ? &BV_ACTION(side, verb, number, value)
                                : &BV_ACTION(side, verb, value));
}

static void offer_form(const BvPosition *position, int side, BvOffers *offers)
{
    const BvBattleReport *report = bv_battle_report(position);
    const BvSideReport *own = &report->sides[side];
    bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_CONFIRM));
    if (report->winner != side)
        bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_WON));
    if (!report->named || report->winner != BV_NONE)
        bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_DREW));
    offer_values(position, offers, side, BV_REPORT_CAPTURED, 0, own->captured, BV_OBJECTIVES);
    offer_values(position, offers, side, BV_REPORT_ROUTED, 0, own->routed, TRUE);
    offer_values(position, offers, side, BV_REPORT_PURSUIT, 0, report->pursuit, BV_PURSUIT_COUNTED);
    offer_values(position, offers, side, BV_REPORT_RULES, 0, report->system, BV_SYSTEM_OTHER);
    bv_table_panel_offer(position, side, offers);
    for (int number = 1; number <= report->n_units; number++) {
        const BvUnitReport *unit = &report->units[number - 1];
        offer_values(position, offers, side, BV_REPORT_CASUALTIES, number, unit->lost,
                     BV_MAX_STRENGTH);
        offer_values(position, offers, side, BV_REPORT_CONDITION, number, unit->condition,
                     BV_CONDITION_DESTROYED);
        offer_values(position, offers, side, BV_REPORT_RESERVE, number, unit->in_reserve, TRUE);
    }
}

static void confirm(BvPosition *position)
{
    BvOutcome outcome;
    bv_battle_report_outcome(position, &outcome);
    if (outcome.ending == BV_ENDING_NAMED)
        BV_EMIT(position, EV_OTHER_RULES);
    for (int side = 0; side < 2; side++)
        if (outcome.sides[side].captured > 0)
            BV_EMIT(position, EV_CAPTURED, side, outcome.sides[side].captured);
    if (outcome.pursuit == BV_PURSUIT_COUNTED)
        BV_EMIT(position, EV_PURSUIT_COUNTED);
    bv_step_go(position, STEP_DONE, BV_NONE, 0);
}

/* A unit with losses was on the board, and one that was not has none: the later word stands. */
static void edit_unit(BvUnitReport *unit, int verb, gint8 value)
{
    if (verb == BV_REPORT_RESERVE) {
        if (value)
            *unit = (BvUnitReport){0};
        unit->in_reserve = value;
        return;
    }
    *(verb == BV_REPORT_CASUALTIES ? &unit->lost : &unit->condition) = value;
    if (value > 0)
        unit->in_reserve = FALSE;
}

static void apply_form(BvPosition *position, const BvAction *action)
{
    if (action->verb >= BV_REPORT_NEW_MAP) {
        bv_table_panel_apply(position, action);
        return;
    }
    BvBattleReport *report = position->state;
    const gint8 value = (gint8)(action->n_args > 0 ? action->args[action->n_args - 1] : 0);
    switch (action->verb) {
    case BV_REPORT_CONFIRM:
        confirm(position);
        break;
    case BV_REPORT_CAPTURED:
        report->sides[action->side].captured = value;
        break;
    case BV_REPORT_ROUTED:
        report->sides[action->side].routed = value;
        break;
    case BV_REPORT_PURSUIT:
        report->pursuit = value;
        break;
    case BV_REPORT_RULES:
        if (value != report->system && report->pursuit != BV_PURSUIT_COUNTED)
            report->pursuit = value == BV_SYSTEM_OURS ? BV_PURSUIT_ROLL : BV_PURSUIT_NONE;
        report->system = value;
        break;
    case BV_REPORT_WON:
        report->named = TRUE;
        report->winner = action->side;
        break;
    case BV_REPORT_DREW:
        report->named = TRUE;
        report->winner = BV_NONE;
        report->pursuit = BV_PURSUIT_NONE;
        break;
    default:
        edit_unit(&report->units[action->args[0] - 1], action->verb, value);
    }
}

static void ask_done(const BvPosition *position, BvQuestion *question)
{
    BvOutcome outcome;
    bv_battle_report_outcome(position, &outcome);
    question->kind = BV_ASK_NOTHING;
    question->winner = outcome.winner;
}

static const BvStepKind *const steps[] = {
    [STEP_FORM] =
        &(const BvStepKind){
            .id = "battle-form",
            .verbs = BV_VERB_BIT(BV_REPORT_MAP) - 1,
            .ask = ask_form,
            .prompt = prompt_form,
            .judge = judge_form,
            .offer = offer_form,
            .apply = apply_form,
        },
    [STEP_DONE] =
        &(const BvStepKind){
            .id = "done",
            .ask = ask_done,
            .prompt = bv_battle_report_verdict,
        },
    [STEP_MAP] = &bv_table_map_step,
    [STEP_SCOUTING_ROLL] = &bv_table_scouting_step,
    [STEP_ROUT_ROLL] = &bv_table_rout_step,
    NULL,
};

static void start(BvPosition *position)
{
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    BvBattleReport *report = position->state;
    report->n_units = briefing->n_units;
    report->map = bv_briefing_map(briefing);
    bv_step_push(position, briefing->n_maps > 0 ? STEP_FORM : STEP_MAP, BV_NONE, 0);
}

static gboolean check(const BvPosition *position, GError **error)
{
    const BvBattleReport *report = bv_battle_report(position);
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    gboolean fits = briefing->kind != BV_FIGHT_SKIRMISH && report->n_units == briefing->n_units;
    for (int i = 0; fits && i < report->n_units; i++)
        fits = report->units[i].lost <= briefing->units[i].strength;
    if (!fits || !bv_table_panel_is_sound(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The result form does not fit the armies."));
    return bv_briefing_check(bv_theatre(position->rules), briefing, error) &&
           bv_map_check(&report->map, error);
}

const BvGame bv_table_battle_game = {
    .id = "table-battle",
    .name = N_("Battle on a real table"),
    .rules_size = sizeof(BvFightRules),
    .state_size = sizeof(BvBattleReport),
    .state_fields = fields,
    .verbs = verbs,
    .events = events,
    .steps = steps,
    .map_taker = &bv_table_map_taker,
    .start = start,
    .check = check,
    .is_on_table = bv_always_on_table,
    .adopt = bv_fight_adopt,
    .outcome = bv_battle_report_outcome,
};
