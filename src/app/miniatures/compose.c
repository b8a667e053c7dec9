/* One frame of the table, from the ground up. Each piece is a stamp, so a frame costs little. */
#include "app/miniatures/field.h"
#include "draw/board/marks.h"
#include "games/miniatures/dice.h"
#include "games/miniatures/text.h"

#define GHOST 0.72
#define LEFT_BEHIND 0.4  /* a piece that has a ghost */
#define BURST_SCALE 0.42 /* of the hex board's shots */

typedef struct {
    const BvMiniField *field;
    BvScene *scene;
    const BvMiniLens *lens;
} Frame;

typedef struct {
    BvMiniPiece piece;
    const BvMiniLens *lens;
    int facing;
} UnitLook;

static void paint_bases(cairo_t *cr, const void *data)
{
    const UnitLook *look = data;
    bv_draw_mini_bases(cr, look->lens, &look->piece, look->facing);
}

static void paint_tag(cairo_t *cr, const void *data)
{
    const UnitLook *look = data;
    bv_draw_mini_tag(cr, look->lens, &look->piece, look->facing);
}

static void stamp(const Frame *frame, const BvStamp *stamp, BvPoint at, double opacity)
{
    GtkWidget *widget = frame->scene->widget;
    if (at.x > -stamp->reach && at.x < gtk_widget_get_width(widget) + stamp->reach &&
        at.y > -stamp->reach && at.y < gtk_widget_get_height(widget) + stamp->reach)
        bv_scene_stamp(frame->scene, stamp, at, 1, opacity);
}

static void stamp_unit(const Frame *frame, void (*paint)(cairo_t *cr, const void *data),
                       const BvPosition *view, int unit, BvPose pose, double opacity)
{
    const UnitLook look = {bv_mini_piece(view, unit), frame->lens, pose.facing};
    const int key[] = {unit,
                       pose.facing,
                       (int)look.piece.formation,
                       look.piece.width,
                       look.piece.hits,
                       look.piece.marks};
    stamp(frame,
          &(BvStamp){paint, &look, key, sizeof key,
                     ceil(bv_mini_piece_reach(frame->lens, &look.piece))},
          bv_lens_point(frame->lens, bv_pose_xy(pose)), opacity);
}

static gboolean has_ghost(const BvMiniField *field, int piece)
{
    const BvPosition *trial = field->lights.trial;
    if (trial == NULL || !bv_piece_is_present(trial, piece))
        return FALSE;
    const BvPose from = bv_piece_pose(field->shown, piece);
    const BvPose to = bv_piece_pose(trial, piece);
    if (from.x != to.x || from.y != to.y)
        return TRUE;
    if (!bv_piece_is_unit(piece))
        return FALSE;
    const BvMiniStance *now = &bv_mini_unit(field->shown, piece)->stance;
    const BvMiniStance *then = &bv_mini_unit(trial, piece)->stance;
    return from.facing != to.facing || now->formation != then->formation ||
           now->frontage != then->frontage;
}

static void add_units(const Frame *frame, void (*paint)(cairo_t *cr, const void *data))
{
    const BvMiniField *field = frame->field;
    BV_MINI_EACH (unit, field->shown) {
        const gboolean flees = field->beat.kind == BV_MINI_BEAT_ROUT && field->beat.piece == unit;
        BvPose pose = bv_mini_field_pose(field, unit);
        double opacity = has_ghost(field, unit) ? LEFT_BEHIND : 1;
        if (flees) {
            pose = bv_pose_step(pose, bv_facing(pose.facing + 180), 3 * BV_INCH * field->beat.time);
            opacity = 1 - 0.95 * field->beat.time;
        }
        stamp_unit(frame, paint, field->shown, unit, pose, opacity);
    }
    BV_MINI_EACH (unit, field->shown)
        if (has_ghost(field, unit))
            stamp_unit(frame, paint, field->lights.trial, unit,
                       bv_mini_pose(field->lights.trial, unit), GHOST);
}

typedef struct {
    const Frame *frame;
    int index;
} Subject;

static void paint_general(cairo_t *cr, const void *data)
{
    const Subject *subject = data;
    const BvPosition *view = subject->frame->field->shown;
    const BvMiniCommander *commander = bv_mini_commander(view, subject->index);
    bv_draw_mini_general(cr, subject->frame->lens,
                         bv_mini_general_colour(view->rules, subject->index), commander->side,
                         commander->letter);
}

static void add_general(const Frame *frame, int general)
{
    const BvMiniField *field = frame->field;
    const int piece = BV_FIRST_GENERAL + general;
    const BvStamp medal = {paint_general, &(Subject){frame, general}, &general, sizeof general,
                           ceil(2 * bv_mini_general_radius(frame->lens))};
    const BvXY stands =
        bv_lens_place(frame->lens, bv_mini_general_point(frame->lens, field->shown, general));
    const BvXY behind = bv_xy_sub(bv_pose_xy(bv_mini_field_pose(field, piece)),
                                  bv_pose_xy(bv_piece_pose(field->shown, piece)));
    stamp(frame, &medal, bv_lens_point(frame->lens, bv_xy_add(stands, behind)),
          has_ghost(field, piece) ? LEFT_BEHIND : 1);
    if (has_ghost(field, piece))
        stamp(frame, &medal, bv_mini_general_point(frame->lens, field->lights.trial, general),
              GHOST);
}

/* A medal hides a unit's number only while its general is of interest. */
static void add_generals(const Frame *frame, gboolean of_interest)
{
    const BvMiniField *field = frame->field;
    for (int general = 0; general < bv_mini(field->shown)->n_generals; general++)
        if (bv_piece_is_present(field->shown, BV_FIRST_GENERAL + general) &&
            of_interest == ((field->lights.ready_generals >> general & 1) != 0 ||
                            field->pointed == BV_FIRST_GENERAL + general))
            add_general(frame, general);
}

static void paint_flag(cairo_t *cr, const void *data)
{
    const Subject *subject = data;
    const BvPosition *view = subject->frame->field->shown;
    bv_draw_mini_hill_flag(cr, subject->frame->lens, view->rules, subject->index,
                           bv_mini(view)->hills[subject->index].holder);
}

static void add_flags(const Frame *frame)
{
    const BvPosition *view = frame->field->shown;
    for (int hill = 0; hill < bv_mini(view)->n_hills; hill++) {
        const int key[] = {hill, bv_mini(view)->hills[hill].holder};
        stamp(frame,
              &(BvStamp){paint_flag, &(Subject){frame, hill}, key, sizeof key,
                         ceil(3 * bv_mini_general_radius(frame->lens)) + 1},
              bv_lens_point(frame->lens, bv_mini_flag_place(view, hill)), 1);
    }
}

static void draw_screens(const BvMiniField *field, const BvPen *pen)
{
    const BvPosition *view = field->shown;
    BV_MINI_EACH (unit, view) {
        if (!bv_mini_screen_is_out(view, unit))
            continue;
        BvRect place = bv_mini_screen_place(view, unit);
        const BvXY behind =
            bv_xy_sub(bv_pose_xy(bv_mini_field_pose(field, unit)), bv_mini_centre(view, unit));
        const BvPoint at = bv_lens_point(pen->lens, bv_xy_add(place.centre, behind));
        cairo_save(pen->cr);
        cairo_translate(pen->cr, at.x, at.y);
        bv_draw_mini_screen(pen->cr, pen->lens, &place, bv_mini_unit_colour(view->rules, unit));
        cairo_restore(pen->cr);
    }
}

static BvPoint point_of(const BvMiniField *field, const BvPen *pen, int piece, double scale)
{
    const BvPoint at = bv_lens_point(pen->lens, bv_pose_xy(bv_mini_field_pose(field, piece)));
    return (BvPoint){at.x / scale, at.y / scale};
}

static void draw_beat(const BvMiniField *field, const BvPen *pen)
{
    const BvMiniBeat *beat = &field->beat;
    const gboolean throws = beat->kind == BV_MINI_BEAT_SHOT || beat->kind == BV_MINI_BEAT_CLASH;
    if (throws) {
        cairo_save(pen->cr);
        cairo_scale(pen->cr, BURST_SCALE, BURST_SCALE);
        (beat->kind == BV_MINI_BEAT_SHOT ? bv_draw_shot : bv_draw_clash)(
            pen->cr, point_of(field, pen, beat->piece, BURST_SCALE),
            point_of(field, pen, beat->target, BURST_SCALE), beat->time);
        cairo_restore(pen->cr);
    }
    if (beat->kind == BV_MINI_BEAT_PAUSE || (throws && beat->time < 0.35))
        return;
    const BvPoint at = point_of(field, pen, throws ? beat->target : beat->piece, 1);
    bv_pen_note(pen, (BvPoint){at.x, at.y - 22 - 10 * beat->time}, beat->text, beat->colour);
}

static BvPen new_pen(const Frame *frame)
{
    GtkWidget *widget = frame->scene->widget;
    const BvBox all = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    return (BvPen){bv_scene_sketch(frame->scene, &all), frame->lens};
}

void bv_mini_compose(BvScene *scene, const BvMiniLens *lens, void *field)
{
    const Frame frame = {field, scene, lens};
    add_flags(&frame);
    BvPen pen = new_pen(&frame);
    bv_mini_draw_under(field, &pen);
    draw_screens(field, &pen);
    cairo_destroy(pen.cr);
    add_units(&frame, paint_bases);
    add_generals(&frame, FALSE);
    add_units(&frame, paint_tag);
    add_generals(&frame, TRUE);
    pen = new_pen(&frame);
    bv_mini_draw_over(field, &pen);
    draw_beat(field, &pen);
    cairo_destroy(pen.cr);
}
