/* The pursuit after a rout (C8.1). */
#include "games/campaign/steps.h"

/* A large army rolls in handfuls. */
#define HANDFUL 12

#define ARM_BIT(arm) (1U << (arm))
#define SABRE_ARMS (ARM_BIT(BV_ARM_INFANTRY) | ARM_BIT(BV_ARM_CAVALRY))

static BvArm arm_of(const BvPosition *position, const BvFielded *fielded)
{
    return bv_unit_arm(bv_theatre(position->rules), &fielded->unit);
}

int bv_campaign_pursuers(const BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    int count = 0;
    for (const BvFielded *at = encounter->units; at < encounter->units + encounter->n_units; at++)
        count += at->unit.side == encounter->winner &&
                 arm_of(position, at) == (BvArm)encounter->arm && at->fate.left > 0 &&
                 !at->fate.in_reserve;
    return count;
}

static void begin_roll(BvPosition *position, BvArm arm)
{
    BvEncounter *encounter = encounter_of(position);
    encounter->arm = (gint8)arm;
    bv_step_go(position, BV_STEP_PURSUIT_ROLL, encounter->winner, bv_campaign_pursuers(position));
}

void bv_campaign_begin_pursuit(BvPosition *position)
{
    begin_roll(position, BV_ARM_INFANTRY);
}

static gboolean run_roll(BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    if (bv_step(position)->count > 0)
        return FALSE;
    if (encounter->arm == BV_ARM_INFANTRY)
        begin_roll(position, BV_ARM_CAVALRY);
    else
        bv_step_go(position, BV_STEP_PURSUIT_HITS, bv_enemy(encounter->winner), 0);
    return TRUE;
}

static int handful(const BvPosition *position)
{
    return MIN(bv_step(position)->count, HANDFUL);
}

static void ask_roll(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_DO_ROLL, &bv_battle_die, handful(position));
}

static char *prompt_roll(const BvPosition *position)
{
    const gulong dice = (gulong)handful(position);
    return g_strdup_printf(
        encounter_of(position)->arm == BV_ARM_INFANTRY
            ? ngettext("%s to roll %d battle die for their pursuing infantry",
                       "%s to roll %d battle dice for their pursuing infantry", dice)
            : ngettext("%s to roll %d battle die for their pursuing cavalry",
                       "%s to roll %d battle dice for their pursuing cavalry", dice),
        acting_name(position), handful(position));
}

static void count_up(gint8 *hits)
{
    *hits = (gint8)MIN(*hits + 1, BV_MAX_SIDE_UNITS);
}

static void apply_roll(BvPosition *position, const BvAction *roll)
{
    BvEncounter *encounter = encounter_of(position);
    BvEvent event = BV_EVENT(BV_EV_PURSUIT, BV_NONE, acting(position), encounter->arm);
    for (int i = 0; i < roll->n_args; i++) {
        const int face = roll->args[i];
        event.args[event.n_args++] = face;
        if (face <= BV_FACE_ARTILLERY)
            count_up(&encounter->hits[face - BV_FACE_INFANTRY]);
        else if (face == BV_FACE_SABRE && encounter->arm == BV_ARM_CAVALRY)
            count_up(&encounter->sabres);
    }
    bv_emit(position, &event);
    bv_step(position)->count = (gint16)(bv_step(position)->count - roll->n_args);
}

const BvStepKind bv_step_pursuit_roll = {
    .id = "pursuit-roll",
    .run = run_roll,
    .ask = ask_roll,
    .prompt = prompt_roll,
    .apply = apply_roll,
};

static gboolean is_quarry(const BvPosition *position, const BvFielded *fielded, guint arms)
{
    return fielded->unit.side != encounter_of(position)->winner && fielded->fate.left > 0 &&
           (arms & ARM_BIT(arm_of(position, fielded))) != 0;
}

/* The choice of unit matters only if they differ in kind, and some will survive. */
static gboolean choice_matters(const BvPosition *position, guint arms, int hits)
{
    const BvEncounter *encounter = encounter_of(position);
    const BvUnit *first = NULL;
    gboolean differ = FALSE;
    int left = 0;
    for (const BvFielded *at = encounter->units; at < encounter->units + encounter->n_units; at++) {
        if (!is_quarry(position, at, arms))
            continue;
        first = first != NULL ? first : &at->unit;
        differ |= at->unit.troop != first->troop ||
                  (at->unit.origin == BV_ORIGIN_ALLY) != (first->origin == BV_ORIGIN_ALLY);
        left += at->fate.left;
    }
    /* Artillery vanishes after the battle whatever it lost (C8.4). */
    return differ && left > hits && arms != ARM_BIT(BV_ARM_ARTILLERY);
}

static void cut_down(BvPosition *position, BvFielded *fielded, int count)
{
    const BvEncounter *encounter = encounter_of(position);
    fielded->fate.left = (gint8)(fielded->fate.left - count);
    fielded->fate.lost = (gint8)(fielded->fate.lost + count);
    BV_EMIT(position, BV_EV_CUT_DOWN, fielded->unit.side, (int)(fielded - encounter->units) + 1,
            fielded->unit.troop, count);
}

/* Spends the hits where no choice matters. Those that find no target lapse. */
static gboolean take_hits(BvPosition *position, guint arms, gint8 *hits)
{
    BvEncounter *encounter = encounter_of(position);
    if (*hits == 0 || choice_matters(position, arms, *hits))
        return FALSE;
    int unspent = *hits;
    for (BvFielded *at = encounter->units; at < encounter->units + encounter->n_units; at++) {
        const int count = is_quarry(position, at, arms) ? MIN(unspent, at->fate.left) : 0;
        if (count > 0)
            cut_down(position, at, count);
        unspent -= count;
    }
    *hits = 0;
    return TRUE;
}

static guint arms_to_hit(const BvPosition *position)
{
    if (bv_campaign_step(position) == BV_STEP_PURSUIT_SABRES)
        return encounter_of(position)->sabres > 0 ? SABRE_ARMS : 0;
    guint arms = 0;
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++)
        if (encounter_of(position)->hits[arm] > 0)
            arms |= ARM_BIT(arm);
    return arms;
}

static BvVerdict judge_removal(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvEncounter *encounter = encounter_of(position);
    const int number = action->args[0];
    if (number < 1 || number > encounter->n_units ||
        encounter->units[number - 1].unit.side == encounter->winner)
        return BV_REFUSE(why, "C8.1", _("The routed army has no unit %d."), number);
    if (encounter->units[number - 1].fate.left == 0)
        return BV_REFUSE(why, "C8.1", _("Unit %d has nothing left to lose."), number);
    if (!is_quarry(position, &encounter->units[number - 1], arms_to_hit(position)))
        return BV_REFUSE(why, "C8.1", _("No pursuit die is left that hits the arm of unit %d."),
                         number);
    return BV_ALLOWED;
}

static void offer_removals(const BvPosition *position, int side, BvOffers *offers)
{
    for (int number = 1; number <= encounter_of(position)->n_units; number++)
        bv_offer(position, offers, &BV_ACTION(side, BV_DO_REMOVE, number));
}

static void apply_removal(BvPosition *position, const BvAction *action)
{
    BvEncounter *encounter = encounter_of(position);
    BvFielded *fielded = &encounter->units[action->args[0] - 1];
    if (bv_campaign_step(position) == BV_STEP_PURSUIT_SABRES)
        encounter->sabres--;
    else
        encounter->hits[arm_of(position, fielded)]--;
    cut_down(position, fielded, 1);
}

#define REMOVAL_STEP \
    .verbs = BV_VERB_BIT(BV_DO_REMOVE), .judge = judge_removal, .offer = offer_removals, \
    .apply = apply_removal

static gboolean run_hits(BvPosition *position)
{
    BvEncounter *encounter = encounter_of(position);
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++)
        if (take_hits(position, ARM_BIT(arm), &encounter->hits[arm]))
            return TRUE;
    if (arms_to_hit(position) != 0)
        return FALSE;
    bv_step_go(position, BV_STEP_PURSUIT_SABRES, encounter->winner, 0);
    return TRUE;
}

static char *prompt_hits(const BvPosition *position)
{
    const BvEncounter *encounter = encounter_of(position);
    g_autoptr(GString) hits = g_string_new(NULL);
    if (encounter->hits[BV_ARM_INFANTRY] > 0)
        bv_text_add(hits, ", ", _("%d on infantry"), encounter->hits[BV_ARM_INFANTRY]);
    if (encounter->hits[BV_ARM_CAVALRY] > 0)
        bv_text_add(hits, ", ", _("%d on cavalry"), encounter->hits[BV_ARM_CAVALRY]);
    return g_strdup_printf(_("%s to choose which units take the pursuit’s hits: %s"),
                           acting_name(position), hits->str);
}

const BvStepKind bv_step_pursuit_hits = {
    .id = "pursuit-hits",
    REMOVAL_STEP,
    .run = run_hits,
    .prompt = prompt_hits,
};

static gboolean run_sabres(BvPosition *position)
{
    if (encounter_of(position)->sabres > 0)
        return take_hits(position, SABRE_ARMS, &encounter_of(position)->sabres);
    bv_campaign_begin_losses(position);
    return TRUE;
}

static char *prompt_sabres(const BvPosition *position)
{
    const int sabres = encounter_of(position)->sabres;
    return g_strdup_printf(ngettext("%s to choose an enemy unit for %d sabre",
                                    "%s to choose enemy units for %d sabres", (gulong)sabres),
                           acting_name(position), sabres);
}

const BvStepKind bv_step_pursuit_sabres = {
    .id = "pursuit-sabres",
    REMOVAL_STEP,
    .run = run_sabres,
    .prompt = prompt_sabres,
};
