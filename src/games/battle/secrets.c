/* What a side cannot see: the enemy's hand, and which piece is which while they lie face down. */
#include "games/battle/steps.h"

/* Everyone can see where a hidden piece is, and whether it has been ordered. */
typedef struct {
    gint8 where;
    gint8 marks;
} Slot;

typedef struct {
    int count;
    int pieces[BV_MAX_UNITS];
    Slot slots[BV_MAX_UNITS]; /* in order, so that they say nothing of the pieces */
} Hidden;

/* Of two in a hex the leader comes first: only he can have had an order without the other. */
static int slot_rank(Slot slot)
{
    return slot.where << 8 | (slot.marks ^ BV_MARK_ORDERED);
}

static void list_hidden(const BvBattle *battle, int side, Hidden *hidden)
{
    hidden->count = 0;
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        if (piece->unit.side != side ||
            (!bv_piece_is(piece, BV_MARK_FACE_DOWN) && piece->where != BV_UNPLACED))
            continue;
        const Slot slot = {piece->where, piece->marks};
        int at = hidden->count;
        for (; at > 0 && slot_rank(hidden->slots[at - 1]) > slot_rank(slot); at--)
            hidden->slots[at] = hidden->slots[at - 1];
        hidden->slots[at] = slot;
        hidden->pieces[hidden->count++] = i;
    }
}

typedef enum { ANY, LEADER, UNIT } Need;

static Need need_of(const Hidden *hidden, int slot)
{
    const int where = hidden->slots[slot].where;
    if (!bv_is_hex(where))
        return ANY;
    if (slot > 0 && hidden->slots[slot - 1].where == where)
        return UNIT;
    return slot + 1 < hidden->count && hidden->slots[slot + 1].where == where ? LEADER : ANY;
}

/* Deals the pieces, in their listed order, to the slots. Two in a hex are a leader and a unit. */
static void deal_pieces(BvPosition *position, const Hidden *hidden)
{
    BvBattle *battle = battle_of(position);
    gboolean dealt[BV_MAX_UNITS] = {FALSE};
    for (int pass = 0; pass < 2; pass++) {
        for (int slot = 0, next = 0; slot < hidden->count; slot++) {
            const Need need = need_of(hidden, slot);
            if ((need == ANY) != (pass == 1))
                continue;
            for (next = need == ANY ? next : 0; next < hidden->count; next++) {
                BvPiece *piece = &battle->pieces[hidden->pieces[next]];
                const Need kind = bv_piece_arm(position, piece) == BV_ARM_LEADER ? LEADER : UNIT;
                if (dealt[next] || (need != ANY && need != kind))
                    continue;
                dealt[next] = TRUE;
                piece->where = hidden->slots[slot].where;
                piece->marks = hidden->slots[slot].marks;
                break;
            }
        }
    }
}

static void rearrange(BvPosition *position, int side, BvRng *rng)
{
    BvBattle *battle = battle_of(position);
    Hidden hidden;
    list_hidden(battle, side, &hidden);
    if (hidden.count == 0 || hidden.slots[0].where == BV_UNPLACED)
        return;
    for (int i = hidden.count - 1; rng != NULL && i > 0; i--) {
        const int other = bv_rng_below(rng, i + 1);
        const int piece = hidden.pieces[i];
        hidden.pieces[i] = hidden.pieces[other];
        hidden.pieces[other] = piece;
    }
    deal_pieces(position, &hidden);
    bv_board_derive(position);
    const int hex = battle->order.hex;
    if (hex != BV_NONE && bv_hexes_has(battle->board.face_down, hex))
        battle->order.piece = (gint16)bv_piece_at(battle, hex);
}

/* Which of Élan's dice are left would tell the arm of a face-down piece that has used one. */
static void pool_orders(BvBattle *battle)
{
    const int secret = BV_MARK_FACE_DOWN | BV_MARK_ORDERED;
    BvTurn *turn = &battle->turn;
    gboolean telling = FALSE;
    for (int i = 0; i < battle->n_pieces; i++)
        telling |= (battle->pieces[i].marks & secret) == secret;
    for (BvArm arm = 0; telling && arm < BV_ANY_ARM; arm++) {
        turn->orders[BV_ANY_ARM] = (gint8)(turn->orders[BV_ANY_ARM] + turn->orders[arm]);
        turn->orders[arm] = 0;
    }
}

void bv_battle_conceal(BvPosition *position, int viewer)
{
    BvBattle *battle = battle_of(position);
    for (int side = 0; side < 2; side++) {
        BvBattleSide *other = &battle->sides[side];
        if (side == viewer)
            continue;
        for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
            battle->deck.of[card] = (gint8)(battle->deck.of[card] + other->hand.of[card]);
        other->hand = (BvPile){0};
        other->scouted[0] = other->scouted[1] = BV_NONE;
        rearrange(position, side, NULL);
        if (battle->turn.side == side && battle->turn.card == BV_ELAN)
            pool_orders(battle);
    }
}

void bv_battle_imagine(BvPosition *position, int viewer, BvRng *rng)
{
    BvBattle *battle = battle_of(position);
    for (int side = 0; side < 2; side++) {
        BvBattleSide *other = &battle->sides[side];
        if (side == viewer)
            continue;
        const int scouted = bv_battle_count_scouted(position, side);
        for (int i = 0, size = bv_pile_size(&battle->deck); i < other->held; i++, size--) {
            const BvBattleCard card = bv_pile_card(&battle->deck, bv_rng_below(rng, size));
            battle->deck.of[card]--;
            other->hand.of[card]++;
            if (i < scouted)
                other->scouted[i] = (gint8)card;
        }
        rearrange(position, side, rng);
    }
}
