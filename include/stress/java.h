/* Reads just enough Java to find its classes. */
#ifndef STRESS_JAVA_H
#define STRESS_JAVA_H

#define JAVA_NAME_SIZE 256

typedef struct {
    char file_class[JAVA_NAME_SIZE];     /* the public one, or else Main */
    char main_class[2 * JAVA_NAME_SIZE]; /* the one to run, with its package */
} JavaNames;

JavaNames java_names(const char *source);

#endif
