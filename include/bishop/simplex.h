/* A linear program whose rows and columns come and go, solved by the dual simplex method.
 * It works in floating point and proves nothing: the caller checks what its duals are worth. */
#ifndef BISHOP_SIMPLEX_H
#define BISHOP_SIMPLEX_H

#include <stdbool.h>
#include <stdint.h>

#include "bishop/graph.h"

#define NOT_BASIC (-1)
#define ROW_GONE (-1)

typedef struct {
    int16_t row, coefficient;
} Entry;

typedef struct {
    double cost, low, high;
    double value, reduced_cost;
    double slope; /* its entry in the pivot row */
    int place;    /* in the basis, or NOT_BASIC if it is at a bound */
    int count;
    Entry *entries; /* the `count` that are not 0 */
} Variable;

/* Minimises the cost, where each row's sum less its surplus is its target. Every variable is
 * bounded on both sides, so any basis is dual feasible once each other variable is at its cheaper
 * bound. That is why columns, costs and bounds may change freely between solves. */
typedef struct {
    int rows, columns, max_rows, max_columns;
    Variable *surplus, *column; /* parts of one array */
    double objective;
    double target[GRAPH_MAX_ROWS];    /* by row */
    double multiples[GRAPH_MAX_ROWS]; /* by place: of the basic variables, to add up to another */
    int nonzero[GRAPH_MAX_ROWS];      /* the rows in which the pivot's line is not 0 */
    Variable *basic[GRAPH_MAX_ROWS];  /* by place, as are the lines of the inverse */
    double weight[GRAPH_MAX_ROWS];    /* by place: the line's squared length */
    double *inverse;                  /* of the basis; max_rows x max_rows */
    Entry *entries;
    int age; /* pivots since the inverse was exact */
} Simplex;

/* Start from all zeros. False if memory ran out. Either way it needs simplex_free. */
bool simplex_init(Simplex *lp, int max_rows, int max_columns);
void simplex_free(Simplex *lp);

/* These need room. A column starts with the cost 0, and the bounds 0 and 1. */
void simplex_add_row(Simplex *lp, const uint8_t *by_column, int target, int max_surplus);
void simplex_add_column(Simplex *lp, const uint8_t *by_row);

/* Gives each row its `new_row`, in the same order, or removes it for ROW_GONE. The surplus of a row
 * that goes must be in the basis. O(rows^2). */
void simplex_move_rows(Simplex *lp, const int *new_row);

/* The column must not be in the basis. The last one takes its number. */
void simplex_remove_column(Simplex *lp, int column);

/* Prepares for simplex_step after any change. O(rows^2), but now and then O(rows^3) at worst, which
 * `status` can cut short. */
void simplex_start(Simplex *lp, Status *status);

/* Makes one pivot, in O(rows^2) at worst. False instead if the values are optimal, or the objective
 * is past `cutoff`, as it always gets if there is no solution. */
bool simplex_step(Simplex *lp, double cutoff);

/* Makes `to`, which has the same room, fit for trying some steps. It borrows the entries of `from`,
 * and takes no other change than to the bounds of basic variables. O(rows^2). */
void simplex_copy_basis(Simplex *to, const Simplex *from);

static inline double simplex_dual(const Simplex *lp, int row) {
    return lp->surplus[row].reduced_cost;
}

#endif
