/* The map and the forces. */
#include "games/skirmish/steps.h"
#include "kit/forces.h"
#include "kit/map-draw.h"

static gboolean is_listed(const BvPosition *position, int side)
{
    return bv_skirmish_rules(position->rules)->detachments[side].n_entries > 0;
}

/* Gives a gun a crew from the infantry in its place, the plainest first, if there is any. */
static void man(BvSkirmish *skirmish, int gun)
{
    const BvSkirmishBlock *block = &skirmish->blocks[gun];
    const BvBlocks foot = bv_stack_of_kind(
        skirmish, bv_blocks_at(skirmish, block->side, block->where), BV_BLOCK_INFANTRY);
    const BvBlocks free = foot & ~bv_stack_marked(skirmish, foot, BV_CREW);
    const BvBlocks plain = free & ~bv_stack_marked(skirmish, free, BV_ELITE | BV_SPECIALIST);
    if (free != 0 && bv_block_is_lone_gun(block->type))
        bv_skirmish_mark(skirmish, bv_block_bit(gun) | bv_blocks_first(plain != 0 ? plain : free),
                         BV_CREW, TRUE);
}

static void add_listed(BvPosition *position, int side)
{
    BvSkirmish *skirmish = skirmish_of(position);
    const BvDetachment *own = &bv_skirmish_rules(position->rules)->detachments[side];
    BvBlocks manned = 0;
    for (const BvBlockEntry *entry = own->entries; entry < own->entries + own->n_entries; entry++) {
        for (int i = 0; i < entry->count; i++) {
            const int block = bv_skirmish_add(skirmish, side, bv_entry_type(entry),
                                              entry->hex != BV_NONE ? entry->hex : BV_SK_OFF);
            manned |= entry->kind == BV_BLOCK_GUN && entry->manned ? bv_block_bit(block) : 0;
        }
    }
    BV_EACH_BLOCK (gun, manned)
        man(skirmish, gun);
}

void bv_skirmish_start(BvPosition *position)
{
    const BvSkirmishRules *rules = bv_skirmish_rules(position->rules);
    BvSkirmish *skirmish = skirmish_of(position);
    skirmish->map = rules->map;
    skirmish->objectives = rules->objectives;
    skirmish->west = rules->west;
    skirmish->cards = bv_skirmish_terms(position)->cards;
    for (int side = 0; side < 2; side++)
        add_listed(position, side);
    bv_skirmish_derive(position);
    bv_step_push(position, rules->drawn ? BV_SK_AT_MAP : BV_SK_AT_FORCES, BV_NONE, 0);
}

static void ask_map(const BvPosition *position, BvQuestion *question)
{
    bv_map_draw_ask(question, BV_SK_MAP, BV_BOTH_SIDES);
}

static void apply_map(BvPosition *position, const BvAction *action)
{
    const BvSkirmishNumbers *numbers = bv_skirmish_numbers(position);
    bv_skirmish_map_generate(&skirmish_of(position)->map, bv_skirmish_scenario(position),
                             MIN(numbers->terrain_least, numbers->terrain_most),
                             numbers->terrain_most, action->args[0]);
    bv_skirmish_derive(position);
    bv_step_go(position, BV_SK_AT_FORCES, BV_NONE, 0);
}

const BvStepKind bv_sk_map = BV_MAP_DRAW_STEP(ask_map, apply_map);

/* The step counts the forces that are done with. */
static const BvForce *next_force(const BvPosition *position, int *side)
{
    return bv_force_at(position->rules, bv_step(position)->count, side);
}

static void raise_force(BvPosition *position, const BvAction *roll)
{
    BvSkirmish *skirmish = skirmish_of(position);
    int side = 0;
    const BvForce *force = next_force(position, &side);
    const int room = BV_MAX_SIDE_BLOCKS - bv_hexes_count(bv_blocks_at(skirmish, side, BV_SK_OFF));
    const int count = MIN(bv_force_size(force, bv_dice_sum(roll)), MAX(room, 0));
    for (int i = 0; i < count; i++)
        bv_skirmish_add(skirmish, side, force->block, BV_SK_OFF);
    bv_skirmish_survey(skirmish);
    const BvEvent event = bv_force_event(BV_SK_EV_FORCE, force, side, count, roll);
    bv_emit(position, &event);
    bv_step(position)->count++;
}

static gboolean run_forces(BvPosition *position)
{
    BvSkirmish *skirmish = skirmish_of(position);
    int side = 0;
    const BvForce *force = next_force(position, &side);
    if (force != NULL && is_listed(position, side)) {
        bv_step(position)->count++;
        return TRUE;
    }
    if (force != NULL) {
        if (force->dice == 0)
            raise_force(position, &BV_ACTION(BV_CHANCE, BV_SK_ROLL));
        return force->dice == 0;
    }
    for (side = 0; side < 2; side++)
        if (!is_listed(position, side) && bv_skirmish_part(position, side) != BV_SK_GARRISON)
            BV_EACH_BLOCK (gun, bv_stack_of_kind(skirmish, skirmish->board.off[side], BV_BLOCK_GUN))
                man(skirmish, gun);
    bv_skirmish_begin_field(position);
    return TRUE;
}

static void ask_forces(const BvPosition *position, BvQuestion *question)
{
    int side = 0;
    const BvForce *force = next_force(position, &side);
    bv_ask_roll(question, BV_SK_ROLL, &bv_d6, force != NULL ? force->dice : 0);
    question->sides = BV_SIDE_BIT(side);
}

static char *prompt_forces(const BvPosition *position)
{
    int side = 0;
    const BvForce *force = next_force(position, &side);
    return bv_force_prompt(position->rules, force, side);
}

const BvStepKind bv_sk_forces = {
    .id = "forces",
    .run = run_forces,
    .ask = ask_forces,
    .prompt = prompt_forces,
    .apply = raise_force,
};
