#include "roster/armies.h"

#include "base/error.h"
#include "catalog/catalog.h"
#include "games/campaign/campaign.h"
#include "games/campaign/text.h"
#include "store/setup.h"

static BvRules *standard_rules(void)
{
    return bv_setup_read_standard(&bv_campaign_game,
                                  bv_catalog_entry(&bv_campaign_game)->standard_data, NULL);
}

static const char *keep(BvRules *rules, const char *text)
{
    return text != NULL ? g_string_chunk_insert_const(rules->strings, text) : NULL;
}

static int find(const BvWords *words, const BvRules *rules, const char *id)
{
    int index = BV_NONE;
    return bv_words_parse(words, rules, id, &index, NULL) ? index : BV_NONE;
}

static int copy_nation(BvRules *rules, const BvNation *nation)
{
    BvTheatre *theatre = (BvTheatre *)rules;
    const int index = find(&bv_nation_words, rules, nation->id);
    if (index != BV_NONE || theatre->n_nations == BV_MAX_NATIONS)
        return index;
    theatre->nations[theatre->n_nations] =
        (BvNation){keep(rules, nation->id), keep(rules, nation->name), nation->colour};
    return theatre->n_nations++;
}

/* Gives the type's place in the rules, or BV_NONE if there is no room. */
static int copy_troop(BvRules *rules, const BvTheatre *from, const BvTroop *troop)
{
    BvTheatre *theatre = (BvTheatre *)rules;
    const int index = find(&bv_troop_words, rules, troop->id);
    if (index != BV_NONE || theatre->n_troops == BV_MAX_TROOPS)
        return index;
    const int nation = copy_nation(rules, &from->nations[troop->nation]);
    if (nation == BV_NONE)
        return BV_NONE;
    BvTroop *copy = &theatre->troops[theatre->n_troops];
    *copy = *troop;
    copy->id = keep(rules, troop->id);
    copy->name = keep(rules, troop->name);
    copy->short_name = keep(rules, troop->short_name);
    copy->nation = (gint8)nation;
    return theatre->n_troops++;
}

/* With all its types, as far as there is room; but a nation that is there already is left alone. */
static void adopt_nation(BvRules *rules, const BvTheatre *from, int nation)
{
    if (find(&bv_nation_words, rules, from->nations[nation].id) != BV_NONE)
        return;
    copy_nation(rules, &from->nations[nation]);
    for (int i = 0; i < from->n_troops; i++)
        if (from->troops[i].nation == nation)
            copy_troop(rules, from, &from->troops[i]);
}

static void adopt_nations(BvRules *rules, const BvRules *from)
{
    for (int i = 0; i < bv_theatre(from)->n_nations; i++)
        adopt_nation(rules, bv_theatre(from), i);
}

BvRules *bv_roster_gather_types(const BvRules *campaign)
{
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_campaign_game);
    BvRules *types = campaign != NULL ? bv_rules_new(&bv_campaign_game) : standard_rules();
    if (campaign != NULL)
        adopt_nations(types, campaign);
    for (const char *const *setup = entry->setups; *setup != NULL; setup++) {
        g_autoptr(BvRules) built_in = bv_catalog_load_setup(entry, *setup, NULL);
        adopt_nations(types, built_in);
    }
    return types;
}

static const BvRosterRow *row_of(const BvRosterFile *roster, guint index, int side)
{
    const BvRosterRow *row = &g_array_index(roster->rows, BvRosterRow, index);
    return row->troop != BV_NONE && row->side == side ? row : NULL;
}

int bv_roster_nation(const BvRosterFile *roster, int side)
{
    const BvTheatre *theatre = bv_theatre(roster->types);
    int weights[BV_MAX_NATIONS] = {0};
    for (guint i = 0; i < roster->rows->len; i++) {
        const BvRosterRow *row = row_of(roster, i, side);
        if (row != NULL)
            weights[theatre->troops[row->troop].nation] += row->sp * row->count;
    }
    const int named = bv_lexicon_nation(roster->lexicon, roster->sides[side].name);
    int best = 0;
    for (int i = 0; i < theatre->n_nations; i++) {
        /* The side's own name counts most, and then having guns to bring. */
        if (weights[i] > 0)
            weights[i] += BV_MAX_WEIGHT *
                          (2 * (i == named) + (bv_theatre_artillery(theatre, i, FALSE) != BV_NONE));
        if (weights[i] > weights[best])
            best = i;
    }
    return best;
}

static gboolean same_name(const char *name, const BvSide *side)
{
    g_autofree char *key = bv_lexicon_key(name);
    g_autofree char *own = bv_lexicon_key(side->name);
    g_autofree char *shown = bv_lexicon_key(bv_translate(side->name));
    return g_str_equal(name, side->id) ||
           (*key != '\0' && (g_str_equal(key, own) || g_str_equal(key, shown)));
}

static int likeness(const BvRosterFile *roster, int side, const BvRules *campaign, int army)
{
    if (side >= roster->n_sides)
        return 0;
    const int nation = bv_campaign_rules(campaign)->armies[army].nation;
    return 2 * same_name(roster->sides[side].name, &campaign->sides[army]) +
           g_str_equal(bv_theatre(campaign)->nations[nation].id,
                       bv_theatre(roster->types)->nations[bv_roster_nation(roster, side)].id);
}

int bv_roster_match_sides(const BvRosterFile *roster, const BvRules *campaign)
{
    return likeness(roster, 0, campaign, 1) + likeness(roster, 1, campaign, 0) >
           likeness(roster, 0, campaign, 0) + likeness(roster, 1, campaign, 1);
}

/* The table whose events bring the most troops of the army's nations. */
static int choose_events(const BvCampaignRules *rules, int side)
{
    const BvArmy *army = &rules->armies[side];
    const BvTroop *troops = rules->theatre.troops;
    int worth[BV_MAX_NATIONS] = {0};
    for (int i = 0; i < army->n_chits; i++)
        worth[troops[army->chits[i].troop].nation] = 1;
    worth[army->nation] = 2;

    int scores[G_N_ELEMENTS(rules->event_tables)] = {0};
    int best = MIN(side, rules->n_event_tables - 1);
    for (int i = 0; i < rules->n_event_tables; i++)
        for (int roll = 0; roll < 6; roll++)
            if (rules->event_tables[i].events[roll].troop != BV_NONE)
                scores[i] += worth[troops[rules->event_tables[i].events[roll].troop].nation];
    for (int i = 0; i < rules->n_event_tables; i++)
        if (scores[i] > scores[best])
            best = i;
    return best;
}

static void name_side(BvRules *rules, int side, const char *name)
{
    g_autofree char *slug = bv_text_slug(name);
    const gboolean usable = g_ascii_isalpha(*slug) && !g_str_equal(slug, "none") &&
                            !bv_side_id_is_reserved(slug) &&
                            g_strcmp0(slug, rules->sides[bv_enemy(side)].id) != 0;
    rules->sides[side].name = keep(rules, name);
    if (usable)
        rules->sides[side].id = keep(rules, slug);
    else
        rules->sides[side].id = g_strcmp0(rules->sides[bv_enemy(side)].id, "side-a") == 0 ||
                                        (side == 1 && g_strcmp0(rules->sides[0].id, "side-b") != 0)
                                    ? "side-b"
                                    : "side-a";
}

static void fill_army(const BvRosterFile *roster, int side, BvRules *rules, int target)
{
    const BvTheatre *types = bv_theatre(roster->types);
    BvArmy *army = &((BvCampaignRules *)rules)->armies[target];
    const BvField *chits =
        bv_fields_find(bv_fields_find(bv_campaign_rules_fields, "army")->members, "chit");
    const gboolean was_empty = army->n_chits == 0;
    gboolean keeps_nation = FALSE;
    bv_field_resize(chits, army, 0);
    for (guint i = 0; i < roster->rows->len; i++) {
        const BvRosterRow *row = row_of(roster, i, side);
        if (row == NULL)
            continue;
        const int troop = find(&bv_troop_words, rules, types->troops[row->troop].id);
        keeps_nation |= bv_theatre(rules)->troops[troop].nation == army->nation;
        army->chits[army->n_chits++] = (BvChitEntry){.troop = (gint8)troop,
                                                     .sp = (gint8)row->sp,
                                                     .count = (gint16)row->count,
                                                     .name = keep(rules, row->name)};
    }
    if (keeps_nation && !was_empty)
        return;
    const int nation =
        find(&bv_nation_words, rules, types->nations[bv_roster_nation(roster, side)].id);
    army->nation = (gint8)MAX(nation, 0);
    army->event_table = (gint8)choose_events(bv_campaign_rules(rules), target);
}

gboolean bv_roster_apply(const BvRosterFile *roster, BvRules *campaign, GError **error)
{
    const BvTheatre *types = bv_theatre(roster->types);
    for (guint i = 0; i < roster->rows->len; i++) {
        const int troop = g_array_index(roster->rows, BvRosterRow, i).troop;
        if (troop == BV_NONE)
            continue;
        adopt_nation(campaign, types, types->troops[troop].nation);
        if (copy_troop(campaign, types, &types->troops[troop]) == BV_NONE)
            return BV_FAIL(error, BV_ERROR_REFUSED,
                           _("The campaign has no room for %s. The limits are %d nations and %d "
                             "troop types."),
                           bv_troop_name(types, troop), BV_MAX_NATIONS, BV_MAX_TROOPS);
    }
    /* The old ids go first, since the sides may be changing places. */
    for (int side = 0; side < roster->n_sides; side++)
        if (!same_name(roster->sides[side].name, &campaign->sides[side ^ roster->first_army]))
            campaign->sides[side ^ roster->first_army].id = NULL;
    for (int side = 0; side < roster->n_sides; side++) {
        const int target = side ^ roster->first_army;
        if (campaign->sides[target].id == NULL)
            name_side(campaign, target, roster->sides[side].name);
        fill_army(roster, side, campaign, target);
    }
    return TRUE;
}

BvRules *bv_roster_make_campaign(const BvRosterFile *roster)
{
    BvRules *rules = standard_rules();
    BvCampaignRules *campaign = (BvCampaignRules *)rules;
    g_autofree char *title = g_strstrip(g_strdup(roster->title != NULL ? roster->title : ""));
    rules->title = keep(rules, *title != '\0' ? title : _("New Campaign"));
    rules->n_sides = 2;
    rules->sides[0] = (BvSide){"side-a", keep(rules, _("Side A"))};
    rules->sides[1] = (BvSide){"side-b", keep(rules, _("Side B"))};
    bv_field_resize(bv_fields_find(bv_campaign_rules_fields, "area"), rules, 1);
    campaign->areas[0].name = keep(rules, _("The theatre of war"));
    bv_roster_apply(roster, rules, NULL);
    return rules;
}

char *bv_roster_cautions(const BvRosterFile *roster)
{
    g_autoptr(BvRules) rules = bv_roster_make_campaign(roster);
    return bv_campaign_cautions_text(rules);
}
