/* Generals and the flags on the hills. The first side's marks are angular and the second's round
 * or pointed, so that colour is not all that tells them apart. */
#include "draw/board/woodwork.h"
#include "draw/miniatures/piece.h"
#include "games/miniatures/units.h"

#define FLAG_ROOM (1.8 * BV_INCH)
#define MOST_ASIDE 3 /* radii that a medal may stand from its general */
#define RADIUS 7.0   /* multiplied by the scale of the marks */

double bv_mini_general_radius(const BvMiniLens *lens)
{
    return RADIUS * bv_mini_mark_scale(lens);
}

void bv_draw_mini_general(cairo_t *cr, const BvMiniLens *lens, int colour, int side, char letter)
{
    const int paint = bv_mini_paint(cr, lens, colour, side);
    bv_begin_piece(cr);
    cairo_scale(cr, bv_mini_mark_scale(lens), bv_mini_mark_scale(lens));
    bv_outline(cr, side == 0 ? "M-5.6 -5.8 L5.6 -5.8 L5.6 1.5 C5.6 4.5 3 5.8 0 7.2 "
                               "C-3 5.8 -5.6 4.5 -5.6 1.5 Z"
                             : "O0 0 6.2");
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 2.3);
    cairo_stroke_preserve(cr);
    bv_fill_and_edge(cr, paint, BV_BRASS, 1.1);
    bv_ink(cr, bv_legible_on(paint), 1);
    if (letter != '\0') {
        bv_letter(cr, &(BvFont){BV_SANS, 8.6, BV_BOLD}, (const char[]){letter, '\0'},
                  &(BvBox){-5, -5.2, 10, 10}, 0.5);
    } else {
        bv_star(cr, 0, 0, 4.6);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

static BvPoint post_of(const BvMiniLens *lens, const BvPosition *view, int general)
{
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    if (state->attached == BV_NONE)
        return bv_lens_point(lens, bv_pose_xy(state->pose));
    /* At its left rear corner, clear of its number. A second general takes the right. */
    const BvRect unit = bv_mini_footprint(view, state->attached);
    const double radius = bv_mini_general_radius(lens) * BV_INCH / lens->inch;
    const double aside = fmax(unit.half_width, 2.1 * radius);
    const gboolean first = bv_mini_general_with(view, state->attached) == general;
    return bv_lens_point(
        lens, bv_rect_point(&unit, first ? -aside : aside, -unit.half_depth - 0.4 * radius));
}

/* For each number near this point, the ground in which a medal's middle would hide it. */
static int find_numbers(const BvMiniLens *lens, const BvPosition *view, BvPoint point,
                        BvBox boxes[BV_MINI_MAX_UNITS])
{
    const double radius = bv_mini_general_radius(lens);
    int count = 0;
    BV_MINI_EACH (unit, view) {
        const BvRect footprint = bv_mini_footprint(view, unit);
        if (bv_lens_length(lens, bv_rect_distance(&footprint, bv_lens_place(lens, point))) >
            (MOST_ASIDE + 3) * radius)
            continue;
        const BvMiniPiece piece = bv_mini_piece(view, unit);
        const BvPoint centre = bv_lens_point(lens, footprint.centre);
        BvBox number = bv_mini_number_box(lens, &piece, bv_mini_pose(view, unit).facing);
        number.x += centre.x;
        number.y += centre.y;
        boxes[count++] = bv_box_grown(&number, 0.9 * radius);
    }
    return count;
}

static gboolean is_in_any(const BvBox *boxes, int count, BvPoint point)
{
    for (const BvBox *box = boxes; box < boxes + count; box++)
        if (point.x > box->x && point.x < box->x + box->width && point.y > box->y &&
            point.y < box->y + box->height)
            return TRUE;
    return FALSE;
}

BvPoint bv_mini_general_point(const BvMiniLens *lens, const BvPosition *view, int general)
{
    const BvPoint post = post_of(lens, view, general);
    const int behind = bv_mini(view)->generals[general].pose.facing + 180;
    BvBox numbers[BV_MINI_MAX_UNITS];
    const int count = find_numbers(lens, view, post, numbers);
    for (int step = 0; step <= 4 * MOST_ASIDE; step++) {
        for (int turn = 0; turn < 360; turn += 45) {
            const BvXY way = bv_facing_way(bv_facing(behind + turn));
            const double length = step * bv_mini_general_radius(lens) / 4;
            const BvPoint point = {post.x + way.x * length, post.y - way.y * length};
            if (!is_in_any(numbers, count, point))
                return point;
        }
    }
    return post;
}

static void draw_colours(cairo_t *cr, const BvMiniLens *lens, const BvRules *rules, int holder)
{
    const int paint = bv_mini_paint(cr, lens, rules->sides[holder].colour, holder);
    const int edge = lens->style == BV_MAP_NIGHT ? BV_IVORY : BV_INK;
    bv_outline(cr, holder == 0 ? "M0 -17.5 L11 -17.5 L11 -10 L0 -10 Z"
                               : "M0 -18 L13 -17 L8 -13.8 L13 -10.5 L0 -9.5 Z");
    bv_fill_and_edge(cr, paint, edge, 0.7);
    bv_outline(cr, "M0 -7 L0 -18.5");
    cairo_set_line_width(cr, 1.1);
    cairo_stroke(cr);
}

void bv_draw_mini_hill_flag(cairo_t *cr, const BvMiniLens *lens, const BvRules *rules, int hill,
                            int holder)
{
    g_autofree char *number = g_strdup_printf("%d", hill + 1);
    bv_begin_piece(cr);
    cairo_scale(cr, 0.95 * bv_mini_mark_scale(lens), 0.95 * bv_mini_mark_scale(lens));
    if (holder != BV_NONE)
        draw_colours(cr, lens, rules, holder);
    bv_outline(cr, "M-9.5 5.5 C-6 2 -5.5 -7.5 0 -7.5 C5.5 -7.5 6 2 9.5 5.5 Z");
    bv_fill_and_edge(cr, lens->style == BV_MAP_PRINT ? 0xffffff : 0xf3dc9c, BV_INK, 0.9);
    if (hill != BV_NONE)
        bv_letter(cr, &(BvFont){BV_SERIF, 11.5, BV_BOLD}, number, &(BvBox){-5.2, -5.6, 10.4, 12},
                  0.5);
    cairo_restore(cr);
}

/* How much a flag there would hide of the set-up that the scenario gives, and of the villages. */
static double crowding(const BvPosition *view, BvXY place)
{
    const BvMiniRules *rules = bv_mini_rules(view->rules);
    const BvMiniGround *ground = bv_mini_ground(view);
    const BvXY middle = bv_xy_add(place, (BvXY){0, FLAG_ROOM / 3});
    double cost = 0;
    for (int unit = 0; unit < rules->n_units; unit++) {
        if (!bv_xy_within(bv_pose_xy(rules->units[unit].pose), middle, 3 * FLAG_ROOM))
            continue;
        const BvRect rect = bv_rect_at(rules->units[unit].pose, 4 * BV_INCH, 2 * BV_INCH);
        cost += fmax(FLAG_ROOM - bv_rect_distance(&rect, middle), 0);
    }
    for (int i = 0; i < rules->n_generals; i++)
        cost +=
            fmax(1.4 * FLAG_ROOM - bv_xy_distance(bv_pose_xy(rules->generals[i].pose), middle), 0);
    for (const BvMiniVillage *at = ground->villages; at < ground->villages + ground->n_villages;
         at++)
        cost += fmax(1.8 * FLAG_ROOM - bv_xy_distance((BvXY){at->x, at->y}, middle), 0);
    return cost;
}

BvXY bv_mini_flag_place(const BvPosition *view, int hill)
{
    const BvMiniGround *ground = bv_mini_ground(view);
    const BvOval *oval = &ground->hills[hill].oval;
    const double margin = 1.5 * FLAG_ROOM;
    BvXY best = {0};
    double least = G_MAXDOUBLE;
    for (int facing = 0; facing < 360; facing += 15) {
        const BvXY way = bv_facing_way(facing);
        const BvXY place = {
            fmax(fmin(oval->x + way.x * oval->width / 2, ground->width - margin), margin),
            fmax(fmin(oval->y + way.y * oval->depth / 2, ground->depth - margin), margin)};
        /* An end is best, since troops stand along the crest; and of the two, the northern. */
        const double cost = crowding(view, place) - 4 * way.y +
                            20 * fabs(bv_xy_dot(way, bv_facing_way(ground->hills[hill].front)));
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    return best;
}
