#include "kit/objectives.h"

#define FIRST_ROW 2
#define N_ROWS 3
#define MIDDLE_ROW 5

BvHexes bv_objective_barred(const BvMap *map)
{
    return map->of[BV_TERRAIN_MARSH] | (BV_ALL_HEXES & ~bv_map_passable(map));
}

/* Whether each of these sections can still have a row of its own. Both are sets of bits. */
static gboolean can_finish(const guint rows_of[BV_N_SECTIONS], guint sections, guint rows)
{
    if (sections == 0)
        return TRUE;
    const guint open = rows_of[g_bit_nth_lsf(sections, -1)] & rows;
    for (guint row = 1; row < 1U << N_ROWS; row <<= 1)
        if ((open & row) != 0 && can_finish(rows_of, sections & (sections - 1), rows & ~row))
            return TRUE;
    return FALSE;
}

BvHexes bv_objective_sites(const BvMap *map, BvBaseline owner, BvHexes placed, gboolean apart)
{
    const BvHexes allowed = ~bv_grid.edge & ~bv_objective_barred(map);
    BvHexes rows[N_ROWS];
    guint free_rows = 0;
    for (int row = 0; row < N_ROWS; row++) {
        rows[row] = bv_rows(owner, FIRST_ROW + row, FIRST_ROW + row);
        free_rows |= (guint)(!apart || (placed & rows[row]) == 0) << row;
    }
    BvHexes room[BV_N_SECTIONS];
    guint rows_of[BV_N_SECTIONS] = {0};
    guint empty = 0;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        room[section] = bv_section_interior(section, owner);
        empty |= (guint)((placed & room[section]) == 0) << section;
        room[section] &= allowed;
        for (int row = 0; row < N_ROWS; row++)
            rows_of[section] |= (guint)((room[section] & rows[row]) != 0) << row;
        if (rows_of[section] == 0 && (empty & 1U << section) != 0)
            return 0;
    }

    const BvHexes features = bv_map_covered(map) | bv_map_fortified(map);
    BvHexes sites = 0;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        BvHexes legal = 0;
        for (int row = 0; row < N_ROWS && (empty & 1U << section) != 0; row++)
            if ((free_rows & 1U << row) != 0 &&
                (!apart || can_finish(rows_of, empty & ~(1U << section), free_rows & ~(1U << row))))
                legal |= room[section] & rows[row];
        sites |= (legal & features) != 0 ? legal & features : legal;
    }
    return sites;
}

BvHexes bv_objective_shifts(const BvMap *map, BvBaseline owner, int hex, BvHexes standing)
{
    const BvSection section = g_bit_nth_lsf(bv_hex_sections(hex, owner), -1);
    return bv_grid.around[hex] & bv_section_interior(section, owner) &
           bv_rows(owner, 1, MIDDLE_ROW) & ~bv_objective_barred(map) & ~standing;
}
