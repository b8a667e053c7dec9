#include "games/floor/steps.h"

#define NUMBER (&bv_number_words)
#define UNIT (&bv_floor_unit_words)
#define PIECE (&bv_floor_piece_words)
#define BATONS (&bv_baton_words)
#define POSE BATONS, BATONS, &bv_facing_words
#define FIGURES \
    { \
        {PIECE, &bv_floor_figure_words}, .repeats = TRUE, .optional = TRUE \
    }
#define POSE_FIELDS(type) \
    {BV_WORD("x", type, pose.x, BATONS)}, {BV_WORD("y", type, pose.y, BATONS)}, \
    { \
        BV_WORD("facing", type, pose.facing, &bv_facing_words) \
    }

static const BvField unit_fields[] = {
    {BV_WORD("side", BvFloorUnit, side, &bv_side_words)},
    {BV_NUMBER("player", BvFloorUnit, player, 0, BV_FLOOR_MOST_PLAYERS - 1)},
    {BV_NUMBER("troops", BvFloorUnit, troops, 0, BV_FLOOR_MOST_TROOPS)},
    {BV_YES_NO("officer", BvFloorUnit, officer)},
    {BV_YES_NO("flag", BvFloorUnit, flag)},
    {BV_YES_NO("marked", BvFloorUnit, marked)},
    {BV_YES_NO("counted", BvFloorUnit, counted)},
    {BV_WORD("charged", BvFloorUnit, charged, &bv_floor_unit_or_none_words)},
    {BV_FLAGS("fallen", BvFloorUnit, fallen, &bv_floor_figure_words)},
    POSE_FIELDS(BvFloorUnit),
    {0},
};

static const BvField team_fields[] = {
    POSE_FIELDS(BvFloorTeam),
    {BV_YES_NO("general-down", BvFloorTeam, general_down)},
    {BV_NUMBER("destroyed", BvFloorTeam, deeds[BV_FLOOR_DESTROYED], 0, BV_FLOOR_MOST_UNITS)},
    {BV_NUMBER("officers", BvFloorTeam, deeds[BV_FLOOR_OFFICER_KILLED], 0, BV_FLOOR_MOST_UNITS)},
    {BV_NUMBER("flags", BvFloorTeam, deeds[BV_FLOOR_FLAG_TAKEN], 0, BV_FLOOR_MOST_UNITS)},
    {BV_YES_NO("shot-general", BvFloorTeam, deeds[BV_FLOOR_GENERAL_SHOT])},
    {BV_YES_NO("captured-general", BvFloorTeam, deeds[BV_FLOOR_GENERAL_CAPTURED])},
    {BV_NUMBER("extra", BvFloorTeam, extra, -BV_FLOOR_MOST_POINTS, BV_FLOOR_MOST_POINTS)},
    {0},
};

static const BvField furniture_fields[] = {
    {BV_WORD("kind", BvFloorFurniture, kind, &bv_floor_furnishing_words)},
    POSE_FIELDS(BvFloorFurniture),
    {0},
};

const BvField bv_floor_fields[] = {
    {BV_STEPS(BvFloor)},
    {BV_NUMBER("round", BvFloor, round, 0, 99)},
    {BV_NUMBER("turns", BvFloor, turns, 0, G_MAXINT16)},
    {BV_WORD("active", BvFloor, active, &bv_floor_unit_or_none_words)},
    {BV_YES_NO("moved", BvFloor, moved)},
    {BV_WORD("foe", BvFloor, foe, &bv_floor_unit_or_none_words)},
    {BV_NUMBER("total", BvFloor, total, 0, 7 * BV_FLOOR_MOST_TROOPS / BV_FLOOR_RANK)},
    {BV_WORD("ending", BvFloor, ending, &bv_floor_ending_words)},
    {BV_WORD("aim-x", BvFloor, aim_x, BATONS)},
    {BV_WORD("aim-y", BvFloor, aim_y, BATONS)},
    {BV_TABLE("team", BvFloor, teams, team_fields, "side", &bv_side_words)},
    {BV_LIST("unit", BvFloor, units, n_units, unit_fields)},
    {BV_LIST("furniture", BvFloor, furniture, n_furniture, furniture_fields)},
    {0},
};

static const BvVerb verbs[BV_FLOOR_N_VERBS + 1] = {
    [BV_FLOOR_DO_READY] = {"ready", BV_VERB_MOVE},
    [BV_FLOOR_DO_PLACE] = {"place", BV_VERB_MOVE, {{PIECE, POSE}}},
    [BV_FLOOR_DO_FURNISH] = {"furnish", BV_VERB_CONCESSION, {{&bv_floor_furnishing_words, POSE}}},
    [BV_FLOOR_DO_SHIFT] = {"shift", BV_VERB_CONCESSION, {{NUMBER, POSE}}},
    [BV_FLOOR_DO_REMOVE] = {"remove", BV_VERB_CONCESSION, {{NUMBER}}},
    [BV_FLOOR_DO_GIVE] = {"give", BV_VERB_CONCESSION, {{UNIT, NUMBER}}},
    [BV_FLOOR_DO_MOVE] = {"move", BV_VERB_MOVE, {{UNIT, POSE}}},
    [BV_FLOOR_DO_MOVED] = {"moved", BV_VERB_MOVE, {{UNIT}}},
    [BV_FLOOR_DO_SHOOT] = {"shoot", BV_VERB_MOVE, {{UNIT}}},
    [BV_FLOOR_DO_CHARGE] = {"charge", BV_VERB_MOVE, {{UNIT, PIECE}}},
    [BV_FLOOR_DO_FIGHT] = {"fight", BV_VERB_MOVE, {{UNIT, UNIT}}},
    [BV_FLOOR_DO_CREW] = {"crew", BV_VERB_MOVE, {{UNIT, UNIT, NUMBER}}},
    [BV_FLOOR_DO_DONE] = {"done", BV_VERB_CONCESSION, {{UNIT}, .optional = TRUE}},
    [BV_FLOOR_DO_THROW] = {"throw", BV_VERB_MOVE, {{BATONS, BATONS}}},
    [BV_FLOOR_DO_TOPPLE] = {"topple", BV_VERB_MOVE, FIGURES},
    [BV_FLOOR_DO_STAND] = {"stand", BV_VERB_MOVE, FIGURES},
    [BV_FLOOR_DO_STOP] = {"stop", BV_VERB_CONCESSION},
    [BV_FLOOR_DO_PLAY_ON] = {"play-on", BV_VERB_MOVE},
    [BV_FLOOR_DO_ROLL] = {"roll", BV_VERB_CHANCE, {{&bv_face_words}, TRUE}},
    [BV_FLOOR_DO_BOUNCE] = {"bounce", BV_VERB_CHANCE, {{NUMBER}}, .automatic = TRUE},
    [BV_FLOOR_FIX_TROOPS] = {"troops", BV_VERB_CORRECTION, {{UNIT, NUMBER}}},
    [BV_FLOOR_FIX_MARKED] = {"marked", BV_VERB_CORRECTION, {{UNIT, &bv_yes_no_words}}},
    [BV_FLOOR_FIX_POINTS] = {"points", BV_VERB_CORRECTION, {{&bv_side_words, NUMBER}}},
};

static const BvStepKind *const steps[BV_FLOOR_N_STEPS + 1] = {
    [BV_FLOOR_AT_SET_UP] = &bv_floor_at_set_up, [BV_FLOOR_AT_FIRST] = &bv_floor_at_first,
    [BV_FLOOR_AT_TURN] = &bv_floor_at_turn,     [BV_FLOOR_AT_THROW] = &bv_floor_at_throw,
    [BV_FLOOR_AT_FLIGHT] = &bv_floor_at_flight, [BV_FLOOR_AT_FALLEN] = &bv_floor_at_fallen,
    [BV_FLOOR_AT_ATTACK] = &bv_floor_at_attack, [BV_FLOOR_AT_DEFENCE] = &bv_floor_at_defence,
    [BV_FLOOR_AT_STOP] = &bv_floor_at_stop,     [BV_FLOOR_AT_OVER] = &bv_floor_at_over,
};

static gboolean is_on_table(const BvRules *rules)
{
    return bv_floor_rules(rules)->on_floor;
}

void bv_floor_ask(const BvPosition *position, BvQuestion *question)
{
    if (bv_floor_is_real(position))
        question->kind = BV_ASK_REPORT;
}

BvVerdict bv_floor_judge_venue(const BvPosition *position, gboolean real, GString *why)
{
    if (bv_floor_is_real(position) == real)
        return BV_ALLOWED;
    return BV_REFUSE(why, NULL, "%s",
                     real
                         ? _("On screen, say where to: “move”, the unit, x, y and a facing.")
                         : _("On a real floor, things are moved by hand. Say “moved” for a move."));
}

const BvGame bv_floor_game = {
    .id = "floor",
    .name = N_("Floor Game"),
    .rules_size = sizeof(BvFloorRules),
    .rules_fields = bv_floor_rules_fields,
    .options = bv_floor_option_fields,
    .prepare = bv_floor_prepare,
    .check_options = bv_floor_check_options,
    .state_size = sizeof(BvFloor),
    .state_fields = bv_floor_fields,
    .verbs = verbs,
    .events = bv_floor_events,
    .steps = steps,
    .corrections = &bv_floor_corrections,
    .start = bv_floor_start,
    .check = bv_floor_check,
    .is_on_table = is_on_table,
};
