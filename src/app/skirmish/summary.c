/* How a skirmish came out: the count, the losses, and the hits rolled against those expected. */
#include "app/field/figures.h"
#include "app/skirmish/screen.h"

enum { COUNT, LOST, DICE, HITS, EXPECTED, N_COLUMNS };

static char *cell_text(const BvPosition *view, int side, int column)
{
    const BvSkirmishSide *own = &bv_skirmish(view)->sides[side];
    switch (column) {
    case COUNT:
        return bv_skirmish_part(view, side) == BV_SK_GARRISON
                   ? g_strdup("–")
                   : g_strdup_printf("%d", bv_skirmish_count(view, side));
    case LOST:
        return g_strdup_printf("%d",
                               bv_hexes_count(bv_blocks_at(bv_skirmish(view), side, BV_SK_LOST)));
    case DICE:
        return g_strdup_printf("%d", own->dice);
    case HITS:
        return g_strdup_printf("%d", own->hits);
    default:
        return g_strdup_printf("%.1f", own->expected / 6.0);
    }
}

GtkWidget *bv_sk_summary(const BvPosition *view)
{
    static const char *const counts[BV_N_SCENARIOS] = {
        [BV_SCENARIO_FORAGE] = N_("Objectives\nheld"),
        [BV_SCENARIO_PATROLS] = N_("Prizes\nhome"),
        [BV_SCENARIO_SUPPLY_LINE] = N_("Objectives\nheld"),
        [BV_SCENARIO_CONVOY] = N_("Wagons delivered\nor destroyed"),
        [BV_SCENARIO_BRIDGE] = N_("Charges\nlaid"),
    };
    const char *const headings[N_COLUMNS] = {counts[bv_skirmish_scenario(view)], N_("Blocks\nlost"),
                                             N_("Dice\nrolled"), N_("Hits\nrolled"),
                                             N_("Hits\nexpected")};
    return bv_summary_grid(view, headings, N_COLUMNS, cell_text);
}

void bv_sk_add_losses(GtkWidget *column, const BvPosition *view)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    for (int side = 0; side < 2; side++) {
        const BvBlocks lost = bv_blocks_at(skirmish, side, BV_SK_LOST);
        g_autofree char *blocks = bv_stack_text(skirmish, lost);
        bv_add(column, bv_line("bv-heading", "%s", bv_side_name(view->rules, side)));
        bv_add(column, lost != 0 ? bv_label("bv-prose", _("Lost %s."), blocks)
                                 : bv_label("bv-prose", _("No losses.")));
        if (bv_skirmish_step(view) == BV_SK_AT_OVER) {
            g_autofree char *result = bv_skirmish_result_text(view, side);
            bv_add(column, bv_label("bv-prose bv-major", _("For a campaign: %s"), result));
        }
    }
}
