/* The layer of a unit that stays upright: its number, hits, command, figures and name. */
#include "draw/board/woodwork.h"
#include "draw/miniatures/piece.h"
#include "draw/miniatures/plan.h"

#define NAME_INCH 22.0 /* from this scale, a unit is named */
#define NAME_SIZE 6.4  /* these are multiplied by the scale of the marks */
#define NUMBER_SIZE 9.6
#define BADGE 4.6
#define LEAST_NAME_ROOM 46.0
#define ROOMY_SQUARE 28.0
#define HURT 0x9c2418

/* In the units of the marks. */
typedef struct {
    double width;
    double height;
    double gauge; /* the part of that height which shows the hits */
    double back;  /* from the unit's centre to its own */
    double reach; /* from its centre, towards the unit's rear */
} Plate;

/* How much of the unit's depth, from the front, the plate leaves in sight. */
static double uncovered(const BvMiniPiece *piece, double depth)
{
    if (piece->arm == BV_ARM_ARTILLERY)
        return 0.8 * depth;
    switch (piece->formation) {
    case BV_MINI_SQUARE: /* its hollow must show, unless it is large enough to hold the plate */
        return depth < ROOMY_SQUARE ? 0.78 * depth : 0;
    case BV_MINI_ATTACK_COLUMN:
    case BV_MINI_DIVISIONS:
    case BV_MINI_DEEP:
        return 0.66 * depth;
    default:
        return fmin(2.4, depth / 2);
    }
}

static Plate plate_of(const BvMiniLens *lens, const BvMiniPiece *piece, BvPoint rear)
{
    const gboolean close = lens->inch >= BV_MINI_FIGURE_INCH;
    const double depth = bv_lens_length(lens, piece->depth) / bv_mini_mark_scale(lens);
    const double digits = piece->number > 99 ? 19 : piece->number > 9 ? 13.4 : 10;
    Plate plate = {close ? fmax(digits, 17) : digits, 9.8};
    plate.gauge = piece->routed_at > 0 && (close || piece->hits > 0) ? 3 : 0;
    plate.height += plate.gauge;
    plate.reach = (fabs(rear.x) * plate.width + fabs(rear.y) * plate.height) / 2;
    plate.back = fmax(plate.reach + uncovered(piece, depth) - depth / 2, 0);
    return plate;
}

static BvPoint rear_of(double facing)
{
    return (BvPoint){-sin(facing * G_PI / 180), cos(facing * G_PI / 180)};
}

BvBox bv_mini_number_box(const BvMiniLens *lens, const BvMiniPiece *piece, double facing)
{
    const BvPoint rear = rear_of(facing);
    const double scale = bv_mini_mark_scale(lens);
    const Plate plate = plate_of(lens, piece, rear);
    return (BvBox){(rear.x * plate.back - plate.width / 2) * scale,
                   (rear.y * plate.back - plate.height / 2) * scale, plate.width * scale,
                   plate.height * scale};
}

/* A cell for each hit that it can take; those from the one that weakens it are taller. */
static void draw_gauge(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                       const Plate *plate, int ink)
{
    const double pitch = (plate->width - 4) / piece->routed_at;
    const double gap = lens->inch >= BV_MINI_FIGURE_INCH ? 0.22 * pitch : 0;
    for (int taken = 0; taken < 2; taken++) {
        for (int i = 0; i < piece->routed_at; i++) {
            const double height = i + 1 >= piece->weakened_at ? 2.5 : 1.7;
            if ((i < piece->hits) == taken)
                cairo_rectangle(cr, 2 - plate->width / 2 + i * pitch + gap / 2,
                                plate->height / 2 - 1.2 - height, pitch - gap, height);
        }
        bv_ink(cr, ink, taken ? 1 : 0.24);
        cairo_fill(cr);
    }
}

static void draw_plate(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                       const Plate *plate)
{
    const gboolean weakened = bv_mini_piece_is_weakened(piece);
    const int white = lens->style == BV_MAP_PRINT ? 0xffffff : BV_IVORY;
    const BvBox box = {-plate->width / 2, -plate->height / 2, plate->width, plate->height};
    bv_rounded_box(cr, &box, piece->side == 0 ? 0.6 : 3.8);
    bv_fill_and_edge(cr, weakened ? HURT : white, weakened ? white : BV_INK, 0.7);
    if (plate->gauge > 0)
        draw_gauge(cr, lens, piece, plate, weakened ? white : HURT);
    g_autofree char *number = g_strdup_printf("%d", piece->number);
    bv_ink(cr, weakened ? 0xffffff : 0x000000, 1);
    bv_letter(cr, &(BvFont){BV_SANS, NUMBER_SIZE, BV_BOLD}, number,
              &(BvBox){box.x, box.y, box.width, box.height - plate->gauge}, 0.5);
}

static void draw_badge(cairo_t *cr, int marks)
{
    if ((marks & BV_MINI_SHOW_OUT_OF_COMMAND) != 0) {
        bv_outline(cr, "M0 -5.6 L5.6 0 L0 5.6 L-5.6 0 Z");
        bv_fill_and_edge(cr, 0xf5b83d, BV_INK, 0.8);
        bv_outline(cr, "M0 -2.8 L0 0.4 M0 2.6 L0 2.7");
    } else {
        bv_outline(cr, "O0 0 4.6");
        bv_fill_and_edge(cr, 0x2f6b3c, BV_IVORY, 0.8);
        bv_outline(cr, "M-2.5 -2 L-0.7 0 L-2.5 2 M0.7 -2 L2.5 0 L0.7 2");
    }
    cairo_set_line_width(cr, 1.3);
    cairo_stroke(cr);
}

static void draw_figures(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece,
                         BvPoint rear, const BvBox *plate)
{
    BvMiniBase bases[BV_MINI_MOST_BASES];
    const int count = bv_mini_bases(lens, piece, bases);
    bv_ink(cr, bv_legible_on(bv_mini_paint(cr, lens, piece->colour, piece->side)), 1);
    for (const BvMiniBase *base = bases; base < bases + count; base++) {
        const double stripe = base->fronted ? 1.9 * bv_mini_mark_scale(lens) : 0;
        const double size = (count == 1 ? 0.72 : 0.88) * fmin(base->width, base->depth - stripe);
        const double back = count == 1 ? stripe + 0.55 * size - base->depth / 2 : stripe / 2;
        const BvPoint own = {base->centre.x - sin(base->turn) * back,
                             base->centre.y + cos(base->turn) * back};
        const BvPoint at = {own.x * rear.y + own.y * rear.x, own.y * rear.y - own.x * rear.x};
        const BvBox hidden = bv_box_grown(plate, count == 1 ? 0 : 0.3 * size);
        if (size < 8 || (at.x > hidden.x && at.x < hidden.x + hidden.width && at.y > hidden.y &&
                         at.y < hidden.y + hidden.height))
            continue;
        cairo_save(cr);
        cairo_translate(cr, at.x, at.y);
        cairo_scale(cr, rear.x > 0.01 ? -1 : 1, 1);
        bv_draw_figure(cr, piece->figure, -size / 2, -size / 2, size);
        cairo_restore(cr);
    }
}

static double name_room(const BvMiniLens *lens, const BvMiniPiece *piece)
{
    return fmax(bv_lens_length(lens, piece->width), LEAST_NAME_ROOM * bv_mini_mark_scale(lens));
}

/* Along its rear, never upside down, with the order of battle's sign for its grade. */
static void draw_name(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece, BvPoint rear,
                      double behind)
{
    static const char *const signs[BV_N_GRADES] = {"– ", "", "+ "};
    const BvFont font = {BV_SANS, NAME_SIZE * bv_mini_mark_scale(lens), BV_BOLD};
    g_autofree char *text = g_strconcat(signs[piece->grade], piece->name, NULL);
    g_autoptr(PangoLayout) layout = bv_layout(cr, &font, text);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout, pango_units_from_double(name_room(lens, piece)));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    cairo_save(cr);
    cairo_translate(cr, rear.x * (behind + 0.75 * font.size), rear.y * (behind + 0.75 * font.size));
    cairo_rotate(cr, atan2(-rear.x, rear.y) + (rear.y < -0.01 ? G_PI : 0));
    bv_show_with_halo(cr, layout, lens->style, bv_map_palette(lens->style)->ink, TRUE);
    cairo_restore(cr);
}

void bv_draw_mini_tag(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece, double facing)
{
    const BvPoint rear = rear_of(facing);
    const double scale = bv_mini_mark_scale(lens);
    const Plate plate = plate_of(lens, piece, rear);
    const BvBox box = bv_mini_number_box(lens, piece, facing);
    bv_begin_piece(cr);
    if (lens->inch >= BV_MINI_FIGURE_INCH)
        draw_figures(cr, lens, piece, rear, &box);
    if (lens->inch >= NAME_INCH && piece->name != NULL)
        draw_name(cr, lens, piece, rear,
                  fmax(bv_lens_length(lens, piece->depth) / 2, (plate.back + plate.reach) * scale));
    cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
    cairo_scale(cr, scale, scale);
    if (piece->number > 0)
        draw_plate(cr, lens, piece, &plate);
    if ((piece->marks & (BV_MINI_SHOW_OUT_OF_COMMAND | BV_MINI_SHOW_DOUBLE)) != 0) {
        const double aside = (fabs(rear.y) * plate.width + fabs(rear.x) * plate.height) / 2 + BADGE;
        cairo_translate(cr, rear.y * aside, -rear.x * aside);
        draw_badge(cr, piece->marks);
    }
    cairo_restore(cr);
}

void bv_draw_mini_unit(cairo_t *cr, const BvMiniLens *lens, const BvMiniPiece *piece, double facing)
{
    bv_draw_mini_bases(cr, lens, piece, facing);
    bv_draw_mini_tag(cr, lens, piece, facing);
}

double bv_mini_piece_reach(const BvMiniLens *lens, const BvMiniPiece *piece)
{
    const double scale = bv_mini_mark_scale(lens);
    const gboolean named = lens->inch >= NAME_INCH;
    return hypot(fmax(name_room(lens, piece) / 2, 22 * scale) + 3 * scale,
                 bv_lens_length(lens, piece->depth) / 2 + (named ? 34 : 24) * scale);
}
