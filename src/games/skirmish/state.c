#include "games/skirmish/state.h"

#include <string.h>

#define MOST 1000000

static const BvWords off_board_words = {
    .noun = N_("hex, or place off the board,"),
    .list = (const BvWord[]){{"off", N_("off the board")},
                             {"lost", N_("lost")},
                             {"delivered", N_("delivered")},
                             {"behind-a1"},
                             {"behind-a2"},
                             {"behind-a3"},
                             {"behind-a4"},
                             {"behind-a5"},
                             {"behind-a6"},
                             {"behind-a7"},
                             {"behind-a8"},
                             {"behind-a9"},
                             {0}},
    .first = BV_SK_OFF,
};

static gboolean parse_where(const void *rules, const char *text, int *value, GError **error)
{
    return bv_words_parse(strlen(text) == 2 ? &bv_hex_words : &off_board_words, NULL, text, value,
                          error);
}

static void write_where(const void *rules, int where, GString *out)
{
    bv_words_write(where < BV_N_HEXES ? &bv_hex_words : &off_board_words, NULL, where, out);
}

static void label_where(const void *rules, int where, GString *out)
{
    if (where >= BV_SK_BEHIND)
        g_string_append_printf(out, _("behind %s"), bv_hex_name(bv_hex_awaited(where)));
    else
        bv_words_describe(where < BV_N_HEXES ? &bv_hex_words : &off_board_words, NULL, where, out);
}

const BvWords bv_skirmish_where_words = {
    .noun = N_("hex"),
    .parse = parse_where,
    .write = write_where,
    .label = label_where,
};

static int count_numbers(const void *rules)
{
    return BV_MAX_BLOCKS;
}

static BvWord number_at(const void *rules, int index)
{
    static char numbers[BV_MAX_BLOCKS][4];
    static gsize written;
    if (g_once_init_enter(&written)) {
        for (int i = 0; i < BV_MAX_BLOCKS; i++)
            g_snprintf(numbers[i], sizeof numbers[i], "%d", i + 1);
        g_once_init_leave(&written, 1);
    }
    return (BvWord){numbers[index]};
}

/* A block's place in the list, from 1. */
static const BvWords number_words = {.noun = N_("block"), .count = count_numbers, .at = number_at};
static const BvWords number_or_none_words = {
    .noun = N_("block"),
    .optional = TRUE,
    .count = count_numbers,
    .at = number_at,
};

#define WORDS(what, ...) \
    { \
        .noun = (what), .list = (const BvWord[]) \
        { \
            __VA_ARGS__, \
            { \
                0 \
            } \
        } \
    }

static const BvWords given_words =
    WORDS(N_("arm"), {"infantry"}, {"cavalry"}, {"artillery"}, {"any"});
static const BvWords arms_words =
    WORDS(N_("arm"), {"none"}, {"infantry"}, {"cavalry"}, {"infantry-cavalry"}, {"artillery"},
          {"infantry-artillery"}, {"cavalry-artillery"}, {"all"});
static const BvWords symbol_words =
    WORDS(N_("die face"), {"infantry"}, {"cavalry"}, {"artillery"}, {"flag"}, {"sabre"});
static const BvWords phase_words = WORDS(N_("step"), {"fresh"}, {"won"}, {"advancing"});
static const BvWords role_words = WORDS(N_("role"), {"defender"}, {"attacker"});

static int count_section_cards(const void *rules)
{
    return BV_BAYONET_CHARGE;
}

static BvWord section_card_at(const void *rules, int index)
{
    return (BvWord){bv_words_id(&bv_battle_card_words, rules, index)};
}

static const BvWords section_card_words = {
    .noun = N_("card"),
    .count = count_section_cards,
    .at = section_card_at,
};

static const BvField tick_fields[] = {{BV_NUMBER("count", BvTick, count, 0, 40)}, {0}};

static const BvField block_fields[] = {
    {BV_WORD("side", BvSkirmishBlock, side, &bv_side_words)},
    {BV_WORD("type", BvSkirmishBlock, type, &bv_block_type_words)},
    {BV_WORD("hex", BvSkirmishBlock, where, &bv_skirmish_where_words), .initial = BV_SK_OFF},
    {0},
};

static const BvField prize_fields[] = {{BV_WORD("hex", BvLyingPrize, hex, &bv_hex_words)}, {0}};

static const BvField side_fields[] = {
    {BV_SET("held", BvSkirmishSide, held, &bv_hex_words)},
    {BV_NUMBER("dice", BvSkirmishSide, dice, 0, MOST)},
    {BV_NUMBER("hits", BvSkirmishSide, hits, 0, MOST)},
    {BV_NUMBER("expected", BvSkirmishSide, expected, 0, 6 * MOST)},
    {0},
};

static const BvField turn_fields[] = {
    {BV_NUMBER("number", BvSkirmishTurn, number, 0, 9999)},
    {BV_WORD("side", BvSkirmishTurn, side, &bv_side_or_none_words)},
    {BV_WORD("card", BvSkirmishTurn, card, &bv_battle_card_or_none_words)},
    {BV_SET("activated", BvSkirmishTurn, activated, &number_words)},
    {BV_SET("fired", BvSkirmishTurn, fired, &bv_hex_words)},
    {BV_SET("woken", BvSkirmishTurn, woken, &bv_hex_words)},
    {BV_YES_NO("on-board", BvSkirmishTurn, on_board)},
    {BV_NUMBER("zones", BvSkirmishTurn, zones, G_MININT8, G_MAXINT8)},
    {BV_YES_NO("reinforced", BvSkirmishTurn, reinforced)},
    {BV_NUMBER("charges", BvSkirmishTurn, charges, 0, 9)},
    {BV_TABLE("given", BvSkirmishTurn, given, tick_fields, "arm", &given_words)},
    {BV_TABLE("used", BvSkirmishTurn, used, tick_fields, "arms", &arms_words)},
    {BV_TABLE("figure", BvSkirmishTurn, figures, tick_fields, "section", &bv_section_words)},
    {0},
};

static const BvField activation_fields[] = {
    {BV_SET("stack", BvActivation, stack, &number_words)},
    {BV_WORD("hex", BvActivation, hex, &bv_hex_or_none_words)},
    {BV_WORD("began", BvActivation, began, &bv_hex_or_none_words)},
    {BV_WORD("trailer", BvActivation, trailer, &number_or_none_words)},
    {BV_WORD("phase", BvActivation, phase, &phase_words)},
    {BV_NUMBER("kept", BvActivation, kept, 0, BV_MAX_ORDER_DICE)},
    {BV_NUMBER("spent", BvActivation, spent, 0, 40)},
    {BV_YES_NO("moved", BvActivation, moved)},
    {BV_YES_NO("off-road", BvActivation, off_road)},
    {BV_YES_NO("stopped", BvActivation, stopped)},
    {BV_YES_NO("no-fire", BvActivation, no_fire)},
    {BV_YES_NO("advances", BvActivation, advances)},
    {BV_NUMBER("trade-mp", BvActivation, trade_mp, BV_NONE, 40), .initial = BV_NONE},
    {BV_NUMBER("trade-fp", BvActivation, trade_fp, 0, 40)},
    {BV_TABLE("die", BvActivation, dice, tick_fields, "face", &symbol_words)},
    {BV_TABLE("paid", BvActivation, paid, tick_fields, "kind", &bv_block_words)},
    {0},
};

#define DICE(id, member) BV_NUMBER(id, BvCombatant, blow.member, 0, BV_SK_MOST_DICE)

static const BvField party_fields[] = {
    {BV_SET("stack", BvCombatant, stack, &number_words)},
    {BV_SET("leaders-at-risk", BvCombatant, leaders_at_risk, &number_words)},
    {BV_WORD("hex", BvCombatant, hex, &bv_hex_or_none_words)},
    {BV_YES_NO("driven", BvCombatant, driven)},
    {DICE("dice", dice)},
    {BV_YES_NO("melee", BvCombatant, blow.melee)},
    {BV_YES_NO("flags-only", BvCombatant, blow.flags_only)},
    {BV_YES_NO("hard-cover", BvCombatant, blow.hard_cover)},
    {BV_YES_NO("by-gun", BvCombatant, blow.by_gun)},
    {DICE("infantry", infantry)},
    {DICE("cavalry", cavalry)},
    {DICE("sabres", sabres)},
    {DICE("hits", hits)},
    {DICE("flags", flags)},
    {BV_YES_NO("may-ignore", BvCombatant, blow.may_ignore)},
    {0},
};

static const BvField combat_fields[] = {
    {BV_WORD("target", BvSkirmishCombat, target, &bv_hex_or_none_words)},
    {BV_YES_NO("melee", BvSkirmishCombat, melee)},
    {BV_YES_NO("together", BvSkirmishCombat, together)},
    {BV_TABLE("party", BvSkirmishCombat, parties, party_fields, "role", &role_words)},
    {0},
};

const BvField bv_skirmish_fields[] = {
    {BV_WORD("west", BvSkirmish, west, &bv_side_or_none_words)},
    {BV_WORD("first", BvSkirmish, first, &bv_side_or_none_words)},
    {BV_NUMBER("cards", BvSkirmish, cards, 0, 999)},
    {BV_SET("objectives", BvSkirmish, objectives, &bv_hex_words)},
    {BV_NUMBER("count-a", BvSkirmish, tally.counts[0], 0, BV_N_HEXES)},
    {BV_NUMBER("count-b", BvSkirmish, tally.counts[1], 0, BV_N_HEXES)},
    {BV_NUMBER("first-die", BvSkirmish, tally.dice[0], 0, 6)},
    {BV_NUMBER("second-die", BvSkirmish, tally.dice[1], 0, 6)},
    {BV_NUMBER("activations", BvSkirmish, activations, 0, MOST)},
    {BV_NUMBER("combats", BvSkirmish, combats, 0, MOST)},
    {BV_STEPS(BvSkirmish)},
    {BV_GROUP("map", BvSkirmish, map, bv_skirmish_map_fields)},
    {BV_TABLE("side", BvSkirmish, sides, side_fields, "id", &bv_side_words)},
    {BV_TABLE("deck", BvSkirmish, deck, tick_fields, "card", &section_card_words)},
    {BV_GROUP("turn", BvSkirmish, turn, turn_fields)},
    {BV_GROUP("activation", BvSkirmish, activation, activation_fields)},
    {BV_GROUP("combat", BvSkirmish, combat, combat_fields)},
    {BV_LIST("prize", BvSkirmish, prizes, n_prizes, prize_fields)},
    {BV_LIST("block", BvSkirmish, blocks, n_blocks, block_fields)},
    {0},
};
