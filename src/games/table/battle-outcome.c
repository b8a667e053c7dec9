/* Reading a battle's form: the outcome it describes, and whether that can be. */
#include "games/table/battle.h"

static BvFate fate_of(const BvPosition *position, int index)
{
    const BvTheatre *theatre = bv_theatre(position->rules);
    const BvUnit *unit = &bv_fight_briefing(position->rules)->units[index];
    const BvUnitReport *entry = &bv_battle_report(position)->units[index];
    BvFate fate = bv_battle_report(position)->system == BV_SYSTEM_OTHER
                      ? bv_unit_fate_by_halves(theatre, unit, entry->condition)
                      : (BvFate){entry->lost, (gint8)(unit->strength - entry->lost)};
    fate.in_reserve = entry->in_reserve;
    return fate;
}

typedef struct {
    int standing; /* units left, on the board or off it */
    int engaged;  /* units that came onto the board */
} Muster;

static Muster muster_of(const BvPosition *position, int side)
{
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    Muster muster = {0};
    for (int i = 0; i < briefing->n_units; i++) {
        const BvUnit *unit = &briefing->units[i];
        if (unit->side != side || bv_unit_arm(bv_theatre(position->rules), unit) == BV_ARM_LEADER)
            continue;
        const BvFate fate = fate_of(position, i);
        muster.standing += fate.left > 0;
        muster.engaged += !fate.in_reserve;
    }
    return muster;
}

static gboolean is_wiped_out(const BvPosition *position, int side)
{
    return muster_of(position, side).standing == 0;
}

static gboolean lost_every_objective(const BvPosition *position, int side)
{
    return bv_battle_report(position)->sides[bv_enemy(side)].captured == BV_OBJECTIVES;
}

static gboolean has_routed(const BvPosition *position, int side)
{
    /* C7.2 */
    return bv_battle_report(position)->sides[side].routed || lost_every_objective(position, side) ||
           is_wiped_out(position, side);
}

void bv_battle_report_outcome(const BvPosition *position, BvOutcome *outcome)
{
    const BvBattleReport *report = bv_battle_report(position);
    *outcome = (BvOutcome){0};
    for (int i = 0; i < report->n_units; i++)
        outcome->fates[i] = fate_of(position, i);

    if (report->system == BV_SYSTEM_OTHER) {
        outcome->scale = BV_EDITION_FIGURES;
        outcome->ending = BV_ENDING_NAMED;
        outcome->winner = report->winner;
        outcome->pursuit = report->pursuit;
        return;
    }
    outcome->scale = bv_theatre(position->rules)->edition;
    for (int side = 0; side < 2; side++)
        outcome->sides[side].captured = report->sides[side].captured;
    const gboolean routed[2] = {has_routed(position, 0), has_routed(position, 1)};
    bv_battle_decide(bv_fight_briefing(position->rules), routed, outcome);
    if (outcome->pursuit == BV_PURSUIT_ROLL && report->pursuit == BV_PURSUIT_COUNTED)
        outcome->pursuit = BV_PURSUIT_COUNTED;
}

static BvVerdict judge_named(const BvPosition *position, GString *why)
{
    const BvBattleReport *report = bv_battle_report(position);
    if (!report->named)
        return BV_REFUSE(why, NULL, _("Name the winner, or a draw."));
    if (report->winner == BV_NONE)
        return report->pursuit == BV_PURSUIT_NONE
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "C8.1", _("Only a victor pursues, so a draw has no pursuit."));
    if (is_wiped_out(position, report->winner))
        return BV_REFUSE(why, "C7.2", _("%s cannot have won with no units left."),
                         bv_side_name(position->rules, report->winner));
    return BV_ALLOWED;
}

static char *rout_cause(const BvPosition *position, int side)
{
    const char *name = bv_side_name(position->rules, side);
    if (lost_every_objective(position, side))
        return g_strdup_printf(_("%s lost all three objectives"), name);
    if (is_wiped_out(position, side))
        return g_strdup_printf(_("%s lost every unit"), name);
    return g_strdup_printf(_("%s routed"), name);
}

static BvVerdict judge_routs(const BvPosition *position, GString *why)
{
    const BvBattleReport *report = bv_battle_report(position);
    for (int side = 0; side < 2; side++)
        if (report->sides[side].captured > 0 && muster_of(position, side).engaged == 0)
            return BV_REFUSE(why, "C7.1",
                             _("%s cannot have captured an objective with every unit off the "
                               "board."),
                             bv_side_name(position->rules, side));

    const gboolean fell_together = is_wiped_out(position, 0) && is_wiped_out(position, 1) &&
                                   !lost_every_objective(position, 0) &&
                                   !lost_every_objective(position, 1);
    if (!has_routed(position, 0) || !has_routed(position, 1) || fell_together)
        return BV_ALLOWED;
    g_autofree char *first = rout_cause(position, 0);
    g_autofree char *second = rout_cause(position, 1);
    return BV_REFUSE(why, "C7.3",
                     _("The form says that %s, and that %s. A battle ends at the first rout, so "
                       "only one can be true."),
                     first, second);
}

BvVerdict bv_battle_report_judge(const BvPosition *position, GString *why)
{
    const BvBattleReport *report = bv_battle_report(position);
    if ((report->system == BV_SYSTEM_OTHER ? judge_named : judge_routs)(position, why))
        return BV_REFUSED;
    for (int i = 0; i < report->n_units; i++)
        if (fate_of(position, i).lost > 0)
            return BV_ALLOWED;
    return BV_WARN(why, NULL, _("No unit has lost anything."));
}

char *bv_battle_report_verdict(const BvPosition *position)
{
    BvOutcome outcome;
    bv_battle_report_outcome(position, &outcome);
    const gboolean standard = bv_fight_briefing(position->rules)->kind == BV_FIGHT_STANDARD;
    if (outcome.winner == BV_NONE) {
        if (outcome.ending == BV_ENDING_NAMED)
            return g_strdup(_("A draw."));
        if (outcome.ending == BV_ENDING_ROUT)
            return g_strdup(_("A draw: both armies broke at once."));
        if (standard)
            return g_strdup(_("A draw: the attacker took ground, but the defender stood."));
        return g_strdup(outcome.sides[0].captured > 0 ? _("A draw: both sides took ground.")
                                                      : _("A draw: nothing was captured."));
    }
    const char *winner = bv_side_name(position->rules, outcome.winner);
    if (outcome.ending == BV_ENDING_NAMED)
        return g_strdup_printf(_("%s victory."), winner);
    if (outcome.ending == BV_ENDING_ROUT) {
        g_autofree char *cause = rout_cause(position, bv_enemy(outcome.winner));
        return g_strdup_printf(_("%s victory: %s."), winner, cause);
    }
    return g_strdup_printf(standard ? _("%s victory: every objective was held.")
                                    : _("%s victory: they alone took ground."),
                           winner);
}
