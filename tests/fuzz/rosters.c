/* Rosters: read, made into a campaign or laid over one, played, and written again. */
#include <string.h>

#include "games/campaign/campaign.h"
#include "harness.h"
#include "roster/armies.h"
#include "roster/export.h"

/* As someone might answer the import window's questions. */
static void answer(BvRosterFile *roster, BvRng *rng)
{
    for (guint i = 0; i < roster->strange->len; i++)
        g_array_index(roster->strange, BvStrangeWord, i).answer = one_in(rng, 3) ? BV_NONE : 0;
    for (int column = 0; column < roster->n_columns; column++)
        if (roster->roles[column] == BV_UNSETTLED)
            roster->roles[column] = BV_NONE;
    bv_roster_read(roster);
}

static void show(const BvRosterFile *roster)
{
    for (guint i = 0; i < roster->remarks->len; i++)
        assert_readable(bv_remark_text(&g_array_index(roster->remarks, BvRemark, i)));
    for (int column = 0; column < roster->n_columns; column++) {
        assert_readable(bv_roster_heading(roster, column));
        assert_readable(g_strdup(bv_roster_example(roster, column)));
    }
    for (int side = 0; side < roster->n_sides; side++)
        assert_readable(bv_roster_totals_text(&roster->sides[side]));
}

static BvRules *make_campaign(const BvRosterFile *roster, BvRng *rng)
{
    if (one_in(rng, 2))
        return bv_roster_make_campaign(roster);
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), NULL, NULL);
    return bv_roster_apply(roster, rules, NULL) ? g_steal_pointer(&rules) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    BvRng rng = rng_for_input(data, size);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRosterFile) roster = bv_roster_parse(bytes, NULL, &error);
    if (roster == NULL) {
        assert_explained(error);
        return 0;
    }
    if (one_in(&rng, 2))
        answer(roster, &rng);
    show(roster);
    if (bv_roster_count_remarks(roster, BV_REMARK_FATAL) > 0)
        return 0;
    assert_readable(bv_roster_cautions(roster));
    g_autoptr(BvRules) rules = make_campaign(roster, &rng);
    if (rules == NULL)
        return 0;
    g_bytes_unref(bv_roster_write_armies(rules));
    if (!bv_rules_prepare(rules, &error))
        assert_explained(error);
    else if (one_in(&rng, 3))
        exercise_rules(rules, &rng);
    return 0;
}

/* Puts another cell of the file, a number or a name in place of one; or repeats a row. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed)
{
    static const char separators[] = ",;\t\r\n";
    BvRng rng = {seed};
    g_autofree char *old = g_strndup((const char *)data, size);
    if (size == 0 || strlen(old) < size || one_in(&rng, 2))
        return LLVMFuzzerMutate(data, size, room);
    const gboolean row = one_in(&rng, 5);
    const char *ends = row ? "\n" : separators;
    const char *cells[2];
    for (int i = 0; i < 2; i++) {
        cells[i] = old + bv_rng_below(&rng, (int)size);
        while (cells[i] > old && strchr(ends, cells[i][-1]) == NULL)
            cells[i]--;
    }
    g_autofree char *other = g_strndup(cells[1], strcspn(cells[1], ends) + row);
    const char *choices[] = {other, any_edge(&rng), any_name(&rng)};
    g_autofree char *text =
        g_strdup_printf("%.*s%s%s", (int)(cells[0] - old), old, row ? other : ANY_OF(&rng, choices),
                        cells[0] + (row ? 0 : strcspn(cells[0], ends)));
    return hand_over(text, data, size, room);
}
