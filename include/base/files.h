/* Paths, and whole files. A function that takes `err` reports each failure there. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "platform.h"

/* Empty, and so no file's name, if it would be too long. */
Path files_join(const char *folder, const char *name);

/* What does not fit is cut off. */
Path files_path(Text text);

/* A path's last part; and what stands before the slash before that, which may be empty. */
const char *files_name(const char *path);
Path files_folder(const char *path);

/* All that stands before the last part, with its slash. It is empty for a bare name. */
Text files_folder_part(const char *path);

/* A path for a Phrase, where a long one would push out the words after it. It keeps the end, which
 * has the file's name, and has "..." in place of the rest. */
#define FILES_SHORT_PATH_BYTES 100
Phrase files_short_path(const char *path);

/* In bytes; 0 if it is no plain file that we can open. */
long files_size(const char *path);

/* Reports that errno kept us from doing something to a file, and is false. */
bool files_fail(FILE *err, const char *path, const char *verb);

/* Closes a file that was opened for writing, or is NULL. False unless all of it was written. */
bool files_close_written(FILE *file);

/* Writes a file of our own afresh. */
bool files_write_text(const char *folder, const char *name, Text text, FILE *err);

/* Reads up to `most` bytes, and puts a 0 after them. Either way the text needs files_free. */
bool files_read(const char *path, size_t most, Text *text, FILE *err);
void files_free(Text *text);

/* False also if either is no plain file that we can open. */
bool files_are_same(const char *path, const char *other_path);

#endif
