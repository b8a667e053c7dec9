/* The battle, as the conformance suite sees it. */
#include "battle-support.h"
#include "subjects.h"

/* Blocks pass between units of a type, and Rally adds to those that began under strength. */
static void census(const BvPosition *position, GString *out)
{
    const BvBattle *battle = bv_battle(position);
    int weights[2][BV_MAX_TROOPS] = {{0}};
    gboolean weak[2][BV_MAX_TROOPS] = {{FALSE}};
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces;
         piece++) {
        weights[piece->unit.side][piece->unit.troop] += piece->strength + piece->lost;
        weak[piece->unit.side][piece->unit.troop] |=
            piece->unit.strength < bv_piece_full(position, piece);
    }
    for (int side = 0; side < 2; side++) {
        for (int troop = 0; troop < BV_MAX_TROOPS; troop++)
            if (weights[side][troop] > 0 && !weak[side][troop])
                g_string_append_printf(out, "%d*%d ", weights[side][troop], troop);
        g_string_append(out, "| ");
    }
    g_string_append_printf(out, "%d pieces, %d cards", battle->n_pieces,
                           bv_pile_size(&battle->deck) + bv_pile_size(&battle->discards) +
                               battle->sides[0].held + battle->sides[1].held);
}

static gboolean is_raising(const BvPosition *position)
{
    return bv_battle_step(position) <= BV_AT_PICKS_DRAW;
}

static gboolean correct(const BvPosition *position, BvRng *rng, BvAction *action)
{
    const BvBattle *battle = bv_battle(position);
    const int piece = bv_rng_below(rng, MIN(battle->n_pieces + 1, BV_MAX_UNITS));
    const int value = bv_rng_below(rng, 8) - 1;
    const int where = bv_rng_below(rng, BV_FALLEN + 1);
    const BvAction choices[] = {
        BV_ACTION(BV_UMPIRE, BV_MEND_STRENGTH, piece, value),
        BV_ACTION(BV_UMPIRE, BV_MEND_RELOCATE, piece, where),
        BV_ACTION(BV_UMPIRE, BV_MEND_RELOCATE, piece, BV_RESERVE + where % BV_N_SECTIONS),
        BV_ACTION(BV_UMPIRE, BV_MEND_SQUARE, piece, where % 2),
        BV_ACTION(BV_UMPIRE, BV_MEND_CARDS, battle->live + value % 3 - 1),
    };
    *action = choices[bv_rng_below(rng, G_N_ELEMENTS(choices))];
    return action->verb == BV_MEND_STRENGTH;
}

/* An army that gives up its orders, or only marches, never reaches the rules of combat. */
static int rarity(const BvAction *action)
{
    switch (action->verb) {
    case BV_ACT_CONCEDE:
        return 400;
    case BV_ACT_DONE:
    case BV_MEND_STRENGTH:
    case BV_MEND_RELOCATE:
    case BV_MEND_SQUARE:
    case BV_MEND_CARDS:
        return 8;
    case BV_ACT_MOVE:
    case BV_ACT_MASS_MOVE:
    case BV_ACT_SWAP:
    case BV_ACT_HOLD:
    case BV_ACT_STAND:
        return 3;
    default:
        return 1;
    }
}

/* Every type of troops, at close quarters. */
#define FRENCH_HOST \
    "objectives=c4,g3,k4 line@c4 leader@c4 line@d4 line@d3 light@e4 grenadiers@f4 " \
    "young-guard@g4 leader@g4 old-guard@h4 militia@i4 light-cavalry@b5 lancers@f5 leader@f5 " \
    "heavy-cavalry@j4 cuirassiers@k5 guard-cavalry@a4 foot-artillery@e3 horse-artillery@i3 " \
    "leader@h5 line@left leader@centre"
#define BRITISH_HOST \
    "objectives=b5,g5,k5 line@c5 leader@c5 line@c6 light@d5 rifles@e6 grenadiers@g5 leader@g5 " \
    "guard-grenadiers@g6 portuguese-line@h6 portuguese-light@i6 portuguese-militia@j5 " \
    "spanish-line@j6 light-cavalry@a5 lancers@e5 leader@e5 heavy-cavalry@i5 guard-cavalry@k6 " \
    "portuguese-light-cavalry@l6 portuguese-heavy-cavalry@b6 foot-artillery@f7 " \
    "horse-artillery@i7 leader@l5 line@right"
#define BROKEN_GROUND \
    "kind=meeting hill=e3,f3,f7,g7,j5 forest=d5,h3,b7,k7 town=g6,b3 marsh=d6,h2 rugged=j3,c8 " \
    "river=a8,b8,e8,f8 ford=d8 bridge=g8 works-south-east=c5,j5 works-north-west=f4,e3 "

static BvRules *every_troop(GError **error)
{
    return battle_rules(FRENCH_HOST, BRITISH_HOST, BROKEN_GROUND, error);
}

static BvRules *figures(GError **error)
{
    return battle_rules(FRENCH_HOST, BRITISH_HOST, BROKEN_GROUND "rules=figures", error);
}

static BvRules *when_seen(GError **error)
{
    return battle_rules("2*line light lancers cuirassiers horse-artillery 2*leader",
                        "2*line rifles light-cavalry foot-artillery 2*leader",
                        "kind=meeting reveal=when-seen rules=figures task-check=number length=30 "
                        "hill=b3,g3,h3,k7,f7 town=c7,j3 forest=a2,b2,d2,e2,f2,h2,i2,k2,l2,a8,c8,d8,"
                        "f8,g8,h8,j8,k8,l8,c5,d5,g5,h5,k5",
                        error);
}

/* Weak units that regroup, rally and die, with leaders among the enemy and by the baseline. */
static BvRules *last_stand(GError **error)
{
    return battle_rules(
        "line@f8:1 leader@f8 line@e8:1 line@f7:2 lancers@h7:2 lancers@g9:1 leader@h8 "
        "foot-artillery@g6:1 hand=4",
        "objectives=f8,g9,h7 line@g8:2 leader@g8 line@h9:1 line@i9:1 lancers@g7:1 leader@g7 "
        "leader@e7 leader@f6",
        "reveal=when-seen task-check=number deck=first-strike:4,rally:3,scout-centre:3,"
        "assault-centre:6,counter-attack:1,elan:1,cold-steel:1",
        error);
}

static BvRules *tiny_deck(GError **error)
{
    return battle_rules("line@g4 lancers@f4 leader@f4", "line@g5 lancers@f5",
                        "length=60 deck=scout-centre:3,first-strike:2,forward:2", error);
}

static BvRules *crowded(GError **error)
{
    return battle_rules("24*line 2*lancers foot-artillery leader",
                        "objectives= pool:3*line:4 pool:2*leader pool:lancers:4",
                        "terrain-least=50 terrain-most=60 river=yes length=8", error);
}

const Subject battle_subject = {
    "battle",
    census,
    correct,
    (const Variant[]){{"every-troop", every_troop},
                      {"figures", figures},
                      {"when-seen", when_seen},
                      {"last-stand", last_stand},
                      {"tiny-deck", tiny_deck},
                      {"crowded", crowded},
                      {0}},
    .is_raising = is_raising,
    .rarity = rarity,
    .stride = 4,
};
