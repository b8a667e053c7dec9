/* The floor game's rule data and options. */
#include "base/error.h"
#include "games/floor/steps.h"
#include "games/floor/text.h"

static const BvWords play_words = {
    .noun = N_("place to play"),
    .list = (const BvWord[]){{"screen", N_("On Screen")}, {"floor", N_("On a Real Floor")}, {0}},
};

static const BvWords infantry_words = {
    .noun = N_("number"), .list = (const BvWord[]){{"1"}, {"2"}, {"3"}, {"4"}, {0}}, .first = 1};
static const BvWords few_words = {.noun = N_("number"),
                                  .list = (const BvWord[]){{"0"}, {"1"}, {"2"}, {0}}};
static const BvWords length_words = {
    .noun = N_("number"),
    .list =
        (const BvWord[]){{"6"}, {"7"}, {"8"}, {"9"}, {"10"}, {"11"}, {"12"}, {"13"}, {"14"}, {0}},
    .first = 6,
};

const BvField bv_floor_option_fields[] = {
    {BV_WORD("play", BvFloorRules, on_floor, &play_words), .label = N_("Where to play"),
     .help = N_("Play the whole game here, or let Bivouac keep the score for your own toys")},
    {BV_TEXT("bear-players", BvFloorRules, players[0]),
     .label = N_("Polar bears’ names, with commas"), .help = N_("Names, with commas between")},
    {BV_TEXT("walrus-players", BvFloorRules, players[1]), .label = N_("Walruses’ names"),
     .help = N_("Names, with commas between")},
    {BV_WORD("infantry", BvFloorRules, units[BV_FLOOR_INFANTRY], &infantry_words), .initial = 1,
     .label = N_("Infantry regiments a team")},
    {BV_WORD("cavalry", BvFloorRules, units[BV_FLOOR_CAVALRY], &few_words),
     .label = N_("Cavalry regiments a team")},
    {BV_WORD("batteries", BvFloorRules, units[BV_FLOOR_BATTERY], &few_words),
     .label = N_("Cannons a team")},
    {BV_WORD("width", BvFloorRules, width, &length_words), .initial = 6,
     .label = N_("Floor width, in batons")},
    {BV_WORD("depth", BvFloorRules, depth, &length_words), .initial = 6,
     .label = N_("Floor depth, in batons")},
    {0},
};

static const BvField number_fields[] = {
    {BV_NUMBER("infantry-troops", BvFloorRules, infantry_troops, 2, BV_FLOOR_MOST_TROOPS)},
    {BV_NUMBER("cavalry-troops", BvFloorRules, cavalry_troops, 2, BV_FLOOR_MOST_TROOPS)},
    {BV_NUMBER("rounds", BvFloorRules, rounds, 1, 99)},
    {BV_NUMBER("baton-mm", BvFloorRules, baton_mm, 100, 400)},
    {0},
};

static const BvField side_fields[] = {
    {BV_ID("id", BvSide, id), .required = TRUE},
    {BV_TEXT("name", BvSide, name), .required = TRUE},
    {BV_COLOUR("colour", BvSide, colour)},
    {0},
};

static const BvField team_fields[] = {
    {BV_TEXT("general", BvFloorTeamRules, general), .required = TRUE},
    {0},
};

static const BvField fixture_fields[] = {
    {BV_WORD("kind", BvFloorFixture, kind, &bv_floor_furnishing_words), .required = TRUE},
    {BV_NUMBER("east", BvFloorFixture, east, 0, 100), .required = TRUE},
    {BV_NUMBER("north", BvFloorFixture, north, 0, 100), .required = TRUE},
    {BV_WORD("facing", BvFloorFixture, facing, &bv_facing_words)},
    {0},
};

const BvField bv_floor_rules_fields[] = {
    {BV_TEXT("title", BvRules, title)},
    {BV_TEXT("description", BvRules, description)},
    {BV_SECTION("options", bv_floor_option_fields)},
    {BV_SECTION("numbers", number_fields)},
    {BV_LIST("side", BvRules, sides, n_sides, side_fields), .key = "id"},
    {BV_TABLE("team", BvFloorRules, teams, team_fields, "side", &bv_side_words)},
    {BV_LIST("furniture", BvFloorRules, fixtures, n_fixtures, fixture_fields)},
    {0},
};

gboolean bv_floor_check_options(const BvRules *rules, GError **error)
{
    for (int side = 0; side < 2; side++) {
        g_auto(GStrv) names = bv_floor_players(rules, side);
        if (g_strv_length(names) > BV_FLOOR_MOST_PLAYERS)
            return BV_FAIL(error, BV_ERROR_FILE,
                           _("A team has at most %d players, but the %s have %u names."),
                           BV_FLOOR_MOST_PLAYERS, bv_side_name(rules, side), g_strv_length(names));
    }
    return TRUE;
}

gboolean bv_floor_prepare(BvRules *rules, GError **error)
{
    const BvFloorRules *own = bv_floor_rules(rules);
    if (rules->n_sides != 2) {
        rules->at_fault = &rules->sides[BV_MAX_SIDES / 2].id;
        return BV_FAIL(error, BV_ERROR_FILE, _("The floor game has two teams."));
    }
    if (rules->title == NULL || own->teams[0].general == NULL || own->teams[1].general == NULL)
        return BV_FAIL(error, BV_ERROR_FILE, _("The game needs a title, and each general a name."));
    return TRUE;
}
