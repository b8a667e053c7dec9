/* The skirmish's rules in brief (S1-S13). */
#include "draw/reference/parts.h"
#include "games/skirmish/rule-text.h"
#include "kit/skirmish-text.h"

static void add_turn(BvGalley *galley, const BvTheatre *theatre)
{
    bv_galley_heading(galley, _("The turn"), "S1");
    bv_galley_note(galley, NULL,
                   _("Turn up a section card, and activate that many stacks, anywhere. A stack is "
                     "some or all of the blocks in a hex: name it, then roll its order dice. No "
                     "block acts twice."));
    BV_GALLEY_TABLE(galley, "lcc", _("Card"), _("Copies"), _("Stacks"));
    for (BvBattleCard card = 0; bv_card_is_section(card);) {
        const BvCardRules *rules = &theatre->cards[card];
        const int dice = theatre->skirmishing.assault_dice;
        card += (BvBattleCard)bv_reference_section_card(galley, theatre, card);
        if (rules->by_command)
            BV_GALLEY_CELL(galley, ngettext("%d die", "%d dice", (gulong)dice), dice);
        else
            bv_galley_count(galley, rules->sections[BV_LEFT] + rules->sections[BV_CENTRE] +
                                        rules->sections[BV_RIGHT]);
    }
    bv_galley_note(galley, NULL,
                   _("With dice, a symbol activates a stack of its arm; a sabre, any."));
}

static char *block_name(BvBlockKind kind)
{
    const char *label = bv_words_label(&bv_block_words, NULL, kind);
    GString *name = g_string_new(g_utf8_next_char(label));
    return bv_text_finish(
        g_string_prepend_unichar(name, g_unichar_totitle(g_utf8_get_char(label))));
}

static void add_order_dice(BvGalley *galley, const BvPosition *view)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    bv_galley_heading(galley, _("Order dice"),
                      _("MP is movement and FP firepower; a road move adds MP · S2"));
    BV_GALLEY_TABLE(galley, "Lccccccccc", "", _("Infantry"), _("Cavalry"), _("Artillery"),
                    _("Flag"), _("Sabre"), _("Most MP"), _("Road"), _("Range"),
                    _("Melee on infantry"));
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++) {
        const BvBlockRules *block = &theatre->blocks[kind];
        bv_galley_take(galley, block_name(kind));
        bv_galley_mark(galley, bv_figure_of_block(kind));
        for (BvFace face = BV_FACE_INFANTRY; face <= BV_FACE_SABRE; face++)
            bv_galley_take(galley, g_strdelimit(bv_yield_text(view, kind, face), "\n", ' '));
        bv_galley_count(galley, block->most);
        bv_galley_change(galley, block->road);
        bv_galley_count(galley,
                        kind == BV_BLOCK_INFANTRY || kind == BV_BLOCK_GUN ? block->range : 0);
        bv_galley_change(galley, bv_block_is_cavalry(kind) ? block->charge : 0);
    }
    bv_galley_note(galley, NULL,
                   _("A stack rolls %d dice; with a leader or a specialist it rolls one more, and "
                     "drops one. Each kind reads its own row, and the slowest sets the pace. "
                     "Infantry gains 1 MP for each pair of infantry or of cavalry faces that it "
                     "moves by. It may trade two infantry faces, or (once) one cavalry face, for 1 "
                     "FP, and two artillery faces for 1 MP."),
                   theatre->skirmishing.order_dice);
}

static void add_cost(BvGalley *galley, const char *what, const char *sign, int cost)
{
    bv_galley_cell(galley, what);
    BV_GALLEY_CELL(galley, "%s%d", sign, cost);
}

static void add_movement(BvGalley *galley, const BvSkirmishNumbers *numbers)
{
    bv_galley_heading(galley, _("Moving"), "S3");
    BV_GALLEY_TABLE(galley, "lC", "", _("MP"));
    add_cost(galley, _("Open ground, a bridge, or along a road"), "", 1);
    add_cost(galley, _("Uphill"), "", numbers->uphill);
    add_cost(galley, _("Woods, ford or building: stop, and no fire"), "", numbers->rough);
    add_cost(galley, _("A fence that the stack did not begin beside"), "+", numbers->fence);
    add_cost(galley, _("Leaving an enemy ZOC, except by melee"), "+", numbers->leave_zoc);
    add_cost(galley, _("Melee, on top of the target’s hex"), "+", numbers->melee);
    add_cost(galley, _("Manning or spiking a gun"), "", numbers->gun);
    bv_galley_note(
        galley, NULL,
        _("A hex holds %d blocks. A wagon counts %d, a gun with its crew 2, and a leader "
          "nothing. Entering the zone of control (ZOC) of enemy troops ends a move. "
          "Streams and rugged hills are closed. Coming on is a whole activation."),
        BV_HEX_ROOM, bv_block_load(BV_BLOCK_WAGON));
}

static void add_combat(BvGalley *galley, const BvSkirmishNumbers *numbers)
{
    static const struct {
        const char *when;
        int fire;
        int melee;
    } changes[] = {
        {N_("The target’s hex is full"), 1, 0},
        {N_("It is in a ford or on a bridge"), 0, 1},
        {N_("It is uphill"), -1, -1},
        {N_("Soft cover: woods, camp, fence"), -1, -1},
        {N_("Hard cover: building, redoubt"), -1, -1},
        {N_("The firers moved"), -1, 0},
        {N_("Cavalry, into or from woods or a building"), 0, -1},
        {N_("Elite; for fire, if a die is left"), 1, 1},
        {N_("A gun, if a die is left"), 1, 0},
    };
    bv_galley_heading(galley, _("Fire and melee"), "S4, S5");
    BV_GALLEY_TABLE(galley, "lcc", _("Dice"), _("Fire"), _("Melee"));
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        bv_galley_cell(galley, _(changes[i].when));
        bv_galley_change(galley, changes[i].fire);
        bv_galley_change(galley, changes[i].melee);
    }
    bv_galley_note(
        galley, _("Fire"),
        _("needs 1 FP, and rolls a die for each. Uphill and soft cover count once. At 0, "
          "roll one die for a flag; below it, none. A symbol hits its arm; cavalry or a "
          "sabre destroys a wagon. Hard cover turns a hit into a flag, and may ignore a "
          "rolled flag. A hex fires once a turn, and nothing moves afterwards. Blocks "
          "and terrain cut sight. If a gun kills a crew, an artillery symbol on one more "
          "die wrecks its gun."));
    bv_galley_note(
        galley, _("Melee"),
        _("rolls a die a block; a manned gun defends with %d. Cover counts once. At 0 or "
          "less, roll one die for a flag. Symbols and sabres hit. A defender still there "
          "strikes back. The winner may take the hex; with a leader, or as cavalry in "
          "the open, it rolls again to move on."),
        numbers->gun_defence);
}

static void add_aftermath(BvGalley *galley, const BvSkirmishNumbers *numbers, int difficulty)
{
    bv_galley_note(galley, _("Cavalry"),
                   _("that infantry attacks may stand, and both roll at once. Or it takes a task "
                     "check, a d6 of %d or more, to fall back %d hexes."),
                   numbers->task_check + difficulty, numbers->fall_back);
    bv_galley_heading(galley, _("Losses and flags"), "S6, S7");
    bv_galley_note(galley, NULL,
                   _("The roller picks the blocks lost. A leader in a hex that is hit dies on a "
                     "sabre from one die in melee, or two from two under fire. A flag drives a "
                     "stack a hex toward its edge, without its gun; wagons ignore flags. A blocked "
                     "step costs a block. One into an enemy ZOC or a full hex costs a block and "
                     "another step."));
}

static char *forces_text(const BvTheatre *theatre, const BvBriefing *briefing)
{
    GString *text = g_string_new(NULL);
    for (int side = 0; side < (bv_scenario_has_defender(briefing->scenario) ? 2 : 1); side++) {
        const char *role = bv_skirmish_role_text(briefing, side);
        g_autofree char *forces = bv_skirmish_forces_text(theatre, briefing, side);
        bv_text_add(text, " ", _("%s: %s."), role != NULL ? role : _("Each side"), forces);
    }
    return bv_text_finish(text);
}

static void add_play(BvGalley *galley, const BvSkirmishNumbers *numbers, BvScenarioId id)
{
    if (id == BV_SCENARIO_CONVOY)
        bv_galley_note(galley, _("Play."),
                       _("Raiders enter by the long edges in groups of %d, and retreat to the "
                         "nearer. A wagon cannot be attacked from the ZOC of its escort, nor fired "
                         "at while other troops are as near."),
                       numbers->raiders);
    if (id == BV_SCENARIO_BRIDGE)
        bv_galley_note(galley, _("Play."),
                       _("The garrison’s stacks roll %d order dice. Each figure on the card may "
                         "wake a hex instead of activating stacks: roll that many dice, and a "
                         "block steps out for each infantry symbol."),
                       numbers->garrison_dice);
}

/* `own` is the objectives that a scenario file has placed. */
static char *terms_text(const BvScenario *scenario, BvScenarioId id, BvHexes own)
{
    const int goal = own != 0 ? bv_hexes_count(own) : scenario->goal;
    GString *text = g_string_new(NULL);
    if (id == BV_SCENARIO_FORAGE)
        g_string_printf(text, ngettext("%d objective", "%d objectives", (gulong)goal), goal);
    else if (id == BV_SCENARIO_PATROLS)
        g_string_printf(text, ngettext("%d prize", "%d prizes", (gulong)goal), goal);
    bv_text_add(text, " · ", ngettext("%d card", "%d cards", (gulong)scenario->cards),
                scenario->cards);
    bv_text_add(text, " · ", "%s", bv_scenario_rule(id));
    return bv_text_finish(text);
}

static void add_scenario(BvGalley *galley, const BvTheatre *theatre, BvScenarioId id,
                         const BvSkirmishRules *own)
{
    const BvBriefing briefing = {BV_FIGHT_SKIRMISH, (gint8)id,
                                 bv_scenario_has_defender(id) ? 1 : BV_NONE};
    g_autofree char *aside =
        terms_text(&theatre->scenarios[id], id, own != NULL ? own->objectives : 0);
    g_autofree char *forces = forces_text(theatre, &briefing);
    g_autofree char *site = bv_skirmish_site_text(theatre, id);
    g_auto(GStrv) stakes = bv_skirmish_stakes_text(theatre, &briefing);
    g_autofree char *stake = g_strjoinv(" ", stakes);
    bv_galley_heading(galley, bv_words_label(&bv_scenario_words, NULL, id), aside);
    if (own == NULL || own->detachments[0].n_entries + own->detachments[1].n_entries == 0)
        bv_galley_note(galley, _("Forces."), "%s", forces);
    if (own != NULL && own->drawn)
        bv_galley_note(galley, _("Ground."), "%s", g_strdelimit(site, "\n", ' '));
    add_play(galley, &theatre->skirmishing, id);
    bv_galley_note(galley, _("Stakes."), "%s", stake);
}

static void add_set_up(BvGalley *galley, const BvSkirmishNumbers *numbers)
{
    bv_galley_heading(galley, _("Setting up"), "S9–S13");
    bv_galley_note(galley, NULL,
                   _("Lay %d to %d hexes of terrain. Where neither side defends, each rolls a d6: "
                     "the higher picks an edge and sets up first, and the other moves first. Each "
                     "puts one stack on its baseline; the rest enter there, before any other acts. "
                     "Halves round up."),
                   numbers->terrain_least, numbers->terrain_most);
}

typedef struct {
    const BvTheatre *theatre;
    const BvSkirmishRules *scenario;
} Subject;

static void set_columns(BvGalley *galley, const void *data)
{
    const BvTheatre *theatre = ((const Subject *)data)->theatre;
    const BvSkirmishRules *scenario = ((const Subject *)data)->scenario;
    add_turn(galley, theatre);
    add_movement(galley, &theatre->skirmishing);
    add_combat(galley, &theatre->skirmishing);
    add_aftermath(galley, &theatre->skirmishing, scenario != NULL ? scenario->difficulty : 0);
    /* In a campaign, the ground and the set-up come with each skirmish's own sheets. */
    if (scenario != NULL && scenario->drawn)
        add_set_up(galley, &theatre->skirmishing);
    for (BvScenarioId id = 0; id < BV_N_SCENARIOS; id++)
        if (scenario == NULL || scenario->fight.briefing.scenario == (int)id)
            add_scenario(galley, theatre, id, scenario);
}

void bv_reference_skirmish(BvDocument *document, const BvPosition *view,
                           const BvSkirmishRules *scenario)
{
    g_autoptr(BvGalley) dice = bv_reference_galley(document);
    add_order_dice(dice, view);
    bv_galley_pour(dice);
    bv_reference_pour(document, set_columns, &(Subject){bv_theatre(view->rules), scenario},
                      BV_REFERENCE_TYPE, 1);
}
