/* K1: the deck and the players, as a set-up gives them. */
#include "base/error.h"
#include "games/fort-or-fodder/steps.h"

const BvWords bv_fort_card_words = {
    .noun = N_("card"),
    .list = (const BvWord[]){{"wall", N_("wall")},
                             {"1"},
                             {"2"},
                             {"3"},
                             {"4"},
                             {"5"},
                             {"6"},
                             {"7"},
                             {"8"},
                             {"9"},
                             {"10"},
                             {0}},
};

static const BvWords player_words = {
    .noun = N_("number of players"),
    .list =
        (const BvWord[]){
            {"2", N_("Two Players")}, {"3", N_("Three Players")}, {"4", N_("Four Players")}, {0}},
    .first = 2,
};

static const BvWord seats[BV_MAX_SIDES + 1] = {{"red"}, {"blue"}, {"green"}, {"yellow"}};
static const BvWords seat_words = {.noun = N_("side"), .list = seats};

static const BvField side_fields[] = {
    {BV_TEXT("name", BvSide, name)},
    {BV_COLOUR("colour", BvSide, colour)},
    {0},
};

static const BvField kind_fields[] = {
    {BV_TEXT("name", BvFortKind, name)},
    {BV_NUMBER("count", BvFortKind, count, 0, BV_FORT_MOST_WALLS)},
    {0},
};

static const BvField deck_fields[] = {
    {BV_NUMBER("hand", BvFortRules, hand, 1, 10), .initial = 5},
    {BV_TABLE("card", BvFortRules, deck, kind_fields, "id", &bv_fort_card_words)},
    {0},
};

const BvField bv_fort_option_fields[] = {
    {BV_WORD("players", BvRules, n_sides, &player_words), .initial = 2, .label = N_("Players"),
     .help = N_("Each can be a person or the computer")},
    {0},
};

const BvField bv_fort_rules_fields[] = {
    {BV_TEXT("title", BvRules, title), .required = TRUE},
    {BV_TEXT("description", BvRules, description)},
    {BV_SECTION("options", bv_fort_option_fields)},
    {BV_TABLE("side", BvRules, sides, side_fields, "id", &seat_words)},
    {BV_SECTION("deck", deck_fields)},
    {0},
};

int bv_fort_deck_size(const BvRules *rules)
{
    int size = 0;
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        size += bv_fort_rules(rules)->deck[card].count;
    return size;
}

static gboolean lacks_walls(const BvRules *rules)
{
    return bv_fort_rules(rules)->deck[BV_FORT_WALL].count < rules->n_sides;
}

gboolean bv_fort_check_options(const BvRules *rules, GError **error)
{
    const BvFortRules *own = bv_fort_rules(rules);
    const int least = rules->n_sides * (own->hand + 1);
    if (lacks_walls(rules))
        return BV_FAIL(error, BV_ERROR_FILE,
                       _("%d players need a wall each, but the deck has only %d."), rules->n_sides,
                       own->deck[BV_FORT_WALL].count);
    if (bv_fort_deck_size(rules) < least)
        return BV_FAIL(error, BV_ERROR_FILE,
                       _("%d players need %d cards for their hands and one draw each, but the deck "
                         "has only %d."),
                       rules->n_sides, least, bv_fort_deck_size(rules));
    return TRUE;
}

static gboolean is_blank(const char *name)
{
    return name == NULL || *name == '\0';
}

gboolean bv_fort_prepare(BvRules *rules, GError **error)
{
    const BvFortRules *own = bv_fort_rules(rules);
    if (is_blank(rules->title))
        rules->title = bv_fort_game.name;
    if (rules->description == NULL)
        rules->description = "";
    for (int side = 0; side < BV_MAX_SIDES; side++) {
        rules->sides[side].id = seats[side].id;
        if (is_blank(rules->sides[side].name))
            rules->sides[side].name = seats[side].id;
    }
    for (int card = 1; card < BV_FORT_N_CARDS; card++) {
        rules->at_fault = &own->deck[card].count;
        if (own->deck[card].count > BV_FORT_MOST_COPIES)
            return BV_FAIL(error, BV_ERROR_FILE,
                           _("A deck can have at most %d troops of one number."),
                           BV_FORT_MOST_COPIES);
    }
    rules->at_fault = lacks_walls(rules) ? &own->deck[BV_FORT_WALL].count : &own->hand;
    if (bv_fort_deck_size(rules) == own->deck[BV_FORT_WALL].count)
        return BV_FAIL(error, BV_ERROR_FILE, _("The deck has no troops."));
    return bv_fort_check_options(rules, error);
}
