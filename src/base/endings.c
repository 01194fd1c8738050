#include "base/endings.h"

#include <ctype.h>
#include <string.h>

#include "base.h"
#include "base/files.h"

Phrase ending_of(const char *path) {
    const char *const dot = strrchr(files_name(path), '.');
    Phrase ending = phrase("%s", dot != NULL && dot[1] != '\0' ? dot : "");
    for (char *c = ending.text; *c != '\0'; c++)
        *c = (char)tolower((unsigned char)*c);
    return ending;
}

bool ending_is_among(const char *path, const char *endings) {
    const Phrase ending = ending_of(path);
    return text_lists(endings, text_of(ending.text));
}

bool ending_marks_source(const char *path) {
    static const char *const lists[] = {ENDINGS_OF_C,          ENDINGS_OF_CPP,    ENDINGS_OF_CSHARP,
                                        ENDINGS_OF_JAVA,       ENDINGS_OF_KOTLIN, ENDINGS_OF_PYTHON,
                                        ENDINGS_OF_JAVASCRIPT, ENDINGS_OF_RUST,   ENDINGS_OF_GO};
    for (size_t i = 0; i < LENGTH(lists); i++) {
        if (ending_is_among(path, lists[i]))
            return true;
    }
    return false;
}
