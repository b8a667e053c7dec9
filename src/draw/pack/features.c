#include "draw/pack/features.h"

#include <math.h>

#include "draw/ruled-table.h"
#include "kit/map-report.h"

#define N_LETTERS 26

static BvPoint middle_of(BvHexes hexes, BvPoint *extent)
{
    BvPoint least = {G_MAXDOUBLE, G_MAXDOUBLE};
    BvPoint most = {0, 0};
    BV_EACH_HEX (hex, hexes) {
        const BvPoint centre = bv_hex_centre(hex, BV_SOUTH);
        least = (BvPoint){MIN(least.x, centre.x), MIN(least.y, centre.y)};
        most = (BvPoint){MAX(most.x, centre.x), MAX(most.y, centre.y)};
    }
    *extent = (BvPoint){most.x - least.x + BV_HEX_WIDTH, most.y - least.y + BV_HEX_WIDTH};
    return (BvPoint){(least.x + most.x) / 2, (least.y + most.y) / 2};
}

static int nearest_hex(BvHexes hexes, BvPoint point)
{
    int nearest = BV_NONE;
    double least = G_MAXDOUBLE;
    BV_EACH_HEX (hex, hexes) {
        const BvPoint centre = bv_hex_centre(hex, BV_SOUTH);
        const double distance = hypot(centre.x - point.x, centre.y - point.y);
        if (distance < least) {
            least = distance;
            nearest = hex;
        }
    }
    return nearest;
}

static int westmost(BvHexes hexes)
{
    int found = bv_hexes_first(hexes);
    BV_EACH_HEX (hex, hexes)
        if (bv_grid.x[hex] < bv_grid.x[found])
            found = hex;
    return found;
}

static void add_clumps(GArray *features, const char *label, BvHexes left)
{
    while (left != 0) {
        BvFeature feature = {label, .hexes = bv_hexes_flood(bv_hex_bit(westmost(left)), left)};
        const guint round = features->len / N_LETTERS;
        BvPoint extent;
        feature.heart = nearest_hex(feature.hexes, middle_of(feature.hexes, &extent));
        feature.letter[0] = (char)('A' + features->len % N_LETTERS);
        feature.letter[1] = (char)(round > 0 ? '1' + round : '\0');
        g_array_append_val(features, feature);
        left &= ~feature.hexes;
    }
}

GArray *bv_map_features(const BvMap *map)
{
    GArray *features = g_array_new(FALSE, FALSE, sizeof(BvFeature));
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_TERRAIN_RIVER; terrain++)
        add_clumps(features, bv_words_label(bv_map_words(map), NULL, terrain), map->of[terrain]);
    add_clumps(features, _("Camp"), map->camp);
    return features;
}

int bv_pin_kinds(const BvDossier *dossier, const BvPin *kinds[BV_N_PIN_KINDS * 3])
{
    const BvPin *first[BV_N_PIN_KINDS * 3] = {NULL};
    for (int i = dossier->n_pins - 1; i >= 0; i--)
        first[(int)dossier->pins[i].kind * 3 + dossier->pins[i].side + 1] = &dossier->pins[i];
    int count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(first); i++)
        if (first[i] != NULL)
            kinds[count++] = first[i];
    return count;
}

char *bv_pin_name(const BvDossier *dossier, const BvPin *pin)
{
    if (pin->kind != BV_PIN_OBJECTIVE)
        return g_strdup(pin->kind == BV_PIN_PRIZE ? _("Prize") : _("Unmanned gun"));
    if (pin->side == BV_NONE)
        return g_strdup(_("Objective"));
    return g_strdup_printf(_("%s objective"), bv_side_name(dossier->rules, pin->side));
}

static void add_place(GString *text, const char *separator, const BvDossier *dossier, int hex)
{
    g_autofree char *place = bv_table_place_text(dossier->table, hex);
    bv_text_add(text, separator, "%s", place);
}

static char *places_text(const BvDossier *dossier, BvHexes hexes)
{
    if (dossier->table == BV_HEX_MAT)
        return bv_hexes_text(hexes);
    GString *text = g_string_new(NULL);
    for (; hexes != 0; hexes &= ~bv_hex_bit(westmost(hexes)))
        add_place(text, ", ", dossier, westmost(hexes));
    return bv_text_finish(text);
}

/* An end if it has one, so that it is followed in one run. */
static int source_of(BvHexes course)
{
    BvHexes ends = 0;
    BV_EACH_HEX (hex, course)
        if (bv_hexes_count(bv_grid.around[hex] & course) <= 1)
            ends |= bv_hex_bit(hex);
    return westmost(ends != 0 ? ends : course);
}

/* The ends and bends of a river or road, in order. A branch starts where it leaves the rest. */
static char *course_text(const BvDossier *dossier, BvHexes course)
{
    GString *text = g_string_new(NULL);
    for (BvHexes left = course; left != 0;) {
        const BvHexes forks = course & ~left & bv_hexes_around(left);
        int at = forks != 0 ? westmost(forks) : source_of(left);
        add_place(text, _("; "), dossier, at);
        left &= ~bv_hex_bit(at);
        while ((bv_grid.around[at] & left) != 0) {
            const int next = westmost(bv_grid.around[at] & left);
            const int ahead = bv_hex_at(2 * bv_grid.row[next] - bv_grid.row[at],
                                        2 * bv_grid.x[next] - bv_grid.x[at]);
            left &= ~bv_hex_bit(next);
            if (ahead == BV_NONE || (bv_grid.around[next] & left) != bv_hex_bit(ahead))
                add_place(text, " – ", dossier, next);
            at = next;
        }
    }
    return bv_text_finish(text);
}

static void add_row(BvRuledTable *table, const char *label, int count, const char *places)
{
    g_autofree char *number = g_strdup_printf("%d", count);
    bv_ruled_table_row(table, (const BvTableCell[]){{label}, {number, .bold = TRUE}, {places}});
}

static void add_clump_cells(const BvTableScale *scale, const BvFeature *feature, BvTableCell *cells,
                            GPtrArray *texts)
{
    BvPoint extent;
    const BvPoint middle = bv_table_point(scale, middle_of(feature->hexes, &extent));
    const double lengths[] = {middle.x, middle.y, extent.x * scale->hex / BV_HEX_WIDTH,
                              extent.y * scale->hex / BV_HEX_WIDTH};
    char *numbers[G_N_ELEMENTS(lengths)];
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++)
        g_ptr_array_add(texts, numbers[i] = bv_table_number_text(scale, lengths[i]));
    char *place = g_strdup_printf("(%s, %s)", numbers[0], numbers[1]);
    char *size = g_strdup_printf("%s × %s", numbers[2], numbers[3]);
    g_ptr_array_add(texts, place);
    g_ptr_array_add(texts, size);
    cells[0] = (BvTableCell){feature->letter, .bold = TRUE};
    cells[1] = (BvTableCell){feature->label};
    cells[2] = (BvTableCell){place};
    cells[3] = (BvTableCell){size};
}

/* In two columns, the first read down before the second. */
static void add_clumps_table(BvDocument *document, const BvDossier *dossier)
{
    const BvTableScale scale = bv_table_scale(dossier->table);
    const double half = document->width / 2;
    const BvColumn columns[] = {
        {"", 20, TRUE},    {_("Terrain"), half - 165},
        {_("Middle"), 70}, {_("Wide × deep"), 75},
        {"", 20, TRUE},    {_("Terrain")},
        {_("Middle"), 70}, {_("Wide × deep"), 75},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    g_autoptr(GArray) features = bv_map_features(&dossier->map);
    const guint rows = (features->len + 1) / 2;
    for (guint row = 0; row < rows; row++) {
        g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
        BvTableCell cells[G_N_ELEMENTS(columns)] = {{0}};
        add_clump_cells(&scale, &g_array_index(features, BvFeature, row), cells, texts);
        if (row + rows < features->len)
            add_clump_cells(&scale, &g_array_index(features, BvFeature, row + rows), cells + 4,
                            texts);
        bv_ruled_table_row(&table, cells);
    }
    bv_ruled_table_end(&table);
}

static void add_course(BvRuledTable *table, const BvDossier *dossier, const BvLegendEntry *entry,
                       BvHexes course)
{
    g_autofree char *places = course_text(dossier, course);
    bv_ruled_table_row(table, (const BvTableCell[]){{entry->label}, {0}, {places}});
}

static void add_entry(BvRuledTable *table, const BvDossier *dossier, const BvLegendEntry *entry)
{
    const BvHexes *of = dossier->map.of;
    g_autofree char *places = places_text(dossier, entry->set);
    if (dossier->table == BV_HEX_MAT || entry->shape == BV_LEGEND_SPOTS)
        add_row(table, entry->label, entry->count, places);
    else if (entry->shape == BV_LEGEND_RIVER)
        add_course(table, dossier, entry, entry->set | of[BV_TERRAIN_FORD] | of[BV_TERRAIN_BRIDGE]);
    else if (entry->shape == BV_LEGEND_ROAD)
        add_course(table, dossier, entry, entry->set);
}

static void add_pins(BvRuledTable *table, const BvDossier *dossier, const BvPin *kind)
{
    BvHexes hexes = 0;
    for (const BvPin *pin = dossier->pins; pin < dossier->pins + dossier->n_pins; pin++)
        if (pin->kind == kind->kind && pin->side == kind->side)
            hexes |= bv_hex_bit(pin->hex);
    g_autofree char *name = bv_pin_name(dossier, kind);
    g_autofree char *places = places_text(dossier, hexes);
    add_row(table, name, bv_hexes_count(hexes), places);
}

void bv_sheet_features(BvDocument *document, const BvDossier *dossier)
{
    const gboolean mat = dossier->table == BV_HEX_MAT;
    if (!mat)
        add_clumps_table(document, dossier);
    const BvColumn columns[] = {
        {_("To lay out"), 150}, {_("Count"), 36, TRUE}, {mat ? _("Hexes") : _("At, or by way of")}};
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    g_autoptr(GArray) legend = bv_map_legend(&dossier->map);
    for (guint i = 0; i < legend->len; i++)
        add_entry(&table, dossier, &g_array_index(legend, BvLegendEntry, i));
    const BvPin *kinds[BV_N_PIN_KINDS * 3];
    for (int i = 0, count = bv_pin_kinds(dossier, kinds); i < count; i++)
        if (kinds[i]->kind >= BV_PIN_OBJECTIVE)
            add_pins(&table, dossier, kinds[i]);
    bv_ruled_table_end(&table);
}

static void add_lengths(BvRuledTable *table, const BvTableScale *scale, const char *label,
                        double first, double step)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    BvTableCell cells[BV_N_ROWS + 1] = {{label}};
    for (int i = 0; i < BV_N_ROWS; i++) {
        g_ptr_array_add(texts, bv_table_number_text(scale, first + i * step));
        cells[i + 1].text = g_ptr_array_index(texts, i);
    }
    bv_ruled_table_row(table, cells);
}

void bv_sheet_distances(BvDocument *document, const BvDossier *dossier)
{
    static const char *const numbers[BV_N_ROWS] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const BvTableScale scale = bv_table_scale(dossier->table);
    const double row = scale.hex * 1.5 * BV_HEX_RADIUS / BV_HEX_WIDTH;
    BvColumn columns[BV_N_ROWS + 1] = {
        {scale.metric ? _("Distances, in centimetres") : _("Distances, in inches")}};
    for (int i = 0; i < BV_N_ROWS; i++)
        columns[i + 1] = (BvColumn){numbers[i], 34, TRUE};
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    bv_document_need(document, 56);
    add_lengths(&table, &scale, _("A move or a range of so many hexes"), scale.hex, scale.hex);
    if (!bv_dossier_is_skirmish(dossier))
        add_lengths(&table, &scale, _("That row ends, from a side’s table edge"),
                    scale.depth / 2 - (BV_N_ROWS / 2.0 - 1) * row, row);
    bv_ruled_table_end(&table);
}
