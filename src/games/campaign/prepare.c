/* Checks a campaign's rule data as a whole, and gives its names their ids. */
#include "base/error.h"
#include "games/campaign/rules.h"
#include "kit/names.h"

/* Marks the value, so that the message can give its line. Always FALSE. */
static gboolean blame(BvCampaignRules *rules, const void *value)
{
    rules->theatre.rules.at_fault = value;
    return FALSE;
}

#define WRONG(rules, value, error, ...) \
    (g_set_error((error), BV_ERROR, BV_ERROR_FILE, __VA_ARGS__), blame((rules), (value)))

static gboolean prepare_cell(BvCampaignRules *rules, BvCard a, BvCard b, GError **error)
{
    BvCell *cell = &rules->matrix[a].cells[b];
    const char *fault = NULL;
    if (cell->advantage != BV_NONE && cell->level == 0)
        cell->level = 1;
    if ((cell->result == BV_RESULT_STANDARD) != (cell->attacker != BV_NONE))
        fault = _("a standard battle, and nothing else, names an attacker");
    else if (cell->advantage != BV_NONE && cell->result != BV_RESULT_STANDARD)
        fault = _("only a standard battle can have an advantage");
    else if (cell->advantage == BV_NONE && cell->level > 0)
        fault = _("a level needs a side with the advantage");
    if (fault == NULL)
        return TRUE;
    return WRONG(rules, &cell->result, error, _("In the matrix, at %s against %s: %s."),
                 bv_words_id(&bv_card_words, NULL, a), bv_words_id(&bv_card_words, NULL, b), fault);
}

static gboolean bands_cover_the_die(const BvSkirmishTable *table)
{
    int first_reached = 0;
    for (int i = 0; i < table->n_firsts; i++) {
        const BvFirstBand *first = &table->firsts[i];
        int second_reached = 0;
        for (int k = 0; k < first->n_seconds; k++) {
            if (first->seconds[k].up_to <= second_reached)
                return FALSE;
            second_reached = first->seconds[k].up_to;
        }
        if (first->up_to <= first_reached || (first->n_seconds > 0 && second_reached != 6))
            return FALSE;
        first_reached = first->up_to;
    }
    return first_reached == 6;
}

static gboolean check_event_table(BvCampaignRules *rules, const BvEventTable *table, GError **error)
{
    const BvTheatre *theatre = &rules->theatre;
    for (int roll = 1; roll <= 6; roll++) {
        const BvTableEvent *event = &table->events[roll - 1];
        if (bv_event_brings_troops(event) &&
            (event->troop == BV_NONE || theatre->troops[event->troop].arm == BV_ARM_LEADER))
            return WRONG(rules, &event->troop, error,
                         _("Event %d of the table “%s” needs a troop type, not a leader."), roll,
                         table->id);
    }
    return TRUE;
}

static gboolean prepare_tables(BvCampaignRules *rules, GError **error)
{
    for (BvCard a = 0; a < BV_N_CARDS; a++)
        for (BvCard b = 0; b < BV_N_CARDS; b++)
            if (!prepare_cell(rules, a, b, error))
                return FALSE;
    for (int i = 0; i < 2; i++)
        if (!bands_cover_the_die(&rules->skirmish_tables[i]))
            return WRONG(rules, &rules->skirmish_tables[i].firsts[0].up_to, error,
                         _("In skirmish table %d, each die’s “up-to” numbers must rise, and "
                           "end with 6."),
                         i + 1);
    for (int i = 0; i < rules->n_event_tables; i++)
        if (!check_event_table(rules, &rules->event_tables[i], error))
            return FALSE;
    return TRUE;
}

static gboolean prepare_entry(BvCampaignRules *rules, BvNames *names, BvChitEntry *entry, int side,
                              int *total, GError **error)
{
    const BvTheatre *theatre = &rules->theatre;
    const BvTroop *troop = &theatre->troops[entry->troop];
    const char *side_id = theatre->rules.sides[side].id;
    if (troop->arm == BV_ARM_ARTILLERY)
        return WRONG(rules, &entry->troop, error,
                     _("The army “%s” lists %s, but artillery is never in a pool. (Rule C1.2)"),
                     side_id, troop->id);
    if (!bv_sp_is_chit_size(entry->sp) || (troop->arm == BV_ARM_LEADER && entry->sp != 1))
        return WRONG(rules, &entry->sp, error,
                     _("The army “%s” lists %s with %d SP, but a chit is one leader, or 1, 2 or 4 "
                       "SP of troops. (Rule C1.2)"),
                     side_id, troop->id, entry->sp);
    *total += entry->count;
    if (*total > BV_MAX_CHITS)
        return WRONG(rules, &entry->count, error,
                     _("The army “%s” is over the limit of %d chits, reinforcements included."),
                     side_id, BV_MAX_CHITS);
    int name = BV_NONE;
    if (!bv_names_add(names, entry->name, &entry->id, &name, error))
        return blame(rules, &entry->id);
    entry->chit = bv_chit(entry->troop, troop->arm == BV_ARM_LEADER ? 0 : entry->sp, name);
    return TRUE;
}

static gboolean prepare_army(BvCampaignRules *rules, BvNames *names, int side, GError **error)
{
    BvArmy *army = &rules->armies[side];
    BvSide *own = &rules->theatre.rules.sides[side];
    if (army->n_chits == 0)
        return WRONG(rules, &army->nation, error,
                     _("The side “%s” needs an <army> with at least one <chit>."), own->id);
    const gint8 *rests = &bv_campaign_full_hand(rules, side)->of[BV_CARD_REST];
    if (*rests == 0)
        return WRONG(rules, rests, error, _("The hand of “%s” needs a Rest card. (Rule C2.2)"),
                     own->id);
    own->colour = rules->theatre.nations[army->nation].colour;

    int total = 0;
    for (int i = 0; i < army->n_chits; i++)
        if (!prepare_entry(rules, names, &army->chits[i], side, &total, error))
            return FALSE;
    for (BvArea *area = rules->areas; area < rules->areas + rules->n_areas; area++)
        for (int i = 0; i < area->n_reinforcements; i++)
            if (area->reinforcements[i].side == side &&
                !prepare_entry(rules, names, &area->reinforcements[i], side, &total, error))
                return FALSE;
    return TRUE;
}

gboolean bv_campaign_prepare(BvRules *rules, GError **error)
{
    BvCampaignRules *campaign = (BvCampaignRules *)rules;
    if (rules->title == NULL)
        return WRONG(campaign, &rules->title, error, _("A campaign needs a title."));
    if (rules->n_sides != 2)
        return WRONG(campaign, rules->n_sides > 2 ? &rules->sides[2].id : &rules->title, error,
                     _("A campaign has two sides, and this one has %d."), rules->n_sides);
    if (campaign->n_areas == 0)
        return WRONG(campaign, &campaign->n_areas, error,
                     _("A campaign needs at least one <area>."));

    g_autoptr(BvNames) names = bv_names_new(&campaign->theatre);
    return bv_house_check(&campaign->theatre.house, &rules->at_fault, error) &&
           prepare_tables(campaign, error) && prepare_army(campaign, names, 0, error) &&
           prepare_army(campaign, names, 1, error);
}
