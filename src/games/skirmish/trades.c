#include "games/skirmish/trades.h"

#include "games/skirmish/stack.h"

#define AT(face) ((face)-BV_FACE_INFANTRY)

typedef struct {
    const BvPosition *position;
    const BvActivation *activation;
    guint kinds;
    int faces[BV_N_SYMBOLS]; /* those kept */
    int dropped;
    gboolean any;
    BvTrades *trades;
} Reader;

int bv_order_dice(const BvPosition *position, int side, BvBlocks stack, int *kept)
{
    const BvSkirmish *skirmish = bv_skirmish(position);
    const BvSkirmishNumbers *numbers = bv_skirmish_numbers(position);
    *kept = bv_skirmish_part(position, side) == BV_SK_GARRISON ? numbers->garrison_dice
                                                               : numbers->order_dice;
    return *kept + ((bv_stack_of_kind(skirmish, stack, BV_BLOCK_LEADER) |
                     bv_stack_marked(skirmish, stack, BV_SPECIALIST)) != 0);
}

static gboolean comes_before(const BvTrade *a, const BvTrade *b)
{
    if (a->mp != b->mp)
        return a->mp > b->mp;
    return a->fp != b->fp ? a->fp > b->fp : a->gun_fp > b->gun_fp;
}

static void add_trade(const Reader *self, BvTrade trade)
{
    const BvActivation *activation = self->activation;
    BvTrades *trades = self->trades;
    if (bv_trade_mp(&trade, bv_activation_is_on_road(activation)) < activation->spent ||
        (!self->any && activation->trade_mp != BV_NONE &&
         (trade.mp != activation->trade_mp || trade.fp != activation->trade_fp)))
        return;
    for (BvTrade *known = trades->of; known < trades->of + trades->count; known++) {
        if (known->mp == trade.mp && known->fp == trade.fp && known->gun_fp == trade.gun_fp) {
            if (trade.road_mp > known->road_mp)
                *known = trade;
            return;
        }
    }
    if (trades->count == BV_MAX_TRADES)
        return;
    int place = trades->count++;
    for (; place > 0 && comes_before(&trade, &trades->of[place - 1]); place--)
        trades->of[place] = trades->of[place - 1];
    trades->of[place] = trade;
}

/* S2.2: `yields` is what each kind reads. */
static void combine(const Reader *self, const BvYield yields[BV_N_BLOCK_KINDS])
{
    BvTrade trade = {G_MAXINT8, G_MAXINT8, .dropped = (gint8)self->dropped};
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++) {
        const BvBlockRules *row = bv_block_rules(self->position, (int)kind);
        const int mp = MIN(yields[kind].mp, row->most);
        if (mp < self->activation->paid[kind].count)
            return;
        if ((self->kinds & 1U << kind) == 0)
            continue;
        trade.mp = (gint8)MIN(trade.mp, mp);
        trade.road_mp = (gint8)MIN(trade.road_mp, mp + row->road);
        if (kind == BV_BLOCK_INFANTRY || kind == BV_BLOCK_GUN)
            trade.fp = (gint8)(trade.fp + yields[kind].fp);
        if (kind == BV_BLOCK_GUN)
            trade.gun_fp = yields[kind].fp;
    }
    add_trade(self, trade);
}

/* S2.1: every way for infantry to use the faces from this one on. */
static void trade_faces(const Reader *self, BvYield yields[BV_N_BLOCK_KINDS], int face, int mp,
                        int fp)
{
    for (; face <= BV_FACE_SABRE && self->faces[AT(face)] == 0; face++)
        continue;
    if (face > BV_FACE_SABRE) {
        yields[BV_BLOCK_INFANTRY] = (BvYield){(gint8)mp, (gint8)fp};
        combine(self, yields);
        return;
    }
    const int count = self->faces[AT(face)];
    const BvYield each = bv_block_rules(self->position, BV_BLOCK_INFANTRY)->faces[AT(face)];
    const gboolean marches = face == BV_FACE_INFANTRY || face == BV_FACE_CAVALRY;
    const int lot = face == BV_FACE_CAVALRY ? 1 : 2; /* faces in one trade */
    const int most = face == BV_FACE_CAVALRY ? 1 : face <= BV_FACE_ARTILLERY ? count / lot : 0;
    for (int traded = 0; traded <= most; traded++) {
        const int left = count - traded * lot;
        const int least_firing = each.mp == 0 ? left : 0;
        for (int firing = least_firing; firing <= (each.fp > 0 ? left : least_firing); firing++) {
            const int moving = left - firing;
            trade_faces(self, yields, face + 1,
                        mp + moving * each.mp + (marches ? moving / 2 : traded),
                        fp + firing * each.fp + (marches ? traded : 0));
        }
    }
}

static void read_faces(const Reader *self)
{
    BvYield yields[BV_N_BLOCK_KINDS] = {0};
    for (BvBlockKind kind = BV_BLOCK_INFANTRY + 1; kind < BV_N_BLOCK_KINDS; kind++) {
        if ((self->kinds & 1U << kind) == 0 && self->activation->paid[kind].count == 0)
            continue;
        for (int i = 0; i < BV_N_SYMBOLS; i++) {
            const BvYield *each = &bv_block_rules(self->position, (int)kind)->faces[i];
            yields[kind].mp = (gint8)(yields[kind].mp + self->faces[i] * each->mp);
            yields[kind].fp = (gint8)(yields[kind].fp + self->faces[i] * each->fp);
        }
    }
    if ((self->kinds & 1U << BV_BLOCK_INFANTRY) != 0 ||
        self->activation->paid[BV_BLOCK_INFANTRY].count > 0)
        trade_faces(self, yields, BV_FACE_INFANTRY, 0, 0);
    else
        combine(self, yields);
}

void bv_trades_list(const BvPosition *position, const BvActivation *activation, gboolean any,
                    BvTrades *trades)
{
    Reader reader = {
        position,           activation, bv_stack_kinds(bv_skirmish(position), activation->stack),
        .dropped = BV_NONE, .any = any, .trades = trades};
    int rolled = 0;
    trades->count = 0;
    for (int i = 0; i < BV_N_SYMBOLS; i++) {
        reader.faces[i] = activation->dice[i].count;
        rolled += reader.faces[i];
    }
    if (reader.kinds != 0 && rolled <= activation->kept)
        read_faces(&reader);
    /* Flags first, so that of equal trades the one that drops a flag is shown. */
    for (int i = 0; reader.kinds != 0 && rolled > activation->kept && i < BV_N_SYMBOLS; i++) {
        const int at = (AT(BV_FACE_FLAG) + i) % BV_N_SYMBOLS;
        if (reader.faces[at] == 0)
            continue;
        reader.dropped = BV_FACE_INFANTRY + at;
        reader.faces[at]--;
        read_faces(&reader);
        reader.faces[at]++;
    }
}

int bv_trades_most(const BvTrades *trades, gboolean on_road)
{
    int most = -1;
    for (int i = 0; i < trades->count; i++)
        most = MAX(most, bv_trade_mp(&trades->of[i], on_road));
    return most;
}

const BvTrade *bv_trades_best(const BvTrades *trades, int spent, gboolean on_road)
{
    const BvTrade *best = NULL;
    for (const BvTrade *trade = trades->of; trade < trades->of + trades->count; trade++)
        if (bv_trade_mp(trade, on_road) >= spent && (best == NULL || trade->fp > best->fp))
            best = trade;
    return best;
}

void bv_activation_leave(const BvPosition *position, BvActivation *activation, BvBlocks blocks)
{
    const guint kinds = bv_stack_kinds(bv_skirmish(position), blocks & activation->stack);
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++) {
        const int road =
            bv_activation_is_on_road(activation) ? bv_block_rules(position, (int)kind)->road : 0;
        gint8 *paid = &activation->paid[kind].count;
        if (kinds & 1U << kind)
            *paid = (gint8)MAX(*paid, activation->spent - road);
    }
    activation->stack &= ~blocks;
    activation->trade_mp = BV_NONE;
    activation->trade_fp = 0;
}
