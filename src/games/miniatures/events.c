#include "games/miniatures/events.h"

#include "games/miniatures/dice.h"
#include "games/miniatures/text.h"
#include "kit/dice.h"

#define NUMBER (&bv_number_words)
#define YES_NO (&bv_yes_no_words)
#define SIDE (&bv_side_words)
#define ANY_SIDE (&bv_side_or_none_words)
#define FACE (&bv_face_words)
#define UNIT (&bv_mini_unit_words)
#define GENERAL (&bv_mini_general_words)
#define INCHES (&bv_inch_words)
#define FORMATION (&bv_mini_formation_words)
#define COMMAND (&bv_mini_command_words)
#define THROW \
    { \
        {UNIT, UNIT, NUMBER, &bv_mini_modifiers_words, NUMBER, NUMBER, FACE}, TRUE \
    }

static void tell_turn(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *clock = bv_mini_clock_text(rules, event->args[0]);
    g_string_printf(out, _("Turn %d, %s"), event->args[0], clock);
}

static void tell_initiative(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_string_printf(out, _("Initiative: %s rolled %d (%+d), and %s %d (%+d)."),
                    bv_side_name(rules, 0), args[0], args[1], bv_side_name(rules, 1), args[2],
                    args[3]);
    if (args[4] == BV_NONE)
        bv_text_add(out, " ", "%s", _("A tie."));
    else
        bv_text_add(out, " ", _("%s won it."), bv_side_name(rules, args[4]));
}

/* A unit's roll against a number. */
static void tell_test(const BvRules *rules, const BvEvent *event, GString *out)
{
    static const char *const results[][2] = {
        [BV_MINI_EV_TESTED] = {N_("it stayed out of command"), N_("it may move as it likes")},
        [BV_MINI_EV_COUNTERED] = {N_("it did not counter-charge"), N_("it counter-charged")},
        [BV_MINI_EV_SQUARED] = {N_("it failed to form square"), N_("it formed square")},
        [BV_MINI_EV_FACED] = {N_("it failed to turn"), N_("it turned to face the charge")},
        [BV_MINI_EV_PURSUIT] = {N_("it did not pursue"), N_("it pursued")},
        [BV_MINI_EV_RALLY] = {N_("it did not rally"), N_("it shed a hit")},
    };
    g_autofree char *unit = bv_mini_unit_label(rules, event->args[0]);
    g_string_printf(out, _("%s rolled %d, needing %d+: %s."), unit, event->args[1], event->args[2],
                    _(results[event->kind][event->args[1] >= event->args[2]]));
}

static void tell_throw(const BvRules *rules, const BvEvent *event, GString *out)
{
    const BvMiniThrow count = {event->args[2], event->n_args - 6, event->args[4], event->args[3]};
    const int hits = event->args[5];
    g_autofree char *unit = bv_mini_unit_label(rules, event->args[0]);
    g_autofree char *target = bv_mini_unit_label(rules, event->args[1]);
    g_autofree char *items = bv_mini_throw_items(&count);
    g_autoptr(GString) dice = g_string_new(NULL);
    for (int i = 6; i < event->n_args; i++)
        bv_text_add(dice, " ", "%d", event->args[i]);
    g_string_printf(out,
                    event->kind == BV_MINI_EV_FIRED ? _("%s fired at %s (%s).")
                                                    : _("%s struck at %s (%s)."),
                    unit, target, items);
    bv_text_add(out, " ",
                ngettext("Needing %d+, it rolled %s: %d hit.",
                         "Needing %d+, it rolled %s: %d hits.", (gulong)ABS(hits)),
                count.need, dice->str, hits);
}

static void tell_contact(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *unit = bv_mini_unit_label(rules, event->args[0]);
    g_autofree char *target = bv_mini_unit_label(rules, event->args[1]);
    g_string_printf(out,
                    event->args[2] ? _("%s ran into %s, which has fought: their combat waits for "
                                       "the next turn.")
                                   : _("%s ran into %s."),
                    unit, target);
}

static void tell_general_check(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *name = bv_mini_general_label(rules, args[0]);
    g_string_printf(out,
                    args[1] + args[2] >= args[3] ? _("%s fell: %d and %d made %d or more.")
                                                 : _("%s was unhurt: %d and %d made less than %d."),
                    name, args[1], args[2], args[3]);
}

static void tell_hill(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *hill = bv_mini_hill_label(rules, event->args[0] - 1);
    if (event->args[1] == BV_NONE)
        g_string_printf(out, _("%s is now held by neither side."), hill);
    else
        g_string_printf(out, _("%s is now held by %s."), hill, bv_side_name(rules, event->args[1]));
}

static void tell_report(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *unit = bv_mini_unit_label(rules, event->args[0]);
    if (event->kind == BV_MINI_EV_STRAY)
        g_string_printf(out,
                        event->args[1] ? _("%s is beyond its general’s reach.")
                                       : _("%s is within its general’s reach."),
                        unit);
    else
        g_string_printf(out,
                        event->args[1] ? _("%s has its screen out in front.")
                                       : _("%s has called its screen in."),
                        unit);
}

static void tell_sunset(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_string_printf(out, _("The sun set. Hills held: %s %d, %s %d."), bv_side_name(rules, 0),
                    event->args[0], bv_side_name(rules, 1), event->args[1]);
    if (event->args[2] == BV_NONE)
        bv_text_add(out, " ", "%s", _("A draw."));
    else
        bv_text_add(out, " ", _("%s victory."), bv_side_name(rules, event->args[2]));
}

#define MAJOR .tone = BV_TONE_MAJOR
#define CORRECTION .tone = BV_TONE_CORRECTION

const BvEventKind bv_mini_events[BV_MINI_N_EVENTS + 1] = {
    [BV_MINI_EV_TURN] = {"turn", {{NUMBER}}, .tone = BV_TONE_HEADING, .tell = tell_turn},
    [BV_MINI_EV_DEPLOYED] = {"deployed", {{SIDE}}, N_("{0} finished setting up.")},
    [BV_MINI_EV_INITIATIVE] = {"initiative",
                               {{FACE, NUMBER, FACE, NUMBER, ANY_SIDE}},
                               .tell = tell_initiative},
    [BV_MINI_EV_SIDES] = {"sides", {{SIDE, SIDE}}, N_("Side A: {0}. Side B: {1}.")},
    [BV_MINI_EV_MOVEMENT] = {"movement", {{SIDE}}, N_("Movement: {0}."), MAJOR},
    [BV_MINI_EV_ARRIVED] = {"arrived", {{GENERAL}}, N_("{0} arrived on the field."), MAJOR},
    [BV_MINI_EV_COMMAND] = {"command",
                            {{GENERAL, &bv_mini_ability_words, FACE, COMMAND}},
                            N_("{0}, who is {1}, rolled {2}: {3}.")},
    [BV_MINI_EV_OWN_COMMAND] = {"own-command",
                                {{UNIT, &bv_grade_words, FACE, COMMAND}},
                                N_("{0}, {1} and independent, rolled {2}: {3}.")},
    [BV_MINI_EV_TESTED] = {"tested", {{UNIT, FACE, NUMBER}}, .tell = tell_test},
    [BV_MINI_EV_DECLARED] = {"declared",
                             {{UNIT, UNIT, &bv_aspect_words}},
                             N_("{0} declared a charge on the {2} of {1}.")},
    [BV_MINI_EV_EVADED] = {"evaded", {{UNIT}}, N_("{0} evaded.")},
    [BV_MINI_EV_COUNTERED] = {"countered", {{UNIT, FACE, NUMBER}}, .tell = tell_test},
    [BV_MINI_EV_FELL_SHORT] = {"fell-short",
                               {{UNIT, UNIT}},
                               N_("The charge of {0} did not reach {1}.")},
    [BV_MINI_EV_SUPPORTS] = {"supports", {{UNIT, UNIT}}, N_("{0} supported the charge on {1}.")},
    [BV_MINI_EV_NO_SHOT] =
        {"no-shot",
         {{UNIT, UNIT}},
         N_("{0} had no shot at {1}, which was out of its range, arc or sight.")},
    [BV_MINI_EV_SQUARED] = {"squared", {{UNIT, FACE, NUMBER}}, .tell = tell_test},
    [BV_MINI_EV_FACED] = {"faced", {{UNIT, FACE, NUMBER}}, .tell = tell_test},
    [BV_MINI_EV_CLOSED] = {"closed", {{UNIT, UNIT}}, N_("{0} closed with {1}.")},
    [BV_MINI_EV_MOVED] = {"moved", {{UNIT, INCHES}}, N_("{0} moved {1}.")},
    [BV_MINI_EV_FORMED] = {"formed", {{UNIT, FORMATION}}, N_("{0} went into {1}.")},
    [BV_MINI_EV_TURNED_ABOUT] = {"turned-about", {{UNIT}}, N_("{0} turned about.")},
    [BV_MINI_EV_SPREAD] = {"spread", {{UNIT, INCHES}}, N_("{0} took a frontage of {1}.")},
    [BV_MINI_EV_RODE] = {"rode", {{GENERAL, INCHES}}, N_("{0} rode {1}.")},
    [BV_MINI_EV_GRAND] =
        {"grand-move",
         {{GENERAL, FACE, NUMBER, NUMBER, INCHES}},
         NN_("{0} rolled {1} against a rating of {2}: {3} grand tactical move of {4}.",
             "{0} rolled {1} against a rating of {2}: {3} grand tactical moves of {4}."),
         3},
    [BV_MINI_EV_ADVANCED] = {"advanced", {{GENERAL, INCHES}}, N_("{0} advanced {1} as a body.")},
    [BV_MINI_EV_HALTED] = {"halted", {{GENERAL}}, N_("{0} halted, within 8″ of formed enemy.")},
    [BV_MINI_EV_DRESSING] = {"dressing", {{UNIT}}, N_("{0} became the dressing unit.")},
    [BV_MINI_EV_ALIGNED] = {"aligned", {{UNIT, &bv_facing_words}}, N_("{0} turned to {1}.")},
    [BV_MINI_EV_SET_DOWN] = {"set-down", {{UNIT}}, N_("{0} closed up on its general.")},
    [BV_MINI_EV_TACTICAL] = {"tactical",
                             {{GENERAL}},
                             N_("{0} kept a last move for ordinary moves.")},
    [BV_MINI_EV_FIRED] = {"fired", THROW, .tell = tell_throw},
    [BV_MINI_EV_ROUND] = {"round", {{NUMBER, UNIT}, TRUE}, N_("Close combat, round {0}: {1*}.")},
    [BV_MINI_EV_STRUCK] = {"struck", THROW, .tell = tell_throw},
    [BV_MINI_EV_COMBAT_WON] = {"combat-won",
                               {{SIDE, NUMBER, NUMBER}},
                               NN_("{0} won the combat, with {1} hit to {2}.",
                                   "{0} won the combat, with {1} hits to {2}."),
                               1,
                               MAJOR},
    [BV_MINI_EV_WEAKENED] = {"weakened",
                             {{UNIT, NUMBER}},
                             NN_("{0} is weakened, with {1} hit.",
                                 "{0} is weakened, with {1} hits."),
                             1},
    [BV_MINI_EV_ROUTED] = {"routed", {{UNIT}}, N_("{0} routed."), MAJOR},
    [BV_MINI_EV_SHAKEN] = {"shaken", {{UNIT}, TRUE}, N_("The rout gave a hit to {0*}.")},
    [BV_MINI_EV_FELL_BACK] = {"fell-back",
                              {{UNIT, FACE, FACE, INCHES}},
                              N_("{0} rolled {1} and {2}, and fell back {3}.")},
    [BV_MINI_EV_PURSUIT] = {"pursuit", {{UNIT, FACE, NUMBER}}, .tell = tell_test},
    [BV_MINI_EV_PURSUED] = {"pursued",
                            {{UNIT, FACE, FACE, INCHES}},
                            N_("{0} rolled {1} and {2}, and pursued {3}.")},
    [BV_MINI_EV_CONTACT] = {"contact", {{UNIT, UNIT, YES_NO}}, .tell = tell_contact},
    [BV_MINI_EV_GENERAL_CHECK] = {"general-check",
                                  {{GENERAL, FACE, FACE, NUMBER}},
                                  .tell = tell_general_check},
    [BV_MINI_EV_ATTACHED] = {"attached", {{GENERAL, UNIT}}, N_("{0} joined {1}.")},
    [BV_MINI_EV_DETACHED] = {"detached", {{GENERAL, UNIT}}, N_("{0} left {1}.")},
    [BV_MINI_EV_RALLY] = {"rally", {{UNIT, FACE, NUMBER, NUMBER}}, .tell = tell_test},
    [BV_MINI_EV_REPLACED] = {"replaced",
                             {{GENERAL, &bv_mini_ability_words, NUMBER}},
                             N_("A successor took over from {0}: {1}, with a rating of {2}."),
                             MAJOR},
    [BV_MINI_EV_HILL] = {"hill", {{NUMBER, ANY_SIDE}}, MAJOR, .tell = tell_hill},
    [BV_MINI_EV_STRAY] = {"stray", {{UNIT, YES_NO}}, .tell = tell_report},
    [BV_MINI_EV_SCREEN] = {"screen", {{UNIT, YES_NO}}, .tell = tell_report},
    [BV_MINI_EV_BROKE] = {"broke",
                          {{SIDE, NUMBER, NUMBER, NUMBER}},
                          N_("{0} broke, with {1} routed and {2} weakened out of {3}."),
                          MAJOR},
    [BV_MINI_EV_SUNSET] = {"sunset", {{NUMBER, NUMBER, ANY_SIDE}}, MAJOR, .tell = tell_sunset},
    [BV_MINI_EV_OVERRULED] = {"overruled",
                              {{SIDE}},
                              N_("{0} overruled the umpire’s warning."),
                              CORRECTION},
    [BV_MINI_EV_SET_HITS] = {"set-hits",
                             {{UNIT, NUMBER}},
                             N_("The umpire set the hits of {0} to {1}."),
                             CORRECTION},
    [BV_MINI_EV_SET_FORMATION] = {"set-formation",
                                  {{UNIT, FORMATION}},
                                  N_("The umpire put {0} in {1}."),
                                  CORRECTION},
    [BV_MINI_EV_SET_FIRED] = {"set-fired",
                              {{UNIT, YES_NO}},
                              N_("The umpire said whether {0} has fired: {1}."),
                              CORRECTION},
    [BV_MINI_EV_SET_COMMAND] = {"set-command",
                                {{UNIT, COMMAND}},
                                N_("The umpire marked {0}: {1}."),
                                CORRECTION},
    [BV_MINI_EV_SET_PART] = {"set-part",
                             {{UNIT}},
                             N_("The umpire took {0} out of close combat."),
                             CORRECTION},
    [BV_MINI_EV_SET_PLACE] = {"set-place",
                              {{UNIT, INCHES, INCHES, &bv_facing_words}},
                              N_("The umpire moved {0} to {1} east and {2} north, facing {3}."),
                              CORRECTION},
    [BV_MINI_EV_SET_RATING] = {"set-rating",
                               {{GENERAL, NUMBER}},
                               N_("The umpire set the rating of {0} to {1}."),
                               CORRECTION},
    [BV_MINI_EV_SET_HOLDER] = {"set-holder",
                               {{NUMBER, ANY_SIDE}},
                               N_("The umpire set the holder of hill {0} to {1}."),
                               CORRECTION},
    [BV_MINI_EV_SET_TURN] = {"set-turn",
                             {{NUMBER}},
                             N_("The umpire set the clock to turn {0}."),
                             CORRECTION},
};
