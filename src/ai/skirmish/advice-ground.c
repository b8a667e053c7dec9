/* Why a hint sends a stack where it does. Each reason is a fact about the position and the hexes.
 */
#include "ai/skirmish/advice.h"
#include "ai/skirmish/threats.h"
#include "base/text.h"

typedef struct {
    BvSkOutlook outlook;
    BvBlocks stack;
    BvAdviceStep *step;
} Move;

/* From off the board, any hex is nearer. */
static gboolean nears(const BvAdviceStep *step, const BvSkRoute *route)
{
    return step->from == BV_NONE || route->mp[step->to] < route->mp[step->from];
}

/* S10, S12 */
static gboolean carries(const Move *move)
{
    const BvSkirmish *skirmish = move->outlook.skirmish;
    const gboolean prize = bv_stack_marked(skirmish, move->stack, BV_PRIZE) != 0;
    const gboolean wagon = bv_stack_of_kind(skirmish, move->stack, BV_BLOCK_WAGON) != 0;
    return (prize || wagon) && nears(move->step, &move->outlook.home) &&
           bv_step_because(move->step, BV_WHY_VICTORY, "%s",
                           prize ? _("carries a prize towards home") : _("drives the wagons on"));
}

static gboolean arrives(const Move *move)
{
    const BvSkirmish *skirmish = move->outlook.skirmish;
    const int to = move->step->to;
    const char *name = bv_hex_name(to);
    if (bv_skirmish_prizes_in(skirmish, to) > 0 &&
        bv_stack_marked(skirmish, move->stack, BV_PRIZE) != bv_stack_troops(skirmish, move->stack))
        return bv_step_because(move->step, BV_WHY_VICTORY, _("fetches the prize in %s"), name);
    if (!bv_hexes_has(skirmish->objectives, to))
        return FALSE;
    if (move->outlook.part != BV_SK_EQUAL)
        return bv_step_because(move->step, BV_WHY_VICTORY, _("occupies the bridge in %s"), name);
    if (bv_hexes_has(skirmish->sides[move->outlook.side].held, to))
        return bv_step_because(move->step, BV_WHY_SAFETY, _("covers your objective in %s"), name);
    return bv_step_because(move->step, BV_WHY_VICTORY, _("takes the objective in %s"), name);
}

static gboolean is_threatened(Move *move, int hex)
{
    const BvSkThreat *threat = bv_sk_threat(&move->outlook, hex);
    return threat->melee_dice + threat->fire_dice >= 0.5F;
}

static gboolean escapes(Move *move)
{
    BvAdviceStep *step = move->step;
    return step->from != BV_NONE && is_threatened(move, step->from) &&
           !is_threatened(move, step->to) &&
           bv_step_because(step, BV_WHY_SAFETY, _("gets the stack in %s out of danger"),
                           bv_hex_name(step->from));
}

/* Of the places that it comes nearer to, the one that it ends nearest. */
static const BvSkAim *aim_of(const Move *move)
{
    const BvSkOutlook *outlook = &move->outlook;
    const int to = move->step->to;
    const BvSkAim *best = NULL;
    for (const BvSkAim *aim = outlook->aims; aim < outlook->aims + outlook->n_aims; aim++)
        if (aim->worth > 0 && nears(move->step, &aim->route) &&
            (best == NULL || aim->route.mp[to] < best->route.mp[to]))
            best = aim;
    return best;
}

static gboolean heads_somewhere(const Move *move)
{
    const BvSkOutlook *outlook = &move->outlook;
    const BvSkAim *aim = aim_of(move);
    BvAdviceStep *step = move->step;
    if (aim == NULL)
        return FALSE;
    const char *name = bv_hex_name(aim->hex);
    step->goal = aim->hex;
    if (aim->purpose == BV_SK_TO_MEET)
        return bv_step_because(step, BV_WHY_APPROACH, "%s",
                               outlook->part == BV_SK_ESCORT   ? _("guards the wagons")
                               : outlook->part == BV_SK_RAIDER ? _("heads off the wagons")
                                                               : _("goes after an enemy’s prize"));
    if (aim->purpose == BV_SK_TO_FETCH)
        return bv_step_because(step, BV_WHY_APPROACH, _("makes for the prize in %s"), name);
    if (aim->purpose == BV_SK_TO_MAN)
        return bv_step_because(step, BV_WHY_POSITION, _("makes for the gun in %s"), name);
    if (outlook->part != BV_SK_EQUAL)
        return bv_step_because(step, BV_WHY_APPROACH, _("makes for the bridge"));
    return bv_step_because(step, BV_WHY_APPROACH,
                           bv_hexes_has(outlook->skirmish->sides[outlook->side].held, aim->hex)
                               ? _("moves to guard your objective in %s")
                               : _("makes for the objective in %s"),
                           name);
}

static gboolean sites_gun(const Move *move)
{
    const BvSkirmish *skirmish = move->outlook.skirmish;
    const int goal = bv_nearest_hex(skirmish->objectives, move->step->to);
    const int range = bv_block_rules(move->outlook.view, BV_BLOCK_GUN)->range;
    return move->step->from == BV_NONE && goal != BV_NONE &&
           bv_stack_of_kind(skirmish, move->stack, BV_BLOCK_GUN) != 0 &&
           bv_hex_distance(goal, move->step->to) <= range &&
           bv_step_because(move->step, BV_WHY_POSITION, _("puts a gun within range of %s"),
                           bv_hex_name(goal));
}

void bv_sk_explain_move(const BvPosition *before, int side, BvBlocks stack, BvAdviceStep *step)
{
    g_autofree Move *move = g_new0(Move, 1);
    const BvSkirmishBoard *board = &bv_skirmish(before)->board;
    bv_sk_outlook_init(&move->outlook, before, side, &bv_skirmish_weights);
    move->stack = stack;
    move->step = step;
    if (sites_gun(move) || arrives(move) || carries(move) || escapes(move) || heads_somewhere(move))
        return;
    if (step->from == BV_NONE)
        bv_step_because(step, BV_WHY_POSITION, _("brings more blocks into play"));
    else if (bv_hexes_has(board->rough, step->to))
        bv_step_because(step, BV_WHY_POSITION, _("moves into the close ground of %s"),
                        bv_hex_name(step->to));
    else
        bv_step_by_distance(step, board->occupied[bv_enemy(side)]);
}
