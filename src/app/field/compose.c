#include "app/field/compose.h"

#include <math.h>

#include "draw/board/cards.h"
#include "draw/pieces.h"

#define DIE 46.0
#define CARD_SCALE 2.1

static double ease(double time)
{
    return time * time * (3 - 2 * time);
}

static BvPoint between(BvPoint from, BvPoint to, double share)
{
    return (BvPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void paint_glow(cairo_t *cr, const void *data)
{
    bv_draw_glow(cr, ((const int *)data)[0], ((const int *)data)[1]);
}

void bv_scene_glow(BvScene *scene, BvGlow kind, BvPoint at, double size)
{
    const int look[] = {(int)kind, scene->dark};
    bv_scene_stamp(scene, &(BvStamp){paint_glow, look, NULL, sizeof look}, at, size, 1);
}

static void glow_hexes(BvScene *scene, BvGlow kind, BvHexes hexes)
{
    BV_EACH_HEX (hex, hexes)
        bv_scene_glow(scene, kind, bv_hex_centre(hex, scene->near), 1);
}

static void paint_zone(cairo_t *cr, const void *data)
{
    bv_draw_zone(cr, ((const int *)data)[0], ((const int *)data)[1]);
}

static int colour_of(const BvBattlefield *self, const BvScene *scene, int side)
{
    const int colour = self->shown->rules->sides[side].colour;
    return scene->dark ? bv_mix(colour, 0xffffff, 0.4) : bv_strong(colour);
}

static void add_overlays(const BvBattlefield *self, BvScene *scene, int pointed)
{
    for (int side = 0; side < 2 && self->overlays.zones; side++) {
        const int look[] = {colour_of(self, scene, side), side};
        BV_EACH_HEX (hex, self->hooks->zone(self->shown, side))
            bv_scene_stamp(scene, &(BvStamp){paint_zone, look, NULL, sizeof look},
                           bv_hex_centre(hex, scene->near), 1, 1);
    }
    if (self->overlays.sight)
        glow_hexes(scene, BV_GLOW_UNSEEN, BV_ALL_HEXES & ~self->hooks->sight(self, pointed));
}

static void add_standing(const BvBattlefield *self, BvScene *scene, int hex)
{
    const BvBeat *beat = &self->beat;
    const int end = hex == beat->hexes[0] ? 0 : 1;
    BvPoint at = bv_hex_centre(hex, scene->near);
    double opacity = 1;
    if (beat->kind != BV_BEAT_NONE && end < beat->n_hexes && hex == beat->hexes[end]) {
        const BvPoint other = bv_hex_centre(beat->hexes[beat->n_hexes - 1 - end], scene->near);
        if (beat->kind == BV_BEAT_SWAP) {
            at = between(other, at, ease(beat->time));
        } else if (beat->kind == BV_BEAT_CLASH && end == 0) {
            at = between(at, other, 0.3 * sin(MIN(beat->time * 1.25, 1) * G_PI));
        } else if (beat->kind == BV_BEAT_ARRIVE) {
            at.y -= 24 * (1 - ease(beat->time));
            opacity = 0.3 + 0.7 * beat->time;
        }
    }
    self->hooks->draw_standing(self, scene, hex, at, opacity);
}

typedef struct {
    int colour;
    char text[124];
} Words;

static void paint_note(cairo_t *cr, const void *data)
{
    bv_draw_note(cr, ((const Words *)data)->text, ((const Words *)data)->colour);
}

static void paint_caption(cairo_t *cr, const void *data)
{
    bv_ink(cr, ((const Words *)data)->colour, 0.9);
    bv_letter(cr, &(BvFont){BV_SERIF, 25, BV_BOLD}, ((const Words *)data)->text,
              &(BvBox){-190, -18, 380, 36}, 0.5);
}

static void add_words(BvScene *scene, gboolean note, const char *text, int colour, BvPoint at)
{
    Words words = {colour};
    g_utf8_strncpy(words.text, text, sizeof words.text / 4 - 1);
    bv_scene_stamp(scene,
                   &(BvStamp){note ? paint_note : paint_caption, &words, NULL, sizeof words,
                              note ? BV_NOTE_REACH : 190, 20},
                   at, 1, 1);
}

void bv_scene_caption(BvScene *scene, const char *text, BvPoint at)
{
    add_words(scene, FALSE, text, scene->dark ? BV_PAPER : BV_INK, at);
}

static cairo_t *sketch_along(BvScene *scene, const int *hexes, int count, BvPoint *points)
{
    BvPoint low = {G_MAXDOUBLE, G_MAXDOUBLE};
    BvPoint high = {0, 0};
    for (int i = 0; i < count; i++) {
        points[i] = bv_hex_centre(hexes[i], scene->near);
        low = (BvPoint){MIN(low.x, points[i].x), MIN(low.y, points[i].y)};
        high = (BvPoint){MAX(high.x, points[i].x), MAX(high.y, points[i].y)};
    }
    const double margin = BV_HEX_RADIUS;
    return bv_scene_sketch(scene,
                           &(BvBox){low.x - margin, low.y - margin, high.x - low.x + 2 * margin,
                                    high.y - low.y + 2 * margin});
}

static void add_arrow(BvScene *scene, const int *hexes, int count, int colour, double alpha)
{
    BvPoint points[BV_MAX_PATH];
    if (count < 2)
        return;
    cairo_t *cr = sketch_along(scene, hexes, count, points);
    bv_draw_arrow(cr, points, count, colour, alpha);
    cairo_destroy(cr);
}

static void paint_plan_number(cairo_t *cr, const void *data)
{
    bv_draw_plan_number(cr, ((const int *)data)[0], ((const int *)data)[1]);
}

static void paint_pointer(cairo_t *cr, const void *data)
{
    bv_draw_pointer(cr);
}

static gboolean is_arrow(const BvPlanMark *mark)
{
    return mark->from != BV_NONE && mark->to != BV_NONE && mark->from != mark->to;
}

/* A number lies on its arrow's tail, or else in a corner of its hex. */
static BvPoint plan_number_place(const BvScene *scene, const BvPlanMark *mark)
{
    const BvPoint at = bv_hex_centre(mark->from != BV_NONE ? mark->from : mark->to, scene->near);
    if (!is_arrow(mark))
        return (BvPoint){at.x - 28, at.y - 28};
    const BvPoint to = bv_hex_centre(mark->to, scene->near);
    return between(at, to, BV_PLAN_TAIL / hypot(to.x - at.x, to.y - at.y));
}

/* The first step lies on top. */
static void add_plan(const BvLights *lights, BvScene *scene)
{
    for (int i = lights->n_plan - 1; i >= 0; i--) {
        const BvPlanMark *mark = &lights->plan[i];
        BvPoint ends[2];
        if (!is_arrow(mark))
            continue;
        cairo_t *cr = sketch_along(scene, (const int[]){mark->from, mark->to}, 2, ends);
        bv_draw_plan_arrow(cr, ends[0], ends[1], mark->attack, i == 0);
        cairo_destroy(cr);
    }
    for (int i = lights->n_plan - 1; i >= 0; i--) {
        const BvPlanMark *mark = &lights->plan[i];
        const int look[] = {i + 1, mark->attack};
        if (mark->from != BV_NONE || mark->to != BV_NONE)
            bv_scene_stamp(scene, &(BvStamp){paint_plan_number, look, NULL, sizeof look, 22},
                           plan_number_place(scene, mark), 1, 1);
    }
}

static void paint_die(cairo_t *cr, const void *face)
{
    cairo_translate(cr, -DIE / 2, -DIE / 2);
    bv_draw_die(cr, *(const int *)face, DIE);
}

/* They lie beyond the hex that they were rolled against, and land one after another. */
static void add_dice(const BvBattlefield *self, BvScene *scene)
{
    const double half = self->n_dice * (DIE + 4) / 2;
    const double time = self->beat.kind == BV_BEAT_DICE
                            ? self->beat.time * self->beat.seconds / MIN(self->beat.seconds, 0.95)
                            : 1;
    BvPoint at = {BV_BOARD_WIDTH / 2, BV_BOARD_HEIGHT / 2};
    if (self->dice_hex != BV_NONE) {
        const int other = self->hooks->opponent(self->shown, self->dice_hex);
        at = bv_hex_centre(self->dice_hex, scene->near);
        at.y += other != BV_NONE && bv_hex_centre(other, scene->near).y < at.y - 1 ? 70 : -70;
    }
    at.x = CLAMP(at.x, half, BV_BOARD_WIDTH - half);
    for (int i = 0; i < self->n_dice; i++) {
        const double landed = CLAMP((time - 0.25 * i / self->n_dice) / 0.25, 0, 1);
        const BvPoint place = {at.x - half + (i + 0.5) * (DIE + 4) - 50 * (1 - landed),
                               at.y - 34 * fabs(cos(landed * 1.5 * G_PI)) * (1 - landed)};
        const int face = landed < 1 && self->dice[i] >= BV_FACE_INFANTRY
                             ? BV_FACE_INFANTRY + (i + (int)(landed * 4)) % 5
                             : self->dice[i];
        if (landed > 0)
            bv_scene_stamp(scene, &(BvStamp){paint_die, &face, NULL, sizeof face, DIE / 2 + 2},
                           place, 1, 1);
    }
}

static void paint_card(cairo_t *cr, const void *data)
{
    const BvBattlefield *self = data;
    cairo_scale(cr, CARD_SCALE, CARD_SCALE);
    cairo_translate(cr, -BV_COMMAND_CARD_WIDTH / 2, -BV_COMMAND_CARD_HEIGHT / 2);
    bv_draw_command_card(cr, bv_theatre(self->shown->rules), self->beat.card,
                         self->hooks->map(self->shown)->skirmish != 0);
}

static BvPoint point_along(const BvScene *scene, const BvBeat *beat)
{
    const double steps = ease(beat->time) * (beat->n_hexes - 1);
    const int step = MIN((int)steps, beat->n_hexes - 2);
    return between(bv_hex_centre(beat->hexes[step], scene->near),
                   bv_hex_centre(beat->hexes[step + 1], scene->near), steps - step);
}

static void add_beat(const BvBattlefield *self, BvScene *scene)
{
    const BvBeat *beat = &self->beat;
    const BvPoint first = bv_hex_centre(beat->hexes[0], scene->near);
    BvPoint ends[2];
    if (beat->kind == BV_BEAT_SLIDE) {
        self->hooks->draw_lifted(self, scene, point_along(scene, beat), 1);
    } else if (beat->kind == BV_BEAT_FALL) {
        self->hooks->draw_lifted(self, scene, (BvPoint){first.x, first.y + 14 * beat->time},
                                 1 - ease(beat->time) * 0.9);
    } else if (beat->kind == BV_BEAT_SHOT || beat->kind == BV_BEAT_CLASH) {
        cairo_t *cr = sketch_along(scene, beat->hexes, 2, ends);
        (beat->kind == BV_BEAT_SHOT ? bv_draw_shot : bv_draw_clash)(cr, ends[0], ends[1],
                                                                    beat->time);
        cairo_destroy(cr);
    } else if (beat->kind == BV_BEAT_NOTE) {
        add_words(scene, TRUE, beat->text, beat->colour,
                  (BvPoint){first.x, first.y + 6 - 24 * ease(beat->time)});
    } else if (beat->kind == BV_BEAT_CARD) {
        const double shown = ease(MIN(beat->time * 5, 1));
        bv_scene_stamp(scene,
                       &(BvStamp){paint_card, self, &beat->card, sizeof beat->card,
                                  BV_COMMAND_CARD_WIDTH * CARD_SCALE / 2,
                                  BV_COMMAND_CARD_HEIGHT * CARD_SCALE / 2},
                       (BvPoint){BV_BOARD_WIDTH / 2, BV_BOARD_HEIGHT / 2 - 60 * (1 - shown)}, 1,
                       shown);
    }
}

void bv_battlefield_compose(BvScene *scene, void *data)
{
    const BvBattlefield *self = data;
    if (self->shown == NULL)
        return;
    const BvHexes occupied = self->hooks->occupied(self->shown);
    const BvLights *lights = &self->lights;
    const int pointed = bv_board_view_pointed(self->board);
    const int ink = scene->dark ? BV_PAPER : BV_INK;
    add_overlays(self, scene, pointed);
    for (BvGlow kind = 0; kind < BV_N_GLOWS; kind++)
        glow_hexes(scene, kind, lights->glows[kind]);
    glow_hexes(scene, BV_GLOW_CURSOR, pointed != BV_NONE ? bv_hex_bit(pointed) : 0);
    self->hooks->draw_ground(self, scene);
    for (int i = 0; i < self->n_trails && lights->trails; i++)
        add_arrow(scene, self->trails[i].hexes, self->trails[i].n_hexes,
                  colour_of(self, scene, self->trails[i].side), 0.4);
    BV_EACH_HEX (hex, occupied)
        add_standing(self, scene, hex);
    /* Whatever stands in a hex that can be chosen would hide the mark. */
    glow_hexes(scene, BV_GLOW_SITE, lights->glows[BV_GLOW_SITE] & occupied);
    self->hooks->draw_above(self, scene);
    add_arrow(scene, lights->route, lights->n_route, lights->aims ? ink : 0x2c7a4b, 0.9);
    add_plan(lights, scene);
    BV_EACH_HEX (hex, lights->shown)
        bv_scene_stamp(scene, &(BvStamp){paint_pointer, "", NULL, 1, BV_POINTER_REACH},
                       bv_hex_centre(hex, scene->near), 1, 1);
    for (int i = 0; i < lights->n_notes; i++)
        add_words(scene, TRUE, lights->notes[i].text, BV_NOTE_BAD,
                  bv_hex_centre(lights->notes[i].hex, scene->near));
    add_dice(self, scene);
    add_beat(self, scene);
}
