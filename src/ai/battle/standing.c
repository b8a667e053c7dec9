#include "ai/battle/standing.h"

#include "ai/battle/chances.h"
#include "games/battle/board.h"
#include "games/battle/targets.h"

#define ASKEW 0.2F
#define GUN_RANGE 2 /* from which guns support an assault */

static float draw_of(const BvStance *stance, const BvGoal *goal)
{
    const BvOutlook *outlook = stance->outlook;
    const BvHexes *units = outlook->battle.board.units;
    const gboolean friend = bv_hexes_has(units[outlook->side] & ~stance->origin, goal->hex);
    const gboolean foe = bv_hexes_has(units[outlook->enemy], goal->hex);
    float draw = goal->own ? BV_W_DEFENCE * goal->alarm
                           : BV_W_ASSAULT / (1 + BV_W_DEFENDED * (float)goal->foes);
    if (friend)
        draw *= BV_W_RELIEF * (goal->own && goal->foes == 0 ? BV_W_QUIET : 1);
    if (stance->arm == BV_ARM_ARTILLERY)
        draw *= BV_W_GUNS_DRAWN;
    else if (stance->arm == BV_ARM_CAVALRY && !goal->own)
        draw *= foe ? BV_W_HORSE_ASSAULT : BV_W_HORSE_DRAWN;
    return draw * goal->stake;
}

/* Friends that are nearer to the goal, beyond those that its enemies call for. */
static int crowd_before(const BvStance *stance, BvGoal *goal)
{
    const BvOutlook *outlook = stance->outlook;
    if (stance->origin == 0)
        return 0;
    const int steps = bv_goal_steps(outlook, goal, stance->gait, stance->piece->where);
    const BvHexes nearer = steps > 0 ? goal->within[stance->gait][steps - 1] : 0;
    const int needed = goal->own ? goal->foes : 1 + 2 * goal->foes;
    return MAX(bv_hexes_count(nearer & outlook->battle.board.units[outlook->side]) - needed, 0);
}

void bv_stance_init(BvStance *stance, BvOutlook *outlook, int piece)
{
    const BvBattle *battle = &outlook->battle;
    const BvPiece *own = &battle->pieces[piece];
    const BvTroop *troop = bv_piece_troop(&outlook->trial, own);
    const int pace = MAX(MAX(troop->move, troop->march), 1);
    const int turns = MAX(outlook->turns[0], outlook->turns[1]);
    bv_outlook_survey(outlook);
    stance->outlook = outlook;
    stance->index = piece;
    stance->piece = own;
    stance->arm = troop->arm;
    stance->gait = pace > 1 ? BV_ON_HORSE : BV_ON_FOOT;
    stance->block = bv_outlook_block(outlook, own);
    stance->origin = bv_is_hex(own->where) ? bv_hex_bit(own->where) : 0;
    stance->friends = bv_side_hexes(battle, outlook->side) & ~stance->origin;
    /* As the cards run out, far goals stop drawing and each step to a near one counts for more. */
    stance->per_step = 1 / ((float)pace * MIN((float)turns + BV_W_GRACE, BV_W_HORIZON));
    for (int i = 0; i < outlook->n_goals && stance->arm != BV_ARM_LEADER; i++) {
        BvGoal *goal = &outlook->goals[i];
        const gboolean taken =
            bv_hexes_has(battle->board.units[outlook->side] & ~stance->origin, goal->hex);
        const gboolean held = bv_hexes_has(battle->board.units[outlook->enemy], goal->hex);
        stance->draws[i] =
            draw_of(stance, goal) / (1 + BV_W_CROWDING * (float)crowd_before(stance, goal));
        stance->nearest[i] = stance->arm == BV_ARM_ARTILLERY && (held || taken) ? GUN_RANGE : taken;
    }
}

static float progress(const BvStance *stance, int hex)
{
    BvOutlook *outlook = stance->outlook;
    float best = 0;
    for (int i = 0; i < outlook->n_goals; i++) {
        if (stance->draws[i] <= best)
            continue;
        const int steps = bv_goal_steps(outlook, &outlook->goals[i], stance->gait, hex);
        /* Of two ways that are as long, the one that closes the rows looks less like dithering. */
        const int rows = ABS(bv_grid.row[hex] - bv_grid.row[outlook->goals[i].hex]);
        const float way = steps > stance->nearest[i] ? (float)steps + ASKEW * (float)(rows - steps)
                                                     : (float)stance->nearest[i];
        const float near = 1 - stance->per_step * way;
        if (near > 0)
            best = MAX(best, stance->draws[i] * near * (1 + BV_W_EAGERNESS * (near - 1)));
    }
    return best;
}

static float mean_hits(const BvOutlook *outlook, const BvClash *clash)
{
    BvCount count;
    bv_count_clash(&outlook->trial, clash, &count);
    return bv_chances(&count.throw)->mean_hits;
}

/* The harm of the enemy's attack, less some of what it would suffer for it. */
static float weigh_threat(const BvStance *stance, const BvClash *attack)
{
    BvOutlook *outlook = stance->outlook;
    const float strength = stance->piece->strength;
    const float hits = mean_hits(outlook, attack);
    float loss = MIN(hits, strength) * stance->block;
    if (attack->kind == BV_FIRE || stance->arm == BV_ARM_LEADER || loss == 0)
        return loss;
    const BvArm arm = bv_piece_arm(&outlook->trial, attack->roller);
    if (arm != stance->arm && arm != BV_ARM_ARTILLERY && stance->arm != BV_ARM_ARTILLERY &&
        !bv_piece_is(stance->piece, BV_MARK_SQUARE))
        loss *= BV_W_EVASION;
    const BvClash answer = bv_clash_answer(attack);
    const float survives = 1 - loss / (stance->block * strength);
    const float answered =
        survives * mean_hits(outlook, &answer) * bv_outlook_block(outlook, attack->roller);
    return MAX(loss - BV_W_DETERRENCE * answered, loss / 4);
}

static guint64 likeness(const BvPiece *piece, int terrain)
{
    return (guint64)(piece->unit.troop << 9 | piece->strength << 5 | terrain << 1 |
                     bv_piece_is(piece, BV_MARK_SQUARE));
}

static inline float threat(const BvStance *stance, int hex, int foe, int from, BvCombatKind kind)
{
    const BvBattle *battle = &stance->outlook->battle;
    const BvPiece *roller = &battle->pieces[bv_unit_at(battle, foe)];
    const guint64 key = likeness(roller, battle->board.terrain[from]) << 32 |
                        likeness(stance->piece, battle->board.terrain[hex]) << 8 |
                        (guint64)(bv_hex_distance(hex, from) << 2 | (from != foe) << 1) | kind;
    const gsize slot = key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> (64 - BV_MEMO_BITS);
    /* Works protect only some sides of a hex. */
    const gboolean plain = (battle->board.fortified & (bv_hex_bit(hex) | bv_hex_bit(from))) == 0;
    BvMemo *memo = &stance->outlook->memo;
    if (memo->keys[slot] != key || !plain) {
        memo->keys[slot] = plain ? key : 0;
        memo->threats[slot] = weigh_threat(
            stance, &(BvClash){roller, stance->piece, from, hex, kind, TRUE, from != foe});
    }
    return memo->threats[slot];
}

static float melee_threat(const BvStance *stance, int hex, int foe)
{
    const BvOutlook *outlook = stance->outlook;
    const BvHexes posts = outlook->menaces[foe].posts & bv_grid.around[hex];
    const BvHexes open = posts & ~outlook->battle.board.stops;
    const int from = bv_hexes_has(posts, foe) ? foe : bv_hexes_first(open != 0 ? open : posts);
    return threat(stance, hex, foe, from, BV_MELEE);
}

static float fire_threat(const BvStance *stance, int hex, int foe)
{
    const BvLine *line = &bv_grid.lines[hex][foe];
    if (line->distance > 1 && ((bv_grid.around[foe] & stance->friends) != 0 ||
                               bv_line_is_cut(line, bv_board_obstacles(&stance->outlook->battle,
                                                                       foe, hex, stance->origin))))
        return 0;
    return threat(stance, hex, foe, foe, BV_FIRE);
}

/* The loss to expect in the enemy's next turn. */
static float danger(const BvStance *stance, int hex)
{
    const BvOutlook *outlook = stance->outlook;
    const BvBattle *battle = &outlook->battle;
    if (!bv_hexes_has(outlook->menaced, hex))
        return 0;
    float sum = 0;
    float worst = 0;
    BV_EACH_HEX (foe, battle->board.units[outlook->enemy] & bv_grid.within[hex][BV_MAX_RANGE] &
                          ~bv_hex_bit(hex)) {
        const BvMenace *menace = &outlook->menaces[foe];
        const float melee = bv_hexes_has(menace->melee, hex) ? melee_threat(stance, hex, foe) : 0;
        const float fire = bv_hexes_has(menace->fire, hex) && stance->arm != BV_ARM_LEADER
                               ? fire_threat(stance, hex, foe)
                               : 0;
        sum += MAX(melee, fire);
        worst = MAX(worst, MAX(melee, fire));
    }
    const BvHexes refuges = bv_grid.behind[bv_battle_baseline(battle, outlook->side)][hex] &
                            ~battle->board.impassable & ~battle->board.zoc[outlook->enemy] &
                            ~stance->friends;
    const float whole = stance->block * (float)stance->piece->strength;
    const float loss = (BV_W_WORST_THREAT * worst + BV_W_OTHER_THREATS * (sum - worst)) *
                       (refuges == 0 ? BV_W_CORNERED : 1) *
                       (1 + BV_W_PATIENCE * (float)outlook->turns[outlook->side]);
    /* The more of the unit that is at risk, the likelier that all of it goes. */
    return MIN(loss, whole) * (1 + BV_W_LAST_BLOCK * MIN(sum / whole, 1) / whole);
}

/* The best shot that guns would have from there, once they had stood a turn. */
static float field_of_fire(const BvStance *stance, int hex)
{
    BvOutlook *outlook = stance->outlook;
    const BvTurn turn = bv_outlook_open_turn(outlook, outlook->side);
    const BvOrder order = {(gint16)stance->index, (gint8)hex, (gint8)hex, BV_NONE};
    float best = 0;
    BV_EACH_HEX (
        target, bv_targets(&outlook->trial, &turn, &order, &(BvAllowance){.fire = TRUE}, BV_FIRE)) {
        const BvClash shot = bv_clash_of_order(&outlook->trial, &turn, &order, BV_FIRE, target);
        const float harm = mean_hits(outlook, &shot) * bv_outlook_block(outlook, shot.target);
        best = MAX(best, harm);
    }
    return best;
}

/* A leader belongs with a strong unit, best on an objective or among friends for a mass move. */
static float leader_standing(const BvStance *stance, int hex, float floor)
{
    BvOutlook *outlook = stance->outlook;
    const BvBattle *battle = &outlook->battle;
    const BvHexes units = battle->board.units[outlook->side];
    if (!bv_hexes_has(units, hex)) {
        int gap = 1;
        if (floor >= 0)
            return 0;
        while (gap < BV_MAX_RANGE && (bv_grid.within[hex][gap] & units) == 0)
            gap++;
        return -2 * danger(stance, hex) - BV_W_SUPPORT * (float)gap;
    }
    const BvPiece *host = &battle->pieces[bv_unit_at(battle, hex)];
    const float strength = bv_outlook_block(outlook, host) * (float)host->strength;
    const gboolean frail = strength < 1.5F && bv_hexes_has(outlook->menaced, hex);
    return BV_W_ATTACHED * (frail ? 0.3F : 1) *
           (bv_outlook_goal_at(outlook, hex) != NULL ? 1.4F : 1);
}

float bv_standing_over(const BvStance *stance, int hex, float floor)
{
    /* When the battle ends with this turn, only an objective that falls with it matters. */
    if (stance->outlook->last_turn)
        return bv_outlook_goal_at(stance->outlook, hex) != NULL ? BV_W_CAPTURE : 0;
    if (stance->arm == BV_ARM_LEADER)
        return leader_standing(stance, hex, floor);
    const BvOutlook *outlook = stance->outlook;
    const BvGoal *goal = bv_outlook_goal_at(outlook, hex);
    float worth = progress(stance, hex) +
                  BV_W_SUPPORT * (float)bv_up_to_two(bv_grid.around[hex] & stance->friends) -
                  (bv_piece_is(stance->piece, BV_MARK_SQUARE) ? BV_W_SQUARE : 0);
    if (stance->arm == BV_ARM_INFANTRY)
        worth += BV_W_COVER * (float)bv_outlook_cover(outlook, hex, BV_ARM_INFANTRY);
    else if (stance->arm == BV_ARM_ARTILLERY)
        worth += BV_W_FIELD_OF_FIRE * field_of_fire(stance, hex);
    if (goal == NULL)
        return worth > floor ? worth - danger(stance, hex) : worth;
    const float risk = danger(stance, hex);
    const float strength = stance->block * (float)stance->piece->strength;
    const float holds = 1 / (1 + BV_W_DISLODGING * risk * (1 + 4 / strength));
    return worth - risk +
           goal->stake * holds * (goal->own ? BV_W_GARRISON * goal->alarm : BV_W_CAPTURE);
}
