#include "games/battle/odds.h"

#include "games/battle/board.h"
#include "games/battle/combat.h"

#define TWO_SABRES (1 / 36.0)

/* The chance of each way that a blow can leave a party: by strength, and by whether it stays. */
typedef struct {
    double of[BV_MAX_STRENGTH + 1][2];
    double *ends; /* optional: the chance that it ends alive in each hex */
} Fates;

static void add_retreat(const BvPosition *position, int party, const BvFugitive *unit, int flags,
                        double chance, Fates *fates)
{
    const BvBattle *battle = bv_battle(position);
    const int strength = unit->piece->strength;
    const gboolean bounces = bv_combat_bounces(battle, party);
    if (battle->combat.reaction == BV_RETIRE ||
        (flags > 0 && bounces &&
         bv_retreat_bounce(position, unit, battle->order.left) != BV_NONE)) {
        fates->of[strength][FALSE] += chance;
        return;
    }
    if (!bounces)
        flags -= bv_retreat_ignorable(position, unit, battle->combat.parties[!party].hex);
    BvRetreat retreat;
    bv_retreat_plan(position, unit, MAX(flags, 0), &retreat);
    int loss = strength;
    int end = BV_NONE;
    BV_EACH_HEX (hex, retreat.ends) {
        if (retreat.loss[hex] < loss) {
            loss = retreat.loss[hex];
            end = hex;
        }
    }
    if (fates->ends != NULL && end != BV_NONE)
        fates->ends[end] += chance;
    fates->of[strength - loss][bv_hexes_has(retreat.ends, unit->hex)] += chance;
}

static void suffer(const BvPosition *position, int party, const BvScore *score, double chance,
                   Fates *fates)
{
    BvFugitive unit = bv_combat_fugitive(bv_battle(position), party);
    BvPiece piece = *unit.piece;
    piece.strength = (gint8)MAX(piece.strength - score->hits, 0);
    unit.piece = &piece;
    if (piece.strength == 0) {
        fates->of[0][FALSE] += chance;
    } else if (bv_piece_arm(position, &piece) == BV_ARM_LEADER) {
        BvFlight flights[BV_MAX_FLIGHTS];
        double safest = 1;
        for (int i = bv_retreat_flights(position, unit.hex, flights) - 1; i >= 0; i--)
            safest = MIN(safest, bv_dice_chance_of_any(flights[i].dice, 1));
        fates->of[0][FALSE] += chance * safest;
        fates->of[1][FALSE] += chance * (1 - safest);
    } else {
        const double falls = unit.led && score->hits > 0 ? TWO_SABRES : 0; /* B10 */
        add_retreat(position, party, &unit, score->flags, chance * (1 - falls), fates);
        unit.led = FALSE;
        if (falls > 0)
            add_retreat(position, party, &unit, score->flags, chance * falls, fates);
    }
}

static void spread_against(const BvPosition *position, int party, BvSpread *spread)
{
    BvCount count = {.throw = {.symbol = BV_NONE}};
    if (bv_combat_is_struck(position, party))
        bv_combat_count(position, party, &count);
    bv_throw_spread(&count.throw, spread);
}

static void suffer_all(const BvPosition *position, int party, const BvSpread *spread, double chance,
                       Fates *fates)
{
    for (BvScore score = {0}; score.hits <= BV_MAX_SCORE; score.hits++)
        for (score.flags = 0; score.flags <= BV_MAX_SCORE; score.flags++)
            if (spread->of[score.hits][score.flags] > 0)
                suffer(position, party, &score, chance * spread->of[score.hits][score.flags],
                       fates);
}

static void strike(const BvPosition *position, int party, double chance, Fates *fates)
{
    BvSpread spread;
    spread_against(position, party, &spread);
    suffer_all(position, party, &spread, chance, fates);
}

/* One party rolls, and the other answers with what it has left, if it is still there. */
static void exchange(BvPosition *position, int first, double chance, Fates fates[2])
{
    BvBattle *battle = position->state;
    BvPiece *victim = &battle->pieces[battle->combat.parties[first].piece];
    const int other = battle->pieces[battle->combat.parties[!first].piece].strength;
    const gint8 strength = victim->strength;
    Fates opening = {0};
    strike(position, first, chance, &opening);
    for (int left = 0; left <= strength; left++) {
        fates[first].of[left][FALSE] += opening.of[left][FALSE];
        fates[first].of[left][TRUE] += opening.of[left][TRUE];
        fates[!first].of[other][TRUE] += opening.of[left][FALSE];
        victim->strength = (gint8)left;
        if (opening.of[left][TRUE] > 0)
            strike(position, !first, opening.of[left][TRUE], &fates[!first]);
    }
    victim->strength = strength;
}

/* The party takes its blow with the other, and its leader, moved to a hex or off the board. */
static void suffer_beside(const BvPosition *position, int party, int where, const BvSpread *spread,
                          double chance, Fates *fates)
{
    BvBattle battle = *bv_battle(position);
    BvPosition trial = {position->rules, &battle};
    const BvParty *other = &battle.combat.parties[!party];
    if (where != other->hex)
        bv_board_carry(&trial, other->piece, where);
    suffer_all(&trial, party, spread, chance, fates);
}

/* B8.4: both roll at full strength. The defender falls back past the attacker, unless the dice
 * destroyed it, and then the attacker past wherever the defender ended. */
static void clash_head_on(const BvPosition *position, double chance, Fates fates[2])
{
    const BvBattle *battle = bv_battle(position);
    BvSpread spreads[2];
    for (int party = 0; party < 2; party++)
        spread_against(position, party, &spreads[party]);
    double gone = 0;
    for (int hits = battle->pieces[battle->order.piece].strength; hits <= BV_MAX_SCORE; hits++)
        for (int flags = 0; flags <= BV_MAX_SCORE; flags++)
            gone += spreads[BV_ATTACKER].of[hits][flags];
    suffer_all(position, BV_DEFENDER, &spreads[BV_DEFENDER], chance * (1 - gone),
               &fates[BV_DEFENDER]);
    suffer_beside(position, BV_DEFENDER, BV_FALLEN, &spreads[BV_DEFENDER], chance * gone,
                  &fates[BV_DEFENDER]);

    double ends[BV_N_HEXES] = {0};
    suffer_all(position, BV_DEFENDER, &spreads[BV_DEFENDER], chance, &(Fates){.ends = ends});
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        if (ends[hex] > 0)
            suffer_beside(position, BV_ATTACKER, hex, &spreads[BV_ATTACKER], ends[hex],
                          &fates[BV_ATTACKER]);
        chance -= ends[hex];
    }
    suffer_beside(position, BV_ATTACKER, BV_FALLEN, &spreads[BV_ATTACKER], MAX(chance, 0),
                  &fates[BV_ATTACKER]);
}

static void resolve(BvPosition *position, double chance, Fates fates[2])
{
    const BvReaction reaction = bv_battle(position)->combat.reaction;
    BvBattle *battle = position->state;
    if (reaction == BV_COUNTER_CHARGE) {
        clash_head_on(position, chance, fates);
    } else if (!bv_combat_is_struck(position, BV_ATTACKER)) {
        strike(position, BV_DEFENDER, chance, &fates[BV_DEFENDER]);
        fates[BV_ATTACKER].of[battle->pieces[battle->order.piece].strength][TRUE] += chance;
    } else {
        exchange(position, reaction == BV_STAND ? BV_DEFENDER : BV_ATTACKER, chance, fates);
    }
}

static void sum_up(const BvPosition *position, const Fates fates[2], BvCombatForecast *forecast)
{
    const BvBattle *battle = bv_battle(position);
    for (int party = 0; party < 2; party++) {
        BvRisk *risk = &forecast->risks[party];
        const int strength = battle->pieces[battle->combat.parties[party].piece].strength;
        for (int left = 0; left <= strength; left++) {
            risk->losses[strength - left] =
                fates[party].of[left][FALSE] + fates[party].of[left][TRUE];
            risk->mean_loss += (strength - left) * risk->losses[strength - left];
            risk->driven += left > 0 ? fates[party].of[left][FALSE] : 0;
        }
        risk->destroyed = risk->losses[strength];
        forecast->struck[party] = bv_combat_is_struck(position, party);
        if (forecast->struck[party])
            bv_combat_count(position, party, &forecast->counts[party]);
    }
}

void bv_forecast_attack(const BvPosition *position, const BvOrder *order, BvCombatKind kind,
                        int target, BvHexes guns, BvCombatForecast *forecast)
{
    BvBattle battle = *bv_battle(position);
    BvPosition trial = {position->rules, &battle};
    Fates fates[2] = {0};
    if (battle.pieces[order->piece].where != order->hex)
        bv_board_carry(&trial, order->piece, order->hex);
    battle.order = *order;
    bv_combat_declare(&trial, kind, target, guns);
    *forecast = (BvCombatForecast){.check = 1};
    resolve(&trial, 1, fates);
    sum_up(&trial, fates, forecast);
}

void bv_forecast_reaction(const BvPosition *position, BvReaction reaction,
                          BvCombatForecast *forecast)
{
    BvBattle battle = *bv_battle(position);
    BvPosition trial = {position->rules, &battle};
    const BvTaskDice task = bv_combat_task(position, reaction);
    Fates fates[2] = {0};
    *forecast = (BvCombatForecast){.check = bv_task_chance(&task)};
    battle.combat.reaction = BV_STAND;
    if (forecast->check < 1)
        resolve(&trial, 1 - forecast->check, fates);
    battle.combat.reaction = (gint8)reaction;
    if (reaction == BV_FORM_SQUARE)
        battle.pieces[battle.combat.parties[BV_DEFENDER].piece].marks |= BV_MARK_SQUARE;
    resolve(&trial, forecast->check, fates);
    sum_up(&trial, fates, forecast);
}
