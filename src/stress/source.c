#include "stress/source.h"

#include <ctype.h>
#include <string.h>

#include "testset/files.h"

#define MAX_SOURCE_BYTES 16000000
#define PLAIN_NAME "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-+"

static bool write_copy(Source *source, Runner *runner, Text text) {
    const char *const name = files_name(source->given);
    if (text_starts_with(text, TEXT_UTF8_MARK))
        text = text_after(text, strlen(TEXT_UTF8_MARK));
    if (source->language->named_by_class)
        source->java = java_names(text.bytes);
    if (source->java.public_class[0] != '\0')
        snprintf(source->copy, sizeof source->copy, "%s.java", source->java.public_class);
    else if (name[strspn(name, PLAIN_NAME)] == '\0' && strchr("._-+", name[0]) == NULL)
        snprintf(source->copy, sizeof source->copy, "%s", name);
    else
        snprintf(source->copy, sizeof source->copy, "solution%s", strrchr(name, '.'));
    return files_write_text(files_join(runner->folder.text, source->copy).text, text, runner->err);
}

bool source_copy(Source *source, Runner *runner) {
    const char *const path = source->given;
    Text text;
    bool fine = files_read(path, MAX_SOURCE_BYTES + 1, &text, runner->err);
    if (text.length > MAX_SOURCE_BYTES) {
        MESSAGE(runner->err, "%s: a source file may have %d bytes at most", path, MAX_SOURCE_BYTES);
        fine = false;
    }
    fine = fine && write_copy(source, runner, text);
    files_free(&text);
    return fine && (platform_host->full_path(path, &source->original) ||
                    files_fail(runner->err, path, "find"));
}

long source_line_in(const Source *source, Text message) {
    for (Text rest = message; source->language != NULL && text_has(rest, source->copy);) {
        const size_t at = text_find(rest, source->copy);
        const bool whole_name = at == 0 || strchr(" \n/\\", rest.bytes[at - 1]) != NULL;
        rest = text_after(rest, at + strlen(source->copy));
        if (whole_name && rest.bytes[0] == ':' && isdigit((unsigned char)rest.bytes[1]))
            return strtol(&rest.bytes[1], NULL, 10);
    }
    return 0;
}
