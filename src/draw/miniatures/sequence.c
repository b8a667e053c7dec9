/* The turn, in words (M2, V5, V7). */
#include "draw/miniatures/reference.h"
#include "games/miniatures/grand.h"
#include "games/miniatures/text.h"

static void set_initiative(BvGalley *galley, const BvPosition *view)
{
    const BvMiniArmy *armies = bv_mini_rules(view->rules)->armies;
    bv_galley_heading(galley, _("1. Initiative"), "M2.1");
    bv_galley_note(galley, NULL,
                   _("Each side rolls a die. An inspiring army general adds %d*, and an inept one "
                     "takes as much. Roll a tie again.* The winner chooses to be side A or side B, "
                     "and the order of the close combats."),
                   bv_mini_house(view)->initiative);
    if (armies[0].initiative != 0 || armies[1].initiative != 0)
        bv_galley_note(galley, NULL, _("The armies’ own modifiers: %s %+d, %s %+d."),
                       bv_side_name(view->rules, 0), armies[0].initiative,
                       bv_side_name(view->rules, 1), armies[1].initiative);
}

static void set_movement(BvGalley *galley, const BvHouse *house)
{
    g_autofree char *command = bv_inches_text(house->command);
    g_autofree char *ride = bv_inches_text(house->general_move);
    bv_galley_heading(galley, _("2. Movement: side A, then side B"), "M2.2");
    bv_galley_note(
        galley, _("Check command."),
        _("A unit is in command within %s* of its general. Roll a die for each inspiring or inept "
          "general, and each superior or inferior independent unit. Inspiring or superior: on "
          "5–6, a double move. Inept or inferior: on 1–2, out of command. A unit that is out of "
          "command may not move nearer the enemy, unless it passes its test; it never moves "
          "double."),
        command);
    bv_galley_note(galley, _("Declare charges."),
                   _("The enemy evades, then counter-charges. Skirmishers and light cavalry may "
                     "evade, by a full move.* Cavalry counter-charges on %d+.*"),
                   house->counter_charge);
    bv_galley_note(galley, NULL,
                   _("Batteries and squares do not charge. A unit makes one answer to a charge, "
                     "and only a square fires at a charger that is not to its front.*"));
    bv_galley_note(galley, _("Move the chargers,"),
                   _("and supports that will fire without contact. The enemy may take an emergency "
                     "action: form square or turn to face, by passing its test.*"));
    bv_galley_note(galley, _("Fire in the charges:"),
                   _("chargers, defenders and supports, these only at the unit being charged. Mark "
                     "them as having fired."));
    bv_galley_note(galley, _("Resolve the charges,"),
                   _("with that fire’s effects at once. A unit newly weakened falls back; "
                     "otherwise they close.* Apply fall-backs and routs, and roll for pursuit."));
    bv_galley_note(
        galley, _("Move the other units."),
        _("The enemy may take opportunity fire, and is marked for it. Its hits tell at once.*"));
    bv_galley_note(galley, _("Move the generals,"), _("up to %s.*"), ride);
}

static void set_fighting(BvGalley *galley, const BvHouse *house)
{
    g_autofree char *panic = bv_inches_text(house->rout_reach);
    bv_galley_heading(galley, _("3. Firing"), "M2.3");
    bv_galley_note(
        galley, NULL,
        _("All units that have not fired may fire, at the same moment. Units in close "
          "combat cannot be shot at, and do not fire.* Routs wait until all have fired. Then check "
          "generals."));
    bv_galley_note(galley, _("A rout,"), _("in any phase, gives each friend within %s a hit.*"),
                   panic);
    bv_galley_heading(galley, _("4. Close combat"), "M2.4");
    bv_galley_note(galley, _("Fight each to its end:"),
                   ngettext("until a unit becomes weakened or routs, for %d round at most. The one "
                            "that took more hits loses, and the attacker on a tie.*",
                            "until a unit becomes weakened or routs, for %d rounds at most. The "
                            "one that took more hits loses, and the attacker on a tie.*",
                            (gulong)house->rounds),
                   house->rounds);
    bv_galley_note(
        galley, _("The loser"),
        _("routs, or falls back by two average dice (faces 2, 3, 3, 4, 4, 5) in inches.*"));
    bv_galley_note(galley, _("The winner"),
                   _("takes the ground, and pursues on %d+ if cavalry or %d+ if infantry, as far "
                     "as a fall-back.* Fight the combats that this causes. A unit pursues at most "
                     "twice a turn. Contact with an enemy that has already fought waits for the "
                     "next turn.* Then check generals."),
                   house->cavalry_pursuit, house->infantry_pursuit);
    bv_galley_note(galley, NULL,
                   _("Batteries, squares and weakened units neither take ground nor pursue.*"));
    bv_galley_note(galley, _("To check a general"),
                   _("whose unit took hits, roll two dice: he falls on %d+.*"),
                   house->general_falls);
}

static void set_generalship(BvGalley *galley, const BvHouse *house)
{
    g_autofree char *clear = bv_inches_text(house->rally_distance);
    g_autofree char *reach = bv_inches_text(BV_MINI_ATTACHING_REACH);
    g_autofree char *ride = bv_inches_text(BV_MINI_DETACHED_MOVE);
    bv_galley_heading(galley, _("5. Generalship"), "M2.5");
    bv_galley_note(galley, _("Attach"),
                   _("a general to a unit within %s, or detach him and move him up to %s."), reach,
                   ride);
    bv_galley_note(galley, _("Rally."),
                   _("A unit with a general attached, or no enemy within %s, sheds a hit on %d+, "
                     "but never goes below %d.*"),
                   clear, house->rally, house->lasting_hits);
    bv_galley_note(galley, _("Replace fallen generals."), _("A successor is a grade worse.*"));
    bv_galley_note(galley, _("An army breaks"),
                   _("at the end of a turn, when %d%% of its units are routed, counting a weakened "
                     "one as half.*"),
                   house->break_point);
}

static void set_grand_tactical(BvGalley *galley, const BvPosition *view)
{
    g_autoptr(GString) sides = g_string_new(NULL);
    for (int side = 0; side < 2; side++)
        if (bv_mini_rules(view->rules)->armies[side].grand_tactical)
            bv_text_add(sides, ", ", "%s", bv_side_name(view->rules, side));
    if (sides->len == 0)
        return;
    g_autofree char *reach = bv_inches_text(bv_mini_house(view)->attached);
    g_autofree char *halt = bv_inches_text(BV_MINI_HALT);
    bv_galley_heading(galley, _("Grand tactical movement"), "V5");
    bv_galley_note(galley, NULL,
                   _("Open to: %s. Once a turn, it replaces a formation’s ordinary move.*"),
                   sides->str);
    bv_galley_note(galley, _("To begin,"),
                   _("infantry and cavalry are within %s* of the general, and guns and skirmishers "
                     "as near to him or to them. None is in square. Lines face as the dressing "
                     "unit does, with columns behind. The slowest sets the pace."),
                   reach);
    bv_galley_note(galley, _("Roll a die."),
                   _("At or under the general’s rating, it has that many moves; over it, one."));
    bv_galley_note(galley, _("One move each:"),
                   _("advance; change one unit’s formation, or all to the same; change the "
                     "dressing unit*; turn the dressing unit; turn one line to match; turn all "
                     "columns to match. The last may go on ordinary moves."));
    bv_galley_note(galley, _("It halts"),
                   _("within %s of formed enemy, unless formed friends stand between."), halt);
}

void bv_mini_set_sequence(BvGalley *galley, const void *view)
{
    g_autofree char *victory = bv_mini_victory_text(view);
    set_initiative(galley, view);
    set_movement(galley, bv_mini_house(view));
    set_fighting(galley, bv_mini_house(view));
    set_generalship(galley, bv_mini_house(view));
    set_grand_tactical(galley, view);
    bv_galley_heading(galley, _("Victory"), "V7");
    bv_galley_note(galley, NULL, "%s", victory);
    if (bv_mini_ground(view)->n_hills > 0)
        bv_galley_note(galley, _("A side holds a hill"),
                       _("if no formed, unbroken enemy is on any part of it, and its own units are "
                         "on it or were the last there."));
}
