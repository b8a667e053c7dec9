/* Help for a battle under way on a table: its map, the live pile, and the scouting and rout rolls.
 * None of it is needed for the form, so each part may be used or left in any order. */
#include "games/table/battle-steps.h"
#include "kit/dice.h"
#include "kit/map-draw.h"

const BvWords bv_scouting_words = {
    .noun = N_("scouting roll"),
    .list = (const BvWord[]){{"baseline", N_("Baseline")},
                             {"objectives", N_("Objectives")},
                             {"set-up", N_("Set-up")},
                             {0}},
};

#define MOST_PIECES (BV_MAX_SIDE_UNITS + BV_MAX_SIDE_LEADERS)

const BvField bv_table_panel_fields[] = {
    {BV_NUMBER("cards-drawn", BvTablePanel, cards_drawn, 0, 9999)},
    {BV_WORD("baseline", BvTablePanel, baseline, &bv_side_or_none_words)},
    {BV_NUMBER("objectives-a", BvTablePanel, objectives[0], 0, BV_OBJECTIVES)},
    {BV_NUMBER("objectives-b", BvTablePanel, objectives[1], 0, BV_OBJECTIVES)},
    {BV_NUMBER("placed-a", BvTablePanel, placed[0], 0, MOST_PIECES)},
    {BV_NUMBER("placed-b", BvTablePanel, placed[1], 0, MOST_PIECES)},
    {BV_WORD("placed-last", BvTablePanel, placed_last, &bv_side_or_none_words)},
    {BV_WORD("nominator", BvTablePanel, nominator, &bv_side_or_none_words)},
    {BV_NUMBER("to-place", BvTablePanel, to_place, 0, 5)},
    {0},
};

static const BvBriefing *briefing_of(const BvPosition *position)
{
    return bv_fight_briefing(position->rules);
}

static BvTablePanel *panel_of(const BvPosition *position)
{
    return &((BvBattleReport *)position->state)->panel;
}

int bv_table_cards_left(const BvPosition *position)
{
    return briefing_of(position)->length - panel_of(position)->cards_drawn;
}

int bv_table_hand_limit(const BvPosition *position, int side)
{
    const BvTheatre *theatre = bv_theatre(position->rules);
    const BvBriefing *briefing = briefing_of(position);
    BvOutcome outcome;
    bv_battle_report_outcome(position, &outcome);
    int limit = bv_battle_hand_limit(theatre, briefing, side);
    for (int i = 0; i < briefing->n_units; i++) /* B2.1 */
        limit -= briefing->units[i].side == side && outcome.fates[i].left == 0 &&
                 bv_unit_arm(theatre, &briefing->units[i]) == BV_ARM_LEADER;
    return MAX(limit, 1);
}

int bv_table_pieces(const BvPosition *position, int side)
{
    const BvTheatre *theatre = bv_theatre(position->rules);
    return bv_battle_units(theatre, briefing_of(position), side) +
           bv_battle_count(theatre, briefing_of(position), side, BV_ARM_LEADER);
}

static int unplaced(const BvPosition *position, int side)
{
    return bv_table_pieces(position, side) - panel_of(position)->placed[side];
}

int bv_table_rout_number(const BvPosition *position, int capture)
{
    const BvBattleTerms *terms = &bv_theatre(position->rules)->battle;
    return capture < BV_OBJECTIVES ? terms->rout_on[briefing_of(position)->kind][capture - 1] : 0;
}

gboolean bv_table_panel_is_used(const BvPosition *position)
{
    const BvTablePanel *panel = panel_of(position);
    return panel->cards_drawn > 0 || panel->baseline != BV_NONE || panel->nominator != BV_NONE ||
           panel->placed_last != BV_NONE || panel->objectives[0] + panel->objectives[1] > 0;
}

static void ask_map(const BvPosition *position, BvQuestion *question)
{
    bv_map_draw_ask(question, BV_REPORT_MAP, BV_SIDE_BIT(0));
}

static void apply_map(BvPosition *position, const BvAction *action)
{
    BvMap *map = &((BvBattleReport *)position->state)->map;
    bv_map_generate(map, briefing_of(position), action->args[0]);
    bv_step_go(position, STEP_FORM, BV_NONE, 0);
}

const BvStepKind bv_table_map_step = BV_MAP_DRAW_STEP(ask_map, apply_map);

static BvVerdict judge_another_map(const BvPosition *position, GString *why)
{
    return bv_table_panel_is_used(position) && !bv_map_is_blank(&bv_battle_report(position)->map)
               ? BV_WARN(why, NULL, _("The battle has already begun on this map."))
               : BV_ALLOWED;
}

static BvVerdict judge_saved_map(const BvPosition *position, const BvSavedMap *map, GString *why)
{
    const BvVerdict verdict = bv_saved_map_judge(position->rules, briefing_of(position), map, why);
    return verdict != BV_ALLOWED ? verdict : judge_another_map(position, why);
}

static void take_saved_map(BvPosition *position, const BvSavedMap *map)
{
    const BvEvent event = bv_saved_map_event(EV_SAVED_MAP, map);
    ((BvBattleReport *)position->state)->map = bv_map_from_saved(map);
    bv_emit(position, &event);
}

const BvMapTaker bv_table_map_taker = {
    {.verb = BV_REPORT_SAVED_MAP},
    judge_saved_map,
    take_saved_map,
};

static gboolean is_left_to_roll(const BvPosition *position, BvScouting purpose)
{
    const BvBriefing *briefing = briefing_of(position);
    const BvTablePanel *panel = panel_of(position);
    if (purpose == BV_SCOUTING_BASELINE)
        return briefing->chooses_baseline == BV_NONE && panel->baseline == BV_NONE;
    if (purpose == BV_SCOUTING_OBJECTIVES)
        return briefing->kind == BV_FIGHT_MEETING &&
               MAX(panel->objectives[0], panel->objectives[1]) < BV_OBJECTIVES;
    return briefing->sets_up_first == BV_NONE && panel->nominator == BV_NONE &&
           unplaced(position, 0) > 0 && unplaced(position, 1) > 0;
}

static BvVerdict judge_scout(const BvPosition *position, BvScouting purpose, GString *why)
{
    static const char *const rules[BV_N_SCOUTINGS] = {"C6.3", "C6.4", "C6.7"};
    if (is_left_to_roll(position, purpose))
        return BV_ALLOWED;
    g_autofree char *standing = why != NULL ? bv_table_scouting_text(position, purpose) : NULL;
    return BV_REFUSE(why, rules[purpose], _("There is no roll to make. %s"), standing);
}

/* C6.4: when one side is done, the other places the rest. */
static void place_objective(BvPosition *position, int side)
{
    gint8 *objectives = panel_of(position)->objectives;
    const int other = bv_enemy(side);
    BV_EMIT(position, EV_OBJECTIVES, side, 1);
    if (++objectives[side] == BV_OBJECTIVES) {
        BV_EMIT(position, EV_OBJECTIVES, other, BV_OBJECTIVES - objectives[other]);
        objectives[other] = BV_OBJECTIVES;
    }
}

/* C6.7, with the same end. */
static void place_pieces(BvPosition *position, int side, int wanted)
{
    BvTablePanel *panel = panel_of(position);
    const int count = MIN(wanted, unplaced(position, side));
    BV_EMIT(position, EV_PLACES, side, count);
    panel->placed[side] = (gint8)(panel->placed[side] + count);
    panel->placed_last = (gint8)side;
    panel->nominator = BV_NONE;
    panel->to_place = 0;
    if (unplaced(position, side) == 0) {
        const int other = bv_enemy(side);
        BV_EMIT(position, EV_PLACES, other, unplaced(position, other));
        panel->placed[other] = (gint8)bv_table_pieces(position, other);
    }
}

static void settle_set_up(BvPosition *position, int winner, int difference)
{
    const int attacker = briefing_of(position)->attacker;
    BvTablePanel *panel = panel_of(position);
    if (winner != BV_NONE) {
        panel->nominator = (gint8)winner;
        panel->to_place = (gint8)MAX(difference, 1);
        BV_EMIT(position, EV_NOMINATES, winner, panel->to_place);
    } else if (panel->placed_last != BV_NONE) {
        place_pieces(position, bv_enemy(panel->placed_last), 1);
    } else {
        place_pieces(position, attacker != BV_NONE ? bv_enemy(attacker) : 1, 1);
    }
}

static void ask_scouting(const BvPosition *position, BvQuestion *question)
{
    question->sides = BV_BOTH_SIDES;
    bv_ask_roll(question, BV_REPORT_ROLL, &bv_d6, 2);
}

static char *prompt_scouting(const BvPosition *position)
{
    return g_strdup_printf(_("A scouting roll: one die for %s, then one for %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

static void apply_scouting(BvPosition *position, const BvAction *roll)
{
    const BvScouting purpose = bv_step(position)->count;
    const int scout = bv_battle_better_scout(bv_theatre(position->rules), briefing_of(position));
    const int lead = roll->args[0] + (scout == 0) - roll->args[1] - (scout == 1); /* C6.3 */
    const int winner = lead == 0 ? BV_NONE : lead < 0;
    BV_EMIT(position, EV_SCOUTED, purpose, roll->args[0], roll->args[1], scout);
    if (winner == BV_NONE && purpose != BV_SCOUTING_SET_UP)
        return;
    bv_step_go(position, STEP_FORM, BV_NONE, 0);
    if (purpose == BV_SCOUTING_BASELINE) {
        panel_of(position)->baseline = (gint8)winner;
        BV_EMIT(position, EV_BASELINE, winner);
    } else if (purpose == BV_SCOUTING_OBJECTIVES) {
        place_objective(position, bv_enemy(winner));
    } else {
        settle_set_up(position, winner, ABS(roll->args[0] - roll->args[1]));
    }
}

const BvStepKind bv_table_scouting_step = {
    .id = "scouting-roll",
    .ask = ask_scouting,
    .prompt = prompt_scouting,
    .apply = apply_scouting,
};

static int objectives_lost(const BvPosition *position, int side)
{
    return bv_battle_report(position)->sides[bv_enemy(side)].captured;
}

static void ask_rout(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_REPORT_ROLL, &bv_d6, 2);
}

static char *prompt_rout(const BvPosition *position)
{
    const int side = bv_step(position)->side;
    return g_strdup_printf(_("%s to roll 2 dice: the army routs on %d or more"),
                           bv_side_name(position->rules, side),
                           bv_table_rout_number(position, objectives_lost(position, side)));
}

static void apply_rout(BvPosition *position, const BvAction *roll)
{
    const int side = bv_step(position)->side;
    const int number = bv_table_rout_number(position, objectives_lost(position, side));
    BV_EMIT(position, EV_ROUT_ROLL, side, roll->args[0], roll->args[1], number);
    if (bv_dice_sum(roll) >= number) /* C7.2 */
        ((BvBattleReport *)position->state)->sides[side].routed = TRUE;
    bv_step_go(position, STEP_FORM, BV_NONE, 0);
}

const BvStepKind bv_table_rout_step = {
    .id = "rout-roll",
    .ask = ask_rout,
    .prompt = prompt_rout,
    .apply = apply_rout,
};

static BvVerdict judge_capture(const BvPosition *position, int side, GString *why)
{
    const int count = bv_battle_report(position)->sides[side].captured + 1;
    if (bv_table_judge_captures(position, side, count, why) == BV_REFUSED)
        return BV_REFUSED;
    BvOutcome outcome;
    bv_battle_report_outcome(position, &outcome);
    return outcome.ending == BV_ENDING_ROUT
               ? BV_REFUSE(why, "C7.3", _("An army has routed, so the battle is over."))
               : BV_ALLOWED;
}

BvVerdict bv_table_panel_judge(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvTablePanel *panel = panel_of(position);
    switch (action->verb) {
    case BV_REPORT_NEW_MAP:
        return judge_another_map(position, why);
    case BV_REPORT_SAVED_MAP:
        return bv_saved_map_refuse_words(why);
    case BV_REPORT_DRAW_CARD:
        return bv_table_cards_left(position) > 0
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "B2.2", _("The live pile is empty, so the battle is over."));
    case BV_REPORT_RETURN_CARD:
        return panel->cards_drawn > 0 ? BV_ALLOWED
                                      : BV_REFUSE(why, NULL, _("No card has been drawn."));
    case BV_REPORT_SCOUT:
        return judge_scout(position, action->args[0], why);
    case BV_REPORT_PLACE:
        return panel->nominator != BV_NONE
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "C6.7", _("Make a scouting roll for the set-up first."));
    default:
        return judge_capture(position, action->side, why);
    }
}

void bv_table_panel_offer(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_NEW_MAP));
    for (BvScouting purpose = 0; purpose < BV_N_SCOUTINGS; purpose++)
        bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_SCOUT, purpose));
    bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_PLACE));
    bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_DRAW_CARD));
    bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_RETURN_CARD));
    bv_offer(position, offers, &BV_ACTION(side, BV_REPORT_TAKE_OBJECTIVE));
}

static void take_objective(BvPosition *position, int side)
{
    BvSideReport *own = &((BvBattleReport *)position->state)->sides[side];
    own->captured++;
    BV_EMIT(position, EV_OBJECTIVE_TAKEN, side, own->captured);
    /* The form itself counts the third capture as a rout. */
    if (own->captured < BV_OBJECTIVES)
        bv_step_go(position, STEP_ROUT_ROLL, bv_enemy(side), 0);
}

void bv_table_panel_apply(BvPosition *position, const BvAction *action)
{
    BvTablePanel *panel = panel_of(position);
    switch (action->verb) {
    case BV_REPORT_NEW_MAP:
        BV_EMIT(position, EV_NEW_MAP);
        bv_step_go(position, STEP_MAP, BV_NONE, 0);
        break;
    case BV_REPORT_DRAW_CARD:
        panel->cards_drawn++;
        break;
    case BV_REPORT_RETURN_CARD:
        panel->cards_drawn--;
        break;
    case BV_REPORT_SCOUT:
        bv_step_go(position, STEP_SCOUTING_ROLL, BV_NONE, action->args[0]);
        break;
    case BV_REPORT_PLACE:
        place_pieces(position, action->side, panel->to_place);
        break;
    default:
        take_objective(position, action->side);
    }
}

gboolean bv_table_panel_is_sound(const BvPosition *position)
{
    const BvTablePanel *panel = panel_of(position);
    const BvStep *step = bv_step(position);
    const int least_unplaced = MIN(unplaced(position, 0), unplaced(position, 1));
    if (bv_table_cards_left(position) < 0 || least_unplaced < (panel->to_place > 0) ||
        (panel->nominator != BV_NONE) != (panel->to_place > 0))
        return FALSE;
    if (step->kind == STEP_SCOUTING_ROLL)
        return step->count < BV_N_SCOUTINGS && is_left_to_roll(position, step->count);
    if (step->kind == STEP_ROUT_ROLL)
        return step->side != BV_NONE && objectives_lost(position, step->side) > 0 &&
               objectives_lost(position, step->side) < BV_OBJECTIVES;
    return TRUE;
}
