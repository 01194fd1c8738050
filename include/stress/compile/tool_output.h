/* Reads what a compiler or a runtime has said about our copy of the source. */
#ifndef STRESS_COMPILE_TOOL_OUTPUT_H
#define STRESS_COMPILE_TOOL_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "stress/compile/source.h"

/* The line of the source that a message names first, or in a stack trace the innermost; or 0. */
long tool_output_line(const Source *source, Text message);

/* Whether it has one of the parts, up to a NULL, in a line that does not just quote the source. */
bool tool_output_says(const Source *source, Text message, const char *const *parts);

/* How many of its lines are worth showing. */
int tool_output_count_lines(Text message);

/* Writes a message, indented, with the user's name for the file and without repeated calls. Of a
 * long one, it writes so many lines from the start and so many from the end. */
void tool_output_show(FILE *out, const Source *source, Text message, int first_lines,
                      int last_lines);

#endif
