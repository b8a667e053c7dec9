#include "ai/battle/fights.h"

#include "ai/battle/chances.h"
#include "games/battle/combat.h"

#define MOST_FLAGS 3 /* obeyed; more are taken to cost the same */
#define REMOTE 0.01F /* a chance too small to follow up */
#define UNKNOWN (-1)
#define LEADER_HIT (1 / 36.0F) /* B10 */
#define LEADER_LEFT (1 / 6.0F)

/* A party to the combat on the trial board. */
typedef struct {
    BvOutlook *outlook;
    int party;
    BvPiece *piece;
    gboolean led;
    int ignorable;
    float block;
    float ground; /* the cost of losing its hex */
    gint8 retreat_loss[MOST_FLAGS + 1];
    gboolean stays[MOST_FLAGS + 1];
} Victim;

static float ground_worth(const BvOutlook *outlook, int party, const BvGoal *goal)
{
    const BvBattle *battle = &outlook->battle;
    const BvPiece *attacker = &battle->pieces[battle->order.piece];
    if (goal == NULL)
        return BV_W_GROUND;
    const int side = battle->pieces[battle->combat.parties[party].piece].unit.side;
    if (goal->own != (side == outlook->side))
        return BV_W_CAPTURE * goal->stake;
    const gboolean advances = party == BV_DEFENDER && battle->combat.kind == BV_MELEE &&
                              !battle->order.halted && !bv_piece_is(attacker, BV_MARK_SQUARE) &&
                              bv_piece_arm(&outlook->trial, attacker) != BV_ARM_ARTILLERY;
    return BV_W_CAPTURE * goal->stake * (advances ? BV_W_STORMING : BV_W_CLEARING);
}

static Victim victim_of(BvOutlook *outlook, int party)
{
    BvBattle *battle = &outlook->battle;
    const BvParty *own = &battle->combat.parties[party];
    const BvGoal *goal = bv_outlook_goal_at(outlook, own->hex);
    const BvFugitive unit = bv_combat_fugitive(battle, party);
    return (Victim){
        .outlook = outlook,
        .party = party,
        .piece = &battle->pieces[own->piece],
        .led = unit.led,
        .ignorable =
            bv_retreat_ignorable(&outlook->trial, &unit, battle->combat.parties[!party].hex),
        .block = bv_outlook_block(outlook, unit.piece) * (goal != NULL ? BV_W_KEY_TARGET : 1) *
                 (unit.piece->unit.side == outlook->side ? BV_W_OWN_LOSSES : 1),
        .ground = ground_worth(outlook, party, goal),
        .retreat_loss = {0, UNKNOWN, UNKNOWN, UNKNOWN},
        .stays = {TRUE},
    };
}

static void plan_retreat(Victim *victim, int flags)
{
    BvFugitive unit = bv_combat_fugitive(&victim->outlook->battle, victim->party);
    BvRetreat retreat;
    bv_retreat_plan(&victim->outlook->trial, &unit, flags, &retreat);
    int loss = BV_MAX_STRENGTH;
    BV_EACH_HEX (hex, retreat.ends)
        loss = MIN(loss, retreat.loss[hex]);
    victim->retreat_loss[flags] = (gint8)loss;
    victim->stays[flags] = bv_hexes_has(retreat.ends, unit.hex);
}

/* Gives the victim's mean harm, and adds to `holding` the chance that it stays at each strength. */
static float strike(Victim *victim, float holding[BV_MAX_STRENGTH + 1])
{
    const BvOutlook *outlook = victim->outlook;
    const gboolean bounces = bv_combat_bounces(&outlook->battle, victim->party);
    const gboolean retires = outlook->battle.combat.reaction == BV_RETIRE;
    const int strength = victim->piece->strength;
    BvCount count;
    bv_combat_count(&outlook->trial, victim->party, &count);
    const BvChances *chances = bv_chances(&count.throw);
    float blocks = 0;
    float hurt = 0;
    float dead = 0;
    float gone = 0;
    for (const BvChance *roll = chances->of; roll < chances->of + chances->count; roll++) {
        int loss = roll->hits;
        gboolean stays = !retires && !(bounces && roll->flags > 0);
        if (stays && roll->flags > victim->ignorable && loss < strength) {
            int flags = MIN(roll->flags - victim->ignorable, MOST_FLAGS);
            while (flags > 1 && roll->chance < REMOTE && victim->retreat_loss[flags] == UNKNOWN)
                flags--;
            if (victim->retreat_loss[flags] == UNKNOWN)
                plan_retreat(victim, flags);
            loss += victim->retreat_loss[flags];
            stays = victim->stays[flags];
        }
        blocks += roll->chance * (float)MIN(loss, strength);
        if (loss >= strength)
            dead += roll->chance;
        else if (!stays)
            gone += roll->chance;
        else
            holding[strength - loss] += roll->chance;
        hurt += loss > 0 ? roll->chance : 0;
    }
    const float leader = victim->led ? BV_W_LEADER * (hurt * LEADER_HIT + dead * LEADER_LEFT) : 0;
    return blocks * victim->block + dead * BV_W_LAST_BLOCK + (dead + gone) * victim->ground +
           leader;
}

/* One party is struck, and answers with what it has left if it is still there. Gives its harm less
 * the other's. */
static float exchange(Victim *first, Victim *second, float floor)
{
    const gint8 strength = first->piece->strength;
    float holding[BV_MAX_STRENGTH + 1] = {0};
    float unused[BV_MAX_STRENGTH + 1] = {0};
    float balance = strike(first, holding);
    float answer = 0;
    for (gint8 left = strength; left > 0 && balance > floor; left--) {
        first->piece->strength = left;
        if (holding[left] > 3 * REMOTE)
            answer = strike(second, unused);
        balance -= holding[left] * answer;
    }
    first->piece->strength = strength;
    return balance;
}

/* To the attacker, once the reaction has come off. */
static float resolve(Victim victims[2], BvReaction reaction, float floor)
{
    Victim *defender = &victims[BV_DEFENDER];
    BvOutlook *outlook = defender->outlook;
    const gint8 before = outlook->battle.combat.reaction;
    const gint8 marks = defender->piece->marks;
    float unused[BV_MAX_STRENGTH + 1] = {0};
    float worth = 0;
    outlook->battle.combat.reaction = (gint8)reaction;
    if (reaction == BV_FORM_SQUARE && !bv_piece_is(defender->piece, BV_MARK_SQUARE)) {
        defender->piece->marks |= BV_MARK_SQUARE;
        Victim square = victim_of(outlook, BV_DEFENDER);
        worth = BV_W_SQUARE - exchange(&victims[BV_ATTACKER], &square, -G_MAXFLOAT);
    } else if (reaction == BV_FORM_SQUARE || reaction == BV_STRIKE_FIRST) {
        worth = -exchange(&victims[BV_ATTACKER], defender, -G_MAXFLOAT);
    } else if (reaction == BV_COUNTER_CHARGE) {
        worth = strike(defender, unused) - strike(&victims[BV_ATTACKER], unused);
    } else if (reaction == BV_RETIRE) {
        worth = bv_combat_is_struck(&outlook->trial, BV_DEFENDER) ? strike(defender, unused)
                                                                  : defender->ground;
    } else {
        worth = exchange(defender, &victims[BV_ATTACKER], floor);
    }
    defender->piece->marks = marks;
    outlook->battle.combat.reaction = before;
    return worth;
}

/* `standing` is the worth of the melee if the task check fails. */
static float attempt(Victim victims[2], BvReaction reaction, float standing)
{
    const BvTaskDice task = bv_combat_task(&victims[0].outlook->trial, reaction);
    const float passes = (float)bv_task_chance(&task);
    return passes * resolve(victims, reaction, -G_MAXFLOAT) + (1 - passes) * standing;
}

static float declared_worth(BvOutlook *outlook, float floor)
{
    const BvCombat *combat = &outlook->battle.combat;
    const BvPiece *target = &outlook->battle.pieces[combat->parties[BV_DEFENDER].piece];
    if (bv_piece_arm(&outlook->trial, target) == BV_ARM_LEADER) {
        BvCount count;
        bv_combat_count(&outlook->trial, BV_DEFENDER, &count);
        const BvGoal *goal = bv_outlook_goal_at(outlook, target->where);
        return BV_W_LEADER * bv_chances(&count.throw)->mean_hits +
               (goal != NULL && !goal->own ? ground_worth(outlook, BV_DEFENDER, goal) : 0);
    }
    Victim victims[2];
    victims[BV_DEFENDER] = victim_of(outlook, BV_DEFENDER);
    float unused[BV_MAX_STRENGTH + 1] = {0};
    if (combat->kind == BV_FIRE)
        return strike(&victims[BV_DEFENDER], unused);
    victims[BV_ATTACKER] = victim_of(outlook, BV_ATTACKER);
    const float standing = resolve(victims, combat->reaction, floor);
    float worth = standing;
    for (BvReaction reaction = BV_FORM_SQUARE;
         combat->reaction == BV_STAND && worth > floor && reaction < BV_N_REACTIONS; reaction++) {
        if (bv_battle_judge_reaction(&outlook->trial, reaction, NULL) != BV_ALLOWED)
            continue;
        const float met = attempt(victims, reaction, standing);
        worth = MIN(worth, met);
    }
    return worth;
}

float bv_fight_attack_worth(BvOutlook *outlook, const BvOrder *order, BvCombatKind kind, int target,
                            BvHexes guns, float floor)
{
    BvBattle *battle = &outlook->battle;
    const BvOrder in_hand = battle->order;
    const gboolean moves = battle->pieces[order->piece].where != order->hex;
    BvFootprint footprint;
    if (moves)
        bv_outlook_try_move(outlook, order->piece, order->hex, &footprint);
    battle->order = *order;
    bv_combat_declare(&outlook->trial, kind, target, guns);
    const float worth = declared_worth(outlook, floor);
    battle->order = in_hand;
    if (moves)
        bv_outlook_put_back(outlook, &footprint);
    return worth;
}

float bv_fight_reaction_worth(BvOutlook *outlook, BvReaction reaction)
{
    Victim victims[2] = {victim_of(outlook, BV_DEFENDER), victim_of(outlook, BV_ATTACKER)};
    const float standing = resolve(victims, BV_STAND, -G_MAXFLOAT);
    return reaction == BV_STAND ? -standing : -attempt(victims, reaction, standing);
}
