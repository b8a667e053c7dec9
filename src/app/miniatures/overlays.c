/* What lies under the pieces and over them: the lights, declared charges, and the ruler. */
#include "app/miniatures/field.h"
#include "games/miniatures/grand.h"
#include "games/miniatures/targets.h"
#include "games/miniatures/text.h"

#define CLEAR (2 * BV_INCH) /* of any unit, for a label */
#define HALF_LABEL 40       /* pixels */

/* Ranges and radii go with a ghost. */
static const BvPosition *foreseen(const BvMiniField *self)
{
    return self->lights.trial != NULL ? self->lights.trial : self->shown;
}

/* The first of these places that is clear of units, or else the clearest. */
static BvXY clearest(const BvPen *pen, const BvPosition *view, const BvXY *places, gsize count)
{
    BvXY best = places[0];
    double most = 0;
    for (const BvXY *place = places; place < places + count; place++) {
        const BvRect spot = {*place, {0, 1}, HALF_LABEL * BV_INCH / pen->lens->inch, 1};
        const double gap =
            MIN(MIN(bv_mini_enemy_gap(view, 0, &spot), bv_mini_enemy_gap(view, 1, &spot)), CLEAR);
        if (gap > most && bv_mini_on_ground(bv_mini_ground(view), &spot)) {
            best = *place;
            most = gap;
        }
    }
    return best;
}

static void draw_range(const BvPen *pen, const BvPosition *view, const BvRect *front, int range,
                       int colour, const char *kind)
{
    static const double shares[] = {0.7, -0.7, 0.35, -0.35, 1, -1}; /* of the arc, to the right */
    const int arc = bv_mini_house(view)->arc;
    const int facing =
        bv_facing_towards((BvXY){0, 0}, bv_xy_step((BvXY){0, 0}, front->ahead, BV_INCH));
    bv_pen_arc(pen, front, arc, range, colour);
    if (kind == NULL)
        return;
    BvXY places[G_N_ELEMENTS(shares)];
    for (gsize i = 0; i < G_N_ELEMENTS(shares); i++)
        places[i] = bv_xy_step(
            bv_rect_point(front, copysign(front->half_width, shares[i]), front->half_depth),
            bv_facing_way(bv_facing(facing + (int)(shares[i] * arc))), range);
    g_autofree char *inches = bv_inches_text(range);
    g_autofree char *label = g_strdup_printf("%s %s", kind, inches);
    bv_pen_caption(pen, clearest(pen, view, places, G_N_ELEMENTS(places)),
                   bv_lens_length(pen->lens, range) > 64 ? label : inches, colour);
}

static void draw_ranges(const BvPen *pen, const BvPosition *view, int unit)
{
    const BvWeaponNumbers *ranges = bv_mini_ranges(view, unit);
    const int faces = bv_mini_formation(view, unit) == BV_MINI_SQUARE ? BV_N_ASPECTS : 1;
    for (int face = 0; face < faces && ranges != NULL; face++) {
        const BvRect front = bv_rect_turned(bv_mini_footprint(view, unit), face);
        draw_range(pen, view, &front, ranges->long_range, BV_MARK_BAD,
                   face == 0 ? _("long") : NULL);
        draw_range(pen, view, &front, ranges->short_range, BV_MARK_BAD,
                   face == 0 ? _("short") : NULL);
    }
}

static void draw_command(const BvPen *pen, const BvPosition *view, int general)
{
    if (!bv_piece_is_present(view, BV_FIRST_GENERAL + general))
        return;
    const BvPose pose = bv_mini(view)->generals[general].pose;
    const int radius = bv_mini_house(view)->command;
    g_autofree char *inches = bv_inches_text(radius);
    g_autofree char *label = g_strdup_printf(_("command %s"), inches);
    BvXY places[8];
    for (int i = 0; i < (int)G_N_ELEMENTS(places); i++)
        places[i] = bv_xy_step(bv_pose_xy(pose),
                               bv_facing_way(bv_facing(pose.facing + 180 + 45 * i)), radius);
    bv_pen_circle(pen, bv_pose_xy(pose), radius, BV_MARK_PICKED);
    bv_pen_caption(pen, clearest(pen, view, places, G_N_ELEMENTS(places)), label, BV_MARK_PICKED);
}

static void draw_halt(const BvPen *pen, const BvPosition *view, int side)
{
    BvRect formed[BV_MINI_MAX_UNITS];
    int count = 0;
    BV_MINI_EACH_OF (unit, view, bv_enemy(side))
        if (bv_mini_is_formed(view, unit))
            formed[count++] = bv_mini_footprint(view, unit);
    bv_pen_reach(pen, formed, count, BV_MINI_HALT);
}

static void draw_rooms(const BvPen *pen, const BvPosition *view, int side)
{
    BV_MINI_EACH_OF (unit, view, side) {
        if (bv_mini_formation(view, unit) != BV_MINI_ATTACK_COLUMN)
            continue;
        const BvRect room = bv_mini_room(view, unit, &bv_mini_unit(view, unit)->stance);
        bv_pen_frame(pen, &room, BV_FRAME_ROOM);
    }
}

static int frame_of(const BvMiniField *self, int piece)
{
    const BvMiniLights *lights = &self->lights;
    const int general = piece - BV_FIRST_GENERAL;
    if (general >= 0 ? general == lights->general : bv_mini_among(lights->picked, piece))
        return BV_FRAME_PICKED;
    if (general < 0 && bv_mini_among(lights->targets, piece))
        return BV_FRAME_TARGET;
    if (piece == self->pointed)
        return BV_FRAME_POINTED;
    if (general >= 0 ? (lights->ready_generals >> general & 1) != 0
                     : bv_mini_among(lights->ready, piece))
        return BV_FRAME_READY;
    return BV_NONE;
}

static BvRect outline_of(const BvMiniField *self, const BvPen *pen, int piece)
{
    if (bv_piece_is_unit(piece)) {
        BvMiniStance stance = bv_mini_unit(self->shown, piece)->stance;
        stance.pose = bv_mini_field_pose(self, piece);
        return bv_mini_footprint_in(self->shown, piece, &stance);
    }
    const double size = bv_mini_field_span(self, 2 * bv_mini_general_radius(pen->lens) - 1);
    const BvPoint at = bv_mini_general_point(pen->lens, self->shown, piece - BV_FIRST_GENERAL);
    return bv_rect_at(bv_pose_at(bv_lens_place(pen->lens, at), 0), size, size);
}

void bv_mini_draw_under(const BvMiniField *self, const BvPen *pen)
{
    const BvMiniLights *lights = &self->lights;
    const BvPosition *view = foreseen(self);
    if (lights->zone != BV_NONE) {
        const BvRect zone = bv_mini_deployment_zone(view, lights->zone);
        bv_pen_frame(pen, &zone, BV_FRAME_ZONE);
    }
    if (lights->halt != BV_NONE)
        draw_halt(pen, view, lights->halt);
    if (lights->rooms != BV_NONE)
        draw_rooms(pen, view, lights->rooms);
    if (lights->command != BV_NONE)
        draw_command(pen, view, lights->command);
    if (bv_piece_is_present(view, lights->ranges))
        draw_ranges(pen, view, lights->ranges);
    if (bv_piece_is_present(self->shown, lights->reach)) {
        const BvRect front = bv_mini_footprint(self->shown, lights->reach);
        draw_range(pen, view, &front, bv_mini_move_left(self->shown, lights->reach), BV_MARK_BAD,
                   _("charge"));
    }
    for (int piece = 0; piece < BV_MINI_MAX_PIECES; piece++) {
        if (!bv_piece_is_present(self->shown, piece) || frame_of(self, piece) == BV_NONE)
            continue;
        const BvRect outline = outline_of(self, pen, piece);
        bv_pen_frame(pen, &outline, frame_of(self, piece));
    }
    if (lights->has_tape)
        bv_pen_tape(pen, lights->tape[0], lights->tape[1]);
}

static void draw_roles(const BvMiniField *self, const BvPen *pen)
{
    const BvPosition *view = self->shown;
    BV_MINI_EACH (unit, view) {
        const BvMiniUnit *state = bv_mini_unit(view, unit);
        if ((state->role != BV_MINI_DECLARED && state->role != BV_MINI_SUPPORTING) ||
            !bv_piece_is_present(view, state->target))
            continue;
        const BvRect own = outline_of(self, pen, unit);
        const BvRect target = outline_of(self, pen, state->target);
        bv_pen_arrow(pen, bv_rect_point(&own, 0, own.half_depth),
                     bv_rect_nearest(&target, own.centre), BV_MARK_BAD,
                     state->role == BV_MINI_SUPPORTING);
    }
}

static void draw_box(const BvPen *pen, const BvXY corners[2])
{
    const BvXY size = bv_xy_sub(corners[1], corners[0]);
    const BvRect box = {
        bv_xy_step(corners[0], size, 0.5), {0, 1}, fabs(size.x) / 2, fabs(size.y) / 2};
    bv_pen_frame(pen, &box, BV_FRAME_ZONE);
}

static void draw_note(const BvPen *pen, BvXY place, const char *text)
{
    const BvPoint at = bv_lens_point(pen->lens, place);
    bv_pen_note(pen, (BvPoint){at.x, at.y - 22}, text, BV_INK);
}

void bv_mini_draw_over(const BvMiniField *self, const BvPen *pen)
{
    const BvMiniLights *lights = &self->lights;
    draw_roles(self, pen);
    if (lights->refused)
        bv_pen_frame(pen, &lights->refused_place, BV_FRAME_REFUSED);
    if (lights->has_arrow)
        bv_pen_arrow(pen, lights->arrow[0], lights->arrow[1], BV_INK, lights->is_shot);
    if (lights->has_box)
        draw_box(pen, lights->box);
    if (lights->has_knob)
        bv_pen_knob(pen, lights->knob[0], lights->knob[1]);
    if (lights->note[0] != '\0')
        draw_note(pen, lights->note_place, lights->note);
    if (self->measured) {
        g_autofree char *inches =
            bv_inches_text(bv_xy_distance(self->measure[0], self->measure[1]));
        bv_pen_tape(pen, self->measure[0], self->measure[1]);
        draw_note(pen, self->measure[1], inches);
    }
}
