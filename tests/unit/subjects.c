#include "subjects.h"

#include "support.h"

static void count_chit(int *weights, BvChit chit, int copies)
{
    weights[bv_chit_troop(chit)] += copies * MAX(bv_chit_sp(chit), 1);
}

static void campaign_census(const BvPosition *position, GString *out)
{
    const BvCampaignRules *rules = bv_campaign_rules(position->rules);
    const BvCampaign *campaign = bv_campaign(position);
    for (int side = 0; side < 2; side++) {
        const BvCampaignSide *own = &campaign->sides[side];
        int weights[BV_MAX_TROOPS] = {0};
        for (int i = 0; i < own->pool.n_stacks; i++) {
            for (BvPlace place = 0; place < BV_N_PLACES; place++) {
                g_assert_cmpint(own->pool.stacks[i].count[place], >=, 0);
                count_chit(weights, own->pool.stacks[i].chit, own->pool.stacks[i].count[place]);
            }
        }
        for (const BvArea *area = rules->areas + campaign->area;
             area < rules->areas + rules->n_areas; area++)
            for (int i = 0; i < area->n_reinforcements; i++)
                if (area->reinforcements[i].side == side)
                    count_chit(weights, area->reinforcements[i].chit,
                               area->reinforcements[i].count);
        for (int troop = 0; troop < rules->theatre.n_troops; troop++)
            if (weights[troop] > 0)
                g_string_append_printf(out, "%d*%s ", weights[troop],
                                       rules->theatre.troops[troop].id);
        for (BvCard card = 0; card < BV_N_CARDS; card++)
            g_string_append_printf(out, "%d ", own->hand.of[card] + own->spent.of[card]);
    }
}

static gboolean campaign_correct(const BvPosition *position, BvRng *rng, BvAction *action)
{
    const int side = bv_rng_below(rng, 2);
    const BvPool *pool = bv_campaign_pool(position, side);
    const BvChit chit = pool->stacks[bv_rng_below(rng, pool->n_stacks)].chit;
    const int number = bv_rng_below(rng, bv_campaign(position)->encounter.n_units + 2);
    const int value = bv_rng_below(rng, 8) - 1;
    const int from = bv_rng_below(rng, 4);
    const int to = bv_rng_below(rng, 4);
    const BvAction choices[] = {
        BV_ACTION(BV_UMPIRE, BV_FIX_SUPPLY, side, value),
        BV_ACTION(BV_UMPIRE, BV_FIX_VICTORIES, side, value),
        BV_ACTION(BV_UMPIRE, BV_FIX_CARD, side, MAX(value, 0) % BV_N_CARDS, from % 2),
        BV_ACTION(BV_UMPIRE, BV_FIX_POINTS, 2 * value),
        BV_ACTION(BV_UMPIRE, BV_FIX_STRENGTH, number, value),
        BV_ACTION(BV_UMPIRE, BV_FIX_STRENGTH, number, 0),
    };
    if (bv_rng_below(rng, 2) == 0) {
        *action = choices[bv_rng_below(rng, G_N_ELEMENTS(choices))];
        return FALSE;
    }
    *action = BV_ACTION(BV_UMPIRE, BV_FIX_CHIT, side, chit, from, to);
    return from == BV_IN_BOX || to == BV_IN_BOX;
}

static BvRules *several_areas(GError **error)
{
    return custom_rules(
        "4*french-line french-line:2 french-lancers french-leader",
        "4*british-line 2*portuguese-line british-lancers british-leader",
        "<options fraction='literal'/>"
        "<area name='Portugal' victories='1' turn-limit='3'/>"
        "<area name='Spain' victories='2' turn-limit='4'>"
        "<reinforcement side='french' troop='french-old-guard' sp='2' name='Dorsenne'/>"
        "<reinforcement side='british' troop='british-leader' count='2'/></area>"
        "<area name='France' victories='1' turn-limit='2'>"
        "<reinforcement side='british' troop='british-rifles' count='2'/></area>",
        error);
}

static BvRules *large_chits(GError **error)
{
    return custom_rules("8*french-line 3*french-line:2 french-line:2:Foy french-line:4:Reille "
                        "french-cuirassiers:4 2*french-lancers 2*french-leader",
                        "british-line:4 british-light:4 british-rifles:1:Beckwith "
                        "2*british-heavy-cavalry:2 portuguese-militia:2 british-leader:Hill",
                        "<options rules='figures' decline='concede' reveal='when-seen' "
                        "task-check='number'/>",
                        error);
}

static BvRules *tiny_pools(GError **error)
{
    return custom_rules(
        "french-lancers", "british-line 8*british-leader",
        "<numbers picks='0' rest-supply='2'/><hand attack='1' defend='1' rest='1'/>", error);
}

static BvRules *crowded_field(GError **error)
{
    return custom_rules("14*french-line:4 3*french-lancers:4 french-line 18*french-leader",
                        "16*british-line:4 british-light-cavalry:2 british-leader",
                        "<numbers picks='40'/><purchase id='event' cost='1'/>"
                        "<area name='Leipzig' victories='1' turn-limit='3'/>",
                        error);
}

/* Only a campaign's battle can shift an objective, and here nearly every event does. */
static BvRules *many_events(GError **error)
{
    g_autoptr(GString) extra =
        g_string_new("<options reveal='when-seen'/><purchase id='event' cost='1'/>");
    for (int side = 0; side < 2; side++) {
        g_string_append_printf(extra, "<events id='%s'>", side == FRENCH ? "french" : "british");
        for (int roll = 2; roll <= 6; roll++)
            g_string_append_printf(
                extra, "<event roll='%d' name='Scouts' effect='reconnaissance'/>", roll);
        g_string_append(extra, "</events>");
    }
    return custom_rules("6*french-line french-lancers french-leader",
                        "6*british-line british-lancers british-leader", extra->str, error);
}

/* A battle on screen or by the computer is many times as long as a form. */
static int campaign_rarity(const BvAction *action)
{
    return action->verb == BV_DO_FIGHT && action->args[0] != BV_WAY_TABLE ? 5 : 1;
}

static const Subject campaign_subject = {
    "campaign",
    campaign_census,
    campaign_correct,
    (const Variant[]){{"several-areas", several_areas},
                      {"large-chits", large_chits},
                      {"tiny-pools", tiny_pools},
                      {"crowded-field", crowded_field},
                      {"many-events", many_events},
                      {0}},
    .rarity = campaign_rarity,
};

BvRules *load_variant(const Variant *variant)
{
    g_autoptr(GError) error = NULL;
    BvRules *rules = variant->load(&error);
    g_assert_no_error(error);
    return rules;
}

const Subject *find_subject(const BvGame *game)
{
    static const Subject *const subjects[] = {
        &campaign_subject, &battle_subject,     &skirmish_subject,         &floor_subject,
        &fort_subject,     &miniatures_subject, &table_miniatures_subject, NULL,
    };
    const Subject *const *subject = subjects;
    while (*subject != NULL && !g_str_equal((*subject)->game, game->id))
        subject++;
    return *subject;
}

const Subject *subject_for(const BvGame *game)
{
    const Subject *subject = find_subject(game);
    if (subject == NULL)
        g_error("The game '%s' needs an entry in subjects.c.", game->id);
    return subject;
}
