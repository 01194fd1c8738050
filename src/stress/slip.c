#include "stress/slip.h"

#include <errno.h>
#include <string.h>

#include "stress/language.h"
#include "testset/files.h"

void slip_cannot_start(FILE *err, const char *program) {
    const char *const cause = strerror(errno), *hint = "";
    const bool exists = platform_file_kind(program) != FILE_MISSING;
    if (!exists && strchr(program, ' ') != NULL)
        hint = "; it was given as one word, so leave out the quotes";
    else if (exists && files_name(program) == program)
        hint = "; a program in this folder is ./NAME, and a script follows its interpreter";
    else if (exists)
        hint = "; name an executable file, or an interpreter before it";
    MESSAGE(err, "cannot run '%s': %s%s", program, cause, hint);
}

bool slip_lacks_its_file(FILE *err, const char *const *command, Text errors) {
    for (const char *const *word = &command[1]; *word != NULL; word++) {
        if (language_names_code(*word) && platform_file_kind(*word) == FILE_MISSING &&
            text_has(errors, files_name(*word))) {
            MESSAGE(err, "%s cannot run '%s': there is no such file", command[0], *word);
            return true;
        }
    }
    return false;
}
