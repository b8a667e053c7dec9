/* The table panel in words, the same on screen, in the terminal and on paper. */
#include "games/table/battle-steps.h"

static char *die_text(const BvRules *rules, int side, int die, int scout)
{
    return side == scout ? g_strdup_printf(_("%s rolled %d + 1 for better scouts = %d"),
                                           bv_side_name(rules, side), die, die + 1)
                         : g_strdup_printf(_("%s rolled %d"), bv_side_name(rules, side), die);
}

void bv_table_tell_scouting(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *dice = &event->args[1];
    const int scout = event->args[3];
    g_autofree char *first = die_text(rules, 0, dice[0], scout);
    g_autofree char *second = die_text(rules, 1, dice[1], scout);
    /* Translators: what a scouting roll is for, then what each side rolled. */
    g_string_printf(out, _("%s: %s, and %s."),
                    bv_words_label(&bv_scouting_words, NULL, event->args[0]), first, second);
    if (dice[0] + (scout == 0) == dice[1] + (scout == 1))
        bv_text_add(out, " ", "%s",
                    event->args[0] == BV_SCOUTING_SET_UP ? _("A tie.") : _("A tie: roll again."));
}

void bv_table_tell_capture(const BvRules *rules, const BvEvent *event, GString *out)
{
    const char *taker = bv_side_name(rules, event->args[0]);
    if (event->args[1] < BV_OBJECTIVES)
        g_string_printf(out, _("%s took an objective: %d of 3."), taker, event->args[1]);
    else
        g_string_printf(out, _("%s took the third objective, so %s routed."), taker,
                        bv_side_name(rules, bv_enemy(event->args[0])));
}

void bv_table_tell_rout_roll(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    const int sum = args[1] + args[2];
    g_string_printf(out,
                    sum >= args[3]
                        ? _("%s rolled %d + %d = %d, where %d or more routs: they broke.")
                        : _("%s rolled %d + %d = %d, where %d or more routs: they stood."),
                    bv_side_name(rules, args[0]), args[1], args[2], sum, args[3]);
}

static char *baseline_text(const BvPosition *position)
{
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    const int winner = bv_battle_report(position)->panel.baseline;
    const int chooser = winner != BV_NONE ? winner : briefing->chooses_baseline;
    if (chooser == BV_NONE)
        return g_strdup(_("The winner of a scouting roll chooses."));
    const int first = briefing->attacker != BV_NONE ? briefing->attacker : bv_enemy(chooser);
    return g_strdup_printf(winner != BV_NONE ? _("%s won the choice. %s to move first.") /* C6.9 */
                                             : _("%s bought the choice. %s to move first."),
                           bv_side_name(position->rules, chooser),
                           bv_side_name(position->rules, first));
}

static char *progress_text(const BvRules *rules, const gint8 placed[2], int all_a, int all_b)
{
    return g_strdup_printf(_("Placed: %s %d of %d, %s %d of %d."), bv_side_name(rules, 0),
                           placed[0], all_a, bv_side_name(rules, 1), placed[1], all_b);
}

char *bv_table_scouting_text(const BvPosition *position, BvScouting purpose)
{
    const BvRules *rules = position->rules;
    const BvBriefing *briefing = bv_fight_briefing(rules);
    const BvTablePanel *panel = &bv_battle_report(position)->panel;
    if (purpose == BV_SCOUTING_BASELINE)
        return baseline_text(position);
    if (purpose == BV_SCOUTING_OBJECTIVES)
        return briefing->kind == BV_FIGHT_STANDARD
                   ? g_strdup_printf(_("%s to place all three, as the defender."),
                                     bv_side_name(rules, bv_enemy(briefing->attacker)))
                   : progress_text(rules, panel->objectives, BV_OBJECTIVES, BV_OBJECTIVES);
    if (briefing->sets_up_first != BV_NONE)
        return g_strdup_printf(_("%s must set up everything first."),
                               bv_side_name(rules, briefing->sets_up_first));
    if (panel->nominator != BV_NONE)
        return g_strdup_printf(ngettext("%s to say who places %d piece.",
                                        "%s to say who places %d pieces.", (gulong)panel->to_place),
                               bv_side_name(rules, panel->nominator), panel->to_place);
    return progress_text(rules, panel->placed, bv_table_pieces(position, 0),
                         bv_table_pieces(position, 1));
}
