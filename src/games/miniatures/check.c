/* What must hold for a position that was read to be safe to play on. */
#include "base/error.h"
#include "games/miniatures/steps.h"

#define AT(name) (G_GUINT64_CONSTANT(1) << BV_MINI_AT_##name)

/* The steps that each of the upper ones can stand on. */
static guint64 footing(BvMiniStep step)
{
    static const guint64 footings[BV_MINI_N_STEPS] = {
        [BV_MINI_AT_TESTS] = AT(COMMAND) | AT(DECLARE) | AT(MOVE),
        [BV_MINI_AT_COUNTER_ROLL] = AT(COUNTER),
        [BV_MINI_AT_SQUARE_ROLL] = AT(EMERGENCY),
        [BV_MINI_AT_FACE_ROLL] = AT(EMERGENCY),
        [BV_MINI_AT_SHOT] = AT(CHARGE_FIRE) | AT(MOVE) | AT(OPPORTUNITY) | AT(FIRING),
        [BV_MINI_AT_GRAND_ROLL] = AT(MOVE),
        [BV_MINI_AT_GRAND] = AT(MOVE),
        [BV_MINI_AT_ROUND] = AT(COMBATS),
        [BV_MINI_AT_ROUTS] = (AT(OVER) - AT(INITIATIVE)) | AT(FALL_BACK) | AT(GENERAL_CHECK),
        [BV_MINI_AT_NEAR] = AT(ROUTS),
        [BV_MINI_AT_FALL_BACK] = AT(PURSUIT),
        [BV_MINI_AT_PURSUIT] = AT(RESOLVE) | AT(COMBATS),
        [BV_MINI_AT_PURSUIT_DISTANCE] = AT(PURSUIT),
        [BV_MINI_AT_CONTACT] = AT(PURSUIT),
        [BV_MINI_AT_GENERAL_CHECK] = AT(FIRED) | AT(COMBATS),
        [BV_MINI_AT_RALLY_ROLL] = AT(TURN_END),
    };
    return footings[step];
}

static gboolean is_among(BvMiniStep step, guint64 steps)
{
    return (steps >> step & 1) != 0;
}

static gboolean stack_is_sound(const BvPosition *position)
{
    const BvMiniatures *mini = bv_mini(position);
    const BvSteps *steps = &mini->steps;
    const BvMiniStep base = bv_mini_main_step(position);
    for (int i = 1; i < steps->depth; i++)
        if (!is_among(steps->stack[i - 1].kind, footing(steps->stack[i].kind)))
            return FALSE;
    if (base > BV_MINI_AT_OVER || (base == BV_MINI_AT_OVER) != (mini->ending != BV_MINI_UNDECIDED))
        return FALSE;
    const gboolean moving = bv_mini_phase(position) == BV_MINI_PHASE_MOVEMENT;
    const gboolean in_turn = is_among(base, AT(FIRING) | AT(ATTACH)) && !bv_mini_on_table(position);
    const gboolean sided =
        moving || in_turn || is_among(base, AT(DEPLOY) | AT(SIDES) | AT(COMBATS));
    return sided == (steps->stack[0].side != BV_NONE) && (!moving || mini->mover != BV_NONE) &&
           (base <= BV_MINI_AT_INITIATIVE || mini->initiative != BV_NONE) &&
           (base <= BV_MINI_AT_SIDES || mini->side_a != BV_NONE) &&
           (base != BV_MINI_AT_MAP ||
            (bv_mini_rules(position->rules)->in_campaign && mini->turn == 0)) &&
           (bv_mini_step(position) == BV_MINI_AT_ROUND) == (mini->round > 0) &&
           (base > BV_MINI_AT_DEPLOY) == (mini->turn > 0) &&
           mini->turn <= bv_mini_rules(position->rules)->turns;
}

static gboolean unit_is_sound(const BvPosition *position, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    if (!bv_mini_can_form(position->rules, bv_mini_type_of(position->rules, unit),
                          state->stance.formation) ||
        bv_mini_is_formed(position, unit) != (state->stance.frontage == 0) ||
        (state->role == BV_MINI_IDLE) != (state->target == BV_NONE))
        return FALSE;
    if (state->target != BV_NONE &&
        (!bv_mini_is_present(position, unit) || !bv_mini_is_present(position, state->target) ||
         bv_mini_side(position, state->target) == bv_mini_side(position, unit)))
        return FALSE;
    const BvMiniStep base = bv_mini_main_step(position);
    if ((state->role == BV_MINI_DECLARED || state->role == BV_MINI_SUPPORTING) &&
        (base < BV_MINI_AT_DECLARE || base > BV_MINI_AT_CHARGE_FIRE))
        return FALSE;
    const gboolean fighting = bv_mini_is_marked(position, unit, BV_MINI_FIGHTING);
    if (fighting &&
        (bv_mini_step(position) != BV_MINI_AT_ROUND || !bv_mini_is_engaged(position, unit)))
        return FALSE;
    return fighting || base == BV_MINI_AT_COMMAND ||
           !bv_mini_is_marked(position, unit, BV_MINI_OWES_DICE);
}

static gboolean general_is_sound(const BvPosition *position, int general)
{
    const BvMiniGeneral *state = &bv_mini(position)->generals[general];
    const BvMiniCommander *commander = bv_mini_commander(position, general);
    return (state->rating == 0) == (commander->rating == 0) &&
           (state->attached == BV_NONE ||
            (state->where == BV_MINI_PRESENT && bv_mini_is_present(position, state->attached) &&
             bv_mini_side(position, state->attached) == commander->side));
}

static gboolean has_combat(const BvPosition *position)
{
    BV_MINI_EACH (unit, position)
        if (bv_mini_awaits_combat(position, unit))
            return TRUE;
    return FALSE;
}

static gboolean hand_is_sound(const BvPosition *position)
{
    const BvMiniatures *mini = bv_mini(position);
    const BvMiniStep step = bv_mini_step(position);
    const int piece = bv_mini_in_hand(position);
    const int side = bv_step(position)->side;
    if (step <= BV_MINI_AT_OVER)
        return step != BV_MINI_AT_COMBATS || has_combat(position);
    if (step == BV_MINI_AT_TESTS)
        return side != BV_NONE;
    if (is_among(step, AT(GRAND_ROLL) | AT(GRAND) | AT(GENERAL_CHECK)))
        return piece < mini->n_generals && bv_mini_commander(position, piece)->side == side &&
               (step != BV_MINI_AT_GRAND || !bv_mini_on_table(position)) &&
               (step == BV_MINI_AT_GENERAL_CHECK ||
                (mini->grand.dressing != BV_NONE &&
                 bv_mini_is_present(position, mini->grand.dressing) &&
                 bv_mini_entry(position, mini->grand.dressing)->general == piece));
    if (piece >= mini->n_units || bv_mini_side(position, piece) != side ||
        bv_mini_is_present(position, piece) == (step == BV_MINI_AT_NEAR))
        return FALSE;
    if (step == BV_MINI_AT_SHOT)
        return mini->shot.target != BV_NONE && bv_mini_is_present(position, mini->shot.target);
    if (is_among(step, AT(COUNTER_ROLL) | AT(SQUARE_ROLL) | AT(FACE_ROLL) | AT(ROUND)))
        return bv_mini_opponent(position, piece) != BV_NONE &&
               (step != BV_MINI_AT_SQUARE_ROLL ||
                bv_mini_can_form(position->rules, bv_mini_type_of(position->rules, piece),
                                 BV_MINI_SQUARE));
    return TRUE;
}

/* Laying the table adds to what is there, so nothing may be there yet. */
static gboolean table_is_sound(const BvPosition *position)
{
    const BvMiniGround *drawn = &bv_mini(position)->drawn;
    const BvMiniGround *given = &bv_mini_rules(position->rules)->ground;
    if (bv_mini_main_step(position) == BV_MINI_AT_MAP)
        return drawn->n_hills + drawn->n_villages + drawn->n_patches + drawn->n_rivers +
                   drawn->n_roads ==
               0;
    const BvMiniGround *ground = bv_mini_ground(position);
    gboolean sound = ground->width == given->width && ground->depth == given->depth;
    for (int i = 0; i < ground->n_hills; i++)
        sound &= ground->hills[i].oval.width > 0 && ground->hills[i].oval.depth > 0;
    for (int i = 0; i < ground->n_patches; i++)
        sound &= ground->patches[i].oval.width > 0 && ground->patches[i].oval.depth > 0;
    for (int i = 0; i < ground->n_rivers; i++)
        sound &= ground->rivers[i].n_bends >= 2;
    for (int i = 0; i < ground->n_roads; i++)
        sound &= ground->roads[i].n_bends >= 2;
    return sound;
}

gboolean bv_mini_check(const BvPosition *position, GError **error)
{
    const BvMiniRules *rules = bv_mini_rules(position->rules);
    const BvMiniatures *mini = bv_mini(position);
    if (rules->in_campaign &&
        !bv_briefing_check(&rules->fight.theatre, &rules->fight.briefing, error))
        return FALSE;
    if (mini->n_units != rules->n_units || mini->n_generals != rules->n_generals ||
        mini->n_hills != bv_mini_ground(position)->n_hills || !table_is_sound(position))
        return BV_FAIL(error, BV_ERROR_FILE,
                       _("The position does not fit the armies or the table."));
    if (!stack_is_sound(position))
        return BV_FAIL(error, BV_ERROR_FILE, _("The battle cannot be at this step."));
    for (int unit = 0; unit < mini->n_units; unit++)
        if (!unit_is_sound(position, unit))
            return BV_FAIL(error, BV_ERROR_FILE, _("Unit %d cannot be as it is."),
                           bv_mini_number(position, unit));
    for (int general = 0; general < mini->n_generals; general++)
        if (!general_is_sound(position, general))
            return BV_FAIL(error, BV_ERROR_FILE, _("The general “%s” cannot be as he is."),
                           rules->generals[general].id);
    return hand_is_sound(position) ||
           BV_FAIL(error, BV_ERROR_FILE, _("The battle cannot be at this step."));
}
