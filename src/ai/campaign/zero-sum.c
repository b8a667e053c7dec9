#include "ai/campaign/zero-sum.h"

#include <glib.h>

#define NOUGHT 1e-9

/* With the payoffs moved to lie from 1 to 2, it makes the most of the columns' weights while no row
 * pays more than 1. The last row is the objective, and the last column the bounds. */
typedef struct {
    int rows;
    int columns;
    double cells[BV_MAX_CHOICES + 1][BV_MAX_CHOICES + 1];
    /* A column's weight is labelled with its number, and a row's slack with `columns` more. */
    int row_labels[BV_MAX_CHOICES];
    int column_labels[BV_MAX_CHOICES];
} Tableau;

/* Ties go to the lowest label, here and below, so that it cannot cycle (Bland's rule). */
static int entering_column(const Tableau *tableau)
{
    int best = -1;
    for (int column = 0; column < tableau->columns; column++)
        if (tableau->cells[tableau->rows][column] < -NOUGHT &&
            (best < 0 || tableau->column_labels[column] < tableau->column_labels[best]))
            best = column;
    return best;
}

static int leaving_row(const Tableau *tableau, int column)
{
    int best = 0;
    double least = G_MAXDOUBLE;
    for (int row = 0; row < tableau->rows; row++) {
        if (tableau->cells[row][column] <= NOUGHT)
            continue;
        const double ratio = tableau->cells[row][tableau->columns] / tableau->cells[row][column];
        if (ratio < least - NOUGHT ||
            (ratio < least + NOUGHT && tableau->row_labels[row] < tableau->row_labels[best])) {
            best = row;
            least = ratio;
        }
    }
    return best;
}

static void pivot(Tableau *tableau, int leaving, int entering)
{
    double *pivots = tableau->cells[leaving];
    const double scale = 1 / pivots[entering];
    pivots[entering] = 1;
    for (int column = 0; column <= tableau->columns; column++)
        pivots[column] *= scale;
    for (int row = 0; row <= tableau->rows; row++) {
        if (row == leaving)
            continue;
        const double factor = tableau->cells[row][entering];
        tableau->cells[row][entering] = 0;
        for (int column = 0; column <= tableau->columns; column++)
            tableau->cells[row][column] -= factor * pivots[column];
    }
    const int label = tableau->row_labels[leaving];
    tableau->row_labels[leaving] = tableau->column_labels[entering];
    tableau->column_labels[entering] = label;
}

static Tableau tableau_of(const BvZeroSum *game, double least, double range)
{
    Tableau tableau = {game->rows, game->columns};
    for (int row = 0; row < game->rows; row++) {
        for (int column = 0; column < game->columns; column++)
            tableau.cells[row][column] = 1 + (game->payoffs[row][column] - least) / range;
        tableau.cells[row][game->columns] = 1;
        tableau.row_labels[row] = game->columns + row;
    }
    for (int column = 0; column < game->columns; column++) {
        tableau.cells[game->rows][column] = -1;
        tableau.column_labels[column] = column;
    }
    return tableau;
}

BvEquilibrium bv_zero_sum_solve(const BvZeroSum *game)
{
    double least = game->payoffs[0][0];
    double most = least;
    for (int row = 0; row < game->rows; row++) {
        for (int column = 0; column < game->columns; column++) {
            least = MIN(least, game->payoffs[row][column]);
            most = MAX(most, game->payoffs[row][column]);
        }
    }
    const double range = MAX(most - least, NOUGHT);
    Tableau tableau = tableau_of(game, least, range);
    for (int column; (column = entering_column(&tableau)) >= 0;)
        pivot(&tableau, leaving_row(&tableau, column), column);

    const double value = 1 / tableau.cells[game->rows][game->columns];
    BvEquilibrium found = {least + (value - 1) * range};
    for (int row = 0; row < game->rows; row++)
        if (tableau.row_labels[row] < game->columns)
            found.columns[tableau.row_labels[row]] =
                MAX(tableau.cells[row][game->columns], 0) * value;
    for (int column = 0; column < game->columns; column++)
        if (tableau.column_labels[column] >= game->columns)
            found.rows[tableau.column_labels[column] - game->columns] =
                MAX(tableau.cells[game->rows][column], 0) * value;
    return found;
}

double bv_zero_sum_floor(const BvZeroSum *game, const double mix[BV_MAX_CHOICES])
{
    double least = G_MAXDOUBLE;
    for (int column = 0; column < game->columns; column++) {
        double gain = 0;
        for (int row = 0; row < game->rows; row++)
            gain += mix[row] * game->payoffs[row][column];
        least = MIN(least, gain);
    }
    return least;
}
