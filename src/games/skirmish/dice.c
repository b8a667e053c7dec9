#include "games/skirmish/dice.h"

#include <string.h>

#include "base/error.h"
#include "games/skirmish/sight.h"
#include "games/skirmish/stack.h"
#include "games/skirmish/trades.h"

#define AT(face) ((face)-BV_FACE_INFANTRY)
#define SOFT (1U << BV_COVER_SOFT)
#define HARD (1U << BV_COVER_HARD)

static const BvWords reason_words = {
    .noun = N_("modifier"),
    .list = (const BvWord[]){{"firepower", N_("firepower")},
                             {"blocks", N_("blocks")},
                             {"manned-gun", N_("a manned gun")},
                             {"crowd", N_("a full hex")},
                             {"soft-cover", N_("soft cover")},
                             {"hard-cover", N_("hard cover")},
                             {"cover", N_("cover")},
                             {"uphill", N_("uphill")},
                             {"moved", N_("moved")},
                             {"elite", N_("elite")},
                             {"gun", N_("a gun")},
                             {"charge", N_("cavalry against infantry")},
                             {"crossing", N_("target in a ford or on a bridge")},
                             {"close-ground", N_("cavalry at woods or buildings")},
                             {0}},
};

static int item_of(int reason, int dice)
{
    return reason << 8 | (CLAMP(dice, -63, 63) + 64);
}

static gboolean parse_item(const void *rules, const char *text, int *item, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    int reason = 0;
    int dice = 0;
    if (g_strv_length(parts) != 2)
        return BV_FAIL(error, BV_ERROR_WORDS, _("A modifier is written as in uphill:-1."));
    if (!bv_words_parse(&reason_words, NULL, parts[0], &reason, error) ||
        !bv_words_parse(&bv_number_words, NULL, parts[1], &dice, error))
        return FALSE;
    *item = item_of(reason, dice);
    return TRUE;
}

static void write_item(const void *rules, int item, GString *out)
{
    bv_words_write(&reason_words, NULL, (int)bv_skirmish_item_reason(item), out);
    g_string_append_printf(out, ":%d", bv_skirmish_item_dice(item));
}

static void label_item(const void *rules, int item, GString *out)
{
    const BvSkirmishReason reason = bv_skirmish_item_reason(item);
    const int dice = bv_skirmish_item_dice(item);
    const char *sign = reason <= BV_SK_FOR_MANNED_GUN ? "" : dice < 0 ? "−" : "+";
    /* Translators: as in "uphill −1". */
    g_string_append_printf(out, _("%s %s%d"), bv_words_label(&reason_words, NULL, (int)reason),
                           sign, ABS(dice));
}

const BvWords bv_skirmish_item_words = {
    .noun = N_("modifier"),
    .parse = parse_item,
    .write = write_item,
    .label = label_item,
};

static void add(BvSkirmishCount *count, BvSkirmishReason reason, int dice)
{
    if (dice == 0)
        return;
    count->items[count->n_items++] = item_of((int)reason, dice);
    count->total += dice;
}

static void finish(BvSkirmishCount *count)
{
    count->blow.flags_only = (gint8)(count->total <= 0);
    count->blow.dice = (gint8)CLAMP(count->total, 1, BV_SK_MOST_DICE);
}

guint bv_skirmish_cover(const BvSkirmish *skirmish, int hex, int from)
{
    const BvMap *map = &skirmish->map;
    const guint across = bv_grid.lines[hex][from].leaves;
    const gboolean soft =
        bv_hexes_has(map->of[BV_TERRAIN_FOREST] | map->camp, hex) ||
        (bv_hexes_has(skirmish->board.fenced, hex) && (bv_map_fences(map, hex) & across) != 0);
    const gboolean hard =
        bv_hexes_has(map->of[BV_TERRAIN_TOWN], hex) || (bv_map_works(map, hex) & across) != 0;
    return (soft ? SOFT : 0) | (hard ? HARD : 0);
}

static gboolean is_uphill(const BvSkirmish *skirmish, int hex, int from)
{
    const BvHexes hills = skirmish->map.of[BV_TERRAIN_HILL];
    return bv_hexes_has(hills, hex) && !bv_hexes_has(hills, from);
}

static gboolean reaches(const BvPosition *position, BvBlockKind kind, int range)
{
    return range <= bv_block_rules(position, (int)kind)->range;
}

/* Its infantry needs its own line of sight to join a gun's fire. */
static gboolean muskets_bear(const BvPosition *position, const BvActivation *activation, int target)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    return reaches(position, BV_BLOCK_INFANTRY, bv_hex_distance(activation->hex, target)) &&
           (bv_stack_of_kind(skirmish, activation->stack, BV_BLOCK_GUN) == 0 ||
            bv_skirmish_sees(skirmish, activation->stack, FALSE, activation->hex, target));
}

int bv_skirmish_firepower(const BvPosition *position, const BvActivation *activation, int target)
{
    const gboolean muskets = muskets_bear(position, activation, target);
    const gboolean gun = reaches(position, BV_BLOCK_GUN, bv_hex_distance(activation->hex, target));
    BvTrades trades;
    int most = 0;
    bv_trades_list(position, activation, FALSE, &trades);
    for (const BvTrade *trade = trades.of; trade < trades.of + trades.count; trade++)
        most = MAX(most, (muskets ? trade->fp - trade->gun_fp : 0) + (gun ? trade->gun_fp : 0));
    return most;
}

void bv_skirmish_count_shot(const BvPosition *position, const BvActivation *activation, int target,
                            int fp, BvSkirmishCount *count)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const int range = bv_hex_distance(activation->hex, target);
    const guint cover = bv_skirmish_cover(skirmish, target, activation->hex);
    const BvBlocks stack = activation->stack;
    const BvBlocks muskets = bv_stack_of_kind(skirmish, stack, BV_BLOCK_INFANTRY) &
                             ~bv_stack_marked(skirmish, stack, BV_CREW);
    *count = (BvSkirmishCount){0};
    count->blow.hard_cover = (gint8)((cover & HARD) != 0);
    count->blow.by_gun = (gint8)(bv_stack_of_kind(skirmish, stack, BV_BLOCK_GUN) != 0 &&
                                 reaches(position, BV_BLOCK_GUN, range));
    add(count, BV_SK_FOR_FP, fp);
    add(count, BV_SK_FOR_CROWD, skirmish->board.load[target] >= BV_HEX_ROOM);
    if (cover & SOFT)
        add(count, BV_SK_FOR_SOFT_COVER, -1);
    else
        add(count, BV_SK_FOR_UPHILL, -is_uphill(skirmish, target, activation->hex));
    add(count, BV_SK_FOR_HARD_COVER, -count->blow.hard_cover);
    add(count, BV_SK_FOR_MOVING, -activation->moved);
    if (count->total >= 1) {
        add(count, BV_SK_FOR_ELITE,
            bv_stack_marked(skirmish, muskets, BV_ELITE) != 0 &&
                muskets_bear(position, activation, target));
        add(count, BV_SK_FOR_GUN, count->blow.by_gun);
    }
    finish(count);
}

void bv_skirmish_count_fire(const BvPosition *position, const BvActivation *activation, int target,
                            BvSkirmishCount *count)
{
    bv_skirmish_count_shot(position, activation, target,
                           bv_skirmish_firepower(position, activation, target), count);
}

void bv_skirmish_count_melee(const BvPosition *position, const BvCombatant *striker,
                             const BvCombatant *target, BvSkirmishCount *count)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvMap *map = &skirmish->map;
    const BvBlocks troops = bv_stack_troops(skirmish, striker->stack);
    const BvBlocks crews = bv_stack_marked(skirmish, troops, BV_CREW);
    const BvBlocks horse = bv_stack_cavalry(skirmish, troops);
    const BvHexes close = map->of[BV_TERRAIN_FOREST] | map->of[BV_TERRAIN_TOWN];
    int charge = 0;
    if (bv_stack_of_kind(skirmish, target->stack, BV_BLOCK_INFANTRY) != 0 &&
        bv_stack_cavalry(skirmish, target->stack) == 0)
        BV_EACH_BLOCK (block, horse)
            charge = MAX(charge, bv_block_rules(position, skirmish->blocks[block].type)->charge);
    *count = (BvSkirmishCount){.blow.melee = TRUE};
    add(count, BV_SK_FOR_BLOCKS, bv_hexes_count(troops & ~crews));
    add(count, BV_SK_FOR_MANNED_GUN, crews != 0 ? bv_skirmish_numbers(position)->gun_defence : 0);
    add(count, BV_SK_FOR_ELITE, bv_stack_marked(skirmish, troops, BV_ELITE) != 0);
    add(count, BV_SK_FOR_CHARGE, charge);
    add(count, BV_SK_FOR_UPHILL, -is_uphill(skirmish, target->hex, striker->hex));
    add(count, BV_SK_FOR_COVER, -(bv_skirmish_cover(skirmish, target->hex, striker->hex) != 0));
    add(count, BV_SK_FOR_CROSSING,
        bv_hexes_has(map->of[BV_TERRAIN_FORD] | map->of[BV_TERRAIN_BRIDGE], target->hex));
    add(count, BV_SK_FOR_CLOSE_GROUND,
        -(horse != 0 && (bv_hexes_has(close, target->hex) || bv_hexes_has(close, striker->hex))));
    finish(count);
}

/* Whether each face hits that stack. A leader alone is hit as cavalry is. */
static void faces_hitting(const BvSkirmish *skirmish, const BvBlow *blow, BvBlocks target,
                          gboolean hits[BV_N_SYMBOLS])
{
    const BvBlocks foot = bv_stack_of_kind(skirmish, target, BV_BLOCK_INFANTRY);
    const gboolean counts = !blow->flags_only;
    memset(hits, 0, BV_N_SYMBOLS * sizeof *hits);
    hits[AT(BV_FACE_INFANTRY)] = counts && foot != 0;
    hits[AT(BV_FACE_CAVALRY)] = counts && (foot == 0 || bv_stack_cavalry(skirmish, target) != 0);
    hits[AT(BV_FACE_SABRE)] =
        counts && (blow->melee || bv_stack_of_kind(skirmish, target, BV_BLOCK_WAGON) != 0);
}

int bv_blow_sides(const BvSkirmish *skirmish, const BvBlow *blow, BvBlocks target)
{
    gboolean hits[BV_N_SYMBOLS];
    faces_hitting(skirmish, blow, target, hits);
    return 2 * hits[AT(BV_FACE_INFANTRY)] + hits[AT(BV_FACE_CAVALRY)] + hits[AT(BV_FACE_SABRE)];
}

void bv_blow_score(const BvSkirmish *skirmish, BvBlow *blow, BvBlocks target,
                   const int faces[BV_N_SYMBOLS])
{
    gboolean hits[BV_N_SYMBOLS];
    faces_hitting(skirmish, blow, target, hits);
    blow->infantry = (gint8)(hits[AT(BV_FACE_INFANTRY)] * faces[AT(BV_FACE_INFANTRY)]);
    blow->cavalry = (gint8)(hits[AT(BV_FACE_CAVALRY)] * faces[AT(BV_FACE_CAVALRY)]);
    blow->sabres = (gint8)(hits[AT(BV_FACE_SABRE)] * faces[AT(BV_FACE_SABRE)]);
    const int rolled = blow->infantry + blow->cavalry + blow->sabres;
    const int turned = blow->hard_cover && rolled > 0;
    blow->hits = (gint8)(rolled - turned);
    blow->flags = (gint8)(faces[AT(BV_FACE_FLAG)] + turned);
    blow->may_ignore = (gint8)(blow->hard_cover && faces[AT(BV_FACE_FLAG)] > 0);
}

BvBlocks bv_blow_victims(const BvSkirmish *skirmish, const BvBlow *blow, BvBlocks target)
{
    BvBlocks victims = 0;
    BV_EACH_BLOCK (block, blow->hits > 0 ? target : 0) {
        const BvBlockKind kind = bv_block_kind(skirmish->blocks[block].type);
        const int symbols = kind == BV_BLOCK_INFANTRY ? blow->infantry : blow->cavalry;
        if (kind != BV_BLOCK_GUN && kind != BV_BLOCK_LEADER && symbols + blow->sabres > 0)
            victims |= bv_block_bit(block);
    }
    return victims;
}

void bv_blow_spend(const BvSkirmish *skirmish, BvBlow *blow, int block)
{
    gint8 *symbols = bv_block_kind(skirmish->blocks[block].type) == BV_BLOCK_INFANTRY
                         ? &blow->infantry
                         : &blow->cavalry;
    (*(*symbols > 0 ? symbols : &blow->sabres))--;
    blow->hits--;
}

int bv_skirmish_dearest(const BvSkirmish *skirmish, BvBlocks blocks)
{
    int dearest = BV_NONE;
    int most = 0;
    BV_EACH_BLOCK (block, blocks) {
        const BvBlockType type = skirmish->blocks[block].type;
        const int worth = (type & BV_CREW ? 64 : 0) + (type & BV_ELITE ? 32 : 0) +
                          (type & BV_SPECIALIST ? 16 : 0) + 2 * (int)bv_block_kind(type) +
                          !(type & BV_ASLEEP);
        dearest = dearest == BV_NONE || worth > most ? block : dearest;
        most = MAX(most, worth);
    }
    return dearest;
}

BvBlocks bv_blow_casualties(const BvSkirmish *skirmish, BvBlow blow, BvBlocks target)
{
    BvBlocks lost = 0;
    for (BvBlocks victims; (victims = bv_blow_victims(skirmish, &blow, target & ~lost)) != 0;) {
        /* A sabre is kept for last, since it can take what no symbol does. */
        BvBlow symbols = blow;
        symbols.sabres = 0;
        const BvBlocks plain = bv_blow_victims(skirmish, &symbols, victims);
        const int block = bv_skirmish_dearest(skirmish, plain != 0 ? plain : victims);
        bv_blow_spend(skirmish, &blow, block);
        lost |= bv_block_bit(block);
    }
    return lost;
}
