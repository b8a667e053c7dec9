/* The tables of the quick reference (M1, V3, V4, V6), from the house numbers in use. */
#include "draw/miniatures/reference.h"
#include "games/miniatures/dice.h"

static gboolean has_source_fire(const BvHouse *house, BvHouseRow row)
{
    return bv_house_source_fire(row) > 0 && house->rows[row].fire == bv_house_source_fire(row);
}

static char *value_text(const BvField *field, const void *data, gboolean ours)
{
    GString *text = g_string_new(NULL);
    const int value = bv_field_get(field, data);
    if (field->kind == BV_FIELD_WORD)
        bv_words_describe(field->words, NULL, value, text);
    else
        g_string_append_printf(text, "%d", value);
    return g_string_free(g_string_append(text, ours ? "*" : ""), FALSE);
}

/* A column for each of the table's members. */
static void begin_table(BvGalley *galley, const BvField *table, const char *styles,
                        const char *more)
{
    const char *titles[8] = {""};
    int count = 1;
    for (const BvField *member = table->members; member->name != NULL; member++)
        titles[count++] = _(member->label);
    titles[count] = more;
    bv_galley_table(galley, styles, titles);
}

static void set_row(BvGalley *galley, const BvField *table, const BvHouse *house, int row,
                    const char *sourced)
{
    bv_galley_cell(galley, bv_words_label(table->words, NULL, row));
    for (const BvField *member = table->members; member->name != NULL; member++)
        bv_galley_take(galley, value_text(member, bv_field_element(table, house, row),
                                          g_strcmp0(member->name, sourced) != 0));
}

void bv_mini_set_formations(BvGalley *galley, const void *data)
{
    const BvPosition *view = data;
    const BvField *table = bv_fields_find(bv_house_fields, "formation");
    bv_galley_heading(galley, _(table->label), "M1.2, M1.6");
    begin_table(galley, table, "Lcccccc", NULL);
    for (BvHouseRow row = 0; row < BV_N_HOUSE_ROWS; row++)
        if (row != BV_HOUSE_ATTACK_COLUMN || !bv_mini_rules(view->rules)->linear_drill)
            set_row(galley, table, bv_mini_house(view), (int)row,
                    has_source_fire(bv_mini_house(view), row) ? "fire" : NULL);
    bv_galley_note(galley, NULL,
                   _("A square’s fire dice are for each face. A skirmish screen adds a die while "
                     "it covers its unit’s front. Sizes are a medium unit’s."));
    bv_galley_note(galley, NULL,
                   _("A skirmish battalion may spread to twice its width. A unit is charging only "
                     "in its combat’s first round, and a square has no flank.*"));
}

static void set_hits(BvGalley *galley, const BvHouse *house)
{
    const BvField *table = bv_fields_find(bv_house_fields, "grade");
    bv_galley_heading(galley, _(table->label), "M1.1");
    begin_table(galley, table, "Lccc", _("Passes a test on"));
    for (BvGrade grade = 0; grade < BV_N_GRADES; grade++) {
        set_row(galley, table, house, (int)grade, NULL);
        BV_GALLEY_CELL(galley, "%d+", bv_mini_grade_test(grade));
    }
    bv_galley_note(galley, NULL,
                   _("A small unit is weakened and routed one hit sooner, and a large one a hit "
                     "later.* A weakened unit may not charge, or move nearer the enemy.*"));
}

static void set_dice(BvGalley *galley, const BvHouse *house)
{
    const BvField *table = bv_fields_find(bv_house_fields, "weapon");
    bv_galley_heading(galley, _("Fire and combat"), "M1.3, M1.5");
    begin_table(galley, table, "Lcc", NULL);
    for (int weapon = 0; weapon < BV_N_WEAPONS; weapon++)
        set_row(galley, table, house, weapon, NULL);
    bv_galley_note(galley, _("A die hits"),
                   _("on %d+ in combat, %d+ at short range and %d+ at long.* A 6 always hits, and "
                     "a 1 never does.*"),
                   house->hit_combat, house->hit_short, house->hit_long);
    BV_GALLEY_TABLE(galley, "l", _("Modifiers"));
    for (BvMiniModifier modifier = BV_MINI_MOD_COLUMN; modifier < BV_MINI_N_MODS; modifier++)
        if (modifier != BV_MINI_MOD_LONG)
            BV_GALLEY_CELL(galley, "%s%s",
                           bv_words_label(&bv_mini_modifier_words, NULL, (int)modifier),
                           modifier == BV_MINI_MOD_COLUMN ? "" : "*");
    bv_galley_note(
        galley, _("Half dice"),
        _("round up, and apply only in close combat and only once.* A line throws them "
          "against an infantry column, cavalry against a square, and infantry not in "
          "square against charging cavalry.* One enemy may engage each face of a unit."));
}

static gboolean has_citizens(const BvPosition *view)
{
    for (int unit = 0; unit < bv_mini_rules(view->rules)->n_units; unit++)
        if (bv_mini_has(view, unit, BV_MINI_CITIZENS))
            return TRUE;
    return FALSE;
}

static void set_moving(BvGalley *galley, const BvPosition *view)
{
    bv_galley_heading(galley, _("Moving, and the ground"), "M1.4–M1.6, V3–V6");
    bv_galley_note(galley, NULL,
                   _("A wheel costs what its outer corner travels, and a change of formation half "
                     "a move.* Difficult ground halves a move.* Only skirmishers, guns and "
                     "generals pass through friends.* Rivers are crossed only at bridges. A crest "
                     "blocks sight.*"));
    bv_galley_note(
        galley, NULL,
        _("An about-turn costs half a move.* Villages and woods are cover. They and marshes are "
          "difficult, but a column of divisions keeps to a village’s street.*"));
    if (bv_mini_rules(view->rules)->linear_drill)
        bv_galley_note(galley, _("No attack columns."),
                       _("Turning between line and column of divisions costs 1″. Infantry in that "
                         "column charges only a defensible obstacle."));
    else
        bv_galley_note(galley, _("An attack column"),
                       _("must keep room on both sides to deploy into line."));
    if (has_citizens(view))
        bv_galley_note(galley, _("A grande bande"),
                       _("takes any rectangular shape and turns freely, but cannot evade. Units "
                         "so marked in the order of battle fall into it as soon as they move."));
}

static void set_list(BvGalley *galley, const BvHouse *house)
{
    bv_galley_heading(galley, _("The other house numbers"), NULL);
    BV_GALLEY_TABLE(galley, "lC", "", _("Ours"));
    for (const BvField *field = bv_house_fields; field->name != NULL; field++) {
        if (!bv_field_is_value(field))
            continue;
        bv_galley_cell(galley, _(field->label));
        bv_galley_take(galley, value_text(field, house, TRUE));
    }
}

void bv_mini_set_numbers(BvGalley *galley, const void *view)
{
    set_hits(galley, bv_mini_house(view));
    set_dice(galley, bv_mini_house(view));
    set_moving(galley, view);
    set_list(galley, bv_mini_house(view));
}
