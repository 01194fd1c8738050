#include "cli/list_or_command.h"

#include <stddef.h>

#include "base/files.h"
#include "base/text.h"
#include "cli/option_table.h"
#include "platform.h"
#include "stress/compile/source.h"
#include "stress/run/programs.h"

/* A star gives names that exist, and that have the same folder part. Anything can come first, even
 * a folder with the name of a program. We must not run that: "cpp main.c sol.py" overwrites sol.py.
 */
static bool may_come_from_star(const char *first, const char *second) {
    return platform_file_kind(first) != FILE_MISSING &&
           platform_file_kind(second) != FILE_MISSING &&
           text_same(files_folder_part(first), files_folder_part(second));
}

/* Nearly every program has a --help and a --version, so those show nothing. */
static bool is_our_option(const char *word) {
    const Option *const option = option_named(word);
    return option != NULL && !option->is_request;
}

bool words_start_command(const char *const *words) {
    if (platform_host == NULL)
        return true; /* such a build tests nothing, and will say so */
    const char *const first = words[0], *const second = words[1];
    const FileKind kind = platform_file_kind(first);
    if (source_language(first) != NULL)
        return false;
    if (second == NULL)
        return kind != FILE_FOLDER;
    if (may_come_from_star(first, second) || (kind == FILE_FOLDER && is_our_option(second)))
        return false;
    /* So "go run a.go" is a command, even beside a folder go. */
    return kind == FILE_MISSING || kind == FILE_EXECUTABLE || programs_can_find(first);
}

bool words_are_list(const WordList *files) {
    return files->count > 1 || platform_file_kind(files->words[0]) == FILE_FOLDER;
}
