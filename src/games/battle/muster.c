/* The armies take the field: from the briefing, the scenario, or its pools (C5.1, C5.6, C6.1). */
#include <string.h>

#include "games/battle/steps.h"

static const BvScenarioArmy *army_of(const BvPosition *position, int side)
{
    return &bv_battle_rules(position->rules)->armies[side];
}

static int count_arm(const BvPosition *position, int side, BvArm first, BvArm last)
{
    const BvBattle *battle = battle_of(position);
    int count = 0;
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces; piece++)
        count += piece->unit.side == side && bv_piece_arm(position, piece) >= first &&
                 bv_piece_arm(position, piece) <= last;
    return count;
}

static void add_piece(BvBattle *battle, const BvUnit *unit, int where)
{
    battle->pieces[battle->n_pieces++] = (BvPiece){
        *unit, (gint8)where, unit->strength, .marks = where != BV_UNPLACED ? BV_MARK_FACE_DOWN : 0};
}

/* Whatever is over the limit stays behind. */
static void enlist(BvPosition *position, BvUnit unit, int where, int count)
{
    const BvTroop *troop = &bv_theatre(position->rules)->troops[unit.troop];
    const int room =
        troop->arm == BV_ARM_LEADER
            ? BV_MAX_SIDE_LEADERS - count_arm(position, unit.side, BV_ARM_LEADER, BV_ARM_LEADER)
            : BV_MAX_SIDE_UNITS - count_arm(position, unit.side, 0, BV_ARM_ARTILLERY);
    if (unit.strength == 0)
        unit.strength = troop->values[bv_battle_edition(position)].strength;
    for (int i = 0; i < MIN(count, room); i++)
        add_piece(battle_of(position), &unit, where);
}

static BvUnit unit_of(int side, const BvArmyEntry *entry)
{
    return (BvUnit){(gint8)side, entry->troop, entry->strength, BV_ORIGIN_POOL,
                    (gint16)bv_chit_name(entry->chit)};
}

static int rank_of(const BvPosition *position, const BvPiece *piece)
{
    const gboolean drawn = army_of(position, piece->unit.side)->n_chits > 0;
    const int kind =
        (int)bv_piece_arm(position, piece) << 20 | piece->unit.troop << 12 | (piece->unit.name + 1);
    return piece->unit.side << 24 | (drawn ? kind : 0);
}

/* Side A is numbered first. A drawn army goes by arm; a written one keeps its order. */
static void number_pieces(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    int ranks[BV_MAX_UNITS];
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece piece = battle->pieces[i];
        const int rank = rank_of(position, &piece);
        int at = i;
        for (; at > 0 && ranks[at - 1] > rank; at--) {
            battle->pieces[at] = battle->pieces[at - 1];
            ranks[at] = ranks[at - 1];
        }
        battle->pieces[at] = piece;
        ranks[at] = rank;
    }
}

static void take_the_field(BvPosition *position)
{
    const BvBattleRules *rules = bv_battle_rules(position->rules);
    BvBattle *battle = battle_of(position);
    BvBriefing briefing;
    bv_board_derive(position);
    bv_battle_brief(position, &briefing);
    battle->scout = (gint8)bv_battle_better_scout(&rules->fight.theatre, &briefing);
    const int units = battle->board.n_units[0] + battle->board.n_units[1];
    battle->live =
        (gint16)(briefing.length > 0 ? briefing.length : MAX(units, rules->muster.least_length));
    for (int side = 0; side < 2; side++)
        BV_EMIT(position, BV_NEWS_MUSTERED, side, battle->board.n_units[side],
                battle->board.n_leaders[side]);
    BV_EMIT(position, BV_NEWS_FIELD, battle->live);
    bv_battle_begin_field(position);
}

/* Goes on to this side's picks; a side with no pool has none. */
static void begin_picks(BvPosition *position, int side)
{
    BvBattle *battle = battle_of(position);
    memset(battle->picks, 0, sizeof battle->picks);
    battle->n_picks = side != BV_NONE ? army_of(position, side)->n_chits : 0;
    if (battle->n_picks > 0) {
        bv_step_go(position, BV_AT_PICKS_ROLL, side, 0);
    } else if (side == leading_side(position)) {
        begin_picks(position, bv_enemy(side));
    } else {
        if (bv_fight_briefing(position->rules)->n_units == 0)
            number_pieces(position);
        take_the_field(position);
    }
}

void bv_battle_start(BvPosition *position)
{
    const BvBattleRules *rules = bv_battle_rules(position->rules);
    const BvBriefing *briefing = &rules->fight.briefing;
    BvBattle *battle = battle_of(position);
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        battle->deck.of[card] = rules->fight.theatre.cards[card].copies;
    for (int i = 0; i < briefing->n_units; i++)
        add_piece(battle, &briefing->units[i], BV_UNPLACED);
    for (int side = 0; side < 2; side++) {
        const BvScenarioArmy *army = &rules->armies[side];
        const int hand = army->hand > 0 ? army->hand : rules->fight.theatre.battle.hand;
        battle->sides[side].base_hand = (gint8)(hand - briefing->sides[side].couriers);
        battle->sides[side].objectives = army->objectives;
        for (const BvArmyEntry *entry = army->units; entry < army->units + army->n_units; entry++)
            enlist(position, unit_of(side, entry),
                   entry->where != BV_NONE ? entry->where : BV_UNPLACED, entry->count);
    }
    battle->map = rules->map;
    battle->south = rules->south;
    bv_board_derive(position);
    bv_step_push(position, BV_AT_MAP, BV_NONE, 0);
    begin_picks(position, leading_side(position));
}

static void ask_picks_roll(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_d6, 2);
}

static char *prompt_picks_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for the size of their army"), acting_name(position));
}

static void apply_picks_roll(BvPosition *position, const BvAction *roll)
{
    const BvMusterNumbers *numbers = &bv_battle_rules(position->rules)->muster;
    const int side = acting(position);
    const gboolean attacks = bv_fight_briefing(position->rules)->attacker == side;
    const int picks =
        numbers->picks + (bv_dice_sum(roll) + 1) / 2 + (attacks ? numbers->attacker_picks : 0);
    BV_EMIT(position, BV_NEWS_PICKS, side, roll->args[0], roll->args[1], picks);
    bv_step_go(position, BV_AT_PICKS_DRAW, side, picks);
}

const BvStepKind bv_at_picks_roll = {
    .id = "picks-roll",
    .ask = ask_picks_roll,
    .prompt = prompt_picks_roll,
    .apply = apply_picks_roll,
};

static int copies_left(const BvPosition *position, int entry)
{
    return army_of(position, acting(position))->chits[entry].count -
           battle_of(position)->picks[entry].drawn;
}

static int pool_size(const BvPosition *position)
{
    int size = 0;
    for (int i = 0; i < battle_of(position)->n_picks; i++)
        size += copies_left(position, i);
    return size;
}

static void add_artillery(BvPosition *position, int side)
{
    const BvBattleRules *rules = bv_battle_rules(position->rules);
    const int batteries[2] = {
        MIN(count_arm(position, side, BV_ARM_LEADER, BV_ARM_LEADER), rules->muster.foot_batteries),
        count_arm(position, side, BV_ARM_CAVALRY, BV_ARM_CAVALRY) >= rules->muster.horse_escort,
    };
    for (int horse = 0; horse < 2; horse++) {
        const int guns =
            bv_theatre_artillery(&rules->fight.theatre, rules->armies[side].nation, horse);
        if (guns != BV_NONE)
            enlist(position, (BvUnit){(gint8)side, (gint8)guns, 0, BV_ORIGIN_ARTILLERY, BV_NONE},
                   BV_UNPLACED, batteries[horse]);
    }
}

/* C5.1: a side that has drawn only leaders draws on. */
static gboolean run_picks_draw(BvPosition *position)
{
    const int side = acting(position);
    if ((bv_step(position)->count > 0 || battle_of(position)->board.n_units[side] == 0) &&
        pool_size(position) > 0)
        return FALSE;
    add_artillery(position, side);
    bv_board_derive(position);
    begin_picks(position, side == leading_side(position) ? bv_enemy(side) : BV_NONE);
    return TRUE;
}

static void ask_picks_draw(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_DRAW;
    question->verb = BV_ACT_PICK;
    question->count = pool_size(position);
}

static char *prompt_picks_draw(const BvPosition *position)
{
    return g_strdup_printf(_("%s to draw a chit"), acting_name(position));
}

static int find_entry(const BvPosition *position, BvChit chit)
{
    for (int i = 0; i < battle_of(position)->n_picks; i++)
        if (army_of(position, acting(position))->chits[i].chit == chit &&
            copies_left(position, i) > 0)
            return i;
    return BV_NONE;
}

static BvVerdict judge_picks_draw(const BvPosition *position, const BvAction *action, GString *why)
{
    return find_entry(position, action->args[0]) != BV_NONE
               ? BV_ALLOWED
               : BV_REFUSE(why, "C5.1", _("No such chit is left in the pool."));
}

static void offer_picks_draw(const BvPosition *position, int side, BvOffers *offers)
{
    const BvArmyEntry *chits = army_of(position, side)->chits;
    for (int i = 0; i < battle_of(position)->n_picks; i++)
        if (find_entry(position, chits[i].chit) == i)
            bv_offers_add(offers, &BV_ACTION(BV_CHANCE, BV_ACT_PICK, chits[i].chit));
}

static int chit_at(const BvPosition *position, int index)
{
    int entry = 0;
    for (; index >= copies_left(position, entry); entry++)
        index -= copies_left(position, entry);
    return army_of(position, acting(position))->chits[entry].chit;
}

static void apply_picks_draw(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    const int side = acting(position);
    const int entry = find_entry(position, action->args[0]);
    const BvArmyEntry *chit = &army_of(position, side)->chits[entry];
    const int first = battle->n_pieces;
    battle->picks[entry].drawn++;
    enlist(position, unit_of(side, chit), BV_UNPLACED, chit->sp);
    gint8 *living = bv_chit_is_leader(chit->chit) ? battle->board.n_leaders : battle->board.n_units;
    living[side] = (gint8)(living[side] + battle->n_pieces - first);
    bv_step(position)->count = (gint16)MAX(bv_step(position)->count - 1, 0);
}

const BvStepKind bv_at_picks_draw = {
    .id = "picks-draw",
    .run = run_picks_draw,
    .ask = ask_picks_draw,
    .prompt = prompt_picks_draw,
    .judge = judge_picks_draw,
    .offer = offer_picks_draw,
    .pile_item = chit_at,
    .apply = apply_picks_draw,
};
