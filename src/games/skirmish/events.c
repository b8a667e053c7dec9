#include "games/skirmish/events.h"

#include "games/skirmish/dice.h"
#include "games/skirmish/stack.h"
#include "kit/forces.h"
#include "kit/skirmish-text.h"

#define SIDE (&bv_side_words)
#define ANYONE (&bv_side_or_none_words)
#define NUMBER (&bv_number_words)
#define YES_NO (&bv_yes_no_words)
#define FACE (&bv_face_words)
#define HEX (&bv_hex_words)
#define WHERE (&bv_skirmish_where_words)
#define ROSTER (&bv_roster_words)
#define TYPE (&bv_block_type_words)
#define CARD (&bv_battle_card_words)

static char *describe(const BvRules *rules, const BvEvent *event, int first, int last)
{
    GString *text = g_string_new(NULL);
    const BvSignature *signature = &bv_event_kind(rules, event)->signature;
    for (int i = first; i <= MIN(last, event->n_args - 1); i++)
        bv_words_describe(bv_signature_words(signature, i), rules, event->args[i],
                          g_string_append(text, i > first ? ", " : ""));
    return bv_text_finish(text);
}

static void tell_roll_off(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_string_printf(out, _("For the first choice, %s rolled %d and %s %d."),
                    bv_side_name(rules, args[0]), args[1], bv_side_name(rules, args[2]), args[3]);
    if (args[4] == BV_NONE)
        bv_text_add(out, " ", "%s", _("A tie."));
}

static void tell_move(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *stack = describe(rules, event, 1, 1);
    g_string_printf(out, _("%s moved %s from %s to %s."), bv_side_name(rules, event->args[0]),
                    stack, bv_hex_name(event->args[2]),
                    bv_hex_name(event->args[event->n_args - 1]));
}

static void tell_task_check(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_string_printf(out,
                    args[3] ? _("%s cavalry rolled %d, needing %d, and fell back.")
                            : _("%s cavalry rolled %d, needing %d to fall back, and was caught."),
                    bv_side_name(rules, args[0]), args[4], args[2]);
}

static void tell_dice(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *items = describe(rules, event, 2, BV_MAX_ARGS);
    if (event->args[1])
        g_string_printf(out, _("One die, on which only a flag counts (%s)."), items);
    else
        g_string_printf(out, ngettext("%d die (%s).", "%d dice (%s).", (gulong)event->args[0]),
                        event->args[0], items);
}

static void tell_score(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *hits =
        g_strdup_printf(ngettext("%d hit", "%d hits", (gulong)args[1]), args[1]);
    g_autofree char *flags =
        g_strdup_printf(ngettext("%d flag", "%d flags", (gulong)args[2]), args[2]);
    if (args[3])
        g_string_append(out, _("Hard cover turned a hit into a flag."));
    if (args[1] > 0 && args[2] > 0)
        bv_text_add(out, " ", _("%s and %s."), hits, flags);
    else if (args[1] + args[2] > 0)
        bv_text_add(out, " ", _("%s."), args[1] > 0 ? hits : flags);
    else
        bv_text_add(out, " ", "%s", _("No effect."));
}

static void tell_crew_roll(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *face = describe(rules, event, 2, 2);
    g_string_printf(out,
                    event->args[2] == BV_FACE_ARTILLERY
                        ? _("The die for the gun in %s showed %s: it was wrecked.")
                        : _("The die for the gun in %s showed %s: it was abandoned."),
                    bv_hex_name(event->args[1]), face);
}

static void tell_leader_roll(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *faces = describe(rules, event, 2, BV_MAX_ARGS);
    gboolean killed = TRUE;
    for (int i = 2; i < event->n_args; i++)
        killed &= event->args[i] == BV_FACE_SABRE;
    g_string_printf(out,
                    killed ? _("The roll for the %s leader in %s: %s. He fell.")
                           : _("The roll for the %s leader in %s: %s. He was unhurt."),
                    bv_side_name(rules, event->args[0]), bv_hex_name(event->args[1]), faces);
}

static void tell_wake_roll(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *faces = describe(rules, event, 3, BV_MAX_ARGS);
    g_string_printf(out, _("%s sounded the alarm in %s: %s."), bv_side_name(rules, args[0]),
                    bv_hex_name(args[1]), faces);
    if (args[2] == 0)
        bv_text_add(out, " ", "%s", _("Nobody stirred."));
    else
        bv_text_add(out, " ", ngettext("%d block woke.", "%d blocks woke.", (gulong)args[2]),
                    args[2]);
}

static void tell_charge_roll(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *faces = describe(rules, event, 4, BV_MAX_ARGS);
    g_string_printf(out, _("%s worked on the bridge: %s."), bv_side_name(rules, args[0]), faces);
    if (args[2] == 0)
        bv_text_add(out, " ", "%s", _("No charge was laid."));
    else
        bv_text_add(out, " ",
                    ngettext("%d charge was laid, making %d.", "%d charges were laid, making %d.",
                             (gulong)args[2]),
                    args[2], args[3]);
}

static void tell_call(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_autofree char *face = describe(rules, event, 2, 2);
    g_autofree char *blocks = bv_blocks_text(BV_BLOCK_INFANTRY, args[1]);
    g_string_printf(out, _("%s called for more raiders: %s."), bv_side_name(rules, args[0]), face);
    if (args[1] == 0)
        bv_text_add(out, " ", "%s", _("Nobody came."));
    else
        bv_text_add(out, " ", _("%s joined them off the board."), blocks);
}

static void tell_end(const BvRules *rules, const BvEvent *event, GString *out)
{
    if (event->args[0] == BV_NONE)
        g_string_append(out, _("The skirmish was drawn."));
    else
        g_string_printf(out, _("%s won the skirmish."), bv_side_name(rules, event->args[0]));
}

const BvEventKind bv_skirmish_events[BV_SK_N_EVENTS + 1] = {
    BV_SKIRMISH_EVENTS,
    [BV_SK_EV_ROLLED_OFF] = {"rolled-off",
                             {{SIDE, FACE, SIDE, FACE, ANYONE}},
                             .tell = tell_roll_off},
    [BV_SK_EV_OBJECTIVE] = {"objective", {{SIDE, HEX}}, N_("{0} placed an objective in {1}.")},
    [BV_SK_EV_PRIZE] = {"prize", {{SIDE, HEX}}, N_("{0} placed a prize in {1}.")},
    [BV_SK_EV_EDGE] = {"edge", {{SIDE, &bv_edge_words}}, N_("{0} took the {1} edge.")},
    [BV_SK_EV_PLACED] = {"placed", {{SIDE, ROSTER, WHERE}}, N_("{0} set up {1}: {2}.")},
    [BV_SK_EV_TURN] = {"turn",
                       {{NUMBER, SIDE, NUMBER}},
                       N_("Turn {0}: {1}"),
                       .tone = BV_TONE_HEADING},
    [BV_SK_EV_RESHUFFLED] = {"reshuffled", {{0}}, N_("The section cards were shuffled again.")},
    [BV_SK_EV_CARD] = {"card",
                       {{SIDE, CARD, NUMBER}},
                       NN_("{0} turned up “{1}”: {2} stack.", "{0} turned up “{1}”: {2} stacks."),
                       2,
                       BV_TONE_MAJOR},
    [BV_SK_EV_ASSAULT_CARD] = {"assault-card",
                               {{SIDE, CARD}},
                               N_("{0} turned up “{1}”."),
                               .tone = BV_TONE_MAJOR},
    [BV_SK_EV_ASSAULT] = {"assault",
                          {{SIDE, FACE}, TRUE},
                          N_("{0} rolled for their stacks: {1*}.")},
    [BV_SK_EV_ENTERED] = {"entered", {{SIDE, ROSTER, HEX}}, N_("{0} brought on {1} in {2}.")},
    [BV_SK_EV_ORDER_DICE] = {"order-dice",
                             {{SIDE, ROSTER, HEX, FACE}, TRUE},
                             N_("{0} activated {1} in {2}, and rolled {3*}.")},
    [BV_SK_EV_ADVANCE_DICE] = {"advance-dice",
                               {{SIDE, ROSTER, HEX, FACE}, TRUE},
                               N_("{0} rolled for an advance from {2}: {3*}.")},
    [BV_SK_EV_IDLE] = {"idle", {{SIDE, HEX}}, N_("The stack in {1} could do nothing with that.")},
    [BV_SK_EV_TRADED] = {"traded", {{SIDE, NUMBER, NUMBER}}, N_("{0} took {1} MP and {2} FP.")},
    [BV_SK_EV_MOVED] = {"moved", {{SIDE, ROSTER, HEX, HEX}, TRUE}, .tell = tell_move},
    [BV_SK_EV_LEFT_BEHIND] = {"left-behind",
                              {{SIDE, ROSTER, HEX}},
                              N_("{0} left {1} behind in {2}.")},
    [BV_SK_EV_MANNED] = {"manned", {{SIDE, HEX}}, N_("{0} manned the gun in {1}.")},
    [BV_SK_EV_UNMANNED] = {"unmanned", {{SIDE, HEX}}, N_("{0} abandoned the gun in {1}.")},
    [BV_SK_EV_SPIKED] = {"spiked",
                         {{SIDE, HEX}},
                         N_("{0} spiked the gun in {1}."),
                         .tone = BV_TONE_MAJOR},
    [BV_SK_EV_PICKED_UP] = {"picked-up",
                            {{SIDE, HEX}},
                            N_("{0} picked up a prize in {1}."),
                            .tone = BV_TONE_MAJOR},
    [BV_SK_EV_DROPPED] = {"dropped",
                          {{SIDE, HEX, NUMBER}},
                          NN_("{0} dropped {2} prize in {1}.", "{0} dropped {2} prizes in {1}."),
                          2,
                          BV_TONE_MAJOR},
    [BV_SK_EV_EXITED] = {"exited",
                         {{SIDE, ROSTER, HEX}},
                         N_("{0} took {1} off the board from {2}.")},
    [BV_SK_EV_PRIZES_HOME] = {"prizes-home",
                              {{SIDE, HEX, NUMBER}},
                              NN_("{0} carried {2} prize home.", "{0} carried {2} prizes home."),
                              2,
                              BV_TONE_MAJOR},
    [BV_SK_EV_DELIVERED] = {"delivered",
                            {{SIDE, HEX, NUMBER}},
                            NN_("{0} delivered {2} wagon.", "{0} delivered {2} wagons."),
                            2,
                            BV_TONE_MAJOR},
    [BV_SK_EV_FIRED] = {"fired", {{SIDE, ROSTER, HEX, HEX}}, N_("{0} fired from {2} at {3}.")},
    [BV_SK_EV_ATTACKED] = {"attacked",
                           {{SIDE, ROSTER, HEX, HEX}},
                           N_("{0} attacked {3} from {2} with {1}.")},
    [BV_SK_EV_STRUCK_BACK] = {"struck-back",
                              {{SIDE, ROSTER, HEX, HEX}},
                              N_("{0} struck back from {2}.")},
    [BV_SK_EV_TOGETHER] = {"together",
                           {{SIDE, HEX}},
                           N_("{0} cavalry stood to fight, so both sides roll before any loss.")},
    [BV_SK_EV_TASK_CHECK] = {"task-check",
                             {{SIDE, HEX, NUMBER, YES_NO, FACE}},
                             .tell = tell_task_check},
    [BV_SK_EV_DICE] = {"dice",
                       {{NUMBER, YES_NO, &bv_skirmish_item_words}, TRUE},
                       .tell = tell_dice},
    [BV_SK_EV_ROLLED] = {"rolled", {{SIDE, HEX, FACE}, TRUE}, N_("{0} rolled {2*}.")},
    [BV_SK_EV_SCORED] = {"scored", {{HEX, NUMBER, NUMBER, YES_NO}}, .tell = tell_score},
    [BV_SK_EV_LOST] = {"lost",
                       {{SIDE, TYPE, HEX}},
                       N_("{0} lost {1} in {2}."),
                       .tone = BV_TONE_MAJOR},
    [BV_SK_EV_CREW_ROLL] = {"crew-roll", {{SIDE, HEX, FACE}}, .tell = tell_crew_roll},
    [BV_SK_EV_LEADER_ROLL] = {"leader-roll", {{SIDE, HEX, FACE}, TRUE}, .tell = tell_leader_roll},
    [BV_SK_EV_IGNORED] = {"ignored", {{SIDE, HEX}}, N_("{0} ignored a flag in the cover of {1}.")},
    [BV_SK_EV_RETREATED] = {"retreated",
                            {{SIDE, ROSTER, HEX, HEX}},
                            N_("{0} fell back from {2} to {3}.")},
    [BV_SK_EV_BLOCKED] = {"blocked", {{SIDE, HEX}}, N_("{0} had no way back from {1}.")},
    [BV_SK_EV_HARRIED] =
        {"harried",
         {{SIDE, HEX}},
         N_("{1} is in an enemy zone of control: that costs a block, and another step.")},
    [BV_SK_EV_CROWDED] = {"crowded",
                          {{SIDE, HEX}},
                          N_("{1} is overstacked: that costs a block, and another step.")},
    [BV_SK_EV_TOOK] = {"took", {{SIDE, ROSTER, HEX, HEX}}, N_("{0} took {3} with {1}.")},
    [BV_SK_EV_WAKE_ROLL] = {"wake-roll", {{SIDE, HEX, NUMBER, FACE}, TRUE}, .tell = tell_wake_roll},
    [BV_SK_EV_CHARGE_ROLL] = {"charge-roll",
                              {{SIDE, HEX, NUMBER, NUMBER, FACE}, TRUE},
                              .tell = tell_charge_roll},
    [BV_SK_EV_BLOWN] = {"blown", {{SIDE, HEX}}, N_("{0} blew the bridge."), .tone = BV_TONE_MAJOR},
    [BV_SK_EV_CALLED] = {"called", {{SIDE, NUMBER, FACE}}, .tell = tell_call},
    [BV_SK_EV_CONTROL] = {"control",
                          {{SIDE, HEX}},
                          N_("{0} took control of {1}."),
                          .tone = BV_TONE_MAJOR},
    [BV_SK_EV_ENDED] = {"ended", {{ANYONE}}, .tone = BV_TONE_MAJOR, .tell = tell_end},
    [BV_SK_EV_MENDED_ADD] = {"mended-add",
                             {{SIDE, TYPE, WHERE}},
                             N_("The umpire gave {0} {1}: {2}."),
                             .tone = BV_TONE_CORRECTION},
    [BV_SK_EV_MENDED_REMOVE] = {"mended-remove",
                                {{SIDE, TYPE, WHERE}},
                                N_("The umpire took {1} from {0}: {2}."),
                                .tone = BV_TONE_CORRECTION},
    [BV_SK_EV_MENDED_CONTROL] = {"mended-control",
                                 {{HEX, ANYONE}},
                                 N_("The umpire set the holder of {0} to {1}."),
                                 .tone = BV_TONE_CORRECTION},
    [BV_SK_EV_MENDED_COUNT] = {"mended-count",
                               {{SIDE, NUMBER}},
                               N_("The umpire set the count for {0} to {1}."),
                               .tone = BV_TONE_CORRECTION},
    [BV_SK_EV_MENDED_CARDS] = {"mended-cards",
                               {{NUMBER}},
                               N_("The umpire set the cards left to {0}."),
                               .tone = BV_TONE_CORRECTION},
};
