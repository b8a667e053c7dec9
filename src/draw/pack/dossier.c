#include "draw/pack/dossier.h"

#include "kit/battle-text.h"
#include "kit/skirmish-text.h"

static void clear_line(void *data)
{
    BvBlockLine *line = data;
    g_free(line->dice);
    g_free(line->places);
}

BvDossier *bv_dossier_new(const BvRules *rules, int viewer, BvTableSize table)
{
    BvDossier *dossier = g_new0(BvDossier, 1);
    dossier->rules = rules;
    dossier->viewer = viewer;
    dossier->table = table;
    dossier->briefing = *bv_fight_briefing(rules);
    dossier->title = g_strdup(bv_translate(rules->title));
    if (rules->description != NULL)
        dossier->story = g_strdup(bv_translate(rules->description));
    for (BvRim rim = 0; rim < BV_N_RIMS; rim++)
        dossier->rims[rim] = BV_NONE;
    dossier->blocks = g_array_new(FALSE, FALSE, sizeof(BvBlockLine));
    g_array_set_clear_func(dossier->blocks, clear_line);
    return dossier;
}

void bv_dossier_free(BvDossier *dossier)
{
    g_free(dossier->title);
    g_free(dossier->heading);
    g_free(dossier->story);
    g_strfreev(dossier->set_up);
    g_strfreev(dossier->victory);
    for (int i = 0; i < BV_MAX_UNITS; i++)
        g_free(dossier->places[i]);
    g_array_unref(dossier->blocks);
    g_free(dossier->aims[0]);
    g_free(dossier->aims[1]);
    g_free(dossier->edges);
    g_free(dossier->hand);
    g_free(dossier);
}

char *bv_dossier_battle_heading(const BvDossier *dossier)
{
    const int attacker = dossier->briefing.attacker;
    return attacker == BV_NONE ? g_strdup(_("Meeting engagement"))
                               : g_strdup_printf(_("Standard battle, %s attacking"),
                                                 bv_side_name(dossier->rules, attacker));
}

void bv_dossier_set_battle_terms(BvDossier *dossier, char *const *settled)
{
    const BvTheatre *theatre = bv_theatre(dossier->rules);
    const BvBriefing *briefing = &dossier->briefing;
    const gboolean no_map = bv_map_is_blank(&dossier->map) &&
                            (briefing->terrain_most > 0 || briefing->river != BV_RIVER_NO);
    g_auto(GStrv) rules = bv_battle_set_up_text(theatre, briefing);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (int part = 0; part < BV_N_SET_UP_PARTS; part++) {
        g_autofree char *fact = settled != NULL ? settled[part] : NULL;
        if (part != BV_SET_UP_TERRAIN || no_map)
            g_strv_builder_add(lines, fact != NULL ? fact : rules[part]);
    }
    dossier->set_up = g_strv_builder_end(lines);
    dossier->victory = bv_battle_victory_text(theatre, briefing);
    for (int side = 0; side < 2; side++)
        dossier->aims[side] = bv_battle_side_aim_text(briefing, side);
}

void bv_dossier_pin(BvDossier *dossier, BvPinKind kind, int side, BvHexes hexes, int number)
{
    BV_EACH_HEX (hex, hexes)
        if (dossier->n_pins < BV_MAX_PINS)
            dossier->pins[dossier->n_pins++] = (BvPin){kind, hex, side, number};
}

void bv_dossier_set_west(BvDossier *dossier, int west)
{
    if (west == BV_NONE)
        return;
    dossier->rims[BV_RIM_WEST] = west;
    if (dossier->briefing.scenario == BV_SCENARIO_CONVOY) /* S12 */
        dossier->rims[BV_RIM_SOUTH] = dossier->rims[BV_RIM_NORTH] = bv_enemy(west);
    else
        dossier->rims[BV_RIM_EAST] = bv_enemy(west);
}

void bv_dossier_add_unrolled(BvDossier *dossier, int side)
{
    const BvScenario *scenario = &bv_theatre(dossier->rules)->scenarios[dossier->briefing.scenario];
    for (int i = 0; i < scenario->n_forces; i++) {
        const BvForce *force = &scenario->forces[i];
        if (!bv_force_serves(force, &dossier->briefing, side))
            continue;
        const BvBlockLine line = {side, force->block, bv_force_size(force, 6 * force->dice),
                                  force->dice > 0 ? bv_force_text(force) : NULL};
        g_array_append_val(dossier->blocks, line);
    }
}
