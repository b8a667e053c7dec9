#include "app/umpire/meaning.h"

#include "engine/position.h"
#include "games/miniatures/targets.h"
#include "games/miniatures/text.h"

static char *units_text(const BvPosition *view, BvSet units)
{
    GString *text = g_string_new(NULL);
    for (int unit = 0; unit < bv_mini(view)->n_units; unit++) {
        g_autofree char *label =
            bv_mini_among(units, unit) ? bv_mini_unit_label(view->rules, unit) : NULL;
        if (label != NULL)
            bv_text_add(text, ", ", "%s", label);
    }
    return bv_text_finish(text);
}

/* The target is the argument at `at`, and the facts follow it. */
static char *attack_text(const BvPosition *view, int unit, const BvAction *action, int at)
{
    g_autofree char *label = bv_mini_unit_label(view->rules, unit);
    g_autofree char *target = bv_mini_unit_label(view->rules, action->args[at]);
    g_autofree char *deed =
        g_strdup_printf(action->verb == BV_MINI_DO_CHARGE    ? _("%s charges %s")
                        : action->verb == BV_MINI_DO_SUPPORT ? _("%s will fire in support at %s")
                        : action->verb == BV_MINI_DO_FIRE    ? _("%s fires at %s")
                                                             : _("%s pursues into %s"),
                        label, target);
    g_autoptr(GString) facts = g_string_new(NULL);
    for (int i = at + 1; i < action->n_args; i++)
        bv_text_add(facts, ", ", "%s", bv_key_label(BV_KEY_FACT + action->args[i]));
    return facts->len > 0 ? g_strdup_printf(_("%s: %s"), deed, facts->str) : g_steal_pointer(&deed);
}

static char *general_text(const BvPosition *view, const BvAction *action, const char *unit)
{
    g_autofree char *general = bv_mini_general_label(view->rules, action->args[0]);
    return g_strdup_printf(action->verb == BV_MINI_DO_ATTACH ? _("%s joins %s") : _("%s leaves %s"),
                           general, unit);
}

static char *hill_text(const BvPosition *view, const BvAction *action)
{
    g_autofree char *hill = bv_mini_hill_label(view->rules, action->args[0] - 1);
    return action->args[1] == BV_NONE ? g_strdup_printf(_("%s is held by nobody"), hill)
                                      : g_strdup_printf(_("%s goes to: %s"), hill,
                                                        bv_side_name(view->rules, action->args[1]));
}

/* For the verbs whose sentence needs only the units that are named. */
static char *plain_text(const BvAction *action, const char *units)
{
    switch (action->verb) {
    case BV_MINI_DO_TEST:
        return g_strdup_printf(_("A command test for %s"), units);
    case BV_MINI_DO_EVADE:
        return g_strdup_printf(_("%s evades"), units);
    case BV_MINI_DO_COUNTER:
        return g_strdup_printf(_("%s tries to counter-charge"), units);
    case BV_MINI_DO_SQUARE:
        return g_strdup_printf(_("%s tries to form square"), units);
    case BV_MINI_DO_FACE:
        return g_strdup_printf(_("%s tries to turn and face the charge"), units);
    case BV_MINI_DO_TURN:
        return g_strdup_printf(action->args[1] == BV_ASPECT_REAR   ? _("%s turns about")
                               : action->args[1] == BV_ASPECT_LEFT ? _("%s turns to its left")
                                                                   : _("%s turns to its right"),
                               units);
    case BV_MINI_DO_GRAND:
        return g_strdup_printf(_("A grand tactical move, dressing on %s"), units);
    case BV_MINI_DO_FIGHT:
        return g_strdup_printf(_("The close combat of %s is next"), units);
    case BV_MINI_DO_NEAR:
        return g_strdup_printf(_("The rout gives a hit to %s"), units);
    case BV_MINI_DO_RALLY:
        return g_strdup_printf(_("A roll to shed a hit for %s"), units);
    case BV_MINI_DO_STRAY:
        return g_strdup_printf(action->args[1] ? _("%s is beyond its general’s reach")
                                               : _("%s is back within its general’s reach"),
                               units);
    case BV_MINI_DO_SCREEN:
        return g_strdup_printf(action->args[1] ? _("The screen of %s covers its front again")
                                               : _("The screen of %s no longer covers its front"),
                               units);
    default:
        return g_strdup(units);
    }
}

char *bv_meaning_text(const BvPosition *view, const BvReading *reading)
{
    const BvAction *action = &reading->action;
    g_autofree char *units = units_text(view, reading->named);
    if (reading->state != BV_READ_WHOLE)
        return g_steal_pointer(&units);
    switch (action->verb) {
    case BV_MINI_DO_CHARGE:
    case BV_MINI_DO_SUPPORT:
    case BV_MINI_DO_FIRE:
        return attack_text(view, action->args[0], action, 1);
    case BV_MINI_DO_CONTACT:
        return attack_text(view, bv_step(view)->count, action, 0);
    case BV_MINI_DO_FORM:
        return g_strdup_printf(_("%s forms %s"), units,
                               bv_words_label(&bv_mini_formation_words, NULL, action->args[1]));
    case BV_MINI_DO_ATTACH:
    case BV_MINI_DO_DETACH:
        return general_text(view, action, units);
    case BV_MINI_DO_HILL:
        return hill_text(view, action);
    case BV_MINI_DO_GO:
        return g_strdup_printf(
            _("First to move: %s"),
            bv_side_name(view->rules, action->args[0] ? bv_enemy(action->side) : action->side));
    default:
        return plain_text(action, units);
    }
}

const char *bv_meaning_button(const BvPosition *view, const BvReading *reading)
{
    static const char *const labels[BV_MINI_N_VERBS] = {
        [BV_MINI_DO_DONE] = N_("Next Step"), [BV_MINI_DO_CHARGE] = N_("Charge"),
        [BV_MINI_DO_FIRE] = N_("Fire"),      [BV_MINI_DO_FIGHT] = N_("Fight"),
        [BV_MINI_DO_EVADE] = N_("Evade"),    [BV_MINI_DO_RALLY] = N_("Rally"),
    };
    const char *label = reading->state == BV_READ_WHOLE ? labels[reading->action.verb] : NULL;
    return label != NULL ? _(label) : _("Enter");
}

int bv_meaning_unit_in_hand(const BvPosition *view)
{
    switch (bv_mini_step(view)) {
    case BV_MINI_AT_COUNTER_ROLL:
    case BV_MINI_AT_SQUARE_ROLL:
    case BV_MINI_AT_FACE_ROLL:
    case BV_MINI_AT_SHOT:
    case BV_MINI_AT_ROUND:
    case BV_MINI_AT_NEAR:
    case BV_MINI_AT_FALL_BACK:
    case BV_MINI_AT_PURSUIT:
    case BV_MINI_AT_PURSUIT_DISTANCE:
    case BV_MINI_AT_CONTACT:
        return bv_step(view)->count;
    default:
        return BV_NONE;
    }
}

static int throw_in_hand(const BvPosition *view, BvForeseen *foreseen)
{
    const BvMiniStep step = bv_mini_step(view);
    const int unit = bv_step(view)->count;
    if (step != BV_MINI_AT_SHOT && step != BV_MINI_AT_ROUND)
        return 0;
    *foreseen = (BvForeseen){
        unit, step == BV_MINI_AT_SHOT ? bv_mini(view)->shot.target : bv_mini_opponent(view, unit),
        bv_mini_throw_in_hand(view)};
    return foreseen->target != BV_NONE;
}

static int first_round(const BvPosition *view, int unit, int target, int facts,
                       BvForeseen throws[2])
{
    BvMiniThrow counted[2];
    bv_mini_count_charge(view, unit, target, facts, counted);
    throws[0] = (BvForeseen){unit, target, counted[0]};
    throws[1] = (BvForeseen){target, unit, counted[1]};
    return 2;
}

static int next_round(const BvPosition *view, int unit, BvForeseen throws[2])
{
    const int target = bv_mini_opponent(view, unit);
    if (target == BV_NONE)
        return 0;
    throws[0] = (BvForeseen){unit, target, bv_mini_count_combat(view, unit)};
    throws[1] =
        (BvForeseen){target, bv_mini_opponent(view, target), bv_mini_count_combat(view, target)};
    return throws[1].target != BV_NONE ? 2 : 1;
}

int bv_meaning_throws(const BvPosition *view, const BvReading *reading, BvForeseen throws[2])
{
    const BvAction *action = &reading->action;
    const int *args = action->args;
    if (bv_position_ask(view).kind == BV_ASK_ROLL)
        return throw_in_hand(view, throws);
    if (reading->state != BV_READ_WHOLE || reading->verdict == BV_REFUSED)
        return 0;
    switch (action->verb) {
    case BV_MINI_DO_FIRE:
    case BV_MINI_DO_SUPPORT:
        throws[0] = (BvForeseen){
            args[0], args[1],
            bv_mini_count_fire(view, args[0], args[1], bv_mini_facts_given(action, 2))};
        return 1;
    case BV_MINI_DO_CHARGE:
        return first_round(view, args[0], args[1], bv_mini_facts_given(action, 2), throws);
    case BV_MINI_DO_CONTACT:
        return first_round(view, bv_step(view)->count, args[0], bv_mini_facts_given(action, 1),
                           throws);
    case BV_MINI_DO_FIGHT:
        return next_round(view, args[0], throws);
    default:
        return 0;
    }
}

double bv_meaning_chance(const BvMiniThrow *count, int hits)
{
    const double hit = (7 - count->need) / 6.0;
    double ways = 1;
    double chance = 0;
    for (int scored = 0; scored <= count->dice; scored++) {
        if (scored >= hits)
            chance += ways * pow(hit, scored) * pow(1 - hit, count->dice - scored);
        ways = ways * (count->dice - scored) / (scored + 1);
    }
    return chance;
}

/* What can happen is never shown as 0%, nor what can fail as 100%. */
static int per_cent(const BvMiniThrow *count, int hits)
{
    return CLAMP((int)round(100 * bv_meaning_chance(count, hits)), 1, 99);
}

char *bv_meaning_odds(const BvPosition *view, const BvForeseen *foreseen)
{
    const BvMiniThrow *count = &foreseen->count;
    const BvMiniUnit *target = bv_mini_unit(view, foreseen->target);
    const int to_weaken =
        bv_mini_weakened_at(view->rules, foreseen->target) - target->hits - target->held;
    const int to_rout =
        bv_mini_routed_at(view->rules, foreseen->target) - target->hits - target->held;
    GString *text = g_string_new(NULL);
    const gboolean weakens = to_weaken > 0 && to_weaken <= count->dice;
    const gboolean routs = to_rout > 0 && to_rout <= count->dice;
    if (count->dice > 0 && !(weakens && routs) && to_weaken != 1 && to_rout != 1)
        g_string_printf(text, _("a hit %d%%"), per_cent(count, 1));
    if (weakens)
        bv_text_add(text, ", ", _("weakens %d%%"), per_cent(count, to_weaken));
    if (routs)
        bv_text_add(text, ", ", _("routs %d%%"), per_cent(count, to_rout));
    return bv_text_finish(text);
}
