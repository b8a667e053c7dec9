#include "kit/skirmish-text.h"

#include "kit/skirmish-map.h"

const char *bv_skirmish_role_text(const BvBriefing *briefing, int side)
{
    const gboolean attacks = side == briefing->attacker;
    if (briefing->scenario == BV_SCENARIO_CONVOY)
        return attacks ? _("Raider") : _("Escort");
    if (briefing->scenario == BV_SCENARIO_BRIDGE)
        return attacks ? _("Attacker") : _("Garrison");
    return NULL;
}

const char *bv_skirmish_count_text(const BvBriefing *briefing, int side)
{
    const gboolean attacks = side == briefing->attacker;
    switch (briefing->scenario) {
    case BV_SCENARIO_PATROLS:
        return _("Prizes carried home");
    case BV_SCENARIO_CONVOY:
        return attacks ? _("Wagons destroyed") : _("Wagons delivered");
    case BV_SCENARIO_BRIDGE:
        return attacks ? _("Charges laid") : NULL;
    default:
        return _("Objectives held");
    }
}

char *bv_skirmish_edges_text(const BvRules *rules, const BvBriefing *briefing)
{
    const int west = bv_skirmish_west_side(briefing);
    if (west == BV_NONE)
        return g_strdup(_("The sides roll for the choice of the west (left) or east edge."));
    return g_strdup_printf(briefing->scenario == BV_SCENARIO_CONVOY
                               ? _("%s starts at the west (left) edge, and %s on the long edges.")
                               : _("%s has the west (left) edge, and %s the east."),
                           bv_side_name(rules, west), bv_side_name(rules, bv_enemy(west)));
}

char *bv_force_text(const BvForce *force)
{
    if (force->dice == 0)
        return bv_blocks_text(force->block, force->base);
    g_autoptr(GString) sum = g_string_new(NULL);
    if (force->base > 0)
        g_string_printf(sum, "%d + ", force->base);
    g_string_append_printf(sum, force->halved ? _("half of %dd6") : _("%dd6"), force->dice);
    /* Translators: as in "4 + 2d6 infantry". */
    return g_strdup_printf(_("%s %s"), sum->str,
                           bv_words_label(&bv_block_words, NULL, force->block));
}

char *bv_skirmish_forces_text(const BvTheatre *theatre, const BvBriefing *briefing, int side)
{
    const BvScenario *scenario = &theatre->scenarios[briefing->scenario];
    GString *text = g_string_new(NULL);
    for (const BvForce *force = scenario->forces; force < scenario->forces + scenario->n_forces;
         force++) {
        g_autofree char *blocks = bv_force_text(force);
        if (bv_force_serves(force, briefing, side))
            bv_text_add(text, ", ", "%s", blocks);
    }
    return bv_text_finish(text);
}

/* A line of the text is a paragraph. */
static GStrv paragraphs(char *text)
{
    GStrv lines = g_strsplit(text, "\n", -1);
    g_free(text);
    return lines;
}

char *bv_skirmish_site_text(const BvTheatre *theatre, BvScenarioId id)
{
    const BvScenario *scenario = &theatre->scenarios[id];
    const BvSkirmishNumbers *numbers = &theatre->skirmishing;
    switch (id) {
    case BV_SCENARIO_FORAGE:
        return g_strdup_printf(
            _("On one map in six, a stream with two fords crosses the middle. Place %d objectives "
              "in turn, on terrain where possible: at most three to a section, none on a section "
              "line, and none adjacent or sharing a row."),
            scenario->goal);
    case BV_SCENARIO_PATROLS:
        return g_strdup_printf(
            _("A road wanders from edge to edge. A side enters and leaves only by its road hex "
              "and the two baseline hexes nearest it. Place %d prizes in turn in the middle "
              "section, on terrain where possible: none on an edge, and none adjacent or sharing "
              "a row."),
            scenario->goal);
    case BV_SCENARIO_SUPPLY_LINE:
        return g_strdup(
            _("A road runs down the middle and a stream across it, with a bridge on the road and "
              "a ford on each side, at least 2 hexes from it. These three are the objectives. "
              "Each gun’s crew is one of the infantry."));
    case BV_SCENARIO_CONVOY:
        return g_strdup_printf(
            _("A road runs from edge to edge. The wagons start on adjacent road hexes at the "
              "escort’s edge, and move as one. The escort sets up within 3 hexes of the road’s "
              "first hex, or enters there later, and moves first.\n"
              "The raider starts off the board in groups of %d. An activation brings one on in "
              "columns 1–3, 4–7, 8–10 or 11–13 of either long edge, one a zone a turn, neither "
              "in nor next to an enemy zone of control. With none left, once a turn it may spend "
              "an activation on a die: an infantry symbol brings %d more."),
            numbers->raiders, numbers->raiders);
    default:
        return g_strdup_printf(
            _("A road runs from edge to edge. A stream follows the section line nearer the "
              "attacker, with a bridge on the road and a ford on each side, at least 2 hexes from "
              "it. On the garrison’s bank a redoubt of 3 hexes, with an unmanned gun, adjoins each "
              "ford. A village and a camp of 3 hexes each lie on either side of the road, at "
              "least 2 hexes from the redoubts.\n"
              "The garrison sleeps there in stacks of 3, must be woken, and rolls only %d order "
              "dice. The attacker moves first, with no card: each of its stacks of 3 rolls its "
              "order dice and enters."),
            numbers->garrison_dice);
    }
}

GStrv bv_skirmish_set_up_text(const BvTheatre *theatre, const BvBriefing *briefing)
{
    const BvScenario *scenario = &theatre->scenarios[briefing->scenario];
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    _("Play from the short edges, with %d to %d hexes of terrain. The skirmish "
                      "lasts %d section cards."),
                    theatre->skirmishing.terrain_least, theatre->skirmishing.terrain_most,
                    scenario->cards);
    if (!bv_scenario_has_defender(briefing->scenario))
        bv_text_add(text, "\n",
                    _("Each side rolls a d6, ties again. The higher picks its edge and sets up "
                      "first; the other moves first. Each sets up at most one stack on its "
                      "baseline, and the rest enter there."));
    g_autofree char *ground = bv_skirmish_site_text(theatre, briefing->scenario);
    bv_text_add(text, "\n", "%s", ground);
    return paragraphs(bv_text_finish(text));
}

GStrv bv_skirmish_stakes_text(const BvTheatre *theatre, const BvBriefing *briefing)
{
    const BvScenario *scenario = &theatre->scenarios[briefing->scenario];
    switch (briefing->scenario) {
    case BV_SCENARIO_FORAGE:
        return paragraphs(g_strdup_printf(
            _("A side holds an objective if it was the last to end its own turn there. Each one "
              "held at the end is worth %d supply.\n"
              "A side that holds at least twice as many as the enemy takes its card back. With a "
              "smaller lead each rolls a d6, the leader adding 1 (to 6 at most), and the higher "
              "takes its card back. On any tie both cards stay spent."),
            scenario->supply));
    case BV_SCENARIO_PATROLS:
        return paragraphs(g_strdup_printf(
            _("A stack picks up a prize by entering its hex, one a block, and drops what it "
              "carries when it retreats or takes a loss. Each prize carried off the board is "
              "worth %d supply.\n"
              "The side with more takes its card back. On a tie both cards stay spent."),
            scenario->supply));
    case BV_SCENARIO_SUPPLY_LINE:
        return paragraphs(g_strdup_printf(
            _("A side holds an objective if it was the last to end its own turn there.\n"
              "The side that holds more gains %d supply and takes its card back. On a tie there "
              "is no supply, and both cards stay spent."),
            scenario->supply));
    case BV_SCENARIO_CONVOY:
        return paragraphs(g_strdup_printf(
            _("Each wagon that leaves by the far end of the road gives the escort %d supply. Each "
              "one destroyed moves as much, or what the escort has, to the raider.\n"
              "It ends once no wagon is on the board. Both cards stay spent."),
            scenario->supply));
    default:
        return paragraphs(g_strdup_printf(
            _("A stack that begins its turn on the bridge may roll a die a block: each sabre lays "
              "a charge, %d a turn at most. %d charges blow the bridge. If the cards run out "
              "first, a d6 at or under the charges is a draw; anything else, and the garrison "
              "wins.\n"
              "The winner takes its card back. A beaten garrison also loses %d supply."),
            theatre->skirmishing.charges_a_turn, scenario->goal, scenario->supply));
    }
}
