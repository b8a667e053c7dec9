#include "roster/export.h"

#include "games/campaign/state.h"
#include "roster/cells.h"
#include "roster/lexicon.h"

static GString *begin(void)
{
    GString *out = g_string_new("\xef\xbb\xbf");
    /* In English, so that the file can be sent to someone whose Bivouac speaks another language. */
    for (BvColumn column = 0; column < BV_N_COLUMNS; column++)
        g_string_append_printf(out, "%s%s", bv_column_words.list[column].label,
                               column + 1 < BV_N_COLUMNS ? "," : "\r\n");
    return out;
}

/* Where a name would read back as something else, the id stands for it. */
static void write_row(GString *out, const BvRules *rules, const BvLexicon *lexicon, int side,
                      const BvChitEntry *entry)
{
    const BvTroop *troop = &bv_theatre(rules)->troops[entry->troop];
    const BvNation *nation = &bv_theatre(rules)->nations[troop->nation];
    g_autofree char *own = bv_lexicon_key(rules->sides[side].name);
    g_autofree char *enemy = bv_lexicon_key(rules->sides[bv_enemy(side)].name);
    g_autofree char *sp =
        troop->arm != BV_ARM_LEADER ? g_strdup_printf("%d", entry->sp) : g_strdup("");
    g_autofree char *count = g_strdup_printf("%d", entry->count);
    const char *const cells[BV_N_COLUMNS] = {
        g_str_equal(own, enemy) ? rules->sides[side].id : rules->sides[side].name,
        bv_lexicon_nation(lexicon, nation->name) == troop->nation ? nation->name : nation->id,
        bv_lexicon_troop(lexicon, troop->name, troop->nation, BV_NONE) == entry->troop ? troop->name
                                                                                       : troop->id,
        sp,
        count,
        entry->name != NULL ? entry->name : "",
    };
    for (BvColumn column = 0; column < BV_N_COLUMNS; column++) {
        bv_cells_write(out, cells[column]);
        g_string_append(out, column + 1 < BV_N_COLUMNS ? "," : "\r\n");
    }
}

GBytes *bv_roster_write_armies(const BvRules *campaign)
{
    g_autoptr(BvLexicon) lexicon = bv_lexicon_new(bv_theatre(campaign));
    GString *out = begin();
    for (int side = 0; side < 2; side++) {
        const BvArmy *army = &bv_campaign_rules(campaign)->armies[side];
        for (int i = 0; i < army->n_chits; i++)
            write_row(out, campaign, lexicon, side, &army->chits[i]);
    }
    return g_string_free_to_bytes(out);
}

GBytes *bv_roster_write_pools(const BvPosition *campaign)
{
    const BvRules *rules = campaign->rules;
    g_autoptr(BvLexicon) lexicon = bv_lexicon_new(bv_theatre(rules));
    GString *out = begin();
    for (int side = 0; side < 2; side++) {
        g_autofree BvPool *pool = g_memdup2(bv_campaign_pool(campaign, side), sizeof *pool);
        bv_pool_return_picks(pool);
        g_autoptr(GArray) chits = bv_pool_list(rules, pool, BV_IN_POOL);
        for (guint i = 0; i < chits->len; i++) {
            const BvChitCount *stack = &g_array_index(chits, BvChitCount, i);
            const int name = bv_chit_name(stack->chit);
            const BvChitEntry entry = {
                .troop = (gint8)bv_chit_troop(stack->chit),
                .sp = (gint8)bv_chit_sp(stack->chit),
                .count = (gint16)stack->count,
                .name = name != BV_NONE ? bv_theatre(rules)->names[name].text : NULL,
            };
            write_row(out, rules, lexicon, side, &entry);
        }
    }
    return g_string_free_to_bytes(out);
}
