#include "draw/board/relief.h"

#define CELL 5.0
/* Cells beyond the paper. The outermost stay at 0, so every contour closes. */
#define APRON 6
#define COLUMNS (267 + 2 * APRON)
#define ROWS (169 + 2 * APRON)
#define BLUR_PASSES 2

struct BvRelief {
    float heights[ROWS * COLUMNS];
};

static BvPoint place(double column, double row)
{
    return (BvPoint){(column - APRON) * CELL, (row - APRON) * CELL};
}

static int cell_at(double position, int cells)
{
    return CLAMP((int)(position / CELL + APRON), 1, cells - 2);
}

BvRelief *bv_relief_new(void)
{
    return g_new0(BvRelief, 1);
}

void bv_relief_free(BvRelief *relief)
{
    g_free(relief);
}

BvRelief *bv_relief_of(const BvSurvey *survey, BvHexes set)
{
    BvRelief *relief = bv_relief_new();
    const double reach = BV_HEX_RADIUS + CELL;
    BV_EACH_HEX (hex, set) {
        const BvPoint centre = bv_hex_centre(hex, survey->near);
        for (int row = cell_at(centre.y - reach, ROWS); row <= cell_at(centre.y + reach, ROWS);
             row++) {
            for (int column = cell_at(centre.x - reach, COLUMNS);
                 column <= cell_at(centre.x + reach, COLUMNS); column++) {
                const BvPoint point = place(column, row);
                const double across = fabs(point.x - centre.x);
                const double out = MAX(across, across / 2 + fabs(point.y - centre.y) * sqrt(0.75));
                /* A cell on a side is shared between the two hexes. */
                const double share = 0.5 + (BV_HEX_WIDTH / 2 - out) / CELL;
                relief->heights[row * COLUMNS + column] += (float)CLAMP(share, 0, 1);
            }
        }
    }
    return relief;
}

void bv_relief_raise(BvRelief *relief, BvPoint centre, double height)
{
    for (int row = cell_at(centre.y - height, ROWS); row <= cell_at(centre.y + height, ROWS);
         row++) {
        for (int column = cell_at(centre.x - height, COLUMNS);
             column <= cell_at(centre.x + height, COLUMNS); column++) {
            float *cell = &relief->heights[row * COLUMNS + column];
            const float cone = (float)(height - bv_point_distance(place(column, row), centre));
            *cell = MAX(*cell, cone);
        }
    }
}

/* A running mean along one row or column. */
static void blur_line(const float *from, float *to, int count, gssize stride, int reach)
{
    const double weight = 1.0 / (2 * reach + 1);
    double sum = 0;
    for (int i = -reach; i < count - 1; i++) {
        if (i + reach < count)
            sum += from[(i + reach) * stride];
        if (i > 0)
            to[i * stride] = (float)(sum * weight);
        if (i >= reach)
            sum -= from[(i - reach) * stride];
    }
}

void bv_relief_blur(BvRelief *relief, int reach, double share)
{
    g_autoptr(BvRelief) blurred = g_memdup2(relief, sizeof *relief);
    g_autoptr(BvRelief) half = bv_relief_new();
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        for (gssize row = 1; row < ROWS - 1; row++)
            blur_line(&blurred->heights[row * COLUMNS], &half->heights[row * COLUMNS], COLUMNS, 1,
                      reach);
        for (int column = 1; column < COLUMNS - 1; column++)
            blur_line(&half->heights[column], &blurred->heights[column], ROWS, COLUMNS, reach);
    }
    for (int i = 0; i < ROWS * COLUMNS; i++)
        relief->heights[i] += (float)share * (blurred->heights[i] - relief->heights[i]);
}

void bv_relief_roughen(BvRelief *relief, const BvSurvey *survey, double size, double share)
{
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            float *cell = &relief->heights[row * COLUMNS + column];
            if (*cell > 0.001F)
                *cell *= (float)(1 + share * bv_survey_noise(survey, place(column, row), size));
        }
    }
}

double bv_relief_height(const BvRelief *relief, BvPoint point)
{
    const int column = cell_at(point.x, COLUMNS);
    const int row = cell_at(point.y, ROWS);
    const double across = point.x / CELL + APRON - column;
    const double down = point.y / CELL + APRON - row;
    const float *cell = &relief->heights[row * COLUMNS + column];
    return (cell[0] * (1 - across) + cell[1] * across) * (1 - down) +
           (cell[COLUMNS] * (1 - across) + cell[COLUMNS + 1] * across) * down;
}

BvPoint bv_relief_uphill(const BvRelief *relief, BvPoint point)
{
    const BvPoint low = {bv_relief_height(relief, (BvPoint){point.x - CELL, point.y}),
                         bv_relief_height(relief, (BvPoint){point.x, point.y - CELL})};
    const BvPoint high = {bv_relief_height(relief, (BvPoint){point.x + CELL, point.y}),
                          bv_relief_height(relief, (BvPoint){point.x, point.y + CELL})};
    return bv_point_towards(low, high);
}

static BvPoint place_of(int cell)
{
    const int row = cell / COLUMNS;
    return place(cell % COLUMNS, row);
}

/* Marching squares: walks round high ground with one foot on a cell above the height and the other
 * on the cell below it that lies in the direction `out`. */
static GArray *follow(const BvRelief *relief, double height, int start, guint8 *seen)
{
    static const int steps[4] = {-1, -COLUMNS, 1, COLUMNS};
    const float *heights = relief->heights;
    GArray *loop = g_array_new(FALSE, FALSE, sizeof(BvPoint));
    int cell = start;
    int out = 0;
    do {
        const int below = cell + steps[out];
        const BvPoint point =
            bv_point_between(place_of(cell), place_of(below),
                             (heights[cell] - height) / (heights[cell] - heights[below]));
        g_array_append_val(loop, point);
        seen[cell] |= out == 0;
        const int ahead = steps[(out + 1) % 4];
        if (heights[cell + ahead] <= height) {
            out = (out + 1) % 4;
        } else if (heights[below + ahead] <= height) {
            cell += ahead;
        } else {
            cell = below + ahead;
            out = (out + 3) % 4;
        }
    } while (cell != start || out != 0);
    return loop;
}

GPtrArray *bv_relief_contours(const BvRelief *relief, double height)
{
    GPtrArray *loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree guint8 *seen = g_malloc0(G_N_ELEMENTS(relief->heights));
    for (int cell = 1; cell < ROWS * COLUMNS; cell++)
        if (relief->heights[cell] > height && relief->heights[cell - 1] <= height && !seen[cell])
            g_ptr_array_add(loops, follow(relief, height, cell, seen));
    return loops;
}

void bv_relief_path(cairo_t *cr, const BvRelief *relief, double height)
{
    g_autoptr(GPtrArray) loops = bv_relief_contours(relief, height);
    for (guint i = 0; i < loops->len; i++) {
        const GArray *loop = loops->pdata[i];
        const BvPoint *points = &g_array_index(loop, BvPoint, 0);
        /* Every second point is the corner of a spline, which stays smooth when enlarged. */
        const guint corners = loop->len / 2;
        cairo_new_sub_path(cr);
        for (gsize corner = 0; corner < corners; corner++) {
            const BvPoint at = points[2 * corner];
            const BvPoint before = points[2 * ((corner + corners - 1) % corners)];
            const BvPoint after = points[2 * ((corner + 1) % corners)];
            const BvPoint first = bv_point_between(at, before, 1.0 / 6);
            const BvPoint second = bv_point_between(at, after, 1.0 / 6);
            if (corner == 0)
                cairo_move_to(cr, (at.x + before.x) / 2, (at.y + before.y) / 2);
            cairo_curve_to(cr, first.x, first.y, second.x, second.y, (at.x + after.x) / 2,
                           (at.y + after.y) / 2);
        }
        cairo_close_path(cr);
    }
}

void bv_patch_path(const BvSurvey *survey, BvHexes set)
{
    g_autoptr(BvRelief) relief = bv_relief_of(survey, set);
    bv_relief_blur(relief, 2, 1);
    bv_relief_roughen(relief, survey, 16, 0.16);
    bv_relief_path(survey->cr, relief, BV_RELIEF_EDGE + 0.06);
}
