/* Which hexes the Battle screen lights, for the step, the selection and the pointer. */
#include "app/battle/screen.h"
#include "games/battle/combat.h"
#include "games/battle/movement.h"
#include "games/battle/targets.h"

static void light_piece(const BvBattle *battle, BvLights *lights, int piece, BvGlow glow)
{
    if (bv_is_hex(battle->pieces[piece].where))
        lights->glows[glow] |= bv_hex_bit(battle->pieces[piece].where);
    else if (glow == BV_GLOW_READY)
        lights->ready[piece] = TRUE;
}

static void light_card(const BvBattleScreen *self, BvLights *lights)
{
    const BvPosition *view = bv_screen_view(self);
    const int card = self->pointed_card != BV_NONE ? self->pointed_card : self->picked.card;
    gboolean lit[BV_MAX_UNITS];
    lights->trails = card == BV_NONE;
    if (card == BV_NONE)
        return;
    bv_command_preview(view, self->base.actor, card, lit);
    for (int i = 0; i < bv_battle(view)->n_pieces; i++)
        if (lit[i])
            light_piece(bv_battle(view), lights, i, BV_GLOW_READY);
}

static BvHexes targets_of(const BvPosition *view, const BvOrder *order)
{
    const BvTurn *turn = &bv_battle(view)->turn;
    const BvAllowance allowed = bv_order_allowance(view, turn, order);
    return bv_targets(view, turn, order, &allowed, BV_FIRE) |
           bv_targets(view, turn, order, &allowed, BV_MELEE);
}

static void light_order(const BvBattleScreen *self, BvLights *lights, int pointed)
{
    const BvPosition *view = bv_screen_view(self);
    const BvOrder order = bv_battle_order_for(view, self->picked.piece);
    const BvAllowance allowed = bv_order_allowance(view, &bv_battle(view)->turn, &order);
    const gboolean fights = !bv_screen_is_at(self, BV_AT_MASS_MOVE);
    BvReach reach;
    bv_movement_reach(view, &order, &allowed, &reach);
    lights->glows[BV_GLOW_TARGET] = fights ? targets_of(view, &order) : 0;
    BV_EACH_HEX (hex, reach.ends) {
        const BvOrder moved = bv_movement_follow(view, &order, &reach, hex);
        const BvHexes targets =
            fights && bv_hexes_has(reach.fighting, hex) ? targets_of(view, &moved) : 0;
        lights->glows[targets != 0 ? BV_GLOW_FIGHT : BV_GLOW_SITE] |= bv_hex_bit(hex);
        if (hex != pointed)
            continue;
        lights->glows[BV_GLOW_THREAT] = targets;
        lights->n_route = bv_movement_route(view, &reach, hex, lights->route);
    }
    const int aimed = self->picked.hex != BV_NONE ? self->picked.hex : pointed;
    if (aimed != BV_NONE && bv_hexes_has(lights->glows[BV_GLOW_TARGET], aimed))
        bv_lights_set_route(lights, order.hex, aimed, TRUE);
    if (self->picked.hex == BV_NONE)
        return;
    lights->glows[BV_GLOW_SITE] = lights->glows[BV_GLOW_FIGHT] = lights->glows[BV_GLOW_THREAT] = 0;
    lights->glows[BV_GLOW_READY] = bv_screen_batteries(self, self->picked.hex);
    lights->glows[BV_GLOW_PICKED] |= self->picked.guns;
}

/* Whatever a click would be allowed to do something with. */
static BvHexes answering_hexes(const BvBattleScreen *self)
{
    BvHexes hexes = 0;
    BvAction action;
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        if (bv_screen_action_at(self, hex, &action) && bv_screen_allows(self, &action))
            hexes |= bv_hex_bit(hex);
    return hexes;
}

static void light_orders(const BvBattleScreen *self, BvLights *lights, int pointed)
{
    const BvBattle *battle = bv_battle(bv_screen_view(self));
    const BvSelection *picked = &self->picked;
    if (picked->partner != BV_NONE)
        light_piece(battle, lights, picked->partner, BV_GLOW_PICKED);
    if (picked->picking != BV_PICK_NOBODY) {
        lights->glows[BV_GLOW_READY] = answering_hexes(self);
        return;
    }
    for (int i = 0; i < battle->n_pieces; i++)
        if (bv_screen_can_pick(self, i))
            light_piece(battle, lights, i, BV_GLOW_READY);
    if (picked->piece != BV_NONE && bv_is_hex(battle->pieces[picked->piece].where))
        light_order(self, lights, pointed);
    else
        lights->glows[BV_GLOW_SITE] = answering_hexes(self);
}

static void note_costs(const BvPosition *view, BvLights *lights)
{
    const BvBattle *battle = bv_battle(view);
    if (bv_battle_step(view) == BV_AT_RETREAT) {
        const BvFugitive unit = bv_combat_fugitive(battle, bv_step(view)->count);
        BvRetreat retreat;
        bv_retreat_plan(view, &unit, battle->combat.parties[bv_step(view)->count].flags, &retreat);
        BV_EACH_HEX (hex, retreat.ends) {
            g_autofree char *text = g_strdup_printf("−%d", retreat.loss[hex]);
            if (retreat.loss[hex] > 0)
                bv_lights_add_note(lights, hex, text);
        }
    } else if (bv_battle_step(view) == BV_AT_FLIGHT) {
        BvFlight flights[BV_MAX_FLIGHTS];
        for (int i = bv_retreat_flights(view, battle->combat.leader, flights) - 1; i >= 0; i--) {
            g_autofree char *risk = bv_percent_text(bv_dice_chance_of_any(flights[i].dice, 1));
            if (flights[i].dice > 0 && bv_is_hex(flights[i].to))
                bv_lights_add_note(lights, flights[i].to, risk);
        }
    }
}

static void light_combat(const BvPosition *view, BvLights *lights)
{
    const BvBattle *battle = bv_battle(view);
    const BvParty *parties = battle->combat.parties;
    const BvBattleStep step = bv_battle_step(view);
    if (step >= BV_AT_LEADER_ROLL && step <= BV_AT_GAUNTLET) {
        lights->glows[BV_GLOW_PICKED] = bv_hex_bit(battle->combat.leader);
    } else if (step >= BV_AT_IGNORE) {
        lights->glows[BV_GLOW_PICKED] = bv_hex_bit(parties[bv_step(view)->count].hex);
    } else {
        const int victim = bv_step(view)->count;
        lights->glows[BV_GLOW_TARGET] = bv_hex_bit(parties[victim].hex);
        lights->glows[BV_GLOW_PICKED] = bv_hex_bit(parties[!victim].hex) | battle->combat.guns;
        bv_lights_set_route(lights, parties[!victim].hex, parties[victim].hex, TRUE);
    }
}

void bv_screen_light(BvFightScreen *base)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    const BvPosition *view = bv_screen_view(self);
    const BvBattle *battle = bv_battle(view);
    const BvBattleStep step = bv_battle_step(view);
    BvLights *lights = &base->field->lights;
    *lights = (BvLights){.picked = self->picked.piece, .trails = step <= BV_AT_PLAY};
    gtk_widget_queue_draw(GTK_WIDGET(base->field->board));
    if (step > BV_AT_COMBAT)
        light_combat(view, lights);
    if (base->actor == BV_NONE)
        return;
    if (self->picked.piece != BV_NONE)
        light_piece(battle, lights, self->picked.piece, BV_GLOW_PICKED);
    if (step == BV_AT_PLAY)
        light_card(self, lights);
    else if (bv_screen_is_ordering(self))
        light_orders(self, lights, bv_board_view_pointed(base->field->board));
    else
        lights->glows[step == BV_AT_RALLY || step == BV_AT_REGROUP ? BV_GLOW_READY : BV_GLOW_SITE] =
            answering_hexes(self);
    if (step == BV_AT_SHIFT) {
        lights->glows[BV_GLOW_READY] = battle->sides[0].objectives | battle->sides[1].objectives;
        lights->glows[BV_GLOW_PICKED] =
            self->picked.hex != BV_NONE ? bv_hex_bit(self->picked.hex) : 0;
    }
    if (step == BV_AT_ADVANCE)
        bv_lights_set_route(lights, battle->order.hex, bv_step(view)->count, FALSE);
    note_costs(view, lights);
    if (self->coach.root != NULL && self->coach.hex != BV_NONE)
        lights->shown = lights->glows[BV_GLOW_HINT] = bv_hex_bit(self->coach.hex);
    bv_fight_light_hint(base, lights);
    lights->glows[BV_GLOW_READY] &= ~lights->glows[BV_GLOW_PICKED];
}
