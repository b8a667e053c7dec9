/* A skirmish as text. */
#include "games/skirmish/report.h"
#include "games/skirmish/text.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"

static void add_stack(const BvPosition *view, int hex, GString *out)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvBlocks stack = bv_stack_in(skirmish, hex);
    const BvBlocks done = stack & skirmish->turn.activated;
    g_autofree char *blocks = bv_stack_text(skirmish, stack);
    g_string_append_printf(out, "  %s  %s", bv_hex_name(hex), blocks);
    if ((stack & skirmish->activation.stack) != 0)
        g_string_append_printf(out, " · %s", _("acting now"));
    else if (bv_skirmish_step(view) == BV_SK_AT_ACTIVATE &&
             bv_hexes_has(bv_skirmish_ready(view), hex))
        g_string_append_printf(out, " · %s",
                               done != 0 ? _("some can be activated") : _("can be activated"));
    else if (done != 0)
        g_string_append_printf(out, " · %s", done == stack ? _("activated") : _("some activated"));
    g_string_append_c(out, '\n');
}

static void add_elsewhere(const BvSkirmish *skirmish, int side, int where, const char *label,
                          GString *out)
{
    const BvBlocks blocks = bv_blocks_at(skirmish, side, where);
    g_autofree char *text = bv_stack_text(skirmish, blocks);
    if (blocks != 0)
        g_string_append_printf(out, _("  %s: %s\n"), label, text);
}

static void add_hexes(const char *label, BvHexes hexes, GString *out)
{
    g_autofree char *text = bv_hexes_text(hexes);
    if (hexes != 0)
        g_string_append_printf(out, _("  %s: %s\n"), label, text);
}

static void add_side(const BvPosition *view, int side, GString *out)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    g_autofree char *facts = bv_skirmish_side_text(view, side);
    g_autofree char *aim = bv_skirmish_step(view) == BV_SK_AT_OVER
                               ? bv_skirmish_result_text(view, side)
                               : bv_skirmish_aim_text(view, side);
    g_string_append_printf(out, _("\n%s: %s\n  %s\n"), bv_side_name(view->rules, side), facts, aim);
    add_hexes(_("Objectives held"), skirmish->sides[side].held, out);
    BV_EACH_HEX (hex, skirmish->board.occupied[side])
        add_stack(view, hex, out);
    for (int where = BV_SK_BEHIND; where < BV_SK_BEHIND + BV_N_ROWS; where++) {
        g_autofree char *label =
            g_strdup_printf(_("Waiting to enter %s"), bv_hex_name(bv_hex_awaited(where)));
        add_elsewhere(skirmish, side, where, label, out);
    }
    add_elsewhere(skirmish, side, BV_SK_OFF, _("Off the board"), out);
    add_elsewhere(skirmish, side, BV_SK_DELIVERED, _("Delivered"), out);
    add_elsewhere(skirmish, side, BV_SK_LOST, _("Lost"), out);
}

/* What the signs on the board cannot count or name. */
static void add_tokens(const BvPosition *view, GString *out)
{
    const gboolean bridge = bv_skirmish_scenario(view) == BV_SCENARIO_BRIDGE;
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        if (bv_skirmish_lying_prizes(view, hex) == 0 &&
            bv_skirmish_idle_guns(bv_skirmish(view), hex) == 0 &&
            !(bridge && bv_hexes_has(bv_skirmish_objectives(view), hex)))
            continue;
        g_autofree char *tokens = bv_skirmish_tokens_text(view, hex);
        g_string_append_printf(out, "  %s  %s\n", bv_hex_name(hex), tokens);
    }
}

static gboolean is_bettered(const BvTrades *trades, const BvTrade *trade, gboolean on_road)
{
    const int mp = bv_trade_mp(trade, on_road);
    for (const BvTrade *other = trades->of; other < trades->of + trades->count; other++) {
        const int more_mp = bv_trade_mp(other, on_road) - mp;
        const int more_fp = other->fp - trade->fp;
        if (more_mp >= 0 && more_fp >= 0 && (more_mp + more_fp > 0 || other < trade))
            return TRUE;
    }
    return FALSE;
}

static void add_trades(const BvPosition *view, GString *out)
{
    const BvActivation *activation = &bv_skirmish(view)->activation;
    const gboolean on_road = bv_activation_is_on_road(activation);
    g_autoptr(GString) list = g_string_new(NULL);
    BvTrades trades;
    bv_skirmish_open_trades(view, &trades);
    for (const BvTrade *trade = trades.of; trade < trades.of + trades.count; trade++) {
        BvTrade shown = *trade;
        shown.mp = (gint8)bv_trade_mp(trade, on_road);
        g_autofree char *text = bv_trade_text(&shown);
        if (!is_bettered(&trades, trade, on_road))
            bv_text_add(list, _("; or "), "%s", text);
    }
    if (trades.count == 0)
        return;
    g_string_append(out, "  ");
    g_string_append_printf(out, _("They give %s."), list->str);
    if (activation->spent > 0)
        bv_text_add(out, " ", _("Spent: %d MP."), activation->spent);
    g_string_append_c(out, '\n');
}

static void add_stack_in_hand(const BvPosition *view, GString *out)
{
    const BvActivation *activation = &bv_skirmish(view)->activation;
    g_autofree char *blocks = bv_stack_text(bv_skirmish(view), activation->stack);
    g_autoptr(GString) dice = g_string_new(NULL);
    int faces[BV_MAX_ORDER_DICE];
    const int count = bv_skirmish_dice_in_hand(view, faces);
    for (int i = 0; i < count; i++)
        bv_text_add(dice, ", ", "%s", bv_words_label(&bv_face_words, NULL, faces[i]));
    g_string_append_printf(out, _("In hand: %s, in %s."), blocks, bv_hex_name(activation->hex));
    if (count > 0)
        bv_text_add(out, " ", _("Order dice: %s."), dice->str);
    g_string_append_c(out, '\n');
    add_trades(view, out);
}

static void add_turn(const BvPosition *view, GString *out)
{
    const BvSkirmishTurn *turn = &bv_skirmish(view)->turn;
    const char *side = bv_side_name(view->rules, turn->side);
    g_string_append_c(out, '\n');
    if (turn->card != BV_NONE)
        g_string_append_printf(out, _("In play for %s: %s."), side, bv_card_name(turn->card));
    else
        g_string_append_printf(out, _("%s needs no card to enter."), side);
    if (bv_skirmish_has_activations(view)) {
        g_autofree char *left = bv_activations_text(view);
        bv_text_add(out, " ", _("Left to activate: %s."), left);
    }
    g_string_append_c(out, '\n');
    if (bv_skirmish(view)->activation.stack != 0)
        add_stack_in_hand(view, out);
}

void bv_skirmish_report_text(const BvPosition *view, int viewer, GString *out)
{
    /* Inside a campaign, the campaign's report has come first. */
    const gboolean alone = out->len == 0;
    g_autofree char *heading = bv_skirmish_heading_text(view);
    g_string_append_printf(out, "%s\n%s\n", alone ? bv_translate(view->rules->title) : "", heading);
    if (alone && view->rules->description != NULL && bv_skirmish(view)->turn.number <= 1)
        g_string_append_printf(out, "%s\n", bv_translate(view->rules->description));
    g_string_append_c(out, '\n');
    bv_skirmish_report_map(view, out);
    add_tokens(view, out);
    add_side(view, 0, out);
    add_side(view, 1, out);
    if (bv_skirmish_is_under_way(view) && bv_skirmish_step(view) != BV_SK_AT_CARD)
        add_turn(view, out);
}
