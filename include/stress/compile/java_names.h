/* Reads just enough Java to find the names that javac and java need. */
#ifndef STRESS_COMPILE_JAVA_NAMES_H
#define STRESS_COMPILE_JAVA_NAMES_H

#include "base/text.h"

typedef struct {
    Phrase file_class; /* the public one, or else Main */
    Phrase main_class; /* the one to run, with its package */
} JavaNames;

JavaNames java_names(const char *source);

#endif
