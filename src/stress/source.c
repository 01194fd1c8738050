#include "stress/source.h"

#include <string.h>

#include "testset/files.h"

#define MAX_SOURCE_BYTES 16000000
#define AROUND_A_PATH " \t\r\n\"'():,"

static bool write_copy(Source *source, Runner *runner, Text text) {
    if (text_starts_with(text, TEXT_UTF8_MARK))
        text = text_after(text, strlen(TEXT_UTF8_MARK));
    snprintf(source->copy, sizeof source->copy, "solution%s", language_ending(source->given).text);
    if (source->language->named_by_class) {
        source->java = java_names(text.bytes);
        snprintf(source->copy, sizeof source->copy, "%s.java", source->java.file_class);
    }
    HelperWriter *const write_helpers = source->language->write_helpers;
    return files_write_text(runner->folder.text, source->copy, text, runner->err) &&
           (write_helpers == NULL || write_helpers(runner->folder.text, runner->err));
}

bool source_copy(Source *source, Runner *runner) {
    const char *const path = source->given;
    Text text;
    bool fine = files_read(path, MAX_SOURCE_BYTES + 1, &text, runner->err);
    if (text.length > MAX_SOURCE_BYTES) {
        MESSAGE(runner->err, "%s: a source file may have %d bytes at most", path, MAX_SOURCE_BYTES);
        fine = false;
    }
    fine = fine && write_copy(source, runner,
                              source->is_stand_in ? text_of(source->language->empty) : text);
    files_free(&text);
    return fine && (platform_host->full_path(path, &source->original) ||
                    files_fail(runner->err, path, "find"));
}

static bool names_copy(const Source *source, Text path) {
    const size_t length = strlen(source->copy);
    if (length == 0 || path.length < length)
        return false;
    const size_t at = path.length - length;
    return text_starts_with(text_after(path, at), source->copy) &&
           (at == 0 || path.bytes[at - 1] == '/' || path.bytes[at - 1] == '\\');
}

Translation source_translate(const Source *source, Text message) {
    Translation result = {.length = 0};
    while (message.length > 0) {
        const size_t length = strcspn(message.bytes, AROUND_A_PATH);
        Text part = {message.bytes, length > 0 ? length : 1};
        message = text_after(message, part.length);
        if (names_copy(source, part)) {
            part = text_of(source->given);
            if (result.line == 0 && message.bytes[0] == ':')
                result.line = strtol(&message.bytes[1], NULL, 10);
        }
        for (size_t i = 0; i < part.length && result.length < sizeof result.bytes; i++)
            result.bytes[result.length++] = part.bytes[i];
    }
    return result;
}
