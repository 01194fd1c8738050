#include "stress/compile/source.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "base/characters.h"
#include "base/endings.h"
#include "base/files.h"
#include "base/folders.h"
#include "stress/rules/support_files.h"

#define MAX_SOURCE_BYTES 16000000

bool source_is_foreign(Text text) {
    for (size_t length = 0; text.length > 0; text = text_after(text, length)) {
        if (char_decode((const unsigned char *)text.bytes, text.length, &length) >= CHAR_BAD_BYTE)
            return true;
    }
    return false;
}

const Language *source_language(const char *path) {
    const FileKind kind = platform_file_kind(path);
    return kind != FILE_MISSING && kind != FILE_FOLDER ? language_of_file(path) : NULL;
}

void source_init(Source *source, const char *given) {
    *source = (Source){.given = given, .language = source_language(given)};
}

void source_free(Source *source) {
    files_free(&source->text);
}

static bool write_support_files(const Language *language, const Runner *runner) {
    const char *const folder = runner->folder.text;
    for (const SupportFile *file = language->support; file != NULL && file->name != NULL; file++) {
        const Path path = files_join(folder, file->name);
        if (!folders_make(files_folder(path.text).text, runner->err) ||
            !files_write_text(folder, file->name, text_of(file->text), runner->err))
            return false;
    }
    return true;
}

static bool write_copy(Source *source, Runner *runner, Text text) {
    if (text_starts_with(text, TEXT_UTF8_MARK))
        text = text_after(text, strlen(TEXT_UTF8_MARK));
    source->copy = phrase("solution%s", ending_of(source->given).text);
    if (source->language->named_by_class) {
        source->java = java_names(text.bytes);
        source->copy = phrase("%s.java", source->java.file_class.text);
    }
    return files_write_text(runner->folder.text, source->copy.text, text, runner->err) &&
           write_support_files(source->language, runner);
}

/* Writes a character as UTF-8, and gives the new end. */
static char *put_utf8(char *end, Char c) {
    static const Char limits[] = {0x80, 0x800, 0x10000}, marks[] = {0, 0xC0, 0xE0, 0xF0};
    int more = 0;
    while (more < (int)LENGTH(limits) && c >= limits[more])
        more++;
    *end++ = (char)(marks[more] | c >> 6 * more);
    while (more-- > 0)
        *end++ = (char)(0x80 | (c >> 6 * more & 0x3F));
    return end;
}

/* No compiler reads UTF-16. This reads such a file again, and replaces its text by UTF-8. */
static bool convert_utf16(const char *path, Text *text, FILE *err) {
    CharReader reader = characters_reader(platform_open(path, "rb"));
    char *const bytes = reader.file != NULL ? calloc(3 * text->length + 1, 1) : NULL, *end = bytes;
    for (size_t i = 0;
         bytes != NULL && i < text->length / 2 && characters_next(&reader) != CHAR_END; i++) {
        Char c = reader.last;
        if (c >= 0xD800 && c < 0xDC00 && characters_next(&reader) != CHAR_END) /* half of a pair */
            c = 0x10000 + ((c & 0x3FF) << 10 | (reader.last & 0x3FF));
        end = put_utf8(end, c);
    }
    files_free(text);
    *text = (Text){bytes, (size_t)(end - bytes)};
    return (reader.file != NULL && fclose(reader.file) == 0 && bytes != NULL) ||
           files_fail(err, path, "read");
}

bool source_copy(Source *source, Runner *runner) {
    const char *const path = source->given;
    Text *const text = &source->text;
    if (!platform_host->full_path(path, &source->original))
        return files_fail(runner->err, path, "open");
    if (source->is_stand_in)
        return write_copy(source, runner, text_of(source->language->empty));
    bool fine = files_read(path, MAX_SOURCE_BYTES + 1, text, runner->err);
    if (text->length > MAX_SOURCE_BYTES) {
        MESSAGE(runner->err, "%s: a source file may have %d bytes at most", path, MAX_SOURCE_BYTES);
        fine = false;
    }
    if (fine && (text_starts_with(*text, "\xFF\xFE") || text_starts_with(*text, "\xFE\xFF")))
        fine = convert_utf16(path, text, runner->err);
    return fine && write_copy(source, runner, *text);
}

/* Takes a path off a list as make reads it. There "my\ code.h" is one word, \# is #, and $$ is $.
 */
static Path take_listed_path(Text *list) {
    Path path = {""};
    *list = text_trim_start(*list);
    for (size_t length = 0; list->length > 0 && !isspace((unsigned char)list->bytes[0]);) {
        if (text_starts_with(*list, "\\ ") || text_starts_with(*list, "\\#") ||
            text_starts_with(*list, "$$"))
            *list = text_after(*list, 1);
        if (length + 1 < PATH_SIZE)
            path.text[length++] = list->bytes[0];
        *list = text_after(*list, 1);
    }
    return path;
}

/* In that list, only the user's files have a folder. Every judge has <bits/stdc++.h>. */
Phrase source_own_file(const Source *source, const Runner *runner) {
    const Path path = files_join(runner->folder.text, SUPPORT_OWN_FILES);
    Phrase name = {""};
    Text list = {0};
    if (!source_is_command(source) && files_size(path.text) > 0)
        files_read(path.text, MAX_SOURCE_BYTES, &list, runner->err);
    for (Text rest = list; rest.length > 0;) {
        const Path file = take_listed_path(&rest);
        const char *const last_part = files_name(file.text);
        if (last_part != file.text && *last_part != '\0' && strcmp(last_part, "stdc++.h") != 0)
            name = files_short_path(last_part);
    }
    files_free(&list);
    return name;
}
