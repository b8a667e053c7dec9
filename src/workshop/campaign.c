#include "workshop/campaign.h"

#include <string.h>

#include "games/campaign/campaign.h"
#include "workshop/draft-file.h"
#include "workshop/edit.h"
#include "workshop/pools.h"

#define FACES 6

BvRules *bv_campaign_blank(void)
{
    BvRules *rules = bv_workshop_blank(bv_catalog_entry(&bv_campaign_game));
    BvCampaignRules *campaign = (BvCampaignRules *)rules;
    rules->title = bv_edit_keep_text(rules, _("A New Campaign"));
    campaign->armies[1].nation = 1;
    campaign->armies[1].event_table = 1;
    bv_campaign_add_area(campaign, BV_NONE);
    return rules;
}

void bv_cell_tidy(BvCell *cell)
{
    if (cell->result != BV_RESULT_STANDARD)
        cell->attacker = cell->advantage = BV_NONE;
    else if (cell->attacker == BV_NONE)
        cell->attacker = 0;
    cell->level = (gint8)(cell->advantage == BV_NONE ? 0 : MAX(cell->level, 1));
}

static gint8 other_side(gint8 side)
{
    return (gint8)(side == BV_NONE ? BV_NONE : bv_enemy(side));
}

static BvCell mirrored(BvCell cell)
{
    return (BvCell){cell.result, other_side(cell.attacker), other_side(cell.advantage), cell.level};
}

void bv_matrix_mirror(BvCampaignRules *rules, BvCard a, BvCard b)
{
    if (a != b)
        rules->matrix[b].cells[a] = mirrored(rules->matrix[a].cells[b]);
}

gboolean bv_matrix_is_mirrored(const BvCampaignRules *rules)
{
    for (BvCard a = 0; a < BV_N_CARDS; a++) {
        for (BvCard b = 0; b < a; b++) {
            const BvCell wanted = mirrored(rules->matrix[a].cells[b]);
            if (memcmp(&wanted, &rules->matrix[b].cells[a], sizeof wanted) != 0)
                return FALSE;
        }
    }
    return TRUE;
}

int bv_skirmish_table_get(const BvSkirmishTable *table, int first, int second)
{
    for (const BvFirstBand *band = table->firsts; band < table->firsts + table->n_firsts; band++) {
        if (band->up_to < first)
            continue;
        for (int i = 0; i < band->n_seconds; i++)
            if (band->seconds[i].up_to >= second || i == band->n_seconds - 1)
                return band->seconds[i].scenario;
        break;
    }
    return BV_NONE;
}

static void add_band(BvSkirmishTable *table, const int scenarios[FACES])
{
    BvFirstBand *band = &table->firsts[table->n_firsts++];
    for (int i = 0; i < FACES && scenarios[i] != BV_NONE; i++) {
        band->n_seconds += i == 0 || scenarios[i] != scenarios[i - 1];
        band->seconds[band->n_seconds - 1] = (BvSecondBand){(gint8)(i + 1), (gint8)scenarios[i]};
    }
}

void bv_skirmish_table_set(BvSkirmishTable *table, int first, int second, int scenario)
{
    int rolls[FACES][FACES];
    for (int row = 0; row < FACES; row++) {
        for (int column = 0; column < FACES; column++) {
            const int old = bv_skirmish_table_get(table, row + 1, column + 1);
            const gboolean whole_row = old == BV_NONE || scenario == BV_NONE;
            rolls[row][column] =
                row + 1 == first && (whole_row || column + 1 == second) ? scenario : old;
        }
    }
    memset(table, 0, sizeof *table);
    for (int row = 0; row < FACES; row++) {
        if (row == 0 || memcmp(rolls[row], rolls[row - 1], sizeof rolls[row]) != 0)
            add_band(table, rolls[row]);
        table->firsts[table->n_firsts - 1].up_to = (gint8)(row + 1);
    }
}

void bv_event_tidy(const BvCampaignRules *rules, const BvEventTable *table, BvTableEvent *event)
{
    if (!bv_event_brings_troops(event)) {
        event->troop = BV_NONE;
        event->count = 1;
        return;
    }
    /* The first infantry of the army that rolls on this table, or else any. */
    const BvArmy *army =
        &rules->armies[&rules->event_tables[rules->armies[1].event_table] == table];
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; event->troop == BV_NONE && i < rules->theatre.n_troops; i++) {
            const BvTroop *troop = &rules->theatre.troops[i];
            if (troop->arm == BV_ARM_INFANTRY && (pass > 0 || troop->nation == army->nation))
                event->troop = (gint8)i;
        }
    }
}

int bv_campaign_add_area(BvCampaignRules *rules, int after)
{
    BvArea *area = bv_edit_insert(bv_field_at(bv_campaign_rules_fields, "area"), rules, after + 1);
    if (area == NULL)
        return BV_NONE;
    g_autofree char *name = g_strdup_printf(_("Area %d"), rules->n_areas);
    area->name = bv_edit_keep_text(&rules->theatre.rules, name);
    if (after != BV_NONE) {
        area->victories = rules->areas[after].victories;
        area->turn_limit = rules->areas[after].turn_limit;
        area->mix = rules->areas[after].mix;
    }
    return after + 1;
}

int bv_campaign_add_event_table(BvCampaignRules *rules, int model)
{
    const BvField *list = bv_field_at(bv_campaign_rules_fields, "events");
    const int index = rules->n_event_tables;
    if (bv_edit_insert(list, rules, index) == NULL)
        return BV_NONE;
    rules->event_tables[index] = rules->event_tables[model];
    bv_edit_make_id(&rules->theatre.rules, list, rules, index, _("own table"));
    return index;
}

static char *explain_levy(const BvCampaignRules *rules, const void *at)
{
    BvLevy levy;
    int index = BV_NONE;
    if (!bv_levy_find(rules, at, &levy, &index))
        return NULL;
    g_autofree char *side = bv_text_excerpt(bv_side_name(&rules->theatre.rules, levy.side));
    const BvChitEntry *stack = bv_levy_stack(rules, levy, index);
    if (stack == NULL)
        return g_strdup_printf(_("%s has no troops yet. Add some to its force pool."), side);
    if (at == &stack->count)
        return g_strdup_printf(_("%s has more than %d chits, reinforcements included."), side,
                               BV_MAX_CHITS);
    if (at == &stack->troop)
        return g_strdup_printf(
            _("%s has a chit of %s, but artillery is never in a pool. (Rule C1.2)"), side,
            bv_troop_name(&rules->theatre, stack->troop));
    if (at == &stack->sp)
        return g_strdup_printf(
            _("%s has a chit of %d SP, but a chit is one leader, or 1, 2 or 4 SP "
              "of troops. (Rule C1.2)"),
            side, stack->sp);
    return NULL;
}

const void *bv_campaign_find_cure(const BvRules *draft, const void *at)
{
    const BvArmy *armies = bv_campaign_rules(draft)->armies;
    for (const BvArmy *army = armies; army < armies + 2; army++)
        if (at == &army->nation)
            return &army->n_chits;
    return at;
}

char *bv_campaign_explain(const BvRules *draft, const void *at)
{
    const BvCampaignRules *rules = bv_campaign_rules(draft);
    if (at == &rules->n_areas)
        return g_strdup(_("A campaign needs at least one area."));
    if (BV_IS_WITHIN(at, rules->skirmish_tables))
        return g_strdup(
            _("A skirmish table leaves out some rolls. Any change to it will mend it."));
    for (int side = 0; side < 2; side++)
        if (at == &bv_campaign_full_hand(rules, side)->of[BV_CARD_REST])
            return g_strdup_printf(_("The hand of %s needs a Rest card. (Rule C2.2)"),
                                   bv_side_name(draft, side));
    return explain_levy(rules, bv_campaign_find_cure(draft, at));
}

const void *bv_campaign_find_caution(const BvRules *draft)
{
    const BvCampaignRules *rules = bv_campaign_rules(draft);
    for (int side = 0; side < 2; side++) {
        const BvArmy *army = &rules->armies[side];
        const int troop = bv_levy_summary(rules, (BvLevy){side, BV_NONE}).out_of_shape;
        for (const BvChitEntry *entry = army->chits; entry < army->chits + army->n_chits; entry++)
            if (entry->troop == troop && entry->sp > 1)
                return &entry->count;
    }
    return NULL;
}
