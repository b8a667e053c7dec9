#include "app/battle/battlefield.h"

#include <math.h>

#include "app/field/compose.h"
#include "draw/battle/pieces.h"
#include "draw/board/counters.h"
#include "games/battle/board.h"

#define RESERVE_SIZE 0.7

static void paint_objective(cairo_t *cr, const void *colour)
{
    bv_draw_objective(cr, *(const int *)colour);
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
            bv_scene_glow(scene, i == self->lights.picked ? BV_GLOW_PICKED : BV_GLOW_READY, at,
                          0.62);
        add_stack(scene, &(Stack){self->shown, self->viewer, i, BV_NONE}, at, RESERVE_SIZE, 1);
    }
}

/* The baselines are named until they are chosen. */
static void draw_above(const BvBattlefield *self, BvScene *scene)
{
    for (BvBaseline baseline = BV_SOUTH;
         baseline <= BV_NORTH && bv_battle(self->shown)->south == BV_NONE; baseline++)
        bv_scene_caption(scene, baseline == BV_SOUTH ? _("South") : _("North"),
                         (BvPoint){BV_BOARD_WIDTH / 2, baseline == scene->near
                                                           ? BV_BOARD_HEIGHT + BV_APRON / 2
                                                           : -BV_APRON / 2});
    add_reserves(self, scene);
}

static gboolean has_aprons(const BvPosition *view)
{
    const BvBattle *battle = bv_battle(view);
    return battle->south == BV_NONE || battle->board.waiting[0] + battle->board.waiting[1] > 0;
}

static void draw_ground(const BvBattlefield *self, BvScene *scene)
{
    const BvBattle *battle = bv_battle(self->shown);
    for (int side = 0; side < 2; side++)
        BV_EACH_HEX (hex, battle->sides[side].objectives)
            bv_scene_stamp(scene,
                           &(BvStamp){paint_objective, &self->shown->rules->sides[side].colour,
                                      NULL, sizeof(int)},
                           bv_hex_centre(hex, scene->near), 1, 1);
}

static void draw_standing(const BvBattlefield *self, BvScene *scene, int hex, BvPoint at,
                          double opacity)
{
    const int piece = bv_piece_at(bv_battle(self->shown), hex);
    const int leader = bv_leader_at(bv_battle(self->shown), hex);
    const Stack stack = {self->shown, self->viewer, piece, leader != piece ? leader : BV_NONE};
    add_stack(scene, &stack, at, 1, opacity);
}

static void draw_lifted(const BvBattlefield *self, BvScene *scene, BvPoint at, double opacity)
{
    const Stack stack = {self->lifted, self->viewer, (int)self->beat.load[BV_LOAD_PIECE],
                         (int)self->beat.load[BV_LOAD_LEADER]};
    add_stack(scene, &stack, at, 1, opacity);
}

static BvHexes sight(const BvBattlefield *self, int pointed)
{
    const BvBattle *battle = bv_battle(self->shown);
    const int picked =
        self->lights.picked != BV_NONE ? battle->pieces[self->lights.picked].where : BV_NONE;
    const int eye = pointed != BV_NONE ? pointed : picked;
    if (!bv_is_hex(eye))
        return BV_ALL_HEXES;
    const int there = bv_piece_at(battle, eye);
    const int index = there != BV_NONE ? there : self->lights.picked;
    const gboolean known =
        index != BV_NONE && bv_piece_is_known(&battle->pieces[index], self->viewer);
    BvHexes seen =
        bv_hex_bit(eye) | (known ? bv_board_view(self->shown, &battle->pieces[index], eye) : 0);
    for (int hex = 0; hex < BV_N_HEXES && !known; hex++)
        if (!bv_line_is_cut(&bv_grid.lines[eye][hex], bv_board_obstacles(battle, eye, hex, 0)))
            seen |= bv_hex_bit(hex);
    return seen;
}

static BvHexes zone(const BvPosition *view, int side)
{
    return bv_battle(view)->board.zoc[side];
}

static BvHexes occupied(const BvPosition *view)
{
    return bv_side_hexes(bv_battle(view), 0) | bv_side_hexes(bv_battle(view), 1);
}

static int opponent(const BvPosition *view, int hex)
{
    const BvParty *parties = bv_battle(view)->combat.parties;
    return parties[parties[BV_DEFENDER].hex == hex].hex;
}

static const BvMap *map(const BvPosition *view)
{
    return &bv_battle(view)->map;
}

static int turn(const BvPosition *view)
{
    return bv_battle(view)->turn.number;
}

/* A piece is shown as ordered only when its order is over. */
static void adjust(BvPosition *shown)
{
    BvBattle *battle = shown->state;
    if (battle->order.hex != BV_NONE)
        battle->pieces[battle->order.piece].marks &= ~BV_MARK_ORDERED;
}

const BvBattlefieldHooks bv_battle_hooks = {
    .map = map,
    .turn = turn,
    .hex_text = bv_battle_hex_text,
    .show_status = bv_battle_show_status,
    .adjust = adjust,
    .has_aprons = has_aprons,
    .begin_beat = bv_battle_begin_beat,
    .end_beat = bv_battle_end_beat,
    .trace = bv_battle_trace,
    .zone = zone,
    .sight = sight,
    .draw_ground = draw_ground,
    .occupied = occupied,
    .draw_standing = draw_standing,
    .draw_lifted = draw_lifted,
    .draw_above = draw_above,
    .opponent = opponent,
};
