/* The items of a count of dice, in words. */
#include <string.h>

#include "base/error.h"
#include "games/battle/dice.h"

static const BvWords plain_words = {
    .noun = N_("reason for dice"),
    .list = (const BvWord[]){{"own", N_("of its own")},
                             {"moved", N_("for moving")},
                             {"volley", N_("for a standing volley")},
                             {"column", N_("in column")},
                             {"charge", N_("against foot or guns")},
                             {"card", N_("for the card")},
                             {"at-square", N_("at a square")},
                             {"at-cavalry", N_("for guns at cavalry")},
                             {"square", N_("for the square")},
                             {"soft-cover", N_("for soft cover")},
                             {"hard-cover", N_("for hard cover")},
                             {"guns", N_("from the guns")},
                             {0}},
};

static const char *const prefixes[] = {"into-", "from-"};

char *bv_item_label(BvItemKind kind)
{
    if (kind < BV_ITEM_INTO)
        return g_strdup(bv_words_label(&plain_words, NULL, (int)kind));
    const int terrain = (int)(kind - BV_ITEM_INTO) % BV_N_TERRAINS;
    g_autofree char *name = g_utf8_strdown(bv_words_label(&bv_terrain_words, NULL, terrain), -1);
    if (terrain == BV_TERRAIN_HILL_TO_HILL)
        return g_steal_pointer(&name);
    /* Translators: a terrain, such as "forest". */
    return g_strdup_printf(kind < BV_ITEM_FROM ? _("for the target’s %s") : _("for its own %s"),
                           name);
}

static gboolean parse_kind(const char *text, int *kind, GError **error)
{
    for (int from = 0; from < 2; from++) {
        if (g_str_has_prefix(text, prefixes[from]) &&
            bv_words_parse(&bv_terrain_words, NULL, text + strlen(prefixes[from]), kind, NULL)) {
            *kind += from ? BV_ITEM_FROM : BV_ITEM_INTO;
            return TRUE;
        }
    }
    return bv_words_parse(&plain_words, NULL, text, kind, error);
}

static gboolean parse_item(const void *rules, const char *text, int *value, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    int kind = 0;
    int dice = 0;
    if (!parse_kind(parts[0] != NULL ? parts[0] : "", &kind, error) ||
        !bv_words_parse(&bv_number_words, NULL, parts[1] != NULL ? parts[1] : "", &dice, error))
        return FALSE;
    *value = bv_item_pack((BvItem){(gint8)kind, (gint8)CLAMP(dice, -BV_MAX_DICE, BV_MAX_DICE)});
    return TRUE;
}

static BvItem unpack(int value)
{
    return (BvItem){(gint8)(value & 0xff), (gint8)((value >> 8) - BV_MAX_DICE)};
}

static void write_item(const void *rules, int value, GString *out)
{
    const BvItem item = unpack(value);
    if (item.kind < BV_ITEM_INTO) {
        bv_words_write(&plain_words, NULL, item.kind, out);
    } else {
        g_string_append(out, prefixes[item.kind >= BV_ITEM_FROM]);
        bv_words_write(&bv_terrain_words, NULL, (item.kind - BV_ITEM_INTO) % BV_N_TERRAINS, out);
    }
    g_string_append_printf(out, ":%d", item.dice);
}

static void label_item(const void *rules, int value, GString *out)
{
    const BvItem item = unpack(value);
    g_autofree char *label = bv_item_label(item.kind);
    const char *sign = item.dice < 0 ? "−" : "+";
    g_string_append_printf(out, "%s%d %s", item.kind == BV_ITEM_OWN ? "" : sign, ABS(item.dice),
                           label);
}

const BvWords bv_item_words = {
    .noun = N_("reason for dice"),
    .parse = parse_item,
    .write = write_item,
    .label = label_item,
};

char *bv_throw_text(const BvThrow *throw)
{
    if (throw->symbol == BV_NONE)
        return g_strdup(_("Any sabre kills him."));
    const char *symbol = bv_words_label(&bv_face_words, NULL, throw->symbol);
    GString *text = g_string_new(NULL);
    if (throw->sabres > 1)
        g_string_printf(text, _("Hits on %s and sabres."), symbol);
    else
        g_string_printf(
            text, throw->sabres > 0 ? _("Hits on %s, and one sabre.") : _("Hits on %s."), symbol);
    if (throw->flag_hits)
        bv_text_add(text, " ", "%s", _("One flag becomes a hit."));
    if (throw->lances > 0)
        bv_text_add(text, " ", "%s", _("Flags count, and are rolled again."));
    if (throw->armour)
        bv_text_add(text, " ", "%s", _("Armour stops one hit."));
    return bv_text_finish(text);
}
