/* What the log says. Only the card that a side draws is its secret. */
#include "games/fort-or-fodder/steps.h"
#include "games/fort-or-fodder/text.h"

#define NUMBER (&bv_number_words)
#define SIDE (&bv_side_words)
#define CARD (&bv_fort_card_words)
#define PILE (&bv_fort_pile_words)

static void tell_got(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *card = bv_fort_cards_text(event->args[1], 1);
    g_string_printf(out, _("%s got %s."), bv_side_name(rules, event->args[0]), card);
}

static void tell_placed(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *cards = bv_fort_cards_text(event->args[1], event->args[2]);
    g_string_printf(out, _("%s placed %s at pile %s."), bv_side_name(rules, event->args[0]), cards,
                    bv_words_label(PILE, NULL, event->args[3]));
}

static void tell_attacked(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *troops = bv_fort_cards_text(args[2], args[3]);
    g_autofree char *target = bv_fort_cards_text(args[6], 1);
    g_autofree char *result = bv_fort_result_text(args[2], args[3], args[6]);
    /* Translators: "Reds sent three 5s against a 10 of the Blues." Then comes the result. */
    g_string_printf(out, _("%s sent %s against %s of the %s. %s"), bv_side_name(rules, args[0]),
                    troops, target, bv_side_name(rules, args[4]), result);
}

static void tell_over(const BvRules *rules, const BvEvent *event, GString *out)
{
    const int winner = event->args[0];
    g_autofree char *reason =
        bv_fort_reason_text((BvFortEnding)event->args[1], winner == BV_NONE, event->args[2]);
    if (winner == BV_NONE)
        g_string_printf(out, _("It is a draw. %s"), reason);
    else
        g_string_printf(out, _("%s win! %s"), bv_side_name(rules, winner), reason);
}

const BvEventKind bv_fort_events[BV_FORT_N_EVENTS + 1] = {
    [BV_FORT_EV_DEALT] = {"dealt",
                          {{NUMBER}},
                          NN_("Everybody was dealt {0} card.", "Everybody was dealt {0} cards.")},
    [BV_FORT_EV_LOT] = {"lot", {{SIDE}}, N_("{0} go first.")},
    [BV_FORT_EV_ROUND] = {"round", {{NUMBER}}, N_("Round {0}"), .tone = BV_TONE_HEADING},
    [BV_FORT_EV_DREW] = {"drew", {{SIDE}}, N_("{0} drew a card.")},
    [BV_FORT_EV_GOT] = {"got", {{SIDE, CARD}}, .tell = tell_got},
    [BV_FORT_EV_PLACED] = {"placed", {{SIDE, CARD, NUMBER, PILE}}, .tell = tell_placed},
    [BV_FORT_EV_ATTACKED] = {"attacked",
                             {{SIDE, PILE, CARD, NUMBER, SIDE, PILE, CARD}},
                             .tell = tell_attacked},
    [BV_FORT_EV_SKIPPED] = {"skipped", {{SIDE}}, N_("{0} skipped.")},
    [BV_FORT_EV_NO_LUCK] = {"no-luck",
                            {{SIDE, NUMBER}},
                            NN_("No luck! {0} have no wall, and take {1} new card.",
                                "No luck! {0} have no wall, and take {1} new cards."),
                            1,
                            BV_TONE_MAJOR},
    [BV_FORT_EV_END_GAME] = {"end-game",
                             {{SIDE}},
                             N_("End game! {0} cannot draw, so all hands are thrown away."),
                             .tone = BV_TONE_REVEAL},
    [BV_FORT_EV_FELL] = {"fell",
                         {{SIDE}},
                         N_("{0} have lost their last wall, and are out."),
                         .tone = BV_TONE_REVEAL},
    [BV_FORT_EV_NO_WALL] = {"no-wall",
                            {{SIDE}},
                            N_("{0} have no wall on the table, and are out."),
                            .tone = BV_TONE_MAJOR},
    [BV_FORT_EV_OVER] = {"over",
                         {{&bv_side_or_none_words, &bv_fort_ending_words, NUMBER}},
                         .tone = BV_TONE_MAJOR,
                         .tell = tell_over},
};
