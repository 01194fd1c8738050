/* Reads just enough Java to find the names that javac and java need. */
#ifndef STRESS_COMPILE_JAVA_NAMES_H
#define STRESS_COMPILE_JAVA_NAMES_H

#include "base/text.h"

typedef struct {
    Phrase file_class;  /* the public one, or else Main */
    Phrase main_class;  /* the one to run, with its package */
    long new_main_line; /* of its main, if only Java 25 or later starts that kind; or 0 */
} JavaNames;

JavaNames java_names(const char *source);

#endif
