#include "kit/battle-text.h"

#include "kit/map-report.h"
#include "kit/names.h"
#include "kit/saved-map.h"

#define ADD(lines, ...) g_ptr_array_add((lines), g_strdup_printf(__VA_ARGS__))

static GStrv finish(GPtrArray *lines)
{
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

static void describe_amount(GString *text, BvAmount amount, const char *none, const char *more)
{
    if (amount != BV_AMOUNT_STANDARD)
        bv_text_add(text, " ", "%s", amount == BV_AMOUNT_NONE ? none : more);
}

static void describe_terrain(const BvBriefing *briefing, GPtrArray *lines)
{
    if (briefing->n_maps > 0) {
        const BvMap map = bv_briefing_map(briefing);
        g_autofree char *summary = bv_map_summary(&map);
        ADD(lines, _("Lay out the saved map: %s."), summary);
        return;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Lay out %d to %d hexes of terrain."), briefing->terrain_least,
                    briefing->terrain_most);
    describe_amount(text, briefing->mix.hills, _("No hills."), _("More hills than usual."));
    describe_amount(text, briefing->mix.woods, _("No woods."), _("More woods than usual."));
    describe_amount(text, briefing->mix.towns, _("No towns."), _("More towns than usual."));
    describe_amount(text, briefing->mix.marsh, _("No marsh."), _("More marsh than usual."));
    if (briefing->river == BV_RIVER_NO)
        bv_text_add(text, " ", _("There is no river."));
    else if (briefing->river == BV_RIVER_YES)
        bv_text_add(text, " ", _("Add a river from edge to edge, with two crossings or more."));
    else
        bv_text_add(text, " ",
                    _("On a d6 roll of 1, add a river from edge to edge, with two crossings or "
                      "more."));
    g_ptr_array_add(lines, bv_text_finish(text));
}

static void describe_baselines(const BvTheatre *theatre, const BvBriefing *briefing,
                               GPtrArray *lines)
{
    GString *text = g_string_new(NULL);
    const int scout = bv_battle_better_scout(theatre, briefing);
    if (scout == BV_NONE)
        g_string_assign(text, _("A scouting roll is a d6 each."));
    else
        g_string_printf(text, _("A scouting roll is a d6 each, with 1 added for %s."),
                        bv_side_name(&theatre->rules, scout));
    if (briefing->chooses_baseline == BV_NONE)
        bv_text_add(text, " ", _("The winner of one chooses a baseline; roll ties again."));
    else
        bv_text_add(text, " ", _("%s bought the choice of baseline."),
                    bv_side_name(&theatre->rules, briefing->chooses_baseline));
    g_ptr_array_add(lines, bv_text_finish(text));
}

static void describe_objectives(const BvTheatre *theatre, const BvBriefing *briefing,
                                GPtrArray *lines)
{
    GString *text = g_string_new(NULL);
    if (briefing->kind == BV_FIGHT_STANDARD)
        g_string_printf(text, _("%s to place three objectives, no two in one row."),
                        bv_side_name(&theatre->rules, bv_enemy(briefing->attacker)));
    else
        g_string_assign(text, _("Each side has three objectives. Make scouting rolls; each loser "
                                "places one of its own."));
    bv_text_add(text, " ",
                _("They stand in their owner’s rows 2 to 4, one wholly in each section, on "
                  "terrain if possible, but never on an edge, marsh, rugged hill or river."));
    for (int side = 0; side < 2; side++) {
        const int shifts = briefing->sides[side].shifts;
        if (shifts > 0)
            bv_text_add(text, " ",
                        ngettext("%s may then make %d shift of any objective by one hex, within "
                                 "its section and not past the middle row.",
                                 "%s may then make %d shifts of any objective by one hex, within "
                                 "its section and not past the middle row.",
                                 (gulong)shifts),
                        bv_side_name(&theatre->rules, side), shifts);
    }
    g_ptr_array_add(lines, bv_text_finish(text));
}

static void describe_deployment(const BvTheatre *theatre, const BvBriefing *briefing,
                                GPtrArray *lines)
{
    const BvRules *rules = &theatre->rules;
    const gboolean standard = briefing->kind == BV_FIGHT_STANDARD;
    GString *text = g_string_new(NULL);
    if (standard)
        g_string_printf(text, _("%s to set up in their rows 1 to 2, %s in their rows 1 to 5."),
                        bv_side_name(rules, briefing->attacker),
                        bv_side_name(rules, bv_enemy(briefing->attacker)));
    else
        g_string_assign(text, _("Each side sets up on its baseline, or off the board behind a "
                                "section."));
    if (briefing->sets_up_first != BV_NONE)
        bv_text_add(text, " ", _("%s must set up everything first."),
                    bv_side_name(rules, briefing->sets_up_first));
    else
        bv_text_add(text, " ",
                    _("Make scouting rolls: each winner says who must place as many pieces as "
                      "the plain dice differ, at least one. On a tie, the side that did not place "
                      "last places one (at first, %s)."),
                    bv_side_name(rules, standard ? bv_enemy(briefing->attacker) : 1));
    bv_text_add(text, " ", "%s",
                theatre->reveal == BV_REVEAL_START
                    ? _("Pieces go face down, and are turned up before the first turn.")
                    : _("Pieces stay face down until an enemy unit sees them, or they battle."));
    g_ptr_array_add(lines, bv_text_finish(text));

    if (standard)
        ADD(lines, _("%s to move first."), bv_side_name(rules, briefing->attacker));
    else
        ADD(lines, _("The side that did not choose the baseline moves first."));
}

GStrv bv_battle_set_up_text(const BvTheatre *theatre, const BvBriefing *briefing)
{
    GPtrArray *lines = g_ptr_array_new();
    describe_terrain(briefing, lines);
    describe_baselines(theatre, briefing, lines);
    describe_objectives(theatre, briefing, lines);
    describe_deployment(theatre, briefing, lines);
    return finish(lines);
}

GStrv bv_battle_victory_text(const BvTheatre *theatre, const BvBriefing *briefing)
{
    GPtrArray *lines = g_ptr_array_new();
    const gint8 *rout_on = theatre->battle.rout_on[briefing->kind];
    ADD(lines,
        _("Deal full hands, then count out a live pile of %d cards. The battle ends when a side "
          "should draw and that pile is empty."),
        briefing->length);
    ADD(lines, _("An objective is captured, and removed, when an enemy unit stands on it at the "
                 "end of its owner’s turn."));
    ADD(lines,
        _("At each capture the owner rolls 2d6. Its army routs on %d or more at the first, on %d "
          "or more at the second, and always at the third. So does an army with no units left, or "
          "one that gives up the field. The other side wins, and pursues."),
        rout_on[0], rout_on[1]);
    if (briefing->kind == BV_FIGHT_STANDARD)
        ADD(lines,
            _("If the cards run out with nothing captured, the victory goes to %s. Otherwise it "
              "is a draw."),
            bv_side_name(&theatre->rules, bv_enemy(briefing->attacker)));
    else
        ADD(lines, _("If the cards run out and only one side has captured anything, it wins, "
                     "without pursuit. Otherwise it is a draw."));
    return finish(lines);
}

char *bv_battle_side_aim_text(const BvBriefing *briefing, int side)
{
    if (briefing->attacker == BV_NONE)
        return g_strdup(_("Capture an objective and lose none, or rout the enemy."));
    return g_strdup(
        side == briefing->attacker
            ? _("Capture objectives until the defender routs. One capture earns a draw.")
            : _("Hold all three objectives until the cards run out."));
}

char *bv_battle_scouting_text(const BvTheatre *theatre, const BvBriefing *briefing, int side)
{
    const int halves = bv_battle_scouting(theatre, briefing, side);
    g_autofree char *value =
        halves == 1 ? g_strdup("½") : g_strdup_printf("%d%s", halves / 2, halves % 2 ? "½" : "");
    if (bv_battle_better_scout(theatre, briefing) != side)
        return g_steal_pointer(&value);
    /* Translators: a scouting value, and the bonus that it gives to scouting rolls. */
    return g_strdup_printf(_("%s (+1)"), value);
}

char *bv_unit_name(const BvTheatre *theatre, const BvUnit *unit)
{
    const char *troop = bv_troop_name(theatre, unit->troop);
    if (unit->name == BV_NONE)
        return g_strdup(troop);
    const char *name = bv_translate_name(theatre->names[unit->name].text);
    if (bv_unit_arm(theatre, unit) == BV_ARM_LEADER)
        return g_strdup(name);
    /* Translators: a unit's own name, and its troop type. */
    return g_strdup_printf(_("%s (%s)"), name, troop);
}

const char *bv_unit_origin_text(const BvUnit *unit)
{
    if (unit->origin == BV_ORIGIN_ALLY)
        return _("ally");
    return unit->origin == BV_ORIGIN_EVENT ? _("this battle only") : NULL;
}
