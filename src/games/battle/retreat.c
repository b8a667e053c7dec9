#include "games/battle/retreat.h"

#include "games/battle/board.h"
#include "games/battle/dice.h"

int bv_retreat_ignorable(const BvPosition *position, const BvFugitive *unit, int from)
{
    const BvBattle *battle = bv_battle(position);
    const BvTroop *troop = bv_piece_troop(position, unit->piece);
    const BvHexes own = bv_is_hex(unit->piece->where) ? bv_hex_bit(unit->piece->where) : 0;
    const BvHexes friends =
        bv_grid.around[unit->hex] & bv_side_hexes(battle, unit->piece->unit.side) & ~own;
    const gboolean supported =
        (friends & (friends - 1)) != 0 && !bv_piece_is(unit->piece, BV_MARK_SQUARE);
    const gboolean entrenched =
        troop->arm != BV_ARM_CAVALRY && bv_board_is_protected(battle, unit->hex, from);
    return unit->led + supported + entrenched + troop->flags_ignored;
}

/* The ground behind a unit. */
typedef struct {
    const BvHexes *behind;
    BvHexes open;
    BvHexes costly;  /* B9.3 */
    BvHexes crowded; /* where it cannot stay */
    BvHexes rallies; /* B9.4 */
    int strength;
    BvRetreat *retreat;
} Ground;

static Ground survey(const BvPosition *position, const BvFugitive *unit)
{
    const BvBattle *battle = bv_battle(position);
    const BvBoard *board = &battle->board;
    const int side = unit->piece->unit.side;
    const BvHexes others = ~bv_hex_bit(unit->hex) &
                           ~(bv_is_hex(unit->piece->where) ? bv_hex_bit(unit->piece->where) : 0);
    const BvHexes friends = board->units[side] & others;
    const BvHexes leaders = board->leaders[side] & ~board->units[side] & others;
    return (Ground){
        .behind = bv_grid.behind[bv_battle_baseline(battle, side)],
        .open = ~bv_board_barred(battle, bv_piece_arm(position, unit->piece)) &
                ~bv_side_hexes(battle, bv_enemy(side)),
        .costly = friends | board->zoc[bv_enemy(side)],
        .crowded = friends | (unit->led ? leaders : 0),
        .rallies = unit->led ? 0 : leaders,
        .strength = unit->piece->strength,
    };
}

static void finish(const Ground *ground, int hex, int loss)
{
    BvRetreat *retreat = ground->retreat;
    if (loss < ground->strength &&
        (!bv_hexes_has(retreat->ends, hex) || loss < retreat->loss[hex])) {
        retreat->ends |= bv_hex_bit(hex);
        retreat->loss[hex] = (gint8)loss;
    }
}

/* FALSE if every way on from here would strand it on a friend. */
static gboolean fall_back(const Ground *ground, int hex, int owed, int loss)
{
    gboolean stepped = FALSE;
    BV_EACH_HEX (next, ground->behind[hex] & ground->open) {
        const int cost = loss + bv_hexes_has(ground->costly, next);
        const gboolean settled = owed <= 1 && !bv_hexes_has(ground->costly | ground->crowded, next);
        if (settled || bv_hexes_has(ground->rallies, next)) {
            finish(ground, next, cost);
            stepped = TRUE;
        } else {
            stepped |= fall_back(ground, next, MAX(owed - 1, 0), cost);
        }
    }
    if (stepped || bv_hexes_has(ground->crowded, hex))
        return stepped;
    finish(ground, hex, loss + owed); /* B9.2 */
    return TRUE;
}

int bv_retreat_hexes(const BvPosition *position, const BvFugitive *unit, int flags)
{
    return flags * bv_piece_troop(position, unit->piece)->retreat;
}

void bv_retreat_plan(const BvPosition *position, const BvFugitive *unit, int flags,
                     BvRetreat *retreat)
{
    Ground ground = survey(position, unit);
    const int steps = bv_retreat_hexes(position, unit, flags);
    ground.retreat = retreat;
    retreat->ends = 0;
    if (steps == 0 || bv_piece_is(unit->piece, BV_MARK_SQUARE)) /* B8.2 */
        finish(&ground, unit->hex, steps);
    else
        fall_back(&ground, unit->hex, steps, 0);
}

int bv_retreat_bounce(const BvPosition *position, const BvFugitive *unit, int left)
{
    const Ground ground = survey(position, unit);
    return left != BV_NONE && bv_hexes_has(ground.open & ~ground.crowded, left) ? left : BV_NONE;
}

BvHexes bv_retreat_retirements(const BvPosition *position, const BvFugitive *unit)
{
    const Ground ground = survey(position, unit);
    const BvHexes clear = ground.open & ~ground.costly;
    const BvHexes first = ground.behind[unit->hex] & clear;
    BvHexes ends = bv_edition_rules(position)->retires_unharmed ? first : 0;
    BV_EACH_HEX (hex, first & ~ground.rallies)
        ends |= ground.behind[hex] & clear;
    return ends & ~ground.crowded;
}

typedef struct {
    const BvPosition *position;
    int side;
    BvFlight *flights;
    int count;
} Escape;

static void note_flight(Escape *escape, BvFlight flight, int to)
{
    int index = 0;
    flight.to = (gint8)to;
    while (index < escape->count && escape->flights[index].to != to)
        index++;
    if (index == escape->count)
        escape->flights[escape->count++] = flight;
    else if (flight.dice < escape->flights[index].dice)
        escape->flights[index] = flight;
}

static void ride(Escape *escape, int hex, int steps, BvFlight flight)
{
    const BvPosition *position = escape->position;
    const BvBattle *battle = bv_battle(position);
    const BvBaseline baseline = bv_battle_baseline(battle, escape->side);
    const int enemy = bv_enemy(escape->side);
    if (bv_hex_rank(hex, baseline) == 1)
        note_flight(escape, flight, BV_WITHDRAWN);
    BV_EACH_HEX (next, bv_grid.behind[baseline][hex] & ~battle->board.impassable) {
        BvFlight further = flight;
        if (!bv_hexes_has(bv_side_hexes(battle, enemy) | battle->board.leaders[escape->side], next))
            note_flight(escape, flight, next);
        if (steps == BV_FLIGHT)
            continue;
        if (bv_hexes_has(battle->board.units[enemy], next)) {
            const BvPiece *unit = &battle->pieces[bv_unit_at(battle, next)];
            further.gauntlet[flight.gauntlet[0] != BV_NONE] = (gint8)next;
            further.dice = (gint8)(flight.dice + bv_troop_melee_dice(bv_piece_troop(position, unit),
                                                                     bv_battle_edition(position),
                                                                     unit->strength));
        }
        ride(escape, next, steps + 1, further);
    }
}

int bv_retreat_flights(const BvPosition *position, int hex, BvFlight flights[BV_MAX_FLIGHTS])
{
    const BvBattle *battle = bv_battle(position);
    Escape escape = {position, battle->pieces[bv_leader_at(battle, hex)].unit.side, flights};
    ride(&escape, hex, 1, (BvFlight){.gauntlet = {BV_NONE, BV_NONE}});
    return escape.count;
}
