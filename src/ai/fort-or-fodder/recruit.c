#include "ai/fort-or-fodder/recruit.h"

#include "games/fort-or-fodder/fort.h"

/* Worths are roughly in troops. */
#define DECISIVE 100.0F

/* What is the same for every move of a turn. */
typedef struct {
    const BvFort *fort;
    const BvFortSide *own;
    int walls[BV_MAX_SIDES];
    int own_walls;
    int enemies;
    int armed;      /* enemies with troops */
    int strongest;  /* of their groups */
    int weakest;    /* of their numbers; 0 if they have a wall with no troops */
    int open_piles; /* of its own, with no troops */
    int homeless;   /* kinds of troop in hand that have no pile of their number */
    int turns_left; /* with a hand, after this one */
} Outlook;

static void look_at_enemy(Outlook *outlook, const BvFortSide *enemy)
{
    gboolean armed = FALSE;
    for (const BvFortPile *pile = enemy->piles; pile < enemy->piles + enemy->n_piles; pile++) {
        armed |= pile->troops > 0;
        outlook->strongest = MAX(outlook->strongest, bv_fort_strength(pile));
        if (pile->walls > 0)
            outlook->weakest = MIN(outlook->weakest, pile->number);
    }
    outlook->enemies += !enemy->out;
    outlook->armed += armed;
}

static Outlook look(const BvPosition *position, int side)
{
    const BvFort *fort = bv_fort(position);
    const BvFortSide *own = &fort->sides[side];
    Outlook outlook = {fort, own, .weakest = BV_FORT_HIGHEST};
    for (int other = 0; other < fort->n_sides; other++) {
        outlook.walls[other] = bv_fort_walls(position, other);
        if (other != side)
            look_at_enemy(&outlook, &fort->sides[other]);
    }
    guint placed = 0;
    for (const BvFortPile *pile = own->piles; pile < own->piles + own->n_piles; pile++) {
        outlook.open_piles += pile->walls > 0 && pile->troops == 0;
        placed |= 1U << pile->number;
    }
    for (int card = 1; card < BV_FORT_N_CARDS; card++)
        outlook.homeless += own->hand.of[card] > 0 && (placed >> card & 1) == 0;
    outlook.own_walls = outlook.walls[side];
    outlook.turns_left = fort->draw_pile.count / (outlook.enemies + 1);
    return outlook;
}

/* Whether the others could knock down every wall before the side's next turn. */
static float peril(const Outlook *outlook, int walls, int troops)
{
    return walls > 0 && walls + troops <= outlook->armed ? DECISIVE / 4 : 0;
}

static float weigh_walls(const Outlook *outlook, int count, int pile, int troops)
{
    const int walls = outlook->own_walls;
    const gboolean fresh = pile == BV_FORT_NEW_PILE;
    const gboolean guarded = !fresh && outlook->own->piles[pile].troops > 0;
    float worth = (float)count * (outlook->turns_left < 2 ? 6.0F : 1.0F);
    if (walls == 0)
        return outlook->turns_left == 0 ? DECISIVE + worth : 4 + worth - peril(outlook, count, 0);
    if (guarded)
        worth += 0.1F * (float)outlook->own->piles[pile].number;
    else if (fresh && outlook->open_piles == 0 && outlook->homeless > 0 && outlook->turns_left > 1)
        worth += outlook->armed > 0 ? 1.2F - (float)count : 4.0F - (float)count;
    else
        worth -= fresh ? 2.0F : 0.5F;
    return worth - peril(outlook, walls + count, troops);
}

static float weigh_troops(const Outlook *outlook, int card, int count, int index, int troops)
{
    const BvFortPile *pile = &outlook->own->piles[index];
    const int strength = card * (pile->troops + count);
    float worth = 1.3F * (float)count + 0.15F * (float)card + 0.1F * (float)MIN(strength, 11);
    if (pile->troops == 0)
        worth += outlook->armed > 0 ? 2.0F + 0.2F * (float)pile->walls : 1.0F;
    if (card >= outlook->strongest)
        worth += 1.0F;
    if (strength > outlook->weakest && card * pile->troops <= outlook->weakest)
        worth += 1.0F;
    return worth - peril(outlook, outlook->own_walls, troops + count);
}

static float weigh_attack(const Outlook *outlook, const BvAction *action, int troops)
{
    const BvFortPile *own = &outlook->own->piles[action->args[0]];
    const int enemy = action->args[1];
    const BvFortPile *target = &outlook->fort->sides[enemy].piles[action->args[2]];
    const BvFortResult result = bv_fort_result(bv_fort_strength(own), target->number);
    const float prize = 2.5F + 0.2F * (float)target->number + (target->troops == 1 ? 1.0F : 0) +
                        (bv_fort_strength(target) > own->number ? 1.5F : 0);
    const float price = 1.5F + 0.2F * (float)own->number +
                        (own->troops == 1 && outlook->armed > 0 ? 2.0F : 0) +
                        peril(outlook, outlook->own_walls, troops - 1);
    /* With several enemies, the one to pull down is the one with the most walls. */
    const float lead = 0.1F * (float)outlook->walls[enemy];
    if (result == BV_FORT_WINS)
        return prize + lead - peril(outlook, outlook->own_walls, troops) / 2;
    if (result == BV_FORT_TIES)
        return prize + lead - price;
    if (result == BV_FORT_LOSES)
        return -DECISIVE;
    if (outlook->walls[enemy] == 1)
        return outlook->enemies == 1 ? 10 * DECISIVE : 12 - price;
    return 7 + lead - price;
}

void bv_fort_weigh_moves(const BvPosition *position, int side, BvOffers *moves,
                         float worths[BV_MAX_OFFERS])
{
    const Outlook outlook = look(position, side);
    const int troops = bv_fort_troops(position, side);
    bv_position_offer(position, side, moves);
    for (int i = 0; i < moves->count; i++) {
        const BvAction *move = &moves->actions[i];
        const gint32 *args = move->args;
        if (move->verb == BV_FORT_DO_ATTACK)
            worths[i] = weigh_attack(&outlook, move, troops);
        else if (move->verb == BV_FORT_DO_PLACE && args[0] == BV_FORT_WALL)
            worths[i] = weigh_walls(&outlook, args[1], args[2], troops);
        else if (move->verb == BV_FORT_DO_PLACE)
            worths[i] = weigh_troops(&outlook, args[0], args[1], args[2], troops);
        else if (move->verb == BV_FORT_DO_REDRAW)
            worths[i] = DECISIVE;
        else
            worths[i] = -peril(&outlook, outlook.own_walls, troops);
    }
}

BvAction bv_fort_recruit(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng)
{
    float worths[BV_MAX_OFFERS];
    bv_fort_weigh_moves(view, side, scratch, worths);
    int best = 0;
    /* Equal moves are drawn by lot, so that no seat is picked on. */
    for (int i = 1, equals = 1; i < scratch->count; i++) {
        if (worths[i] < worths[best])
            continue;
        equals = worths[i] > worths[best] ? 1 : equals + 1;
        if (equals == 1 || bv_rng_below(rng, equals) == 0)
            best = i;
    }
    return scratch->actions[best];
}

void bv_fort_tally(const BvPosition *end, BvGameTally *tally)
{
    *tally = (BvGameTally){.turns = bv_fort(end)->turn};
}
