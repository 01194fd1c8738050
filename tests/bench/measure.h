/* Times whole processes. */
#ifndef MEASURE_H
#define MEASURE_H

typedef struct {
    double seconds;   /* wall time */
    double busy;      /* processor time, also of its children */
    double megabytes; /* peak resident memory */
} Measure;

double now(void);

/* Runs a command, whose words are split at spaces, with its output going to a file.
 * Ends the benchmark unless it exits with 0 or 3. */
Measure measure(const char *command, const char *output);

/* Sorts the values. */
double median(double *values, int count);

#endif
