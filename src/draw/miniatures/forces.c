/* From a position to its pieces. */
#include <string.h>

#include "draw/miniatures/piece.h"
#include "games/miniatures/dice.h"
#include "games/miniatures/text.h"

BvFigure bv_mini_figure(const BvRules *rules, int unit)
{
    static const BvFigure figures[] = {
        [BV_MINI_INFANTRY] = BV_FIGURE_SOLDIER,        [BV_MINI_HEAVY_CAVALRY] = BV_FIGURE_DRAGOON,
        [BV_MINI_LIGHT_CAVALRY] = BV_FIGURE_HORSEMAN,  [BV_MINI_FOOT_BATTERY] = BV_FIGURE_GUN,
        [BV_MINI_HORSE_BATTERY] = BV_FIGURE_HORSE_GUN,
    };
    const BvMiniType *type = bv_mini_type_of(rules, unit);
    if (type->kind != BV_MINI_INFANTRY)
        return figures[type->kind];
    if (bv_mini_type_has(type, BV_MINI_LIGHT) || bv_mini_type_has(type, BV_MINI_JAEGER))
        return BV_FIGURE_SKIRMISHER;
    return bv_mini_rules(rules)->units[unit].grade == BV_GRADE_SUPERIOR ? BV_FIGURE_GRENADIER
                                                                        : BV_FIGURE_SOLDIER;
}

static int marks_of(const BvPosition *view, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    const gboolean charging =
        state->role == BV_MINI_DECLARED || bv_mini_is_marked(view, unit, BV_MINI_CHARGING);
    return (state->fired != 0 ? BV_MINI_SHOW_FIRED : 0) |
           (state->command == BV_MINI_OUT_OF_COMMAND ? BV_MINI_SHOW_OUT_OF_COMMAND : 0) |
           (state->command == BV_MINI_DOUBLE ? BV_MINI_SHOW_DOUBLE : 0) |
           (charging ? BV_MINI_SHOW_CHARGING : 0);
}

BvMiniPiece bv_mini_piece_in(const BvPosition *view, int unit, const BvMiniStance *stance)
{
    const BvRules *rules = view->rules;
    const BvMiniEntry *entry = bv_mini_entry(view, unit);
    const char *short_name = bv_mini_type_of(rules, unit)->short_name;
    const BvRect footprint = bv_mini_footprint_in(view, unit, stance);
    return (BvMiniPiece){
        .name = entry->name == NULL && short_name != NULL ? bv_translate(short_name)
                                                          : bv_mini_unit_name(rules, unit),
        .width = (int)round(2 * footprint.half_width),
        .depth = (int)round(2 * footprint.half_depth),
        .formation = (BvMiniFormation)stance->formation,
        .arm = bv_mini_arm(view, unit),
        .figure = bv_mini_figure(rules, unit),
        .grade = (BvGrade)entry->grade,
        .colour = bv_mini_unit_colour(rules, unit),
        .side = entry->side,
        .number = entry->number,
        .hits = bv_mini_unit(view, unit)->hits,
        .weakened_at = bv_mini_weakened_at(rules, unit),
        .routed_at = bv_mini_routed_at(rules, unit),
        .marks = marks_of(view, unit),
    };
}

BvMiniPiece bv_mini_piece(const BvPosition *view, int unit)
{
    return bv_mini_piece_in(view, unit, &bv_mini_unit(view, unit)->stance);
}

guint bv_mini_piece_hash(const BvMiniPiece *piece)
{
    return (guint)piece->number << 20 ^ (guint)piece->width << 9 ^ (guint)piece->formation << 8 ^
           (guint)piece->hits << 4 ^ (guint)piece->marks;
}

gboolean bv_mini_piece_equal(const BvMiniPiece *first, const BvMiniPiece *second)
{
    /* The members after the name are all integers, with no padding between them. */
    const size_t length =
        offsetof(BvMiniPiece, marks) + sizeof first->marks - offsetof(BvMiniPiece, width);
    return g_strcmp0(first->name, second->name) == 0 &&
           memcmp((const char *)first + offsetof(BvMiniPiece, width),
                  (const char *)second + offsetof(BvMiniPiece, width), length) == 0;
}

static void enter(cairo_t *cr, BvPoint point)
{
    cairo_save(cr);
    cairo_translate(cr, point.x, point.y);
}

static void draw_layer(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view,
                       void (*draw)(cairo_t *, const BvMiniLens *, const BvMiniPiece *, double))
{
    BV_MINI_EACH (unit, view) {
        const BvMiniPiece piece = bv_mini_piece(view, unit);
        enter(cr, bv_lens_point(lens, bv_mini_centre(view, unit)));
        draw(cr, lens, &piece, bv_mini_pose(view, unit).facing);
        cairo_restore(cr);
    }
}

void bv_draw_mini_forces(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view)
{
    const BvMiniatures *battle = bv_mini(view);
    BV_MINI_EACH (unit, view) {
        if (!bv_mini_screen_is_out(view, unit))
            continue;
        const BvRect place = bv_mini_screen_place(view, unit);
        enter(cr, bv_lens_point(lens, place.centre));
        bv_draw_mini_screen(cr, lens, &place, bv_mini_unit_colour(view->rules, unit));
        cairo_restore(cr);
    }
    draw_layer(cr, lens, view, bv_draw_mini_bases);
    for (int hill = 0; hill < battle->n_hills; hill++) {
        enter(cr, bv_lens_point(lens, bv_mini_flag_place(view, hill)));
        bv_draw_mini_hill_flag(cr, lens, view->rules, hill, battle->hills[hill].holder);
        cairo_restore(cr);
    }
    for (int general = 0; general < battle->n_generals; general++) {
        const BvMiniCommander *commander = bv_mini_commander(view, general);
        if (battle->generals[general].where != BV_MINI_PRESENT || commander->rating == 0)
            continue;
        enter(cr, bv_mini_general_point(lens, view, general));
        bv_draw_mini_general(cr, lens, bv_mini_general_colour(view->rules, general),
                             commander->side, commander->letter);
        cairo_restore(cr);
    }
    draw_layer(cr, lens, view, bv_draw_mini_tag);
}
