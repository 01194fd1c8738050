/* The endings of file names, and those that mark a source file. */
#ifndef BASE_ENDINGS_H
#define BASE_ENDINGS_H

#include <stdbool.h>

#include "base/text.h"

#define ENDINGS_OF_C ".c"
#define ENDINGS_OF_CPP ".cpp .cc .cxx .c++"
#define ENDINGS_OF_CSHARP ".cs"
#define ENDINGS_OF_JAVA ".java"
#define ENDINGS_OF_KOTLIN ".kt"
#define ENDINGS_OF_PYTHON ".py"
#define ENDINGS_OF_JAVASCRIPT ".js .mjs .cjs"
#define ENDINGS_OF_RUST ".rs"
#define ENDINGS_OF_GO ".go"

/* The end of a file's name from its last dot on, in small letters: ".in" for "data/A.IN". It is
 * empty if there is no dot, or nothing after it. */
Phrase ending_of(const char *path);

/* Whether a file's ending is in a list such as ".h .hpp". */
bool ending_is_among(const char *path, const char *endings);

/* Whether it is in one of the lists above. */
bool ending_marks_source(const char *path);

#endif
