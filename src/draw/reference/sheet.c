#include "draw/reference/sheet.h"

#include "draw/reference/parts.h"
#include "games/battle/battle.h"
#include "games/campaign/state.h"
#include "games/skirmish/skirmish.h"

#define LEAST_TYPE 7.2
#define TYPE_STEP 0.3

void bv_reference_pour(BvDocument *document, BvCompositor set, const void *data, double size,
                       int pages)
{
    for (int step = 0; size - step * TYPE_STEP >= LEAST_TYPE; step++) {
        g_autoptr(BvGalley) trial = bv_galley_in_columns(document, 2, size - step * TYPE_STEP);
        set(trial, data);
        if (bv_galley_fits(trial, pages)) {
            bv_galley_pour(trial);
            return;
        }
    }
    g_autoptr(BvGalley) galley = bv_galley_in_columns(document, 2, size);
    set(galley, data);
    bv_galley_pour(galley);
}

char *bv_span_text(int least, int most)
{
    return least < most ? g_strdup_printf("%d–%d", least, most) : g_strdup_printf("%d", least);
}

static BvSet troop_bit(int troop)
{
    return troop != BV_NONE ? (BvSet)1 << troop : 0;
}

static BvSet guns_of(const BvTheatre *theatre, int nation)
{
    return troop_bit(bv_theatre_artillery(theatre, nation, FALSE)) |
           troop_bit(bv_theatre_artillery(theatre, nation, TRUE));
}

/* Whatever could take the field: the pools, reinforcements, event units and guns. */
static BvSet campaign_troops(const BvPosition *view)
{
    const BvCampaignRules *rules = bv_campaign_rules(view->rules);
    BvSet troops = 0;
    for (int side = 0; side < 2; side++) {
        const BvPool *pool = bv_campaign_pool(view, side);
        for (int i = 0; i < pool->n_stacks; i++)
            troops |= troop_bit(bv_chit_troop(pool->stacks[i].chit));
        for (int roll = 1; roll <= 6; roll++)
            troops |= troop_bit(bv_campaign_table_event(rules, side, roll)->troop);
        troops |= guns_of(&rules->theatre, rules->armies[side].nation);
    }
    for (const BvArea *area = rules->areas; area < rules->areas + rules->n_areas; area++)
        for (int i = 0; i < area->n_reinforcements; i++)
            troops |= troop_bit(area->reinforcements[i].troop);
    return troops;
}

static BvSet scenario_troops(const BvBattleRules *rules)
{
    BvSet troops = 0;
    for (const BvScenarioArmy *army = rules->armies; army < rules->armies + 2; army++) {
        for (int i = 0; i < army->n_units; i++)
            troops |= troop_bit(army->units[i].troop);
        for (int i = 0; i < army->n_chits; i++)
            troops |= troop_bit(army->chits[i].troop);
        if (army->n_chits > 0)
            troops |= guns_of(&rules->fight.theatre, army->nation);
    }
    return troops;
}

static void begin_part(BvDocument *document, const BvRules *rules, const char *title,
                       const char *below)
{
    g_autofree char *name = g_strdup_printf(_("%s · quick reference"), bv_translate(rules->title));
    bv_document_set_title(document, name);
    bv_document_new_page(document);
    bv_document_masthead(document, name, title, below);
    document->y += 3;
}

static void add_battle(BvDocument *document, const BvRules *rules, BvSet troops,
                       const BvBattleRules *scenario)
{
    begin_part(document, rules, _("The Battle"),
               bv_theatre(rules)->edition == BV_EDITION_BLOCKS ? _("Played with blocks")
                                                               : _("Played with figures"));
    bv_reference_troops(document, rules, troops);
    bv_reference_battle(document, bv_theatre(rules), scenario);
}

static void add_skirmish(BvDocument *document, const BvPosition *view,
                         const BvSkirmishRules *scenario)
{
    begin_part(document, view->rules, _("The Skirmish"),
               _("Single blocks, played from the short edges"));
    bv_reference_skirmish(document, view, scenario);
}

gboolean bv_sheet_campaign_reference(const BvPosition *view, BvDocument *document)
{
    const BvRules *rules = view->rules;
    g_autofree char *sides =
        g_strdup_printf(_("%s (A) against %s (B)"), bv_side_name(rules, 0), bv_side_name(rules, 1));
    begin_part(document, rules, _("The Campaign"), sides);
    bv_reference_campaign(document, rules);
    add_battle(document, rules, campaign_troops(view), NULL);
    add_skirmish(document, view, NULL);
    return TRUE;
}

gboolean bv_sheet_battle_reference(const BvMatch *match, BvDocument *document)
{
    const BvRules *rules = bv_match_game(match)->rules;
    if (rules->game != &bv_battle_game)
        return FALSE;
    add_battle(document, rules, scenario_troops(bv_battle_rules(rules)), bv_battle_rules(rules));
    return TRUE;
}

gboolean bv_sheet_skirmish_reference(const BvMatch *match, BvDocument *document)
{
    const BvPosition *game = bv_match_game(match);
    if (game->rules->game != &bv_skirmish_game)
        return FALSE;
    add_skirmish(document, game, bv_skirmish_rules(game->rules));
    return TRUE;
}
