/* A battle as JSON (docs/command-line.md). */
#include "games/battle/command.h"
#include "games/battle/report.h"
#include "games/battle/text.h"
#include "kit/map-report.h"

static void set_word(JsonObject *object, const char *key, const BvWords *words,
                     const BvRules *rules, int value)
{
    g_autoptr(GString) word = g_string_new(NULL);
    if (value != BV_NONE)
        bv_words_write(words, rules, value, word);
    json_object_set_string_member(object, key, value != BV_NONE ? word->str : NULL);
}

static void set_count(JsonObject *object, const char *key, gboolean applies, int count)
{
    if (applies)
        json_object_set_int_member(object, key, count);
    else
        json_object_set_null_member(object, key);
}

static const char *status_of(int where)
{
    static const char *const gone[] = {"unplaced", "withdrawn", "merged", "fallen"};
    if (where == BV_NONE)
        return "hidden";
    if (where < BV_UNPLACED)
        return bv_is_hex(where) ? "board" : "reserve";
    return gone[where - BV_UNPLACED];
}

static void set_place(JsonObject *object, int where)
{
    json_object_set_string_member(object, "status", status_of(where));
    set_word(object, "hex", &bv_hex_words, NULL, bv_is_hex(where) ? where : BV_NONE);
    set_word(object, "section", &bv_section_words, NULL,
             bv_is_reserve(where) ? where - BV_RESERVE : BV_NONE);
}

static JsonObject *piece_json(const BvPosition *view, int viewer, int index)
{
    const BvPiece *piece = &bv_battle(view)->pieces[index];
    const gboolean known = bv_battle_place_is_known(view, index, viewer);
    const int name = piece->unit.name;
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "number", index + 1);
    set_word(object, "troop", &bv_troop_words, view->rules, piece->unit.troop);
    set_word(object, "arm", &bv_arm_words, NULL, bv_piece_arm(view, piece));
    json_object_set_string_member(
        object, "name", name != BV_NONE ? bv_theatre(view->rules)->names[name].text : NULL);
    json_object_set_int_member(object, "strength", piece->strength);
    json_object_set_int_member(object, "lost", piece->lost);
    set_place(object, known ? piece->where : BV_NONE);
    json_object_set_boolean_member(object, "square", known && bv_piece_is(piece, BV_MARK_SQUARE));
    json_object_set_boolean_member(object, "ordered", known && bv_piece_is(piece, BV_MARK_ORDERED));
    json_object_set_boolean_member(object, "face_down",
                                   !known || bv_piece_is(piece, BV_MARK_FACE_DOWN));
    return object;
}

static JsonArray *hidden_json(const BvPosition *view, int viewer, int side)
{
    JsonArray *places = json_array_new();
    for (int where = 0; where <= BV_UNPLACED; where++) {
        for (int count = bv_battle_count_hidden(view, viewer, side, where); count > 0; count--) {
            JsonObject *place = json_object_new();
            set_place(place, where);
            json_array_add_object_element(places, place);
        }
    }
    return places;
}

static JsonArray *pile_json(const BvPile *pile)
{
    JsonArray *cards = json_array_new();
    for (int card = 0; card < BV_N_BATTLE_CARDS; card++)
        for (int copy = 0; copy < pile->of[card]; copy++)
            json_array_add_string_element(cards, bv_words_id(&bv_battle_card_words, NULL, card));
    return cards;
}

static JsonObject *side_json(const BvPosition *view, int viewer, int side)
{
    const BvBattle *battle = bv_battle(view);
    const BvBattleSide *own = &battle->sides[side];
    JsonObject *object = json_object_new();
    JsonArray *units = json_array_new();
    set_word(object, "baseline", &bv_baseline_words, NULL,
             battle->south != BV_NONE ? (int)bv_battle_baseline(battle, side) : BV_NONE);
    json_object_set_array_member(object, "objectives", bv_hexes_json(own->objectives));
    json_object_set_int_member(object, "captured", own->captured);
    json_object_set_boolean_member(object, "routed", own->routed);
    json_object_set_array_member(object, "hand",
                                 bv_battle_sees_hand(viewer, side) ? pile_json(&own->hand) : NULL);
    json_object_set_int_member(object, "hand_size", own->held);
    json_object_set_int_member(object, "hand_limit", bv_side_hand_limit(battle, side));
    for (int i = 0; i < battle->n_pieces; i++)
        if (battle->pieces[i].unit.side == side)
            json_array_add_object_element(units, piece_json(view, viewer, i));
    json_object_set_array_member(object, "units", units);
    json_object_set_array_member(object, "hidden", hidden_json(view, viewer, side));
    return object;
}

static void set_turn(const BvPosition *view, int viewer, JsonObject *field)
{
    const BvTurn *turn = &bv_battle(view)->turn;
    const gboolean playing = bv_battle_card_is_in_play(view);
    const gboolean on = bv_battle_has_begun(view) && bv_battle_step(view) != BV_AT_OVER;
    const int left = bv_command_orders_left(turn);
    const int acting = bv_battle_piece_in_hand(view, viewer);
    json_object_set_int_member(field, "turn", turn->number);
    set_word(field, "active", &bv_side_words, view->rules, on ? turn->side : BV_NONE);
    set_word(field, "card", &bv_battle_card_words, NULL, playing ? turn->card : BV_NONE);
    set_count(field, "orders_left", playing && left != BV_MAX_UNITS, left);
    set_count(field, "acting_unit", acting != BV_NONE, acting + 1);
}

void bv_battle_report_json(const BvPosition *view, int viewer, JsonObject *root)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    JsonObject *field = json_object_new();
    JsonObject *sides = json_object_new();
    set_word(field, "kind", &bv_fight_words, NULL, briefing->kind);
    set_word(field, "attacker", &bv_side_words, view->rules, briefing->attacker);
    set_word(field, "rules", &bv_edition_words, NULL, bv_battle_edition(view));
    json_object_set_int_member(field, "cards_left", bv_battle(view)->live);
    set_turn(view, viewer, field);
    json_object_set_object_member(field, "map", bv_map_json(&bv_battle(view)->map));
    for (int side = 0; side < 2; side++) {
        const char *id = view->rules->sides[side].id;
        json_object_set_object_member(sides, id, side_json(view, viewer, side));
        if (briefing->n_units == 0)
            json_object_set_object_member(json_object_get_object_member(root, "sides"), id,
                                          side_json(view, viewer, side));
    }
    json_object_set_object_member(field, "sides", sides);
    json_object_set_object_member(root, "field", field);
}
