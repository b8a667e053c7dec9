/* Woods, marshes and villages, each within the outline that the rules give it; and the fields. */
#include "draw/miniatures/plan.h"

#define TREE_UNITS 19.0 /* to the inch, like the next two */
#define TUFT_UNITS 16.0
#define HOUSE_UNITS 23.0
#define MOST_SPOTS 600 /* in one patch: a vast one has larger trees */
#define FIELD_PITCH (9 * BV_INCH)

typedef struct {
    BvXY place;
    BvRng rng;
} Spot;

static BvRng rng_at(int x, int y)
{
    return bv_rng_for((guint64)x, (guint64)y, 0);
}

static BvOval village_oval(const BvMiniPlan *plan, int index)
{
    const BvMiniVillage *village = &plan->ground->villages[index];
    return (BvOval){village->x, village->y, plan->house->village, plan->house->village};
}

static void draw_meadow(const BvMiniPlan *plan, BvXY place, BvRng *rng)
{
    cairo_t *cr = plan->survey.cr;
    const int colour = plan->survey.palette->glade;
    cairo_pattern_t *wash = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    for (int stop = 0; stop < 3; stop++)
        cairo_pattern_add_color_stop_rgba(wash, stop / 2.0, (colour >> 16) / 255.0,
                                          (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0,
                                          (const double[]){0.3, 0.19, 0}[stop]);
    bv_mini_plan_enter(plan, place, 1);
    cairo_rotate(cr, bv_between(rng, 0, G_PI));
    cairo_scale(cr, bv_between(rng, 5, 8), 4);
    cairo_set_source(cr, wash);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_pattern_destroy(wash);
}

/* Faint ploughed strips round a village. */
static void draw_furlongs(const BvMiniPlan *plan, const BvOval *village)
{
    cairo_t *cr = plan->survey.cr;
    BvRng rng = rng_at(village->x, village->y);
    bv_mini_plan_enter(plan, (BvXY){village->x, village->y}, BV_INCH);
    cairo_rotate(cr, bv_between(&rng, 0, G_PI));
    for (int field = 0; field < 7; field++) {
        const double length = bv_between(&rng, 110, 210);
        cairo_rotate(cr, 2 * G_PI / 7);
        if (bv_rng_below(&rng, 4) == 0)
            continue;
        for (int strip = 0; strip < 4; strip++)
            cairo_rectangle(cr, village->width / 2.0 + 35, strip * 36 - 68,
                            length + bv_between(&rng, -15, 15), 29);
        bv_ink(cr, plan->survey.palette->earth, bv_between(&rng, 0.08, 0.16));
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void bv_draw_mini_fields(const BvMiniPlan *plan)
{
    if (!plan->survey.washes)
        return;
    for (int y = 0; y < plan->ground->depth; y += FIELD_PITCH) {
        for (int x = 0; x < plan->ground->width; x += FIELD_PITCH) {
            BvRng rng = rng_at(x, y);
            const double east = bv_between(&rng, 0, FIELD_PITCH);
            const BvXY place = {x + east, y + bv_between(&rng, 0, FIELD_PITCH)};
            if (bv_rng_below(&rng, 2) == 0 && bv_mini_plan_shows(plan, place, FIELD_PITCH))
                draw_meadow(plan, place, &rng);
        }
    }
    for (int i = 0; i < plan->ground->n_villages; i++) {
        const BvOval oval = village_oval(plan, i);
        draw_furlongs(plan, &oval);
    }
}

static void draw_floor(const BvMiniPlan *plan, const BvOval *oval, int fill, int edge)
{
    cairo_t *cr = plan->survey.cr;
    bv_mini_plan_oval(plan, oval);
    bv_ink(cr, fill, 0.9);
    if (plan->survey.washes)
        cairo_fill_preserve(cr);
    bv_ink(cr, edge, 0.75);
    cairo_set_line_width(cr, 0.7 * plan->pen);
    cairo_set_dash(cr, (const double[]){3.5 * plan->pen, 2.2 * plan->pen}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

void bv_draw_mini_floors(const BvMiniPlan *plan)
{
    const BvMapPalette *palette = plan->survey.palette;
    for (int i = 0; i < plan->ground->n_patches; i++) {
        const BvMiniPatch *patch = &plan->ground->patches[i];
        draw_floor(plan, &patch->oval,
                   patch->kind == BV_PATCH_WOOD ? palette->glade : palette->marsh, palette->reed);
    }
    for (int i = 0; i < plan->ground->n_villages; i++) {
        const BvOval oval = village_oval(plan, i);
        draw_floor(plan, &oval, palette->yard, palette->roof[1]);
    }
}

static gboolean is_free(const BvMiniPlan *plan, const GArray *spots, BvXY place, double spacing)
{
    const BvMiniGround *ground = plan->ground;
    for (guint i = spots->len; i-- > 0;)
        if (bv_xy_within(g_array_index(spots, Spot, i).place, place, spacing))
            return FALSE;
    for (int i = 0; i < ground->n_bridges; i++) {
        const BvRect deck = bv_rect_at(ground->bridges[i], 1.4 * BV_INCH, 2.6 * BV_INCH);
        if (bv_rect_distance(&deck, place) < 1)
            return FALSE;
    }
    return bv_mini_courses_distance(ground->rivers, ground->n_rivers, place) > 0.7 * BV_INCH &&
           bv_mini_courses_distance(ground->roads, ground->n_roads, place) > 0.52 * BV_INCH;
}

static int compare_spots(const void *a, const void *b)
{
    const double first = ((const Spot *)a)->place.y;
    const double second = ((const Spot *)b)->place.y;
    return (first < second) - (first > second);
}

/* The rim first, so that the outline shows. They are sorted from the back of the picture. */
static GArray *scatter(const BvMiniPlan *plan, const BvOval *oval, double spacing, double inset)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    BvRng rng = rng_at(oval->x, oval->y);
    const double across = fmax(oval->width / 2.0 - inset, 0);
    const double up = fmax(oval->depth / 2.0 - inset, 0);
    const int rim = 12 + (int)(20 * (across + up) / spacing);
    const int inner = 30 + (int)(40 * across * up / (spacing * spacing));
    for (int try = 0; try < rim + inner; try++) {
        const double angle = try < rim ? 2 * G_PI * try / rim : bv_between(&rng, 0, 2 * G_PI);
        const double reach = try < rim ? bv_between(&rng, 0.95, 1) : sqrt(bv_between(&rng, 0, 1));
        const Spot spot = {
            {oval->x + reach * across * cos(angle), oval->y + reach * up * sin(angle)},
            {bv_rng_next(&rng)}};
        if (is_free(plan, spots, spot.place, spacing))
            g_array_append_val(spots, spot);
    }
    g_array_sort(spots, compare_spots);
    return spots;
}

static void draw_marsh_spot(const BvSurvey *survey, BvSpot *spot)
{
    bv_outline(survey->cr, "M-11 7 L2 7 M5 7 L10 7 M-5 10 L7 10");
    bv_ink(survey->cr, survey->palette->shore, 0.7);
    cairo_set_line_width(survey->cr, 0.9);
    cairo_stroke(survey->cr);
    bv_draw_tuft(survey, spot);
}

static void draw_church(const BvSurvey *survey, BvSpot *spot)
{
    bv_draw_church(survey, spot->at);
}

typedef struct {
    double units;   /* to the inch */
    double spacing; /* in those units, like the next */
    double inset;
    void (*first)(const BvSurvey *survey, BvSpot *spot);
    void (*rest)(const BvSurvey *survey, BvSpot *spot);
} Growth;

static void fill_oval(const BvMiniPlan *plan, const BvOval *oval, const Growth *growth)
{
    if (!bv_mini_plan_shows(plan, (BvXY){oval->x, oval->y},
                            MAX(oval->width, oval->depth) / 2.0 + 2 * BV_INCH))
        return;
    const double least = sqrt(0.6 * oval->width * oval->depth / MOST_SPOTS);
    const double unit = fmax(BV_INCH / growth->units, least / growth->spacing);
    g_autoptr(GArray) spots = scatter(plan, oval, growth->spacing * unit, growth->inset * unit);
    for (guint i = 0; i < spots->len; i++) {
        const Spot *spot = &g_array_index(spots, Spot, i);
        if (!bv_mini_plan_shows(plan, spot->place, 36 * unit))
            continue;
        bv_mini_plan_enter(plan, spot->place, BV_INCH / unit);
        (i == 0 ? growth->first : growth->rest)(&plan->survey, &(BvSpot){.rng = spot->rng});
        cairo_restore(plan->survey.cr);
    }
}

void bv_draw_mini_cover(const BvMiniPlan *plan)
{
    static const Growth growths[] = {
        [BV_PATCH_WOOD] = {TREE_UNITS, 15.5, 9, bv_draw_tree, bv_draw_tree},
        [BV_PATCH_MARSH] = {TUFT_UNITS, 22, 11, draw_marsh_spot, draw_marsh_spot},
    };
    static const Growth village = {HOUSE_UNITS, 19, 8, draw_church, bv_draw_house};
    for (int i = 0; i < plan->ground->n_patches; i++)
        fill_oval(plan, &plan->ground->patches[i].oval, &growths[plan->ground->patches[i].kind]);
    for (int i = 0; i < plan->ground->n_villages; i++) {
        const BvOval oval = village_oval(plan, i);
        fill_oval(plan, &oval, &village);
    }
}
