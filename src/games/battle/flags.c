/* Obeying flags, and retiring (B8.2, B8.3, B9). */
#include "games/battle/combat.h"
#include "games/battle/steps.h"

static BvFugitive fugitive(const BvPosition *position)
{
    return bv_combat_fugitive(battle_of(position), bv_step(position)->count);
}

static int ignorable(const BvPosition *position, int party)
{
    const BvBattle *battle = battle_of(position);
    const BvFugitive unit = bv_combat_fugitive(battle, party);
    return MIN(bv_retreat_ignorable(position, &unit, battle->combat.parties[!party].hex),
               battle->combat.parties[party].flags);
}

static void ignore(BvPosition *position, BvParty *party, int flags)
{
    party->flags = (gint8)(party->flags - flags);
    if (flags > 0)
        BV_EMIT(position, BV_NEWS_IGNORED, bv_piece_tag(position, party->piece), party->hex, flags);
}

static void fall_back(BvPosition *position, BvParty *party, BvBattleNews news, int to)
{
    BV_EMIT(position, news, bv_piece_tag(position, party->piece), party->hex, to);
    /* B9.4, B10: a leader whom it falls back on had no part in its losses. */
    if (bv_leader_at(battle_of(position), party->hex) == BV_NONE)
        party->checked = TRUE;
    bv_board_carry(position, party->piece, to);
    party->flags = 0;
}

void bv_battle_drive(BvPosition *position, int party)
{
    BvBattle *battle = battle_of(position);
    BvParty *own = &battle->combat.parties[party];
    const BvFugitive unit = bv_combat_fugitive(battle, party);
    const gboolean bounces = bv_combat_bounces(battle, party);
    const int back = bounces ? bv_retreat_bounce(position, &unit, battle->order.left) : BV_NONE;
    const int spared = bounces ? 0 : ignorable(position, party);
    if (back != BV_NONE) {
        fall_back(position, own, BV_NEWS_BOUNCED, back);
        return;
    }
    /* A square gains nothing by a flag, so it is not asked. */
    const gboolean square = bv_piece_is(unit.piece, BV_MARK_SQUARE);
    if (square)
        ignore(position, own, spared);
    bv_step_push(position, spared > 0 && !square ? BV_AT_IGNORE : BV_AT_RETREAT,
                 unit.piece->unit.side, party);
}

static char *prompt_ignore(const BvPosition *position)
{
    const int flags = party_of(position)->flags;
    g_autofree char *unit = bv_battle_piece_label(position, party_of(position)->piece);
    return g_strdup_printf(
        ngettext("%s to decide: %s has %d flag, and may ignore %d",
                 "%s to decide: %s has %d flags, and may ignore %d", (gulong)flags),
        acting_name(position), unit, flags, ignorable(position, bv_step(position)->count));
}

static BvVerdict judge_ignore(const BvPosition *position, const BvAction *action, GString *why)
{
    const int most = ignorable(position, bv_step(position)->count);
    return action->args[0] >= 0 && action->args[0] <= most
               ? BV_ALLOWED
               : BV_REFUSE(why, "B9.1",
                           _("A unit ignores one flag each for a leader, support and works, and "
                             "those that its type allows. This one may ignore %d."),
                           most);
}

static void offer_ignore(const BvPosition *position, int side, BvOffers *offers)
{
    for (int flags = ignorable(position, bv_step(position)->count); flags >= 0; flags--)
        bv_offers_add(offers, &BV_ACTION(side, BV_ACT_IGNORE, flags));
}

static void apply_ignore(BvPosition *position, const BvAction *action)
{
    ignore(position, party_of(position), action->args[0]);
    bv_step(position)->kind = BV_AT_RETREAT;
}

const BvStepKind bv_at_ignore = {
    .id = "ignore",
    .verbs = VERB(IGNORE),
    .prompt = prompt_ignore,
    .judge = judge_ignore,
    .offer = offer_ignore,
    .apply = apply_ignore,
};

static void plan(const BvPosition *position, BvRetreat *retreat)
{
    const BvFugitive unit = fugitive(position);
    bv_retreat_plan(position, &unit, party_of(position)->flags, retreat);
}

static void retreat_to(BvPosition *position, int to, int loss)
{
    BvParty *party = party_of(position);
    if (to != party->hex)
        fall_back(position, party, BV_NEWS_RETREATED, to);
    else if (loss > 0)
        BV_EMIT(position, BV_NEWS_HELD_FAST, bv_piece_tag(position, party->piece), party->hex);
    party->flags = 0;
    bv_battle_wound(position, party, loss);
    bv_step_pop(position);
}

/* A unit that no way would leave alive is destroyed where it stands. */
static gboolean run_retreat(BvPosition *position)
{
    BvRetreat retreat;
    plan(position, &retreat);
    if (retreat.ends == 0)
        retreat_to(position, party_of(position)->hex, BV_MAX_STRENGTH);
    else if ((retreat.ends & (retreat.ends - 1)) == 0)
        retreat_to(position, bv_hexes_first(retreat.ends),
                   retreat.loss[bv_hexes_first(retreat.ends)]);
    else
        return FALSE;
    return TRUE;
}

static char *prompt_retreat(const BvPosition *position)
{
    g_autofree char *unit = bv_battle_piece_label(position, party_of(position)->piece);
    return g_strdup_printf(_("%s to choose where %s falls back to"), acting_name(position), unit);
}

static BvVerdict judge_retreat(const BvPosition *position, const BvAction *action, GString *why)
{
    const int to = action->args[0];
    BvRetreat retreat;
    plan(position, &retreat);
    if (!bv_is_hex(to) || !bv_hexes_has(retreat.ends, to))
        return BV_REFUSE(why, "B9",
                         _("Its retreat cannot end there. Each step goes toward its own baseline, "
                           "and it goes on until it stands alone and clear of the enemy."));
    if (retreat.loss[to] > 0)
        return BV_WARN(why, "B9", _("That way costs it %d in strength."), retreat.loss[to]);
    return BV_ALLOWED;
}

/* The cheapest come first. */
static void offer_retreat(const BvPosition *position, int side, BvOffers *offers)
{
    BvRetreat retreat;
    plan(position, &retreat);
    for (int loss = 0; retreat.ends != 0; loss++) {
        BV_EACH_HEX (hex, retreat.ends) {
            if (retreat.loss[hex] == loss) {
                bv_offers_add(offers, &BV_ACTION(side, BV_ACT_RETREAT, hex));
                retreat.ends ^= bv_hex_bit(hex);
            }
        }
    }
}

static void apply_retreat(BvPosition *position, const BvAction *action)
{
    BvRetreat retreat;
    plan(position, &retreat);
    retreat_to(position, action->args[0], retreat.loss[action->args[0]]);
}

const BvStepKind bv_at_retreat = {
    .id = "retreat",
    .verbs = VERB(RETREAT),
    .run = run_retreat,
    .prompt = prompt_retreat,
    .judge = judge_retreat,
    .offer = offer_retreat,
    .apply = apply_retreat,
};

static BvHexes retirements(const BvPosition *position)
{
    const BvFugitive unit = fugitive(position);
    return bv_retreat_retirements(position, &unit);
}

static gboolean run_retire(BvPosition *position)
{
    BvHexes ends = retirements(position);
    if (ends == 0) {
        /* Its leader has fallen, and a lone leader on the way now halts it (B9.4). */
        party_of(position)->flags = 2;
        bv_step(position)->kind = BV_AT_RETREAT;
    } else if ((ends & (ends - 1)) == 0) {
        retreat_to(position, bv_hexes_first(ends), 0);
    } else {
        return FALSE;
    }
    return TRUE;
}

static BvVerdict judge_retire(const BvPosition *position, const BvAction *action, GString *why)
{
    return bv_is_hex(action->args[0]) && bv_hexes_has(retirements(position), action->args[0])
               ? BV_ALLOWED
               : BV_REFUSE(why, "B8.3",
                           _("It retires two hexes toward its own baseline, clear of friends and "
                             "of the enemy’s zones of control."));
}

static void offer_retire(const BvPosition *position, int side, BvOffers *offers)
{
    BV_EACH_HEX (hex, retirements(position))
        bv_offers_add(offers, &BV_ACTION(side, BV_ACT_RETREAT, hex));
}

static void apply_retire(BvPosition *position, const BvAction *action)
{
    retreat_to(position, action->args[0], 0);
}

const BvStepKind bv_at_retire = {
    .id = "retire",
    .verbs = VERB(RETREAT),
    .run = run_retire,
    .prompt = prompt_retreat,
    .judge = judge_retire,
    .offer = offer_retire,
    .apply = apply_retire,
};
