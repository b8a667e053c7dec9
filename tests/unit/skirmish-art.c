/* The art of a skirmish: that it keeps to its place, and shows every difference that matters. */
#include <math.h>

#include "draw/board/stacks.h"
#include "draw/board/terrain.h"
#include "draw/ink.h"
#include "kit/skirmish-map.h"

#define BLUE 0x27498f
#define RED 0xb5312c
#define REACH 62.0
#define SHEET 160.0 /* across a picture of one hex */
#define SMALL 0.5   /* a hex of 50 pixels */
#define PLAIN 40    /* a difference in grey that the eye sees, out of 255 */
#define N_TYPES (2 * BV_ASLEEP)
#define GUN (BV_BLOCK_GUN | BV_CREW)
#define CREW (BV_BLOCK_INFANTRY | BV_CREW)

typedef cairo_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, cairo_destroy)

static Picture *new_picture(double width, double height, double scale)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)(width * scale),
                                                          (int)(height * scale));
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, scale, scale);
    return cr;
}

static Picture *new_hex(double scale)
{
    Picture *cr = new_picture(SHEET, SHEET, scale);
    cairo_translate(cr, SHEET / 2, SHEET / 2);
    return cr;
}

/* On white paper. */
static int grey_of(guint32 pixel)
{
    return (int)(255 - (pixel >> 24) +
                 (30 * (pixel >> 16 & 0xff) + 59 * (pixel >> 8 & 0xff) + 11 * (pixel & 0xff)) /
                     100);
}

static const guint32 *pixels_of(Picture *picture)
{
    g_assert_cmpint(cairo_status(picture), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(cairo_get_target(picture));
    return (const void *)cairo_image_surface_get_data(cairo_get_target(picture));
}

typedef struct {
    int any;      /* pixels that differ at all */
    int plain;    /* those that plainly differ in greyscale */
    double reach; /* from the point to the farthest of the first */
} Change;

static Change compare_about(Picture *first, Picture *second, BvPoint point)
{
    const int width = cairo_image_surface_get_width(cairo_get_target(first));
    const int height = cairo_image_surface_get_height(cairo_get_target(first));
    const guint32 *a = pixels_of(first);
    const guint32 *b = pixels_of(second);
    Change change = {0};
    for (int row = 0, i = 0; row < height; row++) {
        for (int column = 0; column < width; column++, i++) {
            if (a[i] == b[i])
                continue;
            BvPoint at = {column + 0.5, row + 0.5};
            cairo_device_to_user(first, &at.x, &at.y);
            change.any++;
            change.plain += ABS(grey_of(a[i]) - grey_of(b[i])) >= PLAIN;
            change.reach = MAX(change.reach, hypot(at.x - point.x, at.y - point.y));
        }
    }
    return change;
}

static Change compare(Picture *first, Picture *second)
{
    return compare_about(first, second, (BvPoint){0, 0});
}

static void assert_all_differ(GPtrArray *pictures, int pixels)
{
    g_assert_cmpuint(pictures->len, >, 1);
    for (guint i = 0; i < pictures->len; i++) {
        for (guint j = 0; j < i; j++) {
            const int plain = compare(pictures->pdata[i], pictures->pdata[j]).plain;
            if (plain < pixels)
                g_test_fail_printf("Pictures %u and %u differ in %d pixels", j, i, plain);
        }
    }
}

static GPtrArray *new_album(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cairo_destroy);
}

static Picture *add_hex(GPtrArray *album, double scale)
{
    Picture *cr = new_hex(scale);
    g_ptr_array_add(album, cr);
    return cr;
}

static BvStackLook random_stack(GRand *random)
{
    BvStackLook look = {.colour = g_rand_boolean(random) ? RED : BLUE};
    look.facing_left = g_rand_boolean(random);
    look.activated = g_rand_boolean(random) ? G_MAXUINT : g_rand_int(random);
    look.left_out = g_rand_boolean(random) ? 0 : g_rand_int(random);
    const int count = g_rand_int_range(random, 1, BV_MAX_SHOWN_BLOCKS + 1);
    while (look.n_blocks < count) {
        const int kind = g_rand_int_range(random, 0, BV_N_BLOCK_KINDS);
        BvBlockType type = kind;
        for (int mark = BV_ELITE; mark <= BV_ASLEEP; mark *= 2)
            if (mark != BV_CREW && g_rand_boolean(random) && bv_block_type_is_sound(type | mark))
                type |= mark;
        if (kind != BV_BLOCK_GUN) {
            look.types[look.n_blocks++] = type;
        } else if (look.n_blocks + 2 <= count) {
            look.types[look.n_blocks++] = GUN;
            look.types[look.n_blocks++] = CREW;
        }
    }
    return look;
}

static void assert_within_reach(Picture *picture)
{
    g_autoptr(Picture) blank = new_hex(1);
    const Change change = compare(picture, blank);
    g_assert_cmpint(change.plain, >, 50);
    /* The middle of a pixel may lie a little beyond the ink in it. */
    g_assert_cmpfloat(change.reach, <=, REACH + 0.75);
}

static void test_stacks_keep_within_reach(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 600; i++) {
        const BvStackLook look = random_stack(random);
        g_autoptr(Picture) cr = new_hex(1);
        bv_draw_stack(cr, &look);
        assert_within_reach(cr);
    }
    for (int count = 1; count <= BV_MAX_SHOWN_BLOCKS; count++) {
        BvStackLook look = {.colour = RED, .n_blocks = count, .activated = G_MAXUINT};
        for (int i = 0; i < count; i++)
            look.types[i] = BV_BLOCK_LEADER | BV_PRIZE;
        g_autoptr(Picture) cr = new_hex(1);
        bv_draw_stack(cr, &look);
        assert_within_reach(cr);
    }
}

/* Those that are drawn under a stack. All are in one colour, so that only their shapes differ. */
static void add_tokens(GPtrArray *album, double scale)
{
    bv_draw_control(add_hex(album, scale), BV_NONE, FALSE);
    for (int flag = FALSE; flag <= TRUE; flag++) {
        bv_draw_control(add_hex(album, scale), BLUE, flag);
        bv_draw_gate(add_hex(album, scale), BLUE, 0, flag);
        bv_draw_gate(add_hex(album, scale), BLUE, 180, flag);
    }
    for (int count = 1; count <= 3; count++)
        bv_draw_prizes(add_hex(album, scale), count);
    for (int laid = 0; laid <= 4; laid++)
        bv_draw_charges(add_hex(album, scale), laid, 4);
}

static void test_tokens_keep_within_reach(void)
{
    g_autoptr(GPtrArray) album = new_album();
    add_tokens(album, 1);
    bv_draw_charges(add_hex(album, 1), 5, 12);
    bv_draw_lone_gun(add_hex(album, 1), RED, FALSE);
    bv_draw_lone_gun(add_hex(album, 1), RED, TRUE);
    for (BvBlockType type = 0; type < N_TYPES; type++)
        if (bv_block_type_is_sound(type))
            bv_draw_single_block(add_hex(album, 1), RED, type, TRUE);
    for (guint i = 0; i < album->len; i++)
        assert_within_reach(album->pdata[i]);
}

static void test_tokens_show_beside_a_stack(void)
{
    static const BvStackLook stacks[] = {
        {.colour = BLUE},
        {.colour = BLUE, .n_blocks = 2},
        {.colour = BLUE, .n_blocks = 4, .types = {BV_BLOCK_LEADER}},
        {.colour = BLUE, .n_blocks = 1, .types = {BV_BLOCK_WAGON}},
    };
    for (guint stack = 0; stack < G_N_ELEMENTS(stacks); stack++) {
        g_autoptr(GPtrArray) album = new_album();
        add_hex(album, SMALL);
        add_tokens(album, SMALL);
        for (guint i = 0; i < album->len; i++)
            bv_draw_stack(album->pdata[i], &stacks[stack]);
        Picture *cr = add_hex(album, SMALL);
        bv_draw_stack(cr, &stacks[stack]);
        bv_draw_lone_gun(cr, BLUE, stacks[stack].n_blocks > 0);
        assert_all_differ(album, 10);
    }
}

/* Each type, in each place of a full stack that has a leader. */
static void test_types_differ(void)
{
    for (int place = 0; place < BV_HEX_ROOM; place++) {
        g_autoptr(GPtrArray) album = new_album();
        BvStackLook look = {.colour = BLUE, .n_blocks = 4, .types[3] = BV_BLOCK_LEADER};
        for (BvBlockType type = 0; type < N_TYPES; type++) {
            if (!bv_block_type_is_sound(type) || (type & BV_CREW) != 0)
                continue;
            look.types[place] = type;
            bv_draw_stack(add_hex(album, SMALL), &look);
        }
        assert_all_differ(album, 10);
    }
}

static void test_counts_and_sides_differ(void)
{
    g_autoptr(GPtrArray) album = new_album();
    for (int troops = 0; troops <= 6; troops++) {
        for (int leaders = 0; leaders <= 2; leaders++) {
            BvStackLook look = {.colour = BLUE, .n_blocks = troops + leaders};
            for (int i = 0; i < leaders; i++)
                look.types[i] = BV_BLOCK_LEADER;
            bv_draw_stack(add_hex(album, SMALL), &look);
            look.facing_left = TRUE;
            if (troops > 0)
                bv_draw_stack(add_hex(album, SMALL), &look);
        }
    }
    assert_all_differ(album, 40);
}

static void test_each_block_shows_its_state(void)
{
    BvStackLook look = {BLUE, FALSE, 4, {CREW, BV_BLOCK_LEADER, GUN, BV_BLOCK_INFANTRY}};
    g_autoptr(GPtrArray) album = new_album();
    for (look.activated = 0; look.activated < 16; look.activated++)
        for (look.left_out = 0; look.left_out < 16; look.left_out++)
            if ((look.activated & look.left_out) == 0)
                bv_draw_stack(add_hex(album, SMALL), &look);
    assert_all_differ(album, 10);
}

static Picture *draw_map(const BvMap *map, BvBaseline near, BvMapStyle style)
{
    Picture *cr = new_picture(BV_BOARD_WIDTH, BV_BOARD_HEIGHT, SMALL);
    bv_draw_map(cr, map, &(BvMapLook){near, style, FALSE});
    return cr;
}

static void test_a_map_is_the_same_twice(void)
{
    for (BvScenarioId scenario = 0; scenario < BV_N_SCENARIOS; scenario++) {
        BvMap map;
        bv_skirmish_map_generate(&map, scenario, 10, 20, 1);
        g_autoptr(Picture) first = draw_map(&map, scenario % 2, scenario % 3);
        g_autoptr(Picture) second = draw_map(&map, scenario % 2, scenario % 3);
        g_assert_cmpint(compare(first, second).any, ==, 0);
    }
}

/* The maps plainly differ, and only within `reach` of the middle of the two hexes. */
static void assert_local_change(const BvMap *before, const BvMap *after, int hex, int other,
                                double reach)
{
    for (BvMapStyle style = BV_MAP_DAY; style <= BV_MAP_PRINT; style++) {
        const BvBaseline near = style == BV_MAP_NIGHT ? BV_NORTH : BV_SOUTH;
        const BvPoint a = bv_hex_centre(hex, near);
        const BvPoint b = bv_hex_centre(other, near);
        g_autoptr(Picture) first = draw_map(before, near, style);
        g_autoptr(Picture) second = draw_map(after, near, style);
        const Change change =
            compare_about(first, second, (BvPoint){(a.x + b.x) / 2, (a.y + b.y) / 2});
        g_assert_cmpint(change.plain, >=, 40);
        g_assert_cmpfloat(change.reach, <=, reach);
    }
}

static void test_a_camp_keeps_to_its_hex(void)
{
    const int hex = bv_hex_at(2, 6);
    const BvMap open = {.skirmish = TRUE};
    const BvMap camp = {.skirmish = TRUE, .camp = bv_hex_bit(hex)};
    assert_local_change(&open, &camp, hex, hex, REACH);
}

static void test_fences_and_works_keep_to_their_sides(void)
{
    const int hex = bv_hex_at(2, 6);
    for (BvDirection side = 0; side < BV_N_DIRECTIONS; side++) {
        const int next = bv_grid.neighbour[hex][side];
        /* On a hill, since a redoubt tints the whole of an open hex. */
        const BvMap hill = {.skirmish = TRUE, .of[BV_TERRAIN_HILL] = bv_hex_bit(hex)};
        BvMap fenced = hill;
        fenced.fences[side].hexes = bv_hex_bit(hex);
        assert_local_change(&hill, &fenced, hex, next, 42);

        BvMap fortified = hill;
        fortified.works[side].hexes = bv_hex_bit(hex);
        assert_local_change(&fenced, &fortified, hex, next, 42);

        BvMap mirrored = hill;
        mirrored.fences[(side + 3) % BV_N_DIRECTIONS].hexes = bv_hex_bit(next);
        g_autoptr(Picture) first = draw_map(&fenced, BV_SOUTH, BV_MAP_PRINT);
        g_autoptr(Picture) second = draw_map(&mirrored, BV_SOUTH, BV_MAP_PRINT);
        g_assert_cmpint(compare(first, second).any, ==, 0);
    }
}

static void test_streams_and_roads_are_a_skirmishs_own(void)
{
    const int hex = bv_hex_at(4, 12);
    const BvHexes three = bv_hex_bit(hex - 1) | bv_hex_bit(hex) | bv_hex_bit(hex + 1);
    const BvMap battles[] = {{.of[BV_TERRAIN_RIVER] = three}, {.road = three}};
    for (guint i = 0; i < G_N_ELEMENTS(battles); i++) {
        BvMap skirmish = battles[i];
        skirmish.skirmish = TRUE;
        assert_local_change(&battles[i], &skirmish, hex, hex, BV_HEX_WIDTH + REACH);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/art/stacks/reach", test_stacks_keep_within_reach);
    g_test_add_func("/art/stacks/types", test_types_differ);
    g_test_add_func("/art/stacks/counts-and-sides", test_counts_and_sides_differ);
    g_test_add_func("/art/stacks/states", test_each_block_shows_its_state);
    g_test_add_func("/art/tokens/reach", test_tokens_keep_within_reach);
    g_test_add_func("/art/tokens/beside-a-stack", test_tokens_show_beside_a_stack);
    g_test_add_func("/art/map/same-twice", test_a_map_is_the_same_twice);
    g_test_add_func("/art/map/camp", test_a_camp_keeps_to_its_hex);
    g_test_add_func("/art/map/fences-and-works", test_fences_and_works_keep_to_their_sides);
    g_test_add_func("/art/map/streams-and-roads", test_streams_and_roads_are_a_skirmishs_own);
    return g_test_run();
}
