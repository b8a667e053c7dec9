/* A skirmish's redoubt: a bank of earth lined with gabions, with a hachured slope towards the
 * enemy. It lies on the rim of its hexes, where a stack leaves it in sight. */
#include "draw/board/courses.h"
#include "draw/board/relief.h"

#define CREST 0.85 /* of the way from the centre to the side */
#define SLOPE 12.0
#define GABION 6.6

/* A straight length of the bank. */
typedef struct {
    BvPoint crest[2];
    BvPoint foot[2];
} Bank;

static gboolean is_protected(const BvMap *map, int hex, int side)
{
    return hex != BV_NONE && (bv_map_works(map, hex) & 1U << side % BV_N_DIRECTIONS) != 0;
}

/* Where the bank goes on in the next hex, both end on the side that the hexes share. `turn` is 1 at
 * the second corner of the side, and -1 at the first. */
static BvPoint bank_end(const BvSurvey *survey, int hex, int side, int turn, double share)
{
    const int beside = (side + turn + BV_N_DIRECTIONS) % BV_N_DIRECTIONS;
    const BvPoint corner = bv_hex_corner(hex, survey->near, side + (turn > 0));
    const gboolean goes_on =
        !is_protected(survey->map, hex, beside) &&
        is_protected(survey->map, bv_grid.neighbour[hex][beside], side - turn + BV_N_DIRECTIONS);
    return bv_point_between(goes_on ? bv_hex_corner(hex, survey->near, beside + (turn > 0))
                                    : bv_hex_centre(hex, survey->near),
                            corner, share);
}

static GArray *find_banks(const BvSurvey *survey)
{
    const double foot = CREST + 2 * SLOPE / BV_HEX_WIDTH;
    GArray *banks = g_array_new(FALSE, FALSE, sizeof(Bank));
    BV_EACH_HEX (hex, bv_map_fortified(survey->map)) {
        for (int side = 0; side < BV_N_DIRECTIONS; side++) {
            if (!is_protected(survey->map, hex, side))
                continue;
            const Bank bank = {
                {bank_end(survey, hex, side, -1, CREST), bank_end(survey, hex, side, 1, CREST)},
                {bank_end(survey, hex, side, -1, foot), bank_end(survey, hex, side, 1, foot)}};
            g_array_append_val(banks, bank);
        }
    }
    return banks;
}

/* `down` runs from 0 at the crest to 1 at the foot. */
static BvPoint bank_point(const Bank *bank, double along, double down)
{
    return bv_point_between(bv_point_between(bank->crest[0], bank->crest[1], along),
                            bv_point_between(bank->foot[0], bank->foot[1], along), down);
}

static void stroke_banks(cairo_t *cr, const GArray *banks, double down, int colour, double width)
{
    for (guint i = 0; i < banks->len; i++) {
        const BvPoint from = bank_point(&g_array_index(banks, Bank, i), 0, down);
        const BvPoint to = bank_point(&g_array_index(banks, Bank, i), 1, down);
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
    }
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void draw_slope(const BvSurvey *survey, const Bank *bank)
{
    const int count = 11;
    for (int i = 0; i < count; i++) {
        const BvPoint points[] = {bank_point(bank, (i + 0.15) / count, 0.2),
                                  bank_point(bank, (i + 0.5) / count, 1.05),
                                  bank_point(bank, (i + 0.85) / count, 0.2)};
        cairo_new_sub_path(survey->cr);
        for (guint point = 0; point < G_N_ELEMENTS(points); point++)
            cairo_line_to(survey->cr, points[point].x, points[point].y);
    }
    bv_ink(survey->cr, survey->palette->line, 0.85);
    cairo_fill(survey->cr);
}

static void draw_gabions(const BvSurvey *survey, const Bank *bank)
{
    const BvMapPalette *palette = survey->palette;
    const int count = (int)(bv_point_distance(bank->crest[0], bank->crest[1]) / GABION);
    for (int i = 0; i <= count; i++) {
        const BvPoint at = bank_point(bank, (double)i / count, 0);
        cairo_arc(survey->cr, at.x, at.y, GABION / 2, 0, 2 * G_PI);
        bv_survey_paint(survey, bv_mix(palette->earth, palette->wall[0], 0.55), 0.9);
        cairo_arc(survey->cr, at.x, at.y, 1.1, 0, 2 * G_PI);
        cairo_fill(survey->cr);
    }
}

void bv_draw_redoubt_floors(const BvSurvey *survey)
{
    const BvHexes floors = bv_map_fortified(survey->map) & ~bv_map_covered(survey->map);
    if (!survey->map->skirmish || !survey->washes || floors == 0)
        return;
    bv_patch_path(survey, floors);
    bv_ink(survey->cr, survey->palette->earth, 0.3);
    cairo_fill(survey->cr);
}

void bv_draw_redoubts(const BvSurvey *survey)
{
    const BvMapPalette *palette = survey->palette;
    g_autoptr(GArray) banks = find_banks(survey);
    stroke_banks(survey->cr, banks, 0.45, palette->line, SLOPE + 7);
    stroke_banks(survey->cr, banks, 0.42, palette->earth, SLOPE + 4.6);
    for (guint i = 0; i < banks->len; i++)
        draw_slope(survey, &g_array_index(banks, Bank, i));
    for (guint i = 0; i < banks->len; i++)
        draw_gabions(survey, &g_array_index(banks, Bank, i));
}
