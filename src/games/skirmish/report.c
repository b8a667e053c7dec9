#include "games/skirmish/report.h"

#include "games/skirmish/text.h"
#include "kit/skirmish-text.h"

BvHexes bv_skirmish_objectives(const BvPosition *view)
{
    return bv_skirmish_scenario(view) != BV_SCENARIO_PATROLS ? bv_skirmish(view)->objectives : 0;
}

int bv_skirmish_lying_prizes(const BvPosition *view, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    return bv_skirmish_prizes_in(skirmish, hex) +
           bv_hexes_has(skirmish->objectives & ~bv_skirmish_objectives(view), hex);
}

BvHexes bv_skirmish_prize_hexes(const BvPosition *view)
{
    BvHexes hexes = 0;
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        hexes |= bv_skirmish_lying_prizes(view, hex) > 0 ? bv_hex_bit(hex) : 0;
    return hexes;
}

BvBlocks bv_skirmish_idle_guns(const BvSkirmish *skirmish, int hex)
{
    return bv_blocks_in(skirmish, hex) & ~bv_stack_in(skirmish, hex);
}

gboolean bv_skirmish_has_edge(const BvPosition *view, int side)
{
    return bv_skirmish(view)->west != BV_NONE && bv_skirmish_part(view, side) != BV_SK_RAIDER;
}

int bv_skirmish_sort_by_type(const BvSkirmish *skirmish, BvBlocks blocks,
                             BvBlocks heaps[BV_MAX_BLOCKS])
{
    int count = 0;
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++) {
        for (int marks = 0; marks <= (BV_ELITE | BV_SPECIALIST); marks += BV_ELITE) {
            BvBlocks heap = 0;
            BV_EACH_BLOCK (block, blocks)
                if ((skirmish->blocks[block].type & BV_LASTING_BITS) == ((int)kind | marks))
                    heap |= bv_block_bit(block);
            if (heap != 0)
                heaps[count++] = heap;
        }
    }
    return count;
}

gboolean bv_skirmish_is_under_way(const BvPosition *view)
{
    const BvSkirmishStep step = bv_skirmish_step(view);
    return bv_skirmish_has_begun(view) && step != BV_SK_AT_CLOSING_ROLL && step != BV_SK_AT_OVER;
}

gboolean bv_skirmish_has_activations(const BvPosition *view)
{
    return bv_skirmish_is_under_way(view) && bv_skirmish_step(view) > BV_SK_AT_ASSAULT;
}

int bv_skirmish_dice_in_hand(const BvPosition *view, int faces[BV_MAX_ORDER_DICE])
{
    const BvTick *dice = bv_skirmish(view)->activation.dice;
    int count = 0;
    for (int symbol = 0; symbol < BV_N_SYMBOLS; symbol++)
        for (int i = 0; i < dice[symbol].count && count < BV_MAX_ORDER_DICE; i++)
            faces[count++] = BV_FACE_INFANTRY + symbol;
    return bv_skirmish_step(view) != BV_SK_AT_ORDER_DICE ? count : 0;
}

void bv_skirmish_open_trades(const BvPosition *view, BvTrades *trades)
{
    trades->count = 0;
    if (bv_skirmish_step(view) == BV_SK_AT_ORDERS)
        bv_trades_list(view, &bv_skirmish(view)->activation, FALSE, trades);
}

char *bv_skirmish_heading_text(const BvPosition *view)
{
    const char *scenario = bv_words_label(&bv_scenario_words, NULL, bv_skirmish_scenario(view));
    g_autofree char *standing = bv_skirmish_standing_text(view);
    if (g_str_equal(scenario, bv_translate(view->rules->title)))
        return g_steal_pointer(&standing);
    return g_strjoin(" · ", scenario, standing, NULL);
}

static void add_strength(const BvSkirmish *skirmish, int side, GString *text)
{
    int blocks = 0;
    int lost = 0;
    for (int i = 0; i < skirmish->n_blocks; i++) {
        const BvSkirmishBlock *block = &skirmish->blocks[i];
        lost += block->side == side && block->where == BV_SK_LOST;
        blocks += block->side == side && block->where != BV_SK_LOST;
    }
    if (blocks + lost > 0)
        bv_text_add(text, " · ", ngettext("%d block", "%d blocks", (gulong)blocks), blocks);
    if (lost > 0)
        bv_text_add(text, ", ", _("%d lost"), lost);
}

char *bv_skirmish_side_text(const BvPosition *view, int side)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    GString *text = g_string_new(bv_skirmish_role_text(bv_fight_briefing(view->rules), side));
    g_autofree char *score = bv_skirmish_score_text(view, side);
    if (bv_skirmish_has_edge(view, side))
        bv_text_add(text, " · ", "%s", side == skirmish->west ? _("West edge") : _("East edge"));
    else if (bv_skirmish_part(view, side) == BV_SK_RAIDER)
        bv_text_add(text, " · ", "%s", _("North and south edges"));
    else
        bv_text_add(text, " · ", "%s", _("No edge yet"));
    add_strength(skirmish, side, text);
    if (score != NULL && bv_skirmish_has_begun(view))
        bv_text_add(text, " · ", "%s", score);
    return bv_text_finish(text);
}
