/* The umpire's corrections. Each leaves a line in the log. */
#include "games/campaign/steps.h"
#include "kit/saved-map.h"

static BvVerdict judge_supply(const BvPosition *position, int side, int supply, GString *why)
{
    if (bv_judge_range(supply, 0, BV_MAX_SUPPLY, why))
        return BV_REFUSED;
    if (bv_campaign_step(position) == BV_STEP_ORDERS &&
        totals_of(position, side, BV_IN_POOL).sp == 0 &&
        supply < rules_of(position)->numbers.replacement_cost)
        return BV_WARN(why, "C1.5", _("With no troops and no means to buy any, %s will lose."),
                       bv_side_name(position->rules, side));
    return BV_ALLOWED;
}

static BvVerdict judge_victories(const BvPosition *position, int side, int victories, GString *why)
{
    const int needed = bv_campaign_area(position)->victories;
    if (bv_judge_range(victories, 0, needed, why))
        return BV_REFUSED;
    if (victories == needed && bv_campaign_step(position) != BV_STEP_ORDERS)
        return BV_REFUSE(why, "C1.4", _("The deciding victory can be given only between turns."));
    if (victories == needed)
        return BV_WARN(why, "C1.4", _("That gives %s the last victory they need."),
                       bv_side_name(position->rules, side));
    return BV_ALLOWED;
}

static gboolean picks_are_open(const BvPosition *position)
{
    const BvCampaignStep step = bv_campaign_step(position);
    return bv_encounter_is_battle(encounter_of(position)) && step >= BV_STEP_ADVANTAGE_ROLL &&
           step <= BV_STEP_FIGHT && step != BV_STEP_LEADER_DRAW;
}

static BvVerdict judge_room(const BvPosition *position, int side, BvChit chit, GString *why)
{
    const BvPool *pool = pool_of(position, side);
    if (bv_pool_living(position->rules, pool).chits >= BV_MAX_CHITS ||
        bv_pool_weight(pool) + bv_chit_sp(chit) >= BV_MAX_WEIGHT ||
        bv_pool_named(pool) >= BV_MAX_CHITS)
        return BV_REFUSE(why, NULL, _("A pool is limited to %d chits."), BV_MAX_CHITS);
    return BV_ALLOWED;
}

static BvVerdict judge_troops_left(const BvPosition *position, int side, int sp, BvPlace from,
                                   BvPlace to, GString *why)
{
    const BvCampaignStep step = bv_campaign_step(position);
    const gboolean leaves = from != BV_IN_DEAD && from != BV_IN_BOX && to >= BV_IN_DEAD;
    const gboolean last =
        sp > 0 && leaves && bv_pool_living(position->rules, pool_of(position, side)).sp == sp;
    const gboolean committed = side_of(position, side)->ready ||
                               (step >= BV_STEP_PICKS_ROLL && step <= BV_STEP_PICKS_DRAW_ON);
    if ((last && committed) ||
        (sp > 0 && from == BV_IN_PICKS && bv_campaign_units(position, side) == sp))
        return BV_REFUSE(why, "C5.1", _("That would leave an army in the field with no troops."));
    if (last)
        return BV_WARN(why, "C1.5",
                       _("These are the last troops of %s, who must buy more or lose."),
                       bv_side_name(position->rules, side));
    return BV_ALLOWED;
}

static BvVerdict judge_chit(const BvPosition *position, const gint32 *args, GString *why)
{
    const int side = args[0];
    const BvChit chit = args[1];
    const BvPlace from = args[2];
    const BvPlace to = args[3];
    if (from == to)
        return BV_REFUSE(why, NULL, _("The chit is there already."));
    if ((from == BV_IN_PICKS || to == BV_IN_PICKS) && !picks_are_open(position))
        return BV_REFUSE(why, NULL,
                         _("Picks can be corrected once both sides have drawn, until the battle "
                           "begins."));
    if (from == BV_IN_BOX)
        return judge_room(position, side, chit, why);
    if (bv_campaign_judge_chit(position, side, from, chit, 1, why))
        return BV_REFUSED;
    return judge_troops_left(position, side, bv_chit_sp(chit), from, to, why);
}

static BvVerdict judge_card(const BvPosition *position, const gint32 *args, GString *why)
{
    const BvCampaignSide *own = side_of(position, args[0]);
    const BvCard card = args[1];
    const char *name = bv_words_label(&bv_card_words, NULL, card);
    if (args[2] == BV_PILE_HAND)
        return own->spent.of[card] > 0 ? BV_ALLOWED
                                       : BV_REFUSE(why, NULL, _("No %s card is spent."), name);
    if (card == BV_CARD_REST)
        return BV_REFUSE(why, "C2.3", _("Rest is never spent."));
    /* Any other answer would tell which card was chosen. */
    if (own->ready)
        return BV_REFUSE(why, NULL, _("A hand cannot lose a card while one is chosen in secret."));
    return own->hand.of[card] > 0 ? BV_ALLOWED
                                  : BV_REFUSE(why, NULL, _("No %s card is in the hand."), name);
}

/* Before the battle it is the strength that the unit starts with; during the pursuit, what is left.
 */
static BvVerdict judge_strength(const BvPosition *position, int number, int strength, GString *why)
{
    const BvEncounter *encounter = encounter_of(position);
    const BvCampaignStep step = bv_campaign_step(position);
    const gboolean pursuing = step >= BV_STEP_PURSUIT_ROLL && step <= BV_STEP_PURSUIT_SABRES;
    if (encounter->n_units == 0 || (step != BV_STEP_FIGHT && !pursuing))
        return BV_REFUSE(why, NULL,
                         _("A unit’s strength can be corrected when the armies are ready, and "
                           "during a pursuit."));
    if (number < 1 || number > encounter->n_units)
        return BV_REFUSE(why, NULL, _("There is no unit %d."), number);
    const BvFielded *fielded = &encounter->units[number - 1];
    const BvTheatre *theatre = bv_theatre(position->rules);
    if (pursuing)
        return bv_judge_range(strength, 0, fielded->fate.lost + fielded->fate.left, why);
    return bv_judge_range(
        strength, 1, theatre->troops[fielded->unit.troop].values[theatre->edition].strength, why);
}

static BvVerdict judge_map_time(const BvPosition *position, GString *why)
{
    if (bv_campaign_step(position) == BV_STEP_FIGHT &&
        bv_encounter_is_battle(encounter_of(position)))
        return BV_ALLOWED;
    return BV_REFUSE(why, NULL,
                     _("A battle’s map is chosen when the armies are ready, before the battle "
                       "begins."));
}

static BvVerdict judge_saved_map(const BvPosition *position, const BvSavedMap *map, GString *why)
{
    if (judge_map_time(position, why))
        return BV_REFUSED;
    BvBriefing briefing;
    bv_campaign_brief(position, &briefing);
    return bv_saved_map_judge(position->rules, &briefing, map, why);
}

static void take_saved_map(BvPosition *position, const BvSavedMap *map)
{
    const BvEvent event = bv_saved_map_event(BV_EV_SAVED_MAP, map);
    encounter_of(position)->n_maps = 1;
    encounter_of(position)->maps[0] = *map;
    bv_emit(position, &event);
}

const BvMapTaker bv_campaign_map_taker = {
    {BV_UMPIRE, BV_FIX_SAVED_MAP},
    judge_saved_map,
    take_saved_map,
};

static BvVerdict judge(const BvPosition *position, const BvAction *action, GString *why)
{
    const gint32 *args = action->args;
    switch (action->verb) {
    case BV_FIX_SUPPLY:
        return judge_supply(position, args[0], args[1], why);
    case BV_FIX_VICTORIES:
        return judge_victories(position, args[0], args[1], why);
    case BV_FIX_CHIT:
        return judge_chit(position, args, why);
    case BV_FIX_CARD:
        return judge_card(position, args, why);
    case BV_FIX_POINTS:
        if (bv_campaign_step(position) != BV_STEP_ADVANTAGE)
            return BV_REFUSE(why, "C5.2", _("Nobody is spending advantage points now."));
        return bv_judge_range(args[0], 0, 10, why);
    case BV_FIX_SAVED_MAP:
        return bv_saved_map_refuse_words(why);
    case BV_FIX_DRAWN_MAP:
        if (encounter_of(position)->n_maps == 0)
            return BV_REFUSE(why, NULL, _("No saved map has been chosen."));
        return judge_map_time(position, why);
    default:
        return judge_strength(position, args[0], args[1], why);
    }
}

static void move_chit(BvPosition *position, const gint32 *args)
{
    bv_pool_move(pool_of(position, args[0]), args[1], args[2], args[3]);
    BV_EMIT(position, BV_EV_FIXED_CHIT, args[0], args[1], args[2], args[3]);
    if (encounter_of(position)->n_units > 0 && (args[2] == BV_IN_PICKS || args[3] == BV_IN_PICKS))
        bv_campaign_form_up(position);
}

static void move_card(BvPosition *position, int side, BvCard card, BvCardPile pile)
{
    BvCampaignSide *own = side_of(position, side);
    (pile == BV_PILE_HAND ? &own->hand : &own->spent)->of[card]++;
    (pile == BV_PILE_HAND ? &own->spent : &own->hand)->of[card]--;
    BV_EMIT(position, pile == BV_PILE_HAND ? BV_EV_FIXED_CARD_BACK : BV_EV_FIXED_CARD_SPENT, side,
            card);
}

static void set_strength(BvPosition *position, int number, int strength)
{
    BvFielded *fielded = &encounter_of(position)->units[number - 1];
    const gboolean before = bv_campaign_step(position) == BV_STEP_FIGHT;
    gint8 *value = before ? &fielded->unit.strength : &fielded->fate.left;
    BV_EMIT(position, BV_EV_FIXED_STRENGTH, number, *value, strength);
    const int pursuers = bv_campaign_pursuers(position);
    if (!before)
        fielded->fate.lost = (gint8)(fielded->fate.lost + *value - strength);
    *value = (gint8)strength;

    /* The dice still to roll follow the units that there are to roll them. */
    BvStep *step = bv_step(position);
    if (step->kind == BV_STEP_PURSUIT_ROLL)
        step->count = (gint16)MAX(step->count + bv_campaign_pursuers(position) - pursuers, 0);
}

static void apply(BvPosition *position, const BvAction *action)
{
    const gint32 *args = action->args;
    switch (action->verb) {
    case BV_FIX_SUPPLY:
        BV_EMIT(position, BV_EV_FIXED_SUPPLY, args[0], side_of(position, args[0])->supply, args[1]);
        bv_campaign_set_supply(position, args[0], args[1]);
        break;
    case BV_FIX_VICTORIES:
        BV_EMIT(position, BV_EV_FIXED_VICTORIES, args[0], side_of(position, args[0])->victories,
                args[1]);
        side_of(position, args[0])->victories = (gint8)args[1];
        break;
    case BV_FIX_CHIT:
        move_chit(position, args);
        break;
    case BV_FIX_CARD:
        move_card(position, args[0], args[1], args[2]);
        break;
    case BV_FIX_POINTS:
        BV_EMIT(position, BV_EV_FIXED_POINTS, encounter_of(position)->points, args[0]);
        encounter_of(position)->points = (gint8)args[0];
        break;
    case BV_FIX_DRAWN_MAP:
        encounter_of(position)->n_maps = 0;
        encounter_of(position)->maps[0] = (BvSavedMap){0};
        BV_EMIT(position, BV_EV_DRAWN_MAP);
        break;
    default:
        set_strength(position, args[0], args[1]);
    }
}

const BvStepKind bv_campaign_corrections = {.judge = judge, .apply = apply};
