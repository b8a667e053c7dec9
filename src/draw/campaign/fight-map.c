#include "draw/campaign/fight-map.h"

#include "draw/board/terrain.h"
#include "draw/campaign/progress.h"
#include "draw/miniatures/set-up.h"
#include "games/battle/battle.h"
#include "games/table/battle.h"
#include "kit/map-report.h"
#include "match/replay.h"

#define KEY_LINE 10.5
#define KEY_SCALE 0.15
#define WHITE 0xffffff

static const BvFont key_font = {BV_SERIF, 7.5, BV_ITALIC};

/* The first and the last hex that a piece stood in once the battle had begun, or BV_NONE. */
typedef struct {
    int first;
    int last;
} March;

typedef struct {
    March marches[BV_MAX_UNITS];
    BvHexes objectives[2]; /* as the battle began */
} Course;

static const BvMap *map_of(const BvPosition *position)
{
    if (position->rules->game == &bv_battle_game)
        return &bv_battle(position)->map;
    return position->rules->game == &bv_table_battle_game ? &bv_battle_report(position)->map : NULL;
}

/* C6.8: until then, a piece may be a secret. */
static gboolean shows_troops(const BvPosition *position)
{
    return position->rules->game == &bv_battle_game && bv_battle_step(position) == BV_AT_OVER;
}

static gboolean is_miniatures(const BvPosition *position)
{
    const BvGame *game = position->rules->game;
    return (game == &bv_miniatures_game || game == &bv_table_miniatures_game) &&
           bv_mini_has_table(position);
}

static BvBox table_box(const BvPosition *position, double x, double y, double width)
{
    const BvMiniGround *ground = bv_mini_ground(position);
    const double inside = width - 2 * BV_MINI_BORDER;
    return (BvBox){x, y, width, inside * ground->depth / ground->width + 2 * BV_MINI_BORDER};
}

/* Of a real table, only the ground is known. */
static void draw_table(cairo_t *cr, const BvPosition *position, const BvBox *box)
{
    const BvMiniLens lens = bv_lens_fitting(bv_mini_ground(position), box, BV_MAP_PRINT);
    bv_draw_mini_ground(cr, &lens, position);
    if (!bv_mini_on_table(position))
        bv_draw_mini_forces(cr, &lens, position);
}

double bv_fight_map_height(const BvPlay *fight, double width)
{
    if (is_miniatures(fight->position))
        return table_box(fight->position, 0, 0, width).height;
    const BvMap *map = map_of(fight->position);
    if (map == NULL || bv_map_is_blank(map))
        return 0;
    return width * BV_BOARD_HEIGHT / BV_BOARD_WIDTH + 2 +
           KEY_LINE * (shows_troops(fight->position) ? 2 : 1);
}

static void trace(const BvHistory *history, const BvPlay *fight, Course *course)
{
    g_autoptr(BvReplay) replay = bv_replay_new(history, fight);
    const BvBattle *battle = bv_battle(replay->position);
    for (int i = 0; i < BV_MAX_UNITS; i++)
        course->marches[i] = (March){BV_NONE, BV_NONE};
    for (guint shown = replay->frames->len; shown > 0; shown--) {
        bv_replay_seek(replay, shown);
        if (!bv_battle_has_begun(replay->position))
            break;
        for (int side = 0; side < 2; side++)
            course->objectives[side] = battle->sides[side].objectives;
        for (int i = 0; i < battle->n_pieces; i++) {
            March *march = &course->marches[i];
            if (!bv_is_hex(battle->pieces[i].where))
                continue;
            march->first = (int)battle->pieces[i].where;
            march->last = march->last != BV_NONE ? march->last : march->first;
        }
    }
}

/* Strokes the path over a white edge, so that it reads on any ground. */
static void stroke_clear(cairo_t *cr, int ink, double weight)
{
    bv_ink(cr, WHITE, 1);
    cairo_set_line_width(cr, weight + 7);
    cairo_stroke_preserve(cr);
    bv_ink(cr, ink, 1);
    cairo_set_line_width(cr, weight);
    cairo_stroke(cr);
}

/* These marks are round the origin, in the board's units. Side A's are solid and side B's hollow,
 * as on the charts. */
static void mark_unit(cairo_t *cr, const BvRules *rules, int side, BvArm arm)
{
    const int ink = bv_side_ink(cr, rules, side);
    bv_rounded_box(cr, &(BvBox){-33, -29, 66, 58}, 6);
    bv_ink(cr, side == 0 ? ink : WHITE, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, ink, 1);
    cairo_set_line_width(cr, 4.5);
    cairo_stroke(cr);
    bv_ink(cr, side == 0 ? WHITE : ink, 1);
    bv_draw_figure(cr, bv_figure_of_arm(arm), -26, -26, 52);
}

static void mark_fall(cairo_t *cr, const BvRules *rules, int side)
{
    bv_outline(cr, "M-13 -13 L13 13 M13 -13 L-13 13");
    stroke_clear(cr, bv_side_ink(cr, rules, side), side == 0 ? 8 : 11);
    if (side == 0)
        return;
    bv_outline(cr, "M-13 -13 L13 13 M13 -13 L-13 13");
    bv_ink(cr, WHITE, 1);
    cairo_set_line_width(cr, 4.5);
    cairo_stroke(cr);
}

static void mark_objective(cairo_t *cr, int ink)
{
    bv_star(cr, 0, 0, 21);
    bv_ink(cr, bv_ink_is_mono(cr) ? WHITE : 0xf0cf6a, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, ink, 1);
    cairo_set_line_width(cr, 3.5);
    cairo_stroke(cr);
}

static void mark_march(cairo_t *cr, const BvRules *rules, int side, BvPoint from, BvPoint to)
{
    const double bend = 0.12;
    const BvPoint middle = {(from.x + to.x) / 2 + (to.y - from.y) * bend,
                            (from.y + to.y) / 2 - (to.x - from.x) * bend};
    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, middle.x, middle.y, middle.x, middle.y, to.x, to.y);
    cairo_set_dash(cr, (const double[]){10, 10}, side == 0 ? 0 : 2, 0);
    bv_ink(cr, bv_side_ink(cr, rules, side), 0.85);
    cairo_set_line_width(cr, 3.4);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_arc(cr, from.x, from.y, 7, 0, 2 * G_PI);
    cairo_stroke_preserve(cr);
    if (side != 0)
        bv_ink(cr, WHITE, 1);
    cairo_fill(cr);
}

static void go_to(cairo_t *cr, int hex, double x, double y)
{
    const BvPoint centre = bv_hex_centre(hex, BV_SOUTH);
    cairo_save(cr);
    cairo_translate(cr, centre.x + x, centre.y + y);
}

static void draw_troops(cairo_t *cr, const BvPosition *position, const Course *course)
{
    const BvBattle *battle = bv_battle(position);
    const BvRules *rules = position->rules;
    for (int i = 0; i < battle->n_pieces; i++) {
        const March *march = &course->marches[i];
        if (march->first != march->last &&
            bv_piece_arm(position, &battle->pieces[i]) != BV_ARM_LEADER)
            mark_march(cr, rules, battle->pieces[i].unit.side,
                       bv_hex_centre(march->first, BV_SOUTH), bv_hex_centre(march->last, BV_SOUTH));
    }
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        const int piece = bv_piece_at(battle, hex);
        if (piece == BV_NONE)
            continue;
        go_to(cr, hex, 0, 0);
        mark_unit(cr, rules, battle->pieces[piece].unit.side,
                  bv_piece_arm(position, &battle->pieces[piece]));
        cairo_restore(cr);
    }
    /* What shares a hex with a unit goes at one of its corners. */
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        const int hex = course->marches[i].last;
        if (piece->where != BV_FALLEN || hex == BV_NONE ||
            bv_piece_arm(position, piece) == BV_ARM_LEADER)
            continue;
        const double aside = bv_piece_at(battle, hex) != BV_NONE ? 34 : 0;
        go_to(cr, hex, piece->unit.side == 0 ? -aside : aside, aside);
        mark_fall(cr, rules, piece->unit.side);
        cairo_restore(cr);
    }
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        if (!bv_hexes_has(course->objectives[0] | course->objectives[1], hex))
            continue;
        const double aside = bv_piece_at(battle, hex) != BV_NONE ? 32 : 0;
        go_to(cr, hex, aside, -MAX(aside, 14));
        mark_objective(cr, bv_side_ink(cr, rules, bv_hexes_has(course->objectives[1], hex)));
        cairo_restore(cr);
    }
}

/* Letters an entry of the key, and leaves the context saved and ready for its mark. */
static void begin_entry(cairo_t *cr, const char *text, const BvBox *box)
{
    bv_letter(cr, &key_font, text, &(BvBox){box->x + 14, box->y, box->width - 17, box->height}, 0);
    cairo_save(cr);
    cairo_translate(cr, box->x + 6, box->y + box->height / 2);
    cairo_scale(cr, KEY_SCALE, KEY_SCALE);
}

static void draw_key(cairo_t *cr, const BvRules *rules, const BvBox *box)
{
    const double third = box->width / 3;
    const double below = box->y + KEY_LINE;
    for (int side = 0; side < 2; side++) {
        g_autofree char *text = g_strdup_printf(_("%s, at the close"), bv_side_name(rules, side));
        begin_entry(cr, text,
                    &(BvBox){box->x + side * third, box->y, (side + 1) * third, KEY_LINE});
        mark_unit(cr, rules, side, BV_ARM_INFANTRY);
        cairo_restore(cr);
    }
    begin_entry(cr, _("where a unit began"), &(BvBox){box->x, below, third, KEY_LINE});
    mark_march(cr, rules, 0, (BvPoint){-26, 8}, (BvPoint){34, -8});
    cairo_restore(cr);
    begin_entry(cr, _("where one was destroyed"), &(BvBox){box->x + third, below, third, KEY_LINE});
    mark_fall(cr, rules, 0);
    cairo_restore(cr);
    begin_entry(cr, _("an objective"), &(BvBox){box->x + 2 * third, below, third, KEY_LINE});
    mark_objective(cr, BV_INK);
    cairo_restore(cr);
}

void bv_sheet_fight_map(BvDocument *document, const BvHistory *history, const BvPlay *fight,
                        double x, double width)
{
    cairo_t *cr = document->cr;
    const BvPosition *position = fight->position;
    if (is_miniatures(position)) {
        const BvBox box = table_box(position, x, document->y, width);
        draw_table(cr, position, &box);
        return;
    }
    const double scale = width / BV_BOARD_WIDTH;
    const BvBox key = {x, document->y + scale * BV_BOARD_HEIGHT + 2, width, KEY_LINE};
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (shows_troops(position)) {
        draw_key(cr, position->rules, &key);
    } else {
        g_autofree char *summary = bv_map_summary(map_of(position));
        bv_letter(cr, &key_font, summary, &key, 0.5);
    }
    cairo_translate(cr, x, document->y);
    cairo_scale(cr, scale, scale);
    bv_draw_map(cr, map_of(position), &(BvMapLook){BV_SOUTH, BV_MAP_PRINT, FALSE});
    if (shows_troops(position)) {
        Course course = {0};
        trace(history, fight, &course);
        draw_troops(cr, position, &course);
    }
    cairo_restore(cr);
}
