/* Small games of one simultaneous choice, in which one player's gain is the other's loss. */
#pragma once

#define BV_MAX_CHOICES 6

typedef struct {
    int rows;
    int columns;
    double payoffs[BV_MAX_CHOICES][BV_MAX_CHOICES]; /* to the player who picks the row */
} BvZeroSum;

typedef struct {
    double value;
    double rows[BV_MAX_CHOICES]; /* the chance of each */
    double columns[BV_MAX_CHOICES];
} BvEquilibrium;

/* Exact, by the simplex method. Each player must have a choice. */
BvEquilibrium bv_zero_sum_solve(const BvZeroSum *game);
/* What a mix of the rows gains against the best reply to it. */
double bv_zero_sum_floor(const BvZeroSum *game, const double mix[BV_MAX_CHOICES]);
