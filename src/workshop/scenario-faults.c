#include "workshop/scenario-faults.h"

#include "workshop/lineup.h"
#include "workshop/scenario.h"

static char *army_fault(const BvRules *rules, int side, const void *at)
{
    const BvScenarioArmy *army = &bv_battle_rules(rules)->armies[side];
    const int placed = bv_hexes_count(army->objectives);
    const char *name = bv_side_name(rules, side);
    if (at == &army->nation)
        return g_strdup_printf(_("There are no troops for %s. Place some from the Troops page."),
                               name);
    if (at == &army->objectives && placed > 0 && placed < BV_OBJECTIVES)
        return g_strdup_printf(_("The objectives of %s are incomplete: %d of 3. Place the rest, or "
                                 "remove them all to let the player choose."),
                               name, placed);
    if (at == &army->objectives && placed == 0)
        return g_strdup_printf(_("The map has no room for %s to choose objectives. Place all "
                                 "three yourself. (Rule C6.4)"),
                               name);
    for (int i = 0; i < army->n_chits; i++)
        if (at == &army->chits[i].sp)
            return g_strdup_printf(_("A chit in the pool of %s is neither one leader, nor 1, 2 or "
                                     "4 SP of infantry or cavalry. (Rule C1.2)"),
                                   name);
    return NULL;
}

static char *battle_fault(const BvRules *rules, const void *at)
{
    if (at == NULL)
        return g_strdup(_("The deck is too small to fill both hands. Lower a hand’s limit."));
    if (at == &bv_battle_rules(rules)->armies[0].nation && bv_scenario_draws_its_map(rules) &&
        bv_lineup_length(rules, 0) + bv_lineup_length(rules, 1) == 0)
        return g_strdup(_("The field is empty. Paint a map or generate one, and place troops for "
                          "both sides."));
    char *text = army_fault(rules, 0, at);
    return text != NULL ? text : army_fault(rules, 1, at);
}

static char *ground_fault(BvScenarioId scenario)
{
    const char *name = bv_words_label(&bv_scenario_words, NULL, scenario);
    if (scenario == BV_SCENARIO_SUPPLY_LINE)
        return g_strdup_printf(_("%s needs a bridge or a ford, or else objectives."), name);
    if (scenario == BV_SCENARIO_BRIDGE)
        return g_strdup_printf(_("%s needs one bridge to blow. If the map has several, put the "
                                 "only objective on that one."),
                               name);
    return g_strdup_printf(_("%s needs a road from the west edge to the east."), name);
}

static char *skirmish_fault(const BvRules *rules, const void *at)
{
    const BvSkirmishRules *skirmish = bv_skirmish_rules(rules);
    const BvBriefing *terms = &skirmish->fight.briefing;
    if (at == &terms->scenario)
        return ground_fault(terms->scenario);
    for (int side = 0; side < 2; side++) {
        const BvDetachment *own = &skirmish->detachments[side];
        for (const BvBlockEntry *gun = own->entries; gun < own->entries + own->n_entries; gun++)
            if (at == &gun->kind && gun->kind == BV_BLOCK_GUN && gun->manned &&
                bv_spare_infantry(own, gun->hex) < 0)
                return g_strdup_printf(_("A gun of %s (%s) has no crew. Put infantry with it, or "
                                         "make it unmanned. (Rule S3.1)"),
                                       bv_side_name(rules, side),
                                       gun->hex != BV_NONE ? bv_hex_name(gun->hex)
                                                           : _("off the board"));
    }
    return NULL;
}

char *bv_scenario_fault_text(const BvRules *rules, const void *at)
{
    const BvBriefing *terms = bv_fight_briefing(rules);
    if (rules->title == NULL)
        return g_strdup(_("The scenario needs a title. Give it one on the Terms page."));
    if (at == &terms->attacker || (at == &terms->scenario && terms->attacker == BV_NONE &&
                                   bv_scenario_has_defender(terms->scenario)))
        return g_strdup(_("The attacker does not fit the other terms. See the Terms page."));
    return bv_scenario_is_skirmish(rules) ? skirmish_fault(rules, at) : battle_fault(rules, at);
}

BvHexes bv_scenario_faulty_hexes(const BvRules *rules)
{
    BvHexes faulty = (bv_scenario_objectives(rules, 0) | bv_scenario_objectives(rules, 1)) &
                     bv_scenario_barred(rules);
    BV_EACH_HEX (hex, bv_lineup_hexes(rules))
        faulty |= bv_lineup_check_hex(rules, hex, NULL) ? 0 : bv_hex_bit(hex);
    return faulty;
}
