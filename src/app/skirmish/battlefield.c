#include "app/skirmish/battlefield.h"

#include "app/field/compose.h"
#include "app/field/status.h"
#include "app/widgets/widgets.h"
#include "draw/skirmish/look.h"
#include "draw/skirmish/tokens.h"
#include "games/skirmish/sight.h"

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

static void paint_token(cairo_t *cr, const void *token)
{
    bv_draw_token(cr, token);
}

static void place_token(int hex, const BvToken *token, void *data)
{
    BvScene *scene = data;
    bv_scene_stamp(scene, &(BvStamp){paint_token, token, NULL, sizeof *token},
                   bv_hex_centre(hex, scene->near), 1, 1);
}

static void draw_ground(const BvBattlefield *self, BvScene *scene)
{
    bv_skirmish_each_token(self->shown, scene->near, FALSE, place_token, scene);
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
    bv_skirmish_each_token(view, scene->near, TRUE, place_token, scene);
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

static int sleepers(const BvSkirmish *skirmish)
{
    int count = 0;
    for (int i = 0; i < skirmish->n_blocks; i++)
        count += (skirmish->blocks[i].type & BV_ASLEEP) != 0;
    return count;
}

static void show_status(BvBattlefield *self)
{
    const BvPosition *view = self->shown;
    const BvSkirmish *skirmish = bv_skirmish(view);
    g_autofree char *facts =
        g_strdup_printf("%d %d %d %d", skirmish->turn.side, sleepers(skirmish),
                        bv_skirmish_count(view, 0), bv_skirmish_count(view, 1));
    const BvStatus status = {TRUE, skirmish->cards, _("The skirmish ends when its cards are used."),
                             facts};
    if (!bv_status_begin(self, &status))
        return;
    for (int side = 0; side < 2; side++) {
        g_autofree char *aim = bv_skirmish_aim_text(view, side);
        g_autofree char *score = bv_skirmish_score_text(view, side);
        GtkWidget *row = bv_status_add_side(self, side, skirmish->turn.side == side);
        if (score == NULL)
            score = g_strdup_printf(_("%d asleep"), sleepers(skirmish));
        GtkWidget *label = bv_style(gtk_label_new(score), "bv-prose");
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
