/* One frame of the editor's board, and what lies where on it. */
#include <math.h>

#include "app/field/compose.h"
#include "app/scenario/looks.h"
#include "workshop/scenario-faults.h"

#define SECTION_WIDTH (4.25 * BV_HEX_WIDTH)
#define RESERVE_SIZE 0.7
#define RESERVE_PITCH 58.0
#define MOST_FRESH 24 /* hexes to patch; with more, the whole map is about to change */

static int first_side(const BvBench *self)
{
    return MAX(bv_scenario_first_edge(self->rules), 0);
}

static BvPoint reserve_centre(const BvBench *self, int side, int place)
{
    const double across = (place - BV_RESERVE - BV_CENTRE) * SECTION_WIDTH;
    return side == first_side(self)
               ? (BvPoint){BV_BOARD_WIDTH / 2 + across, BV_BOARD_HEIGHT + BV_APRON / 2}
               : (BvPoint){BV_BOARD_WIDTH / 2 - across, -BV_APRON / 2};
}

static int count_before(const BvBench *self, BvLineupEntry end, int place)
{
    int count = 0;
    for (BvLineupEntry entry = {end.side}; entry.index < end.index; entry.index++)
        if (bv_lineup_place(self->rules, entry) == place)
            count += bv_lineup_count(self->rules, entry);
    return count;
}

static int count_waiting(const BvBench *self, int side, int place)
{
    return count_before(self, (BvLineupEntry){side, bv_lineup_length(self->rules, side)}, place);
}

static BvPoint reserve_point(const BvBench *self, BvLineupEntry entry, int piece)
{
    const int place = bv_lineup_place(self->rules, entry);
    const int count = count_waiting(self, entry.side, place);
    BvPoint at = reserve_centre(self, entry.side, place);
    at.x += (count_before(self, entry, place) + piece - (count - 1) / 2.0) *
            MIN(RESERVE_PITCH, (SECTION_WIDTH - RESERVE_PITCH) / count);
    return at;
}

int bv_bench_place_under(const BvBench *self, BvPoint point, int *side)
{
    for (*side = 0; *side < 2 && !self->skirmish; ++*side) {
        for (int place = BV_RESERVE; place < BV_UNPLACED; place++) {
            const BvPoint centre = reserve_centre(self, *side, place);
            if (fabs(point.x - centre.x) <= SECTION_WIDTH / 2 &&
                fabs(point.y - centre.y) <= BV_APRON / 2)
                return place;
        }
    }
    *side = BV_NONE;
    return bv_hex_under(point, BV_SOUTH);
}

BvLineupEntry bv_bench_entry_under(const BvBench *self, BvPoint point)
{
    int side = BV_NONE;
    const int place = bv_bench_place_under(self, point, &side);
    BvLineupEntry found = bv_is_hex(place) ? bv_lineup_at(self->rules, place) : BV_NO_ENTRY;
    BV_EACH_ENTRY (entry, self->rules) {
        if (entry.side != side || bv_lineup_place(self->rules, entry) != place)
            continue;
        for (int piece = 0; piece < bv_lineup_count(self->rules, entry); piece++)
            if (fabs(reserve_point(self, entry, piece).x - point.x) <= RESERVE_PITCH / 2)
                found = entry;
    }
    return found;
}

static BvBrush brush_of(const BvMap *map, int hex)
{
    if (bv_hexes_has(map->camp, hex))
        return BV_BRUSH_CAMP;
    const BvTerrain terrain = bv_map_terrain(map, hex);
    return terrain == BV_TERRAIN_OPEN && bv_hexes_has(map->road, hex) ? BV_BRUSH_ROAD
                                                                      : (BvBrush)terrain;
}

/* A hex shows its brush's swatch at once, until the map has been drawn anew. */
static void add_fresh_paint(const BvBench *self, BvScene *scene)
{
    const BvMap map = bv_scenario_map(self->rules);
    const BvMap *shown = bv_board_view_shown_map(self->board);
    const BvHexes fresh = bv_map_difference(&map, shown);
    BV_EACH_HEX (hex, bv_hexes_count(fresh) <= MOST_FRESH ? fresh : 0) {
        const BvSwatch swatch = {brush_of(&map, hex), self->skirmish, scene->dark};
        if (swatch.brush != brush_of(shown, hex))
            bv_scene_stamp(scene, &(BvStamp){bv_paint_swatch, &swatch, NULL, sizeof swatch},
                           bv_hex_centre(hex, BV_SOUTH), 1, 1);
    }
}

/* A strip behind the board, with its owner's name. */
typedef struct {
    int colour;
    gboolean dark;
    gboolean solid;
    char text[252];
} Strip;

static void paint_strip(cairo_t *cr, const void *data)
{
    const Strip *strip = data;
    const int ink = strip->dark ? bv_mix(strip->colour, 0xffffff, 0.55) : bv_strong(strip->colour);
    const BvBox box = {5 - SECTION_WIDTH / 2, 7 - BV_APRON / 2, SECTION_WIDTH - 10, BV_APRON - 14};
    bv_rounded_box(cr, &box, 8);
    bv_ink(cr, strip->solid ? strip->colour : ink, strip->solid ? 1 : 0.1);
    cairo_fill_preserve(cr);
    bv_ink(cr, ink, strip->solid ? 0 : 0.6);
    cairo_set_line_width(cr, 1.6);
    cairo_set_dash(cr, (const double[]){7, 5}, 2, 0);
    cairo_stroke(cr);
    bv_ink(cr, strip->solid ? bv_legible_on(strip->colour) : ink, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 26, strip->solid ? BV_BOLD : BV_ITALIC}, strip->text,
              &(BvBox){box.x + 10, box.y, box.width - 20, box.height}, 0.5);
}

static void add_strip(const BvBench *self, BvScene *scene, int side, const char *text, BvPoint at)
{
    Strip strip = {bv_scenario_colour(self->rules, side), scene->dark, self->skirmish};
    g_utf8_strncpy(strip.text, text, sizeof strip.text / 4 - 1);
    bv_scene_stamp(
        scene, &(BvStamp){paint_strip, &strip, NULL, sizeof strip, SECTION_WIDTH / 2, BV_APRON / 2},
        at, 1, 1);
}

static void add_baselines(const BvBench *self, BvScene *scene)
{
    for (int side = 0; side < 2; side++) {
        for (int place = BV_RESERVE; place < BV_UNPLACED; place++) {
            /* Translators: a side's name, and a section of its baseline. */
            g_autofree char *text =
                g_strdup_printf(_("%s: %s"), bv_side_name(self->rules, side),
                                bv_words_label(&bv_section_words, NULL, place - BV_RESERVE));
            add_strip(self, scene, side, count_waiting(self, side, place) == 0 ? text : "",
                      reserve_centre(self, side, place));
        }
    }
}

static void add_edges(const BvBench *self, BvScene *scene)
{
    const BvBriefing *terms = bv_fight_briefing(self->rules);
    const int west = bv_scenario_first_edge(self->rules);
    const double middle = BV_BOARD_WIDTH / 2;
    if (west == BV_NONE)
        return;
    g_autofree char *left = g_strdup_printf(_("West: %s"), bv_side_name(self->rules, west));
    add_strip(self, scene, west, left, (BvPoint){middle - SECTION_WIDTH, -BV_APRON / 2});
    const char *other = bv_side_name(self->rules, bv_enemy(west));
    const gboolean raids = terms->scenario == BV_SCENARIO_CONVOY;
    g_autofree char *right =
        g_strdup_printf(raids ? _("North and south: %s") : _("East: %s"), other);
    add_strip(self, scene, bv_enemy(west), right,
              (BvPoint){middle + (raids ? 0 : SECTION_WIDTH), -BV_APRON / 2});
}

static void add_troops(BvScene *scene, const BvTroopsLook *look, BvPoint at, double size,
                       double opacity)
{
    bv_scene_stamp(scene, &(BvStamp){bv_paint_troops, look, NULL, BV_TROOPS_LOOK_SIZE}, at, size,
                   opacity);
}

static gboolean is_picked(const BvBench *self, BvLineupEntry entry)
{
    return self->page == BV_PAGE_TROOPS && entry.side == self->picked.side &&
           entry.index == self->picked.index;
}

static void add_reserves(const BvBench *self, BvScene *scene)
{
    BV_EACH_ENTRY (entry, self->rules) {
        if (!bv_is_reserve(bv_lineup_place(self->rules, entry)))
            continue;
        BvTroopsLook look = bv_look_of_entry(self, entry);
        for (int piece = 0; piece < bv_lineup_count(self->rules, entry); piece++) {
            const BvPoint at = reserve_point(self, entry, piece);
            if (is_picked(self, entry))
                bv_scene_glow(scene, BV_GLOW_PICKED, at, 0.62);
            add_troops(scene, &look, at, RESERVE_SIZE, 1);
            look.unit.number += look.unit.number > 0;
            look.leader.number += look.leader.number > 0;
        }
    }
}

static void add_objective(const BvBench *self, BvScene *scene, int side, BvPoint at, double opacity)
{
    const int colour = self->skirmish ? BV_NONE : bv_scenario_colour(self->rules, side);
    bv_scene_stamp(scene, &(BvStamp){bv_paint_objective, &colour, NULL, sizeof colour}, at, 1,
                   opacity);
}

static void paint_side_mark(cairo_t *cr, const void *side)
{
    const BvPoint centre = bv_hex_centre(0, BV_SOUTH);
    for (int end = 0; end < 2; end++) {
        const BvPoint corner = bv_hex_corner(0, BV_SOUTH, *(const int *)side + end);
        cairo_line_to(cr, 0.88 * (corner.x - centre.x), 0.88 * (corner.y - centre.y));
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    bv_ink(cr, BV_INK, 0.9);
    cairo_set_line_width(cr, 11);
    cairo_stroke_preserve(cr);
    bv_ink(cr, 0xf2c14e, 1);
    cairo_set_line_width(cr, 7);
    cairo_stroke(cr);
}

/* What the pointer carries, or what a click would put down. */
static void add_in_hand(const BvBench *self, BvScene *scene, int pointed)
{
    const BvStroke *stroke = &self->stroke;
    if (stroke->carrying && stroke->entry.index != BV_NONE) {
        const int place = bv_lineup_place(self->rules, stroke->entry);
        const BvTroopsLook look = bv_is_hex(place) && !self->alone
                                      ? bv_look_of_hex(self, place)
                                      : bv_look_of_entry(self, stroke->entry);
        add_troops(scene, &look, self->point, 1, 1);
    } else if (stroke->carrying) {
        add_objective(self, scene,
                      bv_hexes_has(bv_scenario_objectives(self->rules, 1), stroke->objective),
                      self->point, 1);
    } else if (pointed != BV_NONE && self->page == BV_PAGE_GROUND &&
               bv_brush_has_facing(self->brush)) {
        const int side = (int)bv_bench_facing(self, pointed);
        bv_scene_stamp(scene, &(BvStamp){paint_side_mark, &side, NULL, sizeof side},
                       bv_hex_centre(pointed, BV_SOUTH), 1, 1);
    } else if (pointed != BV_NONE && self->page == BV_PAGE_TROOPS && self->tool >= 0 &&
               !bv_hexes_has(bv_lineup_hexes(self->rules), pointed)) {
        const BvTroopsLook look = bv_look_of_type(self, self->side, bv_bench_type(self));
        add_troops(scene, &look, bv_hex_centre(pointed, BV_SOUTH), 1, 0.45);
    }
}

void bv_bench_compose(BvScene *scene, void *data)
{
    const BvBench *self = data;
    const int pointed = bv_board_view_pointed(self->board);
    const int picked = self->page == BV_PAGE_TROOPS && self->picked.index != BV_NONE
                           ? bv_lineup_place(self->rules, self->picked)
                           : BV_NONE;
    add_fresh_paint(self, scene);
    (self->skirmish ? add_edges : add_baselines)(self, scene);
    if (bv_is_hex(picked))
        bv_scene_glow(scene, BV_GLOW_PICKED, bv_hex_centre(picked, BV_SOUTH), 1);
    BV_EACH_HEX (hex, bv_scenario_faulty_hexes(self->rules))
        bv_scene_glow(scene, BV_GLOW_TARGET, bv_hex_centre(hex, BV_SOUTH), 1);
    if (pointed != BV_NONE)
        bv_scene_glow(scene, BV_GLOW_CURSOR, bv_hex_centre(pointed, BV_SOUTH), 1);
    for (int side = 0; side < (self->skirmish ? 1 : 2); side++)
        BV_EACH_HEX (hex, bv_scenario_objectives(self->rules, side))
            add_objective(self, scene, side, bv_hex_centre(hex, BV_SOUTH), 1);
    BV_EACH_HEX (hex, bv_lineup_hexes(self->rules)) {
        const BvTroopsLook look = bv_look_of_hex(self, hex);
        /* The ground under the brush must show. */
        const gboolean faint =
            self->page == BV_PAGE_GROUND ? hex == pointed : self->stroke.carrying && hex == picked;
        add_troops(scene, &look, bv_hex_centre(hex, BV_SOUTH), 1, faint ? 0.3 : 1);
    }
    add_reserves(self, scene);
    add_in_hand(self, scene, pointed);
}
