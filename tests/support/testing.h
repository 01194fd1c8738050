/* What every suite includes: cmocka, and helpers that fail the running test when they fail. */
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "bishop.h"
#include "support/hooks.h"

/* Defines a test, and adds it to its suite before main starts. So none can be forgotten. */
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        add_test((struct CMUnitTest)cmocka_unit_test(name), __LINE__);                             \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))
void add_test(struct CMUnitTest test, int line);

/* Runs the tests in the order of their lines. The variable ONLY may name one of them. */
int run_suite(CMFixtureFunction set_up, CMFixtureFunction tear_down);

#define COUNT(array) ((int)LENGTH(array))

/* cmocka's own is unsigned, and deprecated from version 2. */
#define assert_between(value, least, most)                                                         \
    check_between((long)(value), least, most, __FILE__, __LINE__)
void check_between(long value, long least, long most, const char *file, int line);

/* Ends the test. tests/suites.sh counts it as skipped, and shows the reason. */
void skip_because(const char *reason);

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* Checks by the rules that `path` leads from `from` to `to` in so many moves. */
void assert_legal_path(int size, Leap leap, const Square *path, int moves, Square from, Square to);

/* Checks by the rules that the route's path, captures and time agree and take every enemy. */
void assert_legal_route(const BishopBoard *board, const BishopRoute *route);

#endif
