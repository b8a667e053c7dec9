#include "kit/forces.h"

#include "kit/skirmish-text.h"

const BvForce *bv_force_at(const BvRules *rules, int index, int *side)
{
    const BvBriefing *briefing = bv_fight_briefing(rules);
    const BvScenario *scenario = &bv_theatre(rules)->scenarios[briefing->scenario];
    for (*side = 0; *side < 2; (*side)++)
        for (int i = 0; i < scenario->n_forces; i++)
            if (bv_force_serves(&scenario->forces[i], briefing, *side) && index-- == 0)
                return &scenario->forces[i];
    return NULL;
}

char *bv_force_prompt(const BvRules *rules, const BvForce *force, int side)
{
    return g_strdup_printf(ngettext("%s to roll %d die for their %s",
                                    "%s to roll %d dice for their %s", (gulong)force->dice),
                           bv_side_name(rules, side), force->dice,
                           bv_words_label(&bv_block_words, NULL, force->block));
}

BvEvent bv_force_event(int kind, const BvForce *force, int side, int count, const BvAction *roll)
{
    if (roll->n_args == 0)
        return BV_EVENT(kind, BV_NONE, side, force->block, count);
    BvEvent event =
        BV_EVENT(kind + 1, BV_NONE, side, force->block, count, force->base, force->halved);
    for (int i = 0; i < roll->n_args; i++)
        event.args[event.n_args++] = roll->args[i];
    return event;
}

void bv_force_tell(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *blocks = bv_blocks_text(args[1], args[2]);
    if (event->n_args == 3) {
        g_string_printf(out, _("%s brought %s."), bv_side_name(rules, args[0]), blocks);
        return;
    }
    g_autoptr(GString) sum = g_string_new(NULL);
    for (int i = 5; i < event->n_args; i++)
        bv_text_add(sum, " + ", "%d", args[i]);
    if (args[4])
        g_string_append(sum, _(", halved and rounded up"));
    if (args[3] > 0)
        g_string_append_printf(sum, _(", plus %d"), args[3]);
    g_string_printf(out, _("%s rolled %s: %s."), bv_side_name(rules, args[0]), sum->str, blocks);
}

char *bv_closing_prompt(const BvRules *rules)
{
    if (bv_fight_briefing(rules)->scenario == BV_SCENARIO_BRIDGE)
        return g_strdup(_("Roll a die for the charges laid on the bridge"));
    return g_strdup_printf(_("Roll a die for %s and then one for %s, to see who keeps their card"),
                           bv_side_name(rules, 0), bv_side_name(rules, 1));
}

BvEvent bv_closing_roll(int kind, const BvRules *rules, const BvAction *roll, BvTally *tally)
{
    const BvBriefing *briefing = bv_fight_briefing(rules);
    for (int i = 0; i < MIN(roll->n_args, (int)G_N_ELEMENTS(tally->dice)); i++)
        tally->dice[i] = (gint8)roll->args[i];
    if (briefing->scenario == BV_SCENARIO_BRIDGE)
        return BV_EVENT(kind + 1, BV_NONE, tally->dice[0], tally->counts[briefing->attacker]);
    return BV_EVENT(kind, BV_NONE, 0, tally->dice[0], 1, tally->dice[1],
                    tally->counts[1] > tally->counts[0]);
}

void bv_count_tell(const BvRules *rules, const BvEvent *event, GString *out)
{
    const char *what = bv_skirmish_count_text(bv_fight_briefing(rules), event->args[0]);
    /* Translators: as in "Objectives held by French: 4." */
    g_string_printf(out, _("%s by %s: %d."), what != NULL ? what : "",
                    bv_side_name(rules, event->args[0]), event->args[1]);
}
