#include "games/campaign/text.h"

char *bv_cell_text(const BvRules *rules, const BvCell *cell)
{
    const char *result = bv_words_label(&bv_result_words, NULL, cell->result);
    if (cell->result != BV_RESULT_STANDARD)
        return g_strdup(result);
    const char *attacker = bv_side_name(rules, cell->attacker);
    if (cell->advantage == BV_NONE)
        return g_strdup_printf(_("%s: %s attacking, no advantage"), result, attacker);
    return g_strdup_printf(cell->level > 1 ? _("%s: %s attacking, double advantage %s")
                                           : _("%s: %s attacking, advantage %s"),
                           result, attacker, bv_side_name(rules, cell->advantage));
}

char *bv_event_effect_text(const BvRules *rules, const BvTableEvent *event)
{
    const char *troop = bv_words_label(&bv_troop_or_none_words, rules, event->troop);
    switch (event->effect) {
    case BV_EFFECT_COURIER:
        return g_strdup(_("the enemy’s hand limit is one lower"));
    case BV_EFFECT_UNITS:
        return g_strdup_printf(_("%d × %s, for this battle"), event->count, troop);
    case BV_EFFECT_ALLIES:
        return g_strdup_printf(_("%d × %s, as allies for this battle"), event->count, troop);
    case BV_EFFECT_RECONNAISSANCE:
        return g_strdup(_("one objective may be shifted one hex"));
    case BV_EFFECT_SPECIALISTS:
        return g_strdup_printf(_("one unit of %s, or two in place of an infantry unit"), troop);
    default:
        return g_strdup(_("no effect"));
    }
}

char *bv_table_event_text(const BvRules *rules, int side, int roll)
{
    const BvTableEvent *event = bv_campaign_table_event(bv_campaign_rules(rules), side, roll);
    g_autofree char *effect = bv_event_effect_text(rules, event);
    /* Translators: an event's name, and its effect. */
    return g_strdup_printf(_("%s: %s."),
                           event->name != NULL ? bv_translate(event->name) : _("Event"), effect);
}

char *bv_batteries_text(int foot, int horse)
{
    GString *text = g_string_new(NULL);
    if (foot > 0)
        g_string_printf(text, ngettext("%d foot battery", "%d foot batteries", (gulong)foot), foot);
    if (horse > 0)
        bv_text_add(text, _(" and "),
                    ngettext("%d horse battery", "%d horse batteries", (gulong)horse), horse);
    if (text->len == 0)
        g_string_assign(text, _("no artillery"));
    return bv_text_finish(text);
}

char *bv_campaign_turn_text(const BvPosition *position)
{
    const BvCampaign *campaign = bv_campaign(position);
    const int n_areas = bv_campaign_rules(position->rules)->n_areas;
    if (n_areas == 1)
        return g_strdup_printf(_("Turn %d"), campaign->turn);
    return g_strdup_printf(_("Turn %d, %s (area %d of %d)"), campaign->turn,
                           bv_translate(bv_campaign_area(position)->name), campaign->area, n_areas);
}

static char *when_text(const BvPosition *position)
{
    const int winner = bv_campaign(position)->winner;
    if (bv_campaign_step(position) != BV_STEP_OVER)
        return bv_campaign_turn_text(position);
    if (winner == BV_NONE)
        return g_strdup(_("Drawn"));
    return g_strdup_printf(_("Won by %s"), bv_side_name(position->rules, winner));
}

char *bv_campaign_standing_text(const BvPosition *position)
{
    const BvRules *rules = position->rules;
    const BvCampaign *campaign = bv_campaign(position);
    g_autofree char *when = when_text(position);
    return g_strdup_printf(_("%s · victories: %s %d, %s %d"), when, bv_side_name(rules, 0),
                           campaign->sides[0].victories, bv_side_name(rules, 1),
                           campaign->sides[1].victories);
}

char *bv_campaign_score_text(const BvPosition *position)
{
    const BvRules *rules = position->rules;
    const BvCampaign *campaign = bv_campaign(position);
    if (bv_campaign_rules(rules)->n_areas == 1)
        return bv_campaign_standing_text(position);
    g_autofree char *when = when_text(position);
    return g_strdup_printf(_("%s · areas: %s %d, %s %d"), when, bv_side_name(rules, 0),
                           campaign->sides[0].areas_won, bv_side_name(rules, 1),
                           campaign->sides[1].areas_won);
}

char *bv_cards_text(const BvCards *cards)
{
    GString *text = g_string_new(NULL);
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        if (cards->of[card] > 0)
            bv_text_add(text, ", ", "%s", bv_words_label(&bv_card_words, NULL, card));
        if (cards->of[card] > 1)
            g_string_append_printf(text, " × %d", cards->of[card]);
    }
    return bv_text_finish(text);
}

char *bv_totals_text(const BvPoolTotals *totals)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("%d SP"), totals->sp);
    bv_text_add(text, ", ", ngettext("%d leader", "%d leaders", (gulong)totals->leaders),
                totals->leaders);
    bv_text_add(text, ", ", ngettext("%d point", "%d points", (gulong)totals->points),
                totals->points);
    return bv_text_finish(text);
}

static char *advantage_text(const BvRules *rules, const BvEncounter *encounter)
{
    const int holder = encounter->cell.advantage;
    if (holder == BV_NONE)
        return g_strdup(_("Neither side has the advantage."));
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    encounter->cell.level > 1 ? _("Double advantage: %s.") : _("Advantage: %s."),
                    bv_side_name(rules, holder));
    if (encounter->bought & 1 << BV_PURCHASE_SET_UP)
        bv_text_add(text, " ", _("%s must set up first."), bv_side_name(rules, bv_enemy(holder)));
    if (encounter->bought & 1 << BV_PURCHASE_BASELINE)
        bv_text_add(text, " ", _("They choose the baseline."));
    if (encounter->bought & 1 << BV_PURCHASE_RIVER)
        bv_text_add(text, " ", _("There is a river."));
    if (encounter->extra_length > 0)
        bv_text_add(text, " ", _("The battle is %d cards longer."), encounter->extra_length);
    return bv_text_finish(text);
}

GStrv bv_campaign_fortunes_text(const BvPosition *position)
{
    const BvRules *rules = position->rules;
    const BvEncounter *encounter = &bv_campaign(position)->encounter;
    GStrv lines = g_new0(char *, (gsize)encounter->n_events + 2);
    lines[0] = advantage_text(rules, encounter);
    for (int i = 0; i < encounter->n_events; i++) {
        const BvEventRolled *rolled = &encounter->events[i];
        g_autofree char *event = bv_table_event_text(rules, rolled->side, rolled->roll);
        lines[i + 1] =
            g_strdup_printf(_("Event for %s. %s"), bv_side_name(rules, rolled->side), event);
    }
    return lines;
}

char *bv_campaign_cautions_text(const BvRules *rules)
{
    GString *text = g_string_new(NULL);
    for (int side = 0; side < 2; side++) {
        const BvArmy *army = &bv_campaign_rules(rules)->armies[side];
        BvShape shapes[BV_MAX_TROOPS] = {0};
        for (const BvChitEntry *entry = army->chits; entry < army->chits + army->n_chits; entry++)
            shapes[entry->troop].of[entry->sp] += entry->count;
        for (int troop = 0; troop < bv_theatre(rules)->n_troops; troop++)
            if (!bv_shape_is_sound(&shapes[troop]))
                bv_text_add(text, "\n",
                            _("The pool of %s has too many large chits of %s. A type should have "
                              "twice as many 1s as 2s, and twice as many 2s as 4s. (Rule C1.3)"),
                            bv_side_name(rules, side), bv_troop_name(bv_theatre(rules), troop));
    }
    return bv_text_finish(text);
}
