/* What every decision shares: who is asked, the checks that come first, and `done`. */
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

#define TABLE_SAMPLE 2 /* targets offered to each unit, where any enemy would do */

static void apply_done(BvPosition *position, const BvAction *action)
{
    if (bv_mini_step(position) == BV_MINI_AT_GRAND)
        bv_mini_end_grand(position);
    else if (bv_mini(position)->steps.depth > 1)
        bv_step_pop(position);
    else
        bv_mini_next(position);
}

static BvVerdict judge_skip(const BvPosition *position, const BvAction *action, GString *why)
{
    if (bv_mini_has_charges(position))
        return BV_REFUSE(why, "M2.2", _("The charges that were declared must be played out."));
    return BV_ALLOWED;
}

static void apply_skip(BvPosition *position, const BvAction *action)
{
    bv_mini_edit(position)->skipping = TRUE;
    bv_mini_next(position);
}

static const BvMiniOrder *order_for(const BvPosition *position, int verb)
{
    static const BvMiniOrder done = {.apply = apply_done};
    static const BvMiniOrder skip = {BV_MINI_TABLE_ONLY, .judge = judge_skip, .apply = apply_skip};
    static const BvMiniOrder *const orders[] = {
        [BV_MINI_DO_DONE] = &done,
        [BV_MINI_DO_SKIP] = &skip,
        [BV_MINI_DO_GO] = &bv_mini_order_go,
        [BV_MINI_DO_TEST] = &bv_mini_order_test,
        [BV_MINI_DO_CHARGE] = &bv_mini_order_charge,
        [BV_MINI_DO_EVADE] = &bv_mini_order_evade,
        [BV_MINI_DO_COUNTER] = &bv_mini_order_counter,
        [BV_MINI_DO_SUPPORT] = &bv_mini_order_support,
        [BV_MINI_DO_SQUARE] = &bv_mini_order_square,
        [BV_MINI_DO_FACE] = &bv_mini_order_face,
        [BV_MINI_DO_MOVE] = &bv_mini_order_move,
        [BV_MINI_DO_FORM] = &bv_mini_order_form,
        [BV_MINI_DO_TURN] = &bv_mini_order_turn,
        [BV_MINI_DO_SPREAD] = &bv_mini_order_spread,
        [BV_MINI_DO_GENERAL] = &bv_mini_order_general,
        [BV_MINI_DO_FIRE] = &bv_mini_order_fire,
        [BV_MINI_DO_FIGHT] = &bv_mini_order_fight,
        [BV_MINI_DO_ATTACH] = &bv_mini_order_attach,
        [BV_MINI_DO_DETACH] = &bv_mini_order_detach,
        [BV_MINI_DO_GRAND] = &bv_mini_order_grand,
        [BV_MINI_DO_ADVANCE] = &bv_mini_order_advance,
        [BV_MINI_DO_FORM_ALL] = &bv_mini_order_form_all,
        [BV_MINI_DO_DRESS] = &bv_mini_order_dress,
        [BV_MINI_DO_PIVOT] = &bv_mini_order_pivot,
        [BV_MINI_DO_ALIGN] = &bv_mini_order_align,
        [BV_MINI_DO_ALIGN_ALL] = &bv_mini_order_align_all,
        [BV_MINI_DO_SET_DOWN] = &bv_mini_order_set_down,
        [BV_MINI_DO_TACTICAL] = &bv_mini_order_tactical,
        [BV_MINI_DO_NEAR] = &bv_mini_order_near,
        [BV_MINI_DO_CONTACT] = &bv_mini_order_contact,
        [BV_MINI_DO_RALLY] = &bv_mini_order_rally,
        [BV_MINI_DO_HILL] = &bv_mini_order_hill,
        [BV_MINI_DO_STRAY] = &bv_mini_order_stray,
        [BV_MINI_DO_SCREEN] = &bv_mini_order_screen,
    };
    if (verb == BV_MINI_DO_FORM && bv_mini_step(position) == BV_MINI_AT_GRAND)
        return &bv_mini_order_form_one;
    return orders[verb];
}

/* At a table, either player may speak for a step that is not one side's alone. */
void bv_mini_ask(const BvPosition *position, BvQuestion *question)
{
    /* One side may win the initiative turn after turn, but the movement always changes hands. */
    question->lull =
        bv_mini_step(position) == BV_MINI_AT_SIDES || bv_mini_step(position) == BV_MINI_AT_MOVE;
    if (!bv_mini_on_table(position))
        return;
    question->kind = BV_ASK_REPORT;
    if (question->sides == 0 || bv_mini_step(position) == BV_MINI_AT_MOVE)
        question->sides = BV_BOTH_SIDES;
}

BvVerdict bv_mini_judge_present(const BvPosition *position, int unit, GString *why)
{
    const int number = bv_mini_number(position, unit);
    if (bv_mini_unit(position, unit)->where == BV_MINI_GONE)
        return BV_REFUSE(why, NULL, _("Unit %d has routed."), number);
    if (bv_mini_unit(position, unit)->where == BV_MINI_COMING)
        return BV_REFUSE(why, NULL, _("Unit %d has not arrived."), number);
    return BV_ALLOWED;
}

static BvVerdict judge_argument(const BvPosition *position, const BvWords *words, int value,
                                int owner, GString *why)
{
    if (words == &bv_mini_fact_words && !bv_mini_on_table(position))
        return BV_REFUSE(why, NULL, _("On screen, Bivouac measures that for itself."));
    if (words == &bv_mini_unit_words) {
        const int side = bv_mini_side(position, value);
        if (owner != BV_NONE && side != owner)
            return BV_REFUSE(why, NULL, _("Unit %d belongs to %s."),
                             bv_mini_number(position, value), bv_side_name(position->rules, side));
        return bv_mini_judge_present(position, value, why);
    }
    if (words != &bv_mini_general_words)
        return BV_ALLOWED;
    if (bv_mini_commander(position, value)->side != owner)
        return BV_REFUSE(why, NULL, _("That general is the enemy’s."));
    if (bv_mini(position)->generals[value].where != BV_MINI_PRESENT)
        return BV_REFUSE(why, NULL, _("That general is not on the table."));
    return BV_ALLOWED;
}

static BvVerdict judge_facts(const BvAction *action, int first, GString *why)
{
    static const int rivals[] = {BV_MINI_FACT(SHORT) | BV_MINI_FACT(LONG),
                                 BV_MINI_FACT(UPHILL) | BV_MINI_FACT(DOWNHILL),
                                 BV_MINI_FACT(FLANK) | BV_MINI_FACT(REAR)};
    int facts = 0;
    for (int i = first; i < action->n_args; i++)
        facts |= 1 << action->args[i];
    for (gsize i = 0; i < G_N_ELEMENTS(rivals); i++) {
        const int one = __builtin_ctz((guint)rivals[i]);
        if ((facts & rivals[i]) == rivals[i])
            return BV_REFUSE(why, NULL, _("“%s” and “%s” cannot both be true."),
                             bv_words_label(&bv_mini_fact_words, NULL, one),
                             bv_words_label(&bv_mini_fact_words, NULL, one + 1));
    }
    return BV_ALLOWED;
}

BvVerdict bv_mini_judge(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvMiniOrder *order = order_for(position, action->verb);
    const BvSignature *signature = &position->rules->game->verbs[action->verb].signature;
    if (order->way == BV_MINI_SCREEN_ONLY && bv_mini_on_table(position))
        return BV_REFUSE(
            why, NULL, _("Do that with the figures: Bivouac keeps no positions for a real table."));
    if (order->way == BV_MINI_TABLE_ONLY && !bv_mini_on_table(position))
        return BV_REFUSE(why, NULL, _("That is said only beside a real table."));
    int first_fact = action->n_args;
    for (int i = action->n_args - 1; i >= 0; i--)
        first_fact = bv_signature_words(signature, i) == &bv_mini_fact_words ? i : first_fact;
    for (int i = 0; i < action->n_args; i++) {
        const gboolean own = !order->shared && (i == 0 || signature->words[1] == NULL);
        if (judge_argument(position, bv_signature_words(signature, i), action->args[i],
                           own ? action->side : BV_NONE, why))
            return BV_REFUSED;
    }
    if (judge_facts(action, first_fact, why))
        return BV_REFUSED;
    return order->judge != NULL ? order->judge(position, action, why) : BV_ALLOWED;
}

void bv_mini_apply(BvPosition *position, const BvAction *action)
{
    if (position->events != NULL && bv_mini_on_table(position) &&
        bv_mini_judge(position, action, NULL) == BV_WARNED)
        BV_EMIT(position, BV_MINI_EV_OVERRULED, action->side);
    order_for(position, action->verb)->apply(position, action);
}

gboolean bv_mini_offer(const BvPosition *position, BvOffers *offers, const BvAction *action)
{
    const BvStepKind *step = position->rules->game->steps[bv_mini_step(position)];
    if ((step->verbs & BV_VERB_BIT(action->verb)) == 0 ||
        bv_mini_judge(position, action, NULL) != BV_ALLOWED)
        return FALSE;
    if (offers != NULL)
        bv_offers_add(offers, action);
    return TRUE;
}

void bv_mini_offer_done(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_DONE));
    bv_mini_offer(position, offers, &BV_ACTION(side, BV_MINI_DO_SKIP));
    const BvMiniStep step = bv_mini_step(position);
    if (!bv_mini_on_table(position) || (step != BV_MINI_AT_MOVE && step != BV_MINI_AT_SUNSET))
        return;
    for (int hill = 0; hill < bv_mini(position)->n_hills; hill++) {
        const gboolean held = bv_mini(position)->hills[hill].holder == side;
        bv_mini_offer(position, offers,
                      &BV_ACTION(side, BV_MINI_DO_HILL, hill + 1, held ? BV_NONE : side));
    }
    if (step != BV_MINI_AT_MOVE)
        return;
    BV_MINI_EACH_OF (unit, position, side) {
        bv_mini_offer(position, offers,
                      &BV_ACTION(side, BV_MINI_DO_STRAY, unit, !bv_mini_is_stray(position, unit)));
        bv_mini_offer(position, offers,
                      &BV_ACTION(side, BV_MINI_DO_SCREEN, unit,
                                 bv_mini_is_marked(position, unit, BV_MINI_SCREEN_IN)));
    }
}

/* With no offers to add to, these stop at the first. */
static gboolean list_units(const BvPosition *position, int side, BvMiniVerb verb, BvOffers *offers)
{
    BV_MINI_EACH_OF (unit, position, side)
        if (bv_mini_offer(position, offers, &BV_ACTION(side, verb, unit)) && offers == NULL)
            return TRUE;
    return FALSE;
}

static gboolean list_pairs(const BvPosition *position, int side, BvMiniVerb verb, BvOffers *offers)
{
    const int n_units = bv_mini(position)->n_units;
    const int most = bv_mini_on_table(position) ? TABLE_SAMPLE : n_units;
    BV_MINI_EACH_OF (unit, position, side) {
        if ((verb == BV_MINI_DO_CHARGE ? bv_mini_judge_charger : bv_mini_judge_firer)(position,
                                                                                      unit, NULL))
            continue;
        int found = 0;
        for (int i = 0; i < n_units && found < most; i++) {
            const int target = bv_mini_on_table(position) ? (unit + n_units / 2 + i) % n_units : i;
            found += bv_mini_side(position, target) != side &&
                     bv_mini_offer(position, offers, &BV_ACTION(side, verb, unit, target));
            if (found > 0 && offers == NULL)
                return TRUE;
        }
    }
    return FALSE;
}

void bv_mini_offer_units(const BvPosition *position, int side, BvMiniVerb verb, BvOffers *offers)
{
    list_units(position, side, verb, offers);
}

void bv_mini_offer_pairs(const BvPosition *position, int side, BvMiniVerb verb, BvOffers *offers)
{
    list_pairs(position, side, verb, offers);
}

gboolean bv_mini_any_unit_can(const BvPosition *position, BvMiniVerb verb)
{
    return list_units(position, bv_step(position)->side, verb, NULL);
}

gboolean bv_mini_any_pair_can(const BvPosition *position, BvMiniVerb verb)
{
    return list_pairs(position, bv_step(position)->side, verb, NULL);
}
