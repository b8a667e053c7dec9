#include "draw/army-sheet.h"

#include "draw/ruled-table.h"
#include "kit/battle-text.h"

#define DASH "–"

static char *move_text(const BvTroop *troop)
{
    if (troop->march > troop->move)
        return g_strdup_printf("%d / %d", troop->move, troop->march);
    return g_strdup_printf("%d", troop->move);
}

static int least_range(BvEdition edition)
{
    return edition == BV_EDITION_FIGURES ? 1 : 2; /* B6.1, F2 */
}

static char *range_text(int range, BvEdition edition)
{
    if (range < least_range(edition))
        return g_strdup(DASH);
    if (range == least_range(edition))
        return g_strdup_printf("%d", range);
    return g_strdup_printf("%d–%d", least_range(edition), range);
}

/* Guns give their dice at each range. Muskets have the same at all. */
static char *fire_text(const BvTroop *troop, BvEdition edition, int strength, gboolean moved)
{
    const int first = least_range(edition);
    const int last = troop->arm == BV_ARM_ARTILLERY ? BV_MAX_RANGE : first;
    GString *text = g_string_new(NULL);
    for (int range = first; range <= last; range++) {
        const int dice = bv_troop_fire_dice(troop, edition, strength, range, moved);
        if (dice > 0)
            bv_text_add(text, "·", "%d", dice);
    }
    if (text->len == 0)
        g_string_assign(text, DASH);
    return bv_text_finish(text);
}

static char *count_text(int count)
{
    return count > 0 ? g_strdup_printf("%d", count) : g_strdup(DASH);
}

const char *bv_unit_note_text(const BvTheatre *theatre, const BvUnit *unit)
{
    return bv_unit_arm(theatre, unit) == BV_ARM_LEADER && unit->name != BV_NONE
               ? _("leader")
               : bv_unit_origin_text(unit);
}

static char *note_text(const char *note, const char *place)
{
    if (place == NULL)
        return g_strdup(note);
    return note != NULL ? g_strjoin(", ", note, place, NULL) : g_strdup(place);
}

static void add_unit(BvRuledTable *table, const BvTheatre *theatre, const BvUnit *unit, int number,
                     const BvArmyState *state)
{
    const BvTroop *troop = &theatre->troops[unit->troop];
    const BvEdition edition = theatre->edition;
    g_autofree char *note = note_text(bv_unit_note_text(theatre, unit), state->places[number - 1]);
    g_autofree char *label = count_text(number);
    g_autofree char *name = bv_unit_name(theatre, unit);
    g_autofree char *move = move_text(troop);
    g_autofree char *range = range_text(bv_troop_range(troop, edition, unit->strength), edition);
    g_autofree char *fire = fire_text(troop, edition, unit->strength, FALSE);
    g_autofree char *moved = fire_text(troop, edition, unit->strength, TRUE);
    g_autofree char *melee = count_text(bv_troop_melee_dice(troop, edition, unit->strength));
    g_autofree char *flags = count_text(troop->flags_ignored);
    const BvTableCell cells[] = {
        {label, .bold = TRUE},
        {.has_figure = TRUE, .figure = bv_figure_of_arm(troop->arm)},
        {name, note},
        {move},
        {range},
        {fire},
        {moved},
        {melee},
        {flags},
        {.boxes = unit->strength, .crossed = state->lost[number - 1]},
    };
    bv_ruled_table_row(table, cells);
}

static void add_units(BvDocument *document, const BvTheatre *theatre, const BvBriefing *briefing,
                      int side, const BvArmyState *state)
{
    int boxes = 4;
    for (int i = 0; i < briefing->n_units; i++)
        if (briefing->units[i].side == side) /* the enemy's strengths may be a secret */
            boxes = MAX(boxes, briefing->units[i].strength);
    const BvColumn columns[] = {
        {_("No."), 24, TRUE},
        {"", 17},
        {_("Unit")},
        {C_("narrow column", "Move"), 34, TRUE},
        {_("Range"), 34, TRUE},
        {_("Fire"), 52, TRUE},
        {_("Fire, moved"), 52, TRUE},
        {_("Melee"), 32, TRUE},
        {C_("narrow column", "Flags"), 32, TRUE},
        {_("Losses"), bv_ruled_table_boxes_width(boxes)},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    for (int i = 0; i < briefing->n_units; i++)
        if (briefing->units[i].side == side)
            add_unit(&table, theatre, &briefing->units[i], i + 1, state);
    bv_ruled_table_end(&table);

    g_autoptr(PangoLayout) key =
        bv_document_layout(document, &(BvFont){BV_SERIF, 8, BV_ITALIC},
                           _("Dice in open ground, at this strength; for guns, range by range. "
                             "Move 1 / 2: one hex and "
                             "battle, or two without. Flags: those ignored."),
                           document->width);
    bv_document_need(document, bv_layout_height(key));
    bv_document_show(document, key, document->left, document->y - 2);
    document->y += bv_layout_height(key);
}

static void add_types(BvDocument *document, const BvTheatre *theatre, const BvBriefing *briefing,
                      int side)
{
    const BvColumn columns[] = {
        {_("To bring"), 150},
        {_("Units"), 34, TRUE},
        {bv_words_label(&bv_edition_words, NULL, theatre->edition), 48, TRUE},
        {_("Special rules")},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    document->y += 4;
    gboolean listed[BV_MAX_TROOPS] = {FALSE};
    const BvUnit *end = briefing->units + briefing->n_units;
    for (const BvUnit *unit = briefing->units; unit < end; unit++) {
        if (unit->side != side || listed[unit->troop])
            continue;
        listed[unit->troop] = TRUE;
        int count = 0;
        int pieces = 0;
        for (const BvUnit *other = unit; other < end; other++) {
            if (other->side == side && other->troop == unit->troop) {
                count++;
                pieces += other->strength;
            }
        }
        g_autofree char *units = count_text(count);
        g_autofree char *total = count_text(pieces);
        g_autofree char *notes = bv_troop_notes(&theatre->troops[unit->troop], theatre->edition);
        bv_ruled_table_row(&table, (const BvTableCell[]){{bv_troop_name(theatre, unit->troop)},
                                                         {units, .bold = TRUE},
                                                         {total},
                                                         {notes}});
    }
    bv_ruled_table_end(&table);
}

void bv_sheet_army_in_place(BvDocument *document, const BvTheatre *theatre,
                            const BvBriefing *briefing, int side, const BvArmyState *state)
{
    g_autofree char *units = count_text(bv_battle_units(theatre, briefing, side));
    g_autofree char *leaders = count_text(bv_battle_count(theatre, briefing, side, BV_ARM_LEADER));
    const int limit = bv_battle_hand_limit(theatre, briefing, side);
    g_autofree char *hand = g_strdup_printf(ngettext("%d card", "%d cards", (gulong)limit), limit);
    g_autofree char *length = g_strdup_printf(
        ngettext("%d card", "%d cards", (gulong)briefing->length), briefing->length);
    g_autofree char *scouting = bv_battle_scouting_text(theatre, briefing, side);
    g_autofree char *enemy = count_text(bv_battle_units(theatre, briefing, bv_enemy(side)));
    const BvFact facts[] = {
        {_("Units"), units},       {_("Leaders"), leaders},      {_("Hand size"), hand},
        {_("Scouting"), scouting}, {_("Battle length"), length}, {_("Enemy units"), enemy},
    };
    bv_document_facts(document, facts, G_N_ELEMENTS(facts));
    add_units(document, theatre, briefing, side, state);
    add_types(document, theatre, briefing, side);
}

void bv_sheet_army(BvDocument *document, const BvTheatre *theatre, const BvBriefing *briefing,
                   int side)
{
    static char *const places[BV_MAX_UNITS];
    static const gint8 lost[BV_MAX_UNITS];
    bv_sheet_army_in_place(document, theatre, briefing, side, &(BvArmyState){places, lost});
}
