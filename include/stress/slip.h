/* Slips in the user's command, which are no fault of the solution. Each is explained on `err`. */
#ifndef STRESS_SLIP_H
#define STRESS_SLIP_H

#include "format/text.h"

/* errno says why the program could not start. */
void slip_cannot_start(FILE *err, const char *program);

/* Whether an interpreter wrote these errors because it was given a file that is not there. */
bool slip_lacks_its_file(FILE *err, const char *const *command, Text errors);

#endif
