/* A battle as its network reads it. */
#include "ai/battle/search.h"
#include "ai/troops.h"
#include "games/battle/battle.h"

#define NOWHERE 11 /* for the distance to something that is not there */
#define N_SORTS 8

typedef struct {
    BvHexes arms[BV_ARM_LEADER];
    int orders[BV_N_SECTIONS]; /* the most that a card in hand gives */
    int turns;                 /* that it has left */
    int role;                  /* in a meeting, attacking or defending */
} Army;

typedef struct {
    const BvPosition *position;
    const BvBattle *battle;
    BvFeatures *features;
    int mover;
    int live;
    Army armies[2];
    gint8 blocks[BV_N_HEXES]; /* each unit's strength, counted as if in blocks */
} Reading;

static int nearest(int hex, BvHexes set)
{
    int least = NOWHERE;
    for (int range = 0; range <= BV_MAX_RANGE; range++)
        if ((bv_grid.within[hex][range] & set) != 0)
            return range;
    BV_EACH_HEX (other, set)
        least = MIN(least, bv_hex_distance(hex, other));
    return least;
}

static int blocks_in(const Reading *self, BvHexes hexes)
{
    int blocks = 0;
    BV_EACH_HEX (hex, hexes)
        blocks += self->blocks[hex];
    return blocks;
}

static int few(BvHexes set)
{
    int count = 0;
    for (; set != 0 && count < 4; set &= set - 1)
        count++;
    return count;
}

static int orders_at(const Reading *self, int side, int hex)
{
    const guint sections = bv_hex_sections(hex, bv_battle_baseline(self->battle, side));
    int most = 0;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++)
        most = MAX(most, sections >> section & 1 ? self->armies[side].orders[section] : 0);
    return most;
}

static int ground_at(const Reading *self, int hex)
{
    return bv_hexes_has(self->battle->board.fortified, hex) ? BV_N_HEX_TERRAINS
                                                            : self->battle->board.terrain[hex];
}

static int ways_back(const Reading *self, int side, int hex)
{
    const BvBoard *board = &self->battle->board;
    return few(bv_grid.behind[bv_battle_baseline(self->battle, side)][hex] &
               ~(board->impassable | board->units[0] | board->units[1]));
}

static int sort_of(const BvTroop *troop)
{
    const gboolean light = bv_troop_is(troop, BV_CLASS_LIGHT);
    if (troop->arm == BV_ARM_INFANTRY)
        return light ? 1 : troop->flags_ignored > 0 ? 2 : 0;
    if (troop->arm == BV_ARM_CAVALRY)
        return light ? 3 : 4;
    return troop->arm == BV_ARM_LEADER ? 7 : 5 + bv_troop_is(troop, BV_CLASS_HORSE);
}

static int period(int turns)
{
    return turns <= 4 ? turns : 4 + (turns - 3) / 2;
}

static void add_surroundings(const Reading *self, int side, int hex, BvArm arm)
{
    const BvBoard *board = &self->battle->board;
    const Army *enemy = &self->armies[bv_enemy(side)];
    const BvHexes foes = board->units[bv_enemy(side)];
    const BvHexes *within = bv_grid.within[hex];
    const BvHexes friends = board->units[side] & ~within[0];
    BvFeatures *features = self->features;
    int weakest = 0;
    BV_EACH_HEX (other, foes & within[2])
        weakest = weakest == 0 ? self->blocks[other] : MIN(weakest, self->blocks[other]);
    bv_fact_pair(features, (int)arm, 4, nearest(hex, foes) - 1, 6);
    bv_fact(features, (blocks_in(self, foes & within[1]) + 1) / 2, 7);
    bv_fact(features,
            (blocks_in(self, enemy->arms[BV_ARM_INFANTRY] & within[2] & ~within[1]) + 1) / 2, 8);
    bv_fact_pair(features, (int)arm, 4, few(enemy->arms[BV_ARM_CAVALRY] & within[3]), 3);
    bv_fact(features, nearest(hex, enemy->arms[BV_ARM_ARTILLERY]) - 1, 6);
    bv_fact(features, weakest, 5);
    bv_fact_pair(features, few(friends & within[1]), 4, ways_back(self, side, hex), 3);
    bv_fact(features, few(friends & within[2] & ~within[1]), 5);
    bv_fact_pair(features, orders_at(self, side, hex), 4, orders_at(self, bv_enemy(side), hex), 4);
}

static void add_piece(const Reading *self, const BvPiece *piece)
{
    const BvBattle *battle = self->battle;
    const BvTroop *troop = bv_piece_troop(self->position, piece);
    const int side = piece->unit.side;
    const int hex = piece->where;
    const Army *own = &self->armies[side];
    BvFeatures *features = self->features;
    if (!bv_features_begin(features, side == self->mover ? BV_ITEM_MOVER : BV_ITEM_OTHER))
        return;
    const int full = bv_piece_full(self->position, piece);
    bv_fact_pair(features, sort_of(troop), N_SORTS, (4 * piece->strength + full - 1) / full - 1, 4);
    bv_fact_pair(features, (int)bv_battle_edition(self->position), 2, piece->strength - 1, 8);
    bv_fact(features, bv_troop_worth(troop) - 7, 12);
    bv_fact_pair(features, own->role, 3, period(own->turns), 9);
    bv_fact(features, bv_is_hex(hex) ? bv_hex_rank(hex, bv_battle_baseline(battle, side)) : 0,
            BV_N_ROWS + 1);
    if (!bv_is_hex(hex))
        return;
    const BvHexes aims = battle->sides[bv_enemy(side)].objectives;
    const int pace = MAX(MAX(troop->march, troop->move), 1);
    const int to_aim = nearest(hex, aims);
    const int to_open_aim = nearest(hex, aims & ~battle->board.units[bv_enemy(side)]);
    const int horse = troop->arm == BV_ARM_CAVALRY;
    bv_fact_if(features, bv_leader_at(battle, hex) != BV_NONE);
    bv_fact_if(features, bv_piece_is(piece, BV_MARK_SQUARE));
    bv_fact_pair(features, troop->arm, 4, ground_at(self, hex), BV_N_HEX_TERRAINS + 1);
    bv_fact_pair(features, troop->arm, 4, to_aim, NOWHERE + 1);
    bv_fact_pair(features, horse, 2, to_open_aim, NOWHERE + 1);
    bv_fact(features, to_aim == NOWHERE ? 0 : 4 + own->turns - (to_aim + pace - 1) / pace, 10);
    bv_fact_pair(features, troop->arm, 4, nearest(hex, battle->sides[side].objectives), 8);
    bv_fact_pair(features, battle->sides[side].captured, 3, battle->sides[bv_enemy(side)].captured,
                 3);
    add_surroundings(self, side, hex, troop->arm);
}

static void add_forces_near(const Reading *self, int side, int hex)
{
    const Army *army = &self->armies[side];
    const BvHexes *within = bv_grid.within[hex];
    const BvHexes units = self->battle->board.units[side] & ~within[0];
    BvFeatures *features = self->features;
    bv_fact(features, (blocks_in(self, units & within[1]) + 1) / 2, 8);
    bv_fact(features, (blocks_in(self, units & within[2] & ~within[1]) + 2) / 3, 7);
    bv_fact(features, (blocks_in(self, units & within[4] & ~within[2]) + 3) / 4, 7);
    bv_fact(features, nearest(hex, army->arms[BV_ARM_INFANTRY] & units), 9);
    bv_fact(features, nearest(hex, army->arms[BV_ARM_CAVALRY] & units), 9);
    bv_fact(features, nearest(hex, army->arms[BV_ARM_ARTILLERY] & units), 7);
    bv_fact(features, few(self->battle->board.leaders[side] & within[1]), 2);
    bv_fact(features, orders_at(self, side, hex), 5);
}

static void add_objective(const Reading *self, int owner, int hex)
{
    const BvBattle *battle = self->battle;
    const int enemy = bv_enemy(owner);
    const int unit = bv_unit_at(battle, hex);
    const BvPiece *piece = unit != BV_NONE ? &battle->pieces[unit] : NULL;
    const int holder = piece == NULL ? 0 : piece->unit.side == owner ? 1 : 2;
    BvFeatures *features = self->features;
    if (!bv_features_begin(features,
                           owner == self->mover ? BV_ITEM_MOVERS_PLACE : BV_ITEM_OTHERS_PLACE))
        return;
    bv_fact_pair(features, holder, 3, piece != NULL ? self->blocks[hex] : 0, 6);
    bv_fact_pair(features, holder, 3, piece != NULL ? (int)bv_piece_arm(self->position, piece) : 0,
                 3);
    bv_fact_pair(features, holder, 3, ground_at(self, hex), BV_N_HEX_TERRAINS + 1);
    bv_fact_pair(features, holder, 3, piece != NULL ? ways_back(self, piece->unit.side, hex) : 0,
                 3);
    bv_fact_pair(features, holder, 3, period(self->armies[enemy].turns), 9);
    bv_fact_pair(features, holder, 3, MIN(self->live, 3), 4);
    bv_fact_pair(features, self->armies[owner].role, 3,
                 3 * battle->sides[enemy].captured + battle->sides[owner].captured, 9);
    bv_fact(features, bv_hex_rank(hex, bv_battle_baseline(battle, owner)) - 1, 5);
    bv_fact_if(features, bv_leader_at(battle, hex) != BV_NONE);
    bv_fact_if(features, bv_battle_edition(self->position) == BV_EDITION_FIGURES);
    add_forces_near(self, owner, hex);
    add_forces_near(self, enemy, hex);
}

static void add_whole(const Reading *self)
{
    const BvBattle *battle = self->battle;
    const int sides[2] = {self->mover, bv_enemy(self->mover)};
    const int role = self->armies[self->mover].role;
    const int captures = 3 * battle->sides[sides[0]].captured + battle->sides[sides[1]].captured;
    BvFeatures *features = self->features;
    bv_features_begin(features, BV_ITEM_WHOLE);
    bv_fact_pair(features, role, 3, self->live, 22);
    bv_fact_pair(features, role, 3, captures, 9);
    bv_fact_pair(features, period(self->live / 2), 9, captures, 9);
    bv_fact_pair(features, role, 3, (int)bv_battle_edition(self->position), 2);
    for (int i = 0; i < 2; i++) {
        const BvBattleSide *own = &battle->sides[sides[i]];
        int lost = 0;
        for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces;
             piece++)
            lost += piece->unit.side == sides[i]
                        ? 4 * piece->lost / MAX(bv_piece_full(self->position, piece), 1)
                        : 0;
        bv_fact(features, lost / 2, 16);
        bv_fact(features, bv_side_hand_limit(battle, sides[i]) - 1, 7);
        bv_fact(features, 1 + own->held - bv_side_hand_limit(battle, sides[i]), 3);
        bv_fact_if(features, own->scouting);
        for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
            bv_fact_if(features, own->hand.of[card] > 0 && features->n_facts < 56);
    }
}

static void survey_army(Reading *self, int side)
{
    const BvBattle *battle = self->battle;
    const BvBattleSide *own = &battle->sides[side];
    const int attacker = bv_fight_briefing(self->position->rules)->attacker;
    Army *army = &self->armies[side];
    *army = (Army){.turns = side == self->mover ? self->live / 2 + 1 : (self->live + 1) / 2,
                   .role = attacker == BV_NONE ? 0
                           : attacker == side  ? 1
                                               : 2};
    BV_EACH_HEX (hex, battle->board.units[side]) {
        const BvPiece *piece = &battle->pieces[bv_unit_at(battle, hex)];
        const int full = bv_piece_full(self->position, piece);
        army->arms[bv_piece_arm(self->position, piece)] |= bv_hex_bit(hex);
        self->blocks[hex] = (gint8)(bv_battle_edition(self->position) == BV_EDITION_BLOCKS
                                        ? piece->strength
                                        : (4 * piece->strength + full - 1) / full);
    }
    for (BvBattleCard card = 0; bv_card_is_section(card); card++) {
        const BvCardRules *rules = &bv_theatre(self->position->rules)->cards[card];
        for (BvSection section = 0; own->hand.of[card] > 0 && section < BV_N_SECTIONS; section++)
            army->orders[section] =
                MAX(army->orders[section],
                    rules->sections[section] * (rules->by_command ? own->held : 1));
    }
}

void bv_battle_describe(const BvPosition *position, int mover, BvFeatures *features)
{
    const BvBattle *battle = bv_battle(position);
    Reading self = {position, battle, features, mover,
                    MAX(battle->live - (battle->turn.side != mover), 0)};
    survey_army(&self, 0);
    survey_army(&self, 1);
    bv_features_clear(features);
    add_whole(&self);
    for (int side = 0; side < 2; side++)
        BV_EACH_HEX (hex, battle->sides[side].objectives)
            add_objective(&self, side, hex);
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces;
         piece++) {
        const gboolean attached =
            bv_is_hex(piece->where) && bv_piece_at(battle, piece->where) != piece - battle->pieces;
        if (piece->where < BV_UNPLACED && !attached)
            add_piece(&self, piece);
    }
}
