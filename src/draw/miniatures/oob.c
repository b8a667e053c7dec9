/* The orders of battle (V1, V2), and the labels for their units. */
#include "draw/galley.h"
#include "draw/miniatures/piece.h"
#include "draw/miniatures/set-up.h"
#include "draw/miniatures/sheets.h"
#include "draw/pack/tags.h"
#include "draw/ruled-table.h"
#include "games/miniatures/text.h"

static const char *ability_text(int rating)
{
    return bv_words_label(&bv_mini_ability_words, NULL, (int)bv_mini_ability(rating));
}

static char *unit_notes(const BvPosition *view, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    const BvMiniType *type = bv_mini_type_of(view->rules, unit);
    g_autofree char *traits = bv_mini_type_notes(type);
    GString *notes = g_string_new(NULL);
    if (bv_mini_entry(view, unit)->name != NULL)
        bv_text_add(notes, ", ", "%s", bv_translate(type->name));
    if (*traits != '\0')
        bv_text_add(notes, ", ", "%s", traits);
    if (state->where == BV_MINI_GONE)
        bv_text_add(notes, _("; "), "%s", _("routed"));
    else if (state->hits > 0)
        bv_text_add(notes, _("; "), ngettext("%d hit", "%d hits", (gulong)state->hits),
                    state->hits);
    return g_string_free(notes, notes->len == 0);
}

static void add_unit(BvRuledTable *table, const BvPosition *view, int unit)
{
    const BvRules *rules = view->rules;
    const BvMiniEntry *entry = bv_mini_entry(view, unit);
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    const char *figures = bv_mini_type_of(rules, unit)->figures;
    const int boxes = bv_mini_routed_at(rules, unit);
    g_autofree char *number = g_strdup_printf("%d", entry->number);
    g_autofree char *notes = unit_notes(view, unit);
    g_autofree char *size = g_strjoin(", ", bv_words_label(&bv_mini_size_words, NULL, entry->size),
                                      figures != NULL ? bv_translate(figures) : NULL, NULL);
    bv_ruled_table_row(table, (const BvTableCell[]){
                                  {number, .bold = TRUE},
                                  {.has_figure = TRUE, .figure = bv_mini_figure(rules, unit)},
                                  {bv_mini_unit_name(rules, unit), notes},
                                  {bv_words_label(&bv_grade_words, NULL, entry->grade)},
                                  {size},
                                  {.boxes = boxes,
                                   .crossed = state->where == BV_MINI_GONE ? boxes : state->hits,
                                   .weakens = bv_mini_weakened_at(rules, unit)},
                              });
}

static void add_formation(BvRuledTable *table, const BvPosition *view, int general)
{
    const BvMiniCommander *commander = bv_mini_commander(view, general);
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    g_autofree char *heading = bv_mini_general_heading(view->rules, general, state->rating);
    g_autofree char *place = bv_mini_place_text(view, general);
    g_autoptr(GString) note =
        g_string_new(commander->rating > 0 ? ability_text(state->rating) : _("no general"));
    if (commander->leader > 0)
        bv_text_add(note, ", ", _("leader no. %d"), commander->leader);
    if (state->fallen > 0)
        bv_text_add(note, ", ", "%s",
                    state->where == BV_MINI_GONE ? _("fallen") : _("under a successor"));
    if (*place != '\0')
        bv_text_add(note, " · ", "%s", place);
    gboolean headed = FALSE;
    for (int unit = 0; unit < bv_mini_rules(view->rules)->n_units; unit++) {
        if (bv_mini_entry(view, unit)->general != general)
            continue;
        if (!headed)
            bv_ruled_table_section(table, heading, note->str);
        headed = TRUE;
        add_unit(table, view, unit);
    }
}

static void add_facts(BvDocument *document, const BvPosition *view, int side)
{
    const BvMiniStrength strength = bv_mini_strength(view, side);
    const int initiative = bv_mini_rules(view->rules)->armies[side].initiative;
    g_autofree char *units = g_strdup_printf("%d", strength.units);
    g_autofree char *breaks = bv_mini_halves_text(strength.break_point);
    g_autofree char *lost = bv_mini_halves_text(strength.halves);
    g_autofree char *bonus = bv_change_text(initiative);
    g_autofree char *hills =
        g_strdup_printf(_("%d of %d"), strength.hills, bv_mini_ground(view)->n_hills);
    const BvFact facts[] = {
        {_("Units"), units},      {_("Break point"), breaks},
        {_("Lost so far"), lost}, {_("Army’s initiative"), bonus},
        {_("Hills held"), hills},
    };
    document->y += 3;
    bv_document_facts(document, facts, bv_mini_ground(view)->n_hills > 0 ? 5 : 4);
}

static void add_army(BvDocument *document, const BvPosition *view, int side)
{
    const BvMiniRules *rules = bv_mini_rules(view->rules);
    const int rating = bv_mini(view)->generals[side].rating;
    g_autofree char *title =
        g_strdup_printf(_("%s: Order of Battle"), bv_side_name(view->rules, side));
    g_autofree char *general = bv_mini_general_heading(view->rules, side, rating);
    g_autofree char *command =
        g_strdup_printf(_("Army general: %s, %s"), general, ability_text(rating));
    bv_document_masthead(document, document->title, title, command);
    add_facts(document, view, side);

    int boxes = 4;
    for (int unit = 0; unit < rules->n_units; unit++)
        if (rules->units[unit].side == side)
            boxes = MAX(boxes, bv_mini_routed_at(view->rules, unit));
    const BvColumn columns[] = {
        {_("No."), 25, TRUE},
        {"", 17},
        {_("Unit")},
        {_("Grade"), 46},
        {_("Size"), boxes > 14 ? 56 : 118},
        {_("Hits"), bv_ruled_table_boxes_width(boxes)},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    for (int index = 0; index < rules->n_generals; index++)
        if (rules->generals[index].side == side)
            add_formation(&table, view, index);
    bv_ruled_table_end(&table);
    bv_document_note(document,
                     _("[Set-up letter] Name (general’s rating). A unit is weakened at the box W "
                       "and routed at R. Toward the break point a routed unit counts 1 and a "
                       "weakened one ½. These are house numbers: ours, and not any author’s."));
}

gboolean bv_sheet_mini_oob(const BvPosition *view, BvDocument *document)
{
    bv_document_set_title(document, bv_translate(view->rules->title));
    for (int side = 0; side < 2; side++)
        if (bv_document_side_page(document, view->rules, side, FALSE))
            add_army(document, view, side);
    return TRUE;
}

static char *keep(GPtrArray *texts, char *text)
{
    g_ptr_array_add(texts, text);
    return text;
}

static BvTag unit_label(const BvRules *rules, int unit, GPtrArray *texts)
{
    const BvMiniEntry *entry = &bv_mini_rules(rules)->units[unit];
    const char letter = bv_mini_rules(rules)->generals[entry->general].letter;
    /* Translators: a unit's formation and grade, and the hits that weaken and rout it. */
    char *details =
        g_strdup_printf(_("[%c] %s, W%d R%d"), letter != '\0' ? letter : '*',
                        bv_words_label(&bv_grade_words, NULL, entry->grade),
                        bv_mini_weakened_at(rules, unit), bv_mini_routed_at(rules, unit));
    return (BvTag){bv_mini_figure(rules, unit), entry->number, bv_mini_unit_name(rules, unit),
                   keep(texts, details), .copies = 1};
}

static BvTag general_label(const BvRules *rules, int general, GPtrArray *texts)
{
    const BvMiniCommander *commander = &bv_mini_rules(rules)->generals[general];
    return (BvTag){
        BV_FIGURE_GENERAL,
        .name = keep(texts, bv_mini_general_name(rules, general)),
        .type = keep(
            texts, g_strdup_printf("%s (%d)", ability_text(commander->rating), commander->rating)),
        .copies = commander->rating > 0,
        /* Translators: an army general's mark, for "headquarters". */
        .letter =
            commander->letter != '\0' ? keep(texts, g_strndup(&commander->letter, 1)) : _("HQ"),
    };
}

gboolean bv_sheet_mini_labels(const BvPosition *view, BvDocument *document)
{
    const BvMiniRules *rules = bv_mini_rules(view->rules);
    bv_document_set_title(document, bv_translate(view->rules->title));
    for (int side = 0; side < 2; side++) {
        if (!bv_document_side_page(document, view->rules, side, FALSE))
            continue;
        g_autofree char *title = g_strdup_printf(_("%s: Labels"), bv_side_name(view->rules, side));
        g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(BvTag));
        g_autoptr(GArray) generals = g_array_new(FALSE, FALSE, sizeof(BvTag));
        for (int unit = 0; unit < rules->n_units; unit++)
            if (rules->units[unit].side == side)
                g_array_append_vals(units, (BvTag[]){unit_label(view->rules, unit, texts)}, 1);
        for (int i = 0; i < rules->n_generals; i++)
            if (rules->generals[i].side == side)
                g_array_append_vals(generals, (BvTag[]){general_label(view->rules, i, texts)}, 1);
        bv_document_masthead(document, document->title, title,
                             _("Print at full size, and cut between the marks"));
        bv_sheet_tags(document, view->rules, side, BV_TAG_LABEL, _("Units"), units);
        bv_document_note(document, _("W and R are the hits at which a unit is weakened and routed: "
                                     "house numbers."));
        bv_sheet_tags(document, view->rules, side, BV_TAG_LABEL, _("Generals"), generals);
    }
    return TRUE;
}

gboolean bv_sheet_mini_pack(const BvPosition *view, BvDocument *document)
{
    return bv_sheet_mini_map(view, document) && bv_sheet_mini_oob(view, document) &&
           bv_sheet_mini_reference(view, document) && bv_sheet_mini_labels(view, document);
}
