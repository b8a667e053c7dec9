#include "draw/floor/room.h"

#include <stdlib.h>

#define TOY_HEIGHT 265.0
#define GENERAL_HEIGHT 440.0
#define BOARD 500 /* wide */
#define MOST_IMAGES 200

BvFloorLens bv_floor_lens_fitting(const BvRules *rules, const BvBox *box)
{
    const BvXY size = bv_floor_size(rules);
    const double scale = MAX(MIN(box->width / size.x, box->height / size.y), 1e-4);
    return (BvFloorLens){
        {box->x + (box->width - size.x * scale) / 2, box->y + (box->height + size.y * scale) / 2},
        scale};
}

GHashTable *bv_floor_images_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
}

/* Until it is restored, the origin is the rectangle's middle, and its front is up. */
static void enter(cairo_t *cr, const BvFloorLens *lens, const BvRect *rect)
{
    const BvXY at = bv_floor_lens_point(lens, rect->centre);
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, atan2(rect->ahead.x, rect->ahead.y));
}

void bv_floor_trace_rect(cairo_t *cr, const BvFloorLens *lens, const BvRect *rect)
{
    const double across = rect->half_width * lens->scale;
    const double along = rect->half_depth * lens->scale;
    enter(cr, lens, rect);
    bv_rounded_box(cr, &(BvBox){-across, -along, 2 * across, 2 * along},
                   MIN(70 * lens->scale, MIN(across, along)));
    cairo_restore(cr);
}

static void draw_boards(cairo_t *cr, const BvFloorLens *lens, const BvRules *rules)
{
    const BvXY size = bv_floor_size(rules);
    const int wood = lens->dark ? 0x8f8570 : 0xe9cf9f;
    const int seam = bv_mix(wood, 0x3a2410, 0.25);
    const BvXY top = bv_floor_lens_point(lens, (BvXY){0, size.y});
    const double board = BOARD * lens->scale;
    for (int row = 0; row < size.y / BOARD; row++) {
        const double y = round(top.y + row * board);
        const double height = round(top.y + (row + 1) * board) - y;
        for (int x = -(row * row * 7 + row) % 5 * 600; x < size.x; x += 3 * BV_BATON) {
            const double left = round(top.x + MAX(x, 0) * lens->scale);
            const double right = round(top.x + MIN(x + 3 * BV_BATON, size.x) * lens->scale);
            cairo_rectangle(cr, left, y, right - left, height);
            bv_ink(cr, bv_mix(wood, 0xa9743a, ABS(row * 5 + x / 400) % 4 * 0.045), 1);
            cairo_fill(cr);
            cairo_rectangle(cr, left, y, right - left, 1);
            cairo_rectangle(cr, left, y, 1, height);
            bv_ink(cr, seam, 0.55);
            cairo_fill(cr);
        }
    }
    for (int side = 0; side < 2; side++) {
        const double edge = MAX(70 * lens->scale, 3);
        cairo_rectangle(cr, round(top.x), side == 0 ? lens->origin.y - 1 : top.y - edge + 1,
                        round(size.x * lens->scale), edge);
        bv_ink(cr, rules->sides[side].colour, 1);
        cairo_fill(cr);
    }
}

static void draw_tray(cairo_t *cr, const BvFloorLens *lens, const BvPosition *view, int piece)
{
    const BvRect rect = bv_rect_grown(bv_floor_footprint(view, piece), 30);
    const int colour = view->rules->sides[bv_floor_side(view, piece)].colour;
    bv_floor_trace_rect(cr, lens, &rect);
    bv_ink(cr, colour, 0.4);
    cairo_fill(cr);
    if (bv_floor_is_general(piece))
        return;
    for (int i = -1; i <= 1; i++) {
        const BvXY at =
            bv_floor_lens_point(lens, bv_rect_point(&rect, i * MIN(rect.half_width, 170),
                                                    rect.half_depth + (i == 0 ? 150 : 15)));
        cairo_line_to(cr, at.x, at.y);
    }
    bv_ink(cr, colour, 0.75);
    cairo_fill(cr);
}

void bv_draw_floor_room(cairo_t *cr, const BvFloorLens *lens, const BvPosition *view)
{
    draw_boards(cr, lens, view->rules);
    for (int i = 0; i < bv_floor(view)->n_furniture; i++) {
        const BvRect rect = bv_floor_furniture_rect(&bv_floor(view)->furniture[i]);
        BvRect shadow = rect;
        shadow.centre = bv_xy_add(shadow.centre, (BvXY){40, -55});
        bv_floor_trace_rect(cr, lens, &shadow);
        bv_ink(cr, 0, 0.22);
        cairo_fill(cr);
        enter(cr, lens, &rect);
        bv_draw_furniture(cr, (BvFloorFurnishing)bv_floor(view)->furniture[i].kind,
                          2 * rect.half_width * lens->scale, 2 * rect.half_depth * lens->scale);
        cairo_restore(cr);
    }
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
        if (bv_floor_is_present(view, piece) && bv_floor_figures(view, piece) != 0)
            draw_tray(cr, lens, view, piece);
}

typedef struct {
    BvXY at;
    BvToy toy;
    double tilt;
} Figure;

/* Those that lie down first, and then from the far side. */
static int compare_figures(const void *a, const void *b)
{
    const Figure *one = a;
    const Figure *two = b;
    const int lying = (fabs(two->tilt) == 1) - (fabs(one->tilt) == 1);
    const double order = one->at.y != two->at.y ? one->at.y - two->at.y : one->at.x - two->at.x;
    return lying != 0 ? lying : (order > 0) - (order < 0);
}

static cairo_surface_t *image_of(const BvFloorLens *lens, const BvToy *toy, int pixels)
{
    void *key = GINT_TO_POINTER(pixels << 4 | (int)toy->rank << 2 | toy->mounted << 1 | toy->side);
    cairo_surface_t *image = g_hash_table_lookup(lens->images, key);
    if (image != NULL)
        return image;
    if (g_hash_table_size(lens->images) >= MOST_IMAGES)
        g_hash_table_remove_all(lens->images);
    const double scale = pixels / 100.0;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(BV_TOY_BOX.width * scale),
                                       (int)ceil(BV_TOY_BOX.height * scale));
    cairo_t *cr = cairo_create(image);
    bv_draw_toy_at(cr, toy, -BV_TOY_BOX.x * scale, -BV_TOY_BOX.y * scale, pixels, 0);
    cairo_destroy(cr);
    g_hash_table_insert(lens->images, key, image);
    return image;
}

static void draw_figure(cairo_t *cr, const BvFloorLens *lens, const Figure *figure)
{
    const double height =
        (figure->toy.rank == BV_TOY_GENERAL ? GENERAL_HEIGHT : TOY_HEIGHT) * lens->scale;
    const double feet = figure->at.y + height * 0.16;
    if (lens->images == NULL || figure->tilt != 0) {
        bv_draw_toy_at(cr, &figure->toy, figure->at.x, feet, height, figure->tilt);
        return;
    }
    const int pixels = MAX((int)round(height * lens->density), 1);
    cairo_save(cr);
    cairo_scale(cr, 1.0 / lens->density, 1.0 / lens->density);
    cairo_set_source_surface(cr, image_of(lens, &figure->toy, pixels),
                             round(figure->at.x * lens->density + BV_TOY_BOX.x * pixels / 100),
                             round(feet * lens->density + BV_TOY_BOX.y * pixels / 100));
    cairo_paint(cr);
    cairo_restore(cr);
}

BvFloorBadge bv_floor_badge(const BvPosition *view, int unit)
{
    const BvFloorUnit *own = bv_floor_unit(view, unit);
    return (BvFloorBadge){unit + 1,
                          own->troops == 0 ? 0x6f6a62 : view->rules->sides[own->side].colour,
                          own->marked && own->troops > 0};
}

void bv_draw_floor_badge(cairo_t *cr, const BvFloorBadge *badge, BvXY at, double radius)
{
    const int colour = badge->colour;
    g_autofree char *number = g_strdup_printf("%d", badge->number);
    cairo_new_path(cr);
    cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    bv_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, 0xffffff, 1);
    cairo_set_line_width(cr, radius / 7);
    cairo_stroke(cr);
    bv_ink(cr, bv_legible_on(colour), 1);
    bv_letter(cr, &(BvFont){BV_SANS, 1.3 * radius, BV_BOLD}, number,
              &(BvBox){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, 0.5);
    if (!badge->ticked)
        return;
    cairo_save(cr);
    cairo_translate(cr, at.x + 1.35 * radius, at.y);
    cairo_scale(cr, radius / 10, radius / 10);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (int pass = 0; pass < 2; pass++) {
        bv_outline(cr, "M -5 1 L -1 6 L 8 -6");
        bv_ink(cr, pass == 0 ? 0xffffff : 0x1f7a3c, 1);
        cairo_set_line_width(cr, pass == 0 ? 6.5 : 3.5);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

/* A burst at the front of a unit that charged. */
static void draw_clash(cairo_t *cr, BvXY at, double radius)
{
    cairo_new_path(cr);
    for (int i = 0; i < 16; i++) {
        const double reach = i % 2 == 0 ? radius : radius / 2;
        cairo_line_to(cr, at.x + reach * sin(i * G_PI / 8), at.y + reach * cos(i * G_PI / 8));
    }
    cairo_close_path(cr);
    bv_ink(cr, 0xffd23e, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, 0x8a3b12, 1);
    cairo_set_line_width(cr, radius / 9);
    cairo_stroke(cr);
}

static void draw_marks(cairo_t *cr, const BvFloorLens *lens, const BvPosition *view, int unit)
{
    const BvRect rect = bv_floor_footprint(view, unit);
    const double radius = CLAMP(130 * lens->scale, 9, 14);
    /* Beside the rear, where no heads hide it. */
    const double side = rect.ahead.y >= 0 ? 1 : -1;
    const BvXY beside = bv_rect_point(&rect, side * (rect.half_width + 40 + radius / lens->scale),
                                      60 - rect.half_depth);
    const BvFloorBadge badge = bv_floor_badge(view, unit);
    if (!lens->close)
        bv_draw_floor_badge(cr, &badge, bv_floor_lens_point(lens, beside), radius);
    if (bv_floor_unit(view, unit)->charged != BV_NONE)
        draw_clash(cr,
                   bv_floor_lens_point(lens, bv_rect_point(&rect, -side * (rect.half_width + 110),
                                                           rect.half_depth)),
                   1.2 * radius);
}

void bv_draw_floor_armies(cairo_t *cr, const BvFloorLens *lens, const BvPosition *view,
                          const BvFloorTilts *tilts)
{
    Figure figures[BV_FLOOR_N_PIECES * BV_FLOOR_MOST_TROOPS];
    size_t count = 0;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(view, piece))
            continue;
        if (!bv_floor_is_general(piece) && !bv_floor_is_regiment(view->rules, piece)) {
            const BvRect gun = bv_floor_cannon_rect(view, piece);
            const gboolean crewed = bv_floor_unit(view, piece)->troops > 0;
            enter(cr, lens, &gun);
            bv_draw_toy_cannon(
                cr, crewed ? view->rules->sides[bv_floor_side(view, piece)].colour : 0x9b958a,
                2.6 * gun.half_depth * lens->scale);
            cairo_restore(cr);
        }
        for (guint left = (guint)bv_floor_figures(view, piece); left != 0; left &= left - 1) {
            const int figure = __builtin_ctz(left);
            double tilt = tilts != NULL ? tilts->of[piece][figure] : 0;
            if (bv_floor_fallen(view, piece) & BV_FIGURE_BIT(figure))
                tilt = 1;
            figures[count++] =
                (Figure){bv_floor_lens_point(lens, bv_floor_figure_point(view, piece, figure)),
                         bv_floor_toy(view, piece, figure), figure % 2 == 0 ? -tilt : tilt};
        }
    }
    qsort(figures, count, sizeof figures[0], compare_figures);
    for (size_t i = 0; i < count; i++)
        draw_figure(cr, lens, &figures[i]);
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++)
        if (bv_floor_is_present(view, unit))
            draw_marks(cr, lens, view, unit);
}
