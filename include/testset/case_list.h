/* The user's own cases, kept small. */
#ifndef TESTSET_CASE_LIST_H
#define TESTSET_CASE_LIST_H

#include <stdbool.h>
#include <stdint.h>

#include "puzzle/case.h"

/* All zeros are an empty list. */
typedef struct {
    int count, room;
    struct ListedCase *cases;
} CaseList;

/* A board's enemies must all be listed, and `file` must last. False if memory ran out. */
bool case_list_add(CaseList *list, const Case *test, const char *file, int64_t line);
void case_list_get(const CaseList *list, int number, Case *test);
void case_list_free(CaseList *list);

#endif
