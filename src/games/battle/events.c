#include "games/battle/events.h"

#include "games/battle/dice.h"
#include "kit/names.h"

static BvUnit tag_unit(int tag)
{
    return (BvUnit){.troop = (gint8)bv_tag_troop(tag), .name = (gint16)((tag >> 15) - 1)};
}

static gboolean parse_tag(const void *rules, const char *text, int *value, GError **error)
{
    *value = BV_HIDDEN_TAG;
    if (g_str_equal(text, "hidden"))
        return TRUE;
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    const guint count = g_strv_length(parts);
    int piece = 0;
    int troop = 0;
    int name = BV_NONE;
    if (!bv_words_parse(&bv_piece_words, rules, count > 0 ? parts[0] : "", &piece, error) ||
        !bv_words_parse(&bv_troop_words, rules, count > 1 ? parts[1] : "", &troop, error) ||
        (count > 2 && !bv_words_parse(&bv_name_words, rules, parts[2], &name, error)))
        return FALSE;
    *value = bv_tag(piece, troop, name);
    return TRUE;
}

static void write_tag(const void *rules, int tag, GString *out)
{
    const BvUnit unit = tag_unit(tag);
    if (tag == BV_HIDDEN_TAG) {
        g_string_append(out, "hidden");
        return;
    }
    bv_words_write(&bv_piece_words, rules, bv_tag_piece(tag), out);
    bv_words_write(&bv_troop_words, rules, unit.troop, g_string_append_c(out, ':'));
    if (unit.name != BV_NONE)
        bv_words_write(&bv_name_words, rules, unit.name, g_string_append_c(out, ':'));
}

static void label_tag(const void *rules, int tag, GString *out)
{
    const BvUnit unit = tag_unit(tag);
    if (tag == BV_HIDDEN_TAG)
        g_string_append(out, _("A face-down piece"));
    else
        /* Translators: a unit's name or type, and its short number. */
        g_string_append_printf(out, _("%s (%d)"),
                               unit.name != BV_NONE
                                   ? bv_translate_name(bv_theatre(rules)->names[unit.name].text)
                                   : bv_troop_name(rules, unit.troop),
                               bv_tag_piece(tag) + 1);
}

const BvWords bv_tag_words = {
    .noun = N_("piece"),
    .parse = parse_tag,
    .write = write_tag,
    .label = label_tag,
};

static char *describe(const BvRules *rules, const BvEvent *event, int first, int last)
{
    GString *text = g_string_new(NULL);
    const BvSignature *signature = &bv_event_kind(rules, event)->signature;
    for (int i = first; i <= last; i++)
        bv_words_describe(bv_signature_words(signature, i), rules, event->args[i],
                          g_string_append(text, i > first ? ", " : ""));
    return bv_text_finish(text);
}

static void tell_scouted(const BvRules *rules, const BvEvent *event, GString *out)
{
    const gint32 *args = event->args;
    g_string_printf(out, _("Scouting: %s rolled %d%s, and %s %d%s."), bv_side_name(rules, 0),
                    args[0], args[2] == 0 ? " + 1" : "", bv_side_name(rules, 1), args[1],
                    args[2] == 1 ? " + 1" : "");
    if (args[3] == BV_NONE)
        bv_text_add(out, " ", "%s", _("A tie."));
    else
        bv_text_add(out, " ", _("%s won."), bv_side_name(rules, args[3]));
}

static void tell_moved(const BvRules *rules, const BvEvent *event, GString *out)
{
    g_autofree char *piece = describe(rules, event, 0, 0);
    g_string_printf(out, _("%s moved from %s to %s."), piece, bv_hex_name(event->args[1]),
                    bv_hex_name(event->args[event->n_args - 1]));
}

static void tell_task_check(const BvRules *rules, const BvEvent *event, GString *out)
{
    static const char *const results[BV_N_REACTIONS][2] = {
        [BV_STAND] = {N_("failed"), N_("passed")},
        [BV_STRIKE_FIRST] = {N_("failed"), N_("passed")},
        [BV_FORM_SQUARE] = {N_("failed to form square"), N_("formed square")},
        [BV_RETIRE] = {N_("failed to retire"), N_("got clear")},
        [BV_COUNTER_CHARGE] = {N_("failed to counter-charge"), N_("counter-charged")},
    };
    g_autofree char *piece = describe(rules, event, 0, 0);
    g_autofree char *faces = describe(rules, event, 5, event->n_args - 1);
    const char *result = bv_translate(results[event->args[2]][event->args[3]]);
    if (event->args[5] < BV_FACE_INFANTRY)
        /* Translators: a unit, its roll, the highest roll that passes, and what came of it. */
        g_string_printf(out, _("%s rolled %s, needing %d or less, and %s."), piece, faces,
                        event->args[4], result);
    else
        g_string_printf(out, _("%s rolled %s, and %s."), piece, faces, result);
}

static void tell_scored(const BvRules *rules, const BvEvent *event, GString *out)
{
    const int hits = event->args[1];
    const int flags = event->args[2];
    g_autoptr(GString) list = g_string_new(NULL);
    if (hits > 0)
        bv_text_add(list, "", ngettext("%d hit", "%d hits", (gulong)hits), hits);
    if (flags > 0)
        bv_text_add(list, _(" and "), ngettext("%d flag", "%d flags", (gulong)flags), flags);
    g_string_printf(out, _("%s."), list->len > 0 ? list->str : _("No effect"));
}

static void tell_ended(const BvRules *rules, const BvEvent *event, GString *out)
{
    if (event->args[0] == BV_NONE)
        g_string_append(out, _("The battle ended with no victor."));
    else
        g_string_printf(out, _("The battle ended with %s holding the field."),
                        bv_side_name(rules, event->args[0]));
}

#define SIDE (&bv_side_words)
#define ANYONE (&bv_side_or_none_words)
#define NUMBER (&bv_number_words)
#define HEX (&bv_hex_words)
#define PIECE (&bv_tag_words)
#define CARD (&bv_battle_card_words)
#define FACE (&bv_face_words)
#define YES_NO (&bv_yes_no_words)
#define MAJOR .tone = BV_TONE_MAJOR
#define CORRECTION .tone = BV_TONE_CORRECTION

/* clang-format off */
const BvEventKind bv_battle_events[BV_N_NEWS + 1] = {
    [BV_NEWS_PICKS] = {"picks", {{SIDE, FACE, FACE, NUMBER}},
        NN_("{0} rolled {1} and {2}, for {3} chit.", "{0} rolled {1} and {2}, for {3} chits."), 3},
    [BV_NEWS_MUSTERED] = {"mustered", {{SIDE, NUMBER, NUMBER}},
        N_("{0} took the field. Units: {1}; leaders: {2}.")},
    [BV_NEWS_FIELD] = {"field", {{NUMBER}},
        NN_("The battle is {0} card long.", "The battle is {0} cards long.")},
    [BV_NEWS_SCOUTED] = {"scouted", {{FACE, FACE, ANYONE, ANYONE}}, .tell = tell_scouted},
    [BV_NEWS_BASELINE] = {"baseline", {{SIDE, &bv_baseline_words}},
        N_("{0} chose the {1} baseline.")},
    [BV_NEWS_OBJECTIVE] = {"objective", {{SIDE, HEX}}, N_("{0} placed an objective in {1}.")},
    [BV_NEWS_SHIFTED] = {"shifted", {{SIDE, HEX, HEX}},
        N_("{0} shifted the objective in {1} to {2}.")},
    [BV_NEWS_CALLED] = {"called", {{SIDE, SIDE, NUMBER}},
        NN_("{0} named {1} to place {2} piece.", "{0} named {1} to place {2} pieces."), 2},
    [BV_NEWS_PLACED] = {"placed", {{SIDE, HEX}}, N_("{0} placed a piece in {1}.")},
    [BV_NEWS_WAITS] = {"waits", {{SIDE, &bv_section_words}},
        N_("{0} kept a piece off the board, behind their {1}.")},
    [BV_NEWS_REVEALED] = {"revealed", {{NULL}}, N_("Both armies were turned face up."),
        .tone = BV_TONE_REVEAL},
    [BV_NEWS_TURNED_UP] = {"turned-up", {{PIECE, HEX}}, N_("{0} was seen in {1}."),
        .tone = BV_TONE_REVEAL},
    [BV_NEWS_TURN] = {"turn", {{NUMBER, SIDE, NUMBER}},
        NN_("Battle turn {0}: {1}, with {2} card left", "Battle turn {0}: {1}, with {2} cards left"),
        2, BV_TONE_HEADING},
    [BV_NEWS_DREW] = {"drew", {{SIDE, CARD}}, N_("{0} drew “{1}”.")},
    [BV_NEWS_DISCARDED] = {"discarded", {{SIDE, CARD}},
        N_("{0} saw two cards, and discarded “{1}”.")},
    [BV_NEWS_RESHUFFLED] = {"reshuffled", {{NULL}},
        N_("The deck ran dry, and the discards were shuffled back.")},
    [BV_NEWS_PLAYED] = {"played", {{SIDE, CARD}}, N_("{0} played “{1}”."), MAJOR},
    [BV_NEWS_COPIED] = {"copied", {{CARD}}, N_("It counts as “{0}”.")},
    [BV_NEWS_ANY_UNIT] = {"any-unit", {{NULL}},
        N_("With nothing that the card can use, it orders any one unit.")},
    [BV_NEWS_COMMAND_DICE] = {"command-dice", {{SIDE, FACE}, TRUE}, N_("{0} rolled {1*}.")},
    [BV_NEWS_RALLIED] = {"rallied", {{PIECE, HEX, NUMBER}},
        N_("{0} rallied, to a strength of {2}.")},
    [BV_NEWS_MOVED] = {"moved", {{PIECE, HEX, HEX}, TRUE}, .tell = tell_moved},
    [BV_NEWS_ENTERED] = {"entered", {{PIECE, HEX}}, N_("{0} came onto the board in {1}.")},
    [BV_NEWS_LEFT_SQUARE] = {"left-square", {{PIECE, HEX}}, N_("{0} came out of square.")},
    [BV_NEWS_SWAPPED] = {"swapped", {{PIECE, HEX, PIECE, HEX}},
        N_("{0} in {1} and {2} in {3} changed places.")},
    [BV_NEWS_MASS_MOVE] = {"mass-move", {{PIECE}, TRUE}, N_("A mass move: {0*}.")},
    [BV_NEWS_MERGED] = {"merged", {{PIECE, HEX, PIECE, HEX, FACE}},
        N_("{0} rolled {4}, and merged into {2}.")},
    [BV_NEWS_NOT_MERGED] = {"not-merged", {{PIECE, HEX, PIECE, HEX, FACE}},
        N_("{0} rolled {4}, and did not merge into {2}.")},
    [BV_NEWS_FIRED] = {"fired", {{PIECE, HEX, PIECE, HEX}}, N_("{0} fired on {2}.")},
    [BV_NEWS_ATTACKED] = {"attacked", {{PIECE, HEX, PIECE, HEX}}, N_("{0} attacked {2}.")},
    [BV_NEWS_JOINED_IN] = {"joined-in", {{PIECE, HEX, HEX}}, N_("{0} joined in.")},
    [BV_NEWS_STRUCK_FIRST] = {"struck-first", {{PIECE, HEX}},
        N_("{0} answered with “First Strike”."), MAJOR},
    [BV_NEWS_TASK_CHECK] = {"task-check",
        {{PIECE, HEX, &bv_reaction_words, YES_NO, NUMBER, FACE}, TRUE}, .tell = tell_task_check},
    [BV_NEWS_RETIRING] = {"retiring", {{PIECE, HEX}},
        N_("{0} turned to retire; only cavalry symbols can hit it.")},
    [BV_NEWS_DICE] = {"dice", {{PIECE, HEX, HEX, NUMBER, &bv_item_words}, TRUE},
        NN_("{0} had {3} die: {4*}.", "{0} had {3} dice: {4*}."), 3},
    [BV_NEWS_ROLLED] = {"rolled", {{SIDE, FACE}, TRUE}, N_("{0} rolled {1*}.")},
    [BV_NEWS_ROLLED_AGAIN] = {"rolled-again", {{NUMBER}},
        NN_("The lancers roll {0} flag again.", "The lancers roll {0} flags again.")},
    [BV_NEWS_SCORED] = {"scored", {{HEX, NUMBER, NUMBER}}, .tell = tell_scored},
    [BV_NEWS_HIT] = {"hit", {{PIECE, HEX, NUMBER, NUMBER}}, N_("{0} lost {2}, and has {3} left.")},
    [BV_NEWS_DESTROYED] = {"destroyed", {{PIECE, HEX, NUMBER}}, N_("{0} was destroyed."), MAJOR},
    [BV_NEWS_IGNORED] = {"ignored", {{PIECE, HEX, NUMBER}},
        NN_("{0} ignored {2} flag.", "{0} ignored {2} flags."), 2},
    [BV_NEWS_RETREATED] = {"retreated", {{PIECE, HEX, HEX}}, N_("{0} fell back from {1} to {2}.")},
    [BV_NEWS_HELD_FAST] = {"held-fast", {{PIECE, HEX}}, N_("{0} could not retreat.")},
    [BV_NEWS_BOUNCED] = {"bounced", {{PIECE, HEX, HEX}}, N_("The square bounced {0} back to {2}.")},
    [BV_NEWS_ADVANCED] = {"advanced", {{PIECE, HEX, HEX}}, N_("{0} advanced into {2}.")},
    [BV_NEWS_LEADER_DICE] = {"leader-dice", {{PIECE, HEX, FACE}, TRUE},
        N_("The dice against {0}: {2*}.")},
    [BV_NEWS_LEADER_KILLED] = {"leader-killed", {{PIECE, HEX}}, N_("{0} was killed."), MAJOR},
    [BV_NEWS_LEADER_LEFT] = {"leader-left", {{PIECE, HEX}},
        N_("{0} left the field, and no longer adds to the hand limit."), MAJOR},
    [BV_NEWS_CAPTURED] = {"captured", {{SIDE, HEX, NUMBER}},
        N_("{0} captured the objective in {1}."), MAJOR},
    [BV_NEWS_STOOD_FIRM] = {"stood-firm", {{SIDE, FACE, FACE, NUMBER}},
        N_("{0} rolled {1} and {2}, and stood firm: it takes {3} to rout.")},
    [BV_NEWS_ROUTED] = {"routed", {{SIDE, FACE, FACE, NUMBER}},
        N_("{0} rolled {1} and {2}, and routed: it takes {3}."), MAJOR},
    [BV_NEWS_LOST_ALL] = {"lost-all", {{SIDE}}, N_("{0} lost their last objective, and routed."),
        MAJOR},
    [BV_NEWS_WIPED_OUT] = {"wiped-out", {{SIDE}}, N_("{0} had no units left."), MAJOR},
    [BV_NEWS_CONCEDED] = {"conceded", {{SIDE}}, N_("{0} gave up the field."), MAJOR},
    [BV_NEWS_NIGHTFALL] = {"nightfall", {{NULL}}, N_("The cards ran out."), MAJOR},
    [BV_NEWS_ENDED] = {"ended", {{ANYONE}}, .tell = tell_ended, MAJOR},
    [BV_NEWS_MENDED_STRENGTH] = {"mended-strength", {{PIECE, NUMBER}},
        N_("The umpire set the strength of {0} to {1}."), CORRECTION},
    [BV_NEWS_MENDED_PLACE] = {"mended-place", {{PIECE, &bv_where_words}},
        N_("The umpire moved {0}: {1}."), CORRECTION},
    [BV_NEWS_MENDED_SQUARE] = {"mended-square", {{PIECE, YES_NO}},
        N_("The umpire ruled on whether {0} is in square: {1}."), CORRECTION},
    [BV_NEWS_MENDED_CARDS] = {"mended-cards", {{NUMBER}},
        N_("The umpire set the cards left to {0}."), CORRECTION},
};
/* clang-format on */
