#include "draw/pack/result-form.h"

#include "draw/army-sheet.h"
#include "draw/pack/forces.h"
#include "draw/ruled-table.h"
#include "kit/battle-text.h"
#include "kit/skirmish-text.h"

#define QUESTION_WIDTH 170.0
#define ANSWER_GAP 14.0
#define LINE 16.0
#define BATTLE_QUESTIONS 7

static const BvFont body = {BV_SERIF, 10, BV_ROMAN};

/* The answers end with NULL. Each has its box, and they wrap as words do. */
static void add_question(BvDocument *document, const char *question, const char *const *answers)
{
    const double start = document->left + QUESTION_WIDTH;
    const double right = document->left + document->width;
    const double box = bv_ruled_table_boxes_width(1) - 4;
    g_autoptr(PangoLayout) asked =
        bv_document_layout(document, &body, question, QUESTION_WIDTH - ANSWER_GAP);
    double height = bv_layout_height(asked);
    double x = start;
    bv_document_need(document, height + LINE);
    bv_document_show(document, asked, document->left + 3, document->y + 3);
    for (; *answers != NULL; answers++) {
        g_autoptr(PangoLayout) answer =
            bv_document_layout(document, &body, *answers, right - start - box);
        if (x > start && x + box + bv_layout_width(answer) > right) {
            document->y += height + 3;
            height = 0;
            x = start;
        }
        height = MAX(height, bv_layout_height(answer));
        bv_document_need(document, height + 5);
        bv_draw_tick_box(document->cr, x, document->y + LINE / 2, FALSE);
        bv_document_show(document, answer, x + box, document->y + 3);
        x += box + bv_layout_width(answer) + ANSWER_GAP;
    }
    document->y += height + 5;
    bv_document_rule(document, document->y, 0.25);
}

static void add_count(BvDocument *document, const char *question, int least, int most)
{
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    for (int number = least; number <= most; number++)
        g_ptr_array_add(numbers, g_strdup_printf("%d", number));
    g_ptr_array_add(numbers, NULL);
    add_question(document, question, (const char *const *)numbers->pdata);
}

static void begin_questions(BvDocument *document, int count)
{
    bv_document_need(document, 30 + count * (LINE + 1));
    bv_document_heading(document, _("How did it end?"));
    bv_document_rule(document, document->y, 0.9);
}

static void end_questions(BvDocument *document)
{
    bv_document_rule(document, document->y, 0.9);
    document->y += 5;
}

static void add_battle_questions(BvDocument *document, const BvDossier *dossier)
{
    const char *a = bv_side_name(dossier->rules, 0);
    const char *b = bv_side_name(dossier->rules, 1);
    begin_questions(document, BATTLE_QUESTIONS);
    add_question(document, _("Rules used"),
                 (const char *const[]){_("Bivouac’s"), _("Other rules"), NULL});
    for (int side = 0; side < 2; side++) {
        g_autofree char *taken = g_strdup_printf(_("Objectives taken by %s"), side == 0 ? a : b);
        if (dossier->briefing.attacker != bv_enemy(side))
            add_count(document, taken, 0, BV_OBJECTIVES);
    }
    add_question(document, _("Who routed"), (const char *const[]){a, _("Nobody"), b, NULL});
    add_question(document, _("Who won (other rules)"),
                 (const char *const[]){a, _("A draw"), b, NULL});
    if (dossier->in_campaign) {
        add_question(document, _("Was there a pursuit (other rules)"),
                     (const char *const[]){_("No"), _("Yes"), NULL});
        add_question(document, _("The pursuit"),
                     (const char *const[]){_("Roll it next"), _("Already counted"), NULL});
    }
    end_questions(document);
}

static void add_skirmish_questions(BvDocument *document, const BvDossier *dossier)
{
    const BvBriefing *briefing = &dossier->briefing;
    begin_questions(document, 2);
    for (int side = 0; side < 2; side++) {
        const char *counted = bv_skirmish_count_text(briefing, side);
        if (counted == NULL)
            continue;
        g_autofree char *question =
            g_strdup_printf(_("%s by %s"), counted, bv_side_name(dossier->rules, side));
        add_count(document, question, 0,
                  bv_theatre(dossier->rules)->scenarios[briefing->scenario].goal);
    }
    end_questions(document);
}

/* A row of boxes would tell a hidden unit's type, so then all have as many as any troop could. */
static int most_boxes(const BvDossier *dossier)
{
    const BvTheatre *theatre = bv_theatre(dossier->rules);
    int most = 4;
    for (int i = 0; i < dossier->briefing.n_units; i++)
        most = MAX(most, dossier->briefing.units[i].strength);
    for (int troop = 0; bv_dossier_hides_types(dossier) && troop < theatre->n_troops; troop++)
        most = MAX(most, theatre->troops[troop].values[theatre->edition].strength);
    return most;
}

static void add_unit(BvRuledTable *table, const BvDossier *dossier, int index)
{
    const BvTheatre *theatre = bv_theatre(dossier->rules);
    const BvUnit *unit = &dossier->briefing.units[index];
    const BvArm arm = bv_unit_arm(theatre, unit);
    const gboolean hidden = bv_dossier_hides_types(dossier);
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    g_autofree char *name = bv_unit_name(theatre, unit);
    const BvTableCell cells[] = {
        {number, .bold = TRUE},
        {.has_figure = !hidden, .figure = bv_figure_of_arm(arm)},
        {hidden ? NULL : name, hidden ? NULL : bv_unit_note_text(theatre, unit)},
        {.boxes = dossier->in_campaign && (hidden || arm <= BV_ARM_CAVALRY)},
        {.boxes = hidden ? most_boxes(dossier) : unit->strength},
        {.boxes = hidden || arm != BV_ARM_LEADER},
        {.boxes = 1},
    };
    bv_ruled_table_row(table, cells);
}

static void add_roster(BvDocument *document, const BvDossier *dossier, int side)
{
    const gboolean blocks = bv_theatre(dossier->rules)->edition == BV_EDITION_BLOCKS;
    const BvColumn columns[] = {
        {_("No."), 24, TRUE},
        {"", 17},
        {_("Unit")},
        {dossier->in_campaign ? _("Off board") : "", 50, TRUE},
        {blocks ? _("Blocks lost") : _("Figures lost"),
         bv_ruled_table_boxes_width(most_boxes(dossier))},
        {_("Halved"), 44, TRUE},
        {_("Destroyed"), 48, TRUE},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    for (int i = 0; i < dossier->briefing.n_units; i++)
        if (dossier->briefing.units[i].side == side)
            add_unit(&table, dossier, i);
    bv_ruled_table_end(&table);
}

static void add_side(BvDocument *document, const BvDossier *dossier, int side)
{
    g_autofree char *heading = bv_side_role_text(dossier, side);
    bv_document_heading(document, heading);
    if (bv_dossier_is_skirmish(dossier))
        bv_sheet_blocks(document, dossier, side, FALSE);
    else
        add_roster(document, dossier, side);
}

void bv_sheet_result_form(BvDocument *document, const BvDossier *dossier)
{
    const gboolean skirmish = bv_dossier_is_skirmish(dossier);
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("Result Form"), dossier->heading);
    g_autoptr(GString) note = g_string_new(NULL);
    if (!skirmish)
        g_string_assign(
            note,
            _("Tick what each unit lost; under other rules, tick Halved or Destroyed instead."));
    if (!skirmish && dossier->in_campaign)
        bv_text_add(note, " ", _("A unit that stayed off the board does not pursue."));
    if (bv_dossier_hides_types(dossier))
        bv_text_add(note, " ", _("The armies are secret, so the units go by number alone."));
    if (note->len > 0)
        bv_document_note(document, note->str);
    add_side(document, dossier, 0);
    (skirmish ? add_skirmish_questions : add_battle_questions)(document, dossier);
    add_side(document, dossier, 1);
}
