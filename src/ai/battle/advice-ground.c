/* Why a hint puts something where it does. Each reason is a fact about the two positions. */
#include "ai/battle/advice.h"
#include "ai/battle/outlook.h"
#include "base/text.h"
#include "games/battle/text.h"
#include "kit/objectives.h"

#define GUARDING 2 /* hexes from an objective */

typedef struct {
    BvOutlook outlook; /* before the move */
    const BvPosition *view;
    int piece;
    BvAdviceStep *step;
} Move;

static gboolean attacks_next(const BvStory *story, int index, int piece)
{
    const BvAction *next = index + 1 < story->n_moments ? &story->moments[index + 1].action : NULL;
    return next != NULL && next->verb >= BV_ACT_FIRE && next->verb <= BV_ACT_COMBINE &&
           next->args[0] == piece;
}

static gboolean reaches_objective(const Move *move)
{
    const BvBattleSide *sides = move->outlook.battle.sides;
    const int to = move->step->to;
    if (bv_hexes_has(sides[move->outlook.enemy].objectives, to))
        return bv_step_because(move->step, BV_WHY_VICTORY, _("enters the objective in %s"),
                               bv_hex_name(to));
    return bv_hexes_has(sides[move->outlook.side].objectives, to) &&
           bv_step_because(move->step, BV_WHY_SAFETY, _("covers your objective in %s"),
                           bv_hex_name(to));
}

static gboolean leads(const Move *move)
{
    const int unit = bv_unit_at(&move->outlook.battle, move->step->to);
    if (unit == BV_NONE || move->outlook.battle.pieces[unit].unit.side != move->outlook.side)
        return FALSE;
    g_autofree char *name = bv_battle_piece_name(move->view, unit);
    return bv_step_because(move->step, BV_WHY_POSITION, _("gives %s a leader"), name);
}

static gboolean escapes(Move *move)
{
    bv_outlook_survey(&move->outlook);
    if (!bv_hexes_has(move->outlook.menaced, move->step->from) ||
        bv_hexes_has(move->outlook.menaced, move->step->to))
        return FALSE;
    g_autofree char *name = bv_battle_piece_name(move->view, move->piece);
    return bv_step_because(move->step, BV_WHY_SAFETY, _("gets %s out of danger"), name);
}

static gboolean nears_objective(const Move *move)
{
    BvAdviceStep *step = move->step;
    BvHexes neared[2] = {0, 0}; /* the enemy's, and its own that are in danger */
    for (const BvGoal *goal = move->outlook.goals;
         goal < move->outlook.goals + move->outlook.n_goals; goal++) {
        const int left = bv_hex_distance(goal->hex, step->to);
        if (left < bv_hex_distance(goal->hex, step->from) && (!goal->own || left <= GUARDING))
            neared[goal->own] |= bv_hex_bit(goal->hex);
    }
    const int hex = bv_nearest_hex(neared[0] | neared[1], step->to);
    step->goal = hex;
    return hex != BV_NONE &&
           bv_step_because(step, BV_WHY_APPROACH,
                           bv_hexes_has(neared[1], hex) ? _("moves to guard your objective in %s")
                                                        : _("advances on the objective in %s"),
                           bv_hex_name(hex));
}

static gboolean stands_better(const Move *move)
{
    BvAdviceStep *step = move->step;
    const BvOutlook *outlook = &move->outlook;
    const BvHexes friends = outlook->battle.board.units[outlook->side] & ~bv_hex_bit(step->from);
    if (bv_outlook_cover(outlook, step->to, BV_ARM_INFANTRY) >
        bv_outlook_cover(outlook, step->from, BV_ARM_INFANTRY))
        return bv_step_because(step, BV_WHY_POSITION, _("takes cover in %s"),
                               bv_hex_name(step->to));
    return bv_up_to_two(friends & bv_grid.around[step->to]) >
               bv_up_to_two(friends & bv_grid.around[step->from]) &&
           bv_step_because(step, BV_WHY_POSITION, _("closes up the line"));
}

void bv_battle_explain_move(const BvStory *story, int index, int piece, BvAdviceStep *step)
{
    const BvPosition *before = story->moments[index].before;
    g_autofree Move *move = g_new(Move, 1);
    bv_outlook_init(&move->outlook, before, story->side);
    move->view = story->view;
    move->piece = piece;
    move->step = step;
    const gboolean leader =
        bv_piece_arm(before, &bv_battle(before)->pieces[piece]) == BV_ARM_LEADER;
    if (leader ? leads(move) : reaches_objective(move))
        return;
    if (step->from == BV_NONE)
        bv_step_because(step, BV_WHY_APPROACH, _("brings up reserves"));
    else if (attacks_next(story, index, piece))
        bv_step_because(step, BV_WHY_IN_PASSING, _("gets into place to attack"));
    else if (!escapes(move) && (leader || (!nears_objective(move) && !stands_better(move))))
        bv_step_by_distance(step, bv_battle(before)->board.units[bv_enemy(story->side)]);
}

/* The sections in which an objective behind that baseline could stand in cover. */
static int covered_sections(const BvOutlook *outlook, BvBaseline baseline)
{
    guint sections = 0;
    BV_EACH_HEX (hex, bv_objective_sites(&outlook->battle.map, baseline, 0, FALSE))
        if (bv_outlook_cover(outlook, hex, BV_ARM_INFANTRY) > 0)
            sections |= bv_hex_sections(hex, baseline);
    return __builtin_popcount(sections);
}

static void explain_baseline(const BvOutlook *outlook, BvBaseline own, BvAdviceStep *step)
{
    const int ours = covered_sections(outlook, own);
    const int theirs = covered_sections(outlook, own == BV_SOUTH ? BV_NORTH : BV_SOUTH);
    if (bv_battle_has_objectives(outlook->trial.rules, outlook->side))
        bv_step_because(step, BV_WHY_POSITION,
                        _("gives your objectives cover in %d of the 3 sections; the other half "
                          "has it in %d"),
                        ours, theirs);
    else
        bv_step_because(step, BV_WHY_POSITION,
                        _("leaves the enemy’s objectives cover in %d of the 3 sections; your half "
                          "has it in %d"),
                        theirs, ours);
}

static void explain_objective(const BvOutlook *outlook, const BvBattle *after, BvAdviceStep *step)
{
    const gboolean own = bv_hexes_has(after->sides[outlook->side].objectives, step->to);
    const gboolean covered = bv_outlook_cover(outlook, step->to, BV_ARM_INFANTRY) > 0;
    const int rank =
        bv_hex_rank(step->to, bv_battle_baseline(after, own ? outlook->enemy : outlook->side));
    const char *ground = covered ? _("in cover") : _("in the open");
    bv_step_because(step, BV_WHY_POSITION,
                    own ? _("puts it %s, as far off as the enemy’s row %d")
                        : _("puts it %s, in your row %d"),
                    ground, rank);
}

static void explain_place(const BvStory *story, Move *move)
{
    const BvBattle *battle = &move->outlook.battle;
    BvAdviceStep *step = move->step;
    const BvHexes own = battle->sides[story->side].objectives;
    const BvHexes all = own | battle->sides[move->outlook.enemy].objectives;
    const gboolean leader =
        bv_piece_arm(story->view, &battle->pieces[move->piece]) == BV_ARM_LEADER;
    if (leader ? leads(move) : reaches_objective(move))
        return;
    const int goal = bv_nearest_hex(all, step->to);
    const int far = goal != BV_NONE ? bv_hex_distance(goal, step->to) : 0;
    if (goal == BV_NONE)
        bv_step_because(step, BV_WHY_POSITION, _("starts it in your row %d"),
                        bv_hex_rank(step->to, bv_battle_baseline(battle, story->side)));
    else if (bv_hexes_has(own, goal))
        bv_step_because(step, BV_WHY_POSITION,
                        ngettext("posts it %d hex from your objective in %s",
                                 "posts it %d hexes from your objective in %s", (gulong)far),
                        far, bv_hex_name(goal));
    else
        bv_step_because(step, BV_WHY_POSITION,
                        ngettext("starts it %d hex from the objective in %s",
                                 "starts it %d hexes from the objective in %s", (gulong)far),
                        far, bv_hex_name(goal));
}

void bv_battle_explain_set_up(const BvStory *story, const BvMoment *moment, BvAdviceStep *step)
{
    const gint32 *args = moment->action.args;
    g_autofree Move *move = g_new(Move, 1);
    bv_outlook_init(&move->outlook, moment->before, story->side);
    move->view = story->view;
    move->piece = args[0];
    move->step = step;
    switch (moment->action.verb) {
    case BV_ACT_BASELINE:
        explain_baseline(&move->outlook, args[0], step);
        break;
    case BV_ACT_OBJECTIVE:
    case BV_ACT_SHIFT:
        step->from = moment->action.verb == BV_ACT_SHIFT ? args[0] : BV_NONE;
        step->to = args[moment->action.n_args - 1];
        explain_objective(&move->outlook, bv_battle(moment->after), step);
        break;
    case BV_ACT_CALL:
        bv_step_because(step, BV_WHY_POSITION, "%s",
                        args[0] == story->side ? _("puts your pieces down before the enemy’s")
                                               : _("makes the enemy show its ground first"));
        break;
    case BV_ACT_PLACE:
        step->to = bv_is_hex(args[1]) ? args[1] : BV_NONE;
        if (step->to != BV_NONE)
            explain_place(story, move);
        else
            bv_step_because(step, BV_WHY_POSITION, _("keeps it in reserve, out of harm’s way"));
        break;
    default:
        bv_step_because(step, BV_WHY_SLIGHT, _("leaves the objectives where they are"));
    }
}
