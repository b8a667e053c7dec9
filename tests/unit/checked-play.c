#include "checked-play.h"

#include "catalog/catalog.h"
#include "games/battle/battle.h"

#define MOST_ACTIONS 5000

BvRules *battle_rules_with(const char *setup, const char *option)
{
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(bv_catalog_entry(&bv_battle_game), setup, &error);
    if (rules == NULL || !bv_rules_set_option(rules, option, &error))
        g_error("%s", error->message);
    return rules;
}

G_NORETURN static void give_up(const BvPosition *position, guint64 seed, const BvAction *action,
                               const char *fault)
{
    g_error("%s, seed %" G_GUINT64_FORMAT ", “%s”: %s", position->rules->title, seed,
            bv_action_to_string(position->rules, action), fault);
}

int play_checked(const BvRules *rules, guint64 seed, BvSeat first, BvSeat second)
{
    g_autoptr(BvPosition) position = bv_position_new(rules);
    g_autoptr(BvPosition) view = bv_position_new(rules);
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    g_autoptr(GString) why = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    BvRng rng = bv_rng_for(seed, 0, 0);
    bv_position_start(position);
    for (int actions = 0;; actions++) {
        const BvQuestion question = bv_position_ask(position);
        if (question.kind == BV_ASK_NOTHING)
            return bv_battle(position)->turn.number;
        BvAction action;
        if (bv_question_is_chance(&question)) {
            action = bv_position_chance(position, &rng);
        } else {
            const int side = g_bit_nth_lsf(question.sides, -1);
            bv_position_view_into(position, side, view);
            BvThinking thinking = bv_catalog_thinking(side == 0 ? first : second, &rng);
            thinking.scratch = scratch;
            action = bv_player_decide(&thinking, view, side);
        }
        if (actions == MOST_ACTIONS || action.verb == BV_ACT_CONCEDE)
            give_up(position, seed, &action, "The battle is not being played to its end.");
        if (bv_position_judge(position, &action, why) == BV_REFUSED)
            give_up(position, seed, &action, why->str);
        bv_position_apply(position, &action);
        if (!bv_position_check(position, &error))
            give_up(position, seed, &action, error->message);
    }
}

BvResults swapped_games(const BvRules *rules, int games, BvSeat first, BvSeat second)
{
    BvSimulation simulation = {
        .players = {{first, first}, {second, second}}, .games = games, .swap = TRUE, .seed = 1};
    BvResults results;
    g_autoptr(GError) error = NULL;
    bv_catalog_stage(&simulation, rules);
    if (!bv_simulate(&simulation, NULL, &results, &error))
        g_error("%s", error->message);
    return results;
}
