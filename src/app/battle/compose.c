/* One frame of a battlefield, from the ground up. */
#include <math.h>
#include <string.h>

#include "app/battle/battlefield.h"
#include "draw/battle/pieces.h"
#include "draw/board/cards.h"
#include "draw/board/counters.h"
#include "draw/pieces.h"
#include "games/battle/board.h"

#define DIE 46.0
#define CARD_SCALE 2.1
#define RESERVE_SIZE 0.7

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

static void glow(BvScene *scene, BvGlow kind, BvPoint at, double size)
{
    const int look[] = {(int)kind, scene->dark};
    bv_scene_stamp(scene, &(BvStamp){paint_glow, look, NULL, sizeof look}, at, size, 1);
}

static void glow_hexes(BvScene *scene, BvGlow kind, BvHexes hexes)
{
    BV_EACH_HEX (hex, hexes)
        glow(scene, kind, bv_hex_centre(hex, scene->near), 1);
}

static void paint_zone(cairo_t *cr, const void *data)
{
    bv_draw_zone(cr, ((const int *)data)[0], ((const int *)data)[1]);
}

static void paint_objective(cairo_t *cr, const void *colour)
{
    bv_draw_objective(cr, *(const int *)colour);
}

static int colour_of(const BvBattlefield *self, const BvScene *scene, int side)
{
    const int colour = self->shown->rules->sides[side].colour;
    return scene->dark ? bv_mix(colour, 0xffffff, 0.4) : bv_strong(colour);
}

static void add_overlays(const BvBattlefield *self, BvScene *scene)
{
    const BvBattle *battle = bv_battle(self->shown);
    const int picked =
        self->lights.picked != BV_NONE ? battle->pieces[self->lights.picked].where : BV_NONE;
    const int pointed = bv_board_view_pointed(self->board);
    const int eye = pointed != BV_NONE ? pointed : picked;
    for (int side = 0; side < 2 && self->overlays.zones; side++) {
        const int look[] = {colour_of(self, scene, side), side};
        BV_EACH_HEX (hex, battle->board.zoc[side])
            bv_scene_stamp(scene, &(BvStamp){paint_zone, look, NULL, sizeof look},
                           bv_hex_centre(hex, scene->near), 1, 1);
    }
    if (!self->overlays.sight || !bv_is_hex(eye))
        return;
    const int there = bv_piece_at(battle, eye);
    const int index = there != BV_NONE ? there : self->lights.picked;
    const gboolean known =
        index != BV_NONE && bv_piece_is_known(&battle->pieces[index], self->viewer);
    BvHexes seen =
        bv_hex_bit(eye) | (known ? bv_board_view(self->shown, &battle->pieces[index], eye) : 0);
    for (int hex = 0; hex < BV_N_HEXES && !known; hex++)
        if (!bv_line_is_cut(&bv_grid.lines[eye][hex], bv_board_obstacles(battle, eye, hex, 0)))
            seen |= bv_hex_bit(hex);
    glow_hexes(scene, BV_GLOW_UNSEEN, BV_ALL_HEXES & ~seen);
}

/* A piece, and the leader who is with it. */
typedef struct {
    const BvPosition *view;
    int viewer;
    int piece;
    int leader;
} Stack;

static void paint_stack(cairo_t *cr, const void *data)
{
    const Stack *stack = data;
    if (stack->leader != BV_NONE)
        bv_draw_battle_stack(cr, stack->view, stack->viewer,
                             bv_battle(stack->view)->pieces[stack->piece].where);
    else
        bv_draw_battle_piece(cr, stack->view, stack->viewer, stack->piece);
}

static int look_of(const Stack *stack, int index)
{
    if (index == BV_NONE)
        return BV_NONE;
    const BvPiece *piece = &bv_battle(stack->view)->pieces[index];
    if (!bv_piece_is_known(piece, stack->viewer))
        return -2 - piece->unit.side;
    return index | piece->unit.troop << 8 | piece->strength << 16 | piece->marks << 24;
}

static void add_stack(BvScene *scene, const Stack *stack, BvPoint at, double size, double opacity)
{
    const int key[] = {look_of(stack, stack->piece), look_of(stack, stack->leader)};
    bv_scene_stamp(scene, &(BvStamp){paint_stack, stack, key, sizeof key}, at, size, opacity);
}

static void add_standing(const BvBattlefield *self, BvScene *scene, int hex)
{
    const BvBattle *battle = bv_battle(self->shown);
    const BvBeat *beat = &self->beat;
    const int piece = bv_piece_at(battle, hex);
    const int leader = bv_leader_at(battle, hex);
    const Stack stack = {self->shown, self->viewer, piece, leader != piece ? leader : BV_NONE};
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
    add_stack(scene, &stack, at, 1, opacity);
}

/* Where a piece in reserve is drawn: behind its section, on the apron. */
static BvPoint reserve_point(const BvBattle *battle, int index, BvBaseline near)
{
    const BvPiece *piece = &battle->pieces[index];
    int before = 0;
    int count = 0;
    for (int i = 0; i < battle->n_pieces; i++) {
        const gboolean beside = battle->pieces[i].where == piece->where &&
                                battle->pieces[i].unit.side == piece->unit.side;
        before += beside && i < index;
        count += beside;
    }
    const gboolean at_foot = bv_battle_baseline(battle, piece->unit.side) == near;
    const double across = (piece->where - BV_RESERVE - BV_CENTRE) * 4.25 * BV_HEX_WIDTH;
    const double pitch = MIN(58, 360.0 / count);
    return (BvPoint){BV_BOARD_WIDTH / 2 + (at_foot ? across : -across) +
                         (before - (count - 1) / 2.0) * pitch,
                     at_foot ? BV_BOARD_HEIGHT + BV_APRON / 2 : -BV_APRON / 2};
}

int bv_battlefield_reserve_at(const BvBattlefield *self, BvPoint point)
{
    const BvBattle *battle = bv_battle(self->shown);
    for (int i = battle->n_pieces - 1; i >= 0; i--) {
        if (!bv_is_reserve(battle->pieces[i].where))
            continue;
        const BvPoint at = reserve_point(battle, i, bv_board_view_near(self->board));
        if (fabs(at.x - point.x) < 29 && fabs(at.y - point.y) < BV_APRON / 2)
            return i;
    }
    return BV_NONE;
}

static void add_reserves(const BvBattlefield *self, BvScene *scene)
{
    const BvBattle *battle = bv_battle(self->shown);
    for (int i = 0; i < battle->n_pieces; i++) {
        if (!bv_is_reserve(battle->pieces[i].where))
            continue;
        const BvPoint at = reserve_point(battle, i, scene->near);
        if (i == self->lights.picked || self->lights.ready[i])
            glow(scene, i == self->lights.picked ? BV_GLOW_PICKED : BV_GLOW_READY, at, 0.62);
        add_stack(scene, &(Stack){self->shown, self->viewer, i, BV_NONE}, at, RESERVE_SIZE, 1);
    }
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

/* The baselines are named until they are chosen. */
static void add_baselines(const BvBattlefield *self, BvScene *scene)
{
    for (BvBaseline baseline = BV_SOUTH;
         baseline <= BV_NORTH && bv_battle(self->shown)->south == BV_NONE; baseline++)
        add_words(scene, FALSE, baseline == BV_SOUTH ? _("South") : _("North"),
                  scene->dark ? BV_PAPER : BV_INK,
                  (BvPoint){BV_BOARD_WIDTH / 2, baseline == scene->near
                                                    ? BV_BOARD_HEIGHT + BV_APRON / 2
                                                    : -BV_APRON / 2});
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
    BvPoint points[BV_MAX_ARGS];
    if (count < 2)
        return;
    cairo_t *cr = sketch_along(scene, hexes, count, points);
    bv_draw_arrow(cr, points, count, colour, alpha);
    cairo_destroy(cr);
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
        const BvCombat *combat = &bv_battle(self->shown)->combat;
        const int other = combat->parties[combat->parties[BV_DEFENDER].hex == self->dice_hex].hex;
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
    bv_draw_command_card(cr, bv_theatre(self->shown->rules), self->beat.card);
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
    const Stack lifted = {self->lifted, self->viewer, beat->piece, beat->leader};
    const BvPoint first = bv_hex_centre(beat->hexes[0], scene->near);
    BvPoint ends[2];
    if (beat->kind == BV_BEAT_SLIDE) {
        add_stack(scene, &lifted, point_along(scene, beat), 1, 1);
    } else if (beat->kind == BV_BEAT_FALL) {
        add_stack(scene, &lifted, (BvPoint){first.x, first.y + 14 * beat->time}, 1,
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
    const BvBattle *battle = bv_battle(self->shown);
    const BvLights *lights = &self->lights;
    const int pointed = bv_board_view_pointed(self->board);
    const int ink = scene->dark ? BV_PAPER : BV_INK;
    add_baselines(self, scene);
    add_overlays(self, scene);
    for (BvGlow kind = 0; kind < BV_N_GLOWS; kind++)
        glow_hexes(scene, kind, lights->glows[kind]);
    glow_hexes(scene, BV_GLOW_CURSOR, pointed != BV_NONE ? bv_hex_bit(pointed) : 0);
    for (int side = 0; side < 2; side++)
        BV_EACH_HEX (hex, battle->sides[side].objectives)
            bv_scene_stamp(scene,
                           &(BvStamp){paint_objective, &self->shown->rules->sides[side].colour,
                                      NULL, sizeof(int)},
                           bv_hex_centre(hex, scene->near), 1, 1);
    for (int i = 0; i < self->n_trails && lights->trails; i++)
        add_arrow(scene, self->trails[i].hexes, self->trails[i].n_hexes,
                  colour_of(self, scene, self->trails[i].side), 0.4);
    BV_EACH_HEX (hex, bv_side_hexes(battle, 0) | bv_side_hexes(battle, 1))
        add_standing(self, scene, hex);
    /* A leader can go where a unit stands, which would hide the mark. */
    glow_hexes(scene, BV_GLOW_SITE,
               lights->glows[BV_GLOW_SITE] & (bv_side_hexes(battle, 0) | bv_side_hexes(battle, 1)));
    add_reserves(self, scene);
    add_arrow(scene, lights->route, lights->n_route, lights->aims ? ink : 0x2c7a4b, 0.9);
    for (int i = 0; i < lights->n_notes; i++)
        add_words(scene, TRUE, lights->notes[i].text, 0xa8261d,
                  bv_hex_centre(lights->notes[i].hex, scene->near));
    add_dice(self, scene);
    add_beat(self, scene);
}
