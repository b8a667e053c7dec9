/* Checked random play of the skirmish, against the rules worked out afresh from the list of blocks.
 * With -m slow it plays 10,000 games of each scenario. */
#include <string.h>

#include "games/skirmish/trades.h"
#include "skirmish-support.h"
#include "subjects.h"

#define MOST_ACTIONS 20000

typedef struct {
    BvPosition *position;
    guint64 seed;
    BvBlocks activated; /* in this turn */
    int turn;
    int load[BV_N_HEXES];
    int owner[BV_N_HEXES];
    gboolean troops[BV_N_HEXES];
} Game;

static BvOffers offers;

static void require(const Game *game, gboolean fact, const char *what)
{
    if (!fact)
        g_error("%s, seed %" G_GUINT64_FORMAT ", turn %d, at %s: %s", game->position->rules->title,
                game->seed, game->turn, bv_position_step_id(game->position), what);
}

/* S3.1 */
static int load_of(BvBlockType type)
{
    const BvBlockKind kind = bv_block_kind(type);
    if (kind == BV_BLOCK_GUN)
        return (type & BV_CREW) != 0;
    return kind == BV_BLOCK_WAGON ? 3 : kind != BV_BLOCK_LEADER;
}

static void survey(Game *game)
{
    const BvSkirmish *skirmish = bv_skirmish(game->position);
    const BvSkirmishStep step = bv_skirmish_step(game->position);
    memset(game->load, 0, sizeof game->load);
    memset(game->troops, 0, sizeof game->troops);
    memset(game->owner, BV_NONE, sizeof game->owner);
    for (int i = 0; i < skirmish->n_blocks; i++) {
        const BvSkirmishBlock *block = &skirmish->blocks[i];
        const int hex = block->where;
        if (hex >= BV_N_HEXES || block->type == BV_BLOCK_GUN)
            continue;
        require(game, game->owner[hex] != bv_enemy(block->side), "enemies share a hex");
        game->owner[hex] = block->side;
        game->load[hex] += load_of(block->type);
        game->troops[hex] |= bv_block_kind(block->type) < BV_BLOCK_GUN;
        require(game, game->load[hex] <= 3 || step == BV_SK_AT_RETREAT || step == BV_SK_AT_TOLL,
                "a hex rests overstacked");
    }
}

static gboolean is_in_zoc(const Game *game, int hex)
{
    const int enemy = bv_enemy(bv_skirmish(game->position)->turn.side);
    for (BvDirection direction = 0; direction < BV_N_DIRECTIONS; direction++) {
        const int next = bv_grid.neighbour[hex][direction];
        if (next != BV_NONE && game->troops[next] && game->owner[next] == enemy)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    const Game *game;
    const BvSkirmish *skirmish;
    int load;
    BvHexes starts;
    int budgets[2];           /* across country, and wholly along the road */
    int least[2][BV_N_HEXES]; /* the same: only to cut the search short */
    BvHexes found;
} Walk;

static gboolean has_room(const Walk *self, int hex)
{
    return self->game->load[hex] + self->load <= 3 &&
           !bv_hexes_has(self->skirmish->board.awaited, hex);
}

/* S3, with its own numbers. */
static void walk_from(Walk *self, int from, int spent, gboolean on_road)
{
    const BvMap *map = &self->skirmish->map;
    const BvActivation *activation = &self->skirmish->activation;
    if (spent >= self->least[on_road][from])
        return;
    self->least[on_road][from] = spent;
    for (BvDirection direction = 0; direction < BV_N_DIRECTIONS; direction++) {
        const int to = bv_grid.neighbour[from][direction];
        if (to == BV_NONE || bv_hexes_has(self->starts, to) ||
            self->game->owner[to] == bv_enemy(self->skirmish->turn.side))
            continue;
        const BvTerrain terrain = bv_map_terrain(map, to);
        const gboolean road = bv_hexes_has(map->road, from) && bv_hexes_has(map->road, to);
        const gboolean stops =
            terrain == BV_TERRAIN_FORD ||
            (!road && (terrain == BV_TERRAIN_FOREST || terrain == BV_TERRAIN_TOWN));
        const gboolean climbs =
            !road && terrain == BV_TERRAIN_HILL && bv_map_terrain(map, from) != BV_TERRAIN_HILL;
        const gboolean fence = (bv_map_fences(map, from) >> direction & 1) &&
                               from != activation->began && to != activation->began;
        const int cost = spent + 1 + (stops || climbs) + fence + is_in_zoc(self->game, from);
        if (terrain == BV_TERRAIN_RIVER || terrain == BV_TERRAIN_RUGGED ||
            cost > self->budgets[on_road && road])
            continue;
        if (has_room(self, to) && (activation->trailer == BV_NONE || has_room(self, from) ||
                                   bv_hexes_has(self->starts, from)))
            self->found |= bv_hex_bit(to);
        if (!stops && !is_in_zoc(self->game, to))
            walk_from(self, to, cost, on_road && road);
    }
}

static void check_reach(const Game *game)
{
    const BvSkirmish *skirmish = bv_skirmish(game->position);
    const BvActivation *activation = &skirmish->activation;
    Walk walk = {game, skirmish, .starts = bv_hex_bit(activation->hex)};
    BvTrades trades;
    BvHexes offered = 0;
    bv_trades_list(game->position, activation, FALSE, &trades);
    memset(walk.least, 1, sizeof walk.least);
    for (int on_road = 0; on_road < 2; on_road++)
        walk.budgets[on_road] = bv_trades_most(&trades, on_road);
    BV_EACH_BLOCK (block, activation->stack)
        walk.load += load_of(skirmish->blocks[block].type);
    if (activation->trailer != BV_NONE)
        walk.starts |= bv_hex_bit(skirmish->blocks[activation->trailer].where);
    BV_EACH_HEX (hex, activation->stopped ? 0 : walk.starts)
        walk_from(&walk, hex, activation->spent, !activation->off_road);
    for (int i = 0; i < offers.count; i++)
        offered |= offers.actions[i].verb == BV_SK_MOVE ? bv_hex_bit(offers.actions[i].args[0]) : 0;
    require(game, offered == walk.found, "the reach differs from the search");
}

/* Stacks have several names, so an action also counts as offered if one with its effect is. */
static void check_offered(const Game *game, const BvAction *action)
{
    if (bv_position_judge(game->position, action, NULL) == BV_REFUSED)
        return;
    for (int i = 0; i < offers.count; i++)
        if (bv_action_equal(&offers.actions[i], action))
            return;
    g_autoptr(BvPosition) after = bv_position_copy(game->position);
    bv_position_apply(after, action);
    for (int i = 0; i < offers.count; i++) {
        if (offers.actions[i].verb != action->verb)
            continue;
        g_autoptr(BvPosition) other = bv_position_copy(game->position);
        bv_position_apply(other, &offers.actions[i]);
        if (memcmp(other->state, after->state, sizeof(BvSkirmish)) == 0)
            return;
    }
    require(game, FALSE, bv_action_to_string(game->position->rules, action));
}

/* Up to three of the side's blocks that are in one place, or whatever their types pick out. */
static void check_some_stack(const Game *game, int side, BvRng *rng)
{
    const BvSkirmish *skirmish = bv_skirmish(game->position);
    const int where = skirmish->blocks[bv_rng_below(rng, skirmish->n_blocks)].where;
    const BvBlocks pool = bv_blocks_at(skirmish, side, where);
    const int gate = bv_hexes_nth(bv_grid.edge | bv_grid.rows[0], bv_rng_below(rng, 29));
    BvAction at_hex = BV_ACTION(side, BV_SK_ACTIVATE, where < BV_N_HEXES ? where : gate);
    BvAction plain = BV_ACTION(side, BV_SK_LEAVE);
    for (int i = pool != 0 ? bv_rng_below(rng, 3) : -1; i >= 0; i--)
        at_hex.args[at_hex.n_args++] = plain.args[plain.n_args++] =
            skirmish->blocks[bv_hexes_nth(pool, bv_rng_below(rng, bv_hexes_count(pool)))].type;
    for (at_hex.verb = BV_SK_PLACE; pool != 0 && at_hex.verb <= BV_SK_ACTIVATE; at_hex.verb++)
        check_offered(game, &at_hex);
    if (pool != 0)
        check_offered(game, &plain);
    plain.verb = BV_SK_TAKE;
    check_offered(game, &plain);
}

static void check_offers(const Game *game, int side, BvRng *rng)
{
    static const BvSkirmishVerb to_hexes[] = {BV_SK_OBJECTIVE, BV_SK_ACTIVATE, BV_SK_STEP_OUT,
                                              BV_SK_MOVE,      BV_SK_FIRE,     BV_SK_MELEE,
                                              BV_SK_RETREAT};
    static const BvSkirmishVerb plain[] = {
        BV_SK_LAY_CHARGES, BV_SK_REINFORCE, BV_SK_MAN,   BV_SK_UNMAN,     BV_SK_SPIKE,
        BV_SK_EXIT,        BV_SK_HOLD,      BV_SK_STAND, BV_SK_FALL_BACK, BV_SK_DONE};
    bv_position_offer(game->position, side, &offers);
    for (int i = 0; i < offers.count; i++)
        require(game, bv_position_judge(game->position, &offers.actions[i], NULL) != BV_REFUSED,
                "an offer is refused");
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        for (gsize i = 0; i < G_N_ELEMENTS(to_hexes); i++)
            check_offered(game, &BV_ACTION(side, to_hexes[i], hex));
        check_offered(game, &BV_ACTION(side, BV_SK_WAKE, hex, bv_rng_below(rng, 4)));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        check_offered(game, &BV_ACTION(side, plain[i]));
    for (int i = 0; i < 20; i++)
        check_some_stack(game, side, rng);
    if (bv_skirmish_step(game->position) == BV_SK_AT_ORDERS)
        check_reach(game);
}

/* S1.3: the blocks that an action has put in hand or brought on. */
static void note_activation(Game *game, const BvSkirmish *before, const BvAction *action)
{
    const BvSkirmish *after = bv_skirmish(game->position);
    BvBlocks named = action->verb == BV_SK_ACTIVATE ? after->activation.stack : 0;
    if (action->verb == BV_SK_ACTIVATE && after->activation.trailer != BV_NONE)
        named |= bv_block_bit(after->activation.trailer);
    for (int i = 0; i < before->n_blocks; i++)
        if ((action->verb == BV_SK_ENTER && before->blocks[i].where != after->blocks[i].where) ||
            ((before->blocks[i].type & ~after->blocks[i].type & BV_ASLEEP) &&
             before->blocks[i].side == before->turn.side))
            named |= bv_block_bit(i);
    require(game, (game->activated & named) == 0, "a block is activated twice");
    game->activated = after->turn.number == game->turn ? game->activated | named : 0;
    game->turn = after->turn.number;
}

static int count_prizes(const BvSkirmish *skirmish)
{
    int count = skirmish->n_prizes + skirmish->tally.counts[0] + skirmish->tally.counts[1];
    for (int i = 0; i < skirmish->n_blocks; i++)
        count += (skirmish->blocks[i].type & BV_PRIZE) != 0;
    return count;
}

static void check_conserved(const Game *game, const BvSkirmish *before, const BvAction *action)
{
    const BvSkirmish *after = bv_skirmish(game->position);
    const gboolean called = before->steps.stack[0].kind == BV_SK_AT_REINFORCE_ROLL &&
                            action->args[0] == BV_FACE_INFANTRY;
    require(game, after->n_blocks == before->n_blocks + 2 * called, "blocks come or go");
    for (int i = 0; i < before->n_blocks; i++) {
        const BvSkirmishBlock *was = &before->blocks[i];
        const BvSkirmishBlock *is = &after->blocks[i];
        require(game,
                ((was->type ^ is->type) & (BV_KIND_BITS | BV_ELITE | BV_SPECIALIST)) == 0 &&
                    (was->side == is->side || action->verb == BV_SK_MAN) &&
                    (was->where == is->where ||
                     (was->where != BV_SK_LOST && was->where != BV_SK_DELIVERED)),
                "a block changes its nature, or comes back");
    }
    if (bv_skirmish_scenario(game->position) == BV_SCENARIO_PATROLS)
        require(game, count_prizes(after) == count_prizes(before), "prizes come or go");
}

/* Gives the number of combats. The offers are checked at one decision in `stride`. */
static int play_game(const BvRules *rules, guint64 seed, int stride)
{
    g_autoptr(BvPosition) position = bv_position_new(rules);
    g_autoptr(GError) error = NULL;
    Game game = {position, seed};
    BvRng rng = bv_rng_for(seed, 0, 0);
    bv_position_start(position);
    for (int actions = 0;; actions++) {
        const BvQuestion question = bv_position_ask(position);
        const int side = g_bit_nth_lsf(question.sides, -1);
        if (!bv_position_check(position, &error))
            require(&game, FALSE, error->message);
        survey(&game);
        if (question.kind == BV_ASK_NOTHING)
            return bv_skirmish(position)->combats;
        require(&game, actions < MOST_ACTIONS, "it does not end");
        if (question.kind == BV_ASK_DECISION && bv_rng_below(&rng, stride) == 0)
            check_offers(&game, side, &rng);
        const BvAction action = bv_question_is_chance(&question)
                                    ? bv_position_chance(position, &rng)
                                    : bv_position_random_move(position, side, &offers, &rng);
        const BvSkirmish before = *bv_skirmish(position);
        require(&game, bv_position_judge(position, &action, NULL) != BV_REFUSED,
                "an offer is refused");
        bv_position_apply(position, &action);
        note_activation(&game, &before, &action);
        if (before.turn.number > 0)
            check_conserved(&game, &before, &action);
    }
}

static void play_games(const BvRules *rules, int games, int stride)
{
    int combats = 0;
    for (int seed = 0; seed < games; seed++)
        combats += play_game(rules, (guint64)seed, stride);
    g_test_message("%d games, %d combats", games, combats);
    g_assert_cmpint(combats, >, 0);
}

static void test_scenario(const void *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_skirmish_game), name, &error);
    g_assert_no_error(error);
    play_games(rules, g_test_slow() ? 10000 : 40, g_test_slow() ? 200 : 10);
}

static void test_close_quarters(const void *variant)
{
    g_autoptr(BvRules) rules = load_variant(variant);
    play_games(rules, g_test_slow() ? 2000 : 60, g_test_slow() ? 10 : 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *name = bv_catalog_entry(&bv_skirmish_game)->setups; *name != NULL;
         name++) {
        g_autofree char *path = g_strconcat("/scenario/", *name, NULL);
        g_test_add_data_func(path, *name, test_scenario);
    }
    for (const Variant *variant = skirmish_subject.variants; variant->name != NULL; variant++) {
        g_autofree char *path = g_strconcat("/close-quarters/", variant->name, NULL);
        g_test_add_data_func(path, variant, test_close_quarters);
    }
    return g_test_run();
}
