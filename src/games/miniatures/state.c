/* The words and fields of a position. */
#include "games/miniatures/steps.h"

const BvDie bv_average_die = {6, {2, 3, 3, 4, 4, 5}, N_("An average die shows 2, 3, 4 or 5.")};

const BvWords bv_mini_fact_words = {
    .noun = N_("fact"),
    .list = (const BvWord[]){{"short", N_("short range")},
                             {"long", N_("long range")},
                             {"cover", N_("in cover")},
                             {"obstacle", N_("behind an obstacle")},
                             {"uphill", N_("uphill")},
                             {"downhill", N_("downhill")},
                             {"flank", N_("in the flank")},
                             {"rear", N_("in the rear")},
                             {0}},
};

const BvWords bv_mini_command_words = {
    .noun = N_("state of command"),
    .list = (const BvWord[]){{"in", N_("in command")},
                             {"double", N_("double move")},
                             {"out", N_("out of command")},
                             {"freed", N_("acting alone")},
                             {0}},
};

const BvWords bv_mini_where_words = {
    .noun = N_("place"),
    .list = (const BvWord[]){{"coming", N_("yet to arrive")},
                             {"table", N_("on the table")},
                             {"gone", N_("gone")},
                             {0}},
};

const BvWords bv_mini_role_words = {
    .noun = N_("role"),
    .list = (const BvWord[]){{"idle"}, {"charging"}, {"supporting"}, {"engaged"}, {0}},
};

const BvWords bv_mini_phase_words = {
    .noun = N_("phase"),
    .list = (const BvWord[]){{"set-up", N_("Set-up")},
                             {"initiative", N_("Initiative")},
                             {"movement", N_("Movement")},
                             {"firing", N_("Firing")},
                             {"close-combat", N_("Close combat")},
                             {"generalship", N_("Generalship")},
                             {"end", N_("The end")},
                             {0}},
};

static const BvWords mark_words = {
    .noun = N_("mark"),
    .list = (const BvWord[]){{"stray"},
                             {"screen-in"},
                             {"moved"},
                             {"charging"},
                             {"fought"},
                             {"tested"},
                             {"reacted"},
                             {"fighting"},
                             {"lifted"},
                             {"owes-test"},
                             {"owes-dice"},
                             {"owes-fall-back"},
                             {"owes-pursuit"},
                             {"owes-rally"},
                             {0}},
};

static const BvWords ending_words = {
    .noun = N_("ending"),
    .list = (const BvWord[]){{"undecided"}, {"broken"}, {"sunset"}, {0}},
};

#define INCHES(id, type, member) BV_WORD(id, type, member, &bv_inch_words)
#define HITS(id, member) BV_NUMBER(id, BvMiniUnit, member, 0, BV_MINI_MOST_HITS)
#define SIDE(id, type, member) BV_WORD(id, type, member, &bv_side_or_none_words)

static const BvField unit_fields[] = {
    {BV_WORD("where", BvMiniUnit, where, &bv_mini_where_words)},
    {INCHES("x", BvMiniUnit, stance.pose.x)},
    {INCHES("y", BvMiniUnit, stance.pose.y)},
    {BV_WORD("facing", BvMiniUnit, stance.pose.facing, &bv_facing_words)},
    {BV_WORD("formation", BvMiniUnit, stance.formation, &bv_mini_formation_words)},
    {INCHES("frontage", BvMiniUnit, stance.frontage)},
    {HITS("hits", hits)},
    {HITS("held", held)},
    {HITS("combat-hits", combat_hits)},
    {BV_WORD("command", BvMiniUnit, command, &bv_mini_command_words)},
    {BV_NUMBER("spent", BvMiniUnit, spent, 0, BV_MINI_ALL_SPENT)},
    {BV_FLAGS("fired", BvMiniUnit, fired, &bv_aspect_words)},
    {BV_WORD("role", BvMiniUnit, role, &bv_mini_role_words)},
    {BV_WORD("target", BvMiniUnit, target, &bv_mini_unit_or_none_words)},
    {BV_WORD("aspect", BvMiniUnit, aspect, &bv_aspect_words)},
    {BV_FLAGS("facts", BvMiniUnit, facts, &bv_mini_fact_words)},
    {BV_WORD("away", BvMiniUnit, away, &bv_facing_words)},
    {INCHES("onward", BvMiniUnit, onward)},
    {BV_NUMBER("pursuits", BvMiniUnit, pursuits, 0, 2)},
    {BV_FLAGS("marks", BvMiniUnit, marks, &mark_words)},
    {0},
};

static const BvField general_fields[] = {
    {BV_WORD("where", BvMiniGeneral, where, &bv_mini_where_words)},
    {INCHES("x", BvMiniGeneral, pose.x)},
    {INCHES("y", BvMiniGeneral, pose.y)},
    {BV_WORD("facing", BvMiniGeneral, pose.facing, &bv_facing_words)},
    {BV_NUMBER("rating", BvMiniGeneral, rating, 0, 6)},
    {BV_NUMBER("fallen", BvMiniGeneral, fallen, 0, BV_MINI_MAX_TURNS)},
    {BV_WORD("attached", BvMiniGeneral, attached, &bv_mini_unit_or_none_words)},
    {INCHES("left", BvMiniGeneral, left)},
    {BV_WORD("command", BvMiniGeneral, command, &bv_mini_command_words)},
    {BV_YES_NO("at-risk", BvMiniGeneral, at_risk)},
    {BV_YES_NO("acted", BvMiniGeneral, acted)},
    {BV_YES_NO("led", BvMiniGeneral, led)},
    {BV_YES_NO("owes-die", BvMiniGeneral, owes_die)},
    {0},
};

static const BvField holding_fields[] = {
    {SIDE("holder", BvMiniHolding, holder)},
    {SIDE("last", BvMiniHolding, last)},
    {0},
};

static const BvField shot_fields[] = {
    {BV_WORD("target", BvMiniatures, shot.target, &bv_mini_unit_or_none_words)},
    {BV_FLAGS("facts", BvMiniatures, shot.facts, &bv_mini_fact_words)},
    {BV_WORD("face", BvMiniatures, shot.face, &bv_aspect_words)},
    {0},
};

static const BvField grand_fields[] = {
    {BV_WORD("dressing", BvMiniatures, grand.dressing, &bv_mini_unit_or_none_words)},
    {BV_NUMBER("moves", BvMiniatures, grand.moves, 0, 6)},
    {0},
};

const BvField bv_miniatures_fields[] = {
    {BV_NUMBER("turn", BvMiniatures, turn, 0, BV_MINI_MAX_TURNS)},
    {SIDE("initiative", BvMiniatures, initiative)},
    {SIDE("side-a", BvMiniatures, side_a)},
    {SIDE("mover", BvMiniatures, mover)},
    {BV_YES_NO("skipping", BvMiniatures, skipping)},
    {BV_NUMBER("round", BvMiniatures, round, 0, 6)},
    {SIDE("attacker", BvMiniatures, attacker)},
    {BV_WORD("ending", BvMiniatures, ending, &ending_words)},
    {SIDE("winner", BvMiniatures, winner)},
    {BV_STEPS(BvMiniatures)},
    {BV_SECTION("shot", shot_fields)},
    {BV_SECTION("grand", grand_fields)},
    {BV_LIST("hill", BvMiniatures, hills, n_hills, holding_fields)},
    {BV_LIST("general", BvMiniatures, generals, n_generals, general_fields)},
    {BV_LIST("unit", BvMiniatures, units, n_units, unit_fields)},
    {BV_GROUP("table", BvMiniatures, drawn, bv_mini_drawn_ground_fields)},
    {0},
};

void bv_mini_derive(BvPosition *position)
{
    bv_mini_ground_derive(&bv_mini_edit(position)->drawn, bv_mini_house(position));
}
