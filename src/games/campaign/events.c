#include "games/campaign/events.h"

#include "games/campaign/losses.h"
#include "games/campaign/text.h"
#include "kit/dice.h"
#include "kit/saved-map.h"

static const char *area_name(const BvRules *rules, int number)
{
    const BvCampaignRules *campaign = bv_campaign_rules(rules);
    return bv_translate(campaign->areas[CLAMP(number, 1, campaign->n_areas) - 1].name);
}

static void tell_area(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_string_printf(out, _("The fight for area %d began: %s."), event->args[0],
                    area_name(rules, event->args[0]));
}

static void tell_area_ended(const BvRules *rules, const BvEvent *event, GString *out)
{
    const char *area = area_name(rules, event->args[0]);
    if (event->args[1] == BV_NONE)
        g_string_printf(out, _("The fight for %s was drawn."), area);
    else
        g_string_printf(out, _("%s won the fight for %s."), bv_side_name(rules, event->args[1]),
                        area);
}

static void tell_encounter(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    const BvCell cell = {(gint8)args[0], (gint8)args[1], (gint8)args[2], (gint8)args[3]};
    g_autofree char *text = bv_cell_text(rules, &cell);
    g_string_printf(out, _("%s."), text);
}

static void tell_skirmish_ended(const BvRules *rules, const BvEvent *event, GString *out)
{
    const char *scenario = bv_words_label(&bv_scenario_words, NULL, event->args[0]);
    if (event->args[1] == BV_NONE)
        g_string_printf(out, _("%s ended with no winner."), scenario);
    else
        g_string_printf(out, _("%s was won by %s."), scenario, bv_side_name(rules, event->args[1]));
}

static void tell_event(const BvRules *rules, const BvEvent *event, GString *out)
{
    const int roll = CLAMP(event->args[1], 1, 6);
    g_autofree char *text = bv_table_event_text(rules, event->args[0], roll);
    g_string_printf(out, _("%s rolled %d. %s"), bv_side_name(rules, event->args[0]), roll, text);
}

static void tell_artillery(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *text = bv_batteries_text(event->args[1], event->args[2]);
    g_string_printf(out, _("%s took %s."), bv_side_name(rules, event->args[0]), text);
}

static void tell_loss(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    const BvLoss loss = {
        .counted = args[4],
        .rolled = args[5],
        .halved = args[6],
        .raised = args[7],
        .sp = args[8],
    };
    g_autoptr(GString) sum = g_string_new(NULL);
    bv_loss_describe(&loss, args[2], args[3], sum);
    /* Translators: a side, an arm, and the sum of its losses. */
    g_string_printf(out, _("%s %s lost %s."), bv_side_name(rules, args[0]),
                    bv_words_label(&bv_arm_words, NULL, args[1]), sum->str);
}

#define ARM (&bv_arm_words)
#define CARD (&bv_card_words)
#define CHIT (&bv_chit_words)
#define FACE (&bv_face_words)
#define NUMBER (&bv_number_words)
#define SIDE (&bv_side_words)
#define SIDE_OR_NONE (&bv_side_or_none_words)
#define TROOP (&bv_troop_words)

const BvEventKind bv_campaign_events[BV_N_CAMPAIGN_EVENTS + 1] = {
    [BV_EV_AREA] = {"area", {{NUMBER}}, .tell = tell_area, .tone = BV_TONE_MAJOR},
    [BV_EV_REINFORCED] = {"reinforced", {{SIDE, NUMBER, CHIT}}, N_("{0} received {1} × {2}.")},
    [BV_EV_TURN] = {"turn",
                    {{NUMBER, NUMBER, NUMBER, NUMBER, NUMBER}},
                    N_("Turn {0}"),
                    .tone = BV_TONE_HEADING},
    [BV_EV_BOUGHT] = {"bought", {{SIDE, CHIT, NUMBER}}, N_("{0} paid {2} supply to replace {1}.")},
    [BV_EV_MERGED] = {"merged", {{SIDE, CHIT, CHIT}, TRUE}, N_("{0} merged {2#} into {1}.")},
    [BV_EV_SPLIT] = {"split", {{SIDE, CHIT, CHIT}, TRUE}, N_("{0} split {1} into {2#}.")},
    [BV_EV_CHOSE] = {"chose", {{SIDE, CARD}}, N_("{0} chose {1} in secret.")},
    [BV_EV_REVEALED] = {"revealed",
                        {{SIDE, CARD, SIDE, CARD}},
                        N_("{0} played {1}, and {2} played {3}."),
                        .tone = BV_TONE_REVEAL},
    [BV_EV_RESTED] = {"rested",
                      {{SIDE, NUMBER}},
                      N_("{0} rested, took back all their cards and gained {1} supply.")},
    [BV_EV_ENCOUNTER] = {"encounter",
                         {{&bv_result_words, SIDE_OR_NONE, SIDE_OR_NONE, NUMBER}},
                         .tell = tell_encounter,
                         .tone = BV_TONE_MAJOR},
    [BV_EV_QUIET] = {"quiet",
                     {{FACE}},
                     N_("The die showed {0}: nothing happened."),
                     .tone = BV_TONE_MAJOR},
    [BV_EV_SKIRMISH] = {"skirmish",
                        {{&bv_scenario_words, FACE, FACE}},
                        N_("The dice showed {1} and {2}: {0}.")},
    [BV_EV_RESTING_DEFENDS] = {"resting-defends",
                               {{SIDE}},
                               N_("{0} rested, and so had to defend.")},
    [BV_EV_DEFENDS] = {"defends", {{SIDE, FACE}}, N_("The die showed {1}: {0} had to defend.")},
    [BV_EV_SKIRMISH_ENDED] = {"skirmish-ended",
                              {{&bv_scenario_words, SIDE_OR_NONE}},
                              .tell = tell_skirmish_ended,
                              .tone = BV_TONE_MAJOR},
    [BV_EV_SUPPLY_GAINED] = {"supply-gained",
                             {{SIDE, NUMBER, NUMBER}},
                             N_("{0} gained {1} supply, making {2}.")},
    [BV_EV_SUPPLY_LOST] = {"supply-lost",
                           {{SIDE, NUMBER, NUMBER}},
                           N_("{0} lost {1} supply, leaving {2}.")},
    [BV_EV_CARD_KEPT] = {"card-kept", {{SIDE, CARD}}, N_("{0} took {1} back into their hand.")},
    [BV_EV_CARD_LOST] = {"card-lost", {{SIDE, CARD}}, N_("{0} left {1} spent.")},
    [BV_EV_PICKS] = {"picks",
                     {{SIDE, FACE, FACE, NUMBER, NUMBER, NUMBER, NUMBER}},
                     N_("{0} rolled {1} and {2}: {3} + {4} for half the dice = {6} picks.")},
    [BV_EV_ATTACKER_PICKS] = {"attacker-picks",
                              {{SIDE, FACE, FACE, NUMBER, NUMBER, NUMBER, NUMBER}},
                              N_("{0} rolled {1} and {2}: {3} + {4} for half the dice + {5} for "
                                 "attacking = {6} picks.")},
    [BV_EV_POOL_EMPTIED] = {"pool-emptied", {{SIDE}}, N_("{0} took their whole force pool.")},
    [BV_EV_DREW] = {"drew", {{SIDE, CHIT}, TRUE}, N_("{0} drew {1#}.")},
    [BV_EV_DREW_ON] = {"drew-on", {{SIDE, CHIT}}, N_("{0} had only leaders, and drew on: {1}.")},
    [BV_EV_POINTS] = {"points",
                      {{SIDE, FACE, FACE, NUMBER, NUMBER}},
                      N_("{0} rolled {1} and {2}: the difference, at least 1, gave {4} AP.")},
    [BV_EV_DOUBLE_POINTS] =
        {"double-points",
         {{SIDE, FACE, FACE, NUMBER, NUMBER}},
         N_("{0} rolled {1} and {2}: the difference, at least 1, was {3}, doubled to {4} AP.")},
    [BV_EV_SWAPPED] = {"swapped", {{SIDE, CHIT, CHIT, NUMBER}}, N_("{0} swapped {1} for {2}.")},
    [BV_EV_SWAP_BOUGHT] = {"swap-bought",
                           {{SIDE, CHIT, CHIT, NUMBER}},
                           N_("{0} paid {3} AP to swap {1} for {2}.")},
    [BV_EV_PURCHASED] = {"purchased",
                         {{SIDE, &bv_purchase_words, NUMBER}},
                         N_("{0} paid {2} AP: {1}.")},
    [BV_EV_LENGTHENED] = {"lengthened",
                          {{FACE, NUMBER}},
                          N_("The die showed {0}: the battle became {1} cards longer.")},
    [BV_EV_POINTS_LOST] = {"points-lost", {{SIDE, NUMBER}}, N_("{0} left {1} AP unspent.")},
    [BV_EV_TRADED] = {"traded", {{SIDE, CHIT, CHIT}}, N_("{0} traded {1}, and drew {2}.")},
    [BV_EV_NO_EVENT] = {"no-event",
                        {{FACE, FACE}},
                        N_("The event dice showed {0} and {1}: no event.")},
    [BV_EV_DOUBLE] = {"double",
                      {{FACE, FACE, SIDE}},
                      N_("The event dice showed {0} and {1}: an event for {2}.")},
    [BV_EV_EVENT] = {"event", {{SIDE, FACE}}, .tell = tell_event},
    [BV_EV_LEFT_OUT] = {"left-out", {{SIDE, TROOP}}, N_("{0} left out one unit of {1}.")},
    [BV_EV_SPECIALISTS] = {"specialists", {{SIDE, NUMBER, TROOP}}, N_("{0} added {1} × {2}.")},
    [BV_EV_DECLINED] = {"declined",
                        {{SIDE}},
                        N_("{0} declined the battle."),
                        .tone = BV_TONE_MAJOR},
    [BV_EV_DECLINED_AT_A_PRICE] = {"declined-at-a-price",
                                   {{SIDE}},
                                   N_("{0} declined the battle, and handed over a victory."),
                                   .tone = BV_TONE_MAJOR},
    [BV_EV_ARTILLERY] = {"artillery", {{SIDE, NUMBER, NUMBER}}, .tell = tell_artillery},
    [BV_EV_NO_ROOM] =
        {"no-room",
         {{SIDE, CHIT, NUMBER, NUMBER}},
         N_("{0} left {1} in the pool: a battle holds {2} units and {3} leaders a side.")},
    [BV_EV_FORMED_UP] = {"formed-up",
                         {{SIDE, NUMBER, SIDE, NUMBER, NUMBER}},
                         NN_("{0} fielded {1} unit and {2} {3}, for a battle of {4} cards.",
                             "{0} fielded {1} units and {2} {3}, for a battle of {4} cards."),
                         1},
    [BV_EV_BATTLE_WON] = {"battle-won",
                          {{SIDE, SIDE}},
                          N_("{0} won the battle."),
                          .tone = BV_TONE_MAJOR},
    [BV_EV_ROUTED] = {"routed",
                      {{SIDE, SIDE}},
                      N_("{1} routed, and {0} won the battle."),
                      .tone = BV_TONE_MAJOR},
    [BV_EV_BATTLE_DRAWN] = {"battle-drawn",
                            {{NULL}},
                            N_("The battle was drawn."),
                            .tone = BV_TONE_MAJOR},
    [BV_EV_VICTORY] = {"victory",
                       {{SIDE, NUMBER, NUMBER}},
                       N_("{0} gained a victory: {1} of {2}.")},
    [BV_EV_PURSUIT] = {"pursuit",
                       {{SIDE, ARM, FACE}, TRUE},
                       N_("{0} pursued with their {1}, and rolled {2*}.")},
    [BV_EV_CUT_DOWN] = {"cut-down",
                        {{SIDE, NUMBER, TROOP, NUMBER}},
                        N_("Unit {1}, {2}, lost {3} to the pursuit.")},
    [BV_EV_LOSS_ROLL] = {"loss-roll",
                         {{SIDE, ARM, FACE, NUMBER}},
                         N_("{0} rolled {2} for their {1}, against a remainder of {3}.")},
    [BV_EV_LOSS] = {"loss",
                    {{SIDE, ARM, &bv_edition_words, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER,
                      NUMBER}},
                    .tell = tell_loss},
    [BV_EV_DIED] = {"died", {{SIDE, CHIT}}, N_("{1} went to the dead pool.")},
    [BV_EV_LEADER_KILLED] = {"leader-killed",
                             {{SIDE, CHIT}},
                             N_("{1} was killed, and went to the dead pool.")},
    [BV_EV_TURN_LIMIT] = {"turn-limit",
                          {{NUMBER}},
                          N_("The turn limit of {0} was reached."),
                          .tone = BV_TONE_MAJOR},
    [BV_EV_AREA_ENDED] = {"area-ended",
                          {{NUMBER, SIDE_OR_NONE}},
                          .tell = tell_area_ended,
                          .tone = BV_TONE_MAJOR},
    [BV_EV_EXHAUSTED] = {"exhausted",
                         {{SIDE}},
                         N_("{0} had no troops left, and could buy none."),
                         .tone = BV_TONE_MAJOR},
    [BV_EV_CAMPAIGN_WON] = {"campaign-won",
                            {{SIDE}},
                            N_("{0} won the campaign."),
                            .tone = BV_TONE_MAJOR},
    [BV_EV_CAMPAIGN_DRAWN] = {"campaign-drawn",
                              {{NULL}},
                              N_("The campaign ended in a draw."),
                              .tone = BV_TONE_MAJOR},
    [BV_EV_FIXED_SUPPLY] = {"fixed-supply",
                            {{SIDE, NUMBER, NUMBER}},
                            N_("The umpire changed the supply of {0} from {1} to {2}."),
                            .tone = BV_TONE_CORRECTION},
    [BV_EV_FIXED_VICTORIES] = {"fixed-victories",
                               {{SIDE, NUMBER, NUMBER}},
                               N_("The umpire changed the victories of {0} from {1} to {2}."),
                               .tone = BV_TONE_CORRECTION},
    [BV_EV_FIXED_CHIT] = {"fixed-chit",
                          {{SIDE, CHIT, &bv_place_words, &bv_place_words}},
                          N_("For {0}, the umpire moved {1} from the {2} to the {3}."),
                          .tone = BV_TONE_CORRECTION},
    [BV_EV_FIXED_CARD_BACK] = {"fixed-card-back",
                               {{SIDE, CARD}},
                               N_("The umpire gave {1} back to {0}."),
                               .tone = BV_TONE_CORRECTION},
    [BV_EV_FIXED_CARD_SPENT] = {"fixed-card-spent",
                                {{SIDE, CARD}},
                                N_("For {0}, the umpire marked {1} as spent."),
                                .tone = BV_TONE_CORRECTION},
    [BV_EV_FIXED_POINTS] = {"fixed-points",
                            {{NUMBER, NUMBER}},
                            N_("The umpire changed the advantage points from {0} to {1}."),
                            .tone = BV_TONE_CORRECTION},
    [BV_EV_FIXED_STRENGTH] = {"fixed-strength",
                              {{NUMBER, NUMBER, NUMBER}},
                              N_("The umpire changed the strength of unit {0} from {1} to {2}."),
                              .tone = BV_TONE_CORRECTION},
    [BV_EV_SAVED_MAP] = BV_SAVED_MAP_EVENT,
    [BV_EV_DRAWN_MAP] = {"drawn-map", {{NULL}}, N_("The saved map was put away.")},
};
