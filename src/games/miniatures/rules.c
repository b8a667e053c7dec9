#include "games/miniatures/rules.h"

#include "base/error.h"
#include "games/miniatures/text.h"

const BvWords bv_mini_kind_words = {
    .noun = N_("kind of troops"),
    .list = (const BvWord[]){{"infantry", N_("infantry")},
                             {"heavy-cavalry", N_("heavy cavalry")},
                             {"light-cavalry", N_("light cavalry")},
                             {"foot-battery", N_("foot battery")},
                             {"horse-battery", N_("horse battery")},
                             {0}},
};

const BvWords bv_mini_size_words = {
    .noun = N_("size"),
    .list =
        (const BvWord[]){
            {"small", N_("small")}, {"medium", N_("medium")}, {"large", N_("large")}, {0}},
};

const BvWords bv_mini_trait_words = {
    .noun = N_("trait"),
    .list = (const BvWord[]){{"light", N_("may skirmish")},
                             {"jaeger", N_("always skirmishes")},
                             {"rifles", N_("rifles")},
                             {"screen", N_("skirmish screen")},
                             {"citizens", N_("grande bande when it moves")},
                             {0}},
};

static const BvWord formations[] = {
    {"line", N_("line")},
    {"attack-column", N_("attack column")},
    {"column-of-divisions", N_("column of divisions")},
    {"square", N_("square")},
    {"grande-bande", N_("grande bande")},
    {"skirmish", N_("skirmish order")},
    {"deep", N_("deep column")},
    {0},
};

const BvWords bv_mini_formation_words = {.noun = N_("formation"), .list = formations};
static const BvWords first_formation_words = {
    .noun = N_("formation"),
    .optional = TRUE,
    .list = formations,
};

const BvWords bv_mini_ability_words = {
    .noun = N_("grade"),
    .list = (const BvWord[]){{"inept", N_("inept")},
                             {"capable", N_("capable")},
                             {"inspiring", N_("inspiring")},
                             {0}},
};

static const BvWords play_words = {
    .noun = N_("way to play"),
    .list = (const BvWord[]){{"screen", N_("On screen")},
                             {"table", N_("On my table, with Bivouac as umpire")},
                             {0}},
};

int bv_mini_unit_numbered(const BvRules *rules, int number)
{
    for (int unit = 0; unit < bv_mini_rules(rules)->n_units; unit++)
        if (bv_mini_rules(rules)->units[unit].number == number)
            return unit;
    return BV_NONE;
}

static gboolean parse_unit(const void *rules, const char *text, int *value, GError **error)
{
    int number = 0;
    *value = bv_words_parse(&bv_number_words, NULL, text, &number, NULL)
                 ? bv_mini_unit_numbered(rules, number)
                 : BV_NONE;
    if (*value != BV_NONE)
        return TRUE;
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS,
                   _("There is no unit “%s”. Use its number from the order of battle."), excerpt);
}

static void write_unit(const void *rules, int value, GString *out)
{
    bv_words_write(&bv_number_words, NULL, bv_mini_rules(rules)->units[value].number, out);
}

static void label_unit(const void *rules, int value, GString *out)
{
    g_autofree char *label = bv_mini_unit_label(rules, value);
    g_string_append(out, label);
}

#define UNIT_WORDS .noun = N_("unit"), .parse = parse_unit, .write = write_unit, .label = label_unit

const BvWords bv_mini_unit_words = {UNIT_WORDS};
const BvWords bv_mini_unit_or_none_words = {UNIT_WORDS, .optional = TRUE};

static int count_generals(const void *rules)
{
    return bv_mini_rules(rules)->n_generals;
}

static BvWord general_at(const void *rules, int index)
{
    return (BvWord){bv_mini_rules(rules)->generals[index].id};
}

static void write_general(const void *rules, int value, GString *out)
{
    g_string_append(out, general_at(rules, value).id);
}

static void label_general(const void *rules, int value, GString *out)
{
    g_autofree char *label = bv_mini_general_label(rules, value);
    g_string_append(out, label);
}

const BvWords bv_mini_general_words = {
    .noun = N_("general"),
    .count = count_generals,
    .at = general_at,
    .write = write_general,
    .label = label_general,
};

static int count_types(const void *rules)
{
    return bv_mini_rules(rules)->n_types;
}

static BvWord type_at(const void *rules, int index)
{
    const BvMiniType *type = &bv_mini_rules(rules)->types[index];
    return (BvWord){type->id, type->name};
}

static const BvWords type_words = {.noun = N_("troop type"), .count = count_types, .at = type_at};

static const BvField type_fields[] = {
    {BV_ID("id", BvMiniType, id), .required = TRUE},
    {BV_TEXT("name", BvMiniType, name), .required = TRUE},
    {BV_TEXT("short", BvMiniType, short_name)},
    {BV_WORD("nation", BvMiniType, nation, &bv_nation_words), .required = TRUE},
    {BV_WORD("kind", BvMiniType, kind, &bv_mini_kind_words)},
    {BV_WORD("size", BvMiniType, size, &bv_mini_size_words), .initial = BV_MINI_MEDIUM},
    {BV_TEXT("figures", BvMiniType, figures)},
    {BV_FLAGS("traits", BvMiniType, traits, &bv_mini_trait_words)},
    {0},
};

/* clang-format off */
#define POSE(type, needed) \
    {BV_WORD("x", type, pose.x, &bv_inch_words), .required = (needed)}, \
    {BV_WORD("y", type, pose.y, &bv_inch_words), .required = (needed)}, \
    {BV_WORD("facing", type, pose.facing, &bv_facing_words)}
/* clang-format on */

static const BvField entry_fields[] = {
    {BV_WORD("type", BvMiniEntry, type, &type_words), .required = TRUE},
    {BV_TEXT("name", BvMiniEntry, name)},
    {BV_WORD("grade", BvMiniEntry, grade, &bv_grade_words), .initial = BV_GRADE_REGULAR},
    {BV_WORD("formation", BvMiniEntry, formation, &first_formation_words)},
    POSE(BvMiniEntry, FALSE),
    {0},
};

static const BvField brigade_fields[] = {
    {BV_TEXT("letter", BvMiniBrigade, letter), .required = TRUE},
    {BV_TEXT("name", BvMiniBrigade, name), .required = TRUE},
    {BV_NUMBER("rating", BvMiniBrigade, rating, 0, 6), .initial = 3},
    {BV_TEXT("place", BvMiniBrigade, place)},
    {BV_NUMBER("arrives", BvMiniBrigade, arrives, 0, BV_MINI_MAX_TURNS)},
    POSE(BvMiniBrigade, TRUE),
    {BV_LIST("unit", BvMiniBrigade, units, n_units, entry_fields)},
    {0},
};

static const BvField army_fields[] = {
    {BV_TEXT("general", BvMiniArmy, general)},
    {BV_NUMBER("rating", BvMiniArmy, rating, 1, 6), .initial = 3},
    {BV_NUMBER("initiative", BvMiniArmy, initiative, -3, 3)},
    {BV_YES_NO("grand-tactical", BvMiniArmy, grand_tactical)},
    POSE(BvMiniArmy, TRUE),
    {BV_LIST("formation", BvMiniArmy, brigades, n_brigades, brigade_fields)},
    {0},
};

static const BvField term_fields[] = {
    {BV_NUMBER("turns", BvMiniRules, turns, 1, BV_MINI_MAX_TURNS), .initial = 12},
    {BV_NUMBER("first-hour", BvMiniRules, first_hour, 0, 23), .initial = 12},
    {BV_NUMBER("turn-minutes", BvMiniRules, turn_minutes, 1, 120), .initial = 30},
    {BV_NUMBER("hills-to-win", BvMiniRules, hills_to_win, 0, BV_MAX_HILLS)},
    {BV_YES_NO("linear-drill", BvMiniRules, linear_drill)},
    {0},
};

const BvField bv_mini_option_fields[] = {
    {BV_WORD("play", BvMiniRules, on_table, &play_words), .label = N_("Where to play"),
     .help = N_("Move the units on screen, or your own figures on a real table")},
    {0},
};

/* Whatever is referred to comes before what refers to it. */
const BvField bv_mini_rules_fields[] = {
    {BV_TEXT("title", BvRules, title)},
    {BV_TEXT("description", BvRules, description)},
    {BV_SECTION("options", bv_mini_option_fields)},
    {BV_LIST("side", BvRules, sides, n_sides, bv_side_fields), .key = "id"},
    {BV_LIST("nation", BvTheatre, nations, n_nations, bv_nation_fields), .key = "id"},
    BV_HOUSE_FIELD,
    {BV_SECTION("terms", term_fields)},
    {BV_GROUP("table", BvMiniRules, ground, bv_mini_ground_fields)},
    {BV_LIST("type", BvMiniRules, types, n_types, type_fields), .key = "id"},
    {BV_TABLE("army", BvMiniRules, armies, army_fields, "side", &bv_side_words), .whole = TRUE},
    {0},
};

static const BvGradeNumbers *grade_of(const BvRules *rules, int unit)
{
    return &bv_theatre(rules)->house.grades[bv_mini_rules(rules)->units[unit].grade];
}

int bv_mini_weakened_at(const BvRules *rules, int unit)
{
    return grade_of(rules, unit)->weakened + bv_mini_rules(rules)->units[unit].size -
           BV_MINI_MEDIUM;
}

int bv_mini_routed_at(const BvRules *rules, int unit)
{
    return grade_of(rules, unit)->routed + bv_mini_rules(rules)->units[unit].size - BV_MINI_MEDIUM;
}

gboolean bv_mini_can_form(const BvRules *rules, const BvMiniType *type, BvMiniFormation formation)
{
    if (bv_mini_type_arm(type) == BV_ARM_ARTILLERY)
        return formation == BV_MINI_LINE;
    if (bv_mini_type_arm(type) == BV_ARM_CAVALRY)
        return formation == BV_MINI_LINE || formation == BV_MINI_DIVISIONS ||
               formation == BV_MINI_DEEP;
    if (bv_mini_type_has(type, BV_MINI_JAEGER))
        return formation == BV_MINI_SKIRMISH;
    switch (formation) {
    case BV_MINI_ATTACK_COLUMN:
        return !bv_mini_rules(rules)->linear_drill && !bv_mini_type_has(type, BV_MINI_CITIZENS);
    case BV_MINI_GRANDE_BANDE:
        return bv_mini_type_has(type, BV_MINI_CITIZENS);
    case BV_MINI_SKIRMISH:
        return bv_mini_type_has(type, BV_MINI_LIGHT);
    default:
        return formation != BV_MINI_DEEP;
    }
}

BvMiniFormation bv_mini_first_formation(const BvRules *rules, int unit)
{
    const int given = bv_mini_rules(rules)->units[unit].formation;
    if (given != BV_NONE)
        return (BvMiniFormation)given;
    return bv_mini_can_form(rules, bv_mini_type_of(rules, unit), BV_MINI_LINE) ? BV_MINI_LINE
                                                                               : BV_MINI_SKIRMISH;
}
