/* What must hold in any position of a battle, checked in seeded random play. */
#include <math.h>
#include <string.h>

#include "battle-support.h"
#include "games/battle/board.h"
#include "games/battle/events.h"
#include "games/battle/movement.h"
#include "random-play.h"

typedef void (*Property)(const BvPosition *position, BvRng *rng);

static BvOffers offers;

static void test_property(const void *data)
{
    const Property *property = data;
    for (const Variant *variant = battle_subject.variants; variant->name != NULL; variant++) {
        g_autoptr(BvRules) rules = load_variant(variant);
        for (guint64 seed = 0; seed < (g_test_slow() ? 80 : 4); seed++) {
            RandomPlay play = random_play_start(rules, seed);
            BvRng rng = {seed};
            for (BvAction action; random_play_next(&play, &action); must_act(play.match, &action))
                (*property)(bv_match_position(play.match), &rng);
            bv_match_free(play.match);
        }
    }
}

/* The same but for a piece that is just like it, or for the order of a mass move's followers. */
static gboolean is_alike(const BvBattle *battle, const BvAction *offer, BvAction action)
{
    if (offer->verb == BV_ACT_PLACE && action.verb == BV_ACT_PLACE &&
        memcmp(&battle->pieces[offer->args[0]].unit, &battle->pieces[action.args[0]].unit,
               sizeof(BvUnit)) == 0)
        action.args[0] = offer->args[0];
    if (action.verb == BV_ACT_MASS_MOVE && action.n_args == 3 && action.args[2] == offer->args[1]) {
        action.args[2] = action.args[1];
        action.args[1] = offer->args[1];
    }
    return bv_action_equal(offer, &action);
}

static void check_action(const BvPosition *position, const BvAction *action)
{
    if (bv_position_judge(position, action, NULL) == BV_REFUSED)
        return;
    for (int i = 0; i < offers.count; i++)
        if (is_alike(bv_battle(position), &offers.actions[i], *action))
            return;
    g_error("'%s' is accepted, and not offered.", bv_action_to_string(position->rules, action));
}

static int count_values(const BvPosition *position, const BvWords *words)
{
    if (words == &bv_piece_words)
        return MIN(bv_battle(position)->n_pieces + 1, BV_MAX_UNITS);
    if (words == &bv_hex_words || words == &bv_where_words)
        return words == &bv_hex_words ? BV_N_HEXES : BV_FALLEN + 1;
    return words == &bv_number_words ? BV_MAX_SCORE : bv_words_count(words, position->rules);
}

/* Tries every list of up to three arguments. A third is tried only after an enemy's hex. */
static void try_arguments(const BvPosition *position, BvAction action)
{
    const BvSignature *signature = &bv_battle_game.verbs[action.verb].signature;
    if (bv_signature_accepts(signature, action.n_args)) {
        check_action(position, &action);
        if (!signature->repeats || action.n_args == 3)
            return;
    }
    if (action.verb == BV_ACT_COMBINE && action.n_args == 2 &&
        !bv_hexes_has(bv_side_hexes(bv_battle(position), bv_enemy(action.side)), action.args[1]))
        return;
    const int index = (int)action.n_args++;
    const int count = count_values(position, bv_signature_words(signature, index));
    for (action.args[index] = 0; action.args[index] < count; action.args[index]++)
        try_arguments(position, action);
}

static void offers_are_complete(const BvPosition *position, BvRng *rng)
{
    if (bv_position_ask(position).kind != BV_ASK_DECISION)
        return;
    bv_position_offer(position, BV_NONE, &offers);
    for (int i = 0; i < offers.count; i++)
        g_assert_cmpint(bv_position_judge(position, &offers.actions[i], NULL), !=, BV_REFUSED);
    if (offers.count == BV_MAX_OFFERS || (offers.count > 20 && bv_rng_below(rng, 4) != 0))
        return;
    for (int verb = 0; verb < BV_N_BATTLE_VERBS; verb++)
        if ((bv_battle_game.steps[bv_battle_step(position)]->verbs & BV_VERB_BIT(verb)) != 0)
            try_arguments(position, BV_ACTION(bv_step(position)->side, verb));
}

/* B6.2: only guns on a hill see what does not see them. */
static void sight_is_mutual(const BvPosition *position, BvRng *rng)
{
    const BvBattle *battle = bv_battle(position);
    const int hex = bv_rng_below(rng, BV_N_HEXES);
    for (int other = 0; other < BV_N_HEXES; other++)
        g_assert_cmpint(
            bv_line_is_cut(&bv_grid.lines[hex][other], bv_board_obstacles(battle, hex, other, 0)),
            ==,
            bv_line_is_cut(&bv_grid.lines[other][hex], bv_board_obstacles(battle, other, hex, 0)));
}

/* C6.8 */
static void nothing_in_sight_is_face_down(const BvPosition *position, BvRng *rng)
{
    const BvBattle *battle = bv_battle(position);
    if (!bv_battle_has_begun(position) || bv_battle_step(position) >= BV_AT_COMBAT)
        return;
    for (int side = 0; side < 2 && battle->board.face_down != 0; side++)
        BV_EACH_HEX (hex, battle->board.units[side])
            g_assert_true((bv_board_view(position, &battle->pieces[bv_unit_at(battle, hex)], hex) &
                           bv_side_hexes(battle, bv_enemy(side)) & battle->board.face_down) == 0);
}

static void board_is_up_to_date(const BvPosition *position, BvRng *rng)
{
    g_autoptr(BvPosition) fresh = bv_position_copy(position);
    bv_board_derive(fresh);
    g_assert_cmpmem(fresh->state, sizeof(BvBattle), position->state, sizeof(BvBattle));
}

/* All that the side learns from an action; NULL if it turns a piece up, as the rules then may. */
static char *learn(BvPosition *position, const BvAction *action, int side)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    g_autoptr(GString) text = g_string_new(NULL);
    position->events = events;
    if (bv_position_judge(position, action, text) != BV_REFUSED)
        bv_position_apply(position, action);
    position->events = NULL;
    for (guint i = 0; i < events->len; i++) {
        const BvEvent *event = &g_array_index(events, BvEvent, i);
        if (event->kind == BV_NEWS_TURNED_UP || event->kind == BV_NEWS_REVEALED ||
            event->kind == BV_NEWS_ENDED)
            return NULL;
        if (bv_event_is_seen_by(event, side))
            bv_event_write(position->rules, event, g_string_append_c(text, ';'));
    }
    g_autofree char *prompt = bv_position_prompt(position);
    return g_strdup_printf("%s; %s; %d", text->str, prompt, bv_position_ask(position).secret);
}

/* Whatever a side tries, the answer is the same however the enemy's secrets stand. */
static void answers_tell_no_secrets(const BvPosition *position, BvRng *rng)
{
    const BvQuestion question = bv_position_ask(position);
    const int side = bv_step(position)->side;
    if (question.kind != BV_ASK_DECISION)
        return;
    bv_position_offer(position, side, &offers);
    for (int i = 0; i < 4; i++) {
        BvAction action = offers.actions[bv_rng_below(rng, offers.count)];
        if (i % 2 == 1 && action.verb >= BV_ACT_MOVE && action.verb <= BV_ACT_COMBINE) {
            action.verb =
                (gint8)(action.n_args == 2 ? BV_ACT_MOVE + bv_rng_below(rng, 3) : action.verb);
            action.args[1] = bv_rng_below(rng, BV_N_HEXES);
        }
        g_autoptr(BvPosition) truth = bv_position_copy(position);
        g_autoptr(BvPosition) guess = bv_position_view(position, side);
        bv_battle_game.imagine(guess, side, rng);
        g_autofree char *learnt = learn(truth, &action, side);
        g_autofree char *otherwise = learn(guess, &action, side);
        if (learnt == NULL || otherwise == NULL)
            continue;
        g_assert_cmpstr(learnt, ==, otherwise);
        bv_battle_game.conceal(truth, side);
        bv_battle_game.conceal(guess, side);
        g_assert_cmpmem(truth->state, sizeof(BvBattle), guess->state, sizeof(BvBattle));
    }
}

/* B4 and B5, one step at a time. */
static BvHexes walk(const BvPosition *position, const BvPiece *piece, int hex, int steps)
{
    const BvBattle *battle = bv_battle(position);
    const BvArm arm = bv_piece_arm(position, piece);
    const int side = piece->unit.side;
    const BvHexes zoc = battle->board.zoc[bv_enemy(side)];
    const gboolean led = bv_leader_at(battle, piece->where) != BV_NONE;
    BvHexes ends = 0;
    for (BvDirection way = 0; way < BV_N_DIRECTIONS && steps > 0; way++) {
        const int next = bv_grid.neighbour[hex][way];
        if (next == BV_NONE || next == piece->where ||
            bv_hexes_has(bv_side_hexes(battle, bv_enemy(side)), next))
            continue;
        const BvTerrain terrain = bv_map_terrain(&battle->map, next);
        const gboolean unit = bv_unit_at(battle, next) != BV_NONE;
        const gboolean leader = bv_leader_at(battle, next) != BV_NONE;
        const gboolean jams = unit && arm != BV_ARM_LEADER;
        if (terrain == BV_TERRAIN_RIVER || terrain == BV_TERRAIN_RUGGED ||
            (terrain == BV_TERRAIN_MARSH && arm == BV_ARM_ARTILLERY) ||
            (jams && bv_hexes_has(zoc, hex)))
            continue;
        if (!jams && !(led && leader))
            ends |= bv_hex_bit(next);
        const gboolean clear = terrain <= BV_TERRAIN_HILL || terrain == BV_TERRAIN_BRIDGE;
        if (clear && !bv_hexes_has(zoc, next) && (led || unit || !leader) &&
            !bv_hexes_has(battle->map.works[(way + 3) % BV_N_DIRECTIONS].hexes, next))
            ends |= walk(position, piece, next, steps - 1);
    }
    return ends;
}

static void moves_follow_the_rules(const BvPosition *position, BvRng *rng)
{
    const BvBattle *battle = bv_battle(position);
    const int piece = bv_rng_below(rng, MAX(battle->n_pieces, 1));
    if (!bv_battle_has_begun(position) || !bv_is_hex(battle->pieces[piece].where))
        return;
    const BvOrder order = bv_order_begin(position, piece);
    const BvAllowance allowed = {.march = 1 + bv_rng_below(rng, 4)};
    BvReach reach;
    bv_movement_reach(position, &order, &allowed, &reach);
    g_assert_true(reach.ends == walk(position, &battle->pieces[piece], order.hex, allowed.march));
    BV_EACH_HEX (hex, reach.ends) {
        int route[BV_MAX_MOVE + 1];
        const int length = bv_movement_route(position, &reach, hex, route);
        g_assert_cmpint(route[0], ==, order.hex);
        for (int i = 1; i < length; i++) {
            g_assert_cmpint(bv_hex_distance(route[i - 1], route[i]), ==, 1);
            g_assert_true(i == length - 1 || !bv_movement_stops(position, route[i - 1], route[i]));
        }
    }
}

/* `offers` must hold the French moves. */
static void assert_sampled_evenly(const BvMatch *match)
{
    enum { EACH = 400 };
    static BvOffers scratch;
    int counts[BV_MAX_OFFERS] = {0};
    BvRng rng = {1};
    for (int i = 0; i < EACH * offers.count; i++) {
        const BvAction action =
            bv_position_random_move(bv_match_position(match), FRENCH, &scratch, &rng);
        int index = 0;
        while (!bv_action_equal(&offers.actions[index], &action)) {
            index++;
            g_assert_cmpint(index, <, offers.count);
        }
        counts[index]++;
    }
    for (int i = 0; i < offers.count; i++)
        g_assert_cmpfloat_with_epsilon(counts[i], EACH, 4 * sqrt(EACH));
}

static void test_sample_is_even(void)
{
    g_autoptr(BvMatch) match =
        battle("3*line foot-artillery 2*leader", "line@g9", "kind=meeting marsh=d1,e1 river=c1",
               "french place 1 g1; french place 5 h1");
    bv_match_offer(match, FRENCH, &offers);
    g_assert_cmpint(offers.count, ==, (11 + 3) + (9 + 3) + (11 + 3));
    assert_sampled_evenly(match);
}

static void test_sampled_orders_are_even(void)
{
    g_autoptr(BvMatch) match =
        battle("line@g4 leader@g4 line@f4 foot-artillery@h3 light-cavalry@h2 line@centre",
               "line@h5 line@f6", "", "french play probe-centre");
    bv_match_offer(match, FRENCH, &offers);
    offers.count -= 2; /* done, and concede */
    assert_sampled_evenly(match);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        Property property;
    } properties[] = {
        {"/offers/are-all-that-is-accepted", offers_are_complete},
        {"/B5/moves-follow-the-rules", moves_follow_the_rules},
        {"/B6.2/sight-is-mutual", sight_is_mutual},
        {"/C6.8/nothing-in-sight-is-face-down", nothing_in_sight_is_face_down},
        {"/C6.8/answers-tell-no-secrets", answers_tell_no_secrets},
        {"/board/is-up-to-date", board_is_up_to_date},
    };
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
        g_test_add_data_func(properties[i].name, &properties[i].property, test_property);
    g_test_add_func("/offers/sample-is-even", test_sample_is_even);
    g_test_add_func("/offers/sampled-orders-are-even", test_sampled_orders_are_even);
    return g_test_run();
}
