#include "kit/measure.h"

#include <string.h>

#include "base/error.h"

#define SINE_SCALE 1048576.0
#define TOUCH 1.5 /* more than a pose loses in rounding */
#define SHORTEST (BV_INCH / 4)

static gboolean read_inches(const char *text, int least, int *value, GError **error)
{
    /* An inch mark may follow, and a decimal comma will do. */
    g_autofree char *plain = g_strdelimit(g_strdup(text), ",", '.');
    const gsize digits = strspn(plain, "0123456789.");
    const gboolean marked =
        g_strv_contains((const char *const[]){"", "\"", "″", "in", NULL}, plain + digits);
    plain[digits] = '\0';
    char *end = NULL;
    const double length = round(g_ascii_strtod(plain, &end) * BV_INCH);
    if (marked && digits > 0 && *end == '\0' && length >= least && length <= BV_LONGEST) {
        *value = (int)length;
        return TRUE;
    }
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS, _("“%s” is not a number of inches from %s to %d."),
                   excerpt, least > 0 ? "0.25" : "0", BV_LONGEST / BV_INCH);
}

static gboolean parse_inches(const void *rules, const char *text, int *value, GError **error)
{
    return read_inches(text, 0, value, error);
}

static gboolean parse_length(const void *rules, const char *text, int *value, GError **error)
{
    return read_inches(text, SHORTEST, value, error);
}

static void write_inches(const void *rules, int value, GString *out)
{
    g_string_append_printf(out, "%d", value / BV_INCH);
    if (value % 10 != 0)
        g_string_append_printf(out, ".%02d", value % BV_INCH);
    else if (value % BV_INCH != 0)
        g_string_append_printf(out, ".%d", value % BV_INCH / 10);
}

char *bv_inches_text(double length)
{
    const int tenths = (int)round(length * 10 / BV_INCH);
    /* Translators: a length in inches. */
    return g_strdup_printf(_("%.*f″"), tenths % 10 != 0, tenths / 10.0);
}

static void label_inches(const void *rules, int value, GString *out)
{
    g_autofree char *text = bv_inches_text(value);
    g_string_append(out, text);
}

#define INCH_WORDS(parser) \
    { \
        .noun = N_("inches"), .parse = (parser), .write = write_inches, .label = label_inches, \
        .pattern = "[0-9]*[.,]?[0-9]*(&quot;|″|in)?" \
    }

const BvWords bv_inch_words = INCH_WORDS(parse_inches);
const BvWords bv_length_words = INCH_WORDS(parse_length);

static const BvWords compass_words = {
    .list = (const BvWord[]){{"north"},
                             {"north-east"},
                             {"east"},
                             {"south-east"},
                             {"south"},
                             {"south-west"},
                             {"west"},
                             {"north-west"},
                             {0}},
};

static gboolean parse_facing(const void *rules, const char *text, int *value, GError **error)
{
    int number = 0;
    if (bv_words_parse(&compass_words, NULL, text, &number, NULL)) {
        *value = 45 * number;
        return TRUE;
    }
    if (bv_words_parse(&bv_number_words, NULL, text, &number, NULL) && ABS(number) <= 360) {
        *value = bv_facing(number);
        return TRUE;
    }
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS,
                   _("“%s” is no facing. Give degrees clockwise from north, up to 360, or a word "
                     "like east or south-west."),
                   excerpt);
}

static void write_facing(const void *rules, int value, GString *out)
{
    g_string_append_printf(out, "%d", value);
}

static void label_facing(const void *rules, int value, GString *out)
{
    g_string_append_printf(out, "%d°", value);
}

const BvWords bv_facing_words = {
    .noun = N_("facing"),
    .parse = parse_facing,
    .write = write_facing,
    .label = label_facing,
    .pattern = "-?[0-9]{1,3}|(north|south)(-east|-west)?|east|west",
};

const BvWords bv_aspect_words = {
    .noun = N_("face"),
    .list = (const BvWord[]){{"front", N_("front")},
                             {"right", N_("right flank")},
                             {"rear", N_("rear")},
                             {"left", N_("left flank")},
                             {0}},
};

BvXY bv_facing_way(int facing)
{
    static BvXY ways[360];
    static gsize made;
    if (g_once_init_enter(&made)) {
        for (int i = 0; i < 360; i++)
            ways[i] = (BvXY){round(sin(i * G_PI / 180) * SINE_SCALE) / SINE_SCALE,
                             round(cos(i * G_PI / 180) * SINE_SCALE) / SINE_SCALE};
        g_once_init_leave(&made, 1);
    }
    return ways[bv_facing(facing)];
}

int bv_facing_towards(BvXY from, BvXY to)
{
    return bv_facing((int)round(atan2(to.x - from.x, to.y - from.y) * 180 / G_PI));
}

static gint16 whole(double length)
{
    return (gint16)floor(CLAMP(length, -BV_LONGEST, 2 * BV_LONGEST) + 0.5);
}

BvPose bv_pose_at(BvXY point, int facing)
{
    return (BvPose){whole(point.x), whole(point.y), (gint16)bv_facing(facing)};
}

BvPose bv_pose_step(BvPose pose, int facing, double length)
{
    return bv_pose_at(bv_xy_step(bv_pose_xy(pose), bv_facing_way(facing), length), pose.facing);
}

BvPose bv_pose_swing(BvPose pose, BvXY pivot, int degrees)
{
    const BvRect frame = {pivot, bv_facing_way(degrees)};
    return bv_pose_at(bv_rect_point(&frame, pose.x - pivot.x, pose.y - pivot.y),
                      pose.facing + degrees);
}

BvPose bv_pose_between(BvPose from, BvPose to, double share)
{
    const BvXY start = bv_pose_xy(from);
    const double turn = bv_facing_change(from.facing, to.facing) * share;
    return bv_pose_at(bv_xy_step(start, bv_xy_sub(bv_pose_xy(to), start), share),
                      from.facing + (int)floor(turn + 0.5));
}

BvXY bv_segment_nearest(BvXY from, BvXY to, BvXY point)
{
    const BvXY way = bv_xy_sub(to, from);
    const double square = bv_xy_dot(way, way);
    const double share = square > 0 ? bv_xy_dot(bv_xy_sub(point, from), way) / square : 0;
    return bv_xy_step(from, way, CLAMP(share, 0, 1));
}

static double right_of(BvXY from, BvXY to, BvXY point)
{
    return bv_xy_dot(bv_xy_right(bv_xy_sub(to, from)), bv_xy_sub(point, from));
}

gboolean bv_segments_cross(BvXY a, BvXY b, BvXY c, BvXY d)
{
    return (right_of(a, b, c) > 0) != (right_of(a, b, d) > 0) &&
           (right_of(c, d, a) > 0) != (right_of(c, d, b) > 0);
}

BvRect bv_rect_at(BvPose pose, double width, double depth)
{
    return (BvRect){bv_pose_xy(pose), bv_facing_way(pose.facing), width / 2, depth / 2};
}

BvRect bv_rect_grown(BvRect rect, double margin)
{
    rect.half_width = MAX(rect.half_width + margin, TOUCH);
    rect.half_depth = MAX(rect.half_depth + margin, TOUCH);
    return rect;
}

BvRect bv_rect_turned(BvRect rect, BvAspect face)
{
    for (BvAspect turns = 0; turns < face; turns++)
        rect = (BvRect){rect.centre, bv_xy_right(rect.ahead), rect.half_depth, rect.half_width};
    return rect;
}

BvXY bv_rect_point(const BvRect *rect, double right, double ahead)
{
    return bv_xy_step(bv_xy_step(rect->centre, bv_xy_right(rect->ahead), right), rect->ahead,
                      ahead);
}

/* The inverse of bv_rect_point(). */
static BvXY local(const BvRect *rect, BvXY point)
{
    const BvXY between = bv_xy_sub(point, rect->centre);
    return (BvXY){bv_xy_dot(between, bv_xy_right(rect->ahead)), bv_xy_dot(between, rect->ahead)};
}

void bv_rect_corners(const BvRect *rect, BvXY corners[4])
{
    corners[0] = bv_rect_point(rect, -rect->half_width, rect->half_depth);
    corners[1] = bv_rect_point(rect, rect->half_width, rect->half_depth);
    corners[2] = bv_rect_point(rect, rect->half_width, -rect->half_depth);
    corners[3] = bv_rect_point(rect, -rect->half_width, -rect->half_depth);
}

BvXY bv_rect_nearest(const BvRect *rect, BvXY point)
{
    const BvXY at = local(rect, point);
    return bv_rect_point(rect, CLAMP(at.x, -rect->half_width, rect->half_width),
                         CLAMP(at.y, -rect->half_depth, rect->half_depth));
}

static double squared_distance(const BvRect *rect, BvXY point)
{
    const BvXY at = local(rect, point);
    const BvXY beyond = {MAX(fabs(at.x) - rect->half_width, 0),
                         MAX(fabs(at.y) - rect->half_depth, 0)};
    return bv_xy_dot(beyond, beyond);
}

double bv_rect_distance(const BvRect *rect, BvXY point)
{
    return sqrt(squared_distance(rect, point));
}

/* Whether one of the first's axes parts them. */
static gboolean parts(const BvRect *rect, const BvRect *other)
{
    const BvXY at = local(rect, other->centre);
    const double along = fabs(bv_xy_dot(rect->ahead, other->ahead));
    const double across = fabs(bv_xy_dot(bv_xy_right(rect->ahead), other->ahead));
    return fabs(at.x) + TOUCH >=
               rect->half_width + along * other->half_width + across * other->half_depth ||
           fabs(at.y) + TOUCH >=
               rect->half_depth + across * other->half_width + along * other->half_depth;
}

gboolean bv_rects_overlap(const BvRect *a, const BvRect *b)
{
    return !parts(a, b) && !parts(b, a);
}

double bv_rects_gap(const BvRect *a, const BvRect *b)
{
    if (bv_rects_overlap(a, b))
        return 0;
    BvXY corners[8];
    bv_rect_corners(a, corners);
    bv_rect_corners(b, corners + 4);
    double least = G_MAXDOUBLE;
    for (int i = 0; i < 8; i++) {
        const double square = squared_distance(i < 4 ? b : a, corners[i]);
        least = MIN(least, square);
    }
    return sqrt(least);
}

/* Narrows the shares of a segment to those within `half` of 0 on one axis. */
static gboolean clip_axis(double from, double to, double half, double shares[2])
{
    if (from == to)
        return fabs(from) < half;
    const double low = (-half - from) / (to - from);
    const double high = (half - from) / (to - from);
    shares[0] = MAX(shares[0], MIN(low, high));
    shares[1] = MIN(shares[1], MAX(low, high));
    return shares[0] < shares[1];
}

gboolean bv_rect_clip(const BvRect *rect, BvXY *from, BvXY *to)
{
    const BvXY start = local(rect, *from);
    const BvXY end = local(rect, *to);
    double shares[2] = {0, 1};
    if (!clip_axis(start.x, end.x, rect->half_width, shares) ||
        !clip_axis(start.y, end.y, rect->half_depth, shares))
        return FALSE;
    const BvXY way = bv_xy_sub(*to, *from);
    *to = bv_xy_step(*from, way, shares[1]);
    *from = bv_xy_step(*from, way, shares[0]);
    return TRUE;
}

gboolean bv_rect_faces(const BvRect *rect, BvXY point, int arc)
{
    const BvXY at = local(rect, point);
    const BvXY edge = bv_facing_way(arc);
    const double ahead = at.y - rect->half_depth + TOUCH;
    return ahead >= 0 && (fabs(at.x) - rect->half_width) * edge.y <= ahead * edge.x;
}

BvAspect bv_rect_aspect(const BvRect *rect, BvXY point)
{
    const BvXY at = local(rect, point);
    if (fabs(at.y) - rect->half_depth >= fabs(at.x) - rect->half_width)
        return at.y >= 0 ? BV_ASPECT_FRONT : BV_ASPECT_REAR;
    return at.x > 0 ? BV_ASPECT_RIGHT : BV_ASPECT_LEFT;
}
