/* A skirmish as JSON (docs/command-line.md). */
#include "games/skirmish/report.h"
#include "games/skirmish/skirmish.h"
#include "kit/map-report.h"

static void set_id(JsonObject *object, const char *key, const BvWords *words, const BvRules *rules,
                   int value)
{
    json_object_set_string_member(object, key,
                                  value != BV_NONE ? bv_words_id(words, rules, value) : NULL);
}

static const char *status_of(const BvSkirmishBlock *block)
{
    static const char *const elsewhere[] = {"off", "lost", "delivered", "waiting"};
    return bv_block_is_on_board(block) ? "board"
                                       : elsewhere[MIN(block->where, BV_SK_BEHIND) - BV_SK_OFF];
}

static const char *hex_of(const BvSkirmishBlock *block)
{
    if (block->where >= BV_SK_BEHIND)
        return bv_hex_name(bv_hex_awaited(block->where));
    return bv_block_is_on_board(block) ? bv_hex_name(block->where) : NULL;
}

static JsonObject *block_json(const BvSkirmish *skirmish, int index)
{
    const BvSkirmishBlock *block = &skirmish->blocks[index];
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "number", index + 1);
    set_id(object, "kind", &bv_block_words, NULL, bv_block_kind(block->type));
    json_object_set_string_member(object, "status", status_of(block));
    json_object_set_string_member(object, "hex", hex_of(block));
    json_object_set_boolean_member(object, "elite", (block->type & BV_ELITE) != 0);
    json_object_set_boolean_member(object, "specialist", (block->type & BV_SPECIALIST) != 0);
    json_object_set_boolean_member(object, "crew", (block->type & BV_CREW) != 0);
    json_object_set_boolean_member(object, "prize", (block->type & BV_PRIZE) != 0);
    json_object_set_boolean_member(object, "asleep", (block->type & BV_ASLEEP) != 0);
    json_object_set_boolean_member(object, "activated",
                                   (skirmish->turn.activated & bv_block_bit(index)) != 0);
    return object;
}

static JsonObject *result_json(const BvPosition *view, int side)
{
    if (bv_skirmish_step(view) != BV_SK_AT_OVER)
        return NULL;
    BvOutcome outcome;
    bv_skirmish_game.outcome(view, &outcome);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "supply", outcome.sides[side].supply);
    json_object_set_int_member(object, "plunder", outcome.sides[side].plunder);
    json_object_set_boolean_member(object, "keeps_card", outcome.sides[side].keeps_card);
    return object;
}

static JsonObject *side_json(const BvPosition *view, int side)
{
    static const char *const roles[] = {
        [BV_SK_ESCORT] = "escort",
        [BV_SK_RAIDER] = "raider",
        [BV_SK_GARRISON] = "garrison",
        [BV_SK_STORMER] = "attacker",
    };
    const BvSkirmish *skirmish = bv_skirmish(view);
    JsonObject *object = json_object_new();
    JsonArray *blocks = json_array_new();
    json_object_set_string_member(object, "role", roles[bv_skirmish_part(view, side)]);
    set_id(object, "edge", &bv_edge_words, NULL,
           bv_skirmish_has_edge(view, side) ? (int)bv_skirmish_edge(skirmish, side) : BV_NONE);
    json_object_set_int_member(object, "count", bv_skirmish_count(view, side));
    json_object_set_array_member(object, "held", bv_hexes_json(skirmish->sides[side].held));
    for (int i = 0; i < skirmish->n_blocks; i++)
        if (skirmish->blocks[i].side == side)
            json_array_add_object_element(blocks, block_json(skirmish, i));
    json_object_set_array_member(object, "blocks", blocks);
    json_object_set_object_member(object, "result", result_json(view, side));
    return object;
}

static JsonArray *trades_json(const BvPosition *view)
{
    JsonArray *list = json_array_new();
    BvTrades trades;
    bv_skirmish_open_trades(view, &trades);
    for (const BvTrade *trade = trades.of; trade < trades.of + trades.count; trade++) {
        JsonObject *object = json_object_new();
        json_object_set_int_member(object, "mp", trade->mp);
        json_object_set_int_member(object, "road_mp", trade->road_mp);
        json_object_set_int_member(object, "fp", trade->fp);
        json_array_add_object_element(list, object);
    }
    return list;
}

static JsonObject *acting_json(const BvPosition *view)
{
    const BvActivation *activation = &bv_skirmish(view)->activation;
    if (activation->stack == 0)
        return NULL;
    JsonObject *object = json_object_new();
    JsonArray *blocks = json_array_new();
    JsonArray *dice = json_array_new();
    int faces[BV_MAX_ORDER_DICE];
    const int count = bv_skirmish_dice_in_hand(view, faces);
    BV_EACH_BLOCK (block, activation->stack)
        json_array_add_int_element(blocks, block + 1);
    for (int i = 0; i < count; i++)
        json_array_add_string_element(dice, bv_words_id(&bv_face_words, NULL, faces[i]));
    json_object_set_string_member(object, "hex", bv_hex_name(activation->hex));
    json_object_set_array_member(object, "blocks", blocks);
    json_object_set_array_member(object, "dice", dice);
    json_object_set_int_member(object, "mp_spent", activation->spent);
    json_object_set_array_member(object, "trades", trades_json(view));
    return object;
}

static void set_turn(const BvPosition *view, JsonObject *field)
{
    const BvSkirmishTurn *turn = &bv_skirmish(view)->turn;
    const gboolean on = bv_skirmish_is_under_way(view);
    json_object_set_int_member(field, "turn", turn->number);
    set_id(field, "active", &bv_side_words, view->rules, on ? turn->side : BV_NONE);
    set_id(field, "card", &bv_battle_card_words, NULL, on ? turn->card : BV_NONE);
    if (bv_skirmish_has_activations(view))
        json_object_set_int_member(field, "activations_left", bv_activations_left(turn));
    else
        json_object_set_null_member(field, "activations_left");
    json_object_set_object_member(field, "acting_stack", acting_json(view));
}

static JsonArray *prizes_json(const BvPosition *view)
{
    JsonArray *hexes = json_array_new();
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        for (int count = bv_skirmish_lying_prizes(view, hex); count > 0; count--)
            json_array_add_string_element(hexes, bv_hex_name(hex));
    return hexes;
}

void bv_skirmish_report_json(const BvPosition *view, int viewer, JsonObject *root)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    const gboolean alone =
        g_str_equal(json_object_get_string_member(root, "game"), bv_skirmish_game.id);
    JsonObject *field = json_object_new();
    JsonObject *sides = json_object_new();
    set_id(field, "kind", &bv_fight_words, NULL, briefing->kind);
    set_id(field, "scenario", &bv_scenario_words, NULL, briefing->scenario);
    set_id(field, "attacker", &bv_side_words, view->rules, briefing->attacker);
    json_object_set_int_member(field, "cards_left", bv_skirmish(view)->cards);
    set_turn(view, field);
    json_object_set_object_member(field, "map", bv_map_json(&bv_skirmish(view)->map));
    json_object_set_array_member(field, "objectives", bv_hexes_json(bv_skirmish_objectives(view)));
    json_object_set_array_member(field, "prizes", prizes_json(view));
    for (int side = 0; side < 2; side++) {
        const char *id = view->rules->sides[side].id;
        json_object_set_object_member(sides, id, side_json(view, side));
        if (alone)
            json_object_set_object_member(json_object_get_object_member(root, "sides"), id,
                                          side_json(view, side));
    }
    json_object_set_object_member(field, "sides", sides);
    json_object_set_object_member(root, "field", field);
}
