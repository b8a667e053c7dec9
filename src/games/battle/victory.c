/* The end of a turn, and of the battle (C7). */
#include "games/battle/steps.h"
#include "games/battle/text.h"

static void decide(const BvPosition *position, BvOutcome *outcome)
{
    const BvBattle *battle = battle_of(position);
    const gboolean routed[2] = {battle->sides[0].routed, battle->sides[1].routed};
    for (int side = 0; side < 2; side++)
        outcome->sides[side].captured = battle->sides[side].captured;
    bv_battle_decide(bv_fight_briefing(position->rules), routed, outcome);
}

static int winner_of(const BvPosition *position)
{
    BvOutcome outcome;
    decide(position, &outcome);
    return outcome.winner;
}

void bv_battle_outcome(const BvPosition *position, BvOutcome *outcome)
{
    const BvBattle *battle = battle_of(position);
    *outcome = (BvOutcome){.scale = (gint8)bv_battle_edition(position)};
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        outcome->fates[i] =
            (BvFate){piece->lost, piece->strength, (gint8)bv_is_reserve(piece->where)};
    }
    decide(position, outcome);
}

static void clear_marks(BvBattle *battle)
{
    for (int i = 0; i < battle->n_pieces; i++)
        battle->pieces[i].marks &= ~(BV_MARK_ORDERED | BV_MARK_CHOSEN);
}

void bv_battle_end(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    battle->order = (BvOrder){0, BV_NONE, BV_NONE, BV_NONE};
    for (int i = 0; i < battle->n_pieces; i++)
        battle->pieces[i].marks &= BV_MARK_SQUARE;
    bv_board_derive(position);
    BV_EMIT(position, BV_NEWS_ENDED, winner_of(position));
    bv_step_go(position, BV_AT_OVER, BV_NONE, 0);
}

gboolean bv_battle_check_armies(BvPosition *position)
{
    BvBattle *battle = battle_of(position);
    if (battle->board.n_units[0] > 0 && battle->board.n_units[1] > 0)
        return FALSE;
    for (int side = 0; side < 2; side++) {
        battle->sides[side].routed = (gint8)(battle->board.n_units[side] == 0);
        if (battle->sides[side].routed)
            BV_EMIT(position, BV_NEWS_WIPED_OUT, side);
    }
    bv_battle_end(position);
    return TRUE;
}

void bv_battle_concede(BvPosition *position, int side)
{
    battle_of(position)->sides[side].routed = TRUE;
    BV_EMIT(position, BV_NEWS_CONCEDED, side);
    bv_battle_end(position);
}

/* C7.1. Objectives fall one at a time, each with its own roll. */
static void lose_objectives(BvPosition *position, int side)
{
    BvBattle *battle = battle_of(position);
    const int enemy = bv_enemy(side);
    const BvHexes taken = battle->sides[side].objectives & battle->board.units[enemy];
    bv_board_turn_up(position, battle->sides[side].objectives & bv_side_hexes(battle, enemy));
    if (taken == 0) {
        bv_battle_begin_turn(position, enemy);
        return;
    }
    const int hex = bv_hexes_first(taken);
    battle->sides[side].objectives ^= bv_hex_bit(hex);
    battle->sides[enemy].captured++;
    BV_EMIT(position, BV_NEWS_CAPTURED, enemy, hex, battle->sides[enemy].captured);
    if (battle->sides[enemy].captured < BV_OBJECTIVES) {
        bv_step_go(position, BV_AT_ROUT_ROLL, side, 0);
        return;
    }
    battle->sides[side].routed = TRUE;
    BV_EMIT(position, BV_NEWS_LOST_ALL, side);
    bv_battle_end(position);
}

void bv_battle_end_turn(BvPosition *position)
{
    clear_marks(battle_of(position));
    lose_objectives(position, battle_of(position)->turn.side);
}

static int rout_mark(const BvPosition *position)
{
    const int captured = battle_of(position)->sides[bv_enemy(acting(position))].captured;
    return bv_theatre(position->rules)
        ->battle.rout_on[bv_fight_briefing(position->rules)->kind][captured > 1];
}

static void ask_rout_roll(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_d6, 2);
}

static char *prompt_rout_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for the lost objective, and rout on %d or more"),
                           acting_name(position), rout_mark(position));
}

static void apply_rout_roll(BvPosition *position, const BvAction *roll)
{
    const int side = acting(position);
    const gboolean routs = bv_dice_sum(roll) >= rout_mark(position);
    BV_EMIT(position, routs ? BV_NEWS_ROUTED : BV_NEWS_STOOD_FIRM, side, roll->args[0],
            roll->args[1], rout_mark(position));
    battle_of(position)->sides[side].routed = (gint8)routs;
    if (routs)
        bv_battle_end(position);
    else
        lose_objectives(position, side);
}

const BvStepKind bv_at_rout_roll = {
    .id = "rout-roll",
    .ask = ask_rout_roll,
    .prompt = prompt_rout_roll,
    .apply = apply_rout_roll,
};

static void ask_over(const BvPosition *position, BvQuestion *question)
{
    question->kind = BV_ASK_NOTHING;
    question->winner = winner_of(position);
}

const BvStepKind bv_at_over = {.id = "over", .ask = ask_over, .prompt = bv_battle_verdict_text};
