#include "games/battle/report.h"

#include "games/battle/command.h"
#include "games/battle/text.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"

#define CELL 6 /* characters across a hex, so that the text map fits 80 columns */

gboolean bv_battle_place_is_known(const BvPosition *view, int piece, int viewer)
{
    const BvBattle *battle = bv_battle(view);
    const BvPiece *own = &battle->pieces[piece];
    if (own->where != BV_UNPLACED)
        return bv_piece_is_known(own, viewer);
    for (int i = 0; i < battle->n_pieces; i++)
        if (battle->pieces[i].unit.side == own->unit.side &&
            !bv_piece_is_known(&battle->pieces[i], viewer))
            return FALSE;
    return TRUE;
}

char *bv_battle_heading_text(const BvPosition *view)
{
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    GString *text = g_string_new(_("Meeting engagement"));
    if (briefing->attacker != BV_NONE)
        g_string_printf(text, _("Standard battle, %s attacking"),
                        bv_side_name(view->rules, briefing->attacker));
    else if (g_str_equal(text->str, bv_translate(view->rules->title)))
        g_string_truncate(text, 0);
    g_autofree char *standing = bv_battle_standing_text(view);
    bv_text_add(text, " · ", "%s", standing);
    if (bv_battle_step(view) <= BV_AT_MAP &&
        (briefing->terrain_most > 0 || briefing->river != BV_RIVER_NO))
        bv_text_add(text, " · ", "%s", _("The map is yet to be drawn"));
    return bv_text_finish(text);
}

char *bv_battle_side_text(const BvPosition *view, int side)
{
    const BvBattle *battle = bv_battle(view);
    const BvBattleSide *own = &battle->sides[side];
    const int units = battle->board.n_units[side];
    const int leaders = battle->board.n_leaders[side];
    const int lost = bv_battle_losses(view, side, BV_ARM_INFANTRY) +
                     bv_battle_losses(view, side, BV_ARM_CAVALRY) +
                     bv_battle_losses(view, side, BV_ARM_ARTILLERY);
    const int taken = battle->sides[bv_enemy(side)].captured;
    GString *text = g_string_new(NULL);
    if (battle->south != BV_NONE)
        g_string_assign(text, battle->south == side ? _("South baseline") : _("North baseline"));
    if (bv_battle_step(view) <= BV_AT_PICKS_DRAW &&
        bv_battle_rules(view->rules)->armies[side].n_chits > 0)
        bv_text_add(text, " · ", "%s", _("The army is drawn from a pool"));
    if (units > 0 || bv_battle_has_begun(view))
        bv_text_add(text, " · ", ngettext("%d unit", "%d units", (gulong)units), units);
    if (leaders > 0)
        bv_text_add(text, ", ", ngettext("%d leader", "%d leaders", (gulong)leaders), leaders);
    if (lost > 0) {
        g_autofree char *strength = bv_strength_text(bv_battle_edition(view), lost);
        bv_text_add(text, " · ", _("lost %s"), strength);
    }
    if (own->objectives != 0) {
        g_autofree char *hexes = bv_hexes_text(own->objectives);
        bv_text_add(text, " · ", _("objectives: %s"), hexes);
    }
    if (taken > 0)
        bv_text_add(text, " · ", ngettext("%d objective lost", "%d objectives lost", (gulong)taken),
                    taken);
    if (bv_battle_has_begun(view) && bv_battle_step(view) != BV_AT_OVER)
        bv_text_add(text, " · ", _("cards in hand: %d of %d"), own->held,
                    bv_side_hand_limit(battle, side));
    return bv_text_finish(text);
}

/* The hexes that the side can march to, from its baseline or from where its units begin. */
static BvHexes ground_open_to(const BvBattleRules *rules, int side)
{
    const BvScenarioArmy *army = &rules->armies[side];
    BvHexes open = BV_ALL_HEXES;
    BvHexes starts = bv_rows(rules->south == side ? BV_SOUTH : BV_NORTH, 1, 1);
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        if (rules->fight.theatre.ground[terrain].entering == BV_ENTERING_NEVER)
            open &= ~rules->map.of[terrain];
    for (int i = 0; i < army->n_units; i++)
        if (bv_is_hex(army->units[i].where))
            starts |= bv_hex_bit(army->units[i].where);
    return bv_hexes_flood(starts & open, open);
}

/* Whether every unit that has a hex stands in the enemy's half. */
static gboolean faces_about(const BvBattleRules *rules, int side)
{
    const BvScenarioArmy *army = &rules->armies[side];
    BvHexes hexes = 0;
    for (int i = 0; i < army->n_units; i++)
        if (bv_is_hex(army->units[i].where))
            hexes |= bv_hex_bit(army->units[i].where);
    return hexes != 0 &&
           (hexes & bv_rows(rules->south == side ? BV_SOUTH : BV_NORTH, 1, BV_N_ROWS / 2 + 1)) == 0;
}

char *bv_battle_cautions_text(const BvRules *rules)
{
    const BvBattleRules *battle = bv_battle_rules(rules);
    GString *text = g_string_new(NULL);
    for (int side = 0; side < 2; side++) {
        const BvHexes goals = battle->armies[bv_enemy(side)].objectives;
        g_autofree char *cut_off = bv_hexes_text(goals & ~ground_open_to(battle, side));
        if (*cut_off != '\0')
            bv_text_add(text, "\n",
                        _("%s cannot reach %s. Add a ford, a bridge or a gap in the rugged hills."),
                        bv_side_name(rules, side), cut_off);
        if (faces_about(battle, side))
            bv_text_add(text, "\n",
                        _("%s will begin in the enemy’s half, and retreat across the board. If "
                          "the baselines are the wrong way round, write <terms south=\"%s\"/>."),
                        bv_side_name(rules, side), rules->sides[bv_enemy(battle->south)].id);
    }
    return bv_text_finish(text);
}

static gboolean sees_hand(int viewer, int side)
{
    return viewer == side || viewer == BV_ALL_SEEING;
}

static gboolean card_is_in_play(const BvPosition *view)
{
    const BvBattleStep step = bv_battle_step(view);
    return step > BV_AT_PLAY && step != BV_AT_ROUT_ROLL && step != BV_AT_OVER;
}

/* The piece whose order is under way, or BV_NONE. */
static int piece_in_hand(const BvPosition *view, int viewer)
{
    const BvOrder *order = &bv_battle(view)->order;
    const BvBattleStep step = bv_battle_step(view);
    const gboolean acting = step == BV_AT_ORDER || step == BV_AT_ADVANCE || step >= BV_AT_COMBAT;
    return acting && order->hex != BV_NONE && bv_battle_place_is_known(view, order->piece, viewer)
               ? order->piece
               : BV_NONE;
}

/* The text map */

static const char *const terrain_signs[BV_N_HEX_TERRAINS] = {
    [BV_TERRAIN_OPEN] = "",    [BV_TERRAIN_HILL] = "^",    [BV_TERRAIN_FOREST] = "&",
    [BV_TERRAIN_TOWN] = "#",   [BV_TERRAIN_RUGGED] = "^^", [BV_TERRAIN_MARSH] = "%",
    [BV_TERRAIN_RIVER] = "~~", [BV_TERRAIN_FORD] = "~",    [BV_TERRAIN_BRIDGE] = "=",
};

static void write_ground(const BvPosition *view, int viewer, int hex, GString *cell)
{
    const BvBattle *battle = bv_battle(view);
    g_string_append(cell, bv_hex_name(hex));
    g_string_append(cell, terrain_signs[bv_map_terrain(&battle->map, hex)]);
    if (bv_hexes_has(battle->board.fortified, hex))
        g_string_append_c(cell, '_');
    if (bv_hexes_has(battle->sides[0].objectives | battle->sides[1].objectives, hex))
        g_string_append_c(cell, '*');
}

static const char *brackets_of(int side)
{
    return side == 0 ? "[]" : "()";
}

static void write_stack(const BvPosition *view, int viewer, int hex, GString *cell)
{
    const BvBattle *battle = bv_battle(view);
    const int index = bv_piece_at(battle, hex);
    if (index == BV_NONE)
        return;
    const BvPiece *piece = &battle->pieces[index];
    const char *brackets = brackets_of(piece->unit.side);
    const gboolean led = bv_unit_at(battle, hex) != BV_NONE && bv_leader_at(battle, hex) != BV_NONE;
    g_string_append_c(cell, brackets[0]);
    if (bv_piece_is_known(piece, viewer))
        g_string_append_printf(cell, "%d%c", index + 1,
                               (led ? "ICA" : "icaL")[bv_piece_arm(view, piece)]);
    else
        g_string_append(cell, led ? "??" : "?");
    g_string_append_c(cell, brackets[1]);
}

static void add_map_line(const BvPosition *view, int viewer, int row,
                         void (*write)(const BvPosition *, int, int, GString *), GString *out)
{
    const gsize start = out->len;
    g_autoptr(GString) cell = g_string_new(NULL);
    BV_EACH_HEX (hex, bv_grid.rows[row]) {
        write(view, viewer, hex, g_string_truncate(cell, 0));
        const int column = 2 + bv_grid.x[hex] * CELL / 2 - (write == write_stack);
        if (cell->len > 0)
            g_string_append_printf(out, "%*s%s", MAX(column - (int)(out->len - start), 0), "",
                                   cell->str);
    }
    g_string_append_c(out, '\n');
}

static void add_key(const BvPosition *view, GString *out)
{
    const BvMap *map = &bv_battle(view)->map;
    g_autoptr(GString) key = g_string_new(NULL);
    for (int terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        if (map->of[terrain] != 0)
            bv_text_add(key, "  ", "%s %s", terrain_signs[terrain],
                        bv_words_label(&bv_terrain_words, NULL, terrain));
    if (bv_map_fortified(map) != 0)
        bv_text_add(key, "  ", "_ %s", bv_words_label(&bv_terrain_words, NULL, BV_TERRAIN_WORKS));
    bv_text_add(key, "  ", "* %s", _("Objective"));
    g_string_append_printf(out, "  %s\n  %s %s  %s %s  %s\n", key->str, brackets_of(0),
                           bv_side_name(view->rules, 0), brackets_of(1),
                           bv_side_name(view->rules, 1), _("? Face down"));
    g_string_append_printf(
        out, "  %s\n  %s\n",
        _("i Infantry  c Cavalry  a Artillery  I C A With a leader  L Leader alone"),
        _("The centre is e to h, and i in odd rows, where e and i are in a flank too."));
    for (int facing = 0; facing < BV_N_DIRECTIONS; facing++) {
        g_autofree char *hexes = bv_hexes_text(map->works[facing].hexes);
        g_string_printf(key, _("Field works facing %s"),
                        bv_words_label(&bv_direction_words, NULL, facing));
        if (*hexes != '\0')
            g_string_append_printf(out, "  %s: %s\n", key->str, hexes);
    }
}

/* North is at the top for everyone, so that two players can talk about one printout. */
static void add_map(const BvPosition *view, int viewer, GString *out)
{
    g_string_append_c(out, '\n');
    for (int row = BV_N_ROWS - 1; row >= 0; row--) {
        add_map_line(view, viewer, row, write_ground, out);
        add_map_line(view, viewer, row, write_stack, out);
    }
    add_key(view, out);
}

/* The armies in words */

static void add_piece(const BvPosition *view, int viewer, int index, GString *out)
{
    const BvPiece *piece = &bv_battle(view)->pieces[index];
    g_autofree char *name = bv_unit_name(bv_theatre(view->rules), &piece->unit);
    g_autoptr(GString) facts = g_string_new(NULL);
    const gboolean known = bv_battle_place_is_known(view, index, viewer);
    if (bv_piece_arm(view, piece) != BV_ARM_LEADER && piece->strength > 0)
        bv_text_add(facts, "", _("%d of %d"), piece->strength, bv_piece_full(view, piece));
    if (!known)
        bv_text_add(facts, ", ", "%s", _("not seen"));
    else if (!bv_is_hex(piece->where))
        bv_words_describe(&bv_where_words, NULL, piece->where,
                          g_string_append(facts, facts->len > 0 ? ", " : ""));
    if (known && bv_piece_is(piece, BV_MARK_SQUARE))
        bv_text_add(facts, ", ", "%s", _("in square"));
    if (known && bv_piece_is(piece, BV_MARK_FACE_DOWN))
        bv_text_add(facts, ", ", "%s", _("face down"));
    if (index == piece_in_hand(view, viewer))
        bv_text_add(facts, ", ", "%s", _("acting now"));
    else if (known && bv_piece_is(piece, BV_MARK_ORDERED))
        bv_text_add(facts, ", ", "%s", _("ordered"));
    else if (known && bv_battle_step(view) == BV_AT_ORDERS &&
             bv_command_reaches(view, &bv_battle(view)->turn, index))
        bv_text_add(facts, ", ", "%s", _("can be ordered"));
    g_string_append_printf(out, "  %3d  %-3s %s%s%s\n", index + 1,
                           known && bv_is_hex(piece->where) ? bv_hex_name(piece->where) : "", name,
                           facts->len > 0 ? ", " : "", facts->str);
}

/* How many of a side's pieces in this place the viewer cannot name. */
static int count_hidden(const BvPosition *view, int viewer, int side, int where)
{
    const BvBattle *battle = bv_battle(view);
    int count = 0;
    for (int i = 0; i < battle->n_pieces; i++)
        count += battle->pieces[i].unit.side == side && battle->pieces[i].where == where &&
                 !bv_battle_place_is_known(view, i, viewer);
    return count;
}

static void add_hidden(const BvPosition *view, int viewer, int side, GString *out)
{
    g_autoptr(GString) places = g_string_new(NULL);
    for (int where = 0; where <= BV_UNPLACED; where++) {
        const int count = count_hidden(view, viewer, side, where);
        if (count > 0)
            bv_words_describe(&bv_where_words, NULL, where,
                              g_string_append(places, places->len > 0 ? ", " : ""));
        if (count > 1)
            g_string_append_printf(places, " × %d", count);
    }
    if (places->len > 0)
        g_string_append_printf(out, "  %s: %s\n", _("Face down"), places->str);
}

static void add_hand(const BvPosition *view, const BvPile *hand, GString *out)
{
    for (int card = 0; card < BV_N_BATTLE_CARDS; card++) {
        if (hand->of[card] == 0)
            continue;
        g_autofree char *text =
            bv_card_text(bv_theatre(view->rules)->cards, card, bv_battle_edition(view));
        g_string_append_printf(out, "  %3d × [%s] %s\n", hand->of[card],
                               bv_words_id(&bv_battle_card_words, NULL, card), text);
    }
}

static void add_side(const BvPosition *view, int viewer, int side, GString *out)
{
    const BvBattle *battle = bv_battle(view);
    g_autofree char *facts = bv_battle_side_text(view, side);
    g_autofree char *aim = bv_battle_aim_text(view, side);
    const gboolean over = bv_battle_step(view) == BV_AT_OVER;
    g_string_append_printf(out, "\n%s: %s\n", bv_side_name(view->rules, side), facts);
    if (!over)
        g_string_append_printf(out, "  %s\n", aim);
    for (int i = 0; i < battle->n_pieces; i++)
        if (battle->pieces[i].unit.side == side)
            add_piece(view, viewer, i, out);
    add_hidden(view, viewer, side, out);
    if (!over && sees_hand(viewer, side) && battle->sides[side].held > 0) {
        g_string_append_printf(out, "  %s:\n", _("Hand"));
        add_hand(view, &battle->sides[side].hand, out);
    }
}

static void add_turn(const BvPosition *view, GString *out)
{
    const BvTurn *turn = &bv_battle(view)->turn;
    const char *side = bv_side_name(view->rules, turn->side);
    const int left = bv_command_orders_left(turn);
    g_string_append_c(out, '\n');
    if (turn->card != BV_NONE)
        g_string_append_printf(out, _("In play for %s: %s."), side, bv_card_name(turn->card));
    else
        g_string_append_printf(out, _("In play for %s: an order for any one unit."), side);
    if (left != BV_MAX_UNITS && bv_battle_step(view) != BV_AT_COMMAND_ROLL)
        bv_text_add(out, " ", _("Orders left: %d."), left);
    g_string_append_c(out, '\n');
}

void bv_battle_report_text(const BvPosition *view, int viewer, GString *out)
{
    /* Inside a campaign, the campaign's report has come first. */
    const gboolean alone = bv_fight_briefing(view->rules)->n_units == 0;
    g_autofree char *heading = bv_battle_heading_text(view);
    g_string_append_printf(out, "%s\n%s\n", alone ? bv_translate(view->rules->title) : "", heading);
    if (alone && view->rules->description != NULL && bv_battle(view)->turn.number <= 1)
        g_string_append_printf(out, "%s\n", bv_translate(view->rules->description));
    add_map(view, viewer, out);
    add_side(view, viewer, 0, out);
    add_side(view, viewer, 1, out);
    if (card_is_in_play(view))
        add_turn(view, out);
}

/* JSON */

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
        for (int count = count_hidden(view, viewer, side, where); count > 0; count--) {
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
                                 sees_hand(viewer, side) ? pile_json(&own->hand) : NULL);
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
    const gboolean playing = card_is_in_play(view);
    const gboolean on = bv_battle_has_begun(view) && bv_battle_step(view) != BV_AT_OVER;
    const int left = bv_command_orders_left(turn);
    const int acting = piece_in_hand(view, viewer);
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
