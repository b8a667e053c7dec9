#include "games/skirmish/rule-text.h"

#include "games/skirmish/stack.h"

static void say(GString *text, const char *sentence)
{
    bv_text_add(text, " ", "%s", sentence);
}

static void say_entering(const BvPosition *view, int hex, GString *text)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvSkirmishNumbers *numbers = bv_skirmish_numbers(view);
    if (bv_hexes_has(skirmish->board.rough, hex))
        g_string_printf(text, _("%d MP to enter, and the stack stops and cannot fire."),
                        numbers->rough);
    else if (bv_hexes_has(skirmish->map.of[BV_TERRAIN_HILL], hex))
        g_string_printf(text, _("%d MP to climb. From below, fire and melee lose a die."),
                        numbers->uphill);
    else
        g_string_assign(text, _("1 MP to enter."));
    if (bv_hexes_has(skirmish->map.road, hex))
        bv_text_add(text, " ", _("A move wholly along the road has %d MP more, or %d for cavalry."),
                    bv_block_rules(view, BV_BLOCK_INFANTRY)->road,
                    bv_block_rules(view, BV_BLOCK_LIGHT_CAVALRY)->road);
}

char *bv_skirmish_ground_text(const BvPosition *view, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvMap *map = &skirmish->map;
    const BvTerrain terrain = bv_map_terrain(map, hex);
    if (!bv_hexes_has(skirmish->board.passable, hex))
        return g_strdup(terrain == BV_TERRAIN_RUGGED ? _("Impassable, and blocks sight.")
                                                     : _("Impassable."));
    GString *text = g_string_new(NULL);
    say_entering(view, hex, text);
    if (terrain == BV_TERRAIN_FOREST || bv_hexes_has(map->camp, hex))
        say(text, _("Soft cover: fire and melee lose a die."));
    if (terrain == BV_TERRAIN_TOWN)
        say(text, _("Hard cover: fire and melee lose a die, a hit by fire becomes a flag, and a "
                    "flag may be ignored."));
    if (bv_map_works(map, hex) != 0)
        say(text, _("Hard cover across its walls: fire and melee lose a die, a hit by fire becomes "
                    "a flag, and a "
                    "flag may be ignored."));
    if (bv_map_fences(map, hex) != 0)
        bv_text_add(text, " ",
                    _("Soft cover across the fence, which costs %d MP more unless the stack began "
                      "beside it."),
                    bv_skirmish_numbers(view)->fence);
    if (terrain == BV_TERRAIN_FORD || terrain == BV_TERRAIN_BRIDGE)
        say(text, _("A melee against it gains a die."));
    if (terrain == BV_TERRAIN_FOREST || terrain == BV_TERRAIN_TOWN)
        say(text, _("Blocks sight, and costs cavalry a die in melee."));
    return bv_text_finish(text);
}

char *bv_stack_notes(const BvPosition *view, BvBlocks stack)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const guint kinds = bv_stack_kinds(skirmish, stack);
    GString *text = g_string_new(NULL);
    if (kinds & 1U << BV_BLOCK_INFANTRY)
        bv_text_add(text, " ", _("Infantry fires up to %d hexes."),
                    bv_block_rules(view, BV_BLOCK_INFANTRY)->range);
    if (kinds & 1U << BV_BLOCK_GUN)
        bv_text_add(text, " ", _("The gun fires up to %d hexes, and defends with %d dice."),
                    bv_block_rules(view, BV_BLOCK_GUN)->range,
                    bv_skirmish_numbers(view)->gun_defence);
    if (bv_stack_cavalry(skirmish, stack) != 0) {
        const BvBlockKind kind =
            kinds & 1U << BV_BLOCK_HEAVY_CAVALRY ? BV_BLOCK_HEAVY_CAVALRY : BV_BLOCK_LIGHT_CAVALRY;
        const int dice = bv_block_rules(view, (int)kind)->charge;
        bv_text_add(text, " ",
                    ngettext("Cavalry gains %d die against infantry.",
                             "Cavalry gains %d dice against infantry.", (gulong)dice),
                    dice);
    }
    if (kinds & 1U << BV_BLOCK_WAGON)
        say(text, _("One cavalry symbol or sabre destroys a wagon."));
    if (bv_stack_marked(skirmish, stack, BV_ELITE) != 0)
        say(text, _("Elites add a die."));
    if ((kinds & 1U << BV_BLOCK_LEADER) || bv_stack_marked(skirmish, stack, BV_SPECIALIST) != 0)
        say(text, _("It rolls one order die more, and keeps the best."));
    if (bv_stack_marked(skirmish, stack, BV_PRIZE) != 0)
        say(text, _("A loss or a retreat makes it drop its prizes."));
    if ((stack & ~(skirmish->turn.activated & ~skirmish->activation.stack)) == 0)
        say(text, _("It has been activated this turn."));
    return bv_text_finish(text);
}

char *bv_yield_text(const BvPosition *view, BvBlockKind kind, BvFace face)
{
    const BvYield *yield = &bv_block_rules(view, (int)kind)->faces[face - BV_FACE_INFANTRY];
    if (yield->mp > 0 && yield->fp > 0)
        return g_strdup_printf(kind == BV_BLOCK_INFANTRY ? _("%d MP\nor %d FP") : _("%d MP\n%d FP"),
                               yield->mp, yield->fp);
    if (yield->mp + yield->fp == 0)
        return g_strdup("–");
    return yield->mp > 0 ? g_strdup_printf(_("%d MP"), yield->mp)
                         : g_strdup_printf(_("%d FP"), yield->fp);
}

const char *bv_infantry_trades_text(void)
{
    return _("For infantry, a pair of infantry or cavalry faces gives 3 MP. Two infantry faces, or "
             "one cavalry "
             "face, trade for 1 FP; two artillery faces for 1 MP.");
}

char *bv_skirmish_items_text(const BvSkirmishCount *count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count->n_items; i++)
        bv_words_describe(&bv_skirmish_item_words, NULL, count->items[i],
                          g_string_append(text, i > 0 ? ", " : ""));
    if (text->len > 0) {
        const gunichar first = g_unichar_totitle(g_utf8_get_char(text->str));
        g_string_prepend_unichar(g_string_erase(text, 0, g_utf8_next_char(text->str) - text->str),
                                 first);
    }
    return bv_text_finish(text);
}

char *bv_blow_text(const BvPosition *view, const BvBlow *blow, BvBlocks target)
{
    g_autoptr(GString) list = g_string_new(NULL);
    BvBlow plain = *blow;
    plain.hard_cover = FALSE;
    for (int i = 0; i < BV_N_SYMBOLS; i++) {
        int faces[BV_N_SYMBOLS] = {0};
        faces[i] = 1;
        bv_blow_score(bv_skirmish(view), &plain, target, faces);
        if (plain.hits > 0)
            bv_text_add(list, ", ", "%s",
                        bv_words_label(&bv_face_words, NULL, BV_FACE_INFANTRY + i));
    }
    GString *text = g_string_new(NULL);
    if (list->len > 0)
        g_string_printf(text, _("Hits on: %s."), list->str);
    else
        g_string_assign(text, _("Only a flag counts."));
    if (blow->hard_cover)
        say(text, list->len > 0 ? _("One hit becomes a flag, and one flag may be ignored.")
                                : _("It may be ignored."));
    return bv_text_finish(text);
}
