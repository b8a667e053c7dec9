#include "app/campaign/costs.h"

#include "kit/battle-text.h"

static void add_arm(GtkWidget *column, const BvPosition *campaign, const BvLossCase *loss, int side)
{
    int costs[6];
    int least = G_MAXINT;
    int most = 0;
    for (int roll = 1; roll <= 6; roll++) {
        costs[roll - 1] =
            bv_campaign_cover(campaign, side, loss->arm, bv_loss_count(loss, roll).sp);
        least = MIN(least, costs[roll - 1]);
        most = MAX(most, costs[roll - 1]);
    }
    int chances = 0;
    for (int i = 0; i < 6; i++)
        chances += costs[i] == most;

    g_autofree char *fallen = bv_strength_text(loss->scale, loss->fallen);
    const char *arm = bv_words_label(&bv_arm_words, NULL, loss->arm);
    if (least == most)
        bv_add(column, bv_label("bv-prose", _("%s of %s: %d SP"), fallen, arm, least));
    else
        bv_add(column, bv_label("bv-prose", _("%s of %s: %d SP, or %d SP (%d in 6)"), fallen, arm,
                                least, most, chances));
}

void bv_add_battle_costs(GtkWidget *column, const BvPosition *campaign, const BvOutcome *outcome)
{
    const BvTheatre *theatre = bv_theatre(campaign->rules);
    const BvEncounter *encounter = &bv_campaign(campaign)->encounter;
    for (int side = 0; side < 2; side++) {
        GtkWidget *lines = bv_add(column, bv_column(1));
        GtkWidget *name =
            bv_add(lines, bv_line("bv-prose bv-major", "%s", bv_side_name(campaign->rules, side)));
        for (BvArm arm = BV_ARM_INFANTRY; arm <= BV_ARM_CAVALRY; arm++) {
            const BvLossCase loss = bv_campaign_loss_case(campaign, outcome, side, arm);
            if (loss.fallen > 0)
                add_arm(lines, campaign, &loss, side);
        }
        for (int i = 0; i < encounter->n_units; i++) {
            const BvUnit *unit = &encounter->units[i].unit;
            if (unit->side != side || bv_unit_arm(theatre, unit) != BV_ARM_LEADER ||
                outcome->fates[i].left > 0)
                continue;
            g_autofree char *leader = bv_unit_name(theatre, unit);
            bv_add(lines, bv_line("bv-prose", _("Killed: %s"), leader));
        }
        if (outcome->pursuit == BV_PURSUIT_ROLL && outcome->winner == bv_enemy(side))
            bv_add(lines, bv_label("bv-prose", _("Whatever the pursuit takes")));
        if (gtk_widget_get_last_child(lines) == name)
            bv_add(lines, bv_label("bv-prose bv-faint", _("Nothing from the pool")));
    }
}

static char *card_text(const BvPosition *campaign, const BvOutcome *outcome, int side,
                       gboolean settled)
{
    const BvCard card = bv_campaign(campaign)->encounter.sides[side].card;
    const char *name = bv_words_label(&bv_card_words, NULL, card);
    if (card == BV_CARD_REST)
        return g_strdup(_("Rest always returns"));
    if (!settled)
        return g_strdup_printf(_("A roll will decide about %s"), name);
    return g_strdup_printf(
        outcome->sides[side].keeps_card ? _("%s returns to the hand") : _("%s stays spent"), name);
}

void bv_add_skirmish_costs(GtkWidget *column, const BvPosition *campaign, const BvOutcome *outcome,
                           gboolean cards_are_settled)
{
    int supply[2];
    bv_campaign_supply_after(campaign, outcome, supply);
    for (int side = 0; side < 2; side++) {
        const int now = bv_campaign(campaign)->sides[side].supply;
        g_autofree char *card = card_text(campaign, outcome, side, cards_are_settled);
        GtkWidget *lines = bv_add(column, bv_expand(bv_column(1)));
        bv_add(lines, bv_line("bv-prose bv-major", "%s", bv_side_name(campaign->rules, side)));
        bv_add(lines, supply[side] == now ? bv_label("bv-prose", _("Supply stays at %d"), now)
                                          : bv_label("bv-prose", _("Supply goes from %d to %d"),
                                                     now, supply[side]));
        bv_add(lines, bv_label("bv-prose", "%s", card));
    }
}
