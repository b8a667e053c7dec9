#include "draw/floor/toys.h"

#include "games/floor/units.h"

#define LINE 0x33261c
#define SNOW 0xfffdf6
#define HIDE 0xa4714a
#define CHEEK 0xe0b98c
#define FELT 0x26232b
#define BRASS 0xf0bf3c
#define WOOD 0x9a6535

/* Filled, with a line round the whole of it. */
static void shape(cairo_t *cr, const char *outline, int colour)
{
    bv_outline(cr, outline);
    bv_ink(cr, LINE, 1);
    cairo_set_line_width(cr, 3.6);
    cairo_stroke_preserve(cr);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
}

BvToy bv_floor_toy(const BvPosition *view, int piece, int figure)
{
    const int side = bv_floor_side(view, piece);
    const gboolean general = bv_floor_is_general(piece);
    return (BvToy){side, view->rules->sides[side].colour,
                   general ? BV_TOY_GENERAL : (BvToyRank)MIN(figure, BV_FLOOR_TROOPER),
                   !general && bv_floor_arm(view->rules, piece) == BV_FLOOR_CAVALRY};
}

static void draw_bear_head(cairo_t *cr)
{
    shape(cr, "O -18 -77 7.5 O 18 -77 7.5", SNOW);
    bv_fill_outline(cr, "O -18.5 -77.5 3.5 O 18.5 -77.5 3.5", 0xe9b8b4);
    shape(cr, "O 0 -61 21", SNOW);
    bv_fill_outline(cr, "O 0 -53 10", 0xefe6d2);
    bv_fill_outline(
        cr, "O -9 -64 2.6 O 9 -64 2.6 M -5 -58 C -3 -61 3 -61 5 -58 C 4 -53 -4 -53 -5 -58 Z", LINE);
    bv_stroke_outline(cr, "M -5 -50 C -3 -47 0 -48 0 -53 C 0 -48 3 -47 5 -50", LINE, 1.4);
}

static void draw_walrus_head(cairo_t *cr)
{
    shape(cr, "M -23 -50 C -25 -72 -15 -82 0 -82 C 15 -82 25 -72 23 -50 C 20 -38 -20 -38 -23 -50 Z",
          HIDE);
    shape(cr,
          "M -12 -50 C -13 -40 -11 -32 -7 -26 C -6 -34 -5 -42 -5 -50 Z "
          "M 12 -50 C 13 -40 11 -32 7 -26 C 6 -34 5 -42 5 -50 Z",
          SNOW);
    shape(cr, "O -8 -53 8.5 O 8 -53 8.5", CHEEK);
    bv_fill_outline(
        cr,
        "O -10 -68 2.6 O 10 -68 2.6 M -4.5 -62 C -2 -64 2 -64 4.5 -62 C 3 -56 -3 -56 -4.5 -62 Z "
        "O -12 -54 1 O -8 -51 1 O -12 -49 1 O 12 -54 1 O 8 -51 1 O 12 -49 1",
        LINE);
}

static void draw_hat(cairo_t *cr, const BvToy *toy)
{
    if (toy->rank == BV_TOY_GENERAL || toy->rank == BV_TOY_OFFICER) {
        const char *bicorne = "M -33 -74 C -22 -80 -18 -99 0 -99 C 18 -99 22 -80 33 -74 "
                              "C 15 -78 -15 -78 -33 -74 Z";
        const gboolean general = toy->rank == BV_TOY_GENERAL;
        if (general && toy->side == 1)
            shape(cr, "M -2 -96 C -12 -112 6 -118 20 -108 C 12 -106 8 -102 6 -94 Z", SNOW);
        shape(cr, bicorne, general ? FELT : BRASS);
        if (general)
            bv_stroke_outline(cr, "M -28 -77 C -19 -83 -16 -96 0 -96 C 16 -96 19 -83 28 -77", BRASS,
                              2.2);
        bv_fill_outline(cr, "O 0 -87 5.5", SNOW);
        bv_fill_outline(cr, "O 0 -87 3.6", toy->colour);
        return;
    }
    shape(cr, "M -11 -78 L -13 -96 L 13 -96 L 11 -78 C 5 -75 -5 -75 -11 -78 Z", toy->colour);
    bv_stroke_outline(cr, "M -11 -78 C -5 -75 5 -75 11 -78", FELT, 3.5);
    bv_fill_outline(cr, "O 0 -87 3", BRASS);
}

static void draw_flag(cairo_t *cr, const BvToy *toy)
{
    bv_stroke_outline(cr, "M 23 -12 L 23 -134", LINE, 3.6);
    bv_fill_outline(cr, "O 23 -137 4", BRASS);
    shape(cr, "M 22 -132 C 8 -138 -8 -126 -24 -132 L -24 -104 C -8 -98 8 -110 22 -104 Z",
          toy->colour);
    if (toy->side == 0)
        bv_stroke_outline(cr, "M -1 -128 L -1 -108 M -10 -123 L 8 -113 M -10 -113 L 8 -123", SNOW,
                          2.6);
    else
        bv_fill_outline(cr,
                        "M -16 -118 C -8 -127 2 -125 7 -120 L 14 -125 L 14 -111 L 7 -116 "
                        "C 2 -111 -8 -109 -16 -118 Z",
                        SNOW);
}

static void draw_rider(cairo_t *cr, const BvToy *toy)
{
    const int fur = toy->side == 0 ? SNOW : HIDE;
    if (toy->rank == BV_TOY_BEARER)
        draw_flag(cr, toy);
    if (toy->rank == BV_TOY_OFFICER)
        shape(cr, "M 23 -28 C 30 -40 33 -54 33 -68 C 38 -54 35 -38 27 -26 Z", 0xdfe6ec);
    shape(cr,
          toy->side == 0 ? "O -9 -7 7.5 O 9 -7 7.5"
                         : "M -2 -12 L -24 -2 C -16 2 -6 2 0 -3 C 6 2 16 2 24 -2 L 2 -12 Z",
          fur);
    shape(cr, "M -15 -46 C -24 -36 -23 -18 -19 -11 C -8 -7 8 -7 19 -11 C 23 -18 24 -36 15 -46 Z",
          toy->colour);
    if (toy->rank == BV_TOY_GENERAL || toy->rank == BV_TOY_OFFICER)
        bv_stroke_outline(cr, "M -15 -40 L 16 -14", BRASS, 5);
    else
        bv_stroke_outline(cr, "M -14 -41 L 14 -14 M 14 -41 L -14 -14", SNOW, 3);
    /* The first general keeps a paw in his coat. */
    shape(cr,
          toy->rank == BV_TOY_GENERAL && toy->side == 0 ? "O -5 -25 5.5 O 22 -25 5.5"
                                                        : "O -22 -25 5.5 O 22 -25 5.5",
          fur);
    (toy->side == 0 ? draw_bear_head : draw_walrus_head)(cr);
    draw_hat(cr, toy);
}

static void draw_horse(cairo_t *cr, const BvToy *toy)
{
    const int coat = toy->side == 0 ? 0x8a5632 : 0xd9d5cf;
    bv_stroke_outline(cr, "M -24 -30 C -36 -30 -36 -18 -35 -12", LINE, 6);
    shape(cr,
          "M -24 -3 L -25 -26 C -25 -38 -12 -38 12 -36 L 20 -58 L 22 -66 L 27 -60 "
          "C 34 -56 40 -48 41 -43 C 39 -38 33 -40 29 -42 L 24 -22 L 24 -3 L 16 -3 L 14 -17 "
          "L -14 -17 L -16 -3 Z",
          coat);
    bv_stroke_outline(cr, "M 20 -59 L 11 -38", LINE, 4.5);
    bv_fill_outline(cr, "O 29 -52 2", LINE);
    bv_fill_outline(cr, "M -17 -37 L 9 -37 L 9 -22 L -17 -22 Z", toy->colour);
}

void bv_draw_toy(cairo_t *cr, const BvToy *toy)
{
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_new_path(cr);
    if (toy->mounted) {
        draw_horse(cr, toy);
        cairo_translate(cr, -6, -26);
        cairo_scale(cr, 0.8, 0.8);
    }
    draw_rider(cr, toy);
    cairo_restore(cr);
}

void bv_place_toy(cairo_t *cr, double x, double y, double height, double tilt)
{
    cairo_translate(cr, x - tilt * height * 0.42, y - fabs(tilt) * height * 0.2);
    cairo_rotate(cr, tilt * G_PI / 2);
    cairo_scale(cr, height / 100, height / 100);
}

void bv_draw_toy_at(cairo_t *cr, const BvToy *toy, double x, double y, double height, double tilt)
{
    cairo_save(cr);
    bv_place_toy(cr, x, y, height, tilt);
    bv_draw_toy(cr, toy);
    cairo_restore(cr);
}

void bv_draw_toy_cannon(cairo_t *cr, int colour, double length)
{
    cairo_save(cr);
    cairo_scale(cr, length / 100, length / 100);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    shape(cr, "M -30 -4 L 30 -4 L 30 6 L -30 6 Z", WOOD);
    shape(cr, "M -14 -16 L 14 -16 L 9 50 L -9 50 Z", colour);
    shape(cr, "M -38 -24 L -27 -24 L -27 26 L -38 26 Z M 38 -24 L 27 -24 L 27 26 L 38 26 Z", WOOD);
    shape(cr, "M -9 -54 L 9 -54 L 9 -47 L 7 -47 L 11 14 C 10 26 -10 26 -11 14 L -7 -47 L -9 -47 Z",
          0x4b4e57);
    bv_stroke_outline(cr, "M -8 -24 L 8 -24 M -10 6 L 10 6", BRASS, 3.5);
    cairo_restore(cr);
}

void bv_draw_ball(cairo_t *cr, double x, double y, double radius, double spin)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, radius / 20, radius / 20);
    cairo_rotate(cr, spin);
    cairo_new_path(cr);
    shape(cr, "O 0 0 19", 0xff8a1e);
    bv_fill_outline(cr, "M -18 -5 C -8 1 8 1 18 -5 L 18 4 C 8 10 -8 10 -18 4 Z", 0xfff3c4);
    cairo_rotate(cr, -spin);
    bv_fill_outline(cr, "O -7 -10 3.5", SNOW);
    cairo_restore(cr);
}

void bv_draw_baton(cairo_t *cr, double length, double thickness)
{
    for (int i = 0; i < 4; i++) {
        cairo_rectangle(cr, i * length / 4, -thickness / 2, length / 4, thickness);
        bv_ink(cr, i % 2 == 0 ? BRASS : SNOW, 1);
        cairo_fill(cr);
    }
    cairo_rectangle(cr, 0, -thickness / 2, length, thickness);
    bv_ink(cr, LINE, 1);
    cairo_set_line_width(cr, MAX(thickness / 8, 0.8));
    cairo_stroke(cr);
}

/* In hundredths of the furniture's width and depth, from its front left. */
typedef struct {
    double x, y, width, height;
    double round;
    int colour;
} Part;

static const Part *parts_of(BvFloorFurnishing kind)
{
    static const Part parts[BV_FLOOR_N_FURNISHINGS][9] = {
        [BV_FLOOR_SOFA] = {{0, 0, 100, 100, 16, 0x4f8a6b},
                           {11, 2, 26, 68, 9, 0x74b08f},
                           {37, 2, 26, 68, 9, 0x74b08f},
                           {63, 2, 26, 68, 9, 0x74b08f},
                           {0, 70, 100, 30, 14, 0x5c9a79},
                           {0, 0, 11, 90, 13, 0x66a583},
                           {89, 0, 11, 90, 13, 0x66a583},
                           {14, 34, 14, 38, 8, 0xf2cf6b}},
        [BV_FLOOR_ARMCHAIR] = {{0, 0, 100, 100, 16, 0x8a5f96},
                               {19, 2, 62, 70, 9, 0xb68fc0},
                               {0, 72, 100, 28, 13, 0x9a6fa6},
                               {0, 0, 20, 90, 11, 0xa57bb1},
                               {80, 0, 20, 90, 11, 0xa57bb1}},
        [BV_FLOOR_TABLE] = {{0, 0, 100, 100, 10, 0x7d4d28},
                            {5, 8, 90, 84, 6, 0x9c6638},
                            {16, 26, 26, 50, 2, 0xf4ecd8},
                            {60, 26, 22, 36, 18, 0xfffdf6},
                            {65, 34, 12, 20, 10, 0x6b3d1e}},
        [BV_FLOOR_TOY_BOX] = {{0, 0, 100, 100, 6, 0xe2a93b},
                              {7, 10, 86, 80, 3, 0x8a6120},
                              {13, 20, 26, 38, 3, 0x5aa7d6},
                              {40, 44, 26, 38, 3, 0x7fbf63},
                              {62, 16, 26, 38, 19, 0xe8739a}},
        [BV_FLOOR_BOOKS] = {{0, 0, 100, 100, 5, 0x3f7f8c},
                            {6, 10, 90, 84, 4, 0xf4ecd8},
                            {6, 6, 86, 80, 5, 0xb9553c},
                            {28, 26, 46, 26, 3, 0xf2cf6b}},
    };
    return parts[kind];
}

void bv_draw_furniture(cairo_t *cr, BvFloorFurnishing kind, double width, double depth)
{
    cairo_set_line_width(cr, MIN(width, depth) / 45 + 0.3);
    for (const Part *part = parts_of(kind); part->width > 0; part++) {
        const BvBox box = {(part->x - 50) * width / 100, (part->y - 50) * depth / 100,
                           part->width * width / 100, part->height * depth / 100};
        bv_rounded_box(cr, &box, MIN(part->round * depth / 100, MIN(box.width, box.height) / 2));
        bv_ink(cr, part->colour, 1);
        cairo_fill_preserve(cr);
        bv_ink(cr, bv_mix(part->colour, LINE, 0.6), 1);
        cairo_stroke(cr);
    }
}
