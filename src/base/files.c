#include "base/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"

Path files_join(const char *folder, const char *name) {
    Path path;
    if (snprintf(path.text, PATH_SIZE, "%s/%s", folder, name) >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

const char *files_name(const char *path) {
    while (strpbrk(path, PLATFORM_SLASHES) != NULL)
        path = strpbrk(path, PLATFORM_SLASHES) + 1;
    return path;
}

Text files_folder_part(const char *path) {
    return (Text){path, (size_t)(files_name(path) - path)};
}

Path files_folder(const char *path) {
    const int length = (int)files_folder_part(path).length;
    Path folder;
    snprintf(folder.text, PATH_SIZE, "%.*s", max_int(length - 1, 0), path);
    return folder;
}

static bool continues_letter(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80; /* in UTF-8 */
}

Phrase files_short_path(const char *path) {
    if (strlen(path) <= FILES_SHORT_PATH_BYTES)
        return phrase("%s", path);
    const char *end = &path[strlen(path) - FILES_SHORT_PATH_BYTES + strlen("...")];
    while (continues_letter(*end))
        end++;
    return phrase("...%s", end);
}

Path files_path(Text text) {
    Path path;
    snprintf(path.text, PATH_SIZE, "%.*s", (int)text.length, text.length > 0 ? text.bytes : "");
    return path;
}

/* For reading. NULL also for a folder, a pipe or a device, so that it never waits. */
static FILE *open_at_once(const char *path) {
    const FileKind kind = platform_file_kind(path);
    return kind == FILE_EXECUTABLE || kind == FILE_OTHER ? platform_open(path, "rb") : NULL;
}

long files_size(const char *path) {
    FILE *const file = open_at_once(path);
    if (file == NULL)
        return 0;
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    fclose(file);
    return size;
}

bool files_fail(FILE *err, const char *path, const char *verb) {
    MESSAGE(err, "%s: cannot %s: %s", path, verb, strerror(errno));
    return false;
}

bool files_close_written(FILE *file) {
    if (file == NULL)
        return false;
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

bool files_write_text(const char *folder, const char *name, Text text, FILE *err) {
    const Path path = files_join(folder, name);
    FILE *const file = platform_open(path.text, "wb");
    if (file != NULL)
        fwrite(text.bytes, 1, text.length, file);
    return files_close_written(file) || files_fail(err, path.text, "write");
}

bool files_read(const char *path, size_t most, Text *text, FILE *err) {
    *text = (Text){0};
    FILE *const file = platform_open(path, "rb");
    if (file == NULL)
        return files_fail(err, path, "open");
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file), length = size < most ? size : most;
    rewind(file);
    char *const bytes = calloc(length + 1, 1);
    if (bytes != NULL)
        *text = (Text){bytes, fread(bytes, 1, length, file)};
    const bool whole = (bytes != NULL && !ferror(file)) || files_fail(err, path, "read");
    fclose(file);
    return whole;
}

void files_free(Text *text) {
    free((char *)text->bytes);
    *text = (Text){0};
}

bool files_are_same(const char *path, const char *other_path) {
    FILE *const file = open_at_once(path), *const other = open_at_once(other_path);
    bool same = file != NULL && other != NULL;
    for (int byte = 0; same && byte != EOF;) {
        byte = getc(file);
        same = getc(other) == byte;
    }
    if (file != NULL)
        fclose(file);
    if (other != NULL)
        fclose(other);
    return same;
}
