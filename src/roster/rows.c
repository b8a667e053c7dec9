/* Reading a roster's rows. Each one either becomes chits or gets a remark. */
#include <string.h>

#include "base/error.h"
#include "roster/roster.h"

#define MOST_STRANGE 100
#define UNCLOSED N_("A quotation mark is not closed, and swallows what follows it.")
#define DIGITS "0123456789"

typedef struct {
    BvRosterFile *roster;
    const BvTheatre *theatre;
    int columns[BV_N_COLUMNS];
    guint8 serves[BV_MAX_NATIONS]; /* a bit for each side that has troops of the nation */
    int lead[2];                   /* of each side's spelling over the others so far */
    BvRosterRow *row;
} Reading;

static void add_remark(BvRosterFile *roster, BvRemark remark)
{
    g_array_append_val(roster->remarks, remark);
}

#define REMARK(roster, kind, line, ...) \
    add_remark((roster), (BvRemark){(kind), (line), g_strdup_printf(__VA_ARGS__)})

/* Says why the row in hand is not read. Always FALSE. */
static gboolean G_GNUC_PRINTF(3, 4)
    pass_over(const Reading *reading, BvRemarkKind kind, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    reading->row->remark = (int)reading->roster->remarks->len;
    add_remark(reading->roster,
               (BvRemark){kind, reading->row->source->line, g_strdup_vprintf(format, args)});
    va_end(args);
    return FALSE;
}

static const char *cell_of(const Reading *reading, BvColumn role)
{
    return bv_cell_at(reading->row->source, reading->columns[role]);
}

static const char *nation_name(const Reading *reading, int nation)
{
    return bv_words_label(&bv_nation_words, reading->theatre, nation);
}

static gboolean same_text(const char *a, const char *b)
{
    g_autofree char *first = bv_lexicon_key(a);
    g_autofree char *second = bv_lexicon_key(b);
    return *first != '\0' ? g_str_equal(first, second) : g_str_equal(a, b);
}

/* What the user has said that the word means, or BV_UNSETTLED. */
static int ask(const Reading *reading, BvColumn column, int nation)
{
    GArray *strange = reading->roster->strange;
    const char *text = cell_of(reading, column);
    for (guint i = 0; i < strange->len; i++) {
        BvStrangeWord *word = &g_array_index(strange, BvStrangeWord, i);
        if (word->column == column && word->nation == nation &&
            g_ascii_strcasecmp(word->text, text) == 0) {
            word->n_rows++;
            return word->answer;
        }
    }
    const BvStrangeWord word = {column, text, nation, 1, BV_UNSETTLED};
    if (strange->len < MOST_STRANGE)
        g_array_append_val(strange, word);
    return BV_UNSETTLED;
}

static gboolean read_nation(const Reading *reading, int *nation)
{
    const char *text = cell_of(reading, BV_COLUMN_NATION);
    *nation = BV_NONE;
    if (*text == '\0')
        return TRUE;
    *nation = bv_lexicon_nation(reading->roster->lexicon, text);
    if (*nation == BV_NONE)
        *nation = ask(reading, BV_COLUMN_NATION, BV_NONE);
    if (*nation >= 0)
        return TRUE;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < reading->theatre->n_nations; i++) {
        g_autofree char *name = bv_text_excerpt(nation_name(reading, i));
        bv_text_add(known, ", ", "%s", name);
    }
    g_autofree char *excerpt = bv_text_excerpt(text);
    return pass_over(reading, BV_REMARK_FAULT, _("There is no nation “%s”. Use one of: %s."),
                     excerpt, known->str);
}

static gboolean refuse_type(const Reading *reading, int nation)
{
    g_autofree char *excerpt = bv_text_excerpt(cell_of(reading, BV_COLUMN_TYPE));
    if (nation == BV_NONE)
        return pass_over(reading, BV_REMARK_FAULT,
                         _("The row has no nation, and “%s” alone is not a troop type."), excerpt);
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < reading->theatre->n_troops; i++) {
        const BvTroop *troop = &reading->theatre->troops[i];
        if (troop->nation != nation || troop->arm == BV_ARM_ARTILLERY)
            continue;
        g_autofree char *name = bv_text_excerpt(bv_troop_name(reading->theatre, i));
        bv_text_add(known, ", ", "%s", name);
    }
    return pass_over(reading, BV_REMARK_FAULT, _("%s has no troop type “%s”. Use one of: %s."),
                     nation_name(reading, nation), excerpt,
                     known->len > 0 ? known->str : _("none"));
}

static gboolean read_troop(const Reading *reading, int *troop)
{
    const BvLexicon *lexicon = reading->roster->lexicon;
    const char *text = cell_of(reading, BV_COLUMN_TYPE);
    int nation = BV_NONE;
    if (*text == '\0')
        return pass_over(reading, BV_REMARK_FAULT, _("The row has no troop type."));
    if (!read_nation(reading, &nation))
        return FALSE;
    const int fallback = bv_lexicon_nation(lexicon, cell_of(reading, BV_COLUMN_SIDE));
    *troop = bv_lexicon_troop(lexicon, text, nation, fallback);
    if (nation == BV_NONE)
        nation = fallback;
    if (*troop == BV_NONE)
        *troop = ask(reading, BV_COLUMN_TYPE, nation);
    if (*troop < 0)
        return refuse_type(reading, nation);
    return reading->theatre->troops[*troop].arm != BV_ARM_ARTILLERY ||
           pass_over(reading, BV_REMARK_FAULT,
                     _("Artillery is never in a pool: guns join at each battle. (Rule C1.2)"));
}

static gboolean is_unit(const BvLexicon *lexicon, const char *text, gsize length)
{
    g_autofree char *part = g_strstrip(g_strndup(text, length));
    g_autofree char *word = g_ascii_strdown(part, -1);
    return g_strv_contains((const char *const[]){"", "+", "'", "×", NULL}, word) ||
           bv_lexicon_lists(lexicon, "units", word);
}

/* A whole number, as "2", "2,0", "2.00", "2E+00", "2 SP" or "x2". An empty cell leaves the value
 * alone. "1,000" is refused, being one in some countries and a thousand in others. */
static gboolean parse_number(const BvLexicon *lexicon, const char *cell, int *value)
{
    if (*cell == '\0')
        return TRUE;
    g_autofree char *text = g_strdelimit(g_utf8_normalize(cell, -1, G_NORMALIZE_ALL), ",", '.');
    const char *digits = text + strcspn(text, DIGITS);
    const char *point = digits + strspn(digits, DIGITS);
    if (*digits == '\0' || (*point == '.' && strspn(point + 1, DIGITS) == strlen("000") &&
                            strpbrk(point, "eE") == NULL))
        return FALSE;
    char *end = NULL;
    const double number = g_ascii_strtod(digits, &end);
    *value = (int)MIN(number, G_MAXINT16);
    return *value == MIN(number, G_MAXINT16) && is_unit(lexicon, text, (gsize)(digits - text)) &&
           is_unit(lexicon, end, strlen(end));
}

static gboolean says_nothing(const BvLexicon *lexicon, const char *cell)
{
    g_autofree char *key = bv_lexicon_key(cell);
    return *key == '\0' || bv_lexicon_lists(lexicon, "blanks", key);
}

static gboolean read_numbers(const Reading *reading, int troop)
{
    const BvLexicon *lexicon = reading->roster->lexicon;
    BvRosterRow *row = reading->row;
    g_autofree char *sp = bv_text_excerpt(cell_of(reading, BV_COLUMN_SP));
    g_autofree char *count = bv_text_excerpt(cell_of(reading, BV_COLUMN_COUNT));
    const gboolean numeric = parse_number(lexicon, sp, &row->sp);
    if (reading->theatre->troops[troop].arm == BV_ARM_LEADER) {
        if (numeric ? row->sp > 1 : !says_nothing(lexicon, sp))
            return pass_over(reading, BV_REMARK_FAULT,
                             _("A leader has no SP, so leave “%s” out. (Rule C1.2)"), sp);
        row->sp = 1;
    } else if (!numeric || !bv_sp_is_chit_size(row->sp)) {
        return pass_over(reading, BV_REMARK_FAULT,
                         _("A chit is 1, 2 or 4 SP, not “%s”. (Rule C1.2)"), sp);
    }
    if (!parse_number(lexicon, count, &row->count))
        return pass_over(reading, BV_REMARK_FAULT,
                         _("The count “%s” is not a plain whole number from 1 to %d."), count,
                         BV_MAX_CHITS);
    return row->count > 0 ||
           pass_over(reading, BV_REMARK_NOTE, _("The count is 0, so the row adds nothing."));
}

/* A side is spelt as most of its rows spell it, so one slip does not rename it. */
static void vote(Reading *reading, int side, const char *name)
{
    const char **spelling = &reading->roster->sides[side].name;
    if (reading->lead[side] == 0)
        *spelling = name;
    reading->lead[side] += g_str_equal(*spelling, name) ? 1 : -1;
}

static gboolean read_side(Reading *reading, int nation)
{
    BvRosterFile *roster = reading->roster;
    BvRosterRow *row = reading->row;
    const gboolean by_nation = reading->columns[BV_COLUMN_SIDE] == BV_NONE;
    const char *name = by_nation ? nation_name(reading, nation) : cell_of(reading, BV_COLUMN_SIDE);
    if (*name == '\0') {
        if (reading->serves[nation] != 1 && reading->serves[nation] != 2)
            return pass_over(reading, BV_REMARK_FAULT, _("The row has no side."));
        row->side = reading->serves[nation] - 1;
        g_autofree char *excerpt = bv_text_excerpt(roster->sides[row->side].name);
        REMARK(roster, BV_REMARK_NOTE, row->source->line,
               _("The row has no side, so it joins the rest of its nation in “%s”."), excerpt);
        return TRUE;
    }
    row->side = 0;
    while (row->side < roster->n_sides && !same_text(roster->sides[row->side].name, name))
        row->side++;
    if (row->side < 2) {
        roster->n_sides = MAX(roster->n_sides, row->side + 1);
        vote(reading, row->side, name);
        return TRUE;
    }
    g_autofree char *third = bv_text_excerpt(name);
    g_autofree char *first = bv_text_excerpt(roster->sides[0].name);
    g_autofree char *second = bv_text_excerpt(roster->sides[1].name);
    return pass_over(reading, BV_REMARK_FAULT,
                     by_nation ? _("“%s” would be a third side, after “%s” and “%s”. Add a Side "
                                   "column, to say who fights for whom.")
                               : _("“%s” would be a third side. Use “%s” or “%s”."),
                     third, first, second);
}

static gboolean repeats_headings(const Reading *reading)
{
    const BvRosterFile *roster = reading->roster;
    if (roster->header == BV_NONE)
        return FALSE;
    const BvCellRow *header = bv_cells_row(roster->table, roster->header);
    for (int i = 0; i < roster->n_columns; i++)
        if (g_ascii_strcasecmp(bv_cell_at(header, i), bv_cell_at(reading->row->source, i)) != 0)
            return FALSE;
    return TRUE;
}

/* A unit may be named "Grand Battery" or "#1", so a row that has a troop type is never one. */
static gboolean is_aside(const Reading *reading)
{
    const BvCellRow *source = reading->row->source;
    int column = 0;
    while (column < BV_CELLS_COLUMNS && *bv_cell_at(source, column) == '\0')
        column++;
    const char *first = bv_cell_at(source, column);
    if (column != reading->columns[BV_COLUMN_TYPE] && *cell_of(reading, BV_COLUMN_TYPE) != '\0')
        return FALSE;
    g_autofree char *key = bv_lexicon_key(first);
    key[strcspn(key, " ")] = '\0';
    return (*first == '#' || bv_lexicon_lists(reading->roster->lexicon, "totals", key)) &&
           bv_lexicon_troop(reading->roster->lexicon, first, BV_NONE, BV_NONE) == BV_NONE;
}

static gboolean is_blank_where_read(const Reading *reading)
{
    for (BvColumn role = 0; role < BV_N_COLUMNS; role++)
        if (*cell_of(reading, role) != '\0')
            return FALSE;
    return TRUE;
}

static gboolean check_shape(const Reading *reading)
{
    const BvCellRow *source = reading->row->source;
    if (source->unclosed)
        return pass_over(reading, BV_REMARK_FAULT, "%s", _(UNCLOSED));
    if (repeats_headings(reading))
        return pass_over(reading, BV_REMARK_NOTE, _("The headings are repeated here."));
    if (is_aside(reading))
        return pass_over(reading, BV_REMARK_NOTE, _("This is a total or a comment, not troops."));
    if (source->n_cells > reading->roster->n_columns)
        return pass_over(reading, BV_REMARK_FAULT,
                         _("The row has %d cells, but there are %d columns. Put a cell that holds "
                           "the separator in quotation marks."),
                         source->n_cells, reading->roster->n_columns);
    if (is_blank_where_read(reading))
        return pass_over(reading, BV_REMARK_NOTE,
                         _("The row is empty in the columns that are read."));
    if (g_utf8_strlen(cell_of(reading, BV_COLUMN_NAME), -1) > BV_TEXT_LENGTH ||
        g_utf8_strlen(cell_of(reading, BV_COLUMN_SIDE), -1) > BV_TEXT_LENGTH)
        return pass_over(reading, BV_REMARK_FAULT, _("A text is limited to %d characters."),
                         BV_TEXT_LENGTH);
    return TRUE;
}

/* FALSE at the limit of a pool, past which nothing more is read. */
static gboolean read_row(Reading *reading)
{
    BvRosterRow *row = reading->row;
    int index = BV_NONE;
    if (!check_shape(reading) || !read_troop(reading, &index) || !read_numbers(reading, index))
        return TRUE;
    const BvTroop *troop = &reading->theatre->troops[index];
    if (!read_side(reading, troop->nation))
        return TRUE;
    BvRosterSide *side = &reading->roster->sides[row->side];
    if (side->totals.chits + row->count > BV_MAX_CHITS) {
        g_autofree char *excerpt = bv_text_excerpt(side->name);
        return pass_over(reading, BV_REMARK_FATAL,
                         _("The pool of “%s” goes over the limit of %d chits here."), excerpt,
                         BV_MAX_CHITS);
    }
    const char *name = cell_of(reading, BV_COLUMN_NAME);
    row->troop = index;
    row->name = *name != '\0' ? name : NULL;
    reading->serves[troop->nation] |= 1U << row->side;
    bv_pool_totals_add(reading->roster->types,
                       bv_chit(index, troop->arm == BV_ARM_LEADER ? 0 : row->sp, BV_NONE),
                       row->count, &side->totals);
    return TRUE;
}

/* To pass over a column of numbers might be to count every row as 1. */
static gboolean may_hold_numbers(const Reading *reading, int column)
{
    int value = BV_NONE;
    g_autofree char *example = bv_text_excerpt(bv_roster_example(reading->roster, column));
    return reading->roster->roles[column] == BV_UNSETTLED &&
           (reading->columns[BV_COLUMN_SP] == BV_NONE ||
            reading->columns[BV_COLUMN_COUNT] == BV_NONE) &&
           parse_number(reading->roster->lexicon, example, &value) && value != BV_NONE;
}

static void check_columns(const Reading *reading, int line)
{
    BvRosterFile *roster = reading->roster;
    for (int i = 0; i < roster->n_columns; i++) {
        const int role = roster->roles[i];
        g_autofree char *heading = bv_roster_heading(roster, i);
        if (role >= 0 && reading->columns[role] != i) {
            g_autofree char *other = bv_roster_heading(roster, reading->columns[role]);
            REMARK(roster, BV_REMARK_FATAL, line,
                   _("The columns “%s” and “%s” both give the %s. Keep one of them."), other,
                   heading, bv_words_label(&bv_column_words, NULL, role));
        } else if (may_hold_numbers(reading, i)) {
            REMARK(roster, BV_REMARK_FATAL, line,
                   _("The column “%s” holds numbers. Name it SP or Count, or else leave it out."),
                   heading);
        } else if (role < 0 && *bv_roster_example(roster, i) != '\0') {
            REMARK(roster, BV_REMARK_NOTE, line, _("The column “%s” is not read."), heading);
        }
    }
    if (reading->columns[BV_COLUMN_SIDE] == BV_NONE)
        REMARK(roster, BV_REMARK_NOTE, line,
               _("There is no Side column, so each nation is a side."));
}

static void note_preamble(BvRosterFile *roster)
{
    for (int i = 0; i <= roster->header; i++)
        if (bv_cells_row(roster->table, i)->unclosed)
            REMARK(roster, BV_REMARK_FATAL, bv_cells_row(roster->table, i)->line, "%s",
                   _(UNCLOSED));
    for (int i = 0; i < roster->header; i++) {
        const BvCellRow *row = bv_cells_row(roster->table, i);
        int column = 0;
        while (column < BV_CELLS_COLUMNS && *bv_cell_at(row, column) == '\0')
            column++;
        g_autofree char *excerpt = bv_text_excerpt(bv_cell_at(row, column));
        REMARK(roster, BV_REMARK_NOTE, row->line,
               _("“%s” is above the headings, and is not read as troops."), excerpt);
    }
}

void bv_roster_read(BvRosterFile *roster)
{
    Reading reading = {roster, bv_theatre(roster->types)};
    g_array_set_size(roster->rows, 0);
    g_array_set_size(roster->remarks, 0);
    roster->n_sides = 0;
    memset(roster->sides, 0, sizeof roster->sides);
    for (guint i = 0; i < roster->strange->len; i++)
        g_array_index(roster->strange, BvStrangeWord, i).n_rows = 0;
    for (BvColumn role = 0; role < BV_N_COLUMNS; role++)
        reading.columns[role] = bv_roster_column(roster, role);

    const int line = bv_cells_row(roster->table, MAX(roster->header, 0))->line;
    gboolean going = reading.columns[BV_COLUMN_TYPE] != BV_NONE;
    note_preamble(roster);
    if (going)
        check_columns(&reading, line);
    else
        REMARK(roster, BV_REMARK_FATAL, line,
               _("No column gives the troop type. A roster’s headings are Side, Nation, Type, SP, "
                 "Count and Name."));
    for (int i = roster->header + 1; i < (int)roster->table->rows->len; i++) {
        BvRosterRow row = {bv_cells_row(roster->table, i), BV_NONE, BV_NONE, 1, 1, NULL, BV_NONE};
        reading.row = &row;
        going = going && read_row(&reading);
        g_array_append_val(roster->rows, row);
    }
    if (going && roster->table->cut_at > 0)
        REMARK(roster, BV_REMARK_FATAL, roster->table->cut_at,
               _("The roster goes over the limit of %d rows here."), BV_CELLS_ROWS);
    else if (going && roster->n_sides == 0 && bv_roster_count_remarks(roster, BV_REMARK_FAULT) == 0)
        REMARK(roster, BV_REMARK_FATAL, 0, _("There are no troops below the headings."));
}
