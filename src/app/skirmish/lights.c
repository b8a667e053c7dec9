/* Which hexes the Skirmish screen lights, for the step, the selection and the pointer. */
#include "app/skirmish/screen.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/retreat.h"
#include "games/skirmish/targets.h"

static BvHexes targets_of(const BvPosition *view, const BvActivation *activation)
{
    return bv_skirmish_fire_targets(view, activation) | bv_skirmish_melee_targets(view, activation);
}

static void light_attack(const BvSkirmishScreen *self, BvLights *lights,
                         const BvSkirmishReach *reach, int target)
{
    BvActivation post;
    if (!bv_sk_approach(self, target, BV_MELEE, &post) &&
        !bv_sk_approach(self, target, BV_FIRE, &post))
        return;
    bv_lights_set_route(lights, post.hex, target, TRUE);
    lights->glows[BV_GLOW_TARGET] |= bv_hex_bit(target);
    if (post.hex == self->picked.hex)
        return;
    lights->n_route = bv_skirmish_path(reach, post.hex, lights->route);
    lights->route[lights->n_route++] = target;
    lights->glows[BV_GLOW_FIGHT] |= bv_hex_bit(post.hex);
}

static void light_orders(const BvSkirmishScreen *self, BvLights *lights, int pointed)
{
    const BvPosition *view = bv_sk_view(self);
    const BvActivation activation = bv_sk_activation(self);
    const int aimed = self->picked.target != BV_NONE ? self->picked.target : pointed;
    BvSkirmishReach reach;
    bv_skirmish_reach(view, &activation, &reach);
    lights->glows[BV_GLOW_TARGET] = targets_of(view, &activation);
    if (aimed != BV_NONE)
        light_attack(self, lights, &reach, aimed);
    if (self->picked.target != BV_NONE)
        return;
    lights->glows[BV_GLOW_READY] = bv_sk_pickable(self) & ~reach.hexes;
    BV_EACH_HEX (hex, reach.hexes) {
        const BvActivation moved = bv_skirmish_walk(view, &activation, &reach, hex);
        const BvHexes targets = targets_of(view, &moved);
        lights->glows[targets != 0 ? BV_GLOW_FIGHT : BV_GLOW_SITE] |= bv_hex_bit(hex);
        if (pointed == BV_NONE || !bv_hexes_has(reach.hexes, pointed))
            lights->glows[BV_GLOW_THREAT] |= targets & ~lights->glows[BV_GLOW_TARGET];
        if (hex != pointed)
            continue;
        lights->glows[BV_GLOW_THREAT] = targets;
        lights->n_route = bv_skirmish_path(&reach, hex, lights->route);
    }
}

static void light_retreat(const BvPosition *view, BvLights *lights, int side)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvCombatant *party = &skirmish->combat.parties[bv_step(view)->count];
    const int blocks = bv_hexes_count(bv_stack_troops(skirmish, party->stack));
    lights->glows[BV_GLOW_SITE] = bv_skirmish_ways_back(view, side, party->hex);
    BV_EACH_HEX (hex, lights->glows[BV_GLOW_SITE]) {
        const int toll = bv_skirmish_step_toll(view, side, hex, MAX(blocks, 1), party->blow.flags);
        g_autofree char *text = g_strdup_printf("−%d", toll);
        if (toll > 0)
            bv_lights_add_note(lights, hex, text);
    }
}

static void light_combat(const BvPosition *view, BvLights *lights)
{
    const BvCombatant *parties = bv_skirmish(view)->combat.parties;
    const int victim = bv_step(view)->count;
    if (bv_skirmish_step(view) >= BV_SK_AT_IGNORE) {
        lights->glows[BV_GLOW_PICKED] = bv_hex_bit(parties[victim].hex);
        return;
    }
    lights->glows[BV_GLOW_TARGET] = bv_hex_bit(parties[victim].hex);
    lights->glows[BV_GLOW_PICKED] = bv_hex_bit(parties[!victim].hex);
    bv_lights_set_route(lights, parties[!victim].hex, parties[victim].hex, TRUE);
}

static void light_choices(const BvSkirmishScreen *self, BvLights *lights)
{
    const BvPosition *view = bv_sk_view(self);
    const BvSkirmish *skirmish = bv_skirmish(view);
    BvHexes *sites = &lights->glows[BV_GLOW_SITE];
    switch (bv_skirmish_step(view)) {
    case BV_SK_AT_OBJECTIVE:
        *sites = bv_skirmish_objective_sites(view);
        break;
    case BV_SK_AT_EDGE:
        *sites = bv_grid.edge & ~bv_grid.rows[BV_N_ROWS / 2];
        break;
    case BV_SK_AT_PLACE:
    case BV_SK_AT_ACTIVATE:
        lights->glows[BV_GLOW_READY] = bv_sk_pickable(self);
        *sites =
            bv_sk_ways_on(self) & (self->picked.entering ? BV_ALL_HEXES : ~bv_sk_pickable(self));
        break;
    case BV_SK_AT_STEP_OUT:
        *sites = bv_skirmish_doorsteps(view);
        break;
    case BV_SK_AT_ORDERS:
        light_orders(self, lights, bv_board_view_pointed(self->base.field->board));
        break;
    case BV_SK_AT_TAKE:
        *sites = bv_hex_bit(skirmish->combat.target);
        bv_lights_set_route(lights, skirmish->activation.hex, skirmish->combat.target, FALSE);
        break;
    case BV_SK_AT_RETREAT:
        light_retreat(view, lights, self->base.actor);
        break;
    default:
        break;
    }
}

void bv_sk_light(BvFightScreen *base)
{
    const BvSkirmishScreen *self = (const BvSkirmishScreen *)base;
    const BvPosition *view = bv_sk_view(self);
    const BvSkirmishPick *picked = &self->picked;
    const BvSkirmishStep step = bv_skirmish_step(view);
    const int hex = picked->hex != BV_NONE ? picked->hex : bv_skirmish(view)->activation.hex;
    BvLights *lights = &base->field->lights;
    *lights =
        (BvLights){.picked = hex, .trails = step == BV_SK_AT_ACTIVATE || step == BV_SK_AT_CARD};
    gtk_widget_queue_draw(GTK_WIDGET(base->field->board));
    if (step > BV_SK_AT_COMBAT)
        light_combat(view, lights);
    else if (hex != BV_NONE)
        lights->glows[BV_GLOW_PICKED] = bv_hex_bit(hex);
    if (base->actor == BV_NONE)
        return;
    BV_EACH_BLOCK (block, picked->hex != BV_NONE ? picked->pool & ~picked->stack : 0)
        lights->ready[block] = TRUE;
    light_choices(self, lights);
    bv_fight_light_hint(base, lights);
    lights->glows[BV_GLOW_READY] &= ~lights->glows[BV_GLOW_PICKED];
}
