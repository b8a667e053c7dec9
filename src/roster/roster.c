/* Opening a roster: its text, its separator and its headings. */
#include "roster/roster.h"

#include <string.h>

#include "base/error.h"
#include "roster/armies.h"
#include "store/text-file.h"
#include "store/xml.h"

/* How far down the headings may be. */
#define HEAD_ROWS 40
#define LETTERS 26

static const char separators[] = ",;\t|";

/* "Strength (SP)" is as good as "Strength". */
static gboolean heads(const BvLexicon *lexicon, const char *heading, BvColumn role,
                      gboolean second_best)
{
    g_autofree char *stem = g_strndup(heading, strcspn(heading, "(["));
    g_autofree char *key = bv_lexicon_key(stem);
    return bv_lexicon_heads(lexicon, key, role, second_best);
}

/* Gives the number of roles that it found. */
static int find_roles(const BvLexicon *lexicon, const BvCellRow *row, int roles[BV_CELLS_COLUMNS])
{
    gboolean found[BV_N_COLUMNS] = {0};
    int count = 0;
    for (int i = 0; i < BV_CELLS_COLUMNS; i++)
        roles[i] = BV_UNSETTLED;
    for (int second_best = FALSE; second_best <= TRUE; second_best++) {
        for (BvColumn role = 0; role < BV_N_COLUMNS; role++) {
            for (int i = 0; i < MIN(row->n_cells, BV_CELLS_COLUMNS); i++) {
                if (roles[i] != BV_UNSETTLED || (second_best && found[role]) ||
                    !heads(lexicon, row->cells[i], role, second_best))
                    continue;
                roles[i] = (int)role;
                count += !found[role];
                found[role] = TRUE;
            }
        }
    }
    return count;
}

static gboolean holds_troops(const BvLexicon *lexicon, const BvCellRow *row)
{
    for (int i = 0; i < MIN(row->n_cells, BV_CELLS_COLUMNS); i++)
        if (bv_lexicon_names_troops(lexicon, row->cells[i]))
            return TRUE;
    return FALSE;
}

typedef struct {
    char separator;
    int row;
    int known; /* headings */
    int filled;
} Header;

static int count_filled(const BvCellRow *row)
{
    int filled = 0;
    for (int i = 0; i < MIN(row->n_cells, BV_CELLS_COLUMNS); i++)
        filled += *row->cells[i] != '\0';
    return filled;
}

/* The row with the most headings that we know; failing any, the first of the fullest. */
static Header find_header(const BvLexicon *lexicon, const char *text)
{
    Header best = {*separators, BV_NONE};
    for (const char *separator = separators; *separator != '\0'; separator++) {
        g_autoptr(BvCells) table = bv_cells_parse(text, *separator, HEAD_ROWS);
        for (int i = 0; i < (int)table->rows->len; i++) {
            int roles[BV_CELLS_COLUMNS];
            const BvCellRow *row = bv_cells_row(table, i);
            Header header = {*separator, i, find_roles(lexicon, row, roles), count_filled(row)};
            /* One word alone may as well be a title, or a unit's name. */
            if (header.known == 1 && (roles[0] != BV_COLUMN_TYPE || i > 0))
                header.known = 0;
            if (header.known > best.known || (best.known == 0 && header.filled > best.filled))
                best = header;
            if (header.known < 2 && holds_troops(lexicon, row) && header.filled > 2)
                break;
        }
    }
    return best;
}

static void take_headings(BvRosterFile *roster, const Header *header)
{
    const BvCellRow *row = bv_cells_row(roster->table, header->row);
    const gboolean headless = header->known == 0 && holds_troops(roster->lexicon, row);
    roster->header = headless ? BV_NONE : header->row;
    find_roles(roster->lexicon, headless ? &(BvCellRow){0} : row, roster->roles);
    roster->n_columns = headless ? 0 : row->n_cells;
    for (int i = roster->header + 1; i < (int)roster->table->rows->len; i++) {
        const int used = bv_cells_row(roster->table, i)->n_cells;
        roster->n_columns = MAX(roster->n_columns, headless ? used : MIN(used, row->width));
    }
    roster->n_columns = MIN(roster->n_columns, BV_CELLS_COLUMNS);
    for (int i = 0; !headless && i < roster->n_columns; i++) {
        g_autofree char *key = bv_lexicon_key(bv_cell_at(row, i));
        if (roster->roles[i] == BV_UNSETTLED && bv_lexicon_lists(roster->lexicon, "unread", key))
            roster->roles[i] = BV_NONE;
    }

    const BvCellRow *top = bv_cells_row(roster->table, 0);
    const char *title = bv_cell_at(top, top->n_cells - 1);
    if (roster->header > 0 && count_filled(top) == 1 && !g_str_has_prefix(title, "sep="))
        roster->title = bv_text_excerpt(title);
}

static char *decode(GBytes *bytes, GError **error)
{
    gsize length = 0;
    const char *fault = NULL;
    g_autofree char *text = bv_file_decode(bytes, NULL, &length);
    if (text == NULL || strlen(text) != length)
        fault = _("This is not a text file, so it may be a spreadsheet’s own format.");
    else if (text[strspn(text, " \t\n")] == '<')
        fault = _("This is XML or a web page, not a roster.");
    if (fault == NULL)
        return g_steal_pointer(&text);
    g_set_error_literal(error, BV_ERROR, BV_ERROR_FILE, fault);
    return NULL;
}

static void clear_remark(void *remark)
{
    g_free(((BvRemark *)remark)->text);
}

BvRosterFile *bv_roster_parse(GBytes *bytes, const BvRules *campaign, GError **error)
{
    if (g_bytes_get_size(bytes) > BV_DATA_LIMIT_MIB * BV_MIB) {
        g_set_error(error, BV_ERROR, BV_ERROR_FILE,
                    _("The file is too large. The limit for a roster is %d MiB."),
                    BV_DATA_LIMIT_MIB);
        return NULL;
    }
    g_autofree char *text = decode(bytes, error);
    if (text == NULL)
        return NULL;

    g_autoptr(BvRosterFile) roster = g_new0(BvRosterFile, 1);
    roster->types = bv_roster_gather_types(campaign);
    roster->lexicon = bv_lexicon_new(bv_theatre(roster->types));
    roster->strange = g_array_new(FALSE, FALSE, sizeof(BvStrangeWord));
    roster->rows = g_array_new(FALSE, FALSE, sizeof(BvRosterRow));
    roster->remarks = g_array_new(FALSE, FALSE, sizeof(BvRemark));
    g_array_set_clear_func(roster->remarks, clear_remark);

    const Header header = find_header(roster->lexicon, text);
    roster->table = bv_cells_parse(text, header.separator, BV_CELLS_ROWS);
    if (header.row == BV_NONE || text[strspn(text, ",;\t \n")] == '\0') {
        g_set_error_literal(error, BV_ERROR, BV_ERROR_FILE, _("The file is empty."));
        return NULL;
    }
    take_headings(roster, &header);
    bv_roster_read(roster);
    roster->first_army = campaign != NULL ? bv_roster_match_sides(roster, campaign) : 0;
    return g_steal_pointer(&roster);
}

BvRosterFile *bv_roster_open(const char *path, const BvRules *campaign, GError **error)
{
    g_autoptr(GBytes) bytes = bv_file_read(path, BV_DATA_LIMIT_MIB * BV_MIB, error);
    BvRosterFile *roster = bytes != NULL ? bv_roster_parse(bytes, campaign, error) : NULL;
    if (roster == NULL) {
        bv_xml_blame_file(error, path, _("Save the sheet that lists the armies as CSV."));
    } else if (roster->title == NULL) {
        g_autofree char *name = g_filename_display_basename(path);
        char *dot = strrchr(name, '.');
        if (dot != NULL && dot != name)
            *dot = '\0';
        roster->title = bv_text_excerpt(name);
    }
    return roster;
}

void bv_roster_free(BvRosterFile *roster)
{
    g_array_unref(roster->remarks);
    g_array_unref(roster->rows);
    g_array_unref(roster->strange);
    bv_cells_free(roster->table);
    bv_lexicon_free(roster->lexicon);
    bv_rules_unref(roster->types);
    g_free(roster->title);
    g_free(roster);
}

int bv_roster_count_remarks(const BvRosterFile *roster, BvRemarkKind kind)
{
    int count = 0;
    for (guint i = 0; i < roster->remarks->len; i++)
        count += g_array_index(roster->remarks, BvRemark, i).kind == kind;
    return count;
}

char *bv_remark_text(const BvRemark *remark)
{
    return remark->line > 0 ? g_strdup_printf(_("Line %d: %s"), remark->line, remark->text)
                            : g_strdup(remark->text);
}

char *bv_roster_totals_text(const BvRosterSide *side)
{
    const BvPoolTotals *totals = &side->totals;
    GString *text = g_string_new(NULL);
    bv_text_add(text, ", ", _("%d SP"), totals->sp);
    bv_text_add(text, ", ", ngettext("%d leader", "%d leaders", totals->leaders), totals->leaders);
    bv_text_add(text, ", ", ngettext("%d point", "%d points", totals->points), totals->points);
    return bv_text_finish(text);
}

char *bv_roster_heading(const BvRosterFile *roster, int column)
{
    const char *heading = roster->header != BV_NONE
                              ? bv_cell_at(bv_cells_row(roster->table, roster->header), column)
                              : "";
    if (*heading != '\0')
        return bv_text_excerpt(heading);
    const char letters[] = {(char)('A' + column / LETTERS - 1), (char)('A' + column % LETTERS), 0};
    return g_strdup(letters + (column < LETTERS));
}

int bv_roster_column(const BvRosterFile *roster, BvColumn role)
{
    for (int i = 0; i < roster->n_columns; i++)
        if (roster->roles[i] == (int)role)
            return i;
    return BV_NONE;
}

const char *bv_roster_example(const BvRosterFile *roster, int column)
{
    const char *cell = "";
    for (int i = roster->header + 1; *cell == '\0' && i < (int)roster->table->rows->len; i++)
        cell = bv_cell_at(bv_cells_row(roster->table, i), column);
    return cell;
}

gboolean bv_roster_has_suffix(const char *path)
{
    static const char *const suffixes[] = {".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = g_ascii_strdown(dot != NULL ? dot : "", -1);
    return g_strv_contains(suffixes, suffix);
}
