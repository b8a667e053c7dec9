/* What to do with the figures at each step, and what to type. The prompt says who, and what dice.
 */
#include "app/umpire/panes.h"
#include "app/umpire/shorthand.h"
#include "engine/position.h"
#include "games/miniatures/units.h"

static const char *plain_reminder(BvMiniStep step)
{
    static const char *const reminders[BV_MINI_N_STEPS] = {
        [BV_MINI_AT_DEPLOY] =
            N_("Lay out the figures, and name any unit that starts in another formation."),
        [BV_MINI_AT_INITIATIVE] =
            N_("Each side throws one die. The higher total chooses who moves first."),
        [BV_MINI_AT_SIDES] =
            N_("The side that won the initiative also chooses the order of close combats."),
        [BV_MINI_AT_COMMAND] = N_("On 5 or 6 an inspiring general’s units move double. On 1 or 2 "
                                  "an inept one’s are out of command."),
        [BV_MINI_AT_EVADE] = N_(
            "Move those that evade a full move away. Name them if the charge no longer reaches."),
        [BV_MINI_AT_COUNTER] =
            N_("Cavalry that is charged from its front may try to meet the charge."),
        [BV_MINI_AT_SUPPORT] =
            N_("Move the chargers into contact. A support fires only at the unit that is charged."),
        [BV_MINI_AT_EMERGENCY] = N_("A unit that is charged may try one emergency action."),
        [BV_MINI_AT_MOVE] = N_("Move the figures. Enter only changes of formation, grand tactical "
                               "moves and the enemy’s fire."),
        [BV_MINI_AT_FIRING] =
            N_("Measure each shot. Fire is simultaneous, so routs wait until all have fired."),
        [BV_MINI_AT_COMBATS] = N_("Each close combat is fought to its end before the next."),
        [BV_MINI_AT_ATTACH] = N_(
            "A general may join a unit within 9″, or leave his and move up to 3″. Name the unit."),
        [BV_MINI_AT_RALLY] =
            N_("Name the units, and then end the step to roll. Those with a general roll anyway."),
        [BV_MINI_AT_SUNSET] = N_(
            "A side holds a hill if it is on it or was last there, and no formed enemy is on it."),
        [BV_MINI_AT_GRAND_ROLL] =
            N_("At or under his rating, the formation has as many moves as the die shows."),
        [BV_MINI_AT_FALL_BACK] =
            N_("Average dice show 2, 3, 3, 4, 4, 5. With plain dice, count a 1 as 3 and a 6 as 4."),
        [BV_MINI_AT_PURSUIT] = N_("The winner takes the ground that its enemy left."),
        [BV_MINI_AT_PURSUIT_DISTANCE] =
            N_("Average dice show 2, 3, 3, 4, 4, 5. With plain dice, count a 1 as 3 and a 6 as 4."),
        [BV_MINI_AT_CONTACT] =
            N_("Move the pursuer the distance rolled. It stops at the first enemy in its way."),
    };
    return reminders[step] != NULL ? _(reminders[step]) : "";
}

/* V4 */
static char *move_reminder(const BvPosition *view)
{
    g_autoptr(GString) numbers = g_string_new(NULL);
    BV_MINI_EACH_OF (unit, view, bv_mini(view)->mover)
        if (bv_mini_has(view, unit, BV_MINI_CITIZENS) && bv_mini_is_formed(view, unit))
            bv_text_add(numbers, ", ", "%d", bv_mini_entry(view, unit)->number);
    GString *text = g_string_new(plain_reminder(BV_MINI_AT_MOVE));
    if (numbers->len > 0)
        bv_text_add(text, " ", _("These become a grande bande (%s) if they move: %s."),
                    bv_key_text(BV_KEY_FORMATION + BV_MINI_GRANDE_BANDE), numbers->str);
    return bv_text_finish(text);
}

char *bv_reminder_text(const BvPosition *view)
{
    const BvHouse *house = bv_mini_house(view);
    g_autofree char *command = bv_inches_text(house->command);
    g_autofree char *ride = bv_inches_text(house->general_move);
    g_autofree char *rout = bv_inches_text(house->rout_reach);
    switch (bv_mini_step(view)) {
    case BV_MINI_AT_DECLARE:
        return g_strdup_printf(_("Point out each charge. A unit over %s from its general is a "
                                 "stray: type its number and %s."),
                               command, bv_key_text(BV_KEY_STRAY));
    case BV_MINI_AT_MOVE:
        return move_reminder(view);
    case BV_MINI_AT_GENERALS:
        return g_strdup_printf(_("Move each general who is not attached up to %s."), ride);
    case BV_MINI_AT_NEAR:
        return g_strdup_printf(
            _("Measure %s round the routed unit, and then take it off the table."), rout);
    default:
        return g_strdup(plain_reminder(bv_mini_step(view)));
    }
}

/* The number of a unit of that side. */
static int any_of(const BvPosition *view, int side)
{
    BV_MINI_EACH_OF (unit, view, side)
        return bv_mini_entry(view, unit)->number;
    return 1;
}

static char *candidates_text(const BvPosition *view)
{
    const BvSet units = bv_shorthand_units(view, "");
    g_autoptr(GString) numbers = g_string_new(NULL);
    BV_MINI_EACH (unit, view)
        if (bv_mini_among(units, unit))
            bv_text_add(numbers, ", ", "%d", bv_mini_entry(view, unit)->number);
    return g_strdup_printf(_("Units that can: %s"), numbers->str);
}

char *bv_example_text(const BvPosition *view)
{
    const int side = MAX(bv_step(view)->side, 0);
    const int own = any_of(view, side);
    const int enemy = any_of(view, bv_enemy(side));
    const char *square = bv_key_text(BV_KEY_FORMATION + BV_MINI_SQUARE);
    if (bv_position_ask(view).kind == BV_ASK_ROLL)
        return g_strdup(_("The dice, a digit each"));
    switch (bv_mini_step(view)) {
    case BV_MINI_AT_SIDES:
        return g_strdup_printf(_("%s to move first, %s to move second"), bv_key_text(BV_KEY_SIDE_A),
                               bv_key_text(BV_KEY_SIDE_B));
    case BV_MINI_AT_DECLARE:
        return g_strdup_printf(_("Charger and target, as %d %d"), own, enemy);
    case BV_MINI_AT_SUPPORT:
        return g_strdup(_("Support and target, by number"));
    case BV_MINI_AT_FIRING:
        return g_strdup_printf(_("Firer and target, as %d %d %s"), own, enemy,
                               bv_key_text(BV_KEY_FACT + BV_MINI_FACT_LONG));
    case BV_MINI_AT_MOVE:
        return g_strdup_printf(_("As %d %s for square, or %d %d to fire"), own, square, enemy, own);
    case BV_MINI_AT_DEPLOY:
        return g_strdup_printf(_("Unit and formation, as %d %s"), own, square);
    case BV_MINI_AT_EVADE:
    case BV_MINI_AT_COUNTER:
    case BV_MINI_AT_EMERGENCY:
    case BV_MINI_AT_COMBATS:
    case BV_MINI_AT_RALLY:
        return candidates_text(view);
    case BV_MINI_AT_NEAR:
        return g_strdup(_("The units’ numbers, if any"));
    case BV_MINI_AT_GENERALS:
    case BV_MINI_AT_SUNSET:
        return g_strdup(_("Enter when that is done"));
    default:
        return g_strdup(_("The unit’s number, if any"));
    }
}
