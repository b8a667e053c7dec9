/* The defender's answer to a melee (B2.6, B8, F4, F5). */
#include "games/battle/combat.h"
#include "games/battle/steps.h"

static const BvParty *defence(const BvPosition *position)
{
    return &battle_of(position)->combat.parties[BV_DEFENDER];
}

static BvPiece *piece_of(const BvPosition *position, int party)
{
    return &battle_of(position)->pieces[battle_of(position)->combat.parties[party].piece];
}

gboolean bv_battle_might_strike_first(const BvPosition *position, int side)
{
    const BvBattle *battle = battle_of(position);
    return battle->sides[side].held > 0 &&
           battle->discards.of[BV_FIRST_STRIKE] <
               bv_theatre(position->rules)->cards[BV_FIRST_STRIKE].copies;
}

static BvVerdict judge_square(const BvPosition *position, GString *why)
{
    const BvBattle *battle = battle_of(position);
    const BvTerrainRules *ground = bv_theatre(position->rules)->ground;
    const int hex = defence(position)->hex;
    const BvTerrain terrain =
        bv_board_is_protected(battle, hex, battle->combat.parties[BV_ATTACKER].hex)
            ? BV_TERRAIN_WORKS
            : (BvTerrain)battle->board.terrain[hex];
    return ground[terrain].square
               ? BV_ALLOWED
               : BV_REFUSE(why, "B5.3", _("%s: no square can form there."),
                           bv_words_label(&bv_terrain_words, NULL, (int)terrain));
}

BvVerdict bv_battle_judge_reaction(const BvPosition *position, BvReaction reaction, GString *why)
{
    const BvBattle *battle = battle_of(position);
    const BvPiece *defender = piece_of(position, BV_DEFENDER);
    const BvArm own = bv_piece_arm(position, defender);
    const BvArm enemy = bv_piece_arm(position, piece_of(position, BV_ATTACKER));
    const BvFugitive unit = bv_combat_fugitive(battle, BV_DEFENDER);
    switch (reaction) {
    case BV_STRIKE_FIRST:
        return battle->sides[defender->unit.side].hand.of[BV_FIRST_STRIKE] > 0
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "B2.6", _("That card is not in the hand."));
    case BV_FORM_SQUARE:
        return own == BV_ARM_INFANTRY && enemy == BV_ARM_CAVALRY
                   ? judge_square(position, why)
                   : BV_REFUSE(why, "B8.2", _("Only infantry attacked by cavalry forms square."));
    case BV_RETIRE:
        if (own != BV_ARM_CAVALRY || enemy != BV_ARM_INFANTRY)
            return BV_REFUSE(why, "B8.3", _("Only cavalry attacked by infantry may retire."));
        return bv_retreat_retirements(position, &unit) != 0
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "B8.3", _("It has no clear way to retire."));
    case BV_COUNTER_CHARGE:
        return own == BV_ARM_CAVALRY && enemy == BV_ARM_CAVALRY
                   ? BV_ALLOWED
                   : BV_REFUSE(why, "B8.4", _("Only cavalry attacked by cavalry counter-charges."));
    default:
        return BV_ALLOWED;
    }
}

/* A side is asked whenever it might hold a First Strike, so that not asking tells nothing. */
void bv_battle_ask_reaction(BvPosition *position)
{
    const int side = piece_of(position, BV_DEFENDER)->unit.side;
    gboolean choice = bv_battle_might_strike_first(position, side);
    for (BvReaction reaction = BV_FORM_SQUARE; !choice && reaction < BV_N_REACTIONS; reaction++)
        choice = bv_battle_judge_reaction(position, reaction, NULL) == BV_ALLOWED;
    if (choice)
        bv_step_push(position, BV_AT_REACT, side, BV_DEFENDER);
}

BvTaskDice bv_combat_task(const BvPosition *position, BvReaction reaction)
{
    const BvFugitive unit = bv_combat_fugitive(battle_of(position), BV_DEFENDER);
    if (reaction < BV_FORM_SQUARE || bv_piece_is(unit.piece, BV_MARK_SQUARE))
        return (BvTaskDice){&bv_d6};
    return bv_edition_rules(position)->task(position, unit.piece, unit.led, reaction);
}

static char *prompt_react(const BvPosition *position)
{
    g_autofree char *unit = bv_battle_piece_label(position, defence(position)->piece);
    return g_strdup_printf(_("%s to answer the attack on %s"), acting_name(position), unit);
}

static BvVerdict judge_react(const BvPosition *position, const BvAction *action, GString *why)
{
    return bv_battle_judge_reaction(position, action->verb - BV_ACT_STAND, why);
}

static void offer_react(const BvPosition *position, int side, BvOffers *offers)
{
    for (BvReaction reaction = 0; reaction < BV_N_REACTIONS; reaction++)
        if (bv_battle_judge_reaction(position, reaction, NULL) == BV_ALLOWED)
            bv_offers_add(offers, &BV_ACTION(side, BV_ACT_STAND + reaction));
}

static void apply_react(BvPosition *position, const BvAction *action)
{
    const BvReaction reaction = action->verb - BV_ACT_STAND;
    const BvParty *party = defence(position);
    battle_of(position)->combat.reaction = (gint8)reaction;
    if (reaction == BV_STRIKE_FIRST) {
        bv_battle_discard(position, action->side, BV_FIRST_STRIKE);
        BV_EMIT(position, BV_NEWS_STRUCK_FIRST, bv_piece_tag(position, party->piece), party->hex);
        bv_step_go(position, BV_AT_REPLACE, action->side, BV_DEFENDER);
    } else if (bv_combat_task(position, reaction).dice > 0) {
        bv_step_go(position, BV_AT_TASK_CHECK, action->side, BV_DEFENDER);
    } else {
        if (reaction == BV_RETIRE)
            BV_EMIT(position, BV_NEWS_RETIRING, bv_piece_tag(position, party->piece), party->hex);
        bv_step_pop(position);
    }
}

const BvStepKind bv_at_react = {
    .id = "react",
    .verbs = VERB(STAND) | VERB(FIRST_STRIKE) | VERB(SQUARE) | VERB(RETIRE) | VERB(COUNTER_CHARGE),
    .prompt = prompt_react,
    .judge = judge_react,
    .offer = offer_react,
    .apply = apply_react,
};

static void ask_task_check(const BvPosition *position, BvQuestion *question)
{
    const BvTaskDice task = bv_combat_task(position, battle_of(position)->combat.reaction);
    bv_ask_roll(question, BV_ACT_ROLL, task.die, task.dice);
}

static char *prompt_task_check(const BvPosition *position)
{
    g_autofree char *unit = bv_battle_piece_label(position, defence(position)->piece);
    return g_strdup_printf(_("%s to roll the task check of %s"), acting_name(position), unit);
}

static void apply_task_check(BvPosition *position, const BvAction *roll)
{
    BvCombat *combat = &battle_of(position)->combat;
    const BvParty *party = defence(position);
    const BvTaskDice task = bv_combat_task(position, combat->reaction);
    const gboolean passed = bv_task_passes(&task, roll);
    bv_battle_emit_roll(position,
                        BV_EVENT(BV_NEWS_TASK_CHECK, BV_NONE, bv_piece_tag(position, party->piece),
                                 party->hex, combat->reaction, passed, task.most),
                        roll);
    if (!passed)
        combat->reaction = BV_STAND;
    else if (combat->reaction == BV_FORM_SQUARE)
        piece_of(position, BV_DEFENDER)->marks |= BV_MARK_SQUARE;
    bv_step_pop(position);
}

const BvStepKind bv_at_task_check = {
    .id = "task-check",
    .ask = ask_task_check,
    .prompt = prompt_task_check,
    .apply = apply_task_check,
};
