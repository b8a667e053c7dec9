/* The battle's rules in brief, for the edition in use (B1-B10, F1-F6, C6, C7). */
#include "draw/reference/parts.h"
#include "games/battle/dice.h"

#define PROSE_TYPE 8.7 /* the battle has two pages, and so room for larger type */

static gboolean with_figures(const BvTheatre *theatre)
{
    return theatre->edition == BV_EDITION_FIGURES;
}

static char *die_text(void)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < bv_battle_die.n_sides; i++)
        bv_text_add(text, ", ", "%s", bv_words_label(&bv_face_words, NULL, bv_battle_die.faces[i]));
    return bv_text_finish(text);
}

static char *hand_text(const BvTheatre *theatre, const BvBattleRules *scenario)
{
    int hands[2];
    for (int side = 0; side < 2; side++)
        hands[side] = scenario != NULL && scenario->armies[side].hand > 0
                          ? scenario->armies[side].hand
                          : theatre->battle.hand;
    if (hands[0] == hands[1])
        return g_strdup_printf("%d", hands[0]);
    return g_strdup_printf(_("%d for %s and %d for %s"), hands[0], bv_side_name(&theatre->rules, 0),
                           hands[1], bv_side_name(&theatre->rules, 1));
}

static void add_turn(BvGalley *galley, const BvTheatre *theatre, const BvBattleRules *scenario)
{
    g_autofree char *hand = hand_text(theatre, scenario);
    g_autofree char *die = die_text();
    bv_galley_heading(galley, _("The turn"), "B1, B2");
    bv_galley_note(galley, NULL,
                   _("The hand limit is %s, plus one for each leader in the battle. Draw a card "
                     "from the live pile if under it, play a card, and give its orders one at a "
                     "time: the move, then the combat. A piece takes one order a turn. A leader "
                     "goes with his unit, but needs an order to leave it."),
                   hand);
    bv_galley_note(galley, _("A battle die"), _("shows %s."), die);
}

static void add_movement(BvGalley *galley, const BvTheatre *theatre)
{
    bv_galley_heading(galley, _("Moving"), "B3, B5");
    bv_galley_note(galley, NULL,
                   _("A piece stops on entering an enemy unit’s zone of control (ZOC), its six "
                     "neighbours. A unit passes through a friend if both are outside enemy ZOCs. "
                     "Each order below takes one from a section card, and allows no battle."));
    bv_galley_note(galley, _("Mass move."),
                   _("A unit with a leader moves with up to two more that form a chain with it."));
    bv_galley_note(galley, _("Swap."), _("Two neighbours outside enemy ZOCs change places."));
    if (!with_figures(theatre) && theatre->battle.regroup <= 6) {
        g_autofree char *rolls = bv_span_text(theatre->battle.regroup, 6);
        bv_galley_note(galley, _("Regroup."),
                       _("A unit with a leader calls in neighbours of its type, up to full "
                         "strength. Each joins it on a d6 of %s."),
                       rolls);
    }
    bv_galley_note(galley, _("Enter."),
                   _("A waiting piece takes a baseline hex of its section, outside enemy ZOCs."));
}

static void add_fire(BvGalley *galley, const BvTheatre *theatre)
{
    bv_galley_heading(galley, _("Fire"), with_figures(theatre) ? "B6, F2" : "B6");
    if (with_figures(theatre)) {
        g_autofree char *square = bv_change_text(theatre->battle.fire_at_square);
        g_autofree char *cavalry = bv_change_text(theatre->battle.guns_at_cavalry);
        bv_galley_note(galley, NULL,
                       _("Each symbol of the target’s arm takes a figure. A unit next to an enemy "
                         "fires only at a neighbour. A square fires one die at most. Dice at a "
                         "square: %s. Guns at cavalry: %s."),
                       square, cavalry);
    } else {
        bv_galley_note(galley, NULL,
                       _("Each symbol of the target’s arm takes a block; so do sabres when guns "
                         "fire at cavalry or a square. A unit next to an enemy cannot fire. A "
                         "square fires one die at most."));
    }
    bv_galley_note(galley, _("Sight"),
                   _("runs between centres. Pieces and terrain cut it, along a hex side only if "
                     "both hexes do. So does the ZOC of an enemy nearer than the target. Guns on a "
                     "hill see over a lower friend next to them."));
}

static void add_melee(BvGalley *galley, const BvTheatre *theatre)
{
    bv_galley_heading(galley, _("Melee"), with_figures(theatre) ? "B7, F3" : "B7");
    if (with_figures(theatre))
        bv_galley_note(galley, NULL,
                       _("Infantry attacks only a hex that it began next to, and guns never "
                         "attack. Cavalry must take adjacent cavalry first, then a square. Symbols "
                         "hit, and sabres only where noted. Before terrain, a square and cavalry "
                         "roll one die at each other; a square rolls up to two at others."));
    else
        bv_galley_note(galley, NULL,
                       _("The target’s symbols and sabres hit. Add the card’s dice; cut the total "
                         "to one for a square, or cavalry against one; then count terrain."));
    bv_galley_note(galley, NULL,
                   _("The defender may react. Roll, take the losses, risk the leader, and obey the "
                     "flags. A defender still in its hex battles back."));
    bv_galley_note(galley, _("Advance."),
                   _("The attacker may take an emptied hex, unless it is guns or a square, or has "
                     "entered stopping terrain. Cavalry may ride one more and fight one bonus "
                     "melee, but not from a forest or town."));
    bv_galley_note(galley, _("Combined arms."),
                   _("Batteries with a shot at the defender, and an order each, add their dice to "
                     "the attacker’s."));
}

static void add_task_check(BvGalley *galley, const BvTheatre *theatre)
{
    const char *text = _("Roll a d6, less 1 with a leader. It passes at or under the unit’s melee "
                         "dice, without cards or terrain.");
    if (with_figures(theatre) && theatre->task_check == BV_TASK_CHECK_SYMBOLS)
        text = _("Roll a battle die a figure, and two for a leader. A square needs a cavalry "
                 "symbol, retiring an infantry symbol, and a counter-charge cavalry or a sabre.");
    else if (with_figures(theatre))
        text = _("Roll a d6, less 1 with a leader and less 2 to retire. It passes under the number "
                 "of figures, doubled for cavalry. A 6 always fails.");
    bv_galley_note(galley, _("Task check."), "%s", text);
}

static void add_reactions(BvGalley *galley, const BvTheatre *theatre)
{
    bv_galley_heading(galley, _("Reactions"), with_figures(theatre) ? "B8, F4, F5" : "B8");
    add_task_check(galley, theatre);
    bv_galley_note(galley, _("Square."),
                   _("Infantry against cavalry, on a task check. It rolls first, and its flag "
                     "throws the cavalry back. Cavalry still there rolls, and that is all. A "
                     "square neither moves nor retreats; with no enemy cavalry adjacent, an order "
                     "may end it."));
    bv_galley_note(galley, _("Retire."), "%s",
                   with_figures(theatre)
                       ? _("Cavalry against infantry, on a task check. It falls back one or two "
                           "hexes, unharmed.")
                       : _("Cavalry against infantry, with two clear hexes behind it. Only cavalry "
                           "symbols hit; it then falls back, and does not battle."));
    bv_galley_note(galley, _("Counter-charge."),
                   _("Cavalry against cavalry, on a task check. Both roll before either suffers."));
}

static void add_flags(BvGalley *galley)
{
    bv_galley_heading(galley, _("Flags"), "B9");
    bv_galley_note(galley, NULL,
                   _("Each drives a unit a hex toward its baseline. It may ignore those that its "
                     "type allows, and one each for a leader, for two friends adjacent (not in "
                     "square) and for works (not cavalry)."));
    bv_galley_note(galley, NULL,
                   _("A step that it cannot make is a hit. So is a step onto a friend or into an "
                     "enemy ZOC, and it must then go on. It stops on reaching a lone leader, if it "
                     "has none."));
}

static void add_leaders(BvGalley *galley)
{
    static const char *const risks[][3] = {
        {N_("His unit takes a loss"), "2", N_("two sabres")},
        {N_("His unit is destroyed"), "1", N_("a sabre")},
        {N_("He is attacked alone"), N_("melee"), N_("a sabre")},
        {N_("He flees through an enemy"), N_("melee"), N_("a sabre")},
    };
    bv_galley_heading(galley, _("Leaders"), "B10");
    BV_GALLEY_TABLE(galley, "lcc", _("When"), _("Enemy dice"), _("He dies on"));
    for (gsize row = 0; row < G_N_ELEMENTS(risks); row++)
        for (int column = 0; column < 3; column++)
            bv_galley_cell(galley, _(risks[row][column]));
    bv_galley_note(galley, NULL,
                   _("Left alone, he flees 1 to 3 hexes toward his baseline, or off the board."));
}

static gboolean has_three_alike(const BvTheatre *theatre, BvBattleCard card)
{
    if (card >= BV_RECON_IN_FORCE || card % BV_N_SECTIONS != 0)
        return FALSE;
    const BvCardRules *left = &theatre->cards[card];
    for (int own = 0; own < BV_N_SECTIONS; own++)
        for (int section = 0; section < BV_N_SECTIONS; section++)
            if (left[own].by_command != left->by_command ||
                left[own].sections[section] != (section == own ? left->sections[BV_LEFT] : 0))
                return FALSE;
    return TRUE;
}

int bv_reference_section_card(BvGalley *galley, const BvTheatre *theatre, BvBattleCard card)
{
    const BvCardRules *rules = &theatre->cards[card];
    if (!has_three_alike(theatre, card)) {
        bv_galley_cell(galley, bv_card_name(card));
        bv_galley_count(galley, rules->copies);
        return 1;
    }
    bv_galley_cell(galley, bv_card_title(card));
    BV_GALLEY_CELL(galley, "%d/%d/%d", rules[0].copies, rules[1].copies, rules[2].copies);
    return BV_N_SECTIONS;
}

static char *one_section_text(const BvCardRules *rules, BvBattleCard card)
{
    if (rules->by_command && rules->sections[BV_LEFT] > 0)
        return g_strdup(_("Order one piece in its section for each card in hand."));
    return g_strdup_printf(bv_card_is_scout(card)
                               ? _("Order %d in its section. Next, draw two cards and keep one.")
                               : _("Order %d in its section."),
                           rules->sections[BV_LEFT]);
}

/* A card's own text has no room for dice that only a house rule gives it. */
static char *tactic_text(const BvTheatre *theatre, BvBattleCard card)
{
    const BvCardRules *rules = &theatre->cards[card];
    g_autofree char *text = bv_card_text(theatre->cards, card, theatre->edition);
    const gboolean told = card == BV_CAVALRY_CHARGE ||
                          (card == BV_BAYONET_CHARGE ? 0 : rules->guard_dice) == rules->dice;
    if (told || bv_card_is_section(card))
        return g_steal_pointer(&text);
    return g_strdup_printf(_("%s House rule: +%d dice, guards +%d."), text, rules->dice,
                           rules->guard_dice);
}

static void add_cards(BvGalley *galley, const BvTheatre *theatre)
{
    int deck = 0;
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS; card++)
        deck += theatre->cards[card].copies;
    g_autofree char *aside = g_strdup_printf(_("%d in the deck · B2"), deck);
    bv_galley_heading(galley, _("Command cards"), aside);
    BV_GALLEY_TABLE(galley, "Lcl", _("Card"), _("Copies"), _("Orders"));
    for (BvBattleCard card = 0; card < BV_N_BATTLE_CARDS;) {
        const int cards = bv_reference_section_card(galley, theatre, card);
        bv_galley_take(galley, cards > 1 ? one_section_text(&theatre->cards[card], card)
                                         : tactic_text(theatre, card));
        card += (BvBattleCard)cards;
    }
    bv_galley_note(galley, NULL,
                   _("Three counts of copies are left, centre and right. The hand counts the card "
                     "played. A card’s dice never help a battle back. "
                     "With none of its troops, it orders any one unit."));
}

static gboolean can_be(const BvBattleRules *scenario, BvFightKind kind)
{
    return scenario == NULL || scenario->fight.briefing.kind == (int)kind;
}

static void add_set_up(BvGalley *galley, const BvTheatre *theatre, const BvBattleRules *scenario)
{
    bv_galley_heading(galley, _("Setting up"), "C6");
    if (scenario != NULL)
        bv_galley_note(galley, NULL, _("These rules settle whatever the scenario leaves open."));
    bv_galley_note(galley, _("Scouting."),
                   _("Count 1 for each cavalry unit and ½ for light infantry. Each side rolls a "
                     "d6, and the higher count adds 1. The first winner picks a baseline."));
    bv_galley_note(galley, _("Objectives."),
                   _("One in each section, in the owner’s rows 2 to 4, on terrain if possible; "
                     "none on an edge, marsh or closed ground."));
    if (can_be(scenario, BV_FIGHT_STANDARD))
        bv_galley_note(galley, _("Standard battle."),
                       _("The defender has the objectives, no two in a row, and sets up in its "
                         "rows 1 to 5. The attacker has its rows 1 and 2, and moves first."));
    if (can_be(scenario, BV_FIGHT_MEETING))
        bv_galley_note(galley, _("Meeting."),
                       _("Both have objectives: each loser of a scouting roll places one. Set up "
                         "on the baseline, or off the board behind a section. The side that did "
                         "not pick a baseline moves first."));
    bv_galley_note(galley, _("Placing."),
                   _("Each winner of a scouting roll says who places as many pieces as the plain "
                     "dice differ, at least one. On a tie, the side that did not place last places "
                     "one. %s"),
                   theatre->reveal == BV_REVEAL_START
                       ? _("Pieces go face down, and are turned up before the first turn.")
                       : _("Pieces stay face down until an enemy unit sees them, or they battle."));
}

static char *length_text(const BvBattleRules *scenario)
{
    if (scenario == NULL)
        return g_strdup(_("The live pile holds the battle’s length in cards."));
    if (scenario->fight.briefing.length > 0)
        return g_strdup_printf(_("The live pile holds %d cards."), scenario->fight.briefing.length);
    return g_strdup_printf(_("The live pile holds a card for each unit, and at least %d."),
                           scenario->muster.least_length);
}

static void add_winning(BvGalley *galley, const BvTheatre *theatre, const BvBattleRules *scenario)
{
    static const char *const kinds[][2] = {
        [BV_FIGHT_STANDARD] = {N_("Standard"), N_("The defender wins if it lost no objective")},
        [BV_FIGHT_MEETING] = {N_("Meeting"), N_("A side wins if it alone captured any")},
    };
    bv_galley_heading(galley, _("Winning"), "C7");
    bv_galley_note(
        galley, NULL,
        _("An objective is captured if an enemy unit is on it as its owner’s turn ends. "
          "The owner rolls 2d6, and routs on the number below for a first or a second capture; "
          "at a third, or with no units left, it always does. A rout loses the battle."));
    BV_GALLEY_TABLE(galley, "Lccl", _("Battle"), _("First"), _("Second"),
                    _("When the cards run out"));
    for (BvFightKind kind = BV_FIGHT_STANDARD; kind <= BV_FIGHT_MEETING; kind++) {
        if (!can_be(scenario, kind))
            continue;
        bv_galley_cell(galley, _(kinds[kind][0]));
        for (int capture = 0; capture < 2; capture++)
            BV_GALLEY_CELL(galley, "%d+", theatre->battle.rout_on[kind][capture]);
        bv_galley_cell(galley, _(kinds[kind][1]));
    }
    g_autofree char *length = length_text(scenario);
    bv_galley_note(galley, NULL,
                   _("Anything else is a draw. %s The battle ends when a side should draw and "
                     "cannot."),
                   length);
}

typedef struct {
    const BvTheatre *theatre;
    const BvBattleRules *scenario;
} Subject;

static void set_columns(BvGalley *galley, const void *data)
{
    const BvTheatre *theatre = ((const Subject *)data)->theatre;
    const BvBattleRules *scenario = ((const Subject *)data)->scenario;
    add_turn(galley, theatre, scenario);
    add_movement(galley, theatre);
    add_fire(galley, theatre);
    add_melee(galley, theatre);
    add_reactions(galley, theatre);
    add_flags(galley);
    add_leaders(galley);
    add_set_up(galley, theatre, scenario);
    add_winning(galley, theatre, scenario);
    add_cards(galley, theatre);
}

void bv_reference_battle(BvDocument *document, const BvTheatre *theatre,
                         const BvBattleRules *scenario)
{
    bv_reference_pour(document, set_columns, &(Subject){theatre, scenario}, PROSE_TYPE, 2);
}
