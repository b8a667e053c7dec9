/* Setting up the armies, face down (C6.6-C6.8). */
#include <stdlib.h>
#include <string.h>

#include "games/battle/movement.h"
#include "games/battle/steps.h"

static int count_unplaced(const BvBattle *battle, int side)
{
    int count = 0;
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces; piece++)
        count += piece->where == BV_UNPLACED && piece->unit.side == side;
    return count;
}

static void end_set_up(BvPosition *position)
{
    const BvBattleRules *rules = bv_battle_rules(position->rules);
    BvBattle *battle = battle_of(position);
    if (rules->fight.theatre.reveal == BV_REVEAL_START) {
        for (int i = 0; i < battle->n_pieces; i++)
            battle->pieces[i].marks &= ~BV_MARK_FACE_DOWN;
        bv_board_derive(position);
        BV_EMIT(position, BV_NEWS_REVEALED);
    }
    bv_board_look(position);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < rules->armies[side].n_cards; i++) {
            const int card = rules->armies[side].cards[i].card;
            battle->deck.of[card]--;
            battle->sides[side].hand.of[card]++;
            battle->sides[side].held++;
        }
    }
    bv_step_go(position, BV_AT_DEAL, 0, 0);
}

void bv_battle_begin_set_up(BvPosition *position)
{
    const BvBattle *battle = battle_of(position);
    const int left[2] = {count_unplaced(battle, 0), count_unplaced(battle, 1)};
    const int first = bv_fight_briefing(position->rules)->sets_up_first;
    if (left[0] == 0 && left[1] == 0)
        end_set_up(position);
    else if (left[0] == 0 || left[1] == 0)
        bv_step_go(position, BV_AT_PLACE, left[0] == 0, left[0] + left[1]);
    else if (first != BV_NONE)
        bv_step_go(position, BV_AT_PLACE, first, left[first]);
    else
        bv_step_go(position, BV_AT_SET_UP_ROLL, BV_NONE, 0);
}

static char *prompt_set_up_roll(const BvPosition *position)
{
    return g_strdup_printf(_("Scouting for the set-up: a die for %s, then one for %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

static void apply_set_up_roll(BvPosition *position, const BvAction *roll)
{
    const int winner = bv_battle_scout(position, roll);
    const int last = battle_of(position)->placed_last;
    if (winner != BV_NONE)
        bv_step_go(position, BV_AT_CALL, winner, MAX(abs(roll->args[0] - roll->args[1]), 1));
    else
        bv_step_go(position, BV_AT_PLACE, bv_enemy(last != BV_NONE ? last : leading_side(position)),
                   1);
}

const BvStepKind bv_at_set_up_roll = {
    .id = "set-up-roll",
    .ask = bv_battle_ask_scouting,
    .prompt = prompt_set_up_roll,
    .apply = apply_set_up_roll,
};

static char *prompt_call(const BvPosition *position)
{
    const int count = bv_step(position)->count;
    return g_strdup_printf(ngettext("%s to say which side places %d piece",
                                    "%s to say which side places %d pieces", (gulong)count),
                           acting_name(position), count);
}

static void offer_call(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_CALL, bv_enemy(side)));
    bv_offers_add(offers, &BV_ACTION(side, BV_ACT_CALL, side));
}

static void apply_call(BvPosition *position, const BvAction *action)
{
    const int side = action->args[0];
    const int count = MIN(bv_step(position)->count, count_unplaced(battle_of(position), side));
    BV_EMIT(position, BV_NEWS_CALLED, action->side, side, count);
    bv_step_go(position, BV_AT_PLACE, side, count);
}

const BvStepKind bv_at_call = {
    .id = "call",
    .verbs = VERB(CALL),
    .prompt = prompt_call,
    .offer = offer_call,
    .apply = apply_call,
};

static int zone_rows(const BvPosition *position, int side)
{
    const int attacker = bv_fight_briefing(position->rules)->attacker;
    if (attacker == BV_NONE)
        return 1;
    return side == attacker ? 2 : 5;
}

static BvHexes zone_of(const BvPosition *position, int side)
{
    return bv_rows(bv_battle_baseline(battle_of(position), side), 1, zone_rows(position, side));
}

BvHexes bv_battle_set_up_sites(const BvPosition *position, int piece)
{
    return zone_of(position, battle_of(position)->pieces[piece].unit.side) &
           bv_movement_room(position, piece);
}

static gboolean may_wait(const BvPosition *position, BvHexes sites)
{
    return sites == 0 || bv_fight_briefing(position->rules)->kind == BV_FIGHT_MEETING;
}

gboolean bv_battle_may_wait(const BvPosition *position, int piece)
{
    return may_wait(position, bv_battle_set_up_sites(position, piece));
}

static gboolean run_place(BvPosition *position)
{
    if (bv_step(position)->count > 0)
        return FALSE;
    bv_battle_begin_set_up(position);
    return TRUE;
}

static void ask_place(const BvPosition *position, BvQuestion *question)
{
    question->secret = TRUE;
}

static char *prompt_place(const BvPosition *position)
{
    const int count = bv_step(position)->count;
    return g_strdup_printf(ngettext("%s to place %d piece", "%s to place %d pieces", (gulong)count),
                           acting_name(position), count);
}

static BvVerdict judge_place(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvBattle *battle = battle_of(position);
    const int piece = action->args[0];
    const int where = action->args[1];
    const int rows = zone_rows(position, action->side);
    if (piece >= battle->n_pieces || battle->pieces[piece].unit.side != action->side)
        return BV_REFUSE(why, NULL, _("%s has no unit %d."), acting_name(position), piece + 1);
    if (battle->pieces[piece].where != BV_UNPLACED)
        return BV_REFUSE(why, NULL, _("Unit %d is already placed."), piece + 1);
    if (bv_is_reserve(where) && bv_battle_may_wait(position, piece))
        return BV_ALLOWED;
    if (!bv_is_hex(where))
        return BV_REFUSE(why, "C6.6",
                         _("A piece waits off the board, behind a section, only in a meeting "
                           "engagement or when it finds no room."));
    if (!bv_hexes_has(zone_of(position, action->side), where))
        return BV_REFUSE(why, "C6.6",
                         ngettext("This side sets up in its first %d row.",
                                  "This side sets up in its first %d rows.", (gulong)rows),
                         rows);
    return bv_movement_judge_room(position, piece, where, why);
}

/* The unplaced pieces of a side, with one for each run of pieces that are alike. */
static int list_kinds(const BvBattle *battle, int side, int kinds[BV_MAX_UNITS])
{
    int count = 0;
    for (int i = 0; i < battle->n_pieces; i++) {
        const BvPiece *piece = &battle->pieces[i];
        if (piece->where == BV_UNPLACED && piece->unit.side == side &&
            (count == 0 ||
             memcmp(&piece->unit, &battle->pieces[kinds[count - 1]].unit, sizeof piece->unit) != 0))
            kinds[count++] = i;
    }
    return count;
}

/* The reserves count as the three places after the last hex. */
static BvHexes places_for(const BvPosition *position, int piece, BvHexes zone)
{
    const BvHexes sites = zone & bv_movement_room(position, piece);
    return sites | (may_wait(position, sites) ? (BvHexes)7 << BV_RESERVE : 0);
}

static void offer_place(const BvPosition *position, int side, BvOffers *offers)
{
    int kinds[BV_MAX_UNITS];
    const int count = list_kinds(battle_of(position), side, kinds);
    for (int i = 0; i < count; i++)
        BV_EACH_HEX (where, places_for(position, kinds[i], zone_of(position, side)))
            bv_offers_add(offers, &BV_ACTION(side, BV_ACT_PLACE, kinds[i], where));
}

/* A piece and a place are drawn until they fit, which leaves every fitting pair equally likely. */
static BvAction sample_place(const BvPosition *position, int side, BvRng *rng)
{
    int kinds[BV_MAX_UNITS];
    const int count = list_kinds(battle_of(position), side, kinds);
    const BvHexes zone = zone_of(position, side);
    const int first = bv_hexes_first(zone); /* whole rows are numbered without a gap */
    const int hexes = bv_hexes_count(zone);
    while (TRUE) {
        const int piece = kinds[bv_rng_below(rng, count)];
        const int index = bv_rng_below(rng, hexes + BV_N_SECTIONS);
        const int where = index < hexes ? first + index : BV_RESERVE + index - hexes;
        if ((places_for(position, piece, zone) >> where & 1) != 0)
            return BV_ACTION(side, BV_ACT_PLACE, piece, where);
    }
}

static void apply_place(BvPosition *position, const BvAction *action)
{
    BvBattle *battle = battle_of(position);
    const int where = action->args[1];
    battle->pieces[action->args[0]].marks = BV_MARK_FACE_DOWN;
    bv_board_put(position, action->args[0], where);
    battle->placed_last = action->side;
    if (bv_is_hex(where))
        BV_EMIT(position, BV_NEWS_PLACED, action->side, where);
    else
        BV_EMIT(position, BV_NEWS_WAITS, action->side, where - BV_RESERVE);
    bv_step(position)->count--;
}

const BvStepKind bv_at_place = {
    .id = "place",
    .verbs = VERB(PLACE),
    .run = run_place,
    .ask = ask_place,
    .prompt = prompt_place,
    .judge = judge_place,
    .offer = offer_place,
    .sample = sample_place,
    .apply = apply_place,
};
