/* A linear program whose rows and columns come and go, solved by the dual simplex method.
 * It works in floating point and proves nothing: the caller checks what its duals are worth. */
#ifndef BISHOP_SIMPLEX_H
#define BISHOP_SIMPLEX_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double cost, low, high;
    double value, reduced_cost;
    double slope;  /* its entry in the pivot row */
    int basis_row; /* -1 if it is at a bound */
    int count;
    uint16_t *rows; /* the `count` rows that it is in; twice for a coefficient of 2 */
} Variable;

/* Minimises the cost, where each row's sum plus its slack is its limit. Every variable is bounded
 * on both sides, so any basis is dual feasible once each other variable is at its cheaper bound.
 * That is why columns and bounds may change freely between solves. */
typedef struct {
    int rows, columns, max_rows, max_columns;
    Variable *slack, *column; /* parts of one array */
    double *limit, *scratch;  /* by row */
    double objective;
    Variable **basic; /* by row of the inverse, as are the next two */
    double *weight;   /* the row's squared length */
    double *inverse;  /* of the basis; max_rows x max_rows */
    uint16_t *lists;
    int age; /* pivots since the inverse was exact */
} Simplex;

/* False if memory ran out. Either way it needs simplex_free. */
bool simplex_init(Simplex *lp, int max_rows, int max_columns);
void simplex_free(Simplex *lp);

/* These need room. Every coefficient is 0, 1 or 2. */
void simplex_add_row(Simplex *lp, const uint8_t *by_column, int limit, bool equation);
void simplex_add_column(Simplex *lp, const uint8_t *by_row, double cost);

/* Gives each row its `new_place`, in the same order, or removes it for -1. The slack of a row that
 * goes must be in the basis. O(rows^2). */
void simplex_move_rows(Simplex *lp, const int *new_place);

/* The column must not be in the basis. The last one takes its place. */
void simplex_remove_column(Simplex *lp, int column);

/* Prepares for simplex_step after any change. O(rows^2). */
void simplex_start(Simplex *lp);

/* Makes one pivot, in O(rows^2) at worst. False instead if the values are optimal, or the objective
 * is past `cutoff`, as it always gets if there is no solution. */
bool simplex_step(Simplex *lp, double cutoff);

static inline double simplex_dual(const Simplex *lp, int row) {
    return -lp->slack[row].reduced_cost;
}

#endif
