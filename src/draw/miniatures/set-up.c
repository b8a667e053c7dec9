#include "draw/miniatures/set-up.h"

#include "games/miniatures/text.h"

GArray *bv_mini_ground_taken(const BvMiniLens *lens, const BvPosition *view)
{
    GArray *rects = g_array_new(FALSE, FALSE, sizeof(BvRect));
    const double radius = bv_mini_general_radius(lens) * BV_INCH / lens->inch;
    BV_MINI_EACH (unit, view) {
        BvRect rect = bv_rect_grown(bv_mini_footprint(view, unit), 0.45 * radius);
        rect.centre = bv_rect_point(&rect, 0, -0.3 * radius);
        rect.half_depth += 0.3 * radius;
        g_array_append_val(rects, rect);
    }
    for (int i = 0; i < bv_mini(view)->n_generals; i++) {
        const BvRect rect = bv_rect_at(bv_mini(view)->generals[i].pose, 2 * radius, 2 * radius);
        if (bv_mini(view)->generals[i].where == BV_MINI_PRESENT)
            g_array_append_val(rects, rect);
    }
    return rects;
}

char *bv_mini_place_text(const BvPosition *view, int general)
{
    const BvMiniCommander *commander = bv_mini_commander(view, general);
    GString *text = g_string_new(commander->place != NULL ? bv_translate(commander->place) : NULL);
    if (commander->arrives > 0) {
        g_autofree char *clock = bv_mini_clock_text(view->rules, commander->arrives);
        bv_text_add(text, " · ", _("arrives on turn %d, at %s"), commander->arrives, clock);
    }
    return g_string_free(text, FALSE);
}
