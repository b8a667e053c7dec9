#include "games/floor/events.h"

#include "games/floor/ball.h"
#include "games/floor/text.h"
#include "kit/dice.h"

#define NUMBER (&bv_number_words)
#define SIDE (&bv_side_words)
#define ANY_SIDE (&bv_side_or_none_words)
#define FACE (&bv_face_words)
#define UNIT (&bv_floor_unit_words)
#define PIECE (&bv_floor_piece_words)
#define BATONS (&bv_baton_words)
#define CORRECTION .tone = BV_TONE_CORRECTION

static const BvWords stop_words = {
    .noun = N_("place"),
    .list = (const BvWord[]){{"floor"}, {"furniture"}, {"cannon"}, {"edge"}, {0}},
};

static void tell_first(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_string_printf(out, _("The %s rolled %d, and the %s %d."), bv_side_name(rules, 0),
                    event->args[0], bv_side_name(rules, 1), event->args[1]);
    if (event->args[2] == BV_NONE)
        bv_text_add(out, " ", "%s", _("A tie."));
    else
        bv_text_add(out, " ", _("The %s go first."), bv_side_name(rules, event->args[2]));
}

static void tell_ball(const BvRules *rules, const BvEvent *event, GString *out)
{
    static const char *const misses[] = {
        [BV_BALL_RESTED] = N_("A miss."),
        [BV_BALL_AT_FURNITURE] = N_("Thump! The furniture stopped the ball."),
        [BV_BALL_AT_CANNON] = N_("Clang! A cannon stopped the ball."),
        [BV_BALL_AT_EDGE] = N_("The ball went off the floor."),
    };
    g_string_assign(out, event->args[1] > 0 ? _("A hit!") : _(misses[event->args[0]]));
}

static void tell_toppled(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *name = bv_floor_piece_name(rules, event->args[0]);
    int figures = 0;
    for (int i = 1; i < event->n_args; i++)
        figures |= BV_FIGURE_BIT(event->args[i]);
    g_autofree char *lost = bv_floor_figures_text(figures);
    if (bv_floor_is_general(event->args[0]))
        g_string_printf(out, _("%s fell over."), name);
    else
        g_string_printf(out, _("%s lost %s."), name, lost);
}

static void tell_mown(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *name = bv_floor_piece_name(rules, event->args[0]);
    const int troopers = (1 << CLAMP(event->args[1], 0, BV_FLOOR_MOST_TROOPS)) - 1;
    g_autofree char *lost = bv_floor_figures_text(
        troopers << BV_FLOOR_TROOPER | (event->args[2] != 0 ? BV_FIGURE_BIT(BV_FLOOR_OFFICER) : 0) |
        (event->args[3] != 0 ? BV_FIGURE_BIT(BV_FLOOR_BEARER) : 0));
    g_string_printf(out, _("%s lost %s."), name, lost);
}

static void tell_dice(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *name = bv_floor_piece_name(rules, event->args[0]);
    g_autoptr(GString) dice = g_string_new(NULL);
    for (int i = 3; i < event->n_args; i++)
        bv_text_add(dice, " ", "%d", event->args[i]);
    g_string_printf(out,
                    event->args[2] > 0 ? _("%s rolled %s, and 1 more a die for charging: %d.")
                                       : _("%s rolled %s: %d."),
                    name, dice->str, event->args[1]);
}

static void tell_fought(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *loser = bv_floor_piece_name(rules, args[1] < args[3] ? args[0] : args[2]);
    if (args[1] == args[3])
        g_string_printf(out, _("%d against %d: nobody fell."), args[1], args[3]);
    else
        g_string_printf(out, _("%d against %d: %s lost %d."), args[1], args[3], loser, args[4]);
}

static void tell_scored(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *name = bv_floor_piece_name(rules, event->args[2]);
    const char *const deeds[BV_FLOOR_N_DEEDS] = {
        _("{} is destroyed."), _("The officer of {} is out."), _("The flag of {} is taken."),
        _("{} is shot."), _("{} is captured.")};
    g_string_assign(out, deeds[event->args[1]]);
    g_string_replace(out, "{}", name, 1);
    bv_text_add(out, " ",
                ngettext("%d point for the %s!", "%d points for the %s!", (gulong)event->args[3]),
                event->args[3], bv_side_name(rules, event->args[0]));
}

static void tell_ended(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *verdict = bv_floor_result_text(rules, event->args[2], event->args[3]);
    g_string_printf(out, "%s. %s.", bv_words_label(&bv_floor_ending_words, NULL, event->args[0]),
                    verdict);
}

const BvEventKind bv_floor_events[BV_FLOOR_N_EVENTS + 1] = {
    [BV_FLOOR_EV_READY] = {"ready", {{SIDE}}, N_("The {0} are ready.")},
    [BV_FLOOR_EV_FIRST] = {"first", {{FACE, FACE, ANY_SIDE}}, .tell = tell_first},
    [BV_FLOOR_EV_ROUND] = {"round", {{NUMBER}}, N_("Round {0}"), .tone = BV_TONE_HEADING},
    [BV_FLOOR_EV_PASSED] = {"passed", {{SIDE}}, N_("The {0} have used all their units, and pass.")},
    [BV_FLOOR_EV_USED] = {"used", {{SIDE, UNIT}}, N_("The {0} chose {1}.")},
    [BV_FLOOR_EV_WAITED] = {"waited", {{UNIT}}, N_("{0} waited.")},
    [BV_FLOOR_EV_MOVED] = {"moved", {{UNIT}}, N_("{0} moved.")},
    [BV_FLOOR_EV_CREWED] = {"crewed", {{UNIT, UNIT, NUMBER}}, N_("{0} sent {2} to crew {1}.")},
    [BV_FLOOR_EV_SHOOTS] = {"shoots",
                            {{UNIT, NUMBER}},
                            NN_("{0} took {1} ball.", "{0} took {1} balls."),
                            1},
    /* Having seen where it went, a player cannot aim again without the log saying so. */
    [BV_FLOOR_EV_BALL] = {"ball",
                          {{&stop_words, NUMBER, BATONS, BATONS, BATONS, BATONS, BATONS, BATONS}},
                          .tone = BV_TONE_REVEAL,
                          .tell = tell_ball},
    [BV_FLOOR_EV_MISSED] = {"missed", .text = N_("Nobody fell.")},
    [BV_FLOOR_EV_TOPPLED] = {"toppled",
                             {{PIECE, &bv_floor_figure_words}, TRUE},
                             .tell = tell_toppled},
    [BV_FLOOR_EV_MOWN] = {"mown",
                          {{UNIT, NUMBER, &bv_yes_no_words, &bv_yes_no_words}},
                          .tell = tell_mown},
    [BV_FLOOR_EV_STOOD_UP] = {"stood-up",
                              {{PIECE}},
                              N_("It was his own team’s ball, so {0} got up again.")},
    [BV_FLOOR_EV_CHARGED] = {"charged", {{UNIT, PIECE}}, N_("{0} charged {1}!")},
    [BV_FLOOR_EV_DICE] = {"dice", {{UNIT, NUMBER, NUMBER, FACE}, TRUE}, .tell = tell_dice},
    [BV_FLOOR_EV_FOUGHT] = {"fought", {{UNIT, NUMBER, UNIT, NUMBER, NUMBER}}, .tell = tell_fought},
    [BV_FLOOR_EV_SCORED] = {"scored",
                            {{SIDE, &bv_floor_deed_words, PIECE, NUMBER}},
                            .tone = BV_TONE_MAJOR,
                            .tell = tell_scored},
    [BV_FLOOR_EV_ASKED] = {"asked-to-stop", {{SIDE}}, N_("The {0} asked to stop.")},
    [BV_FLOOR_EV_PLAYS_ON] = {"plays-on", {{SIDE}}, N_("The {0} want to play on.")},
    [BV_FLOOR_EV_ENDED] = {"ended",
                           {{&bv_floor_ending_words, ANY_SIDE, NUMBER, NUMBER}},
                           .tone = BV_TONE_MAJOR,
                           .tell = tell_ended},
    [BV_FLOOR_EV_SET_TROOPS] = {"set-troops",
                                {{UNIT, NUMBER}},
                                N_("The umpire set the troops of {0} to {1}."),
                                CORRECTION},
    [BV_FLOOR_EV_SET_MARKED] = {"set-marked",
                                {{UNIT, &bv_yes_no_words}},
                                N_("The umpire said whether {0} has had its turn: {1}."),
                                CORRECTION},
    [BV_FLOOR_EV_SET_POINTS] = {"set-points",
                                {{SIDE, NUMBER}},
                                N_("The umpire set the score of the {0} to {1}."),
                                CORRECTION},
};
