/* The campaign's story: its charts, its turns at a glance, and then each turn with its battle. */
#include "draw/campaign/fight-map.h"
#include "draw/campaign/progress.h"
#include "draw/campaign/sheets.h"
#include "draw/campaign/story.h"
#include "games/campaign/text.h"
#include "kit/battle-text.h"

#define TYPE 9.5
#define CHARTS 160
#define MAP_SHARE 0.56 /* of the page's width */

typedef struct {
    BvDocument *document;
    const BvMatch *match;
    const BvPosition *view;
    const GArray *annals;
} Chronicle;

static char *count_text(const GArray *annals, BvAnnalEnding ending, BvAnnalEnding or_else)
{
    int count = 0;
    for (guint i = 0; i < annals->len; i++)
        count += bv_annal(annals, i)->ending == ending || bv_annal(annals, i)->ending == or_else;
    return g_strdup_printf("%d", count);
}

static char *dead_text(const GArray *annals, int side)
{
    int sp = 0;
    for (guint i = 0; i < annals->len; i++)
        sp += bv_annal_dead(bv_annal(annals, i), side);
    return g_strdup_printf(_("%d SP"), sp);
}

static void add_summary(const Chronicle *self)
{
    BvDocument *document = self->document;
    const BvRules *rules = self->view->rules;
    g_autofree char *turns = g_strdup_printf("%d", bv_campaign(self->view)->turn);
    g_autofree char *battles = count_text(self->annals, BV_ANNAL_BATTLE, BV_ANNAL_ROUT);
    g_autofree char *skirmishes = count_text(self->annals, BV_ANNAL_SKIRMISH, BV_ANNAL_SKIRMISH);
    g_autofree char *first = g_strdup_printf(_("%s losses"), bv_side_name(rules, 0));
    g_autofree char *second = g_strdup_printf(_("%s losses"), bv_side_name(rules, 1));
    g_autofree char *first_dead = dead_text(self->annals, 0);
    g_autofree char *second_dead = dead_text(self->annals, 1);
    const BvFact facts[] = {
        {_("Turns"), turns}, {_("Battles"), battles}, {_("Skirmishes"), skirmishes},
        {first, first_dead}, {second, second_dead},
    };
    bv_document_facts(document, facts, G_N_ELEMENTS(facts));
    document->y += 3;
    if (rules->description != NULL)
        bv_document_paragraph(document, NULL, bv_translate(rules->description));
    document->y += 8;
    bv_sheet_charts(document, self->view, self->annals, CHARTS);
    if (self->annals->len == 1)
        return;
    g_autoptr(BvGalley) galley = bv_galley_in_columns(document, 1, 9);
    bv_galley_heading(galley, _("At a glance"), NULL);
    bv_galley_turns(galley, rules, self->annals, 0);
    document->y += 4;
    bv_galley_pour(galley);
}

static char *leaders_text(const BvPlay *fight, int side)
{
    const BvTheatre *theatre = bv_theatre(fight->position->rules);
    const BvBriefing *briefing = fight->briefing;
    GString *text = g_string_new(NULL);
    int nameless = 0;
    for (const BvUnit *unit = briefing->units; unit < briefing->units + briefing->n_units; unit++) {
        if (unit->side != side || bv_unit_arm(theatre, unit) != BV_ARM_LEADER)
            continue;
        g_autofree char *name = bv_unit_name(theatre, unit);
        if (unit->name != BV_NONE)
            bv_text_add(text, "\n", "%s", name);
        else
            nameless++;
    }
    if (nameless > 0)
        bv_text_add(text, " + ", "%d", nameless);
    return bv_text_finish(text->len > 0 ? text : g_string_assign(text, "–"));
}

static void add_counts(BvGalley *galley, const char *title, int first, int second)
{
    bv_galley_cell(galley, title);
    bv_galley_count(galley, first);
    bv_galley_count(galley, second);
}

/* The two armies, and what the battle cost them. */
static void add_return(BvGalley *galley, const BvRules *rules, const BvAnnal *annal)
{
    static const char *const arms[] = {N_("Infantry units"), N_("Cavalry units"), N_("Batteries")};
    static const char *const losses[BV_N_EDITIONS][2] = {
        [BV_EDITION_BLOCKS] = {N_("Infantry blocks lost"), N_("Cavalry blocks lost")},
        [BV_EDITION_FIGURES] = {N_("Infantry figures lost"), N_("Cavalry figures lost")},
    };
    const BvPlay *fight = annal->fight;
    BV_GALLEY_TABLE(galley, "lcc", "", bv_side_name(rules, 0), bv_side_name(rules, 1));
    bv_galley_cell(galley, _("Leaders"));
    for (int side = 0; side < 2; side++)
        bv_galley_take(galley, leaders_text(fight, side));
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++)
        add_counts(galley, _(arms[arm]),
                   bv_battle_count(bv_theatre(rules), fight->briefing, 0, arm),
                   bv_battle_count(bv_theatre(rules), fight->briefing, 1, arm));
    if (!bv_annal_was_fought(annal))
        return;
    BvOutcome outcome = {0};
    fight->position->rules->game->outcome(fight->position, &outcome);
    if (outcome.ending != BV_ENDING_NAMED)
        add_counts(galley, _("Objectives taken"), outcome.sides[0].captured,
                   outcome.sides[1].captured);
    for (BvArm arm = 0; arm <= BV_ARM_CAVALRY && !annal->in_hand; arm++)
        add_counts(galley, _(losses[outcome.scale][arm]), bv_annal_fallen(annal, 0, arm),
                   bv_annal_fallen(annal, 1, arm));
}

static void add_losses(BvGalley *galley, const BvRules *rules, const BvAnnal *annal)
{
    for (int side = 0; side < 2; side++) {
        g_autofree char *lead = g_strdup_printf(_("%s lost %d SP:"), bv_side_name(rules, side),
                                                bv_annal_dead(annal, side));
        g_auto(GStrv) losses = bv_annal_losses(rules, annal, side);
        for (char **paragraph = losses; *paragraph != NULL; paragraph++)
            bv_galley_note(galley, paragraph == losses ? lead : NULL, "%s", *paragraph);
    }
}

static gboolean has_battle(const BvAnnal *annal)
{
    return annal->fight != NULL && annal->fight->briefing->kind != BV_FIGHT_SKIRMISH;
}

/* An area's heading stays on the page of its first turn, which needs so much room. */
static void add_area(const Chronicle *self, int area, double room)
{
    const BvCampaignRules *rules = bv_campaign_rules(self->view->rules);
    BvDocument *document = self->document;
    g_autofree char *number = g_strdup_printf(_("Area %d of %d"), area, rules->n_areas);
    g_autoptr(PangoLayout) name =
        bv_document_layout(document, &(BvFont){BV_SERIF, 16, BV_BOLD},
                           bv_translate(rules->areas[area - 1].name), document->width);
    pango_layout_set_alignment(name, PANGO_ALIGN_CENTER);
    const double height = 18 + bv_layout_height(name) + 5;
    bv_document_need(document, height + room);
    bv_letter(document->cr, &(BvFont){BV_SERIF, 10, BV_ITALIC}, number,
              &(BvBox){document->left, document->y + 5, document->width, 12}, 0.5);
    bv_document_show(document, name, document->left, document->y + 18);
    document->y += height;
}

static BvGalley *set_story(const Chronicle *self, const BvAnnal *annal)
{
    const BvRules *rules = self->view->rules;
    BvGalley *galley = bv_galley_in_columns(self->document, 1, TYPE);
    g_autofree char *title = bv_annal_title(rules, annal);
    g_autofree char *outcome = bv_annal_outcome_text(rules, annal);
    g_autoptr(GString) heading = g_string_new(NULL);
    g_string_printf(heading, _("Turn %d"), annal->turn);
    if (*title != '\0')
        bv_text_add(heading, " · ", "%s", title);
    bv_galley_heading(galley, heading->str,
                      *title != '\0' && annal->ending != BV_ANNAL_QUIET ? outcome : NULL);

    g_auto(GStrv) story = bv_annal_story(rules, annal);
    for (char **paragraph = story; *paragraph != NULL; paragraph++)
        bv_galley_note(galley, NULL, "%s", *paragraph);
    if (annal->in_hand) {
        g_autofree char *prompt = bv_position_prompt(self->view);
        bv_galley_note(galley, _("Now:"), _("%s."), prompt);
    }
    return galley;
}

static BvGalley *set_armies(const Chronicle *self, const BvAnnal *annal, double width)
{
    BvGalley *galley = bv_galley_new(self->document, width, 9);
    add_return(galley, self->view->rules, annal);
    add_losses(galley, self->view->rules, annal);
    return galley;
}

static void add_verdict(const Chronicle *self, const BvAnnal *annal)
{
    BvDocument *document = self->document;
    g_autofree char *verdict = bv_annal_verdict(self->view->rules, annal);
    if (*verdict == '\0')
        return;
    g_autoptr(PangoLayout) layout =
        bv_document_layout(document, &(BvFont){BV_SERIF, 12, BV_ITALIC}, verdict, document->width);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    bv_document_need(document, bv_layout_height(layout));
    bv_document_show(document, layout, document->left, document->y);
    document->y += bv_layout_height(layout) + TYPE;
}

static void add_turn(const Chronicle *self, const BvAnnal *annal, gboolean opens_area)
{
    BvDocument *document = self->document;
    const double most = document->paper.height / 2;
    const double map_width = document->width * MAP_SHARE;
    const double map = has_battle(annal) ? bv_fight_map_height(annal->fight, map_width) : 0;
    g_autoptr(BvGalley) story = set_story(self, annal);
    g_autoptr(BvGalley) armies =
        has_battle(annal) ? set_armies(self, annal, document->width - map_width - BV_GUTTER) : NULL;
    if (armies != NULL && (map == 0 || bv_galley_height(armies) > most)) {
        g_clear_pointer(&armies, bv_galley_free);
        add_return(story, self->view->rules, annal);
        add_losses(story, self->view->rules, annal);
    }
    const double plate = armies != NULL ? MAX(map, bv_galley_height(armies)) : map;

    /* A turn is kept on one page with its verdict, unless it is very long. */
    const double whole = MIN(bv_galley_height(story) + 3 * TYPE + plate, most);
    if (opens_area)
        add_area(self, annal->area, whole);
    if (bv_document_need(document, whole))
        document->y += TYPE / 2;
    bv_galley_pour(story);
    if (plate > 0) {
        const double right = document->left + document->width - map_width;
        document->y -= TYPE / 2;
        bv_document_need(document, plate);
        if (armies != NULL)
            bv_galley_place(armies, document->left, plate);
        bv_sheet_fight_map(document, &self->match->history, annal->fight,
                           armies != NULL ? right : (document->left + right) / 2, map_width);
        document->y += plate + TYPE;
    }
    add_verdict(self, annal);
}

gboolean bv_sheet_campaign_chronicle(const BvMatch *match, BvDocument *document)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_game(match), BV_ONLOOKER);
    g_autoptr(GArray) annals = bv_campaign_annals(match);
    const Chronicle self = {document, match, view, annals};
    g_autofree char *standing = bv_campaign_score_text(view);
    bv_document_set_title(document, bv_translate(view->rules->title));
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("The Chronicle"), standing);
    add_summary(&self);

    const gboolean areas = bv_campaign_rules(view->rules)->n_areas > 1;
    for (guint i = 0; i < annals->len; i++)
        add_turn(&self, bv_annal(annals, i),
                 areas && (i == 0 || bv_annal(annals, i - 1)->closes_area));
    return TRUE;
}
