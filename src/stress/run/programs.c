#include "stress/run/programs.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "base/text.h"
#include "platform.h"
#include "stress/run/environment.h"

static bool is_on_path(const char *name) {
    for (Text rest = text_of(environment_value("PATH")); rest.length > 0;) {
        const Text folder = text_take_until(&rest, PLATFORM_PATH_GAP);
        Path path;
        snprintf(path.text, PATH_SIZE, "%.*s/%s" PLATFORM_PROGRAM_ENDING, (int)folder.length,
                 folder.bytes, name);
        if (platform_file_kind(path.text) == FILE_EXECUTABLE)
            return true;
    }
    return false;
}

bool programs_can_find(const char *word) {
    const bool has_folder = files_folder_part(word).length > 0;
    return has_folder ? platform_file_kind(word) == FILE_EXECUTABLE : is_on_path(word);
}

const char *programs_why_not_started(int error) {
    if (error == ENOEXEC)
        return "it is no program for this computer, and we hand no file to a shell. If it is a "
               "script, give it a first line such as #!/bin/sh";
    return strerror(error);
}
