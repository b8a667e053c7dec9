/* Leaders in danger (B10). */
#include "games/battle/combat.h"
#include "games/battle/steps.h"

static int leader_of(const BvPosition *position)
{
    return bv_leader_at(battle_of(position), battle_of(position)->combat.leader);
}

static gboolean is_alone(const BvPosition *position)
{
    return bv_unit_at(battle_of(position), battle_of(position)->combat.leader) == BV_NONE;
}

void bv_battle_kill_leader(BvPosition *position, int hex)
{
    const int leader = bv_leader_at(battle_of(position), hex);
    BV_EMIT(position, BV_NEWS_LEADER_KILLED, bv_piece_tag(position, leader), hex);
    bv_board_wound(position, leader, BV_MAX_STRENGTH);
}

/* One blow risks him once, unless its retreat then destroys his unit. */
void bv_battle_risk_leader(BvPosition *position, int party)
{
    BvBattle *battle = battle_of(position);
    BvParty *own = &battle->combat.parties[party];
    const BvPiece *unit = &battle->pieces[own->piece];
    const gboolean alive = bv_is_hex(unit->where);
    const int hex = alive ? unit->where : own->hex;
    if ((alive && own->checked) || !bv_hexes_has(battle->board.leaders[unit->unit.side], hex) ||
        (!alive && bv_unit_at(battle, hex) != BV_NONE))
        return;
    own->checked = TRUE;
    battle->combat.leader = (gint8)hex;
    bv_step_push(position, BV_AT_LEADER_ROLL, bv_enemy(unit->unit.side), party);
}

static void end_danger(BvPosition *position)
{
    BvCombat *combat = &battle_of(position)->combat;
    combat->leader = combat->gauntlet[0] = combat->gauntlet[1] = BV_NONE;
    combat->refuge = BV_UNPLACED;
    bv_step_pop(position);
}

static void fall(BvPosition *position)
{
    bv_battle_kill_leader(position, battle_of(position)->combat.leader);
    end_danger(position);
}

static int tell_sabres(BvPosition *position, const BvAction *roll)
{
    int sabres = 0;
    for (int i = 0; i < roll->n_args; i++)
        sabres += roll->args[i] == BV_FACE_SABRE;
    bv_battle_emit_roll(position,
                        BV_EVENT(BV_NEWS_LEADER_DICE, BV_NONE,
                                 bv_piece_tag(position, leader_of(position)),
                                 battle_of(position)->combat.leader),
                        roll);
    return sabres;
}

static void ask_leader_roll(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_battle_die, is_alone(position) ? 1 : 2);
}

static char *prompt_leader_roll(const BvPosition *position)
{
    g_autofree char *leader = bv_battle_piece_label(position, leader_of(position));
    return g_strdup_printf(is_alone(position) || bv_battle_step(position) == BV_AT_GAUNTLET
                               ? _("%s to roll against %s, who dies on a sabre")
                               : _("%s to roll against %s, who dies on two sabres"),
                           acting_name(position), leader);
}

static void apply_leader_roll(BvPosition *position, const BvAction *roll)
{
    if (tell_sabres(position, roll) == roll->n_args)
        fall(position);
    else if (is_alone(position))
        bv_step_go(position, BV_AT_FLIGHT, bv_enemy(acting(position)), bv_step(position)->count);
    else
        end_danger(position);
}

const BvStepKind bv_at_leader_roll = {
    .id = "leader-roll",
    .ask = ask_leader_roll,
    .prompt = prompt_leader_roll,
    .apply = apply_leader_roll,
};

static int list_flights(const BvPosition *position, BvFlight flights[BV_MAX_FLIGHTS])
{
    return bv_retreat_flights(position, battle_of(position)->combat.leader, flights);
}

static void flee(BvPosition *position, const BvFlight *flight)
{
    BvCombat *combat = &battle_of(position)->combat;
    combat->refuge = flight->to;
    combat->gauntlet[0] = flight->gauntlet[0];
    combat->gauntlet[1] = flight->gauntlet[1];
    bv_step_go(position, BV_AT_GAUNTLET, bv_enemy(acting(position)), bv_step(position)->count);
}

/* C6.8: his choice shows the dice of the enemies that he could ride through. */
static void look_behind(BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvHexes *behind = bv_grid.behind[bv_battle_baseline(battle, acting(position))];
    BvHexes way = behind[battle->combat.leader];
    BV_EACH_HEX (hex, way & ~battle->board.impassable)
        way |= behind[hex];
    bv_board_turn_up(position, way & bv_side_hexes(battle, bv_enemy(acting(position))));
}

static gboolean run_flight(BvPosition *position)
{
    BvFlight flights[BV_MAX_FLIGHTS];
    look_behind(position);
    const int count = list_flights(position, flights);
    if (count == 0)
        fall(position);
    else if (count == 1)
        flee(position, &flights[0]);
    return count <= 1;
}

static char *prompt_flight(const BvPosition *position)
{
    g_autofree char *leader = bv_battle_piece_label(position, leader_of(position));
    return g_strdup_printf(_("%s to choose where %s rides to"), acting_name(position), leader);
}

static gboolean find_flight(const BvPosition *position, int to, BvFlight *found)
{
    BvFlight flights[BV_MAX_FLIGHTS];
    for (int i = list_flights(position, flights) - 1; i >= 0; i--) {
        *found = flights[i];
        if (found->to == to)
            return TRUE;
    }
    return FALSE;
}

static BvVerdict judge_flight(const BvPosition *position, const BvAction *action, GString *why)
{
    BvFlight flight;
    if (!find_flight(position, action->args[0], &flight))
        return BV_REFUSE(why, "B10",
                         _("He rides one to three hexes toward his own baseline, or over it, and "
                           "cannot stop with the enemy or with another leader."));
    if (flight.dice > 0)
        return BV_WARN(why, "B10",
                       ngettext("He must ride through the enemy, who rolls %d die against him.",
                                "He must ride through the enemy, who rolls %d dice against him.",
                                (gulong)flight.dice),
                       flight.dice);
    return BV_ALLOWED;
}

static void offer_flight(const BvPosition *position, int side, BvOffers *offers)
{
    BvFlight flights[BV_MAX_FLIGHTS];
    const int count = list_flights(position, flights);
    for (int i = 0; i < count; i++)
        bv_offers_add(offers, &BV_ACTION(side, BV_ACT_RETREAT, flights[i].to));
}

static void apply_flight(BvPosition *position, const BvAction *action)
{
    BvFlight flight;
    if (find_flight(position, action->args[0], &flight))
        flee(position, &flight);
}

const BvStepKind bv_at_flight = {
    .id = "flight",
    .verbs = VERB(RETREAT),
    .run = run_flight,
    .prompt = prompt_flight,
    .judge = judge_flight,
    .offer = offer_flight,
    .apply = apply_flight,
};

static int gauntlet_dice(const BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const BvPiece *unit = &battle->pieces[bv_unit_at(battle, battle->combat.gauntlet[0])];
    return MIN(bv_troop_melee_dice(bv_piece_troop(position, unit), bv_battle_edition(position),
                                   unit->strength),
               BV_MAX_ARGS);
}

static void ride_on(BvCombat *combat)
{
    combat->gauntlet[0] = combat->gauntlet[1];
    combat->gauntlet[1] = BV_NONE;
}

static gboolean run_gauntlet(BvPosition *position)
{
    BvCombat *combat = &battle_of(position)->combat;
    if (combat->gauntlet[0] != BV_NONE) {
        if (gauntlet_dice(position) > 0)
            return FALSE;
        ride_on(combat);
        return TRUE;
    }
    const int leader = leader_of(position);
    if (bv_is_hex(combat->refuge))
        BV_EMIT(position, BV_NEWS_RETREATED, bv_piece_tag(position, leader), combat->leader,
                combat->refuge);
    else
        BV_EMIT(position, BV_NEWS_LEADER_LEFT, bv_piece_tag(position, leader), combat->leader);
    bv_board_put(position, leader, combat->refuge);
    end_danger(position);
    return TRUE;
}

static void ask_gauntlet(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_ACT_ROLL, &bv_battle_die, gauntlet_dice(position));
}

static void apply_gauntlet(BvPosition *position, const BvAction *roll)
{
    if (tell_sabres(position, roll) > 0)
        fall(position);
    else
        ride_on(&battle_of(position)->combat);
}

const BvStepKind bv_at_gauntlet = {
    .id = "gauntlet",
    .run = run_gauntlet,
    .ask = ask_gauntlet,
    .prompt = prompt_leader_roll,
    .apply = apply_gauntlet,
};
