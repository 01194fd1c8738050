/* `flawed MISTAKE [NUMBER]` is a contestant's solution with one mistake, for the designed set and
 * the stress test to find. It answers every case on standard input.
 * tests/testset/test_mistakes_are_caught.c lists the mistakes; "knight" and "bishop" are right.
 * Each file holds those in one part of a solution. */
#ifndef FLAWED_H
#define FLAWED_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PIECES = 11, SETS = 1 << MAX_PIECES, NEVER = 1000000 };

extern const char *mistake;
extern int number;                                         /* the mistake's limit, place or size */
extern int n, enemies, rows[MAX_PIECES], cols[MAX_PIECES]; /* the bishop is piece 0 */
extern int legs[MAX_PIECES][MAX_PIECES];

static inline bool has(const char *name) {
    return mistake[0] == name[0] && strcmp(mistake, name) == 0; /* the first test saves much time */
}

static inline int min(int x, int y) {
    return x < y ? x : y;
}

static inline int max(int x, int y) {
    return x > y ? x : y;
}

static inline bool holds(unsigned set, int piece) {
    return (set >> piece & 1) != 0;
}

static inline int count_of(unsigned set) {
    return set == 0 ? 0 : (int)(set & 1) + count_of(set >> 1);
}

/* Whether two pieces share a row, a column, a falling or a rising diagonal, as `number` says. */
static inline bool in_line(int i, int j) {
    const int down = rows[i] - rows[j], across = cols[i] - cols[j];
    return (const int[]){down, across, down - across, down + across}[number % 4] == 0;
}

int read_int(void);
void read_board(void);
bool says_shorei(void);
int leg(int i, int j);
int weight(int i, int j); /* what an order is chosen by */

/* The time by a search of the orders, or by a rule of thumb; that is -1 if the mistake is none. */
int searched_time(void);
int guessed_time(void);

/* The time of the mistake "keys". `flawed list-keys` writes the numbers with which it can be wrong.
 */
int keyed_time(void);
void list_keys(void);

/* An order holds the bishop and then the enemies. */
int time_of(const int *order, int count);
void move(int *order, int from, int to);

#endif
