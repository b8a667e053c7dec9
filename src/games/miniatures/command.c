/* The start of a side's movement: arrivals, and the command check (M2.2.1). */
#include "games/miniatures/steps.h"
#include "games/miniatures/text.h"

static gboolean run_movement(BvPosition *position)
{
    BvMiniatures *mini = bv_mini_edit(position);
    const int side = mini->mover = bv_step(position)->side;
    BV_EMIT(position, BV_MINI_EV_MOVEMENT, side);
    for (int general = 0; general < mini->n_generals; general++) {
        const BvMiniCommander *commander = bv_mini_commander(position, general);
        BvMiniGeneral *state = &mini->generals[general];
        if (commander->side != side)
            continue;
        if (state->where == BV_MINI_COMING && commander->arrives <= mini->turn) {
            bv_mini_bring_on(position, general);
            BV_EMIT(position, BV_MINI_EV_ARRIVED, general);
            bv_mini_note_hills(position);
        }
        if (state->where != BV_MINI_PRESENT)
            continue;
        state->left = bv_mini_house(position)->general_move;
        state->owes_die = (gint8)(bv_mini_ability(state->rating) != BV_MINI_CAPABLE &&
                                  bv_mini_units_under(position, general) != 0);
    }
    BV_MINI_EACH_OF (unit, position, side)
        bv_mini_mark(position, unit, BV_MINI_OWES_DICE,
                     bv_mini_is_independent(position, unit) &&
                         bv_mini_entry(position, unit)->grade != BV_GRADE_REGULAR);
    return bv_mini_next_if(position, TRUE);
}

const BvStepKind bv_mini_at_movement = {.id = "movement", .run = run_movement};

/* Who rolls next: generals first, then independent units. */
typedef struct {
    int n_generals;
    int count;
    int pieces[2 * BV_MAX_ARGS];
} Rollers;

static Rollers list_rollers(const BvPosition *position)
{
    Rollers rollers = {0};
    for (int general = 0; general < bv_mini(position)->n_generals; general++)
        if (bv_mini(position)->generals[general].owes_die && rollers.n_generals < BV_MAX_ARGS)
            rollers.pieces[rollers.n_generals++] = general;
    const int units =
        bv_mini_list_marked(position, BV_MINI_OWES_DICE, rollers.pieces + rollers.n_generals);
    rollers.count = MIN(rollers.n_generals + units, BV_MAX_ARGS);
    return rollers;
}

/* Abilities and grades both run from 0, the worst, to 2. */
static BvMiniCommand command_for(int quality, int roll)
{
    if (quality == BV_MINI_INSPIRING && roll >= 5)
        return BV_MINI_DOUBLE;
    return quality == BV_MINI_INEPT && roll <= 2 ? BV_MINI_OUT_OF_COMMAND : BV_MINI_IN_COMMAND;
}

static void take_command(BvPosition *position, int unit)
{
    const int general = bv_mini_entry(position, unit)->general;
    if (!bv_mini_is_independent(position, unit))
        bv_mini_edit_unit(position, unit)->command =
            (gint8)(bv_mini_is_stray(position, unit)
                        ? BV_MINI_OUT_OF_COMMAND
                        : bv_mini(position)->generals[general].command);
}

static gboolean run_command(BvPosition *position)
{
    if (list_rollers(position).count > 0)
        return FALSE;
    if (!bv_mini_first_visit(position))
        return bv_mini_next_if(position, TRUE);
    const int side = bv_step(position)->side;
    BV_MINI_EACH_OF (unit, position, side) {
        take_command(position, unit);
        /* A test costs nothing, so on screen every unit that could gain by it takes one. */
        bv_mini_mark(position, unit, BV_MINI_OWES_TEST,
                     bv_mini_unit(position, unit)->command == BV_MINI_OUT_OF_COMMAND &&
                         !bv_mini_on_table(position) && !bv_mini_is_weakened(position, unit) &&
                         !bv_mini_is_engaged(position, unit));
    }
    bv_step_push(position, BV_MINI_AT_TESTS, side, 0);
    return TRUE;
}

static void ask_command(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_d6, list_rollers(position).count);
}

static char *prompt_command(const BvPosition *position)
{
    const Rollers rollers = list_rollers(position);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < rollers.count; i++) {
        g_autofree char *label =
            (i < rollers.n_generals ? bv_mini_general_label
                                    : bv_mini_unit_label)(position->rules, rollers.pieces[i]);
        bv_text_add(names, ", ", "%s", label);
    }
    return g_strdup_printf(ngettext("%s to check command: a die for %s",
                                    "%s to check command: a die each for %s",
                                    (gulong)rollers.count),
                           bv_mini_acting_name(position), names->str);
}

static void apply_command(BvPosition *position, const BvAction *action)
{
    const Rollers rollers = list_rollers(position);
    for (int i = 0; i < rollers.count; i++) {
        const int piece = rollers.pieces[i];
        const int roll = action->args[i];
        if (i < rollers.n_generals) {
            BvMiniGeneral *general = &bv_mini_edit(position)->generals[piece];
            const int ability = bv_mini_ability(general->rating);
            general->owes_die = FALSE;
            general->command = (gint8)command_for(ability, roll);
            BV_EMIT(position, BV_MINI_EV_COMMAND, piece, ability, roll, general->command);
        } else {
            BvMiniUnit *unit = bv_mini_edit_unit(position, piece);
            const int grade = bv_mini_entry(position, piece)->grade;
            bv_mini_mark(position, piece, BV_MINI_OWES_DICE, FALSE);
            unit->command = (gint8)command_for(grade, roll);
            BV_EMIT(position, BV_MINI_EV_OWN_COMMAND, piece, grade, roll, unit->command);
        }
    }
}

const BvStepKind bv_mini_at_command = {
    .id = "command",
    .run = run_command,
    .ask = ask_command,
    .prompt = prompt_command,
    .apply = apply_command,
};

static gboolean run_tests(BvPosition *position)
{
    int units[BV_MAX_ARGS];
    if (bv_mini_list_marked(position, BV_MINI_OWES_TEST, units) > 0)
        return FALSE;
    bv_step_pop(position);
    return TRUE;
}

static void ask_tests(const BvPosition *position, BvQuestion *question)
{
    int units[BV_MAX_ARGS];
    bv_ask_roll(question, BV_MINI_DO_ROLL, &bv_d6,
                bv_mini_list_marked(position, BV_MINI_OWES_TEST, units));
}

static char *prompt_tests(const BvPosition *position)
{
    int units[BV_MAX_ARGS];
    const int count = bv_mini_list_marked(position, BV_MINI_OWES_TEST, units);
    g_autoptr(GString) needs = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        bv_text_add(needs, ", ", "%d (%d+)", bv_mini_number(position, units[i]),
                    bv_mini_test_number(position, units[i]));
    return g_strdup_printf(ngettext("%s to test a unit out of command: a die for %s",
                                    "%s to test the units out of command: a die each for %s",
                                    (gulong)count),
                           bv_mini_acting_name(position), needs->str);
}

static void apply_tests(BvPosition *position, const BvAction *action)
{
    int units[BV_MAX_ARGS];
    const int count = bv_mini_list_marked(position, BV_MINI_OWES_TEST, units);
    for (int i = 0; i < count; i++) {
        const int need = bv_mini_test_number(position, units[i]);
        bv_mini_mark(position, units[i], BV_MINI_OWES_TEST, FALSE);
        bv_mini_mark(position, units[i], BV_MINI_TESTED, TRUE);
        bv_mini_edit_unit(position, units[i])->command =
            action->args[i] >= need ? BV_MINI_FREED : BV_MINI_OUT_OF_COMMAND;
        BV_EMIT(position, BV_MINI_EV_TESTED, units[i], action->args[i], need);
    }
}

const BvStepKind bv_mini_at_tests = {
    .id = "tests",
    .run = run_tests,
    .ask = ask_tests,
    .prompt = prompt_tests,
    .apply = apply_tests,
};

/* Asking for a test says that the unit is out of command. */
static BvVerdict judge_test(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->side != bv_mini(position)->mover)
        return BV_REFUSE(why, "M2.2", _("Units test in their own side’s movement."));
    for (int i = 0; i < action->n_args; i++)
        if (bv_mini_is_marked(position, action->args[i], BV_MINI_TESTED))
            return BV_WARN(why, "M2.2", _("Unit %d has already tested this turn."),
                           bv_mini_number(position, action->args[i]));
    return BV_ALLOWED;
}

static void apply_test(BvPosition *position, const BvAction *action)
{
    for (int i = 0; i < action->n_args; i++)
        bv_mini_mark(position, action->args[i], BV_MINI_OWES_TEST, TRUE);
    bv_step_push(position, BV_MINI_AT_TESTS, action->side, 0);
}

const BvMiniOrder bv_mini_order_test = {BV_MINI_TABLE_ONLY, .judge = judge_test,
                                        .apply = apply_test};

static BvVerdict judge_stray(const BvPosition *position, const BvAction *action, GString *why)
{
    if (bv_mini_is_independent(position, action->args[0]))
        return BV_REFUSE(why, "M2.2",
                         _("Unit %d is independent, and has no general to stray from."),
                         bv_mini_number(position, action->args[0]));
    return BV_ALLOWED;
}

static void apply_stray(BvPosition *position, const BvAction *action)
{
    const int unit = action->args[0];
    bv_mini_mark(position, unit, BV_MINI_STRAY, action->args[1]);
    /* Said before anything has moved, it counts for the check just made. */
    if (bv_mini_step(position) == BV_MINI_AT_DECLARE &&
        bv_mini_side(position, unit) == bv_mini(position)->mover &&
        !bv_mini_is_marked(position, unit, BV_MINI_TESTED))
        take_command(position, unit);
    BV_EMIT(position, BV_MINI_EV_STRAY, unit, action->args[1]);
}

const BvMiniOrder bv_mini_order_stray = {BV_MINI_TABLE_ONLY, TRUE, judge_stray, apply_stray};
