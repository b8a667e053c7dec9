/* What looks like a slip in a scenario that can still be played. */
#include "games/battle/report.h"
#include "games/battle/rules.h"
#include "kit/map-report.h"

/* The hexes that the side can march to, from its baseline or from where its units begin. */
static BvHexes ground_open_to(const BvBattleRules *rules, int side)
{
    const BvScenarioArmy *army = &rules->armies[side];
    BvHexes open = BV_ALL_HEXES;
    BvHexes starts = bv_rows(rules->south == side ? BV_SOUTH : BV_NORTH, 1, 1);
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        if (rules->fight.theatre.ground[terrain].entering == BV_ENTERING_NEVER)
            open &= ~rules->map.of[terrain];
    for (int i = 0; i < army->n_units; i++)
        if (bv_is_hex(army->units[i].where))
            starts |= bv_hex_bit(army->units[i].where);
    return bv_hexes_flood(starts & open, open);
}

/* Whether every unit that has a hex stands in the enemy's half. */
static gboolean faces_about(const BvBattleRules *rules, int side)
{
    const BvScenarioArmy *army = &rules->armies[side];
    BvHexes hexes = 0;
    for (int i = 0; i < army->n_units; i++)
        if (bv_is_hex(army->units[i].where))
            hexes |= bv_hex_bit(army->units[i].where);
    return hexes != 0 &&
           (hexes & bv_rows(rules->south == side ? BV_SOUTH : BV_NORTH, 1, BV_N_ROWS / 2 + 1)) == 0;
}

char *bv_battle_cautions_text(const BvRules *rules)
{
    const BvBattleRules *battle = bv_battle_rules(rules);
    GString *text = g_string_new(NULL);
    for (int side = 0; side < 2; side++) {
        const BvHexes goals = battle->armies[bv_enemy(side)].objectives;
        g_autofree char *cut_off = bv_hexes_text(goals & ~ground_open_to(battle, side));
        if (*cut_off != '\0')
            bv_text_add(text, "\n",
                        _("%s cannot reach %s. Add a ford, a bridge or a gap in the rugged hills."),
                        bv_side_name(rules, side), cut_off);
        if (faces_about(battle, side))
            bv_text_add(
                text, "\n",
                _("%s will begin in the enemy’s half, and retreat across the board. If "
                  "the baselines are the wrong way round, give the south to %s in the terms."),
                bv_side_name(rules, side), bv_side_name(rules, bv_enemy(battle->south)));
    }
    return bv_text_finish(text);
}
