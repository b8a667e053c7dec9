#include "kit/block.h"

#include "base/error.h"

#define FIRST_MARK 3

const BvWords bv_block_words = {
    .noun = N_("kind of block"),
    .list = (const BvWord[]){{"infantry", N_("infantry")},
                             {"light-cavalry", N_("light cavalry")},
                             {"heavy-cavalry", N_("heavy cavalry")},
                             {"gun", N_("guns")},
                             {"wagon", N_("wagons")},
                             {"leader", N_("leaders")},
                             {0}},
};

static const BvWords mark_words = {
    .noun = N_("mark"),
    .list = (const BvWord[]){{"elite"}, {"specialist"}, {"crew"}, {"prize"}, {"asleep"}, {0}},
    .first = FIRST_MARK,
};

gboolean bv_block_type_is_sound(BvBlockType type)
{
    static const int marks[BV_N_BLOCK_KINDS] = {
        [BV_BLOCK_INFANTRY] = BV_ELITE | BV_SPECIALIST | BV_CREW | BV_PRIZE | BV_ASLEEP,
        [BV_BLOCK_LIGHT_CAVALRY] = BV_ELITE | BV_SPECIALIST | BV_PRIZE,
        [BV_BLOCK_HEAVY_CAVALRY] = BV_ELITE | BV_SPECIALIST | BV_PRIZE,
        [BV_BLOCK_GUN] = BV_CREW,
        [BV_BLOCK_LEADER] = BV_PRIZE,
    };
    return type >= 0 && bv_block_kind(type) < BV_N_BLOCK_KINDS &&
           (type & ~BV_KIND_BITS & ~marks[bv_block_kind(type)]) == 0;
}

static gboolean parse_type(const void *rules, const char *text, int *type, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 8);
    if (!bv_words_parse(&bv_block_words, NULL, parts[0] != NULL ? parts[0] : "", type, error))
        return FALSE;
    for (char **part = parts + 1; *part != NULL; part++) {
        int mark = 0;
        if (!bv_words_parse(&mark_words, NULL, *part, &mark, error))
            return FALSE;
        *type |= 1 << mark;
        if (!bv_block_type_is_sound(*type))
            return BV_FAIL(error, BV_ERROR_WORDS, _("A block of “%s” cannot be marked “%s”."),
                           bv_words_id(&bv_block_words, NULL, (int)bv_block_kind(*type)),
                           bv_words_id(&mark_words, NULL, mark));
    }
    return TRUE;
}

static void write_type(const void *rules, int type, GString *out)
{
    bv_words_write(&bv_block_words, NULL, (int)bv_block_kind(type), out);
    for (int mark = FIRST_MARK; 1 << mark <= BV_ASLEEP; mark++)
        if (type & 1 << mark)
            bv_words_write(&mark_words, NULL, mark, g_string_append_c(out, ':'));
}

static void label_type(const void *rules, int type, GString *out)
{
    g_autofree char *text = bv_blocks_text(type, 1);
    g_string_append(out, text);
}

const BvWords bv_block_type_words = {
    .noun = N_("block"),
    .parse = parse_type,
    .write = write_type,
    .label = label_type,
};

static char *kind_text(BvBlockType type, int count)
{
    const gulong n = (gulong)count;
    switch (bv_block_kind(type)) {
    case BV_BLOCK_INFANTRY:
        return g_strdup_printf(type & BV_CREW ? ngettext("%d gun crew", "%d gun crews", n)
                                              : ngettext("%d infantry", "%d infantry", n),
                               count);
    case BV_BLOCK_LIGHT_CAVALRY:
        return g_strdup_printf(ngettext("%d light cavalry", "%d light cavalry", n), count);
    case BV_BLOCK_HEAVY_CAVALRY:
        return g_strdup_printf(ngettext("%d heavy cavalry", "%d heavy cavalry", n), count);
    case BV_BLOCK_GUN:
        return g_strdup_printf(ngettext("%d gun", "%d guns", n), count);
    case BV_BLOCK_WAGON:
        return g_strdup_printf(ngettext("%d wagon", "%d wagons", n), count);
    default:
        return g_strdup_printf(ngettext("%d leader", "%d leaders", n), count);
    }
}

char *bv_blocks_text(BvBlockType type, int count)
{
    g_autofree char *kind = kind_text(type, count);
    g_autoptr(GString) marks = g_string_new(NULL);
    if (type & BV_ELITE)
        bv_text_add(marks, ", ", "%s", _("elite"));
    if (type & BV_SPECIALIST)
        bv_text_add(marks, ", ", "%s", _("specialist"));
    if (type & BV_PRIZE)
        bv_text_add(marks, ", ", "%s", ngettext("with a prize", "with prizes", (gulong)count));
    if (type & BV_ASLEEP)
        bv_text_add(marks, ", ", "%s", _("asleep"));
    /* Translators: as in "2 infantry (elite)". */
    return marks->len > 0 ? g_strdup_printf(_("%s (%s)"), kind, marks->str)
                          : g_steal_pointer(&kind);
}

static const BvWords symbol_words = {
    .noun = N_("die face"),
    .list = (const BvWord[]){{"infantry", N_("infantry")},
                             {"cavalry", N_("cavalry")},
                             {"artillery", N_("artillery")},
                             {"flag", N_("flag")},
                             {"sabre", N_("sabre")},
                             {0}},
};

static const BvField yield_fields[] = {
    {BV_NUMBER("mp", BvYield, mp, 0, 3)},
    {BV_NUMBER("fp", BvYield, fp, 0, 2)},
    {0},
};

const BvField bv_block_rules_fields[] = {
    {BV_NUMBER("most", BvBlockRules, most, 0, 8)},
    {BV_NUMBER("road", BvBlockRules, road, 0, 3)},
    {BV_NUMBER("range", BvBlockRules, range, 0, 5)},
    {BV_NUMBER("charge", BvBlockRules, charge, 0, 3)},
    {BV_TABLE("face", BvBlockRules, faces, yield_fields, "id", &symbol_words)},
    {0},
};

#define NUMBER(id, member, low, high) \
    BV_NUMBER(id, BvSkirmishNumbers, member, low, high), .initial = (low)

const BvField bv_skirmish_number_fields[] = {
    {NUMBER("assault-dice", assault_dice, 1, 6)},
    {NUMBER("order-dice", order_dice, 1, BV_MAX_ORDER_DICE - 1)},
    {NUMBER("garrison-dice", garrison_dice, 1, BV_MAX_ORDER_DICE - 1)},
    {NUMBER("uphill", uphill, 1, 4)},
    {NUMBER("rough", rough, 1, 4)},
    {NUMBER("fence", fence, 0, 4)},
    {NUMBER("leave-zoc", leave_zoc, 0, 4)},
    {NUMBER("melee", melee, 0, 4)},
    {NUMBER("gun", gun, 1, 4)},
    {NUMBER("gun-defence", gun_defence, 1, 4)},
    {NUMBER("fall-back", fall_back, 1, 4)},
    {NUMBER("task-check", task_check, 1, 7)},
    {NUMBER("raiders", raiders, 1, BV_HEX_ROOM)},
    {NUMBER("charges-a-turn", charges_a_turn, 1, 9)},
    {NUMBER("terrain-least", terrain_least, 0, 40)},
    {NUMBER("terrain-most", terrain_most, 0, 40)},
    {0},
};
