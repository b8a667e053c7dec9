/* The sheet itself: its colours, paper, grid and lettering, and the order of its layers. */
#include "draw/board/terrain.h"

#include "draw/board/courses.h"

#define NAME_SIZE 12.5
#define NAME_RISE 42.0 /* above the centre of the hex, clear of a block */
#define FOXING 70.0    /* how far in from its edge the paper has browned */

static const BvMapPalette palettes[] = {
    [BV_MAP_DAY] =
        {
            .paper = 0xf1e7cc,
            .ink = 0x54402a,
            .line = 0x3a2e20,
            .shadow = 0x33280f,
            .hill = {0xdfc590, 0xefdcab},
            .hachure = 0x7a5530,
            .rock = {0xe3dac6, 0x968873},
            .leaf = {0xb0bb7c, 0x5e7848},
            .roof = {0xc86f48, 0xa44a34},
            .wall = {0xfbf4e0, 0xcdbb98},
            .slate = 0x6f7d8a,
            .glade = 0xc3c992,
            .yard = 0xe6d2b4,
            .marsh = 0xcfdac0,
            .reed = 0x46603c,
            .water = 0xa9cbd0,
            .shallows = 0xe4ebdc,
            .shore = 0x41707f,
            .road = 0xfdf3d6,
            .verge = 0x6f5030,
            .earth = 0xb98d56,
        },
    [BV_MAP_NIGHT] =
        {
            .paper = 0x40382c,
            .ink = 0xe0cda4,
            .line = 0x17130e,
            .shadow = 0x000000,
            .hill = {0x594730, 0x735d3c},
            .hachure = 0xc4a16a,
            .rock = {0xaaa08c, 0x645b4d},
            .leaf = {0x778a50, 0x3a502e},
            .roof = {0xb5623f, 0x8f4230},
            .wall = {0xd2c2a0, 0x8f8063},
            .slate = 0x6a7886,
            .glade = 0x3f4b2d,
            .yard = 0x5c493d,
            .marsh = 0x37463e,
            .reed = 0xa3b884,
            .water = 0x345663,
            .shallows = 0x5d7470,
            .shore = 0x8fb6bf,
            .road = 0x9c8863,
            .verge = 0x201a13,
            .earth = 0xa67c48,
        },
    [BV_MAP_PRINT] =
        {
            .paper = 0xffffff,
            .ink = 0x222222,
            .line = 0x222222,
            .shadow = 0x000000,
            .hill = {0xfaf6ec, 0xfaf6ec},
            .hachure = 0x4f3a24,
            .rock = {0xffffff, 0xc4c0b8},
            .leaf = {0xffffff, 0xc2d4ac},
            .roof = {0xe8b49c, 0xdc9c84},
            .wall = {0xffffff, 0xeeeeee},
            .slate = 0xb4bcc4,
            .yard = 0xffffff,
            .reed = 0x2c4426,
            .water = 0xe6f2f6,
            .shallows = 0xffffff,
            .shore = 0x28566a,
            .road = 0xffffff,
            .verge = 0x3c3024,
            .earth = 0xffffff,
        },
};

const BvMapPalette *bv_map_palette(BvMapStyle style)
{
    return &palettes[style];
}

static void add_frame(cairo_t *cr, double inset)
{
    cairo_rectangle(cr, inset, inset, BV_BOARD_WIDTH - 2 * inset, BV_BOARD_HEIGHT - 2 * inset);
}

static void brown_edge(cairo_t *cr, const BvBox *box, BvPoint edge, BvPoint inner)
{
    cairo_pattern_t *fade = cairo_pattern_create_linear(edge.x, edge.y, inner.x, inner.y);
    cairo_pattern_add_color_stop_rgba(fade, 0, 0.36, 0.22, 0.05, 0.13);
    cairo_pattern_add_color_stop_rgba(fade, 0.4, 0.36, 0.22, 0.05, 0.04);
    cairo_pattern_add_color_stop_rgba(fade, 1, 0.36, 0.22, 0.05, 0);
    cairo_set_source(cr, fade);
    cairo_rectangle(cr, box->x, box->y, box->width, box->height);
    cairo_fill(cr);
    cairo_pattern_destroy(fade);
}

void bv_draw_paper(const BvSurvey *survey, double width, double height)
{
    cairo_t *cr = survey->cr;
    cairo_rectangle(cr, 0, 0, width, height);
    bv_ink(cr, survey->palette->paper, 1);
    cairo_fill(cr);
    if (!survey->washes)
        return;
    brown_edge(cr, &(BvBox){0, 0, width, FOXING}, (BvPoint){0, 0}, (BvPoint){0, FOXING});
    brown_edge(cr, &(BvBox){0, 0, FOXING, height}, (BvPoint){0, 0}, (BvPoint){FOXING, 0});
    brown_edge(cr, &(BvBox){0, height - FOXING, width, FOXING}, (BvPoint){0, height},
               (BvPoint){0, height - FOXING});
    brown_edge(cr, &(BvBox){width - FOXING, 0, FOXING, height}, (BvPoint){width, 0},
               (BvPoint){width - FOXING, 0});
}

static void draw_grid(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
            if (bv_grid.neighbour[hex][side] > hex)
                continue;
            const BvPoint from = bv_hex_corner(hex, survey->near, (int)side);
            const BvPoint to = bv_hex_corner(hex, survey->near, (int)side + 1);
            cairo_move_to(cr, from.x, from.y);
            cairo_line_to(cr, to.x, to.y);
        }
    }
    bv_ink(cr, survey->palette->ink, survey->washes ? 0.24 : 0.5);
    cairo_set_line_width(cr, survey->washes ? 0.9 : 0.7);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_stroke(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

/* B1.2 */
static void draw_sections(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    for (int x = 8; x < BV_LAST_X; x += 8) {
        cairo_move_to(cr, bv_hex_centre(bv_hex_at(0, x), survey->near).x, BV_NEATLINE);
        cairo_rel_line_to(cr, 0, BV_BOARD_HEIGHT - 2 * BV_NEATLINE);
    }
    bv_ink(cr, bv_mix(survey->palette->ink, 0xb8402c, 0.55), 0.7);
    cairo_set_line_width(cr, 1.6);
    cairo_set_dash(cr, (const double[]){11, 6, 0.1, 6}, 4, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_names(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    const BvHexes divided =
        bv_grid.sections[BV_SOUTH][BV_CENTRE] & ~bv_section_interior(BV_CENTRE, BV_SOUTH);
    const BvHexes busy =
        divided | bv_map_covered(survey->map) | bv_map_fortified(survey->map) | survey->map->road;
    g_autoptr(PangoLayout) layout = bv_layout(cr, &(BvFont){BV_SERIF, NAME_SIZE, BV_ROMAN}, "");
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const BvPoint centre = bv_hex_centre(hex, survey->near);
        pango_layout_set_text(layout, bv_hex_name(hex), -1);
        const double width = bv_layout_width(layout);
        if (bv_hexes_has(busy, hex)) {
            bv_rounded_box(
                cr, &(BvBox){centre.x - width / 2 - 3, centre.y - NAME_RISE - 6.5, width + 6, 13},
                6);
            bv_ink(cr, survey->palette->paper, 0.92);
            cairo_fill(cr);
        }
        cairo_move_to(cr, centre.x - width / 2,
                      centre.y - NAME_RISE + NAME_SIZE * 0.3 -
                          pango_units_to_double(pango_layout_get_baseline(layout)));
        bv_ink(cr, survey->palette->ink, survey->washes ? 0.8 : 1);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
}

void bv_draw_compass_rose(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    bv_ink(cr, survey->palette->ink, 0.7);
    cairo_set_line_width(cr, 0.7);
    bv_outline(cr, "O0 5 11 M0 -19 L3.2 1.8 L17 5 L3.2 8.2 L0 22 L-3.2 8.2 L-17 5 L-3.2 1.8 Z");
    cairo_stroke(cr);
    bv_outline(cr, "M0 -19 L3.2 1.8 L0 5 Z M17 5 L3.2 8.2 L0 5 Z M0 22 L-3.2 8.2 L0 5 Z "
                   "M-17 5 L-3.2 1.8 L0 5 Z M0 -30 L4.5 -17 L0 -20 L-4.5 -17 Z");
    cairo_fill(cr);
}

/* In a notch at the end of a short row, where no river or road leaves the board. */
static void draw_compass(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    const BvHexes courses = bv_map_water(survey->map) | survey->map->road;
    const BvHexes short_rows =
        bv_grid.rows[1] | bv_grid.rows[3] | bv_grid.rows[5] | bv_grid.rows[7];
    const BvHexes ends =
        bv_grid.edge & short_rows & ~courses & ~bv_hexes_around(courses & bv_grid.edge);
    if (ends == 0)
        return;
    const BvPoint centre =
        bv_hex_centre(bv_hexes_nth(ends, bv_hexes_count(ends) - 1), survey->near);
    cairo_save(cr);
    cairo_translate(cr, centre.x + (centre.x < BV_BOARD_WIDTH / 2 ? -79 : 79), centre.y);
    cairo_rotate(cr, survey->near == BV_SOUTH ? 0 : G_PI);
    bv_draw_compass_rose(survey);
    cairo_restore(cr);
}

static void draw_frame(const BvSurvey *survey)
{
    cairo_t *cr = survey->cr;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    bv_ink(cr, survey->palette->ink, 0.8);
    add_frame(cr, BV_NEATLINE);
    cairo_set_line_width(cr, 0.7);
    cairo_stroke(cr);
    add_frame(cr, BV_NEATLINE - 3.5);
    cairo_set_line_width(cr, 1.8);
    cairo_stroke(cr);
}

void bv_draw_map(cairo_t *cr, const BvMap *map, const BvMapLook *look)
{
    BvSurvey survey = {cr, map, look->near, look->style != BV_MAP_PRINT, &palettes[look->style]};
    g_autoptr(GArray) rivers = bv_courses_of_rivers(&survey);
    survey.rivers = rivers;
    g_autoptr(GArray) roads = bv_courses_of_roads(&survey);
    survey.roads = roads;

    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    bv_draw_paper(&survey, BV_BOARD_WIDTH, BV_BOARD_HEIGHT);
    bv_draw_farmland(&survey);
    bv_draw_glades(&survey);
    bv_draw_yards(&survey);
    bv_draw_camp_ground(&survey);
    bv_draw_redoubt_floors(&survey);
    bv_draw_marsh(&survey);
    bv_draw_hills(&survey);

    cairo_save(cr);
    add_frame(cr, BV_NEATLINE);
    cairo_clip(cr);
    bv_draw_rivers(&survey);
    if (!look->hexless)
        draw_grid(&survey);
    bv_draw_roads(&survey);
    cairo_restore(cr);

    draw_sections(&survey);
    if (map->skirmish)
        bv_draw_redoubts(&survey);
    else
        bv_draw_works(&survey);
    bv_draw_crags(&survey);
    bv_draw_trees(&survey);
    bv_draw_houses(&survey);
    bv_draw_tents(&survey);
    bv_draw_fences(&survey);
    if (look->names)
        draw_names(&survey);
    draw_compass(&survey);
    if (!look->hexless)
        draw_frame(&survey);
    cairo_restore(cr);
}
