/* The campaign's page of the quick reference (C1-C9). */
#include "games/campaign/campaign.h"
#include "draw/reference/parts.h"
#include "games/campaign/text.h"

#define SHORT_NAME 14 /* characters: a longer name gives way to its side's letter */

static const char *label_of(const BvCampaignRules *rules, int side)
{
    const BvRules *base = &rules->theatre.rules;
    for (int either = 0; either < 2; either++)
        if (g_utf8_strlen(bv_side_name(base, either), -1) > SHORT_NAME)
            return side == 0 ? _("A") : _("B");
    return bv_side_name(base, side);
}

static void add_turn(BvGalley *galley, const BvCampaignRules *rules)
{
    g_autofree char *first = bv_cards_text(bv_campaign_full_hand(rules, 0));
    g_autofree char *second = bv_cards_text(bv_campaign_full_hand(rules, 1));
    bv_galley_heading(galley, _("The turn"), "C2");
    bv_galley_note(galley, NULL,
                   _("Buy replacements, and merge or split chits. Choose a maneuver card in "
                     "secret, show both, and fight what the matrix gives. The card is then spent. "
                     "Rest brings back every card, and gains %d supply."),
                   rules->numbers.rest_supply);
    if (g_str_equal(first, second)) {
        bv_galley_note(galley, _("Each hand."), "%s.", first);
        return;
    }
    bv_galley_note(galley, _("Hands."), _("%s: %s. %s: %s."), label_of(rules, 0), first,
                   label_of(rules, 1), second);
}

static void add_winning(BvGalley *galley, const BvCampaignRules *rules)
{
    const BvArea *area = rules->areas;
    bv_galley_heading(galley, _("Winning"), "C1");
    if (rules->n_areas == 1)
        bv_galley_note(galley, NULL,
                       ngettext("The first side with %d victory wins. When turn %d ends, the side "
                                "with more wins, or it is a draw.",
                                "The first side with %d victories wins. When turn %d ends, the "
                                "side with more wins, or it is a draw.",
                                (gulong)area->victories),
                       area->victories, area->turn_limit);
    else
        bv_galley_note(galley, NULL,
                       _("The side that wins more of the %d areas wins. An area goes to the first "
                         "side with its victories, or to the leader at its turn limit. Pools and "
                         "supply carry over; hands and victories start afresh."),
                       rules->n_areas);
    bv_galley_note(galley, NULL,
                   _("A side with no SP in its force pool must buy one, or lose the campaign."));
}

static char *reinforcements_text(const BvCampaignRules *rules, const BvArea *area)
{
    GString *text = g_string_new(NULL);
    for (int side = 0; side < 2; side++) {
        int sp = 0;
        int leaders = 0;
        for (int i = 0; i < area->n_reinforcements; i++) {
            const BvChitEntry *entry = &area->reinforcements[i];
            const int count = entry->side == side ? entry->count : 0;
            sp += count * bv_chit_sp(entry->chit);
            leaders += bv_chit_is_leader(entry->chit) ? count : 0;
        }
        if (sp + leaders > 0)
            bv_text_add(text, "\n", _("%s %d SP"), label_of(rules, side), sp);
        if (leaders > 0)
            bv_text_add(text, ", ", ngettext("%d leader", "%d leaders", (gulong)leaders), leaders);
    }
    return bv_text_finish(text);
}

static void add_areas(BvGalley *galley, const BvCampaignRules *rules)
{
    if (rules->n_areas == 1)
        return;
    bv_galley_heading(galley, _("Areas"), "C1.4");
    BV_GALLEY_TABLE(galley, "clccl", "", _("Area"), _("Victories"), _("Turns"), _("Arriving"));
    for (int i = 0; i < rules->n_areas; i++) {
        bv_galley_count(galley, i + 1);
        bv_galley_cell(galley, bv_translate(rules->areas[i].name));
        bv_galley_count(galley, rules->areas[i].victories);
        bv_galley_count(galley, rules->areas[i].turn_limit);
        bv_galley_take(galley, reinforcements_text(rules, &rules->areas[i]));
    }
}

static char *cell_text(const BvCampaignRules *rules, const BvCell *cell)
{
    if (cell->result == BV_RESULT_MEETING)
        return g_strdup(_("Meeting"));
    if (cell->result != BV_RESULT_STANDARD)
        return g_strdup(bv_words_label(&bv_result_words, NULL, cell->result));
    const char *attacker = label_of(rules, cell->attacker);
    if (cell->advantage == BV_NONE)
        return g_strdup_printf(_("%s attacking"), attacker);
    /* Translators: the attacker; then the side with the advantage, and its marks. */
    return g_strdup_printf(_("%s attacking\n%s %s"), attacker, label_of(rules, cell->advantage),
                           cell->level > 1 ? "++" : "+");
}

static void add_matrix(BvGalley *galley, const BvCampaignRules *rules)
{
    g_autofree char *key =
        g_strdup_printf(_("%s down the side, %s along the top; + advantage, ++ double · C3"),
                        label_of(rules, 0), label_of(rules, 1));
    const char *titles[1 + BV_N_CARDS] = {""};
    for (BvCard card = 0; card < BV_N_CARDS; card++)
        titles[1 + card] = bv_words_label(&bv_card_words, NULL, card);
    bv_galley_heading(galley, _("The matrix"), key);
    bv_galley_table(galley, "Lcccccc", titles);
    for (BvCard own = 0; own < BV_N_CARDS; own++) {
        bv_galley_cell(galley, titles[1 + own]);
        for (BvCard enemy = 0; enemy < BV_N_CARDS; enemy++)
            bv_galley_take(galley, cell_text(rules, bv_campaign_cell(rules, 0, own, enemy)));
    }
}

static char *second_die_text(const BvFirstBand *band)
{
    GString *text = g_string_new(band->n_seconds == 0 ? _("Nothing happens") : NULL);
    for (int i = 0, from = 1; i < band->n_seconds; from = band->seconds[i++].up_to + 1) {
        g_autofree char *rolls = bv_span_text(from, band->seconds[i].up_to);
        bv_text_add(text, "\n", "%s  %s", rolls,
                    bv_words_label(&bv_scenario_words, NULL, band->seconds[i].scenario));
    }
    return bv_text_finish(text);
}

static void add_skirmish_tables(BvGalley *galley, const BvCampaignRules *rules)
{
    bv_galley_heading(galley, _("Skirmish tables"), "C4");
    BV_GALLEY_TABLE(galley, "Ccl", _("Table"), _("First d6"), _("Second d6"));
    for (int number = 1; number <= 2; number++) {
        const BvSkirmishTable *table = &rules->skirmish_tables[number - 1];
        for (int i = 0, from = 1; i < table->n_firsts; from = table->firsts[i++].up_to + 1) {
            bv_galley_count(galley, number);
            bv_galley_take(galley, bv_span_text(from, table->firsts[i].up_to));
            bv_galley_take(galley, second_die_text(&table->firsts[i]));
        }
    }
    bv_galley_note(galley, NULL,
                   _("A convoy or a bridge has a defender: %s on a d6 of 1–3, else %s. On table 2 "
                     "a side that rests alone defends. No skirmish touches a pool or gives a "
                     "victory."),
                   label_of(rules, 0), label_of(rules, 1));
}

static char *purchase_text(BvPurchase purchase)
{
    GString *text = g_string_new(bv_words_label(&bv_purchase_words, NULL, purchase));
    for (int roll = 1, from = 1; purchase == BV_PURCHASE_LENGTH && roll <= 6; roll++) {
        const int cards = bv_campaign_extra_cards(roll);
        if (roll < 6 && bv_campaign_extra_cards(roll + 1) == cards)
            continue;
        g_autofree char *rolls = bv_span_text(from, roll);
        /* Translators: a number of cards, and the rolls of a die that give them. */
        bv_text_add(text, from == 1 ? _(": ") : ", ",
                    from == 1 ? _("+%d cards on %s") : _("+%d on %s"), cards, rolls);
        from = roll + 1;
    }
    return bv_text_finish(text);
}

static void add_muster(BvGalley *galley, const BvCampaignRules *rules)
{
    const BvNumbers *numbers = &rules->numbers;
    bv_galley_heading(galley, _("Raising the armies"), "C5");
    bv_galley_note(galley, _("1. Picks."),
                   _("Draw %d chits and half of 2d6, rounded up; the attacker draws %d more. Each "
                     "SP is a unit. The attacker (in a meeting, %s) takes each step first."),
                   numbers->picks, numbers->attacker_picks, label_of(rules, 0));
    bv_galley_note(galley, _("2. Advantage."),
                   _("Swap a pick for any chit in the pool. Roll 2d6: the difference, at least 1, "
                     "is the AP to spend now. A double advantage doubles both."));
    BV_GALLEY_TABLE(galley, "lCc", _("Purchase"), _("AP"), _("Again?"));
    for (BvPurchase purchase = 0; purchase < BV_N_PURCHASES; purchase++) {
        bv_galley_take(galley, purchase_text(purchase));
        bv_galley_count(galley, rules->prices[purchase].cost);
        bv_galley_cell(galley, bv_purchase_repeats(purchase) ? _("yes") : _("no"));
    }
    bv_galley_note(galley, _("3. Leaders."), _("Trade any but the last for a random draw."));
    bv_galley_note(
        galley, _("4. Event."),
        _("Roll a d6 each. A double gives an event to the side with the advantage. With "
          "none, an even double goes to the attacker (in a meeting, %s), an odd one to the other."),
        label_of(rules, 0));
    bv_galley_note(galley, _("5. Declining."),
                   _("The defender (in a meeting, %s) is asked first. %s"), label_of(rules, 1),
                   rules->decline == BV_DECLINE_TRANSFER
                       ? _("To decline, a side hands the enemy one of its own victories.")
                       : _("If a side declines, the enemy gains a victory; it loses none."));
    bv_galley_note(galley, _("6. Artillery."),
                   _("A foot battery for each leader in the first draw, at most %d; a horse "
                     "battery with %d cavalry units or more."),
                   numbers->foot_batteries, numbers->horse_escort);
}

static void add_events(BvGalley *galley, const BvCampaignRules *rules)
{
    const BvRules *base = &rules->theatre.rules;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int roll = 1; roll <= 6; roll++)
        for (int side = 0; side < 2; side++)
            g_ptr_array_add(texts, bv_table_event_text(base, side, roll));
    bv_galley_heading(galley, _("Events"), "C5.4");
    BV_GALLEY_TABLE(galley, "Cll", _("d6"), label_of(rules, 0), label_of(rules, 1));
    char **row = (char **)texts->pdata;
    for (int roll = 1, from = 1; roll <= 6; roll++, row += 2) {
        if (roll < 6 && g_str_equal(row[0], row[2]) && g_str_equal(row[1], row[3]))
            continue;
        bv_galley_take(galley, bv_span_text(from, roll));
        bv_galley_cell(galley, row[0]);
        bv_galley_cell(galley, g_str_equal(row[0], row[1]) ? _("The same.") : row[1]);
        from = roll + 1;
    }
}

static void add_field(BvGalley *galley, const BvCampaignRules *rules)
{
    static const char *const battles[BV_N_GROUNDS][2] = {
        [BV_GROUND_ATTACKER_ADVANTAGE] = {N_("The attacker’s advantage"), N_("if bought")},
        [BV_GROUND_DEFENDER_ADVANTAGE] = {N_("The defender’s advantage"), N_("if bought")},
        [BV_GROUND_NO_ADVANTAGE] = {N_("No advantage"), N_("no")},
        [BV_GROUND_MEETING] = {N_("Meeting engagement"), N_("1 in 6")},
    };
    bv_galley_heading(galley, _("The field"), "C6");
    BV_GALLEY_TABLE(galley, "lcc", _("Battle"), _("Terrain hexes"), _("River"));
    for (BvGround ground = 0; ground < BV_N_GROUNDS; ground++) {
        const BvTerrainCount *count = &rules->terrain[ground];
        bv_galley_cell(galley, _(battles[ground][0]));
        bv_galley_take(galley, bv_span_text(MAX(count->hexes - count->spread, 0),
                                            count->hexes + count->spread));
        bv_galley_cell(galley, _(battles[ground][1]));
    }
    bv_galley_note(galley, _("Length."),
                   _("A card for each unit of both sides, at least %d; then add those bought."),
                   rules->numbers.least_length);
}

static BvLoss loss_of(const BvCampaignRules *rules, BvArm arm, int fallen, int roll)
{
    const BvLossCase loss = {
        rules->theatre.edition, rules->fraction, BV_STANDING_LOST, arm, fallen, G_MAXINT};
    return bv_loss_count(&loss, roll);
}

/* The rolls on which so many left over cost one SP more. */
static char *remainder_text(const BvCampaignRules *rules, int remainder)
{
    int least = 6;
    int most = 1;
    for (int roll = 1; roll <= 6; roll++) {
        if (loss_of(rules, BV_ARM_INFANTRY, remainder, roll).rolled > 0) {
            least = MIN(least, roll);
            most = MAX(most, roll);
        }
    }
    return bv_span_text(least, most);
}

/* How many must fall to cost an SP whatever the die shows. */
static int sure_loss(const BvCampaignRules *rules, BvArm arm)
{
    int fallen = 1;
    while (loss_of(rules, arm, fallen, 1).sp == 0 || loss_of(rules, arm, fallen, 6).sp == 0)
        fallen++;
    return fallen;
}

static void add_losses(BvGalley *galley, const BvCampaignRules *rules)
{
    const gboolean figures = rules->theatre.edition == BV_EDITION_FIGURES;
    bv_galley_heading(galley, _("After the battle"), "C8");
    bv_galley_note(
        galley, _("Pursuit."),
        _("After a rout the victor rolls a battle die for each of its infantry and "
          "cavalry units on the board. A symbol is a hit on that arm, where the loser "
          "likes. A sabre on a cavalry die hits foot or horse, where the victor likes."));
    bv_galley_note(galley, _("Losses."),
                   figures ? _("Count infantry and cavalry apart, without allies, and double the "
                               "cavalry. Every %d figures are 1 SP. Roll a d6 for the rest:")
                           : _("Count infantry and cavalry apart, without allies. Every %d blocks "
                               "are 1 SP. Roll a d6 for the rest:"),
                   BV_FALLEN_PER_SP);
    G_STATIC_ASSERT(BV_FALLEN_PER_SP == 6);
    BV_GALLEY_TABLE(galley, "lccccc", _("Left over"), "1", "2", "3", "4", "5");
    bv_galley_cell(galley, _("1 SP more on"));
    for (int remainder = 1; remainder < BV_FALLEN_PER_SP; remainder++)
        bv_galley_take(galley, remainder_text(rules, remainder));
    if (figures)
        bv_galley_note(galley, NULL, _("Halve the SP. Only a side that lost rounds down."));
    bv_galley_note(galley, NULL,
                   _("%d infantry or %d cavalry fallen cost at least 1 SP. Picked chits of that "
                     "arm go to the dead pool, in the smallest total that covers the loss, with no "
                     "change. So do killed leaders. Guns and event units go home."),
                   sure_loss(rules, BV_ARM_INFANTRY), sure_loss(rules, BV_ARM_CAVALRY));
}

static void add_supply(BvGalley *galley, const BvCampaignRules *rules)
{
    bv_galley_heading(galley, _("Supply"), "C9");
    bv_galley_note(galley, NULL,
                   _("%d supply brings 1 SP, or a leader, back from the dead pool. Chits of a type "
                     "may be merged or split, so long as it keeps twice as many 1s as 2s, and "
                     "twice as many 2s as 4s. A type that is out of shape may always split."),
                   rules->numbers.replacement_cost);
}

static void set_columns(BvGalley *galley, const void *rules)
{
    add_turn(galley, rules);
    add_skirmish_tables(galley, rules);
    add_muster(galley, rules);
    add_events(galley, rules);
    add_field(galley, rules);
    add_losses(galley, rules);
    add_supply(galley, rules);
    add_winning(galley, rules);
    add_areas(galley, rules);
}

void bv_reference_campaign(BvDocument *document, const BvRules *base)
{
    const BvCampaignRules *rules = bv_campaign_rules(base);
    g_autoptr(BvGalley) matrix = bv_reference_galley(document);
    add_matrix(matrix, rules);
    bv_galley_pour(matrix);
    bv_reference_pour(document, set_columns, rules, BV_REFERENCE_TYPE, 1);
}
