/* The course of a combat, from its declaration to the advance (B6, B7). */
#include "games/battle/combat.h"

#include <string.h>

#include "games/battle/movement.h"
#include "games/battle/steps.h"

typedef enum { END, STRIKE, HIT, LEADER, DRIVE, RETIRE } Deed;

typedef struct {
    gint8 deed;
    gint8 party; /* that suffers it */
} Stage;

#define D BV_DEFENDER
#define A BV_ATTACKER
/* A retreat's losses can put the leader at risk too. */
#define BLOW(party) \
    {STRIKE, party}, {HIT, party}, {LEADER, party}, {DRIVE, party}, \
    { \
        LEADER, party \
    }
#define N_STAGES 11

/* clang-format off */
static const Stage scripts[BV_N_REACTIONS][N_STAGES] = {
    [BV_STAND] = {BLOW(D), BLOW(A)},
    [BV_STRIKE_FIRST] = {BLOW(A), BLOW(D)},
    [BV_FORM_SQUARE] = {BLOW(A), BLOW(D)},
    [BV_RETIRE] = {{STRIKE, D}, {HIT, D}, {LEADER, D}, {RETIRE, D}},
    [BV_COUNTER_CHARGE] = {{STRIKE, D}, {STRIKE, A}, {HIT, D}, {HIT, A}, {LEADER, D}, {LEADER, A},
                           {DRIVE, D}, {DRIVE, A}, {LEADER, D}, {LEADER, A}},
};
/* clang-format on */

static void clear_combat(BvCombat *combat)
{
    memset(combat, 0, sizeof *combat);
    combat->leader = combat->gauntlet[0] = combat->gauntlet[1] = BV_NONE;
    combat->refuge = BV_UNPLACED;
    for (int party = 0; party < 2; party++)
        combat->parties[party].hex = combat->parties[party].blow.symbol = BV_NONE;
}

void bv_combat_declare(BvPosition *position, BvCombatKind kind, int target, BvHexes guns)
{
    BvBattle *battle = battle_of(position);
    BvCombat *combat = &battle->combat;
    clear_combat(combat);
    combat->kind = (gint8)kind;
    combat->guns = guns;
    combat->parties[A].piece = battle->order.piece;
    combat->parties[A].hex = battle->order.hex;
    combat->parties[D].piece = (gint16)bv_piece_at(battle, target);
    combat->parties[D].hex = (gint8)target;
    if (kind == BV_MELEE &&
        bv_piece_is(&battle->pieces[combat->parties[D].piece], BV_MARK_SQUARE) &&
        bv_piece_arm(position, &battle->pieces[battle->order.piece]) == BV_ARM_CAVALRY)
        combat->reaction = BV_FORM_SQUARE;
}

void bv_battle_begin_combat(BvPosition *position, BvCombatKind kind, int target, BvHexes guns)
{
    BvBattle *battle = battle_of(position);
    const BvOrder *order = &battle->order;
    bv_board_turn_up(position, guns | bv_hex_bit(order->hex) | bv_hex_bit(target)); /* C6.8 */
    bv_combat_declare(position, kind, target, guns);
    bv_tally(&battle->combats, 1);
    BV_EMIT(position, kind == BV_FIRE ? BV_NEWS_FIRED : BV_NEWS_ATTACKED,
            bv_piece_tag(position, order->piece), order->hex,
            bv_piece_tag(position, bv_piece_at(battle, target)), target);
    BV_EACH_HEX (hex, guns)
        BV_EMIT(position, BV_NEWS_JOINED_IN, bv_piece_tag(position, bv_unit_at(battle, hex)), hex,
                target);
    bv_step_go(position, BV_AT_COMBAT, battle->turn.side, 0);
    if (kind == BV_MELEE && battle->combat.reaction == BV_STAND &&
        bv_unit_at(battle, target) != BV_NONE)
        bv_battle_ask_reaction(position);
}

void bv_combat_count(const BvPosition *position, int victim, BvCount *count)
{
    const BvBattle *battle = battle_of(position);
    const BvCombat *combat = &battle->combat;
    const BvClash attack = bv_clash_of_order(position, &battle->turn, &battle->order, combat->kind,
                                             combat->parties[D].hex);
    const BvClash answer = bv_clash_answer(&attack);
    if (victim == D)
        bv_count_attack(position, &battle->turn, &attack, combat->guns, combat->reaction, count);
    else
        bv_count_clash(position, &answer, count);
}

gboolean bv_combat_is_struck(const BvPosition *position, int victim)
{
    const BvBattle *battle = battle_of(position);
    const BvCombat *combat = &battle->combat;
    if (victim == D)
        return combat->reaction != BV_RETIRE || !bv_edition_rules(position)->retires_unharmed;
    return combat->kind == BV_MELEE && combat->reaction != BV_RETIRE &&
           bv_piece_arm(position, &battle->pieces[combat->parties[D].piece]) != BV_ARM_LEADER;
}

static void tell_count(BvPosition *position, int victim, const BvCount *count)
{
    const BvParty *parties = battle_of(position)->combat.parties;
    BvEvent event = BV_EVENT(BV_NEWS_DICE, BV_NONE, bv_piece_tag(position, parties[!victim].piece),
                             parties[!victim].hex, parties[victim].hex, count->throw.dice);
    for (int i = 0; i < count->n_items; i++)
        event.args[event.n_args++] = bv_item_pack(count->items[i]);
    if (count->n_items == 0)
        event.args[event.n_args++] = bv_item_pack((BvItem){BV_ITEM_OWN, 0});
    bv_emit(position, &event);
}

static void strike(BvPosition *position, int victim)
{
    BvBattle *battle = battle_of(position);
    BvParty *party = &battle->combat.parties[victim];
    if (!bv_combat_holds(battle, A) || !bv_combat_holds(battle, D) ||
        !bv_combat_is_struck(position, victim))
        return;
    BvCount count;
    bv_combat_count(position, victim, &count);
    if (position->events != NULL)
        tell_count(position, victim, &count);
    if (count.throw.dice == 0)
        return;
    const int side = bv_enemy(battle->pieces[party->piece].unit.side);
    party->blow = count.throw;
    party->faces = (BvFaces){0};
    party->pending = count.throw.dice;
    if (count.throw.symbol != BV_NONE) {
        bv_tally(&battle->sides[side].dice, count.throw.dice);
        bv_tally(&battle->sides[side].expected,
                 (int)(2000 * bv_throw_mean_hits(&count.throw) + 1) / 2);
    }
    bv_step_push(position, BV_AT_STRIKE, side, victim);
}

static void ask_strike(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_battle_die, MIN(party_of(position)->pending, HANDFUL));
}

static char *prompt_strike(const BvPosition *position)
{
    g_autofree char *target = bv_battle_piece_label(position, party_of(position)->piece);
    return g_strdup_printf(_("%s to roll against %s"), acting_name(position), target);
}

static void apply_strike(BvPosition *position, const BvAction *roll)
{
    BvParty *party = party_of(position);
    bv_throw_tally(&party->blow, roll, &party->faces);
    party->pending = (gint8)(party->pending - roll->n_args);
    if (position->events != NULL)
        bv_battle_emit_roll(position, BV_EVENT(BV_NEWS_ROLLED, BV_NONE, acting(position)), roll);
    if (party->pending == 0 && party->blow.lances > 0 && party->faces.flags > 0) { /* B4 */
        party->pending = MIN(party->blow.lances, party->faces.flags);
        party->blow.lances = 0;
        BV_EMIT(position, BV_NEWS_ROLLED_AGAIN, party->pending);
    }
    if (party->pending > 0)
        return;
    if (party->blow.symbol != BV_NONE) {
        const BvScore score = bv_throw_score(&party->blow, party->faces);
        bv_tally(&battle_of(position)->sides[acting(position)].hits, score.hits);
        BV_EMIT(position, BV_NEWS_SCORED, party->hex, score.hits, score.flags);
    }
    bv_step_pop(position);
}

const BvStepKind bv_at_strike = {
    .id = "strike",
    .ask = ask_strike,
    .prompt = prompt_strike,
    .apply = apply_strike,
};

void bv_battle_wound(BvPosition *position, BvParty *party, int loss)
{
    const BvPiece *piece = &battle_of(position)->pieces[party->piece];
    const int hex = piece->where;
    if (loss == 0)
        return;
    loss = bv_board_wound(position, party->piece, loss);
    party->wounded = TRUE;
    if (piece->strength > 0)
        BV_EMIT(position, BV_NEWS_HIT, bv_piece_tag(position, party->piece), hex, loss,
                piece->strength);
    else
        BV_EMIT(position, BV_NEWS_DESTROYED, bv_piece_tag(position, party->piece), hex, loss);
}

static void hit(BvPosition *position, int victim)
{
    BvBattle *battle = battle_of(position);
    BvParty *party = &battle->combat.parties[victim];
    if (party->blow.dice == 0 || !bv_combat_holds(battle, victim))
        return;
    const BvScore score = bv_throw_score(&party->blow, party->faces);
    party->flags = (gint8)score.flags;
    if (bv_unit_at(battle, party->hex) == party->piece) {
        bv_battle_wound(position, party, score.hits);
    } else if (score.hits > 0) { /* B10 */
        bv_battle_kill_leader(position, party->hex);
    } else {
        battle->combat.leader = party->hex;
        bv_step_push(position, BV_AT_FLIGHT, battle->pieces[party->piece].unit.side, victim);
    }
}

/* B7.4 */
static gboolean may_advance(const BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvPiece *attacker = &battle->pieces[battle->order.piece];
    return battle->combat.kind == BV_MELEE && bv_combat_holds(battle, A) && !battle->order.halted &&
           bv_piece_at(battle, battle->combat.parties[D].hex) == BV_NONE &&
           bv_piece_arm(position, attacker) != BV_ARM_ARTILLERY &&
           !bv_piece_is(attacker, BV_MARK_SQUARE);
}

static void end_combat(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    const gboolean advances = may_advance(position);
    const int target = battle->combat.parties[D].hex;
    clear_combat(&battle->combat);
    bv_board_look(position);
    if (bv_battle_check_armies(position))
        return;
    if (advances)
        bv_step_go(position, BV_AT_ADVANCE, battle->turn.side, target);
    else
        bv_battle_end_order(position);
}

static gboolean run_combat(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    BvStep *step = bv_step(position);
    while (battle->steps.depth == 1) {
        const Stage stage = scripts[battle->combat.reaction][step->count++];
        const BvParty *party = &battle->combat.parties[stage.party];
        if (stage.deed == END) {
            end_combat(position);
            break;
        }
        if (stage.deed == STRIKE)
            strike(position, stage.party);
        else if (stage.deed == HIT)
            hit(position, stage.party);
        else if (stage.deed == LEADER && party->wounded)
            bv_battle_risk_leader(position, stage.party);
        else if (stage.deed == DRIVE && party->flags > 0 && bv_combat_holds(battle, stage.party))
            bv_battle_drive(position, stage.party);
        else if (stage.deed == RETIRE && bv_combat_holds(battle, D))
            bv_step_push(position, BV_AT_RETIRE, bv_enemy(battle->turn.side), D);
    }
    return TRUE;
}

const BvStepKind bv_at_combat = {.id = "combat", .run = run_combat};

gboolean bv_battle_combat_is_sound(const BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvCombat *combat = &battle->combat;
    const BvParty *parties = combat->parties;
    for (int party = 0; party < 2; party++) {
        if (parties[party].piece >= battle->n_pieces || parties[party].hex == BV_NONE ||
            (battle->pieces[parties[party].piece].unit.side == battle->turn.side) != (party == A))
            return FALSE;
        const BvFaces *faces = &parties[party].faces;
        if (faces->symbols + faces->sabres + faces->flags + parties[party].pending +
                parties[party].blow.lances >
            2 * BV_MAX_DICE)
            return FALSE;
        if (bv_combat_holds(battle, party) &&
            bv_piece_at(battle, parties[party].hex) != parties[party].piece)
            return FALSE;
    }
    BV_EACH_HEX (hex, combat->guns)
        if (!bv_hexes_has(battle->board.units[battle->turn.side], hex) || hex == parties[A].hex)
            return FALSE;
    const int stage = battle->steps.stack[0].count;
    const gboolean lone =
        bv_piece_arm(position, &battle->pieces[parties[D].piece]) == BV_ARM_LEADER;
    return stage < N_STAGES && parties[A].piece == battle->order.piece &&
           parties[A].hex == battle->order.hex &&
           bv_piece_arm(position, &battle->pieces[parties[A].piece]) != BV_ARM_LEADER &&
           bv_hex_distance(parties[A].hex, parties[D].hex) <= BV_MAX_RANGE &&
           (!lone || (combat->reaction == BV_STAND && combat->guns == 0 && parties[D].flags == 0));
}

static char *prompt_advance(const BvPosition *position)
{
    return g_strdup_printf(_("%s may advance into %s"), acting_name(position),
                           bv_hex_name(bv_step(position)->count));
}

static void offer_advance(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_ADVANCE));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_HOLD));
}

static void apply_advance(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    BvOrder *order = &battle->order;
    const int hex = bv_step(position)->count;
    const gboolean breaks_through =
        !order->advanced && bv_piece_arm(position, &battle->pieces[order->piece]) == BV_ARM_CAVALRY;
    if (action->verb == BV_ACT_ADVANCE) {
        BV_EMIT(position, BV_NEWS_ADVANCED, bv_piece_tag(position, order->piece), order->hex, hex);
        bv_board_carry(position, order->piece, hex);
        bv_board_look(position);
    }
    if (action->verb == BV_ACT_HOLD || !breaks_through) {
        bv_battle_end_order(position);
        return;
    }
    order->left = order->hex;
    order->hex = (gint8)hex;
    order->advanced = TRUE;
    order->halted = (gint8)bv_movement_stops(position, order->left, hex);
    order->mobile =
        (gint8)(!order->halted && !bv_hexes_has(battle->board.zoc[bv_enemy(action->side)], hex));
    bv_step_go(position, BV_AT_ORDER, action->side, 0);
}

const BvStepKind bv_at_advance = {
    .id = "advance",
    .verbs = VERB(ADVANCE) | VERB(HOLD),
    .prompt = prompt_advance,
    .offer = offer_advance,
    .apply = apply_advance,
};
