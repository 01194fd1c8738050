/* Saves a failing input. It overwrites nothing. */
#ifndef STRESS_REPORT_SAVE_H
#define STRESS_REPORT_SAVE_H

#include <stdbool.h>
#include <stdio.h>

#include "platform.h"
#include "puzzle/case.h"

/* Saves it under a free name, or finds it saved. `copy` is a file that holds it. */
bool save_failure(const Case *test, const char *copy, Path *saved, FILE *err);

#endif
