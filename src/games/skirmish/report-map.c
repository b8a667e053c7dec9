/* A skirmish's board in characters. */
#include "games/skirmish/report.h"
#include "games/skirmish/skirmish.h"
#include "kit/map-report.h"

#define CELL 6 /* characters across a hex, so that the board fits 80 columns */
#define KEY_WIDTH 78
#define N_SIGNS (BV_N_HEX_TERRAINS + 6)

typedef struct {
    const char *sign;
    const char *label;
    BvHexes hexes;
} Sign;

static void list_signs(const BvPosition *view, Sign signs[N_SIGNS])
{
    static const char *const terrain_signs[BV_N_HEX_TERRAINS] = {
        [BV_TERRAIN_HILL] = "^",    [BV_TERRAIN_FOREST] = "&", [BV_TERRAIN_TOWN] = "#",
        [BV_TERRAIN_RUGGED] = "^^", [BV_TERRAIN_MARSH] = "%",  [BV_TERRAIN_RIVER] = "~~",
        [BV_TERRAIN_FORD] = "~",    [BV_TERRAIN_BRIDGE] = "=",
    };
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvMap *map = &skirmish->map;
    const BvWords *words = &bv_skirmish_terrain_words;
    BvHexes fenced = 0;
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        fenced |= bv_map_fences(map, hex) != 0 ? bv_hex_bit(hex) : 0;
    *signs++ = (Sign){"@", _("Camp"), map->camp};
    for (int terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        *signs++ =
            (Sign){terrain_signs[terrain], bv_words_label(words, NULL, terrain), map->of[terrain]};
    *signs++ = (Sign){"+", _("Road"), map->road & ~map->of[BV_TERRAIN_BRIDGE]};
    *signs++ = (Sign){"_", bv_words_label(words, NULL, BV_TERRAIN_WORKS), bv_map_fortified(map)};
    *signs++ = (Sign){"|", _("Fence"), fenced};
    *signs++ = (Sign){"*", _("Objective"), bv_skirmish_objectives(view)};
    *signs++ = (Sign){"$", _("Prize"), bv_skirmish_prize_hexes(view)};
    *signs = (Sign){"!", _("Unmanned gun"), skirmish->board.lone_guns};
}

static void write_ground(const Sign signs[N_SIGNS], int hex, GString *cell)
{
    g_string_assign(cell, bv_hex_name(hex));
    for (const Sign *sign = signs; sign < signs + N_SIGNS; sign++)
        if (bv_hexes_has(sign->hexes, hex))
            g_string_append(cell, sign->sign);
}

static const char *brackets_of(int side)
{
    return side == 0 ? "[]" : "()";
}

/* A letter a block, as far as they fit. */
static void write_stack(const BvSkirmish *skirmish, int hex, GString *cell)
{
    const int side = bv_skirmish_owner(skirmish, hex);
    g_string_truncate(cell, 0);
    if (side == BV_NONE)
        return;
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++)
        for (int n = bv_hexes_count(bv_stack_of_kind(skirmish, bv_stack_in(skirmish, hex), kind));
             n > 0; n--)
            g_string_append_c(cell, "ichgwL"[kind]);
    g_string_truncate(cell, CELL - 2);
    g_string_prepend_c(cell, brackets_of(side)[0]);
    g_string_append_c(cell, brackets_of(side)[1]);
}

static void put_cell(GString *line, int column, const GString *cell)
{
    if (cell->len > 0)
        g_string_append_printf(line, "%*s%s", MAX(column - (int)line->len, 0), "", cell->str);
}

static void add_row(const BvSkirmish *skirmish, const Sign signs[N_SIGNS], int row, GString *out)
{
    g_autoptr(GString) ground = g_string_new(NULL);
    g_autoptr(GString) stacks = g_string_new(NULL);
    g_autoptr(GString) cell = g_string_new(NULL);
    BV_EACH_HEX (hex, bv_grid.rows[row]) {
        const int column = 2 + bv_grid.x[hex] * CELL / 2;
        write_ground(signs, hex, cell);
        put_cell(ground, column, cell);
        write_stack(skirmish, hex, cell);
        put_cell(stacks, column - 1, cell);
    }
    g_string_append_printf(out, "%s\n%s\n", ground->str, stacks->str);
}

static void add_signs(const Sign signs[N_SIGNS], GString *out)
{
    glong width = 0;
    for (const Sign *sign = signs; sign < signs + N_SIGNS; sign++) {
        if (sign->hexes == 0)
            continue;
        g_autofree char *item = g_strdup_printf("  %s %s", sign->sign, sign->label);
        const glong length = g_utf8_strlen(item, -1);
        const gboolean wraps = width + length > KEY_WIDTH;
        width = wraps ? length : width + length;
        g_string_append_printf(out, "%s%s", wraps ? "\n" : "", item);
    }
    if (width > 0)
        g_string_append_c(out, '\n');
}

/* Redoubts and fences have sides, which no sign can show. */
static void add_hex_sides(const BvMap *map, GString *out)
{
    BvMap sides = {.skirmish = TRUE};
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        sides.works[side] = map->works[side];
        sides.fences[side] = map->fences[side];
    }
    g_autoptr(GArray) legend = bv_map_legend(&sides);
    for (guint i = 0; i < legend->len; i++) {
        const BvLegendEntry *entry = &g_array_index(legend, BvLegendEntry, i);
        g_string_append_printf(out, _("  %s: %s\n"), entry->label, entry->hexes);
    }
}

void bv_skirmish_report_map(const BvPosition *view, GString *out)
{
    Sign signs[N_SIGNS];
    list_signs(view, signs);
    for (int row = BV_N_ROWS - 1; row >= 0; row--)
        add_row(bv_skirmish(view), signs, row, out);
    add_signs(signs, out);
    g_string_append_printf(
        out, "  %s %s  %s %s  %s\n  %s\n", brackets_of(0), bv_side_name(view->rules, 0),
        brackets_of(1), bv_side_name(view->rules, 1), _("West is to the left"),
        _("i Infantry  c Light cavalry  h Heavy cavalry  g Gun  w Wagon  L Leader"));
    add_hex_sides(&bv_skirmish(view)->map, out);
}
