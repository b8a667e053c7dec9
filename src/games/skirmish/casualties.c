/* Blocks, guns and leaders that a combat costs (S4.5, S6). */
#include "games/skirmish/dice.h"
#include "games/skirmish/steps.h"

BvBlocks bv_skirmish_victims(const BvPosition *position)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvCombatant *party = party_at_stake(position);
    const BvBlocks troops = bv_stack_troops(skirmish, party->stack);
    if (bv_skirmish_step(position) == BV_SK_AT_TOLL)
        return troops != 0 ? troops : party->stack;
    return bv_blow_victims(skirmish, &party->blow, party->stack);
}

/* The first of each type among them. */
static BvBlocks different(const BvSkirmish *skirmish, BvBlocks blocks)
{
    BvBlocks firsts = 0;
    BV_EACH_BLOCK (block, blocks) {
        gboolean known = FALSE;
        BV_EACH_BLOCK (first, firsts)
            known |= skirmish->blocks[first].type == skirmish->blocks[block].type;
        firsts |= known ? 0 : bv_block_bit(block);
    }
    return firsts;
}

static void lose(BvPosition *position, int block)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvCombatant *party = party_at_stake(position);
    const BvSkirmishBlock lost = skirmish->blocks[block];
    bv_skirmish_drop(position, party->stack | bv_block_bit(block), party->hex);
    BV_EMIT(position, BV_SK_EV_LOST, lost.side, lost.type & ~BV_PRIZE, party->hex);
    bv_skirmish_remove(skirmish, block);
    party->stack &= ~bv_block_bit(block);
    party->leaders_at_risk &= ~bv_block_bit(block);
    skirmish->activation.stack &= ~bv_block_bit(block);
    gint8 *count = &skirmish->tally.counts[bv_enemy(lost.side)];
    if (bv_block_kind(lost.type) == BV_BLOCK_WAGON &&
        bv_skirmish_part(position, lost.side) == BV_SK_ESCORT)
        *count = (gint8)MIN(*count + 1, BV_N_HEXES);
}

static void take_hit(BvPosition *position, int block)
{
    BvSkirmish *skirmish = skirmish_of(position);
    BvCombatant *party = party_at_stake(position);
    const gboolean crew = (skirmish->blocks[block].type & BV_CREW) != 0;
    if (bv_skirmish_step(position) == BV_SK_AT_TOLL) {
        lose(position, block);
        bv_step_pop(position);
        return;
    }
    bv_blow_spend(skirmish, &party->blow, block);
    lose(position, block);
    if (crew && party->blow.by_gun)
        bv_step_push(position, BV_SK_AT_CREW_ROLL, acting(position), bv_step(position)->count);
}

/* A block that goes whatever is picked, or BV_NONE. */
static int certain_loss(const BvPosition *position, BvBlocks victims)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    const BvCombatant *party = party_at_stake(position);
    BvBlow blow = party->blow;
    if (bv_hexes_count(different(skirmish, victims)) == 1)
        return bv_hexes_first(victims);
    if (bv_skirmish_step(position) == BV_SK_AT_TOLL)
        return BV_NONE;
    if (bv_blow_casualties(skirmish, blow, party->stack) == victims)
        return bv_hexes_first(victims);
    if (blow.hits < blow.infantry + blow.cavalry + blow.sabres)
        return BV_NONE;
    const BvBlocks foot = bv_stack_of_kind(skirmish, victims, BV_BLOCK_INFANTRY);
    if (blow.infantry > 0 && bv_hexes_count(different(skirmish, foot)) == 1)
        return bv_hexes_first(foot);
    if (blow.cavalry > 0 && bv_hexes_count(different(skirmish, victims & ~foot)) == 1)
        return bv_hexes_first(victims & ~foot);
    return BV_NONE;
}

static gboolean run_loss(BvPosition *position)
{
    const BvBlocks victims = bv_skirmish_victims(position);
    if (victims == 0) {
        bv_step_pop(position);
        return TRUE;
    }
    bv_skirmish_drop(position, party_at_stake(position)->stack, party_at_stake(position)->hex);
    const int block = certain_loss(position, victims);
    if (block != BV_NONE)
        take_hit(position, block);
    return block != BV_NONE;
}

static char *prompt_loss(const BvPosition *position)
{
    return g_strdup_printf(_("%s to pick the block that is lost in %s"), acting_name(position),
                           bv_hex_name(party_at_stake(position)->hex));
}

static int victim_named(const BvPosition *position, const BvAction *action)
{
    int loosely = BV_NONE;
    BV_EACH_BLOCK (block, bv_skirmish_victims(position)) {
        const BvBlockType type = skirmish_of(position)->blocks[block].type;
        if (type == action->args[0])
            return block;
        if (loosely == BV_NONE && (type & (action->args[0] | BV_KIND_BITS)) == action->args[0])
            loosely = block;
    }
    return loosely;
}

static BvVerdict judge_loss(const BvPosition *position, const BvAction *action, GString *why)
{
    if (victim_named(position, action) != BV_NONE)
        return BV_ALLOWED;
    g_autofree char *text = bv_stack_text(skirmish_of(position), bv_skirmish_victims(position));
    return BV_REFUSE(why, "S6", _("The blocks that can be picked are: %s."), text);
}

static void offer_loss(const BvPosition *position, int side, BvOffers *offers)
{
    const BvSkirmish *skirmish = skirmish_of(position);
    for (BvBlocks left = different(skirmish, bv_skirmish_victims(position)); left != 0;) {
        const int block = bv_skirmish_dearest(skirmish, left);
        bv_offers_add(offers, &BV_ACTION(side, BV_SK_HIT, skirmish->blocks[block].type));
        left &= ~bv_block_bit(block);
    }
}

static void apply_loss(BvPosition *position, const BvAction *action)
{
    const int victim = victim_named(position, action);
    g_assert(victim != BV_NONE);
    take_hit(position, victim);
}

#define PICKS_A_LOSS \
    .verbs = VERB(HIT), .run = run_loss, .prompt = prompt_loss, .judge = judge_loss, \
    .offer = offer_loss, .apply = apply_loss

const BvStepKind bv_sk_casualty = {.id = "casualty", PICKS_A_LOSS};
const BvStepKind bv_sk_toll = {.id = "retreat-casualty", PICKS_A_LOSS};

static void ask_crew_roll(const BvPosition *position, BvQuestion *question)
{
    ask_battle_dice(question, 1);
}

static char *prompt_crew_roll(const BvPosition *position)
{
    return g_strdup_printf(_("%s to roll for the gun in %s: an artillery symbol wrecks it"),
                           acting_name(position), bv_hex_name(party_at_stake(position)->hex));
}

static void apply_crew_roll(BvPosition *position, const BvAction *roll)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const int side = bv_enemy(acting(position));
    const int hex = party_at_stake(position)->hex;
    const BvBlocks guns =
        bv_stack_of_kind(skirmish, bv_blocks_at(skirmish, side, hex), BV_BLOCK_GUN);
    BV_EMIT(position, BV_SK_EV_CREW_ROLL, side, hex, roll->args[0]);
    if (roll->args[0] == BV_FACE_ARTILLERY && guns != 0)
        bv_skirmish_remove(skirmish, bv_hexes_first(guns));
    bv_step_pop(position);
}

const BvStepKind bv_sk_crew_roll = {
    .id = "crew-roll",
    .ask = ask_crew_roll,
    .prompt = prompt_crew_roll,
    .apply = apply_crew_roll,
};

static gboolean run_leader_roll(BvPosition *position)
{
    if (party_at_stake(position)->leaders_at_risk != 0)
        return FALSE;
    bv_step_pop(position);
    return TRUE;
}

static void ask_leader_roll(const BvPosition *position, BvQuestion *question)
{
    ask_battle_dice(question, skirmish_of(position)->combat.melee ? 1 : 2);
}

static char *prompt_leader_roll(const BvPosition *position)
{
    return g_strdup_printf(skirmish_of(position)->combat.melee
                               ? _("%s to roll for the leader in %s: a sabre kills him")
                               : _("%s to roll for the leader in %s: two sabres kill him"),
                           acting_name(position), bv_hex_name(party_at_stake(position)->hex));
}

static void apply_leader_roll(BvPosition *position, const BvAction *roll)
{
    BvCombatant *party = party_at_stake(position);
    const int leader = bv_hexes_first(party->leaders_at_risk);
    party->leaders_at_risk &= ~bv_block_bit(leader);
    EMIT_ROLL(position, roll, BV_SK_EV_LEADER_ROLL, bv_enemy(acting(position)), party->hex);
    if (bv_roll_count(roll, BV_FACE_SABRE) == roll->n_args)
        lose(position, leader);
}

const BvStepKind bv_sk_leader_roll = {
    .id = "leader-roll",
    .run = run_leader_roll,
    .ask = ask_leader_roll,
    .prompt = prompt_leader_roll,
    .apply = apply_leader_roll,
};
