#include "miniatures-play.h"

#include <time.h>

#include "ai/miniatures/recruit.h"
#include "ai/playout.h"
#include "games/miniatures/units.h"

#define ENDLESS 400 /* decisions in one step */

/* A fight's rules point into these, so they are kept. */
static const BvRules *campaign_rules(void)
{
    static BvRules *rules;
    if (rules == NULL)
        rules = bv_catalog_load_setup(bv_catalog_find("campaign", NULL), NULL, NULL);
    return rules;
}

/* The first battle of the first campaign that has one. */
static BvRules *campaign_battle(guint64 seed)
{
    const BvContestant recruit = {BV_SEAT_RECRUIT, BV_SEAT_RECRUIT};
    g_autoptr(BvPlayout) playout = bv_playout_new(
        &bv_catalog_lookup, bv_catalog_thinking(BV_SEAT_RECRUIT, NULL).mind_for, NULL);
    for (;; seed += G_MAXUINT32) {
        bv_playout_seat(playout, seed, recruit, recruit);
        BvPosition *campaign = bv_playout_start(playout, campaign_rules());
        BvAsk asked = BV_ASK_DECISION;
        while ((asked = bv_position_ask(campaign).kind) != BV_ASK_FIGHT && asked != BV_ASK_NOTHING)
            bv_playout_step(playout, campaign);
        if (asked != BV_ASK_FIGHT)
            continue;
        BvBriefing briefing;
        campaign->rules->game->brief(campaign, &briefing);
        if (briefing.kind == BV_FIGHT_SKIRMISH)
            continue;
        BvRules *rules = bv_rules_new(&bv_miniatures_game);
        bv_miniatures_game.adopt(rules, campaign_rules(), &briefing);
        return rules;
    }
}

BvRules *mini_rules(const char *setup, guint64 seed)
{
    if (g_str_equal(setup, "campaign"))
        return campaign_battle(seed);
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(bv_catalog_entry(&bv_miniatures_game), setup, &error);
    g_assert_no_error(error);
    return rules;
}

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static BvAction decide(const BvPosition *position, int side, const MiniPlayer *player, BvRng rng,
                       BvOffers *scratch)
{
    if (player->stands &&
        (bv_mini_step(position) == BV_MINI_AT_MOVE || bv_mini_step(position) == BV_MINI_AT_DECLARE))
        return BV_ACTION(side, BV_MINI_DO_DONE);
    BvThinking thinking = bv_catalog_thinking(player->level, &rng);
    thinking.scratch = scratch;
    const BvAction action = player->weights != NULL
                                ? bv_mini_recruit_with(position, side, player->weights, scratch)
                                : bv_player_decide(&thinking, position, side);
    if (bv_position_judge(position, &action, NULL) != BV_ALLOWED)
        g_error("“%s” is not allowed", bv_action_to_string(position->rules, &action));
    return action;
}

/* Nothing moves between the generalship phase and side A's command check. */
static void count_command(const BvPosition *position, MiniRecord *record)
{
    BV_MINI_EACH (unit, position) {
        if (bv_mini_is_independent(position, unit))
            continue;
        record->unit_turns[bv_mini_side(position, unit)]++;
        record->near_general[bv_mini_side(position, unit)] += !bv_mini_is_stray(position, unit);
    }
}

static int count_end(const BvPosition *position, MiniRecord *record)
{
    const BvMiniatures *mini = bv_mini(position);
    record->games++;
    record->turns += mini->turn;
    if (mini->winner == BV_NONE)
        record->draws++;
    else
        record->wins[mini->winner][mini->ending == BV_MINI_BY_BREAKING]++;
    for (int side = 0; side < 2; side++)
        record->halves[side] += bv_mini_strength(position, side).halves;
    return mini->winner;
}

int mini_play_on(BvPosition *position, const MiniPlayer players[2], guint64 seed,
                 MiniRecord *record)
{
    g_autofree BvOffers *scratch = g_new(BvOffers, 1);
    guint64 rolls = 0;
    guint64 decisions = 0;
    int in_step = 0;
    double in_turn[2] = {0};
    for (BvQuestion question; (question = bv_position_ask(position)).kind != BV_ASK_NOTHING;) {
        const BvMiniStep step = bv_mini_main_step(position);
        BvAction action;
        if (bv_question_is_chance(&question)) {
            BvRng rng = bv_rng_for(seed, 0, rolls++);
            action = bv_position_answer_chance(position, &question, &rng);
        } else {
            const int side = __builtin_ctz(question.sides);
            if (step == BV_MINI_AT_SIDES) {
                count_command(position, record);
                in_turn[0] = in_turn[1] = 0;
            }
            const double began = processor_seconds();
            action = decide(position, side, &players[side],
                            bv_rng_for(seed, BV_PLAYER_STREAM, decisions++), scratch);
            const double spent = processor_seconds() - began;
            record->seconds[side] += spent;
            in_turn[side] += spent;
            record->slowest_turn[side] = MAX(record->slowest_turn[side], in_turn[side]);
            record->verbs[action.verb]++;
            in_step++;
            record->most_in_a_step = MAX(record->most_in_a_step, in_step);
            g_assert_cmpint(in_step, <, ENDLESS);
        }
        bv_position_apply(position, &action);
        in_step = bv_mini_main_step(position) == step ? in_step : 0;
    }
    return count_end(position, record);
}

int mini_play(const BvRules *rules, const MiniPlayer players[2], guint64 seed, MiniRecord *record)
{
    g_autoptr(BvPosition) position = bv_position_new(rules);
    bv_position_start(position);
    return mini_play_on(position, players, seed, record);
}
