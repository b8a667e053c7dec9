/* A battle as text, with a map in characters. */
#include "games/battle/command.h"
#include "games/battle/report.h"
#include "games/battle/text.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"

#define CELL 6 /* characters across a hex, so that the text map fits 80 columns */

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
            g_string_append_printf(out, _("  %s: %s\n"), key->str, hexes);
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
    if (index == bv_battle_piece_in_hand(view, viewer))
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

static void add_hidden(const BvPosition *view, int viewer, int side, GString *out)
{
    g_autoptr(GString) places = g_string_new(NULL);
    for (int where = 0; where <= BV_UNPLACED; where++) {
        const int count = bv_battle_count_hidden(view, viewer, side, where);
        if (count > 0)
            bv_words_describe(&bv_where_words, NULL, where,
                              g_string_append(places, places->len > 0 ? ", " : ""));
        if (count > 1)
            g_string_append_printf(places, " × %d", count);
    }
    if (places->len > 0)
        g_string_append_printf(out, _("  %s: %s\n"), _("Face down"), places->str);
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
    g_string_append_printf(out, _("\n%s: %s\n"), bv_side_name(view->rules, side), facts);
    if (!over)
        g_string_append_printf(out, "  %s\n", aim);
    for (int i = 0; i < battle->n_pieces; i++)
        if (battle->pieces[i].unit.side == side)
            add_piece(view, viewer, i, out);
    add_hidden(view, viewer, side, out);
    if (!over && bv_battle_sees_hand(viewer, side) && battle->sides[side].held > 0) {
        g_string_append_printf(out, _("  %s:\n"), _("Hand"));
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
    if (bv_battle_card_is_in_play(view))
        add_turn(view, out);
}
