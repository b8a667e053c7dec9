/* How to spend the next activation. */
#include "ai/skirmish/decisions.h"
#include "ai/skirmish/parts.h"
#include "ai/skirmish/plans.h"

#define NEARLY 0.7F
#define ONE_SIDE (1 / 6.0F)
#define INFANTRY_SIDES (2 / 6.0F)

/* The best gain of each hex that could be activated, the highest first. */
typedef struct {
    int count;
    float of[BV_N_HEXES];
} Gains;

static void add_gain(Gains *gains, float gain)
{
    int place = gains->count++;
    for (; place > 0 && gain > gains->of[place - 1]; place--)
        gains->of[place] = gains->of[place - 1];
    gains->of[place] = gain;
}

/* Whether it might do anything but march. */
static gboolean is_busy(const BvSkMover *mover)
{
    const BvSkOutlook *outlook = mover->outlook;
    const BvSkirmish *skirmish = outlook->skirmish;
    const int range = MIN((int)(mover->band.prospects->pace + 0.75F), BV_MAX_RANGE);
    BvHexes marks = skirmish->board.occupied[bv_enemy(outlook->side)] | skirmish->board.lone_guns;
    for (int i = 0; i < skirmish->n_prizes; i++)
        marks |= bv_hex_bit(skirmish->prizes[i].hex);
    if (outlook->part == BV_SK_STORMER)
        marks |= skirmish->objectives;
    return mover->wagon || mover->band.gun || mover->band.prizes > 0 ||
           (bv_grid.within[mover->band.hex][range] & marks) != 0;
}

/* A march that promises less than `best` is scored by that promise alone, which is much quicker. */
static float weigh_hex(BvSkOutlook *outlook, int hex, float best, BvCandidates *candidates)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    const BvBlocks ready = bv_skirmish_ready_in(outlook->view, hex);
    const BvAction all = BV_ACTION(outlook->side, BV_SK_ACTIVATE, hex);
    BvBlocks parts[BV_MAX_CHOICES];
    const int count = bv_sk_parts(outlook, ready, hex, parts);
    float most = 0;
    for (int i = 0; i < count; i++) {
        if (!bv_activations_allow(&skirmish->turn, bv_stack_arms(skirmish, parts[i])))
            continue;
        BvSkMover mover;
        bv_sk_mover_init(&mover, outlook, parts[i], hex);
        const float cost = bv_sk_split_cost(outlook, ready, parts[i]);
        float gain = is_busy(&mover) ? G_MAXFLOAT : bv_sk_march_promise(&mover) - cost;
        if (gain >= MAX(best, most))
            gain = bv_sk_expected_gain(&mover) - cost;
        bv_candidates_add(candidates, gain,
                          parts[i] == ready ? all : bv_stack_action(skirmish, all, parts[i]));
        most = MAX(most, gain);
    }
    return most;
}

/* Wagons and stacks near the enemy go first, since they tend to gain most. */
static void weigh_stacks(BvSkOutlook *outlook, Gains *gains, BvCandidates *candidates)
{
    const BvHexes zoc = outlook->skirmish->board.zoc[bv_enemy(outlook->side)];
    const BvHexes front = outlook->wagons | bv_hexes_around(bv_hexes_around(zoc));
    BvHexes ready = bv_skirmish_ready(outlook->view);
    /* S12: the second wagon follows the first. */
    BV_EACH_HEX (hex, ready & outlook->wagons)
        BV_EACH_HEX (next, ready & outlook->wagons & bv_grid.around[hex])
            if (outlook->home.mp[next] <= outlook->home.mp[hex])
                ready &= ~bv_hex_bit(hex);
    for (int rear = FALSE; rear <= TRUE; rear++)
        BV_EACH_HEX (hex, ready & (rear ? ~front : front))
            add_gain(gains, weigh_hex(outlook, hex, candidates->of[0].score, candidates));
}

static BvHexes entries_for(const BvPosition *view, int side, BvBlocks stack)
{
    return bv_skirmish_entries(view, stack);
}

/* Those from which an aim draws it, and nearly as much as from any. */
static BvHexes drawing_hexes(const BvSkMover *mover, BvHexes hexes)
{
    float draws[BV_N_HEXES];
    float most = 0;
    if (mover->wagon)
        return hexes;
    BV_EACH_HEX (hex, hexes) {
        draws[hex] = bv_sk_draw(mover, hex);
        most = MAX(most, draws[hex]);
    }
    BV_EACH_HEX (hex, hexes)
        if (draws[hex] <= NEARLY * most)
            hexes &= ~bv_hex_bit(hex);
    return hexes;
}

/* `head_start` is added to an entry that is worth making at all. */
static void weigh_entries(BvSkOutlook *outlook, float head_start, BvCandidates *candidates)
{
    const BvSkirmishWeights *weights = outlook->weights;
    const int side = outlook->side;
    BvBlocks stacks[BV_MAX_CHOICES];
    const int count =
        bv_sk_fresh_stacks(outlook, bv_skirmish_entrants(outlook->view, side), entries_for, stacks);
    for (int i = 0; i < count; i++) {
        BvAction action =
            bv_stack_action(outlook->skirmish, BV_ACTION(side, BV_SK_ENTER, 0), stacks[i]);
        BvSkMover mover;
        bv_sk_mover_init(&mover, outlook, stacks[i], BV_NONE);
        BV_EACH_HEX (hex, drawing_hexes(&mover, bv_skirmish_entries(outlook->view, stacks[i]))) {
            const float standing = bv_sk_standing(&mover, hex, bv_sk_fetched_in(&mover, hex));
            const float gain = weights->entering * (mover.wagon ? mover.worth : standing) +
                               weights->muster * mover.worth;
            action.args[0] = hex;
            if (gain > weights->worthwhile)
                bv_candidates_add(candidates, gain + head_start, action);
        }
    }
}

/* S13. The score is for each activation that the figure would otherwise give. */
static void weigh_waking(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    for (int figure = 1; figure <= bv_activations_left(&skirmish->turn); figure++) {
        BV_EACH_HEX (hex, bv_skirmish_sleepers(outlook->view, figure)) {
            const BvBlocks asleep =
                bv_stack_marked(skirmish, bv_stack_in(skirmish, hex), BV_ASLEEP);
            const int dice = MIN(figure, bv_hexes_count(asleep));
            BvSkMover mover;
            bv_sk_mover_init(&mover, outlook, bv_blocks_first(asleep), hex);
            const float each = outlook->weights->waking * outlook->material +
                               outlook->weights->entering * bv_sk_draw(&mover, hex);
            bv_candidates_add(candidates, each * INFANTRY_SIDES * (float)dice / (float)figure,
                              BV_ACTION(outlook->side, BV_SK_WAKE, hex, figure));
        }
    }
}

/* S13: every stack enters, the one nearest the bridge first. */
static void weigh_first_turn(BvSkOutlook *outlook, BvCandidates *candidates)
{
    BV_EACH_HEX (hex, bv_skirmish_ready(outlook->view)) {
        BvSkMover mover;
        bv_sk_mover_init(&mover, outlook, bv_skirmish_ready_in(outlook->view, hex), hex);
        bv_candidates_add(candidates, bv_sk_draw(&mover, hex),
                          BV_ACTION(outlook->side, BV_SK_ACTIVATE, hex));
    }
}

void bv_sk_weigh_activations(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvPosition *view = outlook->view;
    const BvSkirmishWeights *weights = outlook->weights;
    const BvSkirmishTurn *turn = &outlook->skirmish->turn;
    const int side = outlook->side;
    if (turn->card == BV_NONE) {
        weigh_first_turn(outlook, candidates);
        return;
    }
    bv_candidates_add(candidates, weights->worthwhile, BV_ACTION(side, BV_SK_DONE));
    if (bv_skirmish_judge_charges(view, NULL) != BV_REFUSED)
        bv_candidates_add(candidates,
                          weights->charge * ONE_SIDE *
                              (float)bv_hexes_count(bv_skirmish_sappers(view)),
                          BV_ACTION(side, BV_SK_LAY_CHARGES));
    if (bv_skirmish_judge_reinforcing(view, NULL) != BV_REFUSED && outlook->turns[side] > 1)
        bv_candidates_add(candidates, weights->calling, BV_ACTION(side, BV_SK_REINFORCE));
    if (outlook->part == BV_SK_GARRISON)
        weigh_waking(outlook, candidates);
    Gains gains = {0};
    weigh_stacks(outlook, &gains, candidates);
    /* Where entries must come first, one has only to beat the last stack that the card reaches. */
    const int left = bv_activations_left(turn);
    const float last = left <= gains.count ? gains.of[left - 1] : 0;
    if (outlook->part != BV_SK_EQUAL)
        weigh_entries(outlook, 0, candidates);
    else if (!turn->on_board)
        weigh_entries(outlook, gains.of[0] - last, candidates);
}

void bv_sk_weigh_doorsteps(BvSkOutlook *outlook, BvCandidates *candidates)
{
    const BvSkirmish *skirmish = outlook->skirmish;
    const int door = skirmish->activation.hex;
    const BvBlocks asleep = bv_stack_marked(skirmish, bv_stack_in(skirmish, door), BV_ASLEEP);
    BvSkMover mover;
    bv_sk_mover_init(&mover, outlook, bv_blocks_first(asleep), door);
    BV_EACH_HEX (hex, bv_skirmish_doorsteps(outlook->view))
        bv_candidates_add(candidates, bv_sk_standing(&mover, hex, 0),
                          BV_ACTION(outlook->side, BV_SK_STEP_OUT, hex));
}
