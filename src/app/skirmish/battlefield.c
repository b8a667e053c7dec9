#include "app/skirmish/battlefield.h"

#include "app/field/compose.h"
#include "app/field/status.h"
#include "app/widgets.h"
#include "draw/skirmish/look.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/sight.h"
#include "kit/skirmish-text.h"

static void paint_stack(cairo_t *cr, const void *look)
{
    bv_draw_stack(cr, look);
}

static void add_stack(const BvBattlefield *self, const BvPosition *view, BvScene *scene,
                      BvBlocks stack, BvPoint at, double opacity)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    if (stack == 0)
        return;
    const int side = skirmish->blocks[bv_hexes_first(stack)].side;
    BvStackLook look =
        bv_skirmish_look(view, stack, bv_skirmish_faces_left(skirmish, side, scene->near));
    int place = 0;
    BV_EACH_BLOCK (block, stack)
        look.left_out |= place < look.n_blocks ? (guint)self->lights.ready[block] << place++ : 0;
    bv_scene_stamp(scene, &(BvStamp){paint_stack, &look, NULL, sizeof look}, at, 1, opacity);
}

typedef enum { CONTROL, PRIZES, CHARGES, LONE_GUN, GATE, EXIT } TokenKind;

typedef struct {
    TokenKind kind;
    int first;
    int second;
} Token;

static void paint_token(cairo_t *cr, const void *data)
{
    const Token *token = data;
    if (token->kind == CONTROL)
        bv_draw_control(cr, token->first, token->second);
    else if (token->kind == PRIZES)
        bv_draw_prizes(cr, token->first);
    else if (token->kind == CHARGES)
        bv_draw_charges(cr, token->first, token->second);
    else if (token->kind == LONE_GUN)
        bv_draw_lone_gun(cr, token->first, token->second);
    else
        bv_draw_gate(cr, token->first, token->second, token->kind == EXIT);
}

static void add_token(BvScene *scene, int hex, Token token)
{
    bv_scene_stamp(scene, &(BvStamp){paint_token, &token, NULL, sizeof token},
                   bv_hex_centre(hex, scene->near), 1, 1);
}

static void add_gates(const BvPosition *view, BvScene *scene, int side)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const int colour = view->rules->sides[side].colour;
    const int turned = scene->near == BV_NORTH ? 180 : 0;
    const int inwards = bv_skirmish_edge(skirmish, side) == BV_WEST_EDGE ? 0 : 180;
    const gboolean raids = bv_skirmish_part(view, side) == BV_SK_RAIDER;
    const BvHexes gates = bv_skirmish_gates(view, side);
    const BvHexes exits =
        bv_skirmish_exits(view, side, ~(BvBlocks)0 >> (BV_MAX_BLOCKS - MAX(skirmish->n_blocks, 1)));
    BV_EACH_HEX (hex, skirmish->board.off[side] != 0 || (gates & exits) != 0 ? gates : 0) {
        const int degrees = !raids ? inwards : bv_grid.row[hex] == 0 ? 270 : 90;
        add_token(scene, hex, (Token){GATE, colour, (degrees + turned) % 360});
    }
    BV_EACH_HEX (hex, exits & ~gates)
        add_token(scene, hex, (Token){EXIT, colour, (inwards + turned) % 360});
}

static void draw_ground(const BvBattlefield *self, BvScene *scene)
{
    const BvPosition *view = self->shown;
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvScenarioId scenario = bv_skirmish_scenario(view);
    for (int side = 0; side < 2 && skirmish->west != BV_NONE; side++)
        add_gates(view, scene, side);
    BV_EACH_HEX (hex, skirmish->objectives) {
        const int side = bv_hexes_has(skirmish->sides[1].held, hex);
        if (scenario == BV_SCENARIO_PATROLS)
            add_token(scene, hex, (Token){PRIZES, 1});
        else if (scenario == BV_SCENARIO_BRIDGE)
            add_token(scene, hex,
                      (Token){CHARGES,
                              bv_skirmish_count(view, bv_fight_briefing(view->rules)->attacker),
                              bv_skirmish_terms(view)->goal});
        else if (bv_hexes_has(skirmish->sides[side].held, hex))
            add_token(scene, hex,
                      (Token){CONTROL, view->rules->sides[side].colour,
                              bv_skirmish_faces_left(skirmish, side, scene->near)});
        else
            add_token(scene, hex, (Token){CONTROL, BV_NONE});
    }
    BvHexes prizes = 0;
    for (int i = 0; i < skirmish->n_prizes; i++)
        prizes |= bv_hex_bit(skirmish->prizes[i].hex);
    BV_EACH_HEX (hex, prizes)
        add_token(scene, hex, (Token){PRIZES, bv_skirmish_prizes_in(skirmish, hex)});
}

static BvHexes occupied(const BvPosition *view)
{
    return bv_skirmish(view)->board.occupied[0] | bv_skirmish(view)->board.occupied[1];
}

/* Unmanned guns, stacks that wait behind their hexes, and the edges' names until they are chosen.
 */
static void draw_above(const BvBattlefield *self, BvScene *scene)
{
    const BvPosition *view = self->shown;
    const BvSkirmish *skirmish = bv_skirmish(view);
    BV_EACH_HEX (hex, skirmish->board.lone_guns) {
        const int gun = bv_hexes_first(bv_blocks_in(skirmish, hex) & ~bv_stack_in(skirmish, hex));
        add_token(scene, hex,
                  (Token){LONE_GUN, view->rules->sides[skirmish->blocks[gun].side].colour,
                          bv_hexes_has(occupied(view), hex)});
    }
    BV_EACH_HEX (hex, skirmish->board.awaited)
        add_stack(self, view, scene,
                  bv_blocks_at(skirmish, bv_fight_briefing(view->rules)->attacker,
                               BV_SK_BEHIND + bv_grid.row[hex]),
                  bv_hex_centre(hex, scene->near), 0.6);
    if (bv_skirmish_step(view) != BV_SK_AT_EDGE)
        return;
    bv_scene_caption(scene, _("West"), bv_hex_centre(bv_hex_at(BV_N_ROWS / 2, 0), scene->near));
    bv_scene_caption(scene, _("East"),
                     bv_hex_centre(bv_hex_at(BV_N_ROWS / 2, BV_LAST_X), scene->near));
}

static void draw_standing(const BvBattlefield *self, BvScene *scene, int hex, BvPoint at,
                          double opacity)
{
    add_stack(self, self->shown, scene, bv_stack_in(bv_skirmish(self->shown), hex), at, opacity);
}

static void draw_lifted(const BvBattlefield *self, BvScene *scene, BvPoint at, double opacity)
{
    add_stack(self, self->lifted, scene, bv_beat_blocks(&self->beat), at, opacity);
}

static BvHexes sight(const BvBattlefield *self, int pointed)
{
    const BvSkirmish *skirmish = bv_skirmish(self->shown);
    const int eye = pointed != BV_NONE ? pointed : self->lights.picked;
    if (eye == BV_NONE)
        return BV_ALL_HEXES;
    const BvBlocks there = bv_stack_in(skirmish, eye);
    const BvBlocks stack = there != 0 ? there : skirmish->activation.stack;
    const gboolean gun = bv_stack_of_kind(skirmish, stack, BV_BLOCK_GUN) != 0;
    BvHexes seen = 0;
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        seen |= bv_skirmish_sees(skirmish, stack, gun, eye, hex) ? bv_hex_bit(hex) : 0;
    return seen;
}

static BvHexes zone(const BvPosition *view, int side)
{
    return bv_skirmish(view)->board.zoc[side];
}

static int opponent(const BvPosition *view, int hex)
{
    const BvCombatant *parties = bv_skirmish(view)->combat.parties;
    return parties[parties[BV_SK_DEFENDER].hex == hex].hex;
}

static const BvMap *map(const BvPosition *view)
{
    return &bv_skirmish(view)->map;
}

static int turn(const BvPosition *view)
{
    return bv_skirmish(view)->turn.number;
}

static char *hex_text(const BvPosition *view, int viewer, int hex)
{
    return bv_skirmish_hex_text(view, hex);
}

static void show_status(BvBattlefield *self)
{
    const BvPosition *view = self->shown;
    const BvSkirmish *skirmish = bv_skirmish(view);
    g_autofree char *facts = g_strdup_printf(
        "%d %d %d", skirmish->turn.side, bv_skirmish_count(view, 0), bv_skirmish_count(view, 1));
    const BvStatus status = {TRUE, skirmish->cards, _("The skirmish ends when its cards are used."),
                             facts};
    if (!bv_status_begin(self, &status))
        return;
    for (int side = 0; side < 2; side++) {
        g_autofree char *aim = bv_skirmish_aim_text(view, side);
        g_autofree char *score = bv_skirmish_score_text(view, side);
        GtkWidget *row = bv_status_add_side(self, side, skirmish->turn.side == side);
        GtkWidget *label = bv_style(
            gtk_label_new(score != NULL
                              ? score
                              : bv_skirmish_role_text(bv_fight_briefing(view->rules), side)),
            "bv-prose");
        gtk_widget_set_tooltip_text(row, aim);
        bv_add(row, bv_name(label, _("%s: %s"), bv_side_name(view->rules, side),
                            gtk_label_get_text(GTK_LABEL(label))));
    }
}

const BvBattlefieldHooks bv_skirmish_hooks = {
    .map = map,
    .turn = turn,
    .hex_text = hex_text,
    .show_status = show_status,
    .begin_beat = bv_skirmish_begin_beat,
    .end_beat = bv_skirmish_end_beat,
    .trace = bv_skirmish_trace,
    .zone = zone,
    .sight = sight,
    .draw_ground = draw_ground,
    .occupied = occupied,
    .draw_standing = draw_standing,
    .draw_lifted = draw_lifted,
    .draw_above = draw_above,
    .opponent = opponent,
};
